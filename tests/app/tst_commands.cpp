#include "core/graph/snapshot.h"
#include "core/io/files/files.h"
#include "core/io/scene/examples.h"
#include "core/io/scene/scene_file.h"
#include "tests/app/program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace attention;

namespace {

Outcome runLine(const QString &line) {
    return runProgram(QProcess::splitCommand(line));
}

Matrix matrixOf(const QJsonValue &rows) {
    return Matrix::generate(int(rows.toArray().size()), int(rows[0].toArray().size()),
                            [&](int row, int column) { return rows[row][column].toDouble(); });
}

} // namespace

class TestCommands : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void computePrintsEveryStageExactly() {
        for (const char *file : {"dinner.json", "awkward-names.json", "every-key.json"}) {
            const Outcome outcome = runProgram({"compute", file});
            QCOMPARE(outcome.errors, "");
            QCOMPARE(outcome.status, 0);
            const QJsonDocument json = QJsonDocument::fromJson(outcome.output);
            const Snapshot snapshot(readSceneFile(file));
            const Scene &scene = snapshot.scene();
            QCOMPARE(json["tokens"].toVariant().toStringList(), scene.group.tokens);
            QCOMPARE(json["key_tokens"].toVariant().toStringList(), scene.keyGroup().tokens);
            QCOMPARE(json["heads"].toArray().size(), scene.headCount());
            for (int head = 0; head < scene.headCount(); ++head)
                for (const char *stage : {"q", "k", "v", "scores", "scaled", "weights", "output"})
                    QCOMPARE(matrixOf(json["heads"][head][stage]),
                             snapshot.matrix(stageNamed(stage), head));
            QCOMPARE(matrixOf(json["combined"]), snapshot.matrix(Stage::Combined, 0));
        }
    }

    void computePrintsEveryLayer() {
        QTemporaryDir folder;
        const QString path = folder.filePath("llama.json");
        const QJsonDocument recording = QJsonDocument::fromJson(readFile("layers/llama.json"));
        writeSceneFile(path, parseScene(QJsonDocument(recording["scene"].toObject()).toJson()));
        const auto computed = [&](const QString &options) {
            return QJsonDocument::fromJson(
                runProgram(QStringList{"compute", path} + options.split(' ')).output);
        };
        const QJsonDocument json = computed("--layer 2");
        QCOMPARE(json["block_output"], json["layers"][1]["block_output"]);
        QVERIFY(std::abs(json["block_output"][4][7].toDouble() -
                         recording["layers"][1]["block_output"][4][7].toDouble()) < 1e-5);
        QCOMPARE(json["heads"][1]["k_rotated"], json["heads"][0]["k_rotated"]);
        QCOMPARE(matrixOf(computed("--without attention --without feed_forward")["block_output"]),
                 matrixOf(recording["scene"]["x"]));
        const QJsonDocument moved = computed(R"(--query-offset 2 --mask {"before":0,"after":0})");
        QCOMPARE(moved["heads"][0]["weights"][0], QJsonValue(QJsonArray{0, 0, 1, 0, 0}));
    }

    void optionsShapeTheTable_data() {
        QTest::addColumn<QString>("line");
        QTest::newRow("--stage weights --decimals 3") << "Emma,0.427,0.186,0.388";
        QTest::newRow("--example dinner --stage k --format tsv --decimals 3")
            << "Emma\t1.260\t1.338";
        QTest::newRow("--stage weights --format markdown --mask causal")
            << "| Emma | 0.697 | 0.303 | 0.000 |";
        QTest::newRow("--stage weights --temperature=0.001 --decimals 0") << "Emma,1,0,0";
        QTest::newRow("--stage scaled --scale none --decimals 2") << "Emma,4.42,3.25,4.29";
        QTest::newRow("--stage scaled --scale 10 --decimals 2") << "Emma,0.44,0.32,0.43";
        QTest::newRow("--stage p --positions sinusoidal --decimals 1")
            << "Emma,0.8,0.5,0.0,1.0,0.0,1.0";
        QTest::newRow("--set x[Emma,spicy]=-1 --set x[#2,#2]=2 dinner.json --stage x")
            << "Emma,-1,2,0.94";
        QTest::newRow("every-key.json --set v[le,#1]=9 --head 2 --stage v") << "le,9";
        QTest::newRow("all-equal.json --mask [[false,true],[true,true]] --stage weights")
            << "Alex,0,1";
        QTest::newRow("one-person.json --set x[Emma,cozy]=3 --load x=class-poll.csv --stage x")
            << "Emma,0.11,0.96,3,";
        QTest::newRow("--load x=tables/films.xlsx --columns epic,funny --names Email --skip-rows "
                      "2,4 --stage x")
            << ",epic,funny\n'ben@example.edu,3,1\n";
        QTest::newRow("--load weights=arrays/attentions.npz --layer 2 --head 2 --stage weights")
            << "birds,0.5,0.5,0";
        QTest::newRow("--load x=arrays/mha.safetensors:x --load attention=arrays/mha.safetensors "
                      "--heads 2 --stage combined --decimals 4")
            << "t1,3.6030,-0.8854,0.0479,6.7634";
    }
    void optionsShapeTheTable() {
        QFETCH(QString, line);
        const Outcome outcome = runLine(QString("compute ") + QTest::currentDataTag());
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QVERIFY2(outcome.output.contains(line.toUtf8()), outcome.output.constData());
    }

    void weightsCanBeLoadedAsPyTorchStoresThem() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("w.csv");
        writeFile(path, "1,2\n3,4\n");
        const Outcome outcome =
            runProgram({"compute", "repeated-words.json", "--load", "w_q=" + path,
                        "--weights-layout", "out-in", "--stage", "w_q"});
        QVERIFY2(outcome.output.contains("x1,1,3"), outcome.output.constData());
    }

    void squareArraysOfWeightsNeedTheirLayout() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("head.safetensors");
        const QByteArray header =
            R"({"query.weight":{"dtype":"U8","shape":[2,2],"data_offsets":[0,4]}})";
        writeFile(path, char(header.size()) + QByteArray(7, 0) + header + "\1\2\3\4");
        const QStringList words{"compute", "repeated-words.json",
                                "--load",  "w_q=" + path + ":query.weight",
                                "--stage", "w_q"};
        const Outcome refused = runProgram(words);
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.errors.contains("query.weight: square weights fit either way round; add "
                                        "--weights-layout"));
        QVERIFY(
            runProgram(words + QStringList{"--weights-layout=out-in"}).output.contains("x1,1,3"));
        QVERIFY(
            runProgram(words + QStringList{"--weights-layout=in-out"}).output.contains("x1,1,2"));
    }

    void roundingDefaultsToTheScenes() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("scene.json"), figure = folder.filePath("a.svg");
        Scene scene = loadExample("dinner");
        scene.decimals = 2;
        writeSceneFile(path, scene);
        for (const char *line :
             {"compute --stage weights --format markdown", "compute --stage weights --format latex",
              "explain --cell weights[Emma,Alex]"}) {
            const QStringList words = QString(line).split(' ') << path;
            QVERIFY2(runProgram(words).output.contains("0.43"), line);
            QVERIFY2(runProgram(words + QStringList{"--decimals=3"}).output.contains("0.427"),
                     line);
        }
        QVERIFY(runProgram({"compute", path, "--stage", "weights"}).output.contains("0.426"));
        runProgram({"export", path, "--figure", "weights", "-o", figure});
        QVERIFY(readFile(figure).contains(" 0.43 0.19 0.39 "));
    }

    void latexSaysWhatItNeeds() {
        QVERIFY(runLine("explain --cell weights[Emma,Alex] --format latex")
                    .output.startsWith("% In the preamble: \\usepackage{amsmath}\n"));
        QVERIFY(runLine("compute --load x=indic.csv --stage weights --format latex")
                    .output.startsWith("% Use LuaLaTeX"));
    }

    void failsWithOneLine_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("compute absent.json") << 1 << "absent.json: cannot be read";
        QTest::newRow("compute class-poll.csv") << 1 << "class-poll.csv: line 1, column 1";
        QTest::newRow("compute --example lunch") << 1 << "the examples are dinner";
        QTest::newRow("compute --head 2") << 1 << "no head 2";
        QTest::newRow("compute --set x[Bob\r,spicy]=1") << 1 << "no \"Bob\" here";
        QTest::newRow("compute --set q[#1,#1]=1") << 1 << "q is computed";
        QTest::newRow("compute --set x[#1,#1]=nan") << 1 << "not a finite number";
        QTest::newRow("compute repeated-words.json --set x[the,#1]=1") << 1 << "#1, #4";
        QTest::newRow("compute dinner.json --set x[#1,#1]=1e200")
            << 1 << "dinner.json: scores overflows";
        QTest::newRow("compute --temperature 0") << 1 << "positive";
        QTest::newRow("compute --scale -1") << 1 << "positive";
        QTest::newRow("compute --mask casual") << 1 << "none, causal";
        QTest::newRow("compute --load attention=arrays/mha.safetensors") << 2 << "needs --heads";
        QTest::newRow("compute --load weights=arrays/attentions.npz --head 3") << 1 << "no head 3";
        QTest::newRow("compute --load x=arrays/dinner.npz:x --columns a") << 2 << "is for a table";
        QTest::newRow("compute --load x=absent.csv") << 1 << "absent.csv";
        QTest::newRow("compute --load x=class-poll.csv --stage w_o") << 1 << "has no w_o";
        QTest::newRow("save -o absent/scene.json") << 1 << "absent/scene.json: cannot be written";
        QTest::newRow("comptue") << 2 << "did you mean \"compute\"?";
        QTest::newRow("--head 1 compute") << 2 << "must come before";
        QTest::newRow("compute --temprature 2") << 2 << "did you mean \"--temperature\"?";
        QTest::newRow("compute --head") << 2 << "--head needs a value";
        QTest::newRow("compute --words=no") << 2 << "--words takes no value";
        QTest::newRow("compute --scale 1 --scale 2") << 2 << "--scale can be given only once";
        QTest::newRow("train --example learning --rate 0 -o a.json")
            << 2 << "not a positive number";
        QTest::newRow("generate --top-p 1,5") << 2 << "above 0 and up to 1";
        QTest::newRow("generate --tokens 4097") << 2 << "from 1 to 4096";
        QTest::newRow("share --example picture --temperature 2 --link page.html")
            << 1 << "the limit is 32000";
        QTest::newRow("compute --head first") << 2 << "whole number";
        QTest::newRow("compute dinner.json --example dinner") << 2 << "not both";
        QTest::newRow("compute dinner.json dinner.json") << 2 << "not expected";
        QTest::newRow("compute --format csv") << 2 << "needs --stage";
        QTest::newRow("compute --stage q --format xls") << 2 << "csv, latex";
        QTest::newRow("compute --stage q --decimals 99") << 2 << "from 0 to 12";
        QTest::newRow("save") << 2 << "-o FILE.json is required";
