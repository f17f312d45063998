#pragma once

#include "core/io/tables/table_file.h"
#include "core/io/tables/table_load.h"

namespace attention {

/// What a file is loaded as: an input, the mask, or all the weights of an nn.MultiheadAttention.
struct LoadTarget {
    enum Kind { Input, Mask, Attention };
    Kind kind = Input;
    Stage stage = Stage::X; ///< for Input; otherwise X

    /// As in `--load NAME=FILE`.
    QString name() const;
    bool is(Stage other) const { return kind == Input && stage == other; }
    bool operator==(const LoadTarget &) const = default;
};

QList<LoadTarget> loadTargets();

/// A file's contents, and their use.
struct LoadRequest {
    LoadTarget target;
    int head = 0;     ///< unless an array has a heads axis
    QString source;   ///< the file, or what to call pasted text, for messages
    TableSource file; ///< no path for pasted text
    Contents contents;
    bool swapped = false; ///< the user turned its rows into columns

    /// How many layers its attention weights have; 1 for anything else.
    int layerCount() const;
    /// Whether the user must state the WeightsLayout. An array has no names, so nothing shows which
    /// way round square weights are, and libraries differ.
    bool fitsEitherLayout() const;
};

/// What the files do not say.
struct LoadOptions {
    int layer = 0;          ///< of attention weights, from 0
    int heads = 1;          ///< of an nn.MultiheadAttention
    bool trueHides = false; ///< whether 1 in a mask hides the key
    bool newTraits = false; ///< as TableLoad::bringsTraits
    QStringList tokens;     ///< in place of those in the files
};

/// Reads "TARGET=FILE" or "TARGET=FILE:NAME", where a head's stage may end in "@2".
LoadRequest readRequest(const QString &text, int head, const cells::RoleChoice &choice = {});

/// A table for each input of each head. Throws an Error that names the source and the cause.
QList<TableLoad> loadsOf(const QList<LoadRequest> &requests, const LoadOptions &options = {});

} // namespace attention
