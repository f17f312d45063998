#pragma once

#include "core/kernels/block.h"

#include <QByteArray>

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

enum class Positions { None, Sinusoidal };

} // namespace attention
