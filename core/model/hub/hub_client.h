#pragma once

#include "core/model/hub/hub_failure.h"
#include "core/model/hub/partial_file.h"

#include <QTimer>
#include <QUrl>

#include <functional>

class QNetworkAccessManager;

namespace attention {

/// How long a download bears with a bad connection.
struct Patience {
    /// HF_HUB_DOWNLOAD_TIMEOUT, or half a minute.
    static std::chrono::milliseconds usualSilence();

    std::chrono::milliseconds silence = usualSilence();
    std::chrono::milliseconds firstWait{1000}; ///< doubles with each retry
    int retries = 5;                           ///< in a row, without a new byte
};

/// Asks Hugging Face, or HF_ENDPOINT, for one file of a repository at a time. It follows redirects,
/// and asks again after a passing failure.
class HubClient : public QObject {
    Q_OBJECT

public:
    using Step = std::function<void()>;
    /// Runs a step that the event loop has started, and deals with any Error from it.
    using Guard = std::function<void(const Step &)>;

    HubClient(QString repository, Patience patience, Guard guard);

    /// Gives the file's size and checksum, or nothing if it is absent and not `required`.
    void describe(const QString &name, bool required,
                  const std::function<void(const std::optional<RemoteFile> &)> &done);
    /// Adds to `file` what it lacks. The file must live until `done` or `stop`.
    void fetch(PartialFile &file, const Step &done);
    /// Nothing is called or signalled after this.
    void stop();

Q_SIGNALS:
    void received();
    /// The cause, and when the next try will be.
    void retrying(const QString &notice);

private:
    struct Request {
        RemoteFile file;
        bool required = true;
        PartialFile *target = nullptr; ///< null if only the headers are wanted
        std::function<void(const std::optional<RemoteFile> &)> done;
        int redirects = 0;
        int retries = 0;
        qint64 furthest = 0; ///< the most bytes that the target has held
        bool inBody = false;
    };

    bool isHub(const QUrl &url) const;
    void begin();
    void send(const QUrl &url);
    void store(QNetworkReply &reply);
    void conclude(QNetworkReply &reply);
    bool readDescription(const QNetworkReply &reply);
    void follow(const QNetworkReply &reply);
    void retryOrThrow(const HubFailure &failure);
    void finish(bool found);

    QString m_repository;
    QUrl m_endpoint;
    Patience m_patience;
    Guard m_guard;
    QNetworkAccessManager *m_network;
    QNetworkReply *m_reply = nullptr;
    QTimer m_retry;
    Request m_request;
    bool m_wasOnline = false;
};

} // namespace attention
