#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace attention {

/// SentencePiece's precompiled normaliser: a double-array trie from characters to replacements.
class CharacterMap {
public:
    /// The trie's size in bytes, the trie, then texts that each end in 0. Throws an Error if it is
    /// cut short.
    explicit CharacterMap(const QByteArray &bytes);

    QString operator()(const QString &text) const;

private:
    /// For the shortest start of `text` that has one, as in the reference tokenizer.
    std::optional<QString> replacementOf(QStringView text) const;

    QByteArray m_trie, m_texts;
};

} // namespace attention
