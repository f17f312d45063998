#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/base/parallel.h"
#include "core/base/ranking.h"
#include "core/graph/snapshot.h"
#include "core/io/files/files.h"
#include "core/io/scene/scene_file.h"
#include "core/lesson/edits.h"
#include "core/lesson/layer_edits.h"
#include "core/scene/rearrange.h"
#include "core/scene/validate.h"
#include "tests/checks.h"
#include "tests/core/graph/reference.h"
#include "tests/layered_scene.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

using namespace attention;

namespace {

using reference::Rows;
using reference::rowsOf;

bool isClose(const Matrix &actual, const Rows &expected, double tolerance = 1e-10) {
    bool close =
        actual.rows() == int(expected.size()) && actual.columns() == int(expected[0].size());
    for (int i = 0; close && i < actual.rows(); ++i)
        for (int j = 0; close && j < actual.columns(); ++j)
            close = std::abs(actual(i, j) - expected[i][j]) <= tolerance;
    return close;
}

Matrix matrixOf(const Snapshot &snapshot, const Cell &stage) {
    return snapshot.values(snapshot.graph()[stage]).matrix();
}

// The name of a stage that is not as the reference has it, or nothing.
QString stageThatDiffers(const Scene &scene, double tolerance = 1e-10) {
    validateScene(scene);
    const Snapshot snapshot(scene), outputsOnly(scene);
    const reference::Results expected(scene);
    for (const auto &[stage, rows] : expected.stages)
        if (!isClose(matrixOf(snapshot, stage), rows, tolerance))
            return stageInfo(stage.stage).name;
    const auto &[last, rows] = expected.stages.back();
    return isClose(matrixOf(outputsOnly, last), rows, tolerance) ? "" : "the last stage alone";
}

Rows recorded(const QJsonValue &rows) {
    return reference::table(rows.toArray().size(), rows[0].toArray().size(),
                            [&](int i, int j) { return rows[i][j].toDouble(); });
}

QString shownRow(const Scene &scene, Stage stage, int row) {
    const Values values = Snapshot(scene).values(stage, 0);
    QStringList numbers;
    for (int column = 0; column < values.columns(); ++column)
        numbers << formatFixed(values(row, column), 3);
    return numbers.join(' ');
}

} // namespace

class TestAttention : public QObject {
    Q_OBJECT

    const Scene m_dinner = readSceneFile("dinner.json");

private Q_SLOTS:
    void agreesWithTheReference() {
        for (std::uint32_t seed = 0; seed < 212; ++seed) {
            const QString stage = stageThatDiffers(variedScene(seed, seed < 200 ? 9 : 100));
            QVERIFY2(stage.isEmpty(), qPrintable(QString("seed %1, %2").arg(seed).arg(stage)));
        }
    }

    void wholeLayersAgreeWithTheReference() {
        for (std::uint32_t seed = 0; seed < 306; ++seed) {
            // A norm of nearly equal numbers magnifies rounding errors.
            const QString stage = stageThatDiffers(layeredScene(seed, seed < 300 ? 7 : 80), 1e-8);
            QVERIFY2(stage.isEmpty(), qPrintable(QString("seed %1, %2").arg(seed).arg(stage)));
        }
    }

    void aLongBlockAgreesAcrossChunks() {
        Scene scene = randomScene({150, 48, 48, 48, 2}, 3);
        setBlock(scene, true);
        setGate(scene, true);
        setKeyGroups(scene, 1);
        randomiseWeights(scene, 4);
        scene.block = BlockForm{BlockForm::RmsNorm, BlockForm::Pre, BlockForm::Silu};
        scene.options.mask = {Mask::Window, 0, {}, 9, 2, 140};
        scene.options.queryOffset = 5;
        scene.options.positions = Positions::Alibi;
        const auto before = chunkedLoopCount();
        QCOMPARE(stageThatDiffers(scene), QString());
        QVERIFY(chunkedLoopCount() > before);
    }

