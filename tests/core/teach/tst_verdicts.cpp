#include "core/graph/cell_address.h"
#include "core/io/scene/examples.h"
#include "core/lesson/edits.h"
#include "core/lesson/lesson_play.h"
#include "core/scene/inputs.h"
#include "core/scene/slider_range.h"
#include "core/teach/frame.h"
#include "core/teach/placeholders.h"
#include "tests/checks.h"

#include <QRegularExpression>

#include <cmath>
#include <random>

using namespace attention;

namespace {

// A step with everything revealed.
struct Shown {
    Frame frame;
    QString words;

    double operator[](const QString &address) const {
        return frame.snapshot().value(parseCell(frame.scene(), address, frame.head()));
    }
    double largest(const QString &row) const {
        const Cell region = parseRegion(frame.scene(), row, frame.head());
        return std::ranges::max(frame.snapshot().values(region.stage, region.head).row(region.row));
    }
    bool allows(int query, int key) const { return frame.scene().options.mask.allows(query, key); }
    bool hearsAll(int query) const {
        for (int key = 0; key < frame.scene().keyCount(); ++key)
            if (!allows(query, key))
                return false;
        return true;
    }
    int seat(const QString &name) const { return int(frame.scene().group.tokens.indexOf(name)); }
    bool hears(const QString &query, const QString &key) const {
        return allows(seat(query), seat(key));
    }
    bool speak(const QStringList &names) const {
        return frame.scene().group.tokens.first(names.size()) == names;
    }
    bool ignoresOrder() const {
        return frame.scene().options.mask.kind != Mask::Causal &&
               frame.scene().options.positions == Positions::None;
    }
};

Shown shownAt(const Scene &base, int index, const std::function<void(Scene &)> &live = {}) {
    const Step &step = base.lesson.steps[index];
    Scene scene = sceneAtStep(base, index);
    if (live)
        live(scene);
    const Frame frame(std::make_shared<const Snapshot>(scene),
                      viewOfStep(scene, int(step.hide.size())));
    return {frame,
            frame.fill(QStringList{step.title, step.caption, step.answer, step.notes}.join('\n'))};
}

// What a lecturer might do: move a few sliders, and perhaps change an option or two.
void meddle(Scene &scene, std::uint32_t seed) {
    std::mt19937 random(seed);
    const auto below = [&](qsizetype count) { return int(random() % count); };
    const QList<Cell> inputs = inputsOf(scene);
    for (int moves = below(8); moves > 0; --moves) {
        Cell cell = inputs[below(2) == 0 ? 0 : below(inputs.size())];
        const Shape shape = shapeOf(scene, cell.stage, cell.head);
        cell.row = below(shape.rows);
        cell.column = below(shape.columns);
        const Interval range = sliderRangeOf(scene, cell.stage, cell.head);
        setValue(scene, cell, std::lerp(range.low, range.high, below(5) / 4.0));
    }
    if (below(3) == 0)
        scene.options.temperature = std::array{0.01, 0.1, 3.0, 100.0}[below(4)];
    if (below(3) == 0)
        scene.options.mask = {Mask::Kind(below(2))};
    for (int toggles = below(8); toggles > 4; --toggles)
        toggleMasked(scene, below(scene.queryCount()), below(scene.keyCount()));
    if (below(6) == 0)
        scene.options.scale = {Scale::Kind(below(2))};
    if (below(6) == 0 && !scene.group.x.empty())
        scene.options.positions = Positions(below(2));
}

// Perhaps adds a token, and then moves a few.
void reseat(Scene &scene, std::uint32_t seed) {
    std::mt19937 random(seed);
    if (random() % 2 == 0)
        appendEntry(scene, Axis::Queries, 0);
    for (int moves = int(random() % 3); moves > 0; --moves) {
        const int from = int(random() % scene.queryCount());
        moveEntry(scene, Axis::Queries, 0, from, int(random() % scene.queryCount()));
    }
}

// Words that the example shows as it is, and what must hold whenever they are on show.
struct Verdict {
    QString example;
    QString words;
    std::function<bool(const Shown &)> isTrue;
};

QList<Verdict> verdicts() {
    using S = const Shown &;
    return {
        {"dinner", "Lower:", [](S s) { return s["scores[Emma,Emma]"] < s["scores[Emma,Alex]"]; }},
        {"dinner", "divide by √dₖ ≈ 1.41,",
         [](S s) {
             return s.frame.scene().options.temperature == 1 &&
                    s.frame.scene().options.scale.kind == Scale::SqrtDk;
         }},
        {"causal", "Earlier results never change", [](S s) { return !s.hears("Emma", "Daniel"); }},
        {"misconceptions", "someone else gets more",
         [](S s) {
             return s.hearsAll(s.seat("Emma")) &&
                    s["scores[Emma,Emma]"] < s.largest("scores[Emma,*]");
         }},
        {"misconceptions", "key wins",
         [](S s) { return s["scores[Emma,Alex]"] > s["scores[Emma,Emma]"]; }},
        {"misconceptions", "No. Alex gives",
         [](S s) { return s["weights[Emma,Alex]"] != s["weights[Alex,Emma]"]; }},
        {"misconceptions", "key is zero",
         [](S s) { return std::hypot(s["k[Alex,#1]"], s["k[Alex,#2]"]) < 1e-3; }},
        {"misconceptions", "takes its share", [](S s) { return s.hears("Emma", "Alex"); }},
        {"misconceptions", "only the others can share",
         [](S s) { return s["weights[Emma,Alex]"] == 0; }},
        {"misconceptions", "and no number changes", &Shown::ignoresOrder},
        {"misconceptions", "we skip the division",
         [](S s) { return s.frame.scene().scaleDivisor(0) == 1; }},
        {"causal", "Daniel hears everyone", [](S s) { return s.hearsAll(s.seat("Daniel")); }},
        {"causal", "cannot change the past",
         [](S s) { return !s.hears("Alex", "Daniel") && !s.hears("Emma", "Daniel"); }},
        {"causal", "Daniel speak after Alex and Emma",
         [](S s) {
             return s.speak({"Alex", "Emma", "Daniel"});
         }},
        {"causal", "Daniel speak first, then Emma, then Alex",
         [](S s) {
             return s.speak({"Daniel", "Emma", "Alex"});
         }},
        {"dinner", "Alex, Emma and Daniel must",
         [](S s) { return s.frame.scene().queryCount() == 3; }},
        {"sentence", "“river bank floods” and “bank lends money”",
         [](S s) {
             return s.speak({"river", "bank", "floods", "bank", "lends", "money"});
         }},
        {"word-order", "“dog bites man”",
         [](S s) { return s.frame.scene().group.tokens.join(' ') == "dog bites man"; }},
        {"restaurants", "count for nothing",
         [](S s) { return s["w_k[price,#1]"] == 0 && s["w_k[wait,#3]"] == 0; }},
        {"sentence", "The same query now meets",
         [](S s) { return std::abs(s["q[#2,#1]"] - s["q[#4,#1]"]) < 1e-3 && !s.allows(1, 5); }},
        {"sentence", "always gives the same output",
         [](S s) { return std::abs(s["output[#2,water]"] - s["output[#4,water]"]) < 0.01; }},
        {"word-order", "the same to attention", &Shown::ignoresOrder},
        {"word-order", "takes “dog” for",
         [](S s) { return s["weights[bites,dog]"] > s["weights[bites,man]"]; }},
        {"why-scale", "Chance alone",
         [](S s) { return s.hearsAll(s.seat("Alex")) && s.largest("weights[Alex,*]") > 0.89; }},
        {"why-scale", "Soft at every width",
         [](S s) { return s.largest("weights[Alex,*]@1") < 0.8; }},
        {"real-model", "looks one back",
         [](S s) { return s["weights[#5,#4]"] > 0.5 && s.frame.scene().queryCount() == 10; }},
        {"real-model", "triangle is masked", [](S s) { return !s.allows(0, 1); }},
    };
}

} // namespace

