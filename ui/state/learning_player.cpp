#include "ui/state/learning_player.h"

#include "core/base/error.h"

namespace attention {
namespace {

constexpr int frameMs = 16, budgetMs = 7;

// What may change without ending a run.
Scene withSettingsOf(Scene scene, const Scene &other) {
    scene.training = other.training;
    scene.decimals = other.decimals;
    scene.options.layerNumber = other.options.layerNumber;
    scene.lesson = other.lesson;
    return scene;
}

} // namespace

LearningPlayer::LearningPlayer(Document &document) : m_document(document) {
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(frameMs);
    connect(&m_frames, &QTimer::timeout, this, &LearningPlayer::playFrame);
    connect(&document, &Document::sceneChanged, this, &LearningPlayer::followScene);
}

void LearningPlayer::toggle() {
    if (isPlaying()) {
        pause();
    } else if (prepare()) {
        const int steps = m_document.scene().training.steps;
        m_end = (m_step / steps + 1) * steps;
        m_due = m_step + 1;
        m_sinceFrame.start();
        m_frames.start();
        m_document.beginGesture();
        Q_EMIT changed();
    }
}

void LearningPlayer::pause() {
    if (!isPlaying())
        return;
    m_frames.stop();
    m_document.endGesture();
    Q_EMIT changed();
}

void LearningPlayer::stepOnce() {
    pause();
    if (!prepare())
        return;
    Leg &leg = m_legs.back();
    leg.run.at(m_step + 1 - leg.first);
    show(leg);
}

void LearningPlayer::seek(int step) {
    pause();
    step = std::clamp(step, 0, m_reached);
    const auto leg = std::find_if(m_legs.rbegin(), m_legs.rend(),
                                  [step](const Leg &each) { return each.first <= step; });
    if (leg == m_legs.rend())
        return;
    leg->run.at(step - leg->first);
    show(*leg);
}

bool LearningPlayer::prepare() {
    const Scene &scene = m_document.scene();
    while (!m_legs.empty() && m_legs.back().first > m_step) {
        m_reached = m_legs.back().first;
        m_legs.pop_back();
    }
    if (!m_legs.empty() && m_legs.back().training == scene.training)
        return true;
    const QString failure = failureOf([&] {
        m_legs.push_back({m_step, scene.training, TrainingRun(scene)});
    });
    m_shown = scene;
    m_reached = m_step;
    if (!failure.isEmpty()) {
        pause();
        Q_EMIT m_document.refused(failure);
    }
    return failure.isEmpty();
}

// The first steps do the most, so they go slowly enough to be seen.
void LearningPlayer::playFrame() {
    if (!prepare())
        return;
    const double seconds = std::min(0.1, double(m_sinceFrame.restart()) / 1000);
    m_due += seconds * (12 + 1.3 * m_step);
    Leg &leg = m_legs.back();
    bool isOver = false;
    int step = m_step;
    while (!isOver && step + 1 <= m_due && (step == m_step || m_sinceFrame.elapsed() < budgetMs)) {
        const Trainer &trainer = leg.run.at(++step - leg.first);
        isOver = step >= m_end || trainer.hasArrived() || trainer.hasDiverged();
    }
    m_due = std::min(m_due, step + 1.0);
    if (step > m_step)
        show(leg);
    if (isOver)
        pause();
}

void LearningPlayer::show(const Leg &leg) {
    const bool hasDiverged = leg.run.now().hasDiverged();
    m_step = leg.first + leg.run.step();
    m_reached = std::max(m_reached, m_step);
    m_shown = withSettingsOf(leg.run.now().scene(), m_document.scene());
    if (!m_document.browse(tr("Learn"), m_shown, m_document.origin()))
        followScene();
    else if (hasDiverged)
        Q_EMIT m_document.refused(
            tr("the steps are too large, and learning has diverged; go back, and lower the rate"));
    Q_EMIT changed();
}

void LearningPlayer::followScene() {
    if (m_legs.empty() || withSettingsOf(m_document.scene(), m_shown) == m_shown)
        return;
    pause();
    m_legs.clear();
    m_shown = {};
    m_step = m_reached = 0;
    Q_EMIT changed();
}

} // namespace attention
