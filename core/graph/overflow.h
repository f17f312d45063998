#pragma once

namespace attention {

class Snapshot;

/// Throws an Error naming the first stage with a result too large for a double. Nearly always a
/// bound from the inputs' magnitudes settles it, and nothing is computed.
void refuseOverflow(const Snapshot &snapshot);

} // namespace attention
