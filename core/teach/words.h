#pragma once

#include "core/scene/scene.h"

// A tokenizer's pieces as the text that they came from. Their labels say how they join: ␣ starts a
// word, or ## continues one.
namespace attention {

/// True of [CLS], [SEP], </s> and the like, which stand for no text.
bool isMarker(const QString &label);

/// A token, or the pieces of one word.
struct TextUnit {
    Span tokens;
    QString label;        ///< without the signs of joining
    bool follows = false; ///< no space stands before it
    bool isLeftOut = false;
};

/// The tokens of a scene's group in order, one by one or as whole words.
std::vector<TextUnit> textUnits(const Scene &scene, const TokenGroup &group, bool wholeWords);
/// The place of the unit that has a token.
int unitOf(const std::vector<TextUnit> &units, int token);

} // namespace attention
