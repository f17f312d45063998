#include "core/model/download.h"

#include "core/io/files.h"
#include "core/model/config.h"
#include "core/model/locate.h"

#include <QDir>
#include <QNetworkReply>
#include <QRegularExpression>

namespace attention {
namespace {

constexpr int mostRedirects = 10;
constexpr int silenceMilliseconds = 60'000;
constexpr int sha256Digits = 64;
constexpr qint64 mostFileBytes = qint64(1) << 40;

QNetworkRequest requestFor(const QUrl &url) {
    QNetworkRequest request(url);
    request.setRawHeader("Accept-Encoding", "identity"); // Sizes are then those of the files.
    // Over HTTP/2, Qt buffers without limit whatever the disk has not yet taken.
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setTransferTimeout(silenceMilliseconds);
    return request;
}

int statusOf(const QNetworkReply &reply) {
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

void checkAnswer(const QNetworkReply &reply, const QString &file) {
    const int status = statusOf(reply);
    if (status == 401 || status == 403 || status == 404)
        throw Error(tr("%1 has no public %2 for this model (HTTP %3)")
                        .arg(reply.url().host(), file, QString::number(status)));
    if (reply.error() != QNetworkReply::NoError)
        throw Error(tr("%1 could not be fetched from %2: %3")
                        .arg(file, reply.url().host(), reply.errorString().simplified()));
}

QByteArray checksumIn(const QByteArray &tag) {
    static const QRegularExpression digits(R"re(\A(?:W/)?"?([0-9a-f]{64}|[0-9a-f]{40})"?\z)re");
    return digits.match(QString::fromLatin1(tag)).captured(1).toLatin1();
}

Error writeFailure(const QFile &file) {
    return Error(tr("%1: cannot be written: %2").arg(file.fileName(), file.errorString()));
}

} // namespace

ModelDownload::ModelDownload(QString name, QObject *parent)
    : QObject(parent), m_name(std::move(name)), m_folder(downloadFolder(repositoryOf(m_name))),
      m_partialFolder(m_folder + "~partial"), m_network(new QNetworkAccessManager(this)) {}

ModelDownload::~ModelDownload() {
    cancel();
}

void ModelDownload::askSize() {
    attemptLater([this] {
        if (repositoryOf(m_name).isEmpty())
            throw Error(tr("this is neither an offered model nor a Hugging Face OWNER/NAME"));
        m_files.clear();
        describeNext();
    });
}

void ModelDownload::start() {
    attemptLater([this] {
        if (m_files.size() < std::size(modelFiles) || m_files.back().bytes < 0)
            throw Error(tr("its size is not known yet"));
        prepareFolder();
        m_received = 0;
        fetch(0);
    });
}

void ModelDownload::cancel() {
    m_pending.stop();
    if (QNetworkReply *reply = std::exchange(m_reply, nullptr)) {
        reply->disconnect(this);
        reply->abort();
        reply->deleteLater();
    }
    m_output.close();
    if (m_lock)
        QDir(m_partialFolder).removeRecursively();
    m_lock.reset();
}

void ModelDownload::attempt(const std::function<void()> &step) {
    try {
        step();
    } catch (const Error &error) {
        cancel();
        Q_EMIT failed(error.within(m_name).message());
    }
}

void ModelDownload::attemptLater(const std::function<void()> &step) {
    cancel();
    m_pending.disconnect(this);
    m_pending.setSingleShot(true);
    connect(&m_pending, &QTimer::timeout, this, [this, step] { attempt(step); });
    m_pending.start();
}

void ModelDownload::whenAnswered(QNetworkReply *reply,
                                 const std::function<void(QNetworkReply &)> &step) {
    m_reply = reply;
    connect(reply, &QNetworkReply::finished, this, [this, reply, step] {
        m_reply = nullptr;
        reply->deleteLater();
        attempt([&] { step(*reply); });
    });
}

QUrl ModelDownload::urlOf(const QString &file) const {
    QString endpoint = qEnvironmentVariable("HF_ENDPOINT");
    if (endpoint.isEmpty())
        endpoint = "https://huggingface.co";
    if (!endpoint.endsWith('/'))
        endpoint += '/';
    return {endpoint + repositoryOf(m_name) + "/resolve/main/" + file};
}

qint64 ModelDownload::totalBytes() const {
    qint64 total = 0;
    for (const RemoteFile &file : m_files)
        total += file.bytes;
    return total;
}

void ModelDownload::describeNext() {
    if (m_files.size() == std::size(modelFiles)) {
        Q_EMIT sized(totalBytes());
        return;
    }
    m_files.push_back({modelFiles[m_files.size()]});
    describe(urlOf(m_files.back().name), mostRedirects);
}

// Redirects are followed here because the checksum comes with the redirect, not with its target.
void ModelDownload::describe(const QUrl &url, int redirectsLeft) {
    QNetworkRequest request = requestFor(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::ManualRedirectPolicy);
    whenAnswered(m_network->head(request), [this, url, redirectsLeft](QNetworkReply &reply) {
        RemoteFile &file = m_files.back();
        checkAnswer(reply, file.name);
        const bool redirected = statusOf(reply) / 100 == 3;
        if (file.checksum.isEmpty())
            file.checksum = checksumIn(reply.rawHeader("X-Linked-Etag"));
        if (file.checksum.isEmpty() && !redirected)
            file.checksum = checksumIn(reply.rawHeader("ETag"));
        if (redirected && !reply.hasRawHeader("X-Linked-Size")) {
            const QUrl target = url.resolved(QUrl::fromEncoded(reply.rawHeader("Location")));
            if (redirectsLeft == 0 ||
                (target.scheme() != "https" && target.scheme() != url.scheme()))
                throw Error(tr("the redirects for %1 are endless or unsafe").arg(file.name));
            return describe(target, redirectsLeft - 1);
        }
        const qint64 bytes =
            reply.rawHeader(redirected ? "X-Linked-Size" : "Content-Length").toLongLong();
        if (bytes <= 0 || bytes > mostFileBytes)
            throw Error(tr("the server gave no size for %1").arg(file.name));
        if (file.name == weightsFile && file.checksum.size() != sha256Digits)
            throw Error(tr("the server gave no SHA-256 checksum for %1").arg(file.name));
        file.bytes = bytes;
        describeNext();
    });
}

void ModelDownload::prepareFolder() {
    QDir().mkpath(QFileInfo(m_folder).path());
    auto lock = std::make_unique<QLockFile>(m_folder + "~lock");
    lock->setStaleLockTime(0); // A download may be slow; only a dead owner frees the lock.
    if (!lock->tryLock() && lock->error() == QLockFile::LockFailedError)
        throw Error(tr("this model is already being downloaded"));
    if (!lock->isLocked() || !QDir().mkpath(m_partialFolder))
        throw Error(tr("%1: the folder cannot be created").arg(m_partialFolder));
    m_lock = std::move(lock);
}

void ModelDownload::fetch(std::size_t index) {
    const RemoteFile &file = m_files[index];
    m_output.setFileName(QDir(m_partialFolder).filePath(file.name));
    if (!m_output.open(QIODevice::WriteOnly))
        throw writeFailure(m_output);
    const bool sha256 = file.checksum.size() == sha256Digits;
    m_hash = std::make_unique<QCryptographicHash>(sha256 ? QCryptographicHash::Sha256
                                                         : QCryptographicHash::Sha1);
    if (!sha256)
        m_hash->addData("blob " + QByteArray::number(file.bytes) + '\0');

    whenAnswered(m_network->get(requestFor(urlOf(file.name))),
                 [this, file, index](QNetworkReply &reply) {
                     checkAnswer(reply, file.name);
                     store(file, reply);
                     verify(file);
                     if (index + 1 < m_files.size())
                         fetch(index + 1);
                     else
                         publish();
                 });
    m_reply->setReadBufferSize(1 << 20); // Keeps each turn of the event loop short.
    connect(m_reply, &QNetworkReply::readyRead, this, [this, file] {
        attempt([&] {
            store(file, *m_reply);
            Q_EMIT progressed(m_received, totalBytes());
        });
    });
}

void ModelDownload::store(const RemoteFile &file, QNetworkReply &reply) {
    const QByteArray bytes = reply.readAll();
    if (statusOf(reply) != 200)
        return; // An error page, which is reported when it ends.
    if (m_output.pos() + bytes.size() > file.bytes)
        throw Error(tr("%1 is longer than the server said").arg(file.name));
    if (m_output.write(bytes) != bytes.size())
        throw writeFailure(m_output);
    m_hash->addData(bytes);
    m_received += bytes.size();
}

void ModelDownload::verify(const RemoteFile &file) {
    if (m_output.pos() != file.bytes)
        throw Error(tr("the download of %1 was cut short; try again").arg(file.name));
    if (!file.checksum.isEmpty() && m_hash->result().toHex() != file.checksum)
        throw Error(tr("%1 arrived damaged: its checksum is wrong; try again").arg(file.name));
    if (!m_output.flush())
        throw writeFailure(m_output);
    m_output.close();
    // An architecture that cannot be run is refused before its weights are fetched.
    if (file.name == configFile)
        ModelConfig::parse(readFile(m_output.fileName()));
}

void ModelDownload::publish() {
    if (!QDir(m_folder).removeRecursively() || !QDir().rename(m_partialFolder, m_folder))
        throw Error(tr("%1: the folder cannot be replaced").arg(m_folder));
    m_lock.reset();
    Q_EMIT finished(m_folder);
}

} // namespace attention
