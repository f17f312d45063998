#include "core/model/run.h"

#include "core/base/parallel.h"
#include "core/kernels/rows.h"

#include <atomic>
#include <cmath>
#include <numeric>

namespace attention {
namespace {

using kernels::Block;

constexpr int rowsPerChunk = 64;
constexpr int nextTokenCount = 10;

// Both families add each step's result to the residual stream, and normalise it for the next
// step to read. They differ in one thing: BERT then carries on from the normalised stream.
class ForwardPass {
public:
    explicit ForwardPass(ModelRun &run)
        : m_run(run), m_config(run.model->config()), m_weights(run.model->weights()),
          m_tokens(int(run.tokens.size())), m_residual(m_tokens, m_config.width),
          m_change(m_tokens, m_config.width), m_scratch(m_tokens, m_config.width),
          m_hidden(m_tokens, std::max(3 * m_config.width, m_config.innerWidth)),
          m_linear(m_tokens, std::max(m_config.width, m_config.innerWidth)),
          m_summariser(run.tokens, m_config.mask().kind == Mask::Causal) {}

    /// False if cancelled.
    bool complete(const RunOptions &options) {
        const auto cancelled = [&] { return options.cancelled && options.cancelled(); };
        embed();
        for (int layer = 0; layer < m_config.layers; ++layer) {
            if (cancelled())
                return false;
            Floats &x = m_run.inputs.emplace_back(m_tokens, m_config.width);
            normalise(layer, m_weights.layers[layer].attentionNorm, x.edit());
            if (layer == options.lastLayer)
                return true;
            attend(layer, x.view());
            if (cancelled())
                return false;
            if (layer + 1 == m_config.layers) {
                if (!m_weights.prediction)
                    return true;
                m_firstNeeded = m_tokens - 1; // Only the last token predicts.
            }
            feedForward(layer);
        }
        predict(*m_weights.prediction);
        return true;
    }

private:
    Block<float> neededRows(Floats &rows) const {
        return rows.edit().rowRange(m_firstNeeded, m_tokens);
    }

    void embed() {
        const int d = m_config.width;
        std::vector<float> type(d);
        if (m_weights.tokenTypes)
            m_weights.tokenTypes->read(0, d, type.data());
        for (int token = 0; token < m_tokens; ++token) {
            float *word = m_residual.edit().row(token);
            m_weights.words.read(qint64(m_run.tokens.at(token).id) * d, d, word);
            std::transform(type.begin(), type.end(), word, word, std::plus());
            m_weights.positions.read(qint64(token) * d, d, m_change.edit().row(token));
        }
    }

    void normalise(int layer, const LayerNorm &norm, Block<float> result) {
        std::atomic<bool> finite = true;
        parallelFor(result.rows, rowsPerChunk, [&](int begin, int end) {
            const Block<float> stream = neededRows(m_residual).rowRange(begin, end);
            if (!kernels::addAndNormalise(
                    stream, neededRows(m_change).rowRange(begin, end).readOnly(), norm.gain.data(),
                    norm.bias.data(), m_config.epsilon, result.rowRange(begin, end)))
                finite = false;
            if (m_config.family == ModelConfig::Bert)
                std::copy_n(result.row(begin), stream.rows * stream.stride, stream.data);
        });
        if (!finite)
            throw m_run.model->damageIn(layer);
    }

    // Leaves the heads' outputs side by side in m_scratch.
    void attend(int layer, Block<const float> x) {
        const LayerWeights &own = m_weights.layers[layer];
        m_linear.apply(x, {&own.query, &own.key, &own.value}, m_hidden.edit());

        std::vector<HeadSummary> summaries(m_config.heads);
        parallelFor(m_config.heads, 1, [&](int head, int) {
            const int d = m_config.width, left = head * m_config.headWidth();
            const int right = left + m_config.headWidth();
            Floats weights(m_tokens, m_tokens);
            const kernels::AttentionJob<float> job{
                .q = m_hidden.view().columnRange(left, right),
                .k = m_hidden.view().columnRange(d + left, d + right),
                .v = m_hidden.view().columnRange(2 * d + left, 2 * d + right),
                .divisor = float(m_config.divisor(layer)),
                .mask = m_config.mask().view(),
                .weights = weights.edit(),
                .output = m_scratch.edit().columnRange(left, right)};
            for (int query = 0; query < m_tokens; query += 2 * rowsPerChunk)
                kernels::attend(job, query, std::min(m_tokens, query + 2 * rowsPerChunk));
            summaries[head] = m_summariser.summarise(layer, head, weights.view());
        });
        for (HeadSummary &summary : summaries) {
            if (!std::isfinite(summary.score(HeadPattern::Spread)))
                throw m_run.model->damageIn(layer);
            m_run.heads.push_back(std::move(summary));
        }
    }

