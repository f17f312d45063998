#pragma once

#include <QFlags>

namespace attention {

struct Scene;

/// The parts of a scene, by which a listener tells whether a change concerns it.
enum class ScenePart {
    Values = 1,    ///< the entries of its inputs and of its goal, and the losses so far
    Options = 2,   ///< with the decimals, the sliders' range and the way of training
    Structure = 4, ///< rows, columns, heads, their names, and whatever is in no other part
    Words = 8,     ///< title, story and glossary
    Lesson = 16,
    All = 31
};
using SceneChange = QFlags<ScenePart>;

/// The parts in which two scenes differ. With Structure, values may differ too.
SceneChange changeBetween(const Scene &before, Scene after);

} // namespace attention

// Outside the namespace, where it would hide Qt's own operators.
Q_DECLARE_OPERATORS_FOR_FLAGS(attention::SceneChange)
