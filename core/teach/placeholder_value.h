#pragma once

#include "core/teach/placeholder_syntax.h"
#include "core/teach/placeholders.h"

// What one placeholder that is no conditional stands for. Each throws an Error if it cannot be read
// in the scene.
namespace attention {

inline constexpr QChar unknownValue = u'?';

QString textOf(const Placeholder &placeholder, const PlaceholderContext &context);

/// Throws unless it stands for a number.
void requireNumber(const Placeholder &operand);
/// Nothing if it is hidden or there is no such number, as for the largest of a fully masked row.
std::optional<double> numberOf(const Placeholder &placeholder, const PlaceholderContext &context);

/// Throws what textOf would, without computing anything, and also for a name that is out of date.
void checkPlaceholder(const Placeholder &placeholder, const Scene &scene, int head);

} // namespace attention
