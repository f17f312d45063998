#include "core/model/model.h"

#include "core/model/locate.h"
#include "core/model/model_files.h"

#include <QDir>

namespace attention {
namespace {

// Far more text than any model's context holds, but still tokenized within a second.
constexpr int mostCharacters = 200'000;

} // namespace

ModelPtr Model::open(const QString &nameOrFolder) {
    const QString folder = findModel(nameOrFolder);
    if (folder.isEmpty())
        throw missingModel(nameOrFolder);
    // A saved scene is passed around, so it names the folder without its path.
    const QString name =
        folder == nameOrFolder ? QDir(QDir(folder).absolutePath()).dirName() : nameOrFolder;
    return std::make_shared<const Model>(name, folder);
}

Model::Model(QString name, QString folder)
    : m_name(std::move(name)), m_folder(std::move(folder)), m_config(readConfig(m_folder)),
      m_tokenizer(readTokenizer(m_folder, m_config)), m_weights(readWeights(m_folder, m_config)) {}

QList<Token> Model::tokensOf(const QString &text) const {
    if (text.size() > mostCharacters)
        throw Error(
            trn("the text has %n {character|characters}, more than the limit of %1", text.size())
                .arg(mostCharacters));
    QList<Token> tokens = m_tokenizer->encode(text);
    if (tokens.isEmpty())
        throw Error(tr("the text is empty: give the model a few words"));
    if (tokens.size() > m_config.context())
        throw Error(
            trn("the text has %n {token|tokens}, but %1 reads at most %2", qint64(tokens.size()))
                .arg(m_name, QString::number(m_config.context())));
    for (const Token &token : std::as_const(tokens))
        if (token.id >= m_weights.words.shape[0])
            throw Error(tr("%1: the model has no embedding for the token \"%2\"")
                            .arg(QDir(m_folder).filePath(tokenizerFile), token.label));
    return tokens;
}

void Model::checkLayer(int layer) const {
    if (layer < 0 || layer >= m_config.layers)
        throw Error(
            tr("there is no layer %1: %2 has layers 1 to %3")
                .arg(QString::number(qint64(layer) + 1), m_name, QString::number(m_config.layers)));
}

Error Model::damageIn(int layer) const {
    return Error(tr("%1: damaged: the numbers at layer %2 are not finite")
                     .arg(QDir(m_folder).filePath(weightsFile), QString::number(layer + 1)));
}

} // namespace attention
