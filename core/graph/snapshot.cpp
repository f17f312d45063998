#include "core/graph/snapshot.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/graph/overflow.h"

#include <cmath>

namespace attention {
namespace {

// Outside this range the exponentials stop being readable, long before they overflow.
constexpr Interval plainExponents{-2, 13.5};

// In a taller matrix there is no room to mark single rows, so every row is shifted.
constexpr int mostPlainRows = 8;

// Rows per chunk, so that a chunk is worth waking another core for.
int grainFor(double operationsPerRow) {
    return int(std::clamp(1e6 / operationsPerRow, 128.0, 4096.0));
}

Matrix sinusoids(Shape shape) {
    std::vector<double> frequencies(shape.columns);
    for (int column = 0; column < shape.columns; ++column)
        frequencies[column] = std::pow(10000.0, -double(column - column % 2) / shape.columns);
    return Matrix::generate(shape.rows, shape.columns, [&](int position, int column) {
        const double angle = position * frequencies[column];
        return column % 2 == 0 ? std::sin(angle) : std::cos(angle);
    });
}

// (n × d) (d × k) + (1 × k)
Matrix product(const Matrix &left, const Matrix &right, const Matrix &bias) {
    Matrix result = Matrix::uninitialized(left.rows(), right.columns());
    const auto target = result.edit();
    parallelFor(left.rows(), grainFor(double(right.size())), [&](int begin, int end) {
        kernels::multiply(left.view().rowRange(begin, end), right.view(),
                          bias.empty() ? nullptr : bias.view().data, target.rowRange(begin, end));
    });
    return result;
}

bool isSquare(Stage stage) {
    return stageInfo(stage).columns == Axis::Keys;
}

} // namespace

std::vector<double> Values::row(int index) const {
    std::vector<double> entries(columns());
    for (int column = 0; column < columns(); ++column)
        entries[column] = (*this)(index, column);
    return entries;
}

Snapshot::Snapshot(Scene scene, const Snapshot *previous) : m_scene(std::move(scene)) {
    if (previous) {
        const std::lock_guard lock(previous->m_mutex);
        for (const auto &[key, result] : previous->m_results)
            if (sameInputs(*previous, key.first, key.second))
                m_results.emplace(key, result);
    }
    refuseOverflow(*this);
    m_asked.clear();
}

bool Snapshot::sameInputs(const Snapshot &other, Stage stage, int head) const {
    const Scene &old = other.m_scene;
    if (!hasStage(m_scene, stage, head) || !hasStage(old, stage, head))
        return false;
    const Recipe recipe = recipeOf(m_scene, stage, head);
    const Recipe before = recipeOf(old, stage, head);
    if (recipe.operation != before.operation || recipe.left != before.left ||
        recipe.bias != before.bias)
        return false;
    const auto same = [&](Stage operand) { return sameInputs(other, operand, head); };
    switch (recipe.operation) {
    case Operation::Input:
        return inputMatrix(m_scene, stage, head)->sharesDataWith(*inputMatrix(old, stage, head));
    case Operation::Position:
        return shapeOf(m_scene, stage, head) == shapeOf(old, stage, head);
    case Operation::Sum:
    case Operation::Product:
        return same(recipe.left) && same(recipe.right) && (!recipe.bias || same(*recipe.bias));
    case Operation::Concatenation:
        return false;
    default:
        return same(Stage::Scores) && m_scene.scale == old.scale &&
               m_scene.temperature == old.temperature && m_scene.mask == old.mask;
    }
}

Values Snapshot::values(Stage stage, int head) const {
    if (stage == Stage::Scaled)
        return {values(Stage::Scores, head).base, m_scene.scaleDivisor(head) * m_scene.temperature};
    {
        const std::lock_guard lock(m_mutex);
        const Key key{stage, Cell(stage, head).head};
        if (std::find(m_asked.begin(), m_asked.end(), key) == m_asked.end())
            m_asked.push_back(key);
    }
    return {stored(stage, head)};
}

Matrix Snapshot::matrix(Stage stage, int head) const {
    const Values all = values(stage, head);
    return all.divisor == 1 ? all.base : Matrix::generate(all.rows(), all.columns(), all);
}

double Snapshot::value(const Cell &cell) const {
    if (cell.stage == Stage::Exp)
        return softmaxRow(cell.head, cell.row).exponentials[cell.column];
    if (cell.stage == Stage::ExpSum)
        return softmaxRow(cell.head, cell.row).sum;
    return values(cell.stage, cell.head)(cell.row, cell.column);
}

bool Snapshot::isMasked(const Cell &cell) const {
    return isMaskable(cell.stage) && !m_scene.mask.allows(cell.row, cell.column);
}

SoftmaxRow Snapshot::softmaxRow(int head, int query) const {
    const Values scaled = values(Stage::Scaled, head);
    std::optional<double> largest;
    for (int key = 0; key < scaled.columns(); ++key)
        if (m_scene.mask.allows(query, key) && (!largest || scaled(query, key) > *largest))
            largest = scaled(query, key);
    SoftmaxRow row;
    if (largest && (*largest > plainExponents.high || *largest < plainExponents.low ||
                    scaled.rows() > mostPlainRows))
        row.shift = *largest;
    row.exponentials.resize(scaled.columns());
    for (int key = 0; key < scaled.columns(); ++key)
        if (m_scene.mask.allows(query, key))
            row.sum += row.exponentials[key] = std::exp(scaled(query, key) - row.shift);
    return row;
}

int Snapshot::headsKept() const {
    return std::max(1, limits::tokens * limits::tokens / m_scene.queryCount() / m_scene.keyCount());
}

std::vector<Snapshot::Key> Snapshot::asked() const {
    const std::lock_guard lock(m_mutex);
    return m_asked.empty() ? m_prepared : m_asked;
}

void Snapshot::prepare(std::vector<Key> keys) const {
    // Squares first: they bring the output along, whereas the output alone skips them.
    std::stable_partition(keys.begin(), keys.end(), [](Key key) { return isSquare(key.first); });
    {
        const std::lock_guard lock(m_mutex);
        m_prepared = keys;
    }
    for (const auto &[stage, head] : keys)
        if (hasStage(m_scene, stage, head))
            stored(stage, head);
}

std::optional<Matrix> Snapshot::known(Key key) const {
    const std::lock_guard lock(m_mutex);
    const auto found = m_results.find(key);
    return found == m_results.end() ? std::nullopt : std::optional(found->second);
}

Matrix Snapshot::stored(Stage stage, int head) const {
    if (const Matrix *input = inputMatrix(m_scene, stage, head))
        return *input;
    const Key key{stage, Cell(stage, head).head};
    if (const auto result = known(key))
        return *result;
    const std::lock_guard computing(m_computing);
    if (const auto result = known(key)) // Another thread was at it.
        return *result;

    if (isSquare(stage)) {
        const auto isOtherHeads = [head](const auto &entry) {
            return isSquare(entry.first.first) && entry.first.second != head;
        };
        const std::lock_guard lock(m_mutex);
        // Each head keeps two squares: its scores and its weights.
        if (std::count_if(m_results.begin(), m_results.end(), isOtherHeads) / 2 >= headsKept())
            std::erase_if(m_results, isOtherHeads);
    }
    const Matrix result = compute(stage, head);
    const std::lock_guard lock(m_mutex);
    return m_results[key] = result;
}

Matrix Snapshot::compute(Stage stage, int head) const {
    const Recipe recipe = recipeOf(m_scene, stage, head);
    const Shape shape = shapeOf(m_scene, stage, head);
    if (stage == Stage::Scores || stage == Stage::Weights || stage == Stage::Output)
        return attend(stage, head);
    switch (recipe.operation) {
    case Operation::Position:
        return sinusoids(shape);
    case Operation::Sum: {
        const Matrix x = stored(recipe.left, head), p = stored(recipe.right, head);
        return Matrix::generate(shape.rows, shape.columns,
                                [&](int i, int j) { return x(i, j) + p(i, j); });
    }
    case Operation::Product:
        return product(stored(recipe.left, head), stored(recipe.right, head),
                       recipe.bias ? stored(*recipe.bias, head) : Matrix());
    case Operation::Concatenation: {
        Matrix joined = Matrix::uninitialized(shape.rows, shape.columns);
        for (int each = 0, left = 0; each < m_scene.headCount(); ++each) {
            const Matrix output = stored(Stage::Output, each);
            for (int row = 0; row < shape.rows; ++row)
                std::copy_n(output.view().row(row), output.columns(),
                            joined.edit().row(row) + left);
            left += output.columns();
        }
        return joined;
    }
    default: { // The exponentials or their sums.
        SoftmaxRow row;
        return Matrix::generate(shape.rows, shape.columns, [&](int query, int key) {
            if (key == 0)
                row = softmaxRow(head, query);
            return stage == Stage::Exp ? row.exponentials[key] : row.sum;
        });
    }
    }
}

// Scores (n × m), weights (n × m) and output (n × d_v) come from one pass over the queries.
Matrix Snapshot::attend(Stage wanted, int head) const {
    const Matrix q = stored(Stage::Q, head), k = stored(Stage::K, head), v = stored(Stage::V, head);
    std::map<Key, Matrix> results;
    const auto fresh = [&](Stage stage, int columns) {
        return (results[{stage, head}] = Matrix::uninitialized(q.rows(), columns)).edit();
    };
    kernels::AttentionJob<double> job{q.view(), k.view(), v.view(),
                                      m_scene.scaleDivisor(head) * m_scene.temperature,
                                      m_scene.mask.view()};
    if (wanted != Stage::Output) {
        job.scores = fresh(Stage::Scores, k.rows());
        job.weights = fresh(Stage::Weights, k.rows());
    }
    job.output = fresh(Stage::Output, v.columns());
    parallelFor(q.rows(), grainFor(double(k.size() + v.size())),
                [&](int begin, int end) { kernels::attend(job, begin, end); });
    const std::lock_guard lock(m_mutex);
    m_results.merge(results);
    return m_results[{wanted, head}];
}

double estimatedMilliseconds(const Scene &scene) {
    constexpr double productsPerMillisecond = 3e7, productsPerExponential = 32;
    const double tokens = std::max(scene.queryCount(), scene.keyCount());
    auto each = double(scene.outputWeights.size());
    for (const Head &head : scene.heads)
        each +=
            scene.keyCount() * (head.key.width() + head.value.width() + productsPerExponential) +
            double(head.query.weights.size() + head.key.weights.size() + head.value.weights.size());
    return tokens * each / productsPerMillisecond;
}

} // namespace attention
