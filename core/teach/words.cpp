#include "core/teach/words.h"

#include <QRegularExpression>

namespace attention {
namespace {

constexpr QChar space = u'␣';

bool marksSpaces(const Scene &scene, const TokenGroup &group) {
    // A text of one word has no space to tell by.
    return (scene.model && !group.tokens.contains("[CLS]") && !group.tokens.contains("[SEP]")) ||
           std::ranges::any_of(group.tokens, [](auto &label) { return label.startsWith(space); });
}

// Punctuation is a word of its own, but the end of "don't" is not. Nor are the bytes into which a
// tokenizer has cut a letter, such as <0xC3>.
bool continuesWord(const QString &before, const QString &piece) {
    static const QRegularExpression open(R"(([\p{L}\p{M}\p{N}]|<0x..>)$)");
    static const QRegularExpression goesOn(R"(^(['’]?[\p{L}\p{M}\p{N}]|<0x..>))");
    return before == space || (before.contains(open) && piece.contains(goesOn));
}

} // namespace

bool isMarker(const QString &label) {
    static const QStringList markers{"[CLS]", "[SEP]", "[PAD]", "<s>",
                                     "</s>",  "<pad>", "<bos>", "<eos>"};
    return (label.startsWith(u'[') || label.startsWith(u'<')) &&
           (markers.contains(label) || (label.startsWith(u"<|") && label.endsWith(u"|>")));
}

std::vector<TextUnit> textUnits(const Scene &scene, const TokenGroup &group, bool wholeWords) {
    const bool isText = !scene.hasPatches(), bySpaces = marksSpaces(scene, group);
    const QStringList &labels = group.tokens;
    std::vector<TextUnit> units;
    units.reserve(labels.size());
    for (int token = 0; token < labels.size(); ++token) {
        const QString &label = labels[token];
        const bool mayFollow =
            isText && token > 0 && !isMarker(label) && !isMarker(labels[token - 1]);
        const bool isPiece = !bySpaces && label.size() > 2 && label.startsWith(u"##");
        const bool follows = mayFollow && (bySpaces ? !label.startsWith(space) : isPiece);
        const bool startsWord = label.size() > 1 && label[0] == space;
        const QString text = isPiece ? label.sliced(2) : startsWord ? label.sliced(1) : label;
        if (wholeWords && follows && (isPiece || continuesWord(labels[token - 1], label))) {
            TextUnit &word = units.back();
            word.label = word.label == space ? text : word.label + text;
            ++word.tokens.count;
        } else {
            units.push_back({{token, 1}, text, follows});
        }
    }
    return units;
}

int unitOf(const std::vector<TextUnit> &units, int token) {
    const auto isBefore = [token](const TextUnit &unit) { return unit.tokens.end() <= token; };
    return int(std::ranges::partition_point(units, isBefore) - units.begin());
}

} // namespace attention
