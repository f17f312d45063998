#include "ui/platform/dialogs.h"

#include "core/base/error.h"
#include "ui/platform/page.h"
#include "ui/platform/page_files.h"
#include "ui/platform/saving.h"
#include "ui/platform/small_screens.h"

#include <QApplication>
#include <QDrag>
#include <QFileDialog>
#include <QMenu>
#include <QToolButton>
#ifdef QT_PRINTSUPPORT_LIB
#include <QPrintDialog>
#endif

namespace attention {
namespace {

struct FileQuestion {
    QFileDialog::FileMode mode;
    QString title, start, filter = {}, suffix = {};
};

Task<QStringList> askDesktop(QWidget *parent, const FileQuestion &question) {
    auto *dialog = new QFileDialog(parent, question.title, question.start, question.filter);
    dialog->setFileMode(question.mode);
    dialog->setOption(QFileDialog::ShowDirsOnly, question.mode == QFileDialog::Directory);
    dialog->setSupportedSchemes(QStringList("file"));
    if (question.mode == QFileDialog::AnyFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(question.suffix);
        dialog->setOption(QFileDialog::DontConfirmOverwrite, question.suffix.isEmpty());
    }
    const bool accepted = co_await showModal(dialog);
    co_return accepted ? dialog->selectedFiles() : QStringList();
}

Task<QStringList> unasked(const QString &path) {
    co_return QStringList(path);
}

// A browser decides by itself where a download goes.
Task<QStringList> askPage(QWidget *parent, const FileQuestion &question) {
    if (question.mode == QFileDialog::Directory)
        return unasked(".");
    if (question.mode == QFileDialog::AnyFile)
        return unasked(QFileInfo(question.start).fileName());
    return pickPageFiles(parent, question.filter, question.mode == QFileDialog::ExistingFiles);
}

Task<QStringList> choosePaths(QWidget *parent, const FileQuestion &question) {
    return inBrowser ? askPage(parent, question) : askDesktop(parent, question);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it outlives its caller.
Task<QString> firstOf(Task<QStringList> choosing) {
    const QStringList paths = co_await choosing;
    co_return paths.value(0);
}

} // namespace

Task<bool> showModal(QDialog *dialog) {
    Q_ASSERT(dialog->parent());
    auto *closed = new Wakeup(*dialog->parent());
    QObject::connect(dialog, &QDialog::finished, closed, &Wakeup::wake);
    fitToScreen(*dialog);
    dialog->setModal(true);
    // A browser activates the dialog before its fields are visible, which passes the focus on.
    QWidget *const first = dialog->focusWidget();
    dialog->show();
    if (first && first->isVisible())
        first->setFocus();
    co_await closed->sleep();
    // A file dialog's list of completions outlives it. While a popup is open, Qt ignores the news
    // that the window is active again, and then no field of it would hear of the focus.
    if (QWidget *popup = QApplication::activePopupWidget())
        popup->close();
    dialog->deleteLater();
    co_return dialog->result() == QDialog::Accepted;
}

QMessageBox *messageBox(QWidget *parent, const QString &text, QMessageBox::StandardButtons buttons,
                        QMessageBox::StandardButton safest) {
    auto *box = new QMessageBox(QMessageBox::Warning, tr("Attention Table"), {}, buttons, parent);
    if (parent && isNarrow(*parent->window())) // The icon would take a third of the width.
        box->setIcon(QMessageBox::NoIcon);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setDefaultButton(safest);
    return box;
}

Task<QMessageBox::StandardButton> answerTo(QMessageBox *box) {
    co_await showModal(box);
    co_return box->clickedButton() ? box->standardButton(box->clickedButton())
                                   : QMessageBox::Cancel;
}

Task<QMessageBox::StandardButton> ask(QWidget *parent, const QString &question,
                                      const QString &detail, QMessageBox::StandardButtons buttons,
                                      QMessageBox::StandardButton safest) {
    return answerTo(messageBox(parent, question + "\n\n" + detail, buttons, safest));
}

Task<bool> succeeded(QWidget *parent, const QString &failure, const QString &cause) {
    if (cause.isEmpty())
        co_return true;
    co_await ask(parent, failure, cause, QMessageBox::Ok, QMessageBox::Ok);
    co_return false;
}

bool attempt(QWidget *parent, const QString &failure, const std::function<void()> &work) {
    return succeeded(parent, failure, failureOf(work)).result().value_or(false);
}

Task<QString> chooseFileToOpen(QWidget *parent, const QString &title, const QString &folder,
                               const QString &filter) {
    return firstOf(choosePaths(parent, {QFileDialog::ExistingFile, title, folder, filter}));
}

Task<QStringList> chooseFilesToOpen(QWidget *parent, const QString &title, const QString &filter) {
    return choosePaths(parent, {QFileDialog::ExistingFiles, title, lastExportFolder(), filter});
}

Task<QString> chooseFolder(QWidget *parent, const QString &title, const QString &start) {
    return firstOf(choosePaths(parent, {QFileDialog::Directory, title, start}));
}

Task<QString> chooseFileToSave(QWidget *parent, const QString &title, const QString &start,
                               const QString &filter, const QString &suffix) {
    return firstOf(choosePaths(parent, {QFileDialog::AnyFile, title, start, filter, suffix}));
}

QMenu *addMenuTo(QToolButton &button) {
    auto *menu = new QMenu(&button);
    QObject::connect(&button, &QToolButton::clicked, menu, [&button, menu] {
        menu->popup(button.mapToGlobal(button.rect().bottomLeft()));
    });
    return menu;
}

#ifdef QT_PRINTSUPPORT_LIB
bool choosePrinter(QWidget *parent, QPrinter &printer) {
    return QPrintDialog(&printer, parent).exec() == QDialog::Accepted; // Blocks.
}
#endif

void dragCopy(QDrag &drag) {
    drag.exec(Qt::CopyAction); // Blocks.
}

} // namespace attention
