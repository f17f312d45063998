#pragma once

#include <cstddef>

namespace attention::kernels {

/// A window on row-major numbers that someone else owns.
template <class T>
struct Block {
    T *data = nullptr;
    int rows = 0;
    int columns = 0;
    std::ptrdiff_t stride = 0;

    T *row(int index) const { return data + index * stride; }
    Block rowRange(int begin, int end) const { return {row(begin), end - begin, columns, stride}; }
    Block columnRange(int begin, int end) const {
        return {data + begin, rows, end - begin, stride};
    }
    Block<const T> readOnly() const { return {data, rows, columns, stride}; }
};

/// Which keys each query may see. The default allows all.
struct MaskView {
    bool causal = false;
    const char *allowed = nullptr; ///< queries × keys; zero means masked
    std::ptrdiff_t stride = 0;
};

} // namespace attention::kernels
