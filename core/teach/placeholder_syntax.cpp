#include "core/teach/placeholder_syntax.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/graph/cell_address.h"

namespace attention {
namespace {

// The word in front of the subject, by kind.
constexpr std::array<QStringView, 16> prefixes{
    u"",     u"key ",   u"",       u"",     u"top ",  u"bottom ",  u"max ",    u"min ",
    u"sum ", u"shape ", u"moved ", u"was ", u"name ", u"reading ", u"masked ", u"if "};
constexpr std::array<QStringView, 8> constants{u"n",   u"m",     u"d",       u"d_k",
                                               u"d_v", u"heads", u"divisor", u"temperature"};
constexpr int deepestNesting = 8;

// The first of `signs` at or after `from` that is not among the labels of an address, or -1.
qsizetype indexOutsideBrackets(QStringView text, QStringView signs, qsizetype from) {
    for (qsizetype at = from; at < text.size(); ++at) {
        if (signs.contains(text[at]))
            return at;
        if (text[at] == '[')
            at = indexOutsideQuotes(text, ']', at + 1);
        if (at < 0)
            break;
    }
    return -1;
}

// Walks a formula up to its first plain dollar, and returns where that is, or the end. -1 if a
// placeholder is left open or a brace closes what never opened. `pieces` receives what it passes.
qsizetype walkFormula(QStringView text, QList<TextPiece> *pieces = nullptr) {
    qsizetype start = 0, at = 0;
    for (int groups = 0; at < text.size() && text[at] != '$'; ++at) {
        const QChar before = at > start ? text[at - 1] : QChar(' ');
        if (text[at] == '\\' && at + 1 < text.size()) {
            ++at;
        } else if (text[at] == '}') {
            if (--groups < 0)
                return -1;
        } else if (text[at] != '{') {
            continue;
        } else if (before.isLetterOrNumber() || QStringView(u"^_]}").contains(before)) {
            ++groups;
        } else {
            const qsizetype close = indexOutsideQuotes(text, '}', at + 1);
            if (close < 0)
                return -1;
            if (pieces)
                *pieces << TextPiece{TextPiece::Literal, text.mid(start, at - start).toString()}
                        << TextPiece{TextPiece::Braced,
                                     text.mid(at + 1, close - at - 1).toString()};
            start = close + 1;
            at = close;
        }
    }
    if (pieces)
        *pieces << TextPiece{TextPiece::Literal, text.mid(start, at - start).toString()};
    return at;
}

// The dollar that closes a formula which the one at `open` starts, or -1 if it starts none. Both
// touch the formula, and neither stands where a price has its sign: $5, 5$, US$5, ${n} or ($$).
qsizetype closingDollar(QStringView text, qsizetype open) {
    const auto letter = [&](qsizetype at) {
        return at >= 0 && at < text.size() ? text[at] : QChar(' ');
    };
    const auto isAmong = [&](qsizetype at, QStringView signs) {
        return signs.contains(letter(at));
    };
    if (isAmong(open - 1, u"\\$") || letter(open + 1).isSpace() || isAmong(open + 1, u"$).,;:?!") ||
        (letter(open - 1).isLetterOrNumber() && !isUnspaced(letter(open - 1)) &&
         !isAmong(open + 1, u"\\^_")))
        return -1;
    const QStringView room = text.mid(open + 1, longestFormula + 1);
    const qsizetype length = walkFormula(room), close = open + 1 + length;
    const bool closes = length > 0 && length < room.size() && !letter(close - 1).isSpace() &&
                        !letter(close + 1).isDigit() && !isAmong(close + 1, u"${");
    return closes ? close : -1;
}

// The brace that closes a placeholder whose body starts at `from`, or -1. `bars` receives the
// places where the branches of a conditional start.
qsizetype closingBrace(QStringView text, qsizetype from, int depth = 0,
                       QList<qsizetype> *bars = nullptr) {
    while (from < text.size() && text[from].isSpace())
        ++from;
    if (!text.mid(from).startsWith(prefixes[Placeholder::If]))
        return indexOutsideQuotes(text, '}', from);
    if (depth == deepestNesting)
        return -1;
    for (qsizetype at = indexOutsideBrackets(text, u"|}", from); at >= 0 && at < text.size();) {
        if (text[at] == '}')
            return at;
        if (text[at] == '|' && bars)
            *bars << at;
        else if (text.mid(at).startsWith(u"{{"))
            ++at;
        else if (text[at] == '$')
            at = std::max(at, closingDollar(text, at));
        else if (text[at] == '{')
            at = closingBrace(text, at + 1, depth + 1);
        at += at < 0 ? 0 : 1;
    }
    return -1;
}

QStringList splitCondition(const QString &condition) {
    constexpr std::array<QStringView, 7> signs{u" and ", u"<=", u">=", u"!=", u"<", u">", u"="};
    QStringList terms;
    qsizetype start = 0;
    for (qsizetype at = 0; (at = indexOutsideBrackets(condition, u" <>!=", at)) >= 0;) {
        const auto *sign = std::ranges::find_if(signs, [&](QStringView each) {
            return QStringView(condition).mid(at).startsWith(each);
        });
        if (sign == signs.end()) {
            ++at;
            continue;
        }
        terms << condition.mid(start, at - start) << sign->toString();
        start = at += sign->size();
    }
    return terms << condition.mid(start);
}

QString changedBody(const QString &body, const TextChange &words, const TextChange &placeholder) {
    if (Placeholder::read(body).kind != Placeholder::If)
        return placeholder(body);
    Conditional conditional = Conditional::read(body);
    for (QString &term : conditional.terms)
        if (const QString operand = term.trimmed(); Placeholder::read(operand).hasAddress())
            term.replace(term.indexOf(operand), operand.size(), placeholder(operand));
    for (QString &branch : conditional.branches)
        branch = changedText(branch, words, placeholder);
    return conditional.text();
}

QString changedPieces(const QList<TextPiece> &pieces, const TextChange &words,
                      const TextChange &placeholder) {
    QString result;
    for (const TextPiece &piece : pieces)
        if (piece.kind == TextPiece::Braced)
            result += '{' + changedBody(piece.text, words, placeholder) + '}';
        else if (piece.kind == TextPiece::Formula)
            result +=
                '$' + changedPieces(splitFormula(piece.text), std::identity(), placeholder) + '$';
        else
            result += piece.kind == TextPiece::Literal ? words(piece.text) : piece.text;
    return result;
}

} // namespace

QList<TextPiece> splitPlaceholders(const QString &text) {
    QList<TextPiece> pieces;
    qsizetype start = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const bool braced = text[at] == '{';
        if (braced && QStringView(text).mid(at).startsWith(u"{{")) {
            ++at;
            continue;
        }
        const qsizetype close = braced            ? closingBrace(text, at + 1)
                                : text[at] == '$' ? closingDollar(text, at)
                                                  : -1;
        if (close < 0 && !braced)
            continue;
        pieces.append({TextPiece::Literal, text.mid(start, at - start)});
        if (close < 0)
            return pieces << TextPiece{TextPiece::Unclosed, text.mid(at)};
        pieces.append(
            {braced ? TextPiece::Braced : TextPiece::Formula, text.mid(at + 1, close - at - 1)});
        at = close;
        start = close + 1;
    }
    return pieces << TextPiece{TextPiece::Literal, text.mid(start)};
}

