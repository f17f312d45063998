#pragma once

#include "core/scene/inputs.h"
#include "tests/varied_scene.h"

namespace attention {

/// variedScene, where the seed also decides on shared keys, given weights, windows, every kind of
/// position, a block and its parts, norms and biases in heads, heads that are off, and further
/// layers. The first head always has scores.
inline Scene layeredScene(std::uint32_t seed, int mostTokens = 4) {
    Scene scene = variedScene(seed, mostTokens);
    std::mt19937 random(~seed);
    const auto below = [&](int count) { return int(random() % count); };
    const auto numbers = [&](int rows, int columns) {
        return randomMatrix(rows, columns, {-1, 1}, random);
    };
    const auto perhaps = [&](int rows, int columns) {
        return below(2) == 0 ? numbers(rows, columns) : Matrix();
    };

    Options &options = scene.options;
    options.positions = Positions(below(5));
    options.ropeBase = below(2) == 0 ? 10000 : 30;
    for (int *place : {&options.queryOffset, &options.firstPosition})
        *place = below(2) * below(4);
    if (below(2) == 0) {
        options.mask = {Mask::Window, 0, {}, below(3)};
        options.mask.after = below(3) == 0 ? Mask::unlimited : below(2);
        options.mask.length = below(3) == 0 ? 1 + below(mostTokens) : Mask::unlimited;
    }

    const int features = scene.group.x.columns(), hidden = 1 + below(5);
    if (below(3) > 0) {
        scene.block = BlockForm{BlockForm::Norm(below(2)), BlockForm::Order(below(2)),
                                BlockForm::Activation(below(3)), below(2) == 0 ? 1e-5 : 0.25};
        scene.blockWeights = {
            numbers(features, hidden), perhaps(features, hidden), perhaps(1, hidden),
            numbers(hidden, features), perhaps(1, features),      perhaps(1, features),
            perhaps(1, features),      perhaps(1, features),      perhaps(1, features)};
        forEachPart([&](const char *, bool &isOn) { isOn = below(6) > 0; }, options);
    }
    scene.laterLayers.resize(below(2) * below(3));
    options.layerNumber = 1 + below(scene.layerCount());

    if (below(3) == 0)
        scene.heads.push_back({.query = scene.heads[0].query, .keysFrom = 0});
    const bool mixes = scene.hasStream() || !scene.outputWeights.empty();
    if (below(4) == 0) {
        Head given{.givenWeights = Matrix(scene.queryCount(), scene.keyCount())};
        if (below(3) == 0)
            given.value.direct = numbers(scene.keyCount(), 2);
        else if (mixes || below(3) == 0)
            given.value.weights = numbers(scene.keyGroup().x.columns(), 2);
        scene.heads.push_back(given);
    }
    if (mixes) {
        scene.outputWeights = numbers(scene.concatenatedWidth(), features);
        scene.outputBias = perhaps(1, features);
    }

    std::mt19937 more(seed + 1); // Apart, so that each seed keeps the rest of its scene.
    const auto sometimes = [&] { return more() % 4 == 0; };
    BlockWeights &block = scene.blockWeights;
    if (scene.block && sometimes())
        scene.block->activation = BlockForm::GeluTanh;
    if (!block.gate.empty() && sometimes())
        block.gateBias = Matrix(1, hidden);
    if (const bool may = sometimes(); may && sometimes())
        block = {.gain1 = block.gain1, .bias1 = block.bias1};
    for (int index = 0; index < scene.headCount(); ++index) {
        Head &head = scene.heads[index];
        for (Projection *part : {&head.query, &head.key})
            if (part->width() > 1 && sometimes())
                part->gain = Matrix(1, part->width());
        if (!head.hasGivenWeights() && sometimes())
            head.scoreBias = Matrix(scene.queryCount(), scene.keyCount());
        if (index > 0 && sometimes())
            switchHead(options, {{int(more() % scene.layerCount())}, index}, false);
    }

    for (SceneLayer &layer : scene.laterLayers)
        layer = scene.layer(0);
    for (const Cell &input : inputsOf(scene)) {
        Matrix &matrix = *inputMatrix(scene, input);
        const Matrix fresh = numbers(matrix.rows(), matrix.columns());
        matrix = Matrix::generate(fresh.rows(), fresh.columns(), [&](int i, int j) {
            if (input.stage != Stage::Weights)
                return fresh(i, j);
            return scene.allows(i, j) ? std::abs(fresh(i, j)) : 0;
        });
    }
    return scene;
}

} // namespace attention
