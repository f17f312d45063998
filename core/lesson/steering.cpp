#include "core/lesson/steering.h"

#include <cmath>
#include <numeric>

namespace attention {
namespace {

double dot(const Row &a, const Row &b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

// Gives an operation one row of our choosing as its operand.
class Probe : public Numbers {
public:
    Probe(const Scene &scene, Row row) : m_scene(scene), m_row(std::move(row)) {}
    const Scene &scene() const override { return m_scene; }
    Values values(const Node &) const override { return {}; }
    Row row(const Node &, int) const override { return m_row; }

private:
    const Scene &m_scene;
    Row m_row;
};

// How far a row moves along `direction` for each unit of each input. Every stage on the way is
// affine in its first operand's row: a rotation, a product, or the adding of positions.
Row slopesOf(const Snapshot &snapshot, const Cell &row, Row direction) {
    for (const Node *node = &snapshot.graph()[row]; !node->operands.empty();
         node = &node->operand(0)) {
        if (node->operands.size() > 1 && node->operation->reach(0).columns == Reach::SameColumn)
            continue;
        Row slopes(node->operand(0).shape(snapshot.scene()).columns);
        const bool isProduct = node->operands.size() > 1;
        const Values weights = isProduct ? snapshot.values(node->operand(1)) : Values();
        for (int input = 0; input < std::ssize(slopes); ++input) {
            if (isProduct) {
                slopes[input] = dot(direction, weights.row(input));
                continue;
            }
            Row unit(slopes.size());
            unit[input] = 1;
            slopes[input] =
                dot(direction, node->operation->row(*node, Probe(snapshot.scene(), unit), row.row));
        }
        direction = std::move(slopes);
    }
    return direction;
}

// Where a function that never falls crosses zero, within ±reach.
double zeroOf(const std::function<double(double)> &rising, double reach) {
    Interval within{-reach, reach};
    for (int halving = 0; halving < 64; ++halving) {
        const double middle = std::midpoint(within.low, within.high);
        (rising(middle) < 0 ? within.low : within.high) = middle;
    }
    return std::midpoint(within.low, within.high);
}

} // namespace

bool canSteer(const Graph &graph, const Cell &stage) {
    using enum Stage;
    constexpr std::array obstacles{Norm1, QNormed, KNormed, LayerInput};
    for (const Node *node = &graph[stage]; !node->operands.empty(); node = &node->operand(0))
        if (std::ranges::count(obstacles, node->id.stage) > 0 || node->operand(0).id.stage == WE)
            return false;
    return true;
}

Cell inputRowOf(const Graph &graph, const Cell &row) {
    const Node *node = &graph[row];
    while (!node->operands.empty())
        node = &node->operand(0);
    return node->id.at(row.row);
}

// With J (2 × d) for the slopes, this minimises |JΔ − distances|² + ε|Δ|² within the range. The
// answer is Δ = clamp(Jᵀλ), where J Δ + ελ = distances. That is the gradient of a convex function
// of λ, so bisecting on one multiplier inside the other finds it.
Row steered(const Snapshot &snapshot, const Cell &row, const std::vector<Row> &plane,
            std::array<double, 2> distances, Interval range) {
    const Cell source = inputRowOf(snapshot.graph(), row);
    Row start = snapshot.values(snapshot.graph()[source]).row(source.row);
    std::array<Row, 2> slopes{Row(start.size()), Row(start.size())};
    for (std::size_t side = 0; side < 2; ++side)
        if (side < plane.size())
            slopes[side] = slopesOf(snapshot, row, plane[side]);
        else
            distances[side] = 0;
    const double epsilon = 1e-8 * (dot(slopes[0], slopes[0]) + dot(slopes[1], slopes[1]));
    const double reach = 2 * std::hypot(distances[0], distances[1]) / epsilon;
    if (!std::isfinite(reach) || reach == 0)
        return start;

    Row moved = start;
    const auto miss = [&](int side, double first, double second) {
        const double *across = slopes[0].data(), *up = slopes[1].data(), *from = start.data();
        double *to = moved.data(), travel = 0;
        for (std::size_t input = 0, count = start.size(); input < count; ++input) {
            to[input] = std::clamp(from[input] + first * across[input] + second * up[input],
                                   range.low, range.high);
            travel += (side == 0 ? across : up)[input] * (to[input] - from[input]);
        }
        return travel + epsilon * (side == 0 ? first : second) - distances[side];
    };
    const auto secondFor = [&](double first) {
        return zeroOf([&](double second) { return miss(1, first, second); }, reach);
    };
    const double first = zeroOf([&](double one) { return miss(0, one, secondFor(one)); }, reach);
    miss(0, first, secondFor(first));
    return moved;
}

} // namespace attention
