#pragma once

#include "core/scene/scene.h"

namespace attention {

/// What runs along the rows or columns of a stage.
enum class Axis {
    Queries,
    Keys,
    Features,
    KeyFeatures,
    QueryColumns,
    KeyColumns,
    ValueColumns,
    ConcatColumns,
    CombinedColumns,
    Hidden,
    Words,
    Single,
};

/// Without a context, the key axes are the query axes under another name. So are W_O's columns the
/// features, where they join the stream.
Axis canonicalAxis(const Scene &scene, Axis axis);
/// True if the entries of the two axes come and go together, as query and key columns do.
bool areLinked(const Scene &scene, Axis first, Axis second);
/// True for the axes that each head has for itself.
bool isPerHead(Axis axis);
int axisLength(const Scene &scene, Axis axis, int head);
/// Where a head's value columns begin among the columns of all heads.
int firstConcatColumn(const Scene &scene, int head);

/// The scene's own labels for an axis, which may be empty; null if the axis cannot have any.
QStringList *storedLabels(Scene &scene, Axis axis, int head);
const QStringList *storedLabels(const Scene &scene, Axis axis, int head);
/// The scene's label, or one of the program's, such as "q2" or "Head 2: v1".
QString axisLabel(const Scene &scene, Axis axis, int head, int index);
/// The same with the program's own words in English, so that a saved address holds in any language.
QString addressLabel(const Scene &scene, Axis axis, int head, int index);
QStringList axisLabels(const Scene &scene, Axis axis, int head);
/// In the layer on show.
QString headName(const Scene &scene, int head);

} // namespace attention
