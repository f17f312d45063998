#include "core/base/latex_text.h"
#include "core/io/scene/examples.h"
#include "core/io/scene/scene_file.h"
#include "core/io/tables/csv_table.h"
#include "core/io/tables/table_load.h"
#include "core/io/tables/table_text.h"
#include "core/lesson/lesson_play.h"
#include "tests/checks.h"

#include <bit>
#include <random>

using namespace attention;

namespace {

TableLoad pasted(Stage stage, const QByteArray &text) {
    return {stage, 0, "pasted", parseCsvTable(text)};
}

TableLoad filled(Stage stage, int rows, int columns) {
    return {stage, 0, "filled", {Matrix(rows, columns, 0.5)}};
}

Scene loaded(const Scene &scene, const QList<TableLoad> &loads,
             WeightsLayout layout = WeightsLayout::InOut) {
    return applyLoads(scene, loads, layout).scene;
}

QByteArray poll(const QByteArrayList &names) {
    return "Name,spicy,cheap,cozy,fast,flavor,vibe\n" + names.join(",1,2,3,4,5,6\n") +
           ",1,2,3,4,5,6";
}

} // namespace

class TestTableLoading : public QObject {
    Q_OBJECT

    const Scene m_dinner = readSceneFile("dinner.json");
    const Scene m_direct = loaded(m_dinner, {filled(Stage::Q, 3, 2)});

private Q_SLOTS:
    void classPollIsTheDinner() {
        Scene scene = m_dinner;
        scene.group = {{"only"}, m_dinner.group.features, Matrix(1, 6)};
        const LoadResult result =
            applyLoads(scene, {readLoad("x=class-poll.csv", 0)}, WeightsLayout::InOut);
        QCOMPARE(result.scene, m_dinner);
        QCOMPARE(result.reports[0].table.columnLabels, m_dinner.group.features);
        QVERIFY(result.reports[0].table.notes.contains("Its columns were matched by name."));
    }

    void weightsMatchByNameOnBothAxes() {
        const Scene scene =
            loaded(m_dinner, {pasted(Stage::WQ,
                                     ",UPSCALE,street-stall\nVibe,6,-6\n"
                                     "flavor,5,-5\nfast,4,-4\ncozy,3,-3\ncheap,2,-2\nspicy,1,-1")});
        QCOMPARE(scene.heads[0].query.weights.transposed(),
                 (Matrix{{-1, -2, -3, -4, -5, -6}, {1, 2, 3, 4, 5, 6}}));
        QCOMPARE(scene.heads[0].query.labels, m_dinner.heads[0].query.labels);
    }

    void partlyMatchingNamesAreRefused() {
        const auto load = [&](const QByteArray &header) {
            loaded(m_dinner, {pasted(Stage::X, header + "\n1,2,3,4,5,6")});
        };
        VERIFY_REFUSED(load("cheap,spicy,cosy,fast,flavor,vibe"),
                       R"(traits: the scene has no partner for the table’s "cosy"; )"
                       R"(the table has no partner for the scene’s "cozy")");
        VERIFY_REFUSED(load("cheap,spicy,cheap,fast,flavor,vibe"), R"(repeated "cheap")");
    }

