#pragma once

#include "core/kernels/block.h"

#include <memory>

namespace attention {

/// Rows of floats on a cache-line boundary, not initialised. Copies are the same floats.
class Floats {
public:
    Floats(int rows, int columns);

    bool isShared() const { return m_memory.use_count() > 1; }
    kernels::Block<float> edit() const { return m_block; }
    kernels::Block<const float> view() const { return m_block.readOnly(); }

private:
    std::shared_ptr<void> m_memory;
    kernels::Block<float> m_block;
};

} // namespace attention
