#include "core/teach/formulas.h"

#include "core/base/number_format.h"

namespace attention {
namespace {

using namespace math;

Expression scoresProduct() {
    return row({symbolOf(Stage::Q), symbolOf(Stage::K, true)});
}

Expression softmax(const Scene &scene) {
    Expression argument = row({scaledSymbolically(scene, scoresProduct())});
    if (scene.mask.kind != Mask::None)
        argument << op("+") << variable("M");
    return row({word("softmax"), brackets(std::move(argument))});
}

Expression concatenation(const Scene &scene) {
    const auto headOutput = [](int index) {
        return inRole(Role::Output, subscript(word("head"), number(index, QString::number(index))));
    };
    Expression heads = row({headOutput(1)});
    if (scene.headCount() > 2)
        heads << op(",") << op("⋯");
    if (scene.headCount() > 1)
        heads << op(",") << headOutput(scene.headCount());
    return row({word("concat"), brackets(std::move(heads))});
}

Expression definitionOf(const Scene &scene, Stage stage, int head) {
    const Recipe recipe = recipeOf(scene, stage, head);
    switch (recipe.operation) {
    case Operation::Input:
    case Operation::Position:
        break;
    case Operation::Sum:
        return row({symbolOf(recipe.left), op("+"), symbolOf(recipe.right)});
    case Operation::Product: {
        const bool positioned = recipeOf(scene, recipe.left, head).operation == Operation::Sum;
        Expression product = row(
            {positioned ? brackets(definitionOf(scene, recipe.left, head)) : symbolOf(recipe.left),
             symbolOf(recipe.right, recipe.transposeRight)});
        if (recipe.bias)
            product << op("+") << symbolOf(*recipe.bias);
        return product;
    }
    case Operation::Scale:
        return scaledSymbolically(scene, scoresProduct());
    case Operation::Exponential:
        return power(variable("e"), symbolOf(Stage::Scaled));
    case Operation::RowSum:
        return row(
            {subscript(word("∑"), variable("j")), subscript(symbolOf(Stage::Exp), variable("j"))});
    case Operation::Share:
        return softmax(scene);
    case Operation::Concatenation:
        return concatenation(scene);
    }
    return {};
}

} // namespace

Expression symbolOf(Stage stage, bool transposed) {
    const StageInfo &info = stageInfo(stage);
    const QString name = info.symbol;
    Expression symbol = name.size() > 2 ? word(name) : variable(name);
    if (*info.subscript)
        symbol = subscript(std::move(symbol), variable(info.subscript));
    if (transposed)
        symbol = power(std::move(symbol), word("T"));
    return inRole(info.role, std::move(symbol));
}

Expression formulaOf(const Scene &scene, Stage stage, int head) {
    Expression definition = definitionOf(scene, stage, head);
    return definition.isEmpty() ? symbolOf(stage)
                                : row({symbolOf(stage), op("="), std::move(definition)});
}

Expression shiftedExponentialFormula() {
    return row({symbolOf(Stage::Exp), op("="),
                power(variable("e"), row({symbolOf(Stage::Scaled), op("−"), word("max")}))});
}

QString shapesOf(const Scene &scene, Stage stage, int head) {
    const auto shape = [&](Stage of, bool transposed = false) {
        const auto [rows, columns] = shapeOf(scene, of, head);
        return QString("%1×%2").arg(transposed ? columns : rows).arg(transposed ? rows : columns);
    };
    const Recipe recipe = recipeOf(scene, stage, head);
    switch (recipe.operation) {
    case Operation::Product:
        return shape(recipe.left) + " · " + shape(recipe.right, recipe.transposeRight) + " → " +
               shape(stage);
    case Operation::Sum:
        return shape(recipe.left) + " + " + shape(recipe.right) + " → " + shape(stage);
    case Operation::Scale:
    case Operation::Share:
        return shape(recipe.left) + " → " + shape(stage);
    default:
        return shape(stage);
    }
}

Expression scaledSymbolically(const Scene &scene, Expression scores) {
    Expression divisor;
    if (scene.scale.kind == Scale::Custom)
        divisor << number(scene.scale.divisor, formatExact(scene.scale.divisor));
    if (scene.temperature != 1)
        divisor << variable("τ");
    if (scene.scale.kind == Scale::SqrtDk)
        divisor << root(subscript(variable("d"), variable("k")));
    return divisor.isEmpty() ? std::move(scores) : fraction(std::move(scores), std::move(divisor));
}

Expression attentionFormula(const Scene &scene) {
    return row({symbolOf(Stage::Output), op("="), softmax(scene), symbolOf(Stage::V)});
}

} // namespace attention
