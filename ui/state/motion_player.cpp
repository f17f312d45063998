#include "ui/state/motion_player.h"

#include "ui/render/figures/catalog.h"
#include "ui/state/view_state.h"

#include <QSettings>

namespace attention {

bool transitionsAreOn() {
    return QSettings().value("transitions", true).toBool();
}

void setTransitionsOn(bool on) {
    QSettings().setValue("transitions", on);
}

MotionPlayer::MotionPlayer(ViewState &view) : m_view(view) {
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this](const QVariant &value) {
        if (m_view.view().figure != m_figure)
            m_animation.stop();
        else if (isPlaying())
            show(value.toDouble());
    });
    connect(&m_animation, &QVariantAnimation::stateChanged, this, &MotionPlayer::playingChanged);
}

int MotionPlayer::beats() const {
    return beatsOf(m_view.view().figure);
}

double MotionPlayer::progress() const {
    return m_view.view().progress.value_or(beats());
}

void MotionPlayer::show(double progress) {
    m_view.change([=](View &view) { view.progress = std::max(progress, 0.0); });
}

void MotionPlayer::seek(double progress) {
    m_animation.stop();
    show(progress);
}

void MotionPlayer::playTo(double progress) {
    if (transitionsAreOn())
        animateTo(progress);
    else
        seek(std::clamp<double>(progress, 0, beats()));
}

void MotionPlayer::animateTo(double progress) {
    m_animation.stop();
    const double from = this->progress(), to = std::clamp<double>(progress, 0, beats());
    if (from == to) {
        show(to);
        return;
    }
    m_figure = m_view.view().figure;
    m_animation.setStartValue(from);
    m_animation.setEndValue(to);
    m_animation.setDuration(std::max(1, int(std::abs(to - from) * beatMs)));
    m_animation.start();
}

void MotionPlayer::toggle() {
    if (isPlaying()) {
        m_animation.stop();
        return;
    }
    if (progress() == beats())
        seek(0);
    animateTo(beats()); // Even without transitions: this is what Play asks for.
}

void MotionPlayer::step(int direction) {
    const double now = progress();
    // A second press need not wait for the first.
    const double to = direction > 0 ? std::floor(now) + 1 : std::ceil(now) - 1;
    const bool underway = isPlaying() && m_animation.endValue().toDouble() == to;
    if (underway)
        finish();
    playTo(underway ? to + direction : to);
}

void MotionPlayer::finish() {
    if (isPlaying() && m_view.view().figure == m_figure)
        seek(m_animation.endValue().toDouble());
    m_animation.stop();
}

} // namespace attention
