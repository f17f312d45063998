#include "core/scene/stage.h"

#include "core/base/error.h"

namespace attention {
namespace {

using enum Axis;

// clang-format off
constexpr std::array<StageInfo, 25> stages{{
    {Stage::X, "x", QT_TR_NOOP("Profiles"), "X", "", Queries, Features, Role::Neutral, false},
    {Stage::P, "p", QT_TR_NOOP("Positions"), "P", "", Queries, Features, Role::Neutral, false},
    {Stage::Embedded, "x_plus_p", QT_TR_NOOP("Profiles with positions"), "Z", "", Queries, Features, Role::Neutral, false},
    {Stage::ContextX, "context", QT_TR_NOOP("Context"), "C", "", Keys, KeyFeatures, Role::Neutral, false},
    {Stage::ContextP, "context_p", QT_TR_NOOP("Context positions"), "P", "C", Keys, KeyFeatures, Role::Neutral, false},
    {Stage::ContextEmbedded, "context_plus_p", QT_TR_NOOP("Context with positions"), "Z", "C", Keys, KeyFeatures, Role::Neutral, false},
    {Stage::WQ, "w_q", QT_TR_NOOP("Query decoder"), "W", "Q", Features, QueryColumns, Role::Query, true},
    {Stage::BQ, "b_q", QT_TR_NOOP("Query bias"), "b", "Q", Single, QueryColumns, Role::Query, true},
    {Stage::WK, "w_k", QT_TR_NOOP("Key decoder"), "W", "K", KeyFeatures, KeyColumns, Role::Key, true},
    {Stage::BK, "b_k", QT_TR_NOOP("Key bias"), "b", "K", Single, KeyColumns, Role::Key, true},
    {Stage::WV, "w_v", QT_TR_NOOP("Value decoder"), "W", "V", KeyFeatures, ValueColumns, Role::Value, true},
    {Stage::BV, "b_v", QT_TR_NOOP("Value bias"), "b", "V", Single, ValueColumns, Role::Value, true},
    {Stage::Q, "q", QT_TR_NOOP("Queries"), "Q", "", Queries, QueryColumns, Role::Query, true},
    {Stage::K, "k", QT_TR_NOOP("Keys"), "K", "", Keys, KeyColumns, Role::Key, true},
    {Stage::V, "v", QT_TR_NOOP("Values"), "V", "", Keys, ValueColumns, Role::Value, true},
    {Stage::Scores, "scores", QT_TR_NOOP("Scores"), "S", "", Queries, Keys, Role::Attention, true},
    {Stage::Scaled, "scaled", QT_TR_NOOP("Scaled scores"), "S′", "", Queries, Keys, Role::Attention, true},
    {Stage::Exp, "exp", QT_TR_NOOP("Exponentials"), "E", "", Queries, Keys, Role::Attention, true},
    {Stage::ExpSum, "exp_sum", QT_TR_NOOP("Sum of exponentials"), "Σ", "", Queries, Single, Role::Attention, true},
    {Stage::Weights, "weights", QT_TR_NOOP("Weights"), "A", "", Queries, Keys, Role::Attention, true},
    {Stage::Output, "output", QT_TR_NOOP("Output"), "Output", "", Queries, ValueColumns, Role::Output, true},
    {Stage::Concat, "concat", QT_TR_NOOP("Heads side by side"), "H", "", Queries, ConcatColumns, Role::Output, false},
    {Stage::WO, "w_o", QT_TR_NOOP("Output mixer"), "W", "O", ConcatColumns, CombinedColumns, Role::Neutral, false},
    {Stage::BO, "b_o", QT_TR_NOOP("Output bias"), "b", "O", Single, CombinedColumns, Role::Neutral, false},
    {Stage::Combined, "combined", QT_TR_NOOP("Combined output"), "Combined", "", Queries, CombinedColumns, Role::Output, false},
}};
// clang-format on

QString labelOr(const QStringList &labels, int index, const char *prefix) {
    return index < labels.size() ? labels[index] : prefix + QString::number(index + 1);
}

Stage embedding(const Scene &scene, bool ofKeys) {
    const bool positioned = scene.positions != Positions::None;
    if (ofKeys && scene.context)
        return positioned ? Stage::ContextEmbedded : Stage::ContextX;
    return positioned ? Stage::Embedded : Stage::X;
}

} // namespace

std::span<const StageInfo> allStages() {
    return stages;
}

const StageInfo &stageInfo(Stage stage) {
    return stages[std::size_t(stage)];
}

QString stageTitle(Stage stage) {
    return tr(stageInfo(stage).title);
}

Stage stageNamed(const QString &name) {
    QStringList names;
    for (const StageInfo &info : stages) {
        if (name.compare(QLatin1String(info.name), Qt::CaseInsensitive) == 0)
            return info.stage;
        names << info.name;
    }
    throw Error(tr("there is no stage \"%1\"; the stages are %2").arg(name, names.join(", ")));
}

bool hasStage(const Scene &scene, Stage stage, int head) {
    if (stageInfo(stage).perHead && (head < 0 || head >= scene.headCount()))
        return false;
    const bool positioned = scene.positions != Positions::None;
    switch (stage) {
    case Stage::P:
    case Stage::Embedded:
        return positioned && hasStage(scene, Stage::X, head);
    case Stage::ContextP:
    case Stage::ContextEmbedded:
        return positioned && hasStage(scene, Stage::ContextX, head);
    case Stage::ContextX:
        return scene.context && !scene.context->x.empty();
    default:
        const Matrix *input = inputMatrix(scene, stage, head);
        return !input || !input->empty();
    }
}

void requireStage(const Scene &scene, Stage stage, int head) {
    if (hasStage(scene, stage, head))
        return;
    if (head < 0 || head >= scene.headCount())
        throw Error(
            tr("there is no head %1; this scene has %2").arg(head + 1).arg(scene.headCount()));
    QStringList names;
    for (const StageInfo &info : stages)
        if (hasStage(scene, info.stage, head))
            names << info.name;
    throw Error(tr("this scene has no %1; it has %2").arg(stageInfo(stage).name, names.join(", ")));
}

Recipe recipeOf(const Scene &scene, Stage stage, int head) {
    if (inputMatrix(scene, stage, head))
        return {};
    const auto product = [&](Stage left, Stage right, Stage bias) {
        Recipe recipe{Operation::Product, left, right};
        if (hasStage(scene, bias, head))
            recipe.bias = bias;
        return recipe;
    };
    switch (stage) {
    case Stage::P:
    case Stage::ContextP:
        return {Operation::Position};
    case Stage::Embedded:
        return {Operation::Sum, Stage::X, Stage::P};
    case Stage::ContextEmbedded:
        return {Operation::Sum, Stage::ContextX, Stage::ContextP};
    case Stage::Q:
        return product(embedding(scene, false), Stage::WQ, Stage::BQ);
    case Stage::K:
        return product(embedding(scene, true), Stage::WK, Stage::BK);
    case Stage::V:
        return product(embedding(scene, true), Stage::WV, Stage::BV);
    case Stage::Scores:
        return {Operation::Product, Stage::Q, Stage::K, true};
    case Stage::Scaled:
        return {Operation::Scale, Stage::Scores};
    case Stage::Exp:
        return {Operation::Exponential, Stage::Scaled};
    case Stage::ExpSum:
        return {Operation::RowSum, Stage::Exp};
    case Stage::Weights:
        return {Operation::Share, Stage::Exp, Stage::ExpSum};
    case Stage::Output:
        return {Operation::Product, Stage::Weights, Stage::V};
    case Stage::Combined:
        if (!scene.outputWeights.empty())
            return product(Stage::Concat, Stage::WO, Stage::BO);
        [[fallthrough]];
    case Stage::Concat:
        return {Operation::Concatenation, Stage::Output};
    default:
        return {};
    }
}

Shape shapeOf(const Scene &scene, Stage stage, int head) {
    const StageInfo &info = stageInfo(stage);
    return {axisLength(scene, info.rows, head), axisLength(scene, info.columns, head)};
}

bool isMaskable(Stage stage) {
    return stage == Stage::Exp || stage == Stage::Weights;
}

const Matrix *inputMatrix(const Scene &scene, Stage stage, int head) {
    const auto direct = [&](Projection Head::*part) {
        return scene.heads[head].isDirect() ? &(scene.heads[head].*part).direct : nullptr;
    };
    switch (stage) {
    case Stage::X:
        return &scene.group.x;
    case Stage::ContextX:
        return &scene.keyGroup().x;
    case Stage::WQ:
        return &scene.heads[head].query.weights;
    case Stage::BQ:
        return &scene.heads[head].query.bias;
    case Stage::WK:
        return &scene.heads[head].key.weights;
    case Stage::BK:
        return &scene.heads[head].key.bias;
    case Stage::WV:
        return &scene.heads[head].value.weights;
    case Stage::BV:
        return &scene.heads[head].value.bias;
    case Stage::Q:
        return direct(&Head::query);
    case Stage::K:
        return direct(&Head::key);
    case Stage::V:
        return direct(&Head::value);
    case Stage::WO:
        return &scene.outputWeights;
    case Stage::BO:
        return &scene.outputBias;
    default:
        return nullptr;
    }
}

Matrix *inputMatrix(Scene &scene, Stage stage, int head) {
    return const_cast<Matrix *>(inputMatrix(std::as_const(scene), stage, head));
}

Axis canonicalAxis(const Scene &scene, Axis axis) {
    if (scene.context)
        return axis;
    return axis == Keys ? Queries : axis == KeyFeatures ? Features : axis;
}

int axisLength(const Scene &scene, Axis axis, int head) {
    switch (axis) {
    case Queries:
        return scene.queryCount();
    case Keys:
        return scene.keyCount();
    case Features:
        return scene.group.x.columns();
    case KeyFeatures:
        return scene.keyGroup().x.columns();
    case QueryColumns:
    case KeyColumns:
        return scene.heads[head].key.width();
    case ValueColumns:
        return scene.heads[head].value.width();
    case CombinedColumns:
        if (!scene.outputWeights.empty())
            return scene.outputWeights.columns();
        [[fallthrough]];
    case ConcatColumns:
        return scene.concatenatedWidth();
    case Single:
        break;
    }
    return 1;
}

QString axisLabel(const Scene &scene, Axis axis, int head, int index) {
    switch (axis) {
    case Queries:
        return scene.group.tokens[index];
    case Keys:
        return scene.keyGroup().tokens[index];
    case Features:
        return labelOr(scene.group.features, index, "x");
    case KeyFeatures:
        return labelOr(scene.keyGroup().features, index, scene.context ? "c" : "x");
    case QueryColumns:
        return labelOr(scene.heads[head].query.labels, index, "q");
    case KeyColumns:
        return labelOr(scene.heads[head].key.labels, index, "k");
    case ValueColumns:
        return labelOr(scene.heads[head].value.labels, index, "v");
    case CombinedColumns:
        if (!scene.outputWeights.empty())
            return labelOr({}, index, "y");
        [[fallthrough]];
    case ConcatColumns: {
        int owner = 0;
        while (index >= scene.heads[owner].value.width())
            index -= scene.heads[owner++].value.width();
        const QString label = axisLabel(scene, ValueColumns, owner, index);
        return scene.headCount() == 1 ? label : headName(scene, owner) + ": " + label;
    }
    case Single:
        break;
    }
    return tr("all");
}

QStringList axisLabels(const Scene &scene, Axis axis, int head) {
    QStringList labels;
    for (int index = 0, count = axisLength(scene, axis, head); index < count; ++index)
        labels << axisLabel(scene, axis, head, index);
    return labels;
}

QString headName(const Scene &scene, int head) {
    const QString &name = scene.heads[head].name;
    return name.isEmpty() ? tr("Head %1").arg(head + 1) : name;
}

} // namespace attention
