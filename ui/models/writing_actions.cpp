#include "ui/models/writing_actions.h"

#include "core/base/number_format.h"
#include "ui/controls/appearance.h"
#include "ui/controls/sampling_fields.h"
#include "ui/platform/dialogs.h"
#include "ui/state/live_model.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMainWindow>
#include <QMenu>

namespace attention {
namespace {

// The bars follow each change, so there is nothing to accept.
Task<> setSampling(ViewState &view, int tokens, QWidget *parent) {
    auto *dialog = new QDialog(parent);
    dialog->setWindowTitle(tr("Write by Chance"));
    auto *form = new QFormLayout(dialog);
    addSamplingFields(*form, view.view().framing.sampling, tokens, [&view](const Sampling &now) {
        view.change([&](View &shown) { shown.framing.sampling = now; });
    });
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    co_await showModal(dialog);
}

} // namespace

void addWritingActions(Workspace &workspace, LiveModel &live) {
    QMenu *menu = workspace.editMenu.addMenu(tr("&Write"));
    menu->addAction(tr("&Add One Token"), Qt::CTRL | Qt::Key_T, &live, [&live] { live.write(); });
    QAction *keep = menu->addAction(tr("&Keep Writing"), Qt::CTRL | Qt::SHIFT | Qt::Key_T, &live,
                                    &LiveModel::toggleWriting);
    keep->setCheckable(true);
    menu->addAction(tr("&Start Again"), &live, &LiveModel::startAgain);
    QMenu *tokens = menu->addMenu(tr("&Choose the Token"));
    QObject::connect(tokens, &QMenu::aboutToShow, &live, [tokens, &live] {
        tokens->clear();
        if (!live.canWrite())
            return;
        for (const LikelyToken &token : live.document().scene().model->prediction.next)
            tokens->addAction(plainMenuText(token.label) + '\t' + formatPercent(token.probability),
                              &live, [&live, id = token.id] { live.write(id); });
    });
    menu->addAction(tr("&By Chance…"), &live, [&] {
        if (const ModelRunPtr run = live.run())
            setSampling(workspace.view, int(run->nextProbabilities.size()), &workspace.window);
    });
    workspace.canvasActions << menu->actions();

    const auto follow = [menu, keep, &live] {
        for (QAction *action : menu->actions() + QList{menu->menuAction()})
            action->setVisible(live.canWrite());
        keep->setChecked(live.writer() == Writer::Writing);
    };
    follow();
    QObject::connect(&workspace.view, &ViewState::liveModelChanged, &live, follow);
}

} // namespace attention
