#pragma once

#include "core/kernels/attention.h"
#include "core/kernels/difference.h"
#include "core/kernels/linear.h"
#include "core/kernels/rows.h"
#include "core/kernels/shade.h"

namespace attention::kernels {

/// The kernels of one build. A new kernel needs a line here, and its function in dispatch.cpp.
struct KernelSet {
    void (*attendFloat)(const AttentionJob<float> &, int, int) = kernels::attend;
    void (*attendDouble)(const AttentionJob<double> &, int, int) = kernels::attend;
    decltype(&kernels::attendBackward) attendBackward = kernels::attendBackward;
    decltype(&kernels::multiply) multiply = kernels::multiply;
    decltype(&kernels::silu) silu = kernels::silu;
    decltype(&kernels::extentOf) extentOf = kernels::extentOf;
    decltype(&kernels::largestDifference) largestDifference = kernels::largestDifference;
    decltype(&kernels::packTokens) packTokens = kernels::packTokens;
    decltype(&kernels::linear) linear = kernels::linear;
    decltype(&kernels::addAndNormalise) addAndNormalise = kernels::addAndNormalise;
    decltype(&kernels::entropy) entropy = kernels::entropy;
    decltype(&kernels::poolLargest) poolLargest = kernels::poolLargest;
    decltype(&kernels::softmax) softmax = kernels::softmax;
    decltype(&kernels::shade) shade = kernels::shade;
};

extern const KernelSet plainKernels, avx2Kernels;

/// The best build for this processor, or the plain one if ATTENTION_PLAIN_KERNELS is set.
const KernelSet &chosenKernels();

} // namespace attention::kernels
