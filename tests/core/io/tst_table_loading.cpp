#include "core/base/latex_text.h"
#include "core/io/scene/examples.h"
#include "core/io/scene/scene_file.h"
#include "core/io/tables/mask_load.h"
#include "core/io/tables/table_text.h"
#include "core/lesson/lesson_play.h"
#include "tests/checks.h"
#include "tests/tables.h"

#include <bit>
#include <random>

using namespace attention;

namespace {

TableLoad pasted(Stage stage, const QByteArray &text) {
    return {stage, 0, "pasted", parseTable(text)};
}

TableLoad readLoad(const QString &text, int head) {
    return loadsOf({readRequest(text, head)}).first();
}

LoadRequest typed(LoadTarget target, const QByteArray &text) {
    return {.target = target, .source = "pasted", .contents = parseContents(text)};
}

LoadRequest typed(Stage stage, const QByteArray &text) {
    return typed(LoadTarget{LoadTarget::Input, stage}, text);
}

QList<LoadRequest> arraysOf(const QString &file, const QStringList &names) {
    QList<LoadRequest> requests;
    for (const QString &name : names)
        requests << readRequest(name + "=arrays/" + file + ':' + name, 0);
    return requests;
}

LoadResult imported(const Scene &scene, const QList<LoadRequest> &requests,
                    const LoadOptions &options = {}) {
    return applyLoads(scene, loadsOf(requests, options), WeightsLayout::InOut);
}

QString firstRow(const Scene &scene, Stage stage, int head = 0) {
    const Matrix matrix = Snapshot(scene).matrix(stage, head);
    QStringList numbers;
    for (int column = 0; column < matrix.columns(); ++column)
        numbers << QString::number(matrix(0, column), 'f', 4);
    return numbers.join(' ');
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

    void aPollOnAnotherSubjectBringsItsTraits() {
        for (const QByteArray text : {"Name,funny,scary\nAda,1,2\nBen,4,1\nCleo,2,2",
                                      "Name,a,b,c,d,e,f,g,h\nAda,1,2,3,4,5,6,7,8"}) {
            const LoadResult result = imported(loadExample("dinner"), {typed(Stage::X, text)});
            QCOMPARE(result.scene.group.features, parseTable(text).columnLabels);
            QCOMPARE(result.scene.group.x, parseTable(text).matrix);
            VERIFY_CONTAINS(result.notes.join(' '), "The scene’s traits are now");
        }
        const LoadRequest four = typed(Stage::X, "Name,fast,cheap,cozy,spicy\nAda,5,5,1,5");
        VERIFY_REFUSED(imported(m_dinner, {four}), R"(the scene’s "flavor", "vibe")");
        const Scene scene = imported(m_dinner, {four}, {.newTraits = true}).scene;
        QCOMPARE(scene.heads[0].query.weights(3, 0), m_dinner.heads[0].query.weights(0, 0));
        const LoadResult more = imported(
            m_dinner, {typed(Stage::X, "age,spicy,cheap,cozy,fast,flavor,vibe\n19,1,2,3,4,5,6")});
        QCOMPARE(more.scene.group.x, (Matrix{{1, 2, 3, 4, 5, 6}}));
        VERIFY_CONTAINS(more.allNotes().join(' '), "no trait: \"age\"");
    }

    void savedWeightsBecomeAScene() {
        const LoadRequest saved = readRequest("weights=arrays/attentions.npz", 0);
        const Scene scene = imported(m_dinner, {saved}, {.layer = 1}).scene;
        QCOMPARE(scene.group.tokens.join(' '), "birds sing très");
        QCOMPARE(firstRow(scene, Stage::Weights, 0), "0.6250 0.3750 0.0000");
        QCOMPARE(firstRow(scene, Stage::Weights, 1), "0.5000 0.5000 0.0000");
        QVERIFY(!hasStage(scene, Stage::Scores, 0) && !hasStage(scene, Stage::Output, 0));
        VERIFY_REFUSED(imported(m_dinner, {saved}, {.layer = 2}), "no layer 3; the array has 2");
        VERIFY_REFUSED(imported(m_dinner, {saved}, {.tokens = {"a", "b"}}), "2 tokens are named");
        VERIFY_REFUSED(imported(scene, {typed(Stage::X, poll({"A", "B", "C"}))}),
                       "no head would read x");

        const Scene blend =
            imported(m_dinner, {typed(Stage::Weights, ",a,b\na,0.75,0.25\nb,0.5,0.5"),
                                typed(Stage::V, "b,8\na,4")})
                .scene;
        QCOMPARE(firstRow(blend, Stage::Output), "5.0000");
        QCOMPARE(imported(m_dinner, {typed(Stage::Weights, ",the,cat\nle,0.75,0.25")})
                     .scene.context->tokens.join(' '),
                 "the cat");
        VERIFY_REFUSED(imported(m_dinner, {typed(Stage::Weights, "0.5,-2\n1,1")}),
                       "row 1, column 2: attention weights are not negative");
        VERIFY_REFUSED(imported(m_dinner, {typed(Stage::Weights, "0.75,0.5\n0.25,0.5")}),
                       "its columns add up to 1");
    }

    void headsComeFromAnAxisOrAModule() {
        QList<LoadRequest> module = arraysOf("mha.safetensors", {"x"});
        module << readRequest("attention=arrays/mha.safetensors", 0);
        const Scene torch = imported(m_dinner, module, {.heads = 2}).scene;
        for (const Scene &scene :
             {torch, imported(m_dinner, arraysOf("qkv-heads.npz", {"q", "k", "v"})).scene}) {
            QCOMPARE(firstRow(scene, Stage::Weights, 0), "0.0586 0.6433 0.2981");
            QCOMPARE(firstRow(scene, Stage::Weights, 1), "0.3178 0.2698 0.4124");
        }
        QCOMPARE(firstRow(torch, Stage::Combined), "3.6030 -0.8854 0.0479 6.7634");
        VERIFY_REFUSED(imported(m_dinner, module, {.heads = 3}), "check the number of heads");
        VERIFY_REFUSED(readLoad("w_q=arrays/mha.safetensors:in_proj_weight", 0),
                       "load it as attention");
        VERIFY_REFUSED(readLoad("attention=arrays/dinner.npz", 0), "in_proj_weight");
        VERIFY_REFUSED(imported(m_dinner, arraysOf("qkv-heads.npz", {"q"})),
                       "has 2 heads, but the scene has 1");

        const Scene grouped =
            imported(m_dinner, {typed(Stage::Q, "[[[1], [2]], [[3], [4]]]"),
                                typed(Stage::K, "[[[1], [0]]]"), typed(Stage::V, "[[[5], [6]]]")})
                .scene;
        QCOMPARE(grouped.heads.at(1).keysFrom, 0);
        QCOMPARE(firstRow(grouped, Stage::Scores, 1), "3.0000 0.0000");
    }

    void anArraysHeadsHaveLimits() {
        const auto load = [](const QList<qint64> &shape) { // Its numbers are never reached.
            loadsOf(
                {{.target = {LoadTarget::Input, Stage::Weights}, .contents = {{}, Array{shape}}}});
        };
        VERIFY_REFUSED(load({129, 2, 2}), "at most 128 heads");
        VERIFY_REFUSED(load({3, 4096, 4096}), "limit of 256 MB");
    }

    void masksSayHowTheyWereRead() {
        const auto masked = [&](const QByteArray &text, bool trueHides = false) {
            const LoadResult result = imported(
                m_dinner, {typed(LoadTarget{LoadTarget::Mask}, text)}, {.trueHides = trueHides});
            return result.scene.options.mask.allowed.toHex().replace("00", "-").replace("01", "+") +
                   ' ' + result.allNotes().join(' ');
        };
        VERIFY_CONTAINS(masked("[[0, -inf, -1e9], [0, 0, -inf], [0, 0, 0]]"),
                        "+--++-+++ pasted: Read as added");
        VERIFY_CONTAINS(masked("1,0,0\n1,1,0\n1,1,1"),
                        "+--++-+++ pasted: Read with 1 or true as “may attend”");
        VERIFY_CONTAINS(masked("[False, False, True]", true),
                        "++-++-++- pasted: Read with 1 or true as masked");
        VERIFY_CONTAINS(masked("Daniel,Alex,Emma\nFALSE,TRUE,TRUE"), "++-++-++-");
        VERIFY_REFUSED(masked("1,0.5,1"), "row 1, column 2: a mask has 0 and 1");
        VERIFY_REFUSED(masked("1,1\n1,0"), "is 2×2, but needs to be 3×3");
    }

    void aNewQueryNeedsItsOffset() {
        Scene scene = imported(m_dinner, arraysOf("decode.npz", {"q", "k", "v"})).scene;
        scene.options.mask.kind = Mask::Causal;
        VERIFY_CONTAINS(unseenKeysNote(scene), "set the query offset to 3");
        scene.options.queryOffset = 3;
        QCOMPARE(unseenKeysNote(scene), "");
        QCOMPARE(firstRow(scene, Stage::Weights), "0.2212 0.1091 0.2212 0.4486");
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
        QCOMPARE(cross.context->colourOf(0), cross.queryCount());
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
        VERIFY_REFUSED(readLoad("scores=class-poll.csv", 0), "cannot be loaded");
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
                const Table back = parseTable(text);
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
