#include "ports/windows/kernels/kernel_set.h"

#include <cstdlib>

namespace attention::kernels {

const KernelSet &chosenKernels() {
    static const bool avx2 =
        __builtin_cpu_supports("x86-64-v3") && !std::getenv("ATTENTION_PLAIN_KERNELS");
    return avx2 ? avx2Kernels : plainKernels;
}

void attend(const AttentionJob &job, int begin, int end) {
    chosenKernels().attend(job, begin, end);
}

void attendBackward(const BackwardJob &job) {
    chosenKernels().attendBackward(job);
}

void multiply(Block<const double> left, Block<const double> right, const double *bias,
              Block<double> result) {
    chosenKernels().multiply(left, right, bias, result);
}

void silu(Block<const double> x, Block<double> result) {
    chosenKernels().silu(x, result);
}

Extent extentOf(Block<const double> values) {
    return chosenKernels().extentOf(values);
}

double largestDifference(Block<const double> a, Block<const double> b) {
    return chosenKernels().largestDifference(a, b);
}

void product(ConstPanel x, const StoredWeights &weights, Panel result, bool adds) {
    chosenKernels().product(x, weights, result, adds);
}

void transpose(Block<const float> from, Block<float> to) {
    chosenKernels().transpose(from, to);
}

void fillRows(const float *values, Panel panel) {
    chosenKernels().fillRows(values, panel);
}

void addScaled(ConstPanel change, const float *scales, Panel sums) {
    chosenKernels().addScaled(change, scales, sums);
}

bool normalise(ConstPanel x, const NormView &norm, Panel result) {
    return chosenKernels().normalise(x, norm, result);
}

void activate(Activation activation, const float *gate, Panel values) {
    chosenKernels().activate(activation, gate, values);
}

void rotate(ConstPanel turns, Panel head) {
    chosenKernels().rotate(turns, head);
}

void softmaxColumns(float sharpness, Panel scores) {
    chosenKernels().softmaxColumns(sharpness, scores);
}

float entropy(const float *weights, int count) {
    return chosenKernels().entropy(weights, count);
}

void shade(const ShadeJob &job, int begin, int end) {
    chosenKernels().shade(job, begin, end);
}

} // namespace attention::kernels