    void feedForward(int layer) {
        const LayerWeights &own = m_weights.layers[layer];
        const Block<float> hidden = neededRows(m_hidden).columnRange(0, m_config.innerWidth);
        m_linear.apply(neededRows(m_scratch).readOnly(), {&own.outputProjection},
                       neededRows(m_change));
        normalise(layer, own.mlpNorm, neededRows(m_scratch));
        m_linear.apply(neededRows(m_scratch).readOnly(), {&own.mlpUp}, hidden, m_config.activation);
        m_linear.apply(hidden.readOnly(), {&own.mlpDown}, neededRows(m_change));
    }

    void predict(const PredictionWeights &prediction) {
        const int lastLayer = m_config.layers - 1, words = prediction.unembedding.outputs;
        normalise(lastLayer, prediction.norm, neededRows(m_scratch));
        Floats row(1, words);
        m_linear.apply(neededRows(m_scratch).readOnly(), {&prediction.unembedding}, row.edit());
        float *logits = row.edit().data;
        if (!std::all_of(logits, logits + words, [](float logit) { return std::isfinite(logit); }))
            throw m_run.model->damageIn(lastLayer);
        kernels::softmax(logits, words);
        const float *probabilities = logits;
        m_run.nextProbabilities.assign(probabilities, probabilities + words);

        std::vector<int> ids(words);
        std::iota(ids.begin(), ids.end(), 0);
        const auto likeliest = ids.begin() + std::min(words, nextTokenCount);
        std::partial_sort(ids.begin(), likeliest, ids.end(),
                          [&](int a, int b) { return probabilities[a] > probabilities[b]; });
        for (auto id = ids.begin(); id != likeliest; ++id)
            m_run.nextTokens.append({m_run.model->tokenizer().label(*id), probabilities[*id]});
    }

    ModelRun &m_run;
    const ModelConfig &m_config;
    const ModelWeights &m_weights;
    int m_tokens;
    int m_firstNeeded = 0;
    Floats m_residual; ///< tokens × d
    Floats m_change;   ///< tokens × d: the latest step's result, not yet in the stream
    Floats m_scratch;  ///< tokens × d
    Floats m_hidden;   ///< Q, K and V side by side; or the MLP's hidden layer
    LinearRunner m_linear;
    HeadSummariser m_summariser;
};

} // namespace

std::vector<HeadSummary> ModelRun::headsBy(HeadPattern pattern) const {
    std::vector<HeadSummary> sorted = heads;
    std::ranges::stable_sort(sorted, std::greater(),
                             [&](const HeadSummary &head) { return head.score(pattern); });
    return sorted;
}

ModelRunPtr runModel(const ModelPtr &model, const QString &text, const RunOptions &options) {
    if (options.lastLayer)
        model->checkLayer(*options.lastLayer);
    const auto run = std::make_shared<ModelRun>(ModelRun{model, text, model->tokensOf(text)});
    return ForwardPass(*run).complete(options) ? run : nullptr;
}

std::vector<int> continueText(const ModelRun &prompt, int count,
                              const std::function<int(const std::vector<double> &)> &choose) {
    const Model &model = *prompt.model;
    if (!model.weights().prediction)
        throw Error(tr("%1 does not predict next tokens, so it cannot write").arg(model.name()));
    if (const qsizetype room = model.config().context() + 1 - prompt.tokens.size(); count > room)
        throw Error(trn("after this text, the model has room for %n {token|tokens}", room));
    QList<Token> tokens = prompt.tokens;
    std::vector<int> ids;
    while (std::ssize(ids) < count) {
        ModelRun run{prompt.model, {}, tokens};
        ForwardPass(run).complete({});
        ids.push_back(choose(run.nextProbabilities));
        tokens << Token{ids.back(), model.tokenizer().label(ids.back())};
    }
    return ids;
}

} // namespace attention
