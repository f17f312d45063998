#include "core/scene/option_names.h"

#include "core/base/error.h"
#include "core/base/messages.h"

#include <span>

namespace attention {
namespace {

// In the order of their enums. Asking for a kind that is missing here throws.
constexpr std::array scaleNames{"sqrt_dk", "none"};
constexpr std::array maskNames{"none", "causal"};
constexpr std::array positionNames{"none", "sinusoidal", "rope", "rope_interleaved"};

int indexNamed(const QString &name, std::span<const char *const> names,
               const QStringList &otherForms) {
    const QStringList choices(names.begin(), names.end());
    if (!choices.contains(name))
        throw Error(
            tr("%1 is not one of: %2").arg(quotedName(name), (choices + otherForms).join(", ")));
    return int(choices.indexOf(name));
}

} // namespace

QString nameOf(Scale::Kind kind) {
    return scaleNames.at(kind);
}

QString nameOf(Mask::Kind kind) {
    return maskNames.at(kind);
}

QString nameOf(Positions positions) {
    return positionNames.at(int(positions));
}

QStringList axisKeys() {
    return {"queries",     "keys",          "features",       "context_features", "query_columns",
            "key_columns", "value_columns", "concat_columns", "combined_columns"};
}

Scale scaleNamed(const QString &name) {
    return {Scale::Kind(indexNamed(name, scaleNames, {tr("a positive number")}))};
}

Mask maskNamed(const QString &name) {
    return {Mask::Kind(indexNamed(name, maskNames, {tr("rows of true and false")}))};
}

Positions positionsNamed(const QString &name) {
    return Positions(indexNamed(name, positionNames, {}));
}

} // namespace attention
