#pragma once

#include "core/lesson/challenge.h"
#include "ui/state/document.h"

namespace attention {

/// What this student last made of a challenge, by challengeId. It outlasts the program.
Attempt keptAttempt(const QString &id);

/// A student's work on the challenge of the step on show. It is no part of the lesson, so that a
/// lesson that is saved or shared never holds a solution.
class ChallengePlayer : public QObject {
    Q_OBJECT
public:
    explicit ChallengePlayer(Document &document);

    /// Confines the document to the step's challenge, if it has one, and returns the scene to
    /// start it with: `shown` as the student left it.
    Scene begin(const Scene &shown);
    void end();
    /// Null between challenges.
    const PosedChallenge *posed() const { return m_document.challenge().get(); }
    bool isSolved() const { return m_isSolved; }

    /// Before an audience each challenge starts afresh, and only a solution is kept.
    void setPresenting(bool presenting) { m_isPresenting = presenting; }

    std::optional<double> count() const;
    void setCount(std::optional<double> count);
    /// Back to the start. Undo brings the sliders back.
    void reset();

    /// The step's own hint first, and then the slider to try next.
    void askForHint();
    bool hasMoreHints() const;
    /// Those asked for so far. It may hold placeholders.
    QString hint() const;
    /// Names the slider to try, as plain text; or empty.
    const QString &nudge() const { return m_nudge; }

Q_SIGNALS:
    void changed();
    /// The student has let go of a slider, or given a count.
    void tried();

private:
    void followScene();
    void take(const Attempt &attempt);
    void findNudge();
    const QString &ownHint() const;

    Document &m_document;
    QString m_id;
    Attempt m_attempt;
    bool m_isSolved = false, m_isPresenting = false, m_showsHint = false;
    QString m_nudge;
};

} // namespace attention
