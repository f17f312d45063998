#include "ui/render/figures/slide_challenge.h"

#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/base/translation.h"
#include "core/teach/cost.h"
#include "ui/render/draw/paragraph.h"
#include "ui/render/draw/room.h"

#include <cmath>

namespace attention {
namespace {

using Target = PosedChallenge::Target;

constexpr double textSize = 15, padding = 12, gap = 22, verdictHeight = 30, meterHeight = 38;

// Enough to tell a miss from a hit.
int decimalsFor(const PosedChallenge &challenge) {
    return std::clamp(1 - int(std::floor(std::log10(challenge.rules().tolerance))), 2, 9);
}

bool hidesAny(const PosedChallenge &challenge, const Frame &frame) {
    return std::ranges::any_of(challenge.targets(),
                               [&](const Target &target) { return frame.isHidden(target.cell); });
}

// A ring, or a disc with a tick: nothing rests on colour alone.
void drawBadge(Sheet &sheet, QPointF centre, double radius, bool holds) {
    QPainterPath ring;
    ring.addEllipse(centre, radius - 1, radius - 1);
    if (!holds) {
        sheet.stroke(ring, sheet.theme.muted, 1.5);
        return;
    }
    sheet.box({centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)},
              sheet.theme.colour(Role::Value), radius);
    QPainterPath tick(centre + radius * QPointF(-0.48, 0.02));
    tick.lineTo(centre + radius * QPointF(-0.14, 0.38));
    tick.lineTo(centre + radius * QPointF(0.5, -0.36));
    sheet.stroke(tick, sheet.theme.background, 0.24 * radius);
}

// The target is a band in the middle of a track. The scale is fine there and coarse at the ends,
// so that it never changes during a drag, and the last hundredth still shows.
void drawMeter(Sheet &sheet, const PosedChallenge &challenge, const Target &target, QRectF rect) {
    const Theme &theme = sheet.theme;
    const bool isHidden = sheet.frame.isHidden(target.cell);
    const double value = isHidden ? NAN : sheet.frame.snapshot().value(target.cell);
    const double off = value - target.value;
    const bool holds = challenge.tolerates(std::abs(off));
    const int decimals = decimalsFor(challenge);
    //: A number as it is now, and its target.
    const QString numbers = tr("%1, goal %2")
                                .arg(isHidden ? "?" : formatShown(value, decimals),
                                     formatTrimmed(target.value, decimals));
    sheet.layer("slide/target " + placeOf(target.cell));
    QRectF line = takeTop(rect, 20);
    const QRectF right = takeRight(line, textWidth(numbers, Face::Digits, textSize) + 8);
    sheet.text(targetLabel(sheet.scene, target.cell), line, {textSize, theme.ink});
    sheet.text(numbers, right, {textSize, theme.ink, Face::Digits, Qt::AlignRight});
    const double middle = rect.top() + 8;
    const auto at = [&](double distance) {
        const double share = std::asinh(distance / challenge.rules().tolerance) / std::asinh(60.0);
        return rect.center().x() + (rect.width() / 2 - 7) * std::clamp(share, -1.0, 1.0);
    };
    const double low = at(-challenge.rules().tolerance), high = at(challenge.rules().tolerance);
    sheet.box({rect.left(), middle - 2, rect.width(), 4}, mix(theme.panel, theme.muted, 0.3), 2);
    sheet.box({low, middle - 6, high - low, 12}, mix(theme.panel, theme.colour(Role::Value), 0.4),
              3);
    if (holds)
        drawBadge(sheet, {at(off), middle}, 7.5, true);
    else if (!isHidden)
        sheet.box({at(off) - 2, middle - 7, 4, 14}, theme.ink, 2);
}

// All of them if they fit, and otherwise those that are furthest off.
QList<Target> targetsToShow(const PosedChallenge &challenge, const Frame &frame, int most) {
    QList<Target> targets = challenge.targets();
    if (targets.size() > most && !hidesAny(challenge, frame))
        std::ranges::stable_sort(targets, std::greater(), [&](const Target &target) {
            return std::abs(frame.snapshot().value(target.cell) - target.value);
        });
    return targets.mid(0, most);
}

QString sizesOf(const PosedChallenge &challenge) {
    return joinList(Cost(challenge.start(), challenge.step().framing.sizes)
                        .sizesInWords(challenge.rules().count == "cache")
                        .replaceInStrings(" ", QChar(QChar::Nbsp)));
}

// Its room does not depend on the nudge, which changes as the student works.
void drawHint(Sheet &sheet, const Slide &slide, QRectF &area) {
    if (slide.hint.isEmpty() && slide.nudge.isEmpty())
        return;
    const TextStyle style{16, sheet.theme.accent};
    const Paragraph hint(richTextOf(sheet.frame, slide.hint), style, area.width());
    const double own = slide.hint.isEmpty() ? 0 : std::min(hint.height(), 130.0);
    const int nudgeLines = slide.nudge.isEmpty() ? 0 : sheet.isNarrow() ? 2 : 1;
    QRectF rect = takeFoot(sheet, area, own + nudgeLines * style.size * lineSpacing + 6);
    sheet.layer("slide/hint");
    if (own > 0)
        hint.draw(sheet, takeTop(rect, own));
    sheet.layer("slide/nudge");
    if (nudgeLines > 0)
        sheet.paragraph(slide.nudge, rect, style);
}

} // namespace

