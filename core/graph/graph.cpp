#include "core/graph/graph.h"

#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/graph/over_sentences.h"
#include "core/graph/sum_of_shares.h"
#include "core/ops/alibi.h"
#include "core/ops/block/activation.h"
#include "core/ops/block/gating.h"
#include "core/ops/block/mean.h"
#include "core/ops/block/norm.h"
#include "core/ops/block/spread.h"
#include "core/ops/concatenation.h"
#include "core/ops/copy.h"
#include "core/ops/input.h"
#include "core/ops/loss.h"
#include "core/ops/product.h"
#include "core/ops/rope.h"
#include "core/ops/scaling.h"
#include "core/ops/silenced.h"
#include "core/ops/sinusoids.h"
#include "core/ops/softmax.h"
#include "core/ops/softmax_sum.h"
#include "core/ops/sum.h"
#include "core/ops/words/lookup.h"
#include "core/ops/words/word_softmax.h"

namespace attention {
namespace {

int keyOf(const Cell &region) {
    return (region.layer * limits::heads + region.head) * int(allStages().size()) +
           int(region.stage);
}

} // namespace

class Graph::Builder {
public:
    explicit Builder(Graph &graph) : m_graph(graph), m_wiring(graph.m_wiring) {}

    void build() {
        Ref x = m_wiring.hasX ? embedding(X, P, Embedded) : nullptr;
        Ref context =
            m_wiring.hasContextX ? embedding(ContextX, ContextP, ContextEmbedded) : nullptr;
        for (int layer = 0; layer < m_wiring.layers; ++layer) {
            m_layer = layer - m_wiring.shownLayer;
            if (layer > 0)
                x = add(LayerInput, ops::Copy(ops::Copy::HandedOn), {x});
            x = m_wiring.block ? block(x, context) : attentionLayer(x, context);
        }
        if (m_wiring.hasLanguage)
            add(Probabilities, ops::WordSoftmax(), {add(Logits, ops::Product(), {x, input(WU)})});
        if (m_wiring.goal)
            differentiate(add(Loss, ops::Loss(),
                              {&m_graph[{*m_wiring.goal, 0, Cell::all, Cell::all, m_layer}]}));
        else if (m_wiring.learnsSentences)
            learnFromSentences(m_graph[{Probabilities, 0}]);
    }

private:
    using enum Stage;
    using Ref = const Node *;

    struct NormStages {
        Stage gain, bias, mean, spread, result;
    };
    static constexpr NormStages firstNorm{Gain1, Bias1, Mean1, Spread1, Norm1},
        secondNorm{Gain2, Bias2, Mean2, Spread2, Norm2};

    Ref embedding(Stage profiles, Stage pattern, Stage both) {
        Ref x = m_wiring.hasLanguage ? add(X, ops::Lookup(), {input(WE)}) : input(profiles);
        if (m_wiring.positions == Positions::Sinusoidal)
            x = add(both, ops::Sum(), {x, add(pattern, ops::Sinusoids(), {})});
        return x;
    }

    Ref block(Ref x, Ref context) {
        const Wiring::BlockWiring &wiring = *m_wiring.block;
        for (const Stage stage : wiring.inputs)
            input(stage);
        const bool goesOn = wiring.inputs.contains(WUp);
        if (wiring.order == BlockForm::Pre) {
            x = residual(Residual1, x, attentionLayer(norm(firstNorm, x), context),
                         wiring.attention);
            if (goesOn)
                x = residual(Residual2, x, feedForward(norm(secondNorm, x)), wiring.feedForward);
        } else {
            x = norm(firstNorm,
                     residual(Residual1, x, attentionLayer(x, context), wiring.attention));
            if (goesOn)
                x = norm(secondNorm, residual(Residual2, x, feedForward(x), wiring.feedForward));
        }
        return add(BlockOutput, ops::Copy(ops::Copy::HandedOn), {x});
    }

    // A part that is switched off keeps its stages, so that pictures and lessons hold still.
    Ref residual(Stage sum, Ref stream, Ref change, bool isOn) {
        if (isOn && m_wiring.block->residual)
            return add(sum, ops::Sum(), {stream, change});
        return add(sum, ops::Copy(ops::Copy::SwitchedOff), {isOn ? change : stream});
    }

    Ref norm(const NormStages &stages, Ref x) {
        const bool centres = m_wiring.block->norm == BlockForm::LayerNorm;
        Ref mean = centres ? add(stages.mean, ops::Mean(), {x}) : nullptr;
        Ref spread = add(stages.spread, ops::Spread(), {x, mean});
        if (!m_wiring.block->norms)
            return add(stages.result, ops::Copy(ops::Copy::SwitchedOff), {x});
        Ref gain = blockInput(stages.gain), bias = blockInput(stages.bias);
        return add(stages.result, ops::Norm(centres, gain != nullptr, bias != nullptr),
                   {x, spread, mean, gain, bias});
    }

