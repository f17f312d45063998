#include "core/graph/language_model.h"
#include "core/graph/training.h"
#include "core/io/files/files.h"
#include "core/io/scene/examples.h"
#include "core/io/scene/scene_file.h"
#include "core/lesson/goal_edits.h"
#include "core/lesson/language_edits.h"
#include "core/scene/inputs.h"
#include "core/scene/validate.h"
#include "core/teach/explain.h"
#include "tests/checks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace attention;

class TestLanguage : public QObject {
    Q_OBJECT

    const Scene m_example = loadExample("tiny-gpt");
    // record_tiny_gpt.py writes the file.
    const QJsonDocument m_recorded = QJsonDocument::fromJson(readFile("tiny-gpt.json"));

private Q_SLOTS:
    void gradientsAgreeWithPyTorch() {
        const Trainer trainer(m_example);
        const QJsonObject recorded = m_recorded["gradients_in_billionths"].toObject();
        QCOMPARE(learningInputs(m_example).size(), recorded.size());
        for (const Cell &input : learningInputs(m_example)) {
            const QString name = QString("%1 %2 %3")
                                     .arg(stageInfo(input.stage).name)
                                     .arg(input.layer + 1)
                                     .arg(input.head + 1);
            const Matrix gradient = trainer.gradient(input);
            const QJsonArray expected = recorded[name].toArray();
            QCOMPARE(gradient.size(), expected.size());
            for (qsizetype at = 0; at < expected.size(); ++at)
                QVERIFY2(std::abs(1e9 * gradient.view().data[at] - expected[at].toDouble()) < 0.51,
                         qPrintable(name));
        }
    }

    void theLossOnTheSentencesAndItsGradientsAreStages() {
        const Trainer trainer(m_example);
        const Frame frame(std::make_shared<Snapshot>(m_example));
        const auto check = [&](const Cell &cell, double expected) {
            QCOMPARE(frame.snapshot().value(cell), expected);
            QVERIFY(std::abs(evaluate(explain(frame, cell).steps.back(), Digits::Exact) -
                             expected) < 1e-12);
        };
        check({Stage::Loss, 0, 0, 0}, trainer.loss());
        for (const Cell &input : {Cell(Stage::WE, 0), {Stage::WQ, 1, Cell::all, Cell::all, 1}})
            check({gradientOf(input.stage), input.head, 2, 1, input.layer},
                  trainer.gradient(input)(2, 1));

        Scene fewer = m_example;
        fewer.language->sentences.removeLast();
        QCOMPARE(Snapshot(fewer, &frame.snapshot()).value({Stage::Loss, 0, 0, 0}), lossOf(fewer));
        VERIFY_REFUSED(requireStage(fewer, gradientOf(Stage::Scores), 0), "training sentences");
        suggestGoal(fewer, Stage::Probabilities);
        QCOMPARE(fewer.goal->target(0, wordNumber(fewer.language->words, "is")), 1);
        QVERIFY(hasStage(fewer, gradientOf(Stage::Scores), 0));
    }

    void aNumberIsOneWord() {
        QCOMPARE(wordsIn("Pay 3.5, or 1,000 at 7:30. Table 4.Next").join('|'),
                 "Pay|3.5|,|or|1,000|at|7:30|.|Table|4|.|Next");
    }

    void theFirstTenLossesAgreeWithPyTorch() {
        Scene bySgd = m_example;
        bySgd.training = {Training::Sgd, m_recorded["sgd_rate"].toDouble()};
        for (const auto &[scene, key] :
             {std::pair(m_example, "adam_losses"), {bySgd, "sgd_losses"}}) {
            Trainer trainer(scene);
            const QJsonArray losses = m_recorded[key].toArray();
            QCOMPARE(losses.size(), 10);
            for (const QJsonValue expected : losses) {
                QVERIFY2(std::abs(trainer.loss() - expected.toDouble()) < 1e-10, key);
                QVERIFY(trainer.step());
            }
        }
    }

    void packedSentencesAreEachAsIfAlone() {
        Scene scene = m_example;
        scene.lesson = {};
        setSentences(scene, "a b c a\nc b a\nb b c a c", 3);
        for (const Positions positions : {Positions::Sinusoidal, Positions::Rope, Positions::Alibi})
            for (const Mask &mask : {Mask{Mask::Causal}, Mask{Mask::Window, 0, {}, 1, 0}}) {
                scene.options.positions = positions;
                scene.options.mask = mask;
                double sum = 0;
                for (const QString &sentence : std::as_const(scene.language->sentences)) {
                    Scene alone = scene;
                    setPrompt(alone, sentence);
                    const Values next = Snapshot(alone).values(Stage::Probabilities, 0);
                    for (int token = 1; token < alone.queryCount(); ++token)
                        sum -= std::log(next(token - 1, wordNumber(scene.language->words,
                                                                   alone.group.tokens[token])));
                }
                QVERIFY(std::abs(lossOf(scene) - sum / 9) < 1e-12);
            }
    }

