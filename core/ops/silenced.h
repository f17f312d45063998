#pragma once

#include "core/ops/product.h"

namespace attention::ops {

/// The output of a head that is switched off: 0 × its product. The head keeps its weights and
/// values, so figures still show what it would have said.
class Silenced : public Product {
public:
    using Product::Product;

    Values compute(const Node &node, const Numbers &numbers) const override {
        const auto [rows, columns] = node.shape(numbers.scene());
        return {Matrix(rows, columns)};
    }
    Row row(const Node &node, const Numbers &numbers, int) const override {
        return Row(node.shape(numbers.scene()).columns);
    }

    Expression formula(const Node &node, const Scene &scene) const override {
        return noneOf(Product::formula(node, scene));
    }
    Worked work(const Node &node, const Working &working, int i, int j) const override {
        Worked worked = Product::work(node, working, i, j);
        worked.symbols = noneOf(math::brackets(worked.symbols));
        worked.steps = {noneOf(math::brackets(worked.steps.front()))};
        std::ranges::fill(worked.terms, 0);
        worked.remark = attention::tr("This head is switched off, so it passes nothing on.");
        return worked;
    }
    HandStep byHand(const Node &, const Working &) const override {
        return {.instruction = attention::tr("This head is switched off: write 0."),
                .isExact = true};
    }

protected:
    std::unique_ptr<const Operation> inForm(Form form) const override {
        return std::make_unique<Silenced>(form);
    }

private:
    static Expression noneOf(Expression product) {
        return math::row({wholeNumber(0), math::sign(Expression::Times), std::move(product)});
    }
};

} // namespace attention::ops
