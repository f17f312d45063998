#include "core/io/tables/grid_table.h"
#include "core/io/tables/workbook.h"

#include <QtEndian>

#include <cstdint>
#include <cstdlib>

using namespace attention;

namespace {

QByteArray littleEndian(qsizetype value, int bytes) {
    const quint64 stored = qToLittleEndian(quint64(value));
    return {reinterpret_cast<const char *>(&stored), bytes};
}

quint32 crcOf(const QByteArray &bytes) {
    quint32 crc = ~0U;
    for (const char byte : bytes) {
        crc ^= quint8(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320);
    }
    return ~crc;
}

// Checksums would stop nearly every changed file before its XML, so plain text is packed here:
// a sheet, its strings and its styles, with "~" between them.
QByteArray workbookOf(const QByteArray &text) {
    const QByteArrayList parts = text.split('~');
    const std::pair<QByteArray, QByteArray> files[]{
        {"xl/_rels/workbook.xml.rels",
         R"(<r><r Id="1" Type="worksheet" Target="a"/><r Type="sharedStrings" Target="b"/><r Type="styles" Target="c"/></r>)"},
        {"xl/workbook.xml", R"(<sheet id="1" name="one"/>)"},
        {"xl/a", parts.value(0)},
        {"xl/b", parts.value(1, "<sst/>")},
        {"xl/c", parts.value(2, "<styles/>")}};
    QByteArray body, directory;
    for (const auto &[name, bytes] : files) {
        const QByteArray facts = QByteArray(10, 0) + littleEndian(crcOf(bytes), 4) +
                                 littleEndian(bytes.size(), 4).repeated(2) +
                                 littleEndian(name.size(), 4);
        directory += "PK\1\2" + QByteArray(2, 0) + facts + QByteArray(10, 0) +
                     littleEndian(body.size(), 4) + name;
        body += "PK\3\4" + facts + name + bytes;
    }
    return body + directory + "PK\5\6" + QByteArray(4, 0) +
           littleEndian(std::ssize(files), 2).repeated(2) + littleEndian(directory.size(), 4) +
           littleEndian(body.size(), 6);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    const QByteArray bytes = QByteArrayView(data, qsizetype(size)).toByteArray();
    const QString failure = failureOf([&] {
        const cells::Workbook book(bytes.startsWith("PK") ? bytes : workbookOf(bytes));
        cells::tableOf(cells::proposeRoles(book.sheet(book.sheetNames().last())));
    });
    if (failure.contains('\n'))
        std::abort();
    return 0;
}
