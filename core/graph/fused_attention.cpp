#include "core/graph/fused_attention.h"

#include "core/ops/alibi.h"
#include "core/ops/scaling.h"
#include "core/ops/silenced.h"
#include "core/ops/softmax.h"
#include "core/ops/softmax_sum.h"

namespace attention {
namespace {

template <class Op>
const Op *as(const Node &node) {
    return dynamic_cast<const Op *>(node.operation.get());
}

bool isProduct(const Node &node, ops::Product::Form form) {
    const auto *product = as<ops::Product>(node);
    return product && !as<ops::Silenced>(node) &&
           product->transposes == (form == ops::Product::Transposed) && !product->transposesLeft &&
           !ops::Product::hasBias(node);
}

} // namespace

std::shared_ptr<const FusedAttention> FusedAttention::endingIn(const Node &output) {
    if (!isProduct(output, ops::Product::Plain) || !as<ops::Softmax>(output.operand(0)))
        return nullptr;
    const Node &weights = output.operand(0), &exponentials = weights.operand(0),
               &sum = weights.operand(1);
    if (!as<ops::Exponential>(exponentials) || !as<ops::SoftmaxSum>(sum) ||
        &sum.operand(0) != &exponentials)
        return nullptr;
    const Node &scaled = exponentials.operand(0);
    if (!as<ops::Scaling>(scaled) || !isProduct(scaled.operand(0), ops::Product::Transposed) ||
        !std::ranges::all_of(ops::Scaling::biasesOf(scaled),
                             [](const Node *bias) { return as<ops::Alibi>(*bias); }))
        return nullptr;
    return std::make_shared<FusedAttention>(
        FusedAttention{&scaled.operand(0), &scaled, &weights, &output});
}

std::vector<std::pair<const Node *, Values>> FusedAttention::compute(const Node &wanted,
                                                                     const Numbers &numbers) const {
    const Scene &scene = numbers.scene();
    const Matrix q = numbers.values(scores->operand(0)).matrix(),
                 k = numbers.values(scores->operand(1)).matrix(),
                 v = numbers.values(output->operand(1)).matrix();
    Q_ASSERT(q.columns() == k.columns() && k.rows() == v.rows());
    std::vector<std::pair<const Node *, Values>> results;
    const auto fresh = [&](const Node *node, int columns) {
        return results.emplace_back(node, Values{Matrix::uninitialized(q.rows(), columns)})
            .second.base.edit();
    };
    const Mask mask = scene.mask();
    kernels::AttentionJob job{q.view(), k.view(), v.view(), ops::Scaling::divisor(*scaled, scene),
                              mask.view()};
    job.slope = ops::Scaling::hasBias(*scaled) ? ops::Alibi::slope(scene, scaled->id.head) : 0;
    job.queryOffset = scene.options.queryOffset;
    if (&wanted != output) {
        job.scores = fresh(scores, k.rows());
        job.weights = fresh(weights, k.rows());
    }
    job.output = fresh(output, v.columns());
    parallelFor(q.rows(), rowsPerChunk(double(k.size() + v.size())),
                [&](int begin, int end) { kernels::attend(job, begin, end); });
    return results;
}

std::vector<std::pair<const Node *, Values>>
FusedAttention::backward(const Node &gradient, const Numbers &numbers) const {
    const auto matrix = [&](const Node &node) { return numbers.values(node).matrix(); };
    const Node &queries = scores->operand(0), &keys = scores->operand(1),
               &values = output->operand(1);
    const Matrix shares = matrix(*weights), q = matrix(queries), k = matrix(keys),
                 v = matrix(values), ofOutput = matrix(gradient);
    Matrix ofQ(q.rows(), q.columns()), ofK(k.rows(), k.columns()), ofV(v.rows(), v.columns());
    kernels::attendBackward({q.view(), k.view(), v.view(), shares.view(), ofOutput.view(),
                             ops::Scaling::divisor(*scaled, numbers.scene()), ofQ.edit(),
                             ofK.edit(), ofV.edit()});
    return {{&queries, {ofQ}}, {&keys, {ofK}}, {&values, {ofV}}};
}

} // namespace attention
