#pragma once

#include "core/teach/frame.h"
#include "ui/state/document.h"
#include "ui/state/motion_player.h"

namespace attention {

class LiveModel;

/// What is on show of one document, shared by every widget that shows it.
class ViewState : public QObject {
    Q_OBJECT
public:
    explicit ViewState(Document &document);

    const View &view() const { return m_view; }
    /// The document's results as this view shows them.
    Frame frame() const;

    MotionPlayer &motion() { return m_motion; }

    void change(const std::function<void(View &)> &change);
    void showFigure(const QString &name);
    void showHead(int head);
    /// From 0. The scene keeps which layer is on show, so this is an edit.
    void showLayer(int layer);
    /// Also brings the cell's layer on show, and the cell into a zoomed view.
    void select(std::optional<Cell> cell);

    /// Selects a cell on the given figure, and remembers where Back returns to.
    void goTo(const Cell &cell, const QString &figure);
    bool canGoBack() const { return !m_history.isEmpty(); }
    void goBack();

    /// Compares with `baseline` from now on; null ends the comparison.
    void pin(SnapshotPtr baseline);
    const SnapshotPtr &baseline() const { return m_baseline; }

    /// Multiplies the rows and columns on show of a stage by `factor`, keeping `centre` in place.
    void zoom(const Cell &centre, double factor);

    /// While on, a click on a score or weight masks or unmasks it.
    bool isMasking() const { return m_masking; }
    void setMasking(bool masking);

    /// What runs a pretrained model for this view's document; or null.
    LiveModel *liveModel() const { return m_liveModel; }
    void setLiveModel(LiveModel *model);

Q_SIGNALS:
    /// Anything that the live model tells has changed.
    void liveModelChanged();
    /// The view or the results changed.
    void changed();
    /// The user traced a number back to this input, or selected it.
    void inputSelected(const attention::Cell &cell);

private:
    void followScene();

    Document &m_document;
    Scene m_scene; ///< the one that the views are of
    View m_view;
    SnapshotPtr m_baseline;
    QList<std::pair<View, int>> m_history; ///< each with the layer that was on show
    bool m_masking = false;
    LiveModel *m_liveModel = nullptr;
    MotionPlayer m_motion{*this};
};

} // namespace attention
