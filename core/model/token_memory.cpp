#include "core/model/token_memory.h"

#include <mutex>
#include <optional>
#include <utility>

namespace attention {

static_assert(KeptStreams::denseTokens % TokenPages::pageTokens == 0);

void TokenPages::resize(int kept, int tokens, const std::function<int(int)> &matricesAt) {
    const auto pageAt = [&](int token) { return Floats(matricesAt(token) * pageTokens, m_width); };
    const int partial = kept % pageTokens;
    m_pages.erase(m_pages.begin() + (kept + pageTokens - 1) / pageTokens, m_pages.end());
    if (partial > 0 && m_pages.back().isShared()) {
        const Floats shared = std::exchange(m_pages.back(), pageAt(kept));
        for (int top = 0; top < shared.view().rows; top += pageTokens)
            std::copy_n(shared.view().row(top), partial * m_width, m_pages.back().edit().row(top));
    }
    for (int token = int(m_pages.size()) * pageTokens; token < tokens; token += pageTokens)
        m_pages.push_back(pageAt(token));
}

kernels::Block<float> TokenPages::rows(int matrix, int token) const {
    const int top = matrix * pageTokens;
    return m_pages[token / pageTokens].edit().rowRange(top + token % pageTokens, top + pageTokens);
}

void KvCache::resize(int kept, int tokens) {
    m_pages.resize(kept, tokens, [this](int) { return 2 * m_layers * m_groups; });
}

kernels::Block<float> KvCache::keys(int layer, int group, int token) const {
    return m_pages.rows(2 * (layer % m_layers) * m_groups + group, token);
}

kernels::Block<float> KvCache::values(int layer, int group, int token) const {
    return keys(layer, m_groups + group, token);
}

struct KeptStreams::Restored {
    std::mutex mutex;
    int block = -1;
    std::optional<Floats> rows;
};

void KeptStreams::resize(int kept, int tokens) {
    m_pages.resize(kept, tokens,
                   [this](int token) { return (m_end - m_first - 1) / stepAt(token) + 1; });
    m_restored.resize(kept / TokenPages::pageTokens);
    while (std::ssize(m_restored) * TokenPages::pageTokens < tokens)
        m_restored.push_back(std::make_shared<Restored>());
}

kernels::Block<float> KeptStreams::rows(int block, int token) const {
    Q_ASSERT(block == lastKept(block, token));
    return m_pages.rows((block - m_first) / stepAt(token), token);
}

Floats KeptStreams::restored(int block, int token, const std::function<Floats()> &compute) const {
    Restored &last = *m_restored[token / TokenPages::pageTokens];
    const std::lock_guard lock(last.mutex);
    if (!last.rows || last.block != block) {
        last.rows = compute();
        last.block = block;
    }
    return *last.rows;
}

} // namespace attention
