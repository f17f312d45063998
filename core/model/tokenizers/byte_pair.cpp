#include "core/model/tokenizers/byte_pair.h"

#include "core/io/files/json_object.h"

#include <QRegularExpression>

#include <bit>
#include <queue>

namespace attention {
namespace {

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

// GPT-2's own pattern. White space is spelt out because PCRE's \s also takes U+180E.
const QRegularExpression &wordPattern() {
    static const QRegularExpression pattern(
        QString(
            R"('s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^%1\p{L}\p{N}]+|[%1]+(?![^%1])|[%1]+)")
            .arg(R"(\p{Z}\t-\r\x{85})"));
    return pattern;
}

// The character that the bytes start with, or nothing if they do not start with a whole one.
QString firstCharacter(QByteArrayView bytes) {
    const int length = std::max(1, std::countl_one(uchar(bytes[0])));
    const QByteArray start = bytes.first(std::min<qsizetype>(length, bytes.size())).toByteArray();
    // The space stops a byte order mark from being dropped.
    const QString character = QString::fromUtf8(' ' + start).sliced(1);
    return character.toUtf8() == start ? character : QString();
}

} // namespace

BytePairTokenizer::BytePairTokenizer(const QJsonObject &file)
    : Tokenizer(file), m_addsSpace(file["pre_tokenizer"]["add_prefix_space"].toBool()) {
    const QJsonObject model = file["model"].toObject();
    require(model["type"].toString("BPE") == "BPE" && model["merges"].isArray(), "model");
    require(!file["normalizer"].isObject(), "normalizer");
    require(file["pre_tokenizer"]["use_regex"].toBool(true), "use_regex");
    require(!model["ignore_merges"].toBool(), "ignore_merges");
    for (const char *affix : {"continuing_subword_prefix", "end_of_word_suffix"})
        require(model[QLatin1String(affix)].toString().isEmpty(), affix);

    for (int byte = 0; byte < 256; ++byte)
        m_byteIds[byte] = requiredId(byteAlphabet()[byte]);
    const QJsonArray merges = model["merges"].toArray();
    m_merges.reserve(merges.size());
    for (int rank = 0; rank < merges.size(); ++rank) {
        const QJsonValue merge = merges[rank];
        const QStringList pair = merge.isArray()
                                     ? QStringList{merge[0].toString(), merge[1].toString()}
                                     : merge.toString().split(' ');
        if (pair.size() != 2)
            throw Error(tr("merge %1 is not a pair").arg(rank + 1));
        m_merges.insert({requiredId(pair[0]), requiredId(pair[1])},
                        {rank, requiredId(pair[0] + pair[1])});
    }
}

std::vector<BytePairTokenizer::Piece> BytePairTokenizer::merged(const QByteArray &word) const {
    // A piece sits at its first byte; one that has been swallowed has no bytes.
    const int size = int(word.size());
    std::vector<Piece> pieces(size);
    std::vector<int> previous(size);
    for (int at = 0; at < size; ++at) {
        pieces[at] = {m_byteIds[uchar(word[at])], 1};
        previous[at] = at - 1;
    }
    const auto mergeAt = [&](int at) {
        const int next = at < 0 || pieces[at].bytes == 0 ? size : at + pieces[at].bytes;
        return next < size ? m_merges.find({pieces[at].id, pieces[next].id}) : m_merges.end();
    };
    using Candidate = std::pair<int, int>; // rank, place
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates;
    const auto consider = [&](int at) {
        if (const auto merge = mergeAt(at); merge != m_merges.end())
            candidates.emplace(merge->rank, at);
    };
    for (int at = 0; at < size; ++at)
        consider(at);
    while (!candidates.empty()) {
        const auto [rank, at] = candidates.top();
        candidates.pop();
        const auto merge = mergeAt(at);
        if (merge == m_merges.end() || merge->rank != rank)
            continue;
        const int swallowed = std::exchange(pieces[at + pieces[at].bytes].bytes, 0);
        pieces[at] = {merge->id, pieces[at].bytes + swallowed};
        if (at + pieces[at].bytes < size)
            previous[at + pieces[at].bytes] = at;
        consider(previous[at]);
        consider(at);
    }
    std::erase_if(pieces, [](const Piece &piece) { return piece.bytes == 0; });
    return pieces;
}

void BytePairTokenizer::encodePlain(const QString &text, QList<Token> &tokens) const {
    const QString spaced = m_addsSpace && !text.startsWith(' ') ? ' ' + text : text;
    for (auto words = wordPattern().globalMatch(spaced); words.hasNext();) {
        const QString word = words.next().captured();
        std::vector<qsizetype> owners; // For each byte, the index of its token.
        const qsizetype first = tokens.size();
        for (const Piece &piece : merged(word.toUtf8())) {
            owners.insert(owners.end(), piece.bytes, tokens.size());
            tokens << Token{piece.id, {}};
        }
        // A character that is cut between tokens shows in each, as "日(1/2)" and "日(2/2)".
        qsizetype byte = 0;
        for (const char32_t code : word.toUcs4()) {
            const qsizetype from = owners[byte];
            byte += 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
            const qsizetype parts = owners[byte - 1] - from + 1;
            for (qsizetype part = 0; part < parts; ++part) {
                QString &label = tokens[from + part].label;
                label += QChar::fromUcs4(code);
                if (parts > 1)
                    label += QString("(%1/%2)").arg(part + 1).arg(parts);
            }
        }
        for (qsizetype index = first; index < tokens.size(); ++index)
            tokens[index].label = visible(tokens[index].label);
    }
}

QByteArray BytePairTokenizer::bytesOfPiece(const QString &piece) const {
    QByteArray bytes;
    for (const QChar letter : piece)
        bytes += char(byteAlphabet().indexOf(letter));
    return bytes;
}

QString BytePairTokenizer::labelOfPiece(const QString &piece) const {
    const QByteArray bytes = bytesOfPiece(piece);
    QString text;
    for (qsizetype at = 0; at < bytes.size();) {
        const QString character = firstCharacter(QByteArrayView(bytes).sliced(at));
        text += character.isEmpty() ? QString::asprintf("<0x%02X>", uchar(bytes[at])) : character;
        at += std::max<qsizetype>(1, character.toUtf8().size());
    }
    return visible(text);
}

} // namespace attention
