#include "core/model/hub/download.h"

#include "core/io/arrays/safetensors.h"
#include "core/model/locate.h"
#include "core/model/memory.h"
#include "core/model/model_files.h"

namespace attention {
namespace {

constexpr qint64 mostIndexBytes = 20'000'000;

bool isWeights(const QString &name) {
    return name.endsWith(".safetensors");
}

// Runs `read` on a folder that is about to go, and so keeps it out of any message.
void readIn(const QDir &folder, const std::function<void()> &read) {
    try {
        read();
    } catch (const Error &error) {
        throw Error(error.message().remove(folder.path() + '/'));
    }
}

} // namespace

ModelDownload::ModelDownload(QString name, QObject *parent, Patience patience)
    : QObject(parent), m_name(std::move(name)), m_destination(downloadFolder(repositoryOf(m_name))),
      m_hub(repositoryOf(m_name), patience,
            [this](const HubClient::Step &step) { attempt(step); }) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] { attempt(std::exchange(m_nextStep, {})); });
    connect(&m_hub, &HubClient::received, this, &ModelDownload::tellProgress);
    connect(&m_hub, &HubClient::retrying, this, &ModelDownload::retrying);
}

ModelDownload::~ModelDownload() {
    suspend();
}

void ModelDownload::askSize() {
    suspend();
    attemptLater([this] {
        if (repositoryOf(m_name).isEmpty())
            throw Error(tr("this is neither an offered model nor a Hugging Face OWNER/NAME"));
        m_files.clear();
        m_isSized = false;
        // The small files come first: they show whether the model can be run at all.
        const auto weights = [this] {
            describeEither(weightsFile, weightsIndexFile,
                           [this] { wants(weightsFile) ? tellSize() : describeShards(); });
        };
        describe({configFile}, true, [this, weights] {
            describe({generationFile, tokenizerConfigFile, specialTokensFile}, false,
                     [this, weights] { describeEither(tokenizerFile, preprocessorFile, weights); });
        });
    });
}

void ModelDownload::start() {
    suspend();
    attemptLater([this] {
        if (!m_isSized)
            throw Error(tr("its size is not known yet"));
        m_partial = std::make_unique<PartialFolder>(m_destination);
        // The small files are fetched anew, since the model may have lost one in the meantime.
        for (const QString &file : m_partial->folder().entryList(QDir::Files))
            if (!isWeights(file) || !wants(file))
                QFile::remove(m_partial->folder().filePath(file));
        openFile(0);
    });
}

bool ModelDownload::suspend() {
    stopWork();
    const bool keeps =
        m_partial && std::ranges::any_of(m_partial->folder().entryInfoList({"*.safetensors"}),
                                         [](const QFileInfo &file) { return file.size() > 0; });
    if (keeps)
        m_partial.reset();
    else
        cancel();
    return keeps;
}

void ModelDownload::cancel() {
    stopWork();
    if (m_partial)
        m_partial->discard();
    m_partial.reset();
}

void ModelDownload::stopWork() {
    m_timer.stop();
    m_hub.stop();
    m_file.reset();
    m_scratch.reset();
}

void ModelDownload::attempt(const HubClient::Step &step) {
    try {
        step();
    } catch (const HubError &error) {
        const QString cause = error.within(m_name).message();
        Q_EMIT failed(suspend() ? tr("%1; the next download goes on from here").arg(cause) : cause);
    } catch (const Error &error) {
        cancel();
        Q_EMIT failed(error.within(m_name).message());
    }
}

void ModelDownload::attemptLater(const HubClient::Step &step) {
    m_nextStep = step;
    m_timer.start();
}

qint64 ModelDownload::bytesBefore(std::size_t index) const {
    qint64 total = 0;
    for (std::size_t earlier = 0; earlier < index; ++earlier)
        total += m_files[earlier].bytes;
    return total;
}

void ModelDownload::tellProgress() {
    if (m_file && m_isSized)
        Q_EMIT progressed(bytesBefore(m_index) + m_file->bytes(), bytesBefore(m_files.size()));
}

