#include "core/graph/training.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/graph/language_model.h"
#include "core/scene/inputs.h"
#include "core/scene/language.h"

#include <cfloat>
#include <list>

namespace attention {
namespace {

// A graph's numbers for one step: none of a snapshot's locks, bounds or sharing.
class Pass : public Numbers {
public:
    Pass(const Scene &scene, const Graph &graph)
        : m_scene(scene), m_graph(graph), m_results(graph.nodes().size()) {}

    const Scene &scene() const override { return m_scene; }
    Values values(const Node &node) const override {
        if (!m_results[node.index].base.empty())
            return m_results[node.index];
        if (const FusedAttention *shortcut = m_graph.shortcutFor(node))
            for (auto &[computed, result] : shortcut->compute(*shortcut->weights, *this))
                m_results[computed->index] = std::move(result);
        else if (const FusedAttention *fused = m_graph.shortcutBehind(node))
            for (auto &[subject, result] : fused->backward(gradientOfNode(*fused->output), *this))
                m_results[gradientOfNode(*subject).index] = std::move(result);
        else
            m_results[node.index] = node.operation->compute(node, *this);
        return m_results[node.index];
    }
    Matrix operator[](const Cell &stage) const { return values(m_graph[stage]).matrix(); }

private:
    const Node &gradientOfNode(const Node &node) const { return m_graph[node.id.gradient()]; }

