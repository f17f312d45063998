#include "ui/shell/language_actions.h"

#include "core/base/languages.h"
#include "core/base/translation.h"
#include "core/io/scene/examples.h"
#include "ui/inputs/side_panel.h"
#include "ui/lessons/lessons.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/messages.h"
#include "ui/platform/page.h"
#include "ui/render/paint/text.h"
#include "ui/shell/main_window.h"
#include "ui/state/lesson_player.h"
#include "ui/state/live_model.h"
#include "ui/workspace/crash_recovery.h"
#include "ui/workspace/scene_files.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>

namespace attention {
namespace {

constexpr const char *settingsKey = "language";

// An empty code stands for the system's language.
// NOLINTNEXTLINE(performance-unnecessary-value-param): it outlives its caller.
Task<> choose(MainWindow &window, QString code) {
    finishTyping(window);
    const bool settled = co_await window.files().settle();
    if (!settled)
        co_return;
    QSettings().setValue(settingsKey, code);
    if (code.isEmpty())
        code = bestLanguage(QLocale::system().uiLanguages());
    if (code != currentLanguage())
        Q_EMIT window.languageChosen(code);
}

// A page loads a language's font only once it is chosen.
QString readableName(const QString &code) {
    const QString name = languageName(code);
    return inBrowser && code != currentLanguage() && !hasGlyphs(name, Face::Regular)
               ? QLocale::languageToString(QLocale(code).language())
               : name;
}

void copyHistory(History &from, const SceneTranslator &translated, History &to) {
    const auto stateNow = [&] {
        return History::State{translated(from.state().scene), translated(from.state().origin)};
    };
    { // Neither document computes the states that go by.
        const QSignalBlocker reading(from), writing(to);
        const int done = from.index();
        while (from.canUndo())
            from.undo();
        to.reset(stateNow());
        to.setSaved(from.isSaved());
        while (from.canRedo()) {
            from.redo();
            to.push(from.undoName(), stateNow());
            if (from.isSaved())
                to.setSaved(true);
        }
        for (; from.index() > done; from.undo())
            to.undo();
    }
    Q_EMIT to.travelled();
    Q_EMIT to.changed();
}

void copyPlace(MainWindow &from, const SceneTranslator &translated, MainWindow &to) {
    const Workspace &old = from.workspace();
    ViewState &view = to.workspace().view;
    if (const SnapshotPtr &pinned = old.view.baseline())
        view.pin(std::make_shared<Snapshot>(translated(pinned->scene())));
    view.change([&](View &shown) { shown = old.view.view(); });
    view.setMasking(old.view.isMasking());
    to.workspace().sidePanel.setCurrentIndex(old.sidePanel.currentIndex());
    to.workspace().sidePanel.setHidden(old.sidePanel.isHidden());
    if (!from.lessons().isOpen() && !from.lessons().presenter())
        return;
    const LessonPlace place = from.lessons().player().place();
    to.lessons().take(place.step);
    LessonPlayer &player = to.lessons().player();
    player.setEditing(from.lessons().isEditingStep());
    for (int click = player.place().revealed; click < place.revealed; ++click)
        player.next();
}

} // namespace

void addLanguageMenu(MainWindow &window) {
    // Whoever cannot read the present language must still find it.
    const QString title = tr("&Language");
    QMenu *menu = window.workspace().helpMenu.addMenu(
        title == "&Language" ? title : QString(title + " / Language"));
    auto *group = new QActionGroup(menu);
    // A page's language is in its address.
    const QStringList codes =
        inBrowser ? languageCodes() : QStringList(QString()) + languageCodes();
    for (const QString &code : codes) {
        QAction *action = menu->addAction(code.isEmpty() ? tr("&System") : readableName(code), menu,
                                          [&window, code] { choose(window, code); });
        action->setCheckable(true);
        action->setData(code);
        group->addAction(action);
    }
    QObject::connect(menu, &QMenu::aboutToShow, group, [group, codes] {
        const bool follows = codes.contains(QString()) && chosenLanguage().isEmpty() &&
                             currentLanguage() == bestLanguage(QLocale::system().uiLanguages());
        for (QAction *action : group->actions())
            action->setChecked(action->data() == (follows ? QString() : currentLanguage()));
    });
    menu->addSeparator();
    menu->addAction(tr("About the &Translations"), menu, [&window] {
        ask(&window, tr("The translations are machine-made."),
            tr("No native speaker has checked them, so expect mistakes. The manual is in English "
               "only.\n\nTo correct a text or add a language, edit the files in the folder "
               "“translations” of the source code with Qt Linguist. The page “Translating” of the "
               "manual has the steps."),
            QMessageBox::Ok, QMessageBox::Ok);
    });
}

QString chosenLanguage() {
    const QString code = QSettings().value(settingsKey).toString();
    return code.isEmpty() || languageCodes().contains(code) ? code : QString();
}

std::unique_ptr<MainWindow> reopenIn(const QString &language, MainWindow &old) {
    setLanguage(language);
    forgetShapedText();
    QFont font = QApplication::font();
    font.setFamilies(interfaceFont().families());
    QApplication::setFont(font);

    Document &document = old.workspace().document;
    // What is in a file stays as it was saved.
    const SceneTranslator translated = old.files().path().isEmpty()
                                           ? exampleTranslator(document.scene(), language)
                                           : std::identity();
    auto window = std::make_unique<MainWindow>(translated(document.scene()));
    window->files().takeOver(old.files(), translated(old.files().opened()));
    copyHistory(document.history(), translated, window->workspace().document.history());
    if (const LiveModel *live = old.workspace().view.liveModel(); live && live->isConnected())
        window->workspace().view.liveModel()->adopt(live->model(), live->run());
    window->setWindowFlags(old.windowFlags());
    window->restoreGeometry(old.saveGeometry());
    window->show();
    window->activateWindow();
    copyPlace(old, translated, *window);
    window->recovery().copy().flush();
    old.recovery().copy().discard();
    return window;
}

} // namespace attention
