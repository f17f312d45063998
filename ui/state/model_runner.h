#pragma once

#include "core/model/layer_scene.h"

#include <QThreadPool>

#include <atomic>

namespace attention {

/// Opens and runs models on a worker. Only the newest request is answered.
class ModelRunner : public QObject {
    Q_OBJECT
public:
    struct Request {
        ModelPtr model; ///< if null, `nameOrFolder` is opened
        QString nameOrFolder;
        QString text;
        int layer = 0;
    };

    explicit ModelRunner(QObject *parent = nullptr);
    ~ModelRunner() override;

    /// Ends in `finished` or `failed`, unless another request or `cancel` comes first.
    void start(const Request &request);
    void cancel();
    bool isBusy() const { return m_busy; }

Q_SIGNALS:
    /// Ahead of the forward pass, which takes longer.
    void tokenised(const QStringList &labels);
    void finished(const attention::ModelRunPtr &run, const attention::Scene &layer);
    void failed(const QString &message);

private:
    void work(const Request &request, int ticket);

    std::atomic<int> m_newest = 0;
    bool m_busy = false;
    QThreadPool m_worker; ///< last, so that it is the first to go, and waits for its job
};

} // namespace attention
