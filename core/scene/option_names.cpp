#include "core/scene/option_names.h"

#include "core/base/error.h"
#include "core/base/messages.h"

namespace attention {
namespace {

template <class Kind>
Kind kindNamed(const QString &name, std::initializer_list<Kind> kinds, const QString &otherForm) {
    QStringList choices;
    for (const Kind kind : kinds) {
        if (name == nameOf(kind))
            return kind;
        choices << nameOf(kind);
    }
    if (!otherForm.isEmpty())
        choices << otherForm;
    throw Error(tr("%1 is not one of: %2").arg(quotedName(name), choices.join(", ")));
}

} // namespace

QString nameOf(Scale::Kind kind) {
    return kind == Scale::SqrtDk ? "sqrt_dk" : "none";
}

QString nameOf(Mask::Kind kind) {
    return kind == Mask::Causal ? "causal" : "none";
}

QString nameOf(Positions positions) {
    return positions == Positions::Sinusoidal ? "sinusoidal" : "none";
}

QStringList axisKeys() {
    return {"queries",     "keys",          "features",       "context_features", "query_columns",
            "key_columns", "value_columns", "concat_columns", "combined_columns"};
}

Scale scaleNamed(const QString &name) {
    return {kindNamed(name, {Scale::SqrtDk, Scale::None}, tr("a positive number"))};
}

Mask maskNamed(const QString &name) {
    return {kindNamed(name, {Mask::None, Mask::Causal}, tr("rows of true and false"))};
}

Positions positionsNamed(const QString &name) {
    return kindNamed(name, {Positions::None, Positions::Sinusoidal}, {});
}

} // namespace attention
