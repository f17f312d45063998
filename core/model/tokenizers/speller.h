#pragma once

#include "core/model/tokenizers/tokenizer_file.h"

namespace attention {

/// What tokenizer.json calls the model: it spells a word in the pieces of the vocabulary. Each kind
/// is made from a TokenizerFile, whose vocabulary must outlive it, and throws an Error that names a
/// setting it cannot honour.
class Speller {
public:
    virtual ~Speller() = default;

    /// Appends the ids of a word that is not empty.
    virtual void spell(const QByteArray &word, std::vector<int> &ids) const = 0;
    /// What a piece shows of the text.
    virtual QByteArray textOf(QByteArrayView piece) const {
        return piece.toByteArray().replace("▁", " ");
    }
};

} // namespace attention
