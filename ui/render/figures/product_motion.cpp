#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/base/ranking.h"
#include "core/teach/explain.h"
#include "ui/render/draw/motion.h"
#include "ui/render/draw/product.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/tokens.h"

// One cell of a product: its row and column leave their matrices, pair up, and are added.
namespace attention::figures {
namespace {

enum Beat { Meet, Multiply, Add };

struct Term {
    QString label;
    std::array<Cell, 2> factors;
    double product = 0;
};

// The largest terms that fit, or the first while the result is hidden. Any more, and a bias, are
// gathered in a last one without factors.
std::vector<Term> termsOf(const Sheet &sheet, const Cell &result, int room) {
    const QList<Cell> operands = operandsOf(sheet.scene, result);
    const Snapshot &snapshot = sheet.frame.snapshot();
    const Axis inner = stageInfo(operands[0].stage).columns;
    const auto factor = [&](int side, int index) {
        const Cell &line = operands[side];
        return line.row == Cell::all ? line.at(index, line.column) : line.at(line.row, index);
    };
    Row products(axisLength(sheet.scene, inner, result.head));
    const bool hidden = sheet.frame.isHidden(result), hasBias = operands.size() > 2;
    for (int index = 0; !hidden && index < std::ssize(products); ++index)
        products[index] = snapshot.value(factor(0, index)) * snapshot.value(factor(1, index));
    const bool all = std::ssize(products) + (hasBias ? 1 : 0) <= room;
    std::vector<Term> terms;
    double rest = hidden ? 0 : snapshot.value(result);
    for (int index : strongest(products, all ? room : room - 1)) {
        terms.push_back({sheet.frame.label(inner, index),
                         {factor(0, index), factor(1, index)},
                         products[index]});
        rest -= products[index];
    }
    if (!all || hasBias)
        terms.push_back({all ? tr("bias") : tr("the rest"), {}, rest});
    return terms;
}

// Where a cell is in its matrix; or, if it is not on show, where it is going.
QRectF homeOf(const Sheet &sheet, const Cell &cell, const QRectF &otherwise) {
    const Grid *grid = sheet.picture.gridOf(cell);
    const QRectF rect = grid ? grid->rectOf(cell) : QRectF();
    return rect.isEmpty() ? otherwise : rect.adjusted(1, 1, -1, -1);
}

void drawWorking(Sheet &sheet, const Cell &result, const QRectF &area) {
    const Theme &theme = sheet.theme;
    const std::vector<Term> terms =
        termsOf(sheet, result, std::clamp(int(area.height() / sheet.legible(14) / 1.7) - 2, 2, 8));
    const int count = int(terms.size());
    const double pitch = std::min(62.0, area.height() / (count + 1.3));
    double size = sheet.legible(std::min({24.0, 0.5 * pitch, area.width() / 19})), labels = 0;
    const double labelSize = sheet.legible(0.75 * size);
    for (const Term &term : terms)
        labels = std::max(labels, textWidth(term.label.left(40), Face::Regular, labelSize) + 10);
    labels = std::min(labels, 0.36 * area.width());
    const double cell = std::min(4 * size, (area.width() - labels) / 3.7), sign = 0.35 * cell;
    QRectF rest = rectAround(area.center(), {labels + 3.7 * cell, (count + 1.3) * pitch});
    const QRectF total(rest.right() - cell, rest.bottom() - pitch + 3, cell, pitch - 6);
    const TextStyle quiet{size, theme.muted, Face::Regular, Qt::AlignHCenter};
    const bool hidden = sheet.frame.isHidden(result);
    const double adding = eased(sheet, Add);

    for (int place = 0; place < count; ++place) {
        const Term &term = terms[place];
        sheet.layer("motion/term/" + QString::number(place));
        QRectF line = takeTop(rest, pitch).adjusted(0, 3, 0, -3);
        const QRectF label = takeLeft(line, labels), product = takeRight(line, cell);
        const double met = eased(sheet, Meet, place, count);
        const double multiplied = eased(sheet, Multiply, place, count);
        const bool hasFactors = term.factors[0].isSingle();
        {
            const Faded faded(sheet, hasFactors ? met * met * met : multiplied);
            sheet.text(term.label, label.adjusted(0, 0, -9, 0),
                       {labelSize, theme.muted, Face::Regular, Qt::AlignRight});
        }
        for (int side = 0; hasFactors && side < 2; ++side) {
            const QRectF slot = takeLeft(line, cell), mark = takeLeft(line, sign);
            sheet.box(slot, theme.panel, 4);
            if (met > 0) {
                const QRectF rect = between(homeOf(sheet, term.factors[side], slot), slot, met);
                drawLooseCell(sheet, term.factors[side], rect, size);
                sheet.hotspot({rect, {}, Hotspot::Select, term.factors[side]});
            }
            const Faded faded(sheet, side == 0 ? met * met * met : multiplied);
            sheet.text(side == 0 ? "×" : "→", mark.adjusted(-4, 0, 4, 0),
                       {sheet.legible(0.8 * size), theme.muted, Face::Regular, Qt::AlignHCenter});
        }
        const auto drawProduct = [&](const QRectF &rect, double opacity) {
            const Faded faded(sheet, opacity);
            sheet.box(rect, mix(theme.background, theme.colour(stageInfo(result.stage).role), 0.14),
                      4);
            if (hidden)
                sheet.text(hiddenMark(sheet, result), rect, quiet);
            else
                drawNumber(sheet, term.product, rect, size, theme.ink);
        };
        drawProduct(product.translated((multiplied - 1) * sign, 0), multiplied);
        if (adding > 0 && adding < 0.5) // A copy drops into the total.
            drawProduct(between(product, total, 2 * adding), 1 - adding);
    }

    sheet.layer("motion/total");
    const Faded faded(sheet, std::min(1.0, 2 * adding));
    sheet.box({total.left() - sign, total.top() - 3 - 0.15 * pitch, cell + sign, 1.6}, theme.ink);
    sheet.text(tr("added up"),
               {area.left(), total.top(), total.left() - area.left() - 10, total.height()},
               {labelSize, theme.muted, Face::Regular, Qt::AlignRight});
    if (adding >= 0.5)
        drawLooseCell(sheet, result, total, size);
    if (adding >= 0.5 && adding < 1)
        drawLooseCell(sheet, result, between(total, homeOf(sheet, result, total), 2 * adding - 1),
                      size);
}

// It works out the selected cell, if that is of this stage, or else the listener's first.
void productMotion(Sheet &sheet, const QRectF &area, Stage stage) {
    const auto &selection = sheet.frame.view().selection;
    const Cell result = selection && selection->stage == stage
                            ? *selection
                            : Cell(stage, sheet.frame.head(), listenerOf(sheet), 0);
    QRectF matrices = area;
    const bool few = shapeOf(sheet.scene, sheet.operandOf(stage, 0), result.head).columns <= 3;
    const QRectF working =
        roomBelow(sheet,
                  takeSide(sheet, matrices, Qt::RightEdge,
                           std::max((few ? 0.44 : 0.36) * area.width(), 270.0), 16),
                  few ? 170 : 280);
    const bool prose = std::exchange(sheet.options.prose, false); // The working has the floor.
    drawProducts(sheet, {stage}, matrices);
    sheet.options.prose = prose;

    sheet.layer("motion/marks");
    if (const QRectF waiting = homeOf(sheet, result, {}); sheet.frame.beat(Add) < 1)
        sheet.box(waiting, sheet.theme.background);
    for (const Cell &region : operandsOf(sheet.scene, result) + QList{result})
        if (const QRectF rect = homeOf(sheet, region, {}); !rect.isEmpty() && !sheet.tracedCell())
            sheet.outline(rect.adjusted(-1, -1, 1, 1), sheet.theme.ink, 2);
    drawWorking(sheet, result, working);
}

FigureInfo motionOf(const QString &page, const QString &title, Stage stage) {
    return {
        .name = page + "/motion",
        .title = title,
        .tab = tr("Motion"),
        .page = page,
        .formulas = {stage},
        .prose = tr("A row meets a column: multiply pair by pair, then add."),
        .hint = tr("Select another result to watch it being made."),
        .beats = {tr("A row meets a column"), tr("Multiply each pair"), tr("Add the products")},
        .draw = [stage](Sheet &sheet, const QRectF &area) { productMotion(sheet, area, stage); }};
}

} // namespace

QList<FigureInfo> projectionsMotion() {
    return {motionOf("page:projections", tr("Making a query, in motion"), Stage::Q)};
}

QList<FigureInfo> scoresMotion() {
    return {motionOf("page:scores", tr("Making a score, in motion"), Stage::Scores)};
}

} // namespace attention::figures
