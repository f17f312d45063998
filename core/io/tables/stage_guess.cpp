#include "core/io/tables/stage_guess.h"

#include "core/graph/graph.h"
#include "core/io/tables/label_match.h"
#include "core/io/tables/torch_attention.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace attention {
namespace {

// A shared name counts for more than a shape that fits.
int likeness(const Scene &scene, int head, Stage stage, const Table &table) {
    const StageInfo &info = stageInfo(stage);
    const bool rowsNamed = shareAnyName(axisLabels(scene, info.rows, head), table.rowLabels);
    const bool columnsNamed =
        shareAnyName(axisLabels(scene, info.columns, head), table.columnLabels);
    const bool anyRows = stage == Stage::X; // New tokens may come in any number.
    const bool fits = (anyRows || table.matrix.rows() == axisLength(scene, info.rows, head)) &&
                      table.matrix.columns() == axisLength(scene, info.columns, head) &&
                      (columnsNamed || table.columnLabels.isEmpty());
    return 2 * int(rowsNamed) + 3 * int(columnsNamed) + int(fits);
}

// The first matrix that the request would give as this target, if it can be that.
std::optional<Table> tableAs(LoadTarget target, LoadRequest request) {
    request.target = target;
    std::optional<Table> table;
    failureOf([&] { table = loadsOf({request}).first().table; });
    return table;
}

} // namespace

std::optional<LoadTarget> targetSuggestedBy(const QString &name) {
    if (startsTorchAttention(name))
        return LoadTarget{LoadTarget::Attention};
    if (name.contains("mask", Qt::CaseInsensitive))
        return LoadTarget{LoadTarget::Mask};
    static const QRegularExpression weights(
        "^(?:(?:cross|encoder|decoder)_)?(?:attn|attentions?)(?:_weights)?$");
    if (weights.match(name.toLower()).hasMatch())
        return LoadTarget{LoadTarget::Input, Stage::Weights};
    static const QRegularExpression linear(
        R"((?:^|[._])(q|k|v|o)(?:uery|ey|alue|ut)?(?:_proj)?[._](w|b)(?:eights?|ias)$)");
    static const QRegularExpression separators("[-_ ]");
    const auto match = linear.match(name.toLower());
    const QString wanted = match.hasMatch() ? match.captured(2) + match.captured(1)
                                            : name.toLower().remove(separators);
    for (const Stage stage : loadableStages())
        if (QString(stageInfo(stage).name).remove('_') == wanted)
            return LoadTarget{LoadTarget::Input, stage};
    return std::nullopt;
}

Stage likeliestStage(const Scene &scene, int head, const Table &table, const QList<Stage> &taken) {
    // Weights may be stored either way round, a bias as a column, and people under headings.
    const Table turned{Matrix::uninitialized(table.matrix.columns(), table.matrix.rows()),
                       table.columnLabels, table.rowLabels};
    Stage best = Stage::X;
    int most = -1;
    for (const Stage stage : loadableStages()) {
        const Axis rows = stageInfo(stage).rows;
        const bool isBias = stage == Stage::BQ || stage == Stage::BK || stage == Stage::BV;
        if (stage == Stage::Weights || taken.contains(stage) ||
            !hasStage(scene, isBias ? Stage::WQ : stage, head))
            continue;
        int score = 2 * likeness(scene, head, stage, table);
        if (stage == Stage::X ? !table.columnLabels.isEmpty()
                              : rows != Axis::Queries && rows != Axis::Keys)
            score = std::max(score, 2 * likeness(scene, head, stage, turned) - 1);
        if (score > most) {
            most = score;
            best = stage;
        }
    }
    return best;
}

LoadTarget likeliestTarget(const Scene &scene, const LoadRequest &request,
                           const QList<Stage> &taken) {
    const LoadTarget weights{LoadTarget::Input, Stage::Weights}, mask{LoadTarget::Mask};
    const TableSource &file = request.file;
    const auto named = targetSuggestedBy(
        file.name.isEmpty() ? QFileInfo(file.path).completeBaseName() : file.name);
    if (named && named != weights) // "weights" may as well mean W_Q.
        return *named;
    if (!request.contents.array && !request.contents.roles)
        return {};
    const std::optional<Table> table = tableAs({}, request);
    if (const auto first = tableAs(weights, request);
        first && rowsAddUpToOne(first->matrix) &&
        (named || !table || shareAnyName(first->rowLabels, first->columnLabels) ||
         std::ranges::any_of(scene.heads, &Head::hasGivenWeights)))
        return weights;
    if (table)
        return {LoadTarget::Input, likeliestStage(scene, request.head, *table, taken)};
    return tableAs(mask, request) ? mask : named.value_or(LoadTarget());
}

} // namespace attention
