#pragma once

#include "core/scene/stage.h"

namespace attention {

/// The scene's own text for a key of its story, or neutral text that suits any scene.
/// Keys: the nouns ("token", "features", …), "axis:queries", "axis:keys", a stage's name (its
/// subtitle) and "reading:STAGE" (the verb of a one-line reading).
QString wording(const Scene &scene, const QString &key);
/// A stage's title, with the story's word for a weight matrix if it has one.
QString titleIn(const Scene &scene, Stage stage);
/// False if an axis's entries are only numbered, as "q6" is, so that words about one say nothing.
bool hasNames(const Scene &scene, Axis axis, int head);
/// The key of a stage's verb, such as "reading:q".
QString readingKey(Stage stage);
/// True for the stages whose rows have a one-line reading.
bool hasReading(Stage stage);
/// The keys under which the file format lets a story replace a figure's prose.
QStringList proseKeys();
/// The key under which a story replaces the heading of a page that has prose.
QString headingKey(const QString &page);
/// Every key that a story may have.
QStringList wordingKeys();

} // namespace attention
