#pragma once

#include "core/model/block_steps.h"

namespace attention {

/// Takes one of the run's stacks through its blocks, and predicts if it is the last. The tokens
/// before `first` must be in its memory already. False if cancelled.
bool passThrough(ModelRun &run, StackRun &stack, int first, const RunOptions &options);

/// Gives a panel the stream into a block: as it was kept, or computed again from an earlier one.
void restoreStream(const ModelRun &run, const StackRun &stack, int block, TokenPanel &panel);
/// The same for all tokens: tokens × d.
Matrix keptStream(const ModelRun &run, const StackRun &stack, int block);

/// What the model predicts from each column of the stream: vocabulary × columns.
Floats predictFrom(const Model &model, const TokenPanel &panel);

} // namespace attention
