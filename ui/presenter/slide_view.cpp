#include "ui/presenter/slide_view.h"

#include "ui/controls/appearance.h"
#include "ui/render/paint/transition.h"

#include <QMouseEvent>
#include <QPainter>

namespace attention {
namespace {

Layer pointerAt(const std::optional<QPointF> &point) {
    Layer layer{"pointer"};
    const auto addDisc = [&](double radius, QRgb colour) {
        const QRectF rect(*point - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        Item &item = layer.items.emplace_back();
        item.content = Box{rect, colour, radius};
        item.bounds = rect;
    };
    if (point) {
        addDisc(15, qRgba(255, 30, 30, 70));
        addDisc(8.5, qRgb(255, 255, 255));
        addDisc(7, qRgb(235, 20, 20));
    }
    return layer;
}

} // namespace

SlideView::SlideView(LessonPlayer &player, QWidget *parent)
    : Canvas(player.document(), player.view(), parent), m_player(player), m_transition(this) {
    setMinimumSize(160, 120);
    setAccessibleName(tr("Slide"));
    m_transition.setDuration(LessonPlayer::transitionMs);
    m_transition.setStartValue(0.0);
    m_transition.setEndValue(1.0);
    m_transition.setEasingCurve(QEasingCurve::InOutSine);
    connect(&m_transition, &QVariantAnimation::valueChanged, this, &SlideView::refresh);
    connect(&m_transition, &QVariantAnimation::finished, this, [this] {
        m_before.reset();
        refresh();
    });
    connect(&player, &LessonPlayer::leaving, this, &SlideView::beginTransition);
    connect(&player, &LessonPlayer::placeChanged, this, &SlideView::refresh);
    connect(&player.challenge(), &ChallengePlayer::changed, this, &SlideView::refresh);
    connect(&player, &LessonPlayer::glideStarted, this, &SlideView::holdScalesForGlide);
}

void SlideView::showInk(const Ink &ink) {
    m_ink = &ink;
    // Ink is no part of the picture, so a stroke composes nothing and repaints only its own tip.
    connect(&ink, &Ink::changed, this, [this](const QRectF &shares) {
        const QSizeF slide = m_shown.size;
        const QRectF lines = QTransform::fromScale(slide.width(), slide.height()).mapRect(shares);
        update(toWidget(lines.adjusted(-Ink::reach, -Ink::reach, Ink::reach, Ink::reach))
                   .toAlignedRect());
    });
}

void SlideView::showTool(Tool tool) {
    setCursor(tool == Tool::None      ? Qt::ArrowCursor
              : tool == Tool::Pointer ? Qt::BlankCursor
              : tool == Tool::Eraser  ? Qt::PointingHandCursor
                                      : Qt::CrossCursor);
    setProperty("takesDrags", tool != Tool::None); // A finger neither scrolls nor opens a menu.
}

void SlideView::paintEvent(QPaintEvent *event) {
    Canvas::paintEvent(event);
    if (!m_ink || m_ink->isEmpty())
        return;
    QPainter painter(this);
    painter.translate(toWidget({}).topLeft());
    painter.scale(unitSize(), unitSize());
    const QRectF area = event->rect();
    m_ink->paint(painter, m_shown.size, {toPicture(area.topLeft()), toPicture(area.bottomRight())},
                 currentTheme().kind == Theme::Dark);
}

void SlideView::showPointer(const std::optional<QPointF> &point) {
    m_pointer = point;
    refresh();
}

void SlideView::beginTransition() {
    m_transition.stop();
    m_before.reset();
    if (m_animated && isVisible() && transitionsAreOn() && !isLarge(document().scene())) {
        m_before = m_shown;
        m_transition.start();
    }
}

// Scales that hold both ends of the glide stay still, and nothing runs off them.
void SlideView::holdScalesForGlide() {
    if (!isVisible() || isLarge(document().scene()))
        return;
    QHash<QString, Interval> ranges;
    for (const Frame &frame : {view().frame(), m_player.targetFrame()}) {
        SteadyScales fresh;
        composeSlide(m_player.slide(), frame, currentTheme(), QSizeF(size()) / unitSize(), &fresh);
        for (auto range = fresh.ranges.cbegin(); range != fresh.ranges.cend(); ++range) {
            const Interval other = ranges.value(range.key(), *range);
            ranges[range.key()] = {std::min(range->low, other.low),
                                   std::max(range->high, other.high)};
        }
    }
    steadyScales().ranges = ranges;
}

Picture SlideView::compose(QSizeF size) {
    steadyScales().held = document().inGesture();
    const Frame frame = view().frame();
    m_shown =
        composeAside(frame.scene(), size,
                     [=, slide = m_player.slide(), &theme = currentTheme()](SteadyScales *scales) {
                         return composeSlide(slide, frame, theme, size, scales);
                     });
    if (m_before && m_before->size == m_shown.size) {
        Picture blend =
            blendPictures(*m_before, m_shown, m_transition.currentValue().toDouble(), background());
        // Moving layers overlap, so one pass over all that differs beats a pass for each.
        if (changedAreas(*m_before, m_shown).size() > 6)
            update();
        m_shown = std::move(blend);
    }
    Picture picture = m_shown;
    picture.layers.push_back(pointerAt(m_pointer));
    return picture;
}

double SlideView::unitSize() const {
    // A phone held upright would show a whole slide too small to read.
    constexpr double phoneUnit = 0.85;
    const bool isPhone = width() < phoneUnit * narrowSlideWidth && height() > 0.85 * width();
    return isPhone ? phoneUnit : height() / slideSize(size()).height();
}

// Hovering traces nothing here: a resting mouse must not change what the audience sees.
void SlideView::mouseMoveEvent(QMouseEvent *event) {
    if (event->buttons() != Qt::NoButton)
        Canvas::mouseMoveEvent(event);
}

} // namespace attention
