#pragma once

#include <QMap>
#include <QString>

#include <span>

namespace attention {

/// A model by its sizes alone, to work out what it would cost.
struct ModelSizes {
    int layers = 32;
    int width = 4096; ///< of the residual stream
    int heads = 32;
    int keyGroups = 32;
    int headWidth = 128;     ///< of a query, a key and a value
    int hiddenWidth = 16384; ///< of the feed-forward step; 0 if there is none
    int gated = 0;           ///< 1 if that step has a third matrix
    int tokens = 32768;
    int window = 0; ///< the most keys that a query sees; 0 for all
    int bytes = 2;  ///< of one number

    bool operator==(const ModelSizes &) const = default;
};

struct SizeField {
    const char *name;  ///< in files and commands
    const char *title; ///< untranslated
    int ModelSizes::*value;
    int lowest, highest;
};
std::span<const SizeField> sizeFields();

/// Sizes that are not given follow from the others as in the first transformer, or else are the
/// defaults. Throws an Error that names a size which is unknown, out of range or does not fit.
ModelSizes sizesFrom(const QMap<QString, double> &given);
/// As sizesFrom, for "layers=32,key_groups=8".
ModelSizes parseSizes(const QString &text);

} // namespace attention
