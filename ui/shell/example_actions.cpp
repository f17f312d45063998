#include "ui/shell/example_actions.h"

#include "core/base/error.h"
#include "core/io/scene/examples.h"
#include "ui/controls/drop_down_button.h"
#include "ui/shell/example_gallery.h"
#include "ui/shell/new_scene_dialog.h"
#include "ui/workspace/scene_files.h"

#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace attention {

void addExampleActions(Workspace &workspace, SceneFiles &files) {
    QMainWindow *window = &workspace.window;
    workspace.fileMenu.addAction(tr("&New…"), QKeySequence::New, window, [window, &files] {
        NewSceneDialog dialog(window);
        if (dialog.exec() == QDialog::Accepted)
            files.openScene([&] { return dialog.scene(); });
    });
    const QAction *examples = workspace.fileMenu.addAction(
        tr("E&xamples…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, window, [window, &files] {
            ExampleGallery gallery(window);
            if (gallery.exec() == QDialog::Accepted)
                files.openScene([&] { return loadExample(gallery.chosen()); });
        });

    auto *button = new DropDownButton(tr("Examples"), 180);
    workspace.toolBar.addWidget(button);
    workspace.toolBar.addSeparator();
    QObject::connect(button, &QToolButton::clicked, examples, &QAction::trigger);
    const auto showTitle = [button, &document = workspace.document] {
        const QString &title = document.scene().title;
        button->showName(title.isEmpty() ? tr("Untitled") : title);
    };
    showTitle();
    QObject::connect(&workspace.document, &Document::sceneChanged, button, showTitle);
}

} // namespace attention
