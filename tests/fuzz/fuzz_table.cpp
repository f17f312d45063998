#include "core/io/tables/table_text.h"
#include "tests/tables.h"

#include <cstdint>
#include <cstdlib>

using namespace attention;

namespace {

// Any text at all, used as names, must come back from an exported table as it was.
void checkRoundTrip(const QString &text) {
    const QStringList names = text.split('~').mid(0, 6);
    const int count = int(names.size());
    const Table table{Matrix(count, count, count % 2 == 0 ? 1 : -0.25), names, names};
    for (const TableFormat format : {TableFormat::Csv, TableFormat::Tsv}) {
        const Table back = parseTable(formatTable(table, format));
        if (back.matrix != table.matrix || back.rowLabels != names || back.columnLabels != names)
            std::abort();
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    const QByteArrayView bytes(data, qsizetype(size));
    if (size < 100 && !bytes.contains('\0'))
        checkRoundTrip(QString::fromUtf8(bytes));
    try {
        const Table table = parseTable(bytes.toByteArray());
        const auto fits = [](const QStringList &labels, int count) {
            return count > 0 && (labels.isEmpty() || labels.size() == count);
        };
        if (!fits(table.rowLabels, table.matrix.rows()) ||
            !fits(table.columnLabels, table.matrix.columns()))
            std::abort();
    } catch (const Error &error) {
        if (error.message().contains('\n'))
            std::abort();
    }
    return 0;
}
