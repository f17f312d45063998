#include "core/model/layer_scene.h"

#include "core/base/limits.h"
#include "core/graph/snapshot.h"
#include "core/scene/inputs.h"

#include <QRegularExpression>

namespace attention {
namespace {

// How much of a model's layer is saved. Each has all the results of the one before.
enum class Extent {
    Projected, // Q, K and V
    Attention, // X and the block as far as the first residual sum
    Whole,
};

Extent extentFor(Stage stage) {
    if (stage == Stage::Weights)
        return Extent::Projected;
    return stage <= Stage::Residual1 ? Extent::Attention : Extent::Whole;
}

// Any word that is a stage's name counts, which at worst saves more than is needed.
Extent extentFor(const QString &text) {
    static const QRegularExpression word(R"([A-Za-z_0-9]+)");
    Extent extent = Extent::Projected;
    for (const QRegularExpressionMatch &found : word.globalMatch(text))
        for (const StageInfo &info : allStages())
            if (found.capturedView().compare(QLatin1String(info.name), Qt::CaseInsensitive) == 0)
                extent = std::max(extent, extentFor(info.stage));
    return extent;
}

QString placeholdersIn(const QString &text) {
    const qsizetype first = text.indexOf('{');
    return first < 0 ? QString() : text.mid(first, text.lastIndexOf('}') - first);
}

Extent extentFor(const Step &step) {
    static const QStringList ofWeights{"sentence", "image",   "lines",
                                       "heads",    "weights", "chart:next-token"};
    static const QRegularExpression ofBlock("^(flow|page:(block|cost|learning))");
    const OptionChanges &options = step.changes.options;
    if (step.page.contains(ofBlock) || step.challenge || step.changes.trained > 0)
        return Extent::Whole;
    QStringList texts = QStringList{step.page, step.select, step.slider} + step.hide + step.cover;
    for (const auto &value : step.changes.values)
        texts << value.first;
    for (const auto &words : stepWords)
        texts << placeholdersIn(step.*words.second);
    const bool showsWeights = (step.isCard() || ofWeights.contains(step.page)) &&
                              options == OptionChanges{.headsOff = options.headsOff};
    return std::max(extentFor(texts.join(' ')),
                    showsWeights ? Extent::Projected : Extent::Attention);
}

BlockWeights withoutFeedForward(const BlockWeights &block) {
    return {.gain1 = block.gain1, .bias1 = block.bias1};
}

// The least that loses nothing of the user's.
Extent leastExtent(const Scene &scene) {
    if (!scene.model || !scene.model->given || scene.layerCount() > 1 || scene.goal)
        return Extent::Whole;
    if (isAsModelGave(scene) && scene.group.features.isEmpty() && !scene.sliderRange &&
        scene.keyGroup().features.isEmpty() && scene.block == scene.model->given->block)
        return Extent::Projected;
    BlockWeights own = scene.blockWeights;
    const BlockWeights &given = scene.model->given->blockWeights;
    std::tie(own.gain1, own.bias1) = std::tie(given.gain1, given.bias1);
    return own == given && scene.block && scene.block->hiddenLabels.isEmpty() ? Extent::Attention
                                                                              : Extent::Whole;
}

// A head's queries and keys are saved as the scores meet them, but for their rotation.
void project(Scene &scene) {
    const Snapshot snapshot(scene);
    for (int index = 0; index < scene.headCount(); ++index) {
        const auto replace = [&](Projection &part, Stage plain, Stage normed) {
            if (part.width() > 0)
                part = {.direct = snapshot.matrix(part.gain.empty() ? plain : normed, index),
                        .labels = part.labels};
        };
        replace(scene.heads[index].query, Stage::Q, Stage::QNormed);
        replace(scene.heads[index].key, Stage::K, Stage::KNormed);
        replace(scene.heads[index].value, Stage::V, Stage::V);
    }
    scene.group.x = scene.outputWeights = scene.outputBias = {};
    if (scene.context)
        scene.context->x = {};
    scene.block.reset();
    scene.blockWeights = {};
}

Scene cutTo(Extent extent, Scene scene) {
    if (extent == Extent::Whole || scene.group.x.empty())
        return scene;
    const bool isGiven = isAsModelGave(scene), predicts = isPredictionCurrent(scene);
    if (extent == Extent::Projected)
        project(scene);
    else
        scene.blockWeights = withoutFeedForward(scene.blockWeights);
    ModelSource &source = *scene.model;
    source.isRunning = false;
    source.weights = nullptr;
    source.given = {};
    source.prediction.madeFor = SharedScene(Scene());
    if (predicts)
        setPrediction(scene, source.prediction);
    if (isGiven)
        source.given = SharedScene(scene);
    return scene;
}

// One of a file's scenes.
struct Part {
    const Scene *scene;
    Extent least;
    Extent shown = Extent::Projected; // by its steps
    Extent kept = Extent::Whole;
};

constexpr double packedBytes = 5.5, writtenBytes = 22; // of one number in a file

double projectedBytes(const Scene &scene) {
    double numbers = 0;
    for (const Head &head : scene.heads)
        numbers += scene.queryCount() * head.query.width() +
                   scene.keyCount() * (head.key.width() + head.value.width());
    return writtenBytes * numbers;
}

// Scenes that have all their weights in common have them once in the file.
double bytesOf(const std::vector<Part> &parts) {
    double bytes = 0;
    QList<QList<const void *>> written;
    for (const Part &part : parts) {
        const bool projects = part.kept == Extent::Projected;
        double weights = 0;
        QList<const void *> identity;
        for (const Cell &input : inputsOf(*part.scene)) {
            const Matrix &matrix = *inputMatrix(*part.scene, input);
            const Axis rows = stageInfo(input.stage).rows;
            if (input.stage == Stage::ScoreBias ||
                (!projects && (rows == Axis::Queries || rows == Axis::Keys))) {
                bytes += packedBytes * double(matrix.size());
            } else if (extentFor(input.stage) <= part.kept) {
                weights += packedBytes * double(matrix.size());
                identity << matrix.identity();
            }
        }
        bytes += (projects ? projectedBytes(*part.scene) : 0) +
                 (written.contains(identity) ? 0 : weights);
        written << identity;
    }
    return bytes;
}

Extent usualExtent(const Part &part) {
    constexpr double smallFile = 1 << 20;
    const Scene &scene = *part.scene;
    if (!scene.model || !scene.model->isRunning || !isAsModelGave(scene))
        return Extent::Whole;
    const Extent needed = std::max(part.least, part.shown);
    // For many tokens, X and the matrices take less room than Q, K and V.
    const double otherwise =
        bytesOf({{.scene = &scene, .least = part.least, .kept = Extent::Attention}});
    return needed == Extent::Projected && projectedBytes(scene) > std::max(smallFile, otherwise)
               ? Extent::Attention
               : needed;
}

// What no step shows goes first, and the later scenes before the earlier.
void fitIntoFile(std::vector<Part> &parts) {
    constexpr double room = 0.85 * limits::fileBytes;
    for (const auto &[extent, sparesSteps] : {std::pair(Extent::Attention, true),
                                              {Extent::Attention, false},
                                              {Extent::Projected, false}})
        for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
            if (bytesOf(parts) <= room)
                return;
            part->kept = std::min(
                part->kept, std::max({extent, part->least, sparesSteps ? part->shown : extent}));
        }
}

// The scene comes first, and a step without one of its own shows that.
qsizetype indexOf(const std::vector<Part> &parts, const SharedScene &own) {
    return own ? std::ranges::find(parts, &*own, &Part::scene) - parts.begin() : 0;
}

std::vector<Part> partsOf(const Scene &scene) {
    std::vector<Part> parts{{&scene, leastExtent(scene)}};
    for (const Step &step : scene.lesson.steps) {
        for (const SharedScene &own : {step.scene, step.against ? step.against : step.scene}) {
            if (indexOf(parts, own) == std::ssize(parts))
                parts.push_back({&*own, leastExtent(*own)});
            if (Part &part = parts[indexOf(parts, own)]; part.scene->model)
                part.shown = std::max(part.shown, extentFor(step));
        }
    }
    if (std::ranges::all_of(parts, [](const Part &part) { return part.least == Extent::Whole; }))
        return parts;
    for (Part &part : parts)
        part.kept = usualExtent(part);
    fitIntoFile(parts);
    return parts;
}

} // namespace

