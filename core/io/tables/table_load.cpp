#include "core/io/tables/table_load.h"

#include "core/io/files/parse_file.h"
#include "core/io/tables/label_match.h"
#include "core/io/tables/load_structure.h"
#include "core/io/tables/mask_load.h"
#include "core/io/tables/new_scene.h"
#include "core/io/tables/table_placing.h"
#include "core/scene/cell.h"
#include "core/scene/validate.h"
#include "core/teach/sentences.h"

#include <map>
#include <numeric>

namespace attention {
namespace {

// In the order of loading: whatever comes first on an axis sets its length and names.
constexpr std::array loadable{Stage::X,       Stage::ContextX, Stage::WQ, Stage::WK, Stage::WV,
                              Stage::BQ,      Stage::BK,       Stage::BV, Stage::Q,  Stage::K,
                              Stage::Weights, Stage::V,        Stage::WO, Stage::BO};

// The last load of each input, in the order of loading.
QList<TableLoad> inLoadingOrder(const QList<TableLoad> &loads) {
    std::map<std::pair<qsizetype, int>, TableLoad> latest;
    for (TableLoad load : loads) {
        if (load.isMask)
            continue;
        load.head = Cell(load.stage, load.head).head;
        latest[{std::ranges::find(loadable, load.stage) - loadable.begin(), load.head}] = load;
    }
    QList<TableLoad> ordered;
    for (const auto &entry : latest)
        ordered << entry.second;
    return ordered;
}

} // namespace

QString TableLoad::place() const {
    return heads > 1 && !isOfModule ? tr("%1, head %2").arg(source).arg(head + 1) : source;
}

QString shapeText(const Matrix &matrix) {
    return QString::number(matrix.rows()) + u'×' + QString::number(matrix.columns());
}

std::span<const Stage> loadableStages() {
    return loadable;
}

bool isWeights(Stage stage) {
    return stage == Stage::WQ || stage == Stage::WK || stage == Stage::WV || stage == Stage::WO;
}

bool rowsAddUpToOne(const Matrix &matrix) {
    bool any = false;
    for (int row = 0; row < matrix.rows(); ++row) {
        const double *first = matrix.view().row(row);
        const double sum = std::accumulate(first, first + matrix.columns(), 0.0);
        if (sum != 0 && std::abs(sum - 1) > 0.03)
            return false;
        any |= sum != 0;
    }
    return any;
}

QStringList LoadResult::allNotes() const {
    QMap<QString, QStringList> bySource;
    QStringList lines;
    for (const LoadReport &report : reports)
        bySource[report.source] << report.table.notes;
    for (const LoadReport &report : reports)
        if (QStringList own = bySource.take(report.source); !own.isEmpty()) {
            own.removeDuplicates();
            lines << report.source + ": " + own.join(' ');
        }
    return lines + notes;
}

LoadResult applyLoads(const Scene &scene, const QList<TableLoad> &loads, WeightsLayout layout) {
    if (loads.isEmpty())
        return {scene};
    for (const TableLoad &load : loads)
        if (const Axis rows = stageInfo(load.stage).rows;
            scene.language && !load.isMask && (rows == Axis::Queries || rows == Axis::Keys))
            throw Error(
                tr("a scene with a vocabulary computes %1 from its words; open another scene first")
                    .arg(stageInfo(load.stage).name));
    const auto mask = std::find_if(loads.rbegin(), loads.rend(),
                                   [](const TableLoad &load) { return load.isMask; });
    Scene before = scene;
    if (mask != loads.rend())
        before.options.mask = {}; // It is replaced, so it need not fit the new tokens.
    QList<TableLoad> ordered = inLoadingOrder(loads);
    const std::optional<Scene> fresh = newSceneFor(ordered, before);
    LoadResult result{.scene = fresh.value_or(before), .isNewScene = fresh.has_value()};
    if (fresh)
        result.notes << trn("This makes a new scene with %n {head|heads}, without the old one’s "
                            "words, options and lesson.",
                            fresh->headCount());
    else if (!ordered.isEmpty())
        result.notes = makeRoomFor(ordered, result.scene);

    result.reports = placeTables(ordered, result.scene, layout, fresh.has_value());
    if (mask != loads.rend())
        result.reports << within(mask->place(), [&] { return placeMask(*mask, result.scene); });
    QStringList sources;
    for (const LoadReport &report : std::as_const(result.reports))
        sources << report.source;
    sources.removeDuplicates();
    within(tr("after loading %1").arg(sources.join(", ")), [&] {
        if (!fresh && !ordered.isEmpty())
            result.notes << carryOver(before, result.scene);
        validateScene(result.scene);
        if (!fresh) {
            result.notes << forgetOldMeanings(ordered, before, result.scene);
            result.notes << followNewNames(before, result.scene);
        }
    });
    if (const QStringList &tokens = result.scene.group.tokens;
        tokens != before.group.tokens && areNames(tokens)) // Words may well repeat.
        if (const QStringList twice = repeatedIn(tokens); !twice.isEmpty())
            result.notes << tr("More than one row is named %1.").arg(quotedList(twice));
    for (LoadReport &report : result.reports) {
        const StageInfo &info = stageInfo(report.stage);
        report.table.rowLabels = axisLabels(result.scene, info.rows, report.head);
        report.table.columnLabels = axisLabels(result.scene, info.columns, report.head);
    }
    return result;
}

} // namespace attention
