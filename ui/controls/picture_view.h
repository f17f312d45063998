#pragma once

#include "ui/render/draw/sheet.h"
#include "ui/state/job.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QScrollBar;

namespace attention {

/// Shows a picture that fills the widget, and repaints only what differs from the last one. One
/// that comes out taller than the widget scrolls.
class PictureView : public QWidget {
    Q_OBJECT
public:
    explicit PictureView(QWidget *parent = nullptr);

    /// Up to date, even if a refresh is still due, unless a large one is being composed.
    const Picture &picture();
    bool isComposing() const { return m_composing.isBusy(); }
    /// Composes a new picture soon; any number of calls before then cost one.
    void refresh();

    QPointF toPicture(QPointF widgetPoint) const { return (widgetPoint + scrolled()) / unitSize(); }
    QRectF toWidget(const QRectF &rect) const {
        return {rect.topLeft() * unitSize() - scrolled(), rect.size() * unitSize()};
    }
    /// Brings a rectangle of the widget's into view.
    void scrollTo(const QRectF &rect);

Q_SIGNALS:
    void pictureChanged();

protected:
    /// The picture for a widget of `size` layout units.
    virtual Picture compose(QSizeF size) = 0;
    /// Pixels per layout unit.
    virtual double unitSize() const = 0;
    virtual QRgb background() const;

    using Composer = std::function<Picture(SteadyScales *)>;
    /// For `compose`: what `composer` returns. If `scene` is large it runs on another thread, so it
    /// must own all that it uses, and the last picture stands in until it has finished.
    Picture composeAside(const Scene &scene, QSizeF size, const Composer &composer);
    SteadyScales &steadyScales() { return m_scales; }

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QPointF scrolled() const;
    void fitScrollBar();
    void recompose();
    void deliver(Picture picture);
    void showNotice(const QString &text);

    Picture m_picture;
    bool m_stale = true;
    QList<QRect> m_changed;
    SteadyScales m_scales;

    Job m_composing;
    Picture m_composed;        ///< the job's last
    bool m_delivering = false; ///< while m_composed goes on show
    QTimer m_patience;
    QLabel *m_notice = nullptr;
    QScrollBar *m_scrollBar = nullptr; ///< made when first needed
};

} // namespace attention
