#include "core/scene/model_source.h"

#include "core/base/error.h"
#include "core/scene/inputs.h"

namespace attention {
namespace {

bool haveSameNumbers(const Scene &scene, const Scene &other, bool comparesHeadsOff) {
    Options options = scene.options;
    if (!comparesHeadsOff)
        options.headsOff = other.options.headsOff;
    const QList<Cell> inputs = inputsOf(scene);
    return options == other.options && scene.block == other.block && inputs == inputsOf(other) &&
           std::ranges::all_of(inputs, [&](const Cell &input) {
               return *inputMatrix(scene, input) == *inputMatrix(other, input);
           });
}

} // namespace

bool Prediction::operator==(const Prediction &other) const {
    const auto areAlike = [](const LikelyToken &a, const LikelyToken &b) { // Saved without ids.
        return a.label == b.label && a.probability == b.probability;
    };
    return next == other.next && std::ranges::equal(before, other.before, areAlike) &&
           std::ranges::equal(byLayer, other.byLayer, areAlike);
}

QString ModelSource::title() const {
    const QString pattern = !isEncoderDecoder                      ? tr("%1, layer %2")
                            : layer.kind == AttentionKind::Encoder ? tr("%1, encoder, layer %2")
                            : layer.kind == AttentionKind::Decoder
                                ? tr("%1, decoder, layer %2")
                                : tr("%1, cross-attention, layer %2");
    return pattern.arg(name, QString::number(qint64(layer.layer) + 1));
}

bool ModelSource::operator==(const ModelSource &other) const {
    const auto saved = [](const ModelSource &source) {
        return std::tie(source.name, source.input, source.layer, source.head,
                        source.isEncoderDecoder, source.sizes, source.cachedLayers,
                        source.cachedTokens, source.patches, source.prediction);
    };
    return saved(*this) == saved(other);
}

bool isAsModelGave(const Scene &scene) {
    return scene.model && scene.model->given && haveSameNumbers(scene, *scene.model->given, false);
}

bool isPredictionCurrent(const Scene &scene) {
    if (!scene.model)
        return false;
    const SharedScene &own = scene.model->prediction.madeFor,
                      &source = own ? own : scene.model->given;
    return source && haveSameNumbers(scene, *source, true);
}

// The record has no source of its own, or each would keep all the earlier ones alive.
void setPrediction(Scene &scene, Prediction prediction) {
    Scene record = scene;
    record.model.reset();
    prediction.madeFor = SharedScene(std::move(record));
    scene.model->prediction = std::move(prediction);
}

} // namespace attention
