#pragma once

#include "ui/render/draw/sheet.h"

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

} // namespace attention::figures
