#pragma once

#include "core/scene/cell.h"

#include <cmath>

// The papers' formulas as plain loops in long double. They share no code with core.
namespace attention::reference {

using Number = long double;
using Rows = std::vector<std::vector<Number>>;

template <class Entry>
Rows table(std::size_t rows, std::size_t columns, Entry entry) {
    Rows result(rows);
    for (int i = 0; i < int(rows); ++i)
        for (int j = 0; j < int(columns); ++j)
            result[i].push_back(entry(i, j));
    return result;
}

template <class Entry>
Rows shapedLike(const Rows &model, Entry entry) {
    return table(model.size(), model[0].size(), entry);
}

inline Rows rowsOf(const Matrix &matrix) {
    return table(matrix.rows(), matrix.columns(), [&](int i, int j) { return matrix(i, j); });
}

inline Rows times(const Rows &left, const Rows &right, const Matrix &bias = {}) {
    return table(left.size(), right[0].size(), [&](int i, int j) {
        Number sum = bias.empty() ? 0 : bias(0, j);
        for (std::size_t k = 0; k < right.size(); ++k)
            sum += left[i][k] * right[k][j];
        return sum;
    });
}

/// A scene's results, stage by stage.
class Results {
public:
    explicit Results(const Scene &scene) : m_scene(scene), m_options(scene.options) {
        Rows x = embedded(scene.group.x, m_options.firstPosition + m_options.queryOffset);
        if (scene.context)
            m_context = embedded(scene.context->x, m_options.firstPosition);
        for (m_index = 0; m_index < scene.layerCount(); ++m_index) {
            if (m_index > 0)
                keep(Stage::LayerInput, x);
            x = scene.block ? keep(Stage::BlockOutput, block(x)) : attention(x);
        }
    }

    std::vector<std::pair<Cell, Rows>> stages;

private:
    const SceneLayer &layer() const { return m_scene.layer(m_index); }

    Rows keep(Stage stage, Rows rows, int head = 0) {
        stages.emplace_back(
            Cell(stage, head, Cell::all, Cell::all, m_index + 1 - m_options.layerNumber), rows);
        return rows;
    }

    Rows embedded(const Matrix &x, int first) const {
        return table(x.rows(), x.columns(), [&](int i, int j) {
            const Number angle = (first + i) / std::pow(10000.0L, 1.0L * (j - j % 2) / x.columns());
            const Number wave = j % 2 == 0 ? std::sin(angle) : std::cos(angle);
            return x(i, j) + (m_options.positions == Positions::Sinusoidal ? wave : 0);
        });
    }

    static Rows projected(const Rows &x, const Projection &part) {
        return part.direct.empty() ? times(x, rowsOf(part.weights), part.bias)
                                   : rowsOf(part.direct);
    }

    Rows turned(Rows rows, int first) const {
        const int width = int(rows[0].size());
        const bool halves = m_options.positions == Positions::Rope;
        for (int i = 0; i < int(rows.size()); ++i)
            for (int pair = 0; pair < width / 2; ++pair) {
                Number &a = rows[i][halves ? pair : 2 * pair];
                Number &b = rows[i][halves ? pair + width / 2 : 2 * pair + 1];
                const Number length = std::hypot(a, b);
                const Number angle =
                    std::atan2(b, a) +
                    (first + i) / std::pow(Number(m_options.ropeBase), 2.0L * pair / width);
                a = length * std::cos(angle);
                b = length * std::sin(angle);
            }
        return rows;
    }

    bool isMasked(int query, int key) const {
        const Mask &mask = m_options.mask;
        const int ahead = key - query - m_options.queryOffset;
        if (mask.kind == Mask::Custom)
            return mask.allowed[query * mask.columns + key] == 0;
        if (mask.kind == Mask::Window)
            return -ahead > mask.before || ahead > mask.after || key >= mask.length;
        return mask.kind == Mask::Causal && ahead > 0;
    }

    Rows headNorm(Stage stage, const Rows &x, const Matrix &gain, int head) {
        const auto entry = [&](int i, int j) {
            Number square = m_scene.block ? m_scene.block->epsilon : 1e-5;
            for (const Number each : x[i])
                square += each * each / Number(x[i].size());
            return gain(0, j) * x[i][j] / std::sqrt(square);
        };
        return gain.empty() ? x : keep(stage, shapedLike(x, entry), head);
    }

    Rows weightsOf(Rows q, Rows k, int head) {
        const Head &own = layer().heads[head];
        q = headNorm(Stage::QNormed, q, own.query.gain, head);
        k = headNorm(Stage::KNormed, k, layer().heads[own.keysFrom.value_or(head)].key.gain, head);
        if (m_options.positions == Positions::Rope ||
            m_options.positions == Positions::RopeInterleaved) {
            q = keep(Stage::QRotated, turned(q, m_options.firstPosition + m_options.queryOffset),
                     head);
            k = keep(Stage::KRotated, turned(k, m_options.firstPosition), head);
        }
        const Rows across = table(k[0].size(), k.size(), [&](int i, int j) { return k[j][i]; });
        const Rows scores = keep(Stage::Scores, times(q, across), head);
        const Number divisor = m_options.scale.kind == Scale::SqrtDk ? std::sqrt(1.0L * k[0].size())
                               : m_options.scale.kind == Scale::None ? 1
                                                                     : m_options.scale.divisor;
        const Number slope = m_options.positions == Positions::Alibi
                                 ? std::pow(std::pow(2.0L, -8.0L / m_scene.headCount()), head + 1)
                                 : 0;
        const Rows scaled = shapedLike(scores, [&](int i, int j) {
            return scores[i][j] / divisor / m_options.temperature -
                   slope * std::abs(i + m_options.queryOffset - j) +
                   (own.scoreBias.empty() ? 0 : own.scoreBias(i, j));
        });
        keep(Stage::Scaled, scaled, head);
        Rows weights = shapedLike(
            scaled, [&](int i, int j) { return isMasked(i, j) ? 0 : std::exp(scaled[i][j]); });
        for (std::vector<Number> &row : weights) {
            Number sum = 0;
            for (const Number entry : row)
                sum += entry;
            for (Number &entry : row)
                entry = sum > 0 ? entry / sum : 0;
        }
        return weights;
    }

