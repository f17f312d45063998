#include "ui/state/document.h"

#include "core/edits.h"
#include "core/error.h"
#include "core/inputs.h"

namespace attention {
namespace {

// A step holds a copy of the matrix it changed, so the history's length follows their size.
int undoLimitFor(const Scene &scene) {
    std::ptrdiff_t largest = 1 + std::ptrdiff_t(scene.queryCount()) * scene.keyCount() / 8;
    for (const Cell &input : inputsOf(scene))
        largest = std::max(largest, inputMatrix(scene, input.stage, input.head)->size());
    return int(std::clamp<std::ptrdiff_t>((16 << 20) / largest, 4, 500));
}

} // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document &document, const QString &name, State after, int run)
        : QUndoCommand(name), m_document(document), m_before(document.m_state),
          m_after(std::move(after)), m_run(run) {}

    void undo() override { m_document.show(m_before); }
    void redo() override { m_document.show(m_after); }
    int id() const override { return m_run; }
    bool mergeWith(const QUndoCommand *later) override {
        m_after = static_cast<const Step *>(later)->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Document &m_document;
    State m_before, m_after;
    int m_run; ///< steps of one run merge: 0 for browsing, else a gesture's number; −1 for none
};

Document::Document(const Scene &scene)
    : m_state{scene, scene}, m_evaluator(std::make_shared<Snapshot>(scene)) {
    m_undo.setUndoLimit(undoLimitFor(scene));
    connect(&m_evaluator, &Evaluator::ready, this, &Document::snapshotChanged);
}

void Document::load(const Scene &scene) {
    auto snapshot = std::make_shared<Snapshot>(scene);
    endGesture();
    m_state = {snapshot->scene(), snapshot->scene()};
    m_undo.clear();
    m_undo.setUndoLimit(undoLimitFor(m_state.scene));
    m_evaluator.replace(std::move(snapshot));
    Q_EMIT loaded();
    Q_EMIT sceneChanged();
}

bool Document::edit(const QString &name, const Change &change) {
    return commit(name, [&](State &state) { change(state.scene); });
}

bool Document::restructure(const QString &name, const Change &change) {
    if (m_restructurer)
        return m_restructurer(name, change);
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

bool Document::setValue(const Cell &cell, double value) {
    if (!cell.existsIn(scene()) || !cell.isInputOf(scene()))
        return false;
    return edit(tr("Change Value"), [&](Scene &scene) { attention::setValue(scene, cell, value); });
}

void Document::reset(const Cell &region) {
    edit(tr("Reset"), [&](Scene &scene) {
        const Matrix &start = *inputMatrix(origin(), region.stage, region.head);
        Matrix &now = *inputMatrix(scene, region.stage, region.head);
        now = Matrix::generate(now.rows(), now.columns(), [&](int row, int column) {
            return (region.overlaps({region.stage, region.head, row, column}) ? start
                                                                              : now)(row, column);
        });
    });
}

void Document::resetAll() {
    edit(tr("Reset Everything"), [&](Scene &scene) {
        for (const Cell &input : inputsOf(origin()))
            *inputMatrix(scene, input.stage, input.head) =
                *inputMatrix(origin(), input.stage, input.head);
        scene.scale = origin().scale;
        scene.temperature = origin().temperature;
        scene.mask = origin().mask;
        scene.positions = origin().positions;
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

bool Document::commit(const QString &name, const std::function<void(State &)> &change,
                      bool browsing) {
    State after = m_state;
    try {
        change(after);
        if (after == m_state)
            return true;
        m_checked = std::make_shared<Snapshot>(after.scene, snapshot().get());
    } catch (const Error &error) {
        Q_EMIT refused(error.message());
        return false;
    }
    if (browsing && name.isEmpty()) {
        show(after);
        return true;
    }
    // An import can make the scene far larger, and only an empty history takes a new limit.
    if (const int limit = undoLimitFor(after.scene); 8 * limit < m_undo.undoLimit()) {
        const bool modified = isModified();
        m_undo.clear();
        m_undo.setUndoLimit(limit);
        if (modified)
            markUnsaved();
    }
    m_undo.push(new Step(*this, name, std::move(after),
                         browsing      ? 0
                         : m_inGesture ? m_gesture
                                       : -1));
    return true;
}

void Document::show(const State &state) {
    m_state = state;
    m_evaluator.submit(m_checked ? std::exchange(m_checked, {})
                                 : std::make_shared<Snapshot>(state.scene, snapshot().get()));
    Q_EMIT sceneChanged();
}

} // namespace attention
