#pragma once

#include "core/scene/scene.h"

#include <functional>

namespace attention {

struct CoursePart {
    QString title;
    QStringList examples; ///< their names
};

/// The built-in scenes as a course, from the dinner to real models.
QList<CoursePart> course();
/// In the course's order, starting with "dinner".
QStringList exampleNames();
QString exampleTitle(const QString &name);
/// One line on what the example shows.
QString exampleSummary(const QString &name);
/// In the language with that code, or else the current one. Throws an Error that lists the names.
Scene loadExample(const QString &name, const QString &language = {});
/// The name of the example that has this title in any language; empty if none has.
QString exampleTitled(const QString &title);
/// The name of the example that the course has after the one with this scene's title; or empty.
QString exampleAfter(const Scene &scene);
/// The name of the example that the scene is, unchanged, in any language; empty if it is none.
QString exampleNameOf(const Scene &scene);

using SceneTranslator = std::function<Scene(const Scene &)>;
/// If all the words of `scene` are still an example's, in any language, this puts them into
/// `language`, in every scene that has the same words. Numbers stay, and so does any other scene.
SceneTranslator exampleTranslator(const Scene &scene, const QString &language);
/// The English for a built-in label of the current language. Any other is returned as it is.
QString englishLabel(const QString &label);

} // namespace attention
