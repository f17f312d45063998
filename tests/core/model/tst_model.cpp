#include "core/graph/snapshot.h"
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

    // A run with a replacement keeps every stream, and this one comes too late to change any.
    void streamsThatALongTextLeavesOutAreComputedAgain() {
        const ModelPtr model = Model::open(fixture("tiny-t5"));
        const ModelConfig &config = model->config();
        ModelInput input{.text = "the cat", .target = "a"};
        while (input.written.size() < KeptStreams::denseTokens + 3)
            input.written << 3 + int(input.written.size()) % 50;
        const ModelRunPtr earlier = runModel(model, input);
        const ModelLayer last = config.layerOf(config.blockCount() - 1);
        earlier->streamInto(last); // What it remembers of this is for fewer tokens.
        input.written << 7;
        const ModelRunPtr sparse = runModel(model, input, {.earlier = earlier});
        const auto unchanged = [&](const ModelRun &run) { return run.streamInto(last); };
        const ModelRunPtr dense =
            runModel(model, input, {.intervention = {.layer = last, .replacement = unchanged}});
        QVERIFY(sparse->decoder.streams.lastKept(config.blockOf(last), sparse->predictingToken()) <
                config.blockOf(last));
        for (int block = config.blockOf(last); block >= config.layers; --block)
            QVERIFY(largestDifference(sparse->streamInto(config.layerOf(block)),
                                      dense->streamInto(config.layerOf(block))) < 1e-4);
        const auto lastRows = [&](const ModelRun &run) {
            Matrix rows(config.decoderLayers * config.heads, int(run.keys(last.kind).size()));
            const auto target = rows.edit();
            forEachHead(run, last.kind, {run.predictingToken(), 1},
                        [&](int layer, int head, kernels::Block<const float> weights) {
                            std::copy_n(weights.data, weights.columns,
                                        target.row(layer * config.heads + head));
                        });
            return rows;
        };
        VERIFY_CLOSE(largestDifference(lastRows(*sparse), lastRows(*dense)));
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
            const int step = tokens > 1 ? 5 : 1;
            for (int token = 0; token < tokens; ++token) {
                for (int output = token % 5; output < outputs; output += step) {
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
