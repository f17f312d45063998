#pragma once

#include "ui/render/slide.h"
#include "ui/state/view_state.h"

#include <QVariantAnimation>

namespace attention {

/// Whether slides glide and sliders play. Remembered for the next start.
bool transitionsAreOn();
void setTransitionsOn(bool on);

/// Plays the lesson of `source`, or else its pages, on a scratch document. Numbers and options
/// reach the source only through keepChanges. Changes of structure go straight to it.
class LessonPlayer : public QObject {
    Q_OBJECT
public:
    static constexpr int transitionMs = 260;

    LessonPlayer(Document &source, ViewState &sourceView);

    Document &document() { return m_document; }
    ViewState &view() { return m_view; }
    /// The source's scene, with a lesson.
    const Scene &saved() const { return m_saved; }
    LessonPlace place() const { return m_place; }
    int stepCount() const { return int(m_saved.lesson.steps.size()); }
    /// Valid until the player or its document next changes.
    Slide slide() const;

    /// Shows a step exactly, and follows the source from then on.
    void play(int step);
    /// Stops following the source, which then costs nothing to edit. The place is remembered.
    void rest();
    /// Before an audience, changes of structure are refused.
    void setPresenting(bool presenting) { m_presenting = presenting; }

    /// Reveals what is next hidden, keeping live changes; or else plays the next step.
    void next();
    void back();
    /// Shows this place exactly again.
    void resetChanges();
    bool hasChanges() const { return !isGliding() && m_document.scene() != m_target; }
    /// Records the live numbers and options in this step; without a lesson, in the scene.
    void keepChanges();

    /// While inputs move to the step's values.
    bool isGliding() const { return m_glideStart.has_value(); }
    /// Where the glide ends.
    Frame targetFrame() const;

Q_SIGNALS:
    /// What is on show is about to be replaced.
    void leaving();
    void placeChanged();
    void glideStarted();

private:
    void show(LessonPlace place, bool glide);
    void showScene(const Scene &scene);
    View viewAt(LessonPlace place) const;
    void glideTo(double t);
    void finishGlide();
    void followSource();
    bool restructureSource(const QString &name, const Document::Change &change);

    Document &m_source;
    ViewState &m_sourceView;
    Scene m_saved;
    LessonPlace m_place;
    Scene m_target;  ///< the step's scene
    Scene m_resting; ///< see Slide
    bool m_overflows = false;
    bool m_playing = false;
    bool m_presenting = false;
    Document m_document;
    ViewState m_view;
    std::optional<Scene> m_glideStart;
    ChangedInputs m_moving;
    QVariantAnimation m_glide;
};

} // namespace attention
