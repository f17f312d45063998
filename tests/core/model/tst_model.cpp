#include "core/graph/snapshot.h"
#include "core/io/scene/examples.h"
#include "core/io/scene/scene_file.h"
#include "core/lesson/edits.h"
#include "core/lesson/lesson_play.h"
#include "core/model/block_steps.h"
#include "core/model/inspect.h"
#include "core/model/layer_scene.h"
#include "core/scene/validate.h"
#include "tests/core/model/fixtures.h"
#include "tests/core/model/observe.h"

#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

#include <bit>
#include <cmath>
#include <random>

using namespace attention;

namespace {

// Infinite if the shapes differ, or an entry is not a number.
double largestDifference(const Matrix &actual, const Matrix &expected) {
    QJsonArray values;
    std::copy_n(expected.view().data, expected.size(), std::back_inserter(values));
    return actual.size() == expected.size() ? largestError(actual, values) : INFINITY;
}

// make_families.py records the second and last rows of each block's heads.
double errorInRows(const std::vector<Matrix> &heads, const QJsonValue &blocks) {
    double largest = 0;
    std::size_t index = 0;
    for (const QJsonValue block : blocks.toArray()) {
        for (const QJsonValue expected : block.toArray()) {
            const Matrix &head = heads.at(index++);
            const Matrix rows = Matrix::generate(2, head.columns(), [&](int row, int key) {
                return head(row == 0 ? 1 : head.rows() - 1, key);
            });
            largest = std::max(largest, largestError(rows, expected));
        }
    }
    return index == heads.size() ? largest : INFINITY;
}

#define VERIFY_CLOSE(error) QCOMPARE_LT(std::abs(error), 2e-5)

QStringList labelsOf(const QString &name, const QString &text) {
    QStringList labels;
    for (const Token &token : Model::open(fixture(name))->tokensOf({text}))
        labels << token.label;
    return labels;
}

void writeVariant(const QJsonObject &variant, const QDir &folder) {
    copyModel(variant["base"].toString(), folder.path());
    QJsonObject config = parseJsonObject(readFile(folder.filePath(configFile)));
    const QJsonObject changes = variant["config"].toObject();
    for (const QString &key : changes.keys())
        config[key] = changes[key];
    writeFile(folder.filePath(configFile), QJsonDocument(config).toJson());
    writeFile(folder.filePath(tokenizerConfigFile),
              QJsonDocument(variant["tokenizer_config"].toObject()).toJson());
    if (variant["only_lm_head"].toBool())
        writeFile(folder.filePath(weightsFile),
                  readFile(folder.filePath(weightsFile))
                      .replace(R"("transformer.wte.weight")", R"("lm_head.weight"        )"));
}

void addAllModels() {
    QTest::addColumn<QString>("name");
    for (const char *name : {"tiny-gpt2", "tiny-gpt2-half", "tiny-bert", "tiny-bert-cased"})
        QTest::newRow(name) << name;
}

// Each query puts all of its weight on the key that `choice` gives.
HeadSummary summaryOf(const QList<int> &ids, const std::function<int(int)> &choice) {
    QList<Token> tokens;
    for (const int id : ids)
        tokens << Token{id, "t"};
    const int n = int(ids.size());
    std::vector<float> weights(std::size_t(n) * n);
    for (int query = 0; query < n; ++query)
        weights[query * n + choice(query)] = 1;
    return HeadSummariser(tokens, true).summarise(0, 0, {weights.data(), n, n, n});
}

} // namespace

