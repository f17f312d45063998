#pragma once

#include <QMessageBox>

#include <functional>

class QLabel;

namespace attention {

/// A label that wraps and shows its text as it is. `kind` is one that the style sheet knows.
QLabel *plainLabel(const char *kind = "");

/// A line in the corner of the widget's outermost window, which takes no input and goes by itself.
void announce(QWidget *window, const QString &text);

/// Commits a value that is still being typed in the window.
void finishTyping(const QWidget &window);

/// A question whose text is shown as it is, never as markup.
QMessageBox::StandardButton ask(QWidget *parent, const QString &question, const QString &detail,
                                QMessageBox::StandardButtons buttons,
                                QMessageBox::StandardButton safest);

/// Runs `work` on another thread, while the window is painted but takes no input. Throws what it
/// throws. `doing` is shown if it takes long.
void runAside(QWidget &window, const QString &doing, const std::function<void()> &work);

/// Runs `work`. If it throws an Error or runs out of memory, shows the message under `failure` and
/// returns false.
bool attempt(QWidget *parent, const QString &failure, const std::function<void()> &work);

} // namespace attention
