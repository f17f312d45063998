#include "ui/state/recovery.h"

#include "core/error.h"
#include "core/io/files.h"
#include "core/io/scene_file.h"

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
        file.write(serialiseScene(work.scene));
    });
}

void RecoveryCopy::remove() {
    QFile::remove(m_path);
    m_lock.unlock();
}

Recovery::Recovery(Document &document, std::function<UnsavedWork()> work, QObject *parent)
    : QObject(parent), m_document(document), m_work(std::move(work)) {
    m_worker.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::write);
    // Undo announces the scene before it knows whether that is the saved one; the index comes last.
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Recovery::followDocument);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &Recovery::followDocument);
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
    m_worker.start([this, job = ++m_newestJob, copy = m_copy, work = m_work()] {
        if (job != m_newestJob)
            return;
        QString problem;
        try {
            copy->write(work);
        } catch (const std::exception &error) {
            problem = QString::fromUtf8(error.what());
        }
        QMetaObject::invokeMethod(this, [this, job, problem] {
            if (job != m_newestJob)
                return;
            m_behind = m_behind || !problem.isEmpty(); // So that flush tries once more.
            Q_EMIT attempted(problem);
        });
    });
}

void Recovery::remove() {
    if (!m_copy)
        return;
    ++m_newestJob;
    m_worker.start([copy = std::exchange(m_copy, {})] { copy->remove(); });
    Q_EMIT attempted({});
}

void Recovery::flush() {
    write();
    m_worker.waitForDone();
}

void Recovery::discard() {
    m_behind = false;
    remove();
    m_worker.waitForDone();
}

void Recovery::adopt(std::shared_ptr<RecoveryCopy> copy) {
    remove();
    m_copy = std::move(copy);
}

} // namespace attention
