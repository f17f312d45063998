#include "ui/state/import_plan.h"

#include "core/graph/snapshot.h"
#include "core/io/tables/csv_table.h"
#include "core/io/tables/stage_guess.h"
#include "core/io/tables/weights_layout.h"
#include "core/scene/slider_range.h"

#include <QFileInfo>

#include <cmath>

namespace attention {
namespace {

void fill(ImportEntry &entry, const std::function<Table()> &read) {
    const bool pasted = entry.file.path.isEmpty();
    entry.load.source =
        pasted ? tr("Pasted table")
               : TableSource{QFileInfo(entry.file.path).fileName(), entry.file.name}.text();
    entry.load.table = {};
    entry.problem.clear();
    try {
        entry.load.table = read();
    } catch (const Error &error) {
        entry.problem = (pasted ? error.within(entry.load.source) : error).message();
    }
}

std::optional<Stage> stageInName(const TableSource &file) {
    return stageSuggestedBy(file.name.isEmpty() ? QFileInfo(file.path).completeBaseName()
                                                : file.name);
}

bool holdsProfiles(const ImportEntry &entry) {
    return (entry.load.stage == Stage::X || entry.load.stage == Stage::ContextX) &&
           !entry.load.table.matrix.empty();
}

} // namespace

double Rescaling::operator()(double value) const {
    const double halfWidth = from.high / 2 - from.low / 2; // Halves cannot overflow.
    return halfWidth > 0 ? std::lerp(to.low, to.high, (value / 2 - from.low / 2) / halfWidth)
                         : std::clamp(value, to.low, to.high);
}

void ImportPlan::add(ImportEntry entry, const std::function<Table()> &read) {
    fill(entry, read);
    QList<Stage> taken;
    for (const ImportEntry &other : std::as_const(entries))
        taken << other.load.stage;
    const std::optional<Stage> named = stageInName(entry.file);
    entry.load.stage = named ? *named : likeliestStage(m_scene, m_head, entry.load.table, taken);
    entry.load.head = m_head;
    entries << entry;
}

void ImportPlan::addArray(const QString &path, const QStringList &arrays, const QString &name) {
    add({{path, name}, arrays}, [&] { return readTable({path, name}); });
}

void ImportPlan::addFile(const QString &path) {
    QStringList arrays;
    try {
        arrays = arrayNames(path);
    } catch (const Error &error) {
        add({{path}}, [&]() -> Table { throw error; });
        return;
    }
    QMap<Stage, QString> named; // A whole model has many arrays for each stage; one is enough.
    for (const QString &name : std::as_const(arrays))
        if (const auto stage = stageSuggestedBy(name); stage && !named.contains(*stage))
            named[*stage] = name;
    // An archive with Q, K and V beside what they are made of is taken for the latter.
    if (named.contains(Stage::WQ))
        for (const Stage computed : {Stage::Q, Stage::K, Stage::V})
            named.remove(computed);
    for (const QString &name : named.isEmpty() ? QStringList{arrays.value(0)} : named.values())
        addArray(path, arrays, name);
}

void ImportPlan::addText(const QString &text) {
    add({}, [&] { return parseCsvTable(text.toUtf8()); });
}

void ImportPlan::addArrayLike(int index) {
    const ImportEntry like = entries.at(index);
    const qsizetype next = (like.arrays.indexOf(like.file.name) + 1) % like.arrays.size();
    addArray(like.file.path, like.arrays, like.arrays[next]);
}

void ImportPlan::chooseArray(int index, const QString &name) {
    ImportEntry &entry = entries[index];
    entry.file.name = name;
    entry.load.stage = stageInName(entry.file).value_or(entry.load.stage);
    fill(entry, [&] { return readTable(entry.file); });
}

bool ImportPlan::needsLayout() const {
    return !layout && std::ranges::any_of(entries, [](const ImportEntry &entry) {
        return fitsEitherLayout(entry.load, entry.file.path);
    });
}

std::optional<Rescaling> ImportPlan::rescaling() const {
    std::optional<Interval> from;
    for (const ImportEntry &entry : entries)
        if (holdsProfiles(entry)) {
            const auto [low, high] = entry.load.table.matrix.extent();
            const Interval earlier = from.value_or(Interval{low, high});
            from = Interval{std::min(low, earlier.low), std::max(high, earlier.high)};
        }
    if (!from || m_scene.group.x.empty())
        return std::nullopt;
    const Interval to = m_scene.sliderRange.value_or(sliderRangeOf(m_scene, Stage::X, 0));
    const double slack = to.high / 2 - to.low / 2;
    if (from->low >= to.low - slack && from->high <= to.high + slack)
        return std::nullopt;
    return Rescaling{*from, to};
}

LoadResult ImportPlan::result() const {
    const std::optional<Rescaling> map = rescale ? rescaling() : std::nullopt;
    QList<TableLoad> loads;
    for (const ImportEntry &entry : entries) {
        if (!entry.problem.isEmpty())
            throw Error(entry.problem);
        for (const TableLoad &other : std::as_const(loads))
            if (Cell(other.stage, other.head) == Cell(entry.load.stage, entry.load.head))
                throw Error(tr("%1 and %2 would both become %3; choose another input for one")
                                .arg(other.source, entry.load.source, stageInfo(other.stage).name));
        loads << entry.load;
        if (entry.swapped)
            loads.last().table = entry.load.table.transposed();
        if (map && holdsProfiles(entry)) {
            const Matrix given = loads.last().table.matrix;
            loads.last().table.matrix =
                Matrix::generate(given.rows(), given.columns(),
                                 [&](int row, int column) { return (*map)(given(row, column)); });
        }
    }
    if (needsLayout())
        throw Error(tr("Square weights fit either way round, so choose the weights layout below: "
                       "out-in for PyTorch’s Linear layers, in-out if Q = x @ w_q."));
    LoadResult result = applyLoads(m_scene, loads, layout.value_or(WeightsLayout::InOut));
    const Snapshot checked(result.scene);
    return result;
}

} // namespace attention
