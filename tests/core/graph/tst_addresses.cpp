#include "core/base/languages.h"
#include "core/graph/cell_address.h"
#include "core/io/scene/scene_file.h"
#include "core/lesson/edits.h"
#include "core/teach/placeholders.h"
#include "tests/checks.h"
#include "tests/varied_scene.h"

using namespace attention;

class TestAddresses : public QObject {
    Q_OBJECT

    const Scene m_dinner = readSceneFile("dinner.json");

    static QString filled(const Scene &scene, const QString &text) {
        return fillPlaceholders(text, {Snapshot(scene)});
    }

private Q_SLOTS:
    void cleanup() { setLanguage(english); }

    void readsLabelsAndPositions() {
        const Cell emmaToAlex(Stage::Weights, 0, 1, 0);
        for (const char *text : {"weights[Emma,Alex]", "weights[#2,#1]", " Weights[ emma , ALEX ] ",
                                 "weights[\"Emma\",#1]@1"})
            QCOMPARE(parseCell(m_dinner, text, 0), emmaToAlex);
        QCOMPARE(parseCell(m_dinner, "exp_sum[Daniel]", 0), Cell(Stage::ExpSum, 0, 2, 0));
        QCOMPARE(parseRegion(m_dinner, "v", 0), Cell(Stage::V, 0));
        QCOMPARE(parseRegion(m_dinner, "x[*,cozy]", 0), Cell(Stage::X, 0, Cell::all, 2));
        QCOMPARE(formatCell(m_dinner, emmaToAlex, 0), "weights[Emma,Alex]");
        QCOMPARE(formatCell(m_dinner, emmaToAlex, 1), "weights[Emma,Alex]@1");
    }

    void exactMatchesComeFirst() {
        Scene scene = m_dinner;
        scene.group.tokens = QStringList{"The", "the", " cat"};
        QCOMPARE(parseCell(scene, "scores[the,The]", 0), Cell(Stage::Scores, 0, 1, 0));
        QCOMPARE(parseIndex(scene, Axis::Keys, 0, "cat"), 2);
        VERIFY_REFUSED(parseIndex(scene, Axis::Keys, 0, "THE"), "#1, #2");
    }

    void theProgramsOwnLabelsHoldInEveryLanguage() {
        Scene scene = m_dinner;
        appendHead(scene);
        for (const auto &[cell, address] : std::vector<std::pair<Cell, QString>>{
                 {{Stage::ExpSum, 0, 1, 0}, "exp_sum[Emma,all]"},
                 {{Stage::Combined, 0, 1, 3}, "combined[Emma,Head 2: v1]"}})
            for (const QString &code : languageCodes()) {
                setLanguage(code);
                const Axis columns = stageInfo(cell.stage).columns;
                QCOMPARE(formatCell(scene, cell, 0), address);
                QCOMPARE(parseCell(scene, address, 0), cell);
                QCOMPARE(parseIndex(scene, columns, 0, axisLabel(scene, columns, 0, cell.column)),
                         cell.column);
            }
    }

