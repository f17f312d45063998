#include "core/base/messages.h"

#include "core/base/error.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

namespace attention {
namespace {

constexpr qsizetype longestName = 64;
constexpr qsizetype mostChoices = 24;

QString shortened(const QString &name) {
    return isolated(oneLine(name.size() > longestName ? name.left(longestName) + u'…' : name));
}

bool runsRightToLeft(char32_t character) {
    constexpr std::array directions{QChar::DirR,   QChar::DirAL,  QChar::DirAN,
                                    QChar::DirRLE, QChar::DirRLO, QChar::DirRLI};
    return std::ranges::count(directions, QChar::direction(character)) > 0;
}

// Insertions, deletions and substitutions that turn one into the other.
qsizetype editDistance(const QString &from, const QString &to) {
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 1; j <= to.size(); ++j) {
            const qsizetype substituted = diagonal + (letter == to[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({substituted, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString isolated(const QString &name) {
    constexpr QChar firstStrongIsolate(0x2068), popIsolate(0x2069);
    return std::ranges::any_of(name.toStdU32String(), runsRightToLeft)
               ? QString(firstStrongIsolate + name + popIsolate)
               : name;
}

QString oneLine(QString text) {
    for (QChar &character : text)
        if (character.category() == QChar::Other_Control)
            character = ' ';
    return text;
}

QString quotedName(const QString &name) {
    //: Quotation marks around a name in a message.
    return tr("\"%1\"").arg(shortened(name));
}

QString joinList(const QStringList &items) {
    //: Between the items of a list.
    return items.join(tr(", "));
}

QString joinNames(const QStringList &names) {
    if (names.size() <= 1)
        return names.value(0);
    if (names.size() > 4)
        return trn("%1 and %n {other|others}", names.size() - 3).arg(joinList(names.first(3)));
    return tr("%1 and %2").arg(joinList(names.first(names.size() - 1)), names.last());
}

QString labelled(const QString &name, const QString &text) {
    //: A name, and what is said of it.
    return tr("%1: %2").arg(name, text);
}

QString joinWords(const QStringList &parts) {
    QString text;
    for (const QString &part : parts) {
        const auto isClosed = [&] {
            return isUnspaced(text.back()) && (text.back().isPunct() || isUnspaced(part.front()));
        };
        if (!text.isEmpty() && !part.isEmpty() && !isClosed())
            text += ' ';
        text += part;
    }
    return text;
}

QString closedUp(QString sentence) {
    for (qsizetype at = sentence.size() - 2; at > 0; --at) {
        const QChar before = sentence.at(at - 1), after = sentence.at(at + 1);
        if (sentence.at(at) == ' ' && (isUnspaced(before) ? isUnspaced(after) || after == u'“'
                                                          : isUnspaced(after) && before == u'”'))
            sentence.remove(at, 1);
    }
    return sentence;
}

bool isUnspaced(QChar character) {
    const char16_t code = character.unicode();
    return (code >= 0x2e80 && code <= 0x9fff) || (code >= 0xf900 && code <= 0xfaff) ||
           (code >= 0xff00 && code <= 0xffef);
}

QString quotedList(const QStringList &names) {
    constexpr int most = 12;
    QStringList shown;
    for (const QString &name : names.mid(0, most))
        shown << quotedName(name);
    const QString list = joinList(shown);
    return names.size() > most ? trn("%1 and %n {more|more}", names.size() - most).arg(list) : list;
}

QString offerChoices(const QString &typed, const QStringList &choices) {
    const QString wanted = typed.left(longestName).toLower();
    qsizetype best = std::min(wanted.size(), wanted.size() / 4 + 2);
    const QString *nearest = nullptr;
    for (const QString &choice : choices) {
        const qsizetype distance = editDistance(wanted, choice.left(longestName).toLower());
        if (distance < best) {
            best = distance;
            nearest = &choice;
        }
    }
    if (nearest)
        return tr("did you mean %1?").arg(quotedName(*nearest));
    QStringList shown;
    for (const QString &choice : choices.mid(0, mostChoices))
        shown << shortened(choice);
    if (choices.size() > mostChoices)
        shown << QString(u'…');
    return tr("the choices are %1").arg(joinList(shown));
}

} // namespace attention