    Ref feedForward(Ref x) {
        const ops::Activation activation(m_wiring.block->activation);
        Ref hidden = add(Up, ops::Product(), {x, input(WUp), blockInput(BUp)});
        if (Ref weights = blockInput(WGate)) {
            Ref gate = add(Activated, activation,
                           {add(Gate, ops::Product(), {x, weights, blockInput(BGate)})});
            hidden = add(Gated, ops::Gating(), {gate, hidden});
        } else {
            hidden = add(Activated, activation, {hidden});
        }
        return add(FeedForward, ops::Product(), {hidden, input(WDown), blockInput(BDown)});
    }

    // Null if a head has no values.
    Ref attentionLayer(Ref x, Ref context) {
        std::vector<Ref> outputs(m_wiring.heads.size());
        for (int head = 0; head < int(outputs.size()); ++head)
            outputs[head] = attentionHead(head, x, context ? context : x);
        if (std::ranges::count(outputs, nullptr) > 0)
            return nullptr;
        Ref concat = add(Concat, ops::Concatenation(), outputs);
        return m_wiring.hasOutputWeights ? linear(Combined, concat, WO, BO, m_wiring.hasOutputBias)
                                         : add(Combined, ops::Concatenation(), outputs);
    }

    Ref attentionHead(int head, Ref x, Ref context) {
        const Wiring::HeadWiring &own = m_wiring.heads[head], &owner = m_wiring.heads[own.keyOwner];
        m_head = head;
        m_keyOwner = own.keyOwner;

        const auto values = [&] {
            return own.direct ? input(V) : linear(V, context, WV, BV, owner.valueBias);
        };
        if (own.givenWeights) {
            Ref weights = input(Weights);
            return own.hasValues ? blend(weights, values()) : nullptr;
        }
        Ref q = own.direct ? input(Q) : linear(Q, x, WQ, BQ, own.queryBias);
        Ref k = own.direct ? input(K) : linear(K, context, WK, BK, owner.keyBias);
        Ref v = values();
        if (own.queryNorm)
            q = headNorm(GainQ, QSpread, QNormed, q);
        if (owner.keyNorm)
            k = headNorm(GainK, KSpread, KNormed, k);
        if (isRotary(m_wiring.positions)) {
            q = add(QRotated, ops::Rope(), {q});
            k = add(KRotated, ops::Rope(), {k});
        }
        Ref scores = add(Scores, ops::Product(ops::Product::Transposed), {q, k});
        Ref bias = m_wiring.positions == Positions::Alibi ? add(Alibi, ops::Alibi(), {}) : nullptr;
        Ref scaled =
            add(Scaled, ops::Scaling(), {scores, bias, own.scoreBias ? input(ScoreBias) : nullptr});
        Ref exponentials = add(Exp, ops::Exponential(), {scaled});
        Ref weights = add(Weights, ops::Softmax(),
                          {exponentials, add(ExpSum, ops::SoftmaxSum(), {exponentials})});
        return blend(weights, v);
    }

    // An RMS norm over one head's columns.
    Ref headNorm(Stage gain, Stage spread, Stage result, Ref x) {
        Ref by = add(spread, ops::Spread(), {x});
        return add(result, ops::Norm(false, true, false), {x, by, input(gain)});
    }

    Ref blend(Ref weights, Ref values) {
        return m_wiring.off.contains(std::pair(m_wiring.shownLayer + m_layer, m_head))
                   ? add(Output, ops::Silenced(), {weights, values})
                   : add(Output, ops::Product(), {weights, values});
    }

    Ref linear(Stage result, Ref x, Stage weights, Stage bias, bool hasBias) {
        return add(result, ops::Product(), {x, input(weights), hasBias ? input(bias) : nullptr});
    }

    // Backpropagation: from the loss back, each stage gathers the shares of those that read it.
    void differentiate(Ref loss) {
        std::vector<std::vector<Share>> shares(loss->index + 1);
        std::vector<Ref> gradients(shares.size());
        for (int index = loss->index; index >= 0; --index) {
            const Node &node = m_graph.m_nodes[index];
            if (!shares[index].empty()) {
                const Cell id = node.id.gradient();
                gradients[index] = append(id, SumOfShares::of(id, std::move(shares[index])));
            } else if (&node != loss) {
                continue;
            }
            for (int place = 0; place < std::ssize(node.operands); ++place) {
                std::vector<Share> &gathered = shares[node.operand(place).index];
                gathered.insert(gathered.begin(),
                                node.operation->backward(node, place,
                                                         &node == loss ? node : *gradients[index]));
            }
        }
        nameGradients(gradients);
    }

