#pragma once

#include "core/base/error.h"
#include "core/ops/operation.h"
#include "core/ops/symbols.h"

namespace attention::ops {

/// For each token, its word's row of the embeddings (words × d).
class Lookup : public Operation {
public:
    Values compute(const Node &node, const Numbers &numbers) const override {
        const Scene &scene = numbers.scene();
        const Matrix table = numbers.values(node.operand(0)).matrix();
        Matrix result = Matrix::uninitialized(scene.queryCount(), table.columns());
        const auto target = result.edit();
        for (int token = 0; token < result.rows(); ++token)
            std::copy_n(table.view().row(wordOf(scene, token)), table.columns(), target.row(token));
        return {result};
    }
    double bound(const Node &, const Scene &, const Row &operands) const override {
        return operands[0];
    }
    Reach reach(int) const override { return {Reach::All, Reach::SameColumn}; }
    QList<Cell> traced(const Node &node, const Scene &scene, const Cell &cell) const override {
        return {node.operand(0).id.at(wordOf(scene, cell.row), cell.column)};
    }
    std::optional<int> degree(const std::vector<int> &operands) const override {
        return operands[0];
    }

    Expression formula(const Node &node, const Scene &) const override {
        return math::row({math::word(attention::tr("lookup", "a function in a formula")),
                          math::brackets(symbolOf(node.operand(0).id.stage))});
    }
    Worked work(const Node &node, const Working &working, int token, int column) const override {
        const Cell source = node.operand(0).id.at(wordOf(working.scene(), token), column);
        return {.symbols = nameOf(working.scene(), source),
                .copyOf = source,
                .remark = attention::tr("A word has the same numbers wherever it stands.")};
    }
    HandStep byHand(const Node &, const Working &) const override {
        return {attention::tr("Copy each word’s row of the embeddings.")};
    }

    Share backward(const Node &, int, const Node &gradient) const override {
        return {std::make_unique<Gathering>(), {&gradient}};
    }

private:
    // A word's gradient is the sum of those of the tokens that are that word.
    class Gathering : public Operation {
    public:
        Values compute(const Node &node, const Numbers &numbers) const override {
            const Scene &scene = numbers.scene();
            const Matrix tokens = numbers.values(node.operand(0)).matrix();
            Matrix words(node.shape(scene).rows, tokens.columns());
            for (int token = 0; token < tokens.rows(); ++token) {
                double *sum = words.edit().row(wordOf(scene, token));
                std::transform(sum, sum + words.columns(), tokens.view().row(token), sum,
                               std::plus());
            }
            return {words};
        }
        double bound(const Node &, const Scene &, const Row &) const override { return HUGE_VAL; }
        Reach reach(int) const override { return {Reach::All, Reach::SameColumn}; }

        Expression formula(const Node &node, const Scene &) const override {
            return math::row({math::word("∑"), symbolOf(node.operand(0).id.stage),
                              math::label(attention::tr(" over each word’s places"))});
        }
        Worked work(const Node &node, const Working &working, int word, int column) const override {
            std::vector<int> places;
            Row sizes;
            for (int token = 0; token < working.scene().queryCount(); ++token)
                if (wordOf(working.scene(), token) == word) {
                    places.push_back(token);
                    sizes.push_back(working.row(node.operand(0), token)[column]);
                }
            if (places.empty())
                return {.steps = {working.constant(0)},
                        .remark = attention::tr("This word is not in the text.")};
            return {.symbols = formula(node, working.scene()),
                    .steps = {working.sum(sizes, [&](int index) {
                        return signSafe(working.cell(node.operand(0), places[index], column));
                    })}};
        }
        HandStep byHand(const Node &, const Working &) const override {
            return {attention::tr("For each word, add up the rows where it stands in the text.")};
        }
    };

    static int wordOf(const Scene &scene, int token) {
        return int(scene.language->words.indexOf(scene.group.tokens[token]));
    }
};

} // namespace attention::ops