QList<TextPiece> splitFormula(const QString &formula) {
    QList<TextPiece> pieces;
    walkFormula(formula, &pieces);
    return pieces;
}

QString withDollarsEscaped(const QString &text) {
    static const QRegularExpression moreThanPrices(R"(\$(?!\d)|[\\^])");
    if (!text.contains('$') || !text.contains(moreThanPrices))
        return text;
    // While another character stands in for the dollars, the text splits as if it had no formulas.
    constexpr QChar dollar(0xffff);
    return changedText(
               QString(text).replace('$', dollar),
               [=](QString words) { return words.replace(dollar, QLatin1String("\\$")); },
               std::identity())
        .replace(dollar, '$');
}

Placeholder Placeholder::read(const QString &body) {
    const QString whole = body.trimmed();
    if (whole.startsWith('"') || whole.startsWith('#'))
        return {Token, whole};
    Placeholder result{Value, whole};
    for (std::size_t kind = 0; kind < prefixes.size(); ++kind)
        if (!prefixes[kind].isEmpty() && whole.startsWith(prefixes[kind]))
            result = {Kind(kind), whole.mid(prefixes[kind].size()).trimmed()};
    if (result.kind == Key || result.kind == Was || result.kind == If)
        return result;
    // Without an address, "reading room" is a token.
    if (result.kind >= Name && !whole.contains('[') && !whole.contains('@'))
        return {Token, whole};
    if (const qsizetype colon = result.subject.lastIndexOf(':');
        colon > result.subject.lastIndexOf(']')) {
        result.format = result.subject.mid(colon + 1).trimmed();
        result.subject = result.subject.left(colon).trimmed();
    }
    if (result.kind != Value || result.subject.indexOf('[') > 0)
        return result;
    if (std::find(constants.begin(), constants.end(), result.subject) == constants.end())
        return {Token, whole};
    result.kind = Constant;
    return result;
}

