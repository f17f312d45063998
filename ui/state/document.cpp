#include "ui/state/document.h"

#include "core/base/error.h"
#include "core/lesson/challenge.h"
#include "core/lesson/edits.h"
#include "core/scene/inputs.h"

namespace attention {

Document::Document(const Scene &scene)
    : m_state{scene, scene}, m_history(m_state), m_snapshot(std::make_shared<Snapshot>(scene)),
      m_newest(m_snapshot) {
    connect(&m_history, &History::travelled, this, [this] {
        show(std::make_shared<Snapshot>(m_history.state().scene, m_snapshot.get()));
    });
    // Old numbers must not stay on show. Whoever asks for the new ones will say why there are none.
    connect(&m_computing, &Job::failed, this, [this] { showAtOnce(m_newest); });
}

void Document::load(const Scene &scene) {
    auto snapshot = std::make_shared<Snapshot>(scene);
    endGesture();
    m_state = {snapshot->scene(), snapshot->scene()};
    m_history.reset(m_state);
    showAtOnce(std::move(snapshot));
    Q_EMIT loaded();
    Q_EMIT sceneChanged(ScenePart::All);
}

void Document::restart(const Scene &scene, const Scene &origin) {
    auto snapshot = std::make_shared<Snapshot>(scene, m_snapshot.get());
    m_state = {scene, origin};
    m_history.reset(m_state);
    showAtOnce(std::move(snapshot));
    Q_EMIT sceneChanged(ScenePart::All);
}

bool Document::edit(const QString &name, const Change &change) {
    return commit(name, [&](State &state) { change(state.scene); });
}

bool Document::restructure(const QString &name, const Change &change) {
    return commit(name, [&](State &state) {
        change(state.scene);
        change(state.origin);
    });
}

bool Document::replace(const QString &name, const Scene &scene) {
    return commit(name, [&](State &state) { state = {scene, scene}; });
}

bool Document::browse(const QString &name, const Scene &scene, const Scene &origin) {
    return commit(
        name,
        [&](State &state) {
            state = {scene, origin};
        },
        true);
}

bool Document::amend(const std::function<void(Scene &, Scene &)> &change) {
    State after = m_state;
    SnapshotPtr snapshot;
    const QString failure = failureOf([&] {
        change(after.scene, after.origin);
        snapshot = std::make_shared<Snapshot>(after.scene, m_snapshot.get());
    });
    if (!snapshot) {
        Q_EMIT refused(failure);
        return false;
    }
    Q_EMIT amending(after.scene);
    m_history.amend(std::move(after));
    show(std::move(snapshot));
    return true;
}

bool Document::setValue(const Cell &cell, double value) {
    if (!hasCell(scene(), cell) || !cell.isInputOf(scene()))
        return false;
    return edit(tr("Change Value"), [&](Scene &scene) { attention::setValue(scene, cell, value); });
}

void Document::reset(const Cell &region) {
    edit(tr("Reset"), [&](Scene &scene) {
        const Matrix &start = *inputMatrix(origin(), region);
        Matrix &now = *inputMatrix(scene, region);
        now = Matrix::generate(now.rows(), now.columns(), [&](int row, int column) {
            return (region.overlaps(region.at(row, column)) ? start : now)(row, column);
        });
    });
}

void Document::resetAll() {
    edit(tr("Reset Everything"), [&](Scene &scene) {
        for (const Cell &input : inputsOf(origin()))
            *inputMatrix(scene, input) = *inputMatrix(origin(), input);
        scene.options = origin().options;
    });
}

void Document::beginGesture() {
    if (!std::exchange(m_inGesture, true))
        ++m_gesture;
}

void Document::endGesture() {
    if (std::exchange(m_inGesture, false))
        Q_EMIT gestureEnded();
}

void Document::onChange(SceneChange parts, const QObject *context,
                        const std::function<void()> &listener) {
    connect(this, &Document::sceneChanged, context, [parts, listener](SceneChange change) {
        if (change & parts)
            listener();
    });
}

bool Document::commit(const QString &name, const std::function<void(State &)> &change,
                      bool browsing) {
    State after = m_state;
    SnapshotPtr snapshot;
    const QString failure = failureOf([&] {
        change(after);
        if (m_challenge)
            m_challenge->requireAllowed(after.scene);
        // A cell must mean the same layer in both.
        after.origin.options.layerNumber = after.scene.options.layerNumber;
        if (after != m_state)
            snapshot = std::make_shared<Snapshot>(after.scene, m_snapshot.get());
    });
    if (!failure.isEmpty())
        Q_EMIT refused(failure);
    if (!snapshot)
        return failure.isEmpty();

    constexpr int browsingRun = 0; // Gestures count from 1.
    const bool isStep = !browsing || !name.isEmpty();
    if (!isStep)
        m_history.reset(std::move(after));
    else if (browsing || m_inGesture)
        m_history.push(name, std::move(after), browsing ? browsingRun : m_gesture);
    else
        m_history.push(name, std::move(after));
    show(std::move(snapshot));
    if (isStep)
        Q_EMIT edited(name);
    return true;
}

// A large scene's results go on show once those that were on show before have been computed.
void Document::show(SnapshotPtr snapshot) {
    const State before = std::exchange(m_state, m_history.state());
    if (!isLarge(scene())) { // Handing over to another thread would only add to the wait.
        showAtOnce(std::move(snapshot));
    } else {
        m_newest = snapshot;
        m_computing.start([this, snapshot, stages = m_snapshot->asked()](const Job::Link &) {
            snapshot->prepare(stages);
            return [this, snapshot] {
                m_snapshot = snapshot;
                Q_EMIT snapshotChanged();
            };
        });
    }
    Q_EMIT sceneChanged(changeBetween(before.scene, scene()) |
                        changeBetween(before.origin, origin()));
}

void Document::showAtOnce(SnapshotPtr snapshot) {
    m_computing.cancel();
    m_snapshot = m_newest = std::move(snapshot);
    Q_EMIT snapshotChanged();
}

} // namespace attention
