#include "ui/render/figures/flow/flow_layout.h"

#include "core/base/error.h"
#include "core/base/ranking.h"
#include "ui/render/draw/tokens.h"

namespace attention {
namespace {

constexpr int mostLanes = 6, mostNumbered = 4, mostColumns = 16;

double lengthOf(Interval interval) {
    return interval.high - interval.low;
}

} // namespace

FlowLayout::FlowLayout(const Sheet &sheet, const QRectF &area, int listener)
    : turn(sheet.turn()), top(area.top()), m_sheet(sheet), m_downwards(sheet.inColumns()) {
    const bool hasBlock = sheet.scene.block && !sheet.isNarrow();
    QRectF room = area.adjusted(0, hasBlock ? 8 : 0, 0, 0); // The residual passes above.
    layOut(room, listener);
    if (!hasBlock || restOfLayer.height() > 215)
        return;
    // A block is not left out for want of room. It gets a column of its own.
    const QRectF column = takeRight(room, 11.5 * sheet.legible(14.5));
    layOut(room.adjusted(0, 0, -24, 0), listener);
    const double bottom = m_downwards ? column.bottom() : output.middle + 30;
    restOfLayer = QRectF(QPointF(column.left(), std::max(column.top(), bottom - 310)),
                         QPointF(column.right(), bottom));
    isBesideOutput = true;
}

void FlowLayout::layOut(const QRectF &area, int listener) {
    const Sheet &sheet = m_sheet;
    const QRectF flat = turn.mapRect(area);
    hasInputs = hasStage(sheet.scene, Stage::WQ, sheet.frame.head());
    layLanes({flat.top(), flat.bottom()}, listener);
    layStations({flat.left(), flat.right()});

    const int columns = sheet.scene.keyWidth(sheet.frame.head());
    omitted = columns > mostColumns
                  ? trn("On show: %1 of %n {number|numbers} in each", columns).arg(mostColumns)
                  : QString();
    note = rect({weights.low, flat.right()}, {flat.top(), flat.top() + (m_downwards ? 220 : 40)});

    // Beside the bars if there is room, and else above them.
    const double width = 12.5 * sheet.legible(14.5),
                 highest = area.top() + (omitted.isEmpty() ? 2 : 44);
    const bool beside = area.right() - width > weights.high + (sheet.scene.block ? 48 : 32);
    const double bottom = beside ? outputHeading().low - 24 : before(queries).low - 2;
    if (!m_downwards && bottom - highest > 128 && area.right() - weights.high > 54)
        restOfLayer = QRectF(QPointF(area.right() - width,
                                     std::max(highest, bottom - (sheet.scene.block ? 290 : 210))),
                             QPointF(area.right() - 1, bottom));
}

void FlowLayout::layLanes(Interval across, int listener) {
    const Scene &scene = m_sheet.scene;
    const double room = lengthOf(across), smallest = m_sheet.legible(12);
    double least = (m_downwards ? 4.2 : 1.4) * smallest;
    for (const QString &word : scene.keyGroup().tokens.mid(0, 64))
        if (m_downwards && !hasFaces(scene, Axis::Keys))
            least = std::max(least, chipSize(word, smallest).width() + 2);
    // Downwards, the headings give way until three tokens fit, or on a phone two.
    const int fewest = std::min(scene.keyCount(), room > 9 * least + 3 * 70 ? 3 : 2);
    const double fewestLanes = 3 * std::max(fewest, 2) + (fewest < scene.keyCount() ? 1 : 0);
    heading =
        m_downwards
            ? std::clamp(std::min(0.16 * room, (room - fewestLanes * least) / 3 - 0.1), 20.0, 210.0)
        : room > 400 ? 50
                     : 36;
    const double lanesRoom = room - 3 * heading, fitting = lanesRoom / least;
    // The queries' lanes are wider, for the dots, unless that would leave a token out.
    const double most = m_downwards ? std::max(least, 76.0) : 44;
    const double roomier =
        m_downwards ? 1 : std::clamp(fitting / scene.keyCount() - 2.01, 1.1, 1.35);
    const bool allFit =
        scene.keyCount() <= mostLanes && scene.keyCount() * (2 + roomier) <= fitting;
    const int count =
        allFit ? mostLanes
               : std::clamp(int((fitting / (m_downwards ? 1 : 1.15) - 1) / (2 + roomier)), 2,
                            mostLanes);

    Row wanted = visibleWeights(m_sheet, listener);
    if (!scene.context)
        wanted[listener] = 2;
    keys.clear();
    for (int key :
         strongest(wanted, scene.context && !m_downwards ? std::min(count + 1, mostLanes) : count))
        keys.push_back({key});
    const int forOthers = std::ssize(keys) < scene.keyCount() ? 1 : 0;
    values = keys;
    queries = keys;
    if (scene.context) {
        const int shown = std::clamp(int((fitting - forOthers - 2 * double(keys.size())) / roomier),
                                     1, std::min(count, scene.queryCount()));
        queries.clear();
        for (const int query : indicesOf(around(listener, shown, scene.queryCount())))
            queries.push_back({query});
    }

    // The output stays far enough from the first value for a heading above it.
    const double lanes = forOthers + double(keys.size() + std::max<std::size_t>(keys.size(), 2)) +
                         roomier * double(queries.size());
    keyPitch = std::clamp(lanesRoom / lanes, 4.0, most);
    queryPitch = roomier * keyPitch;
    thickness = keyPitch - (keyPitch > 30 ? 6 : 3);
    textSize = m_sheet.legible(
        std::min(17.0, m_downwards ? thickness / 3.4
                                   : std::max(0.56 * thickness, std::min(13.0, 0.8 * thickness))));
    keyBadge = std::min(heading - 8, m_downwards ? 80 : 1.7 * textSize);
    double edge = across.low + (lanesRoom - lanes * keyPitch) / 2;
    for (std::vector<Lane> *group : {&keys, &queries, &values}) {
        const double pitch = group == &queries ? queryPitch : keyPitch;
        edge += heading;
        for (Lane &lane : *group) {
            lane.middle = edge + pitch / 2;
            edge += pitch;
        }
    }
    others = forOthers > 0 ? std::optional(edge + keyPitch / 2) : std::nullopt;
    output = {listener, std::max((values.front().middle + values.back().middle) / 2,
                                 values.front().middle + keyPitch)};
}

// Each part has a length that it would like, and all give way in proportion. The inputs go first.
void FlowLayout::layStations(Interval along) {
    const Scene &scene = m_sheet.scene;
    const double number = (m_downwards ? 1.7 : 3.5) * textSize;
    const auto cells = [&](Stage stage) {
        return number * (columnsOf(stage) > mostNumbered ? 2.6 : columnsOf(stage));
    };
    const auto badgeOf = [&](Axis axis, const std::vector<Lane> &lanes) {
        double widest = 1.9 * textSize;
        for (const Lane &lane : lanes)
            if (!m_downwards && !hasFaces(scene, axis))
                widest = std::max(
                    widest, chipSize(m_sheet.frame.label(axis, lane.token), textSize).width());
        return widest + 4;
    };
    const double keyName = badgeOf(Axis::Keys, keys), queryName = badgeOf(Axis::Queries, queries);
    const double badge = std::max(keyName, queryName), face = std::max(queryName, 2.8 * textSize);
    const double crossings =
        double(keys.size()) *
        std::max(std::min(keyName, 4.5 * textSize), m_downwards ? 2.4 * textSize : queryPitch + 6);
    const double bars = (m_downwards ? 7 : 13) * textSize, fan = (m_downwards ? 4 : 5.5) * textSize;
    const double profile = (m_downwards ? 4 : 8) * textSize;
    const double vectors = std::max(cells(Stage::Q), cells(Stage::V) - 0.6 * number);
    const double core = badge + vectors + crossings + bars + 60;
    const double last = face + cells(Stage::V), inputs = badge + profile + fan;

    const double room = lengthOf(along), overlap = 0.45 * bars;
    hasInputs = hasInputs && room > 0.72 * (inputs + core + last - overlap);
    const double needed = (hasInputs ? inputs : 0) + core + last;
    // The output stands clear of the bars if it can, and else partly under them.
    const double fixed = (hasInputs ? 2 : 1) * badge + face; // Names are not squeezed.
    const double scale =
        std::clamp((room - fixed) / (needed - fixed - (room < needed ? overlap : -20)), 0.2, 1.15);
    double edge = along.low;
    const auto take = [&](double length) {
        edge += scale * length;
        return Interval{edge - scale * length, edge};
    };
    const double spare = std::max(0.0, (room - fixed) / scale - (needed - fixed) - 20);
    if (hasInputs) {
        names = take(badge / scale);
        inputCells = take(profile);
        take(fan + spare / 3);
    }
    badges = take(badge / scale);
    keyCells = {edge, edge + scale * cells(Stage::Q)};
    valueCells = {edge, edge + scale * cells(Stage::V)};
    take(vectors + 26 + spare / 4);
    scores = take(crossings);
    take(34);
    weights = take(bars + spare / 4);
    weights.high = std::min(weights.high, along.high - 22);
    outputCells = {along.high - scale * cells(Stage::V), along.high};
    outputBadge = {outputCells.low - face - 4, outputCells.low - 4};
    gate = std::min(weights.low + 26, outputBadge.low - (m_downwards ? 2 : 1.1) * number);
    gate = std::max(gate, valueCells.high + 0.7 * number);
}

QRectF FlowLayout::rect(Interval along, Interval across) const {
    return turn.mapRect(QRectF(along.low, across.low, lengthOf(along), lengthOf(across)));
}

Interval FlowLayout::band(const Lane &lane) const {
    return {lane.middle - thickness / 2, lane.middle + thickness / 2};
}

Interval FlowLayout::before(const std::vector<Lane> &lanes) const {
    const double edge = lanes.front().middle - (&lanes == &queries ? queryPitch : keyPitch) / 2;
    return {edge - heading + 2, edge};
}

Interval FlowLayout::outputHeading() const {
    const double edge = output.middle - 0.85 * thickness;
    return {std::max(edge - heading + 2, m_downwards ? wayBack() + 6 : 0), edge};
}

double FlowLayout::outputBreadth() const {
    const bool isRound = hasFaces(m_sheet.scene, Axis::Queries);
    return isRound ? std::min(lengthOf(outputBadge), 1.7 * thickness)
                   : (m_downwards ? 1 : 1.7) * thickness;
}

double FlowLayout::wayBack() const {
    const Interval gap = before(values);
    return m_downwards ? gap.low + 6 : std::lerp(gap.low, gap.high, 0.35);
}

int FlowLayout::columnsOf(Stage stage) const {
    return std::min(shapeOf(m_sheet.scene, stage, m_sheet.frame.head()).columns, mostColumns);
}

double FlowLayout::numberSize(double width, const ColourScale &scale) const {
    const double fitting = (width - 5.1) / textWidth("−0.0", Face::Digits, 1);
    if (scale.range.low >= 0)
        return textSize;
    return fitting < m_sheet.options.smallestText ? 0 : std::min(textSize, fitting);
}

} // namespace attention
