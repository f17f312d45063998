#include "ui/render/draw/product.h"

#include "core/graph/formulas.h"
#include "ui/render/draw/heatmap_row.h"
#include "ui/render/draw/labels.h"
#include "ui/render/draw/math_layout.h"

namespace attention {
namespace {

constexpr QSizeF largestCell(112, 66);

struct Spacing {
    double symbolSize, symbolRoom, arrowGap, productGap, leastBetween;
};

// Short of room, the spaces shrink before the cells do.
Spacing spacingFor(const Sheet &sheet, const QRectF &area, int rows, int columns) {
    const double smallest = sheet.options.smallestText;
    const bool low = area.height() < 160 + 1.6 * smallest * rows,
               narrow = area.width() < 130 + 3.2 * smallest * columns;
    return {low ? 21.0 : 25.0, low ? 25.0 : 32.0, narrow ? 22.0 : 40.0, narrow ? 8.0 : 18.0,
            low ? 22.0 : 34.0};
}

struct Product {
    Heatmap right, result;
    std::optional<Heatmap> bias;
    int columns = 1;
    double left = 0;
    std::optional<ColumnLabels> labels;
};

void drawSymbol(Sheet &sheet, const Heatmap &heatmap, const QRectF &rect, double symbolSize) {
    sheet.layer(heatmap.key() + "/heading");
    drawMath(sheet, MathBox(symbolOf(heatmap.stage, heatmap.transposed)), rect, symbolSize,
             Qt::AlignHCenter);
}

// In the corner that the layout leaves empty.
void drawFormulas(Sheet &sheet, const QList<Stage> &results, QRectF corner,
                  const Spacing &spacing) {
    sheet.layer("formulas");
    const int head = sheet.frame.head();
    for (Stage stage : results) {
        drawMath(sheet, MathBox(formulaOf(sheet.scene, stage, head)),
                 takeTop(corner, spacing.symbolRoom), spacing.symbolSize);
        if (results.size() == 1)
            sheet.text(shapesOf(sheet.scene, stage, head), takeTop(corner, 22),
                       {sheet.legible(15), sheet.theme.muted});
    }
}

// Arrows from the traced result's row and column towards it.
void drawArrows(Sheet &sheet, const QList<Stage> &results, double leftEnd, double rightEnd,
                double arrowGap) {
    sheet.layer("arrows");
    const auto cell = sheet.tracedCell();
    const Grid *grid =
        cell && results.contains(cell->stage) ? sheet.picture.gridOf(*cell) : nullptr;
    if (!grid || grid->rectOf(*cell).isEmpty())
        return;
    const QPointF target = grid->rectOf(*cell).center();
    sheet.arrow({leftEnd + 0.2 * arrowGap, target.y()}, {leftEnd + 0.8 * arrowGap, target.y()},
                sheet.theme.muted);
    sheet.arrow({target.x(), rightEnd + 7}, {target.x(), grid->rect.top() - 7}, sheet.theme.muted);
}

} // namespace

void drawProducts(Sheet &sheet, const QList<Stage> &results, const QRectF &area) {
    const int head = sheet.frame.head();
    const Heatmap left{sheet.operandOf(results.first(), 0), head};
    std::vector<Product> products;
    const int inner = roomFor(sheet, left.acrossAxis(), head, 8);
    const int rows = roomFor(sheet, left.downAxis(), head, 10);
    int columns = inner, biasRows = 0;
    for (Stage stage : results) {
        const Node &node = sheet.node(stage);
        const bool transposed = node.operation->reach(1).rows == Reach::SameColumn;
        Product product{
            {.stage = sheet.operandOf(stage, 1), .head = head, .transposed = transposed},
            {stage, head}};
        if (node.operands.size() > 2) {
            product.bias = Heatmap{sheet.operandOf(stage, 2), head};
            biasRows = 1;
        }
        columns += product.columns =
            roomFor(sheet, product.result.acrossAxis(), head, results.size() > 1 ? 6 : 10);
        products.push_back(product);
    }

    const Spacing spacing = spacingFor(sheet, area, inner + biasRows + rows, columns);
    const double symbolRoom = spacing.symbolRoom, arrowGap = spacing.arrowGap,
                 productGap = spacing.productGap;
    const double gutter =
        rowLabelWidth(sheet, left, std::clamp(0.16 * area.width(), 4.6 * sheet.legible(12), 130.0));
    const double gaps = gutter + arrowGap + productGap * double(products.size() - 1);
    const double cellWidth = std::min(largestCell.width(), (area.width() - gaps) / columns);
    const double leftEdge = area.left() + (area.width() - gaps - cellWidth * columns) / 2 + gutter;
    double next = leftEdge + inner * cellWidth + arrowGap, labelHeight = 0;
    for (Product &product : products) {
        product.left = std::exchange(next, next + product.columns * cellWidth + productGap);
        product.labels.emplace(sheet, product.right, product.columns * cellWidth, 64);
        labelHeight = std::max(labelHeight, product.labels->height());
    }
    const ColumnLabels leftLabels(sheet, left, inner * cellWidth, 56);
    const double between = std::max(spacing.leastBetween, leftLabels.height() + 2);
    const double margins = 2 * symbolRoom + labelHeight + between + 6 * biasRows;
    const int allRows = inner + biasRows + rows;
    const double cellHeight =
        std::clamp((area.height() - margins) / allRows, 0.0, largestCell.height());
    const double top = area.top() + (area.height() - margins - cellHeight * allRows) / 2;
    const double rightTop = top + symbolRoom + labelHeight;
    const double rightEnd = rightTop + (inner + biasRows) * cellHeight + 6 * biasRows;

    const QRectF leftCells(leftEdge, rightEnd + between, inner * cellWidth, rows * cellHeight);
    const auto under = [&](const QRectF &cells) {
        return QRectF(cells.left() - 20, cells.bottom() + 2, cells.width() + 40, symbolRoom);
    };
    drawSymbol(sheet, left, under(leftCells), spacing.symbolSize);
    sheet.layer(left.key() + "/labels", Layer::Table);
    leftLabels.draw(sheet, leftCells);
    drawRowLabels(sheet, left, {leftEdge - gutter, leftCells.top(), gutter, leftCells.height()});
    drawCells(sheet, left, leftCells);
    for (const Product &product : products) {
        const QRectF cells(product.left, rightTop, product.columns * cellWidth, inner * cellHeight);
        const bool first = &product == &products.front();
        drawSymbol(sheet, product.right, {cells.left() - 10, top, cells.width() + 20, symbolRoom},
                   spacing.symbolSize);
        sheet.layer(product.right.key() + "/labels", Layer::Table);
        product.labels->draw(sheet, cells);
        if (first)
            drawRowLabels(sheet, product.right,
                          {area.left(), rightTop, cells.left() - area.left(), cells.height()});
        drawCells(sheet, product.right, cells);
        if (product.bias) {
            const QRectF bias(cells.left(), cells.bottom() + 6, cells.width(), cellHeight);
            if (first)
                drawMath(sheet, MathBox(math::row({math::op("+"), math::variable("b")})),
                         {bias.left() - arrowGap, bias.top(), arrowGap, bias.height()}, 20);
            drawCells(sheet, *product.bias, bias);
        }
        const QRectF result(cells.left(), leftCells.top(), cells.width(), leftCells.height());
        drawSymbol(sheet, product.result, under(result), spacing.symbolSize);
        drawCells(sheet, product.result, result);
    }
    drawArrows(sheet, results, leftCells.right(), rightEnd, arrowGap);
    if (!sheet.options.title && sheet.options.formula)
        drawFormulas(sheet, results,
                     {leftEdge - gutter, top, leftCells.width() + gutter, rightEnd - top}, spacing);
}

} // namespace attention
