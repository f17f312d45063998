#include "ui/state/layer_request.h"

#include "core/graph/sampling.h"
#include "core/lesson/lesson_record.h"

namespace attention {
namespace {

// `layer` with all in which `current` differs from `untouched` that depends on neither the layer
// nor the tokens.
Scene withWordsAndOptions(Scene layer, const Scene &current, const Scene &untouched) {
    const auto keep = [&](auto member) {
        if (current.*member != untouched.*member)
            layer.*member = current.*member;
    };
    layer.model->head = current.model->head;
    keep(&Scene::title);
    keep(&Scene::story);
    keep(&Scene::glossary);
    keep(&Scene::decimals);
    keep(&Scene::sliderRange);
    OptionChanges options = optionChanges(untouched.options, current.options);
    if (current.options.mask.kind == Mask::Custom &&
        (current.group.tokens != layer.group.tokens ||
         current.keyGroup().tokens != layer.keyGroup().tokens))
        options.mask.reset();
    options.headsOff = current.options.headsOff;
    layer.options = withChanges(layer.options, options);
    return layer;
}

// Within a layer, edits of its numbers last too, unless they no longer fit the model.
Scene withUsersWork(const Scene &layer, Scene current, const Scene &untouched) {
    Scene scene = withWordsAndOptions(layer, current, untouched);
    const ModelSource &source = *current.model;
    if (source.layer != layer.model->layer || (!source.isRunning && isAsModelGave(current)))
        return scene;
    if (!source.given)
        current.model->given = SharedScene(untouched);
    failureOf([&] { scene = withEditsOf(layer, current); });
    return scene;
}

// Without the decoder's start token.
std::vector<int> decodedIds(const ModelRun &run) {
    std::vector<int> ids;
    for (const Token &token : run.decoder.tokens.mid(1))
        ids.push_back(token.id);
    return ids;
}

// Gives another run the tokens of this one, whatever its decoder would write by itself.
ModelInput pinnedInput(const ModelRun &run) {
    if (!run.model->config().isEncoderDecoder() || run.input.target)
        return run.input;
    const std::vector<int> ids = decodedIds(run);
    return {.text = run.input.text, .target = QString(), .written = {ids.begin(), ids.end()}};
}

ModelInput spelledInput(const ModelRun &run) {
    ModelInput input = run.input;
    const QList<int> written = std::exchange(input.written, {});
    if (run.model->config().isEncoderDecoder() && (!input.target || !written.isEmpty()))
        input.target = run.model->tokenizer().decode(decodedIds(run));
    else if (!written.isEmpty())
        input.text += run.model->tokenizer().decode({written.begin(), written.end()});
    return input;
}

class Answerer {
public:
    Answerer(const LayerRequest &request, const std::function<bool()> &cancelled)
        : m_request(request), m_current(request.current), m_cancelled(cancelled),
          m_model(request.model ? request.model : Model::open(request.nameOrFolder)) {}

    std::optional<LayerAnswer> answer() {
        ModelRuns &runs = m_answer.runs;
        runs.shown = run(wantedInput(), {m_current.options.headsOff}, m_request.earlier.shown);
        if (!runs.shown)
            return std::nullopt;
        m_answer.spelled = spelledInput(*runs.shown);
        m_answer.scene = m_current;
        if (m_request.renews)
            renew();
        m_answer.problem = failureOf([this] { predict(); });
        if (m_cancelled())
            return std::nullopt;
        if (m_request.renews)
            m_answer.scene = withStepsAsTheyAre(m_answer.scene, m_current);
        return std::move(m_answer);
    }

private:
    ModelInput wantedInput() const {
        ModelInput input = m_request.input;
        if (m_request.photo)
            input.image = m_request.photo(m_model->photoRecipe());
        if (m_request.draw)
            input.written
                << Sampler(*m_request.draw).choose(m_request.earlier.edited->nextProbabilities);
        return input;
    }

    ModelRunPtr run(const ModelInput &input, const Intervention &changes,
                    const ModelRunPtr &earlier) const {
        if (earlier && earlier->input == input && !changes.replacement &&
            earlier->intervention.headsOff == changes.headsOff)
            return earlier;
        return runModel(m_model, input,
                        {.cancelled = m_cancelled, .earlier = earlier, .intervention = changes});
    }

    void renew() {
        const ModelRunPtr &shown = m_answer.runs.shown;
        const ModelSource &source = *m_current.model;
        const Scene layer = layerScene(*shown, m_request.layer);
        Scene untouched = source.isRunning ? *source.given : layer;
        // A file does not say which of its words and numbers are the user's.
        if (!source.isRunning && (source.input != shown->input || source.layer != m_request.layer))
            if (const ModelRunPtr old = run(source.input, shown->intervention, shown))
                untouched = layerScene(*old, source.layer);
        m_answer.scene = withUsersWork(layer, m_current, untouched);
        // Whatever does not survive the way back was left behind.
        Scene kept = withUsersWork(untouched, m_answer.scene, layer);
        kept.model = source;
        m_answer.setsAside = SharedScene(std::move(kept)) != SharedScene(m_current);
        m_answer.origin = layer;
        m_answer.origin.options.headsOff.clear();
    }

    void predict() {
        ModelRuns &runs = m_answer.runs;
        Scene &scene = m_answer.scene;
        if (runs.shown->nextProbabilities.empty())
            return;
        const ModelInput input = pinnedInput(*runs.shown);
        runs.untouched = scene.options.headsOff.isEmpty()
                             ? runs.shown
                             : run(input, {}, m_request.earlier.untouched);
        runs.edited =
            isAsModelGave(scene) ? runs.shown : run(input, interventionOf(scene), nullptr);
        if (!runs.untouched || !runs.edited)
            return;
        const Prediction &known = scene.model->prediction;
        const bool isUntouched = runs.edited == runs.untouched;
        // Another layer of the same pass has the same prediction.
        const ModelRuns &earlier = m_request.earlier;
        const bool isKnown = runs.edited == earlier.edited && runs.untouched == earlier.untouched;
        runs.prediction =
            isKnown ? earlier.prediction
                    : predictionOf(*runs.edited, isUntouched ? nullptr : runs.untouched.get());
        // Saved numbers stay to the last digit, so that the scene is still the one in its file.
        if (!m_request.renews && isPredictionCurrent(scene) && known.next.value(0).id >= 0) {
            scene.model->prediction.sorted = runs.prediction.sorted;
            return;
        }
        setPrediction(scene, runs.prediction);
    }

    const LayerRequest &m_request;
    const Scene &m_current;
    const std::function<bool()> &m_cancelled;
    ModelPtr m_model;
    LayerAnswer m_answer;
};

} // namespace

std::optional<LayerAnswer> answerTo(const LayerRequest &request,
                                    const std::function<bool()> &cancelled) {
    return Answerer(request, cancelled).answer();
}

} // namespace attention
