#include "core/graph/over_sentences.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/graph/training.h"
#include "core/ops/symbols.h"
#include "core/scene/language.h"

namespace attention {
namespace {

// What each sentence adds to one cell. The loss is a mean over words, so a long one counts more.
Row sharesOf(const Scene &scene, const Cell &cell) {
    Scene alone = scene;
    Row shares;
    double inAll = 0;
    for (const QString &sentence : scene.language->sentences) {
        const auto guessed = double(wordsIn(sentence).size() - 1);
        alone.language->sentences = {sentence};
        shares.push_back(guessed * sumsOverBatches(alone, {cell}).front()(cell.row, cell.column));
        inAll += guessed;
    }
    for (double &share : shares)
        share /= inAll;
    return shares;
}

} // namespace

Values OverSentences::compute(const Node &node, const Numbers &numbers) const {
    return {sumsOverBatches(numbers.scene(), {node.id}).front()};
}

std::vector<std::pair<const Node *, Values>> OverSentences::gradients(const Node &loss,
                                                                      const Scene &scene) {
    QList<Cell> stages;
    for (const Node *gradient : loss.users)
        stages << gradient->id;
    std::vector<std::pair<const Node *, Values>> results;
    for (const Matrix &sum : sumsOverBatches(scene, stages))
        results.emplace_back(loss.users[results.size()], Values{sum});
    return results;
}

Expression OverSentences::formula(const Node &node, const Scene &) const {
    using namespace math;
    if (isGradient(node.id.stage))
        return math::row(
            {word("∑"), symbolOf(node.id.stage), label(attention::tr(" of each sentence"))});
    return negated(math::row({meanWord(), label(" "), sign(Expression::Logarithm),
                              brackets(symbolOf(Stage::Probabilities))}));
}

Worked OverSentences::work(const Node &node, const Working &working, int row, int column) const {
    const Scene &scene = working.scene();
    const Cell cell = node.id.at(row, column);
    if (working.isHidden(cell))
        return {.symbols = formula(node, scene), .steps = {math::hiddenNumber()}};
    const Row shares = sharesOf(scene, cell);
    const auto largest =
        std::ranges::max_element(shares, {}, [](double share) { return std::abs(share); });
    const QString sentence = scene.language->sentences[largest - shares.begin()];
    return {.symbols = formula(node, scene),
            .steps = {working.sum(
                shares, [&](int index) { return signSafe(working.constant(shares[index])); })},
            .remark =
                attention::tr("Each training sentence adds a term. The largest is that of “%1”")
                    .arg(isolated(sentence))};
}

} // namespace attention
