#pragma once

#include "ui/render/export/animation.h"

namespace attention {

/// A slider's travel.
struct Sweep {
    static constexpr int mostSteps = 200;

    std::optional<Cell> input; ///< none for the temperature
    double from = 0, to = 1;
    int steps = 21; ///< positions from one end to the other, both included

    /// Enough to tell the steps apart.
    int decimals() const;
    /// Between the ends it is rounded, so that the value on show is the one that was used.
    double valueAt(int step) const;
};

/// As parseCell. Throws an Error if the cell is computed.
Cell parseInputCell(const Scene &scene, const QString &address, int head);
/// An input's address, or "temperature". Throws an Error for anything else.
std::optional<Cell> parseSweptInput(const Scene &scene, const QString &text, int head);

/// The view's figure at one step, over a slider that shows the value.
/// Throws an Error if the scene cannot take that value.
Picture sweepPicture(const Subject &subject, const Sweep &sweep, int step,
                     const ExportOptions &options, SteadyScales *scales = nullptr);

/// There and back, with a pause at each end.
Animation travelOf(const Subject &subject, const Sweep &sweep, const ExportOptions &options);
/// Writes that as a looping GIF, atomically. It is never transparent.
ExportSteps sweepExport(const QString &path, const Subject &subject, const Sweep &sweep,
                        const ExportOptions &options);

} // namespace attention