class TestVerdicts : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void holdWhateverIsMoved_data() {
        QTest::addColumn<QString>("name");
        for (const QString &name : exampleNames())
            QTest::newRow(qPrintable(name)) << name;
    }
    void holdWhateverIsMoved() {
        QFETCH(QString, name);
        // After a comma, a mark may be one of a list of tokens.
        static const QRegularExpression garbled(
            R"([{}|]|  |about [<>]|(?<!,) [.,:]\s|(^|\n) | ($|\n))");
        const Scene example = loadExample(name);
        QList<Verdict> own = verdicts();
        own.removeIf([&](const Verdict &verdict) { return verdict.example != name; });
        QList<Scene> seatings(40, example);
        for (int seed = 0; seed < 20; ++seed)
            reseat(seatings[seed], seed);
        const std::uint32_t seeds = example.hasPatches() ? 6 : 120; // Each has 257² weights.
        QString unchanged;
        for (int index = 0; index < example.lesson.steps.size(); ++index) {
            unchanged += shownAt(example, index).words;
            for (std::uint32_t seed = 0; seed < seeds; ++seed) {
                // Half of the changes are made to the scene, and half during the step.
                const auto change = [seed](Scene &scene) { meddle(scene, seed); };
                Scene base = seatings[seed / 3];
                if (seed % 2 == 0)
                    change(base);
                const Shown shown =
                    seed % 2 == 0 ? shownAt(base, index) : shownAt(base, index, change);
                const QString clue = QString("seed %1: ").arg(seed) + shown.words;
                QVERIFY2(!shown.words.contains(garbled), qPrintable(clue));
                for (const Verdict &verdict : std::as_const(own))
                    QVERIFY2(!shown.words.contains(verdict.words) || verdict.isTrue(shown),
                             qPrintable(verdict.words + ", " + clue));
            }
        }
        for (const Verdict &verdict : std::as_const(own))
            QVERIFY2(unchanged.contains(verdict.words), qPrintable(unchanged));
    }

    void theCausalLessonMakesItsPointInAnyOrder() {
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            Scene scene = loadExample("causal");
            reseat(scene, seed);
            VERIFY_CONTAINS(shownAt(scene, 4).words, "The future cannot change the past");
        }
    }

    void aFourthPersonGivesNoAnswerAway() {
        const auto withZoe = [](const QString &example) {
            Scene scene = loadExample(example);
            appendEntry(scene, Axis::Queries, 0);
            renameEntry(scene, Axis::Queries, 0, 3, "Zoe");
            for (int trait = 0; trait < 6; ++trait)
                setValue(scene, {Stage::X, 0, 3, trait}, 1);
            return scene;
        };
        const Shown scores = shownAt(withZoe("dinner"), 7);
        QCOMPARE(scores.frame.fill("{top scores[Emma,*]}"), "Zoe");
        VERIFY_CONTAINS(scores.words, "Will Emma’s own key score higher or lower?");
        QVERIFY(!scores.words.contains("Zoe"));

        const Scene asked = sceneAtStep(withZoe("misconceptions"), 1);
        QCOMPARE(Frame(std::make_shared<const Snapshot>(asked), viewOfStep(asked, 0))
                     .fill("{weights[Emma,Zoe]}"),
                 "?");
    }

    void turnWithTheNumbers() {
        Scene scene = loadExample("misconceptions");
        for (const char *address : {"x[Emma,spicy]", "x[Emma,fast]"})
            setValue(scene, parseCell(scene, address, 0), 1);
        VERIFY_CONTAINS(shownAt(scene, 1).words, "Here nobody gets more");
        VERIFY_CONTAINS(shownAt(scene, 2).words, "Another’s key could win");

        scene = loadExample("dinner");
        scene.options.temperature = 0.1;
        VERIFY_CONTAINS(shownAt(scene, 9).words, "1.41 and by the temperature, 0.1,");
        VERIFY_CONTAINS(shownAt(scene, 11).words, "keeps <1%.");
    }

    void formulasAreReadAndSpoken_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("plain");
        QTest::addColumn<QString>("spoken");
        const auto row = [](const char *text, const QString &plain, const QString &spoken) {
            QTest::newRow(text) << QString(text) << plain << spoken;
        };
        // clang-format off
        row(R"(So $\frac{QK^T}{\sqrt{d_k}}$.)", "So (Q Kᵀ) / √d_k.", "So the fraction Q K transposed over the root of d sub k, end of fraction.");
        row(R"($\sum_{t=1}^T \alpha_t$)", "∑[t = 1]^T α_t", "the sum from t equals 1 to T of α sub t");
        row(R"($\exp\left(-x^2\right) \le 1$)", "exp(− x^2) ≤ 1", "exp open bracket minus x squared close bracket is at most 1");
        row(R"($\hat y \in \mathbb{R}^{{d}}$)", "y\u0302 ∈ ℝ^6", "y hat ∈ R to the power 6");
        row("{Emma}: $w = {weights[Emma,Alex]:2}$", "Emma: w = 0.43", "Emma: w equals 0.43");
        row("{if n > 2 | $|x| > {n}$ | no}", "| x | > 3", "| x | is greater than 3");
        for (const char *prices : {"$5 or $6", "$5-$10", "5$, 6$", "${was 5} and ${was 6}", "($$) US$5"})
            row(prices, QString(prices).remove("{was ").remove('}'), QString(prices).remove("{was ").remove('}'));
        row(R"(\$x\$)", "$x$", "$x$");
        // clang-format on
    }
    void formulasAreReadAndSpoken() {
        QFETCH(QString, text);
        const Snapshot dinner(loadExample("dinner"));
        QTEST(fillRichText(text, {dinner}).plain(), "plain");
        QTEST(fillRichText(text, {dinner}).spoken(), "spoken");
    }

    void aBadFormulaIsNamedAndShownAsTyped_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString &text, const QString &message) {
            QTest::newRow(qPrintable(text.left(30))) << text << message;
        };
        // clang-format off
        row(R"(See $a + \alhpa$)", R"($a + \alhpa$: at character 5: \alhpa is not a command that formulas have; did you mean "alpha"?)");
        row(R"($\frac{a}$)", R"(at character 1: \frac needs two parts)");
        row(R"($\sqrt{a$)", "at character 6: this { is never closed");
        row("$x^2^3$", "at character 4: a second ^ needs braces");
        row("$x_$", "at character 2: _ needs something after it");
        row(R"($\left(x$)", R"(at character 1: this \left has no \right)");
        row("See $ x^2 $", "$ x^2 $: a formula needs one $ touching");
        row("$$x^2$$", "$x^2$$: a formula needs one $ touching");
        row('$' + QString(40, '(') + "x$", "nested more than 16 deep");
        row("$x^2" + QString(1000, 'y') + '$', "at most 1000 characters");
        // clang-format on
    }
    void aBadFormulaIsNamedAndShownAsTyped() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const Snapshot dinner(loadExample("dinner"));
        VERIFY_CONTAINS(placeholderProblems(text, dinner.scene(), 0).value(0), message);
        QCOMPARE(fillPlaceholders(text, {dinner}), text);
    }

    void aFormulasPlaceholdersAreHiddenAndRenamedAndStayText() {
        Scene scene = loadExample("dinner");
        scene.lesson.steps = {{.caption = R"($\text{{Emma}} = \frac{{weights[Emma,Alex]}}{n}$)",
                               .hide = {"weights[Emma,*]"}}};
        renameEntry(scene, Axis::Queries, 0, 1, R"(\pi^$)");
        QCOMPARE(lessonProblems(scene).value(0).message, QString());
        QCOMPARE(shownAt(scene, 0).words.trimmed(), R"(\pi^$ = 0.427 / n)");
        const Scene asked = sceneAtStep(scene, 0);
        QCOMPARE(Frame(std::make_shared<const Snapshot>(asked), viewOfStep(asked, 0))
                     .fill(scene.lesson.steps[0].caption),
                 R"(\pi^$ = ? / n)");
    }
};

QTEST_GUILESS_MAIN(TestVerdicts)
#include "tst_verdicts.moc"
