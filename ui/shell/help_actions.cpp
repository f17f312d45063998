#include "ui/shell/help_actions.h"

#include "core/base/error.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/keys.h"

#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace attention {
namespace {

Keys keysOf(const QMenu &menu) {
    Keys keys;
    for (const QAction *action : menu.actions())
        if (action->menu())
            keys += keysOf(*action->menu());
        else if (!action->shortcut().isEmpty())
            keys.append({action->shortcut().toString(QKeySequence::NativeText),
                         action->text().remove('&').remove(u'…')});
    return keys;
}

void showKeys(Workspace &workspace) {
    QList<std::pair<QString, Keys>> sections{{tr("Presenting"), presentingKeys().help()},
                                             {tr("On a figure"), figureKeys().help()},
                                             {tr("On a slider"), sliderKeys().help()}};
    for (const QMenu *menu : {&workspace.fileMenu, &workspace.editMenu, &workspace.viewMenu,
                              &workspace.lessonMenu, &workspace.helpMenu})
        sections.append({menu->title().remove('&'), keysOf(*menu)});
    auto *dialog = new QDialog(&workspace.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Keys"));
    auto *list = new QTextBrowser;
    list->setAccessibleName(tr("Keys"));
    list->document()->setDocumentMargin(12);
    list->setHtml(keyTable(sections));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *column = new QVBoxLayout(dialog);
    column->addWidget(list);
    column->addWidget(buttons);
    dialog->resize(600, 660);
    dialog->show();
}

} // namespace

void addHelpActions(Workspace &workspace) {
    QMenu &menu = workspace.helpMenu;
    menu.addAction(tr("&Keys"), presentingKeys().firstKey(PresentingKey::Help), &menu,
                   [&workspace] { showKeys(workspace); });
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
