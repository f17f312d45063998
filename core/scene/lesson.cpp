#include "core/scene/lesson.h"

namespace attention {

QStringList Step::pointList() const {
    QStringList lines = points.split('\n');
    lines.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
    return lines;
}

Step Step::withContentOf(const Step &other) const {
    Step step = *this;
    for (const auto &[key, words] : stepWords)
        step.*words = other.*words;
    step.revealsPoints = other.revealsPoints;
    step.image = other.image;
    return step;
}

} // namespace attention