    // record_layers.py writes the files.
    void agreesWithPyTorchAndTransformers() {
        for (const char *name : {"encoder-post", "encoder-pre", "llama", "mistral"}) {
            const QJsonDocument file =
                QJsonDocument::fromJson(readFile(QString("layers/%1.json").arg(name)));
            const Snapshot snapshot(parseScene(QJsonDocument(file["scene"].toObject()).toJson()));
            QCOMPARE(snapshot.scene().layerCount(), 2);
            for (int layer = 0; layer < 2; ++layer) {
                const QJsonValue expected = file["layers"][layer];
                const auto agrees = [&](Stage stage, int head, const QJsonValue &rows) {
                    return isClose(matrixOf(snapshot, {stage, head, Cell::all, Cell::all, layer}),
                                   recorded(rows), 1e-5);
                };
                for (int head = 0; head < snapshot.scene().headCount(); ++head)
                    QVERIFY2(agrees(Stage::Weights, head, expected["weights"][head]), name);
                QVERIFY2(agrees(Stage::BlockOutput, 0, expected["block_output"]), name);
            }
        }
    }

    // What makes a KV cache right: the newcomer's row needs only the keys so far.
    void oneQueryAtItsOffsetGivesItsRowOfTheFullPass() {
        for (int kind = 0; kind < 10; ++kind) {
            Scene full = randomScene({6, 4, 4, 2, 2}, kind);
            full.options.positions = Positions(kind / 2);
            full.options.mask =
                kind % 2 == 0 ? Mask{Mask::Causal} : Mask{Mask::Window, 0, {}, 2, 0};
            const Rows all = rowsOf(Snapshot(full).matrix(Stage::Combined, 0));
            for (int place = 0; place < 6; ++place) {
                Scene step = full;
                setCrossAttention(step, true);
                rearrange(step, Axis::Keys, 0, unchangedOrder(place + 1));
                rearrange(step, Axis::Queries, 0, {place});
                step.options.queryOffset = place;
                QVERIFY(isClose(Snapshot(step).matrix(Stage::Combined, 0), {all[place]}));
            }
        }
    }

    void agreesAcrossChunks_data() {
        QTest::addColumn<int>("mask");
        QTest::addColumn<int>("contextTokens");
        QTest::newRow("no mask") << int(Mask::None) << 0;
        QTest::newRow("causal") << int(Mask::Causal) << 0;
        QTest::newRow("causal, fewer keys") << int(Mask::Causal) << 131;
        QTest::newRow("custom, fewer keys") << int(Mask::Custom) << 131;
    }
    void agreesAcrossChunks() {
        QFETCH(int, mask);
        QFETCH(int, contextTokens);
        // Chunks shrink to 128 rows only when a row is a lot of work.
        constexpr int tokens = 141, features = 160, width = 50;
        Scene scene = randomScene({tokens, features, width, width}, 5);
        std::mt19937 random(5);
        if (contextTokens > 0)
            scene.context = randomScene({contextTokens, features}, 6).group;
        scene.heads[0].query.bias = randomMatrix(1, width, {-1, 1}, random);
        scene.outputWeights = randomWeights(width, features, random);
        scene.options.mask.kind = Mask::Kind(mask);
        if (mask == Mask::Custom) {
            scene.options.mask.columns = scene.keyCount();
            for (int entry = 0; entry < tokens * scene.keyCount(); ++entry)
                scene.options.mask.allowed += char(random() % 3 > 0);
        }
        const Snapshot snapshot(scene);
        for (const Stage stage : {Stage::Q, Stage::K, Stage::V, Stage::Weights, Stage::Combined}) {
            const auto before = chunkedLoopCount();
            snapshot.matrix(stage, 0);
            QVERIFY2(chunkedLoopCount() > before, stageInfo(stage).name);
        }
        QCOMPARE(stageThatDiffers(scene), QString());
    }

