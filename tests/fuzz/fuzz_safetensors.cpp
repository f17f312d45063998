#include "core/base/error.h"
#include "core/io/arrays/safetensors.h"

#include <QtEndian>

using namespace attention;

namespace {

void readEverything(const QByteArray &bytes) {
    try {
        const Safetensors file = Safetensors::parse(bytes);
        for (const QString &name : file.names()) {
            const Tensor tensor = file.tensor(name);
            std::vector<double> values(tensor.size);
            tensor.read(0, tensor.size, values.data());
        }
    } catch (const Error &) {
        return;
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    readEverything(bytes);
    // Most changes to a header change its length, so the input is also tried as a bare header.
    QByteArray length(8, 0);
    qToLittleEndian(quint64(size), length.data());
    readEverything(length + bytes + QByteArray(256, '\x7b'));
    return 0;
}
