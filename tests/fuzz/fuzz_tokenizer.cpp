#include "core/base/error.h"
#include "core/io/files/files.h"
#include "core/io/files/json_object.h"
#include "core/model/families/config.h"
#include "core/model/tokenizers/tokenizer.h"
#include "core/model/tokenizers/tokenizer_config.h"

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

// The input is tried as a text, as tokenizer.json, as tokenizer_config.json and as config.json.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    static const QJsonObject files[] = {
        parseJsonObject(readFile("tests/data/models/tiny-gpt2/tokenizer.json")),
        parseJsonObject(readFile("tests/data/models/tiny-bert/tokenizer.json"))};
    static const auto bytePair = Tokenizer::from(files[0]), wordPiece = Tokenizer::from(files[1]);
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    const QString text = QString::fromUtf8(bytes.left(300));
    encode(*bytePair, text);
    encode(*wordPiece, text);
    const auto tryOut = [](const QJsonObject &file) {
        encode(*Tokenizer::from(file), "The café's [MASK] 日本 😀<|endoftext|>");
    };
    allowingErrors([&] { tryOut(parseJsonObject(bytes)); });
    allowingErrors([&] { tryOut(withTokenizerConfig(parseJsonObject(bytes), {})); });
    for (const QJsonObject &file : files)
        allowingErrors([&] { tryOut(withTokenizerConfig(file, parseJsonObject(bytes))); });
    allowingErrors([&] { ModelConfig::parse(bytes).divisor(0); });
    return 0;
}
