#pragma once

#include "ui/canvas/canvas_bar.h"
#include "ui/state/view_state.h"

class QLabel;

namespace attention {

/// Plays, steps and scrubs the motion of the figure on show. It is hidden while there is none.
class MotionBar : public CanvasBar {
    Q_OBJECT
public:
    explicit MotionBar(ViewState &view, QWidget *parent = nullptr);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QLabel *m_beat;
};

} // namespace attention
