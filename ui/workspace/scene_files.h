#pragma once

#include "ui/platform/task.h"
#include "ui/workspace/workspace.h"

namespace attention {

class RecoveryCopy;
struct UnsavedWork;

/// Opening and saving the window's scene, so that no work is lost unasked.
class SceneFiles : public QObject {
    Q_OBJECT
public:
    /// `path` is the file that the document's scene came from, if any.
    SceneFiles(Workspace &workspace, const QString &path);

    const QString &path() const { return m_path; }
    /// The scene as it was opened.
    const Scene &opened() const { return m_opened; }
    /// Of the file, or else made from the title; without an extension.
    QString baseName() const;
    /// Offers to save any changes. False if the user would rather stay.
    Task<bool> confirmLeaving();
    /// Each asks first about unsaved changes, and on failure says why and leaves the scene alone.
    Task<bool> open(const QString &path);
    /// It calls `make` at once.
    Task<bool> openScene(const std::function<Scene()> &make);
    /// For a scene that takes a while to make. `make` runs as a Job.
    Task<bool> openAside(const std::function<Scene()> &make);
    Task<bool> save();
    Task<bool> saveAs();
    /// Goes back to the file on disk, or without one to the scene as it was opened.
    void revert();
    /// `settle` asks about whatever is on the screen but not yet in the scene, before saving or
    /// leaving. It gives false if the user would rather stay.
    void setSettling(std::function<Task<bool>()> settle) { m_settle = std::move(settle); }
    Task<bool> settle();
    UnsavedWork unsavedWork() const;
    /// As `open`. The scene counts as changed, and its file as last seen when the work was kept.
    Task<bool> restore(const RecoveryCopy &copy);
    /// For a window that replaces another: it has the same file, and reverts to `opened`.
    void takeOver(const SceneFiles &other, const Scene &opened);

    /// `importTable` gets a chosen file that is a table and not a scene.
    void addOpenActions(std::function<void(const QString &)> importTable);
    void addSaveActions();

private:
    using Question = Task<bool> (SceneFiles::*)();
    struct Source {
        QString path; ///< of its file, if it has one
        std::function<Scene()> make;
        bool isSlow;
    };

    Task<> chooseAndOpen();
    Task<bool> confirmReverting();
    static Source fileAt(const QString &path);
    Task<bool> openIf(Question confirm, Source source);
    Task<bool> read(Scene &scene, const Source &source);
    Task<QByteArray> digest(const QString &path);
    Task<bool> saveTo(const QString &path);
    void setPath(const QString &path, const QByteArray &digest);
    void fillRecent(QMenu &menu);
    void showTitle();
    void showModified();

    Workspace &m_workspace;
    Scene m_opened;
    std::function<Task<bool>()> m_settle;
    std::function<void(const QString &)> m_importTable;
    QString m_path;
    QByteArray m_digest; ///< of the file as last read or written
};

} // namespace attention
