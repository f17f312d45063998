#pragma once

#include "core/scene/scene.h"

// A scene that began as an example keeps its prose, whatever the names have become.
namespace attention {

/// Takes out what is still word for word an example's: titles, prose, subtitles and meanings. The
/// dinner's steps stay, retold without the meal; those of other examples go. The dinner's columns
/// get names that suit any subject. Other names, numbers, nouns and all that the author wrote stay.
void useNeutralWords(Scene &scene);

/// True if that would change something, and a third of the example's features and columns are gone.
bool hasOutgrownItsWords(const Scene &scene);

} // namespace attention
