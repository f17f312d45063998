#include "core/model/hub/download.h"
#include "core/model/memory.h"
#include "core/model/model.h"
#include "tests/core/model/hub_server.h"

#include <QSignalSpy>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace attention;
using namespace std::chrono_literals;
using Fault = HubServer::Fault;

namespace {

constexpr Patience hasty{.silence = 30s, .firstWait = 1ms, .retries = 3};

// Starts as soon as it knows the size, and records how it ends.
struct Download : ModelDownload {
    QString outcome;
    QStringList notices;
    qint64 size = 0, received = 0;

    explicit Download(const QString &name = "gpt2", Patience patience = hasty)
        : ModelDownload(name, nullptr, patience) {
        connect(this, &ModelDownload::sized, [this](qint64 bytes) {
            size = bytes;
            start();
        });
        connect(this, &ModelDownload::progressed, [this](qint64 bytes) { received = bytes; });
        connect(this, &ModelDownload::retrying, [this](const QString &why) { notices << why; });
        connect(this, &ModelDownload::finished, [this] { outcome = "finished"; });
        connect(this, &ModelDownload::failed, [this](const QString &why) { outcome = why; });
        askSize();
    }

    QString wait() {
        QEventLoop loop;
        connect(this, &ModelDownload::finished, &loop, &QEventLoop::quit);
        connect(this, &ModelDownload::failed, &loop, &QEventLoop::quit);
        QTimer::singleShot(30s, &loop, &QEventLoop::quit);
        loop.exec();
        return outcome;
    }
};

QDir downloads() {
    return QFileInfo(downloadFolder("any/name")).path();
}

QString keptWeights() {
    return downloadFolder(repositoryOf("gpt2")) + "~partial/" + weightsFile;
}

QByteArray rangeFrom(qint64 byte) {
    return "bytes=" + QByteArray::number(byte) + '-';
}

void cacheModel(const QString &hub, const QString &flatName) {
    const QString folder = hub + "/models--" + flatName;
    copyModel("tiny-gpt2", folder + "/snapshots/abc");
    QDir().mkpath(folder + "/refs");
    writeFile(folder + "/refs/main", "abc");
}

} // namespace

class TestModelDownload : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    std::optional<HubServer> m_server;

    QByteArray weights() const { return m_server->files[weightsFile]; }
    bool weightsArrived() const {
        return readFile(findModel("gpt2") + '/' + weightsFile) == weights();
    }
    void keepWeights(const QByteArray &bytes) {
        QDir().mkpath(QFileInfo(keptWeights()).path());
        writeFile(keptWeights(), bytes);
    }

