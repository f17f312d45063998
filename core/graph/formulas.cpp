#include "core/graph/formulas.h"

namespace attention {
namespace {

Expression definitionOf(const Scene &scene, const Cell &stage) {
    const auto graph = Graph::of(scene);
    const Node &node = (*graph)[stage];
    return node.operation->formula(node, scene);
}

} // namespace

Expression formulaOf(const Scene &scene, Stage stage, int head, Expression definition) {
    if (definition.isEmpty())
        definition = definitionOf(scene, {stage, head});
    return definition.isEmpty()
               ? symbolOf(stage)
               : math::row({symbolOf(stage), math::op("="), std::move(definition)});
}

QString shapesOf(const Scene &scene, Stage stage, int head) {
    const auto graph = Graph::of(scene);
    const Node &node = (*graph)[{stage, head}];
    const QString operands = node.operation->operandShapes(node, scene),
                  result = shapeText(node.shape(scene));
    return operands.isEmpty() ? result : operands + " → " + result;
}

Expression attentionFormula(const Scene &scene) {
    const auto computing = std::ranges::find(scene.heads, false, &Head::hasGivenWeights);
    const Expression weights =
        computing == scene.heads.end()
            ? symbolOf(Stage::Weights)
            : definitionOf(scene, {Stage::Weights, int(computing - scene.heads.begin())});
    return math::row(
        {symbolOf(Stage::Output), math::op("="), math::ordered({weights, symbolOf(Stage::V)})});
}

} // namespace attention
