#include "core/scene/language.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/scene/inputs.h"
#include "core/scene/random_scene.h"

#include <QRegularExpression>

namespace attention {

QStringList wordsIn(const QString &text) {
    // An apostrophe or a hyphen inside a word belongs to it, as does a mark between two digits.
    // Invisible characters are no words.
    static const QRegularExpression word(
        R"([\p{L}\p{N}][\p{L}\p{M}\p{N}]*+(?:(?:['’\x{200C}-]|(?<=\d)[.,:](?=\d))[\p{L}\p{M}\p{N}]++)*+|)"
        R"((?=[\p{P}\p{S}])\X)");
    if (!text.isValidUtf16())
        throw Error(tr("the text is not valid Unicode"));
    QStringList words;
    const QString composed = text.normalized(QString::NormalizationForm_C);
    for (const QRegularExpressionMatch &match : word.globalMatch(composed)) {
        words << match.captured().replace(u'’', u'\'');
        if (words.last().size() > limits::wordLength)
            throw Error(tr("%1 is longer than the limit of %2 letters; put spaces between words")
                            .arg(quotedName(words.last()), QString::number(limits::wordLength)));
        if (words.size() > limits::sentenceWords)
            throw Error(tr("the text is longer than the limit of %1 words and marks")
                            .arg(limits::sentenceWords));
    }
    return words;
}

QString textOfWords(const QStringList &words) {
    QString text;
    for (const QString &word : words) {
        const bool closes =
            word.size() == 1 && QStringView(u".,;:!?)。，；：！？）").contains(word[0]);
        text += text.isEmpty() || closes ? word : ' ' + word;
    }
    return text;
}

bool endsSentence(const QString &word) {
    return word.size() == 1 && QStringView(u".!?。！？").contains(word[0]);
}

int wordNumber(const QStringList &vocabulary, const QString &word) {
    if (const qsizetype exact = vocabulary.indexOf(word); exact >= 0)
        return int(exact);
    const auto found = std::ranges::find_if(vocabulary, [&](const QString &known) {
        return known.compare(word, Qt::CaseInsensitive) == 0;
    });
    return found == vocabulary.end() ? -1 : int(found - vocabulary.begin());
}

void refuseWord(const Language &language, const QString &word) {
    throw Error(tr("%1 is not in the vocabulary; %2")
                    .arg(quotedName(word), offerChoices(word, language.words)));
}

QStringList knownWordsIn(const Language &language, const QString &text) {
    QStringList words = wordsIn(text);
    for (QString &word : words) {
        const int number = wordNumber(language.words, word);
        if (number < 0)
            refuseWord(language, word);
        word = language.words[number];
    }
    return words;
}

namespace {

void addSentence(Language &language, const QString &line) {
    const QStringList words = wordsIn(line);
    if (words.isEmpty())
        return;
    if (words.size() < 2)
        throw Error(tr("a sentence needs at least two words"));
    if (language.sentences.size() == limits::sentences)
        throw Error(tr("there are more sentences than the limit of %1").arg(limits::sentences));
    language.sentences << line.simplified();
    for (const QString &word : words)
        if (const int known = wordNumber(language.words, word); known < 0)
            language.words << word;
        else if (word.isLower()) // Its capital only began a sentence.
            language.words[known] = word;
    if (language.words.size() > limits::vocabulary)
        throw Error(
            tr("there are more different words than the limit of %1").arg(limits::vocabulary));
}

} // namespace

Language languageOf(const QString &lines) {
    Language language;
    int number = 0;
    const QString text = QString(lines).replace("\r\n", "\n").replace('\r', '\n');
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        try {
            addSentence(language, line.toString());
        } catch (const Error &error) {
            throw error.within(tr("line %1").arg(number));
        }
    }
    if (language.sentences.isEmpty())
        throw Error(tr("at least one sentence is needed"));
    return language;
}

void setTokens(Scene &scene, const QStringList &words) {
    if (scene.options.mask.kind == Mask::Custom && words.size() != scene.queryCount())
        scene.options.mask = {Mask::Causal};
    scene.group.tokens = words;
    scene.group.colours = {};
    scene.goal.reset();
}

void forgetTraining(Scene &scene, std::uint32_t seed) {
    // A small unembedding makes all words about equally likely at first.
    constexpr Interval embeddings{-1, 1}, unembedding{-0.1, 0.1};
    std::mt19937 random(seed);
    scene.lossCurve = {};
    for (const Cell &input : inputsOf(scene)) {
        const auto [rows, columns] = shapeOf(scene, input.stage, input.head);
        Matrix &matrix = *inputMatrix(scene, input);
        if (input.stage == Stage::WE || input.stage == Stage::WU)
            matrix = randomMatrix(rows, columns,
                                  input.stage == Stage::WE ? embeddings : unembedding, random);
        else if (stageInfo(input.stage).rows == Axis::Single)
            matrix = Matrix(1, columns, isGain(input.stage) ? 1 : 0);
        else // Smaller than would keep the stream's size, so that attention starts out even.
            matrix = randomWeights(rows, columns, random, 1.0 / 3);
    }
}

} // namespace attention
