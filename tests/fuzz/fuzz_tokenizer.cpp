#include "core/error.h"
#include "core/io/files.h"
#include "core/model/config.h"
#include "core/model/tokenizer.h"

using namespace attention;

namespace {

void encode(const Tokenizer &tokenizer, const QString &text) {
    for (const Token &token : tokenizer.encode(text))
        if (token.label.isEmpty() || token.label.contains('\n') ||
            tokenizer.label(token.id).isEmpty())
            std::abort();
}

template <class Function>
void allowingErrors(Function function) {
    try {
        function();
    } catch (const Error &) {
        return;
    }
}

} // namespace

// The input is tried as a text, as tokenizer.json and as config.json.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    static const auto bytePair =
        Tokenizer::parse(readFile("tests/data/models/tiny-gpt2/tokenizer.json"));
    static const auto wordPiece =
        Tokenizer::parse(readFile("tests/data/models/tiny-bert/tokenizer.json"));
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    const QString text = QString::fromUtf8(bytes.left(300));
    encode(*bytePair, text);
    encode(*wordPiece, text);
    allowingErrors(
        [&] { encode(*Tokenizer::parse(bytes), "The café's [MASK] 日本 😀<|endoftext|>"); });
    allowingErrors([&] { ModelConfig::parse(bytes).divisor(0); });
    return 0;
}
