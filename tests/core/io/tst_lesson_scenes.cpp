#include "core/io/files/files.h"
#include "core/io/homework/marking.h"
#include "core/io/scene/examples.h"
#include "core/io/scene/scene_file.h"
#include "core/lesson/edits.h"
#include "core/lesson/lesson_play.h"
#include "core/lesson/lesson_record.h"
#include "core/scene/random_scene.h"
#include "core/teach/placeholders.h"
#include "tests/checks.h"
#include "tests/varied_scene.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace attention;

namespace {

// A layer whose weights, like a model's, are exact in single precision.
Scene modelLayer(const QString &text, std::uint32_t seed) {
    Scene scene = randomScene({3, 64, 16, 16, 2}, 1);
    for (Head &head : scene.heads)
        for (Matrix *weights : {&head.query.weights, &head.key.weights, &head.value.weights})
            *weights =
                Matrix::generate(64, 16, [&](int i, int j) { return float((*weights)(i, j)); });
    scene.group.x = randomScene({3, 64, 1, 1, 1}, seed).group.x;
    scene.model = ModelSource{"model", {text}};
    scene.model->given = SharedScene(scene);
    return scene;
}

QByteArray withLesson(const QByteArray &lesson) {
    return R"({"format": "attention-table-scene", "version": 2, "tokens": ["a"],
               "heads": [{"q": [[1]], "k": [[1]], "v": [[1]]}], "lesson": )" +
           lesson + '}';
}

// The chunks of a PNG file that has these sides, without any pixels.
QByteArray pngOf(const QByteArray &sides) {
    return QByteArray::fromHex("89504e470d0a1a0a 0000000d49484452" + sides +
                               "0802000000 00000000 0000000049454e44ae426082");
}

} // namespace

