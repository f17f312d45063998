#include "ports/windows/kernels/kernel_set.h"

#include <cstdlib>
#include <type_traits>

namespace attention::kernels {

const KernelSet &chosenKernels() {
    static const bool avx2 =
        __builtin_cpu_supports("x86-64-v3") && !std::getenv("ATTENTION_PLAIN_KERNELS");
    return avx2 ? avx2Kernels : plainKernels;
}

template <class T>
void attend(const AttentionJob<T> &job, int begin, int end) {
    if constexpr (std::is_same_v<T, float>)
        chosenKernels().attendFloat(job, begin, end);
    else
        chosenKernels().attendDouble(job, begin, end);
}

template void attend(const AttentionJob<float> &, int, int);
template void attend(const AttentionJob<double> &, int, int);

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

void packTokens(Block<const float> x, float *packed) {
    chosenKernels().packTokens(x, packed);
}

void linear(const float *packed, const StoredWeights &weights, const float *bias,
            Activation activation, Block<float> result) {
    chosenKernels().linear(packed, weights, bias, activation, result);
}

bool addAndNormalise(Block<float> stream, Block<const float> change, const float *gain,
                     const float *bias, float epsilon, Block<float> result) {
    return chosenKernels().addAndNormalise(stream, change, gain, bias, epsilon, result);
}

float entropy(const float *weights, int count) {
    return chosenKernels().entropy(weights, count);
}

void poolLargest(Block<const float> values, Block<double> pooled) {
    chosenKernels().poolLargest(values, pooled);
}

void softmax(float *scores, int count) {
    chosenKernels().softmax(scores, count);
}

void shade(const ShadeJob &job, int begin, int end) {
    chosenKernels().shade(job, begin, end);
}

} // namespace attention::kernels
