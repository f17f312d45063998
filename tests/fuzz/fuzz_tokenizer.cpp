#include "core/base/error.h"
#include "core/io/files/files.h"
#include "core/io/files/json_object.h"
#include "core/model/families/config.h"
#include "core/model/tokenizers/character_map.h"
#include "core/model/tokenizers/tokenizer.h"
#include "core/model/tokenizers/tokenizer_config.h"

using namespace attention;

namespace {

void encode(const Tokenizer &tokenizer, const QString &text) {
    for (const Token &token : tokenizer.encode(text, tokenizer.readsPairs() ? text : QString()))
        if (token.label.isEmpty() || token.label.contains('\n') ||
            tokenizer.label(token.id).isEmpty())
            std::abort();
}

struct Sample {
    explicit Sample(const QString &name)
        : type(name), file(TokenizerFile::parse(
                          readFile("tests/data/models/tiny-" + name + "/tokenizer.json"))),
          tokenizer(file) {}

    QString type;
    TokenizerFile file;
    Tokenizer tokenizer;
};

} // namespace

// The input is tried as a text, as tokenizer.json, as tokenizer_config.json, as a character map and
// as config.json.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    static const Sample samples[] = {Sample("gpt2"), Sample("bert"), Sample("mistral"),
                                     Sample("qwen2"), Sample("t5")};
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    const QString usual = "The café's [MASK] 日本 😀<|endoftext|>";
    failureOf([&] { encode(Tokenizer(TokenizerFile::parse(bytes)), usual); });
    for (const Sample &sample : samples) {
        encode(sample.tokenizer, QString::fromUtf8(bytes.left(300)));
        failureOf([&] {
            const QJsonObject settings = parseJsonObject(bytes);
            TokenizerFile file = sample.file;
            applyTokenizerConfig(file, settings, sample.type);
            encode(Tokenizer(std::move(file)), usual);
        });
    }
    failureOf([&] { CharacterMap{bytes}(usual); });
    failureOf([&] { ModelConfig::parse(bytes).divisor(0); });
    return 0;
}
