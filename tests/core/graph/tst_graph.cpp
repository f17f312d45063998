#include "core/graph/cell_address.h"
#include "core/graph/experiments.h"
#include "core/graph/single_rows.h"
#include "core/graph/training.h"
#include "core/io/scene/examples.h"
#include "core/io/scene/scene_file.h"
#include "core/lesson/edits.h"
#include "core/lesson/layer_edits.h"
#include "core/lesson/lesson_play.h"
#include "core/scene/inputs.h"
#include "core/scene/validate.h"
#include "core/teach/cost.h"
#include "core/teach/explain.h"
#include "tests/checks.h"
#include "tests/layered_scene.h"

using namespace attention;

namespace {

// The last head shares the first one's keys and values.
Scene withSharedKeys(Scene scene, std::uint32_t seed) {
    std::mt19937 random(seed);
    Head sharer{.query = scene.heads[0].query, .keysFrom = 0};
    Matrix &query = sharer.isDirect() ? sharer.query.direct : sharer.query.weights;
    query = randomMatrix(query.rows(), query.columns(), {-1, 1}, random);
    scene.heads.push_back(sharer);
    if (!scene.outputWeights.empty())
        scene.outputWeights =
            randomMatrix(scene.concatenatedWidth(), scene.outputWeights.columns(), {-1, 1}, random);
    return scene;
}

// On any stage that the scene has, with about a quarter of its cells free.
Scene withGoal(Scene scene, std::uint32_t seed) {
    std::mt19937 random(seed);
    QList<Stage> stages = goalStages();
    stages.removeIf([&](Stage stage) { return !hasStage(scene, stage, 0); });
    Goal goal = freeGoal(scene, seed % 2 == 1 && seed % 7 > 2
                                    ? stages.last()
                                    : stages[qsizetype(random() % stages.size())]);
    goal.target = Matrix::generate(goal.target.rows(), goal.target.columns(), [&](int, int) {
        return random() % 4 == 0 ? Goal::free : double(random() % 101) / 100;
    });
    scene.goal = goal;
    return scene;
}

// The loss, with one cell of one stage nudged after that stage is computed.
class Nudged : public Numbers {
public:
    Nudged(const Snapshot &snapshot, const Node &node, const Cell &cell, double by)
        : m_snapshot(snapshot), m_first(node.index) {
        Matrix &moved = m_results[node.index].base = snapshot.values(node).matrix();
        moved.set(cell.row, cell.column, moved(cell.row, cell.column) + by);
    }
    const Scene &scene() const override { return m_snapshot.scene(); }
    Values values(const Node &node) const override {
        if (node.index < m_first)
            return m_snapshot.values(node);
        if (!m_results.contains(node.index))
            m_results[node.index] = node.operation->compute(node, *this);
        return m_results[node.index];
    }
    double loss() const { return values(m_snapshot.graph()[{Stage::Loss, 0}])(0, 0); }

private:
    const Snapshot &m_snapshot;
    int m_first;
    mutable std::map<int, Values> m_results;
};

// Every operation, and every way of wiring them.
Scene anyScene(std::uint32_t seed) {
    if (seed % 10 == 5)
        return withGoal(layeredScene(seed), seed);
    if (seed % 2 == 1)
        return layeredScene(seed);
    Scene scene = variedScene(seed, 4);
    if (seed % 3 == 0)
        scene.options.positions = seed % 4 == 0 ? Positions::Rope : Positions::RopeInterleaved;
    return seed % 4 == 0 ? withSharedKeys(scene, seed) : scene;
}

SnapshotPtr snapshotOf(const Scene &scene, const std::function<void(Wiring &)> &rewire) {
    Wiring wiring(scene);
    rewire(wiring);
    return std::make_shared<Snapshot>(scene, nullptr, std::make_shared<Graph>(wiring));
}

bool areClose(const Matrix &first, const Matrix &second) {
    for (int row = 0; row < first.rows(); ++row)
        for (int column = 0; column < first.columns(); ++column)
            if (!(std::abs(first(row, column) - second(row, column)) <=
                  1e-9 * (1 + std::abs(second(row, column)))))
                return false;
    return first.rows() == second.rows() && first.columns() == second.columns();
}

Matrix matrixOf(const Snapshot &snapshot, const Cell &stage) {
    return snapshot.values(snapshot.graph()[stage]).matrix();
}

// One that may take any value, as a given weight may not.
Cell anyInputCell(const Scene &scene, std::mt19937 &random) {
    QList<Cell> inputs = inputsOf(scene);
    inputs.removeIf([](const Cell &input) { return input.stage == Stage::Weights; });
    const Cell input = inputs[qsizetype(random() % inputs.size())];
    const Shape shape = shapeOf(scene, input.stage, input.head);
    const int row = int(random() % shape.rows);
    return input.at(row, int(random() % shape.columns));
}

QByteArray clue(std::uint32_t seed, const Node &node) {
    return "seed " + QByteArray::number(seed) + ", " + stageInfo(node.id.stage).name;
}

} // namespace

