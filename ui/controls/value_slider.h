#pragma once

#include "core/scene/slider_range.h"
#include "ui/state/document.h"

#include <QSlider>
#include <QTimer>

namespace attention {

/// A slider over real numbers. A drag, a held key or a spin of the wheel is one gesture of the
/// document; Shift makes fine steps. A tick shows where a changed value started.
class ValueSlider : public QSlider {
    Q_OBJECT
public:
    explicit ValueSlider(Document &document, QWidget *parent = nullptr);
    ~ValueSlider() override;

    /// Emits nothing.
    void showValue(double value, double start, Interval range, QRgb colour);
    /// An arrow from the handle: which way and how hard learning pushes it, from −1 to 1.
    void showPush(double push);
    double push() const { return m_push; }
    /// Where the handle is, or would be, for a value.
    QPoint positionOf(double value) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void moved(double value);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    class Accessible;

    void moveTo(double value, bool fine);
    void finishGesture();
    double valuePerPixel() const;
    double handleRadius() const;
    double endRoom() const { return handleRadius() + 4; }

    Document &m_document;
    double m_value = 0;
    double m_start = 0;
    double m_push = 0;
    Interval m_range;
    QRgb m_colour = 0;
    double m_dragValue = 0; ///< unrounded, so that slow and fine drags add up
    double m_dragX = 0;
    bool m_inGesture = false;
    QTimer m_wheelPause;
};

} // namespace attention
