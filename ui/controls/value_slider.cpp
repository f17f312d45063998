#include "ui/controls/value_slider.h"

#include "core/base/number_format.h"
#include "ui/controls/appearance.h"
#include "ui/controls/metrics.h"
#include "ui/platform/keys.h"

#include <QAccessibleWidget>
#include <QKeyEvent>
#include <QPainter>
#include <QStyle>

namespace attention {
// Qt's own interface knows only whole positions.
class ValueSlider::Accessible : public QAccessibleWidget, public QAccessibleValueInterface {
public:
    explicit Accessible(ValueSlider *slider) : QAccessibleWidget(slider, QAccessible::Slider) {}

    static QAccessibleInterface *make(const QString &, QObject *object) {
        auto *slider = qobject_cast<ValueSlider *>(object);
        return slider ? new Accessible(slider) : nullptr;
    }
    void *interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ValueInterface ? static_cast<QAccessibleValueInterface *>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }
    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Value ? formatTrimmed(slider().m_value, 6)
                                          : QAccessibleWidget::text(kind);
    }
    QVariant currentValue() const override { return slider().m_value; }
    QVariant minimumValue() const override { return slider().m_range.low; }
    QVariant maximumValue() const override { return slider().m_range.high; }
    QVariant minimumStepSize() const override { return sliderStep(slider().m_range, false); }
    void setCurrentValue(const QVariant &value) override {
        if (!std::isfinite(value.toDouble()))
            return;
        slider().moveTo(value.toDouble(), true);
        slider().finishGesture();
    }

private:
    ValueSlider &slider() const { return *static_cast<ValueSlider *>(widget()); }
};

ValueSlider::ValueSlider(Document &document, QWidget *parent)
    : QSlider(Qt::Horizontal, parent), m_document(document) {
    QAccessible::installFactory(Accessible::make);
    setFocusPolicy(Qt::StrongFocus);
    m_wheelPause.setSingleShot(true);
    m_wheelPause.setInterval(600);
    connect(&m_wheelPause, &QTimer::timeout, this, &ValueSlider::finishGesture);
}

ValueSlider::~ValueSlider() {
    finishGesture();
}

void ValueSlider::showValue(double value, double start, Interval range, QRgb colour) {
    if (std::tie(value, start, range, colour) == std::tie(m_value, m_start, m_range, m_colour))
        return;
    std::tie(m_value, m_start, m_range, m_colour) = std::tie(value, start, range, colour);
    if (QAccessible::isActive()) {
        QAccessibleValueChangeEvent event(this, value);
        QAccessible::updateAccessibility(&event);
    }
    update();
}

void ValueSlider::showPush(double push) {
    if (std::exchange(m_push, push) != push)
        update();
}

QSize ValueSlider::sizeHint() const {
    return {120, controlHeight(*this)};
}

QSize ValueSlider::minimumSizeHint() const {
    return {int(5 * endRoom()), controlHeight(*this)};
}

double ValueSlider::handleRadius() const {
    return std::max(fontMetrics().height() * 0.4,
                    style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this) / 2.0 - 0.5);
}

QPoint ValueSlider::positionOf(double value) const {
    const double along =
        (std::clamp(value, m_range.low, m_range.high) / 2 - m_range.low / 2) / valuePerPixel() * 2;
    return {qRound(endRoom() + along), height() / 2};
}

double ValueSlider::valuePerPixel() const {
    return (m_range.high / 2 - m_range.low / 2) / std::max(1.0, width() / 2.0 - endRoom());
}

