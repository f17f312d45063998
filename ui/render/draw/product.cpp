#include "ui/render/draw/product.h"

#include "core/ops/symbols.h"
#include "core/scene/wording.h"
#include "ui/render/draw/cell_numbers.h"
#include "ui/render/draw/heatmap_row.h"
#include "ui/render/draw/labels.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/readings.h"
#include "ui/render/draw/room.h"

namespace attention {
namespace {

constexpr QSizeF largestCell(130, 76);
constexpr double biasGap = 6, sideSymbolRoom = 46, readingsGap = 20;
constexpr double narrowestCard = 230;

struct Spacing {
    double symbolSize, symbolRoom, arrowGap, productGap, leastBetween;
};

// Short of room, the spaces shrink before the cells do.
Spacing spacingFor(const Sheet &sheet, const QRectF &area, int rows, int columns) {
    const double smallest = sheet.options.smallestText;
    const bool low = !sheet.isNarrow() && area.height() < 160 + 1.6 * smallest * rows,
               narrow = area.width() < 130 + 3.2 * smallest * columns;
    return {low ? 21.0 : 25.0, low ? 25.0 : 32.0, narrow ? 22.0 : 40.0, narrow ? 8.0 : 18.0,
            low ? 22.0 : 34.0};
}

// A factor on the left or above. Its bias follows it on the way to the result.
struct Factor {
    Heatmap heatmap;
    std::optional<Heatmap> bias;
    int extent = 1; // In cells, along the axis that the result shares.
    QRectF cells;
};

// Each result lies where the rows of a factor on the left cross the columns of one above.
class Board {
public:
    Board(Sheet &sheet, const QList<Stage> &results) : m_sheet(sheet), m_results(results) {
        const int head = sheet.frame.head();
        const Stage first = sheet.operandOf(results.first(), 0);
        m_inner = roomFor(sheet, stageInfo(first).columns, head, 8);
        m_lefts = {{{first, head}, {}, roomFor(sheet, stageInfo(first).rows, head, 10), {}}};
        for (Stage stage : results) {
            const Node &node = sheet.node(stage);
            const bool transposed = node.operation->reach(1).rows == Reach::SameColumn;
            Factor factor{
                {.stage = sheet.operandOf(stage, 1), .head = head, .transposed = transposed},
                {},
                roomFor(sheet, stageInfo(stage).columns, head, results.size() > 1 ? 6 : 10),
                {}};
            if (node.operands.size() > 2) {
                factor.bias = Heatmap{sheet.operandOf(stage, 2), head};
                (sheet.inColumns() ? m_biasColumns : m_biasRows) = 1;
            }
            m_tops.push_back(factor);
        }
        if (sheet.inColumns())
            std::swap(m_lefts, m_tops);
    }

    void draw(QRectF area) {
        m_spacing = spacingFor(m_sheet, area, rows(), columns());
        const Stage only = m_results.first();
        const bool read = m_results.size() == 1 && hasReadings(m_sheet, only);
        // Sentences go beside their rows where the cells can spare the width.
        const double spare = area.width() - 130 - 5.2 * m_sheet.legible(12) * columns();
        const bool byRow = read && !m_sheet.inColumns() && !m_sheet.isNarrow() &&
                           spare > 0.55 * readingWidth(m_sheet, only);
        const double beside = byRow ? readingsGap + std::min(readingWidth(m_sheet, only) + 1,
                                                             std::min(spare, 0.34 * area.width()))
                                    : 0;
        placeAcross(area.adjusted(0, 0, -beside, 0));
        area = roomBelow(m_sheet, area, margins() + 32.0 * rows());
        placeDown(area);
        drawMatrices();
        drawArrows();
        drawCorner(!byRow && !m_sheet.isNarrow());
        const QRectF result = resultCells(0);
        if (byRow)
            drawReadingsByRow(m_sheet, only,
                              {result.right() + readingsGap, result.top(), beside - readingsGap,
                               result.height()});
    }

private:
    static int extentOf(const std::vector<Factor> &factors) {
        return std::accumulate(factors.begin(), factors.end(), 0,
                               [](int sum, const Factor &factor) { return sum + factor.extent; });
    }
    int rows() const { return m_inner + m_biasRows + extentOf(m_lefts); }
    int columns() const { return m_inner + m_biasColumns + extentOf(m_tops); }
    // Under each of several factors on the left, symbols would cost the cells their height.
    bool symbolsAtSides() const { return m_lefts.size() > 1; }

