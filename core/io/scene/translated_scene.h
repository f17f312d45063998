#pragma once

#include "core/scene/scene.h"

// A built-in scene is stored once, in English. Its translations are in the catalogues, where
// placeholders keep the English labels.
namespace attention {

/// A built-in scene with its words and labels in that language, and each address in the new labels.
/// The tokens of a model or of a vocabulary stay, and so does every number.
Scene translatedScene(const Scene &scene, const QString &language);
/// One text of a built-in scene, likewise.
QString translatedText(const Scene &scene, const QString &text, const QString &language);
/// The labels of the scene itself that a translation replaces.
QStringList translatableLabels(Scene scene);
/// True if they differ at most in their numbers and options, and not in labels, story or lesson.
bool haveSameWords(const Scene &first, const Scene &second);
/// The scene with the labels, story and lesson of `source`, which has as many labels.
Scene withWordsOf(const Scene &source, Scene scene);

} // namespace attention
