#pragma once

#include "ui/canvas/canvas_bar.h"
#include "ui/state/learning_player.h"
#include "ui/state/view_state.h"

class QLabel;
class QMenu;
class QSlider;
class QToolButton;

namespace attention {

class NumberField;

/// Under the figure of a scene that can learn: Learn, one step, the run so far, and its settings.
class LearningBar : public CanvasBar {
    Q_OBJECT
public:
    LearningBar(Document &document, ViewState &view, QWidget *parent);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void addControls();
    void fillMenu(QMenu &menu);
    void addLearners(QMenu &menu);
    void addGoals(QMenu &menu);
    /// The selection, if it is in the goal's stage.
    std::optional<Cell> selectedTarget() const;
    void follow();

    Document &m_document;
    ViewState &m_view;
    LearningPlayer m_player;
    QToolButton *m_learn = nullptr;
    QSlider *m_scrubber = nullptr;
    NumberField *m_rate = nullptr, *m_target = nullptr;
    QLabel *m_rateLabel = nullptr, *m_targetLabel = nullptr, *m_divergence = nullptr;
};

} // namespace attention
