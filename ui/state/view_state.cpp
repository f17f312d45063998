#include "ui/state/view_state.h"

#include "core/teach/carried_view.h"
#include "ui/render/figures/catalog.h"
#include "ui/state/live_model.h"

namespace attention {
namespace {

std::array<std::pair<Axis, int>, 2> placesOf(const Cell &cell) {
    const StageInfo &info = stageInfo(cell.stage);
    return {{{info.rows, cell.row}, {info.columns, cell.column}}};
}

// A scene whose lesson is mostly on one page of the Transformer chapter is about that page,
// and one with a goal is about learning.
QString subjectOf(const Scene &scene) {
    QMap<QString, int> steps;
    for (const Step &step : scene.lesson.steps)
        if (QString page = pageOf(step.page);
            2 * ++steps[page] > scene.lesson.steps.size() && hasFigure(scene, 0, page) &&
            figureNamed(scene, 0, page).chapter == Chapter::Transformer)
            return page;
    return scene.goal ? "page:learning" : View().figure;
}

// A model's many tokens are better met as the text or picture that they are than as guests.
View openingView(const Scene &scene, bool queriesInColumns) {
    return {.figure = !scene.model         ? subjectOf(scene)
                      : scene.hasPatches() ? "image"
                                           : "sentence",
            .head = openingHead(scene),
            .decimals = scene.decimals,
            .framing = {.queriesInColumns = queriesInColumns}};
}

} // namespace

ViewState::ViewState(Document &document)
    : m_document(document), m_scene(document.scene()), m_view(openingView(m_scene, false)) {
    connect(&document, &Document::snapshotChanged, this, [this] {
        followScene();
        Q_EMIT changed();
    });
    connect(&document, &Document::sceneChanged, this, &ViewState::followScene);
    connect(&document, &Document::loaded, this, [this] {
        m_view = openingView(m_scene, m_view.framing.queriesInColumns);
        m_history.clear();
        m_masking = false;
        pin({});
    });
}

Frame ViewState::frame() const {
    const SnapshotPtr &shown = m_document.snapshot();
    View view = m_document.isComputing() ? carriedOver(m_view, m_scene, shown->scene()) : m_view;
    view.writer = m_liveModel ? m_liveModel->writer() : Writer::Absent;
    return Frame(shown, std::move(view), m_baseline);
}

void ViewState::setLiveModel(LiveModel *model) {
    m_liveModel = model;
    Q_EMIT changed();
}

void ViewState::followScene() {
    const Scene before = std::exchange(m_scene, m_document.scene());
    // The pinned numbers are compared layer with layer.
    if (m_baseline && before.shownLayer() != m_scene.shownLayer()) {
        Scene pinned = m_baseline->scene();
        pinned.options.layerNumber = std::min(m_scene.shownLayer() + 1, pinned.layerCount());
        m_baseline = std::make_shared<Snapshot>(std::move(pinned));
    }
    for (auto &[earlier, layer] : m_history)
        earlier = carriedOver(earlier, before, m_scene);
    change([&](View &view) {
        view = carriedOver(view, before, m_scene);
        view.decimals = m_scene.decimals;
    });
}

void ViewState::change(const std::function<void(View &)> &change) {
    View view = m_view;
    change(view);
    view = fitted(std::move(view), m_document.scene());
    if (view == m_view)
        return;
    m_view = std::move(view);
    Q_EMIT changed();
}

void ViewState::showFigure(const QString &name) {
    change([&](View &view) {
        if (std::exchange(view.figure, name) != name)
            view.progress.reset();
    });
}

void ViewState::showHead(int head) {
    change([&](View &view) {
        view.head = head;
        view.framing.pooling.meanOfHeads = false;
        for (std::optional<Cell> *cell : {&view.selection, &view.slider})
            if (*cell)
                *cell = Cell((*cell)->stage, head, (*cell)->row, (*cell)->column);
    });
}

void ViewState::showLayer(int layer) {
    if (layer >= 0 && layer < m_document.scene().layerCount())
        m_document.edit(tr("Show Layer %1").arg(layer + 1),
                        [&](Scene &scene) { scene.options.layerNumber = layer + 1; });
}

void ViewState::select(std::optional<Cell> cell) {
    if (cell && cell->layer != 0)
        showLayer(m_document.scene().shownLayer() + std::exchange(cell->layer, 0));
    change([&](View &view) {
        view.selection = cell;
        if (!cell)
            return;
        if (stageInfo(cell->stage).perHead)
            view.head = cell->head;
        for (const auto &[axis, index] : placesOf(*cell))
            if (const auto span =
                    view.framing.zoom.find(zoomedAxis(m_document.scene(), view, axis));
                span != view.framing.zoom.end())
                span->first = std::clamp(span->first, index - span->count + 1, index);
    });
    if (m_view.selection && m_view.selection->isInputOf(m_document.scene()))
        Q_EMIT inputSelected(*m_view.selection);
}

void ViewState::goTo(const Cell &cell, const QString &figure) {
    constexpr int longestHistory = 100;
    if (m_history.size() == longestHistory)
        m_history.removeFirst();
    m_history.append({m_view, m_scene.shownLayer()});
    select(cell);
    showFigure(figure);
}

void ViewState::goBack() {
    if (m_history.isEmpty())
        return;
    const auto [earlier, layer] = m_history.takeLast();
    showLayer(layer);
    showHead(earlier.head);
    m_view.framing.pooling = earlier.framing.pooling;
    select(earlier.selection);
    showFigure(earlier.figure);
    Q_EMIT changed();
}

void ViewState::pin(SnapshotPtr baseline) {
    m_baseline = std::move(baseline);
    if (!m_baseline || m_view.comparison == Comparison::Off)
        m_view.comparison = m_baseline ? Comparison::Change : Comparison::Off;
    Q_EMIT changed();
}

void ViewState::zoom(const Cell &centre, double factor) {
    constexpr int fewest = 4;
    const Frame shown = frame();
    if (!hasCell(shown.scene(), centre))
        return;
    // Both axes aim at one count, so that cells tend to squares as they grow.
    int longer = 0;
    for (const auto &[axis, index] : placesOf(centre))
        longer = std::max(longer,
                          shown.span(zoomedAxis(shown.scene(), m_view, axis), centre.head).count);
    const int wanted =
        std::max(fewest, int(factor > 1 ? std::ceil(longer * factor) : longer * factor));
    change([&](View &view) {
        for (const auto &[axis, index] : placesOf(centre)) {
            const int length = axisLength(shown.scene(), axis, centre.head);
            const Span old = shown.span(zoomedAxis(shown.scene(), m_view, axis), centre.head);
            const int first = index - int((index - old.first + 0.5) * wanted / old.count);
            const Axis zoomed = zoomedAxis(shown.scene(), view, axis);
            if (wanted >= length)
                view.framing.zoom.remove(zoomed);
            else
                view.framing.zoom[zoomed] = {std::clamp(first, 0, length - wanted), wanted};
        }
    });
}

void ViewState::setMasking(bool masking) {
    m_masking = masking;
    Q_EMIT changed();
}

} // namespace attention
