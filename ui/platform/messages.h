#pragma once

#include <QString>

class QLabel;
class QWidget;

namespace attention {

/// A label that wraps and shows its text as it is. `kind` is one that the style sheet knows.
QLabel *plainLabel(const char *kind = "");

/// A menu's or label's text without the mark of its Alt key, which Chinese appends in brackets.
QString withoutMnemonic(QString text);

/// A line in the corner of the widget's outermost window, which takes no input and goes by itself.
void announce(QWidget *window, const QString &text);

/// Commits a value that is still being typed in the window.
void finishTyping(const QWidget &window);

} // namespace attention
