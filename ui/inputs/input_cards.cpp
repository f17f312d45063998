#include "ui/inputs/input_cards.h"

#include "core/graph/graph.h"

namespace attention {
namespace {

void addCards(QList<InputCard> &cards, const Scene &scene, Stage stage, int head, bool byRow) {
    if (!Cell(stage, head).isInputOf(scene))
        return;
    const auto [rows, columns] = shapeOf(scene, stage, head);
    for (int index = 0; index < (byRow ? rows : columns); ++index)
        cards << InputCard{{stage, head, byRow ? index : Cell::all, byRow ? Cell::all : index},
                           byRow ? columns : rows};
}

void addButtons(QList<InputCard> &cards, int head, const QList<Axis> &axes) {
    cards << InputCard{{Stage::Q, head}, 0, axes};
}

} // namespace

QList<InputCard> tokenCards(const Scene &scene, int head) {
    QList<InputCard> cards;
    if (scene.heads[head].hasGivenWeights()) {
        addCards(cards, scene, Stage::Weights, head, true);
        addCards(cards, scene, Stage::V, head, true);
    } else if (scene.heads[head].isDirect()) {
        addCards(cards, scene, Stage::Q, head, true);
        addButtons(cards, head, {Axis::Queries, Axis::QueryColumns});
        addCards(cards, scene, Stage::K, head, true);
        addCards(cards, scene, Stage::V, head, true);
        addButtons(cards, head, {Axis::Keys, Axis::ValueColumns});
    }
    if (!hasStage(scene, Stage::WV, head) && !scene.hasStream())
        return cards;
    if (scene.language) {
        for (int word = 0; word < scene.language->words.size(); ++word)
            if (scene.group.tokens.contains(scene.language->words[word]))
                cards << InputCard{{Stage::WE, head, word}, scene.featureCount()};
        addButtons(cards, head, {Axis::Features});
        return cards;
    }
    addCards(cards, scene, Stage::X, head, true);
    addButtons(cards, head, {Axis::Queries, Axis::Features});
    if (hasStage(scene, Stage::ContextX, head)) {
        addCards(cards, scene, Stage::ContextX, head, true);
        addButtons(cards, head, {Axis::Keys, Axis::KeyFeatures});
    }
    return cards;
}

QList<InputCard> matrixCards(const Scene &scene, int head) {
    QList<InputCard> cards;
    for (const auto &[weights, bias] : {std::pair(Stage::WQ, Stage::BQ),
                                        {Stage::WK, Stage::BK},
                                        {Stage::WV, Stage::BV},
                                        {Stage::WO, Stage::BO}}) {
        addCards(cards, scene, weights, head, false);
        addCards(cards, scene, bias, head, true);
        if (weights == Stage::WV && hasStage(scene, Stage::WQ, head))
            addButtons(cards, head, {Axis::QueryColumns, Axis::ValueColumns});
    }
    for (const Stage stage : {Stage::GainQ, Stage::GainK, Stage::ScoreBias})
        addCards(cards, scene, stage, head, true);
    if (!scene.block)
        return cards;
    // A hidden unit is a column of W_up and of W_gate, and a row of W_down.
    using enum Stage;
    for (const Stage stage : {WUp, BUp, WGate, BGate, WDown, BDown})
        addCards(cards, scene, stage, head, stage != WUp && stage != WGate);
    if (scene.hasFeedForward())
        addButtons(cards, head, {Axis::Hidden});
    for (const Stage stage : {Gain1, Bias1, Gain2, Bias2})
        addCards(cards, scene, stage, head, true);
    return cards;
}

} // namespace attention
