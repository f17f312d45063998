#include "ui/models/first_look.h"

#include "core/io/files/files.h"
#include "core/io/scene/examples.h"

namespace attention {
namespace {

// The models read English, so these are not translated.
QString textFor(ModelConfig::Family family) {
    switch (family) {
    case ModelConfig::Gpt2:
        return "The cat sat on the mat because it was";
    case ModelConfig::Bert:
        return "The animal did not cross the street because it was too tired";
    case ModelConfig::Llama:
        return "Emma loves spicy noodles and Daniel loves quiet wine bars. Tonight Emma orders";
    case ModelConfig::T5:
        return "translate English to French: The red house is small.";
    case ModelConfig::Vit:
        break;
    }
    return {};
}

// A classifier is unsure of a table with many things on it, so it gets one of them alone.
QByteArray firstPhoto(const Model &model) {
    return model.weights().prediction ? readFile(":/photos/apple.png")
                                      : loadExample("picture").model->input.image;
}

HeadPlace firstPlace(const Model &model, const ModelInput &input) {
    const ModelConfig &config = model.config();
    // There "orders" looks at what Emma and Daniel love.
    if (model.name().endsWith("SmolLM2-135M") && input.text == textFor(ModelConfig::Llama) &&
        config.layers >= 22 && config.heads >= 8)
        return {{21}, 7};
    if (config.isEncoderDecoder())
        return {{0, AttentionKind::Cross}};
    return {{config.readsImages() ? config.layers - 1 : 0}};
}

} // namespace

QString firstText(const QString &name) {
    const std::pair<const char *, ModelConfig::Family> signs[]{
        {"bert", ModelConfig::Bert}, {"minilm", ModelConfig::Bert}, {"smollm", ModelConfig::Llama},
        {"t5", ModelConfig::T5},     {"vit", ModelConfig::Vit},     {"dinov2", ModelConfig::Vit}};
    for (const auto &[sign, family] : signs)
        if (name.section('/', -1).contains(sign, Qt::CaseInsensitive))
            return textFor(family);
    return textFor(ModelConfig::Gpt2);
}

std::optional<FirstLook> firstLookAt(const ModelPtr &model, const std::optional<ModelInput> &input,
                                     const std::function<bool()> &cancelled) {
    ModelInput read = input.value_or(ModelInput{textFor(model->config().family)});
    if (model->config().readsImages() && read.image.isEmpty())
        read = {.image = fitPhoto(firstPhoto(*model), model->photoRecipe())};
    const ModelRunPtr run = runModel(model, read, {.cancelled = cancelled});
    if (!run)
        return std::nullopt;
    const HeadPlace place = firstPlace(*model, read);
    Scene scene = layerScene(*run, place.layer);
    scene.model->head = place.head;
    if (!run->nextProbabilities.empty())
        setPrediction(scene, predictionOf(*run));
    return FirstLook{run, scene};
}

} // namespace attention
