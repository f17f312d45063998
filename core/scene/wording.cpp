#include "core/scene/wording.h"

#include "core/base/error.h"

namespace attention {
namespace {

const QMap<QString, const char *> &neutralWording() {
    // clang-format off
    static const QMap<QString, const char *> texts{
        {"token", QT_TR_NOOP("token")},
        {"tokens", QT_TR_NOOP("Tokens")},
        {"context_token", QT_TR_NOOP("context token")},
        {"context_tokens", QT_TR_NOOP("Context")},
        {"feature", QT_TR_NOOP("feature")},
        {"features", QT_TR_NOOP("Features")},
        {"matrix", QT_TR_NOOP("matrix")},
        {"matrices", QT_TR_NOOP("Matrices")},
        {"axis:queries", QT_TR_NOOP("who asks (query)")},
        {"axis:keys", QT_TR_NOOP("who is asked (key)")},
        {"seat:q", QT_TR_NOOP("query:")},
        {"seat:k", QT_TR_NOOP("key:")},

        {"x", QT_TR_NOOP("each token’s numbers")},
        {"p", QT_TR_NOOP("a pattern for each place")},
        {"x_plus_p", QT_TR_NOOP("what the matrices read")},
        {"context", QT_TR_NOOP("the tokens that are asked")},
        {"context_p", QT_TR_NOOP("a pattern for each place")},
        {"context_plus_p", QT_TR_NOOP("what the matrices read")},
        {"w_q", QT_TR_NOOP("makes the queries")},
        {"w_k", QT_TR_NOOP("makes the keys")},
        {"w_v", QT_TR_NOOP("makes the values")},
        {"b_q", QT_TR_NOOP("added to each query")},
        {"b_k", QT_TR_NOOP("added to each key")},
        {"b_v", QT_TR_NOOP("added to each value")},
        {"q", QT_TR_NOOP("what each looks for")},
        {"k", QT_TR_NOOP("what each offers")},
        {"v", QT_TR_NOOP("what each passes on")},
        {"gain_q", QT_TR_NOOP("stretches each column")},
        {"q_spread", QT_TR_NOOP("each query’s typical size")},
        {"q_normed", QT_TR_NOOP("every query at one size")},
        {"gain_k", QT_TR_NOOP("stretches each column")},
        {"k_spread", QT_TR_NOOP("each key’s typical size")},
        {"k_normed", QT_TR_NOOP("every key at one size")},
        {"q_rotated", QT_TR_NOOP("each query, turned by its place")},
        {"k_rotated", QT_TR_NOOP("each key, turned by its place")},
        {"scores", QT_TR_NOOP("how well a query meets a key")},
        {"scaled", QT_TR_NOOP("what softmax receives")},
        {"exp", QT_TR_NOOP("none is negative")},
        {"exp_sum", QT_TR_NOOP("each query’s total")},
        {"weights", QT_TR_NOOP("who attends to whom")},
        {"output", QT_TR_NOOP("the blend each ends up with")},
        {"concat", QT_TR_NOOP("every head’s output")},
        {"w_o", QT_TR_NOOP("mixes the heads")},
        {"b_o", QT_TR_NOOP("added to each result")},
        {"combined", QT_TR_NOOP("all heads together")},
        {"layer_input", QT_TR_NOOP("what the layer before hands on")},
        {"alibi", QT_TR_NOOP("the further away, the lower")},
        {"score_bias", QT_TR_NOOP("added to each scaled score")},
        {"gain_1", QT_TR_NOOP("stretches each column")},
        {"bias_1", QT_TR_NOOP("added after the norm")},
        {"mean_1", QT_TR_NOOP("each token’s average")},
        {"spread_1", QT_TR_NOOP("each token’s typical size")},
        {"norm_1", QT_TR_NOOP("every token at one size")},
        {"residual_1", QT_TR_NOOP("the stream after attention")},
        {"gain_2", QT_TR_NOOP("stretches each column")},
        {"bias_2", QT_TR_NOOP("added after the norm")},
        {"mean_2", QT_TR_NOOP("each token’s average")},
        {"spread_2", QT_TR_NOOP("each token’s typical size")},
        {"norm_2", QT_TR_NOOP("every token at one size")},
        {"w_up", QT_TR_NOOP("what each unit looks for")},
        {"b_up", QT_TR_NOOP("added to each unit")},
        {"w_gate", QT_TR_NOOP("what opens each unit")},
        {"b_gate", QT_TR_NOOP("added to each gate")},
        {"up", QT_TR_NOOP("what each unit finds")},
        {"gate", QT_TR_NOOP("how far each unit opens")},
        {"activated", QT_TR_NOOP("negatives are held back")},
        {"gated", QT_TR_NOOP("what the gates let through")},
        {"w_down", QT_TR_NOOP("what each unit writes back")},
        {"b_down", QT_TR_NOOP("added to each result")},
        {"feed_forward", QT_TR_NOOP("what each works out alone")},
        {"residual_2", QT_TR_NOOP("the stream after both steps")},
        {"block_output", QT_TR_NOOP("what the block hands on")},
        {"w_e", QT_TR_NOOP("each word’s numbers")},
        {"w_u", QT_TR_NOOP("what speaks for each word")},
        {"logits", QT_TR_NOOP("how well each word would follow")},
        {"probabilities", QT_TR_NOOP("which word comes next")},

        // Columns may be in different units, so only a scene's own verb has them ranked.
        {"reading:q", nullptr},
        {"reading:k", nullptr},
        {"reading:v", nullptr},
        {"reading:weights", QT_TR_NOOP("attends most to")},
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
            "sentence",
            "image",
            "flow/backward",
            "page:learning",
            "page:learning/step",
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
            "page:block",
            "page:block/norm",
            "page:block/feed-forward",
            "page:block/layers",
            "page:rope",
            "page:rope/seats",
            "page:cache",
            "page:cache/check",
            "page:next-word",
            "page:next-word/sentences",
            "page:next-word/writing",
            "page:cost",
            "page:cost/parameters",
            "page:cost/operations",
            "page:cost/cache",
            "lines",
            "heads"};
}

QString headingKey(const QString &page) {
    return "heading:" + page;
}

QStringList wordingKeys() {
    QStringList keys = neutralWording().keys() + proseKeys();
    for (const QString &figure : proseKeys())
        if (!figure.contains('/'))
            keys << headingKey(figure);
    keys.sort();
    return keys;
}

} // namespace attention