    const Scene &m_scene;
    const Graph &m_graph;
    mutable std::vector<Values> m_results;
};

bool isWeightOrBias(Stage stage) {
    using enum Stage;
    return stage != X && stage != ContextX && stage != Q && stage != K && stage != V;
}

bool meets(const Matrix &values, const Goal &goal) {
    for (int row = 0; row < values.rows(); ++row)
        for (int column = 0; column < values.columns(); ++column)
            if (std::abs(values(row, column) - goal.target(row, column)) > 4e-4)
                return false;
    return true;
}

bool isWithin(const Matrix &matrix, double limit) {
    return std::all_of(matrix.view().data, matrix.view().data + matrix.size(),
                       [limit](double entry) { return std::abs(entry) <= limit; });
}

// A large model's start would double its file, and a file's lists have a limit.
bool isWorthSaving(const RunStart &start) {
    std::ptrdiff_t numbers = 0, longest = start.values.size();
    for (const Matrix &values : start.values) {
        numbers += values.size();
        longest = std::max<std::ptrdiff_t>({longest, values.rows(), values.columns()});
    }
    return numbers <= 1 << 16 && longest <= limits::features;
}

// Scenes with a goal each, and with the inputs that learn in common. Their losses add up to this
// scene's.
std::vector<Scene> batchesOf(const Scene &scene) {
    return scene.goal ? std::vector{scene} : packSentences(scene);
}

} // namespace

bool canLearn(const Scene &scene) {
    return scene.goal || (scene.language && !scene.language->sentences.isEmpty());
}

std::vector<Matrix> sumsOverBatches(const Scene &scene, const QList<Cell> &stages) {
    std::vector<Matrix> sums(stages.size());
    for (const Scene &batch : batchesOf(scene)) {
        const auto graph = Graph::of(batch);
        const Pass pass(batch, *graph);
        for (qsizetype place = 0; place < stages.size(); ++place)
            addTo(sums[place], pass[stages[place]]);
    }
    return sums;
}

double lossOf(const Scene &scene) {
    return sumsOverBatches(scene, {{Stage::Loss, 0}}).front()(0, 0);
}

QList<Cell> learningInputs(const Scene &scene) {
    if (!canLearn(scene))
        return {};
    const auto graph = Graph::of(scene);
    const QList<Stage> &chosen = scene.training.learning;
    QList<Cell> inputs = inputsOf(scene);
    // Given weights would stop being shares.
    inputs.removeIf([&](const Cell &input) {
        return input.stage == Stage::Weights || !graph->find(input.gradient()) ||
               (!chosen.isEmpty() && !chosen.contains(input.stage));
    });
    // A head that is given Q, K and V has nothing else to learn.
    if (chosen.isEmpty() && std::ranges::any_of(inputs, isWeightOrBias, &Cell::stage))
        inputs.removeIf([](const Cell &input) { return !isWeightOrBias(input.stage); });
    return inputs;
}

double usualRate(Training::Optimizer optimizer) {
    return optimizer == Training::Adam ? 0.02 : Training().rate;
}

Trainer::Trainer(const Scene &scene) : m_scene(scene) {
    if (!canLearn(scene))
        throw Error(tr("this scene has no goal to learn"));
    for (const Scene &batch : batchesOf(scene))
        m_batches.push_back({batch, Graph::of(batch)});
    double largest = 1;
    for (const Cell &input : learningInputs(scene)) {
        const Matrix &value = *inputMatrix(scene, input), zeros(value.rows(), value.columns());
        m_learners.push_back({input, value, {}, zeros, zeros});
        largest = std::max(largest, value.largestMagnitude());
    }
    if (m_learners.empty())
        throw Error(tr("the loss depends on nothing that may learn"));
    const auto roleOf = [](const Learner &learner) { return stageInfo(learner.input.stage).role; };
    if (scene.training.optimizer == Training::Paced &&
        std::ranges::count(m_learners, Role::Value, roleOf) > 0)
        for (Learner &learner : m_learners)
            if (roleOf(learner) == Role::Query || roleOf(learner) == Role::Key)
                learner.pace = 0.03;
    m_largestAllowed = 1e4 * largest;
    m_loss = measure(m_learners);

    RunStart start{scene.training, scene.lossCurve.steps, scene.lossCurve.losses, m_loss, {}};
    for (const Learner &learner : m_learners) {
        if (!std::isfinite(m_loss) || !isWithin(learner.gradient, DBL_MAX))
            throw Error(tr("%1 overflows: a result is beyond ±1.8e308; use smaller numbers")
                            .arg(stageInfo(gradientOf(learner.input.stage)).name));
        start.values << learner.value;
    }
    if (isWorthSaving(start))
        m_start = start;
}

Matrix Trainer::gradient(const Cell &input) const {
    const auto found = std::ranges::find(m_learners, input, &Learner::input);
    return found == m_learners.end() ? Matrix() : found->gradient;
}

bool Trainer::step() {
    if (m_hasDiverged)
        return false;
    std::vector<Learner> next = m_learners;
    for (Learner &learner : next) {
        move(learner);
        m_hasDiverged = m_hasDiverged || !isWithin(learner.value, m_largestAllowed);
    }
    const double loss = m_hasDiverged ? 0 : measure(next);
    if (m_hasDiverged || !std::isfinite(loss)) {
        m_hasDiverged = true;
        m_hasArrived = false;
        return false;
    }
    // Weights that overshoot only saturate, so there the loss is the one sign of it.
    m_hasDiverged = m_scene.goal && m_scene.goal->stage == Stage::Weights && loss > m_loss &&
                    loss > 100 * (m_scene.lossCurve.losses.value(0, m_loss) + 1);
    m_learners = std::move(next);
    for (const Learner &learner : m_learners)
        *inputMatrix(m_scene, learner.input) = learner.value;
    m_scene.lossCurve.add(std::exchange(m_loss, loss));
    m_scene.lossCurve.start = m_start;
    ++m_steps;
    return true;
}

// Adam has the constants of its paper, which are PyTorch's too.
void Trainer::move(Learner &learner) const {
    const double rate = learner.pace * m_scene.training.rate,
                 *gradient = learner.gradient.view().data;
    double *value = learner.value.edit().data;
    const std::ptrdiff_t count = learner.value.size();
    if (m_scene.training.optimizer == Training::Sgd) {
        for (std::ptrdiff_t at = 0; at < count; ++at)
            value[at] -= rate * gradient[at];
        return;
    }
    constexpr double keep = 0.9, keepSquare = 0.999, epsilon = 1e-8;
    const double stride = rate / (1 - std::pow(keep, m_steps + 1)),
                 unbiased = 1 / (1 - std::pow(keepSquare, m_steps + 1));
    double *mean = learner.mean.edit().data, *square = learner.meanSquare.edit().data;
    for (std::ptrdiff_t at = 0; at < count; ++at) {
        mean[at] = keep * mean[at] + (1 - keep) * gradient[at];
        square[at] = keepSquare * square[at] + (1 - keepSquare) * gradient[at] * gradient[at];
        value[at] -= stride * mean[at] / (std::sqrt(square[at] * unbiased) + epsilon);
    }
}

double Trainer::measure(std::vector<Learner> &learners) {
    // Each batch's gradients, and then its loss. They are added in order, whichever was ready
    // first.
    std::vector<std::vector<Matrix>> found(m_batches.size());
    parallelFor(int(m_batches.size()), 1, [&](int index, int) {
        Batch &batch = m_batches[index];
        for (const Learner &learner : learners)
            *inputMatrix(batch.scene, learner.input) = learner.value;
        const Pass pass(batch.scene, *batch.graph);
        for (const Learner &learner : learners)
            found[index].push_back(pass[learner.input.gradient()]);
        found[index].push_back(pass[{Stage::Loss, 0}]);
        if (m_scene.goal) // Then there is no other batch.
            m_hasArrived = meets(pass[regionOf(m_scene, *m_scene.goal)], *m_scene.goal);
    });
    std::vector<Matrix> &sums = found.front();
    for (const std::vector<Matrix> &more : std::span(found).subspan(1))
        for (std::size_t place = 0; place < sums.size(); ++place)
            addTo(sums[place], more[place]);
    for (std::size_t place = 0; place < learners.size(); ++place)
        learners[place].gradient = sums[place];
    return sums.back()(0, 0);
}

TrainingRun::TrainingRun(const Scene &start) : m_now(start), m_kept{m_now} {
    constexpr std::ptrdiff_t mostNumbers = 1 << 21;
    std::ptrdiff_t numbers = 1;
    for (const Cell &input : learningInputs(start))
        numbers += inputMatrix(start, input)->size();
    m_mostKept = 2 * int(std::clamp<std::ptrdiff_t>(mostNumbers / numbers / 2, 1, 64));
}

const Trainer &TrainingRun::at(int step) {
    const int nearest = std::min(step / m_stride, int(m_kept.size()) - 1);
    if (step < m_step || nearest * m_stride > m_step) {
        m_now = m_kept[nearest];
        m_step = nearest * m_stride;
    }
    while (m_step < step && m_now.step()) {
        if (++m_step != std::ssize(m_kept) * m_stride)
            continue;
        if (std::ssize(m_kept) == m_mostKept) {
            for (std::size_t half = 1; half < m_kept.size() / 2; ++half)
                m_kept[half] = m_kept[2 * half];
            m_kept.erase(m_kept.begin() + m_mostKept / 2, m_kept.end());
            m_stride *= 2;
        }
        m_kept.push_back(m_now);
    }
    return m_now;
}

std::optional<Scene> startOfRun(const Scene &scene) {
    const std::optional<RunStart> &start = scene.lossCurve.start;
    if (!start || !canLearn(scene) || isLarge(scene) ||
        scene.lossCurve.steps - start->steps > std::max(mostStepsAtOnce(scene) / 5, 1))
        return std::nullopt;
    Scene then = scene;
    then.training = start->training;
    then.lossCurve = {start->steps, start->losses};
    const QList<Cell> inputs = learningInputs(then);
    if (inputs.size() != start->values.size())
        return std::nullopt;
    for (qsizetype place = 0; place < inputs.size(); ++place) {
        Matrix &input = *inputMatrix(then, inputs[place]);
        const Matrix &value = start->values[place];
        if (input.rows() != value.rows() || input.columns() != value.columns())
            return std::nullopt;
        input = value;
    }
    // Whatever else bears on the run shows in its first loss.
    const bool isSame = std::abs(lossOf(then) - start->loss) <= 1e-9 * std::abs(start->loss);
    return isSame ? std::optional(then) : std::nullopt;
}

int mostStepsAtOnce(const Scene &scene) {
    constexpr double budget = 30000, slowerThanForward = 20;
    double forward = 0;
    for (const Scene &batch : canLearn(scene) ? batchesOf(scene) : std::vector{scene})
        forward += estimatedMilliseconds(batch);
    return int(std::min<double>(Training::mostSteps, budget / (slowerThanForward * forward)));
}

Scene essenceOfRun(Scene scene) {
    scene.lesson = {};
    scene.decimals = 0;
    scene.options.layerNumber = 1;
    if (scene.language && !scene.goal) // It learns from its sentences, whatever the prompt.
        setTokens(scene, {scene.language->words.first()});
    return scene;
}

Scene trained(const Scene &scene, int steps) {
    constexpr std::size_t mostRemembered = 3;
    static std::mutex mutex;
    static std::list<std::pair<Scene, TrainingRun>> runs;
    if (steps <= 0 || !canLearn(scene))
        return scene;
    const Scene start = essenceOfRun(scene);
    const std::lock_guard lock(mutex);
    auto run = std::ranges::find(runs, start, &std::pair<Scene, TrainingRun>::first);
    if (run == runs.end()) {
        if (!failureOf([&] { runs.emplace_front(start, TrainingRun(start)); }).isEmpty())
            return scene;
        if (runs.size() > mostRemembered)
            runs.pop_back();
        run = runs.begin();
    }
    runs.splice(runs.begin(), runs, run);
    Scene result = run->second.at(std::min(steps, mostStepsAtOnce(scene))).scene();
    result.lesson = scene.lesson;
    result.decimals = scene.decimals;
    result.options = scene.options;
    if (!scene.goal)
        result.group = scene.group;
    return result;
}

} // namespace attention
