#include "core/teach/pooled_scene.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/teach/pooled_weights.h"

namespace attention {
namespace {

TokenGroup groupOf(const TokenGroup &tokens, const std::vector<TextUnit> &units, bool wholeWords) {
    if (!wholeWords)
        return {.tokens = tokens.tokens, .colours = tokens.colours, .segments = tokens.segments};
    TokenGroup words;
    for (const TextUnit &unit : units) {
        words.tokens << unit.label;
        if (!tokens.segments.isEmpty())
            words.segments << tokens.segments[unit.tokens.first];
    }
    return words;
}

// None and causal read the same over words.
Mask maskOf(const Scene &scene, const PooledWeights &pooled) {
    if (Mask mask = scene.mask();
        mask.kind == Mask::None || (mask.kind == Mask::Causal && !scene.context))
        return mask;
    Mask mask{Mask::Custom, pooled.matrix().columns()};
    for (int query = 0; query < pooled.matrix().rows(); ++query)
        for (int key = 0; key < mask.columns; ++key)
            mask.allowed += char(pooled.allows(query, key));
    return mask;
}

} // namespace

Scene pooledScene(const Snapshot &snapshot, const Pooling &pooling, std::optional<int> decimals) {
    const Scene &source = snapshot.scene();
    Scene scene;
    scene.title = source.title;
    scene.decimals = source.decimals;
    for (int head = 0; head < (pooling.meanOfHeads ? 1 : source.headCount()); ++head) {
        const PooledWeights pooled(snapshot, head, pooling);
        const Matrix &weights = pooled.matrix();
        scene.heads.push_back(
            {.name = pooling.meanOfHeads ? tr("Mean of the heads")
                                         : source.layer(source.shownLayer()).heads[head].name,
             .givenWeights = Matrix::generate(weights.rows(), weights.columns(), [&](int i, int j) {
                 return decimals ? roundShown(weights(i, j), *decimals) : weights(i, j);
             })});
        if (head > 0)
            continue;
        scene.group = groupOf(source.group, pooled.queries(), pooling.wholeWords);
        if (source.context)
            scene.context = groupOf(*source.context, pooled.keys(), pooling.wholeWords);
        scene.options.mask = maskOf(source, pooled);
    }
    if (!source.model)
        return scene;
    scene.options.headsOff = pooling.meanOfHeads ? QList<HeadPlace>() : source.options.headsOff;
    scene.model = source.model;
    scene.model->head = std::min(source.model->head, scene.headCount() - 1);
    scene.model->isRunning = false;
    scene.model->weights = nullptr;
    scene.model->given = {};
    setPrediction(scene, isPredictionCurrent(source) ? source.model->prediction : Prediction());
    if (isAsModelGave(source))
        scene.model->given = SharedScene(scene);
    return scene;
}

} // namespace attention
