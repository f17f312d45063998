#pragma once

#include "core/graph/fused_attention.h"

#include <QHash>
#include <QVarLengthArray>

#include <deque>

namespace attention {

/// All that a scene's graph depends on. It has no numbers or sizes, so a drag never changes it.
struct Wiring {
    struct HeadWiring {
        bool givenWeights = false, hasValues = true;
        bool direct = false; ///< it projects nothing
        bool queryBias = false, keyBias = false, valueBias = false;
        int keyOwner = 0;
        bool queryNorm = false, keyNorm = false, scoreBias = false;

        bool operator==(const HeadWiring &) const = default;
    };

    struct BlockWiring {
        BlockForm::Norm norm;
        BlockForm::Order order;
        BlockForm::Activation activation;
        bool attention, feedForward, residual, norms;
        QList<Stage> inputs; ///< the matrices that it has

        bool operator==(const BlockWiring &) const = default;
    };

    explicit Wiring(const Scene &scene);

    bool hasX, hasContextX, hasOutputWeights, hasOutputBias, hasLanguage;
    Positions positions;
    QVarLengthArray<HeadWiring, 16> heads;
    std::optional<BlockWiring> block;
    int layers, shownLayer;         ///< all are wired alike
    QList<std::pair<int, int>> off; ///< the layer and number of each head that is switched off
    std::optional<Stage> goal;
    bool learnsSentences = false; ///< with no goal, the loss is on the training sentences
    bool fuses = true; ///< false takes the plain route, through every stage of the softmax

    bool operator==(const Wiring &) const = default;
};

/// A scene's stages, and how each is made from others.
class Graph {
public:
    explicit Graph(const Wiring &wiring);
    /// Built once for each wiring, for as long as that is in use.
    static std::shared_ptr<const Graph> of(const Scene &scene);

    const Wiring &wiring() const { return m_wiring; }
    /// Each after its operands.
    const std::deque<Node> &nodes() const { return m_nodes; }
    /// The stage that a region is in, or null. Shared keys and values are those of their owner.
    const Node *find(const Cell &region) const;
    /// The stage must exist.
    const Node &operator[](const Cell &region) const;
    /// The shortcut that computes this stage, if any.
    const FusedAttention *shortcutFor(const Node &node) const {
        return m_shortcuts[node.index].get();
    }
    /// For the gradient of a head's queries, keys or values: the shortcut that gives all three, if
    /// attention alone reads them and only through its output does the loss depend on them.
    const FusedAttention *shortcutBehind(const Node &gradient) const;

private:
    class Builder;

    Wiring m_wiring;
    std::deque<Node> m_nodes;
    QHash<int, const Node *> m_byName;
    std::vector<std::shared_ptr<const FusedAttention>> m_shortcuts; ///< by node
};

/// What enters the layer on show: X, X with positions, or what the layer before hands on.
Stage streamStage(const Scene &scene);

bool hasStage(const Scene &scene, Stage stage, int head);
bool hasCell(const Scene &scene, const Cell &region);
/// Throws an Error unless the scene has this layer, counted from 0.
void requireLayer(const Scene &scene, int layer);
/// Throws an Error that says why the scene lacks the stage.
void requireStage(const Scene &scene, Stage stage, int head);

} // namespace attention
