#include "ui/render/draw/plane.h"

#include "core/base/error.h"

#include <numeric>

namespace attention {
namespace {

using Vector = std::vector<double>;

double dot(const Vector &a, const Vector &b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

// False if the vector has no length to speak of.
bool normalise(Vector &vector, double negligible) {
    const double length =
        std::accumulate(vector.begin(), vector.end(), 0.0,
                        [](double sum, double entry) { return std::hypot(sum, entry); });
    if (!(length > negligible))
        return false;
    for (double &entry : vector)
        entry /= length;
    return true;
}

} // namespace

void Plane::spanColumns() {
    std::array<int, 2> &columns = m_columns.emplace();
    for (int side = 0; side < std::min(2, m_width); ++side) {
        columns[side] = m_width > 2 ? m_sheet.frame.view().framing.planeAxes[side] % m_width : side;
        titles[side] = m_sheet.frame.label(m_axis, columns[side]);
    }
}

bool Plane::span(Stage stage, int row) {
    const int head = m_sheet.frame.head();
    if (m_directions.size() == 2 || m_sheet.frame.isHidden({stage, head, row}))
        return false;
    Vector vector = m_sheet.frame.snapshot().values(stage, head).row(row);
    if (!normalise(vector, 0))
        return false;
    for (const Vector &direction : m_directions) {
        const double along = dot(vector, direction);
        for (int column = 0; column < m_width; ++column)
            vector[column] -= along * direction[column];
    }
    if (!normalise(vector, 1e-7))
        return false;
    m_directions.push_back(std::move(vector));
    return true;
}

std::vector<Row> Plane::directions() const {
    if (!m_columns)
        return m_directions;
    std::vector<Row> units(std::min(2, m_width), Row(m_width));
    for (std::size_t side = 0; side < units.size(); ++side)
        units[side][(*m_columns)[side]] = 1;
    return units;
}

std::optional<QPointF> Plane::point(Stage stage, int row, bool pinned) {
    const int head = m_sheet.frame.head();
    const Snapshot *source =
        pinned ? m_sheet.frame.baseline(stage, head) : &m_sheet.frame.snapshot();
    if (!source || m_sheet.frame.isHidden({stage, head, row}))
        return std::nullopt;
    const Values values = source->values(stage, head);
    const auto coordinate = [&](int side) {
        if (m_columns)
            return side < m_width ? values(row, (*m_columns)[side]) : 0;
        if (side >= std::ssize(m_directions))
            return 0.0;
        const Vector vector = values.row(row);
        const double along = dot(vector, m_directions[side]);
        // Rounding must not lift a row off the first axis, or the axes would make room for it.
        return std::abs(along) < 1e-7 * std::abs(dot(vector, m_directions[0])) ? 0 : along;
    };
    const QPointF at(coordinate(0), coordinate(1));
    include(at);
    return at;
}

void Plane::include(QPointF at) {
    m_x = {std::min(m_x.low, at.x()), std::max(m_x.high, at.x())};
    m_y = {std::min(m_y.low, at.y()), std::max(m_y.high, at.y())};
}

Plot Plane::begin(const QString &key, const QRectF &area, bool equalUnits) {
    if (equalUnits || m_x.low > m_x.high)
        include({0, 0});
    Plot plot{plotArea(m_sheet, area), steadyAxis(m_sheet, key + "/x", m_x),
              steadyAxis(m_sheet, key + "/y", m_y)};
    if (!m_sheet.frame.view().heldPlane.empty()) { // The arrow must stay under the pointer.
        plot.x = m_sheet.steady(key + "/x", [&] { return plot.x; });
        plot.y = m_sheet.steady(key + "/y", [&] { return plot.y; });
    }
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
    const bool choice = m_columns && m_width > 2 && m_sheet.options.interactive;
    const QString more = choice ? " ›" : "";
    const auto places = drawAxisTitles(m_sheet, plot, titles[0] + more, titles[1] + more);
    for (int side = 0; choice && side < 2; ++side) {
        Hotspot spot{.rect = places[side],
                     .tip = attention::tr("Click for the next column"),
                     .action = Hotspot::NextAxis,
                     .index = side};
        spot.cell.column = ((*m_columns)[side] + 1) % m_width;
        if (spot.cell.column == (*m_columns)[1 - side])
            spot.cell.column = (spot.cell.column + 1) % m_width;
        m_sheet.hotspot(spot);
    }
    m_sheet.layer(key);
    return plot;
}

} // namespace attention
