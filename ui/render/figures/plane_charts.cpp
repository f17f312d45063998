#include "ui/render/figures/figures.h"

#include "core/error.h"
#include "ui/render/draw/axes.h"

// Rows of Q, K, V and the output as points in a plane of two chosen columns.
namespace attention::figures {
namespace {

constexpr int mostNamed = 6;

class Plane {
public:
    Plane(Sheet &sheet, Axis columns) : m_sheet(sheet), m_axis(columns) {
        m_width = axisLength(sheet.scene, columns, sheet.frame.head());
        for (int side : {0, 1})
            m_columns[side] =
                m_width > 2 ? sheet.frame.view().framing.planeAxes[side] % m_width : side;
    }

    /// A row as a point, unless it is hidden. The axes will make room for it.
    std::optional<QPointF> point(Stage stage, int row, bool pinned = false) {
        const int head = m_sheet.frame.head();
        const Snapshot *source =
            pinned ? m_sheet.frame.baseline(stage, head) : &m_sheet.frame.snapshot();
        if (!source || m_sheet.frame.isHidden({stage, head, row}))
            return std::nullopt;
        const Values values = source->values(stage, head);
        const QPointF at(values(row, m_columns[0]), m_width > 1 ? values(row, m_columns[1]) : 0);
        include(at);
        return at;
    }

    void include(QPointF at) {
        m_x = {std::min(m_x.low, at.x()), std::max(m_x.high, at.x())};
        m_y = {std::min(m_y.low, at.y()), std::max(m_y.high, at.y())};
    }

