#include "core/io/arrays/npy.h"
#include "core/io/tables/load_request.h"

#include <cstdint>

using namespace attention;

namespace {

// Refusing is right; only a crash is a finding.
void loadAsEverything(const Array &array) {
    for (const LoadTarget &target : loadTargets())
        failureOf([&] { loadsOf({LoadRequest{.target = target, .contents = {{}, array}}}); });
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    const QByteArrayView bytes(data, qsizetype(size));
    failureOf([&] {
        if (!bytes.startsWith("PK"))
            return loadAsEverything(parseNpy(bytes));
        const ZipArchive archive(bytes.toByteArray());
        for (const QString &name : archive.names()) {
            failureOf([&] { parseNpyStrings(archive.open(name)); });
            failureOf([&] { loadAsEverything(parseNpy(archive.open(name))); });
        }
    });
    return 0;
}
