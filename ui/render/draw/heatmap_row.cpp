#include "ui/render/draw/heatmap_row.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/graph/formulas.h"
#include "core/ops/exponential.h"
#include "core/scene/wording.h"
#include "ui/render/draw/cell_numbers.h"
#include "ui/render/draw/colour_scale.h"
#include "ui/render/draw/labels.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/readings.h"
#include "ui/render/draw/room.h"

namespace attention {
namespace {

constexpr double axisNameRoom = 21;
constexpr double rowSumRoom = 26;
constexpr double colourBarRoom = 36;
constexpr double subtitleRoom = 23;
constexpr double readingsGap = 10;

// One heatmap's share of the row.
struct Slot {
    Heatmap heatmap;
    MathBox formula;
    double gutter = 0; // The axis name and row labels.
    double right = 0;
    double readings = 0; // Their height.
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
    return heatmap.shifted == Heatmap::EveryRow ? tr("max is the query’s largest score")
                                                : tr("some subtract their largest score");
}

double sideNameRoom(const Heatmap &heatmap) {
    return heatmap.axisNames && heatmap.rowLabels ? axisNameRoom : 0;
}

// How much a row gives up for the height of its cells. Each includes those before it.
enum Economy { Nothing, MostReadings, AxisNames, Subtitles, ColourBars, TallFormulas };

Slot prepare(const Sheet &sheet, Heatmap heatmap, double widthEach, double leastGutter,
             Economy economy) {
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
                                   : sheet.oriented(formulaFor(sheet.scene, heatmap)));
    if (economy >= TallFormulas && slot.formula.ascent + slot.formula.descent > 1.6)
        slot.formula = MathBox(symbolOf(heatmap.stage));
    // The names of Q's, K's and V's entries run longer than those of tokens.
    const bool wordy = sheet.inColumns() && stageInfo(heatmap.stage).columns != Axis::Keys;
    const double usual =
        std::min((wordy ? 11.2 : 6.6) * sheet.legible(12),
                 std::max((wordy ? 0.72 : 0.5) * widthEach, 6.6 * sheet.legible(12)));
    slot.gutter =
        std::max(leastGutter, rowLabelWidth(sheet, heatmap,
                                            std::max(usual, std::min(0.33 * widthEach, 170.0)))) +
        sideNameRoom(heatmap);
    slot.right = heatmap.rowSums && !sheet.inColumns() ? rowSumRoom : 0;
    if (heatmap.everyLabel)
        slot.right = slot.gutter - sideNameRoom(heatmap);
    slot.columns = roomFor(sheet, heatmap.acrossAxis(sheet), heatmap.head, 12);
    if (heatmap.stage == Stage::ExpSum && !sheet.inColumns()) // A sum is longer than its terms.
        slot.columns = 1 + 0.08 * roomFor(sheet, Axis::Keys, heatmap.head, 12);
    slot.rows = roomFor(sheet, heatmap.downAxis(sheet), heatmap.head, 24);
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
    const auto widestCell = [&](const Slot &slot) {
        return std::min((room / count - slot.gutter - slot.right) / slot.columns,
                        layout.largestCell.width());
    };
    double narrowest = layout.largestCell.width();
    for (const Slot &slot : row)
        narrowest = std::min(narrowest, widestCell(slot));
    QRectF rest = area;
    for (Slot &slot : row) {
        const double margins = slot.gutter + slot.right;
        slot.whole = takeLeft(rest, layout.equalSlots ? room / count
                                                      : margins + common * slot.columns + slack);
        takeLeft(rest, layout.gap);
        slot.reach.setLeft(std::max(area.left(), slot.whole.left() - 0.3 * layout.gap));
        slot.reach.setRight(std::min(area.right(), slot.whole.right() + 0.3 * layout.gap));
        // Equal slots have equal cells too, unless that would leave one mostly empty.
        const double own = narrowest > 0.6 * widestCell(slot) ? narrowest : widestCell(slot);
        const double cellsWidth = (layout.equalSlots ? own : common) * slot.columns;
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
        const QString named = labelled(stageTitle(heatmap.stage), subtitle);
        const QString text =
            subtitle.isEmpty() || widthOf(named, Face::Regular) > rect.width() ? subtitle : named;
        const bool cut = widthOf(text, Face::Regular) > rect.width() + 12;
        const QString shown = !cut                                   ? text
                              : heatmap.shifted == Heatmap::NoRow    ? QString()
                              : heatmap.shifted == Heatmap::EveryRow ? tr("max of each query")
                                                                     : tr("some subtract max");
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
    const auto name = [&](Axis axis, const QRectF &rect, bool upward) {
        const bool keys = axis == Axis::Keys;
        const QString text = wording(sheet.scene, keys ? "axis:keys" : "axis:queries");
        const TextStyle style{sheet.legible(13.5),
                              sheet.theme.colour(keys ? Role::Key : Role::Query), Face::Regular,
                              Qt::AlignHCenter};
        if (textWidth(text, style.face, style.size) > (upward ? rect.height() : rect.width()))
            return;
        if (upward)
            sheet.upwardText(text, rect, style);
        else
            sheet.text(text, rect, style);
    };
    const double spread = std::min(cells.left() - slot.whole.left(), 30.0);
    name(slot.heatmap.acrossAxis(sheet),
         {cells.left() - spread, cells.top() - slot.labels->height() - axisNameRoom,
          cells.width() + 2 * spread, axisNameRoom},
         false);
    if (slot.heatmap.rowLabels)
        name(slot.heatmap.downAxis(sheet),
             {cells.left() - slot.gutter, cells.top() - 34, axisNameRoom - 5, cells.height() + 68},
             true);
}

// Sentences start under the cells if they have room there, and further left if not.
QRectF readingsColumn(const Sheet &sheet, const Slot &slot) {
    QRectF column = slot.whole;
    column.setLeft(std::max(
        column.left(),
        std::min(slot.cells.left(), column.right() - readingWidth(sheet, slot.heatmap.stage) - 1)));
    return column;
}

double roomUnder(const Sheet &sheet, const Slot &slot) {
    return (slot.heatmap.rowSums && sheet.inColumns() ? rowSumRoom : 0) +
           (slot.heatmap.colourBar ? colourBarRoom : 0) +
           (slot.readings > 0 ? readingsGap + slot.readings : 0);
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
                  {cells.left() - labelWidth, cells.top(), labelWidth, cells.height()},
                  {cells.topRight(), QSizeF(heatmap.everyLabel ? labelWidth : 0, cells.height())});
    if (heatmap.axisNames)
        drawAxisNames(sheet, slot);
    const bool ofChange = drawCells(sheet, heatmap, cells);
    QRectF below(cells.bottomLeft(), QSizeF(cells.width(), roomUnder(sheet, slot)));
    if (heatmap.rowSums)
        drawRowSums(sheet, heatmap,
                    sheet.inColumns()
                        ? takeTop(below, rowSumRoom)
                        : QRectF(cells.right() + 2, cells.top(), rowSumRoom, cells.height()));
    if (heatmap.colourBar)
        drawColourBar(sheet, heatmap, takeTop(below, colourBarRoom).adjusted(1, 8, -1, 0),
                      ofChange);
    if (slot.readings > 0) {
        const QRectF column = readingsColumn(sheet, slot);
        drawReadings(sheet, heatmap.stage,
                     {column.left(), below.top() + readingsGap, column.width(), slot.readings});
    }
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

// A heatmap can do without row labels only after one with the same rows.
QList<Heatmap> withOwnLabels(const Sheet &sheet, QList<Heatmap> heatmaps) {
    const auto rowsOf = [&](const Heatmap &heatmap) {
        return canonicalAxis(sheet.scene, heatmap.downAxis(sheet));
    };
    for (qsizetype index = 1; index < heatmaps.size(); ++index)
        heatmaps[index].rowLabels |= rowsOf(heatmaps[index]) != rowsOf(heatmaps[index - 1]);
    return heatmaps;
}

Plan planRow(const Sheet &sheet, const QList<Heatmap> &heatmaps, const QRectF &area,
             const RowLayout &layout, Economy economy) {
    Plan plan;
    plan.headingSize = economy >= TallFormulas ? 19 : layout.headingSize;
    std::vector<Slot> &row = plan.row;
    for (const Heatmap &heatmap : withOwnLabels(sheet, heatmaps))
        row.push_back(prepare(sheet, heatmap, area.width() / double(heatmaps.size()),
                              row.empty() ? layout.gutter : 0, economy));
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
        if (heatmap.readings && economy < TallFormulas)
            slot.readings =
                readingsHeight(sheet, heatmap.stage, readingsColumn(sheet, slot).width(),
                               economy < MostReadings ? 4 : 1);
        plan.below = std::max(plan.below, roomUnder(sheet, slot));
        plan.rows = std::max(plan.rows, slot.rows);
        const bool numbered = slot.cells.width() / slot.columns > 2.2 * smallest;
        // A sentence for every token is not worth cramped numbers.
        const bool generous = slot.readings > 0 && economy < MostReadings;
        const double lines = heatmap.everyLabel
                                 ? 0.8 * sheet.span(heatmap.downAxis(sheet), heatmap.head).count
                             : generous       ? 3 * std::min(slot.rows, 10)
                             : slot.rows > 12 ? 8
                                              : slot.rows * (numbered ? 1.45 : 1.05);
        plan.legibleCells = std::max(plan.legibleCells, smallest * lines);
    }
    return plan;
}

QList<QRectF> drawPlan(Sheet &sheet, Plan plan, const QRectF &area, const RowLayout &layout) {
    double widest = 0;
    for (const Slot &slot : plan.row)
        widest = std::max(widest, slot.cells.width() / slot.columns);
    const double room = area.height() - plan.furniture();
    const double cellHeight = std::max(
        0.0, std::min({layout.largestCell.height(), std::max(widest, 34.0), room / plan.rows}));
    const double top =
        area.top() + (layout.atTop ? 0 : std::max(0.0, room - cellHeight * plan.rows) / 2);
    std::vector<std::pair<Heatmap *, QSizeF>> neighbours;
    for (Slot &slot : plan.row) {
        slot.cells.setTop(top + plan.heading + plan.above);
        slot.cells.setHeight(cellHeight * slot.rows);
        slot.whole.setTop(area.top());
        slot.whole.setBottom(area.bottom());
        neighbours.emplace_back(&slot.heatmap, slot.cells.size());
    }
    shareNumberSize(sheet, neighbours);
    QList<QRectF> places;
    for (const Slot &slot : plan.row) {
        drawSlot(sheet, slot, {slot.reach.left(), top, slot.reach.width(), plan.heading},
                 plan.headingSize);
        places << slot.cells;
    }
    return places;
}

// Lines of as many heatmaps as keep their numbers and formulas, each line as tall as it likes.
QList<QRectF> drawWrapped(Sheet &sheet, QList<Heatmap> heatmaps, const QRectF &area,
                          RowLayout layout) {
    layout.gutter = 0;
    layout.equalSlots = false;
    layout.largestCell = {130, 44};
    layout.gap = std::min(layout.gap, 44.0);
    const auto isRoomy = [&](const Slot &slot) {
        return slot.cells.width() > slot.columns * 5.2 * sheet.options.smallestText;
    };
    QList<QRectF> places;
    while (!heatmaps.isEmpty()) {
        heatmaps.first().rowLabels = true;
        qsizetype count = 1;
        while (count < heatmaps.size() &&
               std::ranges::all_of(
                   planRow(sheet, heatmaps.first(count + 1), area, layout, Nothing).row, isRoomy))
            ++count;
        const Plan plan = planRow(sheet, heatmaps.first(count), area, layout, Nothing);
        const double cells = std::min(44.0 * plan.rows, std::max(300.0, 16.0 * plan.rows));
        places += drawPlan(sheet, plan, roomBelow(sheet, area, plan.furniture() + cells), layout);
        heatmaps.remove(0, count);
    }
    return places;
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
    if (sheet.isNarrow())
        return drawWrapped(sheet, heatmaps, area, layout);
    Plan plan;
    for (Economy economy :
         {Nothing, MostReadings, AxisNames, Subtitles, ColourBars, TallFormulas}) {
        plan = planRow(sheet, heatmaps, area, layout, economy);
        if (plan.furniture() + plan.legibleCells <= area.height())
            break;
    }
    return drawPlan(sheet, std::move(plan), area, layout);
}

} // namespace attention
