#include "core/base/limits.h"
#include "core/io/files/files.h"
#include "core/io/files/json_object.h"
#include "core/io/scene/examples.h"
#include "core/io/scene/scene_file.h"
#include "core/lesson/lesson_play.h"
#include "core/scene/language.h"
#include "core/teach/placeholders.h"
#include "tests/checks.h"
#include "tests/layered_scene.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTemporaryFile>

#include <bit>
#include <cmath>

using namespace attention;

namespace {

QByteArray listOf(const QByteArray &entry, int count) {
    return '[' + (entry + ',').repeated(count - 1) + entry + ']';
}

} // namespace

class TestSceneFile : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesEveryKeyAsItWasRead() {
        const QByteArray text = readFile("every-key.json");
        const Scene scene = parseScene(text);
        QCOMPARE(QString(serialiseScene(scene)), QString(text));
        QCOMPARE(scene.model->layer.layer, 1);
        QCOMPARE(scene.lesson.steps[0].head, 1);
        QCOMPARE(parseScene("\xEF\xBB\xBF" + QByteArray(text).replace('\n', "\r\n")), scene);
    }

    // Later versions may write other text, but must still read all of this. Never change the file.
    void opensFormatOneWhole() {
        const Scene scene = readSceneFile("format-1.json");
        const QJsonObject saved = QJsonDocument::fromJson(readFile("format-1.json")).object();
        QByteArray written = serialiseScene(scene);
        const QJsonObject now =
            QJsonDocument::fromJson(written.replace(R"("edited": true,)", "")).object();
        QCOMPARE(saved["version"], 1);
        for (const QString &key : saved.keys())
            QVERIFY2(key == "version" || now[key] == saved[key], qPrintable(key));
        QCOMPARE(lessonProblems(scene).size(), 0);
        const int last = int(scene.lesson.steps.size()) - 1;
        const Snapshot atLastStep(sceneAtStep(scene, last));
        QCOMPARE(fillPlaceholders(scene.lesson.steps[last].answer, {atLastStep, 0, 3}),
                 "Emma hears 5.152.");
    }

    void leavesDefaultsOut() {
        const QByteArray text = readFile("repeated-words.json");
        QByteArray spelledOut = text;
        spelledOut.insert(
            1,
            R"("scale": "sqrt_dk", "temperature": 1, "mask": "none", "positions": "none", "story": {},)");
        QCOMPARE(serialiseScene(parseScene(spelledOut)), text);
    }

    void readsBackExactly() {
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            std::mt19937_64 random(seed);
            Scene scene = variedScene(seed);
            scene.group.x =
                Matrix::generate(scene.queryCount(), scene.group.x.columns(), [&](int, int) {
                    const auto value = std::bit_cast<double>(random());
                    return std::isfinite(value) && seed % 2 == 0 ? value
                                                                 : double(random() >> seed % 64);
                });
            scene.group.tokens[0] =
                seed % 2 == 0 ? QString() : QStringLiteral("\uFEFF\"\\\n\t小😀") + QChar(seed / 2);
            QCOMPARE(parseScene(serialiseScene(scene)), scene);
        }
        const Scene awkward = readSceneFile("awkward-names.json");
        QCOMPARE(parseScene(serialiseScene(awkward)), awkward);
    }

    void wholeLayersReadBackExactly() {
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            const Scene scene = layeredScene(seed);
            QCOMPARE(parseScene(serialiseScene(scene)), scene);
        }
    }

    void refusesLayersThatDoNotFit() {
        const QByteArray good = R"({"format": "attention-table-scene", "version": 2,
            "tokens": ["a", "b"], "x": [[1, 2], [3, 4]], "mask": {"after": 0}, "layer": 2,
            "heads": [{"weights": [[1, 0], [0.5, 0.5]], "v": [[1], [2]]}], "w_o": [[1, 1]],
            "block": {"norm": "rms", "order": "pre", "activation": "silu", "epsilon": 1,
                      "w_up": [[1], [0]], "w_down": [[0, 1]], "gain_1": [1, 1]},
            "later_layers": [{"heads": [{"weights": [[1, 0], [0, 1]], "v": [[3], [4]]}],
                "w_o": [[2, 2]], "block": {"w_up": [[2], [0]], "w_down": [[0, 2]], "gain_1": [2, 2]}}]})";
        QCOMPARE(parseScene(good).shownLayer(), 1);
        // clang-format off
        const char *faults[][3]{
            {"[[1], [0]]", "[[1]]", "block.w_up: is 1×1, but needs to be 2×1"},
            {"[[0, 1]]", "[[0], [1]]", "block.w_down: is 2×1, but needs to be 1×2"},
            {R"("epsilon": 1)", R"("w_gate": [[1, 1]])", "block.w_gate: is 1×2, but needs to be 2×1"},
            {R"("gain_1": [1, 1])", R"("gain_1": [1])", "block.gain_1: has 1 number, but needs 2"},
            {R"("epsilon": 1)", R"("epsilon": 0)", "block.epsilon: must be a positive number"},
            {R"("w_up": [[1], [0]],)", "", "block.w_up: is missing"},
            {R"("epsilon": 1)", R"("b_gate": [1])", "block.b_gate: needs w_gate"},
            {R"("layer": 2)", R"("heads_off": ["3:1"])", "heads_off: this scene has no head 3:1"},
            {R"("layer": 2)", R"("heads_off": ["1"])", "is not LAYER:HEAD"},
            {R"("layer": 2)", R"("segments": [1])", "segments: needs a number for each token"},
            {R"("v": [[1], [2]])", R"("score_bias": [[1]])", "given weights has no scores"},
            {R"("silu")", R"("swish")", "relu, gelu, silu"},
            {"[[1, 1]]", "[[1]]", "combined is 2×1, but needs the shape of x, 2×2"},
            {"[[1, 0], [0.5, 0.5]]", "[[1, 0]]", "heads[1].weights: is 1×2, but needs to be 2×2"},
            {"[0.5, 0.5]", "[-0.5, 0.5]", "a weight cannot be negative"},
            {R"({"after": 0})", R"({"before": 0})", R"(mask: "b" gives "a" a fixed weight)"},
            {R"({"after": 0})", R"({"after": -1})", "mask.after: expected a whole number"},
            {R"(, "v": [[1], [2]])", "", "heads[1].v: is missing, and block needs it"},
            {R"("layer": 2)", R"("layer": 3)", "layer: must be from 1 to 2"},
            {"[[2], [0]]", "[[2, 2], [0, 0]]", "later_layers[1]: block.w_up: is 2×2, but needs to be 2×1"},
            {R"("gain_1": [2, 2])", R"("gain_1": [2, 2], "gain_2": [1, 1])", "block.gain_2: the first layer has none"},
            {R"(, "gain_1": [2, 2])", "", "later_layers[1]: block.gain_1: is missing"}};
        // clang-format on
        for (const auto &fault : faults) {
            QVERIFY2(good.contains(fault[0]), fault[0]);
            QByteArray text = good;
            text.replace(text.indexOf(fault[0]), qsizetype(qstrlen(fault[0])), fault[1]);
            VERIFY_REFUSED(parseScene(text), fault[2]);
        }
    }

    void aBlockMayHaveMoreHiddenUnitsThanFeatures() {
        constexpr int hidden = limits::features + 1;
        Scene scene = loadExample("block");
        scene.lesson = {};
        scene.block->hiddenLabels.clear();
        scene.laterLayers.clear();
        scene.blockWeights = {.up = Matrix(scene.featureCount(), hidden),
                              .upBias = Matrix(1, hidden),
                              .down = Matrix(hidden, scene.featureCount())};
        QCOMPARE(parseScene(serialiseScene(scene)), scene);
    }

    void directHeadsNeedNoProfiles() {
        const Scene scene = parseScene(R"({"format": "attention-table-scene", "version": 1,
            "tokens": [""], "context": {"tokens": ["a", "a"]},
            "heads": [{"q": [[1]], "k": [[2], [2]], "v": [[1], [3]]}]})");
        QCOMPARE(Snapshot(scene).matrix(Stage::Combined, 0)(0, 0), 2.0);
    }

    void refusesWithPlaceAndCause_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        // The row's name is part of the message that every-key.json gives after one replacement.
        const auto row = [](const char *from, const char *to, const char *message) {
            QTest::newRow(message) << QByteArray(from) << QByteArray(to);
        };
        // clang-format off
        row(R"("cat", )", R"("小" )", "line 5, column 29: not valid JSON");
        row("[0, 1]", "[0, NaN]", "line 8, column 9: not valid JSON");
        row("[0, 1]", "[0, 1e999]", "line 8, column 13: not valid JSON: number overflow");
        row("Every", "\xFF", "line 4, column 13: not valid JSON: invalid string: ill-formed UTF-8");
        row("attention-table-scene", "other", "this is not a scene file");
        row(R"("version": 2)", R"("version": 3, "new": 1)", "version: 3 is newer than this program");
        row(R"("version": 2)", R"("version": 0)", "version: expected a whole number from 1 to 2");
        row(R"("version": 2,)", "", R"(the key "version" is missing)");
        row(R"("format")", R"("fromat")", R"(unknown key "fromat"; did you mean "format"?)");
        row(R"("temperature")", R"("temprature")", R"(did you mean "temperature"?)");
        row(R"("w_k")", R"("W_K")", R"(heads[1]: unknown key "W_K"; did you mean "w_k"?)");
        row(R"("caption")", R"("captoin")", R"(lesson.steps[1]: unknown key "captoin")");
        row(R"("page:scores")", R"("page:score")", R"(story: unknown key "page:score")");
        row(R"("layer")", R"("zzz")", "the choices are name, text, pair, target, written");
        row(R"("b_k")", R"("b_q")", R"(heads[1]: the key "b_q" appears twice)");
        row("[1, 0.1]", "[1]", "x: row 2 has 1 entry, but row 1 has 2");
        row("[1, 0.1]", "[]", "x: row 2 is empty");
        row("[1, 0.1]", "1", "x: row 2 must be a list");
        row("[1, 0.1]", R"([1, "0.1"])", "x: row 2, column 2: expected a number");
        row("[-0.5]", "[[-0.5]]", "context.x: row 1, column 1: expected a number");
        row("[1, 3]", "", "heads[1].w_v: there are no rows");
        row("[1, 3]", "[true, true]", "heads[1].w_v: expected rows of numbers");
        row(R"("cat", )", "7, ", "tokens[2]: expected text");
        row(R"("cat", )", "", "x: has 3 rows, but needs 2: one for each token");
        row(R"("le", "chat")", "", "context.tokens: at least one token");
        row(R"("noun", )", "", "features: has 1 label, but needs 2");
        row("[1, 3]", "[1, 3], [1, 3]", "w_v: has 2 rows, but needs 1: one for each column of context.x");
        row("[0.1],", "[0.1, 1],", "heads[1].b_q: has 2 numbers, but needs 1");
        row(R"(["a", "b"])", R"(["a"])", "heads[1].value_labels: has 1 label");
        row(R"("v": [)", R"("w_v": [)", "heads[2]: give either");
        row("[5],", "", "heads[2].v: has 1 row, but needs 2: one for each context token");
        row("\"k\": [\n        [1],\n        [-1]", "\"k\": [[1, 1], [1, 1]", "heads[2].k: has 2 columns, but needs 1");
        row(R"("w_o": [)", R"("w_o": [[0],)", "w_o: has 4 rows, but needs 3");
        row(R"("b_o": [-1])", R"("b_o": [1, 1])", "b_o: has 2 numbers");
        row(R"("scale": 3)", R"("scale": 0)", "scale: must be a positive number");
        row(R"("scale": 3)", R"("scale": "sqrt")", R"(scale: "sqrt" is not one of: sqrt_dk, none)");
        row(R"("temperature": 2)", R"("temperature": -2)", "lesson.steps[1].temperature: must be a positive");
        row("[true, false],", "", "mask: has 2 rows, but needs 3");
        row("[true, false],", "[true, 0],", "mask: row 1, column 2: expected true or false");
        row(R"("sinusoidal")", "true", "positions: expected text");
        row("[-2, 2]", "[2, 2]", "slider_range: must be [low, high]");
        row(R"("head": 2)", R"("head": 0)", "head: expected a whole number from 1 to 128");
        row(R"("layer": 2)", R"("layer": 1.5)", "model.layer: expected a whole number");
        row("0.125", "1.5", R"(the probability of "end")");
        // clang-format on
    }
    void refusesWithPlaceAndCause() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QByteArray text = readFile("every-key.json");
        QVERIFY(text.contains(from));
        text.replace(text.indexOf(from), from.size(), to);
        VERIFY_REFUSED(parseScene(text), QTest::currentDataTag());
    }

    void refusesEveryTruncation() {
        const QByteArray text = readFile("every-key.json").trimmed();
        for (qsizetype length = 0; length < text.size(); length += 7)
            VERIFY_REFUSED(parseScene(text.left(length)), "not valid JSON");
        VERIFY_REFUSED(parseScene("[1]"), "not a scene file");
    }

    void limitsAreJudgedBeforeParsing() {
        // The parser would stop at the "?".
        const auto parseWith = [](const QByteArray &member) { parseScene("{?, " + member + '}'); };
        const QByteArray wideHead = "{\"w_v\": [" + listOf("0", 2049) + "]}";
        VERIFY_REFUSED(parseWith("\"tokens\": " + listOf("\"[\\\"\"", 4097)),
                       "limit of 4096 tokens");
        VERIFY_REFUSED(parseWith("\"x\": " + listOf("[0]", 4097)),
                       "x: more than the limit of 4096 rows");
        VERIFY_REFUSED(parseWith("\"x\": [" + listOf("0", 4097) + ']'), "limit of 4096 columns");
        VERIFY_REFUSED(parseWith("\"heads\": " + listOf("{}", 129)), "limit of 128 heads");
        VERIFY_REFUSED(parseWith("\"heads\": " + listOf(wideHead, 2)), "4096 value columns");
        VERIFY_REFUSED(parseWith("\"x\": [\"" + QByteArray(4097 * 4, 0).toBase64() + "\"]"),
                       "x: more than the limit of 4096 columns");
        VERIFY_REFUSED(parseWith("\"b_up\": " + listOf("0", 32769)), "limit of 32768 entries");
        VERIFY_REFUSED(parseWith(QByteArray(32, '[')), "limit of 32 levels");
        VERIFY_REFUSED(parseWith('"' + QByteArray(limits::textBytes + 1, 'a')),
                       "bytes in one text");
        VERIFY_REFUSED(parseWith(listOf(listOf("0", 2000), 600)), "values outside matrices");
    }

    void stacksPastTheLimitsAreRefused() {
        const auto parseStack = [](int tokens, int heads, int layers, int hidden) {
            const QByteArray layer =
                R"("heads": )" + listOf(R"({"w_q": [[1]], "w_k": [[1]], "w_v": [[1]]})", heads) +
                R"(, "w_o": )" + listOf("[1]", heads) + R"(, "block": {"w_up": [)" +
                listOf("1", hidden) + R"(], "w_down": )" + listOf("[1]", hidden);
            parseScene(
                R"({"format": "attention-table-scene", "version": 2, "tokens": )" +
                listOf(R"("a")", tokens) + R"(, "x": )" + listOf("[1]", tokens) + ',' + layer +
                R"(, "norm": "rms", "order": "pre", "activation": "relu"}, "later_layers": )" +
                listOf('{' + layer + "}}", layers - 1) + '}');
        };
        parseStack(1, 32, 32, 1);
        VERIFY_REFUSED(parseStack(1, 1, 33, 1), "33 layers are more than the limit of 32");
        VERIFY_REFUSED(parseStack(1, 128, 9, 1),
                       "1152 heads in all are more than the limit of 1024");
        VERIFY_REFUSED(parseStack(4096, 65, 2, 1),
                       "130 heads in all are more than the limit of 128");
        VERIFY_REFUSED(parseStack(4096, 1, 2, 4096), "the limit is 512 MB");
    }

    void aVocabularyHasALimit() {
        QString lines;
        for (int word = 1; word <= 257; ++word)
            lines += 'w' + QString::number(word) + (word % 10 == 0 ? '\n' : ' ');
        VERIFY_REFUSED(languageOf(lines), "line 26: there are more different words than the limit");
    }

    void largeFilesAreRefusedUnread() {
        QTemporaryFile file;
        QVERIFY(file.open() && file.resize(limits::fileBytes + 1));
        VERIFY_REFUSED(readSceneFile(file.fileName()),
                       file.fileName() + ": the file is larger than the limit of 256 MB");
        VERIFY_REFUSED(parseJsonObject(QByteArray((64 << 20) + 1, Qt::Uninitialized)),
                       "limit of 64 MB");
    }

    void scenesAtTheLimitsAreRead() {
        for (const SceneSizes sizes :
             {SceneSizes{4096, 1, 32, 32, 128}, SceneSizes{1, 4096, 1, 1, 1}}) {
            const Scene scene = randomScene(sizes, 1);
            QCOMPARE(parseScene(serialiseScene(scene)), scene);
        }
        VERIFY_REFUSED(serialiseScene(randomScene({1, 1, 2049, 1, 2}, 1)), "4098 key columns");
    }

    void aSceneThatCannotBeReadBackIsNotWritten() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("scene.json");
        const Scene good = readSceneFile("dinner.json");
        writeSceneFile(path, good);
        Scene bad = good;
        bad.title = QString(limits::textBytes + 1, 'a');
        VERIFY_REFUSED(writeSceneFile(path, bad), path + ": cannot be written");
        bad = good;
        bad.group.x.set(1, 2, INFINITY);
        VERIFY_REFUSED(writeSceneFile(path, bad), "x: row 2, column 3 is not a finite number");
        QCOMPARE(readSceneFile(path), good);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"scene.json"});
    }

    void fileErrorsNameTheFile() {
        VERIFY_REFUSED(readSceneFile("absent.json"), "absent.json: cannot be read");
        VERIFY_REFUSED(readSceneFile("class-poll.csv"), "class-poll.csv: line 1, column 1");
        VERIFY_REFUSED(readSceneFile("."), "folder");
    }

    void everyExampleIsListedAndSound() {
        QCOMPARE(exampleNames().value(0), "dinner");
        QCOMPARE(exampleNames().size(), QDir(":/examples").entryList().size());
        VERIFY_REFUSED(loadExample("lunch"), "the examples are dinner");
        for (const QString &name : exampleNames()) {
            const Scene scene = loadExample(name);
            QVERIFY(!exampleSummary(name).isEmpty());
            QCOMPARE(exampleTitle(name), scene.title);
            const QList<LessonProblem> problems = lessonProblems(scene);
            QVERIFY2(problems.isEmpty(), qPrintable(name + ": " + problems.value(0).message));
            for (const QString &text : scene.story)
                QCOMPARE(placeholderProblems(text, scene, 0), QStringList());
        }
    }
};

QTEST_GUILESS_MAIN(TestSceneFile)
#include "tst_scene_file.moc"
