#pragma once

#include "ui/state/lesson_player.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace attention {

class PictureView;
class SlideView;

/// The lecturer's screen: sliders, the slide, notes, what the next click shows, and a timer.
class PresenterConsole : public QWidget {
    Q_OBJECT
public:
    /// `audience` lends its proportions to the slides here.
    PresenterConsole(LessonPlayer &player, QWidget &audience, const QElapsedTimer &clock,
                     QWidget *controls, QWidget *buttons);

    SlideView &slide() const { return *m_slide; }

private:
    void followPlace();
    void showNotes();

    LessonPlayer &m_player;
    SlideView *m_slide;
    PictureView *m_next;
    QLabel *m_nextTitle;
    QPlainTextEdit *m_notes;
    Job m_filling;
};

} // namespace attention
