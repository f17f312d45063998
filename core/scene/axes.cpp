#include "core/scene/axes.h"

#include "core/base/messages.h"
#include "core/base/translation.h"

namespace attention {
namespace {

using enum Axis;

enum class OwnWords { Translated, English };

QString labelOr(const QStringList &labels, int index, const char *prefix) {
    return index < labels.size() ? labels[index] : prefix + QString::number(index + 1);
}

QString nameOf(const Scene &scene, int head, OwnWords words) {
    const QString &name = scene.layer(scene.shownLayer()).heads[head].name;
    if (!name.isEmpty())
        return name;
    return (words == OwnWords::English ? QString("Head %1") : tr("Head %1")).arg(head + 1);
}

QString labelOf(const Scene &scene, Axis axis, int head, int index, OwnWords words) {
    Q_ASSERT(index >= 0);
    switch (axis) {
    case Queries:
        return scene.group.tokens[index];
    case Keys:
        return scene.keyGroup().tokens[index];
    case Features:
        return labelOr(scene.group.features, index, "x");
    case KeyFeatures:
        return labelOr(scene.keyGroup().features, index, scene.context ? "c" : "x");
    case QueryColumns:
        return labelOr(scene.heads[head].query.labels, index, "q");
    case KeyColumns:
        return labelOr(scene.heads[scene.keyOwner(head)].key.labels, index, "k");
    case ValueColumns:
        return labelOr(scene.heads[scene.keyOwner(head)].value.labels, index, "v");
    case CombinedColumns:
        if (!scene.outputWeights.empty())
            return scene.hasStream() ? labelOf(scene, Features, head, index, words)
                                     : labelOr({}, index, "y");
        [[fallthrough]];
    case ConcatColumns: {
        const auto [owner, column] = scene.sourceOfConcatenated(index);
        QString label = labelOf(scene, ValueColumns, owner, column, words);
        if (scene.headCount() == 1)
            return label;
        const QString name = nameOf(scene, owner, words);
        return words == OwnWords::English ? name + ": " + label : labelled(name, label);
    }
    case Hidden:
        return labelOr(scene.block ? scene.block->hiddenLabels : QStringList(), index, "h");
    case Words:
        return scene.language->words[index];
    case Single:
        break;
    }
    return words == OwnWords::English ? "all" : tr("all", "the label of a lone row or column");
}

} // namespace

Axis canonicalAxis(const Scene &scene, Axis axis) {
    if (axis == CombinedColumns && scene.hasStream() && !scene.outputWeights.empty())
        return Features;
    if (scene.context)
        return axis;
    return axis == Keys ? Queries : axis == KeyFeatures ? Features : axis;
}

bool areLinked(const Scene &scene, Axis first, Axis second) {
    const auto leader = [&](Axis axis) {
        return axis == KeyColumns ? QueryColumns : canonicalAxis(scene, axis);
    };
    return leader(first) == leader(second);
}

bool isPerHead(Axis axis) {
    return axis == QueryColumns || axis == KeyColumns || axis == ValueColumns;
}

int axisLength(const Scene &scene, Axis axis, int head) {
    Q_ASSERT(!isPerHead(axis) || (head >= 0 && head < scene.headCount()));
    switch (axis) {
    case Queries:
        return scene.queryCount();
    case Keys:
        return scene.keyCount();
    case Features:
        return scene.featureCount();
    case KeyFeatures:
        return scene.context ? scene.context->x.columns() : scene.featureCount();
    case QueryColumns:
    case KeyColumns:
        return scene.keyWidth(head);
    case ValueColumns:
        return scene.valueWidth(head);
    case CombinedColumns:
        if (!scene.outputWeights.empty())
            return scene.outputWeights.columns();
        [[fallthrough]];
    case ConcatColumns:
        return scene.concatenatedWidth();
    case Hidden:
        return scene.blockWeights.up.columns();
    case Words:
        return scene.language ? int(scene.language->words.size()) : 0;
    case Single:
        break;
    }
    return 1;
}

int firstConcatColumn(const Scene &scene, int head) {
    Q_ASSERT(head >= 0 && head <= scene.headCount());
    int first = 0;
    for (int earlier = 0; earlier < head; ++earlier)
        first += scene.valueWidth(earlier);
    return first;
}

QStringList *storedLabels(Scene &scene, Axis axis, int head) {
    return const_cast<QStringList *>(storedLabels(std::as_const(scene), axis, head));
}

const QStringList *storedLabels(const Scene &scene, Axis axis, int head) {
    switch (canonicalAxis(scene, axis)) {
    case Queries:
        return &scene.group.tokens;
    case Keys:
        return &scene.context->tokens;
    case Features:
        return &scene.group.features;
    case KeyFeatures:
        return &scene.context->features;
    case QueryColumns:
        return &scene.heads[head].query.labels;
    case KeyColumns:
        return &scene.heads[scene.keyOwner(head)].key.labels;
    case ValueColumns:
        return &scene.heads[scene.keyOwner(head)].value.labels;
    case Hidden:
        return scene.block ? &scene.block->hiddenLabels : nullptr;
    default:
        return nullptr;
    }
}

QString axisLabel(const Scene &scene, Axis axis, int head, int index) {
    return labelOf(scene, axis, head, index, OwnWords::Translated);
}

QString addressLabel(const Scene &scene, Axis axis, int head, int index) {
    return labelOf(scene, axis, head, index, OwnWords::English);
}

QStringList axisLabels(const Scene &scene, Axis axis, int head) {
    QStringList labels;
    for (int index = 0, count = axisLength(scene, axis, head); index < count; ++index)
        labels << axisLabel(scene, axis, head, index);
    return labels;
}

QString headName(const Scene &scene, int head) {
    return nameOf(scene, head, OwnWords::Translated);
}

} // namespace attention
