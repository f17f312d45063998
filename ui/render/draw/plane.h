#pragma once

#include "ui/render/draw/axes.h"

#include <array>
#include <cmath>

namespace attention {

/// Two directions at right angles, onto which rows are projected.
class Plane {
public:
    /// It has no directions yet.
    Plane(Sheet &sheet, Axis columns)
        : m_sheet(sheet), m_axis(columns),
          m_width(axisLength(sheet.scene, columns, sheet.frame.head())) {}

    int width() const { return m_width; }

    /// Takes two columns as its directions: above two, those that the view has chosen.
    void spanColumns();

    /// Takes the part of a row that is not in the plane yet as its next direction. False if the
    /// row is hidden or there is no such part, or if the plane has both its directions.
    bool span(Stage stage, int row);

    /// Takes directions that it had before.
    void hold(const std::vector<Row> &directions) { m_directions = directions; }
    /// Across and up, as unit rows; fewer than two if it has no more.
    std::vector<Row> directions() const;

    /// A row as a point, unless it is hidden. The axes will make room for it.
    std::optional<QPointF> point(Stage stage, int row, bool pinned = false);

    void include(QPointF at);

    /// Draws the axes. With `equalUnits` they hold the origin, and angles are true.
    Plot begin(const QString &key, const QRectF &area, bool equalUnits);

    std::array<QString, 2> titles;

private:
    Sheet &m_sheet;
    Axis m_axis;
    int m_width = 0;
    std::optional<std::array<int, 2>> m_columns;
    std::vector<Row> m_directions;
    Interval m_x{HUGE_VAL, -HUGE_VAL}, m_y = m_x;
};

} // namespace attention
