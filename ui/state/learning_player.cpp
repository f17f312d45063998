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
    if (!scene.goal) // It learns from its sentences, whatever the prompt.
        scene.group = other.group;
    return scene;
}

} // namespace

LearningPlayer::LearningPlayer(Document &document) : m_document(document) {
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(frameMs);
    connect(&m_frames, &QTimer::timeout, this, &LearningPlayer::playFrame);
    connect(&document, &Document::sceneChanged, this, &LearningPlayer::followScene);
    connect(&document, &Document::loaded, this, &LearningPlayer::recallRun);
    connect(&document.history(), &History::travelled, this, &LearningPlayer::recallRun);
    recallRun();
}

void LearningPlayer::toggle() {
    if (isPlaying()) {
        pause();
    } else if (prepare(m_document.scene().training)) {
        const int steps = m_document.scene().training.steps;
        m_end = (step() / steps + 1) * steps;
        m_due = step() + 1;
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
    Training plain = m_document.scene().training;
    plain.optimizer = Training::Sgd;
    if (!prepare(plain))
        return;
    Leg &leg = m_legs.back();
    leg.run.at(step() + 1 - leg.first);
    show(leg);
}

void LearningPlayer::seek(int step) {
    pause();
    step = std::clamp(step, first(), reached());
    const auto leg = std::find_if(m_legs.rbegin(), m_legs.rend(),
                                  [step](const Leg &each) { return each.first <= step; });
    if (leg == m_legs.rend())
        return;
    leg->run.at(step - leg->first);
    show(*leg);
}

bool LearningPlayer::prepare(const Training &training) {
    while (!m_legs.empty() && m_legs.back().first > step()) {
        m_reached = m_legs.back().first;
        m_legs.pop_back();
    }
    if (!m_legs.empty() && m_legs.back().training == training)
        return true;
    m_shown = m_document.scene();
    m_shown.training = training;
    m_reached = step();
    const QString failure = failureOf([&] {
        m_legs.push_back({step(), training, TrainingRun(m_shown)});
    });
    if (!failure.isEmpty()) {
        pause();
        Q_EMIT m_document.refused(failure);
    }
    return failure.isEmpty();
}

// The first steps do the most, so they go slowly enough to be seen.
void LearningPlayer::playFrame() {
    if (!prepare(m_document.scene().training))
        return;
    const int shown = step();
    const double seconds = std::min(0.1, double(m_sinceFrame.restart()) / 1000);
    Leg &leg = m_legs.back();
    m_due += seconds * (12 + 1.3 * (shown - leg.first));
    bool isOver = false;
    int next = shown;
    while (!isOver && next + 1 <= m_due && (next == shown || m_sinceFrame.elapsed() < budgetMs)) {
        const Trainer &trainer = leg.run.at(++next - leg.first);
        isOver = next >= m_end || trainer.hasArrived() || trainer.hasDiverged();
    }
    m_due = std::min(m_due, next + 1.0);
    if (next > shown)
        show(leg);
    if (isOver)
        pause();
}

void LearningPlayer::show(const Leg &leg) {
    const Trainer &trainer = leg.run.now();
    m_divergence = !trainer.hasDiverged() ? QString()
                   : leg.run.step() == 0
                       ? tr("A step at this rate would leave all bounds, so none was taken. Lower "
                            "the rate.")
                       : tr("The steps are too large, and learning has diverged. Go back on the "
                            "track, and lower the rate.");
    m_reached = std::max(m_reached, leg.first + leg.run.step());
    m_shown = withSettingsOf(trainer.scene(), m_document.scene());
    if (!m_document.browse(tr("Learn"), m_shown, m_document.origin()))
        followScene();
    Q_EMIT changed();
}

void LearningPlayer::followScene() {
    if (m_legs.empty() || withSettingsOf(m_document.scene(), m_shown) == m_shown)
        return;
    pause();
    m_legs.clear();
    m_shown = {};
    m_divergence.clear();
    Q_EMIT changed();
}

// The steps are taken again only when the track asks for them. Learn goes on from the numbers on
// show, which may have been edited since.
void LearningPlayer::recallRun() {
    followScene();
    const std::optional<Scene> start =
        m_legs.empty() ? startOfRun(m_document.scene()) : std::nullopt;
    if (!start)
        return;
    failureOf([&] {
        m_legs = {{start->lossCurve.steps, start->training, TrainingRun(*start)},
                  {step(), m_document.scene().training, TrainingRun(m_document.scene())}};
    });
    m_shown = m_document.scene();
    m_reached = step();
    Q_EMIT changed();
}

} // namespace attention
