#include "core/scene/stage.h"

#include "core/base/error.h"

namespace attention {
namespace {

using enum Axis;

// clang-format off
constexpr StageInfo stages[]{
    {Stage::X, "x", QT_TR_NOOP("Profiles"), "X", "", Queries, Features, Role::Neutral, false},
    {Stage::P, "p", QT_TR_NOOP("Positions"), "P", "", Queries, Features, Role::Neutral, false},
    {Stage::Embedded, "x_plus_p", QT_TR_NOOP("Profiles with positions"), "Z", "", Queries, Features, Role::Neutral, false},
    {Stage::ContextX, "context", QT_TR_NOOP("Context"), "C", "", Keys, KeyFeatures, Role::Neutral, false},
    {Stage::ContextP, "context_p", QT_TR_NOOP("Context positions"), "P", "C", Keys, KeyFeatures, Role::Neutral, false},
    {Stage::ContextEmbedded, "context_plus_p", QT_TR_NOOP("Context with positions"), "Z", "C", Keys, KeyFeatures, Role::Neutral, false},
    {Stage::WQ, "w_q", QT_TR_NOOP("Query matrix"), "W", "Q", Features, QueryColumns, Role::Query, true},
    {Stage::BQ, "b_q", QT_TR_NOOP("Query bias"), "b", "Q", Single, QueryColumns, Role::Query, true},
    {Stage::WK, "w_k", QT_TR_NOOP("Key matrix"), "W", "K", KeyFeatures, KeyColumns, Role::Key, true},
    {Stage::BK, "b_k", QT_TR_NOOP("Key bias"), "b", "K", Single, KeyColumns, Role::Key, true},
    {Stage::WV, "w_v", QT_TR_NOOP("Value matrix"), "W", "V", KeyFeatures, ValueColumns, Role::Value, true},
    {Stage::BV, "b_v", QT_TR_NOOP("Value bias"), "b", "V", Single, ValueColumns, Role::Value, true},
    {Stage::Q, "q", QT_TR_NOOP("Queries"), "Q", "", Queries, QueryColumns, Role::Query, true},
    {Stage::K, "k", QT_TR_NOOP("Keys"), "K", "", Keys, KeyColumns, Role::Key, true},
    {Stage::V, "v", QT_TR_NOOP("Values"), "V", "", Keys, ValueColumns, Role::Value, true},
    {Stage::QRotated, "q_rotated", QT_TR_NOOP("Rotated queries"), "Q′", "", Queries, QueryColumns, Role::Query, true},
    {Stage::KRotated, "k_rotated", QT_TR_NOOP("Rotated keys"), "K′", "", Keys, KeyColumns, Role::Key, true},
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
};
// clang-format on
static_assert([] {
    int place = 0;
    return std::ranges::all_of(stages,
                               [&](const StageInfo &info) { return int(info.stage) == place++; });
}() && std::size(stages) == int(Stage::Combined) + 1);

QString labelOr(const QStringList &labels, int index, const char *prefix) {
    return index < labels.size() ? labels[index] : prefix + QString::number(index + 1);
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

Shape shapeOf(const Scene &scene, Stage stage, int head) {
    const StageInfo &info = stageInfo(stage);
    return {axisLength(scene, info.rows, head), axisLength(scene, info.columns, head)};
}

bool isMaskable(Stage stage) {
    return stage == Stage::Exp || stage == Stage::Weights;
}

const Matrix *inputMatrix(const Scene &scene, Stage stage, int head) {
    Q_ASSERT(!stageInfo(stage).perHead || (head >= 0 && head < scene.headCount()));
    const auto query = [&] { return &scene.heads[head].query; };
    const auto key = [&] { return &scene.heads[scene.keyOwner(head)].key; };
    const auto value = [&] { return &scene.heads[scene.keyOwner(head)].value; };
    const auto direct = [&](const Projection *part) {
        return scene.heads[head].isDirect() ? &part->direct : nullptr;
    };
    switch (stage) {
    case Stage::X:
        return &scene.group.x;
    case Stage::ContextX:
        return scene.context ? &scene.context->x : nullptr;
    case Stage::WQ:
        return &query()->weights;
    case Stage::BQ:
        return &query()->bias;
    case Stage::WK:
        return &key()->weights;
    case Stage::BK:
        return &key()->bias;
    case Stage::WV:
        return &value()->weights;
    case Stage::BV:
        return &value()->bias;
    case Stage::Q:
        return direct(query());
    case Stage::K:
        return direct(key());
    case Stage::V:
        return direct(value());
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
    Q_ASSERT((axis != QueryColumns && axis != KeyColumns && axis != ValueColumns) ||
             (head >= 0 && head < scene.headCount()));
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
        return scene.keyWidth(head);
    case ValueColumns:
        return scene.valueWidth(head);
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
    Q_ASSERT(index >= 0);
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
        return labelOr(scene.heads[scene.keyOwner(head)].key.labels, index, "k");
    case ValueColumns:
        return labelOr(scene.heads[scene.keyOwner(head)].value.labels, index, "v");
    case CombinedColumns:
        if (!scene.outputWeights.empty())
            return labelOr({}, index, "y");
        [[fallthrough]];
    case ConcatColumns: {
        const auto [owner, column] = scene.sourceOfConcatenated(index);
        const QString label = axisLabel(scene, ValueColumns, owner, column);
        return scene.headCount() == 1 ? label : headName(scene, owner) + ": " + label;
    }
    case Single:
        break;
    }
    return tr("all");
}

QString labelIn(const Scene &scene, Stage stage, Axis axis, int head, int index) {
    const bool ofPlaces =
        (stage == Stage::P || stage == Stage::ContextP) && axis == stageInfo(stage).rows;
    return ofPlaces ? tr("place %1").arg(index) : axisLabel(scene, axis, head, index);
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
