#include "core/scene/validate.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/messages.h"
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

void checkMatrix(const QString &key, const Matrix &matrix) {
    if (matrix.empty())
        refuse(key, tr("is missing"));
    checkLimit(key, matrix.rows(), limits::tokens,
               QT_TR_N_NOOP("%n {row is|rows are} more than the limit of %1"));
    checkLimit(key, matrix.columns(), limits::features,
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
    checkMatrix(key, bias);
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

void checkGroup(const QString &prefix, const TokenGroup &group) {
    if (group.tokens.isEmpty())
        refuse(prefix + "tokens", tr("at least one token is needed"));
    checkLimit(prefix + "tokens", group.tokens.size(), limits::tokens,
               QT_TR_N_NOOP("%n {token is|tokens are} more than the limit of %1"));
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
                        const TokenGroup &source) {
    const QString letter = keys.name.left(1);
    QString own = direct ? letter : "w_" + letter;
    const QString key = keys.head + own;
    if (direct ? !part.weights.empty() || !part.bias.empty() : !part.direct.empty())
        refuse(keys.head.chopped(1),
               tr("give either w_q, w_k and w_v with any biases, or q, k and v, not a mixture"));
    checkMatrix(key, direct ? part.direct : part.weights);
    if (direct) {
        checkRowPerToken(key, part.direct.rows(), source.tokens.size(), !keys.group.isEmpty());
    } else {
        if (source.x.empty())
            refuse(keys.group + 'x', tr("is missing, and %1 needs it").arg(key));
        if (part.weights.rows() != source.x.columns())
            refuse(key, trn("has %n {row|rows}, but needs %1: one for each column of %2",
                            part.weights.rows())
                            .arg(source.x.columns())
                            .arg(keys.group + 'x'));
    }
    checkBias(keys.head + "b_" + letter, part.bias, own, part.width());
    checkLabels(keys.head + keys.name + "_labels", part.labels, own, part.width());
    return own;
}

void checkSharing(const QString &prefix, const Scene &scene, const Head &head) {
    const QString key = prefix + "kv_from";
    if (*head.keysFrom >= scene.headCount() || scene.heads[*head.keysFrom].keysFrom)
        refuse(key, tr("must name another head, which has keys and values of its own"));
    if (head.key != Projection() || head.value != Projection())
        refuse(key, tr("a head that shares keys and values has none of its own"));
    const Head &owner = scene.heads[*head.keysFrom];
    if (head.isDirect() != owner.isDirect() || head.query.width() != owner.query.width())
        refuse(key, tr("heads that share keys need queries of one width, all given directly or all "
                       "projected"));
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
        const bool direct =
            head.isDirect() ||
            (head.query.weights.empty() && !(head.key.direct.empty() && head.value.direct.empty()));
        const QString query = checkProjection({prefix, "query"}, head.query, direct, scene.group);
        keyColumns += head.query.width();
        if (head.keysFrom) {
            checkSharing(prefix, scene, head);
            continue;
        }
        const QString key =
            checkProjection({prefix, "key", keyGroup}, head.key, direct, scene.keyGroup());
        checkProjection({prefix, "value", keyGroup}, head.value, direct, scene.keyGroup());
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

void checkOutput(const Scene &scene) {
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

void checkOptions(const QString &prefix, const Options &options) {
    checkPositive(prefix + "scale", options.scale.divisor);
    forEachOption(
        [&]<class Value>(const char *key, const Value &value) {
            if constexpr (std::is_same_v<Value, double>)
                checkPositive(prefix + key, value);
        },
        options);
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

// A step may name cells and pages that do not exist; lessonProblems reports those.
void checkStep(const QString &prefix, const Step &step) {
    if (step.head < Step::removedHead || step.head >= limits::heads)
        refuse(prefix + "head", tr("must be from 1 to %1").arg(limits::heads));
    checkOptions(prefix, withChanges({}, step.changes.options));
    QSet<QString> seen;
    for (const auto &[address, value] : step.changes.values) {
        if (seen.contains(address) || !std::isfinite(value))
            refuse(prefix + "set", tr("%1 needs one finite number").arg(quotedName(address)));
        seen.insert(address);
    }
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
        for (const auto &[label, probability] : scene.model->nextTokens)
            if (std::isnan(probability) || probability < 0 || probability > 1)
                refuse("model.next_tokens",
                       tr("the probability of %1 must be from 0 to 1").arg(quotedName(label)));
    for (int index = 0; index < scene.lesson.steps.size(); ++index)
        checkStep(QString("lesson.steps[%1].").arg(index + 1), scene.lesson.steps[index]);
}

} // namespace

void validateScene(const Scene &scene) {
    checkGroup("", scene.group);
    if (scene.context)
        checkGroup("context.", *scene.context);
    checkHeads(scene);
    checkOutput(scene);
    checkOptions({}, scene.options);
    checkMask(scene);
    checkExtras(scene);
}

} // namespace attention
