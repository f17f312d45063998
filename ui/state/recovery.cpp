#include "ui/state/recovery.h"

#include "core/base/error.h"
#include "core/io/files/files.h"
#include "core/io/scene/scene_file.h"
#include "core/model/layer_scene.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

// A copy is one line of JSON about the scene's file, and then the scene as a scene file has it.
namespace attention {
namespace {

constexpr int delayMs = 500;

QDir recoveryFolder() {
    const QString data = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    return QSettings().value("recoveryFolder", data + "/recovery").toString();
}

QJsonObject headingOf(QFile &file) {
    return QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readLine() : "").object();
}

} // namespace

RecoveryCopy::RecoveryCopy(const QString &path) : m_path(path), m_lock(path + ".lock") {
    m_lock.setStaleLockTime(0); // A lock ends with its process, never with age.
}

std::vector<std::shared_ptr<RecoveryCopy>> RecoveryCopy::abandoned() {
    std::vector<std::shared_ptr<RecoveryCopy>> copies;
    for (const QFileInfo &file :
         recoveryFolder().entryInfoList({"*.unsaved"}, QDir::Files, QDir::Time)) {
        auto copy = std::make_shared<RecoveryCopy>(file.filePath());
        // On a full disk no lock can be written, but nobody holds it either.
        const bool held =
            !copy->m_lock.tryLock(0) && copy->m_lock.error() == QLockFile::LockFailedError;
        if (!held && QFile::exists(file.filePath()))
            copies.push_back(std::move(copy));
    }
    return copies;
}

QString RecoveryCopy::name() const {
    QFile file(m_path);
    return headingOf(file).value("name").toString();
}

QDateTime RecoveryCopy::written() const {
    return QFileInfo(m_path).lastModified();
}

UnsavedWork RecoveryCopy::read() const {
    QFile file(m_path);
    const QJsonObject heading = headingOf(file);
    try {
        if (!file.isOpen())
            throw Error(tr("cannot be read: %1").arg(file.errorString()));
        return {parseScene(file.readAll()), heading.value("path").toString(),
                QByteArray::fromHex(heading.value("digest").toString().toLatin1())};
    } catch (const Error &error) {
        throw error.within(m_path);
    }
}

void RecoveryCopy::write(const UnsavedWork &work) {
    const QJsonObject heading{
        {"name", work.path.isEmpty() ? work.scene.title : QFileInfo(work.path).fileName()},
        {"path", work.path},
        {"digest", QString::fromLatin1(work.digest.toHex())}};
    QDir().mkpath(QFileInfo(m_path).path());
    if (!m_lock.isLocked() && !m_lock.tryLock(0))
        throw Error(tr("%1: cannot be written: the folder is full or read-only").arg(m_path));
    writeFile(m_path, [&](QIODevice &file) {
        file.write(QJsonDocument(heading).toJson(QJsonDocument::Compact) + '\n');
        file.write(serialiseScene(portableScene(work.scene)));
    });
}

void RecoveryCopy::remove() {
    QFile::remove(m_path);
    m_lock.unlock();
}

Recovery::Recovery(Document &document, std::function<UnsavedWork()> work, QObject *parent)
    : QObject(parent), m_document(document), m_work(std::move(work)) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::write);
    connect(&document.history(), &History::changed, this, &Recovery::followDocument);
    connect(&m_job, &Job::failed, this, [this](const QString &problem) {
        m_behind = m_exists; // So that flush tries once more.
        Q_EMIT attempted(m_exists ? problem : QString());
    });
}

Recovery::~Recovery() {
    blockSignals(true);
    m_job.wait();
}

void Recovery::followDocument() {
    m_behind = m_document.isModified();
    if (!m_behind)
        remove();
    else if (!m_delay.isActive() || m_document.inGesture())
        m_delay.start(); // Typing a caption is a gesture too, so a pause is enough.
}

void Recovery::write() {
    if (!std::exchange(m_behind, false))
        return;
    if (!m_copy)
        m_copy = std::make_shared<RecoveryCopy>(
            recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".unsaved"));
    m_exists = true;
    m_job.start([this, copy = m_copy, work = m_work()](const Job::Link &) {
        copy->write(work);
        return [this] { Q_EMIT attempted({}); };
    });
}

void Recovery::remove() {
    if (!std::exchange(m_exists, false))
        return;
    m_job.start([copy = m_copy](const Job::Link &) {
        copy->remove();
        return Job::News();
    });
    Q_EMIT attempted({});
}

void Recovery::flush() {
    write();
    m_job.wait();
}

void Recovery::discard() {
    m_behind = false;
    remove();
    m_job.wait();
}

void Recovery::adopt(std::shared_ptr<RecoveryCopy> copy) {
    remove();
    m_job.wait();
    m_copy = std::move(copy);
    m_exists = true;
}

} // namespace attention
