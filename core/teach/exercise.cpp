#include "core/teach/exercise.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/graph/snapshot.h"

#include <cmath>

namespace attention {
namespace {

using namespace math;

constexpr int longestAxis = 10;
constexpr int mostHeads = 4;
constexpr double largestNumber = 1000;

Error notByHand(const QString &cause) {
    return Error(tr("this scene is too large to do by hand: %1; use fresh numbers (--seed) instead")
                     .arg(cause));
}

// The stages on a sheet, inputs first. A lone head's output needs no combining.
QList<Cell> stagesInOrder(const Scene &scene) {
    QList<Cell> stages;
    const auto add = [&](Stage first, Stage last, int head) {
        for (const StageInfo &info : allStages())
            if (info.stage >= first && info.stage <= last && hasStage(scene, info.stage, head))
                stages << Cell(info.stage, head);
    };
    add(Stage::X, Stage::ContextEmbedded, 0);
    for (int head = 0; head < scene.headCount(); ++head)
        add(Stage::WQ, Stage::Output, head);
    if (!scene.outputWeights.empty())
        add(Stage::Concat, Stage::Combined, 0);
    std::stable_partition(stages.begin(), stages.end(), [&](const Cell &stage) {
        return recipeOf(scene, stage.stage, stage.head).operation <= Operation::Position;
    });
    return stages;
}

// The stage whose choice decides whether this one is blank.
Stage leaderOf(Stage stage) {
    if (stage == Stage::Exp || stage == Stage::ExpSum)
        return Stage::Weights;
    return stage == Stage::Concat ? Stage::Combined : stage;
}

void checkSize(const Scene &scene) {
    if (scene.headCount() > mostHeads)
        throw notByHand(
            tr("it has %1 heads and the limit is %2").arg(scene.headCount()).arg(mostHeads));
    for (const Cell &stage : stagesInOrder(scene))
        if (const auto [rows, columns] = shapeOf(scene, stage.stage, stage.head);
            std::max(rows, columns) > longestAxis)
            throw notByHand(tr("%1 is %2×%3 and the limit is %4×%4")
                                .arg(stageInfo(stage.stage).name)
                                .arg(rows)
                                .arg(columns)
                                .arg(longestAxis));
}

Expression written(double value) {
    return number(value, formatTrimmed(value, 10));
}

Expression operand(double value) {
    return value < 0 ? brackets(written(value)) : written(value);
}

class HandWork {
public:
    HandWork(const Scene &scene, int decimals)
        : m_scene(scene), m_exact(scene), m_decimals(decimals) {}

    const ExerciseTable &work(Stage stage, int head) {
        const Recipe recipe = recipeOf(m_scene, stage, head);
        const auto [rows, columns] = shapeOf(m_scene, stage, head);
        ExerciseTable table{stage, head};
        table.instruction = instruction(recipe, head);
        table.shifted = stage == Stage::Exp && needsShift(head);
        table.values = Matrix::generate(rows, columns, [&](int row, int column) {
            const Cell cell(stage, head, row, column);
            if (recipe.operation <= Operation::Position)
                return roundShown(m_exact.value(cell), recipe.operation == Operation::Input
                                                           ? ExerciseOptions::mostDecimals
                                                           : m_decimals);
            table.working.push_back(arithmetic(recipe, cell));
            return finish(table.working.back(), recipe.operation);
        });
        if (!(table.values.largestMagnitude() < largestNumber))
            throw notByHand(
                tr("%1 has numbers of %2 or more").arg(stageInfo(stage).name).arg(largestNumber));
        for (int index = 0; index < table.values.size(); ++index)
            for (const double value = table.values(index / columns, index % columns);
                 roundShown(value, table.decimals) != value;)
                ++table.decimals;
        return m_tables[{stage, head}] = std::move(table);
    }

private:
    const Matrix &values(Stage stage, int head) const {
        return m_tables.at({stage, Cell(stage, head).head}).values;
    }

    // Four significant digits, which the instruction gives, so that every student uses the same.
    double divisor(int head) const {
        const double exact = m_scene.scaleDivisor(head) * m_scene.temperature;
        if (exact < 1 / largestNumber || exact >= largestNumber)
            throw notByHand(tr("its scores are divided by %1").arg(exact));
        return QString::number(exact, 'g', 4).toDouble();
    }

    std::optional<double> peak(int head, int query) const {
        std::optional<double> largest;
        const Matrix &scaled = values(Stage::Scaled, head);
        for (int key = 0; key < scaled.columns(); ++key)
            if (m_scene.mask.allows(query, key))
                largest = std::max(largest.value_or(-HUGE_VAL), scaled(query, key));
        return largest;
    }

    // Without a shift, exponentials would be unwieldy or would round to nothing.
    bool needsShift(int head) const {
        for (int query = 0; query < m_scene.queryCount(); ++query)
            if (const double largest = peak(head, query).value_or(0);
                largest > 4.5 || largest < -0.5)
                return true;
        return false;
    }

