#include "core/graph/graph.h"

#include "core/base/limits.h"
#include "core/ops/concatenation.h"
#include "core/ops/input.h"
#include "core/ops/product.h"
#include "core/ops/rope.h"
#include "core/ops/scaling.h"
#include "core/ops/sinusoids.h"
#include "core/ops/softmax.h"
#include "core/ops/softmax_sum.h"
#include "core/ops/sum.h"

namespace attention {
namespace {

int keyOf(const Cell &region) {
    return (region.layer * limits::heads + region.head) * int(allStages().size()) +
           int(region.stage);
}

} // namespace

Wiring::Wiring(const Scene &scene)
    : hasX(!scene.group.x.empty()), hasContextX(scene.context && !scene.context->x.empty()),
      hasOutputWeights(!scene.outputWeights.empty()), hasOutputBias(!scene.outputBias.empty()),
      positions(scene.options.positions) {
    for (const Head &head : scene.heads)
        heads.append({head.isDirect(), !head.query.bias.empty(), !head.key.bias.empty(),
                      !head.value.bias.empty(), head.keysFrom.value_or(int(heads.size()))});
}

class Graph::Builder {
public:
    explicit Builder(Graph &graph) : m_graph(graph), m_wiring(graph.m_wiring) {}

    void build() {
        Ref x = m_wiring.hasX ? embedding(X, P, Embedded) : nullptr;
        Ref context =
            m_wiring.hasContextX ? embedding(ContextX, ContextP, ContextEmbedded) : nullptr;
        for (m_layer = 0; m_layer < m_wiring.layers; ++m_layer)
            x = attentionLayer(x, context ? context : x);
    }

private:
    using enum Stage;
    using Ref = const Node *;

    Ref embedding(Stage profiles, Stage pattern, Stage both) {
        Ref x = input(profiles);
        if (m_wiring.positions == Positions::Sinusoidal)
            x = add(both, ops::Sum(), {x, add(pattern, ops::Sinusoids(), {})});
        return x;
    }

    Ref attentionLayer(Ref x, Ref context) {
        std::vector<Ref> outputs(m_wiring.heads.size());
        for (int head = 0; head < int(outputs.size()); ++head)
            outputs[head] = attentionHead(head, x, context);
        Ref concat = add(Concat, ops::Concatenation(), outputs);
        return m_wiring.hasOutputWeights ? linear(Combined, concat, WO, BO, m_wiring.hasOutputBias)
                                         : add(Combined, ops::Concatenation(), outputs);
    }

    Ref attentionHead(int head, Ref x, Ref context) {
        const Wiring::HeadWiring &own = m_wiring.heads[head], &owner = m_wiring.heads[own.keyOwner];
        m_head = head;
        m_keyOwner = own.keyOwner;

        Ref q = own.direct ? input(Q) : linear(Q, x, WQ, BQ, own.queryBias);
        Ref k = own.direct ? input(K) : linear(K, context, WK, BK, owner.keyBias);
        Ref v = own.direct ? input(V) : linear(V, context, WV, BV, owner.valueBias);
        if (m_wiring.positions == Positions::Rope ||
            m_wiring.positions == Positions::RopeInterleaved) {
            q = add(QRotated, ops::Rope(), {q});
            k = add(KRotated, ops::Rope(), {k});
        }
        Ref scores = add(Scores, ops::Product(ops::Product::Transposed), {q, k});
        Ref exponentials = add(Exp, ops::Exponential(), {add(Scaled, ops::Scaling(), {scores})});
        Ref weights = add(Weights, ops::Softmax(),
                          {exponentials, add(ExpSum, ops::SoftmaxSum(), {exponentials})});
        return add(Output, ops::Product(), {weights, v});
    }

    Ref linear(Stage result, Ref x, Stage weights, Stage bias, bool hasBias) {
        std::vector<Ref> operands{x, input(weights)};
        if (hasBias)
            operands.push_back(input(bias));
        return add(result, ops::Product(), operands);
    }

    Ref input(Stage stage) { return add(stage, ops::Input(), {}); }

    // Keys and values belong to the key group. Its first head makes them, and the rest find them.
    template <class Op>
    Ref add(Stage stage, const Op &operation, const std::vector<Ref> &operands) {
        const Role role = stageInfo(stage).role;
        const Cell id(stage, role == Role::Key || role == Role::Value ? m_keyOwner : m_head,
                      Cell::all, Cell::all, m_layer);
        Ref node = m_graph.find(id);
        if (!node) {
            node = &m_graph.m_nodes.emplace_back(
                Node{id, int(m_graph.m_nodes.size()), std::make_unique<Op>(operation), operands});
            for (Ref operand : operands)
                m_graph.m_nodes[operand->index].users.push_back(node);
        }
        m_graph.m_byName[keyOf(id)] = node;
        return m_graph.m_byName[keyOf({stage, m_head, Cell::all, Cell::all, m_layer})] = node;
    }

    Graph &m_graph;
    const Wiring &m_wiring;
    int m_layer = 0, m_head = 0, m_keyOwner = 0;
};

Graph::Graph(const Wiring &wiring) : m_wiring(wiring) {
    Builder(*this).build();
    m_shortcuts.resize(m_nodes.size());
    for (const Node &node : m_nodes)
        if (const auto fused = wiring.fuses ? FusedAttention::endingIn(node) : nullptr)
            for (const Node *result : {fused->scores, fused->weights, fused->output})
                m_shortcuts[result->index] = fused;
}

std::shared_ptr<const Graph> Graph::of(const Scene &scene) {
    constexpr int mostKept = 4; // An edit or a comparison has two scenes in use at once.
    static thread_local std::deque<std::shared_ptr<const Graph>> recent;
    const Wiring wiring(scene);
    for (const auto &graph : recent)
        if (graph->m_wiring == wiring)
            return graph;
    if (recent.size() == mostKept)
        recent.pop_back();
    return recent.emplace_front(std::make_shared<const Graph>(wiring));
}

const Node *Graph::find(const Cell &region) const {
    return region.head < 0 || region.head >= m_wiring.heads.size() ? nullptr
                                                                   : m_byName.value(keyOf(region));
}

const Node &Graph::operator[](const Cell &region) const {
    const Node *node = find(region);
    Q_ASSERT_X(node, "Graph", stageInfo(region.stage).name);
    return *node;
}

bool hasStage(const Scene &scene, Stage stage, int head) {
    return Graph::of(scene)->find({stage, head}) != nullptr;
}

bool hasCell(const Scene &scene, const Cell &region) {
    if (!Graph::of(scene)->find(region))
        return false;
    const Shape shape = shapeOf(scene, region.stage, region.head);
    return region.row < shape.rows && region.column < shape.columns;
}

void requireStage(const Scene &scene, Stage stage, int head) {
    if (hasStage(scene, stage, head))
        return;
    if (head < 0 || head >= scene.headCount())
        throw Error(
            tr("there is no head %1; this scene has %2").arg(head + 1).arg(scene.headCount()));
    QStringList names;
    for (const StageInfo &info : allStages())
        if (hasStage(scene, info.stage, head))
            names << info.name;
    throw Error(tr("this scene has no %1; it has %2").arg(stageInfo(stage).name, names.join(", ")));
}

} // namespace attention
