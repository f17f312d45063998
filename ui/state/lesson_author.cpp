#include "ui/state/lesson_author.h"

#include "core/error.h"
#include "core/lesson_play.h"

namespace attention {
namespace {

bool canRecord(const Scene &start, const Scene &shown) {
    try {
        return stepFromView(start, shown, {}).changes.order.isEmpty() &&
               start.group.features == shown.group.features;
    } catch (const Error &) {
        return false;
    }
}

} // namespace

LessonAuthor::LessonAuthor(Document &document) : m_document(document) {
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, [this](bool clean) {
        if (clean)
            m_lastSaved = m_document.scene();
    });
    connect(&document, &Document::loaded, this, [this] { m_lastSaved.reset(); });
}

Scene LessonAuthor::startOf(const Document &shown) const {
    Scene start = m_document.scene();
    if (&shown != &m_document || steps().isEmpty())
        return start;
    const Scene &numbers =
        m_lastSaved && canRecord(*m_lastSaved, start) ? *m_lastSaved : m_document.origin();
    if (!canRecord(numbers, start))
        return start;
    // Undoing the changes as a step would make them leaves every name and word as it is now.
    Scene undone = start;
    undone.lesson.steps = {stepFromView(start, numbers, {})};
    undone = sceneAtStep(undone, 0);
    undone.lesson = start.lesson;
    return undone;
}

bool LessonAuthor::record(const QString &name, const Document &shown,
                          const Document::Change &change) {
    m_document.endGesture();
    Scene scene = startOf(shown);
    try {
        change(scene);
    } catch (const Error &error) {
        Q_EMIT m_document.refused(error.message());
        return false;
    }
    m_lastSaved.reset();
    return m_document.replace(name, scene);
}

bool LessonAuthor::add(int index, const Document &shown, const View &view) {
    return record(tr("Add Step"), shown, [&](Scene &scene) {
        scene.lesson.steps.insert(index, stepFromView(scene, shown.scene(), view));
    });
}

bool LessonAuthor::update(int index, const Document &shown, View view, int revealed) {
    return record(tr("Update Step"), shown, [&](Scene &scene) {
        const Step old = scene.lesson.steps[index];
        const QList<Cell> covered =
            viewAtStep(scene, index, int(old.hide.size()), view.decimals).hidden;
        const QList<Cell> hidden = viewAtStep(scene, index, 0, view.decimals).hidden;
        const QList<Cell> unrevealed = viewAtStep(scene, index, revealed, view.decimals).hidden;
        View covering = view;
        covering.hidden.removeIf([&](const Cell &region) { return !covered.contains(region); });
        view.hidden.removeIf([&](const Cell &region) { return covered.contains(region); });
        for (auto region = hidden.crbegin(); region != hidden.crend(); ++region)
            if (!unrevealed.contains(*region) && !view.hidden.contains(*region))
                view.hidden.prepend(*region);
        Step step = stepFromView(scene, shown.scene(), view);
        step.cover = stepFromView(scene, shown.scene(), covering).hide;
        std::tie(step.title, step.caption, step.answer, step.notes) =
            std::tie(old.title, old.caption, old.answer, old.notes);
        scene.lesson.steps[index] = step;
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