    void outputsAreAveragesOfValues() {
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            Scene scene = variedScene(seed);
            scene.options.temperature = std::pow(10.0, int(seed % 13) - 8);
            const Snapshot snapshot(scene);
            const Matrix weights = snapshot.matrix(Stage::Weights, 0),
                         v = snapshot.matrix(Stage::V, 0);
            for (int query = 0; query < scene.queryCount(); ++query) {
                double sum = 0;
                bool hearsAnyone = false;
                const double total = snapshot.value({Stage::ExpSum, 0, query, 0});
                for (int key = 0; key < scene.keyCount(); ++key) {
                    const double weight = weights(query, key);
                    QVERIFY(scene.options.mask.allows(query, key) ? weight >= 0 : weight == 0);
                    QVERIFY(std::abs(weight * total -
                                     snapshot.value({Stage::Exp, 0, query, key})) <= 1e-6 * total);
                    hearsAnyone |= scene.options.mask.allows(query, key);
                    sum += weight;
                }
                QVERIFY(std::abs(sum - (hearsAnyone ? 1 : 0)) < 1e-12);
                for (int column = 0; column < v.columns() && hearsAnyone; ++column) {
                    const auto [low, high] = Matrix::generate(v.rows(), 1, [&](int key, int) {
                                                 return v(key, column);
                                             }).extent();
                    const double output = snapshot.value({Stage::Output, 0, query, column});
                    QVERIFY(output >= low - 1e-12 && output <= high + 1e-12);
                }
            }
        }
    }

    void reorderingTokensReordersTheResult() {
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            Scene scene = variedScene(seed);
            scene.options.positions = Positions::None;
            if (scene.options.mask.kind == Mask::Causal)
                scene.options.mask = {};
            Rows expected = rowsOf(Snapshot(scene).matrix(Stage::Combined, 0));
            std::rotate(expected.begin(), expected.begin() + 1, expected.end());
            moveEntry(scene, Axis::Queries, 0, 0, scene.queryCount() - 1);
            if (scene.context)
                moveEntry(scene, Axis::Keys, 0, scene.keyCount() - 1, 0);
            QVERIFY(isClose(Snapshot(scene).matrix(Stage::Combined, 0), expected));
        }
    }

    void reusingAnEarlierSnapshotChangesNothing() {
        const QList<std::function<void(Scene &)>> changes{
            [](Scene &s) { s.group.x.set(0, 0, s.group.x(0, 0) + 1); },
            [](Scene &s) { s.options.temperature *= 2; },
            [](Scene &s) {
                s.options.scale = {s.options.scale.kind == Scale::None ? Scale::SqrtDk
                                                                       : Scale::None};
            },
            [](Scene &s) { s.options.positions = Positions(1 - int(s.options.positions)); },
            [](Scene &s) { toggleMasked(s, 0, 0); },
            [](Scene &s) {
                setValue(s, {s.heads[0].isDirect() ? Stage::V : Stage::WV, 0, 0, 0},
                         s.options.temperature);
            },
            [](Scene &s) { setBiases(s, s.heads[0].key.bias.empty()); },
            [](Scene &s) { setOutputWeights(s, s.outputWeights.empty()); },
            [](Scene &s) { setCrossAttention(s, !s.context); },
            [](Scene &s) { appendEntry(s, Axis::Keys, 0); },
            [](Scene &s) { appendEntry(s, Axis::ValueColumns, 0); },
            [](Scene &s) { s.headCount() > 1 ? removeHead(s, 0) : appendHead(s); },
        };
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            std::mt19937 random(seed);
            Scene scene = variedScene(seed);
            auto previous = std::make_shared<Snapshot>(scene);
            for (int round = 0; round < 20; ++round) {
                const qsizetype change = qsizetype(random() % changes.size());
                changes[change](scene);
                previous = std::make_shared<Snapshot>(scene, previous.get());
                const Snapshot fresh(scene);
                for (const StageInfo &info : allStages())
                    for (int head = 0; head < scene.headCount(); ++head)
                        QVERIFY2(!hasStage(scene, info.stage, head) ||
                                     isClose(previous->matrix(info.stage, head),
                                             rowsOf(fresh.matrix(info.stage, head)), 0),
                                 qPrintable(QString("seed %1, change %2, %3")
                                                .arg(seed)
                                                .arg(change)
                                                .arg(info.name)));
            }
        }
    }

    void dinnerHasTheStorysValues() {
        const std::map<Stage, Rows> story{
            {Stage::Q, {{2.8836, 0.4743}, {1.2930, 1.2104}, {0.7421, 1.9212}}},
            {Stage::K, {{2.8499, 0.6099}, {1.2595, 1.3375}, {0.7004, 2.7946}}},
            {Stage::V,
             {{2.0299, 1.3029, 0.4788}, {0.4042, 1.2170, 1.1889}, {0.5250, 1.3201, 1.9484}}},
            {Stage::Scores,
             {{8.507247, 4.266270, 3.345152},
              {4.423144, 3.247444, 4.288201},
              {3.286651, 3.504280, 5.888752}}},
            {Stage::Weights,
             {{0.929512, 0.046332, 0.024155},
              {0.426538, 0.185742, 0.387720},
              {0.118166, 0.137824, 0.744010}}},
            {Stage::Output,
             {{1.918226, 1.299336, 0.547199},
              {1.144460, 1.293614, 1.180488},
              {0.686179, 1.303858, 1.670066}}},
        };
        for (const auto &[stage, rows] : story)
            QVERIFY2(isClose(Snapshot(m_dinner).matrix(stage, 0), rows, 5.1e-7),
                     stageInfo(stage).name);
        QCOMPARE(shownRow(m_dinner, Stage::K, 1), "1.260 1.338");
    }

    void tinyWeightsKeepAllTheirDigits() {
        Scene scene = randomScene({2, 1, 1, 1}, 1);
        scene.heads = {{.query = {.direct = Matrix(2, 1, 1)}, .value = {.direct = Matrix(2, 1)}}};
        for (int step = 0; step < 2000; ++step) {
            const double gap = 0.3401 * step;
            scene.heads[0].key.direct = Matrix{{0.0}, {-gap}};
            const long double exact = 1 / (1 + std::exp(static_cast<long double>(gap)));
            QVERIFY(std::abs(Snapshot(scene).value({Stage::Weights, 0, 0, 1}) / exact - 1) < 1e-15);
        }
    }

    void extremeRowsAreRight() {
        Scene cold = m_dinner, causal = m_dinner;
        cold.options.temperature = 0.001;
        causal.options.mask.kind = Mask::Causal;
        QCOMPARE(shownRow(cold, Stage::Weights, 1), "1.000 0.000 0.000");
        QCOMPARE(shownRow(causal, Stage::Weights, 1), "0.697 0.303 0.000");
        QCOMPARE(shownRow(causal, Stage::Scores, 1), shownRow(m_dinner, Stage::Scores, 1));
        const Scene masked = readSceneFile("masked-row.json");
        QCOMPARE(shownRow(masked, Stage::Weights, 1), "0.000 0.000 0.000");
        QCOMPARE(shownRow(masked, Stage::Output, 1), "0.000 0.000 0.000");
        QCOMPARE(shownRow(readSceneFile("all-equal.json"), Stage::Weights, 0), "0.500 0.500");
        QCOMPARE(shownRow(readSceneFile("one-person.json"), Stage::Weights, 0), "1.000");
        QCOMPARE(shapeOf(readSceneFile("restaurants.json"), Stage::Weights, 0), (Shape{3, 4}));
        QCOMPARE(shapeOf(readSceneFile("repeated-words.json"), Stage::Weights, 0), (Shape{5, 5}));
    }

    void overflowNamesItsStage() {
        Scene scene = m_dinner;
        scene.group.x.set(0, 0, 1e150);
        QCOMPARE(shownRow(scene, Stage::Weights, 0), "1.000 0.000 0.000");
        scene.options.temperature = 1e-20;
        VERIFY_REFUSED(Snapshot{scene}, "scaled overflows");
        scene.group.x.set(0, 0, 1e200);
        VERIFY_REFUSED(Snapshot{scene}, "scores overflows");
        scene.heads[0].key.weights.set(0, 0, 1e200);
        appendHead(scene);
        VERIFY_REFUSED(Snapshot{scene}, "k of head 1 overflows");

        scene = m_dinner;
        scene.outputWeights = Matrix(3, 1, 1e308);
        VERIFY_REFUSED(Snapshot{scene}, "combined overflows");
        scene = m_dinner;
        scene.options.scale = {Scale::Custom, 1e-200};
        scene.options.temperature = 1e-200;
        VERIFY_REFUSED(Snapshot{scene}, "scaled overflows");
    }

    void numbersAreRoundedAsByHand() {
        QCOMPARE(formatFixed(1.3375, 3), "1.338");
        QCOMPARE(formatFixed(1.005, 2), "1.01");
        QCOMPARE(formatFixed(-2.5, 0), "-3");
        QCOMPARE(formatFixed(0.9996, 3), "1.000");
        QCOMPARE(formatFixed(-0.0004, 3), "0.000");
        QCOMPARE(formatFixed(123456789, 3), "1.235e8");
        QCOMPARE(formatShown(-0.25, 1), "−0.3");
        QCOMPARE(formatTrimmed(100, 3), "100");
        QCOMPARE(formatTrimmed(2.5e10, 3), "2.5e10");
        QCOMPARE(formatPercent(0.4265), "43%");
        QCOMPARE(formatPercent(0.001), "<1%");
        QCOMPARE(formatPercent(0.999), ">99%");
        QCOMPARE(formatExact(0.1 + 0.2), "0.30000000000000004");
        QCOMPARE(parseNumber("−1e-3"), -0.001);
        for (const char *text : {"", "nan", "inf", "1e999", "0,5", "1,000", "0x10"})
            VERIFY_REFUSED(parseNumber(text), "not a finite number");
        std::mt19937 random(1);
        for (int round = 0; round < 2000; ++round) {
            const double value = (double(random()) - 0x1p31) * std::pow(10.0, round % 12 - 13);
            const int decimals = int(random() % 7);
            QCOMPARE(parseNumber(formatShown(value, decimals)), roundShown(value, decimals));
            QVERIFY(parseNumber(formatExact(value)) == value);
        }
    }

    void valuesThatLookAlikeTie() {
        QCOMPARE(leaders({0.4031, 0.19, 0.4029}, 3), (std::vector{0, 2}));
        QCOMPARE(leaders({0.4031, 0.19, 0.4029}, 4), std::vector{0});
        QCOMPARE(joinNames({"%2", "b", "c"}), "%2, b and c");
    }

    void randomScenesFollowTheirSeed() {
        const SceneSizes sizes{.tokens = 40, .features = 50, .heads = 2};
        const Scene scene = randomScene(sizes, 7);
        validateScene(scene);
        QVERIFY(scene == randomScene(sizes, 7) && scene != randomScene(sizes, 8));
        // From the generator's first two numbers for seed 5489, which the standard fixes.
        QCOMPARE(randomScene({1, 2}, 5489).group.x, (Matrix{{1.09, -1.26}}));
        Scene dinner = m_dinner;
        randomiseProfiles(dinner, 1);
        QVERIFY(dinner.group.x != m_dinner.group.x && dinner.heads == m_dinner.heads);
        QVERIFY(dinner.group.x.extent().lowest >= 0 && dinner.group.x.extent().highest <= 1);
        randomiseWeights(dinner, 1);
        QVERIFY(dinner.heads != m_dinner.heads);
        validateScene(dinner);
    }
};

QTEST_GUILESS_MAIN(TestAttention)
#include "tst_attention.moc"
