#include "core/graph/experiments.h"

#include "core/base/error.h"

#include <cmath>
#include <map>
#include <numeric>
#include <random>

namespace attention {
namespace {

Scene directScene(const Matrix &q, const Matrix &k) {
    Scene scene;
    scene.group.tokens.resize(q.rows());
    scene.context.emplace().tokens.resize(k.rows());
    scene.heads = {
        {.query = {.direct = q}, .key = {.direct = k}, .value = {.direct = Matrix(k.rows(), 1)}}};
    return scene;
}

double meanLargestWeight(const Scene &scene) {
    const Values weights = Snapshot(scene).values(Stage::Weights, 0);
    double sum = 0;
    for (int query = 0; query < weights.rows(); ++query) {
        const std::vector<double> row = weights.row(query);
        sum += *std::max_element(row.begin(), row.end());
    }
    return sum / weights.rows();
}

// Works out single rows without the rest of their stages.
class ByRows : public Numbers {
public:
    ByRows(const Snapshot &snapshot, const Cell &input, double value)
        : m_snapshot(moved(snapshot.scene(), input, value), &snapshot) {}

    const Scene &scene() const override { return m_snapshot.scene(); }
    Values values(const Node &node) const override {
        return m_snapshot.values(m_snapshot.graph()[node.id]);
    }
    Row row(const Node &node, int index) const override {
        return node.operation->row(node, *this, index);
    }

private:
    static Scene moved(Scene scene, const Cell &input, double value) {
        inputMatrix(scene, input)->set(input.row, input.column, value);
        return scene;
    }

    Snapshot m_snapshot;
};

// The numbers at any point of one input's travel. A stage that is a polynomial of degree n in that
// input, as the scores are, is computed at only n + 1 points.
class Sweep : public Numbers {
public:
    Sweep(const Snapshot &snapshot, const Cell &input, Interval range)
        : m_snapshot(snapshot), m_input(input), m_range(range) {
        for (const Node &node : snapshot.graph().nodes())
            m_degrees.push_back(&node == &snapshot.graph()[input] ? 1 : degreeOf(node));
    }

    /// From 0 at one end to 1 at the other.
    void moveTo(double share) { m_share = share; }

    const Scene &scene() const override { return m_snapshot.scene(); }
    Values values(const Node &node) const override {
        return m_degrees[node.index] == 0 ? m_snapshot.values(node) : at(m_share).values(node);
    }
    Row row(const Node &node, int index) const override {
        if (!m_degrees[node.index])
            return node.operation->row(node, *this, index);
        const int degree = std::max(1, *m_degrees[node.index]);
        Row sum(node.shape(scene()).columns);
        for (int point = 0; point <= degree; ++point) {
            Row &known = m_rows[{node.index, index, point}];
            if (known.empty())
                known = at(double(point) / degree).row(node, index);
            double lagrange = 1;
            for (int other = 0; other <= degree; ++other)
                lagrange *= other == point ? 1 : (m_share * degree - other) / (point - other);
            for (std::size_t column = 0; column < sum.size(); ++column)
                sum[column] += lagrange * known[column];
        }
        return sum;
    }

private:
    std::optional<int> degreeOf(const Node &node) const {
        std::vector<int> degrees;
        for (const Node *operand : node.operands) {
            if (!m_degrees[operand->index])
                return std::nullopt;
            degrees.push_back(*m_degrees[operand->index]);
        }
        return std::ranges::count(degrees, 0) == std::ssize(degrees)
                   ? 0
                   : node.operation->degree(degrees);
    }

    // One at a time, since each may hold large results.
    const ByRows &at(double share) const {
        if (!m_moved || m_movedTo != share)
            m_moved.emplace(m_snapshot, m_input, std::lerp(m_range.low, m_range.high, share));
        m_movedTo = share;
        return *m_moved;
    }

    const Snapshot &m_snapshot;
    Cell m_input;
    Interval m_range;
    double m_share = 0;
    std::vector<std::optional<int>> m_degrees; ///< by node
    mutable std::map<std::array<int, 3>, Row> m_rows;
    mutable std::optional<ByRows> m_moved;
    mutable double m_movedTo = 0;
};

} // namespace

Matrix sweepRow(const Snapshot &snapshot, const Cell &row, const Cell &input, Interval range,
                int samples) {
    Sweep sweep(snapshot, input, range);
    const Node &node = snapshot.graph()[row];
    Matrix rows = Matrix::uninitialized(samples, node.shape(snapshot.scene()).columns);
    for (int sample = 0; sample < samples; ++sample) {
        sweep.moveTo(double(sample) / (samples - 1));
        const Row entries = sweep.row(node, row.row);
        if (!std::ranges::all_of(entries, [](double entry) { return std::isfinite(entry); }))
            throw Error(tr("a result overflows along the slider"));
        std::ranges::copy(entries, rows.edit().row(sample));
    }
    return rows;
}

const std::vector<Saturation> &saturationCurve() {
    static const std::vector<Saturation> curve = [] {
        constexpr int trials = 24, queries = 8;
        std::mt19937 engine(1);
        // Uniform on ±√3 has unit variance, and unlike the standard distributions is portable.
        const auto entry = [&](int, int) { return (engine() / 2147483648.0 - 1) * std::sqrt(3.0); };
        std::vector<Saturation> points;
        for (int width = 1; width <= 512; width *= 2) {
            Saturation point{width};
            for (int trial = 0; trial < trials; ++trial) {
                const Matrix q = Matrix::generate(queries, width, entry);
                Scene scene = directScene(q, Matrix::generate(Saturation::keys, width, entry));
                point.scaled += meanLargestWeight(scene) / trials;
                scene.options.scale.kind = Scale::None;
                point.unscaled += meanLargestWeight(scene) / trials;
            }
            points.push_back(point);
        }
        return points;
    }();
    return curve;
}

} // namespace attention
