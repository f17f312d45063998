#include "core/scene/checks/checks.h"

namespace attention::checks {
namespace {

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

} // namespace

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

} // namespace attention::checks
