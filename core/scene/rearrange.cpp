#include "core/scene/rearrange.h"

#include "core/scene/inputs.h"
#include "core/scene/random_scene.h"
#include "core/scene/slider_range.h"
#include "core/scene/wording.h"

#include <cmath>
#include <numeric>

namespace attention {
namespace {

[[maybe_unused]] bool selectsFrom(const Sources &sources, int length) {
    return std::ranges::all_of(sources,
                               [&](int source) { return source >= noEntry && source < length; });
}

Interval mildRange(const Scene &scene, Stage stage, int head) {
    if (isGain(stage))
        return {1, 1};
    if (stageInfo(stage).rows == Axis::Single || stageInfo(stage).columns == Axis::Keys)
        return {0, 0};
    if (stage != Stage::X && stage != Stage::ContextX)
        return {-0.3, 0.3};
    const Interval range = sliderRangeOf(scene, stage, head);
    return {std::lerp(range.low, range.high, 0.3), std::lerp(range.low, range.high, 0.7)};
}

void rearrangeInput(Scene &scene, const Cell &input, bool alongRows, const Sources &sources,
                    std::mt19937 &random) {
    Matrix &matrix = *inputMatrix(scene, input);
    const int length = int(sources.size());
    const int across = alongRows ? matrix.columns() : matrix.rows();
    const int added = int(std::count(sources.begin(), sources.end(), noEntry));
    const Matrix fresh =
        added == 0 ? Matrix()
                   : randomMatrix(added, across, mildRange(scene, input.stage, input.head), random);
    int next = 0;
    matrix = Matrix::generate(alongRows ? length : across, alongRows ? across : length,
                              [&](int row, int column) {
                                  const int source = sources[alongRows ? row : column];
                                  if (source == noEntry)
                                      return fresh.view().data[next++];
                                  return alongRows ? matrix(source, column) : matrix(row, source);
                              });
}

void rearrangeInputs(Scene &scene, Axis axis, int head, const Sources &sources) {
    std::mt19937 random(sources.size());
    for (const Cell &input : inputsOf(scene)) {
        const StageInfo &info = stageInfo(input.stage);
        if (isPerHead(axis) && scene.keyOwner(input.head) != scene.keyOwner(head))
            continue;
        if (areLinked(scene, info.rows, axis))
            rearrangeInput(scene, input, true, sources, random);
        if (areLinked(scene, info.columns, axis))
            rearrangeInput(scene, input, false, sources, random);
    }
}

QString labelStem(const Scene &scene, Axis axis) {
    switch (canonicalAxis(scene, axis)) {
    case Axis::Queries:
        return wording(scene, "token") + ' ';
    case Axis::Keys:
        return wording(scene, "context_token") + ' ';
    case Axis::QueryColumns:
        return "q";
    case Axis::KeyColumns:
        return "k";
    case Axis::ValueColumns:
        return "v";
    case Axis::Hidden:
        return "h";
    default:
        return wording(scene, "feature") + ' ';
    }
}

void rearrangeLabels(Scene &scene, Axis axis, int head, const Sources &sources) {
    QStringList *labels = storedLabels(scene, axis, head);
    if (!labels || labels->isEmpty())
        return;
    QString stem = labelStem(scene, axis);
    if (!labels->first().isEmpty() && labels->first().front().isUpper())
        stem[0] = stem.front().toUpper();
    QStringList result;
    int number = int(labels->size());
    for (const int source : sources) {
        QString label = labels->value(source);
        if (source == noEntry && scene.language && labels == &scene.group.tokens)
            label = scene.language->words.first();
        else if (source == noEntry)
            do
                label = stem + QString::number(++number);
            while (labels->contains(label, Qt::CaseInsensitive));
        result << label;
    }
    *labels = result;
}

// A token keeps its colour when it moves; a new token takes the first free colour.
void rearrangeColours(TokenGroup &group, const Sources &sources) {
    QList<int> colours;
    for (const int source : sources)
        colours << (source == noEntry ? noEntry : group.colourOf(source));
    int free = 0;
    for (int &colour : colours)
        for (; colour == noEntry; ++free)
            if (!colours.contains(free))
                colour = free;
    const Sources byPosition = unchangedOrder(int(colours.size()));
    group.colours =
        std::equal(colours.begin(), colours.end(), byPosition.begin()) ? QList<int>() : colours;
}

// The rows of W_O that go with a change to the value columns of a head's key group.
Sources concatSources(const Scene &scene, int head, const Sources &sources) {
    Sources all;
    for (int each = 0, first = 0; each < scene.headCount(); first += scene.valueWidth(each++))
        for (const int source : scene.keyOwner(each) == scene.keyOwner(head)
                                    ? sources
                                    : unchangedOrder(scene.valueWidth(each)))
            all.push_back(source == noEntry ? noEntry : first + source);
    return all;
}

// New entries are free.
void rearrangeGoal(Goal &goal, const Scene &before, Axis axis, int head, const Sources &sources) {
    const auto along = [&](Axis own, int length) {
        if (own == Axis::CombinedColumns && before.outputWeights.empty()) {
            if (axis == Axis::ValueColumns)
                return concatSources(before, head, sources);
            own = Axis::ConcatColumns;
        }
        const bool follows = areLinked(before, own, axis) &&
                             (!isPerHead(axis) || before.keyOwner(0) == before.keyOwner(head));
        return follows ? sources : unchangedOrder(length);
    };
    const Sources rows = along(stageInfo(goal.stage).rows, goal.target.rows());
    const Sources columns = along(stageInfo(goal.stage).columns, goal.target.columns());
    goal.target = Matrix::generate(int(rows.size()), int(columns.size()), [&](int i, int j) {
        return goal.target.contains(rows[i], columns[j]) ? goal.target(rows[i], columns[j])
                                                         : Goal::free;
    });
}

} // namespace

Sources unchangedOrder(int length) {
    Sources sources(length);
    std::iota(sources.begin(), sources.end(), 0);
    return sources;
}

Sources destinations(const Sources &sources, int oldLength) {
    Q_ASSERT(selectsFrom(sources, oldLength));
    Sources result(oldLength, noEntry);
    for (int index = 0; index < int(sources.size()); ++index)
        if (sources[index] != noEntry)
            result[sources[index]] = index;
    return result;
}

bool maskFits(const Mask &mask, const Scene &scene) {
    return mask.kind != Mask::Custom ||
           (mask.columns == scene.keyCount() &&
            mask.allowed.size() == qsizetype(scene.queryCount()) * scene.keyCount());
}

void rearrangeMask(Mask &mask, const Scene &before, Axis axis, const Sources &sources) {
    const bool queriesChange = areLinked(before, Axis::Queries, axis);
    const bool keysChange = areLinked(before, Axis::Keys, axis);
    // Padding stays at the end, and as long as it was, less what is removed of it.
    if (keysChange && mask.length <= before.keyCount()) {
        const auto padding =
            std::ranges::count_if(sources, [&](int key) { return key >= mask.length; });
        mask.length = std::max(1, int(std::ssize(sources) - padding));
    }
    if (mask.kind != Mask::Custom || !maskFits(mask, before) || !(queriesChange || keysChange))
        return;
    const Sources queries = queriesChange ? sources : unchangedOrder(before.queryCount());
    const Sources keys = keysChange ? sources : unchangedOrder(before.keyCount());
    Mask result{Mask::Custom, int(keys.size())};
    for (const int query : queries)
        for (const int key : keys)
            result.allowed += char(query == noEntry || key == noEntry || mask.allows(query, key));
    mask = result;
}

void rearrange(Scene &scene, Axis axis, int head, const Sources &sources) {
    Q_ASSERT(selectsFrom(sources, axisLength(scene, axis, head)));
    rearrangeMask(scene.options.mask, scene, axis, sources);
    if (scene.goal)
        rearrangeGoal(*scene.goal, scene, axis, head, sources);
    if (axis == Axis::Queries || axis == Axis::Keys) {
        TokenGroup &group = canonicalAxis(scene, axis) == Axis::Keys ? *scene.context : scene.group;
        rearrangeColours(group, sources);
        if (const QList<int> old = std::exchange(group.segments, {}); !old.isEmpty())
            for (const int source : sources)
                group.segments << old.value(source, old.last());
    }
    if (axis == Axis::ValueColumns)
        rearrangeInputs(scene, Axis::ConcatColumns, 0, concatSources(scene, head, sources));
    rearrangeInputs(scene, axis, head, sources);
    if (areLinked(scene, axis, Axis::QueryColumns)) {
        for (int each = 0; each < scene.headCount(); ++each)
            if (scene.keyOwner(each) == scene.keyOwner(head))
                rearrangeLabels(scene, Axis::QueryColumns, each, sources);
        rearrangeLabels(scene, Axis::KeyColumns, head, sources);
    } else {
        rearrangeLabels(scene, axis, head, sources);
    }
}

} // namespace attention