    Rows attention(const Rows &x) {
        const Rows &source = m_scene.context ? m_context : x;
        Rows joined(m_scene.queryCount());
        bool isWhole = true;
        for (int index = 0; index < m_scene.headCount(); ++index) {
            const Head &head = layer().heads[index];
            const Head &owner = layer().heads[head.keysFrom.value_or(index)];
            const Rows weights =
                head.givenWeights.empty()
                    ? weightsOf(keep(Stage::Q, projected(x, head.query), index),
                                keep(Stage::K, projected(source, owner.key), index), index)
                    : rowsOf(head.givenWeights);
            keep(Stage::Weights, weights, index);
            if (owner.value.width() == 0) {
                isWhole = false;
                continue;
            }
            const Rows v = keep(Stage::V, projected(source, owner.value), index);
            const bool isOff = m_options.headsOff.contains(HeadPlace{{m_index}, index});
            const Rows passed = shapedLike(v, [&](int i, int j) { return isOff ? 0 : v[i][j]; });
            const Rows output = keep(Stage::Output, times(weights, passed), index);
            for (std::size_t i = 0; i < joined.size(); ++i)
                joined[i].insert(joined[i].end(), output[i].begin(), output[i].end());
        }
        if (!layer().outputWeights.empty())
            joined = times(joined, rowsOf(layer().outputWeights), layer().outputBias);
        return isWhole ? keep(Stage::Combined, joined) : Rows();
    }

    Rows norm(Stage stage, const Rows &x, const Matrix &gain, const Matrix &bias) {
        const auto entry = [&](int i, int j) {
            const Number width = Number(x[i].size());
            Number mean = 0, square = 0;
            for (const Number each : x[i]) {
                mean += m_scene.block->norm == BlockForm::LayerNorm ? each / width : 0;
                square += each * each / width;
            }
            return (x[i][j] - mean) / std::sqrt(square - mean * mean + m_scene.block->epsilon) *
                       (gain.empty() ? 1 : gain(0, j)) +
                   (bias.empty() ? 0 : bias(0, j));
        };
        return keep(stage, m_options.norms ? shapedLike(x, entry) : x);
    }

    Number activated(Number x) const {
        if (m_scene.block->activation == BlockForm::Relu)
            return std::max(x, 0.0L);
        if (m_scene.block->activation == BlockForm::GeluTanh)
            return x /
                   (1 + std::exp(-std::sqrt(8 / std::acos(-1.0L)) * x * (1 + 0.044715L * x * x)));
        return m_scene.block->activation == BlockForm::Gelu
                   ? x / 2 * (1 + std::erf(x / std::sqrt(2.0L)))
                   : x / 2 * (1 + std::tanh(x / 2));
    }

    Rows feedForward(const Rows &x) {
        const BlockWeights &own = layer().blockWeights;
        const Rows up = keep(Stage::Up, times(x, rowsOf(own.up), own.upBias));
        const Rows gate =
            own.gate.empty() ? up : keep(Stage::Gate, times(x, rowsOf(own.gate), own.gateBias));
        const Rows hidden = shapedLike(up, [&](int i, int j) {
            return activated(gate[i][j]) * (own.gate.empty() ? 1 : up[i][j]);
        });
        keep(own.gate.empty() ? Stage::Activated : Stage::Gated, hidden);
        return keep(Stage::FeedForward, times(hidden, rowsOf(own.down), own.downBias));
    }

    Rows added(Stage stage, const Rows &stream, const Rows &change, bool isOn) {
        const Rows sum = shapedLike(stream, [&](int i, int j) {
            return (m_options.residual ? stream[i][j] : 0) + change[i][j];
        });
        return keep(stage, isOn ? sum : stream);
    }

    Rows block(const Rows &x) {
        using enum Stage;
        const BlockWeights &own = layer().blockWeights;
        if (m_scene.block->order == BlockForm::Pre) {
            Rows h = added(Residual1, x, attention(norm(Norm1, x, own.gain1, own.bias1)),
                           m_options.attention);
            if (own.up.empty())
                return h;
            return added(Residual2, h, feedForward(norm(Norm2, h, own.gain2, own.bias2)),
                         m_options.feedForward);
        }
        Rows h = norm(Norm1, added(Residual1, x, attention(x), m_options.attention), own.gain1,
                      own.bias1);
        if (own.up.empty())
            return h;
        return norm(Norm2, added(Residual2, h, feedForward(h), m_options.feedForward), own.gain2,
                    own.bias2);
    }

    const Scene &m_scene;
    const Options &m_options;
    Rows m_context;
    int m_index = 0; ///< of the layer
};

} // namespace attention::reference
