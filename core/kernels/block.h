#pragma once

#include <algorithm>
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
    static constexpr int unlimited = 1 << 28;

    int before = unlimited, after = unlimited; ///< query i sees keys i − before to i + after
    int length = unlimited;                    ///< the keys from here on are padding
    const char *allowed = nullptr;             ///< queries × keys; zero means masked
    std::ptrdiff_t stride = 0;

    /// Of `keys` keys, the query sees none outside [firstKey, endKey). Neither falls as it rises.
    int firstKey(int query, int keys) const {
        return std::clamp(query - before, 0, endKey(query, keys));
    }
    int endKey(int query, int keys) const {
        return std::clamp(query + after + 1, 0, std::min(keys, length));
    }
};

} // namespace attention::kernels
