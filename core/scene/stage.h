#pragma once

#include "core/scene/axes.h"

#include <span>

namespace attention {

/// The name of every matrix that can be shown, in the order in which they are listed. Which of
/// them a scene has, and how each is computed, is for its graph to say.
enum class Stage : int {
    WE,
    X,
    P,
    Embedded,
    ContextX,
    ContextP,
    ContextEmbedded,
    LayerInput,
    WQ,
    BQ,
    WK,
    BK,
    WV,
    BV,
    Q,
    K,
    V,
    GainQ,
    QSpread,
    QNormed,
    GainK,
    KSpread,
    KNormed,
    QRotated,
    KRotated,
    Scores,
    Alibi,
    ScoreBias,
    Scaled,
    Exp,
    ExpSum,
    Weights,
    Output,
    Concat,
    WO,
    BO,
    Combined,
    Gain1,
    Bias1,
    Mean1,
    Spread1,
    Norm1,
    Residual1,
    Gain2,
    Bias2,
    Mean2,
    Spread2,
    Norm2,
    WUp,
    BUp,
    WGate,
    BGate,
    Up,
    Gate,
    Activated,
    Gated,
    WDown,
    BDown,
    FeedForward,
    Residual2,
    BlockOutput,
    WU,
    Logits,
    Probabilities,
    Loss, ///< the last with a name here: each one's gradient follows, in the opposite order
};

/// How the loss changes with each entry of a stage. It has that stage's axes.
constexpr Stage gradientOf(Stage stage) {
    return Stage(2 * int(Stage::Loss) - int(stage));
}
constexpr bool isGradient(Stage stage) {
    return stage > Stage::Loss;
}
/// The stage that a gradient is of.
constexpr Stage subjectOf(Stage gradient) {
    return gradientOf(gradient);
}

/// The colour that a stage wears everywhere.
enum class Role { Neutral, Query, Key, Value, Attention, Output };

struct StageInfo {
    Stage stage;
    const char *name;      ///< in files, addresses and commands
    const char *title;     ///< untranslated; see stageTitle
    const char *symbol;    ///< untranslated, and without a gradient's ∇; see stageSymbol
    const char *subscript; ///< or ""
    Axis rows;
    Axis columns;
    Role role;
    bool perHead;
    bool perLayer = true;
};

struct Shape {
    int rows = 0;
    int columns = 0;

    bool operator==(const Shape &) const = default;
};

std::span<const StageInfo> allStages();
const StageInfo &stageInfo(Stage stage);
QString stageTitle(Stage stage);
/// "Q", "∇W" or "Output", without any subscript. One that is a word is translated.
QString stageSymbol(Stage stage);
/// Ignores letter case. Throws an Error that lists the names.
Stage stageNamed(const QString &name);

Shape shapeOf(const Scene &scene, Stage stage, int head);
/// As axisLabel, along one of a stage's axes. A position's row is its place's, not its token's.
QString labelIn(const Scene &scene, Stage stage, Axis axis, int head, int index);

/// True where a mask takes cells out of the stage: exponentials and weights.
bool isMaskable(Stage stage);
/// True where each row is made of shares of 1: weights and probabilities.
bool isOfShares(Stage stage);
/// True for the row that a norm multiplies by, whose neutral entry is 1.
bool isGain(Stage stage);

/// Where the scene keeps a stage, or null for a computed one. The matrix may be empty. `layer`
/// counts from the layer on show.
const Matrix *inputMatrix(const Scene &scene, Stage stage, int head, int layer = 0);
Matrix *inputMatrix(Scene &scene, Stage stage, int head, int layer = 0);

} // namespace attention
