#pragma once

#include "core/scene/stage.h"

#include <QVarLengthArray>

namespace attention {

/// All that a scene's graph depends on. It has no numbers or sizes, so a drag never changes it.
struct Wiring {
    struct HeadWiring {
        bool givenWeights = false, hasValues = true;
        bool direct = false; ///< it projects nothing
        bool queryBias = false, keyBias = false, valueBias = false;
        int keyOwner = 0;
        bool queryNorm = false, keyNorm = false, scoreBias = false;

        bool operator==(const HeadWiring &) const = default;
    };

    struct BlockWiring {
        BlockForm::Norm norm;
        BlockForm::Order order;
        BlockForm::Activation activation;
        bool attention, feedForward, residual, norms;
        QList<Stage> inputs; ///< the matrices that it has

        bool operator==(const BlockWiring &) const = default;
    };

    explicit Wiring(const Scene &scene);

    bool hasX, hasContextX, hasOutputWeights, hasOutputBias, hasLanguage;
    Positions positions;
    QVarLengthArray<HeadWiring, 16> heads;
    std::optional<BlockWiring> block;
    int layers, shownLayer;         ///< all are wired alike
    QList<std::pair<int, int>> off; ///< the layer and number of each head that is switched off
    std::optional<Stage> goal;
    bool learnsSentences = false; ///< with no goal, the loss is on the training sentences
    bool fuses = true; ///< false takes the plain route, through every stage of the softmax

    bool operator==(const Wiring &) const = default;
};

} // namespace attention