    void theShortcutGivesThePlainRoutesGradients() {
        Scene scene = m_example;
        setPrompt(scene, "the waiter brings the fish");
        scene.goal = freeGoal(scene, Stage::Probabilities);
        scene.goal->target.set(4, 2, 1);
        validateScene(scene);
        const Snapshot plain(scene);
        const Trainer trainer(scene);
        for (const Cell &input : inputsOf(scene)) {
            Cell region = input;
            region.stage = gradientOf(input.stage);
            const Matrix expected = plain.values(plain.graph()[region]).matrix(),
                         actual = trainer.gradient(input);
            for (std::ptrdiff_t at = 0; at < expected.size(); ++at)
                QVERIFY(std::abs(actual.view().data[at] - expected.view().data[at]) < 1e-12);
        }
    }

    void aProbabilityTracesBackToTheEmbeddings() {
        QList<Cell> path{{Stage::Probabilities, 0, 4, 5}};
        const auto graph = Graph::of(m_example);
        while (!path.last().isInputOf(m_example)) {
            const Node &node = (*graph)[path.last()];
            const Cell operand = node.operation->traced(node, m_example, path.last()).first();
            path << operand.at(operand.row, std::max(0, operand.column));
        }
        QCOMPARE(path.last().stage, Stage::WE);
        QCOMPARE(m_example.language->words[path.last().row], "orders");
    }

    void anotherPromptOfTheSameLengthIsComputedAgain() {
        const Snapshot first(m_example);
        const Matrix before = first.matrix(Stage::Logits, 0);
        Scene other = m_example;
        setPrompt(other, "emma is hungry and orders");
        const Matrix after = Snapshot(other, &first).matrix(Stage::Logits, 0);
        QVERIFY(after != before && after == Snapshot(other).matrix(Stage::Logits, 0));
    }

    void aSeedGivesTheExampleAgain() {
        Scene scene = m_example;
        setSentences(scene, m_example.language->sentences.join("\r\n\r\n"), 1);
        QVERIFY(scene.language == m_example.language && scene.layer(1) == m_example.layer(1));
        setSentences(scene, "It’s  CAFÉ time!\nit's cafe\u0301, or 2", 2);
        QCOMPARE(scene.language->words.join('|'), "it's|café|time|!|,|or|2");
        QVERIFY(parseScene(serialiseScene(scene)) == scene);
    }

    void writingEndsAtAFullStopUnlessTheSentencesGoOn() {
        Scene scene = m_example;
        scene.lesson = {};
        const auto written = [&](const QString &sentences) {
            setSentences(scene, sentences, 1);
            setPrompt(scene, "a");
            QStringList words;
            for (const WrittenWord &word : writeOn(scene, 30, {.temperature = 1}))
                words << scene.language->words[word.id];
            return words;
        };
        const QStringList one = written("a b.");
        QVERIFY(one.count(".") == 1 && one.last() == ".");
        QCOMPARE(written("a b. b a.").size(), 30);
    }

    void badTextIsRefused() {
        Scene scene = m_example;
        VERIFY_REFUSED(setPrompt(scene, "Alex is hungy"), "did you mean \"hungry\"");
        VERIFY_REFUSED(setPrompt(scene, " "), "at least one word");
        VERIFY_REFUSED(setSentences(scene, "a b\n\nc", 1), "line 3: a sentence needs");
        VERIFY_REFUSED(setSentences(scene, QString("a b\n").repeated(65), 1), "limit of 64");
        VERIFY_REFUSED(setSentences(scene, QString("a ").repeated(33), 1), "limit of 32");
        QVERIFY(scene == m_example);
        scene.language->words[1] = "Alex";
        VERIFY_REFUSED(validateScene(scene), "vocabulary[1]: \"Alex\" is there more than once");
        scene.language->words.removeLast();
        VERIFY_REFUSED(validateScene(scene), "w_e: is 33×8");
    }

    void drawsFollowTheSettings() {
        const auto sharesOf = [](const Sampling &sampling) {
            Sampler sampler(sampling);
            Row shares(4);
            for (int draw = 0; draw < 2000; ++draw)
                shares[sampler.choose(Row{0.1, 0.4, 0.2, 0.3})] += 1 / 2000.0;
            return shares;
        };
        for (const auto &[sampling, expected] : std::vector<std::pair<Sampling, Row>>{
                 {{}, {0, 1, 0, 0}},
                 {{.temperature = 1}, {0.1, 0.4, 0.2, 0.3}},
                 {{.temperature = 0.5}, {1 / 30.0, 16 / 30.0, 4 / 30.0, 9 / 30.0}},
                 {{.topK = 2}, {0, 4 / 7.0, 0, 3 / 7.0}},
                 {{.topP = 0.8}, {0, 4 / 9.0, 2 / 9.0, 3 / 9.0}}}) {
            const Row shares = sharesOf(sampling);
            for (int word = 0; word < 4; ++word)
                QVERIFY(std::abs(shares[word] - expected[word]) <= (expected[word] > 0 ? 0.03 : 0));
        }
    }
};

QTEST_GUILESS_MAIN(TestLanguage)
#include "tst_language.moc"
