#pragma once

#include "core/scene/random_scene.h"

namespace attention {

/// A valid scene in which the seed decides the sizes and every part of the format that affects
/// the numbers.
inline Scene variedScene(std::uint32_t seed, int mostTokens = 6) {
    std::mt19937 random(seed);
    const auto upTo = [&](int most) { return 1 + int(random() % most); };
    const auto oneIn = [&](int chances) { return upTo(chances) == 1; };
    const auto numbers = [&](int rows, int columns) {
        return randomMatrix(rows, columns, {-1.5, 1.5}, random);
    };
    const auto tokenGroup = [&](char initial) {
        TokenGroup group;
        for (int token = upTo(mostTokens); token > 0; --token)
            group.tokens << initial + QString::number(token);
        group.x = numbers(int(group.tokens.size()), upTo(7));
        return group;
    };
    const auto projection = [&](const TokenGroup &source, int width, bool direct) {
        if (direct)
            return Projection{.direct = numbers(source.x.rows(), width)};
        return Projection{numbers(source.x.columns(), width),
                          oneIn(2) ? numbers(1, width) : Matrix()};
    };

    Scene scene{.group = tokenGroup('t')};
    if (oneIn(3))
        scene.context = tokenGroup('c');
    scene.heads.resize(upTo(3));
    for (Head &head : scene.heads) {
        const bool direct = oneIn(4);
        head.query = projection(scene.group, upTo(5), direct);
        head.key = projection(scene.keyGroup(), head.query.width(), direct);
        head.value = projection(scene.keyGroup(), upTo(5), direct);
    }
    if (oneIn(2)) {
        scene.outputWeights = numbers(scene.concatenatedWidth(), upTo(4));
        if (oneIn(2))
            scene.outputBias = numbers(1, scene.outputWeights.columns());
    }
    scene.options.scale.kind = Scale::Kind(upTo(3) - 1);
    if (scene.options.scale.kind == Scale::Custom)
        scene.options.scale.divisor = upTo(30) / 7.0;
    if (oneIn(2))
        scene.options.temperature = upTo(30) / 9.0;
    if (oneIn(3))
        scene.options.positions = Positions::Sinusoidal;
    scene.options.mask.kind = Mask::Kind(upTo(3) - 1);
    if (scene.options.mask.kind == Mask::Custom) {
        scene.options.mask.columns = scene.keyCount();
        for (int entry = 0; entry < scene.queryCount() * scene.keyCount(); ++entry)
            scene.options.mask.allowed += char(!oneIn(3));
    }
    return scene;
}

} // namespace attention
