#include "ui/shell/example_actions.h"

#include "core/base/error.h"
#include "core/io/scene/examples.h"
#include "ui/controls/drop_down_button.h"
#include "ui/platform/dialogs.h"
#include "ui/shell/example_gallery.h"
#include "ui/shell/new_scene_dialog.h"
#include "ui/workspace/scene_files.h"

#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace attention {
namespace {

Task<> openNew(QWidget *window, SceneFiles &files) {
    auto *dialog = new NewSceneDialog(window);
    const bool accepted = co_await showModal(dialog);
    if (accepted)
        files.openAside(dialog->sceneMaker());
}

Task<> openExample(Workspace &workspace, SceneFiles &files) {
    auto *gallery = new ExampleGallery(workspace.document.scene(), &workspace.window);
    const bool accepted = co_await showModal(gallery);
    if (accepted)
        files.openScene([&] { return loadExample(gallery->chosen()); });
}

} // namespace

void addExampleActions(Workspace &workspace, SceneFiles &files) {
    QMainWindow *window = &workspace.window;
    workspace.fileMenu.addAction(tr("&New…"), QKeySequence::New, window,
                                 [window, &files] { openNew(window, files); });
    const QAction *examples =
        workspace.fileMenu.addAction(tr("&Examples…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, window,
                                     [&workspace, &files] { openExample(workspace, files); });

    auto *button = new DropDownButton(tr("Examples"), 180);
    workspace.toolBar.addWidget(button);
    workspace.toolBar.addSeparator();
    QObject::connect(button, &QToolButton::clicked, examples, &QAction::trigger);
    const auto showTitle = [button, &document = workspace.document] {
        const QString &title = document.scene().title;
        button->showName(title.isEmpty() ? tr("Untitled") : title);
    };
    showTitle();
    workspace.document.onChange(ScenePart::Words, button, showTitle);
}

} // namespace attention