QString nearness(const PosedChallenge &challenge, const Frame &frame, std::optional<double> count) {
    if (challenge.isCount()) {
        if (!count)
            return tr("Count: %1").arg(countTitle(challenge.rules().count));
        return (count == challenge.count()   ? tr("Solved: %1")
                : *count < challenge.count() ? tr("Not yet: %1 is too few")
                                             : tr("Not yet: %1 is too many"))
            .arg(formatCount(*count));
    }
    const int decimals = decimalsFor(challenge);
    const QString tolerance = formatTrimmed(challenge.rules().tolerance, 12);
    const double miss = challenge.miss(frame.snapshot());
    if (challenge.tolerates(miss))
        return tr("Solved: within %1 of the goal").arg(tolerance);
    return tr("Not yet: off by %1; get within %2")
        .arg(hidesAny(challenge, frame) ? "?" : formatShown(miss, decimals), tolerance);
}

void drawChallenge(Sheet &sheet, const PosedChallenge &challenge, const Slide &slide,
                   QRectF &area) {
    const double width = area.width() - 2 * padding;
    const int fitting = std::max(1, int((width + gap) / (280 + gap)));
    const QList<Target> targets = targetsToShow(challenge, sheet.frame, std::max(4, 2 * fitting));
    const int rows = (int(targets.size()) + fitting - 1) / fitting;
    const Paragraph sizes(RichText{challenge.isCount() ? sizesOf(challenge) : QString()},
                          {textSize, sheet.theme.ink}, width);
    QRectF panel = takeFoot(
        sheet, area, verdictHeight + 10 + (rows > 0 ? rows * meterHeight : sizes.height() + 4));
    takeFoot(sheet, area, 6);
    const bool holds = challenge.holds(sheet.frame.snapshot(), slide.count);
    sheet.layer("slide/verdict");
    sheet.box(panel, mix(sheet.theme.panel, sheet.theme.colour(Role::Value), holds ? 0.14 : 0), 9);
    panel.adjust(padding, 4, -padding, -6);
    QRectF line = takeTop(panel, verdictHeight);
    drawBadge(sheet, takeLeft(line, 28).center() - QPointF(4, 0), 10, holds);
    sheet.text(nearness(challenge, sheet.frame, slide.count), line,
               {17, sheet.theme.ink, Face::Bold});
    if (challenge.isCount()) {
        sheet.layer("slide/sizes");
        sizes.draw(sheet, panel);
    }
    const int across = rows > 0 ? (int(targets.size()) + rows - 1) / rows : 1;
    const double each = std::min(480.0, (width + gap) / across - gap);
    for (int index = 0; index < targets.size(); ++index) {
        const auto [row, column] = std::pair(index / across, index % across);
        drawMeter(sheet, challenge, targets[index],
                  {panel.left() + column * (each + gap), panel.top() + row * meterHeight, each,
                   meterHeight});
    }
    drawHint(sheet, slide, area);
}

} // namespace attention
