#pragma once

#include "ui/render/draw/heatmap.h"

// The names beside and above a heatmap's cells.
namespace attention {

/// The width that the row labels would like, up to `most`.
double rowLabelWidth(const Sheet &sheet, const Heatmap &heatmap, double most);
/// Rows too low for a label each take turns between `rect` and `opposite`, if that is given.
void drawRowLabels(Sheet &sheet, const Heatmap &heatmap, const QRectF &rect,
                   const QRectF &opposite = {});

/// Column labels for cells of a given total width: level if they fit, else upright.
class ColumnLabels {
public:
    ColumnLabels(const Sheet &sheet, const Heatmap &heatmap, double width, double mostHeight);

    double height() const { return m_height; }
    /// Draws just above `cells`.
    void draw(Sheet &sheet, const QRectF &cells) const;

private:
    bool fitLevel(double cellWidth, double size, int mostLines);
    /// Level still, with a long word reaching into the room that its neighbours leave.
    bool fitOverhanging(double pitch, double size);
    /// The last line of a label takes all that is left of it. Returns the widest line's width.
    double breakLines(double size, double width, int mostLines);

    Heatmap m_heatmap;
    Span m_span;
    int m_stride = 1;
    QStringList m_labels;
    QList<QStringList> m_lines;
    bool m_upright = false;
    double m_size = 15;
    double m_height = 0;
    double m_overhang = -1; ///< how far a level label may pass each side of its column
};

/// The tooltip of a label: all of it, with its meaning if the scene gives one.
QString labelTip(const Scene &scene, const QString &label);

} // namespace attention