class TestModel : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theComparisonMissesNothing() {
        const Matrix pair = Matrix::generate(1, 2, [](int, int column) { return column; });
        QCOMPARE(largestError(pair, QJsonArray{0.25, 1}), 0.25);
        for (const QJsonValue &bad :
             {QJsonValue(), QJsonValue(QJsonArray{"0", 1}), QJsonValue(QJsonArray{0, 0, 1})})
            QVERIFY(std::isinf(largestError(pair, bad)));
        const Matrix broken =
            Matrix::generate(1, 2, [](int, int column) { return column ? 1 : NAN; });
        QVERIFY(std::isinf(largestError(broken, QJsonArray{0, 1})));
    }

    void tokenIdsEqualTheReference_data() { addAllModels(); }
    void tokenIdsEqualTheReference() {
        QFETCH(QString, name);
        const ModelPtr model = Model::open(fixture(name));
        const QJsonArray texts = expectedOf(name)["texts"].toArray();
        QVERIFY(texts.size() > 50);
        for (const QJsonValue entry : texts) {
            QJsonArray ids;
            for (const Token &token : model->tokenizer().encode(entry["text"].toString())) {
                ids << token.id;
                QVERIFY(!token.label.isEmpty() && token.label == token.label.simplified());
            }
            QVERIFY2(ids == entry["ids"].toArray(), qPrintable(entry["text"].toString()));
        }
    }

    void labelsAreReadable() {
        QCOMPARE(labelsOf("tiny-gpt2", "a\n\tq ").join('|'), "a|↵|⇥|q|␣");
        QCOMPARE(labelsOf("tiny-gpt2", "ȸ\a").join('|'), "ȸ(1/2)|ȸ(2/2)|<U+0007>");
        QCOMPARE(labelsOf("tiny-bert", "The ☃ [MASK]").join('|'), "[CLS]|the|[UNK]|[MASK]|[SEP]");
        const ModelPtr model = Model::open(fixture("tiny-gpt2"));
        QCOMPARE(model->tokenizer().label(model->tokensOf({"ȸ"})[0].id), "<0xC8>");
        QCOMPARE(model->tokenizer().label(model->tokensOf({" the"})[0].id), "␣the");
        QCOMPARE(model->tokenizer().label(9999), "<9999>");
    }

    void weightsEqualTheReference_data() { addAllModels(); }
    void weightsEqualTheReference() {
        QFETCH(QString, name);
        const ModelPtr model = Model::open(fixture(name));
        const QJsonArray runs = expectedOf(name)["runs"].toArray();
        QCOMPARE(runs.size(), 2);
        for (const QJsonValue expected : runs) {
            const ModelRunPtr run = runModel(model, {expected["text"].toString()});
            const std::vector<HeadSummary> heads = summariseHeads(*run);
            QCOMPARE(heads.size(), 6);
            for (const HeadSummary &head : heads) {
                const Scene scene = layerScene(*run, {head.layer});
                validateScene(scene);
                const QJsonArray weights = expected["weights"][head.layer][head.head].toArray();
                QVERIFY(largestError(Snapshot(scene).matrix(Stage::Weights, head.head), weights) <
                        1e-5);
            }
            QCOMPARE(run->likeliest(10).size(), expected["next"].toArray().size());
            for (int rank = 0; rank < run->likeliest(10).size(); ++rank)
                QVERIFY(std::abs(run->likeliest(10)[rank].probability -
                                 expected["next"][rank].toDouble()) < 1e-5);
        }
    }

    void familiesEqualTheReference_data() {
        addTextFamilies();
        for (const char *name : {"tiny-vit", "tiny-dinov2"})
            QTest::newRow(name) << name;
    }
    void familiesEqualTheReference() {
        QFETCH(QString, name);
        const ModelPtr model = Model::open(fixture(name));
        const QJsonArray runs = expectedOf(name)["runs"].toArray();
        QVERIFY(runs.size() >= 2);
        for (const QJsonValue expected : runs) {
            QCOMPARE(idsOf(*model, expected), expected["ids"].toArray());
            const ModelRunPtr run = runOf(model, expected, fixture(name));
            VERIFY_CLOSE(errorInRows(engineWeights(*run), expected["weights"]));
            VERIFY_CLOSE(errorInRows(sceneWeights(*run), expected["weights"]));
            const QList<LikelyToken> likeliest = run->likeliest(5);
            QCOMPARE(likeliest.size(), expected["next"].toArray().size());
            for (int rank = 0; rank < likeliest.size(); ++rank) {
                QCOMPARE(likeliest[rank].id, expected["next"][rank][0].toInt());
                VERIFY_CLOSE(likeliest[rank].probability - expected["next"][rank][1].toDouble());
            }
            if (expected["greedy"].isArray())
                QCOMPARE(greedyIds(model, run->input.text, 8), expected["greedy"].toArray());
        }
    }

    void eachScenesBlockGivesTheNextOnesStream_data() { familiesEqualTheReference_data(); }
    void eachScenesBlockGivesTheNextOnesStream() {
        QFETCH(QString, name);
        const ModelPtr model = Model::open(fixture(name));
        const ModelConfig &config = model->config();
        const ModelRunPtr run =
            runOf(model, expectedOf(name)["runs"].toArray().last(), fixture(name));
        for (int block = 0; block + 1 < config.blockCount(); ++block) {
            if (block + 1 == config.layers) // The decoder starts from its own tokens.
                continue;
            const Scene scene = layerScene(*run, config.layerOf(block));
            validateScene(scene);
            VERIFY_CLOSE(largestDifference(Snapshot(scene).matrix(Stage::BlockOutput, 0),
                                           run->streamInto(config.layerOf(block + 1))));
        }
    }

    // Zeroing a head's rows of W_O goes through the scene; switching it off, through the engine.
    void anEditedBlockTakesTheModelsPlace_data() {
        QTest::addColumn<QString>("name");
        for (const char *name : {"tiny-gpt2", "tiny-qwen3", "tiny-mistral", "tiny-t5-gated"})
            QTest::newRow(name) << name;
    }
    void anEditedBlockTakesTheModelsPlace() {
        QFETCH(QString, name);
        const ModelPtr model = Model::open(fixture(name));
        const ModelConfig &config = model->config();
        ModelInput input{"the cat sat"};
        if (config.isEncoderDecoder())
            input.target = "a";
        const ModelRunPtr first = runModel(model, input);
        input.written = {5, 9, 7, 11, 6}; // The edit must last through these.
        const auto nextAfter = [&](const Intervention &intervention) {
            const Row next =
                runModel(model, input, {.intervention = intervention})->nextProbabilities;
            return Matrix::generate(1, int(next.size()),
                                    [&](int, int id) { return std::log(next[id]); });
        };
        for (int block = 0; block < config.blockCount(); ++block) {
            const ModelLayer layer = config.layerOf(block);
            Scene scene = layerScene(*first, layer);
            QVERIFY(!interventionOf(scene).replacement);
            for (int row = 0; row < config.headWidth; ++row)
                for (int column = 0; column < config.width; ++column)
                    scene.outputWeights.set(config.headWidth + row, column, 0);
            const Matrix edited = nextAfter(interventionOf(scene));
            QVERIFY(largestDifference(edited, nextAfter({{HeadPlace{layer, 1}}})) < 1e-4);
            QVERIFY(largestDifference(edited, nextAfter({})) > 1e-3);
        }
    }

    void editsOfTokensLastAsLongAsTheTokens() {
        const ModelPtr model = Model::open(fixture("tiny-gpt2"));
        const auto sceneOf = [&](const QString &text) {
            return layerScene(*runModel(model, {text}), {1});
        };
        Scene edited = sceneOf("the cat");
        const int last = edited.queryCount() - 1;
        setValue(edited, {Stage::X, 0, last, 2}, 9);
        toggleMasked(edited, last, 0);
        const Scene fresh = sceneOf("the cat sat"), longer = withEditsOf(fresh, edited);
        QVERIFY(fresh.outputWeights.sharesDataWith(edited.outputWeights));
        Scene expected = fresh;
        setValue(expected, {Stage::X, 0, last, 2}, 9);
        toggleMasked(expected, last, 0);
        QVERIFY(longer == expected);
        const Scene other = sceneOf("one two three");
        QVERIFY(withEditsOf(other, edited).group.x == other.group.x);

        removeEntry(edited, Axis::Queries, 0, 0);
        VERIFY_REFUSED(interventionOf(edited), "its tokens are no longer the model’s");
    }

    void aFileKeepsWhatItsStepsAndEditsNeed() {
        const ModelPtr model = Model::open(fixture("tiny-t5"));
        const auto sceneOf = [&](const QString &text, ModelLayer layer) {
            return layerScene(*runModel(model, {.text = text, .target = "the cat"}), layer);
        };
        Scene scene = sceneOf("one", {0});
        setValue(scene, {Stage::WQ, 0, 0, 0}, 3);
        const ModelLayer cross{1, AttentionKind::Cross};
        const QList<Step> steps{
            {.page = "sentence", .scene = SharedScene(sceneOf("a cat", cross))},
            {.page = "page:projections", .scene = SharedScene(sceneOf("a cat", {1}))},
            {.page = "page:projections", .scene = SharedScene(sceneOf("a cat sat down", {1}))},
            {.caption = "{up[#1,#1]}",
             .page = "weights",
             .scene = SharedScene(sceneOf("two", cross))}};
        scene.lesson.steps = steps;
        const QByteArray file = serialiseScene(portableScene(scene));
        const Scene read = parseScene(file);
        QVERIFY(SharedScene(read) == SharedScene(scene) && !isPredictionCurrent(read));
        QCOMPARE(file.count("weights_of"), 1);
        for (int index = 0; index < steps.size(); ++index) {
            const Scene &saved = *read.lesson.steps[index].scene, &whole = *steps[index].scene;
            QCOMPARE(saved.group.x.empty(), index == 0);
            QCOMPARE(saved.hasFeedForward(), index == 3);
            QVERIFY(saved.model == whole.model && isAsModelGave(saved) &&
                    isPredictionCurrent(saved));
            VERIFY_CLOSE(largestDifference(Snapshot(saved).matrix(Stage::Output, 1),
                                           Snapshot(whole).matrix(Stage::Output, 1)));
        }
    }

    // The large matrix is never read, so it takes no memory.
    void aLessonTooLargeForAFileKeepsItsEdits() {
        const Scene small = layerScene(*runModel(Model::open(fixture("tiny-gpt2")), {"a"}), {0});
        const Matrix large = Matrix::uninitialized(2048, 2048); // 23 MB in a file
        Scene scene = small;
        for (int index = 0; index < 7; ++index) {
            Scene layer = small;
            layer.blockWeights.up = layer.blockWeights.down = large;
            layer.blockWeights.gain1.set(0, 0, index);
            layer.model->given = SharedScene(layer);
            if (index == 6)
                layer.blockWeights.gain2.set(0, 0, 5);
            scene.lesson.steps << Step{.page = "page:block", .scene = SharedScene(layer)};
        }
        QList<bool> whole;
        const Scene portable = portableScene(scene);
        for (const Step &step : portable.lesson.steps)
            whole << step.scene->hasFeedForward();
        QCOMPARE(whole, QList<bool>({true, true, true, false, false, false, true}));
    }

    void writingOnEqualsAFreshRun_data() {
        QTest::addColumn<QString>("name");
        for (const char *name :
             {"tiny-gpt2", "tiny-llama", "tiny-mistral", "tiny-qwen3", "tiny-t5"})
            QTest::newRow(name) << name;
    }
    void writingOnEqualsAFreshRun() {
        QFETCH(QString, name);
        const ModelPtr model = Model::open(fixture(name));
        const auto errorOf = [&](const ModelRun &run) {
            const ModelRunPtr fresh = runModel(model, run.input);
            const auto shares = [](const ModelRun &of) {
                return Matrix::generate(1, int(of.nextProbabilities.size()),
                                        [&](int, int id) { return of.nextProbabilities[id]; });
            };
            return largestDifference(shares(run), shares(*fresh)) +
                   largestDifference(engineWeights(run).back(), engineWeights(*fresh).back());
        };
        ModelInput input{"a"};
        if (model->config().isEncoderDecoder())
            input.target = "a";
        while (input.written.size() < 60)
            input.written << 3 + int(input.written.size());
        const ModelRunPtr start = runModel(model, input);
        ModelRunPtr run = start;
        for (int id = 70; id < 78; ++id) { // Past the 64 tokens of a panel.
            input.written << id;
            run = runModel(model, input, {.earlier = run});
        }
        VERIFY_CLOSE(errorOf(*run));
        // Other continuations leave the runs that they started from as they were.
        for (const int kept : {66, 60, 9}) {
            input.written = input.written.first(kept) << 99;
            VERIFY_CLOSE(errorOf(*runModel(model, input, {.earlier = kept == 60 ? start : run})));
        }
        input.text = "one two";
        VERIFY_CLOSE(errorOf(*runModel(model, input, {.earlier = run})));
        VERIFY_CLOSE(errorOf(*run) + errorOf(*start));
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

    void settingsAreHonoured_data() {
        QTest::addColumn<QJsonObject>("variant");
        const QJsonObject all = variants();
        for (const QString &name : all.keys())
            QTest::newRow(qPrintable(name)) << all[name].toObject();
    }
    void settingsAreHonoured() {
        QFETCH(const QJsonObject, variant);
        const QTemporaryDir folder;
        writeVariant(variant, folder.path());
        const ModelRunPtr run = runModel(Model::open(folder.path()), {variant["text"].toString()});
        QJsonArray ids;
        for (const Token &token : run->queries())
            ids << token.id;
        QCOMPARE(ids, variant["ids"].toArray());
        const Snapshot snapshot(layerScene(*run, {1}));
        for (int head = 0; head < 3; ++head)
            QVERIFY(largestError(snapshot.matrix(Stage::Weights, head), variant["weights"][head]) <
                    1e-5);
        QCOMPARE(run->likeliest(10).size(), variant["next"].toArray().size());
        for (int rank = 0; rank < run->likeliest(10).size(); ++rank)
            QVERIFY(std::abs(run->likeliest(10)[rank].probability -
                             variant["next"][rank].toDouble()) < 1e-5);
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

    void linearLayersEqualPlainSums() {
        std::mt19937 random(7);
        const auto upTo = [&](int most) { return int(random() % most) + 1; };
        const auto small = [&] { return float(upTo(17) - 9); };
        for (int trial = 0; trial < 40; ++trial) {
            const int tokens = std::max(1, trial % 5 * kernels::tokenRun);
            const int inputs = upTo(420), outputs = upTo(120);
            const bool rowPerOutput = trial % 2 == 0, isBrainFloat = trial % 4 < 2;
            const int bytes = isBrainFloat ? 2 : 4;
            QByteArray file(1, ' '); // Tensors need not be aligned.
            for (int entry = 0; entry < inputs * outputs; ++entry) {
                const auto stored = qToLittleEndian(std::bit_cast<quint32>(small()));
                file.append(reinterpret_cast<const char *>(&stored) + 4 - bytes, bytes);
            }
            LinearLayer layer{{{rowPerOutput ? outputs : inputs, rowPerOutput ? inputs : outputs},
                               qint64(inputs) * outputs,
                               {isBrainFloat ? ElementType::BrainFloat : ElementType::Float, bytes},
                               file.constData() + 1},
                              rowPerOutput,
                              0,
                              outputs,
                              std::vector<float>(outputs)};
            Floats x(inputs, tokens), y(outputs, tokens);
            std::generate_n(x.edit().data, inputs * tokens, small);
            std::ranges::generate(layer.bias, small);
            applyLayer(layer, x.view(), y.edit());

            const Matrix weights = layer.weightMatrix();
            for (int token = 0; token < tokens; ++token) {
                for (int output = token % 5; output<outputs; output += tokens> 1 ? 5 : 1) {
                    double sum = layer.bias[output];
                    for (int input = 0; input < inputs; ++input)
                        sum += x.view().row(input)[token] * weights(input, output);
                    QCOMPARE(y.view().row(output)[token], sum);
                }
            }
        }
    }

    void stoppingEarlyGivesTheSameLayer() {
        const ModelPtr model = Model::open(fixture("tiny-bert"));
        const ModelRunPtr early = runModel(model, {"one two"}, {.lastLayer = ModelLayer{0}});
        QVERIFY(!early->isWhole);
        QVERIFY(layerScene(*early, {0}) == layerScene(*runModel(model, {"one two"}), {0}));
    }

    void aPassCanBeCancelled() {
        int asked = 0;
        QVERIFY(!runModel(Model::open(fixture("tiny-gpt2")), {"one two"},
                          {.cancelled = [&] { return ++asked == 2; }}));
        QCOMPARE(asked, 2);
    }

    void aSavedSceneNeedsNoModel() {
        const QJsonObject recorded = variants()["unchanged"].toObject();
        const Scene scene = layerScene(
            *runModel(Model::open(fixture("tiny-gpt2-half")), {recorded["text"].toString()}), {1});
        const Scene saved = parseScene(serialiseScene(portableScene(scene)));
        QVERIFY(saved.group.x.empty() && saved.outputWeights.empty());
        QVERIFY(saved.model == scene.model);
        QCOMPARE(saved.model->name, "tiny-gpt2-half");
        QCOMPARE(saved.model->layer.layer, 1);
        QCOMPARE(saved.headCount(), 3);
        const Snapshot snapshot(saved);
        for (int head = 0; head < saved.headCount(); ++head) {
            QVERIFY(largestError(snapshot.matrix(Stage::Weights, head), recorded["weights"][head]) <
                    1e-5);
            QVERIFY(largestError(snapshot.matrix(Stage::Output, head), recorded["outputs"][head]) <
                    1e-5);
        }
        QVERIFY(portableScene(saved) == saved);
        const Scene dinner = readSceneFile("dinner.json");
        QVERIFY(portableScene(dinner) == dinner);
    }

    void theExampleShowsWhatItsLessonSays() {
        const Scene scene = loadExample("real-model");
        QVERIFY(lessonProblems(scene).isEmpty());
        const Snapshot snapshot(scene);
        const auto weightsAt = [&](int step) {
            return snapshot.matrix(Stage::Weights, scene.lesson.steps[step].head);
        };
        QVERIFY(weightsAt(1)(7, 2) > 0.2);
        for (int query = 1; query < scene.queryCount(); ++query)
            QVERIFY(weightsAt(2)(query, query - 1) > 0.9);
        QVERIFY(weightsAt(3)(9, 0) > 0.9);
    }

    void headsAreScoredByWhatTheyDo() {
        const QList<int> ids{5, 6, 7, 5, 6, 7};
        const HeadSummary previous =
            summaryOf(ids, [](int query) { return std::max(0, query - 1); });
        QCOMPARE(previous.score(HeadPattern::PreviousToken), 1.0);
        QCOMPARE(previous.score(HeadPattern::FirstToken), 0.2);
        QCOMPARE(previous.score(HeadPattern::Induction), 0.0);
        QCOMPARE(previous.score(HeadPattern::Spread), 0.0);
        QCOMPARE(summaryOf(ids, [](int query) { return query % 3; }).score(HeadPattern::SameToken),
                 1.0);
        QCOMPARE(summaryOf(ids, [](int query) { return std::max(0, query - 2); })
                     .score(HeadPattern::Induction),
                 1.0);

        const std::vector<float> even(4, 0.5F);
        const HeadSummariser summariser({{1, "a"}, {2, "b"}}, false);
        QCOMPARE(
            float(summariser.summarise(0, 0, {even.data(), 2, 2, 2}).score(HeadPattern::Spread)),
            1.0F);

        const ModelRunPtr run = runModel(Model::open(fixture("tiny-gpt2")), {"one two one two"});
        for (const HeadPattern pattern : headPatterns) {
            const auto [lowest, highest] = std::ranges::minmax(
                summariseHeads(*run), {}, [&](const auto &head) { return head.score(pattern); });
            QVERIFY2(highest.score(pattern) > lowest.score(pattern),
                     qPrintable(patternTitle(pattern)));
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

    void numbersThatAreNotFiniteAreRefused() {
        const QByteArray whole = readFile(fixture("tiny-gpt2") + '/' + weightsFile);
        const Safetensors file = Safetensors::parse(whole);
        for (const QString &name : file.names()) {
            const QTemporaryDir folder;
            copyModel("tiny-gpt2", folder.path());
            const qsizetype offset = file.tensor(name).data - whole.constData();
            writeFile(folder.filePath(weightsFile),
                      QByteArray(whole).replace(offset, 4, "\xff\xff\xff\x7f"));
            const ModelPtr model = Model::open(folder.path());
            VERIFY_CONTAINS(name + refusalOf([&] { runModel(model, {"one two"}); }), "not finite");
            if (name.contains("h.0.attn"))
                VERIFY_REFUSED(
                    layerScene(*runModel(model, {"one"}, {.lastLayer = ModelLayer{0}}), {0}),
                    "not finite");
        }
    }
};

QTEST_GUILESS_MAIN(TestModel)
#include "tst_model.moc"
