#include "core/io/files/json_writer.h"

#include <array>
#include <charconv>
#include <cmath>

#include <QtEndian>

namespace attention {

void JsonWriter::flush() {
    m_sink(m_pending);
    m_pending.resize(0);
}

void JsonWriter::newLine() {
    if (m_pending.size() > 1 << 16)
        flush();
    m_pending.append('\n').append(2 * m_depth, ' ');
}

JsonWriter &JsonWriter::item() {
    if (!m_blockIsEmpty)
        m_pending += ',';
    m_blockIsEmpty = false;
    newLine();
    return *this;
}

JsonWriter &JsonWriter::key(const QString &name) {
    item().text(name);
    m_pending += ": ";
    return *this;
}

void JsonWriter::block(char open, char close, const std::function<void()> &contents) {
    m_pending += open;
    m_blockIsEmpty = true;
    ++m_depth;
    contents();
    --m_depth;
    if (!m_blockIsEmpty)
        newLine();
    m_blockIsEmpty = false;
    m_pending += close;
    if (m_depth == 0) {
        newLine();
        flush();
    }
}

template <class Entry>
void JsonWriter::line(qsizetype count, Entry writeEntry) {
    m_pending += '[';
    for (int index = 0; index < count; ++index) {
        if (index > 0)
            m_pending += ", ";
        writeEntry(index);
    }
    m_pending += ']';
}

void JsonWriter::flag(bool value) {
    m_pending += value ? "true" : "false";
}

void JsonWriter::number(double value) {
    if (std::isnan(value)) {
        m_pending += "null";
        return;
    }
    std::array<char, 32> digits{};
    const char *end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    m_pending.append(digits.data(), end - digits.data());
}

void JsonWriter::numbers(const QList<double> &values) {
    line(values.size(), [&](int index) { number(values[index]); });
}

void JsonWriter::integers(const QList<int> &values) {
    line(values.size(), [&](int index) { m_pending += QByteArray::number(values[index]); });
}

void JsonWriter::text(const QString &value) {
    m_pending += '"';
    for (const char byte : value.toUtf8()) {
        if (byte == '"' || byte == '\\')
            m_pending.append('\\').append(byte);
        else if (byte == '\n')
            m_pending += "\\n";
        else if (static_cast<unsigned char>(byte) < ' ')
            m_pending += "\\u00" + QByteArray(1, byte).toHex();
        else
            m_pending += byte;
    }
    m_pending += '"';
}

void JsonWriter::texts(const QStringList &values) {
    line(values.size(), [&](int index) { text(values[index]); });
}

void JsonWriter::pair(const QString &label, double value) {
    line(2, [&](int index) { index == 0 ? text(label) : number(value); });
}

void JsonWriter::row(const Matrix &values, int index) {
    line(values.columns(), [&](int column) { number(values(index, column)); });
}

void JsonWriter::matrix(const Matrix &values) {
    list([&] {
        for (int index = 0; index < values.rows(); ++index)
            item().row(values, index);
    });
}

void JsonWriter::packedMatrix(const Matrix &values) {
    list([&] {
        std::vector<float> singles(values.columns());
        for (int index = 0; index < values.rows(); ++index) {
            const double *exact = values.view().row(index);
            std::transform(exact, exact + values.columns(), singles.begin(), [](double value) {
                return std::abs(value) <= std::numeric_limits<float>::max() ? float(value) : 0;
            });
            if (!std::equal(singles.begin(), singles.end(), exact)) {
                item().row(values, index);
                continue;
            }
            QByteArray bytes(qsizetype(singles.size() * sizeof(float)), Qt::Uninitialized);
            qToLittleEndian<float>(singles.data(), values.columns(), bytes.data());
            item().m_pending += '"' + bytes.toBase64() + '"';
        }
    });
}

void JsonWriter::flags(const Mask &mask) {
    list([&] {
        for (int query = 0; qsizetype(query) * mask.columns < mask.allowed.size(); ++query)
            item().line(mask.columns, [&](int key) { flag(mask.allows(query, key)); });
    });
}

} // namespace attention
