#pragma once

#include "core/ops/expression.h"

#include <functional>

namespace attention {

/// Words with formulas among them.
struct RichText {
    struct Formula {
        qsizetype at; ///< the one character of `words` that keeps its place
        Expression row;
    };

    QString words;
    std::vector<Formula> formulas = {};

    void append(const RichText &more);
    void append(Expression row);
    /// Takes out one character that is not a formula's.
    void removeAt(qsizetype at);

    /// The words, with write(formula) in the place of each.
    QString written(const std::function<QString(const Expression &)> &write) const;
    /// For where nothing can be typeset: "Q Kᵀ / √d_k".
    QString plain() const;
    /// For a screen reader: "Q K transposed over the square root of d sub k".
    QString spoken() const;
};

} // namespace attention
