#pragma once

#include "core/graph/fused_attention.h"
#include "core/graph/wiring.h"

#include <QHash>

#include <deque>

namespace attention {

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
