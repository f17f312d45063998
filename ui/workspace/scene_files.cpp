#include "ui/workspace/scene_files.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/scene/scene_file.h"
#include "core/io/tables/table_file.h"
#include "core/model/layer_scene.h"
#include "ui/controls/appearance.h"
#include "ui/import/import_actions.h"
#include "ui/platform/messages.h"
#include "ui/state/recovery.h"

#include <QCryptographicHash>
#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>

namespace attention {
namespace {

constexpr int mostRecent = 8;

// Of the content, since a change can keep a file's size and time, and a backup can alter its time.
QByteArray digestOf(const QString &path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    const bool read = QFileInfo(path).isFile() && file.size() <= limits::fileBytes &&
                      file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return read ? hash.result() : QByteArray();
}

QStringList recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

QString lastFolder() {
    return recentFiles().isEmpty() ? QString() : QFileInfo(recentFiles().first()).path();
}

// "Who bites whom?" gives who-bites-whom.json.
QString suggestedName(const QString &title) {
    constexpr int longest = 60;
    static const QRegularExpression gaps(R"([^\p{L}\p{M}\p{N}]+)");
    QString start = title.toLower().left(longest);
    if (!start.isValidUtf16())
        start.chop(1);
    const QString name = start.split(gaps, Qt::SkipEmptyParts).join('-');
    return (name.isEmpty() ? tr("scene") : name) + ".json";
}

} // namespace

SceneFiles::SceneFiles(Workspace &workspace, const QString &path)
    : QObject(&workspace.window), m_workspace(workspace), m_opened(workspace.document.scene()) {
    connect(&workspace.document.history(), &History::changed, this, &SceneFiles::showTitle);
    connect(&workspace.document, &Document::sceneChanged, this, &SceneFiles::showTitle);
    setPath(path, digestOf(path));
}

void SceneFiles::addOpenActions() {
    m_workspace.fileMenu.addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(&m_workspace.window, tr("Open Scene"), lastFolder(),
                                         tr("Scenes (*.json);;All files (*)"));
        if (isTableFile(path))
            importFiles(m_workspace, {path});
        else if (!path.isEmpty())
            open(path);
    });
    QMenu *recent = m_workspace.fileMenu.addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
}

void SceneFiles::addSaveActions() {
    m_workspace.fileMenu.addAction(tr("&Save"), QKeySequence::Save, this, &SceneFiles::save);
    m_workspace.fileMenu.addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                                   &SceneFiles::saveAs);
    m_workspace.fileMenu.addAction(tr("Re&vert"), this, &SceneFiles::revert);
}

void SceneFiles::fillRecent(QMenu &menu) {
    menu.clear();
    for (const QString &path : recentFiles()) {
        const QFileInfo file(path);
        menu.addAction(plainMenuText(file.fileName()) + '\t' + plainMenuText(file.dir().dirName()),
                       this, [this, path] { open(path); });
    }
    if (menu.isEmpty())
        menu.addAction(tr("No recent files"))->setEnabled(false);
}

