#pragma once

#include "ui/state/lesson_player.h"

#include <QWidget>

namespace attention {

class LessonBar;
class SidePanel;
class SlideView;

/// A lesson in the ordinary window: the slide, its sliders, and Back and Next.
class LessonView : public QWidget {
    Q_OBJECT
public:
    explicit LessonView(LessonPlayer &player, QWidget *parent = nullptr);

    SidePanel &sidePanel() const { return *m_sidePanel; }
    SlideView &slide() const { return *m_slide; }
    LessonBar &bar() const { return *m_bar; }

Q_SIGNALS:
    void closeRequested();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *slide, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// What the key does here instead of in the window's menus, if anything.
    std::function<void()> takeOver(const QKeyEvent &key) const;

    LessonPlayer &m_player;
    SidePanel *m_sidePanel;
    QWidget *m_pages; ///< only while editing
    SlideView *m_slide;
    LessonBar *m_bar;
    bool m_slideWasClicked = false; ///< since the step or reveal came
};

} // namespace attention
