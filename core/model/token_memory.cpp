#include "core/model/token_memory.h"

#include <mutex>

namespace attention {

// Pages that were let go, for as long as any run lives. New memory must be cleared by the system,
// which would slow each keystroke and each written token.
struct TokenMemory::Spares {
    static constexpr std::size_t most = 8;

    static std::shared_ptr<Spares> shared() {
        static std::weak_ptr<Spares> living;
        const std::scoped_lock lock(mutex);
        std::shared_ptr<Spares> spares = living.lock();
        if (!spares)
            living = spares = std::make_shared<Spares>();
        return spares;
    }

    static inline std::mutex mutex;
    std::vector<std::unique_ptr<Floats>> pages;
};

TokenMemory::TokenMemory(const ModelConfig &config, bool ofDecoder)
    : m_firstBlock(ofDecoder ? config.layers : 0),
      m_blocks(ofDecoder ? 2 * config.decoderLayers : config.layers), m_width(config.width),
      m_layers(config.layers),
      m_cachedLayers((ofDecoder ? 0 : config.layers) + config.decoderLayers),
      m_groups(config.keyGroups), m_headWidth(config.headWidth), m_spares(Spares::shared()) {}

std::shared_ptr<Floats> TokenMemory::newPage(int columns) const {
    const auto giveBack = [spares = m_spares](Floats *used) {
        std::unique_ptr<Floats> page(used);
        const std::scoped_lock lock(Spares::mutex);
        if (spares->pages.size() < spares->pages.capacity())
            spares->pages.push_back(std::move(page));
    };
    std::unique_lock lock(Spares::mutex);
    std::vector<std::unique_ptr<Floats>> &spare = m_spares->pages;
    spare.reserve(Spares::most);
    const auto fitting =
        std::ranges::find(spare, columns, [](auto &page) { return page->view().rows; });
    auto page = fitting == spare.end() ? std::make_unique<Floats>(columns, pageTokens)
                                       : std::move(*fitting);
    std::erase(spare, nullptr);
    lock.unlock();
    return {page.release(), giveBack};
}

void TokenMemory::resize(int kept, int tokens) {
    const int columns = streamColumns() + 2 * m_cachedLayers * m_groups * m_headWidth;
    const int partial = kept % pageTokens;
    m_pages.resize((kept + pageTokens - 1) / pageTokens);
    if (partial > 0 && m_pages.back().use_count() > 1) {
        const auto shared = std::exchange(m_pages.back(), newPage(columns));
        for (int column = 0, width = 0; column < columns; column += width) {
            width = column < streamColumns() ? m_width : m_headWidth;
            std::copy_n(shared->view().row(column), partial * width,
                        m_pages.back()->edit().row(column));
        }
    }
    while (std::ssize(m_pages) * pageTokens < tokens)
        m_pages.push_back(newPage(columns));
}

// A page is a run of matrices, each with a row for every token.
kernels::Block<float> TokenMemory::rows(int token, int columnsBefore, int columns) const {
    const kernels::Block<float> matrix{m_pages[token / pageTokens]->edit().row(columnsBefore),
                                       pageTokens, columns, columns};
    return matrix.rowRange(token % pageTokens, pageTokens);
}

kernels::Block<float> TokenMemory::stream(int block, int token) const {
    return rows(token, (block - m_firstBlock) * m_width, m_width);
}

kernels::Block<float> TokenMemory::keys(ModelLayer layer, int group, int token) const {
    const int cached = layer.layer + (layer.kind == AttentionKind::Cross ? m_layers : 0);
    return rows(token, streamColumns() + (2 * cached * m_groups + group) * m_headWidth,
                m_headWidth);
}

kernels::Block<float> TokenMemory::values(ModelLayer layer, int group, int token) const {
    return keys(layer, m_groups + group, token);
}

} // namespace attention
