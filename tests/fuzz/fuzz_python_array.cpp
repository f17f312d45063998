#include "core/io/arrays/python_array.h"

#include <cstdint>
#include <cstdlib>
#include <numeric>

using namespace attention;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    const QString text = QString::fromUtf8(QByteArrayView(data, qsizetype(size)));
    const QString failure = failureOf([&] {
        if (!isPythonArray(text))
            return;
        // Reading every number shows whether the shape promises more than there are.
        const Array array = parsePythonArray(text);
        const qint64 rows = std::accumulate(array.shape.begin(), array.shape.end() - 1, qint64(1),
                                            std::multiplies());
        for (qint64 row = 0; row < rows; ++row)
            array.matrix(row, 1, array.shape.last(), true);
    });
    if (failure.contains('\n'))
        std::abort();
    return 0;
}
