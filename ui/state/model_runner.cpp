#include "ui/state/model_runner.h"

namespace attention {

ModelRunner::ModelRunner(QObject *parent) : QObject(parent) {
    connect(&m_job, &Job::failed, this, &ModelRunner::failed);
}

void ModelRunner::start(const Request &request) {
    m_job.cancel();
    m_job.start([this, request](const Job::Link &link) -> Job::News {
        const ModelPtr model = request.model ? request.model : Model::open(request.nameOrFolder);
        QStringList labels;
        for (const Token &token : model->tokensOf({request.text}))
            labels << token.label;
        link.tell([this, labels] { Q_EMIT tokenised(labels); });

        const ModelRunPtr run =
            runModel(model, {request.text}, {.cancelled = [&] { return link.isCancelled(); }});
        if (link.isCancelled())
            return {};
        return
            [this, run, layer = layerScene(*run, {request.layer})] { Q_EMIT finished(run, layer); };
    });
}

} // namespace attention
