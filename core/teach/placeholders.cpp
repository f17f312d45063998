#include "core/teach/placeholders.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/teach/conditions.h"
#include "core/teach/latex_reader.h"
#include "core/teach/placeholder_value.h"

namespace attention {
namespace {

RichText fill(const Conditional &conditional, const PlaceholderContext &context) {
    const std::optional<bool> verdict = holds(conditional, context.snapshot.scene(),
                                              context.decimals, [&](const Placeholder &operand) {
                                                  requireNumber(operand);
                                                  return numberOf(operand, context);
                                              });
    if (!verdict)
        return {};
    return fillRichText(conditional.branches.value(*verdict ? 0 : 1).trimmed(), context);
}

// Both branches are checked, since a slider may bring either on show.
QStringList problemsOf(const Conditional &conditional, const Scene &scene, int head) {
    QStringList problems;
    try {
        holds(conditional, scene, 0, [&](const Placeholder &operand) {
            requireNumber(operand);
            checkPlaceholder(operand, scene, head);
            return std::optional<double>();
        });
    } catch (const Error &error) {
        const QString condition = conditional.terms.join(QString()).trimmed();
        problems << error.within("{if " + condition + '}').message();
    }
    for (const QString &branch : conditional.branches)
        problems << placeholderProblems(branch, scene, head);
    return problems;
}

QString excerpt(const QString &text) {
    constexpr int longest = 40;
    return oneLine(text.size() > longest ? text.first(longest) + u'…' : text);
}

QStringList formulaProblems(const QString &formula, const Scene &scene, int head) {
    QStringList problems;
    const QString failure = failureOf([&] {
        readFormula(formula, [&](const QString &body) {
            const Placeholder placeholder = Placeholder::read(body);
            if (placeholder.kind == Placeholder::If)
                throw Error(tr("a formula can stand in a conditional, but cannot hold one"));
            if (const QString cause =
                    failureOf([&] { checkPlaceholder(placeholder, scene, head); });
                !cause.isEmpty())
                problems << tr("%1 is read as a placeholder: %2").arg('{' + body + '}', cause);
            return QString(unknownValue);
        });
    });
    if (!failure.isEmpty())
        problems << failure;
    for (QString &problem : problems)
        problem.prepend(excerpt('$' + formula + '$') + ": ");
    return problems;
}

// A dollar before a command or a power was hardly meant as a price. -1 if there is none.
qsizetype strayDollar(const QString &words) {
    static const QRegularExpression stray(R"((?<!\\)\$[^$\\^]{0,80}(\\[a-zA-Z]|\^))");
    return words.indexOf(stray);
}

// Words that are withdrawn take one of their spaces along.
void closeGap(RichText &text, qsizetype at) {
    const auto letter = [&](qsizetype index) {
        return index >= 0 && index < text.words.size() ? text.words[index] : QChar('\n');
    };
    if (letter(at - 1) == '\n' && letter(at) == ' ')
        text.removeAt(at);
    else if (letter(at - 1) == ' ' && QStringView(u" \n.,;:?!").contains(letter(at)))
        text.removeAt(at - 1);
}

// `valueOf` gives the text for a placeholder's body, and does not throw.
RichText expanded(const QString &text, const std::function<RichText(const QString &)> &valueOf) {
    RichText result;
    std::vector<qsizetype> gaps;
    for (TextPiece &piece : splitPlaceholders(text)) {
        if (piece.kind == TextPiece::Braced) {
            const RichText value = valueOf(piece.text);
            if (value.words.isEmpty() && !Placeholder::read(piece.text).namesToken())
                gaps.push_back(result.words.size());
            result.append(value);
        } else if (piece.kind == TextPiece::Formula) {
            try {
                result.append(readFormula(
                    piece.text, [&](const QString &body) { return valueOf(body).plain(); }));
            } catch (const Error &) {
                result.words += '$' + piece.text + '$';
            }
        } else {
            result.words += piece.text.replace("{{", "{").replace("}}", "}").replace("\\$", "$");
        }
    }
    for (auto gap = gaps.crbegin(); gap != gaps.crend(); ++gap)
        closeGap(result, *gap);
    return result;
}

RichText standIn(const QString &body) {
    const Placeholder placeholder = Placeholder::read(body);
    if (placeholder.kind == Placeholder::Reading)
        return {"Somebody ends up with most on some-column (00.000)."};
    if (placeholder.kind == Placeholder::Name) // The address holds the label, and little else.
        return {placeholder.subject.section('[', 1)};
    if (placeholder.kind != Placeholder::If)
        return {"00.000"};
    RichText longest;
    for (const QString &branch : Conditional::read(body).branches)
        if (RichText text = richStandIns(branch.trimmed());
            text.plain().size() > longest.plain().size())
            longest = std::move(text);
    return longest;
}

} // namespace

RichText fillRichText(const QString &text, const PlaceholderContext &context) {
    return expanded(text, [&](const QString &body) {
        try {
            const Placeholder placeholder = Placeholder::read(body);
            return placeholder.kind == Placeholder::If ? fill(Conditional::read(body), context)
                                                       : RichText{textOf(placeholder, context)};
        } catch (const Error &) {
            return RichText{unknownValue};
        }
    });
}

QString fillPlaceholders(const QString &text, const PlaceholderContext &context) {
    return fillRichText(text, context).plain();
}

QStringList placeholderProblems(const QString &text, const Scene &scene, int head) {
    QStringList problems;
    for (const TextPiece &piece : splitPlaceholders(text)) {
        if (piece.kind == TextPiece::Unclosed)
            problems << tr("a { is never closed, or is nested too deeply; write {{ for a brace");
        if (const qsizetype at = strayDollar(piece.text);
            piece.kind == TextPiece::Literal && at >= 0)
            problems
                << tr("%1: a formula needs one $ touching each of its ends, braces that match, and "
                      "at most %2 characters; write \\$ for a dollar")
                       .arg(excerpt(piece.text.sliced(at)), QString::number(longestFormula));
        if (piece.kind == TextPiece::Formula)
            problems << formulaProblems(piece.text, scene, head);
        if (piece.kind != TextPiece::Braced)
            continue;
        try {
            if (const Placeholder read = Placeholder::read(piece.text);
                read.kind == Placeholder::If)
                problems << problemsOf(Conditional::read(piece.text), scene, head);
            else
                checkPlaceholder(read, scene, head);
        } catch (const Error &error) {
            problems << error.within('{' + piece.text + '}').message();
        }
    }
    return problems;
}

RichText richStandIns(const QString &text) {
    return expanded(text, standIn);
}

QString withStandIns(const QString &text) {
    return richStandIns(text).plain();
}

} // namespace attention
