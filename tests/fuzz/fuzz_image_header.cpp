#include "core/base/error.h"
#include "core/io/files/image_header.h"

#include <cstdint>

using namespace attention;

// The input follows each format's signature.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    for (const char *signature : {"\x89PNG\r\n\x1a\n", "\xff\xd8"}) {
        const QByteArray file = QByteArray(signature).append(QByteArrayView(data, qsizetype(size)));
        const std::vector<char> exact(file.begin(), file.end()); // No spare bytes hide an overrun.
        failureOf([&] { readImageHeader(exact); });
    }
    return 0;
}
