#include "core/io/files/json_limits.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <algorithm>
#include <array>

namespace attention {
namespace {

static_assert(limits::tokens == limits::features, "one bound serves every list");

constexpr int blockBytes = 32;

// A quote or one of []{}, without a branch. Brackets differ from braces by one bit.
unsigned char isStructural(char c) {
    const char brace = char(c | 0x20);
    return int(c == '"') | int(brace == '{') | int(brace == '}');
}

int mostEntries(std::string_view key) {
    const bool hasHiddenUnits =
        key == "w_up" || key == "b_up" || key == "w_gate" || key == "b_gate" || key == "w_down";
    return hasHiddenUnits ? limits::hiddenUnits : limits::tokens;
}

class LimitScanner {
public:
    explicit LimitScanner(const QByteArray &json) : m_at(json.begin()), m_end(json.end()) {}

    void scan() {
        while (m_at != m_end) {
            const char *start = m_at;
            count(skipToStructure());
            // The parser would keep all of it, to quote in an error.
            if (m_at - start > limits::textBytes)
                refuse(limits::textBytes,
                       QT_TR_N_NOOP(
                           "more than the limit of %n {byte|bytes} of blanks or numbers in a row"));
            if (m_at == m_end)
                return;
            const char c = *m_at++;
            if (c == '"')
                skipText();
            else if (c == '[' || c == '{')
                open(c == '[');
            else if (m_depth > 0)
                close();
        }
    }

private:
    struct Level {
        std::string_view key; ///< of the nearest member that holds it
        bool isList = false;
        bool inGrid = false;
        int entries = 1;
    };

    [[noreturn]] void refuse(int limit, const char *complaint) const {
        const Error error(trn(complaint, limit));
        const std::string_view key = m_levels[m_depth].key.substr(0, 64);
        throw key.empty()
            ? error
            : error.within(QString::fromUtf8(key.data(), qsizetype(key.size())).simplified());
    }

    const char *tooManyEntries() const {
        const Level &level = m_levels[m_depth];
        if (level.inGrid)
            return m_levels[m_depth - 1].inGrid
                       ? QT_TR_N_NOOP("more than the limit of %n {column|columns}")
                       : QT_TR_N_NOOP("more than the limit of %n {row|rows}");
        return level.key == "tokens" ? QT_TR_N_NOOP("more than the limit of %n {token|tokens}")
               : level.key == "features"
                   ? QT_TR_N_NOOP("more than the limit of %n {feature|features}")
                   : QT_TR_N_NOOP("more than the limit of %n {entry|entries}");
    }

    // Returns the number of commas on the way.
    int skipToStructure() {
        int commas = 0;
        const char *at = m_at;
        for (int run = 1; at != m_end && isStructural(*at) == 0; ++run) {
            commas += int(*at++ == ',');
            if (run == blockBytes)
                commas += skipPlainBlocks(at);
        }
        m_at = at;
        return commas;
    }

    // A long run is a row of numbers; the compiler vectorises this way through it.
    int skipPlainBlocks(const char *&at) const {
        int commas = 0;
        for (; m_end - at >= blockBytes; at += blockBytes) {
            unsigned char structure = 0, found = 0;
            for (int i = 0; i < blockBytes; ++i) {
                structure |= isStructural(at[i]);
                found += int(at[i] == ',');
            }
            if (structure != 0)
                break;
            commas += found;
        }
        return commas;
    }

    void countValues(int more) {
        m_values += more;
        if (m_values > limits::jsonEntries)
            refuse(limits::jsonEntries,
                   QT_TR_N_NOOP("more than the limit of %n {value|values} outside matrices"));
    }

    void count(int commas) {
        Level &level = m_levels[m_depth];
        level.entries += commas;
        if (level.isList && level.key == "heads" && m_depth == 2 && level.entries > limits::heads)
            refuse(limits::heads, QT_TR_N_NOOP("more than the limit of %n {head|heads}"));
        if (level.isList && level.entries > limits::tokens &&
            level.entries > mostEntries(level.key))
            refuse(mostEntries(level.key), tooManyEntries());
        // The parser stops at the first thing in a grid that is not a row or a number.
        if (!level.inGrid)
            countValues(commas);
    }

    void skipText() {
        const char *start = m_at;
        while (m_at != m_end && *m_at != '"') {
            m_at += *m_at == '\\' && m_at + 1 != m_end ? 2 : 1;
            if (m_at - start > limits::textBytes)
                refuse(limits::textBytes,
                       QT_TR_N_NOOP("more than the limit of %n {byte|bytes} in one text"));
        }
        m_lastText = {start, std::size_t(m_at - start)};
        m_at += int(m_at != m_end);
        // In a grid it is a packed row: four letters for three bytes, and four bytes for a number.
        const Level &level = m_levels[m_depth];
        if (level.inGrid && qsizetype(m_lastText.size()) * 3 / 16 > mostEntries(level.key))
            refuse(mostEntries(level.key),
                   QT_TR_N_NOOP("more than the limit of %n {column|columns}"));
    }

    void open(bool isList) {
        if (m_depth == limits::jsonDepth)
            refuse(limits::jsonDepth,
                   QT_TR_N_NOOP("more than the limit of %n {level|levels} of nesting"));
        const Level &outer = m_levels[m_depth];
        const std::string_view key = outer.isList ? outer.key : m_lastText;
        const bool inGrid = isList && (outer.isList ? outer.inGrid : isGridKey(key));
        m_levels[++m_depth] = {key, isList, inGrid};
        if (!inGrid)
            countValues(1);
    }

    void close() {
        constexpr int headRowDepth = 5; // scene, heads, head, matrix, row
        const Level &row = m_levels[m_depth];
        if (m_depth == headRowDepth && m_levels[2].key == "heads" && row.inGrid &&
            m_levels[m_depth - 1].entries == 1) {
            m_keyColumns += row.key.ends_with('k') ? row.entries : 0;
            m_valueColumns += row.key.ends_with('v') ? row.entries : 0;
            if (m_keyColumns > limits::features)
                refuse(limits::features,
                       QT_TR_N_NOOP(
                           "more than the limit of %n key {column|columns} in all heads together"));
            if (m_valueColumns > limits::features)
                refuse(
                    limits::features,
                    QT_TR_N_NOOP(
                        "more than the limit of %n value {column|columns} in all heads together"));
        }
        --m_depth;
    }

    const char *m_at;
    const char *m_end;
    std::array<Level, limits::jsonDepth + 1> m_levels;
    int m_depth = 0;
    std::string_view m_lastText;
    int m_values = 0;
    int m_keyColumns = 0;
    int m_valueColumns = 0;
};

} // namespace

bool isGridKey(std::string_view key) {
    constexpr std::array<std::string_view, 17> keys{
        "x",       "w_q",  "w_k",    "w_v",    "w_o", "q",   "k",      "v",         "mask",
        "weights", "w_up", "w_gate", "w_down", "w_e", "w_u", "target", "score_bias"};
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

void refusePastLimits(const QByteArray &json) {
    LimitScanner(json).scan();
}

} // namespace attention
