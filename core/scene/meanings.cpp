#include "core/scene/meanings.h"

#include <cmath>

namespace attention {
namespace {

QSet<QString> setOf(const QStringList &labels) {
    return {labels.begin(), labels.end()};
}

// True if a removed feature had a weight at least half as large as the column's largest.
bool restsOnLostFeature(const Matrix &weights, int column, const QStringList &features,
                        const QSet<QString> &remaining) {
    double heaviest = 0, lost = 0;
    for (int row = 0; row < std::min(weights.rows(), int(features.size())); ++row) {
        const double weight = std::abs(weights(row, column));
        heaviest = std::max(heaviest, weight);
        if (!remaining.contains(features[row]))
            lost = std::max(lost, weight);
    }
    return lost > 0 && 2 * lost >= heaviest;
}

// A column may share its label with a feature, whose meaning does not depend on the weights.
void forgetColumn(Scene &scene, const QString &label) {
    if (!scene.group.features.contains(label) && !scene.keyGroup().features.contains(label))
        scene.glossary.remove(label);
}

} // namespace

QSet<QString> columnLabelsIn(const Scene &scene) {
    QStringList labels = scene.group.features + scene.keyGroup().features;
    for (const Head &head : scene.heads)
        labels << head.query.labels << head.key.labels << head.value.labels;
    return setOf(scene.block ? labels + scene.block->hiddenLabels : labels);
}

QSet<QString> labelsIn(const Scene &scene) {
    return columnLabelsIn(scene) + setOf(scene.group.tokens + scene.keyGroup().tokens);
}

void forgetLostMeanings(const Scene &before, Scene &after) {
    if (after.glossary.isEmpty())
        return;
    for (const QString &label : labelsIn(before) - labelsIn(after))
        after.glossary.remove(label);
    const QSet<QString> remaining = setOf(after.group.features + after.keyGroup().features);
    for (const Head &head : before.heads)
        for (const Projection *part : {&head.query, &head.key, &head.value}) {
            const TokenGroup &read = part == &head.query ? before.group : before.keyGroup();
            for (int column = 0; column < part->labels.size(); ++column)
                if (after.glossary.contains(part->labels[column]) &&
                    restsOnLostFeature(part->weights, column, read.features, remaining))
                    forgetColumn(after, part->labels[column]);
        }
}

void forgetColumnMeanings(Scene &scene, Axis axis, int head) {
    for (const QString &label : axisLabels(scene, axis, head))
        forgetColumn(scene, label);
}

} // namespace attention
