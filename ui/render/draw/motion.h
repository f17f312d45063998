#pragma once

#include "ui/render/draw/sheet.h"

// A figure that moves is a function of its view's progress, and keeps no state. So it can be
// played, scrubbed and exported alike. These are its tools.
namespace attention {

/// How far a beat has got, from 0 to 1, starting and ending gently. The `count` things that move
/// in it set off one after another, and this is of the one in `place`.
double eased(const Sheet &sheet, int beat, int place = 0, int count = 1);

inline QPointF between(QPointF from, QPointF to, double t) {
    return from + (to - from) * t;
}
inline QRectF between(const QRectF &from, const QRectF &to, double t) {
    return {between(from.topLeft(), to.topLeft(), t), from.size() + (to.size() - from.size()) * t};
}

/// Whatever is drawn in the sheet's present layer while this lives has the given opacity.
class Faded {
public:
    Faded(Sheet &sheet, double opacity);
    ~Faded();
    Q_DISABLE_COPY_MOVE(Faded)

private:
    Picture &m_picture;
    double m_opacity;
    std::size_t m_layer, m_firstItem, m_firstHotspot;
};

/// A cubic Bézier curve.
struct Curve {
    QPointF from, first, second, to;

    /// An S that leaves and arrives horizontally.
    static Curve level(QPointF from, QPointF to);
    /// The part from its start to `t`.
    Curve upTo(double t) const;
    QPointF at(double t) const { return upTo(t).to; }
    QPainterPath path() const;
};

} // namespace attention
