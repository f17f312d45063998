#pragma once

#include "ui/platform/task.h"
#include "ui/state/live_model.h"
#include "ui/workspace/workspace.h"

namespace attention {

class ModelBar;

/// Pretrained models in the main window: opening one, its bar, and the menu for writing.
class ModelSession : public QObject {
    Q_OBJECT
public:
    /// Adds Open Model to the File menu.
    ModelSession(Workspace &workspace, SceneFiles &files);

    /// Says that the document's scene, as it was opened, is a layer of this run.
    void adopt(const ModelRunPtr &run) { m_live.adopt(run->model, run); }
    bool isBusy() const { return m_live.isBusy(); }

private:
    Task<> chooseModel();
    void followScene();

    Workspace &m_workspace;
    SceneFiles &m_files;
    LiveModel m_live;
    ModelBar *m_bar = nullptr; ///< made for the first model scene
};

} // namespace attention
