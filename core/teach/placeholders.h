#pragma once

#include "core/graph/snapshot.h"
#include "core/teach/rich_text.h"

#include <functional>

namespace attention {

struct PlaceholderContext {
    const Snapshot &snapshot;
    int head = 0;
    int decimals = 3;
    /// True if any of a region is hidden. A placeholder that would give it away shows "?".
    std::function<bool(const Cell &)> isHidden = [](const Cell &) { return false; };
    /// If given, the head's weights and their tokens' names read as the sentence figure has them.
    std::optional<Pooling> pooling = {};
};

/// Replaces each {…} with live text, and reads each $…$. A placeholder that cannot be read shows as
/// "?", and such a formula as it was typed; this never throws.
RichText fillRichText(const QString &text, const PlaceholderContext &context);
/// The same as plain text.
QString fillPlaceholders(const QString &text, const PlaceholderContext &context);
/// Why each placeholder or formula that cannot be read in this scene cannot, one message for each.
QStringList placeholderProblems(const QString &text, const Scene &scene, int head);
/// The text with each value at a usual width and each conditional at its longest. Room that is set
/// by it does not change as the numbers do.
RichText richStandIns(const QString &text);
QString withStandIns(const QString &text);

} // namespace attention
