#include "core/scene/option_names.h"

#include "core/base/error.h"
#include "core/base/messages.h"

#include <QRegularExpression>

#include <span>

namespace attention {
namespace {

// In the order of their enums. Asking for a kind that is missing here throws.
constexpr std::array scaleNames{"sqrt_dk", "none"};
constexpr std::array maskNames{"none", "causal"};
constexpr std::array positionNames{"none", "sinusoidal", "rope", "rope_interleaved", "alibi"};
constexpr std::array normNames{"layer", "rms"};
constexpr std::array orderNames{"pre", "post"};
constexpr std::array activationNames{"relu", "gelu", "silu", "gelu_tanh"};
constexpr std::array optimizerNames{"sgd", "adam", "paced"};
constexpr std::array attentionNames{"encoder", "decoder", "cross"};

int indexNamed(const QString &name, std::span<const char *const> names,
               const QStringList &otherForms) {
    const QStringList choices(names.begin(), names.end());
    if (!choices.contains(name))
        throw Error(
            tr("%1 is not one of: %2").arg(quotedName(name), joinList(choices + otherForms)));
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

QString nameOf(BlockForm::Norm norm) {
    return normNames.at(norm);
}

QString nameOf(BlockForm::Order order) {
    return orderNames.at(order);
}

QString nameOf(BlockForm::Activation activation) {
    return activationNames.at(activation);
}

QString nameOf(Training::Optimizer optimizer) {
    return optimizerNames.at(optimizer);
}

QString nameOf(AttentionKind kind) {
    return attentionNames.at(int(kind));
}

QString nameOf(const HeadPlace &place) {
    const QString numbers = QString("%1:%2").arg(place.layer.layer + 1).arg(place.head + 1);
    return place.layer.kind == AttentionKind::Encoder ? numbers
                                                      : nameOf(place.layer.kind) + ':' + numbers;
}

QStringList axisKeys() {
    return {"queries",          "keys",           "features",      "context_features",
            "query_columns",    "key_columns",    "value_columns", "concat_columns",
            "combined_columns", "hidden_columns", "words"};
}

Scale scaleNamed(const QString &name) {
    return {Scale::Kind(indexNamed(name, scaleNames, {tr("a positive number")}))};
}

Mask maskNamed(const QString &name) {
    return {Mask::Kind(indexNamed(name, maskNames,
                                  {tr("rows of true and false"), R"({"before": B, "after": A})"}))};
}

Positions positionsNamed(const QString &name) {
    return Positions(indexNamed(name, positionNames, {}));
}

BlockForm::Norm normNamed(const QString &name) {
    return BlockForm::Norm(indexNamed(name, normNames, {}));
}

BlockForm::Order orderNamed(const QString &name) {
    return BlockForm::Order(indexNamed(name, orderNames, {}));
}

BlockForm::Activation activationNamed(const QString &name) {
    return BlockForm::Activation(indexNamed(name, activationNames, {}));
}

Training::Optimizer optimizerNamed(const QString &name) {
    return Training::Optimizer(indexNamed(name, optimizerNames, {}));
}

AttentionKind attentionNamed(const QString &name) {
    return AttentionKind(indexNamed(name, attentionNames, {}));
}

HeadPlace headPlaceNamed(const QString &name, AttentionKind usual) {
    static const QRegularExpression form(R"(^(?:([a-z]+):)?0*([1-9]\d{0,5}):0*([1-9]\d{0,5})$)");
    const QRegularExpressionMatch parts = form.match(name.trimmed());
    if (!parts.hasMatch())
        throw Error(
            tr("%1 is not LAYER:HEAD, such as 5:12; both count from 1").arg(quotedName(name)));
    return {{parts.captured(2).toInt() - 1,
             parts.captured(1).isEmpty() ? usual : attentionNamed(parts.captured(1))},
            parts.captured(3).toInt() - 1};
}

} // namespace attention
