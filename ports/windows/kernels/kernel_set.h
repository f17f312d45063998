#pragma once

#include "core/kernels/attention.h"
#include "core/kernels/difference.h"
#include "core/kernels/linear.h"
#include "core/kernels/panel.h"
#include "core/kernels/shade.h"

namespace attention::kernels {

/// The kernels of one build. A new kernel needs a line here, and its function in dispatch.cpp.
struct KernelSet {
    decltype(&kernels::attend) attend = kernels::attend;
    decltype(&kernels::attendBackward) attendBackward = kernels::attendBackward;
    decltype(&kernels::multiply) multiply = kernels::multiply;
    decltype(&kernels::silu) silu = kernels::silu;
    decltype(&kernels::extentOf) extentOf = kernels::extentOf;
    decltype(&kernels::largestDifference) largestDifference = kernels::largestDifference;
    decltype(&kernels::product) product = kernels::product;
    decltype(&kernels::transpose) transpose = kernels::transpose;
    decltype(&kernels::fillRows) fillRows = kernels::fillRows;
    decltype(&kernels::addScaled) addScaled = kernels::addScaled;
    decltype(&kernels::normalise) normalise = kernels::normalise;
    decltype(&kernels::activate) activate = kernels::activate;
    decltype(&kernels::rotate) rotate = kernels::rotate;
    decltype(&kernels::softmaxColumns) softmaxColumns = kernels::softmaxColumns;
    decltype(&kernels::entropy) entropy = kernels::entropy;
    decltype(&kernels::shade) shade = kernels::shade;
};

extern const KernelSet plainKernels, avx2Kernels;

/// The best build for this processor, or the plain one if ATTENTION_PLAIN_KERNELS is set.
const KernelSet &chosenKernels();

} // namespace attention::kernels
