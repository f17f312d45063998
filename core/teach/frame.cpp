#include "core/teach/frame.h"

#include "core/base/number_format.h"
#include "core/teach/placeholders.h"
#include "core/teach/pooled_weights.h"
#include "core/teach/words.h"

#include <QSet>

#include <algorithm>
#include <set>

namespace attention {
namespace {

// A model's text may open with a marker, which teaches little. Then take an early word that is
// longer than most articles, or else whatever follows the marker.
int firstQuery(const Scene &scene) {
    const QStringList &labels = scene.group.tokens;
    if (!scene.model || scene.hasPatches() || labels.size() < 2 || !isMarker(labels.first()))
        return 0;
    for (int token = 1; token < std::min<qsizetype>(labels.size(), 8); ++token)
        if (!isMarker(labels[token]) && !labels[token].startsWith(u'#') &&
            std::ranges::count_if(labels[token], [](QChar each) { return each.isLetter(); }) > 3)
            return token;
    return isMarker(labels[1]) ? 0 : 1;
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

View withinScene(View view, const Scene &scene) {
    view.head = std::clamp(view.head, 0, scene.headCount() - 1);
    if (view.selection && !hasCell(scene, *view.selection))
        view.selection.reset();
    if (view.slider && !(hasCell(scene, *view.slider) && view.slider->isInputOf(scene)))
        view.slider.reset();
    if (view.follow && *view.follow >= scene.queryCount())
        view.follow.reset();
    for (QList<Cell> *regions : {&view.hidden, &view.revealed, &view.covered})
        regions->removeIf([&](const Cell &region) { return !hasCell(scene, region); });
    return view;
}

Frame::Frame(SnapshotPtr snapshot, View view, SnapshotPtr baseline)
    : m_snapshot(std::move(snapshot)), m_baseline(std::move(baseline)),
      m_view(withinScene(std::move(view), scene())) {
    m_view.covered.removeIf([this](const Cell &region) { return !m_view.hidden.contains(region); });
    m_hidden = withConsequences(m_view.hidden);
    m_covered = withConsequences(m_view.covered);
    if (m_baseline && isReordered(m_baseline->scene(), scene(), head()))
        m_baseline.reset();
}

// A later stage would give the answer away, so it is hidden with its source.
QList<Cell> Frame::withConsequences(const QList<Cell> &regions) const {
    const Graph &graph = m_snapshot->graph();
    QList<Cell> all;
    std::set<std::array<int, 3>> reached; // Node, row and column.
    for (const Cell &region : regions)
        all << graph[region].id.at(region.row, region.column);
    for (qsizetype next = 0; next < all.size(); ++next) {
        const Cell source = all[next];
        const Node &node = graph[source];
        for (const Node *user : node.users)
            for (int place = 0; place < int(user->operands.size()); ++place)
                if (const Cell region = reachedFrom(*user, place, source);
                    user->operands[place] == &node &&
                    reached.insert({user->index, region.row, region.column}).second)
                    all << region;
    }
    return all;
}

const Snapshot *Frame::baseline(Stage stage, int head) const {
    if (!m_baseline || m_view.comparison == Comparison::Off)
        return nullptr;
    const Scene &old = m_baseline->scene();
    const bool comparable =
        hasStage(old, stage, head) && shapeOf(old, stage, head) == shapeOf(scene(), stage, head);
    return comparable ? m_baseline.get() : nullptr;
}

bool Frame::touches(const QList<Cell> &regions, const Cell &region) const {
    const Node *node = regions.isEmpty() ? nullptr : m_snapshot->graph().find(region);
    return node && std::ranges::any_of(regions, [own = node->id.at(region.row, region.column)](
                                                    const Cell &one) { return one.overlaps(own); });
}

bool Frame::isHidden(const Cell &region) const {
    return touches(m_hidden, region) || m_snapshot->overflows(region);
}

bool Frame::isCovered(const Cell &region) const {
    return touches(m_covered, region);
}

QList<Cell> Frame::hiddenIn(Stage stage, int head) const {
    if (m_snapshot->overflows({stage, head}))
        return {Cell(stage, head)};
    QList<Cell> regions;
    const Node *node = m_snapshot->graph().find({stage, head});
    for (const Cell &hidden : m_hidden)
        if (node && hidden.overlaps(node->id))
            regions << Cell(stage, head, hidden.row, hidden.column);
    return regions;
}

int Frame::focusedQuery() const {
    const auto &selection = m_view.selection;
    if (selection && canonicalAxis(scene(), stageInfo(selection->stage).rows) == Axis::Queries)
        return selection->row;
    // Under a causal mask the first query has only itself to attend to.
    return m_view.follow.value_or(scene().options.mask.view().after == 0 ? scene().queryCount() - 1
                                                                         : firstQuery(scene()));
}

double Frame::beat(int index) const {
    return m_view.progress ? std::clamp(*m_view.progress - index, 0.0, 1.0) : 1;
}

Span Frame::span(Axis axis, int head) const {
    const int length = axisLength(scene(), axis, head);
    Span span = m_view.framing.zoom.value(axis, {0, length});
    span.count = std::clamp(span.count, 1, length);
    span.first = std::clamp(span.first, 0, length - span.count);
    return span;
}

QString Frame::shown(const Cell &cell) const {
    return isHidden(cell) ? "?" : formatShown(m_snapshot->value(cell), m_view.decimals);
}

QString Frame::fill(const QString &text) const {
    return fillPlaceholders(text, {*m_snapshot, head(), m_view.decimals,
                                   [this](const Cell &region) { return isHidden(region); },
                                   poolingOf(m_view)});
}

} // namespace attention
