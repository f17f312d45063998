#include "core/teach/exercise.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/graph/formulas.h"
#include "core/graph/snapshot.h"

#include <cmath>

namespace attention {
namespace {

using namespace math;

constexpr int longestAxis = 10;
constexpr int mostHeads = 4;
constexpr double largestNumber = 1000;

// A sheet is about the layer on show, so it gives what enters that layer.
bool isGiven(const Node *node) {
    return node->operands.empty() || node->id.stage == Stage::LayerInput;
}

// By node: whether it is one of the layer's that `isWanted` accepts, or such a one needs it.
std::vector<bool> withOperands(const Graph &graph,
                               const std::function<bool(const Node &)> &isWanted) {
    std::vector<bool> kept(graph.nodes().size());
    for (auto node = graph.nodes().rbegin(); node != graph.nodes().rend(); ++node) {
        const bool inLayer = stageInfo(node->id.stage).perLayer ? node->id.layer == 0
                                                                : graph.wiring().shownLayer == 0;
        kept[node->index] = kept[node->index] || (inLayer && isWanted(*node));
        if (kept[node->index] && !isGiven(&*node))
            for (const Node *operand : node->operands)
                kept[operand->index] = true;
    }
    return kept;
}

// The stages on a sheet, those that are given first. A lone head's output needs no combining, and
// a block has no use for a part that is switched off.
QList<const Node *> stagesInOrder(const Graph &graph) {
    const std::vector<bool> kept = withOperands(graph, [&](const Node &node) {
        // In a stack, the way back from the loss leads through other layers.
        if (node.id.stage >= Stage::Loss)
            return graph.wiring().layers == 1 && graph.wiring().goal;
        return graph.wiring().block
                   ? node.id.stage == Stage::BlockOutput
                   : graph.wiring().hasOutputWeights ||
                         (node.id.stage != Stage::Concat && node.id.stage != Stage::Combined);
    });
    QList<const Node *> stages;
    for (const Node &node : graph.nodes())
        if (kept[node.index])
            stages << &node;
    std::stable_partition(stages.begin(), stages.end(), isGiven);
    return stages;
}

// The stage whose choice decides whether this one is blank.
Stage leaderOf(Stage stage) {
    if (stage == Stage::Exp || stage == Stage::ExpSum)
        return Stage::Weights;
    if (stage == Stage::Mean1 || stage == Stage::Spread1)
        return Stage::Norm1;
    if (stage == Stage::Mean2 || stage == Stage::Spread2)
        return Stage::Norm2;
    if (stage == Stage::QSpread || stage == Stage::KSpread)
        return stage == Stage::QSpread ? Stage::QNormed : Stage::KNormed;
    return stage == Stage::Concat ? Stage::Combined : stage;
}

void checkSize(const Scene &scene, const Graph &graph) {
    if (scene.headCount() > mostHeads)
        throw Error(
            trn("it has %n {head|heads} and the limit is %1", scene.headCount()).arg(mostHeads));
    for (const Node *node : stagesInOrder(graph))
        if (const auto [rows, columns] = node->shape(scene); std::max(rows, columns) > longestAxis)
            throw Error(tr("%1 is %2×%3 and the limit is %4×%4")
                            .arg(stageInfo(node->id.stage).name)
                            .arg(rows)
                            .arg(columns)
                            .arg(longestAxis));
}

// Arithmetic as a student does it, from the rounded results of the stages before.
class ByHand : public Working {
public:
    ByHand(const Snapshot &exact, int decimals) : m_exact(exact), m_decimals(decimals) {}

    ExerciseTable work(const Node &node) {
        const auto [stage, head] = std::pair(node.id.stage, node.id.head);
        const HandStep step = isGiven(&node) ? HandStep() : node.operation->byHand(node, *this);
        ExerciseTable table{.stage = stage,
                            .head = head,
                            .formula = formulaOf(scene(), stage, head, step.formula),
                            .instruction = step.instruction};
        const Shape shape = node.shape(scene());
        table.values = Matrix::generate(shape.rows, shape.columns, [&](int i, int j) {
            if (isGiven(&node))
                return roundShown(m_exact.value(node.id.at(i, j)),
                                  node.id.isInputOf(scene()) ? ExerciseOptions::mostDecimals
                                                             : m_decimals);
            table.working.push_back(arithmetic(node, i, j));
            return finish(table.working.back(), step.isExact);
        });
        if (!(table.values.largestMagnitude() < largestNumber))
            throw Error(attention::tr("%1 has numbers of %2 or more")
                            .arg(stageInfo(stage).name)
                            .arg(largestNumber));
        for (int index = 0; index < table.values.size(); ++index)
            for (const double value = table.values(index / shape.columns, index % shape.columns);
                 roundShown(value, table.decimals) != value;)
                ++table.decimals;
        m_rounded[&node] = table.values;
        return table;
    }

