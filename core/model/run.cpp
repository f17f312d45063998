#include "core/model/run.h"

#include "core/graph/sampling.h"
#include "core/model/forward_pass.h"

namespace attention {
namespace {

// A decoder that never ends its text is stopped here.
constexpr int mostGreedyTokens = 512;

int sharedTokens(const QList<Token> &a, const QList<Token> &b) {
    const auto isSame = [](const Token &x, const Token &y) { return x.id == y.id; };
    return int(std::ranges::mismatch(a, b, isSame).in1 - a.begin());
}

// Takes over what `earlier` has computed of a stack. Gives the first token still to be computed.
int reuse(const StackRun &earlier, StackRun &stack) {
    stack.streams = earlier.streams;
    stack.cache = earlier.cache;
    return std::min(sharedTokens(stack.tokens, earlier.tokens), int(stack.tokens.size()) - 1);
}

// Adds a token to the stack that predicts, and predicts again. False if cancelled.
bool append(ModelRun &run, int id, const RunOptions &options) {
    StackRun &stack = run.decoder.tokens.isEmpty() ? run.encoder : run.decoder;
    stack.tokens << run.model->tokenOf(id);
    return passThrough(run, stack, int(stack.tokens.size()) - 1, options);
}

bool writeGreedily(ModelRun &run, const RunOptions &options) {
    const auto replacement = std::exchange(run.intervention.replacement, {});
    bool goesOn = passThrough(run, run.decoder, 0, options);
    while (goesOn && run.decoder.tokens.size() < mostGreedyTokens) {
        const int id = Sampler().choose(run.nextProbabilities);
        if (run.model->config().endTokens.contains(id))
            break;
        goesOn = append(run, id, options);
    }
    run.intervention.replacement = replacement;
    return goesOn;
}

bool decode(ModelRun &run, const ModelRun *earlier, const RunOptions &options) {
    StackRun &decoder = run.decoder;
    decoder.tokens = run.model->decoderTokensOf(run.input);
    if (run.input.target)
        return passThrough(run, decoder, earlier ? reuse(earlier->decoder, decoder) : 0, options);
    const QList<Token> written = decoder.tokens.sliced(1);
    decoder.tokens.resize(1);
    if (!writeGreedily(run, options))
        return false;
    const int done = int(decoder.tokens.size());
    decoder.tokens << written;
    run.model->checkTokens(decoder.tokens);
    return (written.isEmpty() && !run.intervention.replacement) ||
           passThrough(run, decoder, done - 1, options);
}

StackRun emptyStack(const ModelConfig &config, AttentionKind kind, const Intervention &changes) {
    const bool isDecoder = kind == AttentionKind::Decoder;
    const int first = isDecoder ? config.layers : 0;
    const int end = isDecoder ? config.blockCount() : config.layers;
    const bool handsOn = end < config.blockCount();
    // Streams are computed again from cached keys, and with the model's own blocks.
    const bool isSparse = config.cachesKeys(kind) && !changes.replacement;
    return {.firstBlock = first,
            .endBlock = end,
            .streams = {config, first, handsOn ? end + 1 : end, isSparse},
            .cache = {config, config.causal ? config.layers : config.decoderLayers}};
}

std::shared_ptr<ModelRun> startRun(const ModelPtr &model, const ModelInput &input,
                                   const RunOptions &options) {
    const ModelConfig &config = model->config();
    const Intervention &changes = options.intervention;
    if (options.lastLayer)
        model->checkLayer(*options.lastLayer);
    for (const HeadPlace &place : changes.headsOff)
        model->checkHead(place);
    auto run = std::make_shared<ModelRun>(
        ModelRun{model, input, changes, emptyStack(config, AttentionKind::Encoder, changes),
                 emptyStack(config, AttentionKind::Decoder, changes)});
    run->encoder.tokens = model->tokensOf(input);
    const ModelRun *earlier = options.earlier.get();
    if (earlier &&
        (earlier->model != model || !earlier->isWhole || changes.replacement ||
         earlier->intervention.replacement || earlier->intervention.headsOff != changes.headsOff))
        earlier = nullptr;
    if (earlier && config.isEncoderDecoder() && earlier->queries() == run->queries()) {
        run->encoder = earlier->encoder;
    } else {
        const int first = earlier && config.causal ? reuse(earlier->encoder, run->encoder) : 0;
        earlier = nullptr;
        if (!passThrough(*run, run->encoder, first, options))
            return nullptr;
    }
    const bool stops = options.lastLayer && options.lastLayer->kind == AttentionKind::Encoder;
    if (config.isEncoderDecoder() && !stops && !decode(*run, earlier, options))
        return nullptr;
    run->isWhole = !stops;
    return run;
}

} // namespace

int ModelRun::predictingToken() const {
    return model->config().readsImages() ? 0 : int(lastStack().tokens.size()) - 1;
}

Matrix ModelRun::streamInto(ModelLayer layer) const {
    model->checkLayer(layer);
    return keptStream(*this, queryStack(layer.kind), model->config().blockOf(layer));
}

Matrix ModelRun::context() const {
    return keptStream(*this, encoder, encoder.endBlock);
}

Mask ModelRun::mask(ModelLayer layer) const {
    Mask window = Mask::ofWindow(model->config().window(layer));
    const QList<Token> &seen = keys(layer.kind);
    if (std::ranges::none_of(seen, &Token::isPadding))
        return window;
    Mask padded{Mask::Custom, int(seen.size())};
    for (int query = 0; query < queries(layer.kind).size(); ++query)
        for (int key = 0; key < seen.size(); ++key)
            padded.allowed += char(!seen[key].isPadding && window.allows(query, key));
    return padded;
}

QList<LikelyToken> ModelRun::likeliest(int count) const {
    return likeliestOf(*model, nextProbabilities, count);
}

ModelInput ModelRun::pinnedInput() const {
    if (!model->config().isEncoderDecoder() || input.target)
        return input;
    ModelInput pinned{.text = input.text, .target = QString()};
    for (const Token &token : decoder.tokens.mid(1))
        pinned.written << token.id;
    return pinned;
}

QList<LikelyToken> likeliestOf(const Model &model, const std::vector<double> &probabilities,
                               int count) {
    QList<LikelyToken> tokens;
    for (const int id : likeliestFirst(probabilities, count))
        tokens << LikelyToken{model.tokenOf(id).label, probabilities[id], id};
    return tokens;
}

ModelRunPtr runModel(const ModelPtr &model, const ModelInput &input, const RunOptions &options) {
    return startRun(model, input, options);
}

std::vector<int> continueText(const ModelPtr &model, ModelInput input, int count,
                              const std::function<int(const std::vector<double> &)> &choose,
                              const RunOptions &options) {
    const ModelConfig &config = model->config();
    Q_ASSERT(!options.lastLayer);
    if (!model->writes())
        throw Error(tr("%1 does not predict next tokens, so it cannot write").arg(model->name()));
    if (config.isEncoderDecoder() && !input.target)
        input.target = QString();
    const std::shared_ptr<ModelRun> run = startRun(model, input, options);
    if (!run)
        return {};
    if (const qsizetype room = config.context() + 1 - run->lastStack().tokens.size(); count > room)
        throw Error(trn("after this text, the model has room for %n {token|tokens}", room));
    std::vector<int> ids{choose(run->nextProbabilities)};
    while (std::ssize(ids) < count && !config.endTokens.contains(ids.back()) &&
           append(*run, ids.back(), options))
        ids.push_back(choose(run->nextProbabilities));
    return ids;
}

} // namespace attention
