#include "core/scene/goal.h"

#include "core/base/error.h"
#include "core/scene/cell.h"

namespace attention {
namespace {

bool canHaveGoal(const Scene &scene, Stage stage) {
    if (stage == Stage::BlockOutput)
        return scene.block.has_value();
    if (stage == Stage::Probabilities)
        return scene.language.has_value();
    if (stage == Stage::Weights)
        return true;
    for (int head = 0; head < (stage == Stage::Output ? 1 : scene.headCount()); ++head)
        if (scene.valueWidth(head) == 0)
            return false;
    return true;
}

} // namespace

bool Goal::operator==(const Goal &other) const {
    const double *own = target.view().data;
    return stage == other.stage && target.rows() == other.target.rows() &&
           target.columns() == other.target.columns() &&
           (target.sharesDataWith(other.target) ||
            std::equal(own, own + target.size(), other.target.view().data, [](double a, double b) {
                return a == b || (std::isnan(a) && std::isnan(b));
            }));
}

QList<Stage> goalStages() {
    return {Stage::Weights, Stage::Output, Stage::Combined, Stage::BlockOutput,
            Stage::Probabilities};
}

Goal freeGoal(const Scene &scene, Stage stage) {
    const Shape shape = shapeOf(scene, stage, 0);
    return {stage, Matrix(shape.rows, shape.columns, Goal::free)};
}

Cell regionOf(const Scene &scene, const Goal &goal) {
    return {goal.stage, 0, Cell::all, Cell::all, scene.layerCount() - 1 - scene.shownLayer()};
}

void validateGoal(const Scene &scene, const Goal &goal) {
    const char *name = stageInfo(goal.stage).name;
    if (!goalStages().contains(goal.stage))
        throw Error(tr("must be weights, output, combined, block_output or probabilities"))
            .within("stage");
    if (!canHaveGoal(scene, goal.stage))
        throw Error(tr("this scene has no %1").arg(name)).within("stage");
    const Matrix &target = goal.target;
    const Shape needed = shapeOf(scene, goal.stage, 0);
    if (Shape{target.rows(), target.columns()} != needed)
        throw Error(tr("is %1×%2, but needs to be %3×%4: %5")
                        .arg(target.rows())
                        .arg(target.columns())
                        .arg(needed.rows)
                        .arg(needed.columns)
                        .arg(tr("the shape of %1").arg(name)))
            .within("target");
    const bool ofShares = isOfShares(goal.stage);
    for (int row = 0; row < needed.rows; ++row)
        for (int column = 0; column < needed.columns; ++column)
            if (const double wanted = target(row, column);
                ofShares ? wanted < 0 || wanted > 1 : std::isinf(wanted))
                throw Error((ofShares ? tr("row %1, column %2: a weight is from 0 to 1")
                                      : tr("row %1, column %2 is not a finite number"))
                                .arg(row + 1)
                                .arg(column + 1))
                    .within("target");
}

bool goalFits(const Goal &goal, const Scene &scene) {
    return failureOf([&] { validateGoal(scene, goal); }).isEmpty();
}

int LossCurve::stride() const {
    int apart = 1;
    while (steps > apart * mostKept)
        apart *= 2;
    return apart;
}

void LossCurve::add(double loss) {
    const int before = stride(), step = steps++;
    if (stride() > before) {
        for (int kept = 0; kept < mostKept / 2; ++kept)
            losses[kept] = losses[2 * kept];
        losses.resize(mostKept / 2);
    }
    if (step % stride() == 0)
        losses << loss;
}

} // namespace attention
