#include "ui/controls/picture_view.h"

#include "ui/controls/appearance.h"
#include "ui/platform/messages.h"
#include "ui/render/paint/font_coverage.h"
#include "ui/render/paint/paint.h"

#include <QLabel>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace attention {
namespace {

constexpr int patienceMs = 400; // Until the wait for a picture is announced.

// True if a raster hides all of the area, so that nothing beneath it needs painting.
bool isCovered(const Picture &picture, const QRectF &area) {
    return std::any_of(picture.layers.begin(), picture.layers.end(), [&](const Layer &layer) {
        return !layer.items.empty() && std::holds_alternative<Raster>(layer.items[0].content) &&
               layer.items[0].bounds.contains(area);
    });
}

// Qt Charts replaces the painter's clip, so a plot would be painted again over every other area.
bool hasPlot(const Picture &picture) {
    return std::any_of(picture.layers.begin(), picture.layers.end(), [](const Layer &layer) {
        return std::any_of(layer.items.begin(), layer.items.end(), [](const Item &item) {
            return std::holds_alternative<Plot>(item.content);
        });
    });
}

} // namespace

PictureView::PictureView(QWidget *parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&Appearance::instance(), &Appearance::changed, this, [this] {
        m_stale = true;
        update();
    });
    m_patience.setSingleShot(true);
    m_patience.setInterval(patienceMs);
    connect(&m_patience, &QTimer::timeout, this, [this] { showNotice(tr("Computing…")); });
    connect(&m_composing, &Job::failed, this, [this](const QString &cause) {
        deliver({m_composed.size}); // An older picture would pass for this one.
        showNotice(tr("This cannot be shown: %1.").arg(cause));
    });
}

Picture PictureView::composeAside(const Scene &scene, QSizeF size, const Composer &composer) {
    if (m_delivering)
        return m_composed;
    if (!m_scales.held)
        m_scales.ranges.clear();
    if (!isLarge(scene)) {
        m_composing.cancel();
        m_composed = {};
        showNotice({});
        return composer(&m_scales);
    }
    if (!m_patience.isActive() && !isComposing())
        m_patience.start();
    m_composing.start([this, composer, scales = m_scales, last = m_composed,
                       scale = unitSize() * devicePixelRatioF()](const Job::Link &) mutable {
        Picture picture = composer(&scales);
        inheritPixels(last, picture);
        shadeRasters(picture, scale);
        return [this, picture, scales] {
            m_scales.ranges = scales.ranges;
            deliver(picture);
        };
    });
    return m_composed.layers.empty() ? Picture{size} : m_composed;
}

void PictureView::deliver(Picture picture) {
    const bool stale = m_stale;
    m_composed = std::move(picture);
    showNotice({});
    m_delivering = true;
    recompose();
    m_delivering = false;
    if (stale)
        refresh();
    else if (isComposing())
        m_patience.start();
}

void PictureView::showNotice(const QString &text) {
    m_patience.stop();
    if (!m_notice && text.isEmpty())
        return;
    if (!m_notice) {
        m_notice = plainLabel("warning");
        m_notice->setParent(this);
        m_notice->setObjectName("picture notice");
        m_notice->setWordWrap(false);
    }
    m_notice->setText(text);
    m_notice->adjustSize();
    m_notice->move(rect().center() - m_notice->rect().center());
    m_notice->setVisible(!text.isEmpty());
}

const Picture &PictureView::picture() {
    if (m_stale)
        recompose();
    return m_picture;
}

void PictureView::refresh() {
    if (!std::exchange(m_stale, true))
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (isVisible())
                    picture();
            },
            Qt::QueuedConnection);
}

QRgb PictureView::background() const {
    return currentTheme().background;
}

QPointF PictureView::scrolled() const {
    return {0, m_scrollBar ? double(m_scrollBar->value()) : 0};
}

void PictureView::scrollTo(const QRectF &rect) {
    constexpr double margin = 12;
    if (m_scrollBar && !rect.isEmpty())
        m_scrollBar->setValue(m_scrollBar->value() +
                              qRound(std::min(rect.top() - margin,
                                              std::max(0.0, rect.bottom() + margin - height()))));
}