    void theLessonFollowsNewNames() {
        for (const char *example : {"dinner", "misconceptions", "causal"})
            for (const QByteArray &table :
                 {poll({"Ann", "Bo", "Cy", "Di"}), poll({"Bo", "Cy", "Di", "Alex"}),
                  poll({"Ann", "Bo", "Cy"})
                      .replace("spicy,cheap,cozy,fast,flavor,vibe", "a,b,c,d,e,f")})
                QVERIFY2(lessonProblems(loaded(loadExample(example), {pasted(Stage::X, table)}))
                             .isEmpty(),
                         example);

        Scene scene = m_dinner;
        scene.story["lines"] = "{Alex} and {Emma}";
        scene.lesson.steps = {{.select = "weights[Emma,Alex]",
                               .follow = "Daniel",
                               .changes = {.order = {"Daniel", "Emma", "Alex"}}}};
        const Scene fewer = loaded(scene, {pasted(Stage::X, poll({"Emma", "Bo"}))});
        QCOMPARE(fewer.story["lines"], "{Bo} and {Emma}");
        QCOMPARE(fewer.lesson.steps[0].select, "weights[Emma,Bo]");
        QCOMPARE(lessonProblems(fewer).size(), 1);
        QCOMPARE(lessonProblems(fewer)[0].message, R"(follow: "Daniel" has been removed)");
        scene.lesson.steps[0].changes.options.mask = Mask{Mask::Custom, 3, QByteArray(9, 1)};
        scene.lesson.steps[0].changes.options.mask->allowed[1] = 0; // Alex may not attend to Emma.
        const Scene more =
            loaded(scene, {pasted(Stage::X, poll({"Bo", "Alex", "Emma", "Daniel"}))});
        QCOMPARE(more.lesson.steps[0].changes.order.join(' '), "Daniel Emma Alex Bo");
        QCOMPARE(more.lesson.steps[0].changes.options.mask->allowed.count('\0'), 1);
        QVERIFY(!more.lesson.steps[0].changes.options.mask->allows(1, 2));
    }

    void newTraitsReplaceTheOld() {
        const Scene scene = loaded(m_dinner, {pasted(Stage::X, "a,b,c,d,e,f\n1,2,3,4,5,6")});
        QCOMPARE(scene.group.features.join(""), "abcdef");
        QCOMPARE(scene.group.tokens, QStringList{"t1"});
    }

    void shapesAreCheckedAfterTheLast() {
        QList<TableLoad> loads{pasted(Stage::WV, "b,2\ncheap,1"), filled(Stage::WK, 2, 4),
                               pasted(Stage::X, ",cheap,b\nA,1,2")};
        VERIFY_REFUSED(loaded(m_dinner, loads), "’s \"spicy\"");
        const Scene scene = loaded(m_dinner, loads << filled(Stage::WQ, 2, 4));
        QCOMPARE(scene.group.features, (QStringList{"cheap", "b"}));
        QCOMPARE(scene.heads[0].value.weights, (Matrix{{1}, {2}}));
        QVERIFY(scene.heads[0].query.labels.isEmpty());
        VERIFY_REFUSED(loaded(m_dinner, {filled(Stage::WQ, 6, 3)}),
                       "3 columns, but w_q needs 2 to match w_k");
    }

    void layoutIsNeverGuessed() {
        const QList<TableLoad> torch{readLoad("x=arrays/dinner.npz:x", 0),
                                     readLoad("w_q=arrays/dinner.npz:q.weight", 0),
                                     readLoad("w_k=arrays/dinner.npz:k.weight", 0),
                                     readLoad("w_v@1=arrays/dinner.safetensors:v.weight", 5)};
        QCOMPARE(loaded(m_dinner, torch, WeightsLayout::OutIn), m_dinner);
        VERIFY_REFUSED(loaded(m_dinner, torch), "2×6 table fits w_q only when transposed");
        VERIFY_REFUSED(loaded(m_dinner, {filled(Stage::WQ, 6, 2)}, WeightsLayout::OutIn), "in-out");
        VERIFY_REFUSED(loaded(m_dinner, {filled(Stage::X, 6, 3)}), "only when transposed");

        const QList<TableLoad> square{pasted(Stage::WO, "1,2,3\n4,5,6\n7,8,9")};
        QCOMPARE(loaded(m_dinner, square).outputWeights(0, 1), 2);
        QCOMPARE(loaded(m_dinner, square, WeightsLayout::OutIn).outputWeights(0, 1), 4);
        VERIFY_REFUSED(loaded(m_dinner, {pasted(Stage::WO, "info-budget,info-sichuan,info-upscale\n"
                                                           "1,2,3\n4,5,6\n7,8,9")}),
                       "by its names");
    }

