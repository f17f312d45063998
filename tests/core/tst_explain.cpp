#include "core/cell_address.h"
#include "core/edits.h"
#include "core/experiments.h"
#include "core/explain.h"
#include "core/formulas.h"
#include "core/io/scene_file.h"
#include "core/random_scene.h"
#include "core/sentences.h"

#include <QTest>

using namespace attention;

namespace {

Scene dinner() {
    return readSceneFile("dinner.json");
}

Frame frameOf(const Scene &scene, const View &view = {}, const SnapshotPtr &baseline = {}) {
    return Frame(std::make_shared<Snapshot>(scene), view, baseline);
}

QString worked(const Frame &frame, const QString &address) {
    return toText(
        explain(frame, parseCell(frame.scene(), address, 0)).equation(Explanation::Numbers));
}

void set(Scene &scene, const QString &address, double value) {
    setValue(scene, parseCell(scene, address, 0), value);
}

Scene variedScene(unsigned seed) {
    std::mt19937 random(seed);
    const auto upTo = [&](int most) { return 1 + int(random() % most); };
    Scene scene = randomScene({upTo(7), upTo(7), upTo(4), upTo(3), upTo(2)}, seed);
    setCrossAttention(scene, upTo(2) == 1);
    setOutputWeights(scene, upTo(2) == 1);
    if (upTo(2) == 1) {
        setBiases(scene, true);
        setValue(scene, {Stage::BQ, 0, 0, 0}, -0.7);
    }
    scene.positions = Positions(upTo(2) - 1);
    scene.temperature = std::array{1.0, 0.004, 2.5}[seed % 3];
    scene.scale = std::array<Scale, 3>{{{}, {Scale::None}, {Scale::Custom, 3}}}[upTo(3) - 1];
    for (int masked = upTo(6); masked > 2; --masked)
        toggleMasked(scene, upTo(scene.queryCount()) - 1, upTo(scene.keyCount()) - 1);
    return scene;
}

} // namespace

