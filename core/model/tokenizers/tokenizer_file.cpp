#include "core/model/tokenizers/tokenizer_file.h"

#include "core/io/files/json_object.h"

namespace attention {
namespace {

// The vocabulary and merges are nearly all of the file, and building a JSON tree of them would be
// most of a model's start-up. This reads them in place, and leaves the rest to Qt.
class Scanner {
public:
    Scanner(const QByteArray &json, TokenizerFile &file)
        : m_json(file.vocabulary.keep(json)), m_file(file),
          m_at(json.startsWith("\xEF\xBB\xBF") ? 3 : 0) {}

    /// The JSON that remains.
    QByteArray scan() {
        members([this](QByteArrayView key) {
            if (key == QByteArrayView("model") && next() == '{')
                members([this](QByteArrayView part) { readModelPart(part); });
            else
                skipValue();
        });
        return m_rest.append(m_json.sliced(m_copied));
    }

private:
    void readModelPart(QByteArrayView key) {
        const qsizetype start = m_at;
        if (key == QByteArrayView("merges"))
            readMerges();
        else if (key == QByteArrayView("vocab"))
            readVocabulary();
        else
            return skipValue();
        m_rest.append(m_json.sliced(m_copied, start - m_copied)).append("null");
        m_copied = m_at;
    }

    void readVocabulary() {
        check(m_file.vocabulary.size() == 0);
        if (next() == '{')
            return members([this](QByteArrayView piece) {
                bool isWhole = false;
                const int id = word().toInt(&isWhole);
                m_file.vocabulary.add(piece, isWhole ? id : -1);
            });
        items('[', ']', [this] {
            expect('[');
            m_file.vocabulary.add(text(), int(m_file.scores.size()));
            expect(',');
            bool isNumber = false;
            m_file.scores.push_back(word().toDouble(&isNumber));
            check(isNumber && std::abs(m_file.scores.back()) < 1e30);
            expect(']');
        });
    }

    void readMerges() {
        m_file.hasMerges = true;
        items('[', ']', [this] {
            const bool isList = take('[');
            const QByteArrayView first = text();
            if (isList) {
                expect(',');
                m_file.merges.emplace_back(first, text());
                return expect(']');
            }
            const qsizetype gap = first.indexOf(' ');
            if (gap < 0)
                throw Error(tr("merge %1 is not a pair").arg(m_file.merges.size() + 1));
            m_file.merges.emplace_back(first.first(gap), first.sliced(gap + 1));
        });
    }

    template <class Read>
    void items(char open, char close, Read read) {
        expect(open);
        if (take(close))
            return;
        do
            read();
        while (take(','));
        expect(close);
    }

    template <class Read>
    void members(Read read) {
        items('{', '}', [&] {
            const QByteArrayView key = text();
            expect(':');
            read(key);
        });
    }

    void skipValue() {
        for (qsizetype depth = 0;;) {
            const char mark = next();
            check(mark != 0);
            if (depth == 0 && (mark == ',' || mark == '}' || mark == ']'))
                return;
            depth += int(mark == '{' || mark == '[') - int(mark == '}' || mark == ']');
            if (mark == '"')
                rawText();
            else
                ++m_at;
        }
    }

    QByteArrayView rawText() {
        expect('"');
        const qsizetype start = m_at;
        m_sawEscape = false;
        for (; m_at < m_json.size() && m_json[m_at] != '"'; ++m_at) {
            if (m_json[m_at] == '\\') {
                m_sawEscape = true;
                ++m_at;
            }
        }
        check(m_at < m_json.size());
        return m_json.sliced(start, m_at++ - start);
    }

    QByteArrayView text() {
        const QByteArrayView raw = rawText();
        if (!m_sawEscape)
            return raw;
        const QJsonDocument list = QJsonDocument::fromJson("[\"" + raw.toByteArray() + "\"]");
        check(list.isArray());
        return m_file.vocabulary.keep(list[0].toString().toUtf8());
    }

    QByteArrayView word() {
        next();
        const qsizetype start = m_at;
        while (m_at < m_json.size() && m_json[m_at] > ' ' && m_json[m_at] != ',' &&
               m_json[m_at] != ']' && m_json[m_at] != '}')
            ++m_at;
        return m_json.sliced(start, m_at - start);
    }

    /// Past any white space; 0 at the end.
    char next() {
        while (m_at < m_json.size() && uchar(m_json[m_at]) <= ' ')
            ++m_at;
        return m_at < m_json.size() ? m_json[m_at] : '\0';
    }

    bool take(char mark) {
        const bool found = next() == mark;
        m_at += found;
        return found;
    }

    void expect(char mark) { check(take(mark)); }

    void check(bool isRight) const {
        if (!isRight)
            throw Error(tr("the vocabulary or merges are damaged at byte %1").arg(m_at));
    }

    QByteArrayView m_json;
    TokenizerFile &m_file;
    qsizetype m_at;
    bool m_sawEscape = false;
    QByteArray m_rest;
    qsizetype m_copied = 0; ///< how much of the file m_rest stands for
};

} // namespace

TokenizerFile TokenizerFile::parse(const QByteArray &json) {
    try {
        if (!json.isValidUtf8())
            throw Error(tr("the text is not valid Unicode"));
        TokenizerFile file;
        file.settings = parseJsonObject(Scanner(json, file).scan());
        return file;
    } catch (const Error &) {
        parseJsonObject(json); // If the fault is in the syntax, this says it better.
        throw;
    }
}

void requireSetting(bool supported, const char *setting) {
    if (!supported)
        throw Error(tr("this tokenizer's \"%1\" is not supported").arg(setting));
}

void refuseStep(const char *stage, const QJsonValue &step) {
    throw Error(tr("the \"%1\" \"%2\" is not supported")
                    .arg(stage, step["type"].toString().simplified().left(100)));
}

QList<QJsonValue> stepsOf(const QJsonValue &stage, const char *listKey) {
    constexpr int mostSteps = 16;
    if (stage.isNull() || stage.isUndefined())
        return {};
    if (stage["type"] != "Sequence")
        return {stage};
    QList<QJsonValue> steps;
    for (const QJsonValue step : stage[QLatin1String(listKey)].toArray())
        steps << stepsOf(step, listKey);
    requireSetting(steps.size() <= mostSteps, listKey);
    return steps;
}

} // namespace attention
