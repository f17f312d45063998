#include "ui/render/lesson_export.h"

#include "core/error.h"
#include "core/io/files.h"
#include "ui/render/paint.h"
#include "ui/render/slide.h"

#include <QPainter>
#include <QPdfWriter>

namespace attention {
namespace {

struct Cancelled : std::exception {};

} // namespace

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
            QPdfWriter writer(&device);
            writer.setResolution(96);
            writer.setPageSize(QPageSize(QSizeF(options.size) * 0.75, QPageSize::Point, {},
                                         QPageSize::ExactMatch));
            writer.setPageMargins({});
            QPainter painter(&writer);
            painter.setRenderHint(QPainter::LosslessImageRendering);
            for (int page = 0; page < places.size(); ++page) {
                if (proceed && !proceed(page, int(places.size())))
                    throw Cancelled();
                if (page > 0)
                    writer.newPage();
                const Picture slide =
                    composeStep(saved, places[page], theme, slideSize(options.size));
                painter.fillRect(QRect({}, options.size), QColor(theme.background));
                paint(painter, slide,
                      {PaintOptions::Document, options.size.width() / slide.size.width()});
            }
        });
    } catch (const Cancelled &) {
        return false;
    }
    return true;
}

} // namespace attention
