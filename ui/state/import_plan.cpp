#include "ui/state/import_plan.h"

#include "core/io/csv_table.h"
#include "core/io/stage_guess.h"
#include "core/snapshot.h"

#include <QFileInfo>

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

} // namespace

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

LoadResult ImportPlan::result() const {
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
    }
    LoadResult result = applyLoads(m_scene, loads, layout);
    const Snapshot checked(result.scene);
    return result;
}

} // namespace attention
