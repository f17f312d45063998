#include "core/io/tables/stage_guess.h"

#include "core/graph/graph.h"
#include "core/io/tables/label_match.h"
#include "core/io/tables/table_load.h"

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

} // namespace

std::optional<Stage> stageSuggestedBy(const QString &name) {
    static const QRegularExpression linear(
        R"((?:^|[._])(q|k|v|o)(?:uery|ey|alue|ut)?(?:_proj)?[._](w|b)(?:eights?|ias)$)");
    static const QRegularExpression separators("[-_ ]");
    const auto match = linear.match(name.toLower());
    const QString wanted = match.hasMatch() ? match.captured(2) + match.captured(1)
                                            : name.toLower().remove(separators);
    for (const Stage stage : loadableStages())
        if (QString(stageInfo(stage).name).remove('_') == wanted)
            return stage;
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
        if (taken.contains(stage) || !hasStage(scene, isBias ? Stage::WQ : stage, head))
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

} // namespace attention
