#include "ui/render/export/lesson_export.h"

#include "core/io/files/files.h"
#include "ui/render/export/pages.h"
#include "ui/render/figures/slide.h"

namespace attention {

ExportSteps lessonExport(const QString &path, const Scene &scene, const ExportOptions &options) {
    requireExtension(path, "pdf");
    const Scene saved = withLesson(scene);
    const Theme &theme = Theme::of(options.theme);
    QList<LessonPlace> places{LessonPlace()};
    while (const auto next = placeAfter(saved.lesson, places.last()))
        places << *next;
    PdfPages pdf(options.size, scene.title);
    const int total = int(places.size());
    for (int page = 0; page < total; ++page) {
        co_yield {page, total};
        pdf.add(composeStep(saved, places[page], theme, slideSize(options.size)), theme.background);
    }
    writeFile(path, pdf.finish());
}

} // namespace attention
