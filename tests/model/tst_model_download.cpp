#include "core/model/download.h"
#include "core/model/model.h"
#include "tests/model/hub_server.h"

#include <QSignalSpy>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace attention;
using Fault = HubServer::Fault;

namespace {

// Starts as soon as it knows the size, and records how it ends.
struct Download : ModelDownload {
    QString outcome;
    qint64 size = 0, received = 0;

    explicit Download(const QString &name = "gpt2") : ModelDownload(name) {
        connect(this, &ModelDownload::sized, [this](qint64 bytes) {
            size = bytes;
            start();
        });
        connect(this, &ModelDownload::progressed, [this](qint64 bytes) { received = bytes; });
        connect(this, &ModelDownload::finished, [this] { outcome = "finished"; });
        connect(this, &ModelDownload::failed, [this](const QString &why) { outcome = why; });
        askSize();
    }

    QString wait() {
        return QTest::qWaitFor([this] { return !outcome.isEmpty(); }, 30'000) ? outcome : "no end";
    }
};

QDir downloads() {
    return QFileInfo(downloadFolder("any/name")).path();
}

} // namespace

class TestModelDownload : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    std::optional<HubServer> m_server;

private Q_SLOTS:
    void init() {
        qputenv("HF_ENDPOINT", m_server.emplace().endpoint());
        qputenv("HF_HOME", m_home.emplace().path().toUtf8());
        qunsetenv("HF_HUB_CACHE");
#ifdef Q_OS_LINUX
        qputenv("XDG_DATA_HOME", m_home->path().toUtf8());
#else
        QStandardPaths::setTestModeEnabled(true);
        downloads().removeRecursively();
#endif
    }

    void findsModelsInTheHuggingFaceCache() {
        VERIFY_REFUSED(Model::open("gpt2"), "attention-table download gpt2");
        const QString folder = m_home->filePath("hub/models--openai-community--gpt2");
        copyModel("tiny-gpt2", folder + "/snapshots/abc");
        QDir().mkpath(folder + "/refs");
        writeFile(folder + "/refs/main", "abc");
        QCOMPARE(Model::open("gpt2")->name(), "gpt2");
        QCOMPARE(findModel("openai-community/gpt2"), folder + "/snapshots/abc");
        QFile::remove(folder + "/snapshots/abc/" + weightsFile);
        QCOMPARE(findModel("gpt2"), "");
        VERIFY_REFUSED(Model::open(folder + "/snapshots/abc"), "has no model.safetensors");
        VERIFY_REFUSED(Model::open("gtp2"), "distilgpt2, gpt2");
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

    void aFailureLeavesNothing() {
        const std::tuple<Fault, const char *, const char *> cases[] = {
            {Fault::Missing, weightsFile, "HTTP 404"},
            {Fault::CutShort, weightsFile, "could not be fetched"},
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

    void anotherArchitectureStopsBeforeItsWeights() {
        m_server->files[configFile] = R"({"model_type": "t5"})";
        VERIFY_CONTAINS(Download("some/t5").wait(), "not supported");
        QCOMPARE(m_server->fetched, QByteArrayList{configFile});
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
