#pragma once

#include "ui/state/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace attention {

/// A scene with changes that its file lacks.
struct UnsavedWork {
    Scene scene;
    QString path;      ///< of its file, if it has one
    QByteArray digest; ///< of that file, as last read or written
};

/// One file in the recovery folder. While a window holds its lock, no other window touches it.
class RecoveryCopy {
public:
    explicit RecoveryCopy(const QString &path);

    /// Copies that no running window holds, newest first. Each is locked for as long as it lives.
    static std::vector<std::shared_ptr<RecoveryCopy>> abandoned();

    /// The name of the scene's file, or else its title; read without reading the scene.
    QString name() const;
    QDateTime written() const;
    /// These two throw an Error that names the file.
    UnsavedWork read() const;
    void write(const UnsavedWork &work);
    void remove();

private:
    QString m_path;
    QLockFile m_lock;
};

/// Keeps a copy of a document for as long as it has unsaved changes. The copy is written on another
/// thread, shortly after an edit and not while a gesture keeps moving. It costs nothing until then.
class Recovery : public QObject {
    Q_OBJECT
public:
    Recovery(Document &document, std::function<UnsavedWork()> work, QObject *parent);
    /// Waits for a write that is under way.
    ~Recovery() override;

    /// Returns once the copy is up to date.
    void flush();
    /// Removes the copy, and returns once it is gone.
    void discard();
    /// Carries on in the copy that the document was restored from, so there is never none.
    void adopt(std::shared_ptr<RecoveryCopy> copy);

Q_SIGNALS:
    /// After each attempt to write; `problem` is empty if it succeeded or no copy is needed.
    void attempted(const QString &problem);

private:
    void followDocument();
    void write();
    void remove();

    Document &m_document;
    std::function<UnsavedWork()> m_work;
    std::shared_ptr<RecoveryCopy> m_copy;
    bool m_behind = false;
    bool m_exists = false; ///< or is about to
    QTimer m_delay;
    Job m_job;
};

} // namespace attention
