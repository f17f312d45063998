#pragma once

#include <QStyle>
#include <QWidget>

// Sizes that follow the font and the style, so that controls grow for a finger or a large screen.
namespace attention {

/// `pixels` at the usual font of 14 pixels, in proportion to the widget's.
inline int scaled(const QWidget &widget, double pixels) {
    return qRound(pixels * widget.fontInfo().pixelSize() / 14);
}

/// The height of a slider, a field or a small button.
inline int controlHeight(const QWidget &widget) {
    return std::max(scaled(widget, 22),
                    widget.style()->pixelMetric(QStyle::PM_SliderThickness, nullptr, &widget));
}

} // namespace attention
