#include "ui/state/lesson_player.h"

#include "core/error.h"
#include "core/lesson_play.h"

#include <QSettings>

namespace attention {
namespace {

constexpr int glideMs = 1100;

// The scene with one step and no words: all that decides the numbers and the view of that step.
Scene withoutWords(Scene scene, int index) {
    Step step = scene.lesson.steps.value(index);
    step.title = step.caption = step.answer = step.notes = {};
    scene.lesson = {{}, {step}};
    return scene;
}

} // namespace

bool transitionsAreOn() {
    return QSettings().value("transitions", true).toBool();
}

void setTransitionsOn(bool on) {
    QSettings().setValue("transitions", on);
}

LessonPlayer::LessonPlayer(Document &source, ViewState &sourceView)
    : m_source(source), m_sourceView(sourceView), m_saved(withLesson(source.scene())),
      m_target(m_saved), m_resting(m_saved), m_document(m_saved), m_view(m_document),
      m_glide(this) {
    // The inputs wait for the slide's transition, so that the eye has one thing to follow.
    m_glide.setDuration(transitionMs + glideMs);
    m_glide.setStartValue(-double(transitionMs) / glideMs);
    m_glide.setEndValue(1.0);
    connect(&m_glide, &QVariantAnimation::valueChanged, this,
            [this](const QVariant &t) { glideTo(t.toDouble()); });
    connect(&m_glide, &QVariantAnimation::finished, this, &LessonPlayer::finishGlide);
    connect(&source, &Document::sceneChanged, this, &LessonPlayer::followSource);
    connect(&source, &Document::loaded, this, [this] { m_place = {}; });
    m_document.divertRestructuring([this](const QString &name, const Document::Change &change) {
        return restructureSource(name, change);
    });
}

bool LessonPlayer::restructureSource(const QString &name, const Document::Change &change) {
    // The change names tokens by their places, which must be those of the source.
    const bool reordered = !m_saved.lesson.steps[m_place.step].changes.order.isEmpty();
    if (!m_presenting && !reordered)
        return m_source.restructure(name, change);
    Q_EMIT m_document.refused(
        m_presenting ? tr("leave the presentation to add, move, remove or rename anything")
                     : tr("this step reorders the tokens; go to another step, or close the lesson, "
                          "to add, move, remove or rename anything"));
    return false;
}

Slide LessonPlayer::slide() const {
    const Scene &shown = m_document.scene();
    // The input that moves comes first, since only a few gauges fit.
    ChangedInputs gauges = m_moving;
    const ChangedInputs changed = changedInputs(m_resting, shown);
    for (const std::optional<Cell> &input : changed)
        if (!gauges.contains(input))
            gauges << input;
    if (const auto &touched = m_view.view().slider; touched && gauges.indexOf(touched) > 1)
        gauges.move(gauges.indexOf(touched), 0);
    return {m_saved, m_place, m_resting, gauges};
}

void LessonPlayer::play(int step) {
    m_playing = true;
    m_saved = withLesson(m_source.scene());
    m_view.change([this](View &view) { view.decimals = m_sourceView.view().decimals; });
    show({std::clamp(step, 0, stepCount() - 1), 0}, false);
}

void LessonPlayer::rest() {
    finishGlide();
    m_playing = false;
}

void LessonPlayer::next() {
    finishGlide();
    const auto place = placeAfter(m_saved.lesson, m_place);
    if (!place)
        return;
    if (place->step != m_place.step) {
        show(*place, transitionsAreOn());
        return;
    }
    Q_EMIT leaving();
    m_place = *place;
    m_view.change([this](View &view) {
        view.hidden = viewAt(m_place).hidden;
        view.revealed = viewAt(m_place).revealed;
    });
    Q_EMIT placeChanged();
}

void LessonPlayer::back() {
    if (m_place.revealed > 0)
        show({m_place.step, m_place.revealed - 1}, false);
    else if (m_place.step > 0)
        show({m_place.step - 1, revealsOf(m_saved.lesson.steps[m_place.step - 1])}, false);
}

void LessonPlayer::resetChanges() {
    show(m_place, false);
}

void LessonPlayer::keepChanges() {
    if (!hasChanges())
        return;
    Scene live = m_document.scene();
    if (m_source.scene().lesson.steps.isEmpty()) {
        live.lesson = m_source.scene().lesson;
        m_source.replace(tr("Keep Changes"), live);
        return;
    }
    try {
        const int head = std::max(0, m_saved.lesson.steps[m_place.step].head);
        const StepChanges changes = stepFromView(m_saved, live, {.head = head}).changes;
        m_source.edit(tr("Keep Changes"),
                      [&](Scene &scene) { scene.lesson.steps[m_place.step].changes = changes; });
    } catch (const Error &error) {
        Q_EMIT m_document.refused(error.message());
    }
}

Frame LessonPlayer::targetFrame() const {
    return Frame(std::make_shared<Snapshot>(m_target), m_view.view(), m_view.baseline());
}

View LessonPlayer::viewAt(LessonPlace place) const {
    View view = viewAtStep(m_saved, place.step, place.revealed, m_view.view().decimals);
    // Such a step has no numbers, and those of another scene would be wrong under its words.
    for (int head = 0; m_overflows && head < m_saved.headCount(); ++head)
        view.hidden << Cell(Stage::Q, head) << Cell(Stage::K, head) << Cell(Stage::V, head);
    return view;
}

void LessonPlayer::show(LessonPlace place, bool glide) {
    Q_EMIT leaving();
    m_glide.stop();
    m_glideStart.reset();
    m_document.endGesture();
    const Scene before = m_document.scene();
    const QList<Cell> hiddenBefore = m_view.view().hidden;
    m_place = place;
    m_resting = restingScene(m_saved, place.step);
    m_resting.lesson = m_saved.lesson;
    m_target = sceneAtStep(m_saved, place.step);
    QString problem;
    try {
        const Snapshot refusesOverflow(m_target);
    } catch (const Error &error) {
        problem = error.message();
        m_target = m_saved;
    }
    m_overflows = !problem.isEmpty();
    View view = viewAt(place);
    const Scene start = glide ? glideStart(before, m_target, m_resting) : m_target;
    m_moving = changedInputs(start, m_target);
    const bool glides = !m_moving.isEmpty();
    if (glides) // The glide starts from the last step's numbers, which it may never have shown.
        view.hidden += hiddenBefore;
    showScene(start);
    m_view.pin(view.comparison == Comparison::Off || m_overflows
                   ? nullptr
                   : std::make_shared<Snapshot>(m_resting));
    m_view.setMasking(false);
    m_view.change([&](View &shown) { shown = view; });
    if (glides) {
        m_glideStart = start;
        m_document.beginGesture();
        m_glide.start();
        if (m_moving.first())
            Q_EMIT m_view.inputSelected(*m_moving.first());
        Q_EMIT glideStarted();
    }
    Q_EMIT placeChanged();
    if (m_overflows)
        Q_EMIT m_document.refused(problem);
}

// Unlike loading, replacing leaves the sliders, their focus and their scrolling alone. But a large
// scene's results would lag, and show the last step's numbers under this one's words.
void LessonPlayer::showScene(const Scene &scene) {
    m_document.replace({}, scene);
    if (m_document.isComputing()) {
        const View view = m_view.view();
        const SnapshotPtr baseline = m_view.baseline();
        m_document.load(scene);
        m_view.pin(baseline);
        m_view.change([&](View &shown) { shown = view; });
    }
    m_document.undoStack().clear();
}

void LessonPlayer::glideTo(double t) {
    if (!isGliding() || t <= 0)
        return;
    if (m_document.scene() != m_document.origin()) { // The lecturer has taken hold of a slider.
        finishGlide();
        return;
    }
    const double eased = QEasingCurve(QEasingCurve::InOutSine).valueForProgress(t);
    m_document.replace({}, blendScenes(*m_glideStart, m_target, eased));
}

void LessonPlayer::finishGlide() {
    if (!isGliding())
        return;
    Q_EMIT leaving();
    m_glide.stop();
    m_glideStart.reset();
    m_moving.clear();
    showScene(m_target);
    m_view.change([this](View &view) { view.hidden = viewAt(m_place).hidden; });
    m_document.endGesture();
    Q_EMIT placeChanged();
}

void LessonPlayer::followSource() {
    if (!m_playing)
        return;
    const Scene before = withoutWords(m_saved, m_place.step);
    const int countBefore = stepCount();
    m_saved = withLesson(m_source.scene());
    if (stepCount() == countBefore && withoutWords(m_saved, m_place.step) == before) {
        m_place.revealed =
            std::min(m_place.revealed, revealsOf(m_saved.lesson.steps[m_place.step]));
        Q_EMIT placeChanged(); // Typing a caption keeps the live changes.
        return;
    }
    const int step = std::min(m_place.step, stepCount() - 1);
    show({step, std::min(m_place.revealed, revealsOf(m_saved.lesson.steps[step]))}, false);
}

} // namespace attention
