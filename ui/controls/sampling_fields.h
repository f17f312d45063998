#pragma once

#include "core/scene/framing.h"

#include <functional>

class QFormLayout;

namespace attention {

/// Rows for the temperature, top-k and top-p of a vocabulary of `tokens`. `changed` gets `start`
/// with what they say.
void addSamplingFields(QFormLayout &form, const Sampling &start, int tokens,
                       const std::function<void(const Sampling &)> &changed);

} // namespace attention