    void commasNeedQuotesOnlyWhenAmbiguous() {
        Scene scene = readSceneFile("awkward-names.json");
        QCOMPARE(parseCell(scene, "weights[Zoë \"Z\", Jr.,Zoë \"Z\", Jr.]", 0),
                 Cell(Stage::Weights, 0, 5, 5));
        QCOMPARE(splitAssignment("x[=1+1,spicy] = -2"),
                 std::pair(QString("x[=1+1,spicy]"), QString("-2")));
        VERIFY_REFUSED(splitAssignment("x[=1+1,spicy]"), "expected a cell, =");
        scene = m_dinner;
        scene.group.tokens = QStringList{"a", "a,a", ","};
        QCOMPARE(parseCell(scene, "weights[,,,]", 0), Cell(Stage::Weights, 0, 2, 2));
        VERIFY_REFUSED(parseCell(scene, "weights[a,a,a]", 0), "quotes");
        QCOMPARE(parseCell(scene, "weights[\"a,a\",a]", 0), Cell(Stage::Weights, 0, 1, 0));
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("wieghts[Emma,Alex]") << "the stages are w_e, x, ";
        QTest::newRow("weights[Ema,Alex]") << "did you mean \"Emma\"?";
        QTest::newRow("weights[Emma,Bob]") << "the choices are Alex, Emma, Daniel";
        QTest::newRow("weights[#4,#1]") << "from #1 to #3";
        QTest::newRow("weights[#0,#1]") << "from #1 to #3";
        QTest::newRow("weights[#99999999999,#1]") << "from #1 to #3";
        QTest::newRow("weights[Emma]") << "a row and a column";
        QTest::newRow("weights[Emma,Alex") << "end with ]";
        QTest::newRow("weights[Emma,*]") << "one cell is needed";
        QTest::newRow("weights[Emma,Alex]@2") << "no head 2";
        QTest::newRow("weights[Emma,Alex]@x") << "number, from 1";
        QTest::newRow("w_o[#1,#1]") << "this scene has no w_o";
        QTest::newRow("x[#removed:Emma,#1]") << "\"Emma\" has been removed";
    }
    void refusesWithTheCause() {
        QFETCH(QString, cause);
        VERIFY_REFUSED(parseCell(m_dinner, QTest::currentDataTag(), 0), cause);
    }

    void everyCellHasAnAddressWhateverTheNames() {
        const QStringList pieces{",", "[", "]", "{", "}",  "\"", "#",    "*",         " ",  "@",
                                 ":", "1", "a", "A", "%1", "n",  "max ", "#removed:", "\n", "小"};
        for (std::uint32_t seed = 0; seed < 150; ++seed) {
            std::mt19937 random(seed);
            Scene scene = variedScene(seed);
            for (QString &token : scene.group.tokens) {
                token.clear();
                for (auto count = random() % 4; count > 0; --count)
                    token += pieces[qsizetype(random() % pieces.size())];
            }
            for (const StageInfo &info : allStages()) {
                const int head = int(random() % scene.headCount());
                if (!hasStage(scene, info.stage, head))
                    continue;
                const Shape shape = shapeOf(scene, info.stage, head);
                const Cell cell(info.stage, head, int(random() % (shape.rows + 1)) - 1,
                                int(random() % (shape.columns + 1)) - 1);
                const QString address = formatCell(scene, cell, 0);
                QVERIFY2(parseRegion(scene, address, 0) == cell, qPrintable(address));
                QCOMPARE(filled(scene, "{shape " + address + "} {n}").count(u'×'), 1);
            }
        }
    }

