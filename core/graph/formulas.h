#pragma once

#include "core/graph/graph.h"
#include "core/ops/symbols.h"

namespace attention {

// Each stage's formula, as the scene's options make it.

/// "Q = X W_Q", or just the symbol for an input. `definition` replaces the usual right-hand side.
Expression formulaOf(const Scene &scene, Stage stage, int head, Expression definition = {});

/// "3×6 · 6×2 → 3×2"
QString shapesOf(const Scene &scene, Stage stage, int head);

/// Attention(Q, K, V) in one line.
Expression attentionFormula(const Scene &scene);

} // namespace attention
