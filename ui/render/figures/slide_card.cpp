#include "ui/render/figures/slide_card.h"

#include "core/base/translation.h"
#include "ui/render/draw/paragraph.h"
#include "ui/render/draw/room.h"
#include "ui/render/paint/step_image.h"
#include "ui/render/paint/transition.h"

namespace attention {
namespace {

// In sizes of the points' text.
constexpr double indent = 1.1, pointGap = 0.7;

struct Points {
    std::vector<Paragraph> paragraphs;
    double size = 0, height = 0;
};

Points layOut(const QList<RichText> &texts, const TextStyle &style, double width) {
    Points points{{}, style.size, -pointGap * style.size};
    for (const RichText &text : texts)
        points.height +=
            points.paragraphs.emplace_back(text, style, width - indent * style.size).height() +
            pointGap * style.size;
    return points;
}

void drawPoints(Sheet &sheet, const QStringList &lines, int shown, bool previews, QRectF area) {
    QList<RichText> texts;
    for (const QString &line : lines)
        texts << richTextOf(sheet.frame, line.trimmed());
    TextStyle style{sheet.isNarrow() ? 21.0 : area.width() > 600 ? 32.0 : 28.0, sheet.theme.ink};
    Points points = layOut(texts, style, area.width());
    while (!sheet.isNarrow() && points.height > area.height() &&
           style.size > sheet.options.smallestText) {
        --style.size;
        points = layOut(texts, style, area.width());
    }
    area = roomBelow(sheet, area, points.height);
    takeTop(area, std::clamp((area.height() - points.height) / 3, 0.0, 2.5 * style.size));
    for (int index = 0; index < (previews ? lines.size() : shown); ++index) {
        const Paragraph &paragraph = points.paragraphs[index];
        sheet.layer("slide/point " + QString::number(index));
        if (paragraph.height() > area.height() + 0.5) {
            sheet.text(trn("+%n {more|more}", lines.size() - index), takeTop(area, style.size),
                       {style.size, sheet.theme.muted});
            return;
        }
        QRectF rect = takeTop(area, paragraph.height());
        takeTop(area, pointGap * style.size);
        const double dot = 0.32 * style.size;
        sheet.box({rect.left() + dot / 2, rect.top() + paragraph.firstMiddle() - dot / 3, dot, dot},
                  sheet.theme.accent, dot / 2);
        takeLeft(rect, indent * style.size);
        paragraph.draw(sheet, rect);
        if (index >= shown)
            for (Item &item : sheet.picture.layers.back().items)
                fade(item, 0.5);
    }
}

void drawImage(Sheet &sheet, const Step &step, QRectF area) {
    const QImage pixels = pixelsOf(step.image);
    const QString text = richTextOf(sheet.frame, step.imageText).spoken();
    const QSizeF shape = pixels.isNull() ? QSizeF(4, 1) : QSizeF(pixels.size());
    area = roomBelow(sheet, area, area.width() * std::min(1.5, shape.height() / shape.width()));
    sheet.layer("slide/image");
    if (pixels.isNull()) {
        sheet.paragraph(tr("The picture is damaged. %1").arg(text), area,
                        {19, sheet.theme.muted, Face::Regular, Qt::AlignHCenter});
        return;
    }
    QRectF rect({}, shape.scaled(area.size(), Qt::KeepAspectRatio));
    rect.moveCenter(area.center());
    sheet.add(Bitmap{rect, pixels}, rect);
    sheet.say(text.isEmpty() ? tr("A picture without a description") : tr("Picture: %1").arg(text));
}

} // namespace

void drawCard(Sheet &sheet, const Step &step, int shown, bool previews, QRectF area) {
    const QStringList points = step.pointList();
    const bool both = !points.isEmpty() && !step.image.isEmpty();
    if (!points.isEmpty())
        drawPoints(sheet, points, shown, previews,
                   both ? takeSide(sheet, area, Qt::LeftEdge, 0.46 * area.width(), 28) : area);
    if (!step.image.isEmpty())
        drawImage(sheet, step, area);
    endStack(sheet, area);
}

void drawTitleCard(Sheet &sheet, const QString &title, const QString &subtitle,
                   const QRectF &area) {
    const bool narrow = sheet.isNarrow();
    const QSizeF room(area.width() * (narrow ? 1 : 0.86), area.height() * 0.42);
    const Paragraph large = Paragraph::fitted(
        richTextOf(sheet.frame, title),
        {narrow ? 34.0 : 54.0, sheet.theme.ink, Face::Bold, Qt::AlignHCenter}, room, 22);
    const Paragraph small = Paragraph::fitted(
        richTextOf(sheet.frame, subtitle),
        {narrow ? 19.0 : 26.0, sheet.theme.muted, Face::Regular, Qt::AlignHCenter}, room, 17);
    // The rule between them has a fixed place, so that an answer moves nothing.
    const QPointF middle = area.center();
    const double left = middle.x() - room.width() / 2;
    const double height = std::min(large.height(), room.height());
    sheet.layer("slide/large title");
    large.draw(sheet, {left, middle.y() - 18 - height, room.width(), height});
    if (!title.isEmpty())
        sheet.box({middle.x() - 36, middle.y() - 2, 72, 4}, sheet.theme.accent, 2);
    sheet.layer("slide/subtitle");
    small.draw(sheet, {QPointF(left, middle.y() + 22), room});
}

} // namespace attention
