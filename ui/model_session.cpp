#include "ui/model_session.h"

#include "core/lesson_play.h"
#include "ui/scene_files.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/model_bar.h"
#include "ui/widgets/model_dialog.h"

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
    keep(&Scene::lesson);
    keep(&Scene::scale);
    keep(&Scene::temperature);
    keep(&Scene::positions);
    keep(&Scene::sliderRange);
    if (current.mask.kind != Mask::Custom ||
        (current.group.tokens == layer.group.tokens && !current.context))
        keep(&Scene::mask);
    return layer;
}

} // namespace

ModelSession::ModelSession(Workspace &workspace, SceneFiles &files)
    : QObject(&workspace.window), m_workspace(workspace), m_files(files) {
    workspace.fileMenu.addAction(tr("Open &Model…"), Qt::CTRL | Qt::Key_M, this,
                                 &ModelSession::chooseModel);
    files.setSavedForm([this](const Scene &scene) { return savedForm(scene); });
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
    m_untouched = layerScene(*run, m_layer);
    const Scene &scene = m_workspace.document.scene();
    if (m_untouched == scene)
        m_untouched = scene; // One copy of the weights will do.
    m_adoptedX = scene.group.x;
    m_hasOwnMatrices = false;
    m_bar->showSource(*m_source, m_run);
}

void ModelSession::chooseModel() {
    ModelDialog dialog(m_source, &m_workspace.window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const ModelRunPtr run = dialog.run();
    if (m_source && !m_run && m_source->name == run->model->name()) {
        m_runner.cancel();
        m_bar->showText(run->text);
        attempt(&m_workspace.window, tr("This is not the scene’s model."),
                [&] { receive(run, layerScene(*run, m_layer)); });
    } else if (m_files.openScene([&] { return layerScene(*run, 0); })) {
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
    m_runner.start({.nameOrFolder = place, .text = m_source->text, .layer = m_layer});
}

void ModelSession::read(const QString &text) {
    m_runner.start({.model = m_run->model, .text = text, .layer = m_layer});
}

void ModelSession::chooseLayer(int layer) {
    m_layer = layer;
    if (m_run->text != m_source->text) { // After Undo; the run that follows it shows the layer.
        if (!m_runner.isBusy())
            read(m_source->text);
    } else if (layer != m_source->layer &&
               !attempt(&m_workspace.window, tr("The layer could not be shown."),
                        [&] { show(layerScene(*m_run, layer)); })) {
        m_layer = m_source->layer;
        m_bar->showSource(*m_source, m_run);
    }
}

bool ModelSession::isOnShow(const Scene &layer) const {
    return layer.model->text == m_source->text && layer.model->layer == m_source->layer;
}

void ModelSession::receive(const ModelRunPtr &run, const Scene &layer) {
    const bool reconnecting = !std::exchange(m_run, run);
    m_problem.clear();
    if (isOnShow(layer) || reconnecting)
        m_untouched = layer;
    if (!isOnShow(layer) || reconnecting)
        show(layer);
    m_bar->showSource(*m_source, m_run);
    showMessage();
    if (m_layer != m_source->layer && run->text == m_source->text)
        chooseLayer(m_layer);
}

void ModelSession::show(Scene layer) {
    // However the user mixes edits and browsing, the history holds a layer's weights only once.
    if (const auto held = m_editedLayers.constFind(layer.model->layer);
        held != m_editedLayers.cend()) {
        layer.heads = held->heads;
        layer.outputWeights = held->outputWeights;
    }
    Document &document = m_workspace.document;
    const Scene current = document.scene();
    const Scene next = withUsersWork(layer, current, m_untouched);
    const bool setsAside = withUsersWork(m_untouched, current, m_untouched) != current;
    const bool justLooking = !setsAside && document.undoStack().count() == 0 &&
                             !document.isModified() && m_files.path().isEmpty();
    const auto before = std::exchange(m_source, next.model);
    if (!document.browse(justLooking ? QString() : tr("Change Sentence or Layer"), next, layer)) {
        m_source = before;
        m_layer = before->layer;
    } else {
        m_untouched = std::move(layer);
        m_bar->showTokens(next.group.tokens);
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
    QStringList parts{m_notice};
    if (m_run && !lessonProblems(m_workspace.document.scene()).isEmpty())
        parts << tr("The lesson is kept, but some of its steps do not fit this text.");
    m_bar->showMessage(m_problem.isEmpty() ? parts.join(' ').trimmed() : m_problem);
}

void ModelSession::followLoad() {
    const Matrix &x = m_workspace.document.scene().group.x;
    if (x.empty() || !x.sharesDataWith(m_adoptedX)) {
        m_run.reset();
        m_untouched = {};
        m_adoptedX = {};
        m_hasOwnMatrices = !x.empty();
    }
    m_runner.cancel();
    m_editedLayers.clear();
    m_source.reset();
    if (m_bar) {
        m_bar->showSource({}, m_run);
        m_bar->hide();
    }
}

void ModelSession::followScene() {
    const Scene &scene = m_workspace.document.scene();
    if (scene.model == m_source) {
        if (m_run && m_source && isOnShow(m_untouched)) { // An edit, and not our own change.
            if (!m_editedLayers.contains(m_source->layer))
                m_editedLayers[m_source->layer] = m_untouched;
            if (!std::exchange(m_notice, {}).isEmpty())
                showMessage();
        }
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
    m_layer = m_source->layer;
    m_bar->showText(m_source->text);
    m_bar->showTokens(scene.group.tokens);
    m_bar->showSource(*m_source, m_run);
    showMessage();
    if (!m_run)
        return;
    m_untouched = layerScene(*m_run, m_layer);
    if (m_run->text != m_source->text)
        read(m_source->text);
}

void ModelSession::createBar() {
    m_bar = new ModelBar(m_workspace.document, m_workspace.view);
    m_workspace.canvasColumn.insertWidget(0, m_bar);
    connect(m_bar, &ModelBar::textTyped, this, &ModelSession::read);
    connect(m_bar, &ModelBar::layerChosen, this, &ModelSession::chooseLayer);
    connect(m_bar, &ModelBar::modelWanted, this, &ModelSession::chooseModel);
    connect(m_bar, &ModelBar::reconnectWanted, this, &ModelSession::reconnect);
    connect(&m_runner, &ModelRunner::tokenised, m_bar, &ModelBar::showTokens);
}

// X and the model's matrices are left out only if the model can give them again, and no step of
// the lesson shows them.
Scene ModelSession::savedForm(Scene scene) const {
    if (scene.model)
        scene.model->head = m_workspace.view.view().head;
    if (!m_run || m_hasOwnMatrices)
        return scene;
    const Scene portable = portableScene(scene);
    return lessonProblems(portable).size() > lessonProblems(scene).size() ? scene : portable;
}

} // namespace attention