class TestExplain : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyExplanationEvaluatesToItsCell() {
        int steps = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            const Frame frame = frameOf(variedScene(seed));
            const int head = frame.scene().headCount() - 1;
            for (const StageInfo &info : allStages()) {
                if (!hasStage(frame.scene(), info.stage, head))
                    continue;
                const Matrix values = frame.snapshot().matrix(info.stage, head);
                for (int index = 0; index < values.size(); ++index) {
                    const Cell cell(info.stage, head, index / values.columns(),
                                    index % values.columns());
                    const double value = values(cell.row, cell.column);
                    const Explanation explanation = explain(frame, cell, 2 + int(seed % 5));
                    QCOMPARE(explanation.result.value, value);
                    for (const Expression &step : explanation.steps) {
                        QVERIFY2(std::abs(evaluate(step, Digits::Exact) - value) <=
                                     1e-9 * (1 + std::abs(value)),
                                 qPrintable(toText(explanation.equation())));
                        ++steps;
                    }
                    for (const Cell &operand : operandsOf(frame.scene(), cell))
                        QVERIFY(operand.existsIn(frame.scene()));
                }
            }
        }
        QVERIFY(steps > 3000);
    }

    void roundingShowsAsApproximately() {
        const Frame frame = frameOf(dinner());
        QCOMPARE(worked(frame, "output[Emma,info-upscale]"),
                 "0.427 × 0.479 + 0.186 × 1.189 + 0.388 × 1.948 ≈ 1.180");
        QCOMPARE(worked(frame, "weights[Emma,Alex]"),
                 "e^3.128 / (e^3.128 + e^2.296 + e^3.032) ≈ 22.820 / 53.500 ≈ 0.427");
        QCOMPARE(worked(frameOf(readSceneFile("repeated-words.json")), "q[cat,#2]"),
                 "1.000 × 0.000 + (−0.500) × 1.000 = −0.500");
    }

    void softmaxShowsMasksAndTheShift() {
        Scene scene = dinner();
        scene.mask.kind = Mask::Causal;
        QVERIFY(worked(frameOf(scene), "weights[Emma,Alex]").contains("e^(−∞)"));
        scene.temperature = 0.001;
        QCOMPARE(worked(frameOf(scene), "exp[Emma,Alex]"), "e^(3127.635 − 3127.635) = 1.000");
    }

    void formulasFollowTheOptions() {
        Scene scene = dinner();
        const auto latex = [&] { return toLatex(formulaOf(scene, Stage::Weights, 0)); };
        QCOMPARE(latex(),
                 R"(A = \mathrm{softmax} \left(\frac{Q {K}^{\mathrm{T}}}{\sqrt{d_{k}}}\right))");
        scene.scale.kind = Scale::None;
        scene.mask.kind = Mask::Causal;
        QCOMPARE(toText(formulaOf(scene, Stage::Weights, 0)), "A = softmax(Q Kᵀ + M)");
        scene.temperature = 2;
        QVERIFY(latex().contains("\\tau"));
        QCOMPARE(shapesOf(scene, Stage::Q, 0), "3×6 · 6×2 → 3×2");
    }

    void readingsHandleTies() {
        Scene scene = dinner();
        const auto emma = [&] { return readingOf(frameOf(scene), Stage::Weights, 1); };
        QCOMPARE(emma(), "Emma attends most to Alex (43%).");
        set(scene, "x[Alex,spicy]", 0.88);
        QCOMPARE(emma(), "Emma attends most to Alex and Daniel, level at 40% each.");
        set(scene, "x[Alex,spicy]", 0.87);
        QCOMPARE(emma(), "Emma attends most to Daniel (40%), narrowly.");
        QCOMPARE(readingOf(frameOf(dinner(), {.decimals = 0}), Stage::Weights, 1),
                 "Emma attends most to Alex (43%).");
        set(scene, "x[Emma,spicy]", -30);
        QVERIFY(readingOf(frameOf(scene), Stage::Q, 1).startsWith("Emma has nothing above zero"));
        scene = readSceneFile("all-equal.json");
        QCOMPARE(emma(), "Emma has the same everywhere (50% each).");
        QVERIFY(strongestFeatures(scene, Stage::X, 0).isEmpty());
        QCOMPARE(strongestFeatures(dinner(), Stage::X, 0), QStringList({"spicy", "fast", "cheap"}));
        scene = readSceneFile("masked-row.json");
        QVERIFY(emma().startsWith("Every key is masked for Emma"));
    }

    void sentencesSayWhatMoved() {
        Scene scene = dinner();
        QVERIFY(movementSentence(frameOf(scene)).contains("own value: Emma (a distance of 0.744)"));
        const auto pinned = std::make_shared<Snapshot>(scene);
        const auto sentence = [&] {
            return changeSentence(frameOf(scene, {.comparison = Comparison::Change}, pinned));
        };
        QCOMPARE(sentence(), "No weight or output has moved.");
        set(scene, "w_v[spicy,#1]", 0);
        QVERIFY(sentence().startsWith("No weight moved. The output of Alex on info-sichuan"));
        scene.mask.kind = Mask::Causal;
        QCOMPARE(sentence(), "The weight of Emma on Daniel moved most, from 0.388 to 0.000.");
        moveEntry(scene, Axis::Queries, 0, 0, 2);
        QVERIFY(sentence().endsWith("Pin again to compare."));
    }

    void hidingReachesWhatIsComputedFromIt() {
        const Frame frame = frameOf(dinner(), {.hidden = {Cell(Stage::Scores, 0, 1, 2)}});
        QCOMPARE(worked(frame, "scores[Emma,Daniel]"), "1.293 × 0.700 + 1.210 × 2.795 = ?");
        QVERIFY(frame.isHidden({Stage::Weights, 0, 1, 0}));
        QVERIFY(
            worked(frameOf(dinner(), {.hidden = {Cell(Stage::Weights, 0)}}), "weights[Emma,Alex]")
                .endsWith("≈ 22.820 / 53.500 = ?"));
        QVERIFY(frame.isHidden({Stage::Combined, 0, 1, 0}));
        QVERIFY(!frame.isHidden({Stage::Scaled, 0, 1, 0}));
        QVERIFY(!frame.isHidden({Stage::Output, 0, 0}));
        QVERIFY(readingOf(frame, Stage::Weights, 1).isEmpty());
        QVERIFY(movementSentence(frame).isEmpty());
    }

    void aSweepEqualsMovingTheSlider() {
        for (unsigned seed = 0; seed < 30; ++seed) {
            Scene scene = variedScene(seed);
            const Cell input(std::array{Stage::X, Stage::WK}[seed % 2], 0, 0, 0);
            const Matrix swept = sweepWeights(Snapshot(scene), 0, 0, input, {-1, 2}, 7);
            for (int sample = 0; sample < 7; ++sample) {
                setValue(scene, input, -1 + 0.5 * sample);
                const Matrix weights = Snapshot(scene).matrix(Stage::Weights, 0);
                for (int key = 0; key < scene.keyCount(); ++key)
                    QVERIFY(std::abs(swept(sample, key) - weights(0, key)) < 1e-9);
            }
        }
    }

    void softmaxSaturatesOnlyWithoutScaling() {
        const Saturation &longest = saturationCurve().back();
        QVERIFY(longest.unscaled > 0.9);
        QVERIFY(longest.scaled < 0.45);
    }
};

QTEST_GUILESS_MAIN(TestExplain)
#include "tst_explain.moc"
