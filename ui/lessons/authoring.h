#pragma once

#include "ui/platform/task.h"
#include "ui/state/lesson_author.h"

#include <QPointer>

namespace attention {

class LessonEditor;
class Lessons;
class LessonView;
class SidePanel;
struct Workspace;

/// Writing the lesson in the window: the Lesson tab, and steps made from what is on show.
///
/// The window edits the scene, or the one step that was opened from the Lesson tab.
class Authoring : public QObject {
    Q_OBJECT
public:
    explicit Authoring(Lessons &lessons);
    ~Authoring() override;

    /// Gives the lesson's view its Lesson tab, and its ways to change the step on show.
    void attachTo(LessonView &view);
    /// The one that the Lesson tab has chosen, or -1.
    int currentStep() const;

    void startNew();
    /// Each goes after the current step.
    void addStep();
    Task<> addCard();
    /// Sets the challenge of the step that is being edited, or else adds a step with one.
    Task<> makeChallenge();
    /// Makes the current step show what is on show.
    void updateStep();
    void editStep(int step);
    /// Shows the editor, and sends edits to the step on show, if there is one. It asks first about
    /// live changes, which editing would drop, and gives false if the user would rather keep
    /// playing.
    Task<bool> offerToEdit();

Q_SIGNALS:
    /// The Lesson tab has been opened for the first time.
    void started();

private:
    void addEditorTab(SidePanel &panel);
    LessonEditor &editor();
    /// Only shows it: a step that is playing goes on playing.
    void showEditor();
    void edit();
    int placeForNewStep();
    Task<> keepHidden();
    Task<> editChallenge(int step);
    void followLessons();
    void followSelection();
    LessonAuthor::Shown shown() const;
    bool showsCard() const;
    void showRecorded(int step);

    Lessons &m_lessons;
    Workspace &m_workspace;
    LessonAuthor m_author;
    LessonView *m_lessonView = nullptr;
    QString m_lastFigure = View().figure; ///< on show, before any card
    QPointer<LessonEditor> m_editor;
    QHash<const SidePanel *, QWidget *> m_editorTabs;
};

} // namespace attention
