#include "ui/render/draw/heatmap_row.h"

#include "core/base/error.h"
#include "core/graph/formulas.h"
#include "core/ops/exponential.h"
#include "core/scene/wording.h"
#include "ui/render/draw/colour_scale.h"
#include "ui/render/draw/labels.h"
#include "ui/render/draw/math_layout.h"

namespace attention {
namespace {

constexpr double axisNameRoom = 21;
constexpr double rowSumRoom = 26;
constexpr double colourBarRoom = 36;
constexpr double subtitleRoom = 23;

// One heatmap's share of the row.
struct Slot {
    Heatmap heatmap;
    MathBox formula;
    double gutter = 0; // The axis name and row labels.
    double right = 0;
    double columns = 1;
    int rows = 1;
    QRectF whole, cells;
    QRectF reach; // The heading may run into the gaps.
    std::optional<ColumnLabels> labels;
};

Expression formulaFor(const Scene &scene, const Heatmap &heatmap) {
    using namespace math;
    if (heatmap.shifted != Heatmap::NoRow)
        return formulaOf(scene, heatmap.stage, heatmap.head,
                         ops::Exponential::inSymbols(symbolOf(Stage::Scaled), true));
    Expression formula = formulaOf(scene, heatmap.stage, heatmap.head);
    if (heatmap.afterMask && scene.options.mask.kind != Mask::None)
        formula << op("+") << variable("M");
    return formula;
}

QString subtitleFor(const Scene &scene, const Heatmap &heatmap) {
    if (heatmap.shifted == Heatmap::NoRow)
        return wording(scene, stageInfo(heatmap.stage).name);
    return heatmap.shifted == Heatmap::EveryRow ? tr("max is the row’s largest score")
                                                : tr("some rows subtract their largest score");
}

double sideNameRoom(const Heatmap &heatmap) {
    return heatmap.axisNames && heatmap.rowLabels ? axisNameRoom : 0;
}

// How much a row gives up for the height of its cells. Each includes those before it.
enum Economy { Nothing, AxisNames, Subtitles, ColourBars, TallFormulas };

Slot prepare(const Sheet &sheet, Heatmap heatmap, double widthEach, Economy economy) {
    heatmap.axisNames =
        heatmap.axisNames && stageInfo(heatmap.stage).columns == Axis::Keys && economy < AxisNames;
    heatmap.colourBar = heatmap.colourBar && sheet.options.colourBar && economy < ColourBars;
    if (heatmap.heading == Heatmap::FormulaAbove &&
        (!sheet.options.title || economy >= Subtitles) && heatmap.shifted == Heatmap::NoRow)
        heatmap.heading = Heatmap::Formula; // There is no subtitle to leave room for.
    Slot slot{heatmap};
    if (heatmap.heading != Heatmap::NoHeading)
        slot.formula = MathBox(heatmap.heading < Heatmap::Formula || !sheet.options.formula
                                   ? symbolOf(heatmap.stage)
                                   : formulaFor(sheet.scene, heatmap));
    if (economy >= TallFormulas && slot.formula.ascent + slot.formula.descent > 1.6)
        slot.formula = MathBox(symbolOf(heatmap.stage));
    slot.gutter = rowLabelWidth(sheet, heatmap,
                                std::clamp(0.27 * widthEach, 5.6 * sheet.legible(12), 170.0)) +
                  sideNameRoom(heatmap);
    slot.right = heatmap.rowSums ? rowSumRoom : 0;
    slot.columns = roomFor(sheet, heatmap.acrossAxis(), heatmap.head, 12);
    if (heatmap.stage == Stage::ExpSum) // A sum is longer than its terms.
        slot.columns = 1 + 0.08 * roomFor(sheet, Axis::Keys, heatmap.head, 12);
    slot.rows = roomFor(sheet, heatmap.downAxis(), heatmap.head, 24);
    return slot;
}

// Sets the horizontal places.
void share(std::vector<Slot> &row, const QRectF &area, const RowLayout &layout) {
    const auto count = double(row.size());
    double room = area.width() - layout.gap * (count - 1), fixed = 0, columns = 0;
    for (const Slot &slot : row) {
        fixed += slot.gutter + slot.right;
        columns += slot.columns;
    }
    const double common = std::min(layout.largestCell.width(), (room - fixed) / columns);
    const double slack = (room - fixed - common * columns) / count;
    QRectF rest = area;
    for (Slot &slot : row) {
        const double margins = slot.gutter + slot.right;
        slot.whole = takeLeft(rest, layout.equalSlots ? room / count
                                                      : margins + common * slot.columns + slack);
        takeLeft(rest, layout.gap);
        slot.reach = slot.whole.adjusted(-0.3 * layout.gap, 0, 0.3 * layout.gap, 0) & area;
        const double width =
            std::min(slot.whole.width() - margins, layout.largestCell.width() * slot.columns);
        const double cellsWidth = layout.equalSlots ? width : common * slot.columns;
        const double indent = (slot.whole.width() - margins - cellsWidth) / 2;
        slot.cells = {slot.whole.left() + indent + slot.gutter, 0, cellsWidth, 0};
    }
}

void drawHeading(Sheet &sheet, const Slot &slot, QRectF rect, double size) {
    const Heatmap &heatmap = slot.heatmap;
    const QString subtitle = sheet.options.title || heatmap.shifted != Heatmap::NoRow
                                 ? subtitleFor(sheet.scene, heatmap)
                                 : "";
    const TextStyle quiet{sheet.legible(15), sheet.theme.muted, Face::Regular, Qt::AlignHCenter};
    // Centred over the cells, as far as the slot allows.
    const auto centred = [&](const QRectF &strip, double width) {
        width = std::min(width, strip.width());
        const double left = std::max(
            strip.left(), std::min(slot.cells.center().x() - width / 2, strip.right() - width));
        return QRectF(left, strip.top(), width, strip.height());
    };
    const auto widthOf = [&](const QString &text, Face face) {
        return text.isEmpty() ? 0 : textWidth(text, face, quiet.size) + 12;
    };
    if (heatmap.heading == Heatmap::FormulaAbove) {
        const QString named = stageTitle(heatmap.stage) + ": " + subtitle;
        const QString text =
            subtitle.isEmpty() || widthOf(named, Face::Regular) > rect.width() ? subtitle : named;
        const bool cut =
            heatmap.shifted != Heatmap::NoRow && widthOf(text, Face::Regular) > rect.width() + 12;
        const QString shown = !cut                                   ? text
                              : heatmap.shifted == Heatmap::EveryRow ? tr("max of each row")
                                                                     : tr("some rows subtract max");
        sheet.text(shown, centred(takeBottom(rect, subtitleRoom), widthOf(shown, Face::Regular)),
                   quiet);
    }
    const double tagWidth = heatmap.tag.isEmpty() ? 0 : widthOf(heatmap.tag, Face::Bold) + 10,
                 formulaWidth = slot.formula.width * size;
    double beside =
        heatmap.heading == Heatmap::FormulaBeside || heatmap.heading == Heatmap::SymbolBeside
            ? widthOf(subtitle, Face::Regular)
            : 0;
    if (tagWidth + formulaWidth + beside > rect.width())
        beside = 0;
    QRectF line = centred(rect, tagWidth + formulaWidth + beside);
    if (tagWidth > 0 && tagWidth < line.width()) {
        const QRectF pill(takeLeft(line, tagWidth).left(), line.center().y() - 11, tagWidth - 8,
                          22);
        sheet.box(pill, sheet.theme.muted, 11);
        sheet.text(heatmap.tag, pill,
                   {quiet.size, sheet.theme.background, Face::Bold, Qt::AlignHCenter});
    }
    sheet.text(subtitle, takeRight(line, beside).translated(4, 1), quiet);
    drawMath(sheet, slot.formula, line, size);
}

void drawAxisNames(Sheet &sheet, const Slot &slot) {
    const QRectF &cells = slot.cells;
    TextStyle style{sheet.legible(13.5), sheet.theme.colour(Role::Key), Face::Regular,
                    Qt::AlignHCenter};
    const double spread = std::min(cells.left() - slot.whole.left(), 30.0);
    sheet.text(wording(sheet.scene, "axis:keys"),
               {cells.left() - spread, cells.top() - slot.labels->height() - axisNameRoom,
                cells.width() + 2 * spread, axisNameRoom},
               style);
    if (!slot.heatmap.rowLabels)
        return;
    style.colour = sheet.theme.colour(Role::Query);
    sheet.upwardText(
        wording(sheet.scene, "axis:queries"),
        {cells.left() - slot.gutter, cells.top() - 34, axisNameRoom - 5, cells.height() + 68},
        style);
}

void drawSlot(Sheet &sheet, const Slot &slot, const QRectF &heading, double headingSize) {
    const Heatmap &heatmap = slot.heatmap;
    const QRectF &cells = slot.cells;
    sheet.hotspot({.rect = slot.whole, .figure = stageInfo(heatmap.stage).name});
    sheet.layer(heatmap.key() + "/heading");
    drawHeading(sheet, slot, heading, headingSize);
    sheet.layer(heatmap.key() + "/labels", Layer::Table);
    slot.labels->draw(sheet, cells);
    const double labelWidth = slot.gutter - sideNameRoom(heatmap);
    drawRowLabels(sheet, heatmap,
                  {cells.left() - labelWidth, cells.top(), labelWidth, cells.height()});
    if (heatmap.axisNames)
        drawAxisNames(sheet, slot);
    drawCells(sheet, heatmap, cells);
    if (heatmap.rowSums)
        drawRowSums(sheet, heatmap, {cells.right() + 2, cells.top(), rowSumRoom, cells.height()});
    if (heatmap.colourBar)
        drawColourBar(sheet, heatmap,
                      {cells.left() + 1, cells.bottom() + 8, cells.width() - 2, colourBarRoom - 8});
}

// A row with its horizontal places set, and the heights that it needs.
struct Plan {
    std::vector<Slot> row;
    double heading = 0, above = 0, below = 0;
    double legibleCells = 0; // For numbers if they fit across, else for every label.
    double headingSize = 0;
    int rows = 1;

