#pragma once

#include "core/base/matrix.h"
#include "core/scene/lesson.h"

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

    int colourOf(int token) const { return colours.value(token, token); }
    bool operator==(const TokenGroup &) const = default;
};

/// How a head gets one of Q, K and V: from X by `weights` and `bias`, or given as `direct`.
struct Projection {
    Matrix weights;     ///< features × width
    Matrix bias;        ///< 1 × width, or empty
    Matrix direct;      ///< tokens × width
    QStringList labels; ///< empty, or one per column

    int width() const { return direct.empty() ? weights.columns() : direct.columns(); }
    bool operator==(const Projection &) const = default;
};

/// All three projections are direct, or none is.
struct Head {
    QString name;
    Projection query, key, value;
    std::optional<int> keysFrom; ///< the head whose keys and values it shares; it then has none

    bool isDirect() const { return !query.direct.empty(); }
    bool operator==(const Head &) const = default;
};

struct Interval {
    double low = 0;
    double high = 1;

    bool operator==(const Interval &) const = default;
};

/// Where a scene taken from a pretrained model came from.
struct ModelSource {
    QString name;
    QString text;
    int layer = 0;                                ///< from 0
    QList<std::pair<QString, double>> nextTokens; ///< label and probability, likeliest first
    int head = 0;                                 ///< the one to open on, from 0

    /// The layer as the model gave it, which tells whether it was edited since. None if unknown.
    SharedScene given;
    bool isRunning = false; ///< `given` came from the model itself, and not from a file

    /// Compares what a file holds, which the last two are not.
    bool operator==(const ModelSource &other) const;
};

/// Everything that is saved. A plain value, cheap to copy.
struct Scene {
    QString title;
    TokenGroup group;                  ///< supplies queries; keys and values too without a context
    std::optional<TokenGroup> context; ///< supplies keys and values in cross-attention
    std::vector<Head> heads;
    Matrix outputWeights; ///< W_O: sum of value widths × any; or empty
    Matrix outputBias;    ///< b_O: 1 × W_O's columns; or empty
    Options options;
    int decimals = 3;                    ///< of the numbers on show
    std::optional<Interval> sliderRange; ///< for the entries of x
    QMap<QString, QString> story;        ///< the scene's own prose; keys as in wording.h
    QMap<QString, QString> glossary;     ///< a label's meaning
    std::optional<ModelSource> model;
    Lesson lesson;

    const TokenGroup &keyGroup() const { return context ? *context : group; }
    int queryCount() const { return int(group.tokens.size()); }
    int keyCount() const { return int(keyGroup().tokens.size()); }
    int headCount() const { return int(heads.size()); }
    /// The head that has this head's keys and values. Heads with the same one form a key group.
    int keyOwner(int head) const { return heads[head].keysFrom.value_or(head); }
    int keyWidth(int head) const { return heads[head].query.width(); }
    int valueWidth(int head) const { return heads[keyOwner(head)].value.width(); }
    /// The head and value column that a column of all heads' outputs side by side repeats.
    std::pair<int, int> sourceOfConcatenated(int column) const;
    /// False if the mask leaves the query no key at all.
    bool attendsToAny(int query) const;
    /// The columns of all heads' outputs side by side.
    int concatenatedWidth() const;
    /// What a head's scores are divided by, before the temperature.
    double scaleDivisor(int head) const;

    bool operator==(const Scene &) const = default;
};

/// True for a model's layer whose inputs and options are still those that the model gave.
bool isAsModelGave(const Scene &scene);

} // namespace attention
