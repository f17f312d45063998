#pragma once

#include "core/graph/snapshot.h"

// Posing a step's challenge, and judging what a student makes of it.
namespace attention {

/// A student's values, by address. Addresses count positions, so that renames leave them right.
/// A count is under `countKey`.
using Attempt = QMap<QString, double>;
inline constexpr const char *countKey = "count";

/// What `Challenge::count` can be, and the same in words.
QStringList countNames();
QString countTitle(const QString &name);

/// A challenge whose addresses have been read in the scene that its step shows.
class PosedChallenge {
public:
    /// These keep hints and marking quick.
    static constexpr int mostMovable = 64, mostTokens = 64, mostNumbers = 8192;

    struct Target {
        Cell cell;
        double value = 0;
    };

    /// `shown` is from sceneAtStep, for a step with a challenge. Throws an Error if that is
    /// unsound.
    explicit PosedChallenge(Scene shown);
    /// Null if the step has no challenge, or an unsound one.
    static std::shared_ptr<const PosedChallenge> of(const Scene &shown);
    /// Throws an Error if the scene is too large to have a goal set as a challenge.
    static void requireSmall(const Scene &scene);

    const Scene &start() const { return m_start; }
    const Step &step() const { return m_start.lesson.steps.first(); }
    const Challenge &rules() const { return m_rules; }
    bool isCount() const { return !m_rules.count.isEmpty(); }
    /// Each is a single cell.
    const QList<Cell> &movable() const { return m_movable; }
    Interval range() const { return {m_rules.lowest, m_rules.highest}; }
    const QList<Target> &targets() const { return m_targets; }
    /// The right answer to a count.
    double count() const;

    /// How far the furthest cell is from its target.
    double miss(const Snapshot &snapshot) const;
    bool tolerates(double miss) const;
    /// By the numbers of `snapshot`, or else by the count that was given.
    bool holds(const Snapshot &snapshot, std::optional<double> given = {}) const;

    /// Throws an Error if there is nothing left to do at the start.
    void requireUnsolved() const;
    /// Throws an Error if `tried` differs from the start in any way that the challenge forbids.
    void requireAllowed(const Scene &tried) const;
    /// The movable inputs that differ from the start.
    Attempt attemptIn(const Scene &tried) const;
    /// These two throw an Error for a value that the challenge forbids.
    Scene sceneOf(const Attempt &attempt) const;
    bool isSolvedBy(const Attempt &attempt) const;

private:
    void readTargets();
    void readMovable();
    void requireInRange(const Cell &cell, double value) const;

    Scene m_start;
    Challenge m_rules;
    QList<Cell> m_movable;
    QList<Target> m_targets;
};

/// "x[#2,#1]", as an Attempt has it.
QString placeOf(const Cell &cell);
/// "Emma → Alex" for a weight, and otherwise "Emma, cozy".
QString targetLabel(const Scene &scene, const Cell &cell);

/// Gives a step of `saved` a challenge that was written for the tokens in the order that it shows.
void setChallenge(const Scene &saved, Step &step, const std::optional<Challenge> &asShown);

} // namespace attention