    void fillsPlaceholders_data() {
        QTest::addColumn<QString>("shown");
        QTest::newRow("{weights[Emma,Alex]}, {weights[Alex,Emma]}") << "0.427, 0.046";
        QTest::newRow("{weights[Emma,Alex]:%} { k[Emma,#2] : 2 }") << "43% 1.34";
        QTest::newRow("{emma} {#3} {\"Alex\"} {key #1}") << "Emma Daniel Alex Alex";
        QTest::newRow("{top weights[Emma,*]} {bottom weights[Emma,*]}") << "Alex Emma";
        QTest::newRow("{top x[*,cheap]} / {top x[*,cheap]:0}") << "Emma / Alex and Emma";
        QTest::newRow("{max weights} {min weights[Emma,*]:%} {sum weights:0}") << "0.930 19% 3";
        QTest::newRow("{shape x} {shape w_v[*,#1]}") << "3×6 6×1";
        QTest::newRow("{n} {m} {d} {d_k} {d_v} {heads}") << "3 3 6 2 3 1";
        QTest::newRow("{divisor} {divisor:1} {temperature}") << "1.414 1.4 1";
        QTest::newRow("{name x[*,#3]} {name w_q[#1,*]} {name q[*,#2]}") << "cozy spicy upscale";
        QTest::newRow("{reading weights[Emma,*]}") << "Emma attends most to Alex (43%).";
        QTest::newRow("{masked weights[Emma,*]}") << "0";
        QTest::newRow("{if weights[Emma,Alex] > weights[Emma,Emma] | {Alex}: {n} | no}")
            << "Alex: 3";
        QTest::newRow("{if n<3|a|b}{if n<=3|c}{if n>=4|d}{if n!=3|e|f}{if -1 < 0|{{}") << "bcf{";
        QTest::newRow("{if x[Alex,cheap]:1 = x[Emma,cheap] | tie | apart}") << "tie";
        QTest::newRow("{if x[Alex,cheap] = x[Emma,cheap] | tie | apart}") << "apart";
        QTest::newRow("{if weights[Emma,Alex]:% = 43% and d_k = 2 | both}") << "both";
        QTest::newRow("{if n = 3 and d_k = 3 | both | {if mask = none | {m}}}") << "3";
        QTest::newRow("{if scale != sqrt_dk | a | b} {if positions = none | c}") << "b c";
        QTest::newRow("{if n = 1 | a} b {if n = 1 | c} d {if n = 1 | e}.") << "b d.";
        QTest::newRow("{{n}} {{{n}}} } 100%1") << "{n} {3} } 100%1";
    }
    void fillsPlaceholders() {
        QFETCH(QString, shown);
        QCOMPARE(filled(m_dinner, QTest::currentDataTag()), shown);
        QCOMPARE(placeholderProblems(QTest::currentDataTag(), m_dinner, 0), QStringList());
    }

    void brokenPlaceholdersShowAMarkAndAreReported() {
        for (const char *text : {"{}",
                                 "{Bob}",
                                 "{weights[Emma,*]}",
                                 "{top weights}",
                                 "{n:13}",
                                 "{shape y}",
                                 "{x[#1,#1]:a}",
                                 "{name x[#1,#1]}",
                                 "{reading x[#1,*]}",
                                 "{masked x[#1,*]}",
                                 "{if n > 1}",
                                 "{if n | a}",
                                 "{if n > 1 > 0 | a}",
                                 "{if n > 1 | a | b | c}",
                                 "{if Emma > 1 | a}",
                                 "{if top x[#1,*] > 1 | a}",
                                 "{if x[Bob,#1] > 1 | a}",
                                 "{if mask > none | a}",
                                 "{if mask = casual | a}",
                                 "{if n = 3 | {Bob}}"}) {
            QCOMPARE(filled(m_dinner, text), "?");
            QCOMPARE(placeholderProblems(text, m_dinner, 0).size(), 1);
        }
        QCOMPARE(filled(m_dinner, "{n} and {n"), "3 and {n");
        QVERIFY(placeholderProblems("{n", m_dinner, 0).value(0).contains("never closed"));
    }

    void placeholdersRespectTiesMasksAndHiding() {
        Scene scene = m_dinner;
        setValue(scene, parseCell(scene, "x[Alex,spicy]", 0), 0.88);
        QCOMPARE(filled(scene, "{top weights[Emma,*]} at {max weights[Emma,*]}"),
                 "Alex and Daniel at 0.403");
        scene.options.mask.kind = Mask::Causal;
        scene.options.temperature = 0.0001;
        QCOMPARE(filled(scene, "{bottom weights[Emma,*]} {temperature}"), "Emma 0.0001");
        QCOMPARE(
            filled(readSceneFile("masked-row.json"), "{top weights[Emma,*]} {max weights[Emma,*]}"),
            "none ?");

        const Snapshot snapshot(m_dinner);
        const auto isHidden = [](const Cell &cell) {
            return cell.overlaps({Stage::Weights, 0, 1, 0});
        };
        QCOMPARE(fillPlaceholders("{weights[Emma,Alex]} {top weights[Emma,*]} {sum weights} "
                                  "{weights[Alex,Emma]} {shape weights} {Emma}",
                                  {snapshot, 0, 2, isHidden}),
                 "? ? ? 0.05 3×3 Emma");
    }

