#include "ui/render/export/lesson_export.h"

#include "core/io/files/files.h"
#include "ui/render/export/pages.h"
#include "ui/render/figures/slide.h"

namespace attention {

void exportLesson(const QString &path, const Scene &scene, const ExportOptions &options,
                  const Progress &progress) {
    requireExtension(path, "pdf");
    const Scene saved = withLesson(scene);
    const Theme &theme = Theme::of(options.theme);
    QList<LessonPlace> places{LessonPlace()};
    while (const auto next = placeAfter(saved.lesson, places.last()))
        places << *next;
    writeFile(path, [&](QIODevice &device) {
        writePdf(device, options.size, scene.title, [&](const AddPage &add) {
            for (int page = 0; page < places.size(); ++page) {
                if (progress)
                    progress(page, int(places.size()));
                add(composeStep(saved, places[page], theme, slideSize(options.size)),
                    theme.background);
            }
        });
    });
}

} // namespace attention
