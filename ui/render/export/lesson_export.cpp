#include "ui/render/export/lesson_export.h"

#include "core/io/files/files.h"
#include "core/teach/placeholders.h"
#include "ui/render/draw/paragraph.h"
#include "ui/render/export/pages.h"
#include "ui/render/figures/slide.h"

namespace attention {

namespace {

constexpr double notesSize = 18, notesMargin = 36;

// All pages have one size, so the longest notes set the room for all.
double notesRoom(const Lesson &lesson, QSizeF slide) {
    double longest = 0;
    for (const Step &step : lesson.steps)
        longest = std::max(longest, Paragraph(richStandIns(step.notes), {notesSize},
                                              slide.width() - 2 * notesMargin)
                                        .height());
    return std::min(longest + notesSize * lineSpacing + 2 * notesMargin, 4 * slide.height());
}

// Notes are the lecturer's alone, so they give the values that the slide still hides.
void addNotes(Picture &slide, const Frame &shown, const Theme &theme, double room) {
    View view = shown.view();
    view.hidden.clear();
    const Frame frame(std::make_shared<Snapshot>(shown.scene(), &shown.snapshot()), view);
    Sheet sheet(frame, theme, {}, slide.size);
    const QRectF band(0, slide.size.height(), slide.size.width(), room);
    sheet.box(band, mix(theme.background, theme.ink, 0.05));
    const QRectF rect = band.adjusted(notesMargin, notesMargin, -notesMargin, -notesMargin);
    Paragraph::fitted(richTextOf(frame, frame.scene().lesson.steps.first().notes),
                      {notesSize, theme.ink}, rect.size(), notesSize / 2)
        .draw(sheet, rect);
    slide.layers.push_back(sheet.picture.layers.back());
    slide.size.rheight() += room;
}

} // namespace

ExportSteps lessonExport(const QString &path, const Scene &scene, const ExportOptions &options,
                         Notes notes) {
    requireExtension(path, "pdf");
    const Scene saved = withLesson(scene);
    const Theme &theme = Theme::of(options.theme);
    QList<LessonPlace> places{LessonPlace()};
    while (const auto next = placeAfter(saved.lesson, places.last()))
        places << *next;
    const QSizeF size = slideSize(options.size);
    const double room = notes == Notes::UnderSlides ? notesRoom(saved.lesson, size) : 0;
    PdfPages pdf(QSizeF(options.size.width(), options.size.height() * (1 + room / size.height())),
                 scene.title);
    const int total = int(places.size());
    for (int page = 0; page < total; ++page) {
        co_yield {page, total};
        Picture slide = composeStep(saved, places[page], theme, size);
        if (room > 0)
            addNotes(slide, frameAtStep(saved, places[page]), theme, room);
        pdf.add(slide, theme.background);
    }
    writeFile(path, pdf.finish());
}

} // namespace attention