void PictureView::fitScrollBar() {
    const int beyond = std::max(0, int(m_picture.size.height() * unitSize()) - height());
    if (!m_scrollBar && beyond == 0)
        return;
    if (!m_scrollBar) {
        m_scrollBar = new QScrollBar(this);
        connect(m_scrollBar, &QScrollBar::valueChanged, this, [this] {
            QEvent leave(QEvent::Leave); // What was under the pointer has moved away.
            event(&leave);
            update();
        });
    }
    const int thickness = m_scrollBar->sizeHint().width();
    m_scrollBar->setGeometry(width() - thickness, 0, thickness, height());
    m_scrollBar->setMaximum(beyond);
    m_scrollBar->setPageStep(height());
    m_scrollBar->setSingleStep(20);
    m_scrollBar->setVisible(beyond > 0);
}

void PictureView::recompose() {
    m_stale = false;
    Picture next = compose(QSizeF(size()) / unitSize());
    for (const QRectF &area : changedAreas(m_picture, next)) {
        const QRect pixels = toWidget(area).toAlignedRect().adjusted(-1, -1, 1, 1) & rect();
        const auto holds = [&](const QRect &known) { return known.contains(pixels); };
        if (std::none_of(m_changed.begin(), m_changed.end(), holds))
            m_changed << pixels;
        update(pixels);
    }
    if (m_composed.layers.empty()) // Or else it has its own.
        inheritPixels(m_picture, next);
    m_picture = std::move(next);
    fitScrollBar();
    Q_EMIT pictureChanged();
}

bool PictureView::event(QEvent *event) {
    // While it scrolls, the wheel zooms only with Ctrl.
    if (event->type() == QEvent::Wheel && m_scrollBar && m_scrollBar->maximum() > 0) {
        const auto *wheel = static_cast<QWheelEvent *>(event);
        if (!(wheel->modifiers() & Qt::ControlModifier)) {
            m_scrollBar->setValue(m_scrollBar->value() - (wheel->pixelDelta().isNull()
                                                              ? wheel->angleDelta().y() / 2
                                                              : wheel->pixelDelta().y()));
            event->accept();
            return true;
        }
    }
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Hotspot *spot = picture().hotspotAt(toPicture(help->pos()));
    QToolTip::showText(help->globalPos(), spot ? plainTip(spot->tip) : QString(), this);
    return true;
}

void PictureView::paintEvent(QPaintEvent *event) {
    picture();
    // Qt cuts a region into bands. Painting our own rectangles instead visits each item once, and
    // a plain rectangle as the clip keeps the raster engine on its fast paths.
    QList<QRect> areas = std::exchange(m_changed, {});
    QRegion rest = event->region();
    for (const QRect &area : std::as_const(areas))
        rest -= area;
    if (!rest.isEmpty() || hasPlot(m_picture))
        areas = {event->rect()};

    QPainter painter(this);
    const double ratio = devicePixelRatioF();
    painter.scale(1 / ratio, 1 / ratio);
    // At 150% the widget may start between two pixels, which would blur all that is in it.
    const QPointF corner = painter.deviceTransform().map(QPointF());
    painter.translate(corner.toPoint() - corner);
    PaintOptions options{.scale = unitSize() * ratio, .offset = (-scrolled() * ratio).toPoint()};
    for (const QRect &area : std::as_const(areas)) {
        options.area = QRectF(QPointF(area.topLeft()) * ratio, QSizeF(area.size()) * ratio)
                           .toAlignedRect()
                           .adjusted(-1, -1, 1, 1);
        painter.setClipRect(options.area);
        const QRect inner = area.adjusted(3, 3, -3, -3);
        const QRegion bare =
            isCovered(m_picture, {toPicture(inner.topLeft()), toPicture(inner.bottomRight())})
                ? QRegion(options.area) - options.area.adjusted(12, 12, -12, -12)
                : QRegion(options.area);
        for (const QRect &part : bare)
            painter.fillRect(part, QColor(background()));
        paint(painter, m_picture, options);
    }
    if (!window()->inherits("QMainWindow")) // An audience is not told.
        return;
    if (const QStringList notes = takeMissingFontNotes(); !notes.isEmpty())
        QTimer::singleShot(0, this, [this, notes] { announce(this, notes.join(' ')); });
}

void PictureView::resizeEvent(QResizeEvent *) {
    m_stale = true;
}

} // namespace attention
