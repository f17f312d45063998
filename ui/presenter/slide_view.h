#pragma once

#include "ui/canvas/canvas.h"
#include "ui/presenter/ink.h"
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

    /// Draws this over the slide from now on.
    void showInk(const Ink &ink);
    /// Sets the mouse's cursor, which gives way to the pointer's dot. The presenter works the tool.
    void showTool(Tool tool);
    /// Where the dot is, in layout units.
    void showPointer(const std::optional<QPointF> &point);

protected:
    Picture compose(QSizeF size) override;
    double unitSize() const override;
    bool isSlide() const override { return true; }
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void beginTransition();
    void holdScalesForGlide();

    LessonPlayer &m_player;
    bool m_animated = true;
    QPointer<const Ink> m_ink;
    std::optional<QPointF> m_pointer;
    Picture m_shown; ///< as last composed, without the pointer
    std::optional<Picture> m_before;
    QVariantAnimation m_transition;
};

} // namespace attention
