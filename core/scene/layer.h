#pragma once

#include "core/base/matrix.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace attention {

/// How a head gets one of Q, K and V: from X by `weights` and `bias`, or given as `direct`.
struct Projection {
    Matrix weights;     ///< features × width
    Matrix bias;        ///< 1 × width, or empty
    Matrix direct;      ///< tokens × width
    QStringList labels; ///< empty, or one per column
    Matrix gain;        ///< of an RMS norm that follows, for Q and K: 1 × width; or empty for none

    int width() const { return direct.empty() ? weights.columns() : direct.columns(); }
    bool operator==(const Projection &) const = default;
};

/// All three projections are direct, or none is. With given weights there is at most a value.
struct Head {
    QString name;
    Projection query, key, value;
    std::optional<int> keysFrom; ///< the head whose keys and values it shares; it then has none
    Matrix givenWeights;         ///< queries × keys, in place of Q and K; or empty
    Matrix scoreBias;            ///< queries × keys, added to the scaled scores; or empty

    bool isDirect() const { return !query.direct.empty(); }
    bool hasGivenWeights() const { return !givenWeights.empty(); }
    bool operator==(const Head &) const = default;
};

/// How the rest of each layer is built around its attention.
struct BlockForm {
    enum Norm { LayerNorm, RmsNorm };
    enum Order { Pre, Post }; ///< the norm comes before each step, or after its residual sum
    enum Activation { Relu, Gelu, Silu, GeluTanh };

    Norm norm = LayerNorm;
    Order order = Pre;
    Activation activation = Relu;
    double epsilon = 1e-5;
    QStringList hiddenLabels; ///< empty, or one per hidden unit

    bool operator==(const BlockForm &) const = default;
};

/// Without `up` and `down` a block ends after its attention. The rest may be empty.
struct BlockWeights {
    Matrix up, gate;                   ///< features × hidden
    Matrix upBias;                     ///< 1 × hidden
    Matrix down;                       ///< hidden × features
    Matrix downBias;                   ///< 1 × features
    Matrix gain1, bias1, gain2, bias2; ///< of the two norms: 1 × features
    Matrix gateBias;                   ///< 1 × hidden

    bool operator==(const BlockWeights &) const = default;
};

/// What one layer has for itself.
struct SceneLayer {
    std::vector<Head> heads;
    Matrix outputWeights; ///< W_O: sum of value widths × any; or empty
    Matrix outputBias;    ///< b_O: 1 × W_O's columns; or empty
    BlockWeights blockWeights;

    bool operator==(const SceneLayer &) const = default;
};

} // namespace attention
