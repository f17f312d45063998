#include "ui/models/model_session.h"

#include "ui/models/model_bar.h"
#include "ui/models/model_dialog.h"
#include "ui/models/photo_input.h"
#include "ui/models/writing_actions.h"
#include "ui/platform/dialogs.h"
#include "ui/workspace/scene_files.h"

#include <QMainWindow>
#include <QMenu>
#include <QVBoxLayout>

namespace attention {

ModelSession::ModelSession(Workspace &workspace, SceneFiles &files)
    : QObject(&workspace.window), m_workspace(workspace), m_files(files),
      m_live(workspace.document, workspace.view, [&files] { return !files.path().isEmpty(); }) {
    workspace.fileMenu.addAction(tr("Open &Model…"), Qt::CTRL | Qt::Key_M, this,
                                 [this] { chooseModel(); });
    takePhotos(workspace.window, m_live);
    connect(&workspace.document, &Document::sceneChanged, this, &ModelSession::followScene);
    // The Edit menu gets its other entries first.
    QMetaObject::invokeMethod(
        this, [this] { addWritingActions(m_workspace, m_live); }, Qt::QueuedConnection);
    followScene();
}

Task<> ModelSession::chooseModel() {
    auto *dialog = new ModelDialog(m_workspace.document.scene().model, &m_workspace.window);
    const bool accepted = co_await showModal(dialog);
    if (!accepted)
        co_return;
    const ModelRunPtr run = dialog->run();
    Scene first = dialog->scene();
    if (const auto &source = m_workspace.document.scene().model;
        source && !m_live.isConnected() && source->name == run->model->name()) {
        m_live.reconnect(run->model);
        if (run->input != source->input)
            m_live.read(run->input);
        co_return;
    }
    const bool opened = co_await m_files.openScene([&] { return first; });
    if (opened) {
        adopt(run);
        m_bar->focusText();
        if (first.context) // Which word is which shows best so.
            m_workspace.view.change([](View &view) {
                view.framing.pooling = {.meanOfHeads = true, .withoutMarkers = true};
            });
    }
}

void ModelSession::followScene() {
    if (m_bar || !m_workspace.document.scene().model)
        return;
    m_bar = new ModelBar(m_live, ModelBar::AbovePages, m_workspace.canvasColumn.parentWidget());
    m_workspace.canvasColumn.insertWidget(0, m_bar);
    connect(m_bar, &ModelBar::modelWanted, this, [this] { chooseModel(); });
}

} // namespace attention
