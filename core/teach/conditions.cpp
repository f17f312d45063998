#include "core/teach/conditions.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"

namespace attention {
namespace {

struct Option {
    QStringList names; // In the order of the option's enum.
    int chosen = 0;
};

std::optional<Option> optionNamed(const QString &name, const Scene &scene) {
    if (name == "mask")
        return Option{{"none", "causal", "custom", "window"}, scene.options.mask.kind};
    if (name == "scale")
        return Option{{"sqrt_dk", "none", "custom"}, scene.options.scale.kind};
    if (name == "positions")
        return Option{{"none", "sinusoidal", "rope", "rope_interleaved", "alibi"},
                      int(scene.options.positions)};
    std::optional<Option> part;
    forEachPart(
        [&](const char *key, bool isOn) {
            if (name == key)
                part = Option{{"off", "on"}, int(isOn)};
        },
        scene.options);
    return part;
}

bool compareOption(const Option &option, const QString &sign, const QString &name) {
    if (sign != "=" && sign != "!=")
        throw Error(tr("an option is compared with = or !="));
    if (!option.names.contains(name))
        throw Error(tr("there is no setting %1; %2")
                        .arg(quotedName(name), offerChoices(name, option.names)));
    return (option.names[option.chosen] == name) == (sign == "=");
}

// "<1%" and ">99%" lie between the whole percentages on either side of them.
double percentShown(double share) {
    const QString shown = formatPercent(share);
    return shown.startsWith('<') ? 0.005 : shown.startsWith('>') ? 0.995 : roundShown(share, 2);
}

// A number that is written out is taken exactly.
std::optional<double> numberShown(const QString &operand, const Placeholder &formatted,
                                  int decimals, const OperandValue &valueOf) {
    const Placeholder placeholder = Placeholder::read(operand);
    if (placeholder.namesToken())
        return operand.endsWith('%') ? parseNumber(operand.chopped(1)) / 100 : parseNumber(operand);
    const std::optional<double> value = valueOf(placeholder);
    const int places = formatted.decimals(decimals);
    if (!value)
        return std::nullopt;
    return formatted.format == "%" ? percentShown(*value) : roundShown(*value, places);
}

std::optional<bool> compare(const QString &left, const QString &sign, const QString &right,
                            const Scene &scene, int decimals, const OperandValue &valueOf) {
    if (const auto option = optionNamed(left, scene))
        return compareOption(*option, sign, right);
    // A format on one side serves both, or equal numbers could round apart.
    const auto side = [&](const QString &own, const QString &other) {
        const Placeholder read = Placeholder::read(own);
        return numberShown(own, read.format.isEmpty() ? Placeholder::read(other) : read, decimals,
                           valueOf);
    };
    const std::optional<double> first = side(left, right), second = side(right, left);
    if (!first || !second)
        return std::nullopt;
    if (sign == "!=")
        return *first != *second;
    return sign.contains(*first < *second ? '<' : *first > *second ? '>' : '=');
}

} // namespace

std::optional<bool> holds(const Conditional &conditional, const Scene &scene, int decimals,
                          const OperandValue &valueOf) {
    const QStringList &terms = conditional.terms;
    bool wellFormed = terms.size() % 4 == 3;
    for (qsizetype at = 1; at < terms.size(); at += 2)
        wellFormed &= (terms[at].trimmed() == "and") == (at % 4 == 3);
    if (!wellFormed || conditional.branches.isEmpty() || conditional.branches.size() > 2)
        throw Error(tr("write {if A > B | text | other text}, with <, <=, =, !=, >= or >"));
    // Every comparison is made, so that one which is hidden withdraws the text whatever the rest.
    bool known = true, all = true;
    for (qsizetype at = 0; at < terms.size(); at += 4) {
        const std::optional<bool> result = compare(
            terms[at].trimmed(), terms[at + 1], terms[at + 2].trimmed(), scene, decimals, valueOf);
        known &= result.has_value();
        all &= result.value_or(false);
    }
    return known ? std::optional(all) : std::nullopt;
}

} // namespace attention