QString lossInSaving(const Scene &scene) {
    const std::vector<Part> parts = partsOf(scene);
    const auto loses = [&](const SharedScene &own) {
        const Part &part = parts[indexOf(parts, own)];
        return part.kept < usualExtent(part) && !part.scene->group.x.empty();
    };
    QStringList steps;
    for (qsizetype index = 0; index < scene.lesson.steps.size(); ++index)
        if (const Step &step = scene.lesson.steps[index];
            loses(step.scene) || (step.against && loses(step.against)))
            steps << QString::number(index + 1);
    if (steps.isEmpty() && !loses({}))
        return {};
    const QString loss =
        steps.isEmpty()
            ? tr("The file would be too large, so it lacks some of the model’s own matrices.")
            : trn("The file would be too large, so it lacks some of the model’s own matrices in "
                  "%n {step|steps}: %1.",
                  steps.size())
                  .arg(steps.join(tr(", ")));
    return loss + ' ' +
           tr("Your edits are saved. To keep everything, save fewer layers in one file.");
}

Scene portableScene(const Scene &scene) {
    const std::vector<Part> parts = partsOf(scene);
    Scene portable = cutTo(parts.front().kept, scene);
    std::vector<SharedScene> cut(parts.size());
    for (Step &step : portable.lesson.steps)
        for (SharedScene *own : {&step.scene, &step.against})
            if (const auto index = indexOf(parts, *own);
                *own && parts[index].kept != Extent::Whole) {
                if (!cut[index])
                    cut[index] = SharedScene(cutTo(parts[index].kept, **own));
                *own = cut[index];
            }
    return portable;
}

} // namespace attention
