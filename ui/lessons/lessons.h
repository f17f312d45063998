#pragma once

#include "ui/platform/task.h"
#include "ui/state/lesson_author.h"
#include "ui/workspace/workspace.h"

#include <QPointer>

class QLabel;

namespace attention {

class LessonEditor;
class LessonPlayer;
class LessonView;
class Presenter;

/// The window's lesson: taking it, presenting it and writing it. Its parts are made on first use.
///
/// The window edits the scene, or the one step that was opened from the Lesson tab.
class Lessons : public QObject {
    Q_OBJECT
public:
    Lessons(Workspace &workspace, SceneFiles &files);
    ~Lessons() override;

    /// Asks first if some steps need attention.
    Task<> present(int step);
    /// Shows the lesson in the window, at this step.
    void take(int step);

    LessonPlayer &player();
    /// Null unless presenting.
    Presenter *presenter() const;
    /// Whether the lesson covers the window's canvas.
    bool isOpen() const;

private:
    void addActions();
    void addOffer();
    void addEditorTab(SidePanel &panel);
    Task<> openBuiltIn(const QString &example);
    /// True if no step needs attention, or if the user chooses the button named `anyway`.
    Task<bool> confirmProblems(const QString &anyway);
    /// Asks about what is on the screen but not in the lesson. False if the user would rather stay.
    Task<bool> settle();
    void showWhatIsEdited();
    Task<> offerToTake(int step);
    Task<> exportSlides(QSize size);
    void close();
    void followMode();
    int currentStep() const;

    LessonEditor &editor();
    /// Only shows it: a step that is playing goes on playing.
    void showEditor();
    /// Shows the editor, and sends edits to the step on show, if there is one.
    void edit();
    /// Asks first about live changes, which editing would drop.
    Task<> offerToEdit();
    void followSelection();
    void startNew();
    void addStep();
    void updateStep();
    LessonAuthor::Shown shown() const;
    void showRecorded(int step);

    Workspace &m_workspace;
    SceneFiles &m_files;
    LessonAuthor m_author;
    QLabel *m_editingLine; ///< says where edits go
    std::unique_ptr<LessonPlayer> m_player;
    QPointer<LessonView> m_lessonView;
    QPointer<Presenter> m_presenter;
    QPointer<LessonEditor> m_editor;
    QHash<const SidePanel *, QWidget *> m_editorTabs;
    QList<QAction *> m_whileOpen;
    bool m_wasOpen = false;
};

} // namespace attention
