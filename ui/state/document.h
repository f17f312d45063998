#pragma once

#include "core/graph/snapshot.h"
#include "core/scene/cell.h"
#include "ui/state/history.h"
#include "ui/state/job.h"
#include "ui/state/scene_change.h"

#include <functional>

namespace attention {

class PosedChallenge;

/// The open scene, its undo history and its results. It is the only writer of the scene.
class Document : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(Scene &)>;

    /// Throws an Error if the scene overflows.
    explicit Document(const Scene &scene);

    const Scene &scene() const { return m_state.scene; }
    /// The scene's values as they were opened, in its present rows and columns: what Reset
    /// restores.
    const Scene &origin() const { return m_state.origin; }
    /// The results on show. For a large scene they can be a moment behind scene().
    const SnapshotPtr &snapshot() const { return m_snapshot; }
    bool isComputing() const { return m_computing.isBusy(); }
    History &history() { return m_history; }

    /// Starts afresh with another scene. Throws an Error, and changes nothing, if it overflows.
    void load(const Scene &scene);
    /// As `load`, but to those who show the document it is only an edit, so that their sliders,
    /// focus and scrolling stay. No earlier result remains on show.
    void restart(const Scene &scene, const Scene &origin);
    bool isModified() const { return !m_history.isSaved(); }
    void markUnsaved() { m_history.setSaved(false); }

    // Each is one undo step. If the change throws an Error or overflows, the scene stays as it was,
    // `refused` is emitted and the result is false.
    /// For values, options and words.
    bool edit(const QString &name, const Change &change);
    /// For rows, columns and heads: the origin undergoes the same change.
    bool restructure(const QString &name, const Change &change);
    /// For wholly new numbers, which become the origin too.
    bool replace(const QString &name, const Scene &scene);
    /// For numbers that their source can give again, such as a model's layers. Several of these in
    /// a row are one step. Without a name, the history starts afresh instead.
    bool browse(const QString &name, const Scene &scene, const Scene &origin);
    /// No step: for what follows from the last one, but took a while, such as a model's prediction.
    bool amend(const std::function<void(Scene &scene, Scene &origin)> &change);

    bool setValue(const Cell &cell, double value);
    /// Restores a region of an input from the origin.
    void reset(const Cell &region);
    /// Restores every input and option.
    void resetAll();

    /// While there is one, every edit that it does not allow is refused.
    void confineTo(std::shared_ptr<const PosedChallenge> challenge) {
        m_challenge = std::move(challenge);
    }
    const std::shared_ptr<const PosedChallenge> &challenge() const { return m_challenge; }

    /// Edits between these two are one undo step, and colour scales hold still meanwhile.
    void beginGesture();
    void endGesture();
    bool inGesture() const { return m_inGesture; }

    /// Calls `listener` after each change to any of these parts, for as long as `context` lives.
    void onChange(SceneChange parts, const QObject *context, const std::function<void()> &listener);

Q_SIGNALS:
    /// A change of the origin counts too.
    void sceneChanged(attention::SceneChange change);
    /// After an edit that is a step of the history, with the name of that step.
    void edited(const QString &name);
    /// The scene is about to become this one, by `amend`.
    void amending(const attention::Scene &after);
    void snapshotChanged();
    void loaded();
    void gestureEnded();
    void refused(const QString &message);

private:
    using State = History::State;

    bool commit(const QString &name, const std::function<void(State &)> &change,
                bool browsing = false);
    void show(SnapshotPtr snapshot);
    void showAtOnce(SnapshotPtr snapshot);

    State m_state; ///< a copy of the history's, so that references to it last
    History m_history;
    SnapshotPtr m_snapshot;
    SnapshotPtr m_newest; ///< of m_state, whether or not it is ready
    std::shared_ptr<const PosedChallenge> m_challenge;
    Job m_computing;
    int m_gesture = 0;
    bool m_inGesture = false;
};

} // namespace attention