class TestLessonScenes : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEditedStepKeepsTheOrderThatItNames() {
        Scene saved = loadExample("dinner");
        const QStringList order = saved.group.tokens;
        saved.lesson.steps = {{.changes = {.order = order}}};
        Scene shown = sceneAtStep(saved, 0);
        shown.options.temperature = 2;
        replaceStep(saved, 0, recordStep(saved, {}, shown));
        QCOMPARE(saved.lesson.steps[0].changes.order, order);
    }

    // Later versions may write other text, but must still read all of this. Never change the file.
    void opensFormatTwoWhole() {
        const Scene scene = readSceneFile("format-2.json");
        const QJsonObject saved = QJsonDocument::fromJson(readFile("format-2.json")).object();
        const QJsonObject now = QJsonDocument::fromJson(serialiseScene(scene)).object();
        QCOMPARE(saved["version"], 2);
        for (const QString &key : saved.keys())
            QVERIFY2(key == "version" || now[key] == saved[key], qPrintable(key));
        QCOMPARE(lessonProblems(scene).size(), 0);
        const Scene shown = sceneAtStep(scene, 1);
        QCOMPARE(shown.decimals, 1);
        QCOMPARE(fillPlaceholders(shown.lesson.steps[0].caption, {Snapshot(shown), 0, 2}),
                 "bank has 0.25");
    }

    void anyEditOfAStepIsRecordedAndSaved() {
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            Scene saved = variedScene(seed);
            saved.lesson.steps = {{.caption = "{#1}", .select = "weights[#1,#1]"}};
            const SharedScene before(saved);
            for (int turn = 0; turn < 4; ++turn) {
                Scene shown = sceneAtStep(saved, 0);
                const int last = shown.queryCount() - 1;
                const std::function<void()> edits[]{
                    [&] {
                        setValue(shown, {Stage::X, 0, last, 0}, turn);
                    },
                    [&] { moveEntry(shown, Axis::Queries, 0, 0, last); },
                    [&] { toggleMasked(shown, last, 0); },
                    [&] { shown.decimals = turn; },
                    [&] { renameEntry(shown, Axis::Queries, 0, 0, "t2"); },
                    [&] { appendEntry(shown, Axis::Queries, 0); }};
                const auto edit = random() % std::size(edits);
                edits[edit]();
                Step &step = saved.lesson.steps[0];
                const bool followed = !step.scene;
                step = recordStep(saved, step.scene, shown);
                QVERIFY(!followed || edit >= 4 || !step.scene);

                const Scene again = sceneAtStep(parseScene(serialiseScene(saved)), 0);
                QVERIFY2(SharedScene(again) == SharedScene(shown),
                         qPrintable(QString::number(seed)));
                QCOMPARE(viewOfStep(again, 0), viewOfStep(shown, 0));
                QCOMPARE(again.lesson.steps[0].caption, shown.lesson.steps[0].caption);
            }
            QVERIFY(SharedScene(saved) == before);
        }
    }

    void editsOfTheSceneLeaveAStepsOwnSceneAlone() {
        Scene scene = loadExample("dinner");
        scene.lesson.steps = {{.caption = "{Emma}", .follow = "Emma", .scene = SharedScene(scene)}};
        const Scene before = sceneAtStep(scene, 0);
        renameEntry(scene, Axis::Queries, 0, 1, "Zoe");
        removeEntry(scene, Axis::Queries, 0, 0);
        QCOMPARE(sceneAtStep(scene, 0), before);
    }

    void aLayersWeightsAreWrittenOnceAndPacked() {
        Scene scene = modelLayer("one", 1);
        const qsizetype alone = serialiseScene(scene).size();
        QVERIFY(alone < 6144 * 6 + 3 * 64 * 8 + 6 * 64 * 16); // Under six bytes a weight.
        scene.lesson.steps = {{.scene = SharedScene(modelLayer("two", 2))}};
        QVERIFY(serialiseScene(scene).size() < alone * 1.1);

        setValue(scene, {Stage::WQ, 1, 5, 5}, 0.1); // Not exact in single precision.
        const Scene read = parseScene(serialiseScene(scene));
        QCOMPARE(read, scene);
        QVERIFY(!isAsModelGave(read) && isAsModelGave(*read.lesson.steps[0].scene));
    }

    void refusesBadScenes_data() {
        QTest::addColumn<QByteArray>("lesson");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *lesson, const char *message) {
            QTest::newRow(message) << QByteArray(lesson) << message;
        };
        // clang-format off
        row(R"({"steps": [{"scene": 1}]})", R"(lesson.steps[1].scene: the lesson has no "scenes")");
        row(R"({"scenes": [{"tokens": ["b"], "weights_of": 0}], "steps": [{"against": 2}]})", "against: expected a whole number from 1 to 1");
        row(R"({"scenes": [{"tokens": ["b"], "weights_of": 1}]})", "lesson.scenes[1].weights_of: expected a whole number from 0 to 0");
        row(R"({"scenes": [{"tokens": ["b", "c"], "weights_of": 0}]})", "lesson.scenes[1]: heads[1].q: has 1 row");
        row(R"({"scenes": [{"tokens": ["b"], "weights_of": 0, "lesson": {}}]})", R"(lesson.scenes[1]: unknown key "lesson")");
        row(R"({"scenes": [{"tokens": ["b"], "weights_of": 0, "x": ["AAA"]}]})", "lesson.scenes[1].x: row 1 must be a list");
        row(R"({"scenes": [{"tokens": ["b"], "weights_of": 0, "x": ["AADAfw=="]}]})", "x: row 1, column 1: expected a number");
        row(R"({"steps": [{"challenge": {"goal": {"stage": "output", "target": ["AACAfw=="]}}}]})", "target: row 1, column 1: expected a number");
        row(R"({"scenes": [{"tokens": ["b"], "weights_of": 0, "x": [[1, 2], [3, null]]}]})", "x: row 2, column 2: expected a number");
        row(R"({"steps": [{"query_offset": 1000001}]})", "query_offset: expected a whole number from 0 to 1000000");
        row(R"({"steps": [{"mask": {"before": 1000001}}]})", "mask.before: expected a whole number from 0 to 1000000");
        row(R"({"steps": [{"trained": 100001}]})", "trained: expected a whole number from 0 to 100000");
        row(R"({"scenes": [{"tokens": ["b"], "weights_of": 0, "model": {"next_levels": [1e-6], "next_counts": [500001]}}]})", "next_counts[1]: expected a whole number from 1 to 500000");
        row(R"({"steps": [{"zoom": {"keys": [3, 2]}}]})", "zoom.keys: must be [first, last]");
        row(R"({"steps": [{"decimals": 13}]})", "decimals: expected a whole number from 0 to 12");
        // clang-format on
    }

    void refusesBadScenes() {
        QFETCH(QByteArray, lesson);
        QFETCH(QString, message);
        VERIFY_REFUSED(parseScene(withLesson(lesson)), message);
    }

    void dollarsOfVersionOneStayDollars() {
        const QList<std::pair<QString, QString>> texts{
            {"$5 or $6", "$5 or $6"},
            {"From $ to $$$: $x$ and $5 or 6$", "From $ to $$$: $x$ and $5 or 6$"},
            {R"(${n}$ \$ $a^{{b}}$ $\alpha)", R"($1$ \$ $a^{b}$ $\alpha)"},
            {"{if n = 1 | $a | b$}", "$a"}};
        for (const auto &[text, shown] : texts) {
            QJsonObject file = QJsonDocument::fromJson(withLesson("{}")).object();
            const QJsonObject step{
                {"title", text}, {"caption", text}, {"answer", text}, {"notes", text}};
            file["version"] = 1;
            file["story"] = QJsonObject{{"page:scores", text}};
            file["lesson"] = QJsonObject{{"steps", QJsonArray{step}}};
            const Scene scene =
                parseScene(serialiseScene(parseScene(QJsonDocument(file).toJson())));
            const Step &read = scene.lesson.steps[0];
            for (const QString &words :
                 {read.title, read.caption, read.answer, read.notes, scene.story["page:scores"]})
                QCOMPARE(fillPlaceholders(words, {Snapshot(scene)}), shown);
            QCOMPARE(lessonProblems(scene).value(0).message, QString());
        }
    }

    void aCardIsSavedWithItsPicture() {
        Scene scene = loadExample("dinner");
        scene.lesson.steps = {{.page = "none",
                               .points = "{Emma} asks\n\n$q^T k$",
                               .revealsPoints = true,
                               .image = pngOf("00000800 00000001"),
                               .imageText = "A line"}};
        QVERIFY(parseScene(serialiseScene(scene)) == scene);
        renameEntry(scene, Axis::Queries, 0, 1, "Zoe");
        QCOMPARE(scene.lesson.steps[0].pointList(), QStringList({"{Zoe} asks", "$q^T k$"}));

        const auto open = [](const QByteArray &image) {
            parseScene(
                withLesson(QByteArray(R"({"steps": [{"image": "?"}]})").replace('?', image)));
        };
        VERIFY_REFUSED(open("poster.png"),
                       "steps[1].image: expected a PNG or JPEG file in base 64");
        VERIFY_REFUSED(open(QByteArray("GIF89a").toBase64()), "not a PNG or JPEG");
        VERIFY_REFUSED(open(pngOf("00000001 00000001").first(30).toBase64()),
                       "cut short at byte 30");
        VERIFY_REFUSED(open(pngOf("00000801 00000001").toBase64()), "2049×1 pixels");
    }

    void predictionsHaveALimitTogether() {
        Scene scene = modelLayer("one", 1), other = scene;
        other.model->prediction.sorted = std::make_shared<const std::vector<double>>(500'000, 1e-6);
        for (int step = 0; step < 135; ++step) {
            other.title = QString::number(step);
            scene.lesson.steps << Step{.scene = SharedScene(other)};
        }
        VERIFY_REFUSED(serialiseScene(scene), "limit of 67108864 tokens in all");
    }

    void homeworkPastItsLimitsIsRefused() {
        const auto mark = [](const SceneSizes &sizes) {
            Scene scene = randomScene(sizes, 1);
            const Goal goal{Stage::Output, Matrix(scene.queryCount(), 1, 7)};
            scene.lesson.steps = {{.challenge = Challenge{goal, 0.02, {"x"}, -9, 9}}};
            MarkSheet{scene};
        };
        VERIFY_REFUSED(mark({65, 1, 1, 1, 1}), "step 1: a scene with targets may have at most 64");
        VERIFY_REFUSED(mark({2, 2100, 1, 1, 1}), "8192 input numbers");
        VERIFY_REFUSED(mark({13, 5, 1, 1, 1}), "at most 64 inputs may move");
        VERIFY_REFUSED(parseAnswers(serialiseAnswers({QString(201, 'a')})), "1 to 200 characters");
        QStringList files;
        while (files.size() <= MarkSheet::mostFiles)
            files << "absent-" + QString::number(files.size());
        VERIFY_REFUSED(MarkSheet(loadExample("challenges")).addFiles(files), "at most 10000 files");
    }

    void blankLinesAreRefusedBeforeTheyAreParsed() {
        VERIFY_REFUSED(parseScene(QByteArray(2 << 20, '\n')), "bytes of blanks");
    }
};

QTEST_APPLESS_MAIN(TestLessonScenes)
#include "tst_lesson_scenes.moc"
