#pragma once

#include "ui/state/view_state.h"

namespace attention {

/// Changes to a document's lesson, each one undo step. They return false if it was refused.
///
/// A step starts from the scene as it is saved. So when a step is made of the document's own moved
/// sliders, the step takes their values and they go back to where they were: saving then leaves
/// the other steps as they looked. Only a lesson's first step makes the present numbers the start.
class LessonAuthor : public QObject {
    Q_OBJECT
public:
    explicit LessonAuthor(Document &document);

    Document &document() const { return m_document; }
    const QList<Step> &steps() const { return m_document.scene().lesson.steps; }

    /// `shown` is the document itself or a player's scratch copy.
    bool add(int index, const Document &shown, const View &view);
    /// Keeps the step's words, and the first `revealed` of the regions that it hides.
    bool update(int index, const Document &shown, View view, int revealed);
    bool change(const QString &name, int index, const std::function<void(Step &)> &change);
    bool move(int from, int to);
    bool duplicate(int index);
    bool remove(int index);
    bool setTitle(const QString &title);
    /// Leaves a lesson with no title and no steps.
    bool clear();

private:
    Scene startOf(const Document &shown) const;
    bool record(const QString &name, const Document &shown, const Document::Change &change);

    Document &m_document;
    std::optional<Scene> m_lastSaved; ///< unless a step has been recorded since
};

} // namespace attention
