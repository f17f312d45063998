#include "core/model/model_files.h"
#include "core/model/photo.h"
#include "core/model/run.h"
#include "core/model/tokenizers/tokenizer_file.h"
#include "tests/core/model/fixtures.h"

#include <QBuffer>
#include <QtGui/QImage>

using namespace attention;

namespace {

std::unique_ptr<const Tokenizer> tokenizerIn(const QDir &folder) {
    const QJsonObject config = parseJsonObject(readFile(folder.filePath(configFile)));
    return readTokenizer(folder, {.type = config["model_type"].toString()});
}

// Each label, with ² for the second segment and ° for padding.
QString labelsOf(const QString &name, const QString &text, const QString &pair = {}) {
    QStringList labels;
    for (const Token &token : tokenizerIn(fixture(name))->encode(text, pair))
        labels << token.label + (token.segment == 1 ? "²" : "") + (token.isPadding ? "°" : "");
    return labels.join('|');
}

// A tokenizer of "a", "b" and "ab", with more members for the file and for its model.
QByteArray smallFile(const QByteArray &members, const QByteArray &modelMembers = {}) {
    return '{' + members + R"("model": {)" + modelMembers +
           R"("vocab": {"a": 0, "\u0062": 1, "ab": 2}, "merges": ["a b"]}})";
}

PhotoRecipe recipeOf(const char *json, const char *modelType = "vit") {
    return PhotoRecipe::from(parseJsonObject(json), modelType);
}

QByteArray saved(const QImage &image, const char *format = "PNG") {
    QBuffer file;
    image.save(&file, format);
    return file.data();
}

// Red on the left, blue on the right.
QImage halves(int width, int height) {
    QImage image(width, height, QImage::Format_RGB32);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            image.setPixel(x, y, 2 * x < width ? 0xFFFF0000 : 0xFF0000FF);
    return image;
}

QImage fitted(const QByteArray &file, const char *json = R"({"size": 8})",
              const char *modelType = "vit") {
    return QImage::fromData(fitPhoto(file, recipeOf(json, modelType)), "PNG");
}

} // namespace