// Each test holds for every stage of every graph, so a new operation is tested once anyScene uses
// it.
class TestGraph : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShortcutAgreesWithThePlainRoute() {
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            const Snapshot fused(anyScene(seed));
            const SnapshotPtr plain =
                snapshotOf(fused.scene(), [](Wiring &wiring) { wiring.fuses = false; });
            QCOMPARE(fused.graph().shortcutFor(fused.graph()[{Stage::Weights, 0}]) != nullptr,
                     fused.scene().heads[0].scoreBias.empty());
            for (const Node &node : plain->graph().nodes()) {
                QVERIFY(!plain->graph().shortcutFor(node));
                QVERIFY2(areClose(plain->values(node).matrix(), matrixOf(fused, node.id)),
                         clue(seed, node));
            }
        }
    }

    void boundsHoldAndWorkedArithmeticGivesTheResult() {
        for (std::uint32_t seed = 0; seed < 120; ++seed) {
            const Frame frame(std::make_shared<Snapshot>(anyScene(seed)));
            for (const Node &node : frame.snapshot().graph().nodes()) {
                Row operands;
                for (const Node *operand : node.operands)
                    operands.push_back(
                        frame.snapshot().values(*operand).matrix().largestMagnitude());
                const Matrix result = frame.snapshot().values(node).matrix();
                QVERIFY2(result.largestMagnitude() <=
                             node.operation->bound(node, frame.scene(), operands) * (1 + 1e-12),
                         clue(seed, node));

                const Cell cell = node.id.at(result.rows() - 1, int(seed % result.columns()));
                for (const Expression &step : explain(frame, cell).steps)
                    QVERIFY2(areClose({{evaluate(step, Digits::Exact)}},
                                      {{frame.snapshot().value(cell)}}),
                             clue(seed, node));
            }
        }
    }

    void allThatAnInputChangesIsHiddenWithItAndComputedAgain() {
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            Scene scene = anyScene(seed);
            const Cell input = anyInputCell(scene, random);
            const Frame before(std::make_shared<Snapshot>(scene), {.hidden = {input}});
            for (const Node &node : before.snapshot().graph().nodes())
                before.snapshot().values(node);
            setValue(scene, input, 9);
            scene.options.ropeBase += seed % 5 == 0 ? 1 : 0;
            const Snapshot fresh(scene), shared(scene, &before.snapshot());

            for (const Node &node : fresh.graph().nodes()) {
                const Matrix now = fresh.values(node).matrix();
                QVERIFY2(areClose(matrixOf(shared, node.id), now), clue(seed, node));
                for (int index = 0; index < now.size() && seed % 5 != 0; ++index) {
                    const Cell cell = node.id.at(index / now.columns(), index % now.columns());
                    QVERIFY2(before.isHidden(cell) ||
                                 areClose({{before.snapshot().value(cell)}}, {{fresh.value(cell)}}),
                             clue(seed, node));
                }
            }
        }
    }

    void aSweepOfAnyRowAgreesWithComputingEachSample() {
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            const Snapshot snapshot(anyScene(seed));
            const Cell input = anyInputCell(snapshot.scene(), random);
            Scene scene = snapshot.scene();
            setValue(scene, input, -0.25); // The second of five samples.
            const Snapshot sample(scene);
            for (const Node &node : snapshot.graph().nodes()) {
                const Row swept =
                    Values{sweepRow(snapshot, node.id.at(0), input, {-1, 2}, 5)}.row(1);
                for (int column = 0; column < int(swept.size()); ++column)
                    QVERIFY2(areClose({{swept[column]}}, {{sample.value(node.id.at(0, column))}}),
                             clue(seed, node));
            }
        }
    }

    void everyGradientAgreesWithCentralDifferences() {
        QSet<Stage> seen;
        for (std::uint32_t seed = 0; seed < 90; ++seed) {
            std::mt19937 random(seed);
            const Snapshot snapshot(withGoal(layeredScene(seed), seed));
            for (const Node &gradient : snapshot.graph().nodes()) {
                if (!isGradient(gradient.id.stage))
                    continue;
                const Shape shape = gradient.shape(snapshot.scene());
                const int row = int(random() % shape.rows), column = int(random() % shape.columns);
                Cell cell = gradient.id.at(row, column);
                const double claimed = snapshot.value(cell);
                cell.stage = subjectOf(cell.stage);
                // A sum of nothing, or a masked share, cannot be nudged both ways.
                const double value = snapshot.value(cell);
                const bool isShare = isMaskable(cell.stage) || cell.stage == Stage::ExpSum;
                if (value == 0 && (isShare || cell.stage == Stage::Up || cell.stage == Stage::Gate))
                    continue;
                const double by = 1e-6 * (isShare ? value : 1);
                const Node &node = snapshot.graph()[cell];
                const double measured = (Nudged(snapshot, node, cell, by).loss() -
                                         Nudged(snapshot, node, cell, -by).loss()) /
                                        (2 * by);
                const double noise = 1e-13 * (1 + lossOf(snapshot.scene())) / by;
                QVERIFY2(std::abs(claimed - measured) <= 1e-4 * std::abs(measured) + noise,
                         clue(seed, gradient) + ' ' + QByteArray::number(claimed) + ' ' +
                             QByteArray::number(measured));
                if (std::abs(measured) > 10 * noise)
                    seen << cell.stage;
            }
        }
        using enum Stage;
        for (const Stage stage :
             {X,        P,       LayerInput, WQ,     BQ,     WK, WV,  BV,       QRotated,
              KRotated, Alibi,   Exp,        ExpSum, Output, WO, BO,  Gain1,    Bias2,
              Mean1,    Spread2, WGate,      Gate,   Gated,  Up, BUp, Residual1})
            QVERIFY2(seen.contains(stage), stageInfo(stage).name);
    }

    void aGoalIsSavedAndFollowsEdits() {
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            Scene scene = trained(withGoal(layeredScene(seed), seed), 2);
            QCOMPARE(parseScene(serialiseScene(scene)), scene);
            scene.options.mask = {}; // Or it could come to hide a given weight.
            const Goal goal = *scene.goal;
            const int last = scene.queryCount() - 1;
            appendEntry(scene, Axis::Queries, 0);
            QVERIFY(scene.goal->isFree(last + 1, 0));
            appendEntry(scene, Axis::ValueColumns, 0);
            moveEntry(scene, Axis::ValueColumns, 0, scene.valueWidth(0) - 1, 0);
            moveEntry(scene, Axis::Queries, 0, last + 1, 0);
            removeEntry(scene, Axis::ValueColumns, 0, 0);
            removeEntry(scene, Axis::Queries, 0, 0);
            QVERIFY(scene.goal == goal);
        }
        Scene scene = loadExample("dinner");
        scene.goal = {Stage::Weights, Matrix(3, 2)};
        VERIFY_REFUSED(validateScene(scene), "goal.target: is 3×2, but needs to be 3×3");
        scene.goal = {Stage::Weights, Matrix(3, 3, -1)};
        VERIFY_REFUSED(validateScene(scene), "a weight is from 0 to 1");
        scene.goal->stage = Stage::BlockOutput;
        VERIFY_REFUSED(validateScene(scene), "goal.stage: this scene has no block_output");
    }

    // Whatever other matrices give is within reach.
    void theDefaultSettingsReachAnyReachableGoalOnTheDinner() {
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            std::mt19937 random(seed);
            Scene scene = loadExample("dinner"), other = scene;
            for (const Stage stage : {Stage::WQ, Stage::WK, Stage::WV})
                *inputMatrix(other, stage, 0) =
                    randomMatrix(6, shapeOf(scene, stage, 0).columns, {-1.5, 1.5}, random);
            const Stage stage = seed % 2 == 0 ? Stage::Weights : Stage::Output;
            scene.goal = {stage, Snapshot(other).matrix(stage, 0)};
            Trainer trainer(scene);
            for (int step = 0; step < scene.training.steps && !trainer.hasArrived(); ++step)
                QVERIFY(trainer.step());
            QVERIFY2(trainer.hasArrived(), QByteArray::number(seed));
            QCOMPARE(trainer.scene().group.x, scene.group.x);
        }
    }

    void aRunCanBeVisitedInAnyOrderAndDivergesWithoutHarm() {
        Scene scene = loadExample("dinner");
        scene.goal = {Stage::Output, Matrix(3, 3, 1)};
        scene.training = {Training::Sgd, 0.05, 1, {Stage::WV}};
        const Snapshot start(scene);
        TrainingRun run(scene);
        const Scene early = run.at(37).scene(), late = run.at(600).scene();
        QCOMPARE(run.at(1).scene().heads[0].value.weights(2, 1),
                 start.value({Stage::WV, 0, 2, 1}) -
                     0.05 * start.value({gradientOf(Stage::WV), 0, 2, 1}));
        QCOMPARE(run.at(600).scene(), late);
        QCOMPARE(run.at(37).scene(), early);
        QCOMPARE(late.heads[0].query, scene.heads[0].query);
        QCOMPARE(late.lossCurve.losses[8], run.at(8 * late.lossCurve.stride()).loss());
        QCOMPARE(sceneAtStep(scene, Step{.changes = {.trained = 37}}).heads, early.heads);

        scene.training.rate = 50;
        TrainingRun wild(scene);
        QVERIFY(wild.at(100).hasDiverged() && wild.step() < 100);
        QVERIFY(Snapshot(wild.now().scene()).value({Stage::Loss, 0, 0, 0}) > lossOf(scene));
    }

    void aSecondLayerReadsTheFirstAndIsHiddenWithIt() {
        Scene scene = randomScene({3, 4, 2, 2, 2}, 1);
        Scene stacked = scene;
        stacked.laterLayers = {scene.layer(0)};
        const auto stack = std::make_shared<const Snapshot>(stacked);
        scene.group.x = Snapshot(scene).matrix(Stage::Combined, 0);
        const Cell later(Stage::Output, 1, 2, 0, 1);
        QCOMPARE(stack->value(later), Snapshot(scene).value({Stage::Output, 1, 2, 0}));

        const Frame frame(stack, {.hidden = {{Stage::Output, 0, 0, 0}}});
        QVERIFY(frame.isHidden(later) && !frame.isHidden({Stage::Output, 1, 2, 0}));
        QCOMPARE(explain(frame, later).steps[0].children[0].children[0].cell->layer, 1);
    }

    void headsOfOneGroupShareKeysThroughEveryEdit() {
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            Scene scene = withSharedKeys(variedScene(seed), seed);
            const int last = scene.headCount() - 1;
            QCOMPARE(parseScene(serialiseScene(scene)), scene);
            const Frame frame(std::make_shared<Snapshot>(scene),
                              {.hidden = {{Stage::V, last, 0, 0}}});
            QVERIFY(frame.isHidden({Stage::V, 0, 0, 0}) &&
                    frame.isHidden({Stage::Output, 0, 0, 0}));
            QVERIFY(operandsOf(scene, {Stage::Output, last, 0, 0})
                        .contains({Stage::V, last, Cell::all, 0}));

            appendEntry(scene, Axis::KeyColumns, last);
            appendEntry(scene, Axis::ValueColumns, last);
            moveEntry(scene, Axis::Keys, 0, 0, scene.keyCount() - 1);
            appendHead(scene);
            const Snapshot shared(scene);
            QVERIFY(shared.matrix(Stage::K, last).sharesDataWith(shared.matrix(Stage::K, 0)));
            removeHead(scene, 0);
            QVERIFY(areClose(Snapshot(scene).matrix(Stage::Output, last - 1),
                             shared.matrix(Stage::Output, last)));
        }
    }

    void changedOptionsAreComputedAgain() {
        const std::function<void(Scene &)> changes[]{
            [](Scene &s) { ++s.options.firstPosition; },
            [](Scene &s) { s.options.queryOffset += s.options.mask.kind == Mask::None ? 1 : 0; },
            [](Scene &s) { s.options.residual = !s.options.residual; },
            [](Scene &s) { s.options.layerNumber = s.options.layerNumber % s.layerCount() + 1; },
            [](Scene &s) {
                if (s.block)
                    s.block->epsilon += 1;
            }};
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            Scene scene = layeredScene(seed);
            auto shared = std::make_shared<Snapshot>(scene);
            for (const auto &change : changes) {
                for (const Node &node : shared->graph().nodes())
                    shared->values(node);
                change(scene);
                shared = std::make_shared<Snapshot>(scene, shared.get());
                const Snapshot fresh(scene);
                for (const Node &node : fresh.graph().nodes())
                    QVERIFY2(areClose(matrixOf(*shared, node.id), fresh.values(node).matrix()),
                             clue(seed, node));
            }
        }
    }

    void onlyStagesStillOnShowAreHandedOn() {
        const Snapshot snapshot(randomScene({5, 4, 3, 3}, 1));
        const QList<Cell> before{{Stage::Scores, 0}, {Stage::Output, 0}};
        snapshot.prepare(before);
        QCOMPARE(snapshot.asked(), before);
        snapshot.values(Stage::X, 0);
        QCOMPARE(snapshot.asked(), before);
        snapshot.values(Stage::Output, 0);
        QCOMPARE(snapshot.asked(), QList{Cell(Stage::Output, 0)});
    }

    void anAddressNamesItsLayer() {
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            const Snapshot snapshot(layeredScene(seed));
            for (const Node &node : snapshot.graph().nodes())
                QVERIFY2(parseCell(snapshot.scene(),
                                   formatCell(snapshot.scene(), node.id.at(0, 0), 0),
                                   0) == node.id.at(0, 0),
                         clue(seed, node));
        }
        VERIFY_REFUSED(parseRegion(randomScene({}, 1), "q@2.1", 0), "there is no layer 2");
    }

    void badSharingIsRefused() {
        const Scene good = withSharedKeys(randomScene({}, 1), 1);
        Scene scene = good;
        scene.heads[1].keysFrom = 1;
        VERIFY_REFUSED(validateScene(scene), "heads[2].kv_from: must name another head");
        scene = good;
        scene.heads[1].key = scene.heads[0].key;
        VERIFY_REFUSED(validateScene(scene), "has none of its own");
        scene = good;
        scene.heads[1].query.weights = Matrix(4, 3);
        VERIFY_REFUSED(validateScene(scene), "queries of one width");
    }

    void cachedStepsEqualTheFullPass() {
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            Scene scene = anyScene(seed);
            if (scene.heads.back().hasGivenWeights())
                continue;
            scene.options.queryOffset = 0; // Or a query would see keys that have not arrived.
            if (seed % 5 == 1)
                scene.options.positions = Positions::Alibi;
            scene.options.mask = seed % 2 == 0
                                     ? Mask{Mask::Causal}
                                     : Mask{.kind = Mask::Window, .before = 1, .after = 0};
            const Snapshot full(scene);
            for (int head = 0; head < scene.headCount(); ++head) {
                const Matrix cached = Matrix::generate(
                    scene.queryCount(), scene.valueWidth(head), [&](int query, int column) {
                        return CachedStep(full, head, query).output[column];
                    });
                QVERIFY2(areClose(cached, full.matrix(Stage::Output, head)),
                         qPrintable(QString::number(seed)));
            }
        }
    }

    // So what a cache holds is never out of date.
    void aNewcomerChangesNoEarlierRowInAnyLayer() {
        for (std::uint32_t seed = 0; seed < 6; ++seed) {
            Scene scene = randomScene({5, 4, 2, 2, 2}, seed);
            setBlock(scene, true);
            appendLayer(scene);
            scene.options.mask = {Mask::Causal};
            scene.options.positions = Positions(seed % 5);
            const Snapshot full(scene);
            while (scene.queryCount() > 1) {
                removeEntry(scene, Axis::Queries, 0, scene.queryCount() - 1);
                for (const Stage stage : {Stage::K, Stage::V, Stage::BlockOutput}) {
                    const Matrix early = Snapshot(scene).matrix(stage, 0),
                                 all = full.matrix(stage, 0);
                    QVERIFY(areClose(early, Matrix::generate(early.rows(), early.columns(),
                                                             [&](int row, int column) {
                                                                 return all(row, column);
                                                             })));
                }
            }
        }
    }

    void theCostCountsWhatTheGraphHolds() {
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            Scene scene = seed % 4 == 1 ? randomScene({3, 4, 2, 2, 2}, seed) : anyScene(seed);
            scene.options.mask = {};
            if (seed % 4 == 1) {
                setBlock(scene, true);
                setGate(scene, seed % 8 == 1);
                setNormWeights(scene, true);
                setKeyGroups(scene, 1);
                appendLayer(scene);
            }
            double parameters = 0, kept = 0;
            const Snapshot snapshot(scene);
            for (const Node &node : snapshot.graph().nodes()) {
                const auto [rows, columns] = shapeOf(scene, node.id.stage, node.id.head);
                const Axis axis = stageInfo(node.id.stage).rows;
                if (node.id.isInputOf(scene) && axis != Axis::Queries && axis != Axis::Keys)
                    parameters += rows * columns;
                if (node.id.stage == Stage::K || node.id.stage == Stage::V)
                    kept += rows * columns;
            }
            const Cost cost(scene, {});
            QCOMPARE(cost.total(Measure::Parameters), parameters);
            QCOMPARE(cost.total(Measure::Cache), 2 * kept);
        }
    }
};

QTEST_APPLESS_MAIN(TestGraph)
#include "tst_graph.moc"
