#include "ui/state/layer_request.h"

#include "core/graph/sampling.h"
#include "core/lesson/lesson_record.h"

namespace attention {
namespace {

ModelInput spelledInput(const ModelRun &run) {
    ModelInput input = run.input;
    const QList<int> written = std::exchange(input.written, {});
    if (run.model->config().isEncoderDecoder() && (!input.target || !written.isEmpty())) {
        std::vector<int> ids;
        for (const Token &token : run.decoder.tokens.mid(1)) // Without the start token.
            ids.push_back(token.id);
        input.target = run.model->tokenizer().decode(ids);
    } else if (!written.isEmpty()) {
        input.text += run.model->tokenizer().decode({written.begin(), written.end()});
    }
    return input;
}

bool continues(const TokenGroup &longer, const TokenGroup &start) {
    return longer.tokens.mid(0, start.tokens.size()) == start.tokens;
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
            input.written << Sampler(*m_request.draw)
                                 .choose(m_request.earlier.edited->nextProbabilities,
                                         *m_request.earlier.prediction.sorted);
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
        // A file lacks some matrices and may round otherwise, so it never comes back the same.
        const bool keepsFilesEdits =
            !source.isRunning && !m_current.goal && source.layer == m_request.layer &&
            !isAsModelGave(m_answer.scene) && continues(layer.group, m_current.group) &&
            continues(layer.keyGroup(), m_current.keyGroup());
        m_answer.setsAside =
            !keepsFilesEdits && SharedScene(std::move(kept)) != SharedScene(m_current);
        m_answer.origin = layer;
        m_answer.origin.options.headsOff.clear();
    }

    void predict() {
        ModelRuns &runs = m_answer.runs;
        Scene &scene = m_answer.scene;
        const ModelInput input = runs.shown->pinnedInput();
        const auto runEdited = [&] {
            runs.edited =
                isAsModelGave(scene) ? runs.shown : run(input, interventionOf(scene), nullptr);
        };
        if (runs.shown->nextProbabilities.empty()) {
            failureOf(runEdited); // Only the map of the heads wants it.
            return;
        }
        runs.untouched = scene.options.headsOff.isEmpty()
                             ? runs.shown
                             : run(input, {}, m_request.earlier.untouched);
        runEdited();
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
