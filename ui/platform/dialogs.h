#pragma once

#include "ui/platform/task.h"

#include <QMessageBox>

#include <functional>

class QDrag;
class QFileDialog;
class QMenu;
class QPrinter;
class QToolButton;

// Every modal dialog goes through here.
namespace attention {

/// Shows a dialog that has a parent, and gives true if it is accepted. The dialog is deleted later,
/// so read what it holds before the next co_await.
Task<bool> showModal(QDialog *dialog);

/// A box for `answerTo`, whose text is shown as it is, never as markup.
QMessageBox *messageBox(QWidget *parent, const QString &text, QMessageBox::StandardButtons buttons,
                        QMessageBox::StandardButton safest);
/// NoButton for a button of the box's own.
Task<QMessageBox::StandardButton> answerTo(QMessageBox *box);
Task<QMessageBox::StandardButton> ask(QWidget *parent, const QString &question,
                                      const QString &detail, QMessageBox::StandardButtons buttons,
                                      QMessageBox::StandardButton safest);

/// True if there is no `cause`. Otherwise it shows that under `failure` first.
Task<bool> succeeded(QWidget *parent, const QString &failure, const QString &cause);
/// Runs `work`. If it throws an Error or runs out of memory, opens the message under `failure` and
/// returns false.
bool attempt(QWidget *parent, const QString &failure, const std::function<void()> &work);

// Each gives nothing if the user declines.
Task<QString> chooseFileToOpen(QWidget *parent, const QString &title, const QString &folder,
                               const QString &filter);
Task<QStringList> chooseFilesToOpen(QWidget *parent, const QString &title, const QString &filter);
Task<QString> chooseFolder(QWidget *parent, const QString &title, const QString &start = {});
/// `start` is a folder or a file. With a `suffix`, which a name that has none gets, it asks before
/// replacing a file; without, both are left to the caller.
Task<QString> chooseFileToSave(QWidget *parent, const QString &title, const QString &start,
                               const QString &filter, const QString &suffix = {});

/// A new menu that the button opens. QToolButton's own waits in a nested event loop.
QMenu *addMenuTo(QToolButton &button);

// Qt has only blocking forms of these two, and a browser has neither.
bool choosePrinter(QWidget *parent, QPrinter &printer);
void dragCopy(QDrag &drag);

} // namespace attention
