#include "core/teach/frame.h"

#include "core/base/number_format.h"
#include "core/teach/figure_catalog.h"
#include "core/teach/placeholders.h"

#include <QSet>

namespace attention {
namespace {

// The part of `stage` that is computed directly from `source`.
std::optional<Cell> consequence(const Recipe &recipe, const Cell &source, Stage stage, int head) {
    const bool left = source.stage == recipe.left;
    switch (recipe.operation) {
    case Operation::Input:
    case Operation::Position:
        break;
    case Operation::Product:
        if (left)
            return Cell(stage, head, source.row);
        if (source.stage == recipe.right || source.stage == recipe.bias)
            return Cell(stage, head, Cell::all, recipe.transposeRight ? source.row : source.column);
        break;
    case Operation::Sum:
    case Operation::Scale:
        if (left || (recipe.operation == Operation::Sum && source.stage == recipe.right))
            return Cell(stage, head, source.row, source.column);
        break;
    case Operation::Exponential: // The row's largest score may be subtracted first.
    case Operation::Share:
    case Operation::RowSum:
    case Operation::Concatenation:
        if (left || (recipe.operation == Operation::Share && source.stage == recipe.right))
            return Cell(stage, head, source.row);
        break;
    }
    return std::nullopt;
}

// Cells are compared by position, which stops meaning anything once labels change places.
bool isReordered(const Scene &old, const Scene &now, int head) {
    const auto moved = [](const QStringList &before, const QStringList &after) {
        if (before == after)
            return false;
        const QSet<QString> known(before.begin(), before.end());
        for (qsizetype index = 0; index < std::min(before.size(), after.size()); ++index)
            if (after[index] != before[index] && known.contains(after[index]))
                return true;
        return false;
    };
    const Head &was = old.heads[std::min(head, old.headCount() - 1)], &is = now.heads[head];
    return moved(old.group.tokens, now.group.tokens) ||
           moved(old.keyGroup().tokens, now.keyGroup().tokens) ||
           moved(old.group.features, now.group.features) ||
           moved(old.keyGroup().features, now.keyGroup().features) ||
           moved(was.query.labels, is.query.labels) || moved(was.value.labels, is.value.labels);
}

} // namespace

int openingHead(const Scene &scene) {
    return scene.model ? std::clamp(scene.model->head, 0, scene.headCount() - 1) : 0;
}

Axis zoomedAxis(const Scene &scene, const View &view, Axis axis) {
    const bool shared =
        view.figure.startsWith(u"page:projections") || view.figure.startsWith(u"page:before-after");
    return shared && axis == Axis::Keys ? canonicalAxis(scene, axis) : axis;
}

View fitted(View view, const Scene &scene) {
    view.head = std::clamp(view.head, 0, scene.headCount() - 1);
    if (!hasFigure(scene, view.head, view.figure))
        view.figure = "overview";
    if (view.selection && !view.selection->existsIn(scene))
        view.selection.reset();
    if (view.slider && !(view.slider->existsIn(scene) && view.slider->isInputOf(scene)))
        view.slider.reset();
    if (view.follow && *view.follow >= scene.queryCount())
        view.follow.reset();
    for (QList<Cell> *regions : {&view.hidden, &view.revealed})
        regions->removeIf([&](const Cell &region) { return !region.existsIn(scene); });
    return view;
}

Frame::Frame(SnapshotPtr snapshot, View view, SnapshotPtr baseline)
    : m_snapshot(std::move(snapshot)), m_baseline(std::move(baseline)),
      m_view(fitted(std::move(view), scene())), m_hidden(m_view.hidden) {
    hideConsequences();
    if (m_baseline && isReordered(m_baseline->scene(), scene(), head()))
        m_baseline.reset();
}

// A later stage would give the answer away, so it is hidden with its source.
void Frame::hideConsequences() {
    for (qsizetype next = 0; next < m_hidden.size(); ++next) {
        const Cell source = m_hidden[next];
        for (const StageInfo &info : allStages()) {
            const bool everyHead = info.perHead && !stageInfo(source.stage).perHead;
            const int endHead = everyHead ? scene().headCount() : source.head + 1;
            for (int head = source.head; head < endHead; ++head) {
                if (!hasStage(scene(), info.stage, head))
                    continue;
                const auto region =
                    consequence(recipeOf(scene(), info.stage, head), source, info.stage, head);
                if (region && !m_hidden.contains(*region))
                    m_hidden << *region;
            }
        }
    }
}

const Snapshot *Frame::baseline(Stage stage, int head) const {
    if (!m_baseline || m_view.comparison == Comparison::Off)
        return nullptr;
    const Scene &old = m_baseline->scene();
    const bool comparable =
        hasStage(old, stage, head) && shapeOf(old, stage, head) == shapeOf(scene(), stage, head);
    return comparable ? m_baseline.get() : nullptr;
}

bool Frame::isHidden(const Cell &region) const {
    return std::any_of(m_hidden.begin(), m_hidden.end(),
                       [&](const Cell &hidden) { return hidden.overlaps(region); });
}

QList<Cell> Frame::hiddenIn(Stage stage, int head) const {
    QList<Cell> regions = m_hidden;
    regions.removeIf([&](const Cell &region) { return !region.overlaps({stage, head}); });
    return regions;
}

int Frame::focusedQuery() const {
    const auto &selection = m_view.selection;
    if (selection && canonicalAxis(scene(), stageInfo(selection->stage).rows) == Axis::Queries)
        return selection->row;
    // Under a causal mask the first query has only itself to attend to.
    return m_view.follow.value_or(scene().mask.kind == Mask::Causal ? scene().queryCount() - 1 : 0);
}

Span Frame::span(Axis axis, int head) const {
    const int length = axisLength(scene(), axis, head);
    Span span = m_view.framing.zoom.value(zoomedAxis(scene(), m_view, axis), {0, length});
    span.count = std::clamp(span.count, 1, length);
    span.first = std::clamp(span.first, 0, length - span.count);
    return span;
}

QString Frame::shown(const Cell &cell) const {
    return isHidden(cell) ? "?" : formatShown(m_snapshot->value(cell), m_view.decimals);
}

QString Frame::fill(const QString &text) const {
    return fillPlaceholders(text, {*m_snapshot, head(), m_view.decimals,
                                   [this](const Cell &region) { return isHidden(region); }});
}

} // namespace attention
