#include "ui/shell/help_actions.h"

#include "core/base/error.h"
#include "ui/platform/keys.h"

#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace attention {
namespace {

Keys figureKeys() {
    return {{"0 – 9", tr("Open a page; again for its next view")},
            {tr("Arrows"), tr("Move the selection")},
            {tr("Ctrl+arrows"), tr("Move to the next heatmap")},
            {tr("Home, End"), tr("Either end of the row")},
            {tr("Shift+F10"), tr("The menu of the selection or the chart")},
            {tr("Enter, F2, a digit"), tr("Type a new value for a selected input")},
            {tr("Enter"), tr("The menu of a computed cell")},
            {"M", tr("Mask or unmask a score or weight")},
            {tr("Backspace"), tr("Go back from an operand")},
            {tr("Esc"), tr("Clear the selection")}};
}

Keys sliderKeys() {
    return {{tr("Arrows"), tr("One step; finer with Shift")},
            {tr("Page Up, Page Down"), tr("Ten steps, outside a lesson")},
            {tr("Home, End"), tr("Either end")},
            {tr("Delete"), tr("Back to where it started")}};
}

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
    QList<std::pair<QString, Keys>> sections{{tr("Presenting"), presentingKeys()},
                                             {tr("On a figure"), figureKeys()},
                                             {tr("On a slider"), sliderKeys()}};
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
    menu.addAction(tr("&Keys"), Qt::Key_F1, &menu, [&workspace] { showKeys(workspace); });
    menu.addAction(tr("&About"), &menu, [&workspace] {
        QMessageBox::about(
            &workspace.window, tr("About Attention Table"),
            tr("Attention Table %1 teaches transformer attention with live, exact, explained "
               "numbers.\n\nFree software under the GNU General Public License, version 3. "
               "Built with Qt %2.")
                .arg(QCoreApplication::applicationVersion(), qVersion()));
    });
}

} // namespace attention