    void biasesAreRowsOrColumns() {
        for (const char *text : {"1 2", "1\n2", "upscale,street-stall\n2,1"})
            QCOMPARE(loaded(m_dinner, {pasted(Stage::BQ, text)}).heads[0].query.bias,
                     (Matrix{{1, 2}}));
        VERIFY_REFUSED(loaded(m_dinner, {filled(Stage::BQ, 2, 2)}), "one row or one column");
        VERIFY_REFUSED(loaded(m_dinner, {filled(Stage::BO, 1, 3)}), "needs w_o");
    }

    void headsTurnDirectAndBack() {
        QVERIFY(m_direct.group.x.empty());
        QCOMPARE(m_direct.heads[0].key.direct, Snapshot(m_dinner).matrix(Stage::K, 0));
        QList<TableLoad> loads{filled(Stage::X, 2, 4)};
        VERIFY_REFUSED(loaded(m_direct, loads), "no head would read x");
        VERIFY_REFUSED(loaded(m_direct, loads << filled(Stage::WQ, 4, 1)), "together");
        loads << filled(Stage::WK, 4, 1) << filled(Stage::WV, 4, 1);
        QVERIFY(!loaded(m_direct, loads).heads[0].isDirect());
        VERIFY_REFUSED(loaded(m_dinner, loads << filled(Stage::Q, 2, 1)), "not both");
    }

    void directRowsFollowTheirTokens() {
        const Scene scene = loaded(m_direct, {pasted(Stage::V, "Emma,2\nDaniel,3\nAlex,1")});
        QCOMPARE(scene.heads[0].value.direct, (Matrix{{1}, {2}, {3}}));
        QCOMPARE(scene.group.tokens, m_dinner.group.tokens);
    }

    void otherKeysBecomeAContext() {
        const Scene lookup = loaded(
            m_dinner, {filled(Stage::Q, 1, 3), filled(Stage::K, 4, 3), filled(Stage::V, 4, 2)});
        QCOMPARE(shapeOf(lookup, Stage::Weights, 0), (Shape{1, 4}));
        const Scene cross = loaded(m_dinner, {pasted(Stage::ContextX, poll({"Cafe", "Stall"}))});
        QCOMPARE(cross.group, m_dinner.group);
        QCOMPARE(cross.context->tokens, (QStringList{"Cafe", "Stall"}));
        QCOMPARE(cross.context->features, m_dinner.group.features);
    }

    void customMaskFollowsItsTokens() {
        Scene scene = m_dinner;
        scene.options.mask = {Mask::Custom, 3,
                              QByteArray("\1\1\0\1\1\1\1\1\1", 9)}; // Alex ignores Daniel.
        QCOMPARE(loaded(scene, {pasted(Stage::X, poll({"daniel", "Alex"}))}).options.mask.allowed,
                 QByteArray("\1\1\0\1", 4));
        QCOMPARE(loaded(scene, {pasted(Stage::X, poll({"A", "B", "C"}))}).options.mask,
                 scene.options.mask);
        VERIFY_REFUSED(loaded(scene, {pasted(Stage::X, poll({"Emma", "Alex", "Kim"}))}),
                       "custom mask");
        VERIFY_REFUSED(loaded(scene, {filled(Stage::X, 5, 6)}), "custom mask");
    }

    void refusesBadTargets() {
        VERIFY_REFUSED(readLoad("class-poll.csv", 0), "STAGE=FILE");
        VERIFY_REFUSED(readLoad("weights=class-poll.csv", 0), "cannot be loaded");
        VERIFY_REFUSED(loaded(m_dinner, {readLoad("w_q@2=class-poll.csv", 0)}), "no head 2");
    }