class TestModelInputs : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void idsEqualTheReference_data() { addTextFamilies(); }
    void idsEqualTheReference() {
        QFETCH(QString, name);
        const auto tokenizer = tokenizerIn(fixture(name));
        const QJsonArray texts =
            parseJsonObject(readFile(fixture("texts.json")))["texts"].toArray();
        const QJsonArray expected = expectedOf(name)["ids"].toArray();
        QVERIFY(texts.size() > 30 && texts.size() == expected.size());
        for (int index = 0; index < texts.size(); ++index) {
            QJsonArray ids;
            for (const Token &token : tokenizer->encode(texts[index].toString())) {
                ids << token.id;
                QVERIFY(!token.label.isEmpty() && token.label == token.label.simplified());
            }
            QVERIFY2(ids == expected[index].toArray(), qPrintable(texts[index].toString()));
        }
    }

    void labelsShowWordsSegmentsAndPadding() {
        QCOMPARE(labelsOf("tiny-mistral", "a é"), "<s>|␣a|␣|é(1/2)|é(2/2)");
        QCOMPARE(labelsOf("tiny-t5", "a ☃☃"), "␣a|␣|<unk>|</s>");
        QCOMPARE(labelsOf("tiny-roberta", "a <mask><pad>", "b"),
                 "<s>|a|␣<mask>|<pad>°|</s>|</s>|b|</s>");
        QCOMPARE(labelsOf("tiny-bert-pairs", "a [PAD]", "i"), "[CLS]|a|[PAD]°|[SEP]|i²|[SEP]²");
        QCOMPARE(labelsOf("tiny-bert-pairs", "a [SEP] i"), labelsOf("tiny-bert-pairs", "a", "i"));
        QCOMPARE(labelsOf("tiny-qwen2", "a<|endoftext|>"), "a|<|endoftext|>");
        VERIFY_REFUSED(labelsOf("tiny-qwen2", "a", "b"), "does not read pairs");
    }

    void decodingUndoesEncoding() {
        for (const char *name : {"tiny-llama", "tiny-llama-biased", "tiny-qwen3"}) {
            const auto tokenizer = tokenizerIn(fixture(name));
            const QString text = " two 日本 😀\n<s>12";
            std::vector<int> ids;
            for (const Token &token : tokenizer->encodeBare(text))
                ids.push_back(token.id);
            QCOMPARE(tokenizer->decode(ids), text);
        }
    }

    void specialTokensMayHaveAFileOfTheirOwn() {
        const QTemporaryDir folder;
        copyModel("tiny-bert-pairs", folder.path());
        writeFile(folder.filePath(specialTokensFile), R"({"cls_token": {"content": "[MASK]"}})");
        QCOMPARE(tokenizerIn(folder.path())->encode("a")[0].label, "[MASK]");
    }

    void aDamagedNormaliserIsNotPassedOver() {
        const QTemporaryDir folder;
        copyModel("tiny-t5", folder.path());
        const QString path = folder.filePath(tokenizerFile);
        writeFile(path, readFile(path).replace("Precompiled", "PRECOMPILED"));
        VERIFY_REFUSED(tokenizerIn(folder.path()), "PRECOMPILED");
    }

    void eachNormaliserActs() {
        const std::tuple<const char *, const char *, const char *> cases[] = {
            {R"({"type": "Lowercase"})", "AB", "ab"},
            {R"({"type": "NFKC"})", "ªb", "ab"},
            {R"({"type": "NFD"})", "á", "a"},
            {R"({"type": "Replace", "pattern": {"String": "."}, "content": "b"})", "a.", "ab"},
            {R"({"type": "Sequence", "normalizers": [{"type": "Strip", "strip_left": true},)"
             R"({"type": "Replace", "pattern": {"Regex": " +"}, "content": "b"}]})",
             " a ", "ab"}};
        for (const auto &[step, text, spelt] : cases) {
            const Tokenizer tokenizer(
                TokenizerFile::parse(smallFile(QByteArray("\"normalizer\": ") + step + ',')));
            const QList<Token> tokens = tokenizer.encode(text);
            QCOMPARE(tokens.size(), 1);
            QCOMPARE(tokens[0].label, spelt);
        }
    }

    void tokenizersThatCannotBeFollowedAreNamed() {
        const auto split = [](const QByteArray &regex, const QByteArray &behaviour) {
            QByteArray step = R"({"type": "Split", "pattern": {"Regex": "%1"}, "behavior": "%2"},)";
            return smallFile("\"pre_tokenizer\": " +
                             step.replace("%1", regex).replace("%2", behaviour));
        };
        const std::pair<QByteArray, const char *> cases[] = {
            {"\xEF\xBB\xBF" + smallFile(""), "no error"},
            {smallFile(R"("normalizer": {"type": "Nmt"},)"), R"("normalizer" "Nmt")"},
            {smallFile(R"("normalizer": {"type": "Precompiled"},)"), "precompiled_charsmap"},
            {smallFile(R"("post_processor": {"type": "New"},)"), R"("post_processor" "New")"},
            {smallFile("", R"("type": "WordLevel",)"), R"("model" "WordLevel")"},
            {smallFile("", R"("dropout": 0.1,)"), "dropout"},
            {split("a", "Contiguous"), "behavior"},
            {split("(", "Isolated"), "pattern"},
            {split("[a&&b]", "Isolated"), "pattern"},
            {smallFile("").replace(": 2", ": 1"), "two tokens have the id 1"},
            {smallFile("").replace(": 2", ": 2.5"), "whole number"},
            {smallFile("").replace("a b", "a c"), "lacks \"c\""},
            {smallFile("").replace("\"a b\"", "7"), "merges are damaged at byte"},
            {smallFile("").chopped(9), "damaged at byte"},
            {"{}", "no vocabulary"}};
        for (const auto &[file, message] : cases) {
            const QByteArray &json = file;
            VERIFY_REFUSED(Tokenizer(TokenizerFile::parse(json)).encode("ab"), message);
        }
        VERIFY_REFUSED(labelsOf("tiny-qwen2", 'a' + QString(999, QChar(0x301))), "accents");
    }

    void labelsAreReadable() {
        QCOMPARE(labelsOf("tiny-gpt2", "a\n\tq "), "a|↵|⇥|q|␣");
        QCOMPARE(labelsOf("tiny-gpt2", "ȸ\a"), "ȸ(1/2)|ȸ(2/2)|<U+0007>");
        QCOMPARE(labelsOf("tiny-bert", "The ☃ [MASK]"), "[CLS]|the|[UNK]|[MASK]|[SEP]");
        const ModelPtr model = Model::open(fixture("tiny-gpt2"));
        QCOMPARE(model->tokenizer().label(model->tokensOf({"ȸ"})[0].id), "<0xC8>");
        QCOMPARE(model->tokenizer().label(model->tokensOf({" the"})[0].id), "␣the");
        QCOMPARE(model->tokenizer().label(9999), "<9999>");
    }

    void theFamiliesRefuseSettingsByName() {
        const std::tuple<const char *, const char *, const char *> cases[] = {
            {"tiny-llama", R"({"rope_scaling": {"rope_type": "llama3"}})", "llama3"},
            {"tiny-llama", R"({"rope_parameters": {"rope_type": "yarn"}})", "yarn"},
            {"tiny-llama", R"({"mlp_bias": true})", "mlp_bias"},
            {"tiny-llama", R"({"num_key_value_heads": 3})", "num_key_value_heads"},
            {"tiny-qwen3", R"({"quantization_config": {"bits": 4}})", "quantization_config"},
            {"tiny-t5", R"({"dense_act_fn": "mish"})", "mish"},
            {"tiny-vit", R"({"num_channels": 1})", "num_channels"},
            {"tiny-vit", R"({"image_size": 40})", "image_size"},
            {"tiny-dinov2", R"({"use_swiglu_ffn": true})", "use_swiglu_ffn"},
            {"tiny-roberta", R"({"is_decoder": true})", "is_decoder"}};
        for (const auto &[base, changes, setting] : cases) {
            const QTemporaryDir folder;
            writeVariant({{"base", base}, {"config", parseJsonObject(changes)}}, folder.path());
            VERIFY_REFUSED(Model::open(folder.path()), setting);
        }
        VERIFY_REFUSED(runModel(Model::open(fixture("tiny-llama")), {"a", "b"}), "pairs");
        VERIFY_REFUSED(runModel(Model::open(fixture("tiny-vit")), {"a"}), "reads an image");
    }

    void shardsMayNotRepeatATensor() {
        const QTemporaryDir folder;
        copyModel("tiny-llama", folder.path());
        writeFile(folder.filePath("model-00002-of-00002.safetensors"),
                  readFile(folder.filePath("model-00001-of-00002.safetensors")));
        VERIFY_REFUSED(Model::open(folder.path()), "also in an earlier shard");
        writeFile(folder.filePath(weightsIndexFile), "{}");
        VERIFY_REFUSED(Model::open(folder.path()), "index.json: \"weight_map\" must");
    }

    void settingsThatCannotBeHonouredAreNamed() {
        const std::pair<const char *, const char *> cases[] = {
            {R"({"config": {"is_causal": true}})",
             "config.json: BERT as a decoder (\"is_causal\")"},
            {R"({"config": {"tokenizer_class": "RoFormerTokenizer"}})", "\"RoFormerTokenizer\""},
            {R"({"tokenizer_config": {"tokenizer_class": "BertJapaneseTokenizer"}})",
             "tokenizer_config.json: the \"tokenizer_class\""},
            {R"({"tokenizer_config": {"do_lower_case": "no"}})", "\"do_lower_case\" must be"},
            {R"({"tokenizer_config": {"added_tokens_decoder": {"x": "y"}}})", "must be token ids"}};
        for (const auto &[json, message] : cases) {
            QJsonObject variant = parseJsonObject(json);
            variant["base"] = "tiny-bert";
            const QTemporaryDir folder;
            writeVariant(variant, folder.path());
            VERIFY_REFUSED(Model::open(folder.path()), message);
        }
    }

    void unreadableTextsAreRefused() {
        const ModelPtr model = Model::open(fixture("tiny-bert"));
        const auto refusal = [&](const QString &text) {
            return refusalOf([&] { runModel(model, {text}); });
        };
        VERIFY_CONTAINS(refusal(""), "empty");
        VERIFY_CONTAINS(refusal(" \n"), "empty");
        VERIFY_CONTAINS(refusal(QChar(0xD800)), "Unicode");
        QCOMPARE(refusal(QString("a ").repeated(78)), "no error");
        QCOMPARE(refusal(QString("a ").repeated(79)),
                 "the text has 81 tokens, but tiny-bert reads at most 80");
        VERIFY_CONTAINS(refusal(QString(2000000, 'a')), "2000000 characters");
        VERIFY_REFUSED(runModel(model, {"a"}, {.lastLayer = ModelLayer{2}}), "layers 1 to 2");
    }

    void damagedModelsAreRefused_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *file, const char *from, const char *to,
                            const char *message) {
            QTest::newRow(message) << file << QByteArray(from) << QByteArray(to) << message;
        };
        row(configFile, ": \"gpt2\"", ": \"mamba\"", "config.json: the architecture \"mamba\"");
        row(configFile, "gelu_new", "mish", "activation \"mish\"");
        row(configFile, "\"n_head\": 3", "\"n_head\": 4", "among 4 heads");
        row(configFile, "\"n_head\": 3", "\"n_head\": 0", "from 1 to 128");
        row(configFile, "\"n_layer\": 2", "\"n_layer\": 3", "no tensor \"h.2.attn");
        row(configFile, "\"n_embd\": 18", "\"n_embd\": 21", "but config.json implies");
        row(configFile, "{", "[", "config.json: damaged at byte");
        row(tokenizerFile, "ByteLevel", "Unheard",
            "tokenizer.json: the \"pre_tokenizer\" \"Unheard\"");
        row(tokenizerFile, "word\":false", "word\":true", "\"single_word\" is not supported");
        row(tokenizerFile, "\"!\":", "\"!?!?\":", "vocabulary lacks \"!\"");
        row(tokenizerFile, "\"!\":", "\"!\":999", "no embedding for the token \"!\"");
        row(weightsFile, "F32", "I32", "quantised");
        row(weightsFile, "F32", "F64", "model.safetensors: tensor");
    }

    void damagedModelsAreRefused() {
        QFETCH(QString, file);
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        copyModel("tiny-gpt2", folder.path());
        writeFile(folder.filePath(file), readFile(folder.filePath(file)).replace(from, to));
        VERIFY_REFUSED(runModel(Model::open(folder.path()), {"a!"}), message);
    }

    void recipesFollowTheProcessor() {
        const PhotoRecipe vit = recipeOf("{}");
        QCOMPARE(QSize(vit.width, vit.height), QSize(224, 224));
        const PhotoRecipe own = recipeOf(R"({"size": [1, 2], "rescale_factor": 0.5,)"
                                         R"("image_mean": 1, "image_std": [1, 2, 4]})");
        QVERIFY(photoPixels(saved(halves(2, 1)), own) ==
                std::vector<float>({126.5, -1, -0.5, -0.5, -0.25, 31.625}));
        VERIFY_REFUSED(photoPixels(saved(halves(2, 2)), own), "this model reads 2 × 1");

        const std::pair<const char *, const char *> refused[] = {
            {R"({"image_processor_type": "CLIPImageProcessor"})", "CLIPImageProcessor"},
            {R"({"size": {"shortest_edge": 8}})", "do_center_crop"},
            {R"({"size": {"longest_edge": 8}})", "longest_edge"},
            {R"({"size": 1e9})", "size"},
            {R"({"do_center_crop": true, "crop_size": 300})", "crop_size"},
            {R"({"do_resize": false})", "do_resize"},
            {R"({"do_pad": true})", "do_pad"},
            {R"({"do_normalize": "yes"})", "do_normalize"},
            {R"({"image_std": [1, 0, 1]})", "image_std"}};
        for (const auto &[json, setting] : refused) {
            const char *settings = json;
            VERIFY_REFUSED(recipeOf(settings), setting);
        }
    }

    void photosAreSquashedOrCropped() {
        QImage wide = halves(400, 40);
        for (int y = 0; y < 40; ++y)
            for (int x = 0; x < 100; ++x)
                wide.setPixel(x, y, 0xFF00FF00);
        QCOMPARE(fitted(saved(wide)).pixel(0, 4), 0xFF00FF00);
        const QImage cropped = fitted(saved(wide), R"({"size": 10, "crop_size": 8})", "dinov2");
        QCOMPARE(cropped, halves(8, 8));
        QCOMPARE(fitted(saved(halves(1, 9000)), "{}", "dinov2").size(), QSize(224, 224));
    }

    void photosAreTurnedUpright() {
        // EXIF's orientation 6: the left of the stored picture is the top of the scene.
        const QByteArray exif = QByteArray::fromHex(
            "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        const QByteArray file = saved(halves(400, 200), "JPEG").insert(2, exif);
        const QImage upright = fitted(file);
        QVERIFY(qRed(upright.pixel(7, 0)) > 240 && qBlue(upright.pixel(0, 7)) > 240);
        VERIFY_REFUSED(fitted(file.chopped(200)), "cut short");
    }

    void greyAndClearPhotosBecomeColours() {
        for (const QImage::Format format :
             {QImage::Format_Grayscale8, QImage::Format_Grayscale16}) {
            QImage grey(20, 20, format);
            grey.fill(QColor(90, 90, 90));
            QCOMPARE(fitted(saved(grey)).pixel(3, 3), qRgb(90, 90, 90));
        }
        QImage clear(20, 20, QImage::Format_ARGB32);
        clear.fill(qRgba(0, 0, 0, 51));
        clear.setText("Author", "Emma");
        const QImage white = fitted(saved(clear));
        QCOMPARE(white.pixel(3, 3), qRgb(204, 204, 204));
        QVERIFY(white.textKeys().isEmpty());
    }

    void unreadablePhotosAreRefused() {
        VERIFY_REFUSED(fitted({}), "not a JPEG or PNG");
        VERIFY_REFUSED(fitted("<svg width='9' height='9'/>"), "not a JPEG or PNG");
        VERIFY_REFUSED(fitted("....ftypheic...."), "HEIC");
        VERIFY_REFUSED(fitted(saved(halves(99, 99)).chopped(60)), "damaged");
        QByteArray huge = saved(halves(8, 8), "JPEG");
        huge.replace(huge.indexOf("\xFF\xC0") + 5, 4, QByteArray::fromHex("ea60ea60"));
        VERIFY_REFUSED(fitted(huge), "60000 × 60000 pixels");
    }
};

QTEST_GUILESS_MAIN(TestModelInputs)
#include "tst_model_inputs.moc"
