#pragma once

#include "core/graph/snapshot.h"
#include "core/teach/view.h"

namespace attention {

/// One moment as the audience has it: the numbers, the view of them, and what they may not see.
/// Figures, explanations and sentences all ask it, so a hidden value is hidden everywhere.
class Frame {
public:
    /// Cells of `view` that the scene lacks are dropped. `baseline` is the pinned scene, if any.
    explicit Frame(SnapshotPtr snapshot, View view = {}, SnapshotPtr baseline = {});

    const Snapshot &snapshot() const { return *m_snapshot; }
    const Scene &scene() const { return m_snapshot->scene(); }
    const View &view() const { return m_view; }
    int head() const { return m_view.head; }

    /// The pinned numbers, if comparing and the stage has the same shape in both.
    const Snapshot *baseline(Stage stage, int head) const;
    /// True if any of the region is hidden, or is computed from something hidden.
    bool isHidden(const Cell &region) const;
    /// True if any of the region is hidden only as not needed yet: blank, where a question has "?".
    bool isCovered(const Cell &region) const;
    /// The hidden regions of one stage.
    QList<Cell> hiddenIn(Stage stage, int head) const;
    /// The query that charts are about: the selected one, else the followed one, else the first
    /// (under a causal mask, the last). A model's opening marker gives way to an early word.
    int focusedQuery() const;
    /// How far a beat of the figure's motion has got, from 0 to 1. Beats count from 0.
    double beat(int index) const;
    /// The part of an axis that is zoomed to, or all of it.
    Span span(Axis axis, int head) const;

    /// A value at the view's decimals, or "?".
    QString shown(const Cell &cell) const;
    QString label(Axis axis, int index) const { return axisLabel(scene(), axis, head(), index); }
    /// Text with its placeholders filled.
    QString fill(const QString &text) const;

private:
    QList<Cell> withConsequences(const QList<Cell> &regions) const;
    bool touches(const QList<Cell> &regions, const Cell &region) const;

    SnapshotPtr m_snapshot;
    SnapshotPtr m_baseline;
    View m_view;
    QList<Cell> m_hidden, m_covered;
};

/// The head that a scene opens on: the first, unless a model's layer was saved on another.
int openingHead(const Scene &scene);

/// The view without the heads, cells and tokens that the scene lacks.
View withinScene(View view, const Scene &scene);

} // namespace attention
