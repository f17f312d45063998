#include "ui/state/live_model.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace attention {
namespace {

bool isSamePlace(const ModelSource &a, const ModelSource &b) {
    return a.name == b.name && a.input == b.input && a.layer == b.layer;
}

// Without the model, the labels must tell what it wrote.
ModelInput spelledByLabels(const Scene &scene) {
    const ModelSource &source = *scene.model;
    ModelInput input = source.input;
    const qsizetype written = std::exchange(input.written, {}).size();
    const auto text = [&](qsizetype count) {
        const QStringList &labels = scene.group.tokens;
        return labels.last(std::min(count, labels.size())).join(QString()).replace(u'␣', u' ');
    };
    if (!source.isEncoderDecoder)
        input.text += text(written);
    else if (source.layer.kind != AttentionKind::Encoder && (written > 0 || !input.target))
        input.target = text(scene.queryCount() - 1).trimmed();
    return input;
}

} // namespace

// Only the timer leads to `start`, so a program that makes no LiveModel need not hold the engine.
LiveModel::LiveModel(Document &document, ViewState &view, std::function<bool()> hasFile)
    : m_document(document), m_view(view), m_hasFile(std::move(hasFile)) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &LiveModel::start);
    connect(&m_job, &Job::failed, this, &LiveModel::fail);
    connect(&document, &Document::loaded, this, &LiveModel::followLoad);
    connect(&document, &Document::sceneChanged, this, &LiveModel::followScene);
    view.setLiveModel(this);
    followScene();
}

LiveModel::~LiveModel() {
    m_view.setLiveModel(nullptr);
}

void LiveModel::adopt(ModelPtr model, const ModelRunPtr &run) {
    m_model = std::move(model);
    m_runs = {.shown = run && run->isWhole && !run->intervention.replacement ? run : nullptr};
    restart();
}

void LiveModel::reconnect(ModelPtr model, const QString &nameOrFolder) {
    const Scene &scene = m_document.scene();
    m_wish.wholeLayer = scene.group.x.empty() || isAsModelGave(scene);
    m_wish.nameOrFolder = nameOrFolder;
    m_problem = model ? QString() : tr("Loading %1…").arg(m_source->name);
    adopt(std::move(model));
}

bool LiveModel::isConnected() const {
    return m_model && m_source && m_source->name == m_model->name();
}

ModelRunPtr LiveModel::run() const {
    const bool fits = isConnected() && m_runs.shown && m_runs.shown->input == m_source->input;
    return !fits ? nullptr : m_runs.edited ? m_runs.edited : m_runs.shown;
}

Writer LiveModel::writer() const {
    return !isConnected() || m_isStuck ? Writer::Absent
           : m_tokensOwed == endless   ? Writer::Writing
                                       : Writer::Ready;
}

void LiveModel::read(const ModelInput &input) {
    m_tokensOwed = 0;
    m_wish.input = m_wish.spelled = input;
    m_wish.isRefused = false;
    restart();
}

void LiveModel::look(PhotoSource photo) {
    m_wish.photo = std::move(photo);
    m_wish.isRefused = false;
    restart();
}

void LiveModel::showLayer(ModelLayer layer) {
    if (isConnected() && std::exchange(m_wish.layer, layer) != layer)
        restart();
}

bool LiveModel::canWrite() const {
    return writer() != Writer::Absent && m_model->writes();
}

// A decoder's own text is already complete, so it writes that afresh.
void LiveModel::prepareToWrite() {
    if (std::exchange(m_wish.isRefused, false)) {
        m_wish.input = m_source->input;
        restart();
    }
    if (m_source->isEncoderDecoder && !m_wish.input.target && m_wish.input.written.isEmpty()) {
        m_wish.input.target = QString();
        restart();
    }
    m_timer.start(0);
    announce();
}

void LiveModel::write(int id) {
    if (!canWrite())
        return;
    if (id < 0) {
        if (m_tokensOwed != endless)
            ++m_tokensOwed;
        prepareToWrite();
        return;
    }
    m_wish.input = m_source->input; // The token was chosen from what is on show.
    m_wish.input.written << id;
    m_wish.isRefused = false;
    restart();
}

void LiveModel::toggleWriting() {
    if (!canWrite())
        return;
    m_tokensOwed = m_tokensOwed == endless ? 0 : endless;
    if (m_tokensOwed == endless)
        prepareToWrite();
    else
        restart();
}

void LiveModel::startAgain() {
    if (!canWrite())
        return;
    ModelInput input = m_source->input;
    if (input.written.isEmpty() && m_source->isEncoderDecoder)
        input.target = QString();
    input.written.clear();
    read(input);
}

// Revert brings back a layer of the running model; any other scene ends the run.
void LiveModel::followLoad() {
    if (const auto &source = m_document.scene().model; !source || !source->isRunning) {
        m_model.reset();
        m_runs = {};
    }
    m_source.reset();
}

void LiveModel::followScene() {
    if (m_isShowing)
        return;
    const Scene &scene = m_document.scene();
    const std::optional<ModelSource> before = std::exchange(m_source, scene.model);
    m_notice.clear();
    if (!m_source || !before || !isSamePlace(*before, *m_source)) {
        m_tokensOwed = 0;
        m_wish = m_source ? Wish{m_source->input, spelledByLabels(scene), m_source->layer} : Wish();
        m_problem.clear();
        m_isStuck = false;
        restart();
    } else if (m_work == Work::Renewing) { // Its answer would lack this change.
        restart();
    } else if (isConnected() && (!isPredictionCurrent(scene) || !m_source->prediction.sorted ||
                                 m_source->prediction != before->prediction)) {
        // The pass under way may finish, so that the bars keep moving through a drag.
        m_work = Work::Due;
        m_timer.start(0);
    }
    announce();
}

