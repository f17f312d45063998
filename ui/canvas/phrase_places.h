#pragma once

#include "ui/render/paint/picture.h"

namespace attention {

/// Every text in a picture of the scene that its author can change: those that the figure marked,
/// then each name, meaning and subtitle that can be read in it. So a figure need do nothing for
/// its words to be editable, and they cost nothing until somebody asks.
QList<PhrasePlace> phrasesIn(const Picture &picture, const Scene &scene, int head);

/// The verbs of the one-line readings.
QList<Phrase> verbPhrases();
/// The first number that the scene keeps for an entry, whose slider and cell bear its name.
std::optional<Cell> firstInputOf(const Scene &scene, Axis axis, int head, int index);

} // namespace attention
