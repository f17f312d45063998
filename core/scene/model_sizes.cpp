#include "core/scene/model_sizes.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"

#include <cmath>

namespace attention {
namespace {

constexpr int widest = 1 << 24;

// clang-format off
constexpr SizeField fields[] = {
    {"layers", QT_TR_NOOP("Layers"), &ModelSizes::layers, 1, 1024},
    {"heads", QT_TR_NOOP("Heads"), &ModelSizes::heads, 1, 1024},
    {"key_groups", QT_TR_NOOP("Key groups"), &ModelSizes::keyGroups, 1, 1024},
    {"head_width", QT_TR_NOOP("Head width"), &ModelSizes::headWidth, 1, 4096},
    {"width", QT_TR_NOOP("Width"), &ModelSizes::width, 1, widest},
    {"hidden_width", QT_TR_NOOP("Hidden"), &ModelSizes::hiddenWidth, 0, 4 * widest},
    {"tokens", QT_TR_NOOP("Tokens"), &ModelSizes::tokens, 1, 100'000'000},
    {"window", QT_TR_NOOP("Window"), &ModelSizes::window, 0, 100'000'000},
    {"bytes", QT_TR_NOOP("Bytes each"), &ModelSizes::bytes, 1, 8},
    {"gated", QT_TR_NOOP("Gated"), &ModelSizes::gated, 0, 1},
};
// clang-format on

const SizeField &fieldNamed(const QString &name) {
    QStringList names;
    for (const SizeField &field : fields) {
        if (name == QLatin1String(field.name))
            return field;
        names << field.name;
    }
    throw Error(tr("there is no size %1; %2").arg(quotedName(name), offerChoices(name, names)));
}

} // namespace

std::span<const SizeField> sizeFields() {
    return fields;
}

ModelSizes sizesFrom(const QMap<QString, double> &given) {
    ModelSizes sizes;
    for (const auto &[name, value] : given.asKeyValueRange()) {
        const SizeField &field = fieldNamed(name);
        if (value != std::floor(value) || value < field.lowest || value > field.highest)
            throw Error(
                tr("%1 must be a whole number from %2 to %3")
                    .arg(name, QString::number(field.lowest), QString::number(field.highest)));
        sizes.*field.value = int(value);
    }
    if (!given.contains("key_groups"))
        sizes.keyGroups = sizes.heads;
    if (!given.contains("width"))
        sizes.width = sizes.heads * sizes.headWidth;
    if (!given.contains("hidden_width"))
        sizes.hiddenWidth = 4 * sizes.width;
    if (sizes.keyGroups > sizes.heads)
        throw Error(tr("there are more key groups (%1) than heads (%2)")
                        .arg(sizes.keyGroups)
                        .arg(sizes.heads));
    if (sizes.heads % sizes.keyGroups != 0)
        throw Error(tr("%1 heads do not divide evenly into %2 key groups")
                        .arg(sizes.heads)
                        .arg(sizes.keyGroups));
    return sizes;
}

ModelSizes parseSizes(const QString &text) {
    QMap<QString, double> given;
    for (const QString &part : text.split(',')) {
        if (part.count('=') != 1)
            throw Error(tr("write NAME=NUMBER with commas between, such as layers=32,tokens=4096"));
        given.insert(part.section('=', 0, 0).trimmed(), parseNumber(part.section('=', 1)));
    }
    return sizesFrom(given);
}

} // namespace attention
