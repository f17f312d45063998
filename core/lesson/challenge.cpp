#include "core/lesson/challenge.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/graph/cell_address.h"
#include "core/lesson/edits.h"
#include "core/lesson/lesson_play.h"
#include "core/scene/inputs.h"
#include "core/teach/cost.h"

#include <cmath>

namespace attention {

QStringList countNames() {
    return measureNames() << "last_token";
}

QString countTitle(const QString &name) {
    return QStringList{tr("Parameters"), tr("Multiply-adds in one pass"), tr("Bytes in the cache"),
                       tr("Multiply-adds for the last token")}
        .value(countNames().indexOf(name));
}

PosedChallenge::PosedChallenge(Scene shown)
    : m_start(std::move(shown)), m_rules(step().challenge.value_or(Challenge())) {
    if (isCount()) {
        if (!countNames().contains(m_rules.count))
            throw Error(offerChoices(m_rules.count, countNames())).within("count");
        if (count() >= 1e15) // Beyond that, a double does not hold every whole number.
            throw Error(tr("the answer has more than 15 digits")).within("count");
        return;
    }
    requireSmall(m_start);
    if (m_rules.tolerance <= 0)
        throw Error(tr("the tolerance must be above 0"));
    if (m_rules.lowest >= m_rules.highest)
        throw Error(tr("the sliders’ range must go from low to high"));
    readTargets();
    readMovable();
}

std::shared_ptr<const PosedChallenge> PosedChallenge::of(const Scene &shown) {
    std::shared_ptr<const PosedChallenge> posed;
    if (!shown.lesson.steps.isEmpty() && shown.lesson.steps.first().challenge)
        failureOf([&] { posed = std::make_shared<PosedChallenge>(shown); });
    return posed;
}

void PosedChallenge::requireSmall(const Scene &scene) {
    std::ptrdiff_t numbers = 0;
    for (const Cell &input : inputsOf(scene))
        numbers += inputMatrix(scene, input)->size();
    if (numbers > mostNumbers || std::max(scene.queryCount(), scene.keyCount()) > mostTokens)
        throw Error(tr("a scene with targets may have at most %1 tokens and %2 input numbers")
                        .arg(mostTokens)
                        .arg(mostNumbers));
}

void PosedChallenge::readTargets() {
    const Goal &goal = m_rules.goal;
    validateGoal(m_start, goal);
    for (int row = 0; row < goal.target.rows(); ++row)
        for (int column = 0; column < goal.target.columns(); ++column)
            if (!goal.isFree(row, column))
                m_targets.append(
                    {regionOf(m_start, goal).at(row, column), goal.target(row, column)});
    if (m_targets.isEmpty())
        throw Error(tr("no number has a target"));
}

void PosedChallenge::readMovable() {
    for (const QString &address : std::as_const(m_rules.movable)) {
        Cell region = parseRegion(m_start, address, 0);
        if (!region.isInputOf(m_start) || region.layer != 0)
            throw Error(tr("%1 cannot move: it is no input of the layer on show").arg(address));
        // Heads that share their keys and values name the same numbers.
        const Matrix &input = *inputMatrix(m_start, region);
        if (&input == inputMatrix(m_start, region.stage, m_start.keyOwner(region.head)))
            region.head = m_start.keyOwner(region.head);
        for (int index = 0; index < input.size(); ++index) {
            const Cell cell = region.at(index / input.columns(), index % input.columns());
            if (!region.overlaps(cell) || m_movable.contains(cell))
                continue;
            if (m_movable.size() == mostMovable)
                throw Error(tr("at most %1 inputs may move").arg(mostMovable));
            requireInRange(cell, inputValue(m_start, cell));
            m_movable << cell;
        }
    }
    if (m_movable.isEmpty())
        throw Error(tr("no input may move"));
}

double PosedChallenge::count() const {
    const Cost cost(m_start, step().framing.sizes);
    const qsizetype measure = measureNames().indexOf(m_rules.count);
    return measure < 0 ? cost.lastToken() : cost.total(Measure(measure));
}

double PosedChallenge::miss(const Snapshot &snapshot) const {
    double furthest = 0;
    for (const Target &target : m_targets)
        furthest = std::max(furthest, std::abs(snapshot.value(target.cell) - target.value));
    return furthest;
}

// The student's machine and the marker's may differ in the last digits.
bool PosedChallenge::tolerates(double miss) const {
    return miss <= m_rules.tolerance + 1e-9;
}

bool PosedChallenge::holds(const Snapshot &snapshot, std::optional<double> given) const {
    return isCount() ? given == count() : tolerates(miss(snapshot));
}

void PosedChallenge::requireInRange(const Cell &cell, double value) const {
    if (value < m_rules.lowest || value > m_rules.highest)
        throw Error(tr("%1 must be between %2 and %3")
                        .arg(oneLine(formatCell(m_start, cell, 0)),
                             formatTrimmed(m_rules.lowest, 6), formatTrimmed(m_rules.highest, 6)));
}

void PosedChallenge::requireUnsolved() const {
    if (isSolvedBy({}))
        throw Error(tr("it starts solved"));
}

void PosedChallenge::requireAllowed(const Scene &tried) const {
    if (!haveSameLayout(tried, m_start) ||
        SharedScene(tried) != SharedScene(sceneOf(attemptIn(tried))))
        throw Error(isCount() ? tr("In this challenge the numbers stay as they are.")
                              : tr("In this challenge only its own sliders move."));
}

Attempt PosedChallenge::attemptIn(const Scene &tried) const {
    Attempt attempt;
    for (const Cell &cell : m_movable)
        if (inputValue(tried, cell) != inputValue(m_start, cell))
            attempt.insert(placeOf(cell), inputValue(tried, cell));
    return attempt;
}

Scene PosedChallenge::sceneOf(const Attempt &attempt) const {
    Scene scene = m_start;
    Attempt unused = attempt;
    if (isCount())
        unused.remove(countKey);
    for (const Cell &cell : m_movable)
        if (const QString place = placeOf(cell); unused.remove(place) > 0) {
            requireInRange(cell, attempt[place]);
            setValue(scene, cell, attempt[place]);
        }
    if (!unused.isEmpty())
        throw Error(tr("%1 may not move").arg(quotedName(unused.firstKey())));
    return scene;
}

bool PosedChallenge::isSolvedBy(const Attempt &attempt) const {
    Scene scene = sceneOf(attempt);
    return isCount() ? attempt.value(countKey, -1) == count() : holds(Snapshot(std::move(scene)));
}

QString placeOf(const Cell &cell) {
    return QString("%1[#%2,#%3]")
               .arg(stageInfo(cell.stage).name)
               .arg(cell.row + 1)
               .arg(cell.column + 1) +
           (cell.head > 0 ? '@' + QString::number(cell.head + 1) : QString());
}

QString targetLabel(const Scene &scene, const Cell &cell) {
    const StageInfo &info = stageInfo(cell.stage);
    const QStringList labels{isolated(axisLabel(scene, info.rows, 0, cell.row)),
                             isolated(axisLabel(scene, info.columns, 0, cell.column))};
    return cell.stage == Stage::Weights ? labels.join(" → ") : joinList(labels);
}

void setChallenge(const Scene &saved, Step &step, const std::optional<Challenge> &asShown) {
    const Scene &start = startOf(saved, step);
    step.challenge = asShown;
    if (const auto order = tokenOrder(start, step); order && !step.changes.order.isEmpty())
        step.challenge = withTokensMoved(step, sceneAtStep(saved, step), start, *order).challenge;
}

} // namespace attention
