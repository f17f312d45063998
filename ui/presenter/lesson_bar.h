#pragma once

#include "ui/state/lesson_player.h"

#include <QWidget>

class QHBoxLayout;
class QToolButton;

namespace attention {

/// A row of buttons for a player: Back and Next if it `turns` steps, then Reset and Keep.
class LessonBar : public QWidget {
    Q_OBJECT
public:
    LessonBar(LessonPlayer &player, bool turns, QWidget *parent = nullptr);

    /// At the right end.
    QToolButton *addButton(const QString &text, const QString &tip,
                           const std::function<void()> &press);
    /// Says where edits go. Comes before addButton.
    void addLiveNotice();
    /// Adds a button that shows while the view of an edited step is not the step's own.
    void offerUpdate(const std::function<void()> &update);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void addOverflow();

    LessonPlayer &m_player;
    QWidget *m_others;
    QToolButton *m_more;
    QHBoxLayout *m_row; ///< where the next button goes
    QToolButton *m_keep = nullptr;
};

} // namespace attention
