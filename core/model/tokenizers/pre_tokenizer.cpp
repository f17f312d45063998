#include "core/model/tokenizers/pre_tokenizer.h"

#include "core/model/tokenizers/bert_text.h"
#include "core/model/tokenizers/pattern.h"
#include "core/model/tokenizers/tokenizer_file.h"

namespace attention {
namespace {

using Step = PreTokenizer::Step;
using Word = PreTokenizer::Word;

constexpr auto gpt2Pattern =
    R"('s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+)";

// The vocabulary spells each byte as a printable character: itself, or the next one from U+0100.
const QString &byteAlphabet() {
    static const QString alphabet = [] {
        QString letters;
        for (int byte = 0, spare = 0x100; byte < 256; ++byte) {
            const bool printable = (byte > ' ' && byte < 0x7F) || (byte > 0xA0 && byte != 0xAD);
            letters += QChar(printable ? byte : spare++);
        }
        return letters;
    }();
    return alphabet;
}

enum class Keep { All, Matches, Gaps };

Step splitting(const Pattern &pattern, Keep keep = Keep::All) {
    return [=](const Word &word, QList<Word> &parts) {
        bool startsText = word.startsText;
        pattern.cut(word.text, [&](QStringView part, bool isMatch) {
            if (keep == Keep::All || isMatch == (keep == Keep::Matches))
                parts << Word{part.toString(), startsText};
            startsText = false;
        });
    };
}

Step splitStep(const QJsonValue &step) {
    const bool removes = step["behavior"] == "Removed";
    requireSetting(removes || step["behavior"] == "Isolated", "behavior");
    const Keep kept = step["invert"].toBool() ? Keep::Matches : Keep::Gaps;
    return splitting(Pattern::from(step["pattern"]), removes ? kept : Keep::All);
}

Step markingSpaces(const QJsonValue &step) {
    requireSetting(step["replacement"].toString(spaceMark) == spaceMark, "replacement");
    const QString scheme =
        step["add_prefix_space"].toBool(true) ? step["prepend_scheme"].toString("always") : "never";
    requireSetting(scheme == "always" || scheme == "first" || scheme == "never", "prepend_scheme");
    return [scheme](Word word, QList<Word> &parts) {
        word.text.replace(' ', spaceMark);
        if ((scheme == "always" || (scheme == "first" && word.startsText)) &&
            !word.text.startsWith(spaceMark))
            word.text.prepend(spaceMark);
        parts << word;
    };
}

void addSpace(const Word &word, QList<Word> &parts) {
    parts << Word{word.text.startsWith(' ') ? word.text : ' ' + word.text, word.startsText};
}

void splitAsBert(const Word &word, QList<Word> &parts) {
    bool startsText = word.startsText && !word.text.front().isSpace();
    for (const QString &part : bertWords(word.text))
        parts << Word{part, std::exchange(startsText, false)};
}

} // namespace

PreTokenizer::PreTokenizer(const QJsonValue &stage) {
    for (const QJsonValue &step : stepsOf(stage, "pretokenizers")) {
        requireSetting(!m_isByteLevel, "pretokenizers"); // Bytes become letters last.
        const QString type = step["type"].toString();
        if (type == "ByteLevel") {
            m_isByteLevel = true;
            if (step["add_prefix_space"].toBool())
                m_steps.emplace_back(addSpace);
            if (step["use_regex"].toBool(true))
                m_steps.push_back(splitting(Pattern(gpt2Pattern)));
        } else if (type == "Metaspace") {
            m_steps.push_back(markingSpaces(step));
            if (step["split"].toBool(true))
                m_steps.push_back(splitting(Pattern(QString("%1[^%1]*").arg(spaceMark))));
        } else if (type == "Split") {
            m_steps.push_back(splitStep(step));
        } else if (type == "Digits") {
            m_steps.push_back(
                splitting(Pattern(step["individual_digits"].toBool() ? "\\p{N}" : "\\p{N}+")));
        } else if (type == "WhitespaceSplit") {
            m_steps.push_back(splitting(Pattern("\\s+"), Keep::Gaps));
        } else if (type == "BertPreTokenizer") {
            m_steps.emplace_back(splitAsBert);
        } else {
            refuseStep("pre_tokenizer", step);
        }
    }
}

QList<QByteArray> PreTokenizer::words(const Word &whole) const {
    QList<Word> words{whole};
    for (const Step &step : m_steps)
        for (const Word &word : std::exchange(words, {}))
            step(word, words);
    QList<QByteArray> spelt;
    for (const Word &word : std::as_const(words)) {
        spelt << word.text.toUtf8();
        if (!m_isByteLevel)
            continue;
        QString letters;
        for (const uchar byte : std::as_const(spelt.last()))
            letters += byteAlphabet()[byte];
        spelt.last() = letters.toUtf8();
    }
    return spelt;
}

QByteArray bytesOfLetters(QByteArrayView piece) {
    QByteArray bytes;
    for (const QChar letter : QString::fromUtf8(piece))
        bytes += char(byteAlphabet().indexOf(letter));
    return bytes;
}

} // namespace attention
