#include "ui/render/draw/trace.h"

#include "core/base/error.h"
#include "ui/render/draw/math_layout.h"

namespace attention {
namespace {

void drawLink(Sheet &sheet, QRectF &strip, const QString &text, Hotspot::Action action,
              const Cell &cell) {
    const QRectF rect = takeRight(strip, textWidth(text, Face::Regular, 14) + 20);
    sheet.text(text, rect, {14, sheet.theme.accent, Face::Regular, Qt::AlignRight});
    sheet.hotspot({rect, {}, action, cell});
}

} // namespace

Explanation drawArithmetic(Sheet &sheet, const Cell &cell, const QRectF &rect, double size,
                           Explanation::Detail detail) {
    const double enough = std::min(size, sheet.legible(std::min(0.74 * size, 17.0)));
    // Numbers in exponents are smaller than the rest, and must be legible too.
    const auto fits = [&](const MathBox &box) {
        double needed = enough;
        for (const MathBox::Piece &piece : box.pieces)
            if (piece.cell)
                needed = std::max(needed, sheet.options.smallestText / piece.size);
        return box.width * std::min(size, needed) <= rect.width();
    };
    Explanation explanation;
    MathBox box;
    for (int terms : {8, 6, 4, 3, 2}) {
        explanation = explain(sheet.frame, cell, terms);
        for (int level = detail; level >= Explanation::Numbers; --level) {
            box = MathBox(explanation.equation(Explanation::Detail(level)));
            if (fits(box))
                break;
        }
        if (fits(box))
            break;
    }
    drawMath(sheet, box, rect, size);
    return explanation;
}

void drawTrace(Sheet &sheet, const QRectF &panel) {
    sheet.layer("trace/panel", Layer::Backdrop);
    sheet.box(panel, sheet.theme.panel, 10);
    sheet.layer("trace", Layer::Arithmetic);
    const double side = sheet.isNarrow() ? 10 : 20;
    QRectF rest = panel.adjusted(side, 5, -side, -5);
    const std::optional<Cell> cell = sheet.tracedCell();
    if (!cell) {
        sheet.text(tr("Click any number, or use the arrow keys, to see where it comes from."), rest,
                   {16, sheet.theme.muted, Face::Regular, Qt::AlignHCenter});
        return;
    }
    if (panel.height() < 100) {
        drawArithmetic(sheet, *cell, rest, 30, Explanation::Named);
        return;
    }
    QRectF heading = takeTop(rest, 26);
    const QRectF note = takeBottom(rest, sheet.isNarrow()                                  ? 60
                                         : panel.width() < 66 * sheet.options.smallestText ? 37
                                                                                           : 24);
    const Explanation explanation = drawArithmetic(sheet, *cell, rest, 26, Explanation::Full);
    if (sheet.options.interactive) {
        if (!sheet.isNarrow())
            drawLink(sheet, heading, tr("Copy as LaTeX"), Hotspot::CopyLatex, *cell);
        if (sheet.options.canGoBack)
            drawLink(sheet, heading, tr("← Back"), Hotspot::Back, *cell);
    }
    sheet.layer("trace/words", Layer::Arithmetic);
    sheet.text(explanation.title, heading, {15, sheet.theme.ink, Face::Bold});
    sheet.paragraph(explanation.note, note, {15, sheet.theme.muted});
}

} // namespace attention
