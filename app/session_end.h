#pragma once

#include <functional>

class QObject;

namespace attention {

/// Runs `lastWork` from the event loop when the user logs out or the program is told to end, for as
/// long as `owner` lives. A signal then ends the program as usual; a second one does so at once.
void beforeSessionEnds(QObject &owner, const std::function<void()> &lastWork);

} // namespace attention
