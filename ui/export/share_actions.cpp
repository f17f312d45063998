#include "ui/export/share_actions.h"

#include "core/base/error.h"
#include "core/base/languages.h"
#include "core/lesson/challenge_search.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/messages.h"
#include "ui/platform/page.h"
#include "ui/platform/run_aside.h"
#include "ui/platform/saving.h"
#include "ui/render/export/share.h"
#include "ui/state/recovery.h"
#include "ui/workspace/scene_files.h"

#include <QApplication>
#include <QClipboard>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace attention {
namespace {

// Students must not be set a task that cannot be done.
Task<bool> readyToShare(QWidget *window, SceneFiles &files) {
    const bool settled = co_await files.settle();
    const Scene scene = files.unsavedWork().scene;
    const auto hasChallenge = [](const Step &step) { return step.challenge.has_value(); };
    if (!settled || std::ranges::none_of(scene.lesson.steps, hasChallenge))
        co_return settled;
    QString warning;
    co_await runAside(*window, tr("Looking for a solution…"),
                      [&] { warning = unreachableSentence(scene); });
    if (warning.isEmpty())
        co_return true;
    const auto answer = co_await ask(window, tr("Share it anyway?"), warning,
                                     QMessageBox::Yes | QMessageBox::No, QMessageBox::No);
    co_return answer == QMessageBox::Yes;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it outlives its caller.
Task<> sharePage(QWidget *window, SceneFiles &files, QString language = {}) {
    const bool ready = co_await readyToShare(window, files);
    QByteArray player;
    const auto read = [&] {
        player = inBrowser ? page::call("source").toByteArray() : readPlayer();
    };
    if (!ready || !attempt(window, tr("Nothing was exported."), read))
        co_return;
    const QString path =
        co_await askSavePath(window, tr("Share as a Web Page"), files.baseName(), "html");
    const Scene scene = files.unsavedWork().scene;
    if (!path.isEmpty())
        co_await exportAside(window, path, [&] { return sharedPage(scene, player, language); });
}

Task<> copyLink(QWidget *window, SceneFiles &files) {
    const bool ready = co_await readyToShare(window, files);
    if (!ready)
        co_return;
    attempt(window, tr("No link was made."), [&] {
        QApplication::clipboard()->setText(
            linkTo(files.unsavedWork().scene, page::call("address").toString()));
        announce(window, tr("Copied a link to this scene, without its notes."));
    });
}

} // namespace

void addShareActions(Workspace &workspace, SceneFiles &files) {
    QWidget *window = &workspace.window;
    QAction *share = workspace.fileMenu.addAction(tr("S&hare as a Web Page…"), window,
                                                  [window, &files] { sharePage(window, files); });
    share->setIconText(tr("Share"));
    share->setToolTip(tr("One file that students open in a browser, without your notes"));
    workspace.toolBar.addAction(share);
    QMenu *languages = workspace.fileMenu.addMenu(tr("Share in Another Language"));
    for (const QString &code : languageCodes() + QStringList(anyLanguage))
        if (code != currentLanguage())
            languages->addAction(
                code == anyLanguage ? tr("Each Student’s Own") : languageName(code), window,
                [window, &files, code] { sharePage(window, files, code); });
    languages->menuAction()->setVisible(languageCodes().size() > 1);
    if (page::call("address").toString().startsWith("http"))
        workspace.fileMenu.addAction(tr("Copy Lin&k"), window,
                                     [window, &files] { copyLink(window, files); });
}

} // namespace attention
