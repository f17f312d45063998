#include "ui/models/model_session.h"

#include "core/lesson/lesson_record.h"
#include "ui/models/model_bar.h"
#include "ui/models/model_dialog.h"
#include "ui/platform/dialogs.h"
#include "ui/workspace/scene_files.h"

#include <QMainWindow>
#include <QMenu>
#include <QVBoxLayout>

namespace attention {
namespace {

// `layer` with the user's words and options: all in which `current` may differ from `untouched`
// that does not depend on the text or the layer.
Scene withUsersWork(Scene layer, const Scene &current, const Scene &untouched) {
    const auto keep = [&](auto member) {
        if (current.*member != untouched.*member)
            layer.*member = current.*member;
    };
    if (layer.model && current.model)
        layer.model->head = current.model->head;
    keep(&Scene::title);
    keep(&Scene::story);
    keep(&Scene::glossary);
    keep(&Scene::decimals);
    keep(&Scene::sliderRange);
    OptionChanges options = optionChanges(untouched.options, current.options);
    if (current.options.mask.kind == Mask::Custom &&
        (current.group.tokens != layer.group.tokens || current.context))
        options.mask.reset();
    layer.options = withChanges(layer.options, options);
    return layer;
}

// Many sentences through one layer need only one copy of its weights.
Scene withKnownWeights(Scene layer, const Scene &current) {
    QList<const Scene *> known{&current};
    for (const Step &step : current.lesson.steps)
        if (step.scene)
            known << &*step.scene;
    for (const Scene *scene : std::as_const(known))
        if (const auto &source = scene->model; source && source->isRunning &&
                                               source->name == layer.model->name &&
                                               source->layer.layer == layer.model->layer.layer) {
            layer.heads = source->given->heads;
            layer.outputWeights = source->given->outputWeights;
            layer.model->given = {};
            layer.model->given = SharedScene(layer);
            break;
        }
    return layer;
}

} // namespace

ModelSession::ModelSession(Workspace &workspace, SceneFiles &files)
    : QObject(&workspace.window), m_workspace(workspace), m_files(files) {
    workspace.fileMenu.addAction(tr("Open &Model…"), Qt::CTRL | Qt::Key_M, this,
                                 [this] { chooseModel(); });
    connect(&workspace.document, &Document::loaded, this, &ModelSession::followLoad);
    connect(&workspace.document, &Document::sceneChanged, this, &ModelSession::followScene);
    connect(&m_runner, &ModelRunner::finished, this, &ModelSession::receive);
    connect(&m_runner, &ModelRunner::failed, this, [this](const QString &message) {
        m_problem = tr("Not changed: %1").arg(message);
        m_bar->showTokens(m_workspace.document.scene().group.tokens);
        showMessage();
    });
    followLoad();
    followScene();
}

void ModelSession::adopt(const ModelRunPtr &run) {
    m_run = run;
    m_runner.cancel();
    m_bar->showSource(*m_source, m_run);
}

Task<> ModelSession::chooseModel() {
    auto *dialog = new ModelDialog(m_source, &m_workspace.window);
    const bool accepted = co_await showModal(dialog);
    if (!accepted)
        co_return;
    const ModelRunPtr run = dialog->run();
    if (m_source && !m_run && m_source->name == run->model->name()) {
        m_runner.cancel();
        m_bar->showText(run->input.text);
        attempt(&m_workspace.window, tr("This is not the scene’s model."),
                [&] { receive(run, layerScene(*run, {m_layer})); });
        co_return;
    }
    const bool opened = co_await m_files.openScene([&] { return layerScene(*run, {0}); });
    if (opened) {
        adopt(run);
        m_bar->focusText();
    }
}

void ModelSession::reconnect() {
    const QString place = locateModel(m_source->name);
    if (place.isEmpty()) {
        chooseModel();
        return;
    }
    m_bar->showMessage(tr("Loading %1…").arg(m_source->name));
    m_runner.start({.nameOrFolder = place, .text = m_source->input.text, .layer = m_layer});
}

void ModelSession::read(const QString &text) {
    m_runner.start({.model = m_run->model, .text = text, .layer = m_layer});
}

void ModelSession::chooseLayer(int layer) {
    m_layer = layer;
    if (m_run->input.text !=
        m_source->input.text) { // After Undo; the run that follows it shows the layer.
        if (!m_runner.isBusy())
            read(m_source->input.text);
    } else if (layer != m_source->layer.layer &&
               !attempt(&m_workspace.window, tr("The layer could not be shown."),
                        [&] { show(layerScene(*m_run, {layer})); })) {
        m_layer = m_source->layer.layer;
        m_bar->showSource(*m_source, m_run);
    }
}

bool ModelSession::isOnShow(const Scene &layer) const {
    return layer.model->input.text == m_source->input.text &&
           layer.model->layer.layer == m_source->layer.layer;
}

void ModelSession::receive(const ModelRunPtr &run, const Scene &layer) {
    const bool reconnecting = !std::exchange(m_run, run);
    m_problem.clear();
    // A scene that was saved without its numbers gets them back. One that has them keeps its edits.
    if (!isOnShow(layer) || (reconnecting && m_workspace.document.scene().group.x.empty()))
        show(layer);
    m_bar->showSource(*m_source, m_run);
    showMessage();
    if (m_layer != m_source->layer.layer && run->input.text == m_source->input.text)
        chooseLayer(m_layer);
}

void ModelSession::show(Scene layer) {
    Document &document = m_workspace.document;
    const Scene current = document.scene();
    layer = withKnownWeights(std::move(layer), current);
    const Scene untouched = current.model->isRunning ? *current.model->given
                            : isOnShow(layer)        ? layer
                                                     : layerScene(*m_run, {m_source->layer.layer});
    const Scene next = withStepsAsTheyAre(withUsersWork(layer, current, untouched), current);
    const bool setsAside =
        SharedScene(withUsersWork(untouched, current, untouched)) != SharedScene(current);
    const bool justLooking = !setsAside && document.history().count() == 0 &&
                             !document.isModified() && m_files.path().isEmpty();
    const QString notice = m_notice; // It outlasts further sentences and layers, but no edit.
    const auto before = std::exchange(m_source, next.model);
    if (!document.browse(justLooking ? QString() : tr("Change Sentence or Layer"), next, layer)) {
        m_source = before;
        m_layer = before->layer.layer;
    } else {
        m_bar->showTokens(next.group.tokens);
        m_notice = notice;
        if (setsAside)
            m_notice =
                current.group.x.empty()
                    ? tr("The numbers are now the model’s own. Undo brings back the saved ones.")
                    : tr("Your changes to the earlier numbers were set aside. Undo brings them "
                         "back.");
    }
    m_bar->showSource(*m_source, m_run);
    showMessage();
}

void ModelSession::showMessage() {
    m_bar->showMessage(m_problem.isEmpty() ? m_notice : m_problem);
}

void ModelSession::followLoad() {
    // Revert brings back a layer of the running model; any other scene ends the run.
    if (const auto &source = m_workspace.document.scene().model; !source || !source->isRunning)
        m_run.reset();
    m_runner.cancel();
    m_source.reset();
    if (m_bar) {
        m_bar->showSource({}, m_run);
        m_bar->hide();
    }
}

void ModelSession::followScene() {
    const Scene &scene = m_workspace.document.scene();
    if (scene.model == m_source) {
        if (m_source && !std::exchange(m_notice, {}).isEmpty())
            showMessage();
        return;
    }
    m_source = scene.model;
    m_runner.cancel();
    m_problem.clear();
    m_notice.clear();
    if (!m_bar)
        createBar();
    m_bar->setVisible(m_source.has_value());
    if (!m_source)
        return;
    m_layer = m_source->layer.layer;
    m_bar->showText(m_source->input.text);
    m_bar->showTokens(scene.group.tokens);
    m_bar->showSource(*m_source, m_run);
    showMessage();
    if (m_run && m_run->input.text != m_source->input.text)
        read(m_source->input.text);
}

void ModelSession::createBar() {
    m_bar = new ModelBar(m_workspace.document, m_workspace.view);
    m_workspace.canvasColumn.insertWidget(0, m_bar);
    connect(m_bar, &ModelBar::textTyped, this, &ModelSession::read);
    connect(m_bar, &ModelBar::layerChosen, this, &ModelSession::chooseLayer);
    connect(m_bar, &ModelBar::modelWanted, this, [this] { chooseModel(); });
    connect(m_bar, &ModelBar::reconnectWanted, this, &ModelSession::reconnect);
    connect(&m_runner, &ModelRunner::tokenised, m_bar, &ModelBar::showTokens);
}

} // namespace attention
