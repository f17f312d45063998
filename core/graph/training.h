#pragma once

#include "core/graph/graph.h"

// Gradient descent on a scene's loss. The gradients are the graph's own stages.
namespace attention {

/// True if the scene has a loss.
bool canLearn(const Scene &scene);
/// The loss, or the gradients of inputs: for the goal, or added up over the training sentences.
std::vector<Matrix> sumsOverBatches(const Scene &scene, const QList<Cell> &stages);
/// The scene must have one.
double lossOf(const Scene &scene);

/// The inputs that training moves: those that the scene chooses, if the loss depends on them.
QList<Cell> learningInputs(const Scene &scene);
/// The rate to start from with an optimizer.
double usualRate(Training::Optimizer optimizer);

/// A scene on its way down, with what its optimizer remembers. Copies are cheap.
class Trainer {
public:
    /// Throws an Error if the scene has no loss, if nothing that may learn bears on it, or if a
    /// gradient overflows.
    explicit Trainer(const Scene &scene);

    const Scene &scene() const { return m_scene; }
    double loss() const { return m_loss; }
    /// True once every cell of the goal is met to three decimals.
    bool hasArrived() const { return m_hasArrived; }
    bool hasDiverged() const { return m_hasDiverged; }
    /// The gradient of one of learningInputs.
    Matrix gradient(const Cell &input) const;

    /// Takes a step, unless the run has diverged. It has once the loss on weights has grown a
    /// hundredfold, or when a step would take the numbers out of all bounds; that one is not taken.
    bool step();

private:
    struct Learner {
        Cell input;
        Matrix value, gradient;
        Matrix mean, meanSquare; ///< Adam's running averages of the gradient
        double pace = 1;         ///< its share of the rate
    };
    struct Batch {
        Scene scene;
        std::shared_ptr<const Graph> graph;
    };

    void move(Learner &learner) const;
    /// Fills in the gradients, and returns the loss.
    double measure(std::vector<Learner> &learners);

    Scene m_scene;
    std::optional<RunStart> m_start;
    std::vector<Batch> m_batches;
    std::vector<Learner> m_learners;
    double m_loss = 0, m_largestAllowed = 0;
    int m_steps = 0;
    bool m_hasArrived = false, m_hasDiverged = false;
};

/// One run from one scene, which can be visited at any step, in any order.
class TrainingRun {
public:
    /// Throws as Trainer does.
    explicit TrainingRun(const Scene &start);

    /// After so many steps, or after the last before it diverged.
    const Trainer &at(int step);
    /// Of the last visit.
    int step() const { return m_step; }
    const Trainer &now() const { return m_now; }

private:
    Trainer m_now;
    int m_step = 0;
    std::vector<Trainer> m_kept; ///< after 0, m_stride, 2 × m_stride, … steps
    int m_stride = 1, m_mostKept = 2;
};

/// The scene as it was when its last stretch of training began. Nothing if another change has made
/// that a different run, or if it would take more than a moment to come back.
std::optional<Scene> startOfRun(const Scene &scene);

/// The most steps that a lesson's step may ask for: those of about half a minute.
int mostStepsAtOnce(const Scene &scene);
/// The scene without what has no bearing on its training. Equal ones have the same run.
Scene essenceOfRun(Scene scene);
/// The scene after so many steps; as it is, if it cannot learn. Recent runs are remembered.
Scene trained(const Scene &scene, int steps);

} // namespace attention
