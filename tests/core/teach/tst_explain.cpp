#include "core/base/languages.h"
#include "core/base/messages.h"
#include "core/graph/cell_address.h"
#include "core/graph/experiments.h"
#include "core/graph/formulas.h"
#include "core/io/scene/examples.h"
#include "core/io/scene/scene_file.h"
#include "core/lesson/edits.h"
#include "core/lesson/layer_edits.h"
#include "core/scene/random_scene.h"
#include "core/scene/wording.h"
#include "core/teach/cost.h"
#include "core/teach/explain.h"
#include "core/teach/sentences.h"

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

Scene explainedScene(unsigned seed) {
    std::mt19937 random(seed);
    const auto upTo = [&](int most) { return 1 + int(random() % most); };
    Scene scene = randomScene({upTo(7), upTo(7), upTo(4), upTo(3), upTo(2)}, seed);
    setCrossAttention(scene, upTo(2) == 1);
    setOutputWeights(scene, upTo(2) == 1);
    if (upTo(2) == 1) {
        setBiases(scene, true);
        setValue(scene, {Stage::BQ, 0, 0, 0}, -0.7);
    }
    scene.options.positions = Positions(upTo(2) - 1);
    scene.options.temperature = std::array{1.0, 0.004, 2.5}[seed % 3];
    scene.options.scale =
        std::array<Scale, 3>{{{}, {Scale::None}, {Scale::Custom, 3}}}[upTo(3) - 1];
    for (int masked = upTo(6); masked > 2; --masked)
        toggleMasked(scene, upTo(scene.queryCount()) - 1, upTo(scene.keyCount()) - 1);
    return scene;
}

} // namespace

