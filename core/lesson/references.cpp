#include "core/lesson/references.h"

#include "core/base/error.h"
#include "core/graph/cell_address.h"
#include "core/lesson/lesson_play.h"
#include "core/scene/meanings.h"
#include "core/teach/placeholder_syntax.h"

#include <QRegularExpression>
#include <QSet>

namespace attention {
namespace {

class Rewriter {
public:
    /// `head` is the one that addresses without a suffix mean; nothing for the head on show.
    Rewriter(Scene before, Scene after, Renumbering renumbering, std::optional<int> head)
        : m_before(std::move(before)), m_after(std::move(after)),
          m_renumbering(std::move(renumbering)), m_head(head) {
        m_before.options.positions = Positions::Sinusoidal; // A step may turn their stages on.
    }

    QString label(const QString &text, Axis axis, int head) const {
        const int newHead = headAfter(head);
        if (text == "*" || (isPerHead(axis) && newHead < 0))
            return text;
        const auto old = findIndex(m_before, axis, head, text);
        if (!old)
            return text;
        const int index = indexAfter(axis, head, *old);
        if (index == noEntry)
            return removedIndex(axisLabel(m_before, axis, head, *old));
        if (findIndex(m_after, axis, newHead, text) == index)
            return text;
        // Only a position suits every head that may be on show.
        if (!m_head && isPerHead(axis) && m_after.headCount() > 1)
            return '#' + QString::number(index + 1);
        return formatIndex(m_after, axis, newHead, index);
    }

    QString address(const QString &text) const {
        const int usualHead = m_head.value_or(m_renumbering.storyHead);
        AddressParts old;
        try {
            old = splitAddress(m_before, text, usualHead);
        } catch (const Error &) {
            return text; // It meant no cell before either.
        }
        const StageInfo &info = stageInfo(old.stage);
        const int head = old.head.value_or(usualHead);
        AddressParts parts{old.stage, label(old.row, info.rows, head),
                           label(old.column, info.columns, head), old.head, old.layer};
        if (info.perHead && hadHead(head) && (old.head || (m_head && headAfter(head) < 0)))
            parts.head = headAfter(head);
        return parts == old ? text : parts.text();
    }

    QString prose(const QString &text) const {
        return changedText(text, std::identity(),
                           [this](const QString &body) { return placeholder(body); });
    }

    /// Each target stays with its cell. If one of those has gone the task is another, so no target
    /// is left, and the step needs attention.
    Goal goal(const Goal &old) const {
        if (!goalFits(old, m_before) || !hasStage(m_after, old.stage, 0))
            return old;
        const StageInfo &info = stageInfo(old.stage);
        Goal lost = freeGoal(m_after, old.stage), now = lost;
        if (info.perHead && headAfter(0) != 0)
            return lost;
        for (int row = 0; row < old.target.rows(); ++row)
            for (int column = 0; column < old.target.columns(); ++column) {
                if (old.isFree(row, column))
                    continue;
                const int newRow = indexAfter(info.rows, 0, row);
                const int newColumn = indexAfter(info.columns, 0, column);
                if (!now.target.contains(newRow, newColumn))
                    return lost;
                now.target.set(newRow, newColumn, old.target(row, column));
            }
        return now;
    }

    /// The head of a step, which stays as it is if there never was such a head.
    int stepHead(int head) const { return hadHead(head) ? headAfter(head) : head; }

private:
    static_assert(noEntry == Step::removedHead);

    bool hadHead(int head) const { return head >= 0 && head < m_before.headCount(); }
    int headAfter(int head) const { return hadHead(head) ? m_renumbering.head(head) : noEntry; }

    int indexAfter(Axis axis, int head, int index) const {
        if (canonicalAxis(m_before, axis) == Axis::Features) // With a block, W_O’s columns too.
            return m_renumbering.index(axis, head, index);
        if (axis == Axis::CombinedColumns && !m_before.outputWeights.empty())
            return m_after.outputWeights.empty() ? noEntry : index;
        if (axis != Axis::CombinedColumns && axis != Axis::ConcatColumns)
            return m_renumbering.index(axis, head, index);
        const auto [owner, old] = m_before.sourceOfConcatenated(index);
        const int column = m_renumbering.index(Axis::ValueColumns, owner, old);
        if (column == noEntry || headAfter(owner) == noEntry)
            return noEntry;
        return firstConcatColumn(m_after, headAfter(owner)) + column;
    }

    QString placeholder(const QString &body) const {
        const Placeholder old = Placeholder::read(body);
        Placeholder now = old;
        if (old.namesToken()) {
            const Axis axis = old.tokenAxis(m_before);
            now.subject = label(old.subject, axis, 0);
            now = now.asTokenOf(m_after, axis);
        } else if (old.hasAddress()) {
            now.subject = address(old.subject);
        }
        return now.kind == old.kind && now.subject == old.subject ? body : now.text();
    }

