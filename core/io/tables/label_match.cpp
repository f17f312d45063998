#include "core/io/tables/label_match.h"

#include "core/io/scene/examples.h"

#include <QHash>

#include <numeric>

namespace attention {
namespace {

constexpr int repeated = -1;

// A table with an example's English labels fits that example in the current language too.
QString keyOf(const QString &name) {
    return englishLabel(name.simplified().normalized(QString::NormalizationForm_C)).toCaseFolded();
}

QHash<QString, int> positionsOf(const QStringList &names) {
    QHash<QString, int> positions;
    for (int index = 0; index < names.size(); ++index) {
        const QString key = keyOf(names[index]);
        positions.insert(key, positions.contains(key) ? repeated : index);
    }
    return positions;
}

} // namespace

QStringList absentFrom(const QStringList &others, QStringList names) {
    const auto positions = positionsOf(others);
    names.removeIf([&](const QString &name) { return positions.contains(keyOf(name)); });
    return names;
}

bool shareAnyName(const QStringList &first, const QStringList &second) {
    return absentFrom(first, second).size() < second.size();
}

int indexOfName(const QStringList &names, const QString &name) {
    const auto found = std::ranges::find(names, keyOf(name), keyOf);
    return found == names.end() ? -1 : int(found - names.begin());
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

std::vector<int> counterparts(const QStringList &before, const QStringList &after) {
    QHash<QString, QList<int>> unclaimed;
    for (int index = 0; index < before.size(); ++index)
        unclaimed[keyOf(before[index])] << index;
    std::vector<int> found(after.size(), -1);
    std::vector<bool> claimed(before.size());
    for (int index = 0; index < after.size(); ++index)
        if (QList<int> &namesakes = unclaimed[keyOf(after[index])]; !namesakes.isEmpty()) {
            found[index] = namesakes.takeFirst();
            claimed[found[index]] = true;
        }
    int next = 0;
    for (int &source : found) {
        while (next < before.size() && claimed[next])
            ++next;
        if (source < 0 && next < before.size())
            source = next++;
    }
    return found;
}

QStringList repeatedIn(QStringList names) {
    const auto positions = positionsOf(names);
    names.removeIf([&](const QString &name) { return positions[keyOf(name)] != repeated; });
    names.removeDuplicates();
    return names;
}

QString describeMismatch(const QStringList &wanted, const QString &owner,
                         const QStringList &given) {
    QStringList parts;
    if (const QStringList extra = absentFrom(wanted, given); !extra.isEmpty())
        parts << tr("%1 has no partner for the table’s %2").arg(owner, quotedList(extra));
    if (const QStringList missing = absentFrom(given, wanted); !missing.isEmpty())
        parts << tr("the table has no partner for %1’s %2").arg(owner, quotedList(missing));
    QStringList repeats = repeatedIn(wanted) + repeatedIn(given);
    repeats.removeDuplicates();
    if (!repeats.isEmpty())
        parts << tr("repeated %1").arg(quotedList(repeats));
    return parts.join("; ");
}

} // namespace attention