    QRectF resultCells(qsizetype index) const {
        const QRectF &left = m_lefts[m_sheet.inColumns() ? index : 0].cells,
                     &top = m_tops[m_sheet.inColumns() ? 0 : index].cells;
        return {top.left(), left.top(), top.width(), left.height()};
    }

    void placeAcross(const QRectF &area) {
        const double most = std::clamp(
            0.16 * area.width(), (m_sheet.inColumns() ? 11.2 : 6.6) * m_sheet.legible(12), 170.0);
        for (const Factor &left : m_lefts)
            m_gutter = std::max(m_gutter, rowLabelWidth(m_sheet, left.heatmap, most));
        const double side = symbolsAtSides() ? sideSymbolRoom : 0;
        const double gaps = 2 * side + m_gutter + m_spacing.arrowGap + biasGap * m_biasColumns +
                            m_spacing.productGap * double(m_tops.size() - 1);
        m_cell.setWidth(std::clamp((area.width() - gaps) / columns(), 0.0, largestCell.width()));
        m_left = area.left() + (area.width() - gaps - m_cell.width() * columns()) / 2;
        m_labelsLeft = area.left();
        for (Factor &left : m_lefts)
            left.cells = {m_left + side + m_gutter, 0, m_inner * m_cell.width(), 0};
        double next = m_lefts[0].cells.right() + (biasGap + m_cell.width()) * m_biasColumns +
                      m_spacing.arrowGap;
        for (Factor &top : m_tops) {
            top.cells = {next, 0, top.extent * m_cell.width(), 0};
            next = top.cells.right() + m_spacing.productGap;
            m_topLabels.emplace_back(m_sheet, top.heatmap, top.cells.width(), 64);
            m_labelHeight = std::max(m_labelHeight, m_topLabels.back().height());
        }
        m_leftLabels.emplace(m_sheet, m_lefts[0].heatmap, m_lefts[0].cells.width(), 56);
    }

    double between() const { return std::max(m_spacing.leastBetween, m_leftLabels->height() + 2); }
    double margins() const {
        return (symbolsAtSides() ? 1 : 2) * m_spacing.symbolRoom + m_labelHeight + between() +
               biasGap * m_biasRows + biasGap * double(m_lefts.size() - 1);
    }

    void placeDown(const QRectF &area) {
        m_cell.setHeight(
            std::clamp((area.height() - margins()) / rows(), 0.0, largestCell.height()));
        m_top = area.top() + (area.height() - margins() - m_cell.height() * rows()) / 2;
        for (Factor &top : m_tops) {
            top.cells.moveTop(m_top + m_spacing.symbolRoom + m_labelHeight);
            top.cells.setHeight(m_inner * m_cell.height());
        }
        double next = topsEnd() + between();
        for (Factor &left : m_lefts) {
            left.cells.moveTop(next);
            left.cells.setHeight(left.extent * m_cell.height());
            next = left.cells.bottom() + biasGap;
        }
    }

    double topsEnd() const {
        return m_tops[0].cells.bottom() + (biasGap + m_cell.height()) * m_biasRows;
    }

    void drawSymbol(const Heatmap &heatmap, const QRectF &rect) {
        m_sheet.layer(heatmap.key() + "/heading");
        drawMath(m_sheet, MathBox(symbolOf(heatmap.stage, heatmap.transposed)), rect,
                 m_spacing.symbolSize, Qt::AlignHCenter);
    }

    QRectF symbolPlace(const QRectF &cells, double sideLeft) const {
        return symbolsAtSides() ? QRectF(sideLeft, cells.top(), sideSymbolRoom, cells.height())
                                : QRectF(cells.left() - 20, cells.bottom() + 2, cells.width() + 40,
                                         m_spacing.symbolRoom);
    }

    void drawBias(const Factor &factor, const QRectF &cells, const std::optional<QRectF> &sign) {
        if (!factor.bias)
            return;
        if (sign)
            drawMath(m_sheet, MathBox(math::row({math::op("+"), math::variable("b")})), *sign, 20,
                     Qt::AlignHCenter);
        Heatmap bias = *factor.bias;
        bias.numberSize = factor.heatmap.numberSize;
        drawCells(m_sheet, bias, cells);
    }