    QString instruction(const Recipe &recipe, int head) const {
        const bool masked = m_scene.mask.kind != Mask::None;
        switch (recipe.operation) {
        case Operation::Input:
        case Operation::Position:
            break;
        case Operation::Sum:
            return tr("Add cell by cell.");
        case Operation::Product:
            return (recipe.transposeRight
                        ? tr("Multiply a row of Q by a row of K, term by term, and add.")
                        : tr("Multiply a row by a column, term by term, and add.")) +
                   (recipe.bias ? tr(" Add the bias before rounding.") : "");
        case Operation::Scale:
            return tr("Divide each score by %1.").arg(written(divisor(head)).text);
        case Operation::Exponential:
            return (needsShift(head)
                        ? (masked ? tr("From each scaled score subtract the largest unmasked one "
                                       "in its row, then raise e to that power.")
                                  : tr("From each scaled score subtract the largest in its row, "
                                       "then raise e to that power."))
                        : tr("Raise e to the power of each scaled score.")) +
                   (masked ? tr(" Hatched cells are masked: they are 0.") : "");
        case Operation::RowSum:
            return tr("Add up each row of E.");
        case Operation::Share:
            return tr("Divide each cell of E by its row’s sum.");
        case Operation::Concatenation:
            return tr("Copy the heads’ outputs side by side.");
        }
        return {};
    }

    Expression arithmetic(const Recipe &recipe, const Cell &cell) const {
        const int head = cell.head, i = cell.row, j = cell.column;
        if (isMaskable(cell.stage) && !m_scene.mask.allows(i, j))
            return row({written(0)});
        const Matrix &left = values(recipe.left, head);
        Expression line;
        const auto add = [&](Expression term) {
            if (!line.isEmpty())
                line << op("+");
            line << std::move(term);
        };
        switch (recipe.operation) {
        case Operation::Input:
        case Operation::Position:
            break;
        case Operation::Sum:
            return row({written(left(i, j)), op("+"), operand(values(recipe.right, head)(i, j))});
        case Operation::Product:
            for (int inner = 0; inner < left.columns(); ++inner) {
                const Matrix &right = values(recipe.right, head);
                add(row({operand(left(i, inner)), op("×"),
                         operand(recipe.transposeRight ? right(j, inner) : right(inner, j))}));
            }
            if (recipe.bias)
                add(operand(values(*recipe.bias, head)(0, j)));
            break;
        case Operation::Scale:
            return row({fraction(written(left(i, j)), written(divisor(head)))});
        case Operation::Exponential:
            line << written(left(i, j));
            if (needsShift(head))
                line << op("−") << operand(*peak(head, i));
            return row({power(variable("e"), line)});
        case Operation::RowSum:
            for (int key = 0; key < left.columns(); ++key)
                add(written(left(i, key)));
            break;
        case Operation::Share:
            return row({fraction(written(left(i, j)), written(values(recipe.right, head)(i, 0)))});
        case Operation::Concatenation: {
            int source = 0, column = j;
            while (column >= values(Stage::Output, source).columns())
                column -= values(Stage::Output, source++).columns();
            return row({written(values(Stage::Output, source)(i, column))});
        }
        }
        return line;
    }

    // Appends the result to the line, and returns it.
    double finish(Expression &line, Operation operation) const {
        double exact = evaluate(line, Digits::Exact);
        // Sums of printed numbers end within eight decimals; beyond lies only binary noise, which
        // must not decide which way a half goes.
        if (operation == Operation::Product || operation == Operation::Sum)
            exact = roundShown(exact, 2 * ExerciseOptions::mostDecimals);
        const double result = roundShown(exact, m_decimals);
        if (line.children.size() > 1 || line.children[0].kind != Expression::Number)
            line << op(std::abs(exact - result) <= 1e-13 * std::abs(exact) &&
                               (result != 0 || operation != Operation::Exponential)
                           ? "="
                           : "≈")
                 << written(result);
        return result;
    }

    const Scene &m_scene;
    Snapshot m_exact;
    int m_decimals;
    std::map<std::pair<Stage, int>, ExerciseTable> m_tables;
};

} // namespace

QList<Stage> blankableStages(const Scene &scene) {
    QList<Stage> stages;
    for (const Cell &cell : stagesInOrder(scene))
        if (recipeOf(scene, cell.stage, cell.head).operation > Operation::Position &&
            !stages.contains(leaderOf(cell.stage)))
            stages << leaderOf(cell.stage);
    std::sort(stages.begin(), stages.end());
    return stages;
}

Exercise makeExercise(const Scene &scene, const ExerciseOptions &options) {
    checkSize(scene);
    const QList<Stage> blankable = blankableStages(scene);
    QStringList names;
    for (const Stage stage : blankable)
        names << stageInfo(stage).name;
    for (const Stage stage : options.blanks)
        if (!blankable.contains(stage))
            throw Error(tr("%1 cannot be left blank; the choices are %2")
                            .arg(stageInfo(stage).name, names.join(", ")));
    const QList<Stage> &blanks = options.blanks.isEmpty() ? blankable : options.blanks;
    const Stage last = *std::max_element(blanks.begin(), blanks.end());

    Exercise exercise{scene, options.decimals};
    HandWork hand(scene, options.decimals);
    for (const Cell &cell : stagesInOrder(scene)) {
        if (cell.stage > last)
            continue;
        ExerciseTable table = hand.work(cell.stage, cell.head);
        table.blank = !table.instruction.isEmpty() && blanks.contains(leaderOf(cell.stage));
        if (!table.blank)
            table.working.clear();
        exercise.tables.push_back(std::move(table));
    }
    return exercise;
}

} // namespace attention
