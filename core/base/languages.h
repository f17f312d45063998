#pragma once

#include <QStringList>

#include <memory>

class QTranslator;

// The languages that the program speaks, each known by a code such as "de".
namespace attention {

inline constexpr QLatin1String english("en");

/// English, and then each language that has a catalogue.
QStringList languageCodes();
/// In that language itself: "Deutsch".
QString languageName(const QString &code);
/// The first of a person's wishes, such as "de-AT" or "zh_CN", that can be met; else English.
QString bestLanguage(const QStringList &wishes);
/// Adds or replaces a language. Call it before any thread starts.
void addLanguage(const QString &code, std::unique_ptr<QTranslator> catalogue);

/// English until another is set.
QString currentLanguage();
/// For text and numbers from now on, Qt's own included, even before there is an application object.
void setLanguage(const QString &code);

/// A text of a built-in story or lesson. What has no translation stays English.
QString storyTextIn(const QString &code, const QString &text);
/// The same for a label of a built-in scene, such as "spicy".
QString storyLabelIn(const QString &code, const QString &label);
/// True if one is a built-in label, and the other its translation into some language.
bool areOneLabel(const QString &first, const QString &second);

} // namespace attention
