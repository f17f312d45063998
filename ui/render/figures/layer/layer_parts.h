#pragma once

#include "ui/render/draw/loose_grid.h"
#include "ui/render/figures/parts.h"

// What the pages on the whole layer take from each other.
namespace attention::figures {

/// The fill of what a role adds to a sum. In print, where every role's ink is dark, they differ
/// in lightness.
QRgb partColour(const Theme &theme, Role role);

/// One token's vector at several places on its way, as bars on one scale. A sum is a stack of its
/// parts: what came in, what attention added and what the feed-forward step added.
class StreamBars {
public:
    /// With `throughLayers`, what came in is itself split into what the layers before added.
    StreamBars(Sheet &sheet, const std::vector<const Node *> &places, double height,
               bool throughLayers = false);

    double height() const { return m_pitch * m_features.count; }
    double namesWidth() const;
    void drawNames(const QRectF &rect) const;
    /// The last part of each stack is drawn to a share `grown` of its length.
    void draw(const Node &place, const QRectF &rect, double grown = 1) const;
    /// For bars with no names beside them: each name where its bar leaves room, or else on the bar.
    void drawNamesWithin(const Node &place, const QRectF &rect) const;
    /// Says which features are left out; empty if none is.
    QString omitted() const;

private:
    std::vector<const Node *> partsOf(const Node &place) const;
    double numbersWidth() const;
    double xOf(double value, const QRectF &rect) const;

    Sheet &m_sheet;
    int m_token;
    bool m_throughLayers;
    Span m_features;
    double m_pitch = 0, m_textSize = 0;
    Interval m_range;
};

/// The feed-forward step of the followed token, as dots and wires alone.
void drawSmallNetwork(Sheet &sheet, const QRectF &rect);

/// The pairs of a query's or key's columns that are on show, spread evenly over all of them.
std::vector<int> pairsOnShow(const Sheet &sheet, int most);
/// Radians for each seat; 0 unless the scene has rotary positions.
double turnPerSeat(const Sheet &sheet, int pair);
/// A pair of a row's columns as a point, turned by an angle.
QPointF pairOf(const Sheet &sheet, const Row &row, int pair, double angle = 0);
/// "columns 1 and 3", and then shorter ways to say it.
QStringList pairNames(const Sheet &sheet, int pair);
QString degrees(double radians);

/// A circle with axes, in which a pair of columns is an arrow.
struct Dial {
    Sheet &sheet;
    QPointF centre;
    double radius;
    double longest; ///< the length that reaches the rim

    QPointF map(QPointF pair) const;
    void drawFace() const;
    void drawArrow(QPointF pair, QRgb colour, double width) const;
    void drawGhost(QPointF pair, QRgb colour) const;
    /// Anticlockwise from a pair's direction, at a share of the radius.
    void drawArc(QPointF from, double angle, double share, QRgb colour, double width) const;
};

bool hasBlock(const Scene &scene, int head);
FigureInfo feedForwardView();

} // namespace attention::figures
