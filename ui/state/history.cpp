#include "ui/state/history.h"

#include "core/scene/inputs.h"

namespace attention {
namespace {

// The size of each large block of memory, by its address. Copies of a scene share them.
using Blocks = QHash<const void *, qint64>;

void addBlocks(const Scene &scene, Blocks &blocks) {
    const auto addMask = [&](const Mask &mask) {
        blocks.insert(mask.allowed.constData(), mask.allowed.size());
    };
    const auto addShared = [&](const SharedScene &shared) {
        if (shared && !blocks.contains(&*shared)) {
            blocks.insert(&*shared, sizeof(Scene));
            addBlocks(*shared, blocks);
        }
    };
    for (const Cell &input : inputsOf(scene)) {
        const Matrix &matrix = *inputMatrix(scene, input);
        blocks.insert(matrix.identity(), matrix.size() * qint64(sizeof(double)));
    }
    addMask(scene.options.mask);
    if (scene.model) {
        addShared(scene.model->given);
        addShared(scene.model->prediction.madeFor);
    }
    for (const Step &step : scene.lesson.steps) {
        addShared(step.scene);
        addShared(step.against);
        if (step.changes.options.mask)
            addMask(*step.changes.options.mask);
    }
}

qint64 bytesOnlyIn(const History::State &earlier, const History::State &later) {
    const auto blocksOf = [](const History::State &state) {
        Blocks blocks;
        addBlocks(state.scene, blocks);
        addBlocks(state.origin, blocks);
        return blocks;
    };
    const Blocks held = blocksOf(earlier), kept = blocksOf(later);
    qint64 bytes = 0;
    for (auto block = held.begin(); block != held.end(); ++block)
        bytes += kept.contains(block.key()) ? 0 : block.value();
    return bytes;
}

} // namespace

History::History(State first, qint64 mostBytes) : m_mostBytes(mostBytes) {
    m_entries.push_back({std::move(first)});
}

void History::push(const QString &name, State state, std::optional<int> run) {
    const bool extends =
        run && !canRedo() && canUndo() && !isSaved() && m_entries.back().run == run;
    const QString stepName = extends ? m_entries.back().name : name;
    m_entries.resize(m_index + (extends ? 0 : 1));
    if (m_saved > count())
        m_saved = -1;
    if (const State &earlier = m_entries.back().state; state != earlier) {
        const qint64 bytes = bytesOnlyIn(earlier, state);
        m_entries.push_back({std::move(state), stepName, run, bytes});
    }
    m_index = count();
    dropOldest();
    Q_EMIT changed();
}

// The last step stays, however large it is.
void History::dropOldest() {
    qint64 bytes = 0;
    for (int step = 1; step <= count(); ++step)
        bytes += m_entries[step].bytes;
    while (count() > mostSteps || (count() > 1 && bytes > m_mostBytes)) {
        m_entries.pop_front();
        bytes -= m_entries.front().bytes;
        --m_index;
        --m_saved;
    }
}

void History::amend(State state) {
    m_entries[m_index].state = std::move(state);
    Q_EMIT changed();
}

void History::reset(State state) {
    m_entries.resize(1);
    m_entries.front() = {std::move(state)};
    m_index = m_saved = 0;
    Q_EMIT changed();
}

void History::setSaved(bool saved) {
    m_saved = saved ? m_index : -1;
    Q_EMIT changed();
}

void History::goTo(int index) {
    if (index < 0 || index > count())
        return;
    m_index = index;
    Q_EMIT travelled();
    Q_EMIT changed();
}

} // namespace attention
