#pragma once

#include <QJsonValue>
#include <QList>

#include <functional>
#include <vector>

namespace attention {

/// SentencePiece's sign for a space.
inline constexpr QChar spaceMark{u'▁'};

/// The second stage of tokenizer.json's pipeline: it cuts a text into words, and no token spans
/// two.
class PreTokenizer {
public:
    struct Word {
        QString text;
        bool startsText = false;
    };
    using Step = std::function<void(const Word &, QList<Word> &parts)>;

    /// Throws an Error that names a step it lacks.
    explicit PreTokenizer(const QJsonValue &stage);

    /// In UTF-8, and spelt as the vocabulary spells them.
    QList<QByteArray> words(const Word &whole) const;
    /// Whether the vocabulary has a letter for each byte, as GPT-2's has.
    bool isByteLevel() const { return m_isByteLevel; }

private:
    std::vector<Step> m_steps;
    bool m_isByteLevel = false;
};

/// The bytes that a piece of a byte-level vocabulary stands for.
QByteArray bytesOfLetters(QByteArrayView piece);

} // namespace attention
