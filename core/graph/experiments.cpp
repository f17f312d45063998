#include "core/graph/experiments.h"

#include "core/lesson/edits.h"

#include <cmath>
#include <numeric>
#include <random>

namespace attention {
namespace {

Scene directScene(const Matrix &q, const Matrix &k) {
    Scene scene;
    scene.group.tokens.resize(q.rows());
    scene.context.emplace().tokens.resize(k.rows());
    scene.heads = {
        {.query = {.direct = q}, .key = {.direct = k}, .value = {.direct = Matrix(k.rows(), 1)}}};
    return scene;
}

double meanLargestWeight(const Scene &scene) {
    const Values weights = Snapshot(scene).values(Stage::Weights, 0);
    double sum = 0;
    for (int query = 0; query < weights.rows(); ++query) {
        const std::vector<double> row = weights.row(query);
        sum += *std::max_element(row.begin(), row.end());
    }
    return sum / weights.rows();
}

} // namespace

// A query and a key are each linear in one input, so a score is a parabola in it. The scores at
// three points (as keys) and the parabola's basis (as queries) then give every sample at once.
Matrix sweepWeights(const Snapshot &snapshot, int head, int query, const Cell &input,
                    Interval range, int samples) {
    const Scene &scene = snapshot.scene();
    Matrix scoresAtPoints(scene.keyCount(), 3);
    for (int point = 0; point < 3; ++point) {
        Scene moved = scene;
        setValue(moved, input, std::lerp(range.low, range.high, point / 2.0));
        const Snapshot result(std::move(moved), &snapshot);
        const Matrix q = result.matrix(Stage::Q, head), k = result.matrix(Stage::K, head);
        for (int key = 0; key < k.rows(); ++key)
            scoresAtPoints.set(key, point,
                               std::inner_product(q.view().row(query), q.view().row(query + 1),
                                                  k.view().row(key), 0.0));
    }
    const Matrix basis = Matrix::generate(samples, 3, [&](int sample, int point) {
        const double t = double(sample) / (samples - 1);
        return point == 0 ? (2 * t - 1) * (t - 1) : point == 1 ? 4 * t * (1 - t) : t * (2 * t - 1);
    });
    Scene sweep = directScene(basis, scoresAtPoints);
    sweep.scale = {Scale::Custom, scene.scaleDivisor(head)};
    sweep.temperature = scene.temperature;
    QByteArray allowed;
    for (int key = 0; key < scene.keyCount(); ++key)
        allowed += char(scene.mask.allows(query, key));
    sweep.mask = {Mask::Custom, scene.keyCount(), allowed.repeated(samples)};
    return Snapshot(std::move(sweep)).matrix(Stage::Weights, 0);
}

const std::vector<Saturation> &saturationCurve() {
    static const std::vector<Saturation> curve = [] {
        constexpr int trials = 24, queries = 8;
        std::mt19937 engine(1);
        // Uniform on ±√3 has unit variance, and unlike the standard distributions is portable.
        const auto entry = [&](int, int) { return (engine() / 2147483648.0 - 1) * std::sqrt(3.0); };
        std::vector<Saturation> points;
        for (int width = 1; width <= 512; width *= 2) {
            Saturation point{width};
            for (int trial = 0; trial < trials; ++trial) {
                const Matrix q = Matrix::generate(queries, width, entry);
                Scene scene = directScene(q, Matrix::generate(Saturation::keys, width, entry));
                point.scaled += meanLargestWeight(scene) / trials;
                scene.scale.kind = Scale::None;
                point.unscaled += meanLargestWeight(scene) / trials;
            }
            points.push_back(point);
        }
        return points;
    }();
    return curve;
}

} // namespace attention
