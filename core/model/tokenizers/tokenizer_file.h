#pragma once

#include "core/model/tokenizers/vocabulary.h"

#include <QJsonObject>

namespace attention {

/// The contents of tokenizer.json.
struct TokenizerFile {
    QJsonObject settings; ///< all but the model's "vocab" and "merges"
    Vocabulary vocabulary;
    std::vector<double> scores; ///< Unigram's, by id
    /// BPE's, in order. They point into what the vocabulary keeps.
    std::vector<std::pair<QByteArrayView, QByteArrayView>> merges;
    bool hasMerges = false;

    /// Throws an Error with the place and cause.
    static TokenizerFile parse(const QByteArray &json);
};

/// Throws an Error that names `setting` unless it is `supported`.
void requireSetting(bool supported, const char *setting);
/// Throws an Error that names a step of the pipeline, and its type.
[[noreturn]] void refuseStep(const char *stage, const QJsonValue &step);
/// The steps of one stage of the pipeline: none, one, or those of a Sequence, under `listKey`.
QList<QJsonValue> stepsOf(const QJsonValue &stage, const char *listKey);

} // namespace attention
