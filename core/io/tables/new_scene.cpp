#include "core/io/tables/new_scene.h"

#include "core/io/tables/label_match.h"

#include <QFileInfo>

namespace attention {
namespace {

const TableLoad *firstOf(const QList<TableLoad> &loads, Stage stage) {
    const auto found = std::ranges::find(loads, stage, &TableLoad::stage);
    return found == loads.end() ? nullptr : &*found;
}

bool hasAll(const QList<TableLoad> &loads, const QList<Stage> &stages) {
    return std::ranges::all_of(stages,
                               [&](Stage stage) { return firstOf(loads, stage) != nullptr; });
}

// Such as another layer's, for the same text.
bool replacesGivenWeights(const TableLoad &weights, const Scene &scene) {
    const Table &table = weights.table;
    return std::ranges::all_of(scene.heads, &Head::hasGivenWeights) &&
           (weights.heads == 0 || weights.heads == scene.headCount()) &&
           table.matrix.rows() == scene.queryCount() &&
           table.matrix.columns() == scene.keyCount() &&
           (table.rowLabels.isEmpty() || findNames(scene.group.tokens, table.rowLabels));
}

// The load that sets the heads of a new scene, or null.
const TableLoad *founder(const QList<TableLoad> &loads, const Scene &scene) {
    using enum Stage;
    if (const TableLoad *weights = firstOf(loads, Weights))
        return replacesGivenWeights(*weights, scene) ? nullptr : weights;
    const bool wasGiven = std::ranges::any_of(scene.heads, &Head::hasGivenWeights);
    if (hasAll(loads, {Q, K, V}) && (wasGiven || firstOf(loads, Q)->heads > 0))
        return firstOf(loads, Q);
    if (hasAll(loads, {WQ, WK, WV}) && (wasGiven || firstOf(loads, WQ)->heads > 0))
        return firstOf(loads, WQ);
    return nullptr;
}

bool keysAreOtherTokens(const QList<TableLoad> &loads, const TableLoad &first) {
    const TableLoad *keys = firstOf(loads, Stage::K);
    if (first.stage != Stage::Weights && !keys)
        return false;
    const Table &own = first.table;
    const QStringList &names = keys ? keys->table.rowLabels : own.columnLabels;
    return own.matrix.rows() != (keys ? keys->table.matrix.rows() : own.matrix.columns()) ||
           (!names.isEmpty() && !own.rowLabels.isEmpty() && !findNames(own.rowLabels, names));
}

Error wrongHeads(const TableLoad &load, const QString &owner, int heads) {
    return Error(trn("%1: the array has %n {head|heads}, but %2 has %3", std::max(load.heads, 1))
                     .arg(load.source, owner)
                     .arg(heads));
}

// With fewer keys and values than queries, neighbouring heads share them.
void shareKeys(QList<TableLoad> &loads, const TableLoad &first, Scene &scene) {
    const TableLoad *keys = firstOf(loads, first.stage == Stage::Q ? Stage::K : Stage::WK);
    const int groups = keys ? std::max(keys->heads, 1) : first.heads;
    if (first.heads % groups != 0)
        throw wrongHeads(*keys, first.source, first.heads);
    const int size = first.heads / groups;
    for (TableLoad &load : loads) {
        const StageInfo &info = stageInfo(load.stage);
        const bool isShared = info.role == Role::Key || info.role == Role::Value;
        if (info.perHead && std::max(load.heads, 1) != (isShared ? groups : first.heads))
            throw wrongHeads(load, isShared && keys ? keys->source : first.source,
                             isShared ? groups : first.heads);
        load.head = load.heads == 0 ? 0 : load.head * (isShared ? size : 1);
    }
    for (int head = 0; head < first.heads; ++head)
        if (head % size != 0)
            scene.heads[head].keysFrom = head - head % size;
}

} // namespace

std::optional<Scene> newSceneFor(QList<TableLoad> &loads, const Scene &before) {
    const TableLoad *found = founder(loads, before);
    if (!found) {
        for (const TableLoad &load : std::as_const(loads))
            if (load.heads > 0 && load.heads != before.headCount())
                throw Error(
                    tr("%1; to change their number, load q, k and v together")
                        .arg(wrongHeads(load, tr("the scene"), before.headCount()).message()));
        return std::nullopt;
    }
    const TableLoad first = *found;
    const bool projects = firstOf(loads, Stage::WV) != nullptr;
    if (const TableLoad *x = firstOf(loads, Stage::X); x && !projects)
        throw Error(tr("%1: no head would read x, because %2 is given")
                        .arg(x->source, stageInfo(first.stage).name));
    Scene scene;
    scene.title = QFileInfo(first.source).fileName().section('.', 0, 0);
    if (projects && !firstOf(loads, Stage::X)) {
        if (before.group.x.empty())
            throw Error(tr("%1: these weights need x; load it with them").arg(first.source));
        scene.group = before.group;
    }
    if (firstOf(loads, Stage::ContextX) || keysAreOtherTokens(loads, first))
        scene.context.emplace();
    // Single matrices make a head each, in the order of the heads that they were meant for.
    QList<int> heads;
    for (const TableLoad &load : std::as_const(loads))
        if (stageInfo(load.stage).perHead && !heads.contains(load.head))
            heads << load.head;
    std::ranges::sort(heads);
    scene.heads.resize(first.heads > 0 ? first.heads : heads.size());
    if (first.heads > 0) {
        shareKeys(loads, first, scene);
        return scene;
    }
    for (TableLoad &load : loads) {
        if (load.heads > 1)
            throw wrongHeads(load, first.source, 1);
        load.head = stageInfo(load.stage).perHead ? int(heads.indexOf(load.head)) : 0;
    }
    return scene;
}

} // namespace attention
