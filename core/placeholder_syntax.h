#pragma once

#include "core/stage.h"

namespace attention {

/// A stretch of a text with placeholders.
struct TextPiece {
    enum Kind { Literal, Braced, Unclosed };

    Kind kind;
    QString text; ///< as written; for Braced, what is between the braces
};
QList<TextPiece> splitPlaceholders(const QString &text);

/// What is between one pair of braces, such as "max weights[Emma,*]:%".
struct Placeholder {
    enum Kind { Token, Key, Constant, Value, Top, Bottom, Max, Min, Sum, Shape, Moved, Was };

    Kind kind = Token;
    QString subject; ///< a label, a constant's name or an address
    QString format;  ///< "", "%" or a number of decimals

    static Placeholder read(const QString &body);
    QString text() const;
    bool namesToken() const { return kind == Token || kind == Key; }
    /// For a token's name: the queries, unless it says "key" or only the context has that label.
    Axis tokenAxis(const Scene &scene) const;
    /// The same name, written so that it reads as a token of `axis`, and not as "n", "max x" or a
    /// token of the other group.
    Placeholder asTokenOf(const Scene &scene, Axis axis) const;
};

} // namespace attention