    void drawMatrices() {
        std::vector<Heatmap> results;
        for (Stage stage : m_results)
            results.push_back({stage, m_sheet.frame.head()});
        std::vector<std::pair<Heatmap *, QSizeF>> neighbours;
        for (std::vector<Factor> *factors : {&m_lefts, &m_tops})
            for (Factor &factor : *factors)
                neighbours.emplace_back(&factor.heatmap, factor.cells.size());
        for (qsizetype index = 0; index < m_results.size(); ++index)
            neighbours.emplace_back(&results[index], resultCells(index).size());
        shareNumberSize(m_sheet, neighbours);

        for (const Factor &left : m_lefts) {
            const QRectF &cells = left.cells;
            const bool first = &left == &m_lefts.front();
            drawSymbol(left.heatmap, symbolPlace(cells, m_left));
            m_sheet.layer(left.heatmap.key() + "/labels", Layer::Table);
            if (first)
                m_leftLabels->draw(m_sheet, cells);
            drawRowLabels(m_sheet, left.heatmap,
                          {cells.left() - m_gutter, cells.top(), m_gutter, cells.height()});
            drawCells(m_sheet, left.heatmap, cells);
            const QRectF bias(cells.right() + biasGap, cells.top(), m_cell.width(), cells.height());
            drawBias(left, bias,
                     first ? std::optional(QRectF(bias.left(), bias.top() - 22, bias.width(), 22))
                           : std::nullopt);
        }
        for (std::size_t index = 0; index < m_tops.size(); ++index) {
            const Factor &top = m_tops[index];
            const QRectF &cells = top.cells;
            drawSymbol(top.heatmap,
                       {cells.left() - 10, m_top, cells.width() + 20, m_spacing.symbolRoom});
            m_sheet.layer(top.heatmap.key() + "/labels", Layer::Table);
            m_topLabels[index].draw(m_sheet, cells);
            if (index == 0)
                drawRowLabels(
                    m_sheet, top.heatmap,
                    {m_labelsLeft, cells.top(), cells.left() - m_labelsLeft, cells.height()});
            drawCells(m_sheet, top.heatmap, cells);
            const QRectF bias(cells.left(), cells.bottom() + biasGap, cells.width(),
                              m_cell.height());
            drawBias(top, bias,
                     index == 0
                         ? std::optional(QRectF(bias.left() - 40, bias.top(), 40, bias.height()))
                         : std::nullopt);
        }
        for (qsizetype index = 0; index < m_results.size(); ++index) {
            const QRectF cells = resultCells(index);
            drawSymbol(results[index], symbolPlace(cells, cells.right()));
            drawCells(m_sheet, results[index], cells);
        }
    }

    // From the traced result's row and column towards it.
    void drawArrows() {
        m_sheet.layer("arrows");
        const auto cell = m_sheet.tracedCell();
        const Grid *grid =
            cell && m_results.contains(cell->stage) ? m_sheet.picture.gridOf(*cell) : nullptr;
        if (!grid || grid->rectOf(*cell).isEmpty())
            return;
        const QPointF target = grid->rectOf(*cell).center();
        const double gap = m_spacing.arrowGap, edge = m_tops[0].cells.left();
        m_sheet.arrow({edge - 0.8 * gap, target.y()}, {edge - 0.2 * gap, target.y()},
                      m_sheet.theme.muted);
        m_sheet.arrow({target.x(), topsEnd() + 7}, {target.x(), m_lefts[0].cells.top() - 7},
                      m_sheet.theme.muted);
    }

