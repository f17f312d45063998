#pragma once

#include "core/kernels/block.h"

#include <memory>

namespace attention {

/// Rows of floats on a cache-line boundary, not initialised.
class Floats {
public:
    Floats(int rows, int columns);

    kernels::Block<float> edit() { return m_block; }
    kernels::Block<const float> view() const { return m_block.readOnly(); }

private:
    std::unique_ptr<float[]> m_memory;
    kernels::Block<float> m_block;
};

} // namespace attention
