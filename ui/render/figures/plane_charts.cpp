#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/lesson/steering.h"
#include "ui/render/draw/axes.h"
#include "ui/render/draw/plane.h"
#include "ui/render/draw/point_labels.h"

// Rows of Q, K, V and the output as points in a plane.
namespace attention::figures {
namespace {

constexpr int mostNamed = 6;

struct Mark {
    QPointF at;
    QRgb colour;
    QString name;
    std::optional<Cell> cell;
    bool strong = false;
    bool broken = false;          // A dashed arrow with a hollow head.
    std::optional<Cell> row = {}; // What a drag of its tip moves.
};

// With `arrows`, each mark reaches back to the origin.
void nameMarks(Sheet &sheet, const Plot &plot, const QRectF &area, std::vector<Mark> marks,
               bool arrows) {
    sheet.layer("names");
    PointLabels labels(sheet, QRectF(plot.rect.topLeft() + QPointF(2, -12),
                                     QPointF(area.right(), plot.rect.bottom())));
    const QPointF origin = plot.map({0, 0});
    labels.avoid({origin.x(), plot.rect.top(), origin.x(), plot.rect.bottom()});
    labels.avoid({plot.rect.left(), origin.y(), plot.rect.right(), origin.y()});
    std::erase_if(marks, [](const Mark &mark) { return !mark.cell; });
    for (const Series &series : plot.series)
        for (int end = 1;
             series.kind == Series::Line && end < std::min<int>(series.points.size(), 12); ++end)
            labels.avoid(QLineF(plot.map(series.points[end - 1]), plot.map(series.points[end])));
    std::stable_partition(marks.begin(), marks.end(), [](const Mark &mark) { return mark.strong; });
    for (const Mark &mark : marks)
        labels.add({arrows ? origin : plot.map(mark.at), plot.map(mark.at)}, mark.name,
                   mark.strong ? sheet.theme.ink : sheet.theme.muted,
                   mark.strong ? Face::Bold : Face::Regular);
    const QList<QRectF> places = labels.draw();
    for (int index = 0; index < places.size(); ++index) {
        const Mark &mark = marks[index];
        const QRectF tip(plot.map(mark.at) - QPointF(8, 8), QSizeF(16, 16));
        for (const QRectF &rect : {tip, places[index]})
            sheet.hotspot({rect, mark.name, Hotspot::Select, *mark.cell});
    }
}

QString arrowName(const Sheet &sheet, Stage stage, int row) {
    return (stage == Stage::QRotated   ? tr("%1’s turned query")
            : stage == Stage::KRotated ? tr("%1’s turned key")
            : stage == Stage::Q        ? tr("%1’s query")
                                       : tr("%1’s key"))
        .arg(sheet.shortLabel(stageInfo(stage).rows, row, 6.5));
}

// The key of the selected cell, or −1.
int selectedKey(const Sheet &sheet) {
    const auto &selection = sheet.frame.view().selection;
    if (!selection)
        return -1;
    const StageInfo &info = stageInfo(selection->stage);
    if (info.columns == Axis::Keys)
        return selection->column;
    return info.role == Role::Key && info.rows == Axis::Keys ? selection->row : -1;
}

// Two columns out of many could show any angle. The plane that holds the query and the key shows
// the true one, and every other key's reach along the query is in proportion to its score.
// Rows that are hidden, or add no direction, give way to the next. Returns what to say of it.
QString spanQueryAndKey(const Sheet &sheet, Plane &plane, int query, const std::vector<int> &keys) {
    if (const std::vector<Row> &held = sheet.frame.view().heldPlane;
        !held.empty() && std::ssize(held.front()) == plane.width()) {
        plane.hold(held);
        return tr("The plane holds still during the drag. The arrows are shadows in it.");
    }
    QStringList names;
    if (plane.span(queriesMet(sheet), query))
        names << arrowName(sheet, queriesMet(sheet), query);
    for (int key : keys)
        if (plane.span(keysMet(sheet), key))
            names << arrowName(sheet, keysMet(sheet), key);
    if (names.isEmpty())
        return {};
    plane.titles = {tr("along %1").arg(names[0]), tr("at right angles")};
    return names.size() == 1
               ? tr("These arrows lie on one line.")
               : tr("The plane of %1 and %2: their angle is true. Other arrows are shadows in it.")
                     .arg(names[0], names[1]);
}

// Andrew's monotone chain; the first point is repeated at the end.
QList<QPointF> hullOf(QList<QPointF> points) {
    std::sort(points.begin(), points.end(), [](QPointF a, QPointF b) {
        return std::pair(a.x(), a.y()) < std::pair(b.x(), b.y());
    });
    QList<QPointF> hull;
    for (int pass = 0; pass < 2; ++pass, std::reverse(points.begin(), points.end())) {
        const qsizetype start = hull.size();
        for (QPointF next : std::as_const(points)) {
            while (hull.size() >= start + 2) {
                const QPointF a = hull.last() - hull[hull.size() - 2], b = next - hull.last();
                if (a.x() * b.y() - a.y() * b.x() > 0)
                    break;
                hull.removeLast();
            }
            hull << next;
        }
    }
    return hull;
}

} // namespace

void queriesKeysChart(Sheet &sheet, const QRectF &area) {
    sheet.layer("queries-keys/frame");
    const int head = sheet.frame.head(), query = sheet.frame.focusedQuery();
    Plane plane(sheet, Axis::QueryColumns);
    const bool projected = plane.width() > 2;
    int paired = selectedKey(sheet);
    if (paired < 0 && projected)
        paired = leadingKeys(sheet, 1).front();
    std::vector<int> keys = leadingKeys(sheet, mostNamed);
    if (paired >= 0 && std::find(keys.begin(), keys.end(), paired) == keys.end()) {
        keys = leadingKeys(sheet, mostNamed - 1);
        keys.push_back(paired);
    }
    QRectF rest = area;
    if (projected) {
        std::vector<int> candidates = keys;
        candidates.insert(candidates.begin(), paired);
        const TextStyle style{sheet.legible(14), sheet.theme.muted, Face::Regular,
                              Qt::AlignHCenter};
        const int lines = std::clamp(int(std::ceil(58 * style.size / area.width())), 1, 4);
        const double spare = std::max(0.0, area.height() - area.width() - lines * style.size);
        rest.adjust(0, spare / 2, 0, -spare / 2); // The words stay close to the square plot.
        sheet.paragraph(spanQueryAndKey(sheet, plane, query, candidates),
                        takeBottom(rest, lines * style.size * lineSpacing), style);
    } else {
        plane.spanColumns();
    }

    const auto faint = [&](QRgb colour, double share) {
        return mix(colour, sheet.theme.background, share);
    };
    std::vector<Mark> arrows;
    const auto add = [&](Stage stage, int row, bool strong, const Cell &cell) {
        const QRgb colour = sheet.theme.colour(stageInfo(stage).role);
        // A photocopy loses the hues that tell a key from a query.
        const bool broken = stageInfo(stage).role == Role::Key && sheet.theme.kind == Theme::Print;
        if (const auto old = plane.point(stage, row, true))
            arrows.push_back({.at = *old, .colour = faint(colour, 0.8), .broken = broken});
        if (const auto at = plane.point(stage, row))
            arrows.push_back({*at, faint(colour, strong ? 0 : 0.5), arrowName(sheet, stage, row),
                              cell, strong, broken,
                              canSteer(sheet.frame.snapshot().graph(), {stage, head})
                                  ? std::optional(Cell(stage, head, row))
                                  : std::nullopt});
    };
    for (int key : keys)
        add(keysMet(sheet), key, paired < 0 || key == paired, {Stage::Scores, head, query, key});
    const View &view = sheet.frame.view();
    const bool everyQuery =
        !projected && !view.selection && !view.follow && sheet.scene.queryCount() <= 4;
    for (int row = 0; row < sheet.scene.queryCount(); ++row)
        if (everyQuery || row == query)
            add(queriesMet(sheet), row, true, {Stage::Scores, head, row, std::max(paired, 0)});

    std::stable_partition(arrows.begin(), arrows.end(),
                          [](const Mark &mark) { return !mark.strong; });

    // The key's shadow on the query's line, times the query's length, is their dot product.
    const auto q = plane.point(queriesMet(sheet), query),
               k = paired < 0 ? std::nullopt : plane.point(keysMet(sheet), paired);
    std::optional<QPointF> shadow;
    if (q && k && !sheet.frame.isHidden({Stage::Scores, head, query, paired}))
        if (const double share = QPointF::dotProduct(*q, *k) / QPointF::dotProduct(*q, *q);
            std::isfinite(share))
            plane.include(*(shadow = *q * share));

    // An arrow along the foot of the plot would leave its name no room below it.
    for (const Mark &arrow : arrows)
        if (const QPointF at = arrow.at; at.x() > 0 && std::abs(at.y()) < 0.05 * at.x())
            plane.include({0, -0.15 * at.x()});

    Plot plot = plane.begin("queries-keys", rest, true);
    if (shadow) {
        plot.series.push_back({Series::Line,
                               {{0, 0}, *shadow},
                               withAlpha(sheet.theme.colour(Role::Attention), 0.3),
                               9});
        plot.series.push_back({Series::Line, {*k, *shadow}, sheet.theme.muted, 1.4, true});
    }
    for (const Mark &arrow : arrows) { // The shaft stops inside the head.
        const double length = QLineF(plot.map({0, 0}), plot.map(arrow.at)).length();
        plot.series.push_back({Series::Line,
                               {{0, 0}, arrow.at * (1 - 8 / std::max(length, 8.0))},
                               arrow.colour,
                               2.6,
                               arrow.broken});
    }
    sheet.add(plot, plot.rect.adjusted(-8, -8, 8, 8));
    for (const Mark &arrow : arrows) {
        const QLineF line(plot.map({0, 0}), plot.map(arrow.at));
        sheet.arrowHead(line.p1(), line.p2(), arrow.colour, arrow.broken ? 15 : 13);
        if (arrow.broken && line.length() > 4)
            sheet.arrowHead(line.p1(), line.pointAt(1 - 4 / line.length()), sheet.theme.background,
                            9.5);
    }
    for (const Mark &arrow : arrows)
        if (arrow.row && !plane.directions().empty()) {
            const QPointF tip = plot.map(arrow.at);
            sheet.picture.handles.push_back({tip, *arrow.row, plane.directions(),
                                             plot.rect.width() / (plot.x.high - plot.x.low),
                                             plot.rect});
            if (sheet.options.interactive) // Something to take hold of.
                sheet.box({tip - QPointF(10, 10), QSizeF(20, 20)}, withAlpha(arrow.colour, 0.16),
                          10);
        }
    nameMarks(sheet, plot, rest, arrows, true);
}

void valuesChart(Sheet &sheet, const QRectF &area) {
    sheet.layer("values/frame");
    const int head = sheet.frame.head(), query = sheet.frame.focusedQuery();
    Plane plane(sheet, Axis::ValueColumns);
    plane.spanColumns();
    QList<QPointF> corners;
    for (int key = 0; key < sheet.scene.keyCount(); ++key)
        if (const auto at = plane.point(Stage::V, key))
            corners << *at;
    std::vector<Mark> marks;
    std::vector<Series> links, dots;
    const auto add = [&](Stage stage, int row, const QString &pattern, bool strong) {
        const QRgb colour = sheet.person(stageInfo(stage).rows, row);
        const double size = stage == Stage::V ? 11 : 18;
        if (const auto old = plane.point(stage, row, true))
            dots.push_back({Series::Points, {*old}, withAlpha(colour, 0.3), size});
        const auto at = plane.point(stage, row);
        if (!at)
            return;
        dots.push_back({Series::Points, {*at}, colour, size});
        if (stage == Stage::Output) // A ring, to tell it from a value.
            dots.push_back({Series::Points, {*at}, sheet.theme.background, 9});
        marks.push_back({*at, colour, pattern.arg(sheet.shortLabel(stageInfo(stage).rows, row, 6)),
                         Cell(stage, head, row, 0), strong});
        if (const auto own = stage == Stage::Output && !sheet.scene.context
                                 ? plane.point(Stage::V, row)
                                 : std::nullopt)
            links.push_back({Series::Line, {*own, *at}, colour, 1.6, true});
    };
    const bool one = sheet.frame.view().follow || sheet.scene.queryCount() > mostNamed;
    for (int row = 0; row < sheet.scene.queryCount(); ++row)
        if ((!one || row == query) && sheet.scene.attendsToAny(row))
            add(Stage::Output, row, tr("%1’s output"), true);
    for (int key : leadingKeys(sheet, mostNamed))
        add(Stage::V, key, tr("%1’s value"), false);

    Plot plot = plane.begin("values", area, false);
    if (corners.size() > 1) {
        const QList<QPointF> hull = hullOf(corners);
        plot.series.push_back(
            {Series::Area, hull, withAlpha(sheet.theme.colour(Role::Value), 0.13)});
        plot.series.push_back(
            {Series::Line, hull, withAlpha(sheet.theme.colour(Role::Value), 0.6), 1.4});
    }
    plot.series.insert(plot.series.end(), links.begin(), links.end());
    plot.series.insert(plot.series.end(), dots.begin(), dots.end());
    sheet.add(plot, plot.rect.adjusted(-12, -12, 12, 12));
    nameMarks(sheet, plot, area, marks, false);
}

QList<FigureInfo> queriesKeysFigure() {
    return {{.name = "chart:queries-keys",
             .title = tr("Queries and keys as arrows"),
             .kind = FigureInfo::Chart,
             .applies = needs(Stage::Scores),
             .draw = queriesKeysChart}};
}

QList<FigureInfo> valuesFigure() {
    return {{.name = "chart:values",
             .title = tr("Values and outputs as points"),
             .kind = FigureInfo::Chart,
             .applies = needs(Stage::Output),
             .draw = valuesChart}};
}

} // namespace attention::figures
