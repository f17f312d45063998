#include "ui/state/import_plan.h"

#include "core/graph/snapshot.h"
#include "core/io/tables/label_match.h"
#include "core/io/tables/mask_load.h"
#include "core/io/tables/stage_guess.h"
#include "core/scene/slider_range.h"

#include <QFileInfo>

#include <cmath>

namespace attention {
namespace {

void fill(ImportEntry &entry, const std::function<Contents()> &read) {
    const bool pasted = entry.file.path.isEmpty();
    entry.source = pasted
                       ? tr("Pasted table")
                       : TableSource{QFileInfo(entry.file.path).fileName(), entry.file.name}.text();
    entry.contents = {};
    entry.problem = failureOf([&] { entry.contents = read(); });
    if (pasted && !entry.problem.isEmpty())
        entry.problem = Error(entry.problem).within(entry.source).message();
}

bool isProfiles(Stage stage) {
    return stage == Stage::X || stage == Stage::ContextX;
}

// The arrays that are named after what can be loaded. A whole model has many for each; one is
// enough. Where some are computed from others, only the others count.
QStringList partsToLoad(const QStringList &parts) {
    QMap<QString, QString> named;
    for (const QString &name : parts)
        if (const auto target = targetSuggestedBy(name); target && !named.contains(target->name()))
            named[target->name()] = name;
    const auto replaces = [&](const QString &source, const QString &results) {
        for (const QString &result : named.contains(source) ? results.split(' ') : QStringList())
            named.remove(result);
    };
    replaces("attention", "w_q w_k w_v w_o b_q b_k b_v b_o q k v weights");
    replaces("w_q", "q k v weights");
    replaces("q", "weights x");
    QStringList chosen;
    for (const LoadTarget &target : loadTargets())
        if (named.contains(target.name()))
            chosen << named[target.name()];
    return chosen.isEmpty() ? QStringList{parts.value(0)} : chosen;
}

// As the scene would have them; none while something is in the way.
QList<Table> profilesIn(const QList<ImportEntry> &entries) {
    QList<Table> tables;
    for (const ImportEntry &entry : entries)
        if (entry.target.kind == LoadTarget::Input && isProfiles(entry.target.stage) &&
            entry.problem.isEmpty())
            failureOf([&] { tables << loadsOf({entry}).first().table; });
    return tables;
}

} // namespace

double Rescaling::operator()(double value) const {
    const double halfWidth = from.high / 2 - from.low / 2; // Halves cannot overflow.
    return halfWidth > 0 ? std::lerp(to.low, to.high, (value / 2 - from.low / 2) / halfWidth)
                         : std::clamp(value, to.low, to.high);
}

void ImportPlan::add(ImportEntry entry, const std::function<Contents()> &read) {
    fill(entry, read);
    QList<Stage> taken;
    for (const ImportEntry &other : std::as_const(entries))
        if (other.target.kind == LoadTarget::Input)
            taken << other.target.stage;
    entry.head = m_head;
    entry.target = likeliestTarget(m_scene, entry, taken);
    entries << entry;
}

void ImportPlan::addPart(const QString &path, const QStringList &parts, const QString &name) {
    add({{.file = {path, name}}, parts}, [&] { return readContents({path, name}); });
}

void ImportPlan::addFile(const QString &path) {
    QStringList parts;
    failureOf([&] { parts = partNames(path); }); // Reading the file then fails in the same way.
    for (const QString &name : isArrayFile(path) ? partsToLoad(parts) : QStringList{QString()})
        addPart(path, parts, name);
}

void ImportPlan::addText(const QString &text) {
    add({}, [&] { return parseContents(text.toUtf8()); });
}

void ImportPlan::addPartLike(int index) {
    const ImportEntry like = entries.at(index);
    const qsizetype next =
        (std::max<qsizetype>(like.parts.indexOf(like.file.name), 0) + 1) % like.parts.size();
    addPart(like.file.path, like.parts, like.parts[next]);
}

void ImportPlan::choosePart(int index, const QString &name) {
    ImportEntry &entry = entries[index];
    entry.file.name = name;
    entry.target = targetSuggestedBy(name).value_or(entry.target);
    fill(entry, [&] { return readContents(entry.file); });
}

bool ImportPlan::needsLayout() const {
    return !layout && std::ranges::any_of(entries, &LoadRequest::fitsEitherLayout);
}

bool ImportPlan::hasOtherTraits() const {
    const QStringList &traits = m_scene.group.features;
    return std::ranges::any_of(profilesIn(entries), [&](const Table &table) {
        return shareAnyName(traits, table.columnLabels) &&
               (traits.size() != table.columnLabels.size() ||
                !findNames(traits, table.columnLabels));
    });
}

std::optional<Rescaling> ImportPlan::rescaling() const {
    const bool bringsModule = std::ranges::any_of(entries, [](const ImportEntry &entry) {
        return entry.target.kind == LoadTarget::Attention;
    });
    if (bringsModule || m_scene.group.x.empty())
        return std::nullopt;
    std::optional<Interval> from;
    for (const Table &table : profilesIn(entries)) {
        // Columns that the scene will skip, such as ages, must not set the range.
        const auto used = options.newTraits || m_scene.group.features.isEmpty()
                              ? std::nullopt
                              : findNames(m_scene.group.features, table.columnLabels);
        const Matrix kept = !used ? table.matrix
                                  : Matrix::generate(table.matrix.rows(), int(used->size()),
                                                     [&](int row, int column) {
                                                         return table.matrix(row, (*used)[column]);
                                                     });
        const auto [low, high] = kept.extent();
        const Interval earlier = from.value_or(Interval{low, high});
        from = Interval{std::min(low, earlier.low), std::max(high, earlier.high)};
    }
    if (!from)
        return std::nullopt;
    const Interval to = m_scene.sliderRange.value_or(sliderRangeOf(m_scene, Stage::X, 0));
    const double slack = to.high / 2 - to.low / 2;
    if (from->low >= to.low - slack && from->high <= to.high + slack)
        return std::nullopt;
    return Rescaling{*from, to};
}

LoadResult ImportPlan::result() const {
    QList<LoadRequest> requests;
    for (const ImportEntry &entry : entries) {
        if (!entry.problem.isEmpty())
            throw Error(entry.problem);
        for (const LoadRequest &other : std::as_const(requests))
            if (other.target == entry.target &&
                Cell(other.target.stage, other.head) == Cell(entry.target.stage, entry.head))
                throw Error(tr("%1 and %2 would both become %3; choose another input for one")
                                .arg(other.source, entry.source, other.target.name()));
        if (entry.target.kind == LoadTarget::Attention && options.heads == 0)
            throw Error(
                tr("The file does not say how many heads the module has, so give their number."));
        requests << entry;
    }
    if (needsLayout())
        throw Error(tr("Square weights fit either way round, so choose the weights layout: "
                       "out-in for PyTorch’s Linear layers, in-out if Q = x @ w_q."));
    QList<TableLoad> loads = loadsOf(requests, options);
    const std::optional<Rescaling> map = rescale ? rescaling() : std::nullopt;
    for (TableLoad &load : loads)
        if (const Matrix given = load.table.matrix; map && !load.isMask && isProfiles(load.stage))
            load.table.matrix =
                Matrix::generate(given.rows(), given.columns(),
                                 [&](int row, int column) { return (*map)(given(row, column)); });
    LoadResult result = applyLoads(m_scene, loads, layout.value_or(WeightsLayout::InOut));
    const Snapshot checked(result.scene);
    if (const QString note = unseenKeysNote(result.scene); !note.isEmpty())
        result.notes << note;
    return result;
}

} // namespace attention
