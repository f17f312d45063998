#include "core/lesson/layer_edits.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/lesson/commit_edit.h"
#include "core/scene/random_scene.h"

namespace attention {
namespace {

// The stream needs as many combined columns as X has.
Scene withRoomForStream(Scene scene) {
    const int features = scene.featureCount();
    if (features == 0)
        throw Error(tr("this scene has no X for a block or another layer to work on"));
    if (axisLength(scene, Axis::CombinedColumns, 0) == features)
        return scene;
    if (scene.outputWeights.empty()) {
        std::mt19937 random(1);
        scene.outputWeights = randomWeights(scene.concatenatedWidth(), features, random);
    } else {
        rearrange(scene, Axis::CombinedColumns, 0,
                  resized(scene.outputWeights.columns(), features));
    }
    return scene;
}

} // namespace

void setBlock(Scene &scene, bool present) {
    if (present ? scene.hasFeedForward() : !scene.block)
        return;
    Scene edited = present ? withRoomForStream(scene) : scene;
    edited.block = present ? std::optional(scene.block.value_or(BlockForm())) : std::nullopt;
    // Few enough hidden units for a small scene's numbers to stay readable.
    const int features = scene.featureCount();
    const int hidden = std::min(features > 8 ? 4 * features : features + 2, limits::features);
    std::mt19937 random(1);
    changeLayers(edited, [&](SceneLayer &layer) {
        if (!present) {
            layer.blockWeights = {};
        } else {
            layer.blockWeights.up = randomWeights(features, hidden, random);
            layer.blockWeights.down = randomWeights(hidden, features, random);
        }
    });
    commitEdit(scene, std::move(edited));
}

void setGate(Scene &scene, bool present) {
    std::mt19937 random(2); // With the seed of a new block, the gate would equal W_up.
    if (present == scene.blockWeights.gate.empty())
        changeLayers(scene, [&](SceneLayer &layer) {
            const Matrix &up = layer.blockWeights.up;
            layer.blockWeights.gate =
                present ? randomWeights(up.rows(), up.columns(), random) : Matrix();
            layer.blockWeights.gateBias = {};
        });
}

void setNormWeights(Scene &scene, bool present) {
    if (!scene.block)
        return;
    const auto set = [&](Matrix &row, double neutral) {
        if (!present || row.empty())
            row = present ? Matrix(1, scene.featureCount(), neutral) : Matrix();
    };
    changeLayers(scene, [&](SceneLayer &layer) {
        BlockWeights &block = layer.blockWeights;
        set(block.gain1, 1);
        const bool withBiases = !present || scene.block->norm == BlockForm::LayerNorm;
        if (withBiases)
            set(block.bias1, 0);
        if (scene.hasFeedForward())
            set(block.gain2, 1);
        if (scene.hasFeedForward() && withBiases)
            set(block.bias2, 0);
    });
}

void appendLayer(Scene &scene) {
    Scene edited = withRoomForStream(scene);
    SceneLayer layer = edited.layer(edited.layerCount() - 1);
    for (Head &head : layer.heads)
        head.query.labels = head.key.labels = head.value.labels = {};
    edited.laterLayers.push_back(std::move(layer));
    commitEdit(scene, std::move(edited));
    scene.options.layerNumber = scene.layerCount();
}

void removeLayer(Scene &scene) {
    if (scene.layerCount() == 1)
        throw Error(tr("a scene needs at least one layer"));
    const int gone = scene.shownLayer();
    Scene edited = scene;
    if (gone == 0) {
        edited.layer(0) = scene.layer(1);
        for (int head = 0; head < scene.headCount(); ++head)
            for (Projection Head::*part : {&Head::query, &Head::key, &Head::value})
                (edited.heads[head].*part).labels = (scene.heads[head].*part).labels;
    }
    edited.laterLayers.erase(edited.laterLayers.begin() + std::max(gone - 1, 0));
    edited.options.layerNumber = std::max(gone, 1);
    const auto closeUp = [at = scene.placeOf(0, gone).layer.layer](QList<HeadPlace> &off) {
        off.removeIf([at](const HeadPlace &place) { return place.layer.layer == at; });
        for (HeadPlace &place : off)
            place.layer.layer -= int(place.layer.layer > at);
    };
    closeUp(edited.options.headsOff);
    for (Step &step : edited.lesson.steps)
        if (step.changes.options.headsOff && !step.scene)
            closeUp(*step.changes.options.headsOff);
    // A step keeps its layer. One of the layer that goes is left past the last, and so is reported.
    for (Step &step : edited.lesson.steps)
        if (std::optional<int> &number = step.changes.options.layerNumber; number && !step.scene)
            number = *number == gone + 1 ? limits::layers + 1 : *number - int(*number > gone + 1);
    commitEdit(scene, std::move(edited));
}

void setHeadNorms(Scene &scene, bool present) {
    Scene edited = scene;
    changeLayers(edited, [&](SceneLayer &layer) {
        for (Head &head : layer.heads)
            for (Projection *part : {&head.query, &head.key})
                if (!present || part->gain.empty())
                    part->gain =
                        present && part->width() > 0 ? Matrix(1, part->width(), 1) : Matrix();
    });
    commitEdit(scene, std::move(edited));
}

void setScoreBiases(Scene &scene, bool present) {
    Scene edited = scene;
    changeLayers(edited, [&](SceneLayer &layer) {
        for (Head &head : layer.heads)
            if (!present)
                head.scoreBias = {};
            else if (head.scoreBias.empty() && !head.hasGivenWeights())
                head.scoreBias = Matrix(scene.queryCount(), scene.keyCount());
    });
    commitEdit(scene, std::move(edited));
}

int keyGroupCount(const Scene &scene) {
    return int(std::ranges::count_if(scene.heads, [](const Head &head) { return !head.keysFrom; }));
}

void setKeyGroups(Scene &scene, int groups) {
    const int heads = scene.headCount();
    if (groups < 1 || groups > heads)
        throw Error(tr("must be from 1 to %1").arg(heads)).within(tr("key groups"));
    Scene edited = scene;
    changeLayers(edited, [&](SceneLayer &layer) {
        const std::vector<Head> old = layer.heads;
        for (int index = 0, first = 0; index < heads; ++index) {
            if (index * groups / heads != first * groups / heads)
                first = index;
            const Head &source = old[scene.keyOwner(index)];
            Head &head = layer.heads[index];
            head.keysFrom = index == first ? std::nullopt : std::optional(first);
            head.key = index == first ? source.key : Projection();
            head.value = index == first ? source.value : Projection();
        }
    });
    for (int head = 0; head < heads; ++head)
        if (edited.valueWidth(head) != scene.valueWidth(head))
            throw Error(tr("heads that share values need values of one width, but head %1’s is %2 "
                           "and its group’s %3")
                            .arg(head + 1)
                            .arg(scene.valueWidth(head))
                            .arg(edited.valueWidth(head)));
    commitEdit(scene, std::move(edited));
}

} // namespace attention
