#include "core/scene/stage.h"

#include "core/base/error.h"
#include "core/base/messages.h"

namespace attention {
namespace {

using enum Axis;

// clang-format off
constexpr StageInfo stages[]{
    {Stage::WE, "w_e", QT_TR_NOOP("Embeddings"), "W", "E", Words, Features, Role::Neutral, false, false},
    {Stage::X, "x", QT_TR_NOOP("Profiles"), "X", "", Queries, Features, Role::Neutral, false, false},
    {Stage::P, "p", QT_TR_NOOP("Positions"), "P", "", Queries, Features, Role::Neutral, false, false},
    {Stage::Embedded, "x_plus_p", QT_TR_NOOP("Profiles with positions"), "Z", "", Queries, Features, Role::Neutral, false, false},
    {Stage::ContextX, "context", QT_TR_NOOP("Context"), "C", "", Keys, KeyFeatures, Role::Neutral, false, false},
    {Stage::ContextP, "context_p", QT_TR_NOOP("Context positions"), "P", "C", Keys, KeyFeatures, Role::Neutral, false, false},
    {Stage::ContextEmbedded, "context_plus_p", QT_TR_NOOP("Context with positions"), "Z", "C", Keys, KeyFeatures, Role::Neutral, false, false},
    {Stage::LayerInput, "layer_input", QT_TR_NOOP("Layer input"), "X", "in", Queries, Features, Role::Neutral, false},
    {Stage::WQ, "w_q", QT_TR_NOOP("Query matrix"), "W", "Q", Features, QueryColumns, Role::Query, true},
    {Stage::BQ, "b_q", QT_TR_NOOP("Query bias"), "b", "Q", Single, QueryColumns, Role::Query, true},
    {Stage::WK, "w_k", QT_TR_NOOP("Key matrix"), "W", "K", KeyFeatures, KeyColumns, Role::Key, true},
    {Stage::BK, "b_k", QT_TR_NOOP("Key bias"), "b", "K", Single, KeyColumns, Role::Key, true},
    {Stage::WV, "w_v", QT_TR_NOOP("Value matrix"), "W", "V", KeyFeatures, ValueColumns, Role::Value, true},
    {Stage::BV, "b_v", QT_TR_NOOP("Value bias"), "b", "V", Single, ValueColumns, Role::Value, true},
    {Stage::Q, "q", QT_TR_NOOP("Queries"), "Q", "", Queries, QueryColumns, Role::Query, true},
    {Stage::K, "k", QT_TR_NOOP("Keys"), "K", "", Keys, KeyColumns, Role::Key, true},
    {Stage::V, "v", QT_TR_NOOP("Values"), "V", "", Keys, ValueColumns, Role::Value, true},
    {Stage::GainQ, "gain_q", QT_TR_NOOP("Query norm’s gain"), "γ", "Q", Single, QueryColumns, Role::Query, true},
    {Stage::QSpread, "q_spread", QT_TR_NOOP("Query norm’s spread"), "σ", "Q", Queries, Single, Role::Query, true},
    {Stage::QNormed, "q_normed", QT_TR_NOOP("Normed queries"), "N", "Q", Queries, QueryColumns, Role::Query, true},
    {Stage::GainK, "gain_k", QT_TR_NOOP("Key norm’s gain"), "γ", "K", Single, KeyColumns, Role::Key, true},
    {Stage::KSpread, "k_spread", QT_TR_NOOP("Key norm’s spread"), "σ", "K", Keys, Single, Role::Key, true},
    {Stage::KNormed, "k_normed", QT_TR_NOOP("Normed keys"), "N", "K", Keys, KeyColumns, Role::Key, true},
    {Stage::QRotated, "q_rotated", QT_TR_NOOP("Rotated queries"), "Q′", "", Queries, QueryColumns, Role::Query, true},
    {Stage::KRotated, "k_rotated", QT_TR_NOOP("Rotated keys"), "K′", "", Keys, KeyColumns, Role::Key, true},
    {Stage::Scores, "scores", QT_TR_NOOP("Scores"), "S", "", Queries, Keys, Role::Attention, true},
    {Stage::Alibi, "alibi", QT_TR_NOOP("Distance bias"), "B", "", Queries, Keys, Role::Attention, true},
    {Stage::ScoreBias, "score_bias", QT_TR_NOOP("Score bias"), "B", "S", Queries, Keys, Role::Attention, true},
    {Stage::Scaled, "scaled", QT_TR_NOOP("Scaled scores"), "S′", "", Queries, Keys, Role::Attention, true},
    {Stage::Exp, "exp", QT_TR_NOOP("Exponentials"), "E", "", Queries, Keys, Role::Attention, true},
    {Stage::ExpSum, "exp_sum", QT_TR_NOOP("Sum of exponentials"), "Σ", "", Queries, Single, Role::Attention, true},
    {Stage::Weights, "weights", QT_TR_NOOP("Weights"), "A", "", Queries, Keys, Role::Attention, true},
    {Stage::Output, "output", QT_TR_NOOP("Output"), "Output", "", Queries, ValueColumns, Role::Output, true},
    {Stage::Concat, "concat", QT_TR_NOOP("Heads side by side"), "H", "", Queries, ConcatColumns, Role::Output, false},
    {Stage::WO, "w_o", QT_TR_NOOP("Output mixer"), "W", "O", ConcatColumns, CombinedColumns, Role::Neutral, false},
    {Stage::BO, "b_o", QT_TR_NOOP("Output bias"), "b", "O", Single, CombinedColumns, Role::Neutral, false},
    {Stage::Combined, "combined", QT_TR_NOOP("Combined output"), "Combined", "", Queries, CombinedColumns, Role::Output, false},
    {Stage::Gain1, "gain_1", QT_TR_NOOP("First norm’s gain"), "γ", "1", Single, Features, Role::Neutral, false},
    {Stage::Bias1, "bias_1", QT_TR_NOOP("First norm’s bias"), "β", "1", Single, Features, Role::Neutral, false},
    {Stage::Mean1, "mean_1", QT_TR_NOOP("First norm’s mean"), "μ", "1", Queries, Single, Role::Neutral, false},
    {Stage::Spread1, "spread_1", QT_TR_NOOP("First norm’s spread"), "σ", "1", Queries, Single, Role::Neutral, false},
    {Stage::Norm1, "norm_1", QT_TR_NOOP("First norm"), "N", "1", Queries, Features, Role::Neutral, false},
    {Stage::Residual1, "residual_1", QT_TR_NOOP("First residual sum"), "R", "1", Queries, Features, Role::Output, false},
    {Stage::Gain2, "gain_2", QT_TR_NOOP("Second norm’s gain"), "γ", "2", Single, Features, Role::Neutral, false},
    {Stage::Bias2, "bias_2", QT_TR_NOOP("Second norm’s bias"), "β", "2", Single, Features, Role::Neutral, false},
    {Stage::Mean2, "mean_2", QT_TR_NOOP("Second norm’s mean"), "μ", "2", Queries, Single, Role::Neutral, false},
    {Stage::Spread2, "spread_2", QT_TR_NOOP("Second norm’s spread"), "σ", "2", Queries, Single, Role::Neutral, false},
    {Stage::Norm2, "norm_2", QT_TR_NOOP("Second norm"), "N", "2", Queries, Features, Role::Neutral, false},
    {Stage::WUp, "w_up", QT_TR_NOOP("Up matrix"), "W", "up", Features, Hidden, Role::Neutral, false},
    {Stage::BUp, "b_up", QT_TR_NOOP("Up bias"), "b", "up", Single, Hidden, Role::Neutral, false},
    {Stage::WGate, "w_gate", QT_TR_NOOP("Gate matrix"), "W", "gate", Features, Hidden, Role::Neutral, false},
    {Stage::BGate, "b_gate", QT_TR_NOOP("Gate bias"), "b", "gate", Single, Hidden, Role::Neutral, false},
    {Stage::Up, "up", QT_TR_NOOP("Hidden units"), "U", "", Queries, Hidden, Role::Neutral, false},
    {Stage::Gate, "gate", QT_TR_NOOP("Gates"), "G", "", Queries, Hidden, Role::Neutral, false},
    {Stage::Activated, "activated", QT_TR_NOOP("Activations"), "Act", "", Queries, Hidden, Role::Neutral, false},
    {Stage::Gated, "gated", QT_TR_NOOP("Gated units"), "U′", "", Queries, Hidden, Role::Neutral, false},
    {Stage::WDown, "w_down", QT_TR_NOOP("Down matrix"), "W", "down", Hidden, Features, Role::Neutral, false},
    {Stage::BDown, "b_down", QT_TR_NOOP("Down bias"), "b", "down", Single, Features, Role::Neutral, false},
    {Stage::FeedForward, "feed_forward", QT_TR_NOOP("Feed-forward output"), "F", "", Queries, Features, Role::Output, false},
    {Stage::Residual2, "residual_2", QT_TR_NOOP("Second residual sum"), "R", "2", Queries, Features, Role::Output, false},
    {Stage::BlockOutput, "block_output", QT_TR_NOOP("Block output"), "Y", "", Queries, Features, Role::Output, false},
    {Stage::WU, "w_u", QT_TR_NOOP("Unembedding"), "W", "U", Features, Words, Role::Neutral, false, false},
    {Stage::Logits, "logits", QT_TR_NOOP("Logits"), "Logits", "", Queries, Words, Role::Output, false, false},
    {Stage::Probabilities, "probabilities", QT_TR_NOOP("Next-word probabilities"), "Next", "", Queries, Words, Role::Output, false, false},
    {Stage::Loss, "loss", QT_TR_NOOP("Loss"), "L", "", Single, Single, Role::Neutral, false, false},
};
// clang-format on
static_assert([] {
    int place = 0;
    return std::ranges::all_of(stages,
                               [&](const StageInfo &info) { return int(info.stage) == place++; });
}() && std::size(stages) == int(Stage::Loss) + 1);

const Matrix *headInput(const SceneLayer &layer, Stage stage, int index) {
    const Head &head = layer.heads[index], &owner = layer.heads[head.keysFrom.value_or(index)];
    switch (stage) {
    case Stage::WQ:
        return &head.query.weights;
    case Stage::BQ:
        return &head.query.bias;
    case Stage::WK:
        return &owner.key.weights;
    case Stage::BK:
        return &owner.key.bias;
    case Stage::WV:
        return &owner.value.weights;
    case Stage::BV:
        return &owner.value.bias;
    case Stage::GainQ:
        return &head.query.gain;
    case Stage::GainK:
        return &owner.key.gain;
    case Stage::ScoreBias:
        return &head.scoreBias;
    case Stage::Q:
        return head.isDirect() ? &head.query.direct : nullptr;
    case Stage::K:
        return head.isDirect() ? &owner.key.direct : nullptr;
    case Stage::V:
        return head.isDirect() || (head.hasGivenWeights() && head.value.weights.empty())
                   ? &owner.value.direct
                   : nullptr;
    case Stage::Weights:
        return head.hasGivenWeights() ? &head.givenWeights : nullptr;
    default:
        return nullptr;
    }
}

const Matrix *layerInput(const SceneLayer &layer, Stage stage) {
    const BlockWeights &block = layer.blockWeights;
    switch (stage) {
    // clang-format off
    case Stage::WO:    return &layer.outputWeights;
    case Stage::BO:    return &layer.outputBias;
    case Stage::Gain1: return &block.gain1;
    case Stage::Bias1: return &block.bias1;
    case Stage::Gain2: return &block.gain2;
    case Stage::Bias2: return &block.bias2;
    case Stage::WUp:   return &block.up;
    case Stage::BUp:   return &block.upBias;
    case Stage::WGate: return &block.gate;
    case Stage::BGate: return &block.gateBias;
    case Stage::WDown: return &block.down;
    case Stage::BDown: return &block.downBias;
    default:           return nullptr;
        // clang-format on
    }
}

} // namespace

std::span<const StageInfo> allStages() {
    static std::array<QByteArray, std::size(stages)> names;
    static const std::vector<StageInfo> withGradients = [] {
        std::vector<StageInfo> all(std::begin(stages), std::end(stages));
        for (int index = int(Stage::Loss) - 1; index >= 0; --index) {
            StageInfo &gradient = all.emplace_back(stages[index]);
            names[index] = QByteArray("grad_") + gradient.name;
            gradient.stage = gradientOf(gradient.stage);
            gradient.name = names[index].constData();
        }
        return all;
    }();
    return withGradients;
}

const StageInfo &stageInfo(Stage stage) {
    return isGradient(stage) ? allStages()[std::size_t(stage)] : stages[std::size_t(stage)];
}

QString stageTitle(Stage stage) {
    const QString title = tr(stageInfo(stage).title);
    return isGradient(stage) ? tr("%1: gradient").arg(title) : title;
}

QString stageSymbol(Stage stage) {
    if (isGradient(stage))
        return u'∇' + stageSymbol(subjectOf(stage));
    switch (stage) {
    case Stage::Output:
        return tr("Output", "a matrix in a formula");
    case Stage::Combined:
        //: The output of all heads together.
        return tr("Combined", "a matrix in a formula");
    case Stage::Probabilities:
        //: The probabilities of the next word.
        return tr("Next", "a matrix in a formula");
    default:
        return stageInfo(stage).symbol;
    }
}

Stage stageNamed(const QString &name) {
    QStringList names;
    for (const StageInfo &info : allStages()) {
        if (name.compare(QLatin1String(info.name), Qt::CaseInsensitive) == 0)
            return info.stage;
        if (!isGradient(info.stage))
            names << info.name;
    }
    names << "grad_NAME";
    throw Error(tr("there is no stage \"%1\"; the stages are %2").arg(name, joinList(names)));
}

Shape shapeOf(const Scene &scene, Stage stage, int head) {
    const StageInfo &info = stageInfo(stage);
    return {axisLength(scene, info.rows, head), axisLength(scene, info.columns, head)};
}

QString labelIn(const Scene &scene, Stage stage, Axis axis, int head, int index) {
    const bool ofPlaces =
        (stage == Stage::P || stage == Stage::ContextP) && axis == stageInfo(stage).rows;
    return ofPlaces ? tr("place %1").arg(scene.positionOf(stage == Stage::P, index))
                    : axisLabel(scene, axis, head, index);
}

bool isMaskable(Stage stage) {
    return stage == Stage::Exp || stage == Stage::Weights;
}

bool isOfShares(Stage stage) {
    return stage == Stage::Weights || stage == Stage::Probabilities;
}

bool isGain(Stage stage) {
    using enum Stage;
    return stage == Gain1 || stage == Gain2 || stage == GainQ || stage == GainK;
}

const Matrix *inputMatrix(const Scene &scene, Stage stage, int head, int layer) {
    const StageInfo &info = stageInfo(stage);
    Q_ASSERT(!info.perHead || (head >= 0 && head < scene.headCount()));
    if (stage == Stage::X)
        return scene.language ? nullptr : &scene.group.x;
    if (stage == Stage::WE)
        return scene.language ? &scene.language->embeddings : nullptr;
    if (stage == Stage::WU)
        return scene.language ? &scene.language->unembedding : nullptr;
    if (stage == Stage::ContextX)
        return scene.context ? &scene.context->x : nullptr;
    const int index = scene.shownLayer() + layer;
    if (index < 0 || index >= scene.layerCount())
        return nullptr;
    return info.perHead ? headInput(scene.layer(index), stage, head)
                        : layerInput(scene.layer(index), stage);
}

Matrix *inputMatrix(Scene &scene, Stage stage, int head, int layer) {
    return const_cast<Matrix *>(inputMatrix(std::as_const(scene), stage, head, layer));
}

} // namespace attention
