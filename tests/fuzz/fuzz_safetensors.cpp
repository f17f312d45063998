#include "core/base/error.h"
#include "core/io/arrays/safetensors.h"

#include <QTemporaryFile>
#include <QtEndian>

#include <cstdlib>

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

// No index may lead out of its model's folder.
void readIndex(const QByteArray &bytes) {
    QTemporaryFile file;
    if (!file.open() || file.write(bytes) != bytes.size() || !file.flush())
        return;
    failureOf([&] {
        for (const QString &name : Safetensors::shardsOf(file.fileName()))
            if (name.contains('/') || name.contains('\\') || name.startsWith('.'))
                std::abort();
    });
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    readEverything(bytes);
    if (bytes.contains("weight_map"))
        readIndex(bytes);
    // Most changes to a header change its length, so the input is also tried as a bare header.
    QByteArray length(8, 0);
    qToLittleEndian(quint64(size), length.data());
    readEverything(length + bytes + QByteArray(256, '\x7b'));
    return 0;
}
