#pragma once

#include <QStringList>

#include <memory>
#include <vector>

namespace attention {

struct TokenizerFile;

struct Token {
    int id = 0;
    QString label;          ///< readable and never empty
    int segment = 0;        ///< BERT's token type: 1 in the second text of a pair
    bool isPadding = false; ///< no query may attend to it

    bool operator==(const Token &) const = default;
};

/// Cuts text into a model's tokens, as Hugging Face's `tokenizers` does. Usable from any thread.
class Tokenizer {
public:
    /// Throws an Error if the file is damaged, or names the setting that cannot be honoured.
    explicit Tokenizer(TokenizerFile file);
    ~Tokenizer();

    /// All of the text, with the markers that the model expects around it; empty if the text
    /// itself gives no token. Throws an Error if the text is not valid Unicode.
    /// A `pair` is a second text, and an Error unless the model has markers for one. Without it,
    /// what follows a typed [SEP] is the second text.
    QList<Token> encode(const QString &text, const QString &pair = {}) const;
    /// Without the markers.
    QList<Token> encodeBare(const QString &text) const;
    bool readsPairs() const;

    /// The label of a token on its own, outside any text.
    QString label(int id) const;
    /// The labels of a row of tokens, which may share characters.
    QStringList labels(const std::vector<int> &ids) const;
    /// The text that these tokens spell, with any space before it. Bytes that make no character
    /// give U+FFFD.
    QString decode(const std::vector<int> &ids) const;

private:
    struct Pipeline;
    std::unique_ptr<const Pipeline> m_pipeline;
};

} // namespace attention
