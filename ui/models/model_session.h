#pragma once

#include "ui/platform/task.h"
#include "ui/state/model_runner.h"
#include "ui/workspace/workspace.h"

namespace attention {

class ModelBar;

/// Keeps the document in step with a pretrained model as the user types and changes layer.
class ModelSession : public QObject {
    Q_OBJECT
public:
    /// Adds Open Model to the File menu.
    ModelSession(Workspace &workspace, SceneFiles &files);

    /// Says that the document's scene, as it was opened, is a layer of this whole run.
    void adopt(const ModelRunPtr &run);
    bool isBusy() const { return m_runner.isBusy(); }

private:
    Task<> chooseModel();
    void reconnect();
    void read(const QString &text);
    void chooseLayer(int layer);
    void receive(const ModelRunPtr &run, const Scene &layer);
    void show(Scene layer);
    void showMessage();

    void followLoad();
    void followScene();
    void createBar();
    bool isOnShow(const Scene &layer) const;

    Workspace &m_workspace;
    SceneFiles &m_files;
    ModelBar *m_bar = nullptr;           ///< made for the first model scene
    std::optional<ModelSource> m_source; ///< the document's, as last seen
    int m_layer = 0;                     ///< the layer wanted, which may not be on show yet
    ModelRunPtr m_run;                   ///< null until connected
    QString m_problem, m_notice;
    ModelRunner m_runner;
};

} // namespace attention
