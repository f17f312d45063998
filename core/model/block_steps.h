#pragma once

#include "core/model/run.h"

namespace attention {

/// Some neighbouring tokens of one page on their way through a stack, a column for each.
struct TokenPanel {
    /// The panels of tokens [begin, end), the last first, since it has the most keys to see.
    static std::vector<TokenPanel> cover(const ModelConfig &config, int begin, int end);
    TokenPanel(const ModelConfig &config, int first, int count);

    /// Between `stream` and rows of tokens.
    void load(kernels::Block<const float> rows);
    void store(kernels::Block<float> rows) const;
    bool has(int token) const { return token >= first && token < first + count; }
    int columns() const { return stream.view().columns; }

    int first, count; ///< any further columns repeat the last token
    Floats stream;    ///< d × columns
    Floats projected; ///< every head's Q above every group's K, and then V
    Floats turns;     ///< RoPE's cosines above its sines
    int block = -1;   ///< that `restoreStream` last gave it the stream into
};

/// A core takes a whole panel, which then stays in its cache. Idle cores help within one.
void forEachPanel(std::vector<TokenPanel> &panels, const std::function<void(TokenPanel &)> &work);
/// Calls work(begin, end) for shares of a layer's outputs, on all cores.
void shareOutputs(int outputs, const std::function<void(int, int)> &work);
/// On all idle cores.
void applyLayer(const LinearLayer &layer, kernels::ConstPanel x, kernels::Panel result);
/// Throws the model's Error for damage in `layer` if a token is not finite. `result` may be `x`.
void applyNorm(const Model &model, int layer, const NormWeights &norm, kernels::ConstPanel x,
               kernels::Panel result);

/// What one block does to a panel. Every family runs through these steps.
class BlockSteps {
public:
    enum Part { Queries, Keys, Values, End };

    /// `passing` holds the keys and values if the run does not cache them.
    BlockSteps(const ModelRun &run, int block, const KvCache *passing = nullptr);

    /// Computes parts [first, end) of the panel. Keys and values go into the cache; in
    /// cross-attention they are there already.
    void project(TokenPanel &panel, Part first, Part end) const;
    /// For cross-attention: caches the keys and values of a panel of the encoder's result.
    void rememberContext(TokenPanel &panel) const;

    /// One head's weights: a row for each key from `firstKey` on that the panel can see.
    struct Weights {
        int firstKey;
        Floats values;
    };
    Weights weigh(const TokenPanel &panel, int head) const;
    /// Adds attention and the feed-forward step to the stream. All keys must be in the cache.
    void finish(TokenPanel &panel) const;

private:
    void projectParts(kernels::ConstPanel x, TokenPanel &panel, Part first, Part end) const;
    kernels::ConstPanel inputOfStep(const TokenPanel &panel, const NormWeights &norm,
                                    Floats &scratch) const;
    void addStep(const LinearLayer &layer, kernels::ConstPanel x, const std::vector<float> &scales,
                 const NormWeights &norm, TokenPanel &panel, Floats &scratch) const;
    void biasAndMask(const TokenPanel &panel, int head, int firstKey, kernels::Panel scores) const;
    void mixValues(const Weights &weights, int head, kernels::Panel output) const;

    const ModelRun &m_run;
    const ModelConfig &m_config;
    const LayerWeights &m_own;
    ModelLayer m_layer;
    const QList<Token> &m_keys;
    const KvCache &m_cache;
    kernels::MaskView m_window;
};

} // namespace attention