bool ModelDownload::wants(const QString &name) const {
    return std::ranges::count(m_files, name, &RemoteFile::name) > 0;
}

void ModelDownload::describe(QStringList names, bool required, const HubClient::Step &then) {
    if (names.isEmpty())
        return then();
    const QString name = names.takeFirst();
    m_hub.describe(
        name, required, [this, names, required, then](const std::optional<RemoteFile> &file) {
            if (file && isWeights(file->name) && !file->hasSha256())
                throw HubError(tr("the server gave no SHA-256 checksum for %1").arg(file->name));
            if (file)
                m_files.push_back(*file);
            describe(names, required, then);
        });
}

void ModelDownload::describeEither(const QString &usual, const QString &other,
                                   const HubClient::Step &then) {
    const auto unless = [this, then](const QString &found, const QString &next, bool required,
                                     const HubClient::Step &after) {
        return [this, then, found, next, required, after] {
            wants(found) ? then() : describe({next}, required, after);
        };
    };
    // If both are absent, asking again for the usual one gives the hub's own reason.
    describe({usual}, false, unless(usual, other, false, unless(other, usual, true, then)));
}

void ModelDownload::describeShards() {
    const RemoteFile &index = m_files.back();
    if (index.bytes > mostIndexBytes)
        throw Error(tr("%1 is too large to be an index").arg(index.name));
    m_scratch = std::make_unique<QTemporaryDir>();
    if (!m_scratch->isValid())
        throw Error(tr("%1: the folder cannot be created").arg(QDir::tempPath()));
    m_file = std::make_unique<PartialFile>(m_scratch->filePath(index.name), index);
    m_hub.fetch(*m_file, [this] {
        m_file.reset();
        QStringList shards;
        readIn(m_scratch->path(),
               [&] { shards = Safetensors::shardsOf(m_scratch->filePath(weightsIndexFile)); });
        m_scratch.reset();
        describe(shards, true, [this] { tellSize(); });
    });
}

void ModelDownload::tellSize() {
    const qint64 bytes = bytesBefore(m_files.size());
    requireMemoryFor(bytes);
    m_isSized = true;
    Q_EMIT sized(bytes);
}

void ModelDownload::openFile(std::size_t index) {
    m_index = index;
    m_file = std::make_unique<PartialFile>(m_partial->folder().filePath(m_files[index].name),
                                           m_files[index]);
    completeFile();
}

void ModelDownload::completeFile() {
    if (m_file->readEarlierBytes()) {
        attemptLater([this] { completeFile(); });
        tellProgress();
    } else if (m_file->isWhole()) {
        acceptFile();
    } else {
        m_hub.fetch(*m_file, [this] { acceptFile(); });
    }
}

void ModelDownload::acceptFile() {
    const QString name = m_file->remote().name;
    if (!m_file->matchesChecksum()) {
        if (!m_file->isResumed())
            throw Error(tr("%1 arrived damaged: its checksum is wrong; try again").arg(name));
        m_file->clear();
        attemptLater([this] { completeFile(); });
        Q_EMIT retrying(
            tr("what was kept of %1 is damaged or out of date; starting afresh").arg(name));
        return;
    }
    m_file.reset();
    checkSupport();
    if (m_index + 1 < m_files.size())
        return openFile(m_index + 1);
    m_partial->publish();
    m_partial.reset();
    Q_EMIT finished(m_destination);
}

// Reads the files as Model will, so that one it cannot use stops the download there.
void ModelDownload::checkSupport() {
    const QDir &folder = m_partial->folder();
    readIn(folder, [&] {
        if (wants(preprocessorFile) && !folder.exists(preprocessorFile))
            return; // A vision model's configuration is in both files.
        const ModelConfig config = readSettings(folder).config;
        if (m_files[m_index].name == tokenizerFile)
            readTokenizer(folder, config);
        if (m_index + 1 == m_files.size())
            readWeights(folder, config);
    });
}

} // namespace attention
