#pragma once

#include "core/scene/stage.h"

#include <QSet>

// A scene's glossary describes the labels and numbers that it was written for, and no others.
namespace attention {

/// The scene's own labels of features and columns.
QSet<QString> columnLabelsIn(const Scene &scene);
/// The same, with its tokens.
QSet<QString> labelsIn(const Scene &scene);

/// Removes from the glossary of `after` each label that only `before` has, and each column that
/// rested on such a feature.
void forgetLostMeanings(const Scene &before, Scene &after);
/// Removes from the glossary the columns along one of a head's axes, whose numbers were replaced.
void forgetColumnMeanings(Scene &scene, Axis axis, int head);

} // namespace attention
