#include "core/graph/wiring.h"

#include "core/scene/cell.h"

namespace attention {
namespace {

Wiring::HeadWiring headWiring(const Scene &scene, int index) {
    const Head &head = scene.heads[index];
    const bool given = head.hasGivenWeights();
    return {.givenWeights = given,
            .hasValues = !given || head.value.width() > 0,
            .direct = given ? head.value.weights.empty() : head.isDirect(),
            .queryBias = !head.query.bias.empty(),
            .keyBias = !head.key.bias.empty(),
            .valueBias = !head.value.bias.empty(),
            .keyOwner = scene.keyOwner(index),
            .queryNorm = !head.query.gain.empty(),
            .keyNorm = !head.key.gain.empty(),
            .scoreBias = !head.scoreBias.empty()};
}

Wiring::BlockWiring blockWiring(const Scene &scene, const BlockForm &form) {
    using enum Stage;
    QList<Stage> inputs;
    for (const Stage stage : {Gain1, Bias1, Gain2, Bias2, WUp, BUp, WGate, BGate, WDown, BDown})
        if (Cell(stage, 0).isInputOf(scene))
            inputs << stage;
    return {.norm = form.norm,
            .order = form.order,
            .activation = form.activation,
            .attention = scene.options.attention,
            .feedForward = scene.options.feedForward,
            .residual = scene.options.residual,
            .norms = scene.options.norms,
            .inputs = inputs};
}

} // namespace

Wiring::Wiring(const Scene &scene)
    : hasX(scene.featureCount() > 0), hasContextX(scene.context && !scene.context->x.empty()),
      hasOutputWeights(!scene.outputWeights.empty()), hasOutputBias(!scene.outputBias.empty()),
      hasLanguage(scene.language.has_value()), positions(scene.options.positions),
      layers(scene.layerCount()), shownLayer(scene.shownLayer()),
      learnsSentences(!scene.goal && scene.language && !scene.language->sentences.isEmpty()) {
    for (int head = 0; head < scene.headCount(); ++head) {
        heads.append(headWiring(scene, head));
        for (int layer = 0; layer < layers; ++layer)
            if (scene.options.headsOff.contains(scene.placeOf(head, layer)))
                off.append({layer, head});
    }
    if (scene.block)
        block = blockWiring(scene, *scene.block);
    if (scene.goal)
        goal = scene.goal->stage;
}

} // namespace attention
