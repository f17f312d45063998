#include "core/placeholder_syntax.h"

#include "core/cell_address.h"
#include "core/rearrange.h"

namespace attention {
namespace {

// The word in front of the subject, by kind.
constexpr std::array<QStringView, 12> prefixes{u"",     u"key ",    u"",       u"",
                                               u"top ", u"bottom ", u"max ",   u"min ",
                                               u"sum ", u"shape ",  u"moved ", u"was "};
constexpr std::array<QStringView, 8> constants{u"n",   u"m",     u"d",       u"d_k",
                                               u"d_v", u"heads", u"divisor", u"temperature"};

} // namespace

QList<TextPiece> splitPlaceholders(const QString &text) {
    QList<TextPiece> pieces;
    qsizetype start = 0;
    for (qsizetype open = 0; (open = text.indexOf('{', open)) >= 0;) {
        if (QStringView(text).mid(open).startsWith(u"{{")) {
            open += 2;
            continue;
        }
        pieces.append({TextPiece::Literal, text.mid(start, open - start)});
        const qsizetype close = indexOutsideQuotes(text, '}', open + 1);
        if (close < 0)
            return pieces << TextPiece{TextPiece::Unclosed, text.mid(open)};
        pieces.append({TextPiece::Braced, text.mid(open + 1, close - open - 1)});
        start = open = close + 1;
    }
    return pieces << TextPiece{TextPiece::Literal, text.mid(start)};
}

Placeholder Placeholder::read(const QString &body) {
    const QString whole = body.trimmed();
    if (whole.startsWith('"') || whole.startsWith('#'))
        return {Token, whole};
    Placeholder result{Value, whole};
    for (std::size_t kind = 0; kind < prefixes.size(); ++kind)
        if (!prefixes[kind].isEmpty() && whole.startsWith(prefixes[kind]))
            result = {Kind(kind), whole.mid(prefixes[kind].size()).trimmed()};
    if (result.kind == Key || result.kind == Was)
        return result;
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

} // namespace attention
