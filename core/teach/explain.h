#pragma once

#include "core/ops/symbols.h"
#include "core/teach/frame.h"

namespace attention {

/// Where one number comes from: symbols, then numbers, then the result.
struct Explanation {
    QString title;
    Expression name;               ///< the cell in symbols
    Expression symbols;            ///< how it is made; empty for an input
    std::vector<Expression> steps; ///< in numbers; each evaluates to the cell
    Expression result;
    QString note; ///< a sentence about these numbers, or empty

    enum Detail { Numbers, Named, Full };
    /// The parts joined by =, or by ≈ where the digits on show do not work out exactly.
    Expression equation(Detail detail = Full) const;
};

/// A sum of more than `mostTerms` terms keeps the largest and gathers the rest.
Explanation explain(const Frame &frame, const Cell &cell, int mostTerms = 8);

/// The regions that a cell is made from.
QList<Cell> operandsOf(const Scene &scene, const Cell &cell);

/// "Output: Emma, info-upscale"
QString cellTitle(const Scene &scene, const Cell &cell);

} // namespace attention
