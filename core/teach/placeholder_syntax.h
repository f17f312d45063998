#pragma once

#include "core/scene/stage.h"

#include <functional>

namespace attention {

/// A stretch of a text with placeholders and formulas.
struct TextPiece {
    enum Kind { Literal, Braced, Formula, Unclosed };

    Kind kind;
    QString text; ///< as written; for Braced and Formula, without the braces or dollars
};
QList<TextPiece> splitPlaceholders(const QString &text);

inline constexpr int longestFormula = 1000;
/// A formula's own text and its placeholders. A brace that touches a command, a script's sign, a
/// letter, a digit or the end of a group is LaTeX's; any other starts a placeholder.
QList<TextPiece> splitFormula(const QString &formula);
/// A text that was written without formulas, such that its dollars stay dollars.
QString withDollarsEscaped(const QString &text);

/// What is between one pair of braces, such as "max weights[Emma,*]:%".
struct Placeholder {
    enum Kind {
        Token,
        Key,
        Constant,
        Value,
        Top,
        Bottom,
        Max,
        Min,
        Sum,
        Shape,
        Moved,
        Was,
        Name,
        Reading,
        Masked,
        If
    };

    Kind kind = Token;
    QString subject; ///< a label, a constant's name or an address
    QString format;  ///< "", "%" or a number of decimals

    static Placeholder read(const QString &body);
    QString text() const;
    bool namesToken() const { return kind == Token || kind == Key; }
    bool hasAddress() const;
    /// The decimals that the format asks for. Throws an Error if it cannot be read.
    int decimals(int usual) const;
    /// For a token's name: the queries, unless it says "key" or only the context has that label.
    Axis tokenAxis(const Scene &scene) const;
    /// The same name, written so that it reads as a token of `axis`, and not as "n", "max x" or a
    /// token of the other group.
    Placeholder asTokenOf(const Scene &scene, Axis axis) const;
};

/// What is between the braces of {if a > b and c = d | text | other text}. Every part keeps its
/// spaces, so that `text` keeps the author's layout.
struct Conditional {
    QStringList terms;    ///< operands, with a sign or "and" between each two
    QStringList branches; ///< texts with placeholders

    /// The body must be that of a placeholder of the kind If.
    static Conditional read(const QString &body);
    QString text() const;
};

using TextChange = std::function<QString(const QString &)>;
/// The text with each stretch of plain words, and the body of each placeholder, changed. It looks
/// inside conditionals, whose operands count as placeholders if they have an address. Of a
/// formula, only the placeholders change.
QString changedText(const QString &text, const TextChange &words, const TextChange &placeholder);

} // namespace attention
