#include "core/scene/scene.h"

#include "core/base/error.h"
#include "core/scene/inputs.h"

#include <cmath>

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

void switchHead(Options &options, const HeadPlace &place, bool isOn) {
    options.headsOff.removeAll(place);
    if (!isOn)
        options.headsOff << place;
    std::ranges::sort(options.headsOff, {}, [](const HeadPlace &each) {
        return std::tuple(each.layer.kind, each.layer.layer, each.head);
    });
}

SharedScene::SharedScene(Scene scene) {
    scene.lesson = {};
    m_scene = std::make_shared<const Scene>(std::move(scene));
}

bool SharedScene::operator==(const SharedScene &other) const {
    return m_scene == other.m_scene || (m_scene && other.m_scene && *m_scene == *other.m_scene);
}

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

HeadPlace Scene::placeOf(int head, int layerIndex) const {
    const ModelLayer first = model ? model->layer : ModelLayer();
    return {{first.layer + layerIndex, first.kind}, head};
}

bool Scene::hasHead(const HeadPlace &place) const {
    const ModelLayer first = placeOf(0, 0).layer;
    return place.layer.kind == first.kind && place.layer.layer >= first.layer &&
           place.layer.layer - first.layer < layerCount() && place.head < headCount();
}

bool Scene::hasPatches() const {
    return model && !model->input.image.isEmpty() && model->patches.count() > 0 &&
           model->patches.count() <= std::min(queryCount(), keyCount());
}

bool Scene::attendsToAny(int query) const {
    const kernels::MaskView window = mask().view();
    for (int key = window.firstKey(query, keyCount()); key < window.endKey(query, keyCount());
         ++key)
        if (allows(query, key))
            return true;
    return false;
}

int Scene::concatenatedWidth() const {
    int width = 0;
    for (int head = 0; head < headCount(); ++head)
        width += valueWidth(head);
    return width;
}

std::pair<int, int> Scene::sourceOfConcatenated(int column) const {
    Q_ASSERT(column >= 0 && column < concatenatedWidth());
    int head = 0;
    while (column >= valueWidth(head))
        column -= valueWidth(head++);
    return {head, column};
}

double Scene::scaleDivisor(int head) const {
    return options.scale.kind == Scale::SqrtDk ? std::sqrt(keyWidth(head)) : options.scale.divisor;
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
