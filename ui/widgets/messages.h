#pragma once

#include <QMessageBox>

#include <functional>

namespace attention {

/// A question whose text is shown as it is, never as markup.
QMessageBox::StandardButton ask(QWidget *parent, const QString &question, const QString &detail,
                                QMessageBox::StandardButtons buttons,
                                QMessageBox::StandardButton safest);

/// Runs `work`. If it throws an Error, shows the message under `failure` and returns false.
bool attempt(QWidget *parent, const QString &failure, const std::function<void()> &work);

} // namespace attention
