#include "ui/shell/help_actions.h"

#include "core/base/error.h"
#include "core/io/files/files.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/keys.h"
#include "ui/platform/messages.h"
#include "ui/platform/page.h"
#include "ui/platform/small_screens.h"
#include "ui/shell/manual.h"

#include <QDialogButtonBox>
#include <QFile>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace attention {
namespace {

constexpr auto licences = ":/page/LICENCES.txt"; // A package has them as a file instead.

// An action that is hidden until it applies is listed too.
Keys keysOf(const QMenu &menu) {
    Keys keys;
    for (const QAction *action : menu.actions())
        if (action->menu() && action->isVisible())
            keys += keysOf(*action->menu());
        else if (!action->shortcut().isEmpty())
            keys.append({action->shortcut().toString(QKeySequence::NativeText),
                         withoutMnemonic(action->text()).remove(u'…')});
    return keys;
}

// A window beside the main one, which the user may keep open.
QTextBrowser *showReader(QWidget &window, const QString &title) {
    auto *dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto *reader = new QTextBrowser;
    reader->setAccessibleName(title);
    reader->document()->setDocumentMargin(12);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *column = new QVBoxLayout(dialog);
    column->addWidget(reader);
    column->addWidget(buttons);
    dialog->resize(600, 660);
    fitToScreen(*dialog);
    dialog->show();
    return reader;
}

void showKeys(Workspace &workspace) {
    const auto works = [](PresentingKey command) { return !inBrowser || worksInBrowser(command); };
    QList<std::pair<QString, Keys>> sections{{tr("On a figure"), figureKeys().help()},
                                             {tr("On a slider"), sliderKeys().help()},
                                             {tr("Presenting"), presentingKeys().help(works)}};
    for (const QMenu *menu : {&workspace.fileMenu, &workspace.editMenu, &workspace.viewMenu,
                              &workspace.lessonMenu, &workspace.helpMenu})
        sections.append({withoutMnemonic(menu->title()), keysOf(*menu)});
    showReader(workspace.window, tr("Keys", "on a keyboard"))->setHtml(keyTable(sections));
}

} // namespace

void addHelpActions(Workspace &workspace) {
    QMenu &menu = workspace.helpMenu;
    menu.addAction(tr("&Manual"), Qt::SHIFT | Qt::Key_F1, &menu, [&window = workspace.window] {
        QWidget *open = window.findChild<QDialog *>("manual");
        QWidget *manual = open && open->isVisible() ? open : new Manual(&window);
        manual->raise();
        manual->activateWindow();
    });
    menu.addAction(tr("&Keys"), presentingKeys().firstKey(PresentingKey::Help), &menu,
                   [&workspace] { showKeys(workspace); });
    if (QFile::exists(licences))
        menu.addAction(tr("&Licences"), &menu, [&workspace] {
            showReader(workspace.window, tr("Licences"))
                ->setPlainText(QString::fromUtf8(readFile(licences)));
        });
    menu.addAction(tr("&About"), &menu, [&workspace] {
        QMessageBox *box = messageBox(
            &workspace.window,
            tr("Attention Table %1 teaches transformer attention with live, exact, explained "
               "numbers.\n\nFree software under the GNU General Public License, version 3. "
               "Built with Qt %2.")
                .arg(QCoreApplication::applicationVersion(), qVersion()),
            QMessageBox::Ok, QMessageBox::Ok);
        box->setWindowTitle(tr("About Attention Table"));
        box->setIconPixmap(workspace.window.windowIcon().pixmap(64));
        showModal(box);
    });
}

} // namespace attention
