#pragma once

#include "ui/state/lesson_author.h"
#include "ui/workspace.h"

#include <QPointer>

namespace attention {

class LessonEditor;
class LessonPlayer;
class LessonView;
class Presenter;

/// The window's lesson: taking it, presenting it and writing it. Its parts are made on first use.
class Lessons : public QObject {
    Q_OBJECT
public:
    Lessons(Workspace &workspace, SceneFiles &files);
    ~Lessons() override;

    /// Asks first if some steps need attention.
    void present(int step);
    /// Shows the lesson in the window, at this step.
    void take(int step);

    LessonPlayer &player();
    /// Null unless presenting.
    Presenter *presenter() const;
    /// Whether the lesson covers the window's canvas.
    bool isOpen() const;
    /// The lesson's while it is open, else the canvas's.
    Document &shownDocument();
    ViewState &shownView();

private:
    void addActions();
    void addOffer();
    void addEditorTab(SidePanel &panel);
    void openBuiltIn(const QString &example);
    /// True if no step needs attention, or if the user chooses the button named `anyway`.
    bool confirmProblems(const QString &anyway);
    void offerToTake(int step);
    void exportSlides(QSize size);
    void close();
    void followMode();
    int currentStep() const;

    LessonEditor &editor();
    void showEditor();
    void followSelection();
    void startNew();
    void addStep();
    void updateStep();
    /// After a step was recorded: what it changes and hides can be seen only in the lesson.
    void showRecorded(int step);

    Workspace &m_workspace;
    SceneFiles &m_files;
    LessonAuthor m_author;
    std::unique_ptr<LessonPlayer> m_player;
    QPointer<LessonView> m_lessonView;
    QPointer<Presenter> m_presenter;
    QPointer<LessonEditor> m_editor;
    QList<QAction *> m_whileOpen;
    bool m_wasOpen = false;
};

} // namespace attention
