#include "core/graph/snapshot.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/graph/over_sentences.h"
#include "core/scene/validate.h"

#include <QSet>

namespace attention {
namespace {

bool isSquare(const Cell &stage) {
    return stageInfo(stage.stage).columns == Axis::Keys;
}

bool isFinite(const Values &values) {
    for (int row = 0; row < values.rows(); ++row)
        for (int column = 0; column < values.columns(); ++column)
            if (!std::isfinite(values(row, column)))
                return false;
    return std::isfinite(values.divisor);
}

QString overflowMessage(const Scene &scene, const Cell &stage) {
    const StageInfo &info = stageInfo(stage.stage);
    const Error error(
        info.perHead && scene.headCount() > 1
            ? tr("%1 of head %2 overflows: a result is beyond ±1.8e308; use smaller numbers")
                  .arg(info.name)
                  .arg(stage.head + 1)
            : tr("%1 overflows: a result is beyond ±1.8e308; use smaller numbers").arg(info.name));
    return scene.layerCount() > 1 && info.perLayer
               ? error.within(tr("layer %1").arg(scene.shownLayer() + stage.layer + 1)).message()
               : error.message();
}

// True if the mask meets the very same given weights, which were therefore checked before.
bool masksTheSameWeights(const Scene &scene, const Scene &checked) {
    const auto isSame = [](const Head &first, const Head &second) {
        return first.givenWeights.sharesDataWith(second.givenWeights);
    };
    bool same = scene.layerCount() == checked.layerCount() && scene.mask() == checked.mask();
    for (int layer = 0; same && layer < scene.layerCount(); ++layer)
        same = std::ranges::equal(scene.layer(layer).heads, checked.layer(layer).heads, isSame);
    return same;
}

[[maybe_unused]] bool fitsOperands(const Node &node, const Scene &scene) {
    const Shape result = node.shape(scene);
    const auto fits = [&](Reach::Place place, int length) {
        return place == Reach::All ||
               length == (place == Reach::SameRow ? result.rows : result.columns);
    };
    for (int place = 0; place < int(node.operands.size()); ++place) {
        const Reach reach = node.operation->reach(place);
        if (const Shape shape = node.operand(place).shape(scene);
            !fits(reach.rows, shape.rows) || !fits(reach.columns, shape.columns))
            return false;
    }
    return true;
}

} // namespace

Snapshot::Snapshot(Scene scene, const Snapshot *previous, std::shared_ptr<const Graph> graph)
    : m_scene(std::move(scene)), m_graph(graph ? std::move(graph) : Graph::of(m_scene)),
      m_results(m_graph->nodes().size()), m_asked(m_results.size()), m_overflows(m_results.size()) {
    Q_ASSERT(std::ranges::all_of(m_graph->nodes(),
                                 [this](const Node &node) { return fitsOperands(node, m_scene); }));
    if (!previous || !masksTheSameWeights(m_scene, previous->m_scene))
        requireMaskedWeightsZero(m_scene);
    if (previous && previous->graph().wiring() == m_graph->wiring())
        shareWith(*previous);
    refuseOverflow();
    m_asked.assign(m_asked.size(), false);
}

void Snapshot::shareWith(const Snapshot &previous) {
    const Scene &old = previous.m_scene;
    // A vocabulary makes the tokens choose the rows of X.
    const bool sameWords =
        !m_scene.language || (m_scene.group.tokens == old.group.tokens &&
                              m_scene.language->words == old.language->words &&
                              m_scene.language->sentences == old.language->sentences);
    const bool sameOptions = sameWords && m_scene.options == old.options &&
                             m_scene.block == old.block && m_scene.goal == old.goal;
    std::vector<bool> same(m_results.size());
    const std::lock_guard lock(previous.m_mutex);
    for (const Node &node : m_graph->nodes()) {
        if (const Matrix *input = inputMatrix(m_scene, node.id))
            same[node.index] = input->sharesDataWith(*inputMatrix(old, node.id));
        else
            same[node.index] = (sameOptions || !node.operation->readsOptions()) &&
                               std::ranges::all_of(node.operands,
                                                   [&](const Node *operand) {
                                                       return bool(same[operand->index]);
                                                   }) &&
                               node.shape(m_scene) == node.shape(old);
        if (same[node.index]) {
            m_results[node.index] = previous.m_results[node.index];
            m_overflows[node.index] = previous.m_overflows[node.index];
        }
    }
}

// Nearly always the bounds settle it, and nothing is computed.
void Snapshot::refuseOverflow() const {
    Row bounds(m_results.size()), operands;
    for (const Node &node : m_graph->nodes()) {
        if (isUnbounded(node))
            break;
        operands.clear();
        for (const Node *operand : node.operands)
            operands.push_back(bounds[operand->index]);
        bounds[node.index] = node.operation->bound(node, m_scene, operands);
        if (bounds[node.index] < 1e300 || isFinite(values(node)))
            continue;
        throw Error(overflowMessage(m_scene, node.id));
    }
}

bool Snapshot::isUnbounded(const Node &node) const {
    return isGradient(node.id.stage) || (node.id.stage == Stage::Loss && !m_scene.goal);
}

bool Snapshot::overflows(const Cell &region) const {
    const Node *node = region.stage < Stage::Loss ? nullptr : m_graph->find(region);
    if (!node || !isUnbounded(*node))
        return false;
    values(*node);
    const std::lock_guard lock(m_mutex);
    return m_overflows[node->index];
}

QString Snapshot::overflowOf(const Cell &region) const {
    return overflows(region) ? overflowMessage(m_scene, region) : QString();
}

std::optional<Values> Snapshot::known(const Node &node) const {
    const std::lock_guard lock(m_mutex);
    m_asked[node.index] = true;
    const Values &result = m_results[node.index];
    return result.base.empty() ? std::nullopt : std::optional(result);
}

Values Snapshot::values(const Node &node) const {
    if (auto result = known(node))
        return *std::move(result);
    // An input is there at once, even while another thread computes.
    if (node.id.isInputOf(m_scene))
        return node.operation->compute(node, *this);
    const std::lock_guard computing(m_computing);
    if (auto result = known(node)) // Another thread was at it.
        return *std::move(result);

    if (isSquare(node.id))
        makeRoomFor(node);
    std::vector<std::pair<const Node *, Values>> results;
    if (const FusedAttention *shortcut = m_graph->shortcutFor(node))
        results = shortcut->compute(node, *this);
    else if (isGradient(node.id.stage) && m_graph->wiring().learnsSentences)
        results = OverSentences::gradients(node.operand(0), m_scene);
    else
        results = {{&node, node.operation->compute(node, *this)}};
    const std::lock_guard lock(m_mutex);
    const auto isLost = [this](const Node *operand) { return bool(m_overflows[operand->index]); };
    for (const auto &[computed, result] : results) {
        if (!m_results[computed->index].base.empty())
            continue;
        const bool lost = isUnbounded(*computed) &&
                          (!isFinite(result) || std::ranges::any_of(computed->operands, isLost));
        m_overflows[computed->index] = lost;
        m_results[computed->index] =
            lost ? Values{Matrix(result.rows(), result.columns())} : result;
    }
    return m_results[node.index];
}

void Snapshot::makeRoomFor(const Node &square) const {
    if (m_scene.headCount() * m_graph->wiring().layers <= headsKept())
        return;
    const std::lock_guard lock(m_mutex);
    std::vector<int> others;
    QSet<std::pair<int, int>> heads;
    for (const Node &node : m_graph->nodes())
        if (const std::pair head(node.id.layer, node.id.head);
            !m_results[node.index].base.empty() && isSquare(node.id) &&
            head != std::pair(square.id.layer, square.id.head)) {
            others.push_back(node.index);
            heads << head;
        }
    if (heads.size() >= headsKept())
        for (const int index : others)
            m_results[index] = {};
}

// A stage with a shortcut never does, so that a cell agrees with its heatmap to the last bit.
bool Snapshot::goesByRows(const Node &node) const {
    return !m_graph->shortcutFor(node) && !isUnbounded(node) &&
           dynamic_cast<const RowOperation *>(node.operation.get());
}

Row Snapshot::row(const Node &node, int index) const {
    return goesByRows(node) ? node.operation->row(node, *this, index) : values(node).row(index);
}

double Snapshot::value(const Cell &cell) const {
    Q_ASSERT(cell.isSingle());
    const Node &node = graph()[cell];
    return goesByRows(node) ? row(node, cell.row)[cell.column]
                            : values(node)(cell.row, cell.column);
}

bool Snapshot::isMasked(const Cell &cell) const {
    return isMaskable(cell.stage) && !m_scene.allows(cell.row, cell.column);
}

Matrix Snapshot::derived(const QByteArray &key, const std::function<Matrix()> &make) const {
    const std::lock_guard computing(m_computing);
    if (m_derived.first != key) {
        m_derived = {}; // Two of them may not fit in memory.
        m_derived = {key, make()};
    }
    return m_derived.second;
}

int Snapshot::headsKept() const {
    return std::max(1, limits::tokens * limits::tokens / m_scene.queryCount() / m_scene.keyCount());
}

QList<Cell> Snapshot::asked() const {
    const std::lock_guard lock(m_mutex);
    QList<Cell> stages;
    for (const Node &node : m_graph->nodes())
        if (m_asked[node.index] && !node.operands.empty())
            stages << node.id;
    return stages.isEmpty() ? m_prepared : stages;
}

void Snapshot::prepare(QList<Cell> stages) const {
    // Squares first: their shortcut brings the output along, whereas that of the output skips them.
    std::stable_partition(stages.begin(), stages.end(), isSquare);
    for (const Cell &stage : std::as_const(stages))
        if (const Node *node = m_graph->find(stage))
            values(*node);
    // Or else every stage that was ever on show would be handed on for ever.
    const std::lock_guard lock(m_mutex);
    m_asked.assign(m_asked.size(), false);
    m_prepared = std::move(stages);
}

double estimatedMilliseconds(const Scene &scene) {
    constexpr double productsPerMillisecond = 3e7, productsPerExponential = 32;
    const double tokens = std::max(scene.queryCount(), scene.keyCount());
    const BlockWeights &block = scene.blockWeights;
    auto each = double(scene.outputWeights.size() + block.up.size() + block.gate.size() +
                       block.down.size()) +
                productsPerExponential * block.up.columns();
    for (const Head &head : scene.heads)
        each +=
            scene.keyCount() * (head.query.width() +
                                (head.keysFrom ? scene.heads[*head.keysFrom] : head).value.width() +
                                productsPerExponential) +
            double(head.query.weights.size() + head.key.weights.size() + head.value.weights.size());
    return scene.layerCount() * tokens * each / productsPerMillisecond;
}

} // namespace attention
