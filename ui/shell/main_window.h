#pragma once

#include "ui/platform/task.h"
#include "ui/workspace/workspace.h"

#include <QMainWindow>

namespace attention {

class CrashRecovery;
class Lessons;
class ModelSession;

/// Lays out the window and wires its features together; the features themselves live elsewhere.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// `path` is the file that the scene came from, if any.
    explicit MainWindow(const Scene &scene, const QString &path = {});
    ~MainWindow() override;

    Workspace &workspace() { return m_workspace; }
    CrashRecovery &recovery() { return *m_recovery; }
    SceneFiles &files() { return *m_files; }
    /// Not in a browser.
    ModelSession &models() { return *m_models; }
    Lessons &lessons() { return *m_lessons; }
    /// Opens one scene, or imports tables.
    void openDropped(const QStringList &paths);

Q_SIGNALS:
    /// The window’s owner is to replace it, with `reopenIn`.
    void languageChosen(const QString &code);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    Workspace layOut();
    void addFeatures();
    /// A close event cannot wait for an answer, so it is refused and sent again.
    Task<> closeIf(Task<bool> leaving);

    Document m_document;
    ViewState m_view;
    Workspace m_workspace;
    SceneFiles *m_files;
    ModelSession *m_models = nullptr;
    CrashRecovery *m_recovery = nullptr;
    Lessons *m_lessons = nullptr;
    bool m_mayClose = false;
};

} // namespace attention
