#include "core/scene/wording.h"

#include "core/base/error.h"
#include "core/scene/rearrange.h"

namespace attention {
namespace {

const QMap<QString, const char *> &neutralWording() {
    // clang-format off
    static const QMap<QString, const char *> texts{
        {"token", QT_TRANSLATE_NOOP("attention", "token")},
        {"tokens", QT_TRANSLATE_NOOP("attention", "Tokens")},
        {"context_token", QT_TRANSLATE_NOOP("attention", "context token")},
        {"context_tokens", QT_TRANSLATE_NOOP("attention", "Context")},
        {"feature", QT_TRANSLATE_NOOP("attention", "feature")},
        {"features", QT_TRANSLATE_NOOP("attention", "Features")},
        {"matrix", QT_TRANSLATE_NOOP("attention", "matrix")},
        {"matrices", QT_TRANSLATE_NOOP("attention", "Matrices")},
        {"axis:queries", QT_TRANSLATE_NOOP("attention", "who asks (query)")},
        {"axis:keys", QT_TRANSLATE_NOOP("attention", "who is asked (key)")},

        {"x", QT_TRANSLATE_NOOP("attention", "each token’s numbers")},
        {"p", QT_TRANSLATE_NOOP("attention", "a pattern for each place")},
        {"x_plus_p", QT_TRANSLATE_NOOP("attention", "what the matrices read")},
        {"context", QT_TRANSLATE_NOOP("attention", "the tokens that are asked")},
        {"context_p", QT_TRANSLATE_NOOP("attention", "a pattern for each place")},
        {"context_plus_p", QT_TRANSLATE_NOOP("attention", "what the matrices read")},
        {"w_q", QT_TRANSLATE_NOOP("attention", "makes the queries")},
        {"w_k", QT_TRANSLATE_NOOP("attention", "makes the keys")},
        {"w_v", QT_TRANSLATE_NOOP("attention", "makes the values")},
        {"b_q", QT_TRANSLATE_NOOP("attention", "added to each query")},
        {"b_k", QT_TRANSLATE_NOOP("attention", "added to each key")},
        {"b_v", QT_TRANSLATE_NOOP("attention", "added to each value")},
        {"q", QT_TRANSLATE_NOOP("attention", "what each looks for")},
        {"k", QT_TRANSLATE_NOOP("attention", "what each offers")},
        {"v", QT_TRANSLATE_NOOP("attention", "what each passes on")},
        {"q_rotated", QT_TRANSLATE_NOOP("attention", "each query, turned by its place")},
        {"k_rotated", QT_TRANSLATE_NOOP("attention", "each key, turned by its place")},
        {"scores", QT_TRANSLATE_NOOP("attention", "how well a query meets a key")},
        {"scaled", QT_TRANSLATE_NOOP("attention", "what softmax receives")},
        {"exp", QT_TRANSLATE_NOOP("attention", "none is negative")},
        {"exp_sum", QT_TRANSLATE_NOOP("attention", "each query’s total")},
        {"weights", QT_TRANSLATE_NOOP("attention", "who attends to whom")},
        {"output", QT_TRANSLATE_NOOP("attention", "the blend each ends up with")},
        {"concat", QT_TRANSLATE_NOOP("attention", "every head’s output")},
        {"w_o", QT_TRANSLATE_NOOP("attention", "mixes the heads")},
        {"b_o", QT_TRANSLATE_NOOP("attention", "added to each result")},
        {"combined", QT_TRANSLATE_NOOP("attention", "what the layer hands on")},

        // Columns may be in different units, so only a scene's own verb has them ranked.
        {"reading:q", nullptr},
        {"reading:k", nullptr},
        {"reading:v", nullptr},
        {"reading:weights", QT_TRANSLATE_NOOP("attention", "attends most to")},
        {"reading:output", nullptr},
    };
    // clang-format on
    return texts;
}

} // namespace

QString wording(const Scene &scene, const QString &key) {
    if (const auto own = scene.story.constFind(key); own != scene.story.cend())
        return *own;
    const char *neutral = neutralWording().value(key);
    return neutral ? tr(neutral) : QString();
}

QString titleIn(const Scene &scene, Stage stage) {
    const auto noun = scene.story.constFind("matrix");
    if (noun == scene.story.cend())
        return stageTitle(stage);
    //: %1 is a story's word for a weight matrix.
    return stage == Stage::WQ   ? tr("Query %1").arg(*noun)
           : stage == Stage::WK ? tr("Key %1").arg(*noun)
           : stage == Stage::WV ? tr("Value %1").arg(*noun)
                                : stageTitle(stage);
}

bool hasNames(const Scene &scene, Axis axis, int head) {
    const QStringList *labels = storedLabels(scene, axis, head);
    return labels && !labels->isEmpty();
}

QString readingKey(Stage stage) {
    return QString("reading:") + stageInfo(stage).name;
}

bool hasReading(Stage stage) {
    return neutralWording().contains(readingKey(stage));
}

QStringList proseKeys() {
    return {"table",
            "flow",
            "page:profiles",
            "page:decoders",
            "page:projections",
            "page:projections/motion",
            "page:scores",
            "page:scores/motion",
            "page:scores/sums",
            "page:scores/scaling",
            "page:softmax",
            "page:softmax/motion",
            "page:softmax/bars",
            "page:softmax/what-if",
            "page:output",
            "page:output/motion",
            "page:output/sums",
            "page:output/contributions",
            "page:before-after",
            "page:before-after/plane",
            "page:full-picture",
            "page:combined",
            "lines",
            "heads"};
}

QStringList wordingKeys() {
    QStringList keys = neutralWording().keys() + proseKeys();
    keys.sort();
    return keys;
}

} // namespace attention
