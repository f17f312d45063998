#pragma once

#include "ui/workspace/workspace.h"

namespace attention {

struct UnsavedWork;

/// Opening and saving the window's scene, so that no work is lost unasked.
class SceneFiles : public QObject {
    Q_OBJECT
public:
    /// `path` is the file that the document's scene came from, if any.
    SceneFiles(Workspace &workspace, const QString &path);

    const QString &path() const { return m_path; }
    /// Offers to save any changes. False if the user would rather stay.
    bool confirmLeaving();
    /// Each asks first about unsaved changes, and on failure says why and leaves the scene alone.
    bool open(const QString &path);
    bool openScene(const std::function<Scene()> &make, const QString &path = {});
    bool save();
    bool saveAs();
    /// Goes back to the file on disk, or without one to the scene as it was opened.
    void revert();
    /// `settle` asks about whatever is on the screen but not yet in the scene, before saving or
    /// leaving. It returns false if the user would rather stay.
    void setSettling(std::function<bool()> settle) { m_settle = std::move(settle); }
    UnsavedWork unsavedWork() const;
    /// As openScene. The scene counts as changed, and its file as last seen when the work was kept.
    bool restore(const std::function<UnsavedWork()> &read);

    void addOpenActions();
    void addSaveActions();

private:
    bool openIf(const std::function<bool()> &confirm, const std::function<Scene()> &make,
                const QString &path);
    Scene read(const QString &path);
    QByteArray digest(const QString &path);
    bool saveTo(const QString &path);
    void setPath(const QString &path, const QByteArray &digest);
    void fillRecent(QMenu &menu);
    void showTitle();

    Workspace &m_workspace;
    Scene m_opened;
    std::function<bool()> m_settle = [] { return true; };
    QString m_path;
    QByteArray m_digest; ///< of the file as last read or written
};

} // namespace attention
