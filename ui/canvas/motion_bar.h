#pragma once

#include "ui/state/view_state.h"

#include <QWidget>

class QLabel;

namespace attention {

/// Plays, steps and scrubs the motion of the figure on show. It is hidden while there is none.
class MotionBar : public QWidget {
    Q_OBJECT
public:
    explicit MotionBar(ViewState &view, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QLabel *m_beat;
};

} // namespace attention
