#pragma once

#include "core/graph/training.h"
#include "ui/state/document.h"

#include <QElapsedTimer>
#include <QTimer>

namespace attention {

/// Trains a document's scene while it is watched, a few steps between two frames. A run, with its
/// pauses and scrubbing, is one undo step. Any other change to the numbers ends it.
class LearningPlayer : public QObject {
    Q_OBJECT
public:
    explicit LearningPlayer(Document &document);

    bool isPlaying() const { return m_frames.isActive(); }
    /// Counted from the start of the run.
    int step() const { return m_step; }
    /// The furthest step so far.
    int reached() const { return m_reached; }

    /// Plays until the goal is met or the scene's steps are taken; or pauses.
    void toggle();
    void pause();
    void stepOnce();
    /// To any step up to reached().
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
    bool prepare();
    void playFrame();
    void show(const Leg &leg);
    void followScene();

    Document &m_document;
    std::vector<Leg> m_legs;
    Scene m_shown;
    int m_step = 0, m_reached = 0, m_end = 0;
    double m_due = 0; ///< the step that the pace asks for
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
};

} // namespace attention
