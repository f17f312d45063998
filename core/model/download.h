#pragma once

#include <QCryptographicHash>
#include <QFile>
#include <QLockFile>
#include <QTimer>
#include <QUrl>

#include <functional>
#include <memory>
#include <vector>

class QNetworkAccessManager;
class QNetworkReply;

namespace attention {

/// Fetches a model from Hugging Face, or from HF_ENDPOINT, without blocking. The files gather in a
/// folder that findModel ignores, which takes its real name once every one has been checked.
class ModelDownload : public QObject {
    Q_OBJECT

public:
    /// `name` is an offered model's, or "owner/name". Nothing is sent yet.
    explicit ModelDownload(QString name, QObject *parent = nullptr);
    ~ModelDownload() override;

    /// Ends in `sized` or `failed`, always after returning. Fetches no file.
    void askSize();
    /// Call after `sized`. Ends in `finished` or `failed`, always after returning.
    void start();
    /// Stops and removes what was fetched. No signal follows.
    void cancel();

Q_SIGNALS:
    void sized(qint64 bytes);
    void progressed(qint64 bytes, qint64 total);
    void finished(const QString &folder);
    void failed(const QString &message);

private:
    struct RemoteFile {
        QString name;
        qint64 bytes = -1;
        QByteArray checksum; ///< hexadecimal SHA-256, Git's SHA-1, or empty
    };

    /// Runs a step; an Error from it ends the download in `failed`.
    void attempt(const std::function<void()> &step);
    void attemptLater(const std::function<void()> &step);
    void whenAnswered(QNetworkReply *reply, const std::function<void(QNetworkReply &)> &step);
    QUrl urlOf(const QString &file) const;
    qint64 totalBytes() const;

    void describeNext();
    void describe(const QUrl &url, int redirectsLeft);
    void prepareFolder();
    void fetch(std::size_t index);
    void store(const RemoteFile &file, QNetworkReply &reply);
    void verify(const RemoteFile &file);
    void publish();

    QString m_name;
    QString m_folder;
    QString m_partialFolder;
    QNetworkAccessManager *m_network;
    QTimer m_pending; ///< runs a first step from the event loop
    QNetworkReply *m_reply = nullptr;
    std::vector<RemoteFile> m_files;
    std::unique_ptr<QLockFile> m_lock; ///< held while the partial folder is this download's
    QFile m_output;
    std::unique_ptr<QCryptographicHash> m_hash;
    qint64 m_received = 0;
};

} // namespace attention