    void exportedInputsLoadBack() {
        Scene unlabelled = m_dinner;
        unlabelled.group.features.clear();
        for (const Scene &scene :
             {readSceneFile("awkward-names.json"), readSceneFile("restaurants.json"),
              readSceneFile("repeated-words.json"), readSceneFile("one-person.json"), unlabelled,
              m_direct})
            for (const Stage stage : loadableStages())
                if (hasStage(scene, stage, 0) && Cell(stage, 0).isInputOf(scene)) {
                    const Table table = stageTable(Snapshot(scene), stage, 0);
                    QCOMPARE(loaded(scene, {pasted(stage, formatTable(table, TableFormat::Csv))}),
                             scene);
                }
    }

    void anyNamesAndNumbersLoadBack() {
        const QStringList pieces{"",
                                 "'",
                                 "\"",
                                 ",",
                                 ";",
                                 "\t",
                                 "\n",
                                 "\r",
                                 " ",
                                 "|",
                                 "0",
                                 "1",
                                 "=",
                                 "-",
                                 "@",
                                 "#",
                                 "%",
                                 "nan",
                                 "V1",
                                 "1.5",
                                 "a",
                                 "小",
                                 "+",
                                 "Name",
                                 "sep=",
                                 "id",
                                 "Timestamp",
                                 "a@b.c",
                                 QString(QChar(0xFEFF)),
                                 "sum",
                                 "\u00a0"};
        std::mt19937_64 random(5);
        const auto names = [&](int count) {
            QStringList result(count);
            for (QString &name : result)
                for (auto length = random() % 4; length > 0; --length)
                    name += pieces[qsizetype(random() % pieces.size())];
            return result;
        };
        for (int trial = 0; trial < 3000; ++trial) {
            const int rows = 1 + int(random() % 3), columns = 1 + int(random() % 3);
            const auto number = [&](int, int) {
                // Clearing an exponent bit keeps any bit pattern finite.
                return trial % 2 == 0 ? double(random() % 3)
                                      : std::bit_cast<double>(random() & ~(1ULL << 52));
            };
            const Table table{Matrix::generate(rows, columns, number), names(rows), names(columns)};
            for (const TableFormat format : {TableFormat::Csv, TableFormat::Tsv}) {
                const QByteArray text = formatTable(table, format);
                const Table back = parseCsvTable(text);
                QVERIFY2(back.matrix == table.matrix && back.rowLabels == table.rowLabels &&
                             back.columnLabels == table.columnLabels,
                         text.toPercentEncoding(" ,'\""));
            }
        }
    }

    void namesStayText() {
        const Table table{
            Matrix{{0.12345, -1e-9}, {2e8, -1}}, {"=1+1", "[a_b]|<s>"}, {"", "Z, \"Jr\""}};
        QCOMPARE(formatTable(table, TableFormat::Csv),
                 ",',\"Z, \"\"Jr\"\"\"\n'=1+1,0.12345,-1e-09\n\"[a_b]|<s>\",2e+08,-1\n");
        QVERIFY(formatTable(table, TableFormat::Tsv, 1).contains("'=1+1\t0.1\t0.0\n"));
        QCOMPARE(formatTable(table, TableFormat::Markdown), R"(|  |  | Z, "Jr" |
| :-- | --: | --: |
| =1+1 | 0.123 | 0.000 |
| \[a\_b\]\|\<s\> | 2.000e8 | -1.000 |
)");
        QCOMPARE(formatTable(table, TableFormat::Latex, 1), R"(\begin{tabular}{lrr}
 &  & Z, \texttt{"}Jr\texttt{"} \\
\hline
=1+1 & $0.1$ & $0.0$ \\
{[}a\_b]\textbar{}\textless{}s\textgreater{} & $2.0\times10^{8}$ & $-1.0$ \\
\end{tabular}
)");
        QCOMPARE(latexText("$&%1{\\}--\n"), R"(\$\&\%1\{\textbackslash{}\}-{}- )");
    }
};

QTEST_GUILESS_MAIN(TestTableLoading)
#include "tst_table_loading.moc"
