#pragma once

#include "core/model/families/config.h"
#include "core/model/floats.h"

#include <functional>
#include <vector>

// What a pass keeps of its tokens.
namespace attention {

/// Matrices of one width with a row for each token. They are cut into pages, which copies share, so
/// a text that goes on from another costs only its new tokens.
class TokenPages {
public:
    static constexpr int pageTokens = 64;

    explicit TokenPages(int width = 0) : m_width(width) {}

    /// Keeps the first `kept` tokens, and makes room to write the others of `tokens`.
    void resize(int kept, int tokens, const std::function<int(int token)> &matricesAt);
    /// From `token` to the end of its page.
    kernels::Block<float> rows(int matrix, int token) const;

private:
    int m_width;
    std::vector<Floats> m_pages; ///< each is its matrices, one below another
};

/// The keys and values of some layers.
class KvCache {
public:
    KvCache() = default;
    /// With room for one layer, it holds whichever was written last.
    KvCache(const ModelConfig &config, int layers)
        : m_layers(layers), m_groups(config.keyGroups), m_pages(config.headWidth) {}

    void resize(int kept, int tokens);
    kernels::Block<float> keys(int layer, int group, int token) const;
    kernels::Block<float> values(int layer, int group, int token) const;

private:
    int m_layers = 0, m_groups = 0;
    TokenPages m_pages;
};

/// The stream into blocks [first, end).
class KeptStreams {
public:
    /// Past these tokens a sparse one has only every few blocks, or the streams of a long text
    /// would take more memory than its keys and values. The others follow from those.
    static constexpr int denseTokens = 256, sparseBlocks = 4;

    KeptStreams() = default;
    KeptStreams(const ModelConfig &config, int first, int end, bool isSparse)
        : m_first(first), m_end(end), m_isSparse(isSparse), m_pages(config.width) {}

    void resize(int kept, int tokens);
    /// The last block up to `block` whose stream is kept for this token.
    int lastKept(int block, int token) const { return block - (block - m_first) % stepAt(token); }
    /// Only of a block that is kept.
    kernels::Block<float> rows(int block, int token) const;
    /// A page's rows of a block that is not kept. What `compute` gives lasts until another block is
    /// asked for, so typing and writing on one layer do not compute it again.
    Floats restored(int block, int token, const std::function<Floats()> &compute) const;

private:
    struct Restored;

    int stepAt(int token) const { return m_isSparse && token >= denseTokens ? sparseBlocks : 1; }

    int m_first = 0, m_end = 0;
    bool m_isSparse = false;
    TokenPages m_pages;
    std::vector<std::shared_ptr<Restored>> m_restored; ///< for each page
};

} // namespace attention
