#include "core/base/error.h"
#include "core/teach/latex_reader.h"
#include "core/teach/rich_text.h"

#include <cstdint>
#include <cstdlib>

using namespace attention;

namespace {

void readFormulas(const QString &text) {
    for (const TextPiece &piece : splitPlaceholders(text))
        if (piece.kind == TextPiece::Formula)
            failureOf([&] {
                RichText read;
                read.append(readFormula(piece.text, std::identity()));
                read.plain();
                read.spoken();
            });
}

} // namespace

// The input is a caption, and also what stands between its dollars.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    const QString text = QString::fromUtf8(QByteArrayView(data, qsizetype(size)));
    readFormulas(text);
    readFormulas('$' + text + '$');
    // A rename rewrites no more than it must, and the words of version 1 have no formulas.
    if (changedText(text, std::identity(), std::identity()).count('$') != text.count('$') ||
        std::ranges::count(splitPlaceholders(withDollarsEscaped(text)), TextPiece::Formula,
                           &TextPiece::kind) > 0)
        std::abort();
    return 0;
}
