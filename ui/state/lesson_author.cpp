#include "ui/state/lesson_author.h"

#include "core/base/error.h"
#include "core/lesson/challenge.h"
#include "core/lesson/lesson_play.h"
#include "core/lesson/lesson_record.h"
#include "ui/render/figures/catalog.h"

namespace attention {
namespace {

// A motion at rest plays through on arrival. One stopped part-way goes on a beat at each click.
Step stepOf(const Scene &saved, const LessonAuthor::Shown &shown) {
    Step step = stepFromView(saved, shown.scene, shown.view, shown.start,
                             shown.pinned ? &shown.pinned->scene() : nullptr);
    const int beats = beatsOf(step.page);
    for (int stop = int(shown.view.progress.value_or(beats)); beats > 0 && stop <= beats; ++stop)
        step.motion << stop;
    return step;
}

} // namespace

bool LessonAuthor::add(int index, const Shown &shown, const std::optional<Challenge> &challenge) {
    m_document.endGesture();
    return m_document.edit(tr("Add Step"), [&](Scene &scene) {
        Step step = stepOf(scene, shown);
        if (challenge)
            setChallenge(scene, step, challenge);
        scene.lesson.steps.insert(index, step);
    });
}

bool LessonAuthor::addCard(int index) {
    m_document.endGesture();
    return m_document.edit(tr("Add Step"), [index](Scene &scene) {
        scene.lesson.steps.insert(index, Step{.page = Step::noFigure.toString()});
    });
}

bool LessonAuthor::update(int index, Shown shown, int revealed) {
    m_document.endGesture();
    return m_document.edit(tr("Update Step"), [&](Scene &scene) {
        const Step old = scene.lesson.steps[index];
        const Scene before = sceneAtStep(scene, old);
        const QList<Cell> covered = viewOfStep(before, int(old.hide.size())).hidden;
        const View own = viewOfStep(before, revealed);

        Shown covering = shown;
        covering.view.hidden.removeIf(
            [&](const Cell &region) { return !covered.contains(region); });
        QList<Cell> &hidden = shown.view.hidden;
        hidden.removeIf([&](const Cell &region) {
            return covered.contains(region) || own.revealed.contains(region);
        });
        hidden = own.revealed + hidden;

        Step step = stepOf(scene, shown).withContentOf(old);
        step.cover = stepOf(scene, covering).hide;
        step.selectsAtReveal = old.selectsAtReveal;
        step.challenge = old.challenge;
        if (step.scene != old.scene) // A scene of its own has the tokens as they were shown.
            setChallenge(scene, step, before.lesson.steps.first().challenge);
        if (old.isCard())
            step.page = old.page;
        if (step.page == old.page && shown.view.progress == fitted(own, before).progress)
            step.motion = old.motion;
        if (old.selectsAtReveal && !own.selection && step.select.isEmpty())
            step.select = old.select;
        replaceStep(scene, index, step);
    });
}

bool LessonAuthor::change(const QString &name, int index,
                          const std::function<void(Step &)> &change) {
    return m_document.edit(name, [&](Scene &scene) { change(scene.lesson.steps[index]); });
}

bool LessonAuthor::setTitle(const QString &title) {
    return m_document.edit(tr("Lesson Title"), [&](Scene &scene) { scene.lesson.title = title; });
}

bool LessonAuthor::clear() {
    m_document.endGesture();
    return m_document.edit(tr("New Lesson"), [](Scene &scene) { scene.lesson = {}; });
}

bool LessonAuthor::move(int from, int to) {
    return m_document.edit(tr("Move Step"),
                           [=](Scene &scene) { scene.lesson.steps.move(from, to); });
}

bool LessonAuthor::duplicate(int index) {
    return m_document.edit(tr("Duplicate Step"), [index](Scene &scene) {
        scene.lesson.steps.insert(index, Step(scene.lesson.steps[index]));
    });
}

bool LessonAuthor::remove(int index) {
    return m_document.edit(tr("Delete Step"),
                           [index](Scene &scene) { scene.lesson.steps.removeAt(index); });
}

} // namespace attention