#ifdef Q_OS_LINUX
        QTest::newRow("dinner.json") << 1 << "no display";
#endif
    }
    void failsWithOneLine() {
        QFETCH(int, status);
        QFETCH(QString, cause);
        const Outcome outcome = runProgram(QString(QTest::currentDataTag()).split(' '));
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
        QCOMPARE(outcome.errors.count('\n'), 1);
        QCOMPARE(outcome.output, "");
        QCOMPARE(outcome.status, status);
    }

    void aPhotoIsRefusedByItsHeader() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("wide.bmp"); // 6000 × 6000, without the pixels
        writeFile(path,
                  QByteArray::fromHex(
                      "424d 00000000 00000000 36000000 28000000 70170000 70170000 0100 1800") +
                      QByteArray(99, 0));
        const Outcome outcome =
            runProgram({"compute", "--model", "models/tiny-vit", "--image", path});
        QVERIFY2(outcome.errors.contains("wide.bmp: the picture has 6000 × 6000 pixels"),
                 qPrintable(outcome.errors));
    }

    void aFullDiskIsAFailure() {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no device that is always full.");
        for (const char *word : {"compute", "examples", "--help"}) {
            const Outcome outcome =
                runProgram({word}, [](QProcess &p) { p.setStandardOutputFile("/dev/full"); });
            QCOMPARE(outcome.status, 1);
            QVERIFY(outcome.errors.contains("standard output: cannot be written"));
        }
    }

    void saveKeepsChangesAndAFailureKeepsTheFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("schön 小.json");
        QCOMPARE(runProgram({"save", "every-key.json", "--temperature", "0.1", "-o", path}).status,
                 0);
        QCOMPARE(runProgram({"save", path, "--set", "x[cat,noun]=0.3", "-o", path}).status, 0);
        QCOMPARE(runProgram({"save", path, "--set", "x[cat,noun]=1e308", "-o", path}).status, 1);
        Scene expected = readSceneFile("every-key.json");
        expected.options.temperature = 0.1;
        expected.group.x.set(1, 0, 0.3);
        QCOMPARE(readSceneFile(path), expected);
    }

    void trainTakesTheStepThatComputePromises() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("learned.json");
        const QStringList train{"train", "--example", "learning", "-o", path};
        const QJsonObject before =
            QJsonDocument::fromJson(runProgram({"compute", "--example", "learning"}).output)
                .object();
        QCOMPARE(runProgram(train + QStringList{"--steps", "1", "--rate", "0.5", "--learn", "w_k"})
                     .status,
                 0);
        const Scene after = readSceneFile(path);
        QCOMPARE(after.heads[0].key.weights(4, 1),
                 0.96 - 0.5 * before["heads"][0]["grad_w_k"][4][1].toDouble());
        QCOMPARE(after.heads[0].query.weights(0, 0), 0.97);
        QCOMPARE(after.lossCurve.losses, QList{before["loss"].toDouble()});

        QVERIFY(runProgram(train + QStringList{"--rate", "1e6"}).errors.contains("diverged"));
        QVERIFY(runProgram(train + QStringList{"--learn", "q"}).errors.contains("not an input"));
        QVERIFY(runProgram({"train", "-o", path}).errors.contains("no goal"));
        QCOMPARE(readSceneFile(path), after);

        const Outcome overshot = runProgram(train + QStringList{"--rate", "50", "--steps", "1"});
        QCOMPARE(overshot.status, 0);
        QVERIFY(overshot.errors.contains("the loss has risen"));
    }

    void outputIgnoresTheLocale() {
        const QStringList words{"compute", "awkward-names.json", "--set", "x[小明,spicy]=0.5"};
        const QByteArray expected = runProgram(words).output;
        QVERIFY(expected.contains("小明"));
        for (const char *locale : {"C", "de_DE.UTF-8", "ar_EG.UTF-8"})
            QCOMPARE(runProgram(words,
                                [&](QProcess &process) {
                                    QProcessEnvironment environment = process.processEnvironment();
                                    environment.insert("LC_ALL", locale);
                                    process.setProcessEnvironment(environment);
                                })
                         .output,
                     expected);
    }

    void describesItself() {
        QStringList names;
        for (const QString &line :
             QString(runLine("examples").output).split('\n', Qt::SkipEmptyParts))
            names << line.section(' ', 0, 0);
        QCOMPARE(names, exampleNames());
        const QRegularExpression version(R"(^attention-table \d+\.\d+\.\d+\n$)");
        QVERIFY(QString(runLine("--version").output).contains(version));
        for (const char *line : {"--help", "compute --help", "save -h", "mark -h"}) {
            const Outcome outcome = runLine(line);
            const QStringList lines = QString(outcome.output).split('\n');
            QCOMPARE(outcome.status, 0);
            QVERIFY(lines.size() < 70 && lines.contains("Examples:"));
            for (const QString &each : lines.first(lines.indexOf("Examples:")))
                QVERIFY2(!each.startsWith(' ') || each.size() <= 80, qPrintable(each));
        }
        QVERIFY(!runLine("compute --help").output.contains("--temperature"));
        QVERIFY(runLine("compute --help-all").output.contains("--temperature"));
    }

    // The file was saved from the window, so this also holds the challenges' ids still.
    void markGoesOnPastAForeignFile() {
        const QString lesson = "../../resources/examples/challenges.json";
        const Outcome outcome = runProgram({"mark", lesson, "dinner.json", "answers.json"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.output.split('\n').value(1),
                 "\"Ada Oak\",1,1,1,1,1,1,1,1,8,answers.json,");
        QVERIFY(outcome.errors.contains("dinner.json: this is no answers file"));
        QCOMPARE(runProgram({"mark", lesson, "dinner.json"}).status, 1);
        QVERIFY(runLine("mark dinner.json answers.json").errors.contains("has no challenges"));
        QCOMPARE(runLine("mark dinner.json").status, 2);
    }

    void costCountsTypedSizes() {
        QVERIFY(runLine("cost --sizes layers=32").output.contains("Cache: 17.18 GB"));
        const QJsonDocument json =
            QJsonDocument::fromJson(runLine("cost --sizes key_groups=8 --format json").output);
        QCOMPARE(json["cache"].toDouble(), 4294967296.0);
        const double d = 4096, n = 32768, parameters = 32 * (2.5 * d * d + 8 * d * d);
        QCOMPARE(json["parameters"].toDouble(), parameters);
        QCOMPARE(json["operations"].toDouble(), n * parameters + 32 * 2 * d * n * n);
        const Outcome refused = runLine("cost --sizes key_groups=64");
        QVERIFY(refused.status != 0 && refused.errors.contains("more key groups"));
    }
};

QTEST_GUILESS_MAIN(TestCommands)
#include "tst_commands.moc"
