#include "ui/workspace/scene_files.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/scene/scene_file.h"
#include "core/io/tables/table_file.h"
#include "core/model/layer_scene.h"
#include "ui/controls/appearance.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/messages.h"
#include "ui/platform/page.h"
#include "ui/platform/page_files.h"
#include "ui/platform/run_aside.h"
#include "ui/platform/saving.h"
#include "ui/state/recovery.h"

#include <QCryptographicHash>
#include <QDir>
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

// "Who bites whom?" gives who-bites-whom.
QString suggestedName(const QString &title) {
    constexpr int longest = 60;
    static const QRegularExpression gaps(R"([^\p{L}\p{M}\p{N}]+)");
    QString start = title.toLower().left(longest);
    if (!start.isValidUtf16())
        start.chop(1);
    const QString name = start.split(gaps, Qt::SkipEmptyParts).join('-');
    return name.isEmpty() ? tr("scene") : name;
}

} // namespace

SceneFiles::SceneFiles(Workspace &workspace, const QString &path)
    : QObject(&workspace.window), m_workspace(workspace), m_opened(workspace.document.scene()) {
    connect(&workspace.document.history(), &History::changed, this, &SceneFiles::showModified);
    workspace.document.onChange(ScenePart::Words, this, [this] { showTitle(); });
    setPath(path, digestOf(path));
}

QString SceneFiles::baseName() const {
    return m_path.isEmpty() ? suggestedName(m_workspace.document.scene().title)
                            : QFileInfo(m_path).completeBaseName();
}

void SceneFiles::addOpenActions(std::function<void(const QString &)> importTable) {
    m_importTable = std::move(importTable);
    m_workspace.fileMenu.addAction(tr("&Open…"), QKeySequence::Open, this,
                                   [this] { chooseAndOpen(); });
    if (inBrowser)
        return;
    QMenu *recent = m_workspace.fileMenu.addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
}

void SceneFiles::addSaveActions() {
    m_workspace.fileMenu.addAction(tr("&Save"), QKeySequence::Save, this, [this] { save(); });
    if (!inBrowser)
        m_workspace.fileMenu.addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                                       [this] { saveAs(); });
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

Task<> SceneFiles::chooseAndOpen() {
    const QString path = co_await chooseFileToOpen(
        &m_workspace.window, tr("Open Scene"), lastFolder(), tr("Scenes (*.json);;All files (*)"));
    if (isTableFile(path))
        m_importTable(path);
    else if (!path.isEmpty())
        open(path);
}

Task<bool> SceneFiles::settle() {
    finishTyping(m_workspace.window);
    bool settled = true;
    if (m_settle)
        settled = co_await m_settle();
    co_return settled;
}

Task<bool> SceneFiles::confirmLeaving() {
    const bool settled = co_await settle();
    if (!settled || !m_workspace.document.isModified())
        co_return settled;
    const auto answer = co_await ask(&m_workspace.window, tr("Save the changes to this scene?"),
                                     tr("Otherwise they will be lost."),
                                     QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                                     QMessageBox::Save);
    if (answer == QMessageBox::Save)
        co_return co_await save();
    co_return answer == QMessageBox::Discard;
}

Task<bool> SceneFiles::confirmReverting() {
    finishTyping(m_workspace.window);
    if (!m_workspace.document.isModified())
        co_return true;
    const auto answer = co_await ask(
        &m_workspace.window, tr("Discard the changes to this scene?"), tr("This cannot be undone."),
        QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel);
    co_return answer == QMessageBox::Discard;
}

Task<bool> SceneFiles::read(Scene &scene, const Source &source) {
    const std::function<void()> make = [&] {
        scene = source.make();
        try {
            const Snapshot refusesOverflow(scene);
        } catch (const Error &error) {
            throw source.path.isEmpty() ? error : error.within(source.path);
        }
    };
    QString cause;
    if (source.isSlow)
        cause = co_await runAside(m_workspace.window, tr("Opening…"), make);
    else
        cause = failureOf(make);
    co_return co_await succeeded(&m_workspace.window, tr("The scene could not be opened."), cause);
}

Task<QByteArray> SceneFiles::digest(const QString &path) {
    QByteArray result;
    if (!path.isEmpty())
        co_await runAside(m_workspace.window, tr("Reading…"), [&] { result = digestOf(path); });
    co_return result;
}

SceneFiles::Source SceneFiles::fileAt(const QString &path) {
    return {.path = path, .make = [path] { return readSceneFile(path); }, .isSlow = true};
}

Task<bool> SceneFiles::open(const QString &path) {
    Q_ASSERT(!path.isEmpty());
    return openIf(&SceneFiles::confirmLeaving, fileAt(path));
}

