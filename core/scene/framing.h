#pragma once

#include "core/scene/model_sizes.h"

#include <QMap>

#include <array>
#include <cstdint>
#include <optional>

namespace attention {

enum class Axis;

/// How figures show the difference from a pinned scene.
enum class Comparison { Off, Change, SideBySide };

/// A run of rows or columns.
struct Span {
    int first = 0;
    int count = 0;

    int end() const { return first + count; }
    bool contains(int index) const { return index >= first && index < end(); }
    bool operator==(const Span &) const = default;
};

/// How the weights are summed up for reading. It changes nothing that is computed from them.
struct Pooling {
    bool meanOfHeads = false;
    bool wholeWords = false;     ///< a word's pieces are added up as keys, and averaged as queries
    bool withoutFirst = false;   ///< the first key, where idle heads rest, is left out
    bool withoutMarkers = false; ///< keys such as [SEP] and </s> are left out
    bool rescales = true;        ///< what is left of a row then adds up to 1 again

    bool leavesOut() const { return withoutFirst || withoutMarkers; }
    bool operator==(const Pooling &) const = default;
};

/// How the next token is chosen. With none of the three settings, it is the likeliest.
struct Sampling {
    std::optional<double> temperature; ///< divides the logits; 0 chooses the likeliest
    std::optional<int> topK;           ///< only this many of the likeliest take part
    std::optional<double> topP;        ///< then only the fewest that together have this share
    std::uint32_t seed = 1;

    bool operator==(const Sampling &) const = default;
};

/// Which part of a large scene the figures show, and which way round.
struct Framing {
    std::array<int, 2> planeAxes{0, 2}; ///< the columns that the chart of values plots
    int firstLine = 0;                  ///< the token at the top of the lines or the text
    QMap<Axis, Span> zoom;              ///< the part of an axis on show, if not all of it
    bool queriesInColumns = false;      ///< every matrix is drawn transposed: a token is a column
    std::optional<ModelSizes> sizes;    ///< whose cost is shown, if not the scene's
    Pooling pooling;                    ///< of the sentence and the image
    Sampling sampling;                  ///< as it acts on a model's next tokens

    bool operator==(const Framing &) const = default;
};

} // namespace attention
