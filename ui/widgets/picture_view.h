#pragma once

#include "ui/render/picture.h"

#include <QWidget>

namespace attention {

/// Shows a picture that fills the widget, and repaints only what differs from the last one.
class PictureView : public QWidget {
    Q_OBJECT
public:
    explicit PictureView(QWidget *parent = nullptr);

    /// Up to date, even if a refresh is still due.
    const Picture &picture();
    /// Composes a new picture soon; any number of calls before then cost one.
    void refresh();

    QPointF toPicture(QPointF widgetPoint) const { return widgetPoint / unitSize(); }
    QRectF toWidget(const QRectF &rect) const {
        return {rect.topLeft() * unitSize(), rect.size() * unitSize()};
    }

Q_SIGNALS:
    void pictureChanged();

protected:
    /// The picture for a widget of `size` layout units.
    virtual Picture compose(QSizeF size) = 0;
    /// Pixels per layout unit.
    virtual double unitSize() const = 0;
    virtual QRgb background() const;

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void recompose();

    Picture m_picture;
    bool m_stale = true;
    QList<QRect> m_changed;
};

} // namespace attention
