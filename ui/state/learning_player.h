#pragma once

#include "core/graph/training.h"
#include "ui/state/document.h"

#include <QElapsedTimer>
#include <QTimer>

namespace attention {

/// Trains a document's scene while it is watched, a few steps between two frames. A run, with its
/// pauses and scrubbing, is one undo step. Any other change to the numbers ends it. A scene that
/// is opened, or that undo brings back, has the last stretch of its run again.
class LearningPlayer : public QObject {
    Q_OBJECT
public:
    explicit LearningPlayer(Document &document);

    bool isPlaying() const { return m_frames.isActive(); }
    /// Counted as the scene's loss curve does.
    int step() const { return m_document.scene().lossCurve.steps; }
    /// The earliest step that can be gone back to, and the furthest so far.
    int first() const { return m_legs.empty() ? step() : m_legs.front().first; }
    int reached() const { return m_legs.empty() ? step() : m_reached; }
    /// Why the run cannot go on from this step; empty unless it has diverged.
    const QString &divergence() const { return m_divergence; }

    /// Plays until the goal is met or the scene's steps are taken; or pauses.
    void toggle();
    void pause();
    /// One step of plain descent, whichever optimizer the scene has: it can be checked by hand.
    void stepOnce();
    /// To any step from first() to reached().
    void seek(int step);

Q_SIGNALS:
    void changed();

private:
    /// A stretch of the run with one rate, optimizer and choice of what learns.
    struct Leg {
        int first = 0;
        Training training;
        TrainingRun run;
    };

    /// Makes the last leg the one to go on with. False, with a refusal, if nothing can learn.
    bool prepare(const Training &training);
    void playFrame();
    void show(const Leg &leg);
    void followScene();
    void recallRun();

    Document &m_document;
    std::vector<Leg> m_legs;
    Scene m_shown;
    QString m_divergence;
    int m_reached = 0, m_end = 0;
    double m_due = 0; ///< the step that the pace asks for
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
};

} // namespace attention
