#include "core/scene/validate.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/scene/inputs.h"
#include "core/scene/language.h"
#include "core/scene/option_names.h"
#include "core/scene/wording.h"

#include <QSet>

#include <cmath>

namespace attention {
namespace {

[[noreturn]] void refuse(const QString &key, const QString &cause) {
    throw Error(cause).within(key);
}

void checkLimit(const QString &key, qsizetype count, int limit, const char *complaint) {
    if (count > limit)
        refuse(key, trn(complaint, count).arg(limit));
}

void checkMatrix(const QString &key, const Matrix &matrix,
                 Shape most = {limits::tokens, limits::features}) {
    if (matrix.empty())
        refuse(key, tr("is missing"));
    checkLimit(key, matrix.rows(), most.rows,
               QT_TR_N_NOOP("%n {row is|rows are} more than the limit of %1"));
    checkLimit(key, matrix.columns(), most.columns,
               QT_TR_N_NOOP("%n {column is|columns are} more than the limit of %1"));
    const double *first = matrix.view().data, *last = first + matrix.size();
    const double *bad = std::find_if(first, last, [](double v) { return !std::isfinite(v); });
    if (bad != last)
        refuse(key, tr("row %1, column %2 is not a finite number")
                        .arg((bad - first) / matrix.columns() + 1)
                        .arg((bad - first) % matrix.columns() + 1));
}

void checkBias(const QString &key, const Matrix &bias, const QString &owner, int width) {
    if (bias.empty())
        return;
    checkMatrix(key, bias, {limits::tokens, std::max(width, limits::features)});
    if (bias.rows() != 1)
        refuse(key, tr("must be a single row of numbers"));
    if (bias.columns() != width)
        refuse(key, trn("has %n {number|numbers}, but needs %1: one for each column of %2",
                        bias.columns())
                        .arg(width)
                        .arg(owner));
}

void checkLabels(const QString &key, const QStringList &labels, const QString &owner, int width) {
    if (!labels.isEmpty() && labels.size() != width)
        refuse(key,
               trn("has %n {label|labels}, but needs %1: one for each column of %2", labels.size())
                   .arg(width)
                   .arg(owner));
}

void checkRowPerToken(const QString &key, int rows, qsizetype tokens, bool ofContext = false) {
    if (rows != tokens)
        refuse(key,
               (ofContext ? trn("has %n {row|rows}, but needs %1: one for each context token", rows)
                          : trn("has %n {row|rows}, but needs %1: one for each token", rows))
                   .arg(tokens));
}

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

struct ProjectionKeys {
    QString head;  ///< "heads[1]."
    QString name;  ///< "query"
    QString group; ///< "" or "context."
};

// Returns the key of the matrix that sets the projection's width.
QString checkProjection(const ProjectionKeys &keys, const Projection &part, bool direct,
                        const Scene &scene) {
    const bool ofContext = !keys.group.isEmpty();
    const int features = axisLength(scene, ofContext ? Axis::KeyFeatures : Axis::Features, 0);
    const QString letter = keys.name.left(1);
    QString own = direct ? letter : "w_" + letter;
    const QString key = keys.head + own;
    if (direct ? !part.weights.empty() || !part.bias.empty() : !part.direct.empty())
        refuse(keys.head.chopped(1),
               tr("give either w_q, w_k and w_v with any biases, or q, k and v, not a mixture"));
    checkMatrix(key, direct ? part.direct : part.weights);
    if (direct) {
        checkRowPerToken(key, part.direct.rows(), ofContext ? scene.keyCount() : scene.queryCount(),
                         ofContext);
    } else {
        if (features == 0)
            refuse(keys.group + 'x', tr("is missing, and %1 needs it").arg(key));
        if (part.weights.rows() != features)
            refuse(key, trn("has %n {row|rows}, but needs %1: one for each column of %2",
                            part.weights.rows())
                            .arg(features)
                            .arg(keys.group + 'x'));
    }
    checkBias(keys.head + "b_" + letter, part.bias, own, part.width());
    checkBias(keys.head + "gain_" + letter, part.gain, own, part.width());
    checkLabels(keys.head + keys.name + "_labels", part.labels, own, part.width());
    return own;
}

void checkShape(const QString &key, const Matrix &matrix, Shape needed, const QString &why) {
    checkMatrix(
        key, matrix,
        {std::max(needed.rows, limits::tokens), std::max(needed.columns, limits::features)});
    if (matrix.rows() != needed.rows || matrix.columns() != needed.columns)
        refuse(key, tr("is %1×%2, but needs to be %3×%4: %5")
                        .arg(matrix.rows())
                        .arg(matrix.columns())
                        .arg(needed.rows)
                        .arg(needed.columns)
                        .arg(why));
}

void checkGivenWeights(const QString &prefix, const Scene &scene, const Head &head) {
    if (head.query != Projection() || head.key != Projection() || head.keysFrom)
        refuse(prefix + "weights", tr("a head with given weights has no queries, keys or kv_from"));
    if (!head.scoreBias.empty())
        refuse(prefix + "score_bias", tr("a head with given weights has no scores"));
    checkShape(prefix + "weights", head.givenWeights, {scene.queryCount(), scene.keyCount()},
               tr("a row for each query and a column for each key"));
    if (head.givenWeights.extent().lowest < 0)
        refuse(prefix + "weights", tr("a weight cannot be negative"));
    if (head.value != Projection())
        checkProjection({prefix, "value", scene.context ? "context." : ""}, head.value,
                        head.value.weights.empty(), scene);
}

void checkSharing(const QString &prefix, const Scene &scene, const Head &head) {
    const QString key = prefix + "kv_from";
    if (*head.keysFrom >= scene.headCount() || scene.heads[*head.keysFrom].keysFrom ||
        scene.heads[*head.keysFrom].hasGivenWeights())
        refuse(key, tr("must name another head, which has keys and values of its own"));
    if (head.key != Projection() || head.value != Projection())
        refuse(key, tr("a head that shares keys and values has none of its own"));
    const Head &owner = scene.heads[*head.keysFrom];
    if (head.isDirect() != owner.isDirect())
        refuse(
            key,
            tr("heads that share keys need queries that are all given directly or all projected"));
    if (head.query.width() != owner.query.width())
        refuse(key, tr("heads that share keys need queries of one width, but this head’s is %1 and "
                       "head %2’s is %3")
                        .arg(head.query.width())
                        .arg(*head.keysFrom + 1)
                        .arg(owner.query.width()));
}

void checkHeads(const Scene &scene) {
    if (scene.heads.empty())
        refuse("heads", tr("at least one head is needed"));
    checkLimit("heads", scene.headCount(), limits::heads,
               QT_TR_N_NOOP("%n {head is|heads are} more than the limit of %1"));
    const QString keyGroup = scene.context ? "context." : "";
    int keyColumns = 0;
    for (int index = 0; index < scene.headCount(); ++index) {
        const Head &head = scene.heads[index];
        const QString prefix = QString("heads[%1].").arg(index + 1);
        if (head.hasGivenWeights()) {
            checkGivenWeights(prefix, scene, head);
            continue;
        }
        const bool direct =
            head.isDirect() ||
            (head.query.weights.empty() && !(head.key.direct.empty() && head.value.direct.empty()));
        const QString query = checkProjection({prefix, "query"}, head.query, direct, scene);
        if (!head.scoreBias.empty())
            checkShape(prefix + "score_bias", head.scoreBias,
                       {scene.queryCount(), scene.keyCount()},
                       tr("a row for each query and a column for each key"));
        keyColumns += head.query.width();
        if (head.keysFrom) {
            checkSharing(prefix, scene, head);
            continue;
        }
        const QString key = checkProjection({prefix, "key", keyGroup}, head.key, direct, scene);
        checkProjection({prefix, "value", keyGroup}, head.value, direct, scene);
        if (head.key.width() != head.query.width())
            refuse(prefix + key,
                   trn("has %n {column|columns}, but needs %1: one for each column of %2",
                       head.key.width())
                       .arg(head.query.width())
                       .arg(query));
    }
    checkLimit(
        "heads", keyColumns, limits::features,
        QT_TR_N_NOOP("%n key {column in all is|columns in all are} more than the limit of %1"));
    checkLimit(
        "heads", scene.concatenatedWidth(), limits::features,
        QT_TR_N_NOOP("%n value {column in all is|columns in all are} more than the limit of %1"));
}

// The key that makes a scene need a stream.
const char *streamUser(const Scene &scene) {
    return scene.block ? "block" : scene.language ? "vocabulary" : "later_layers";
}

void checkOutput(const Scene &scene) {
    for (int head = 0; head < scene.headCount(); ++head)
        if (scene.valueWidth(head) == 0 && (scene.hasStream() || !scene.outputWeights.empty()))
            refuse(QString("heads[%1].v").arg(head + 1),
                   tr("is missing, and %1 needs it")
                       .arg(scene.hasStream() ? streamUser(scene) : "w_o"));
    if (scene.outputWeights.empty()) {
        if (!scene.outputBias.empty())
            refuse("b_o", tr("needs w_o"));
        return;
    }
    checkMatrix("w_o", scene.outputWeights);
    if (const int rows = scene.outputWeights.rows(); rows != scene.concatenatedWidth())
        refuse("w_o",
               trn("has %n {row|rows}, but needs %1: one for each value column of every head", rows)
                   .arg(scene.concatenatedWidth()));
    checkBias("b_o", scene.outputBias, "w_o", scene.outputWeights.columns());
}

void checkPositive(const QString &key, double value) {
    if (!(value > 0) || !std::isfinite(value))
        refuse(key, tr("must be a positive number"));
}

void checkStream(const Scene &scene) {
    const QString user = streamUser(scene);
    if (scene.featureCount() == 0)
        refuse("x", tr("is missing, and %1 needs it").arg(user));
    if (const Shape combined = shapeOf(scene, Stage::Combined, 0);
        combined.columns != scene.featureCount())
        refuse(user, tr("combined is %1×%2, but needs the shape of x, %1×%3; a w_o of %4×%3 gives "
                        "it that")
                         .arg(combined.rows)
                         .arg(combined.columns)
                         .arg(scene.featureCount())
                         .arg(scene.concatenatedWidth()));
}

void checkBlock(const Scene &scene) {
    const BlockWeights &block = scene.blockWeights;
    const int features = scene.featureCount(), hidden = block.up.columns();
    checkPositive("block.epsilon", scene.block->epsilon);
    checkBias("block.gain_1", block.gain1, "x", features);
    checkBias("block.bias_1", block.bias1, "x", features);
    if (block == BlockWeights{.gain1 = block.gain1, .bias1 = block.bias1} &&
        scene.block->hiddenLabels.isEmpty())
        return; // It ends after its attention.
    checkMatrix("block.w_up", block.up, {limits::tokens, limits::hiddenUnits});
    checkShape("block.w_up", block.up, {features, hidden}, tr("a row for each column of x"));
    if (!block.gate.empty())
        checkShape("block.w_gate", block.gate, {features, hidden},
                   tr("the shape of %1").arg("w_up"));
    checkShape("block.w_down", block.down, {hidden, features},
               tr("a row for each column of w_up and a column for each column of x"));
    checkBias("block.b_up", block.upBias, "w_up", hidden);
    checkBias("block.b_down", block.downBias, "w_down", features);
    if (!block.gateBias.empty() && block.gate.empty())
        refuse("block.b_gate", tr("needs w_gate"));
    checkBias("block.b_gate", block.gateBias, "w_gate", hidden);
    checkBias("block.gain_2", block.gain2, "x", features);
    checkBias("block.bias_2", block.bias2, "x", features);
    checkLabels("block.hidden_labels", scene.block->hiddenLabels, "w_up", hidden);
}

// As a file names it within a layer.
QString keyOf(const Cell &input) {
    const StageInfo &info = stageInfo(input.stage);
    return (info.perHead ? QString("heads[%1].").arg(input.head + 1)
                         : QString(input.stage > Stage::Combined ? "block." : "")) +
           info.name;
}

// Alone it must be a valid layer, and then have the first layer's inputs in the same shapes.
void checkLaterLayer(const Scene &first, const SceneLayer &layer) {
    if (const int heads = int(layer.heads.size()); heads != first.headCount())
        refuse(
            "heads",
            trn("has %n {head|heads}, but the first layer has %1", heads).arg(first.headCount()));
    for (int index = 0; index < first.headCount(); ++index) {
        const Head &head = layer.heads[index];
        const QString key = QString("heads[%1]").arg(index + 1);
        if (head.keysFrom != first.heads[index].keysFrom)
            refuse(key + ".kv_from", tr("must be as in the first layer"));
        if (!(head.query.labels + head.key.labels + head.value.labels).isEmpty())
            refuse(key, tr("the first layer’s labels serve every layer"));
    }
    Scene alone = first;
    alone.layer(0) = layer;
    for (const Cell &input : inputsOf(first)) {
        const Matrix *own = inputMatrix(std::as_const(alone), input);
        checkShape(keyOf(input), own ? *own : Matrix(), shapeOf(first, input.stage, input.head),
                   tr("its shape in the first layer"));
    }
    for (const Cell &input : inputsOf(alone))
        if (!input.isInputOf(first))
            refuse(keyOf(input), tr("the first layer has none, and all layers are built alike"));
    checkHeads(alone);
}

// Small matrices can ask for large results: hidden units, heads and layers all multiply the tokens.
void checkStackSize(const Scene &scene) {
    checkLimit("later_layers", scene.layerCount(), limits::layers,
               QT_TR_N_NOOP("%n {layer is|layers are} more than the limit of %1"));
    const std::int64_t heads = std::int64_t(scene.layerCount()) * scene.headCount();
    const std::int64_t mostSquares = std::int64_t(limits::heads) * limits::tokens * limits::tokens;
    checkLimit("later_layers", heads,
               int(std::min<std::int64_t>(limits::headsInAllLayers,
                                          mostSquares / scene.queryCount() / scene.keyCount())),
               QT_TR_N_NOOP("%n {head in all is|heads in all are} more than the limit of %1"));
    std::int64_t columns = 7 * scene.featureCount() + 4 * scene.blockWeights.up.columns();
    for (int head = 0; head < scene.headCount(); ++head)
        columns += 4 * scene.keyWidth(head) + 3 * scene.valueWidth(head);
    if (const std::int64_t numbers =
            columns * scene.layerCount() * std::max(scene.queryCount(), scene.keyCount());
        numbers > limits::stackNumbers)
        refuse(scene.block ? "block" : "later_layers",
               tr("the results would take %1 MB, and the limit is %2 MB; use fewer tokens, hidden "
                  "units or layers")
                   .arg((numbers >> 17) + 1)
                   .arg(limits::stackNumbers >> 17));
}

void checkLayers(const Scene &scene) {
    if (scene.options.layerNumber > scene.layerCount())
        refuse("layer", tr("must be from 1 to %1").arg(scene.layerCount()));
    if (!scene.hasStream())
        return;
    checkStream(scene);
    if (scene.block)
        checkBlock(scene);
    checkStackSize(scene);
    Scene first = scene;
    first.laterLayers.clear();
    for (int index = 1; index < scene.layerCount(); ++index)
        try {
            checkLaterLayer(first, scene.layer(index));
        } catch (const Error &error) {
            throw error.within(QString("later_layers[%1]").arg(index));
        }
}

void checkWords(const Scene &scene) {
    const Language &language = *scene.language;
    const auto checkEach = [](const char *key, const QStringList &texts, const auto &check) {
        for (qsizetype index = 0; index < texts.size(); ++index)
            if (const QString cause = failureOf([&] { check(texts[index]); }); !cause.isEmpty())
                refuse(QString("%1[%2]").arg(key).arg(index + 1), cause);
    };
    checkEach("vocabulary", language.words, [&](const QString &word) {
        if (wordsIn(word) != QStringList{word})
            throw Error(tr("%1 is not a single word or mark").arg(quotedName(word)));
        if (language.words.count(word) > 1)
            throw Error(tr("%1 is there more than once").arg(quotedName(word)));
    });
    checkEach("tokens", scene.group.tokens, [&](const QString &word) {
        if (!language.words.contains(word))
            refuseWord(language, word);
    });
    checkEach("sentences", language.sentences, [&](const QString &sentence) {
        if (knownWordsIn(language, sentence).size() < 2)
            throw Error(tr("a sentence needs at least two words"));
    });
}

// Texts of any length must fit it, so nothing in it may have a row for each token.
void checkLanguage(const Scene &scene) {
    const Language &language = *scene.language;
    const int words = int(language.words.size()), features = scene.featureCount();
    const auto forbid = [](bool isThere, const char *key) {
        if (isThere)
            refuse(key, tr("does not go with a vocabulary, whose texts are of any length"));
    };
    forbid(!scene.group.x.empty(), "x");
    forbid(scene.context.has_value(), "context");
    for (const Head &head : scene.heads)
        if (head.isDirect() || head.hasGivenWeights())
            refuse("heads", tr("with a vocabulary, each head needs w_q, w_k and w_v"));
    for (const Head &head : scene.heads)
        forbid(!head.scoreBias.empty(), "score_bias");
    if (words == 0)
        refuse("vocabulary", tr("at least one word is needed"));
    checkLimit("vocabulary", words, limits::vocabulary,
               QT_TR_N_NOOP("%n {word is|words are} more than the limit of %1"));
    checkLimit("tokens", scene.queryCount(), limits::sentenceWords,
               QT_TR_N_NOOP("%n {word is|words are} more than the limit of %1"));
    checkLimit("sentences", language.sentences.size(), limits::sentences,
               QT_TR_N_NOOP("%n {sentence is|sentences are} more than the limit of %1"));
    checkShape("w_e", language.embeddings, {words, features},
               tr("a row for each word of the vocabulary"));
    checkShape("w_u", language.unembedding, {features, words},
               tr("a row for each column of w_e and a column for each word of the vocabulary"));
    checkLabels("features", scene.group.features, "w_e", features);
    checkWords(scene);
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
                        refuse("mask", tr("hides row %1, column %2, where a given weight is not 0")
                                           .arg(query + 1)
                                           .arg(key + 1));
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
