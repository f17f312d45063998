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
        {"axis:queries", QT_TR_NOOP("who asks (query)")},
        {"axis:keys", QT_TR_NOOP("who is asked (key)")},

        {"x", QT_TR_NOOP("one row per token")},
        {"p", QT_TR_NOOP("a pattern for each place")},
        {"x_plus_p", QT_TR_NOOP("what the decoders read")},
        {"context", QT_TR_NOOP("the tokens that are asked")},
        {"context_p", QT_TR_NOOP("a pattern for each place")},
        {"context_plus_p", QT_TR_NOOP("what the decoders read")},
        {"w_q", QT_TR_NOOP("makes the queries")},
        {"w_k", QT_TR_NOOP("makes the keys")},
        {"w_v", QT_TR_NOOP("makes the values")},
        {"b_q", QT_TR_NOOP("added to each query")},
        {"b_k", QT_TR_NOOP("added to each key")},
        {"b_v", QT_TR_NOOP("added to each value")},
        {"q", QT_TR_NOOP("what each looks for")},
        {"k", QT_TR_NOOP("what each offers")},
        {"v", QT_TR_NOOP("what each passes on")},
        {"q_rotated", QT_TR_NOOP("each query, turned by its place")},
        {"k_rotated", QT_TR_NOOP("each key, turned by its place")},
        {"scores", QT_TR_NOOP("how well a query meets a key")},
        {"scaled", QT_TR_NOOP("what softmax receives")},
        {"exp", QT_TR_NOOP("none is negative")},
        {"exp_sum", QT_TR_NOOP("each row’s total")},
        {"weights", QT_TR_NOOP("who attends to whom")},
        {"output", QT_TR_NOOP("the blend each ends up with")},
        {"concat", QT_TR_NOOP("every head’s output")},
        {"w_o", QT_TR_NOOP("mixes the heads")},
        {"b_o", QT_TR_NOOP("added to each row")},
        {"combined", QT_TR_NOOP("what the layer hands on")},

        // Columns may be in different units, so only a scene's own verb has them ranked.
        {"reading:q", nullptr},
        {"reading:k", nullptr},
        {"reading:v", nullptr},
        {"reading:weights", QT_TR_NOOP("attends most to")},
        {"reading:output", nullptr},

        {"page:profiles", QT_TR_NOOP("Each token is a row of numbers, its embedding. Attention knows nothing else about it.")},
        {"page:decoders", QT_TR_NOOP("Three matrices read an embedding in three ways. Each column says how much every feature counts towards one number of the query, the key or the value. A trained model learns them.")},
        {"page:projections", QT_TR_NOOP("A row on the left times a column above gives the number where they meet. Queries and keys will be matched; values are what gets passed on.")},
        {"page:scores", QT_TR_NOOP("A score is the dot product of one query and one key. K is transposed so that each key is a column, and one product gives every pair.")},
        {"page:scores/sums", QT_TR_NOOP("Multiply a query and a key entry by entry, then add.")},
        {"page:scores/scaling", QT_TR_NOOP("Vectors with more entries give larger dot products, and large scores make softmax pick a single winner. Dividing by the square root of the number of entries in a key undoes that growth.")},
        {"page:softmax", QT_TR_NOOP("Softmax turns each row of scores into shares. Raise e to each score, add the row up, and divide by that sum.")},
        {"page:softmax/bars", QT_TR_NOOP("Weights follow the exponential of the scores, so a modest lead in score becomes a large lead in weight.")},
        {"page:softmax/what-if", QT_TR_NOOP("Each curve is one weight as a single input runs over its range. Move another slider to sweep that one.")},
        {"page:output", QT_TR_NOOP("Each output is the values averaged with one row of weights. Every value with a weight above zero contributes.")},
        {"page:output/sums", QT_TR_NOOP("Multiply each value by its weight, then add.")},
        {"page:output/contributions", QT_TR_NOOP("Each bar is one output, cut into the parts that the values supplied.")},
        {"page:before-after", QT_TR_NOOP("The values go in and the outputs come out, on one colour scale. Attention only mixes what was there.")},
        {"page:before-after/plane", QT_TR_NOOP("A weighted average cannot leave the region that the values enclose.")},
        {"page:full-picture", QT_TR_NOOP("Three projections, one comparison, one softmax and one blend: that is all of attention.")},
        {"page:combined", QT_TR_NOOP("The heads’ outputs are set side by side. An output matrix, where there is one, mixes them into a single row per token.")},
        {"lines", QT_TR_NOOP("Each line joins a query on the left to a key on the right, as strong as its weight. Select a token to see only its lines.")},
        {"heads", QT_TR_NOOP("Every head has its own queries, keys and values, so each can attend to something different.")},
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

QString readingKey(Stage stage) {
    return QString("reading:") + stageInfo(stage).name;
}

bool hasReading(Stage stage) {
    return neutralWording().contains(readingKey(stage));
}

QStringList wordingKeys() {
    return neutralWording().keys();
}

} // namespace attention
