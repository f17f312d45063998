#pragma once

#include "ui/canvas/canvas.h"
#include "ui/state/lesson_player.h"

namespace attention {

/// The player's slide, live: its cells can be clicked and dragged as on the canvas.
class SlideView : public Canvas {
    Q_OBJECT
public:
    explicit SlideView(LessonPlayer &player, QWidget *parent = nullptr);

    /// The lecturer's own copy does without transitions, which leaves the time to the audience's.
    void setAnimated(bool animated) { m_animated = animated; }
    bool isInTransition() const { return m_before.has_value(); }

    /// While pointing, the mouse's cursor gives way to the dot.
    void setPointing(bool pointing);
    /// Where the dot is, in layout units.
    void showPointer(const std::optional<QPointF> &point);

Q_SIGNALS:
    void pointed(QPointF point);

protected:
    Picture compose(QSizeF size) override;
    double unitSize() const override;
    bool playsOnSpace() const override { return false; }
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void beginTransition();
    void holdScalesForGlide();

    LessonPlayer &m_player;
    bool m_animated = true;
    bool m_pointing = false;
    std::optional<QPointF> m_pointer;
    Picture m_shown; ///< as last composed, without the pointer
    std::optional<Picture> m_before;
    QVariantAnimation m_transition;
};

} // namespace attention
