#pragma once

#include "core/model/families/config.h"
#include "core/model/floats.h"

#include <vector>

namespace attention {

/// What a pass keeps of one stack's tokens: the stream into each block, and the KV cache. Tokens
/// are kept in pages, which copies share, so a text that goes on from another costs only its new
/// tokens.
class TokenMemory {
public:
    static constexpr int pageTokens = 64;

    TokenMemory() = default;
    /// An encoder's memory also has the keys and values that its decoder attends to.
    TokenMemory(const ModelConfig &config, bool ofDecoder);

    int firstBlock() const { return m_firstBlock; }
    int endBlock() const { return m_firstBlock + m_blocks; }

    /// Keeps the first `kept` tokens, and makes room to write the others of `tokens`.
    void resize(int kept, int tokens);

    // Each gives the rows from `token` to the end of its page.
    /// At endBlock(), the stack's result.
    kernels::Block<float> stream(int block, int token) const;
    kernels::Block<float> keys(ModelLayer layer, int group, int token) const;
    kernels::Block<float> values(ModelLayer layer, int group, int token) const;

private:
    struct Spares;

    int streamColumns() const { return (m_blocks + 1) * m_width; }
    std::shared_ptr<Floats> newPage(int columns) const;
    kernels::Block<float> rows(int token, int columnsBefore, int columns) const;

    int m_firstBlock = 0, m_blocks = 0, m_width = 0;
    int m_layers = 0, m_cachedLayers = 0, m_groups = 0, m_headWidth = 0;
    std::vector<std::shared_ptr<Floats>> m_pages;
    std::shared_ptr<Spares> m_spares;
};

} // namespace attention
