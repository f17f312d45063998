#pragma once

#include "core/scene/scene.h"

#include <QObject>

#include <deque>

namespace attention {

/// A document's states, for undo and redo. The oldest go when there are too many, or when the
/// matrices that only they hold take too much memory.
class History : public QObject {
    Q_OBJECT
public:
    static constexpr int mostSteps = 500;
    static constexpr qint64 usualBytes = qint64(512) << 20;

    struct State {
        Scene scene;
        Scene origin; ///< see Document::origin

        bool operator==(const State &) const = default;
    };

    explicit History(State first, qint64 mostBytes = usualBytes);

    const State &state() const { return m_entries[m_index].state; }
    /// The number of steps, and how many of them are done.
    int count() const { return int(m_entries.size()) - 1; }
    int index() const { return m_index; }

    /// Adds a step, or extends the last one if both belong to the same `run`. A step that no longer
    /// changes anything is dropped.
    void push(const QString &name, State state, std::optional<int> run = {});
    /// Changes the present state, and adds no step.
    void amend(State state);
    /// Starts afresh from this state, which counts as saved.
    void reset(State state);

    bool canUndo() const { return m_index > 0; }
    bool canRedo() const { return m_index < count(); }
    /// Empty if there is no such step.
    QString undoName() const { return canUndo() ? m_entries[m_index].name : QString(); }
    QString redoName() const { return canRedo() ? m_entries[m_index + 1].name : QString(); }
    void undo() { goTo(m_index - 1); }
    void redo() { goTo(m_index + 1); }

    bool isSaved() const { return m_saved == m_index; }
    void setSaved(bool saved);

Q_SIGNALS:
    /// By undo or redo.
    void travelled();
    /// Anything changed.
    void changed();

private:
    struct Entry {
        State state;
        QString name; ///< of the step that led here
        std::optional<int> run;
        qint64 bytes = 0; ///< what the entry before holds and this one does not
    };

    void goTo(int index);
    void dropOldest();

    std::deque<Entry> m_entries;
    int m_index = 0;
    int m_saved = 0; ///< negative if the saved state is not among the entries
    qint64 m_mostBytes;
};

} // namespace attention
