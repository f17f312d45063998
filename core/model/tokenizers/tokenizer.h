#pragma once

#include <QHash>
#include <QJsonObject>
#include <QList>

#include <functional>
#include <memory>

namespace attention {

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
    /// From the contents of tokenizer.json. Throws an Error if it is damaged or of another kind.
    static std::unique_ptr<const Tokenizer> from(const QJsonObject &file);
    virtual ~Tokenizer() = default;

    /// All of the text, with the markers that the model expects around it; empty if the text
    /// itself gives no token. Throws an Error if the text is not valid Unicode.
    /// A `pair` is a second text, and an Error unless the model has markers for one.
    QList<Token> encode(const QString &text, const QString &pair = {}) const;
    /// Without the markers.
    QList<Token> encodeBare(const QString &text) const;
    /// The label of a token on its own, outside any text.
    QString label(int id) const;
    /// The text that these tokens spell. Bytes that make no character give U+FFFD.
    QString decode(const std::vector<int> &ids) const;

protected:
    explicit Tokenizer(const QJsonObject &file);

    /// −1 if the vocabulary lacks the piece.
    int idOf(const QString &piece) const { return m_ids.value(piece, -1); }
    /// Throws an Error if the vocabulary lacks the piece.
    int requiredId(const QString &piece) const;
    /// Throws an Error that names `setting` unless it is `supported`.
    static void require(bool supported, const char *setting);
    /// The text with spaces, line breaks and invisible characters made visible.
    static QString visible(const QString &text);

    virtual QString normalise(const QString &text) const { return text; }
    /// Appends the tokens of normalised text that holds no added token.
    virtual void encodePlain(const QString &text, QList<Token> &tokens) const = 0;
    virtual QString labelOfPiece(const QString &piece) const { return visible(piece); }
    virtual QByteArray bytesOfPiece(const QString &piece) const { return piece.toUtf8(); }

private:
    /// Tokens such as [MASK], which are found before the text is cut up: id by first character
    /// and content, the longest content first.
    using AddedTokens = QHash<QChar, QList<std::pair<QString, int>>>;

    void readAddedTokens(const QJsonObject &file);
    void readMarkers(const QJsonObject &processor);
    void splitAt(const AddedTokens &added, const QString &text, QList<Token> &tokens,
                 const std::function<void(const QString &)> &between) const;

    QHash<QString, int> m_ids;
    QHash<int, QString> m_pieces;
    QHash<int, QString> m_addedContents;
    AddedTokens m_addedAsTyped, m_addedNormalised;
    QList<Token> m_before, m_after;
};

} // namespace attention
