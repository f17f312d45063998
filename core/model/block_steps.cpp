#include "core/model/block_steps.h"

#include "core/base/parallel.h"

#include <QThread>

#include <cmath>

namespace attention {
namespace {

using kernels::Block;
using kernels::ConstPanel;
using kernels::Panel;

constexpr int pageTokens = TokenPages::pageTokens;
constexpr float maskedScore = -1e30F;

int roundedUp(int count, int step) {
    return (count + step - 1) / step * step;
}

// Calls visit(first, count) for each page's part of tokens [begin, end).
template <class Visit>
void forEachPage(int begin, int end, Visit visit) {
    for (int next = 0; begin < end; begin = next) {
        next = std::min(end, roundedUp(begin + 1, pageTokens));
        visit(begin, next - begin);
    }
}

// Cached keys or values as the weights of a product.
kernels::StoredWeights asWeights(Block<float> rows, int count, bool rowPerOutput) {
    return {reinterpret_cast<const char *>(rows.data), rowPerOutput ? rows.columns : count,
            rowPerOutput ? count : rows.columns, rows.stride * std::ptrdiff_t(sizeof(float)),
            rowPerOutput};
}

} // namespace

std::vector<TokenPanel> TokenPanel::cover(const ModelConfig &config, int begin, int end) {
    std::vector<TokenPanel> panels;
    forEachPage(begin, end,
                [&](int first, int count) { panels.emplace_back(config, first, count); });
    std::ranges::reverse(panels);
    return panels;
}

TokenPanel::TokenPanel(const ModelConfig &config, int first, int count)
    : first(first), count(count),
      stream(config.width, count == 1 ? 1 : roundedUp(count, kernels::tokenRun)),
      projected((config.heads + 2 * config.keyGroups) * config.headWidth, columns()),
      turns(config.ropeBase > 0 ? config.headWidth : 0, columns()) {
    const int pairs = turns.view().rows / 2;
    for (int pair = 0; pair < pairs; ++pair) {
        const double speed = std::pow(config.ropeBase, -double(pair) / pairs);
        for (int column = 0; column < columns(); ++column) {
            turns.edit().row(pair)[column] = float(std::cos((first + column) * speed));
            turns.edit().row(pairs + pair)[column] = float(std::sin((first + column) * speed));
        }
    }
}

void TokenPanel::load(Block<const float> rows) {
    const Panel panel = stream.edit();
    kernels::transpose(rows.rowRange(0, count), panel);
    for (int row = 0; count < panel.columns && row < panel.rows; ++row)
        std::fill(panel.row(row) + count, panel.row(row + 1), panel.row(row)[count - 1]);
}

void TokenPanel::store(Block<float> rows) const {
    kernels::transpose(stream.view().columnRange(0, count), rows);
}

void forEachPanel(std::vector<TokenPanel> &panels, const std::function<void(TokenPanel &)> &work) {
    if (!panels.empty())
        parallelFor(int(panels.size()), 1, [&](int index, int) { work(panels[index]); });
}

void shareOutputs(int outputs, const std::function<void(int, int)> &work) {
    // Several for each core, so that a slow or busy core does not set the pace.
    static const int shares = 3 * QThread::idealThreadCount();
    parallelFor(outputs, roundedUp((outputs + shares - 1) / shares, kernels::outputRun), work);
}

void applyLayer(const LinearLayer &layer, ConstPanel x, Panel result) {
    shareOutputs(layer.outputs,
                 [&](int begin, int end) { layer.apply(x, begin, result.rowRange(begin, end)); });
}

void applyNorm(const Model &model, int layer, const NormWeights &norm, ConstPanel x, Panel result) {
    const float *bias = norm.bias.empty() ? nullptr : norm.bias.data();
    if (!kernels::normalise(x, {norm.gain.data(), bias, model.config().epsilon}, result))
        throw model.damageIn(layer);
}

BlockSteps::BlockSteps(const ModelRun &run, int block, const KvCache *passing)
    : m_run(run), m_config(run.model->config()), m_own(run.model->weights().blocks[block]),
      m_layer(m_config.layerOf(block)), m_keys(run.keys(m_layer.kind)),
      m_cache(m_config.cachesKeys(m_layer.kind) ? run.keyStack(m_layer.kind).cache : *passing),
      m_window(m_config.window(m_layer)) {}

ConstPanel BlockSteps::inputOfStep(const TokenPanel &panel, const NormWeights &norm,
                                   Floats &scratch) const {
    if (m_config.postNorm)
        return panel.stream.view();
    applyNorm(*m_run.model, m_layer.layer, norm, panel.stream.view(), scratch.edit());
    return scratch.view();
}

void BlockSteps::addStep(const LinearLayer &layer, ConstPanel x, const std::vector<float> &scales,
                         const NormWeights &norm, TokenPanel &panel, Floats &scratch) const {
    shareOutputs(m_config.width, [&](int begin, int end) {
        const Panel change = scratch.edit().rowRange(begin, end);
        layer.apply(x, begin, change);
        kernels::addScaled(change.readOnly(), scales.empty() ? nullptr : &scales[begin],
                           panel.stream.edit().rowRange(begin, end));
    });
    if (m_config.postNorm)
        applyNorm(*m_run.model, m_layer.layer, norm, panel.stream.view(), panel.stream.edit());
}

void BlockSteps::projectParts(ConstPanel x, TokenPanel &panel, Part first, Part end) const {
    const LinearLayer *layers[] = {&m_own.query, &m_own.key, &m_own.value};
    const int queries = m_own.query.outputs, keys = m_own.key.outputs;
    const int starts[] = {0, queries, queries + keys, queries + 2 * keys};
    const Panel projected = panel.projected.edit();
    shareOutputs(starts[end] - starts[first], [&](int shareBegin, int shareEnd) {
        for (int part = first; part < end; ++part) {
            const int from = std::max(starts[part], starts[first] + shareBegin);
            const int to = std::min(starts[part + 1], starts[first] + shareEnd);
            if (from < to)
                layers[part]->apply(x, from - starts[part], projected.rowRange(from, to));
        }
    });
    for (int part = first; part < end; ++part) {
        const NormWeights &norm = part == Queries ? m_own.queryNorm : m_own.keyNorm;
        for (int head = 0; head < layers[part]->outputs / m_config.headWidth; ++head) {
            const int top = starts[part] + head * m_config.headWidth;
            const Panel own = projected.rowRange(top, top + m_config.headWidth);
            if (part != Values && !norm.gain.empty())
                applyNorm(*m_run.model, m_layer.layer, norm, own.readOnly(), own);
            if (part != Values && m_config.ropeBase > 0)
                kernels::rotate(panel.turns.view(), own);
            if (part != Queries)
                kernels::transpose(own.columnRange(0, panel.count).readOnly(),
                                   part == Keys ? m_cache.keys(m_layer.layer, head, panel.first)
                                                : m_cache.values(m_layer.layer, head, panel.first));
        }
    }
}

void BlockSteps::project(TokenPanel &panel, Part first, Part end) const {
    if (m_layer.kind == AttentionKind::Cross)
        end = Keys;
    if (first == end)
        return;
    Floats scratch(m_config.width, panel.columns());
    projectParts(inputOfStep(panel, m_own.attentionNorm, scratch), panel, first, end);
}

void BlockSteps::rememberContext(TokenPanel &panel) const {
    projectParts(panel.stream.view(), panel, Keys, End);
}

// No family both divides its scores and adds a bias, so the bias may come before the division.
void BlockSteps::biasAndMask(const TokenPanel &panel, int head, int firstKey, Panel scores) const {
    const float *bias = m_run.model->distanceBias(m_layer.kind, head);
    for (int row = 0; row < scores.rows; ++row) {
        const int key = firstKey + row, ownColumn = key - panel.first;
        float *begin = scores.row(row), *end = begin + scores.columns;
        if (bias)
            std::transform(begin, end, bias - ownColumn, begin, std::plus());
        const auto at = [&](int column) { return begin + std::clamp(column, 0, scores.columns); };
        std::fill(begin, m_keys[key].isPadding ? end : at(ownColumn - m_window.after), maskedScore);
        std::fill(at(ownColumn + m_window.before + 1), end, maskedScore);
    }
}

BlockSteps::Weights BlockSteps::weigh(const TokenPanel &panel, int head) const {
    const int keys = int(m_keys.size()), top = head * m_config.headWidth;
    const int firstKey = m_window.firstKey(panel.first, keys);
    const int endKey = m_window.endKey(panel.first + panel.count - 1, keys);
    Weights weights{firstKey, {endKey - firstKey, panel.columns()}};
    const Panel scores = weights.values.edit();
    forEachPage(firstKey, endKey, [&](int key, int count) {
        const Panel part = scores.rowRange(key - firstKey, key - firstKey + count);
        kernels::product(
            panel.projected.view().rowRange(top, top + m_config.headWidth),
            asWeights(m_cache.keys(m_layer.layer, m_config.keyGroupOf(head), key), count, true),
            part, false);
    });
    biasAndMask(panel, head, firstKey, scores);
    kernels::softmaxColumns(float(1 / m_config.divisor(m_layer.layer)), scores);
    return weights;
}

void BlockSteps::mixValues(const Weights &weights, int head, Panel output) const {
    const int firstKey = weights.firstKey;
    forEachPage(firstKey, firstKey + weights.values.view().rows, [&](int key, int count) {
        kernels::product(
            weights.values.view().rowRange(key - firstKey, key - firstKey + count),
            asWeights(m_cache.values(m_layer.layer, m_config.keyGroupOf(head), key), count, false),
            output, key > firstKey);
    });
}

void BlockSteps::finish(TokenPanel &panel) const {
    const int headWidth = m_config.headWidth, mixedRows = m_config.heads * headWidth;
    Floats scratch(m_config.width, panel.columns());
    Floats wide(std::max(mixedRows, m_config.innerWidth), panel.columns());

    const Panel mixed = wide.edit().rowRange(0, mixedRows);
    parallelFor(m_config.heads, 1, [&](int head, int) {
        const Panel output = mixed.rowRange(head * headWidth, (head + 1) * headWidth);
        if (m_run.intervention.headsOff.contains(HeadPlace{m_layer, head}))
            std::fill(output.data, output.row(headWidth), 0.0F);
        else
            mixValues(weigh(panel, head), head, output);
    });
    addStep(m_own.outputProjection, mixed.readOnly(), m_own.attentionScale, m_own.attentionNorm,
            panel, scratch);
    if (!m_own.hasFeedForward())
        return;

    const ConstPanel x = inputOfStep(panel, m_own.mlpNorm, scratch);
    const Panel hidden = wide.edit().rowRange(0, m_config.innerWidth);
    shareOutputs(hidden.rows, [&](int begin, int end) {
        const Panel part = hidden.rowRange(begin, end);
        Floats gate(m_config.gated ? part.rows : 0, part.columns);
        if (m_config.gated)
            m_own.mlpGate.apply(x, begin, gate.edit());
        m_own.mlpUp.apply(x, begin, part);
        kernels::activate(m_config.activation, m_config.gated ? gate.view().data : nullptr, part);
    });
    addStep(m_own.mlpDown, hidden.readOnly(), m_own.mlpScale, m_own.mlpNorm, panel, scratch);
}

} // namespace attention
