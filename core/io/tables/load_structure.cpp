#include "core/io/tables/load_structure.h"

#include "core/base/limits.h"
#include "core/graph/snapshot.h"
#include "core/io/tables/label_match.h"
#include "core/lesson/references.h"
#include "core/scene/meanings.h"
#include "core/scene/rearrange.h"
#include "core/scene/wording.h"

#include <map>
#include <numeric>

namespace attention {
namespace {

struct Part {
    Projection Head::*projection;
    Stage weights, bias, direct;
};

constexpr std::array<Part, 3> parts{{{&Head::query, Stage::WQ, Stage::BQ, Stage::Q},
                                     {&Head::key, Stage::WK, Stage::BK, Stage::K},
                                     {&Head::value, Stage::WV, Stage::BV, Stage::V}}};

const TableLoad *loadOf(const QList<TableLoad> &loads, Stage stage, int head) {
    const auto found = std::ranges::find_if(loads, [&](const TableLoad &load) {
        return Cell(load.stage, load.head) == Cell(stage, head);
    });
    return found == loads.end() ? nullptr : &*found;
}

int countLoaded(const QList<TableLoad> &loads, Stage Part::*kind, int head) {
    return int(std::ranges::count_if(
        parts, [&](const Part &part) { return loadOf(loads, part.*kind, head) != nullptr; }));
}

void reshapeHead(const QList<TableLoad> &loads, const Scene &before, int index,
                 LoadResult &result) {
    Head &head = result.scene.heads[index];
    const QString name = headName(before, index);
    const int direct = countLoaded(loads, &Part::direct, index);
    const int weights = countLoaded(loads, &Part::weights, index);
    const bool projects = weights + countLoaded(loads, &Part::bias, index) > 0;
    const bool newInput = loadOf(loads, Stage::X, 0) || loadOf(loads, Stage::ContextX, 0);
    if (head.hasGivenWeights()) {
        if (loadOf(loads, Stage::V, index))
            head.value = {.labels = head.value.labels};
        return;
    }
    if (direct > 0 && projects)
        throw Error(tr("%1 can have q, k and v, or weights and biases, but not both").arg(name));
    if (head.isDirect() && projects) {
        if (weights < 3 || (before.group.x.empty() && !loadOf(loads, Stage::X, 0)))
            throw Error(tr("%1 gives q, k and v directly; to project instead, load x, w_q, w_k "
                           "and w_v together")
                            .arg(name));
        for (const Part &part : parts)
            (head.*part.projection).direct = {};
        result.notes << tr("%1 now computes Q, K and V from its weights.").arg(name);
    } else if (!head.isDirect() && direct > 0) {
        if (direct < 3 && newInput)
            throw Error(tr("%1 would no longer read the new tokens; load all of q, k and v, or "
                           "none of them")
                            .arg(name));
        const Snapshot snapshot(before);
        for (const Part &part : parts)
            head.*part.projection = {.direct = snapshot.matrix(part.direct, index),
                                     .labels = (head.*part.projection).labels};
        result.notes << tr("%1 now gives Q, K and V directly, without weights; those not loaded "
                           "keep their present values.")
                            .arg(name);
    }
}

// Keys that differ from the queries in number or in every name are other tokens.
bool keysAreOtherTokens(const QList<TableLoad> &loads, const Scene &scene, int head) {
    const TableLoad *keys = loadOf(loads, Stage::K, head);
    if (!keys || !loadOf(loads, Stage::V, head))
        return false;
    const TableLoad *queries = loadOf(loads, Stage::Q, head);
    const QStringList &names = queries ? queries->table.rowLabels : scene.group.tokens;
    const QStringList &keyNames = keys->table.rowLabels;
    return keys->table.matrix.rows() != (queries ? queries->table.matrix.rows() : names.size()) ||
           (!names.isEmpty() && !keyNames.isEmpty() && !shareAnyName(names, keyNames));
}

void dropUnusedInputs(const QList<TableLoad> &loads, LoadResult &result) {
    for (const Stage stage : {Stage::X, Stage::ContextX})
        if (const TableLoad *load = loadOf(loads, stage, 0))
            throw Error(tr("%1: no head would read %2, because none has weight matrices; "
                           "load w_q, w_k and w_v with it")
                            .arg(load->source, stageInfo(stage).name));
    Scene &scene = result.scene;
    if (!scene.group.x.empty())
        result.notes << tr("No head reads X any more, so it was removed.");
    scene.group = {scene.group.tokens};
    if (scene.context)
        scene.context = TokenGroup{scene.context->tokens};
    if (scene.options.positions == Positions::Sinusoidal)
        scene.options.positions = Positions::None;
}

// A poll on another subject brings its own traits, however many. Where it has some of the scene's,
// a slip is as likely, so the user must ask.
void takeNewTraits(const QList<TableLoad> &loads, LoadResult &result) {
    Scene &scene = result.scene;
    const TableLoad *x = loadOf(loads, Stage::X, 0);
    if (!x || x->table.columnLabels.isEmpty() || scene.group.x.empty() ||
        std::ranges::any_of(loads, isWeights, &TableLoad::stage))
        return;
    const QStringList old = axisLabels(scene, Axis::Features, 0), &traits = x->table.columnLabels;
    if (!x->bringsTraits && shareAnyName(old, traits + x->table.rowLabels))
        return;
    rearrange(scene, Axis::Features, 0, counterparts(old, traits));
    scene.group.features = traits;
    result.notes << tr("The scene’s traits are now %1. Its weight matrices keep their rows, by "
                       "name or else in order, so see that they suit the new traits.")
                        .arg(quotedList(traits));
}

// For each new token, the old one whose part of the mask it takes.
std::vector<int> maskOrder(const QStringList &before, const QStringList &after) {
    if (const auto found = findNames(after, before))
        return *found;
    if (before.size() != after.size() || shareAnyName(before, after))
        throw Error(tr("the custom mask was drawn for other tokens than %1; set the mask to none "
                       "or causal, then load")
                        .arg(quotedList(after)));
    std::vector<int> order(after.size());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

// Tokens that the old mask did not know may attend and be attended to.
Mask maskFrom(const Mask &old, const Sources &queries, const Sources &keys) {
    Mask mask{Mask::Custom, int(keys.size())};
    for (const int query : queries)
        for (const int key : keys)
            mask.allowed += char(query == noEntry || key == noEntry || old.allows(query, key));
    return mask;
}

// A model's layer brings parts that the user did not ask for, and they must not stand in the way.
QStringList dropModelsParts(Scene &scene) {
    bool dropped = false;
    for (Head &head : scene.heads) {
        if (!head.scoreBias.empty() && (head.scoreBias.rows() != scene.queryCount() ||
                                        head.scoreBias.columns() != scene.keyCount())) {
            head.scoreBias = {};
            dropped = true;
        }
        for (Projection *part : {&head.query, &head.key})
            if (!part->gain.empty() && part->gain.columns() != part->width()) {
                part->gain = {};
                dropped = true;
            }
    }
    if (const int width = scene.blockWeights.gain1.columns();
        scene.block &&
        (scene.featureCount() != width || axisLength(scene, Axis::CombinedColumns, 0) != width)) {
        scene.block.reset();
        scene.blockWeights = {};
        dropped = true;
    }
    return dropped ? QStringList(tr(
                         "Parts of the model’s block that do not fit the new shapes were removed."))
                   : QStringList();
}

} // namespace

Matrix &storageOf(Scene &scene, Stage stage, int head) {
    if (stage == Stage::Weights)
        return scene.layer(scene.shownLayer()).heads[head].givenWeights;
    for (const Part &part : parts)
        if (stage == part.direct)
            return (scene.heads[head].*part.projection).direct;
    return *inputMatrix(scene, stage, head);
}

QStringList makeRoomFor(const QList<TableLoad> &loads, Scene &scene) {
    for (const TableLoad &load : loads)
        requireStage(scene, Stage::Weights, load.head);
    LoadResult result{scene};
    takeNewTraits(loads, result);
    bool needsContext = loadOf(loads, Stage::ContextX, 0) != nullptr;
    for (int head = 0; head < scene.headCount(); ++head) {
        reshapeHead(loads, scene, head, result);
        needsContext |= keysAreOtherTokens(loads, scene, head);
    }
    if (needsContext && !scene.context) {
        result.scene.context = TokenGroup{.features = result.scene.group.features};
        result.notes << tr("Keys and values now come from other tokens (cross-attention).");
    }
    if (std::ranges::all_of(result.scene.heads, [](const Head &head) {
            return head.isDirect() || (head.hasGivenWeights() && head.value.weights.empty());
        }))
        dropUnusedInputs(loads, result);
    scene = result.scene;
    for (const TableLoad &load : loads)
        storageOf(scene, load.stage, load.head) = {};
    return result.notes;
}

QStringList carryOver(const Scene &before, Scene &after) {
    QStringList notes;
    const bool sameTokens = before.group.tokens == after.group.tokens &&
                            before.keyGroup().tokens == after.keyGroup().tokens;
    if (before.options.mask.kind == Mask::Custom && !sameTokens) {
        const auto queries = maskOrder(before.group.tokens, after.group.tokens);
        const auto keys = maskOrder(before.keyGroup().tokens, after.keyGroup().tokens);
        after.options.mask = maskFrom(before.options.mask, queries, keys);
        notes << tr("The custom mask was kept: by name where the names are the same, else by "
                    "position.");
    }
    if (after.goal && (!sameTokens || !goalFits(*after.goal, after))) {
        after.goal.reset();
        notes << tr("The goal was set for other rows or columns, so it was removed.");
    }
    // People keep the first colours, and a context of things that they weigh takes the next.
    if (after.context && !after.context->x.empty() &&
        after.keyGroup().tokens != before.keyGroup().tokens) {
        after.context->colours = {};
        for (int key = 0; key < after.keyCount(); ++key)
            after.context->colours << (after.queryCount() + key) % limits::tokens;
    }
    if (std::exchange(after.model, std::nullopt))
        notes << tr("The scene is no longer a layer of %1, so its next-token forecast was removed.")
                     .arg(before.model->name)
              << dropModelsParts(after);
    after.options.headsOff.removeIf(
        [&](const HeadPlace &place) { return before.model || !after.hasHead(place); });
    if (!sameTokens)
        after.group.segments = {};
    if (!sameTokens && after.context)
        after.context->segments = {};
    return notes;
}

QStringList forgetOldMeanings(const QList<TableLoad> &loads, const Scene &before, Scene &after) {
    forgetLostMeanings(before, after);
    for (int head = 0; head < after.headCount(); ++head)
        for (const Part &part : parts) {
            const Projection &old = before.heads[head].*part.projection;
            const Projection &now = after.heads[head].*part.projection;
            if (!(loadOf(loads, part.weights, head) && now.weights != old.weights) &&
                !(loadOf(loads, part.direct, head) && now.direct != old.direct))
                continue;
            forgetColumnMeanings(after, stageInfo(part.direct).columns, head);
            // A verb vouches that the columns share a unit, which the new ones may not.
            after.story.remove(readingKey(part.direct));
            if (part.direct == Stage::V)
                after.story.remove(readingKey(Stage::Output));
        }
    QStringList forgotten = before.glossary.keys();
    forgotten.removeIf([&](const QString &label) { return after.glossary.contains(label); });
    if (forgotten.isEmpty())
        return {};
    return {tr("The meanings of %1 described what was replaced, so they were removed.")
                .arg(quotedList(forgotten))};
}

QStringList followNewNames(const Scene &before, Scene &after) {
    const auto sourcesOf = [&](Axis axis, int head) {
        return counterparts(axisLabels(before, axis, head), axisLabels(after, axis, head));
    };
    for (Step &step : after.lesson.steps)
        if (auto &mask = step.changes.options.mask;
            mask && !step.scene && mask->kind == Mask::Custom && maskFits(*mask, before))
            mask = maskFrom(*mask, sourcesOf(Axis::Queries, 0), sourcesOf(Axis::Keys, 0));
    std::map<std::pair<Axis, int>, Sources> places;
    Renumbering renumbering;
    renumbering.index = [&](Axis axis, int head, int index) {
        const int owner = isPerHead(axis) ? head : 0;
        Sources &known = places[{axis, owner}];
        if (known.empty())
            known = destinations(sourcesOf(axis, owner), axisLength(before, axis, owner));
        return known[index];
    };
    rewriteReferences(before, after, renumbering);
    if (after.lesson == before.lesson)
        return {};
    return {tr("The lesson follows the import: by name where a name stays, else by position.")};
}

} // namespace attention
