#pragma once

#include "core/model/layer_scene.h"
#include "ui/state/job.h"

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

    /// Ends in `finished` or `failed`, unless another request or `cancel` comes first.
    void start(const Request &request);
    void cancel() { m_job.cancel(); }
    bool isBusy() const { return m_job.isBusy(); }

Q_SIGNALS:
    /// Ahead of the forward pass, which takes longer.
    void tokenised(const QStringList &labels);
    void finished(const attention::ModelRunPtr &run, const attention::Scene &layer);
    void failed(const QString &message);

private:
    Job m_job;
};

} // namespace attention
