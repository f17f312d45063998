#include "core/graph/overflow.h"

#include "core/base/error.h"
#include "core/graph/snapshot.h"

#include <cmath>

namespace attention {
namespace {

// An upper bound on any result's magnitude; infinite or NaN when it cannot promise one.
double boundOnResults(const Scene &scene) {
    const double x = 1 + std::max(scene.group.x.largestMagnitude(),
                                  scene.context ? scene.context->x.largestMagnitude() : 0);
    const auto projected = [x](const Projection &part) {
        return x * part.weights.largestMagnitude() * part.weights.rows() +
               part.bias.largestMagnitude() + part.direct.largestMagnitude();
    };
    const double mixing = 1 + scene.outputWeights.largestMagnitude() * scene.outputWeights.rows();
    double bound = scene.outputBias.largestMagnitude();
    for (int index = 0; index < scene.headCount(); ++index) {
        const Head &head = scene.heads[index];
        const double divisor = scene.scaleDivisor(index) * scene.temperature;
        const double score = projected(head.query) * projected(head.key) * head.key.width();
        bound += score + score / divisor + divisor + projected(head.value) * mixing;
    }
    return bound;
}

bool isFinite(const Values &values) {
    for (int row = 0; row < values.rows(); ++row)
        for (int column = 0; column < values.columns(); ++column)
            if (!std::isfinite(values(row, column)))
                return false;
    return std::isfinite(values.divisor);
}

} // namespace

void refuseOverflow(const Snapshot &snapshot) {
    const Scene &scene = snapshot.scene();
    if (boundOnResults(scene) < 1e300)
        return;
    const auto check = [&](Stage stage, int head) {
        if (isFinite(snapshot.values(stage, head)))
            return;
        const QString name = stageInfo(stage).name;
        const bool oneOfSeveral = stageInfo(stage).perHead && scene.headCount() > 1;
        throw Error(tr("%1 overflows: a result is beyond ±1.8e308; use smaller numbers")
                        .arg(oneOfSeveral ? tr("%1 of head %2").arg(name).arg(head + 1) : name));
    };
    for (int head = 0; head < scene.headCount(); ++head)
        for (Stage stage :
             {Stage::Q, Stage::K, Stage::V, Stage::Scores, Stage::Scaled, Stage::Output})
            check(stage, head);
    check(Stage::Combined, 0);
}

} // namespace attention
