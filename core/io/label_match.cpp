#include "core/io/label_match.h"

#include <QHash>

#include <numeric>

namespace attention {
namespace {

constexpr int repeated = -1;

QString keyOf(const QString &name) {
    return name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

QHash<QString, int> positionsOf(const QStringList &names) {
    QHash<QString, int> positions;
    for (int index = 0; index < names.size(); ++index) {
        const QString key = keyOf(names[index]);
        positions.insert(key, positions.contains(key) ? repeated : index);
    }
    return positions;
}

QStringList absentFrom(const QStringList &others, QStringList names) {
    const auto positions = positionsOf(others);
    names.removeIf([&](const QString &name) { return positions.contains(keyOf(name)); });
    return names;
}

} // namespace

bool shareAnyName(const QStringList &first, const QStringList &second) {
    return absentFrom(first, second).size() < second.size();
}

std::optional<std::vector<int>> findNames(const QStringList &wanted, const QStringList &given) {
    std::vector<int> found(wanted.size());
    std::iota(found.begin(), found.end(), 0);
    if (std::ranges::equal(wanted, given, {}, keyOf, keyOf))
        return found;
    const auto positions = positionsOf(given);
    for (int &index : found)
        index = positions.value(keyOf(wanted[index]), repeated);
    if (std::ranges::count(found, repeated) > 0 || positionsOf(wanted).size() < wanted.size())
        return std::nullopt;
    return found;
}

QString describeMismatch(const QStringList &wanted, const QStringList &given) {
    QStringList parts;
    if (const QStringList missing = absentFrom(given, wanted); !missing.isEmpty())
        parts << tr("missing %1").arg(quotedList(missing));
    if (const QStringList extra = absentFrom(wanted, given); !extra.isEmpty())
        parts << tr("unknown %1").arg(quotedList(extra));
    QStringList repeats;
    for (const QStringList &names : {wanted, given}) {
        const auto positions = positionsOf(names);
        for (const QString &name : names)
            if (positions[keyOf(name)] == repeated)
                repeats << name;
    }
    repeats.removeDuplicates();
    if (!repeats.isEmpty())
        parts << tr("repeated %1").arg(quotedList(repeats));
    return parts.join("; ");
}

} // namespace attention