Task<bool> SceneFiles::openScene(const std::function<Scene()> &make) {
    return openIf(&SceneFiles::confirmLeaving, {.path = {}, .make = make, .isSlow = false});
}

Task<bool> SceneFiles::openAside(const std::function<Scene()> &make) {
    return openIf(&SceneFiles::confirmLeaving, {.path = {}, .make = make, .isSlow = true});
}

void SceneFiles::revert() {
    const Source asOpened{.path = {}, .make = [this] { return m_opened; }, .isSlow = false};
    openIf(&SceneFiles::confirmReverting, m_path.isEmpty() ? asOpened : fileAt(m_path));
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it outlives its caller.
Task<bool> SceneFiles::openIf(Question confirm, Source source) {
    const QString &path = source.path;
    // A bad file is reported before any question. Answering with Save may rewrite this very file.
    Scene scene;
    const QByteArray before = co_await digest(path);
    bool goesOn = co_await read(scene, source);
    if (goesOn)
        goesOn = co_await (this->*confirm)();
    if (!goesOn)
        co_return false;
    const QByteArray now = co_await digest(path);
    if (now != before)
        goesOn = co_await read(scene, source);
    if (!goesOn)
        co_return false;
    m_workspace.document.load(scene);
    m_opened = scene;
    setPath(path, now);
    co_return true;
}

UnsavedWork SceneFiles::unsavedWork() const {
    Scene scene = m_workspace.document.scene();
    if (scene.model)
        scene.model->head = m_workspace.view.view().head;
    return {scene, m_path, m_digest};
}

Task<bool> SceneFiles::restore(const RecoveryCopy &copy) {
    UnsavedWork work;
    const bool opened = co_await openAside([&] { return (work = copy.read()).scene; });
    if (opened) {
        setPath(work.path, work.digest);
        m_workspace.document.markUnsaved();
    }
    co_return opened;
}

void SceneFiles::takeOver(const SceneFiles &other, const Scene &opened) {
    m_opened = opened;
    setPath(other.m_path, other.m_digest);
}

Task<bool> SceneFiles::save() {
    const QString path = m_path;
    if (path.isEmpty())
        co_return co_await saveAs();
    if (QFileInfo::exists(path)) {
        const QByteArray onDisk = co_await digest(path);
        if (onDisk != m_digest) {
            const auto answer =
                co_await ask(&m_workspace.window, tr("Replace the file on disk?"),
                             tr("Another program changed %1 after it was opened here.").arg(path),
                             QMessageBox::Yes | QMessageBox::No, QMessageBox::No);
            if (answer != QMessageBox::Yes)
                co_return co_await saveAs();
        }
    }
    co_return co_await saveTo(path);
}

Task<bool> SceneFiles::saveAs() {
    const QString start =
        m_path.isEmpty() ? QDir(lastFolder()).filePath(baseName() + ".json") : m_path;
    const QString path = co_await chooseFileToSave(&m_workspace.window, tr("Save Scene"), start,
                                                   tr("Scenes (*.json)"), "json");
    if (path.isEmpty())
        co_return false;
    co_return co_await saveTo(path);
}

Task<bool> SceneFiles::saveTo(const QString &path) {
    const bool settled = co_await settle();
    if (!settled)
        co_return false;
    const Scene onShow = m_workspace.document.scene(), saved = unsavedWork().scene;
    QByteArray written;
    const QString cause = co_await runAside(m_workspace.window, tr("Saving…"), [&] {
        writeSceneFile(path, portableScene(saved));
        written = digestOf(path);
        if (inBrowser)
            downloadFiles(QStringList(path));
    });
    if (cause.isEmpty()) {
        // A model's answer may have come in the meantime.
        m_workspace.document.history().setSaved(m_workspace.document.scene() == onShow);
        setPath(path, written);
        if (const QString loss = lossInSaving(saved); !loss.isEmpty())
            co_await ask(&m_workspace.window, tr("The scene was saved only in part."), loss,
                         QMessageBox::Ok, QMessageBox::Ok);
    }
    co_return co_await succeeded(&m_workspace.window, tr("The scene could not be saved."), cause);
}

void SceneFiles::setPath(const QString &path, const QByteArray &digest) {
    if (const QFileInfo file(path);
        !inBrowser && !path.isEmpty() && file.absoluteFilePath() != m_path)
        startExportsIn(file.absolutePath());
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
    showModified();
}

void SceneFiles::showModified() {
    if (const bool modified = m_workspace.document.isModified();
        modified != m_workspace.window.isWindowModified())
        m_workspace.window.setWindowModified(modified);
}

} // namespace attention
