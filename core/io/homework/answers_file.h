#pragma once

#include "core/lesson/challenge.h"

// The file that a student hands in. It holds values, and never a verdict.
namespace attention {

struct Answers {
    static constexpr int mostBytes = 1 << 20, longestName = 200;

    QString name;
    QString lesson;                  ///< its title, for people to read
    QMap<QString, Attempt> attempts; ///< by challengeId; empty for one that was not tried

    bool operator==(const Answers &) const = default;
};

/// Tells a challenge by its numbers alone, alike on every machine. Its words, names, tolerance and
/// place in the lesson may change after it is handed out.
QString challengeId(const PosedChallenge &challenge);

/// Throws an Error with the place and cause.
Answers parseAnswers(const QByteArray &json);
QByteArray serialiseAnswers(const Answers &answers);
/// As parseAnswers, through a file; errors name it.
Answers readAnswersFile(const QString &path);

} // namespace attention
