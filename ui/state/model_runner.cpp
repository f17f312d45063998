#include "ui/state/model_runner.h"

namespace attention {

ModelRunner::ModelRunner(QObject *parent) : QObject(parent) {
    m_worker.setMaxThreadCount(1);
}

ModelRunner::~ModelRunner() {
    cancel();
}

void ModelRunner::start(const Request &request) {
    cancel();
    m_busy = true;
    m_worker.start([this, request, ticket = m_newest.load()] { work(request, ticket); });
}

void ModelRunner::cancel() {
    ++m_newest;
    m_busy = false;
    m_worker.clear();
}

void ModelRunner::work(const Request &request, int ticket) {
    const auto outdated = [this, ticket] { return ticket != m_newest; };
    const auto tell = [&](bool isLast, const std::function<void()> &news) {
        QMetaObject::invokeMethod(this, [this, outdated, isLast, news] {
            if (outdated())
                return;
            m_busy = !isLast;
            news();
        });
    };
    const auto fail = [&](const QString &message) {
        tell(true, [this, message] { Q_EMIT failed(message); });
    };
    try {
        const ModelPtr model = request.model ? request.model : Model::open(request.nameOrFolder);
        QStringList labels;
        for (const Token &token : model->tokensOf(request.text))
            labels << token.label;
        tell(false, [this, labels] { Q_EMIT tokenised(labels); });
        if (const ModelRunPtr run = runModel(model, request.text, {.cancelled = outdated});
            run && !outdated())
            tell(true, [this, run, layer = layerScene(*run, request.layer)] {
                Q_EMIT finished(run, layer);
            });
    } catch (const Error &error) {
        fail(error.message());
    } catch (const std::bad_alloc &) {
        fail(tr("there is not enough memory for this model and text"));
    }
}

} // namespace attention
