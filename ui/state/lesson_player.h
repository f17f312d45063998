#pragma once

#include "ui/render/figures/slide.h"
#include "ui/state/challenge_player.h"
#include "ui/state/view_state.h"

#include <QVariantAnimation>

namespace attention {

/// Shows the lesson of `source`, or else its pages, a step at a time in a document of its own.
class LessonPlayer : public QObject {
    Q_OBJECT
public:
    static constexpr int transitionMs = 260;

    explicit LessonPlayer(Document &source);

    /// Its scene is as sceneAtStep gives it.
    Document &document() { return m_document; }
    ViewState &view() { return m_view; }
    ChallengePlayer &challenge() { return m_challenge; }
    /// The source's scene, with a lesson.
    const Scene &saved() const { return m_saved; }
    const Step &step() const { return m_saved.lesson.steps[m_place.step]; }
    LessonPlace place() const { return m_place; }
    int stepCount() const { return int(m_saved.lesson.steps.size()); }
    Slide slide() const;

    /// Shows a step exactly, and follows the source from then on.
    void play(int step);
    /// From the next `play`, steps have their queries in columns if this view has, and a model's
    /// pages show its head. The lesson stays as it is.
    void takeAfter(const View &view) { m_usual = view; }
    /// Stops following the source, which then costs nothing to edit. The place is remembered.
    void rest();

    /// While editing, every edit of the document goes straight into the step, as an edit of the
    /// source. Otherwise edits are live: they last until the step is left or edited, unless they
    /// are kept.
    bool isEditing() const { return m_editing; }
    void setEditing(bool editing);

    /// Reveals what is next hidden, keeping live changes; or else plays the next step.
    void next();
    void back();
    /// Shows this place exactly again.
    void resetChanges();
    /// Work on a challenge does not count: it is the student's, and is never kept in the lesson.
    bool hasChanges() const;
    /// Records the live changes in this step; without a lesson, in the scene.
    void keepChanges();
    /// While editing, whether the view differs from the step's. Numbers go into the step by
    /// themselves, but its view only when asked.
    bool hasOtherView() const;
    /// The view that the lesson gives this place.
    View ownView() const;

    /// While inputs move to the step's values.
    bool isGliding() const { return m_glideStart.has_value(); }
    /// Where the glide ends.
    Frame targetFrame() const;

Q_SIGNALS:
    /// What is on show is about to be replaced.
    void leaving();
    /// Another place is on show, or the lesson or the way of editing it changed.
    void placeChanged();
    void glideStarted();

private:
    Scene sourceWithLesson() const;
    void show(LessonPlace place, bool glide);
    /// Sets the step's scenes. Returns why it has no numbers, if it has none.
    QString readStep();
    /// `m_target`, or what the student has made of its challenge.
    Scene openChallenge();
    void showHidden();
    void playMotion();
    void record(const QString &name);
    void glideTo(double t);
    void finishGlide();
    void followSource();

    Document &m_source;
    Scene m_saved;
    LessonPlace m_place;
    Scene m_target;  ///< the step's scene
    Scene m_resting; ///< see restingScene
    bool m_overflows = false;
    bool m_playing = false;
    bool m_editing = false;
    bool m_recording = false;
    View m_usual;
    Document m_document;
    ViewState m_view;
    ChallengePlayer m_challenge{m_document};
    std::optional<Scene> m_glideStart;
    ChangedInputs m_moving;
    QVariantAnimation m_glide;
};

} // namespace attention
