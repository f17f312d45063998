#include "ui/workspace/crash_recovery.h"

#include "ui/platform/dialogs.h"
#include "ui/platform/messages.h"
#include "ui/platform/page.h"
#include "ui/workspace/scene_files.h"

#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace attention {
namespace {

Task<QMessageBox::ButtonRole> askAbout(const RecoveryCopy &copy, QWidget &window) {
    const QString name = copy.name().left(100);
    QMessageBox *box =
        messageBox(&window,
                   CrashRecovery::tr("Restore your unsaved work?\n\nThe program ended before the "
                                     "changes to “%1” were saved. The last one was made on %2.")
                       .arg(name.isEmpty() ? CrashRecovery::tr("Untitled") : name,
                            QLocale().toString(copy.written(), QLocale::ShortFormat)),
                   QMessageBox::Discard, QMessageBox::NoButton);
    box->setIcon(QMessageBox::Question);
    box->setDefaultButton(box->addButton(CrashRecovery::tr("&Restore"), QMessageBox::AcceptRole));
    box->setEscapeButton(box->addButton(CrashRecovery::tr("&Later"), QMessageBox::RejectRole));
    co_await showModal(box);
    co_return box->buttonRole(box->clickedButton());
}

} // namespace

CrashRecovery::CrashRecovery(Workspace &workspace, SceneFiles &files)
    : QObject(&workspace.window), m_workspace(workspace), m_files(files),
      m_recovery(
          workspace.document, [&files] { return files.unsavedWork(); }, this) {
    connect(&m_recovery, &Recovery::attempted, this, &CrashRecovery::showProblem);
    QAction *restore =
        workspace.fileMenu.addAction(tr("Restore &Unsaved Work…"), this, [this] { offer(); });
    restore->setVisible(false);
    connect(&workspace.fileMenu, &QMenu::aboutToShow, restore,
            [restore] { restore->setVisible(!RecoveryCopy::abandoned().empty()); });
}

Task<bool> CrashRecovery::offer() {
    const auto copies = RecoveryCopy::abandoned();
    for (const auto &copy : copies) {
        const QMessageBox::ButtonRole answer = co_await askAbout(*copy, m_workspace.window);
        if (answer == QMessageBox::DestructiveRole)
            copy->remove();
        if (answer != QMessageBox::AcceptRole)
            continue;
        const bool restored = co_await m_files.restore(*copy);
        if (restored) {
            m_recovery.adopt(copy);
            break;
        }
    }
    co_return !copies.empty();
}

void CrashRecovery::showProblem(const QString &problem) {
    if (!m_warning && problem.isEmpty())
        return;
    if (!m_warning) {
        m_warning = plainLabel("warning");
        m_warning->setObjectName("recovery warning");
        m_workspace.canvasColumn.addWidget(m_warning);
    }
    m_warning->setText((inBrowser ? tr("Save your work: it would not survive a reload. %1")
                                  : tr("Save your work: it would not survive a crash. %1"))
                           .arg(problem));
    m_warning->setVisible(!problem.isEmpty());
}

} // namespace attention
