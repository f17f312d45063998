#include "ui/state/lesson_player.h"

#include "core/base/error.h"
#include "core/lesson/lesson_play.h"
#include "core/lesson/lesson_record.h"
#include "core/scene/inputs.h"
#include "ui/render/figures/catalog.h"

namespace attention {
namespace {

constexpr int glideMs = 1100, trainingMs = 4000;

} // namespace

LessonPlayer::LessonPlayer(Document &source)
    : m_source(source), m_saved(withLesson(source.scene())), m_target(sceneAtStep(m_saved, Step())),
      m_resting(m_target), m_document(m_target), m_view(m_document), m_glide(this) {
    m_glide.setEndValue(1.0);
    connect(&m_glide, &QVariantAnimation::valueChanged, this,
            [this](const QVariant &t) { glideTo(t.toDouble()); });
    connect(&m_glide, &QVariantAnimation::finished, this, &LessonPlayer::finishGlide);
    connect(&source, &Document::sceneChanged, this, &LessonPlayer::followSource);
    connect(&source, &Document::loaded, this, [this] { m_place = {}; });
    connect(&m_document, &Document::edited, this, [this](const QString &name) {
        if (m_editing)
            record(name);
    });
    connect(&m_document, &Document::amending, this, [this](const Scene &after) {
        if (m_document.scene() == m_target) // It is no change of the lecturer's.
            m_target = after;
    });
    connect(&m_document, &Document::gestureEnded, &source, &Document::endGesture);
}

Slide LessonPlayer::slide() const {
    // The input that moves comes first, since only a few gauges fit.
    ChangedInputs gauges = m_moving;
    const ChangedInputs changed = changedInputs(m_resting, m_document.scene());
    for (const std::optional<Cell> &input : changed)
        if (!gauges.contains(input))
            gauges << input;
    return {m_place,   stepCount(),         m_resting,          gauges,
            m_editing, m_challenge.count(), m_challenge.hint(), m_challenge.nudge()};
}

bool LessonPlayer::hasChanges() const {
    return m_playing && !isGliding() && !m_challenge.posed() && m_document.scene() != m_target;
}

// A model without a lesson is presented as it was found: on its sentence or picture, and its head.
Scene LessonPlayer::sourceWithLesson() const {
    Scene scene = withLesson(m_source.scene(), m_usual.framing.queriesInColumns);
    if (!scene.model || !m_source.scene().lesson.steps.isEmpty())
        return scene;
    for (Step &step : scene.lesson.steps) {
        step.head = std::min(m_usual.head, scene.headCount() - 1);
        step.framing.pooling = m_usual.framing.pooling;
        step.framing.sampling = m_usual.framing.sampling;
    }
    std::ranges::stable_partition(scene.lesson.steps, [&](const Step &step) {
        return figureNamed(scene, 0, step.page).picksTokens;
    });
    return scene;
}

Scene LessonPlayer::openChallenge() {
    m_challenge.end();
    return m_editing || m_overflows ? m_target : m_challenge.begin(m_target);
}

void LessonPlayer::play(int step) {
    m_playing = true;
    m_saved = sourceWithLesson();
    show({std::clamp(step, 0, stepCount() - 1), 0}, false);
}

void LessonPlayer::rest() {
    finishGlide();
    m_playing = m_editing = false;
}

void LessonPlayer::setEditing(bool editing) {
    if (editing == m_editing)
        return;
    finishGlide();
    m_editing = editing;
    m_document.restart(openChallenge(), m_editing ? m_resting : m_target);
    Q_EMIT placeChanged();
}

void LessonPlayer::next() {
    finishGlide();
    m_view.motion().finish();
    const auto place = placeAfter(m_saved.lesson, m_place);
    if (!place)
        return;
    if (place->step != m_place.step) {
        show(*place, transitionsAreOn() && !m_editing);
        return;
    }
    if (step().motion.size() <= place->revealed || step().hide.size() >= place->revealed)
        Q_EMIT leaving(); // A beat alone needs no fade.
    m_place = *place;
    showHidden();
    playMotion();
    if (step().selectsAtReveal && m_place.revealed == step().hide.size())
        m_view.select(ownView().selection);
    Q_EMIT placeChanged();
}

void LessonPlayer::back() {
    if (m_place.revealed > 0)
        show({m_place.step, m_place.revealed - 1}, false);
    else if (m_place.step > 0)
        show({m_place.step - 1, revealsOf(m_saved.lesson.steps[m_place.step - 1])}, false);
}

void LessonPlayer::resetChanges() {
    if (m_challenge.posed())
        m_challenge.reset();
    else
        show(m_place, false);
}

void LessonPlayer::keepChanges() {
    if (!hasChanges())
        return;
    if (!m_source.scene().lesson.steps.isEmpty()) {
        record(tr("Keep Changes"));
        return;
    }
    Scene live = m_document.scene();
    live.lesson = m_source.scene().lesson;
    m_source.replace(tr("Keep Changes"), live);
}

void LessonPlayer::record(const QString &name) {
    if (m_document.inGesture())
        m_source.beginGesture();
    m_recording = true;
    m_source.edit(name, [this](Scene &scene) {
        const Step &old = scene.lesson.steps[m_place.step];
        Step step = recordStep(scene, old.scene, m_document.scene());
        step.framing.queriesInColumns = old.framing.queriesInColumns;
        replaceStep(scene, m_place.step, step);
    });
    m_recording = false;
    m_target = m_document.scene();
    m_resting = restingScene(m_saved, step());
    // It is the source's history that undoes this.
    m_document.history().reset({m_target, m_document.origin()});
    Q_EMIT placeChanged();
}

bool LessonPlayer::hasOtherView() const {
    // A selection does not count: it is how a number gets into a caption.
    const auto looks = [](const View &view) {
        return std::tie(view.figure, view.head, view.follow, view.hidden, view.framing);
    };
    return m_editing && looks(m_view.view()) != looks(ownView());
}

View LessonPlayer::ownView() const {
    View view = fitted(viewOfStep(m_document.scene(), m_place.revealed), m_document.scene());
    if (m_overflows) // Another scene's numbers would be wrong under this step's words.
        view.hidden = inputsOf(m_document.scene());
    return view;
}

Frame LessonPlayer::targetFrame() const {
    return Frame(std::make_shared<Snapshot>(m_target), m_view.view(), m_view.baseline());
}

QString LessonPlayer::readStep() {
    m_resting = restingScene(m_saved, step());
    m_target = sceneAtStep(m_saved, step());
    QString problem = failureOf([this] {
        const Snapshot refusesOverflow(m_target);
        baselineOf(m_saved, step());
    });
    m_overflows = !problem.isEmpty();
    if (m_overflows) {
        const Lesson words = m_target.lesson;
        m_resting = m_target = m_saved;
        m_target.lesson = words;
    }
    return problem;
}

void LessonPlayer::show(LessonPlace place, bool glide) {
    Q_EMIT leaving();
    m_glide.stop();
    m_glideStart.reset();
    m_view.motion().finish();
    m_document.endGesture();
    const Scene before = m_document.scene();
    const QList<Cell> hiddenBefore = m_view.view().hidden;

    m_place = place;
    const QString problem = readStep();
    const int trains = m_overflows ? 0 : trainingPlayed(m_saved, place.step).count;
    const Scene start = !glide || step().challenge ? m_target
                        : step().changes.trained > 0 && !m_overflows
                            ? sceneInTraining(m_saved, place.step, 0)
                            : glideStart(before, m_target, m_resting);
    m_moving = changedInputs(start, m_target);
    const bool glides = !m_moving.isEmpty();

    const Scene opened = openChallenge();
    m_document.restart(glides ? start : opened, m_editing ? m_resting : start);
    View view = ownView();
    if (glides) // The glide starts from the last step's numbers, which it may never have shown.
        view.hidden += hiddenBefore;
    m_view.pin(m_overflows ? nullptr : baselineOf(m_saved, step(), m_document.snapshot().get()));
    m_view.setMasking(false);
    if (glide && !step().motion.isEmpty())
        view.progress = 0;
    m_view.change([&](View &shown) { shown = view; });
    playMotion();

    if (glides) {
        m_document.beginGesture();
        // The inputs wait for the slide's transition, so that the eye has one thing to follow.
        const int duration = trains > 3 ? trainingMs : glideMs;
        m_glide.setDuration(transitionMs + duration);
        m_glide.setStartValue(-double(transitionMs) / duration);
        m_glideStart = start;
        m_glide.start();
        if (m_moving.first())
            Q_EMIT m_view.inputSelected(*m_moving.first());
        Q_EMIT glideStarted();
    }
    Q_EMIT placeChanged();
    if (m_overflows)
        Q_EMIT m_document.refused(problem);
}

void LessonPlayer::playMotion() {
    if (const View own = ownView(); !step().motion.isEmpty() && own.figure == m_view.view().figure)
        m_view.motion().playTo(own.progress.value_or(beatsOf(own.figure)));
}

void LessonPlayer::showHidden() {
    m_view.change([own = ownView()](View &view) {
        view.hidden = own.hidden;
        view.revealed = own.revealed;
        view.covered = own.covered;
    });
}

void LessonPlayer::glideTo(double t) {
    if (!isGliding() || t <= 0)
        return;
    if (m_document.isModified()) { // The lecturer has taken hold of a slider.
        finishGlide();
        return;
    }
    const double eased = QEasingCurve(QEasingCurve::InOutSine).valueForProgress(t);
    const Scene blend = step().changes.trained > 0 ? sceneInTraining(m_saved, m_place.step, t)
                                                   : blendScenes(*m_glideStart, m_target, eased);
    m_document.browse({}, blend, blend);
}

void LessonPlayer::finishGlide() {
    if (!isGliding())
        return;
    Q_EMIT leaving();
    m_glide.stop();
    m_glideStart.reset();
    m_moving.clear();
    m_document.restart(m_target, m_target);
    showHidden();
    m_document.endGesture();
    Q_EMIT placeChanged();
}

void LessonPlayer::followSource() {
    if (!m_playing)
        return;
    const Step old = step();
    const Scene before = std::exchange(m_saved, sourceWithLesson());
    if (m_recording)
        return;
    m_place.step = std::min(m_place.step, stepCount() - 1);
    m_place.revealed = std::min(m_place.revealed, revealsOf(step()));

    const Step reworded = old.withContentOf(step());
    Scene live = m_document.scene();
    const bool sameNumbers = sceneAtStep(m_saved, old) == sceneAtStep(before, old);
    if (step() == old && sameNumbers) {
        Q_EMIT placeChanged();
    } else if ((m_editing || sameNumbers) && step() == reworded && !m_overflows && !isGliding() &&
               readStep().isEmpty()) {
        // Typing a caption leaves the view, and any live changes, as they are.
        live.lesson = m_target.lesson;
        m_document.restart(m_editing ? m_target : live, m_editing ? m_resting : m_target);
        Q_EMIT placeChanged();
    } else {
        show(m_place, false);
    }
}

} // namespace attention
