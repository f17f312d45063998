#pragma once

#include <QString>

#include <memory>

namespace attention {

class MainWindow;

/// The menu of languages, which makes the window say `languageChosen`.
void addLanguageMenu(MainWindow &window);
/// The language last chosen in the window; empty if it follows the system's.
QString chosenLanguage();
/// Sets the language, and shows a new window with the old one's scene, history and place. The old
/// one can then be deleted without a question.
std::unique_ptr<MainWindow> reopenIn(const QString &language, MainWindow &old);

} // namespace attention