private Q_SLOTS:
    void init() {
        qputenv("HF_ENDPOINT", m_server.emplace().endpoint());
        qputenv("HF_HOME", m_home.emplace().path().toUtf8());
        qputenv("HOME", m_home->path().toUtf8());
        qputenv("USERPROFILE", m_home->path().toUtf8());
        for (const char *variable : {"HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE", "HF_TOKEN"})
            qunsetenv(variable);
#ifndef Q_OS_DARWIN
        qputenv("XDG_DATA_HOME", m_home->path().toUtf8());
#else
        QStandardPaths::setTestModeEnabled(true);
        downloads().removeRecursively();
#endif
    }

    void findsModelsInTheHuggingFaceCache() {
        VERIFY_REFUSED(Model::open("gpt2"), "attention-table download gpt2");
        const QString folder = m_home->filePath("hub/models--openai-community--gpt2");
        cacheModel(m_home->filePath("hub"), "openai-community--gpt2");
        QCOMPARE(Model::open("gpt2")->name(), "gpt2");
        QCOMPARE(findModel("openai-community/gpt2"), folder + "/snapshots/abc");
        QFile::remove(folder + "/snapshots/abc/" + weightsFile);
        QCOMPARE(findModel("gpt2"), "");
        VERIFY_REFUSED(Model::open(folder + "/snapshots/abc"), "has no model.safetensors");
        VERIFY_REFUSED(Model::open("gtp2"), "distilgpt2, gpt2");
    }

    void theOriginalModelsAreFoundWithOrWithoutTheirOwner() {
        cacheModel(m_home->filePath("hub"), "bert-base-cased");
        cacheModel(m_home->filePath("hub"), "google-bert--bert-large-cased");
        for (const char *name :
             {"bert-base-cased", "google-bert/bert-base-cased", "bert-large-cased"})
            QCOMPARE(Model::open(name)->name(), name);
        QCOMPARE(findModel("stranger/bert-base-cased"), "");
    }

    void cacheSettingsAreExpanded() {
        cacheModel(m_home->filePath("own/hub"), "gpt2");
        qputenv("OWN_FOLDER", "own");
        for (const char *home : {"~/own", "$HOME/own", "~/${OWN_FOLDER}"}) {
            qputenv("HF_HOME", home);
            QCOMPARE(findModel("gpt2"), m_home->filePath("own/hub/models--gpt2/snapshots/abc"));
        }
        qputenv("HF_HOME", "~/other");
        QCOMPARE(findModel("gpt2"), "");
        qputenv("HUGGINGFACE_HUB_CACHE", "~/own/hub");
        QVERIFY(!findModel("gpt2").isEmpty());
    }

    void askingTheSizeFetchesNothing() {
        ModelDownload download("gpt2");
        QSignalSpy sized(&download, &ModelDownload::sized);
        download.askSize();
        QVERIFY(sized.wait());
        QCOMPARE(sized[0][0].toLongLong(), m_server->files.values().join().size());
        QVERIFY(m_server->fetched.isEmpty() && !downloads().exists());
    }

    void aDownloadedModelOpens() {
        Download download;
        QCOMPARE(download.wait(), "finished");
        QCOMPARE(download.received, download.size);
        QCOMPARE(Model::open("gpt2")->config().layers, 2);
        QCOMPARE(downloads().entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 1);
    }

    void theTokenizersSettingsComeAlong() {
        m_server->files[tokenizerConfigFile] = R"({"add_prefix_space": true})";
        QCOMPARE(Download().wait(), "finished");
        QCOMPARE(Model::open("gpt2")->tokensOf({"the"})[0].label, "␣the");
    }

    void shardedAndVisionModelsComeWhole() {
        for (const char *name : {"tiny-llama", "tiny-dinov2"}) {
            m_server->offer(name);
            Download download("some/model");
            QCOMPARE(download.wait(), "finished");
            QCOMPARE(download.size, m_server->files.values().join().size());
            QCOMPARE(QDir(findModel("some/model")).entryList(QDir::Files), filesOf(name));
            QCOMPARE(Model::open("some/model")->config().layers, 2);
        }
    }

    void shardsAreResumedAndMustAllBeThere() {
        m_server->offer("tiny-llama");
        const QByteArray last = m_server->faultyFile = "model-00002-of-00002.safetensors";
        m_server->fault = Fault::LoginPage;
        VERIFY_CONTAINS(Download().wait(), "the next download goes on from here");
        m_server->fault = Fault::None;
        QCOMPARE(Download().wait(), "finished");
        QCOMPARE(m_server->fetched.count("model-00001-of-00002.safetensors"), 1);

        const QString folder = findModel("gpt2");
        QFile::remove(folder + '/' + last);
        QCOMPARE(findModel("gpt2"), "");
        VERIFY_REFUSED(Model::open(folder), "has no " + last);
        m_server->files.remove(last);
        VERIFY_CONTAINS(Download().wait(), "has no " + last);
    }

    void anIndexCannotLeaveItsFolder() {
        m_server->offer("tiny-llama");
        const QByteArray index = m_server->files[weightsIndexFile];
        for (const char *start : {"../model-", "/model-", "C:model-", "..\\\\model-", "?model-"}) {
            m_server->files[weightsIndexFile] = QByteArray(index).replace("model-", start);
            const QString outcome = Download().wait();
            QVERIFY2(outcome.contains("gpt2: model.safetensors.index.json: ") &&
                         outcome.contains("in the same folder"),
                     qPrintable(outcome));
            QVERIFY(!downloads().exists());
        }
    }

    void aModelTooLargeForTheMachineIsRefused() {
        QCOMPARE(refusalOf([] { requireMemoryFor(200, 300); }), "no error");
        VERIFY_REFUSED(requireMemoryFor(2'000'000'000, 500'000'000),
                       "about 3.0 GB of memory, but only 500.0 MB");
        m_server->claimedBytes = std::min(memoryLimit(), qint64(1) << 40);
        VERIFY_CONTAINS(Download().wait(), "gpt2: this model needs about");
        QVERIFY(m_server->fetched.isEmpty());
    }

    void theTightestControlGroupCounts() {
        const QDir root(m_home->path());
        QVERIFY(root.mkpath("user/class") && root.mkpath("memory/box"));
        writeFile(root.filePath("user/memory.max"), "7000\n");
        writeFile(root.filePath("user/class/memory.max"), "max\n");
        writeFile(root.filePath("memory/box/memory.limit_in_bytes"), "5000\n");
        QCOMPARE(controlGroupLimit("0::/user/class\n", root.path()), 7000);
        QCOMPARE(controlGroupLimit("5:cpu:/user\n4:memory:/box\n", root.path()), 5000);
        QCOMPARE(controlGroupLimit("0::/\n", root.path()), std::numeric_limits<qint64>::max());
    }

    void aBrokenTransferGoesOnWhereItStopped() {
        m_server->fault = Fault::CutShort;
        m_server->faultsLeft = hasty.retries + 1; // Progress earns new tries.
        Download download;
        QCOMPARE(download.wait(), "finished");
        QVERIFY(weightsArrived());
        // After a broken connection, Qt sometimes repeats the request by itself.
        QVERIFY(m_server->ranges().size() >= hasty.retries + 2);
        QVERIFY(m_server->ranges().contains(rangeFrom(weights().size() * 9 / 10)));
        VERIFY_CONTAINS(download.notices[0], " model.safetensors; trying again");
    }

    void aServerMayIgnoreRange() {
        m_server->ignoresRange = true;
        m_server->fault = Fault::CutShort;
        VERIFY_CONTAINS(Download().wait(), "the next download goes on from here");
        QVERIFY(m_server->ranges().size() >= hasty.retries + 1);
        m_server->fault = Fault::None;
        QCOMPARE(Download().wait(), "finished");
        QVERIFY(weightsArrived());
    }

    void aStallIsNamedAndTheNextDownloadResumes() {
        m_server->fault = Fault::Stalls;
        VERIFY_CONTAINS(Download("gpt2", {.silence = 1500ms, .retries = 0}).wait(),
                        "stopped answering during model.safetensors");
        QCOMPARE(findModel("gpt2"), "");
        m_server->fault = Fault::LoginPage;
        VERIFY_CONTAINS(Download().wait(), "a login page");
        m_server->fault = Fault::None;
        QCOMPARE(Download().wait(), "finished");
        QCOMPARE(m_server->ranges().last(), rangeFrom(weights().size() - 100));
        QVERIFY(weightsArrived());
    }

    void keptBytesAreChecked() {
        const std::pair<QByteArray, QByteArrayList> cases[] = {
            {weights(), {}}, {"an older model", {rangeFrom(14), ""}}, {weights() + "more", {""}}};
        for (const auto &[kept, ranges] : cases) {
            m_server->requests.clear();
            keepWeights(kept);
            QCOMPARE(Download().wait(), "finished");
            QCOMPARE(m_server->ranges(), ranges);
            QVERIFY(weightsArrived());
        }
    }

    void aBusyServerIsAskedAgain() {
        m_server->fault = Fault::HubRefuses;
        m_server->refusal = "429 Too Many Requests\r\nRetry-After: 1";
        m_server->faultsLeft = 1;
        Download download;
        QCOMPARE(download.wait(), "finished");
        QCOMPARE(download.notices.size(), 1);

        m_server->fault = Fault::StoreRefuses;
        m_server->refusal = "503 Service Unavailable";
        m_server->faultsLeft = hasty.retries;
        QCOMPARE(Download().wait(), "finished");
    }

    void theWaitIsTheServersOrABackOff() {
        const QByteArray inTwoHours = QLocale::c()
                                          .toString(QDateTime::currentDateTimeUtc().addSecs(7200),
                                                    "ddd, dd MMM yyyy HH:mm:ss 'GMT'")
                                          .toLatin1();
        const std::pair<QByteArray, const char *> cases[] = {
            {"Retry-After: 120", "trying again in 120 s"},
            {R"(RateLimit: "resolvers";r=0;t=55)", "trying again in 55 s"},
            {R"(RateLimit: "resolvers";r=10;t=55)", "trying again in 7 s"},
            {"Retry-After: -3", "trying again in 7 s"},
            {"Retry-After: 3600", "try again in 60 minutes"},
            {"Retry-After: " + inTwoHours, "try again in 120 minutes"}};
        m_server->fault = Fault::HubRefuses;
        for (const auto &[header, words] : cases) {
            m_server->refusal = "429 Too Many Requests\r\n" + header;
            const Download download("gpt2", {.firstWait = 7s});
            QTRY_VERIFY(!(download.outcome + download.notices.join("")).isEmpty());
            VERIFY_CONTAINS(download.outcome + download.notices.join(""), words);
        }
        m_server->refusal = "500 Internal Server Error";
        const Download download("gpt2", {.firstWait = 600ms});
        QTRY_COMPARE(download.notices.size(), 2);
        VERIFY_CONTAINS(download.notices[1], "trying again in 2 s");
    }

    void eachRefusalIsNamed_data() {
        QTest::addColumn<bool>("byHub");
        QTest::addColumn<QByteArray>("token");
        QTest::addColumn<QByteArray>("refusal");
        QTest::addColumn<QString>("message");
        const auto row = [](bool byHub, const char *token, const QByteArray &refusal,
                            const char *message) {
            QTest::newRow(message) << byHub << QByteArray(token) << refusal << message;
        };
        const QByteArray unauthorized =
            "401 Unauthorized\r\nWWW-Authenticate: Bearer realm=\"Authentication required\"";
        row(true, "", unauthorized, "check the spelling");
        row(true, "t", "404 Not Found\r\nX-Error-Code: RepoNotFound", "no model of this name");
        row(true, "", unauthorized + "\r\nX-Error-Code: GatedRepo", "gated; ask for access");
        row(true, "t", "403 Forbidden\r\nX-Error-Code: GatedRepo", "HF_TOKEN has no access");
        row(true, "t", unauthorized, "does not accept HF_TOKEN");
        row(true, "", "404 Not Found\r\nX-Error-Code: EntryNotFound", "has no model.safetensors");
        row(true, "", "404 Not Found\r\nX-Error-Code: RevisionNotFound", "no branch");
        row(true, "", "403 Forbidden\r\nX-Error-Message: Disabled; see /why?Signature=secret",
            "(HTTP 403, Disabled; see /why)");
        row(true, "", "429 Too Many Requests", "too many requests");
        row(false, "", "403 Forbidden", "file server 127.0.0.1 refused model.safetensors");
        row(false, "t", unauthorized, "firewall may be blocking it");
        row(false, "", "502 Bad Gateway", "out of order (HTTP 502)");
    }
    void eachRefusalIsNamed() {
        QFETCH(bool, byHub);
        QFETCH(QByteArray, token);
        QFETCH(QByteArray, refusal);
        QFETCH(QString, message);
        qputenv("HF_TOKEN", token);
        m_server->fault = byHub ? Fault::HubRefuses : Fault::StoreRefuses;
        m_server->refusal = refusal;
        Download download;
        VERIFY_CONTAINS(download.wait(), message);
        QVERIFY(!(download.outcome + download.notices.join("")).contains("secret"));
        QVERIFY(downloads().isEmpty());
    }

    void anUnreachableServerIsNamed() {
        m_server->closeStore();
        Download blocked;
        VERIFY_CONTAINS(blocked.wait(), "file server 127.0.0.1 cannot be reached");
        QCOMPARE(blocked.notices.size(), hasty.retries);
        m_server->closeHub();
        Download offline;
        VERIFY_CONTAINS(offline.wait(), "gpt2: 127.0.0.1 cannot be reached");
        QVERIFY(offline.notices.isEmpty());
        qputenv("HF_ENDPOINT", "127.0.0.1");
        VERIFY_CONTAINS(Download().wait(), "HF_ENDPOINT must be");
    }

    void theTokenGoesToTheHubAlone() {
        qputenv("HF_TOKEN", "hf_example\n");
        QCOMPARE(Download().wait(), "finished");
        QCOMPARE(m_server->ranges().size(), 1);
        for (const HubServer::Request &request : std::as_const(m_server->requests))
            QCOMPARE(request.authorization, request.toHub ? "Bearer hf_example" : "");
    }

    void badFilesLeaveNothing() {
        const std::tuple<Fault, const char *, const char *> cases[] = {
            {Fault::Damaged, weightsFile, "checksum is wrong"},
            {Fault::Damaged, tokenizerFile, "checksum is wrong"},
            {Fault::TooLong, weightsFile, "longer than"},
            {Fault::NoChecksum, weightsFile, "no SHA-256"},
            {Fault::Loops, configFile, "endless"}};
        for (const auto &[fault, file, message] : cases) {
            m_server->fault = fault;
            m_server->faultyFile = file;
            VERIFY_CONTAINS(Download().wait(), message);
            QCOMPARE(findModel("gpt2"), "");
            QVERIFY(downloads().isEmpty());
        }
        VERIFY_CONTAINS(Download("../gpt2").wait(), "OWNER/NAME");
    }

    void aFailureKeepsAnEarlierDownload() {
        QCOMPARE(Download().wait(), "finished");
        m_server->fault = Fault::Damaged;
        VERIFY_CONTAINS(Download().wait(), "checksum");
        QCOMPARE(readFile(findModel("gpt2") + '/' + weightsFile), m_server->files[weightsFile]);
    }

    void aModelThatCannotBeRunStopsAtTheFileThatShowsIt() {
        const auto whole = m_server->files;
        const std::tuple<const char *, QByteArray, const char *, const char *> cases[] = {
            {configFile, R"({"model_type": "mamba"})", "gpt2: config.json: the architecture",
             configFile},
            {tokenizerFile, QByteArray(whole[tokenizerFile]).replace("ByteLevel", "Unheard"),
             "gpt2: tokenizer.json: the \"pre_tokenizer\" \"Unheard\"", tokenizerFile},
            {tokenizerConfigFile, R"({"tokenizer_class": "BertJapaneseTokenizer"})",
             "BertJapaneseTokenizer", tokenizerFile},
            {weightsFile, weights().replace("F32", "I32"), "quantised", weightsFile}};
        for (const auto &[file, bytes, message, last] : cases) {
            m_server->files = whole;
            m_server->files[file] = bytes;
            VERIFY_CONTAINS(Download().wait(), message);
            QCOMPARE(m_server->fetched.last(), last);
            QVERIFY(downloads().isEmpty());
        }
    }

    void anotherHostsLockLapses() {
        QDir().mkpath(downloads().path());
        QFile lock(downloadFolder(repositoryOf("gpt2")) + "~lock");
        writeFile(lock.fileName(), "1234\nattention-table\nlab-pc\nits-machine-id\nits-boot-id\n");
        VERIFY_CONTAINS(Download().wait(), "already being downloaded on lab-pc");
        QVERIFY(lock.open(QIODevice::Append));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addSecs(-90),
                                 QFile::FileModificationTime));
        lock.close();
        QCOMPARE(Download().wait(), "finished");
        QVERIFY(!lock.exists());
    }

    void anUnfinishedDownloadIsNotAModel() {
        m_server->fault = Fault::Stalls;
        Download download;
        QTRY_VERIFY(download.received > download.size / 2);
        QCOMPARE(findModel("gpt2"), "");
        VERIFY_CONTAINS(Download().wait(), "already being downloaded");
        QVERIFY(!downloads().isEmpty());

        download.cancel();
        QVERIFY(downloads().isEmpty());
        m_server->fault = Fault::None;
        QCOMPARE(Download().wait(), "finished");
        QCOMPARE(download.outcome, "");
    }
};

QTEST_GUILESS_MAIN(TestModelDownload)
#include "tst_model_download.moc"
