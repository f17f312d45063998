#include "core/model/model.h"

#include "core/model/locate.h"
#include "core/model/model_files.h"

#include <QDir>

namespace attention {
namespace {

// Far more text than any model's context holds, but still tokenized within a second.
constexpr int mostCharacters = 200'000;

// Labelled together, since neighbours may share a character.
QList<Token> writtenTokens(const Tokenizer &tokenizer, const ModelInput &input) {
    QList<Token> tokens;
    for (const QString &label : tokenizer.labels({input.written.begin(), input.written.end()}))
        tokens << Token{input.written[tokens.size()], label};
    return tokens;
}

} // namespace

ModelPtr Model::open(const QString &nameOrFolder) {
    const QString folder = findModel(nameOrFolder);
    if (folder.isEmpty())
        throw missingModel(nameOrFolder);
    // A saved scene is passed around, so it names the folder without its path.
    const QString name =
        folder == nameOrFolder ? QDir(QDir(folder).absolutePath()).dirName() : nameOrFolder;
    return std::make_shared<const Model>(name, folder, readSettings(folder));
}

Model::Model(QString name, QString folder, const ModelSettings &settings)
    : m_name(std::move(name)), m_folder(std::move(folder)), m_config(settings.config),
      m_tokenizer(m_config.readsImages() ? nullptr : readTokenizer(m_folder, m_config)),
      m_photoRecipe(settings.photoRecipe), m_weights(readWeights(m_folder, m_config)) {}

const LayerWeights &Model::block(ModelLayer layer) const {
    checkLayer(layer);
    return m_weights.blocks[m_config.blockOf(layer)];
}

const float *Model::distanceBias(AttentionKind kind, int head) const {
    if (m_config.buckets == 0 || kind == AttentionKind::Cross)
        return nullptr;
    return (kind == AttentionKind::Encoder ? m_weights.encoderBias : m_weights.decoderBias)
        .ofHead(head);
}

void Model::checkInput(const ModelInput &input) const {
    const qsizetype characters =
        input.text.size() + input.pair.size() + input.target.value_or(QString()).size();
    if (characters > mostCharacters)
        throw Error(
            trn("the text has %n {character|characters}, more than the limit of %1", characters)
                .arg(mostCharacters));
    if (m_config.readsImages() && (characters > 0 || input.image.isEmpty()))
        throw Error(tr("%1 reads an image, and no text").arg(m_name));
    if (!m_config.readsImages() && !input.image.isEmpty())
        throw Error(tr("%1 reads text, and no image").arg(m_name));
    if (!input.pair.isEmpty() && m_config.family != ModelConfig::Bert)
        throw Error(tr("%1 does not read pairs of sentences").arg(m_name));
    if (input.target && !m_config.isEncoderDecoder())
        throw Error(tr("%1 is not an encoder-decoder, so it takes no target").arg(m_name));
}

QList<Token> Model::tokensOf(const ModelInput &input) const {
    checkInput(input);
    if (m_config.readsImages()) {
        QList<Token> patches{{0, "[CLS]"}};
        for (int row = 1; row <= m_config.patchRows; ++row)
            for (int column = 1; column <= m_config.patchColumns; ++column)
                patches << Token{int(patches.size()), QString("r%1c%2").arg(row).arg(column)};
        return patches;
    }
    QList<Token> tokens = m_tokenizer->encode(input.text, input.pair);
    if (tokens.isEmpty())
        throw Error(tr("the text is empty: give the model a few words"));
    if (!m_config.isEncoderDecoder())
        tokens << writtenTokens(*m_tokenizer, input);
    // Only BERT's family learnt to have padding hidden; elsewhere that token has other uses.
    for (Token &token : tokens)
        token.isPadding = token.isPadding && m_config.family == ModelConfig::Bert;
    checkTokens(tokens);
    return tokens;
}

QList<Token> Model::decoderTokensOf(const ModelInput &input) const {
    QList<Token> tokens{tokenOf(m_config.startToken)};
    for (const Token &token : m_tokenizer->encodeBare(input.target.value_or(QString())))
        tokens << Token{token.id, token.label};
    tokens << writtenTokens(*m_tokenizer, input);
    checkTokens(tokens);
    return tokens;
}

Token Model::tokenOf(int id) const {
    if (m_config.readsImages())
        return {id, m_config.classes.value(id)};
    Token token{id, m_tokenizer->label(id)};
    checkTokens({token});
    return token;
}

void Model::checkTokens(const QList<Token> &tokens) const {
    if (tokens.size() > m_config.context())
        throw Error(
            trn("the text has %n {token|tokens}, but %1 reads at most %2", qint64(tokens.size()))
                .arg(m_name, QString::number(m_config.context())));
    const std::optional<Tensor> &types = m_weights.tokenTypes;
    for (const Token &token : tokens)
        if (token.id < 0 || token.id >= m_weights.words.shape[0] ||
            (types && token.segment >= types->shape[0]))
            throw Error(tr("%1: the model has no embedding for the token \"%2\"")
                            .arg(QDir(m_folder).filePath(tokenizerFile), token.label));
}

void Model::checkLayer(ModelLayer layer) const {
    const int layers = m_config.layerCount(layer.kind);
    if (layers == 0)
        throw Error(
            tr("%1 is not an encoder-decoder, so it has one kind of attention").arg(m_name));
    if (layer.layer < 0 || layer.layer >= layers)
        throw Error(
            tr("there is no layer %1: %2 has layers 1 to %3")
                .arg(QString::number(qint64(layer.layer) + 1), m_name, QString::number(layers)));
}

void Model::checkHead(HeadPlace place) const {
    checkLayer(place.layer);
    if (place.head < 0 || place.head >= m_config.heads)
        throw Error(tr("there is no head %1: %2 has heads 1 to %3")
                        .arg(QString::number(qint64(place.head) + 1), m_name,
                             QString::number(m_config.heads)));
}

Error Model::damageIn(int layer) const {
    return Error(tr("%1: damaged: the numbers at layer %2 are not finite")
                     .arg(weightsPath(m_folder), QString::number(layer + 1)));
}

} // namespace attention
