#include "core/teach/carried_view.h"

#include "core/scene/inputs.h"
#include "core/scene/rearrange.h"

namespace attention {
namespace {

// Whether entry `old` of the earlier scene is entry `now` of the later one.
using Sameness = std::function<bool(int old, int now)>;

// An entry that is found nowhere was renamed or given other numbers, unless it was removed.
int placeAfter(int index, int oldLength, int length, const Sameness &same) {
    const auto stays = [&](int at) { return at < std::min(oldLength, length) && same(at, at); };
    if (stays(index))
        return index;
    for (int now = 0; now < length; ++now)
        if (same(index, now) && !stays(now))
            return now;
    return index < length && length >= oldLength ? index : noEntry;
}

class Carrier {
public:
    Carrier(const Scene &before, const Scene &after) : m_before(before), m_after(after) {}

    int head(int old) const {
        if (m_before.headCount() == m_after.headCount() || old >= m_before.headCount())
            return old;
        // A layer that was saved with only some of its heads gets the others back from its model.
        if (m_before.model && m_after.model && m_before.group.x.empty() && !m_after.group.x.empty())
            return placeAfter(old, m_before.headCount(), m_after.headCount(), [&](int i, int j) {
                return headName(m_before, i) == headName(m_after, j);
            });
        return placeAfter(old, m_before.headCount(), m_after.headCount(),
                          [&](int i, int j) { return m_before.heads[i] == m_after.heads[j]; });
    }

    int index(Axis axis, int oldHead, int old) const {
        const int newHead = isPerHead(axis) ? head(oldHead) : 0;
        return placeAfter(old, axisLength(m_before, axis, oldHead),
                          axisLength(m_after, axis, newHead), sameness(axis, oldHead, newHead));
    }

    // What is hidden stays in its layer, whereas the selection moves to the one on show.
    std::optional<Cell> region(const Cell &old, int layerShift = 0) const {
        const StageInfo &info = stageInfo(old.stage);
        Cell now(old.stage, info.perHead ? head(old.head) : 0, Cell::all, Cell::all,
                 old.layer + layerShift);
        if (!hasCell(m_before, old) || !hasCell(m_after, now))
            return std::nullopt;
        if (old.row != Cell::all) {
            now.row = index(info.rows, old.head, old.row);
            if (now.row == noEntry)
                return std::nullopt;
        }
        if (old.column != Cell::all) {
            now.column = index(info.columns, old.head, old.column);
            if (now.column == noEntry)
                return std::nullopt;
        }
        return now;
    }

private:
    Sameness sameness(Axis axis, int oldHead, int newHead) const {
        const auto sameLabel = [=, this](int i, int j) {
            return axisLabel(m_before, axis, oldHead, i) == axisLabel(m_after, axis, newHead, j);
        };
        if (axis == Axis::Queries || axis == Axis::Keys) {
            const TokenGroup &old = axis == Axis::Keys ? m_before.keyGroup() : m_before.group;
            const TokenGroup &now = axis == Axis::Keys ? m_after.keyGroup() : m_after.group;
            // Tokens of one name are told apart by their colours, which move with them.
            return [=, &old, &now](int i, int j) {
                return sameLabel(i, j) &&
                       (old.colourOf(i) == now.colourOf(j) || old.tokens.count(old.tokens[i]) == 1);
            };
        }
        // Numbered labels stay in their places, so unnamed columns are known by their numbers.
        const QStringList *labels = storedLabels(m_before, axis, oldHead);
        if (!labels || !labels->isEmpty())
            return sameLabel;
        for (const Cell &input : inputsOf(m_before)) {
            const StageInfo &info = stageInfo(input.stage);
            const Cell later(input.stage, newHead, Cell::all, Cell::all, input.layer);
            if (!areLinked(m_before, info.columns, axis) ||
                (info.perHead && input.head != oldHead) || !hasCell(m_after, later) ||
                !later.isInputOf(m_after))
                continue;
            const Matrix &old = *inputMatrix(m_before, input);
            const Matrix &now = *inputMatrix(m_after, later);
            if (old.rows() != now.rows())
                break;
            return [&old, &now](int i, int j) {
                int row = 0;
                while (row < old.rows() && old(row, i) == now(row, j))
                    ++row;
                return row == old.rows();
            };
        }
        return sameLabel;
    }

    const Scene &m_before;
    const Scene &m_after;
};

} // namespace

View carriedOver(View view, const Scene &before, const Scene &after) {
    const Carrier carrier(before, after);
    for (std::optional<Cell> *cell : {&view.selection, &view.slider})
        if (*cell)
            *cell = carrier.region(**cell);
    for (QList<Cell> *regions : {&view.hidden, &view.revealed, &view.covered})
        for (const Cell &old : std::exchange(*regions, {}))
            if (const auto now = carrier.region(old, before.shownLayer() - after.shownLayer()))
                *regions << *now;
    if (view.follow && *view.follow < before.queryCount()) {
        const int query = carrier.index(Axis::Queries, 0, *view.follow);
        view.follow = query == noEntry ? std::nullopt : std::optional(query);
    }
    if (const int head = carrier.head(view.head); head != noEntry)
        view.head = head;
    return view;
}

} // namespace attention
