#pragma once

#include <QVariantAnimation>

namespace attention {

class ViewState;

/// Whether figures move, slides glide and sliders play. Remembered for the next start.
bool transitionsAreOn();
void setTransitionsOn(bool on);

/// Moves a view's progress through the beats of its figure. With transitions off, it jumps.
class MotionPlayer : public QObject {
    Q_OBJECT
public:
    explicit MotionPlayer(ViewState &view);

    /// Of the figure on show; 0 if it has no motion.
    int beats() const;
    /// From 0 to beats().
    double progress() const;
    bool isPlaying() const { return m_animation.state() == QAbstractAnimation::Running; }

    void seek(double progress);
    void playTo(double progress);
    /// Plays to the end, from the start if it is there already; or pauses.
    void toggle();
    /// Plays to the next stop between two beats, or to the one before.
    void step(int direction);
    /// Goes at once to where it is playing to.
    void finish();

Q_SIGNALS:
    void playingChanged();

private:
    void animateTo(double progress);
    void show(double progress);

    ViewState &m_view;
    QVariantAnimation m_animation;
    QString m_figure; ///< the one that is playing
};

} // namespace attention
