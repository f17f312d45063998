#pragma once

#include "core/scene/goal.h"
#include "core/scene/layer.h"
#include "core/scene/lesson.h"
#include "core/scene/model_source.h"

#include <QMap>

#include <array>
#include <vector>

namespace attention {

/// People or words, and their profiles.
struct TokenGroup {
    QStringList tokens;
    QStringList features; ///< empty, or one label per column of x
    Matrix x;             ///< tokens × features; empty when no head projects it
    QList<int>
        colours; ///< each token's place in the theme's colours; empty if that is its own place
    QList<int> segments; ///< each token's sentence of a pair, from 0; or empty

    int colourOf(int token) const { return colours.value(token, token); }
    bool operator==(const TokenGroup &) const = default;
};

struct Interval {
    double low = 0;
    double high = 1;

    bool operator==(const Interval &) const = default;
};

/// What makes a scene a language model. Its tokens are then words of the vocabulary, X is looked up
/// and not kept, and the last layer's result gives each next word's probability.
struct Language {
    QStringList words;
    Matrix embeddings;     ///< words × features
    Matrix unembedding;    ///< features × words
    QStringList sentences; ///< what it learns from

    bool operator==(const Language &) const = default;
};

/// Everything that is saved. A plain value, cheap to copy. The scene is its own first layer, whose
/// shapes and labels hold for every layer.
struct Scene : SceneLayer {
    QString title;
    TokenGroup group;                  ///< supplies queries; keys and values too without a context
    std::optional<TokenGroup> context; ///< supplies keys and values in cross-attention
    std::optional<BlockForm> block;
    std::vector<SceneLayer> laterLayers; ///< each reads what the one before hands on
    std::optional<Language> language;
    Options options;
    int decimals = 3;                    ///< of the numbers on show
    std::optional<Interval> sliderRange; ///< for the entries of x
    QMap<QString, QString> story;        ///< the scene's own prose; keys as in wording.h
    QMap<QString, QString> glossary;     ///< a label's meaning
    std::optional<ModelSource> model;
    Lesson lesson;
    std::optional<Goal> goal;
    Training training;
    LossCurve lossCurve; ///< of the training that led here

    const TokenGroup &keyGroup() const { return context ? *context : group; }
    int queryCount() const { return int(group.tokens.size()); }
    int keyCount() const { return int(keyGroup().tokens.size()); }
    /// The columns of X; 0 if the scene has none.
    int featureCount() const { return (language ? language->embeddings : group.x).columns(); }
    int headCount() const { return int(heads.size()); }
    /// The head that has this head's keys and values. Heads with the same one form a key group.
    int keyOwner(int head) const { return heads[head].keysFrom.value_or(head); }
    int keyWidth(int head) const { return heads[head].query.width(); }
    int valueWidth(int head) const { return heads[keyOwner(head)].value.width(); }
    /// The head and value column that a column of all heads' outputs side by side repeats.
    std::pair<int, int> sourceOfConcatenated(int column) const;
    /// The mask, with the query offset worked in.
    Mask mask() const { return options.mask.shifted(options.queryOffset); }
    bool allows(int query, int key) const {
        const Mask &own = options.mask;
        return own.allows(own.kind == Mask::Custom ? query : query + options.queryOffset, key);
    }
    /// Where a query or key stands, for sinusoids and RoPE.
    int positionOf(bool ofQueries, int token) const {
        return options.firstPosition + (ofQueries ? options.queryOffset : 0) + token;
    }
    /// False if the mask leaves the query no key at all.
    bool attendsToAny(int query) const;
    /// The columns of all heads' outputs side by side.
    int concatenatedWidth() const;
    /// What a head's scores are divided by, before the temperature.
    double scaleDivisor(int head) const;

    int layerCount() const { return 1 + int(laterLayers.size()); }
    /// From 0. A stage or cell is in this layer unless it says otherwise.
    int shownLayer() const { return std::clamp(options.layerNumber, 1, layerCount()) - 1; }
    const SceneLayer &layer(int index) const { return index == 0 ? *this : laterLayers[index - 1]; }
    SceneLayer &layer(int index) { return index == 0 ? *this : laterLayers[index - 1]; }
    /// True if the combined output is added to X or takes its place, and so has X's columns.
    bool hasStream() const { return block || language || !laterLayers.empty(); }

    bool hasFeedForward() const { return block && !blockWeights.up.empty(); }
    /// What every norm adds under its root.
    double epsilon() const { return block ? block->epsilon : BlockForm().epsilon; }

    /// A head as `options.headsOff` names it: in a model's layer, by its place in that model.
    HeadPlace placeOf(int head, int layerIndex) const;
    bool hasHead(const HeadPlace &place) const;
    /// For a head of the layer on show.
    bool isOff(int head) const { return options.headsOff.contains(placeOf(head, shownLayer())); }
    /// True if the last tokens are the patches of `model->input.image`.
    bool hasPatches() const;

    bool operator==(const Scene &) const = default;
};

} // namespace attention
