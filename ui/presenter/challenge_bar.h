#pragma once

#include "ui/state/lesson_player.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace attention {

/// What a student needs beside the sliders: a field for a count, and hints. If it `handsIn`, also
/// the progress and a way to save the answers. It hides itself where it is of no use.
class ChallengeBar : public QWidget {
    Q_OBJECT
public:
    ChallengeBar(LessonPlayer &player, bool handsIn, QWidget *parent);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QToolButton *addButton(const QString &text, const std::function<void()> &press);
    void refresh();
    void fitProgress();
    void check();
    void showHint();
    void say(const QString &text);

    LessonPlayer &m_player;
    bool m_handsIn;
    QLineEdit *m_count;
    QToolButton *m_check = nullptr, *m_hint = nullptr;
    QLabel *m_progress;
};

} // namespace attention