    // The corner that the factors leave empty says what is being made.
    void drawCorner(bool withReadings) {
        const double labels =
            std::max(40.0 * m_biasRows, rowLabelWidth(m_sheet, m_tops[0].heatmap, 400));
        const QRectF corner(QPointF(m_left, m_top + 4),
                            QPointF(m_tops[0].cells.left() - labels - 18, topsEnd() - 4));
        const bool read = withReadings && std::ranges::any_of(m_results, [&](Stage stage) {
                              return hasReadings(m_sheet, stage);
                          });
        const bool fits = corner.width() >= narrowestCard &&
                          corner.height() >= 30.0 * double(m_results.size()) + 44;
        if (fits && (m_sheet.options.formula || read)) {
            m_sheet.layer("formulas/panel", Layer::Backdrop);
            if (read)
                m_sheet.box(corner, m_sheet.theme.panel, 10);
            drawCard(corner.adjusted(16, 6, -12, -6), read);
        } else if (!m_sheet.options.title && m_sheet.options.formula) {
            m_sheet.layer("formulas");
            QRectF rest = corner.translated(0, -4);
            if (m_results.size() == 1) // It is above the labels, so it may pass them.
                rest.setRight(m_tops[0].cells.left() - 10);
            for (Stage stage : m_results)
                drawMath(m_sheet, MathBox(m_sheet.formula(stage)),
                         takeTop(rest, m_spacing.symbolRoom), m_spacing.symbolSize);
        }
    }

    void drawCard(const QRectF &card, bool read) {
        const double each = card.height() / double(m_results.size());
        const TextStyle quiet{m_sheet.legible(read ? 15 : 17), m_sheet.theme.muted, Face::Regular,
                              read ? Qt::AlignLeft : Qt::AlignHCenter};
        const bool allFit = std::ranges::all_of(m_results, [&](Stage stage) {
            return readingsHeight(m_sheet, stage, card.width()) + 28 <= each;
        });
        QRectF rest = card;
        for (Stage stage : m_results) {
            QRectF entry = takeTop(rest, each);
            m_sheet.layer("formulas");
            const MathBox formula(m_sheet.options.formula ? m_sheet.formula(stage)
                                                          : symbolOf(stage));
            const QString subtitle =
                m_sheet.options.title ? wording(m_sheet.scene, stageInfo(stage).name) : QString();
            if (read) {
                const double list =
                    allFit ? readingsHeight(m_sheet, stage, entry.width())
                           : std::min(each - 28, readingsHeight(m_sheet, stage, entry.width(), 1));
                const double heading = std::min(each - list, m_results.size() > 1 ? 34.0 : 56.0);
                takeTop(entry, (each - heading - list) / 2);
                QRectF line = takeTop(entry, heading);
                takeLeft(line,
                         drawMath(m_sheet, formula, line, std::max(21.0, 0.6 * heading)).width() +
                             14);
                drawFitting(m_sheet, {subtitle}, line, quiet);
                drawReadings(m_sheet, stage, takeTop(entry, list));
                continue;
            }
            const int notes = std::min(int((each - 36) / 26), 1 + int(!subtitle.isEmpty()));
            const double height = std::min(60.0, each - 26 * std::max(notes, 0));
            takeTop(entry, (each - height - 26 * std::max(notes, 0)) / 2);
            drawMath(m_sheet, formula, takeTop(entry, height), std::min(42.0, 0.8 * height),
                     Qt::AlignHCenter);
            if (notes > 0 && !subtitle.isEmpty())
                drawFitting(m_sheet, {subtitle}, takeTop(entry, 26), quiet);
            if (notes > int(!subtitle.isEmpty()))
                drawFitting(m_sheet, {m_sheet.shapes(stage)}, takeTop(entry, 26), quiet);
        }
    }

    Sheet &m_sheet;
    QList<Stage> m_results;
    std::vector<Factor> m_lefts, m_tops;
    int m_inner = 1, m_biasRows = 0, m_biasColumns = 0;
    Spacing m_spacing{};
    QSizeF m_cell;
    double m_left = 0, m_top = 0, m_labelsLeft = 0, m_gutter = 0, m_labelHeight = 0;
    std::vector<ColumnLabels> m_topLabels;
    std::optional<ColumnLabels> m_leftLabels;
};

} // namespace

void drawProducts(Sheet &sheet, const QList<Stage> &results, const QRectF &area) {
    if (!sheet.isNarrow()) {
        Board(sheet, results).draw(area);
        return;
    }
    for (Stage stage : results) {
        Board(sheet, {stage}).draw(area);
        if (hasReadings(sheet, stage))
            drawReadings(sheet, stage,
                         roomBelow(sheet, area, readingsHeight(sheet, stage, area.width())));
    }
}

} // namespace attention
