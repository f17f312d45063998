#include "core/io/files/json_tree.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/io/files/json_limits.h"

#include <QSet>
#include <QStringDecoder>
#include <QtEndian>

#include <nlohmann/json.hpp>

#include <cmath>
#include <deque>

namespace attention {
namespace {

QString decode(const std::string &utf8) {
    // A label may itself begin with U+FEFF, which QString::fromUtf8 would drop.
    return QStringDecoder(QStringDecoder::Utf8,
                          QStringDecoder::Flag::ConvertInitialBom)(QByteArrayView(utf8));
}

QString placeOf(const QByteArray &json, qsizetype offset) {
    QByteArrayView before = QByteArrayView(json).first(std::min(offset, json.size()));
    if (before.startsWith("\xEF\xBB\xBF")) // Editors do not count the byte order mark.
        before = before.sliced(3);
    const QByteArrayView line = before.sliced(before.lastIndexOf('\n') + 1);
    const auto startsLetter = [](char byte) { return (byte & 0xC0) != 0x80; };
    return tr("line %1, column %2")
        .arg(std::count(before.begin(), before.end(), '\n') + 1)
        .arg(std::count_if(line.begin(), line.end(), startsLetter) + 1);
}

// The parser's own words, without its code and place in front or its echo of the input.
QString causeOf(std::string_view message) {
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash == message.npos ? message.find("] ") + 2 : dash + 3);
    if (message.starts_with("invalid literal"))
        return tr("unexpected word or sign; JSON has no NaN, comments or unquoted text");
    return decode(
        std::string(message.substr(0, std::min<std::size_t>(message.find("; last read"), 160))));
}

// Collects the rows of one matrix or mask.
class GridBuilder {
public:
    explicit GridBuilder(QString path) : m_path(std::move(path)) {}

    bool inRow() const { return m_inRow; }

    void startRow() {
        if (m_inRow)
            refuseEntry();
        m_inRow = true;
        m_column = 0;
    }
    void endRow() {
        if (m_rows == 0)
            m_columns = m_column;
        if (m_column == 0)
            refuse(tr("row %1 is empty").arg(m_rows + 1));
        if (m_column != m_columns)
            refuse(trn("row %1 has %n {entry|entries}, but row 1 has %2", m_column)
                       .arg(m_rows + 1)
                       .arg(m_columns));
        ++m_rows;
        m_inRow = false;
    }
    void add(double number) {
        if (!m_inRow || !m_flags.isEmpty())
            refuseEntry();
        m_numbers.push_back(number);
        ++m_column;
    }
    void add(bool flag) {
        if (!m_inRow || !m_numbers.empty())
            refuseEntry();
        m_flags.append(char(flag));
        ++m_column;
    }
    // Single-precision numbers, little-endian, in base 64.
    void addPackedRow(const std::string &text) {
        const auto bytes = QByteArray::fromBase64Encoding(QByteArray::fromStdString(text),
                                                          QByteArray::AbortOnBase64DecodingErrors);
        if (!bytes || bytes.decoded.size() % sizeof(float) != 0)
            refuseEntry();
        startRow();
        for (qsizetype at = 0; at < bytes.decoded.size(); at += sizeof(float)) {
            const auto number = qFromLittleEndian<float>(bytes.decoded.constData() + at);
            if (!std::isfinite(number))
                refuseEntry();
            add(double(number));
        }
        endRow();
    }

    [[noreturn]] void refuseEntry() const {
        if (!m_inRow)
            refuse(tr("row %1 must be a list in [ ]").arg(m_rows + 1));
        refuse((m_path.endsWith("mask")
                    ? tr("row %1, column %2: expected true or false in every entry")
                    : tr("row %1, column %2: expected a number in every entry"))
                   .arg(m_rows + 1)
                   .arg(m_column + 1));
    }

    JsonNode finish() {
        if (m_rows == 0)
            refuse(tr("there are no rows"));
        if (m_numbers.empty())
            return {.kind = JsonNode::Flags, .flags = {Mask::Custom, m_columns, m_flags}};
        Matrix numbers = Matrix::uninitialized(m_rows, m_columns);
        std::copy(m_numbers.begin(), m_numbers.end(), numbers.edit().data);
        return {.kind = JsonNode::Numbers, .numbers = numbers};
    }

private:
    [[noreturn]] void refuse(const QString &cause) const { throw Error(cause).within(m_path); }

