#include "core/model/embedding.h"

namespace attention {
namespace {

int positionOf(const ModelConfig &config, const QList<Token> &tokens, int token) {
    if (config.firstPosition == 0)
        return token;
    if (tokens[token].isPadding)
        return config.firstPosition - 1;
    return config.firstPosition + token -
           int(std::ranges::count_if(tokens.begin(), tokens.begin() + token, &Token::isPadding));
}

void embedWords(const Model &model, const QList<Token> &tokens, TokenPanel &panel) {
    const ModelWeights &weights = model.weights();
    const int d = model.config().width;
    Floats rows(panel.count, d);
    std::vector<float> other(d);
    for (int index = 0; index < panel.count; ++index) {
        const int token = panel.first + index;
        float *row = rows.edit().row(index);
        const auto add = [&](const Tensor &table, qint64 entry) {
            table.read(entry * d, d, other.data());
            std::transform(other.begin(), other.end(), row, row, std::plus());
        };
        weights.words.read(qint64(tokens[token].id) * d, d, row);
        if (weights.tokenTypes)
            add(*weights.tokenTypes, tokens[token].segment);
        if (weights.positions)
            add(*weights.positions, positionOf(model.config(), tokens, token));
    }
    panel.load(rows.view());
    if (!weights.embeddingNorm.gain.empty())
        applyNorm(model, 0, weights.embeddingNorm, panel.stream.view(), panel.stream.edit());
}

// `pixels` is 3 × height × width. The first token is the class token, which has no patch.
void embedPatches(const Model &model, const std::vector<float> &pixels, TokenPanel &panel) {
    const ModelConfig &config = model.config();
    const int side = config.patchSide;
    const int height = model.photoRecipe().height, width = model.photoRecipe().width;
    Floats patches(3 * side * side, panel.columns()), projected(config.width, panel.columns());
    for (int column = 0; column < panel.columns(); ++column) {
        const int patch = std::max(0, panel.first + std::min(column, panel.count - 1) - 1);
        const int top = patch / config.patchColumns * side,
                  left = patch % config.patchColumns * side;
        for (int colour = 0, row = 0; colour < 3; ++colour)
            for (int y = top; y < top + side; ++y)
                for (int x = left; x < left + side; ++x)
                    patches.edit().row(row++)[column] = pixels[(colour * height + y) * width + x];
    }
    applyLayer(model.weights().patchProjection, patches.view(), projected.edit());
    for (int row = 0; panel.first == 0 && row < config.width; ++row)
        projected.edit().row(row)[0] = 0;
    panel.load({&model.weights().patchPlaces[std::size_t(panel.first) * config.width], panel.count,
                config.width, config.width});
    kernels::addScaled(projected.view(), nullptr, panel.stream.edit());
}

} // namespace

void embed(const ModelRun &run, const StackRun &stack, std::vector<TokenPanel> &panels) {
    const Model &model = *run.model;
    const std::vector<float> pixels = model.config().readsImages()
                                          ? photoPixels(run.input.image, model.photoRecipe())
                                          : std::vector<float>();
    forEachPanel(panels, [&](TokenPanel &panel) {
        if (pixels.empty())
            embedWords(model, stack.tokens, panel);
        else
            embedPatches(model, pixels, panel);
    });
}

} // namespace attention
