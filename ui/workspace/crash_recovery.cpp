#include "ui/workspace/crash_recovery.h"

#include "ui/platform/messages.h"
#include "ui/workspace/scene_files.h"

#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace attention {
namespace {

QMessageBox::ButtonRole askAbout(const RecoveryCopy &copy, QWidget &window) {
    const QString name = copy.name().left(100);
    QMessageBox box(QMessageBox::Question, CrashRecovery::tr("Attention Table"), {},
                    QMessageBox::Discard, &window);
    box.setTextFormat(Qt::PlainText);
    box.setText(CrashRecovery::tr("Restore your unsaved work?\n\nThe program ended before the "
                                  "changes to “%1” were saved. The last one was made on %2.")
                    .arg(name.isEmpty() ? CrashRecovery::tr("Untitled") : name,
                         QLocale().toString(copy.written(), QLocale::ShortFormat)));
    box.setDefaultButton(box.addButton(CrashRecovery::tr("&Restore"), QMessageBox::AcceptRole));
    box.setEscapeButton(box.addButton(CrashRecovery::tr("&Later"), QMessageBox::RejectRole));
    box.exec();
    return box.buttonRole(box.clickedButton());
}

} // namespace

CrashRecovery::CrashRecovery(Workspace &workspace, SceneFiles &files)
    : QObject(&workspace.window), m_workspace(workspace), m_files(files),
      m_recovery(
          workspace.document, [&files] { return files.unsavedWork(); }, this) {
    connect(&m_recovery, &Recovery::attempted, this, &CrashRecovery::showProblem);
    workspace.fileMenu.addAction(tr("Restore &Unsaved Work…"), this, [this] {
        if (!offer())
            ask(&m_workspace.window, tr("There is nothing to restore."),
                tr("No earlier run left unsaved changes behind."), QMessageBox::Ok,
                QMessageBox::Ok);
    });
}

bool CrashRecovery::offer() {
    const auto copies = RecoveryCopy::abandoned();
    for (const auto &copy : copies) {
        const QMessageBox::ButtonRole answer = askAbout(*copy, m_workspace.window);
        if (answer == QMessageBox::DestructiveRole)
            copy->remove();
        else if (answer == QMessageBox::AcceptRole && restore(copy))
            break;
    }
    return !copies.empty();
}

bool CrashRecovery::restore(const std::shared_ptr<RecoveryCopy> &copy) {
    if (!m_files.restore([&] { return copy->read(); }))
        return false;
    m_recovery.adopt(copy);
    return true;
}

void CrashRecovery::showProblem(const QString &problem) {
    if (!m_warning && problem.isEmpty())
        return;
    if (!m_warning) {
        m_warning = new QLabel;
        m_warning->setObjectName("recovery warning");
        m_warning->setProperty("kind", "warning");
        m_warning->setTextFormat(Qt::PlainText);
        m_warning->setWordWrap(true);
        m_workspace.canvasColumn.addWidget(m_warning);
    }
    m_warning->setText(tr("Save your work: it would not survive a crash. %1").arg(problem));
    m_warning->setVisible(!problem.isEmpty());
}

} // namespace attention
