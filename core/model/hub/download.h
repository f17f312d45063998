#pragma once

#include "core/model/hub/hub_client.h"
#include "core/model/hub/partial_folder.h"

#include <QTemporaryDir>

#include <vector>

namespace attention {

/// Fetches a model from Hugging Face, or from HF_ENDPOINT, without blocking. The model counts as
/// present only once every file has been checked. If the network fails or this object is
/// destroyed, the weights fetched so far are kept, and the next download goes on from there.
class ModelDownload : public QObject {
    Q_OBJECT

public:
    /// `name` is an offered model's, or "owner/name". Nothing is sent yet.
    explicit ModelDownload(QString name, QObject *parent = nullptr, Patience patience = {});
    ~ModelDownload() override;

    /// Ends in `sized` or `failed`, always after returning. Fetches no file but an index of
    /// shards. A model that is too large for this machine fails here.
    void askSize();
    /// Call after `sized`. Ends in `finished` or `failed`, always after returning.
    void start();
    /// Stops; true if weights are kept for the next download. No signal follows.
    bool suspend();
    /// Stops and removes what was fetched. No signal follows.
    void cancel();

Q_SIGNALS:
    void sized(qint64 bytes);
    void progressed(qint64 bytes, qint64 total);
    /// A passing failure's cause, and when the next try will be.
    void retrying(const QString &notice);
    void finished(const QString &folder);
    void failed(const QString &message);

private:
    /// Runs a step; an Error from it ends the download in `failed`.
    void attempt(const HubClient::Step &step);
    void attemptLater(const HubClient::Step &step);
    void stopWork();
    qint64 bytesBefore(std::size_t index) const;
    void tellProgress();

    bool wants(const QString &name) const;
    /// Adds to m_files those of `names` that the hub has, then goes on.
    void describe(QStringList names, bool required, const HubClient::Step &then);
    /// The same for `usual`, or failing that for `other`. One of them must be there.
    void describeEither(const QString &usual, const QString &other, const HubClient::Step &then);
    void describeShards();
    void tellSize();
    void openFile(std::size_t index);
    void completeFile();
    void acceptFile();
    void checkSupport();

    QString m_name;
    QString m_destination;
    HubClient m_hub;
    QTimer m_timer; ///< runs m_nextStep from the event loop
    HubClient::Step m_nextStep;
    std::vector<RemoteFile> m_files;
    std::size_t m_index = 0; ///< of m_file among them
    bool m_isSized = false;
    std::unique_ptr<QTemporaryDir> m_scratch; ///< for the index, before the download is agreed to
    std::unique_ptr<PartialFolder> m_partial;
    std::unique_ptr<PartialFile> m_file;
};

} // namespace attention
