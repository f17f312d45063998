#include "core/model/tokenizers/bert_text.h"

#include <algorithm>

namespace attention {
namespace {

// The reference tokenizer's tables stop at Unicode 8; to it, later characters have no category.
QChar::Category categoryOf(char32_t character) {
    return QChar::unicodeVersion(character) <= QChar::Unicode_8_0 ? QChar::category(character)
                                                                  : QChar::Other_NotAssigned;
}

bool isDropped(char32_t character) {
    if (character == '\t' || character == '\n' || character == '\r')
        return false;
    const QChar::Category category = categoryOf(character);
    return character == QChar::ReplacementCharacter || category == QChar::Other_Control ||
           category == QChar::Other_Format || category == QChar::Other_PrivateUse;
}

bool isIdeograph(char32_t character) {
    constexpr std::pair<char32_t, char32_t> blocks[] = {
        {0x3400, 0x4DBF},   {0x4E00, 0x9FFF},   {0xF900, 0xFAFF},  {0x20000, 0x2A6DF},
        {0x2A700, 0x2B81F}, {0x2B920, 0x2CEAF}, {0x2F800, 0x2FA1F}};
    return std::ranges::any_of(blocks, [&](const auto &block) {
        return character >= block.first && character <= block.second;
    });
}

bool standsAlone(char32_t character) {
    if (character < 0x80 && QChar::isSymbol(character))
        return true;
    return categoryOf(character) != QChar::Other_NotAssigned && QChar::isPunct(character);
}

} // namespace

QString bertCleaned(const QString &text, bool cleans, bool spacesIdeographs) {
    QString result;
    for (const char32_t character : text.toUcs4()) {
        if (cleans && isDropped(character))
            continue;
        const QLatin1String gap(spacesIdeographs && isIdeograph(character) ? " " : "");
        result += gap;
        result += QChar::fromUcs4(cleans && QChar::isSpace(character) ? U' ' : character);
        result += gap;
    }
    return result;
}

QString withoutAccents(const QString &text) {
    QString result;
    for (const char32_t character : text.toUcs4())
        if (categoryOf(character) != QChar::Mark_NonSpacing)
            result += QChar::fromUcs4(character);
    return result;
}

QStringList bertWords(const QString &text) {
    QStringList words;
    bool inWord = false;
    for (const char32_t character : text.toUcs4()) {
        const bool space = QChar::isSpace(character), alone = standsAlone(character);
        if (!space && (alone || !inWord))
            words.emplace_back();
        if (!space)
            words.last() += QChar::fromUcs4(character);
        inWord = !space && !alone;
    }
    return words;
}

} // namespace attention
