#pragma once

#include "ui/platform/task.h"
#include "ui/state/recovery.h"
#include "ui/workspace/workspace.h"

class QLabel;

namespace attention {

/// Keeps a copy of the window's unsaved work, and offers the copies that earlier runs left behind.
class CrashRecovery : public QObject {
    Q_OBJECT
public:
    CrashRecovery(Workspace &workspace, SceneFiles &files);

    Recovery &copy() { return m_recovery; }
    /// Asks about each abandoned copy until one is restored. False if there was none.
    Task<bool> offer();
    /// Why the work would not survive; empty if it would.
    void showProblem(const QString &problem);

private:
    Workspace &m_workspace;
    SceneFiles &m_files;
    Recovery m_recovery;
    QLabel *m_warning = nullptr;
};

} // namespace attention