void ValueSlider::paintEvent(QPaintEvent *) {
    const Theme &theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto bar = [&](double from, double to, QRgb colour) {
        painter.setPen(QPen(QColor(colour), 0.57 * handleRadius(), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(positionOf(from), positionOf(to));
    };
    bar(m_range.low, m_range.high, theme.rule);
    bar(0, m_value, m_colour);
    if (m_start != m_value)
        painter.fillRect(
            QRectF(positionOf(m_start) - QPointF(1, handleRadius()), QSizeF(2, 2 * handleRadius())),
            QColor(theme.muted));
    const QPointF handle = positionOf(m_value);
    if (hasFocus()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor::fromRgba(withAlpha(m_colour, 0.35)));
        painter.drawEllipse(handle, endRoom(), endRoom());
    }
    painter.setPen(QPen(QColor(m_colour), 2));
    painter.setBrush(QColor(theme.background));
    painter.drawEllipse(handle, handleRadius(), handleRadius());
    if (const double length = 0.3 * width() * m_push; std::abs(length) >= 1) {
        // Above the groove, and shifted where it would run off the end.
        const double way = std::copysign(1.0, length), reach = length + 4 * way;
        const QPointF tip(std::clamp(handle.x() + reach, 2.0, width() - 2.0),
                          std::max(4.0, handle.y() - handleRadius() - 2));
        painter.setPen(QPen(QColor(theme.ink), 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawLine(tip - QPointF(reach, 0), tip);
        painter.drawPolyline(
            QPolygonF({tip - QPointF(3.5 * way, 3), tip, tip - QPointF(3.5 * way, -3)}));
    }
}

void ValueSlider::moveTo(double value, bool fine) {
    m_inGesture = true;
    m_document.beginGesture();
    if (const double next = snapped(value, m_range, fine); next != m_value)
        Q_EMIT moved(next);
}

void ValueSlider::finishGesture() {
    m_wheelPause.stop();
    if (std::exchange(m_inGesture, false))
        m_document.endGesture();
}

void ValueSlider::mousePressEvent(QMouseEvent *event) {
    if (event->button() != Qt::LeftButton) {
        event->ignore();
        return;
    }
    finishGesture();
    m_dragX = event->position().x();
    m_dragValue = m_value;
    // Taking hold of the handle leaves the value alone; a click on the groove jumps there.
    if (const double away = m_dragX - positionOf(m_value).x(); std::abs(away) > endRoom())
        moveTo(m_dragValue += away * valuePerPixel(), false);
}

void ValueSlider::mouseMoveEvent(QMouseEvent *event) {
    if (!(event->buttons() & Qt::LeftButton))
        return;
    const bool fine = event->modifiers() & Qt::ShiftModifier;
    const double travel = event->position().x() - std::exchange(m_dragX, event->position().x());
    if (travel != 0)
        moveTo(m_dragValue += travel * valuePerPixel() / (fine ? 10 : 1), fine);
}

void ValueSlider::mouseReleaseEvent(QMouseEvent *) {
    finishGesture();
}

void ValueSlider::keyPressEvent(QKeyEvent *event) {
    using enum SliderKey;
    static const QMap<std::optional<SliderKey>, double> steps{
        {Less, -1}, {More, 1}, {MuchLess, -10}, {MuchMore, 10}, {Least, -1e4}, {Most, 1e4}};
    const auto command = sliderKeys().commandOf(Qt::Key(event->key()));
    const bool fine = event->modifiers() & Qt::ShiftModifier;
    if (steps.contains(command))
        moveTo(m_value + steps[command] * sliderStep(m_range, fine), fine);
    else if (command == Restore && m_start != m_value)
        Q_EMIT moved(m_start);
    else
        event->ignore();
}

void ValueSlider::keyReleaseEvent(QKeyEvent *event) {
    if (!event->isAutoRepeat() && event->key() != Qt::Key_Shift)
        finishGesture();
}

void ValueSlider::wheelEvent(QWheelEvent *event) {
    const int turn = event->angleDelta().y();
    if (!hasFocus() || turn == 0) { // The panel scrolls instead.
        event->ignore();
        return;
    }
    const bool fine = event->modifiers() & Qt::ShiftModifier;
    moveTo(m_value + (turn > 0 ? 1 : -1) * sliderStep(m_range, fine), fine);
    m_wheelPause.start();
}

void ValueSlider::focusOutEvent(QFocusEvent *event) {
    finishGesture();
    QSlider::focusOutEvent(event);
}

} // namespace attention
