#include "core/scene/random_scene.h"

#include "core/base/number_format.h"
#include "core/scene/cell.h"
#include "core/scene/meanings.h"
#include "core/scene/slider_range.h"

#include <cmath>

namespace attention {
namespace {

constexpr Interval unitVariance{-1.73, 1.73};

} // namespace

Matrix randomMatrix(int rows, int columns, Interval range, std::mt19937 &random) {
    // std::mt19937 gives the same numbers everywhere, but the standard distributions do not.
    return Matrix::generate(rows, columns, [&](int, int) {
        const double value = std::lerp(range.low, range.high, double(random()) / 0x1p32);
        return std::clamp(roundShown(value, 2), range.low, range.high);
    });
}

Matrix randomWeights(int rows, int columns, std::mt19937 &random, double gain) {
    const double reach = roundShown(std::sqrt(3 * gain / rows), 2);
    return randomMatrix(rows, columns, {-reach, reach}, random);
}

Scene randomScene(const SceneSizes &sizes, std::uint32_t seed) {
    std::mt19937 random(seed);
    Scene scene;
    for (int token = 1; token <= sizes.tokens; ++token)
        scene.group.tokens << 't' + QString::number(token);
    scene.group.x = randomMatrix(sizes.tokens, sizes.features, unitVariance, random);
    scene.heads.resize(sizes.heads);
    for (Head &head : scene.heads) {
        head.query.weights = randomWeights(sizes.features, sizes.keyWidth, random);
        head.key.weights = randomWeights(sizes.features, sizes.keyWidth, random);
        head.value.weights = randomWeights(sizes.features, sizes.valueWidth, random);
    }
    return scene;
}

void randomiseProfiles(Scene &scene, std::uint32_t seed) {
    std::mt19937 random(seed);
    const auto refill = [&](Stage stage, int head) {
        if (Matrix *input = inputMatrix(scene, stage, head); input && !input->empty())
            *input = randomMatrix(input->rows(), input->columns(),
                                  sliderRangeOf(scene, stage, head), random);
    };
    refill(Stage::WE, 0);
    refill(Stage::X, 0);
    refill(Stage::ContextX, 0);
    for (int head = 0; head < scene.headCount(); ++head)
        for (const Stage stage : {Stage::Q, Stage::K, Stage::V})
            refill(stage, head);
}

void randomiseWeights(Scene &scene, std::uint32_t seed) {
    std::mt19937 random(seed);
    const auto refill = [&](Stage stage, int head) {
        if (!Cell(stage, head).isInputOf(scene))
            return;
        Matrix &weights = *inputMatrix(scene, stage, head);
        weights = randomWeights(weights.rows(), weights.columns(), random);
        if (stage != Stage::WDown)
            forgetColumnMeanings(scene, stageInfo(stage).columns, head);
    };
    for (int head = 0; head < scene.headCount(); ++head)
        for (const Stage stage : {Stage::WQ, Stage::WK, Stage::WV})
            refill(stage, head);
    for (const Stage stage : {Stage::WUp, Stage::WGate, Stage::WDown})
        refill(stage, 0);
}

} // namespace attention
