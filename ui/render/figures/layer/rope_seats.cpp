#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/ops/rope.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/tokens.h"
#include "ui/render/figures/layer/dial.h"

namespace attention::figures {
namespace {

constexpr int mostTokens = 6;

// A dial for each query and pair, with the arrow before and after its turn.
void eachSeat(Sheet &sheet, const QRectF &whole) {
    QRectF area = roomBelow(sheet, whole, 420);
    const int head = sheet.frame.head();
    const double size = sheet.legible(15);
    sheet.layer("seats/legend");
    drawFitting(sheet,
                {tr("Dashed: a query as it is made. Solid: turned by its seat. Keys turn alike."),
                 tr("Dashed: a query as it is made. Solid: turned.")},
                takeBottom(area, 22), quietStyle(sheet));
    QRectF names = takeLeft(area, sheet.isNarrow() ? 50 : 9 * size), heading = takeTop(area, 58);
    takeTop(names, 58);
    const std::vector<int> pairs = pairsOnShow(sheet, std::max(1, int(area.height() / 110)));
    const Span tokens =
        around(listenerOf(sheet),
               std::clamp(int(area.width() / (sheet.isNarrow() ? 80 : 125)), 1, mostTokens),
               sheet.scene.queryCount());
    const QSizeF slot(area.width() / tokens.count,
                      area.height() / double(std::max<std::size_t>(1, pairs.size())));
    QMap<int, Row> rows;
    double longest = 0;
    for (const int token : indicesOf(tokens)) {
        QRectF own = takeLeft(heading, slot.width());
        drawMarker(sheet, Axis::Queries, token, takeTop(own, 36), 1.1 * size);
        sheet.text(tr("seat %1").arg(sheet.scene.positionOf(true, token)), own, quietStyle(sheet));
        if (sheet.frame.isHidden({queriesMet(sheet), head, token}))
            continue;
        rows[token] =
            sheet.frame.snapshot().row(sheet.node(unturned(sheet, Stage::QRotated)), token);
        for (const int pair : pairs)
            longest = std::max(longest, lengthOf(pairOf(sheet, rows[token], pair)));
    }
    for (const int pair : pairs) {
        sheet.layer(QString("seats/pair%1").arg(pair));
        QRectF line = takeTop(area, slot.height());
        drawFitting(sheet, pairNames(sheet, pair), takeTop(names, slot.height()).translated(0, -10),
                    boldStyle(sheet, Role::Neutral, Qt::AlignLeft));
        for (const int token : indicesOf(tokens)) {
            QRectF room = takeLeft(line, slot.width());
            const double angle = turnPerSeat(sheet, pair) * sheet.scene.positionOf(true, token);
            const double radius = std::max(8.0, std::min(room.width(), room.height() - 22) / 2 - 3);
            const Dial dial{sheet, room.center() - QPointF(0, 11), radius, rimFor(sheet, longest)};
            drawFitting(sheet, {degrees(angle)},
                        {room.left(), dial.centre.y() + radius + 2, room.width(), 20},
                        {size, sheet.theme.ink, Face::Regular, Qt::AlignHCenter});
            dial.drawFace();
            if (!rows.contains(token))
                continue;
            const QRgb colour = sheet.person(Axis::Queries, token);
            dial.drawGhost(pairOf(sheet, rows[token], pair), sheet.theme.ink);
            dial.drawArc(pairOf(sheet, rows[token], pair), angle, 0.3, withAlpha(colour, 0.7), 2.5);
            dial.drawArrow(pairOf(sheet, rows[token], pair, angle), colour, 4);
            const int column =
                ops::Rope::columnsOf(sheet.scene.options, int(rows[token].size()), pair).first;
            linkTo(sheet, {queriesMet(sheet), head, token, column},
                   rectAround(dial.centre, QSizeF(2, 2) * radius));
        }
    }
}

} // namespace

QList<FigureInfo> ropeSeats() {
    return {
        {.name = "page:rope/seats",
         .title = tr("Each seat turns further"),
         .tab = tr("Each seat"),
         .page = "page:rope",
         .applies = needs(Stage::QRotated),
         .formulas = {Stage::QRotated},
         .prose = tr("The first pair turns fastest, and tells near neighbours apart. Later pairs "
                     "turn slowly, like the hour hand of a clock."),
         .draw = eachSeat}};
}

} // namespace attention::figures
