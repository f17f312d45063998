#pragma once

#include "ui/platform/task.h"
#include "ui/workspace/workspace.h"

#include <QPointer>

namespace attention {

class Authoring;
class LessonPlayer;
class LessonView;
class Presenter;

/// The window's lesson: taking it and presenting it. Its parts are made on first use.
class Lessons : public QObject {
    Q_OBJECT
public:
    Lessons(Workspace &workspace, SceneFiles &files);
    ~Lessons() override;

    /// These two ask first if some steps need attention.
    Task<> present(int step);
    Task<> offerToTake(int step);
    /// Shows the lesson in the window, at this step.
    void take(int step);
    void close();

    Workspace &workspace() const { return m_workspace; }
    Authoring &authoring() const { return *m_authoring; }
    LessonPlayer &player();
    /// Null unless presenting.
    Presenter *presenter() const;
    /// Whether the lesson covers the window's canvas.
    bool isOpen() const;
    /// Whether edits go to the step on show, and not to the scene.
    bool isEditingStep() const;
    bool hasPlayed() const { return m_player != nullptr; }
    int currentStep() const;

    /// True if no step needs attention, or if the user chooses the button named `anyway`.
    Task<bool> confirmProblems(const QString &anyway);
    /// Asks about what is on the screen but not in the lesson. False if the user would rather stay.
    Task<bool> settle();

Q_SIGNALS:
    /// The lesson was opened or closed.
    void modeChanged();
    /// As LessonPlayer::placeChanged.
    void placeChanged();

private:
    void play(int step);
    void endPresenting(bool wasEditing);
    Task<> takeExample(const QString &name);
    void followMode();

    Workspace &m_workspace;
    SceneFiles &m_files;
    std::unique_ptr<LessonPlayer> m_player;
    std::unique_ptr<Authoring> m_authoring;
    QPointer<LessonView> m_lessonView;
    QPointer<Presenter> m_presenter;
    bool m_wasOpen = false;
};

} // namespace attention
