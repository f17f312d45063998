#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace attention {

/// What a pretrained model reads.
struct ModelInput {
    QString text;
    QString pair; ///< a second sentence, or empty
    /// The decoder's text in an encoder-decoder. Without one, the model's own greedy output.
    std::optional<QString> target;
    /// Ids of the tokens that follow the text or target. Their own text might be cut up otherwise.
    QList<int> written;
    QByteArray image; ///< for a vision model: a PNG of the size that it reads

    bool operator==(const ModelInput &) const = default;
};

/// The three attentions of an encoder-decoder. Any other model has the first alone.
enum class AttentionKind { Encoder, Decoder, Cross };

/// One attention of a model, with the rest of its block.
struct ModelLayer {
    int layer = 0; ///< from 0
    AttentionKind kind = AttentionKind::Encoder;

    bool operator==(const ModelLayer &) const = default;
};

struct HeadPlace {
    ModelLayer layer;
    int head = 0; ///< from 0

    bool operator==(const HeadPlace &) const = default;
};

} // namespace attention
