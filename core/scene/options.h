#pragma once

#include "core/kernels/block.h"
#include "core/scene/model_input.h"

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
    enum Kind { None, Causal, Custom, Window };
    static constexpr int unlimited = kernels::MaskView::unlimited;

    Kind kind = None;
    int columns = 0;                           ///< for Custom: the number of keys
    QByteArray allowed;                        ///< for Custom: queries × keys, row by row, 1 or 0
    int before = unlimited, after = unlimited; ///< for Window: how far a query sees each way
    int length = unlimited;                    ///< for Window: the keys from here on are padding

    /// A window that limits nothing, or only hides the future, gets its usual name.
    static Mask ofWindow(const kernels::MaskView &window) {
        if (window.before == unlimited && window.length == unlimited &&
            (window.after == unlimited || window.after == 0))
            return {window.after == 0 ? Causal : None};
        return {Window, 0, {}, window.before, window.after, window.length};
    }

    /// For queries that start at the first key. A scene's need not: ask Scene::allows.
    bool allows(int query, int key) const {
        if (kind == Custom)
            return allowed[qsizetype(query) * columns + key] != 0;
        return key >= query - before && key <= query + (kind == Causal ? 0 : after) && key < length;
    }
    /// The same rule for queries that start `offset` places further on.
    Mask shifted(int offset) const {
        if (offset == 0 || kind == None || kind == Custom)
            return *this;
        return {Window, 0, {}, before - offset, view().after + offset, length};
    }
    kernels::MaskView view() const {
        return {before, kind == Causal ? 0 : after, length,
                kind == Custom ? allowed.constData() : nullptr, columns};
    }
    bool operator==(const Mask &) const = default;
};

/// How a token's place gets into the scores.
enum class Positions { None, Sinusoidal, Rope, RopeInterleaved, Alibi };
inline bool isRotary(Positions positions) {
    return positions == Positions::Rope || positions == Positions::RopeInterleaved;
}

/// A field for each option. A new one also needs its line in forEachOption, and a default.
template <template <class> class Field>
struct OptionFields {
    Field<Scale> scale;
    Field<double> temperature;
    Field<Mask> mask;
    Field<Positions> positions;
    Field<double> ropeBase;
    Field<int> queryOffset;   ///< the first query's place among the keys
    Field<int> firstPosition; ///< the first key's position; the queries move along with it
    Field<bool> attention, feedForward, residual, norms; ///< false takes that part out of a block
    Field<int> layerNumber;           ///< the layer on show, from 1; see Scene::shownLayer
    Field<QList<HeadPlace>> headsOff; ///< whose output is 0; kept in order by switchHead

    bool operator==(const OptionFields &) const = default;
};

/// All that decides a scene's numbers besides its matrices.
struct Options : OptionFields<std::type_identity_t> {
    Options()
        : OptionFields{.temperature = 1,
                       .ropeBase = 10000,
                       .attention = true,
                       .feedForward = true,
                       .residual = true,
                       .norms = true,
                       .layerNumber = 1} {}
};

void switchHead(Options &options, const HeadPlace &place, bool isOn);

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
    visit("query_offset", sets.queryOffset...);
    visit("first_position", sets.firstPosition...);
    visit("attention", sets.attention...);
    visit("feed_forward", sets.feedForward...);
    visit("residual", sets.residual...);
    visit("norms", sets.norms...);
    visit("layer", sets.layerNumber...);
    visit("heads_off", sets.headsOff...);
}

/// Calls visit(key, isOn) for each part of a block that can be switched off.
template <class Visit, class Set>
void forEachPart(Visit visit, Set &options) {
    forEachOption(
        [&]<class Value>(const char *key, Value &value) {
            if constexpr (std::is_same_v<const Value, const bool>)
                visit(key, value);
        },
        options);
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
