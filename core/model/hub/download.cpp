#include "core/model/hub/download.h"

#include "core/model/locate.h"
#include "core/model/model_files.h"

namespace attention {
namespace {

// The small files come first: they show whether the model can be run at all.
constexpr const char *wantedFiles[] = {configFile, tokenizerConfigFile, tokenizerFile, weightsFile};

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
        describe(0);
    });
}

void ModelDownload::start() {
    suspend();
    attemptLater([this] {
        if (m_files.empty() || m_files.back().name != weightsFile)
            throw Error(tr("its size is not known yet"));
        m_partial = std::make_unique<PartialFolder>(m_destination);
        // The small files are fetched anew, since the model may have lost one in the meantime.
        for (const QString file : wantedFiles)
            if (file != weightsFile)
                QFile::remove(m_partial->folder().filePath(file));
        openFile(0);
    });
}

bool ModelDownload::suspend() {
    stopWork();
    const bool keeps = m_partial && QFileInfo(m_partial->folder(), weightsFile).size() > 0;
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
    if (m_file)
        Q_EMIT progressed(bytesBefore(m_index) + m_file->bytes(), bytesBefore(m_files.size()));
}

void ModelDownload::describe(std::size_t index) {
    if (index == std::size(wantedFiles)) {
        Q_EMIT sized(bytesBefore(m_files.size()));
        return;
    }
    const QString name = wantedFiles[index];
    m_hub.describe(
        name, name != tokenizerConfigFile, [this, index](const std::optional<RemoteFile> &file) {
            if (file && file->name == weightsFile && !file->hasSha256())
                throw HubError(tr("the server gave no SHA-256 checksum for %1").arg(file->name));
            if (file)
                m_files.push_back(*file);
            describe(index + 1);
        });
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
    checkSupport(name);
    if (m_index + 1 < m_files.size())
        return openFile(m_index + 1);
    m_partial->publish();
    m_partial.reset();
    Q_EMIT finished(m_destination);
}

// Reads each file as Model will, so that one it cannot use stops the download there.
void ModelDownload::checkSupport(const QString &newest) {
    const QDir &folder = m_partial->folder();
    try {
        const ModelConfig config = readConfig(folder);
        if (newest == tokenizerFile)
            readTokenizer(folder, config);
        if (newest == weightsFile)
            readWeights(folder, config);
    } catch (const Error &error) {
        throw Error(error.message().remove(folder.path() + '/')); // The folder is about to go.
    }
}

} // namespace attention
