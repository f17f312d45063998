#include "core/teach/exercise.h"

#include "core/graph/snapshot.h"

#include <random>
#include <set>

namespace attention {
namespace {

constexpr int features = 3, width = 2;

// The standard fixes the generator's numbers, but not what its distributions make of them.
Matrix drawFrom(std::initializer_list<double> pool, int rows, int columns, std::mt19937 &random) {
    return Matrix::generate(rows, columns,
                            [&](int, int) { return pool.begin()[random() % pool.size()]; });
}

// No row is all zeros or repeats another.
bool hasVariedRows(const Matrix &matrix) {
    std::set<std::vector<double>> rows{std::vector<double>(matrix.columns())};
    for (int row = 0; row < matrix.rows(); ++row)
        rows.insert(Values{matrix}.row(row));
    return std::ssize(rows) == matrix.rows() + 1;
}

// Worth doing, and easy to do: a swap of Q and K shows, and the softmax needs no shift.
bool isInstructive(const Scene &scene) {
    const Snapshot snapshot(scene);
    const Matrix scores = snapshot.matrix(Stage::Scores, 0);
    const auto varied = [&](Stage stage) {
        const Matrix matrix = snapshot.matrix(stage, 0);
        return hasVariedRows(matrix) && hasVariedRows(matrix.transposed());
    };
    for (int token = 0; token < scores.rows(); ++token)
        if (scores(token, token) < 0)
            return false;
    return scores.largestMagnitude() <= 5 && scores != scores.transposed() &&
           std::ranges::all_of(std::array{Stage::X, Stage::Q, Stage::K, Stage::V, Stage::Scores},
                               varied);
}

} // namespace

QList<Scene> freshScenes(const Scene &model, std::uint32_t seed, int count) {
    const bool keepsTokens = model.queryCount() >= 2 && model.queryCount() <= 4 && !model.context;
    Scene scene;
    scene.group.tokens = keepsTokens ? model.group.tokens : QStringList{"A", "B", "C"};
    scene.heads.resize(1);
    std::mt19937 random(seed);
    QList<Scene> scenes;
    while (scenes.size() < count) {
        scene.group.x = drawFrom({0, 0, 1, 1, 2}, scene.queryCount(), features, random);
        for (Projection Head::*part : {&Head::query, &Head::key, &Head::value})
            (scene.heads[0].*part).weights = drawFrom({-1, 0, 0, 1, 1, 1}, features, width, random);
        if (isInstructive(scene) && !scenes.contains(scene))
            scenes << scene;
    }
    for (Scene &each : scenes) {
        each.options = model.options;
        each.options.layerNumber = 1;
        if (!keepsTokens && model.options.mask.kind == Mask::Custom)
            each.options.mask = {};
    }
    return scenes;
}

} // namespace attention