    QString m_path;
    std::deque<double> m_numbers; ///< unlike a vector, it is not copied as it grows
    QByteArray m_flags;
    int m_rows = 0;
    int m_columns = 0;
    int m_column = 0;
    bool m_inRow = false;
};

// Receives nlohmann's SAX events, whose names it must keep.
class TreeBuilder {
public:
    explicit TreeBuilder(const QByteArray &json) : m_json(json) {}

    JsonNode takeRoot() { return std::move(m_root); }

    bool null() { return m_grid ? scalar(JsonNode::Number, std::nan("")) : add({}); }
    bool boolean(bool flag) { return scalar(JsonNode::Flag, flag); }
    bool number_integer(std::int64_t number) { return scalar(JsonNode::Number, double(number)); }
    bool number_unsigned(std::uint64_t number) { return scalar(JsonNode::Number, double(number)); }
    bool number_float(double number, const std::string &) {
        return scalar(JsonNode::Number, number);
    }
    bool string(const std::string &text) {
        if (m_grid && !m_grid->inRow()) {
            m_grid->addPackedRow(text);
            return true;
        }
        return add({.kind = JsonNode::Text, .text = decode(text)});
    }
    static bool binary(const nlohmann::json::binary_t &) { return false; }

    bool start_object(std::size_t) { return open(JsonNode::Object); }
    bool end_object() { return close(); }
    bool key(const std::string &name) {
        Level &level = m_open.back();
        level.key = decode(name);
        level.wantsGrid = isGridKey(name);
        if (level.keys.contains(level.key))
            JsonValue(level.node, level.path)
                .refuse(tr("the key %1 appears twice").arg(quotedName(level.key)));
        level.keys.insert(level.key);
        return true;
    }

    bool start_array(std::size_t) {
        if (m_grid)
            m_grid->startRow();
        else if (!m_open.empty() && m_open.back().wantsGrid)
            m_grid.emplace(nextPath());
        else
            open(JsonNode::List);
        return true;
    }
    bool end_array() {
        if (!m_grid)
            return close();
        if (m_grid->inRow()) {
            m_grid->endRow();
            return true;
        }
        JsonNode grid = m_grid->finish();
        m_grid.reset();
        return add(std::move(grid));
    }

    bool parse_error(std::size_t bytesRead, const std::string &,
                     const std::exception &error) const {
        throw Error(tr("not valid JSON: %1").arg(causeOf(error.what())))
            .within(placeOf(m_json, std::max<qsizetype>(qsizetype(bytesRead) - 1, 0)));
    }

private:
    struct Level {
        JsonNode node;
        QString path;
        QString key; ///< of the member being read
        bool wantsGrid = false;
        QSet<QString> keys;
    };

    QString nextPath() const {
        if (m_open.empty())
            return {};
        const Level &level = m_open.back();
        return level.node.kind == JsonNode::List ? itemPath(level.path, level.node.children.size())
                                                 : memberPath(level.path, level.key);
    }
    template <class Value>
    bool scalar(JsonNode::Kind kind, Value value) {
        if (!m_grid)
            return add({.kind = kind, .number = double(value)});
        m_grid->add(value);
        return true;
    }
    bool add(JsonNode node) {
        if (m_grid)
            m_grid->refuseEntry();
        if (m_open.empty()) {
            m_root = std::move(node);
        } else {
            node.key = m_open.back().key;
            m_open.back().node.children.push_back(std::move(node));
        }
        return true;
    }
    bool open(JsonNode::Kind kind) {
        if (m_grid)
            m_grid->refuseEntry();
        m_open.push_back({{kind}, nextPath()});
        return true;
    }
    bool close() {
        JsonNode node = std::move(m_open.back().node);
        m_open.pop_back();
        return add(std::move(node));
    }

    const QByteArray &m_json;
    std::vector<Level> m_open;
    std::optional<GridBuilder> m_grid;
    JsonNode m_root;
};

} // namespace

JsonNode parseJsonTree(const QByteArray &json) {
    refusePastLimits(json);
    TreeBuilder builder(json);
    nlohmann::json::sax_parse(json.begin(), json.end(), &builder);
    return builder.takeRoot();
}

} // namespace attention
