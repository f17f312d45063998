#pragma once

#include "core/options.h"

#include <QList>
#include <QStringList>

#include <optional>

namespace attention {

/// How a step's scene differs from the saved one. Steps do not inherit from each other, so any
/// step can be shown exactly without playing those before it.
struct StepChanges {
    QList<std::pair<QString, double>> values; ///< cell address, value
    std::optional<Scale> scale;
    std::optional<double> temperature;
    std::optional<Mask> mask;
    std::optional<Positions> positions;
    QStringList order; ///< every token's label or #position, reordered; empty keeps the order

    bool operator==(const StepChanges &) const = default;
};

/// One slide. Cells are kept as address text, so a step whose person has gone can still be saved
/// and repaired. Title, caption, answer and notes may hold placeholders.
struct Step {
    static constexpr int removedHead = -1; ///< `head`, once the step's head has been removed

    QString title;
    QString caption;
    QString answer; ///< replaces the caption once everything in `hide` is revealed
    QString notes;
    QString page = "overview"; ///< a name from the figure catalogue
    int head = 0;
    QString select;       ///< a cell, or empty
    QString follow;       ///< a query's label or #position, or empty
    QString slider;       ///< the input cell that the what-if chart sweeps, or empty
    QStringList hide;     ///< regions that show "?", revealed in order, one per click
    QStringList cover;    ///< regions that show "?" for the whole step
    bool compare = false; ///< mark changes from the saved scene
    StepChanges changes;

    bool operator==(const Step &) const = default;
};

struct Lesson {
    QString title;
    QList<Step> steps;

    bool operator==(const Lesson &) const = default;
};

} // namespace attention