    void aConditionalIsCheckedOnBothSides() {
        VERIFY_CONTAINS(placeholderProblems("{if n = 3 | fine | {Ema}}", m_dinner, 0).value(0),
                        "did you mean");
        const QString deep = QString("{if n = 3 | ").repeated(5000) + QString(5000, '}');
        VERIFY_CONTAINS(placeholderProblems(deep, m_dinner, 0).value(0), "too deeply");
        QCOMPARE(withStandIns("{if n = 3 | a | {n} b} {{"), "00.000 b {");
    }

    void aConditionalIsWithdrawnWhileItsValueIsHidden() {
        const Snapshot snapshot(m_dinner);
        const auto isHidden = [](const Cell &cell) {
            return cell.overlaps({Stage::Weights, 0, 1, 0});
        };
        QCOMPARE(fillPlaceholders("So {if n = 0 and max weights > 0 | yes | no}. "
                                  "{if masked weights[Emma,*] = 0 | {weights[Emma,Alex]}}",
                                  {snapshot, 0, 3, isHidden}),
                 "So. ?");
        QCOMPARE(filled(readSceneFile("masked-row.json"), "{if max weights[Emma,*] > 0 | a | b}"),
                 "");
    }

    void aTinyShareIsNotNone() {
        Scene scene = m_dinner;
        scene.options.temperature = 0.1;
        QCOMPARE(
            filled(scene, "{if weights[Emma,Emma]:% > 0 and weights[Emma,Emma]:% < 1% | tiny}"),
            "tiny");
    }

    void aConditionalFollowsRenamesAndMoves() {
        Scene scene = m_dinner;
        scene.lesson.steps << Step{.caption =
                                       "{if weights[#2,Alex]:% > min weights[Emma,*] and n = 3"
                                       " | {Emma} {name x[*,cozy]} {x[Emma,#3]} | {Alex}}"};
        moveEntry(scene, Axis::Queries, 0, 1, 2);
        moveEntry(scene, Axis::Features, 0, 2, 0);
        for (const QString name :
             {"a | b", "x > y and z", "if [", "}{", "name x[1]", "reading room"}) {
            renameEntry(scene, Axis::Queries, 0, 2, name);
            renameEntry(scene, Axis::Features, 0, 0, name);
            QCOMPARE(filled(scene, scene.lesson.steps[0].caption), name + ' ' + name + " 0.940");
        }
        removeEntry(scene, Axis::Queries, 0, 0);
        QCOMPARE(placeholderProblems(scene.lesson.steps[0].caption, scene, 0).size(), 2);
    }

    void rightToLeftNamesAreIsolated() {
        Scene scene = m_dinner;
        renameEntry(scene, Axis::Queries, 0, 0, "שירה");
        QCOMPARE(filled(scene, "{#1} {top weights[Emma,*]} {name x[#1,*]} {Emma}"),
                 QString("\u2068שירה\u2069 ").repeated(3) + "Emma");
    }

    void namesInPlaceholdersStayText() {
        const Scene scene = readSceneFile("awkward-names.json");
        QCOMPARE(filled(scene, "{\"%1 {two}\"} {x[\"%1 {two}\",spicy]} {Zoë \"Z\", Jr.}"),
                 "%1 {two} 0.140 Zoë \"Z\", Jr.");
        QCOMPARE(filled(readSceneFile("restaurants.json"), "{Bistro} {key #1} {#1} {m}"),
                 "Bistro Noodle stall Alex 4");
    }
};

QTEST_GUILESS_MAIN(TestAddresses)
#include "tst_addresses.moc"
