#pragma once

#include "core/ops/expression.h"

// Each stage's formula, as the scene's options make it.
namespace attention {

Expression symbolOf(Stage stage, bool transposed = false);
/// "Q = X W_Q", or just the symbol for an input.
Expression formulaOf(const Scene &scene, Stage stage, int head);
/// E = e^(S′ − max)
Expression shiftedExponentialFormula();
/// "3×6 · 6×2 → 3×2"
QString shapesOf(const Scene &scene, Stage stage, int head);
/// `scores` over the scale and temperature in symbols, or `scores` alone if there are none.
Expression scaledSymbolically(const Scene &scene, Expression scores);
/// Attention(Q, K, V) in one line.
Expression attentionFormula(const Scene &scene);

} // namespace attention
