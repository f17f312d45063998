#pragma once

#include "core/kernels/block.h"

#include <QByteArray>

#include <optional>

namespace attention {

/// What the scores are divided by, before the temperature.
struct Scale {
    enum Kind { SqrtDk, None, Custom };
    Kind kind = SqrtDk;
    double divisor = 1; ///< for Custom; otherwise 1

    bool operator==(const Scale &) const = default;
};

/// Which keys each query may attend to.
struct Mask {
    enum Kind { None, Causal, Custom };
    Kind kind = None;
    int columns = 0;    ///< for Custom: the number of keys
    QByteArray allowed; ///< for Custom: queries × keys, row by row, 1 or 0

    bool allows(int query, int key) const {
        if (kind == Custom)
            return allowed[qsizetype(query) * columns + key] != 0;
        return kind == None || key <= query;
    }
    kernels::MaskView view() const {
        return {kind == Causal, kind == Custom ? allowed.constData() : nullptr, columns};
    }
    bool operator==(const Mask &) const = default;
};

/// How a token's place gets into the scores.
enum class Positions { None, Sinusoidal, Rope, RopeInterleaved };

/// A field for each option. A new one also needs its line in forEachOption, and a default.
template <template <class> class Field>
struct OptionFields {
    Field<Scale> scale;
    Field<double> temperature;
    Field<Mask> mask;
    Field<Positions> positions;
    Field<double> ropeBase;

    bool operator==(const OptionFields &) const = default;
};

/// All that decides a scene's numbers besides its matrices.
struct Options : OptionFields<std::type_identity_t> {
    Options() : OptionFields{.temperature = 1, .ropeBase = 10000} {}
};

/// Some of the options.
using OptionChanges = OptionFields<std::optional>;

/// Calls visit(key in a scene file, that field of each of `sets`) for every option.
template <class Visit, class... Sets>
void forEachOption(Visit visit, Sets &...sets) {
    visit("scale", sets.scale...);
    visit("temperature", sets.temperature...);
    visit("mask", sets.mask...);
    visit("positions", sets.positions...);
    visit("rope_base", sets.ropeBase...);
}

/// The options of `to` that differ from those of `from`.
inline OptionChanges optionChanges(const Options &from, const Options &to) {
    OptionChanges changes;
    forEachOption(
        [](auto, auto &change, const auto &old, const auto &now) {
            if (now != old)
                change = now;
        },
        changes, from, to);
    return changes;
}

inline Options withChanges(Options options, const OptionChanges &changes) {
    forEachOption([](auto, auto &option, const auto &change) { option = change.value_or(option); },
                  options, changes);
    return options;
}

} // namespace attention
