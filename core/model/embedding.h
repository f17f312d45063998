#pragma once

#include "core/model/block_steps.h"

namespace attention {

/// Fills the panels' streams with what a stack's first block receives: words or patches, with their
/// positions.
void embed(const ModelRun &run, const StackRun &stack, std::vector<TokenPanel> &panels);

} // namespace attention
