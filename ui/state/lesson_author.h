#pragma once

#include "ui/state/view_state.h"

namespace attention {

/// Changes to a document's lesson, each one undo step. They return false if it was refused.
/// None of them touches anything else in the scene.
class LessonAuthor {
public:
    /// What is on show, of the scene or of a step.
    struct Shown {
        Scene scene;
        View view;
        SnapshotPtr pinned;
        SharedScene start; ///< the step's own scene, if it has one
    };

    explicit LessonAuthor(Document &document) : m_document(document) {}

    Document &document() const { return m_document; }
    const QList<Step> &steps() const { return m_document.scene().lesson.steps; }

    /// A challenge is written for the tokens in the order in which they are shown.
    bool add(int index, const Shown &shown, const std::optional<Challenge> &challenge = {});
    /// A step with no figure.
    bool addCard(int index);
    /// Keeps the step's words, and the first `revealed` of the regions that it hides.
    bool update(int index, Shown shown, int revealed);
    bool change(const QString &name, int index, const std::function<void(Step &)> &change);
    bool move(int from, int to);
    bool duplicate(int index);
    bool remove(int index);
    bool setTitle(const QString &title);
    /// Leaves a lesson with no title and no steps.
    bool clear();

private:
    Document &m_document;
};

} // namespace attention