bool SceneFiles::confirmLeaving() {
    finishTyping(m_workspace.window);
    if (!m_settle())
        return false;
    if (!m_workspace.document.isModified())
        return true;
    const auto answer =
        ask(&m_workspace.window, tr("Save the changes to this scene?"),
            tr("Otherwise they will be lost."),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

Scene SceneFiles::read(const QString &path) {
    Scene scene;
    runAside(m_workspace.window, tr("Opening…"), [&] { scene = readSceneFile(path); });
    return scene;
}

QByteArray SceneFiles::digest(const QString &path) {
    QByteArray result;
    if (!path.isEmpty())
        runAside(m_workspace.window, tr("Reading…"), [&] { result = digestOf(path); });
    return result;
}

bool SceneFiles::open(const QString &path) {
    return openScene([&] { return read(path); }, path);
}

bool SceneFiles::openScene(const std::function<Scene()> &make, const QString &path) {
    return openIf([this] { return confirmLeaving(); }, make, path);
}

void SceneFiles::revert() {
    const auto confirm = [this] {
        finishTyping(m_workspace.window);
        return !m_workspace.document.isModified() ||
               ask(&m_workspace.window, tr("Discard the changes to this scene?"),
                   tr("This cannot be undone."), QMessageBox::Discard | QMessageBox::Cancel,
                   QMessageBox::Cancel) == QMessageBox::Discard;
    };
    openIf(
        confirm, [this] { return m_path.isEmpty() ? m_opened : read(m_path); }, m_path);
}

bool SceneFiles::openIf(const std::function<bool()> &confirm, const std::function<Scene()> &make,
                        const QString &path) {
    Scene scene;
    const auto tryToMake = [&] {
        return attempt(&m_workspace.window, tr("The scene could not be opened."), [&] {
            scene = make();
            try {
                const Snapshot checked(scene);
            } catch (const Error &error) {
                throw path.isEmpty() ? error : error.within(path);
            }
        });
    };
    // A bad file is reported before any question. Answering with Save may rewrite this very file.
    const QByteArray before = digest(path);
    if (!tryToMake() || !confirm())
        return false;
    const QByteArray now = digest(path);
    if (now != before && !tryToMake())
        return false;
    m_workspace.document.load(scene);
    m_opened = scene;
    setPath(path, now);
    return true;
}

UnsavedWork SceneFiles::unsavedWork() const {
    Scene scene = m_workspace.document.scene();
    if (scene.model)
        scene.model->head = m_workspace.view.view().head;
    return {scene, m_path, m_digest};
}

bool SceneFiles::restore(const std::function<UnsavedWork()> &read) {
    UnsavedWork work;
    if (!openScene([&] { return (work = read()).scene; }))
        return false;
    setPath(work.path, work.digest);
    m_workspace.document.markUnsaved();
    return true;
}

bool SceneFiles::save() {
    if (m_path.isEmpty())
        return saveAs();
    if (QFileInfo::exists(m_path) && digest(m_path) != m_digest &&
        ask(&m_workspace.window, tr("Replace the file on disk?"),
            tr("Another program changed %1 after it was opened here.").arg(m_path),
            QMessageBox::Yes | QMessageBox::No, QMessageBox::No) != QMessageBox::Yes)
        return saveAs();
    return saveTo(m_path);
}

bool SceneFiles::saveAs() {
    QFileDialog dialog(&m_workspace.window, tr("Save Scene"),
                       m_path.isEmpty() ? lastFolder() : m_path, tr("Scenes (*.json)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("json");
    if (m_path.isEmpty())
        dialog.selectFile(suggestedName(m_workspace.document.scene().title));
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().first());
}

bool SceneFiles::saveTo(const QString &path) {
    finishTyping(m_workspace.window);
    if (!m_settle())
        return false;
    const Scene onShow = m_workspace.document.scene(), saved = unsavedWork().scene;
    QByteArray written;
    if (!attempt(&m_workspace.window, tr("The scene could not be saved."), [&] {
            runAside(m_workspace.window, tr("Saving…"), [&] {
                writeSceneFile(path, portableScene(saved));
                written = digestOf(path);
            });
        }))
        return false;
    // A model's answer may have come in the meantime.
    m_workspace.document.history().setSaved(m_workspace.document.scene() == onShow);
    setPath(path, written);
    return true;
}

void SceneFiles::setPath(const QString &path, const QByteArray &digest) {
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_digest = digest;
    if (!m_path.isEmpty()) {
        QStringList recent = recentFiles();
        recent.removeAll(m_path);
        recent.prepend(m_path);
        QSettings().setValue("recentFiles", recent.mid(0, mostRecent));
    }
    showTitle();
}

void SceneFiles::showTitle() {
    const QString &title = m_workspace.document.scene().title;
    QString name = !m_path.isEmpty() ? QFileInfo(m_path).fileName()
                   : title.isEmpty() ? tr("Untitled")
                                     : title;
    m_workspace.window.setWindowTitle(
        tr("%1[*] – Attention Table").arg(name.replace("[*]", "[*][*]")));
    m_workspace.window.setWindowModified(m_workspace.document.isModified());
}

} // namespace attention
