#include "core/ranking.h"

#include "core/error.h"
#include "core/number_format.h"

namespace attention {

std::vector<int> leaders(const std::vector<double> &values, int decimals) {
    std::vector<int> found;
    if (values.empty())
        return found;
    const double best = roundShown(*std::max_element(values.begin(), values.end()), decimals);
    for (int index = 0; index < int(values.size()); ++index)
        if (roundShown(values[index], decimals) == best)
            found.push_back(index);
    return found;
}

QString joinNames(const QStringList &names) {
    if (names.size() <= 1)
        return names.value(0);
    if (names.size() > 4)
        return tr("%1 and %2 others")
            .arg(names.first(3).join(", "), QString::number(names.size() - 3));
    return tr("%1 and %2").arg(names.first(names.size() - 1).join(", "), names.last());
}

} // namespace attention
