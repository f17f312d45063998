#include "core/model/layer_story.h"

#include "core/base/error.h"

namespace attention {
namespace {

QString aboutTokens(const ModelConfig &config, ModelLayer layer) {
    const QString row =
        config.readsImages()
            ? tr("Each patch is a row of numbers, made from its pixels and its place.")
        : config.ropeBase > 0 || config.buckets > 0
            ? tr("Each token is a row of numbers, looked up for its word. Its place is not added.")
            : tr("Each token is a row of numbers, made from its word and its place.");
    const QString earlier =
        config.blockOf(layer) == 0 || layer == ModelLayer{0, AttentionKind::Decoder}
            ? QString()
            : tr("Every step before this one has added to it.");
    return QStringList{row, earlier, tr("No one named these features; the model learnt them.")}
        .join(' ')
        .simplified();
}

// Where the weight goes that a head has no use for. Nothing is claimed of images.
QString aboutSpareWeight(const ModelConfig &config, AttentionKind kind) {
    if (config.readsImages())
        return {};
    if (config.family == ModelConfig::Bert)
        return tr("Many heads give the markers around the text much weight. A row must add up to "
                  "one even when a head finds nothing it wants, and every text has these markers, "
                  "so the spare weight rests there.");
    if (config.family == ModelConfig::T5 && kind != AttentionKind::Decoder)
        return tr(
            "Many heads give the end marker much weight. A row must add up to one even when a "
            "head finds nothing it wants, and every text has this marker, so the spare "
            "weight rests there.");
    return tr("Many heads give the first token much weight. A row must add up to one even when a "
              "head finds nothing it wants, and every token can see the first, so the spare weight "
              "rests there.");
}

QString aboutBlock(const ModelConfig &config, ModelLayer layer) {
    if (layer.kind == AttentionKind::Decoder)
        return tr(
            "A decoder’s layer has three steps. This is the first, in which the words written "
            "so far look back at each other. Cross-attention and the feed-forward step follow.");
    if (layer.kind == AttentionKind::Cross)
        return tr("The stream comes from this layer’s self-attention. Cross-attention adds what it "
                  "finds in the encoder’s result, and then the feed-forward step adds its own.");
    if (config.isEncoderDecoder() && layer.layer + 1 == config.layers)
        return tr("This is the encoder’s last layer. What goes out is normalised once more, and "
                  "then every layer of the decoder reads it.");
    if (config.type == "dinov2")
        return tr("Attention and the feed-forward step each add something to a patch’s stream. "
                  "DINOv2 scales each result by a learnt factor for each feature; here those are "
                  "multiplied into the output mixer and the down matrix.");
    if (config.postNorm)
        return tr(
            "Attention and the feed-forward step each read a token’s stream and add something "
            "to it. In this model a norm follows each sum.");
    return {};
}

} // namespace

QMap<QString, QString> layerStory(const ModelConfig &config, ModelLayer layer) {
    const QString resting = aboutSpareWeight(config, layer.kind);
    QMap<QString, QString> story{{"x", tr("the stream into this layer")},
                                 {"page:profiles", aboutTokens(config, layer)},
                                 {"page:softmax", resting},
                                 {"lines", resting},
                                 {"heads", resting},
                                 {"page:block", aboutBlock(config, layer)}};
    if (layer.kind == AttentionKind::Cross)
        story["context"] = tr("the encoder’s result");
    if (config.family == ModelConfig::T5)
        story["page:scores/scaling"] =
            layer.kind == AttentionKind::Cross
                ? tr("T5 does not divide its scores; its matrices learnt to keep them in range.")
                : tr("T5 does not divide its scores. Each head adds a bias that it has learnt for "
                     "the distance from query to key, and only so does it know of places.");
    if (config.family == ModelConfig::T5 && layer.kind != AttentionKind::Cross)
        story["score_bias"] = tr("learnt for each distance");
    if (config.isEncoderDecoder())
        story["page:cost"] = tr("Only the blocks of this kind are counted, in every layer; not the "
                                "model’s other two kinds of attention, nor its embeddings.");
    story.removeIf([](const QMap<QString, QString>::iterator &entry) { return entry->isEmpty(); });
    return story;
}

} // namespace attention