    Scene m_before;
    Scene m_after;
    Renumbering m_renumbering;
    std::optional<int> m_head;
};

// Removed tokens leave the order and new ones join its end.
void rewriteOrder(Step &step, const Scene &before, const Scene &after, const Rewriter &rewriter) {
    const bool wasWhole = tokenOrder(before, step).has_value();
    QStringList &order = step.changes.order;
    for (QString &token : order)
        token = rewriter.label(token, Axis::Queries, 0);
    if (!wasWhole || order.isEmpty())
        return;
    order.removeIf(
        [&](const QString &token) { return !findIndex(after, Axis::Queries, 0, token); });
    QSet<int> listed;
    for (const QString &token : std::as_const(order))
        listed << findIndex(after, Axis::Queries, 0, token).value_or(noEntry);
    for (int token = 0; token < after.queryCount(); ++token)
        if (!listed.contains(token))
            order << formatIndex(after, Axis::Queries, 0, token);
}

void rewriteAddresses(Step &step, const Rewriter &rewriter) {
    step.select = rewriter.address(step.select);
    step.slider = rewriter.address(step.slider);
    step.follow = rewriter.label(step.follow, Axis::Queries, 0);
    for (QStringList *regions : {&step.hide, &step.cover})
        for (QString &region : *regions)
            region = rewriter.address(region);
    // Two addresses may now read alike; as when the step is played, the later one wins.
    QSet<QString> seen;
    QList<std::pair<QString, double>> values;
    for (auto entry = step.changes.values.crbegin(); entry != step.changes.values.crend(); ++entry)
        if (const QString address = rewriter.address(entry->first); !seen.contains(address)) {
            seen.insert(address);
            values.prepend({address, entry->second});
        }
    step.changes.values = values;
}

Scene withTokensInOrder(Scene scene, const Sources &order) {
    const QStringList tokens = scene.group.tokens;
    for (int place = 0; place < int(order.size()); ++place)
        scene.group.tokens[place] = tokens[order[place]];
    return scene;
}

// Placeholders are filled from the scene as the step shows it, so their positions follow its order.
Rewriter proseRewriter(const Scene &before, const Step &oldStep, const Scene &after,
                       const Step &newStep, const Renumbering &renumbering) {
    const Sources oldOrder =
        tokenOrder(before, oldStep).value_or(unchangedOrder(before.queryCount()));
    const Sources newOrder =
        tokenOrder(after, newStep).value_or(unchangedOrder(after.queryCount()));
    Renumbering shown = renumbering;
    shown.index = [&, oldOrder, places = destinations(newOrder, after.queryCount())](
                      Axis axis, int head, int index) {
        const int moved = renumbering.index(
            axis, head, areLinked(before, axis, Axis::Queries) ? oldOrder[index] : index);
        return moved != noEntry && areLinked(after, axis, Axis::Queries) ? places[moved] : moved;
    };
    return {withTokensInOrder(before, oldOrder), withTokensInOrder(after, newOrder), shown,
            oldStep.head};
}

// The labels that nothing has any more: people's names, features and columns. One letter is more
// likely a matrix.
QStringList lostNames(const Scene &before, const Scene &after) {
    static const QRegularExpression capitalised(R"(^\p{Lu})"), word(R"(^\p{L}[^{}"]*[^{}"\s]$)");
    const QStringList tokens = before.group.tokens + before.keyGroup().tokens;
    QStringList names = tokens.filter(capitalised);
    if (2 * names.size() <= tokens.size()) // The "The" of a sentence is nobody's name.
        names.clear();
    names = (names + columnLabelsIn(before).values()).filter(word);
    const QSet<QString> kept = labelsIn(after);
    names.removeIf([&](const QString &name) { return kept.contains(name); });
    // The longest first, so that "street food" is marked as a whole, and not for its "street".
    std::ranges::sort(names, [](const QString &a, const QString &b) {
        return a.size() != b.size() ? a.size() > b.size() : a < b;
    });
    return names;
}

// A plain word may be no name at all ("Will it change?"), so it is marked instead of replaced.
// After a hyphen it is part of another label, as "upscale" is of "info-upscale".
QString withNameMarked(const QString &text, const QString &name) {
    if (!text.contains(name))
        return text;
    const QRegularExpression word(R"((?<![\w{-]))" + QRegularExpression::escape(name) +
                                      R"((?![\w}]))",
                                  QRegularExpression::UseUnicodePropertiesOption);
    const QString mark = '{' + Placeholder{Placeholder::Was, name}.text() + '}';
    return changedText(
        text, [&](const QString &words) { return words.split(word).join(mark); }, std::identity());
}

} // namespace

void renumberHeadsOff(const Scene &before, Scene &after, const Renumbering &renumbering) {
    const auto renumber = [&](QList<HeadPlace> &off) {
        for (HeadPlace &place : off)
            if (before.hasHead(place))
                place.head = renumbering.head(place.head);
        off.removeIf([&](const HeadPlace &place) {
            return place.head == noEntry || (!after.model && !after.hasHead(place));
        });
    };
    renumber(after.options.headsOff);
    for (Step &step : after.lesson.steps)
        if (step.changes.options.headsOff && !step.scene)
            renumber(*step.changes.options.headsOff);
}

void rewriteReferences(const Scene &before, Scene &after, const Renumbering &renumbering) {
    Lesson lesson = after.lesson;
    const QStringList lost = lostNames(before, after);
    for (Step &step : lesson.steps) {
        if (step.scene) // Its references are to a scene that has not changed.
            continue;
        const Step old = step;
        const Rewriter cells(before, after, renumbering, old.head);
        rewriteOrder(step, before, after, cells);
        rewriteAddresses(step, cells);
        if (step.challenge) {
            const Rewriter ofFirstHead(before, after, renumbering, 0);
            step.challenge->goal = ofFirstHead.goal(step.challenge->goal);
            for (QString &region : step.challenge->movable)
                region = ofFirstHead.address(region);
        }
        step.head = cells.stepHead(old.head);
        const Rewriter words = proseRewriter(before, old, after, step, renumbering);
        for (const auto &[key, field] : stepWords) {
            QString &text = step.*field;
            text = words.prose(text);
            for (const QString &name : lost)
                text = withNameMarked(text, name);
        }
    }
    after.lesson = lesson;
    const Rewriter story(before, after, renumbering, std::nullopt);
    for (QString &text : after.story)
        text = story.prose(text);
}

} // namespace attention