QString Placeholder::text() const {
    return prefixes[kind].toString() + subject + (format.isEmpty() ? QString() : ':' + format);
}

bool Placeholder::hasAddress() const {
    return !namesToken() && kind != Constant && kind != Moved && kind != Was && kind != If;
}

int Placeholder::decimals(int usual) const {
    if (format.isEmpty())
        return usual;
    if (format == "%")
        return 2;
    bool ok = false;
    const int asked = format.toInt(&ok);
    if (!ok || asked < 0 || asked > limits::decimals)
        throw Error(
            tr("a colon must be followed by % or by 0 to %1 decimals").arg(limits::decimals));
    return asked;
}

Axis Placeholder::tokenAxis(const Scene &scene) const {
    const bool onlyInContext =
        scene.context && !subject.startsWith('#') && !scene.group.tokens.contains(subject) &&
        !findIndex(scene, Axis::Queries, 0, subject) && findIndex(scene, Axis::Keys, 0, subject);
    return kind == Key || onlyInContext ? Axis::Keys : Axis::Queries;
}

Placeholder Placeholder::asTokenOf(const Scene &scene, Axis axis) const {
    Placeholder result = *this;
    if (const Placeholder again = read(text()); again.kind != kind || again.subject != subject)
        result.subject = quoteLabel(subject);
    if (axis == Axis::Keys && !areLinked(scene, axis, result.tokenAxis(scene)))
        result.kind = Key;
    return result;
}

Conditional Conditional::read(const QString &body) {
    QList<qsizetype> ends;
    closingBrace(QString(body + '}'), 0, 0, &ends);
    ends << body.size();
    const QStringView prefix = prefixes[Placeholder::If];
    Conditional result;
    result.terms = splitCondition(body.left(ends[0]).mid(body.indexOf(prefix) + prefix.size()));
    for (qsizetype branch = 1; branch < ends.size(); ++branch)
        result.branches << body.sliced(ends[branch - 1] + 1, ends[branch] - ends[branch - 1] - 1);
    return result;
}

QString Conditional::text() const {
    const QString condition = prefixes[Placeholder::If].toString() + terms.join(QString());
    return (QStringList{condition} + branches).join('|');
}

QString changedText(const QString &text, const TextChange &words, const TextChange &placeholder) {
    return changedPieces(splitPlaceholders(text), words, placeholder);
}

} // namespace attention
