#pragma once

#include "ui/state/evaluator.h"

#include <QUndoStack>

#include <functional>

namespace attention {

/// The open scene, its undo history and its results. It is the only writer of the scene.
class Document : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(Scene &)>;
    using Restructurer = std::function<bool(const QString &name, const Change &change)>;

    /// Throws an Error if the scene overflows.
    explicit Document(const Scene &scene);

    const Scene &scene() const { return m_state.scene; }
    /// The scene's values as they were opened, in its present rows and columns: what Reset
    /// restores.
    const Scene &origin() const { return m_state.origin; }
    /// The results on show. For a large scene they can be a moment behind scene().
    const SnapshotPtr &snapshot() const { return m_evaluator.current(); }
    bool isComputing() const { return m_evaluator.isBusy(); }
    QUndoStack &undoStack() { return m_undo; }

    /// Starts afresh with another scene. Throws an Error, and changes nothing, if it overflows.
    void load(const Scene &scene);
    bool isModified() const { return !m_undo.isClean(); }
    void markSaved() { m_undo.setClean(); }
    void markUnsaved() { m_undo.resetClean(); }

    // Each is one undo step. If the change throws an Error or overflows, the scene stays as it was,
    // `refused` is emitted and the result is false.
    /// For values, options and words.
    bool edit(const QString &name, const Change &change);
    /// For rows, columns and heads: the origin undergoes the same change.
    bool restructure(const QString &name, const Change &change);
    /// For wholly new numbers, which become the origin too.
    bool replace(const QString &name, const Scene &scene);
    /// For numbers that their source can give again, such as a model's layers. Several of these in
    /// a row are one step. Without a name it is no step at all, which needs an empty history.
    bool browse(const QString &name, const Scene &scene, const Scene &origin);

    /// For a scratch copy, whose structure is another document's: `restructure` calls this instead.
    void divertRestructuring(Restructurer restructurer) {
        m_restructurer = std::move(restructurer);
    }

    bool setValue(const Cell &cell, double value);
    /// Restores a region of an input from the origin.
    void reset(const Cell &region);
    /// Restores every input and option.
    void resetAll();

    /// Edits between these two are one undo step, and colour scales hold still meanwhile.
    void beginGesture();
    void endGesture();
    bool inGesture() const { return m_inGesture; }

Q_SIGNALS:
    void sceneChanged();
    void snapshotChanged();
    void loaded();
    void gestureEnded();
    void refused(const QString &message);

private:
    struct State {
        Scene scene;
        Scene origin;

        bool operator==(const State &) const = default;
    };
    class Step;

    bool commit(const QString &name, const std::function<void(State &)> &change,
                bool browsing = false);
    void show(const State &state);

    State m_state;
    Restructurer m_restructurer;
    SnapshotPtr m_checked; ///< made by commit, for show to use
    int m_gesture = 0;
    bool m_inGesture = false;
    Evaluator m_evaluator;
    QUndoStack m_undo;
};

} // namespace attention