    const Scene &scene() const override { return m_exact.scene(); }
    Values values(const Node &node) const override { return {m_rounded.at(&node)}; }
    bool isByHand() const override { return true; }
    bool isHidden(const Cell &) const override { return false; }
    Expression cell(const Node &node, int i, int j) const override {
        return constant(values(node)(i, j));
    }
    Expression constant(double value) const override {
        return number(value, formatTrimmed(value, 10));
    }
    Expression sum(const Row &sizes, const std::function<Expression(int)> &term) const override {
        Expression line = math::row({term(0)});
        for (int index = 1; index < int(sizes.size()); ++index)
            line << sign(Expression::Plus) << term(index);
        return line;
    }

private:
    // Always a row, for the result to follow.
    Expression arithmetic(const Node &node, int i, int j) const {
        if (m_exact.isMasked(node.id.at(i, j)))
            return math::row({constant(0)});
        const Worked worked = node.operation->work(node, *this, i, j);
        const Expression line = worked.copyOf ? cell(m_exact.graph()[*worked.copyOf],
                                                     worked.copyOf->row, worked.copyOf->column)
                                              : worked.steps.back();
        return line.kind == Expression::Row ? line : math::row({line});
    }

    // Appends the result to the line, and returns it.
    double finish(Expression &line, bool isExact) const {
        double exact = evaluate(line, Digits::Exact);
        if (!std::isfinite(exact))
            throw Error(attention::tr("a divisor rounds to 0"));
        // Sums of printed numbers end within eight decimals; beyond lies only binary noise, which
        // must not decide which way a half goes.
        if (isExact)
            exact = roundShown(exact, 2 * ExerciseOptions::mostDecimals);
        const double result = roundShown(exact, m_decimals);
        const Expression::Kind first = line.children[0].kind;
        const bool underflows = first == Expression::Power && exact == 0;
        if (line.children.size() > 1 || first != Expression::Number)
            line << op(std::abs(exact - result) <= 1e-13 * std::abs(exact) && !underflows ? "="
                                                                                          : "≈")
                 << constant(result);
        return result;
    }

    const Snapshot &m_exact;
    int m_decimals;
    std::map<const Node *, Matrix> m_rounded;
};

// Nobody is asked for the same numbers twice: a blank copy and its source become one table.
void mergeCopies(std::vector<ExerciseTable> &tables, const Scene &scene) {
    if (!scene.block)
        return;
    const auto concat = std::ranges::find(tables, Stage::Concat, &ExerciseTable::stage);
    if (scene.headCount() == 1 && concat != tables.end() && concat->blank) {
        ExerciseTable &combined = *tables.erase(concat);
        combined.instruction =
            joinWords({combined.instruction, tr("With one head, H is its output.")});
    }
    const ExerciseTable &source = tables[tables.size() - 2];
    if (ExerciseTable &last = tables.back();
        last.stage == Stage::BlockOutput && last.blank && source.blank) {
        last.formula = formulaOf(scene, last.stage, 0, math::row({source.formula}));
        last.instruction = source.instruction;
        last.working = source.working;
        tables.erase(tables.end() - 2);
    }
}

std::vector<ExerciseTable> workThrough(const Snapshot &exact, const QList<Stage> &blanks,
                                       int decimals) {
    // What is listed after the last blank is left out, unless a blank needs it.
    const Stage last = std::ranges::max(blanks);
    const std::vector<bool> needed = withOperands(exact.graph(), [&](const Node &node) {
        return last < Stage::Loss
                   ? node.id.stage <= last
                   : node.id.stage == Stage::Loss || blanks.contains(leaderOf(node.id.stage));
    });
    std::vector<ExerciseTable> tables;
    ByHand hand(exact, decimals);
    for (const Node *node : stagesInOrder(exact.graph())) {
        if (!needed[node->index])
            continue;
        ExerciseTable &table = tables.emplace_back(hand.work(*node));
        table.blank = !isGiven(node) && blanks.contains(leaderOf(table.stage));
        if (!table.blank)
            table.working.clear();
    }
    mergeCopies(tables, exact.scene());
    return tables;
}

} // namespace

QList<Stage> blankableStages(const Scene &scene) {
    QList<Stage> stages;
    const auto graph = Graph::of(scene);
    for (const Node *node : stagesInOrder(*graph))
        if (!isGiven(node) && !stages.contains(leaderOf(node->id.stage)))
            stages << leaderOf(node->id.stage);
    std::sort(stages.begin(), stages.end());
    return stages;
}

Exercise makeExercise(const Scene &scene, const ExerciseOptions &options) {
    const QList<Stage> blankable = blankableStages(scene);
    if (blankable.isEmpty())
        throw Error(
            tr("this scene gives its weights and has no values, so nothing is left to work out"));
    QStringList names;
    for (const Stage stage : blankable)
        names << stageInfo(stage).name;
    for (const Stage stage : options.blanks)
        if (!blankable.contains(stage))
            throw Error(tr("%1 cannot be left blank; the choices are %2")
                            .arg(stageInfo(stage).name, joinList(names)));

    QList<Stage> blanks = options.blanks;
    if (blanks.isEmpty()) // The way back is as long again, so it is only done on request.
        std::ranges::copy_if(blankable, std::back_inserter(blanks), [&](Stage stage) {
            return stage < Stage::Loss || stage == blankable[0];
        });
    const Snapshot exact(scene);
    try {
        checkSize(scene, exact.graph());
        return {scene, options.decimals, workThrough(exact, blanks, options.decimals)};
    } catch (const Error &cause) {
        throw Error(
            tr("this scene is too large to do by hand: %1; use fresh numbers (--seed) instead")
                .arg(cause.message()));
    }
}

} // namespace attention
