#include "core/teach/sentences.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/base/parallel.h"
#include "core/base/ranking.h"
#include "core/kernels/difference.h"
#include "core/scene/wording.h"

#include <cmath>
#include <numeric>

namespace attention {
namespace {

constexpr double evenRatio = 0.85;  // A row is even if its smallest is this much of its largest.
constexpr double closeRatio = 0.92; // A lead is narrow if the runner-up has this much of it.
constexpr int mostTaggedValues = 1 << 16;

// Words need quotation marks to stand apart from the sentence; people's names do not.
QString spoken(const Scene &scene, Axis axis, int head, int index) {
    const QString label = isolated(axisLabel(scene, axis, head, index));
    const QStringList &tokens = (axis == Axis::Keys ? scene.keyGroup() : scene.group).tokens;
    const bool isWord = (axis == Axis::Queries || axis == Axis::Keys) && !areNames(tokens);
    return isWord ? tr("“%1”").arg(label) : label;
}

QString namesOf(const Scene &scene, Axis axis, int head, const std::vector<int> &indices) {
    QStringList names;
    for (int index : indices)
        names << spoken(scene, axis, head, index);
    return joinNames(names);
}

QString everyKeyMasked(const Scene &scene, int query) {
    if (scene.attendsToAny(query))
        return {};
    return tr("Every key is masked for %1, so those weights and that output are all zero.")
        .arg(isolated(scene.group.tokens[query]));
}

// By giving a stage a verb, a story says that its columns share a unit.
bool ranksColumns(const Scene &scene, Stage stage) {
    return !wording(scene, readingKey(stage)).isEmpty();
}

bool valuesShareUnit(const Scene &scene) {
    return ranksColumns(scene, Stage::V) || ranksColumns(scene, Stage::Output);
}

Values stageOf(const PlaceholderContext &context, const Cell &region) {
    return context.snapshot.values(context.snapshot.graph()[region]);
}

// 1 if the entry shows as above all others in its column, −1 if as below them all, else 0.
int standingOf(const Values &values, int row, int column, int decimals) {
    const double own = roundShown(values(row, column), decimals);
    bool above = true, below = true;
    for (int other = 0; other < values.rows() && (above || below); ++other)
        if (other != row) {
            const double theirs = roundShown(values(other, column), decimals);
            above &= own > theirs;
            below &= own < theirs;
        }
    return int(above) - int(below);
}

// A row against the other rows, column by column, which holds whatever the columns' units.
QString standingReading(const PlaceholderContext &context, const Cell &row) {
    const Scene &scene = context.snapshot.scene();
    const StageInfo &info = stageInfo(row.stage);
    const Values values = stageOf(context, row);
    if (values.rows() == 1 || context.isHidden(row.at(Cell::all)))
        return {};
    std::vector<int> above, below;
    for (int column = 0; column < values.columns(); ++column)
        if (const int standing = standingOf(values, row.row, column, context.decimals))
            (standing > 0 ? above : below).push_back(column);
    const QString name = spoken(scene, info.rows, row.head, row.row);
    if (above.empty() && below.empty())
        return tr("%1 is within the others’ range throughout.").arg(name);
    return (above.empty() ? tr("%1 is below the rest on %2.") : tr("%1 is above the rest on %2."))
        .arg(name, namesOf(scene, info.columns, row.head, above.empty() ? below : above));
}

// "Has most on" can be read as "more than anyone", so a story's verb serves only if that holds too.
bool leadsColumns(const PlaceholderContext &context, const Cell &row, const std::vector<int> &top) {
    return std::ranges::all_of(top, [&](int column) {
        return !context.isHidden(row.at(Cell::all, column)) &&
               standingOf(stageOf(context, row), row.row, column, context.decimals) > 0;
    });
}

// The entries of one row against each other.
QString rankedReading(const PlaceholderContext &context, const Cell &row) {
    const Scene &scene = context.snapshot.scene();
    const StageInfo &info = stageInfo(row.stage);
    const bool ofWeights = row.stage == Stage::Weights;
    const std::vector<double> values = stageOf(context, row).row(row.row);
    // Weights are told in percent, so neither few decimals nor long rows may make them tie.
    const int weightDecimals = std::max(context.decimals, values.size() > 64 ? 6 : 3);
    const std::vector<int> top = leaders(values, ofWeights ? weightDecimals : context.decimals);
    const auto shown = [&](double value) {
        return ofWeights ? formatPercent(value) : formatShown(value, context.decimals);
    };
    std::vector<double> open;
    for (int column = 0; column < int(values.size()); ++column)
        if (!ofWeights || scene.allows(row.row, column))
            open.push_back(values[column]);
    const auto [least, best] = std::ranges::minmax(open);
    const QString name = spoken(scene, info.rows, row.head, row.row), amount = shown(best);
    const bool positive = ofWeights || roundShown(best, context.decimals) > 0;
    if (open.size() > 1 && top.size() == open.size())
        return (positive ? tr("%1 has an even blend (%2 each).")
                         : tr("%1 has the same everywhere (%2 each)."))
            .arg(name, amount);
    if (open.size() > 1 && positive && least >= evenRatio * best)
        return shown(least) == amount
                   ? tr("%1 has an even blend (%2 each).").arg(name, amount)
                   : tr("%1 has an even blend (%2 to %3).").arg(name, shown(least), amount);
    const QString winners = namesOf(scene, info.columns, row.head, top);
    if (!positive)
        return tr("%1 has nothing above zero; nearest is %2 (%3).").arg(name, winners, amount);
    const double near = closeRatio * best;
    const bool narrow = std::ranges::count_if(open, [&](double value) { return value > near; }) > 1;
    const bool tied = top.size() > 1;
    if (!ofWeights && !leadsColumns(context, row, top))
        return (tied     ? tr("%1 leans to %2, level at %3 each.")
                : narrow ? tr("%1 leans to %2 (%3), narrowly.")
                         : tr("%1 leans to %2 (%3)."))
            .arg(name, winners, amount);
    if (!scene.story.contains(readingKey(row.stage)))
        return (tied     ? tr("%1 attends most to %2, level at %3 each.")
                : narrow ? tr("%1 attends most to %2 (%3), narrowly.")
                         : tr("%1 attends most to %2 (%3)."))
            .arg(name, winners, amount);
    // A verb may go on after its object: "hört … am meisten zu".
    const QString verb = wording(scene, readingKey(row.stage));
    return (tied
                //: %2 is a verb from the scene's story, such as "listens most to".
                ? tr("%1 %2 %3, level at %4 each.")
                : narrow ? tr("%1 %2 %3 (%4), narrowly.") : tr("%1 %2 %3 (%4)."))
        .arg(name, verb.section(u'…', 0, 0).trimmed(),
             joinWords({winners, verb.section(u'…', 1).trimmed()}), amount);
}

QString reading(const Frame &frame, const Cell &row) {
    return readingOf({frame.snapshot(), row.head, frame.view().decimals,
                      [&](const Cell &region) { return frame.isHidden(region); }},
                     row);
}

Interval columnRange(const Matrix &matrix, int column) {
    Interval range{matrix(0, column), matrix(0, column)};
    for (int row = 1; row < matrix.rows(); ++row)
        range = {std::min(range.low, matrix(row, column)),
                 std::max(range.high, matrix(row, column))};
    return range;
}

// How strong each feature of a row is, on one scale.
std::vector<double> strengthsOf(const Scene &scene, const Matrix &profiles, int row) {
    std::vector<double> strengths = Values{profiles}.row(row);
    if (const auto &range = scene.sliderRange) {
        const auto [lowest, highest] = profiles.extent();
        if (lowest >= range->low && highest <= range->high)
            return strengths;
    }
    for (int column = 0; column < profiles.columns(); ++column) {
        const Interval range = columnRange(profiles, column);
        const double share = (strengths[column] - range.low) / (range.high - range.low);
        strengths[column] = share > 0.5 ? share : 0; // A flat column has no share at all.
    }
    return strengths;
}

// Which term of a product's sum is the largest.
QString largestTerm(const Frame &frame, const Cell &cell, const Row &terms) {
    Row sizes(terms.size());
    std::ranges::transform(terms, sizes.begin(), [](double term) { return std::abs(term); });
    const int decimals = frame.view().decimals;
    const std::vector<int> top = leaders(sizes, decimals);
    if (top.size() == terms.size())
        return {};
    const Axis inner = stageInfo(frame.snapshot().graph()[cell].operand(0).id.stage).columns;
    const QString names = namesOf(frame.scene(), inner, cell.head, top);
    if (top.size() > 1)
        return tr("The largest terms come from %1, each of size %2.")
            .arg(names, formatShown(sizes[top.front()], decimals));
    return tr("The largest term comes from %1: %2, in a total of %3.")
        .arg(names, formatShown(terms[top.front()], decimals), frame.shown(cell));
}

struct Change {
    double size = 0;
    Cell first;
    int count = 0; // More than one if they tie at the decimals on show.
};

Change largestChange(const Frame &frame, const Snapshot &baseline, Stage stage) {
    const Matrix now = frame.snapshot().matrix(stage, frame.head());
    const Matrix then = baseline.matrix(stage, frame.head());
    const int decimals = frame.view().decimals;
    const double unit = std::pow(10.0, -decimals);
    Q_ASSERT(now.rows() == then.rows() && now.columns() == then.columns());
    std::vector<double> rowPeaks(now.rows());
    parallelFor(now.rows(), 256, [&](int begin, int end) {
        for (int row = begin; row < end; ++row)
            rowPeaks[row] = kernels::largestDifference(now.view().rowRange(row, row + 1),
                                                       then.view().rowRange(row, row + 1));
    });
    Change change{roundShown(*std::max_element(rowPeaks.begin(), rowPeaks.end()), decimals)};
    for (int row = 0; row < now.rows() && change.size > 0; ++row)
        for (int column = 0; column < now.columns() && rowPeaks[row] > change.size - unit; ++column)
            if (roundShown(std::abs(now(row, column) - then(row, column)), decimals) ==
                    change.size &&
                change.count++ == 0)
                change.first = {stage, frame.head(), row, column};
    return change;
}

} // namespace

QStringList strongestFeatures(const Scene &scene, Stage stage, int row) {
    if (scene.language) // The columns of an embedding stand for nothing.
        return {};
    const Matrix &profiles = *inputMatrix(scene, stage, 0);
    if (profiles.size() > mostTaggedValues) // Every row's tags read the whole matrix.
        return {};
    const std::vector<double> values = strengthsOf(scene, profiles, row);
    std::vector<int> top = strongest(values, 4);
    std::stable_sort(top.begin(), top.end(), [&](int a, int b) { return values[a] > values[b]; });
    // A feature level with the first one left out would be an arbitrary choice.
    const double cut = top.size() == 4 ? values[top.back()] : 0;
    QStringList names;
    for (int index : top)
        if (values[index] > std::max(cut, 0.0) && values[index] >= 0.6 * values[top.front()])
            names << isolated(axisLabel(scene, stageInfo(stage).columns, 0, index));
    return names;
}

QString readingOf(const Frame &frame, Stage stage, int row) {
    return reading(frame, {stage, frame.head(), row});
}

QString readingOf(const PlaceholderContext &context, const Cell &row) {
    const Scene &scene = context.snapshot.scene();
    if (context.isHidden(row))
        return {};
    if (row.stage == Stage::Weights || row.stage == Stage::Output)
        if (QString masked = everyKeyMasked(scene, row.row); !masked.isEmpty())
            return masked;
    const bool ranked =
        row.stage == Stage::Weights ||
        (ranksColumns(scene, row.stage) && shapeOf(scene, row.stage, row.head).columns > 1);
    return closedUp(ranked ? rankedReading(context, row) : standingReading(context, row));
}

bool areNames(const QStringList &tokens) {
    return std::ranges::all_of(
        tokens, [](const QString &token) { return !token.isEmpty() && token[0].isUpper(); });
}

QString listeningSentence(const Frame &frame, int query) {
    constexpr int mostNamed = 4;
    const Scene &scene = frame.scene();
    const int head = frame.head();
    if (frame.isHidden({Stage::Weights, head, query}))
        return {};
    if (QString masked = everyKeyMasked(scene, query); !masked.isEmpty())
        return masked;
    Row weights = frame.snapshot().values(Stage::Weights, head).row(query);
    const double kept = scene.context ? 0 : std::exchange(weights[query], 0);
    const auto heard = std::ranges::count_if(weights, [](double weight) { return weight > 0; });
    std::vector<int> keys = strongest(weights, heard > mostNamed ? mostNamed - 1 : mostNamed);
    std::ranges::stable_sort(keys, std::greater(), [&](int key) { return weights[key]; });
    QStringList parts;
    for (int key : keys)
        if (weights[key] > 0)
            //: A share and whose it is, as an item of the list in "%1 takes %2."
            parts << tr("%1 from %2")
                         .arg(formatPercent(weights[key]), spoken(scene, Axis::Keys, head, key));
    const QString name = spoken(scene, Axis::Queries, head, query);
    if (parts.isEmpty())
        return weights.size() == 1
                   ? tr("%1 is alone, and so keeps %2.").arg(name, formatPercent(kept))
                   : tr("%1 takes nothing from the others.").arg(name);
    // Each share is rounded by itself, as in its heatmap, so they may not add up.
    double percent = roundShown(100 * kept, 0);
    for (int key : keys)
        percent += roundShown(100 * weights[key], 0);
    if (heard > mostNamed) {
        const double rest =
            std::accumulate(keys.begin(), keys.end(), 1 - kept,
                            [&](double left, int key) { return left - weights[key]; });
        percent += roundShown(100 * rest, 0);
        parts << tr("%1 from the rest").arg(formatPercent(std::max(rest, 1e-9)));
    }
    const QString last = parts.takeLast();
    QString taken = parts.isEmpty() ? last : tr("%1 and %2").arg(joinList(parts), last);
    if (percent != 100)
        //: %1 is a list of rounded shares: "43% from Alex and 39% from Daniel".
        taken = tr("about %1").arg(taken);
    return closedUp(kept > 0
                        ? tr("%1 takes %2, and keeps %3.").arg(name, taken, formatPercent(kept))
                        : tr("%1 takes %2.").arg(name, taken));
}

QStringList leanings(const Scene &scene, Stage stage, int head) {
    if (!ranksColumns(scene, stage) || scene.keyWidth(head) < 2)
        return {};
    return axisLabels(scene, stageInfo(stage).columns, head) << tr("a bit of each");
}

QString leaningOf(const Frame &frame, Stage stage, int row) {
    const QStringList choices = leanings(frame.scene(), stage, frame.head());
    if (choices.isEmpty() || frame.isHidden({stage, frame.head(), row}))
        return {};
    const Row values = frame.snapshot().values(stage, frame.head()).row(row);
    const std::vector<int> top = leaders(values, frame.view().decimals);
    const auto [least, best] = std::ranges::minmax(values);
    if (roundShown(best, frame.view().decimals) <= 0)
        return {};
    return least >= evenRatio * best ? choices.last()
           : top.size() == 1         ? isolated(choices[top.front()])
                                     : QString();
}

QString cellNote(const Frame &frame, const Cell &cell, const Worked &worked) {
    if (frame.isHidden(cell))
        return frame.snapshot().overflowOf(cell);
    const bool inSoftmax = isMaskable(cell.stage) || cell.stage == Stage::ExpSum;
    if (QString masked = inSoftmax ? everyKeyMasked(frame.scene(), cell.row) : QString();
        !masked.isEmpty())
        return masked;
    if (frame.snapshot().isMasked(cell))
        return tr("This key is masked: its score counts as −∞, so it gets no share at all.");
    QStringList sentences{worked.remark, largestTerm(frame, cell, worked.terms)};
    if (cell.stage == Stage::Weights || cell.stage == Stage::Output)
        sentences.prepend(reading(frame, cell.in(Stage::Weights).at(cell.row)));
    return closedUp(joinWords(sentences));
}

QString maskedRowSentence(const Scene &scene) {
    for (int query = 0; scene.options.mask.kind != Mask::None && query < scene.queryCount();
         ++query)
        if (QString sentence = everyKeyMasked(scene, query); !sentence.isEmpty())
            return sentence;
    return {};
}

std::vector<double> distancesMoved(const Snapshot &snapshot, int head) {
    const Matrix before = snapshot.matrix(Stage::V, head);
    const Values after = snapshot.values(Stage::Output, head);
    std::vector<double> units(before.columns(), 1);
    if (!valuesShareUnit(snapshot.scene()))
        for (int column = 0; column < before.columns(); ++column) {
            const Interval range = columnRange(before, column);
            units[column] = range.high - range.low;
        }
    std::vector<double> distances(before.rows());
    for (int row = 0; row < before.rows(); ++row) {
        double squares = 0;
        for (int column = 0; column < before.columns(); ++column)
            if (const double unit = units[column]; unit > 0 && std::isfinite(unit))
                squares += std::pow((after(row, column) - before(row, column)) / unit, 2);
        distances[row] = std::min(std::sqrt(squares), std::numeric_limits<double>::max());
    }
    return distances;
}

std::vector<int> movers(std::vector<double> distances, bool most, int decimals) {
    for (double &distance : distances)
        distance *= most ? 1 : -1;
    return leaders(distances, decimals);
}

QString movementSentence(const Frame &frame) {
    const Scene &scene = frame.scene();
    const int head = frame.head(), decimals = frame.view().decimals;
    if (scene.context || scene.valueWidth(head) == 0 || frame.isHidden({Stage::Output, head}))
        return {};
    if (QString masked = maskedRowSentence(scene); !masked.isEmpty())
        return masked;
    const std::vector<double> distances = distancesMoved(frame.snapshot(), head);
    const std::vector<int> most = movers(distances, true, decimals);
    const std::vector<int> least = movers(distances, false, decimals);
    const QString furthest = formatShown(distances[most.front()], decimals);
    const QString sentence =
        most.size() == distances.size()
            ? tr("Every output is at a distance of %1 from its own value.").arg(furthest)
            : tr("Moved furthest from their own value: %1 (a distance of %2). Moved least: %3 "
                 "(%4).")
                  .arg(namesOf(scene, Axis::Queries, head, most), furthest,
                       namesOf(scene, Axis::Queries, head, least),
                       formatShown(distances[least.front()], decimals));
    const QString measure =
        valuesShareUnit(scene) ? QString() : tr("Each column is scaled to its range.");
    return closedUp(joinWords({sentence, measure}));
}

QString changeSentence(const Frame &frame) {
    if (frame.view().comparison == Comparison::Off || frame.isHidden({Stage::Output, frame.head()}))
        return {};
    const int decimals = frame.view().decimals;
    for (Stage stage : {Stage::Weights, Stage::Output}) {
        if (!hasStage(frame.scene(), stage, frame.head()))
            continue;
        const Snapshot *baseline = frame.baseline(stage, frame.head());
        if (!baseline)
            return tr(
                "Rows or columns have come, gone or moved since pinning. Pin again to compare.");
        const Change change = largestChange(frame, *baseline, stage);
        if (change.count == 0)
            continue;
        const Cell &cell = change.first;
        const bool ranked = stage == Stage::Weights || valuesShareUnit(frame.scene());
        QString sentence =
            (stage == Stage::Weights ? tr("The weight of %1 on %2 moved most, from %3 to %4.")
             : ranked ? tr("No weight moved. The output of %1 on %2 moved most, from %3 to %4.")
                      : tr("No weight moved, but outputs did: that of %1 on %2 from %3 to %4."))
                .arg(isolated(frame.label(Axis::Queries, cell.row)),
                     isolated(frame.label(stageInfo(stage).columns, cell.column)),
                     formatShown(baseline->value(cell), decimals), frame.shown(cell));
        if (ranked && change.count > 1)
            sentence =
                joinWords({sentence, trn("%n more {moved|moved} as far.", change.count - 1)});
        return closedUp(sentence);
    }
    return tr("No weight or output has moved.");
}

} // namespace attention
