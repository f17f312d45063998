#include "core/scene/validate.h"

#include "core/base/messages.h"
#include "core/scene/checks/checks.h"
#include "core/scene/option_names.h"
#include "core/scene/wording.h"

#include <QSet>

#include <cmath>

namespace attention {
namespace {

using namespace checks;

void checkGroup(const QString &prefix, const TokenGroup &group, bool isLookedUp = false) {
    if (group.tokens.isEmpty())
        refuse(prefix + "tokens", tr("at least one token is needed"));
    checkLimit(prefix + "tokens", group.tokens.size(), limits::tokens,
               QT_TR_N_NOOP("%n {token is|tokens are} more than the limit of %1"));
    if (!group.segments.isEmpty() && group.segments.size() != group.tokens.size())
        refuse(prefix + "segments", tr("needs a number for each token"));
    if (isLookedUp)
        return;
    if (!group.x.empty() || !group.features.isEmpty()) {
        checkMatrix(prefix + 'x', group.x);
        checkRowPerToken(prefix + 'x', group.x.rows(), group.tokens.size());
    }
    checkLabels(prefix + "features", group.features, prefix + 'x', group.x.columns());
}

void checkOptions(const QString &prefix, const Options &options) {
    checkPositive(prefix + "scale", options.scale.divisor);
    forEachOption(
        [&]<class Value>(const char *key, const Value &value) {
            if constexpr (std::is_same_v<Value, double>)
                checkPositive(prefix + key, value);
            if constexpr (std::is_same_v<Value, int>)
                if (value < 0 || value > limits::position)
                    refuse(prefix + key, tr("must be from 0 to %1").arg(limits::position));
        },
        options);
    if (options.layerNumber < 1)
        refuse(prefix + "layer", tr("layers count from 1"));
}

void checkMask(const Scene &scene) {
    const Mask &mask = scene.options.mask;
    if (mask.kind != Mask::Custom)
        return;
    if (mask.columns != scene.keyCount())
        refuse("mask", trn("has %n {column|columns}, but needs %1: one for each key", mask.columns)
                           .arg(scene.keyCount()));
    if (const qsizetype rows = mask.allowed.size() / mask.columns; rows != scene.queryCount())
        refuse("mask", trn("has %n {row|rows}, but needs %1: one for each query", rows)
                           .arg(scene.queryCount()));
}

// A model's other layers are not in the scene, so only the model can judge those.
void checkHeadsOff(const Scene &scene) {
    for (const HeadPlace &place : scene.options.headsOff)
        if (!scene.model && !scene.hasHead(place))
            refuse("heads_off", tr("this scene has no head %1").arg(nameOf(place)));
}

// A step may name cells and pages that do not exist; lessonProblems reports those.
void checkStep(const QString &prefix, const Step &step) {
    if (step.head < Step::removedHead || step.head >= limits::heads)
        refuse(prefix + "head", tr("must be from 1 to %1").arg(limits::heads));
    checkOptions(prefix, withChanges({}, step.changes.options));
    checkPositive(prefix + "rate", step.changes.rate.value_or(1));
    QSet<QString> seen;
    for (const auto &[address, value] : step.changes.values) {
        if (seen.contains(address) || !std::isfinite(value))
            refuse(prefix + "set", tr("%1 needs one finite number").arg(quotedName(address)));
        seen.insert(address);
    }
}

void checkLearning(const Scene &scene) {
    checkPositive("training.rate", scene.training.rate);
    if (const QString cause =
            scene.goal ? failureOf([&] { validateGoal(scene, *scene.goal); }) : "";
        !cause.isEmpty())
        throw Error("goal." + cause);
}

void checkExtras(const Scene &scene) {
    if (const auto &range = scene.sliderRange;
        range && (range->low >= range->high || !std::isfinite(range->high - range->low)))
        refuse("slider_range", tr("must be [low, high], with low below high"));
    const QStringList known = wordingKeys();
    for (const QString &key : scene.story.keys())
        if (!known.contains(key))
            refuse("story",
                   tr("unknown key %1; %2").arg(quotedName(key), offerChoices(key, known)));
    if (scene.model)
        for (const auto &[label, probability, id] : scene.model->prediction.next)
            if (std::isnan(probability) || probability < 0 || probability > 1)
                refuse("model.next_tokens",
                       tr("the probability of %1 must be from 0 to 1").arg(quotedName(label)));
    for (int index = 0; index < scene.lesson.steps.size(); ++index)
        checkStep(QString("lesson.steps[%1].").arg(index + 1), scene.lesson.steps[index]);
}

} // namespace

void requireMaskedWeightsZero(const Scene &scene) {
    for (int layer = 0; scene.options.mask.kind != Mask::None && layer < scene.layerCount();
         ++layer)
        for (const Head &head : scene.layer(layer).heads)
            for (int query = 0; query < head.givenWeights.rows(); ++query)
                for (int key = 0; key < head.givenWeights.columns(); ++key)
                    if (head.givenWeights(query, key) != 0 && !scene.allows(query, key))
                        refuse("mask", tr("%1 gives %2 a fixed weight, so the mask cannot hide it; "
                                          "set that weight to 0 first")
                                           .arg(quotedName(scene.group.tokens[query]),
                                                quotedName(scene.keyGroup().tokens[key])));
}

void validateScene(const Scene &scene) {
    checkGroup("", scene.group, scene.language.has_value());
    if (scene.language)
        checkLanguage(scene);
    if (scene.context)
        checkGroup("context.", *scene.context);
    checkHeads(scene);
    checkOutput(scene);
    checkOptions({}, scene.options);
    checkLayers(scene);
    checkMask(scene);
    checkHeadsOff(scene);
    requireMaskedWeightsZero(scene);
    checkLearning(scene);
    checkExtras(scene);
}

} // namespace attention
