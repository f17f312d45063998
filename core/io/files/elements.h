#pragma once

#include <cstddef>
#include <cstdint>

namespace attention {

/// How a binary file stores one number.
struct ElementType {
    enum Kind { Float, BrainFloat, Signed, Unsigned };
    Kind kind = Float;
    int bytes = 4; ///< 2, 4 or 8 for Float; 2 for BrainFloat; 1, 2, 4 or 8 for integers
    bool bigEndian = false;

    bool operator==(const ElementType &) const = default;
};

/// Converts `count` stored numbers, which need not be aligned. For float and double.
template <class T>
void convertElements(const char *source, ElementType type, std::int64_t count, T *target);

} // namespace attention
