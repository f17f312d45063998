#include "core/graph/snapshot.h"
#include "core/io/scene/scene_file.h"
#include "tests/app/program.h"
#include "tests/core/model/hub_server.h"

#include <QTemporaryDir>

#include <future>

#ifdef Q_OS_UNIX
#include <csignal>
#endif

using namespace attention;

class TestModelCommands : public QObject {
    Q_OBJECT

    QTemporaryDir m_home;
    HubServer m_server;

    // The program runs beside this thread, whose event loop serves its requests.
    Outcome run(const QString &words) {
        auto outcome = std::async(std::launch::async,
                                  [&] { return runProgram(QProcess::splitCommand(words)); });
        while (outcome.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            QTest::qWait(2);
        return outcome.get();
    }

private Q_SLOTS:
    void initTestCase() {
        qunsetenv("HF_TOKEN");
        qputenv("HF_ENDPOINT", m_server.endpoint());
        for (const char *variable : {"HF_HUB_CACHE", "XDG_DATA_HOME", "HOME"})
            qputenv(variable, m_home.path().toUtf8());
    }

    void aSavedLayerGivesTheSameWeights() {
        const QJsonObject recorded = variants()["unchanged"].toObject();
        const QString text = recorded["text"].toString();
        const QString source = " --model models/tiny-gpt2-half --layer 2 --text \"" + text + '"';
        const QString path = m_home.filePath("layer.json"), quoted = '"' + path + '"';
        QCOMPARE(run("save --head 3 -o " + quoted + source).status, 0);
        const Scene saved = readSceneFile(path);
        QVERIFY(saved.heads[0].isDirect());
        QCOMPARE(saved.model->input.text, text);
        QCOMPARE(saved.model->layer.layer, 1);
        QCOMPARE(saved.model->prediction.next.size(), 10);
        QVERIFY(largestError(Snapshot(saved).matrix(Stage::Weights, 2), recorded["weights"][2]) <
                1e-5);

        const Outcome live = run("compute --stage weights --head 3" + source);
        QCOMPARE(live.status, 0);
        QCOMPARE(run("compute --stage weights --head 3 " + quoted).output, live.output);
        QCOMPARE(run("compute --stage weights " + quoted).output, live.output);
        QVERIFY(run("compute --stage weights --head 1 " + quoted).output != live.output);
    }

    void generateWritesWhatComputeExpects() {
        const auto json = [&](const QString &words) {
            return QJsonDocument::fromJson(run(words).output);
        };
        const QString scene = " --example tiny-gpt --text \"emma is\"";
        const QJsonDocument computed = json("compute" + scene),
                            written = json("generate --tokens 3" + scene);
        QCOMPARE(computed["next_tokens"].toArray().size(), 33);
        QVERIFY(std::abs(computed["loss"].toDouble() - std::log(33)) < 0.1);
        QCOMPARE(written["ids"].toArray().size(), 3);
        QVERIFY(written["text"].toString().trimmed().startsWith(
            computed["next_tokens"][0][0].toString()));

        const QString model = " --model models/tiny-gpt2-half --text hello";
        const QString greedy = json("generate --tokens 1" + model)["text"].toString();
        QVERIFY(!greedy.isEmpty());
        for (const QString &source : {scene, model}) {
            const QString drawn = "generate --tokens 6 --top-p 0.99" + source;
            QCOMPARE(json(drawn + " --seed 4"), json(drawn + " --seed 4"));
            QVERIFY(json(drawn + " --seed 4") != json(drawn + " --seed 5"));
        }
        QVERIFY(run("generate --model models/tiny-bert --text a").errors.contains("cannot write"));
        QVERIFY(run("generate").errors.contains("no vocabulary"));
        QCOMPARE(run("generate --top-p 0" + scene).status, 2);
    }

    void changesReachThePredictionAndTheFile() {
        const auto json = [&](const QString &words) {
            return QJsonDocument::fromJson(run(words).output);
        };
        const QString path = " \"" + m_home.filePath("changed.json") + '"';
        const QString model = " --model models/tiny-llama --text \"the cat sat\" --layer 2";
        const QJsonValue plain = json("compute" + model)["next_tokens"];
        for (const QString change : {" --off 1:2", " --off 2:1", " --set w_o[#1,#1]=40"}) {
            const QJsonValue next = json("compute" + model + change)["next_tokens"];
            QVERIFY(next.toArray().size() == 10 && next != plain);
            QCOMPARE(run("save -o" + path + model + change).status, 0);
            QCOMPARE(json("compute" + path)["next_tokens"], next);
            QCOMPARE(json("generate --tokens 1" + model + change)["ids"][0].toInt(),
                     readSceneFile(m_home.filePath("changed.json")).model->prediction.next[0].id);
        }
        QVERIFY(json("compute --off 2:3" + path)["next_tokens"].isUndefined());
        QCOMPARE(json("compute --example tiny-gpt --off 1:1")["heads"][0]["output"][0][0], 0.0);
    }

    void optionsChooseTheInputAndThePooling() {
        const auto json = [&](const QString &words) {
            return QJsonDocument::fromJson(run("compute --model models/" + words).output);
        };
        const QString t5 = "tiny-t5 --text \"the cat sat\" --target a";
        const QJsonDocument cross = json(t5);
        QCOMPARE(json(t5 + " --attention decoder")["key_tokens"], cross["tokens"]);
        QCOMPARE(json(t5 + " --attention encoder")["tokens"], cross["key_tokens"]);
        QVERIFY(json(t5 + " --off 1:1") == json(t5 + " --off cross:1:1"));
        QVERIFY(json(t5 + " --off 1:1") != json(t5 + " --off encoder:1:1"));
        const auto weight = [](const QJsonDocument &all, int head) {
            return all["heads"][head]["weights"][1][1].toDouble();
        };
        QCOMPARE(weight(json(t5 + " --head mean"), 0), (weight(cross, 0) + weight(cross, 1)) / 2);
        QCOMPARE(
            json("tiny-bert-pairs --text snorkelling --pair b --words")["tokens"].toArray().size(),
            5);
        QCOMPARE(json("tiny-vit --image models/tiny-vit/photo.png")["tokens"][1], "r1c1");
    }

    void aLayerCostsWhatAllItsKindDo() {
        const QString model = " --model models/tiny-llama --text cat",
                      path = " \"" + m_home.filePath("cost.json") + '"';
        const auto cost = [&](const QString &source) {
            return QJsonDocument::fromJson(run("cost --format json" + source).output);
        };
        QCOMPARE(run("save -o" + path + model).status, 0);
        const Scene saved = readSceneFile(m_home.filePath("cost.json"));
        const ModelSizes sizes = *saved.model->sizes;
        const QJsonDocument live = cost(model);
        QCOMPARE(live["cache"].toInt(),
                 2 * sizes.keyGroups * 2 * sizes.headWidth * saved.queryCount() * 2);
        QCOMPARE(cost(path)["operations"], live["operations"]);
    }

    void aTableMayReplaceALayersTokens() {
        const QString path = m_home.filePath("x.csv");
        writeFile(path, "name,a,b\nu,1,2\nv,3,4\n");
        const Outcome outcome = run(
            "compute --model models/tiny-t5 --attention encoder --text \"a cat sat\" --load \"x=" +
            path + '"');
        VERIFY_CONTAINS(outcome.errors, "do not fit the new shapes");
        QCOMPARE(outcome.status, 0);
    }

    void mistakesAreNamed() {
        const std::tuple<const char *, int, const char *> cases[] = {
            {"compute --model models/tiny-bert", 2, "--model needs --text"},
            {"compute --layer 2", 1, "there is no layer 2"},
            {"compute dinner.json --model models/tiny-bert --text a", 2, "not both"},
            {"compute --model models/tiny-bert --text a --layer 3", 1, "layers 1 to 2"},
            {"compute --model models/tiny-bert --text \" \"", 1, "empty"},
            {"compute --model models --text a", 1, "has no config.json"},
            {"compute --model models/tiny-vit --text a", 1, "give --image"},
            {"compute --model models/tiny-vit --image dinner.json", 1, "--image dinner.json"},
            {"compute --model models/tiny-bert --text a --attention cross", 1, "one kind"},
            {"compute --model models/tiny-bert --text a --off 1:4", 1,
             "--off 1:4: there is no head"},
            {"compute --off 2:1", 1, "there is no layer 2"},
            {"compute --off 1", 1, "LAYER:HEAD"},
            {"compute --pair a", 2, "--model"},
            {"download", 2, "NAME is required"},
            {"download nothing", 1, "OWNER/NAME"}};
        for (const auto &[words, status, message] : cases) {
            const Outcome outcome = run(words);
            VERIFY_CONTAINS(outcome.errors, message);
            QCOMPARE(outcome.status, status);
        }
    }

    void downloadsOnlyWhenAsked() {
        const QString compute = "compute --model some/model --text a";
        VERIFY_CONTAINS(run(compute).errors, "attention-table download some/model");
        QVERIFY(m_server.fetched.isEmpty());
        VERIFY_CONTAINS(run("download some/model").errors, "100% of 0.1 MB");
        QCOMPARE(run(compute).status, 0);
        VERIFY_CONTAINS(run("download some/model").errors, "already");
        QCOMPARE(m_server.fetched.size(), 3);
        QCOMPARE(run("download some/model --again").status, 0);
        QCOMPARE(m_server.fetched.size(), 6);

        writeFile(downloadFolder("some/model") + '/' + weightsFile, "short");
        const Outcome damaged = run("download some/model");
        VERIFY_CONTAINS(damaged.errors, "--again");
        QCOMPARE(damaged.status, 1);
    }

    void anInterruptedDownloadIsResumed() {
#ifdef Q_OS_UNIX
        const qint64 arrived = m_server.files[weightsFile].size() - 100;
        for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
            const QString name = QString("signal/%1").arg(signal), folder = downloadFolder(name);
            m_server.fault = HubServer::Fault::Stalls;
            QProcess program;
            // A test run in the background or under nohup would pass its deafness on.
            program.setChildProcessModifier([signal] { std::signal(signal, SIG_DFL); });
            program.start(programPath(), {"download", name});
            QTRY_COMPARE_WITH_TIMEOUT(QFileInfo(folder + "~partial/" + weightsFile).size(), arrived,
                                      60'000);
            QCOMPARE(kill(pid_t(program.processId()), signal), 0);
            QVERIFY(program.waitForFinished());
            VERIFY_CONTAINS(program.readAllStandardError(), "the next download goes on from here");
            QVERIFY(!QFile::exists(folder + "~lock") && findModel(name).isEmpty());

            m_server.fault = HubServer::Fault::None;
            QCOMPARE(run("download " + name).status, 0);
            QCOMPARE(m_server.ranges().last(), "bytes=" + QByteArray::number(arrived) + '-');
            QVERIFY(!QFile::exists(folder + "~partial"));
        }
#else
        QSKIP("Signals are Unix's");
#endif
    }
};

QTEST_GUILESS_MAIN(TestModelCommands)
#include "tst_model_commands.moc"
