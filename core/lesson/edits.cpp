#include "core/lesson/edits.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/graph/graph.h"
#include "core/lesson/commit_edit.h"
#include "core/scene/random_scene.h"

#include <cmath>

namespace attention {
namespace {

void addIdentityMixer(Scene &scene) {
    const int width = scene.concatenatedWidth();
    const Matrix identity = Matrix::generate(width, width, std::equal_to());
    changeLayers(scene, [&](SceneLayer &layer) { layer.outputWeights = identity; });
}

// Without W_O, the stream ties the value columns to the features. With it, either may change alone.
Scene withWidthsUntied(Scene scene) {
    if (scene.hasStream() && scene.outputWeights.empty())
        addIdentityMixer(scene);
    return scene;
}

void rearrangeWithStepMasks(Scene &scene, Axis axis, int head, const Sources &sources) {
    for (Step &step : scene.lesson.steps)
        if (step.changes.options.mask && !step.scene)
            rearrangeMask(*step.changes.options.mask, scene, axis, sources);
    rearrange(scene, axis, head, sources);
}

// The axis in its present order, once it is known to have the given entries.
Sources entriesOf(const Scene &scene, Axis axis, int head, std::initializer_list<int> indices) {
    if (!canResize(scene, axis, head))
        throw Error(tr("these rows or columns follow from the rest of the scene"));
    const int length = axisLength(scene, axis, head);
    for (const int index : indices)
        if (index < 0 || index >= length)
            throw Error(trn("there is no entry %1; there {is|are} %n", length).arg(index + 1));
    return unchangedOrder(length);
}

void reorderEntries(Scene &scene, Axis axis, int head, const Sources &sources) {
    const bool tied = axis == Axis::ValueColumns || canonicalAxis(scene, axis) == Axis::Features;
    Scene edited = tied ? withWidthsUntied(scene) : scene;
    rearrangeWithStepMasks(edited, axis, head, sources);
    const Sources moved = destinations(sources, axisLength(scene, axis, head));
    const auto follow = [&](Axis other, int otherHead, int index) {
        const bool affected =
            areLinked(scene, axis, other) &&
            (!isPerHead(axis) || scene.keyOwner(otherHead) == scene.keyOwner(head));
        return affected ? moved[index] : index;
    };
    commitEdit(scene, std::move(edited),
               {.index = follow, .storyHead = isPerHead(axis) ? head : 0});
}

// Before a head goes: the first that shares its keys and values takes them, and later heads move
// up.
void handOverKeys(SceneLayer &layer, int leaving) {
    int heir = noEntry;
    for (int index = 0; index < std::ssize(layer.heads); ++index) {
        Head &head = layer.heads[index];
        if (head.keysFrom == leaving && heir == noEntry) {
            head = {
                head.name, head.query,    layer.heads[leaving].key, layer.heads[leaving].value, {},
                {},        head.scoreBias};
            heir = index;
        } else if (head.keysFrom) {
            const int owner = head.keysFrom == leaving ? heir : *head.keysFrom;
            head.keysFrom = owner - int(owner > leaving);
        }
    }
}

// Shaped like the layer's last head, with keys and values of its own. Given weights are copied.
Head anotherHead(const SceneLayer &layer, std::mt19937 &random) {
    const Head &last = layer.heads.back(),
               &keys = last.keysFrom ? layer.heads[*last.keysFrom] : last;
    Head head{{}, last.query, keys.key, keys.value, {}, last.givenWeights, last.scoreBias};
    for (Projection *part : {&head.query, &head.key, &head.value}) {
        part->labels.clear(); // They described the other numbers.
        if (!part->bias.empty())
            part->bias = Matrix(1, part->width());
        if (!part->weights.empty())
            part->weights = randomWeights(part->weights.rows(), part->width(), random);
        if (!part->direct.empty())
            part->direct = randomMatrix(part->direct.rows(), part->width(), {-1, 1}, random);
    }
    return head;
}

void dropContext(Scene &scene) {
    Scene edited = scene;
    rearrangeWithStepMasks(edited, Axis::Keys, 0, resized(scene.keyCount(), scene.queryCount()));
    if (!scene.group.x.empty() && !scene.context->x.empty())
        rearrange(edited, Axis::KeyFeatures, 0,
                  resized(scene.context->x.columns(), scene.group.x.columns()));
    edited.context.reset();
    // An entry of the context lives on only as the group's entry of the same place and name.
    const auto follow = [&](Axis axis, int head, int index) {
        if (axis != Axis::Keys && axis != Axis::KeyFeatures)
            return index;
        const bool numbered = axis == Axis::KeyFeatures && scene.context->features.isEmpty();
        const bool same = index < axisLength(edited, axis, head) &&
                          (numbered || axisLabel(scene, axis, head, index) ==
                                           axisLabel(edited, axis, head, index));
        return same ? index : noEntry;
    };
    commitEdit(scene, edited, {.index = follow});
}

} // namespace

void setValue(Scene &scene, const Cell &cell, double value) {
    requireStage(scene, cell.stage, cell.head);
    if (cell.stage == Stage::Weights && value < 0)
        throw Error(tr("a weight cannot be negative"));
    if (!cell.isInputOf(scene))
        throw Error(tr("%1 is computed, so it cannot be set").arg(stageInfo(cell.stage).name));
    if (cell.row < 0 || cell.column < 0 || !hasCell(scene, cell))
        throw Error(tr("%1 has no such cell").arg(stageInfo(cell.stage).name));
    if (!std::isfinite(value))
        throw Error(tr("numbers must be finite"));
    inputMatrix(scene, cell)->set(cell.row, cell.column, value);
}

void toggleMasked(Scene &scene, int query, int key) {
    const Shape shape{scene.queryCount(), scene.keyCount()};
    if (query < 0 || query >= shape.rows || key < 0 || key >= shape.columns)
        throw Error(tr("%1 has no such cell").arg("mask"));
    const auto spelledOut = [&](const Mask &mask) {
        const Mask shifted = mask.shifted(scene.options.queryOffset);
        Mask custom{Mask::Custom, shape.columns};
        for (int row = 0; row < shape.rows; ++row)
            for (int column = 0; column < shape.columns; ++column)
                custom.allowed += char(shifted.allows(row, column));
        return custom;
    };
    Mask mask = spelledOut(scene.options.mask);
    mask.allowed[qsizetype(query) * shape.columns + key] = char(!mask.allows(query, key));
    for (const Mask::Kind kind : {Mask::None, Mask::Causal})
        if (mask == spelledOut({kind}))
            mask = {kind};
    scene.options.mask = mask;
}

bool canResize(const Scene &scene, Axis axis, int head) {
    if (isPerHead(axis))
        return head >= 0 && head < scene.headCount() && axisLength(scene, axis, head) > 0;
    if (axis == Axis::Features || axis == Axis::KeyFeatures || axis == Axis::Hidden)
        return axisLength(scene, axis, head) > 0;
    return axis == Axis::Queries || axis == Axis::Keys;
}

void appendEntry(Scene &scene, Axis axis, int head) {
    Sources sources = entriesOf(scene, axis, head, {});
    sources.push_back(noEntry);
    reorderEntries(scene, axis, head, sources);
}

void removeEntry(Scene &scene, Axis axis, int head, int index) {
    Sources sources = entriesOf(scene, axis, head, {index});
    if (sources.size() == 1)
        throw Error(tr("%1 is the only one left, so it cannot be removed")
                        .arg(quotedName(axisLabel(scene, axis, head, index))));
    sources.erase(sources.begin() + index);
    reorderEntries(scene, axis, head, sources);
}

void moveEntry(Scene &scene, Axis axis, int head, int from, int to) {
    Sources sources = entriesOf(scene, axis, head, {from, to});
    sources.erase(sources.begin() + from);
    sources.insert(sources.begin() + to, from);
    reorderEntries(scene, axis, head, sources);
}

void renameEntry(Scene &scene, Axis axis, int head, int index, const QString &label,
                 Meaning meaning) {
    entriesOf(scene, axis, head, {index});
    QStringList labels = axisLabels(scene, axis, head);
    const QString old = std::exchange(labels[index], label);
    if (old == label)
        return;
    Scene edited = scene;
    *storedLabels(edited, axis, head) = labels;
    QMap<QString, QString> glossary = scene.glossary;
    commitEdit(scene, std::move(edited), {.storyHead = isPerHead(axis) ? head : 0});
    if (meaning == Meaning::Forget)
        return;
    if (glossary.contains(old) && !glossary.contains(label))
        glossary.insert(label, glossary.value(old));
    if (!labelsIn(scene).contains(old))
        glossary.remove(old);
    scene.glossary = glossary;
}

void appendHead(Scene &scene) {
    std::mt19937 random(scene.headCount());
    Scene edited = withWidthsUntied(scene);
    const int width = scene.concatenatedWidth();
    rearrange(edited, Axis::ConcatColumns, 0,
              resized(width, width + scene.valueWidth(scene.headCount() - 1)));
    changeLayers(edited,
                 [&](SceneLayer &layer) { layer.heads.push_back(anotherHead(layer, random)); });
    commitEdit(scene, std::move(edited));
}

void removeHead(Scene &scene, int head) {
    requireStage(scene, Stage::Weights, head);
    if (scene.headCount() == 1)
        throw Error(tr("a scene needs at least one head"));
    Scene edited = withWidthsUntied(scene);
    Sources rows = unchangedOrder(scene.concatenatedWidth());
    rows.erase(rows.begin() + firstConcatColumn(scene, head),
               rows.begin() + firstConcatColumn(scene, head + 1));
    rearrange(edited, Axis::ConcatColumns, 0, rows);
    changeLayers(edited, [head](SceneLayer &layer) {
        handOverKeys(layer, head);
        layer.heads.erase(layer.heads.begin() + head);
    });
    const auto follow = [head](int old) { return old == head ? noEntry : old - int(old > head); };
    commitEdit(scene, std::move(edited), {.head = follow});
}

void setBiases(Scene &scene, bool present) {
    const auto set = [present](Matrix &bias, const Matrix &weights) {
        if (!present)
            bias = {};
        else if (bias.empty() && !weights.empty())
            bias = Matrix(1, weights.columns());
    };
    changeLayers(scene, [&](SceneLayer &layer) {
        for (Head &head : layer.heads)
            for (Projection *part : {&head.query, &head.key, &head.value})
                set(part->bias, part->weights);
        set(layer.outputBias, layer.outputWeights);
        set(layer.blockWeights.upBias, layer.blockWeights.up);
        if (!present) // A gate seldom has one.
            layer.blockWeights.gateBias = {};
        set(layer.blockWeights.downBias, layer.blockWeights.down);
    });
}

void setOutputWeights(Scene &scene, bool present) {
    if (present != scene.outputWeights.empty())
        return;
    Scene edited = scene;
    changeLayers(edited, [](SceneLayer &layer) { layer.outputWeights = layer.outputBias = {}; });
    if (present && !hasStage(scene, Stage::Concat, 0))
        throw Error(tr("every head needs values before their outputs can be mixed"));
    if (present)
        addIdentityMixer(edited);
    commitEdit(scene, std::move(edited));
}

void setCrossAttention(Scene &scene, bool present) {
    if (!present && scene.context) {
        dropContext(scene);
    } else if (present && !scene.context) {
        Scene edited = scene;
        edited.context = scene.group;
        commitEdit(scene, std::move(edited));
    }
}

} // namespace attention