    /// Draws the axes. With `equalUnits` they hold the origin, and angles are true.
    Plot begin(const QString &key, const QRectF &area, bool equalUnits) {
        if (equalUnits || m_x.low > m_x.high)
            include({0, 0});
        Plot plot{plotArea(m_sheet, area), steadyAxis(m_sheet, key + "/x", m_x),
                  steadyAxis(m_sheet, key + "/y", m_y)};
        if (equalUnits) {
            const QSizeF spans(plot.x.high - plot.x.low, plot.y.high - plot.y.low);
            const double side = std::min(plot.rect.width(), plot.rect.height()),
                         longer = std::max(spans.width(), spans.height());
            plot.rect = {plot.rect.center() - QPointF(side, side) / 2, QSizeF(side, side)};
            plot.x.high += longer - spans.width();
            plot.y.high += longer - spans.height();
        }
        drawGridLines(m_sheet, plot, Qt::Horizontal);
        drawGridLines(m_sheet, plot, Qt::Vertical);
        const bool choice = m_width > 2 && m_sheet.options.interactive;
        const auto title = [&](int side) {
            return side < m_width
                       ? m_sheet.frame.label(m_axis, m_columns[side]) + (choice ? " ›" : "")
                       : QString();
        };
        const auto places = drawAxisTitles(m_sheet, plot, title(0), title(1));
        for (int side = 0; choice && side < 2; ++side) {
            Hotspot spot{.rect = places[side],
                         .tip = tr("Click for the next column"),
                         .action = Hotspot::NextAxis,
                         .index = side};
            spot.cell.column = (m_columns[side] + 1) % m_width;
            if (spot.cell.column == m_columns[1 - side])
                spot.cell.column = (spot.cell.column + 1) % m_width;
            m_sheet.hotspot(spot);
        }
        m_sheet.layer(key);
        return plot;
    }

private:
    Sheet &m_sheet;
    Axis m_axis;
    int m_width = 0;
    std::array<int, 2> m_columns{};
    Interval m_x{HUGE_VAL, -HUGE_VAL}, m_y = m_x;
};

struct Mark {
    QPointF at;
    QRgb colour;
    QString name;
    std::optional<Cell> cell;
    bool strong = false;
};

void nameMarks(Sheet &sheet, const Plot &plot, const QRectF &area, std::vector<Mark> marks) {
    PointLabels labels(sheet, QRectF(plot.rect.topLeft() + QPointF(2, -12),
                                     QPointF(area.right(), plot.rect.bottom())));
    for (const Mark &mark : marks)
        labels.avoid(plot.map(mark.at));
    for (const Series &series : plot.series)
        for (int end = 1;
             series.kind == Series::Line && end < std::min<int>(series.points.size(), 12); ++end)
            labels.avoid(QLineF(plot.map(series.points[end - 1]), plot.map(series.points[end])));
    std::stable_partition(marks.begin(), marks.end(), [](const Mark &mark) { return mark.strong; });
    for (const Mark &mark : marks) {
        if (!mark.cell)
            continue;
        const QPointF at = plot.map(mark.at);
        const QRgb ink = mark.strong ? sheet.theme.ink : sheet.theme.muted;
        const QRectF name =
            labels.add(mark.name, at, ink, mark.strong ? Face::Bold : Face::Regular);
        sheet.hotspot({name | QRectF(at - QPointF(8, 8), QSizeF(16, 16)), mark.name,
                       Hotspot::Select, *mark.cell});
    }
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
    const auto &selection = sheet.frame.view().selection;
    const int paired =
        selection && stageInfo(selection->stage).columns == Axis::Keys ? selection->column : -1;
    const auto faint = [&](QRgb colour, double share) {
        return mix(colour, sheet.theme.background, share);
    };
    Plane plane(sheet, Axis::QueryColumns);
    std::vector<Mark> arrows;
    const auto add = [&](Stage stage, int row, bool strong, const QString &pattern,
                         const Cell &cell) {
        const QRgb colour = sheet.theme.colour(stageInfo(stage).role);
        if (const auto old = plane.point(stage, row, true))
            arrows.push_back({*old, faint(colour, 0.8)});
        if (const auto at = plane.point(stage, row))
            arrows.push_back({*at, faint(colour, strong ? 0 : 0.5),
                              pattern.arg(elided(sheet.frame.label(stageInfo(stage).rows, row),
                                                 Face::Regular, 1, 6.5)),
                              cell, strong});
    };
    std::vector<int> keys = leadingKeys(sheet, mostNamed);
    if (paired >= 0 && std::find(keys.begin(), keys.end(), paired) == keys.end()) {
        keys = leadingKeys(sheet, mostNamed - 1);
        keys.push_back(paired);
    }
    for (int key : keys)
        add(Stage::K, key, paired < 0 || key == paired, tr("%1’s key"),
            {Stage::Scores, head, query, key});
    const bool everyQuery =
        !selection && !sheet.frame.view().follow && sheet.scene.queryCount() <= 4;
    for (int row = 0; row < sheet.scene.queryCount(); ++row)
        if (everyQuery || row == query)
            add(Stage::Q, row, true, tr("%1’s query"),
                {Stage::Scores, head, row, std::max(paired, 0)});

    // The key's shadow on the query's line, times the query's length, is their dot product.
    const auto q = plane.point(Stage::Q, query),
               k = paired < 0 ? std::nullopt : plane.point(Stage::K, paired);
    std::optional<QPointF> shadow;
    if (q && k && !sheet.frame.isHidden({Stage::Scores, head, query, paired}))
        if (const double share = QPointF::dotProduct(*q, *k) / QPointF::dotProduct(*q, *q);
            std::isfinite(share))
            plane.include(*(shadow = *q * share));

    Plot plot = plane.begin("queries-keys", area, true);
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
                               2.6});
    }
    sheet.add(plot, plot.rect.adjusted(-8, -8, 8, 8));
    for (const Mark &arrow : arrows)
        sheet.arrowHead(plot.map({0, 0}), plot.map(arrow.at), arrow.colour, 13);
    nameMarks(sheet, plot, area, arrows);
}

void valuesChart(Sheet &sheet, const QRectF &area) {
    sheet.layer("values/frame");
    const int head = sheet.frame.head(), query = sheet.frame.focusedQuery();
    Plane plane(sheet, Axis::ValueColumns);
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
        marks.push_back({*at, colour,
                         pattern.arg(elided(sheet.frame.label(stageInfo(stage).rows, row),
                                            Face::Regular, 1, 6)),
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
    nameMarks(sheet, plot, area, marks);
}

} // namespace attention::figures
