#pragma once

#include "core/scene/language.h"

// Edits of a scene with a vocabulary. As those in edits.h, each throws an Error, and leaves the
// scene as it was, if it cannot be done.
namespace attention {

/// The tokens become the words of `text`.
void setPrompt(Scene &scene, const QString &text);
/// An untrained model of the same build for other sentences, one on each line. The prompt stays if
/// its words do; otherwise it is the first half of the first sentence.
void setSentences(Scene &scene, const QString &lines, std::uint32_t seed);

} // namespace attention
