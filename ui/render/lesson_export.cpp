#include "ui/render/lesson_export.h"

#include "core/error.h"
#include "core/io/files.h"
#include "ui/render/pages.h"
#include "ui/render/slide.h"

namespace attention {

bool exportLesson(const QString &path, const Scene &scene, const ExportOptions &options,
                  const std::function<bool(int, int)> &proceed) {
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        throw Error(tr("%1: a lesson’s slides are a PDF, so the name must end in .pdf").arg(path));
    const Scene saved = withLesson(scene);
    const Theme &theme = Theme::of(options.theme);
    QList<LessonPlace> places{LessonPlace()};
    while (const auto next = placeAfter(saved.lesson, places.last()))
        places << *next;
    try {
        writeFile(path, [&](QIODevice &device) {
            writePdf(device, options.size, scene.title, [&](const AddPage &add) {
                for (int page = 0; page < places.size(); ++page) {
                    if (proceed && !proceed(page, int(places.size())))
                        throw Cancelled();
                    add(composeStep(saved, places[page], theme, slideSize(options.size)),
                        theme.background);
                }
            });
        });
    } catch (const Cancelled &) {
        return false;
    }
    return true;
}

} // namespace attention
