#include "core/io/arrays/npy.h"
#include "core/io/arrays/npz.h"

#include <cstdint>

using namespace attention;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    const QByteArrayView bytes(data, qsizetype(size));
    try {
        if (bytes.startsWith("PK")) {
            const Npz archive(bytes.toByteArray());
            for (const QString &name : archive.names())
                archive.table(name);
        } else {
            parseNpy(bytes);
        }
    } catch (const Error &) {
        // Refusing is right; only a crash is a finding.
    }
    return 0;
}
