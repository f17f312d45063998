#pragma once

#include "ui/state/lesson_player.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace attention {

/// A row of buttons for a player. Reset and Keep show once there is a live change.
class LessonBar : public QWidget {
    Q_OBJECT
public:
    /// If it `turns` steps, it starts with Back and Next, and says where edits go.
    LessonBar(LessonPlayer &player, bool turns, QWidget *parent = nullptr);

    /// At the right end.
    QToolButton *addButton(const QString &text, const QString &tip,
                           const std::function<void()> &press);
    /// Adds a button that shows while the view of an edited step is not the step's own.
    void offerUpdate(const std::function<void()> &update);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// At the end of a built-in lesson, for the example that follows it in the course.
    void nextLessonRequested(const QString &example);

protected:
    bool event(QEvent *event) override;

private:
    void addTurning(QHBoxLayout &row);
    void addOverflow(QHBoxLayout &row);
    void fit();
    void showTurning();
    void showChanges();
    /// Empty before the lesson's end, and where no example follows.
    QString nextLesson() const;

    LessonPlayer &m_player;
    QWidget *m_others; ///< all after Back and Next, which go into a menu if the bar is narrow
    QHBoxLayout *m_othersRow;
    QLabel *m_notice;
    QToolButton *m_more;
    QToolButton *m_back = nullptr, *m_next = nullptr, *m_reset = nullptr, *m_keep = nullptr;
};

} // namespace attention