class TestExplain : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void cleanup() { setLanguage(english); }

    void everyExplanationEvaluatesToItsCell() {
        int steps = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            const Frame frame = frameOf(explainedScene(seed));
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
                        QVERIFY(hasCell(frame.scene(), operand));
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
        scene.options.mask.kind = Mask::Causal;
        QVERIFY(worked(frameOf(scene), "weights[Emma,Alex]").contains("e^(−∞)"));
        scene.options.temperature = 0.001;
        QCOMPARE(worked(frameOf(scene), "exp[Emma,Alex]"), "e^(3127.635 − 3127.635) = 1.000");
    }

    void formulasFollowTheOptions() {
        Scene scene = dinner();
        const auto latex = [&] { return toLatex(formulaOf(scene, Stage::Weights, 0)); };
        QCOMPARE(latex(),
                 R"(A = \mathrm{softmax} \left(\frac{Q {K}^{\mathrm{T}}}{\sqrt{d_{k}}}\right))");
        scene.options.scale.kind = Scale::None;
        scene.options.mask.kind = Mask::Causal;
        QCOMPARE(toText(formulaOf(scene, Stage::Weights, 0)), "A = softmax(Q Kᵀ + M)");
        scene.options.temperature = 2;
        QVERIFY(latex().contains("\\tau"));
        QCOMPARE(shapesOf(scene, Stage::Q, 0), "3×6 · 6×2 → 3×2");
    }

    void wordsInFormulasFollowTheLanguage() {
        const auto both = [](Stage stage) {
            return toText(symbolOf(stage)) + ' ' + toLatex(symbolOf(stage));
        };
        QCOMPARE(both(gradientOf(Stage::Output)), R"(∇Output \mathrm{\nabla Output})");
        QCOMPARE(both(gradientOf(Stage::Scaled)), R"(∇S′ \nabla S')");
        setLanguage("de");
        QCOMPARE(both(Stage::Output), R"(Ausgabe \mathrm{Ausgabe})");
        setLanguage("zh");
        QCOMPARE(both(gradientOf(Stage::Output)), R"(∇输出 \nabla \text{输出})");
        QCOMPARE(toLatex(math::word("búsqueda")), R"(\text{búsqueda})");
    }

    void chineseSentencesHaveSpacesOnlyAroundOtherScripts() {
        setLanguage("zh");
        Scene scene = dinner();
        QCOMPARE(readingOf(frameOf(scene), Stage::Weights, 1), "Emma 最关注 Alex（43%）。");
        scene.group.tokens = QStringList{"小河", "流水", "人家"};
        QCOMPARE(readingOf(frameOf(scene), Stage::Weights, 1), "“流水”最关注“小河”（43%）。");
    }

    void amountsAreInTheLanguagesOwnUnits() {
        const auto count = [](double amount) { return formatAmount(Measure::Parameters, amount); };
        QCOMPARE(count(999'999), "999,999");
        QCOMPARE(count(999'994'000), "999.99 million");
        QCOMPARE(count(999'996'000), "1.00 billion");
        QCOMPARE(formatAmount(Measure::Cache, 999), "999 bytes");
        QCOMPARE(formatAmount(Measure::Cache, 4.294e9), "4.29 GB");
        setLanguage("de");
        QCOMPARE(count(5.637e9), "5,64 Mrd.");
        setLanguage("zh");
        QCOMPARE(count(1.5e7), "1500.00 万");
        QCOMPARE(count(5.637e9), "56.37 亿");
        QCOMPARE(count(4.66e14), "466.00 万亿");
        for (const QString &code : languageCodes()) {
            setLanguage(code);
            QCOMPARE(unitFor(Measure::Operations, 2e12).size, 1e12);
            QCOMPARE(unitFor(Measure::Cache, 2e18).size, 1e18);
        }
    }

    void wordsAboutAnotherLayerReadThatLayer() {
        Scene scene = dinner();
        appendLayer(scene);
        const auto words = [&](int layerNumber) {
            scene.options.layerNumber = layerNumber;
            const Frame frame = frameOf(scene);
            return frame.fill("{max weights@1.1} {top q[Emma,*]@1.1} {reading q[Emma,*]@1.1} ") +
                   explain(frame, parseCell(scene, "weights[Emma,Alex]@1.1", 0)).note;
        };
        QVERIFY(words(1).startsWith("0.930 street-stall"));
        QCOMPARE(words(2), words(1));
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
        scene.story["reading:q"] = "craves";
        QVERIFY(readingOf(frameOf(scene), Stage::Q, 1).startsWith("Emma has nothing above zero"));
        scene = readSceneFile("all-equal.json");
        QCOMPARE(emma(), "Emma has an even blend (50% each).");
        QVERIFY(strongestFeatures(scene, Stage::X, 0).isEmpty());
        QCOMPARE(strongestFeatures(dinner(), Stage::X, 0), QStringList({"spicy", "fast", "cheap"}));
        scene = readSceneFile("masked-row.json");
        QVERIFY(emma().startsWith("Every key is masked for Emma"));
    }

    void aReadingMakesOnlyTheComparisonItSeemsTo() {
        Scene scene = dinner();
        scene.story = readSceneFile("format-1.json").story;
        const Frame old = frameOf(scene);
        QCOMPARE(readingOf(old, Stage::Output, 0),
                 "Alex ends up with most on info-sichuan (1.918).");
        QCOMPARE(readingOf(old, Stage::Output, 1), "Emma has an even blend (1.144 to 1.294).");
        // It is her largest, but the others have more of it.
        QCOMPARE(readingOf(old, Stage::V, 1), "Emma leans to info-budget (1.217), narrowly.");
        const Frame restaurants = frameOf(loadExample("restaurants"));
        QCOMPARE(readingOf(restaurants, Stage::Output, 0),
                 "Alex is below the rest on bill and minutes.");
        QCOMPARE(readingOf(restaurants, Stage::Output, 1),
                 "Emma is within the others’ range throughout.");
    }

    void sentencesDoNotDependOnAColumnsUnit() {
        const auto sentences = [](const Scene &scene) {
            const Frame frame = frameOf(scene, {.decimals = 6});
            QStringList all{movementSentence(frame)};
            for (int row = 0; row < scene.queryCount(); ++row)
                all << readingOf(frame, Stage::V, row) << readingOf(frame, Stage::Output, row)
                    << strongestFeatures(scene, Stage::X, row);
            return all;
        };
        for (unsigned seed = 0; seed < 20; ++seed) {
            const Scene scene = randomScene({.tokens = 4, .valueWidth = 3}, seed);
            Scene other = scene;
            const auto rescale = [](Matrix &matrix, int row, int column, double factor) {
                matrix.set(row, column, factor * matrix(row, column));
            };
            Head &head = other.heads[0];
            for (int row = 0; row < 4; ++row) {
                rescale(other.group.x, row, 0, 64);
                rescale(head.value.weights, row, 1, 1024);
            }
            for (Matrix *weights : {&head.query.weights, &head.key.weights, &head.value.weights})
                for (int column = 0; column < weights->columns(); ++column)
                    rescale(*weights, 0, column, 1.0 / 64);
            QCOMPARE(sentences(other), sentences(scene));
        }
    }

    void rightToLeftNamesKeepTheirPlaces() {
        Scene scene = dinner();
        scene.group.tokens = QStringList{"שירה", "سلمى", "Daniel"};
        const QString query = "\u2068سلمى\u2069", key = "\u2068שירה\u2069";
        const Explanation explanation = explain(frameOf(scene), {Stage::Weights, 0, 1, 0});
        QCOMPARE(explanation.title, "Weights: " + query + " → " + key);
        QCOMPARE(explanation.note, "“" + query + "” attends most to “" + key + "” (43%).");
        QCOMPARE(toText(explanation.name), "A[" + query + ", " + key + ']');
        QVERIFY(!toLatex(explanation.equation()).contains(QChar(0x2068)));
        QCOMPARE(isolated("Zoë 小"), "Zoë 小");
    }

    void noExplanationVariesWithAHiddenValue() {
        const View view{.hidden = {Cell(Stage::K, 0, 0), Cell(Stage::Exp, 0)}};
        const auto everything = [&](double hidden) {
            Scene scene = randomScene({.tokens = 5, .keyWidth = 4}, 3);
            Head &head = scene.heads[0];
            const Snapshot projected(scene);
            head = {.query = {.direct = projected.matrix(Stage::Q, 0)},
                    .key = {.direct = projected.matrix(Stage::K, 0)},
                    .value = {.direct = projected.matrix(Stage::V, 0)}};
            head.key.direct.set(0, 3, hidden);
            const Frame frame = frameOf(scene, view);
            QStringList texts;
            for (const Stage stage : {Stage::K, Stage::Scores, Stage::Scaled, Stage::Exp,
                                      Stage::ExpSum, Stage::Weights, Stage::Output}) {
                const Shape shape = shapeOf(scene, stage, 0);
                for (int index = 0; index < shape.rows * shape.columns; ++index) {
                    const Cell cell(stage, 0, index / shape.columns, index % shape.columns);
                    const Explanation explanation = explain(frame, cell, 3);
                    texts << toText(explanation.equation()) << explanation.note;
                }
                for (int row = 0; row < shape.rows && hasReading(stage); ++row)
                    texts << readingOf(frame, stage, row);
            }
            return texts;
        };
        for (const double hidden : {-900.0, -1.0, 0.123456, 900.0})
            QCOMPARE(everything(hidden), everything(0));
    }

    void aHiddenScoreHidesWhatIsSubtracted() {
        Scene scene = dinner();
        const View view{.hidden = {Cell(Stage::Scores, 0, 1, 0)}};
        QCOMPARE(worked(frameOf(scene, view), "exp[Emma,Daniel]"), "e^(3.032 − ?) = ?");
        scene.options.temperature = 0.2;
        QCOMPARE(worked(frameOf(scene, view), "exp[Emma,Daniel]"), "e^(15.161 − ?) = ?");
        QCOMPARE(worked(frameOf(scene, view), "exp[Emma,Alex]"), "e^? = ?");
        QVERIFY(worked(frameOf(scene, view), "weights[Emma,Daniel]").startsWith("e^(15.161 − ?)"));
    }

    void sentencesSayWhatMoved() {
        Scene scene = dinner();
        QVERIFY(movementSentence(frameOf(scene)).endsWith("scaled to its range."));
        scene.story["reading:v"] = "shares most on";
        QVERIFY(movementSentence(frameOf(scene)).contains("own value: Emma (a distance of 0.744)"));
        const auto pinned = std::make_shared<Snapshot>(scene);
        const auto sentence = [&] {
            return changeSentence(frameOf(scene, {.comparison = Comparison::Change}, pinned));
        };
        QCOMPARE(sentence(), "No weight or output has moved.");
        set(scene, "w_v[spicy,#1]", 0);
        QVERIFY(sentence().startsWith("No weight moved. The output of Alex on info-sichuan"));
        scene.options.mask.kind = Mask::Causal;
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
            Scene scene = explainedScene(seed);
            const Cell input(std::array{Stage::X, Stage::WK}[seed % 2], 0, 0, 0);
            const Matrix swept =
                sweepRow(Snapshot(scene), {Stage::Weights, 0, 0}, input, {-1, 2}, 7);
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