void LiveModel::restart() {
    m_job.cancel();
    m_work = Work::Due;
    if (isConnected() || !m_wish.nameOrFolder.isEmpty())
        m_timer.start(0);
    announce();
}

LayerRequest LiveModel::nextRequest() const {
    const Scene &scene = m_document.scene();
    const ModelSource &source = *scene.model;
    LayerRequest request{.model = m_model,
                         .nameOrFolder = m_wish.nameOrFolder,
                         .input = m_wish.isRefused ? source.input : m_wish.input,
                         .layer = m_wish.layer,
                         .current = scene,
                         .earlier = m_runs,
                         .photo = m_wish.photo};
    // A token is drawn from an answer, so any change is answered first.
    if (m_work != Work::Due && m_runs.edited) {
        request.draw = m_view.view().framing.sampling;
        request.draw->seed = QRandomGenerator::global()->generate();
    }
    request.renews = request.draw || request.photo || m_wish.wholeLayer ||
                     request.input != source.input || request.layer != source.layer ||
                     (source.given && source.given->options.headsOff != scene.options.headsOff);
    return request;
}

void LiveModel::start() {
    const bool hasModel = isConnected() || !m_wish.nameOrFolder.isEmpty();
    const bool hasWork = m_work == Work::Due || (m_tokensOwed != 0 && !m_job.isBusy());
    if (!hasModel || !hasWork)
        return;
    const LayerRequest request = nextRequest();
    m_work = request.renews ? Work::Renewing : Work::None;
    m_sinceStart.start();
    m_job.start([this, request](const Job::Link &link) -> Job::News {
        std::optional<LayerAnswer> answer = answerTo(request, [&] { return link.isCancelled(); });
        if (!answer)
            return {};
        return [this, answer = std::move(*answer), renews = request.renews,
                drew = request.draw.has_value()] { receive(answer, renews, drew); };
    });
}

void LiveModel::receive(const LayerAnswer &answer, bool renews, bool drew) {
    const QScopedValueRollback showing(m_isShowing, true);
    m_model = answer.runs.shown->model;
    m_runs = answer.runs;
    if (renews) {
        m_work = Work::None;
        m_wish.settle();
        if (!show(answer)) {
            m_tokensOwed = 0;
            m_wish.isRefused = true;
        }
        m_wish.layer = m_document.scene().model->layer;
    } else {
        m_wish.nameOrFolder.clear();
        m_document.amend([&](Scene &scene, Scene &) {
            scene.model->prediction = answer.scene.model->prediction;
        });
    }
    m_source = m_document.scene().model;
    m_isStuck = !answer.problem.isEmpty();
    if (!m_wish.isRefused) {
        m_wish.input = m_source->input;
        m_wish.spelled = answer.spelled;
        m_problem = m_isStuck ? tr("The prediction cannot follow: %1").arg(answer.problem) : "";
    }
    writeOnAfter(drew);
    announce();
}

void LiveModel::writeOnAfter(bool drew) {
    const QList<int> &written = m_wish.input.written;
    const bool hasEnded =
        drew && !written.isEmpty() && m_model->config().endTokens.contains(written.last());
    if (m_isStuck || hasEnded)
        m_tokensOwed = 0;
    else if (drew && m_tokensOwed > 0)
        --m_tokensOwed;
    if (m_tokensOwed > 0)
        m_timer.start(0);
    else if (m_tokensOwed == endless)
        m_timer.start(std::max(0, msPerToken - int(m_sinceStart.elapsed())));
}

bool LiveModel::show(const LayerAnswer &answer) {
    const Scene &current = m_document.scene();
    Scene next = answer.scene;
    // Switching a head was the user's step, and this is only what follows from it.
    const bool follows = current.block && isSamePlace(*current.model, *next.model);
    if (follows || !m_hasFile)
        next.lesson = current.lesson;
    if (follows)
        return m_document.amend([&](Scene &scene, Scene &origin) {
            scene = next;
            origin = answer.origin;
        });
    // An unedited layer that was saved small is only filled in, and saving it would change nothing.
    const bool fillsIn = isSamePlace(*current.model, *next.model) && isAsModelGave(current);
    const bool justLooking = m_hasFile && m_document.history().count() == 0 &&
                             !m_document.isModified() &&
                             (fillsIn || (!m_hasFile() && !answer.setsAside));
    if (answer.setsAside &&
        !justLooking) // The notice outlasts further sentences and layers, but no edit.
        m_notice = current.group.x.empty()
                       ? tr("The numbers are now the model’s own. Undo brings back the saved ones.")
                       : tr("Your changes to the earlier numbers were set aside. Undo brings them "
                            "back.");
    return m_document.browse(justLooking ? QString() : tr("Change Sentence or Layer"), next,
                             answer.origin);
}

// A text that is refused stays with the user, and the other controls go on with the last good one.
void LiveModel::fail(const QString &cause) {
    const bool losesLayer = m_wish.layer != m_source->layer;
    const bool losesPrediction =
        !m_source->prediction.next.isEmpty() && !isPredictionCurrent(m_document.scene());
    const bool wasInput = !m_wish.isRefused && m_wish.input != m_source->input;
    m_tokensOwed = 0;
    m_problem = tr("Not changed: %1").arg(cause);
    m_wish.settle();
    if (m_work == Work::Renewing)
        m_work = Work::None;
    m_wish.isRefused = m_wish.isRefused || wasInput;
    if (wasInput && (losesLayer || losesPrediction))
        restart();
    else
        m_wish.layer = m_source->layer;
    announce();
}

void LiveModel::announce() {
    if (std::exchange(m_announced, writer()) != writer())
        Q_EMIT m_view.changed();
    Q_EMIT m_view.liveModelChanged();
}

} // namespace attention