    // The sentences are not the prompt, so of this graph only the inputs bear on their loss.
    void learnFromSentences(const Node &probabilities) {
        std::vector<bool> isRead(probabilities.index + 1);
        std::vector<Ref> inputs;
        isRead.back() = true;
        for (int index = probabilities.index; index >= 0; --index) {
            const Node &node = m_graph.m_nodes[index];
            if (!isRead[index])
                continue;
            for (Ref operand : node.operands)
                isRead[operand->index] = true;
            if (dynamic_cast<const ops::Input *>(node.operation.get()))
                inputs.push_back(&node);
        }
        Ref loss = add(Loss, OverSentences(), inputs);
        std::vector<Ref> gradients(loss->index + 1);
        for (Ref each : inputs)
            gradients[each->index] =
                append(each->id.gradient(), {std::make_unique<OverSentences>(), {loss}});
        nameGradients(gradients);
    }

    // `gradients` are by node. Every head of a key group knows the group's by its own number.
    void nameGradients(const std::vector<Ref> &gradients) {
        const QHash<int, Ref> forward = m_graph.m_byName;
        for (auto name = forward.begin(); name != forward.end(); ++name)
            if (Ref gradient = gradients[name.value()->index])
                m_graph
                    .m_byName[name.key() - int(name.value()->id.stage) + int(gradient->id.stage)] =
                    gradient;
    }

    Ref append(const Cell &id, Share made) {
        Ref node = &m_graph.m_nodes.emplace_back(
            Node{id, int(m_graph.m_nodes.size()), std::move(made.operation), made.operands});
        for (Ref operand : made.operands)
            m_graph.m_nodes[operand->index].users.push_back(node);
        return node;
    }

    Ref input(Stage stage) { return add(stage, ops::Input(), {}); }
    Ref blockInput(Stage stage) {
        return m_wiring.block->inputs.contains(stage) ? input(stage) : nullptr;
    }

    // Null operands, which the scene lacks, are left out.
    // Keys and values belong to the key group. Its first head makes them, and the rest find them.
    template <class Op>
    Ref add(Stage stage, const Op &operation, std::vector<Ref> operands) {
        std::erase(operands, nullptr);
        const Role role = stageInfo(stage).role;
        const Cell id(stage, role == Role::Key || role == Role::Value ? m_keyOwner : m_head,
                      Cell::all, Cell::all, m_layer);
        Ref node = m_graph.find(id);
        if (!node)
            node = append(id, {std::make_unique<Op>(operation), std::move(operands)});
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

const FusedAttention *Graph::shortcutBehind(const Node &gradient) const {
    const Cell &region = gradient.id;
    if (!isGradient(region.stage) || !stageInfo(region.stage).perHead ||
        m_wiring.goal == Stage::Weights)
        return nullptr;
    const Node *subject = find(region.in(subjectOf(region.stage)));
    const FusedAttention *fused = shortcutFor((*this)[region.in(Stage::Weights)]);
    if (!fused || (subject != &fused->scores->operand(0) && subject != &fused->scores->operand(1) &&
                   subject != &fused->output->operand(1)))
        return nullptr;
    const int owner = m_wiring.heads[region.head].keyOwner;
    return std::ranges::count(m_wiring.heads, owner, &Wiring::HeadWiring::keyOwner) == 1 ? fused
                                                                                         : nullptr;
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

Stage streamStage(const Scene &scene) {
    if (scene.shownLayer() > 0)
        return Stage::LayerInput;
    return scene.options.positions == Positions::Sinusoidal ? Stage::Embedded : Stage::X;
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

void requireLayer(const Scene &scene, int layer) {
    if (layer >= scene.layerCount())
        throw Error(
            tr("there is no layer %1; this scene has %2").arg(layer + 1).arg(scene.layerCount()));
}

void requireStage(const Scene &scene, Stage stage, int head) {
    if (hasStage(scene, stage, head))
        return;
    if (head < 0 || head >= scene.headCount())
        throw Error(
            tr("there is no head %1; this scene has %2").arg(head + 1).arg(scene.headCount()));
    if (stage >= Stage::Loss && !hasStage(scene, Stage::Loss, 0))
        throw Error(tr("this scene has no %1, since it has no goal").arg(stageInfo(stage).name));
    if (isGradient(stage) && !scene.goal && !Cell(subjectOf(stage), head).isInputOf(scene))
        throw Error(tr("this scene has no %1, since its loss is on the training sentences; a goal "
                       "on the probabilities gives the prompt’s stages their gradients")
                        .arg(stageInfo(stage).name));
    if (isGradient(stage) && hasStage(scene, subjectOf(stage), head))
        throw Error(tr("this scene has no %1, since the loss does not depend on %2")
                        .arg(stageInfo(stage).name, stageInfo(subjectOf(stage)).name));
    QStringList names;
    for (const StageInfo &info : allStages())
        if (hasStage(scene, info.stage, head))
            names << info.name;
    throw Error(tr("this scene has no %1; it has %2").arg(stageInfo(stage).name, joinList(names)));
}

} // namespace attention