    double furniture() const { return heading + above + below; }
};

Plan planRow(const Sheet &sheet, const QList<Heatmap> &heatmaps, const QRectF &area,
             const RowLayout &layout, Economy economy) {
    Plan plan;
    plan.headingSize = economy >= TallFormulas ? 19 : layout.headingSize;
    std::vector<Slot> &row = plan.row;
    for (const Heatmap &heatmap : heatmaps)
        row.push_back(prepare(sheet, heatmap, area.width() / double(heatmaps.size()), economy));
    // A heatmap of few columns still needs room for its formula.
    const double most = std::max_element(row.begin(), row.end(), [](const Slot &a, const Slot &b) {
                            return a.columns < b.columns;
                        })->columns;
    for (Slot &slot : row)
        if (slot.heatmap.heading >= Heatmap::Formula && most > 8)
            slot.columns = std::max(slot.columns, 0.5 * most);
    share(row, area, layout);

    const double smallest = sheet.options.smallestText;
    for (Slot &slot : row) {
        const Heatmap &heatmap = slot.heatmap;
        slot.labels.emplace(sheet, heatmap, slot.cells.width(),
                            std::clamp(area.height() * 0.2, 4.25 * sheet.legible(11.5), 90.0));
        if (slot.formula.width * smallest > slot.reach.width() - (heatmap.tag.isEmpty() ? 0 : 32))
            slot.formula = MathBox(symbolOf(heatmap.stage));
        const double formula = (slot.formula.ascent + slot.formula.descent) * plan.headingSize;
        plan.heading =
            std::max(plan.heading,
                     std::max(formula, heatmap.tag.isEmpty() ? 0.0 : 18.0) + (formula > 0 ? 6 : 0) +
                         (heatmap.heading == Heatmap::FormulaAbove ? subtitleRoom : 0));
        plan.above = std::max(plan.above,
                              slot.labels->height() + (heatmap.axisNames ? axisNameRoom + 5 : 0));
        plan.below = std::max(plan.below, heatmap.colourBar ? colourBarRoom : 0);
        plan.rows = std::max(plan.rows, slot.rows);
        const bool numbered = slot.cells.width() / slot.columns > 2.2 * smallest;
        plan.legibleCells =
            std::max(plan.legibleCells,
                     smallest * (slot.rows > 12 ? 8 : slot.rows * (numbered ? 1.45 : 1.05)));
    }
    return plan;
}

} // namespace

int roomFor(const Sheet &sheet, Axis axis, int head, int most) {
    return std::min(axisLength(sheet.scene, axis, head), most);
}

double leastHeightOf(const Sheet &sheet, const QList<Heatmap> &heatmaps, const QRectF &area,
                     const RowLayout &layout) {
    const Plan plan = planRow(sheet, heatmaps, area, layout, TallFormulas);
    return plan.furniture() + plan.legibleCells;
}

QList<QRectF> drawHeatmapRow(Sheet &sheet, const QList<Heatmap> &heatmaps, const QRectF &area,
                             const RowLayout &layout) {
    Plan plan;
    for (Economy economy : {Nothing, AxisNames, Subtitles, ColourBars, TallFormulas}) {
        plan = planRow(sheet, heatmaps, area, layout, economy);
        if (plan.furniture() + plan.legibleCells <= area.height())
            break;
    }
    double widest = 0;
    for (const Slot &slot : plan.row)
        widest = std::max(widest, slot.cells.width() / slot.columns);
    const double room = area.height() - plan.furniture();
    const double cellHeight = std::max(
        0.0, std::min({layout.largestCell.height(), std::max(widest, 34.0), room / plan.rows}));
    const double top = area.top() + std::max(0.0, room - cellHeight * plan.rows) / 2;

    QList<QRectF> places;
    for (Slot &slot : plan.row) {
        slot.cells.setTop(top + plan.heading + plan.above);
        slot.cells.setHeight(cellHeight * slot.rows);
        drawSlot(sheet, slot, {slot.reach.left(), top, slot.reach.width(), plan.heading},
                 plan.headingSize);
        places << slot.cells;
    }
    return places;
}

} // namespace attention
