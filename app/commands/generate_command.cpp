#include "app/console.h"
#include "app/scene_options.h"
#include "core/graph/language_model.h"
#include "core/io/files/json_writer.h"
#include "core/model/layer_scene.h"
#include "core/scene/language.h"

#include <limits>

namespace attention {
namespace {

constexpr int mostTokens = 4096, usualTokens = 10;

struct Written {
    std::vector<int> ids;
    QString text;
};

Sampling samplingOf(const Arguments &arguments) {
    constexpr int most = std::numeric_limits<int>::max();
    return {arguments.number("--sample-temperature", tr("%1: %2 is not a number from 0 up"),
                             [](double value) { return value >= 0; }),
            arguments.integer("--top-k", 1, most),
            arguments.number("--top-p", tr("%1: %2 is not a number above 0 and up to 1"),
                             [](double value) { return value > 0 && value <= 1; }),
            std::uint32_t(arguments.integer("--seed", 0, most).value_or(1))};
}

Written writtenBy(const Scene &scene, int count, const Sampling &sampling) {
    if (!scene.language)
        throw Error(tr("this scene has no vocabulary; the example tiny-gpt has one"));
    Written written;
    QStringList words = scene.group.tokens;
    for (const WrittenWord &word : writeOn(scene, count, sampling)) {
        written.ids.push_back(word.id);
        words << scene.language->words[word.id];
    }
    // With its first space, as a model's text has, so that it can be put after the prompt.
    written.text = textOfWords(words).sliced(textOfWords(scene.group.tokens).size());
    return written;
}

Written writtenByModel(const ChosenScene &chosen, int count, const Sampling &sampling) {
    if (!chosen.scene.model)
        throw Error(
            tr("the scene is no longer a layer of the model, so the model cannot write with it"));
    chosen.evaluate();
    const ModelRun &prompt = *chosen.modelRun;
    Sampler sampler(sampling);
    const std::vector<int> ids =
        continueText(prompt.model, prompt.input, count,
                     [&](const std::vector<double> &next) { return sampler.choose(next); },
                     {.intervention = interventionOf(chosen.scene)});
    const bool hasEnded = prompt.model->config().endTokens.contains(ids.back());
    QString text = prompt.model->tokenizer().decode({ids.begin(), ids.end() - int(hasEnded)});
    // A decoder that starts afresh has no word for its first space to follow.
    if (prompt.model->config().isEncoderDecoder() &&
        prompt.input.target.value_or(QString()).isEmpty() && text.startsWith(' '))
        text.remove(0, 1);
    return {ids, text};
}

void generate(const Arguments &arguments) {
    const int count = arguments.integer("--tokens", 1, mostTokens).value_or(usualTokens);
    const Sampling sampling = samplingOf(arguments);
    const ChosenScene chosen = chooseScene(arguments, ModelDepth::ChosenLayer, PoolingUse::InView);
    if (chosen.pooling != Pooling())
        throw UsageError(tr("pooled weights are for reading, and change nothing that is written"));
    const Written written = chosen.modelRun ? writtenByModel(chosen, count, sampling)
                                            : writtenBy(chosen.scene, count, sampling);
    JsonWriter json(writeOutput);
    json.object([&] {
        json.key("ids").integers({written.ids.begin(), written.ids.end()});
        json.key("text").text(written.text);
    });
    chosen.tellNotes();
}

} // namespace

Command generateCommand() {
    return {
        .name = "generate",
        .summary = tr("Write on from a text, with a model or a scene that has a vocabulary"),
        .options = {{"--tokens", "N",
                     tr("How many tokens to write; %1 by default").arg(usualTokens)},
                    {"--sample-temperature", "T",
                     tr("Draw each token by chance, with the logits divided by this")},
                    {"--top-k", "K", tr("Draw among this many of the likeliest tokens")},
                    {"--top-p", "P",
                     tr("Draw among the fewest likeliest tokens that together have this share")},
                    {"--seed", "S", tr("The same seed gives the same draws; 1 by default")}},
        .examples = {"generate --example tiny-gpt --text 'Emma is hungry' --tokens 7",
                     "generate --example tiny-gpt --sample-temperature 0.8 --top-k 5 --seed 2"},
        .run = generate,
    };
}

} // namespace attention
