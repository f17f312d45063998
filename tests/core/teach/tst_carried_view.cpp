#include "core/io/scene/examples.h"
#include "core/lesson/edits.h"
#include "core/scene/inputs.h"
#include "core/scene/rearrange.h"
#include "core/teach/carried_view.h"
#include "core/teach/frame.h"
#include "tests/varied_scene.h"

#include <QTest>

using namespace attention;

class TestCarriedView : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hidingSelectionAndFollowingStayWithEmma() {
        const Scene before = loadExample("dinner");
        const View view{.selection = Cell(Stage::Weights, 0, 1, 0),
                        .follow = 1,
                        .hidden = {Cell(Stage::Weights, 0, 1)}};
        Scene after = before;
        moveEntry(after, Axis::Queries, 0, 1, 0);
        const View moved = carriedOver(view, before, after);
        QCOMPARE(moved, (View{.selection = Cell(Stage::Weights, 0, 0, 1),
                              .follow = 0,
                              .hidden = {Cell(Stage::Weights, 0, 0)}}));
        QCOMPARE(carriedOver(moved, after, before), view);

        after = before;
        renameEntry(after, Axis::Queries, 0, 1, "Zoe");
        QCOMPARE(carriedOver(view, before, after), view);
        removeEntry(after, Axis::Queries, 0, 1);
        QCOMPARE(carriedOver(view, before, after), View());
    }

    void aCellKeepsItsNumberThroughAnyRearrangement() {
        for (std::uint32_t seed = 0; seed < 400; ++seed) {
            std::mt19937 random(seed);
            const auto below = [&](qsizetype count) { return int(random() % count); };
            Scene before = variedScene(seed);
            if (seed % 2 == 0) // Repeated names, and columns with no names at all.
                before.group.tokens.fill("the");
            const QList<Cell> inputs = inputsOf(before);
            Cell cell = inputs[below(inputs.size())];
            const Shape shape = shapeOf(before, cell.stage, cell.head);
            cell.row = below(shape.rows);
            cell.column = below(shape.columns);
            constexpr double marker = 77;
            setValue(before, cell, marker);

            Scene after = before;
            const Axis axis = Axis(below(int(Axis::ValueColumns) + 1));
            const int head = below(before.headCount()), length = axisLength(before, axis, head);
            if (seed % 5 == 0 && before.headCount() > 1)
                removeHead(after, head);
            else if (seed % 3 == 0 && length > 1)
                removeEntry(after, axis, head, below(length));
            else
                moveEntry(after, axis, head, below(length), below(length));

            const bool remains = std::ranges::any_of(inputsOf(after), [&](const Cell &input) {
                return inputMatrix(after, input.stage, input.head)->largestMagnitude() == marker;
            });
            const auto carried = carriedOver({.selection = cell}, before, after).selection;
            QVERIFY2(carried ? inputValue(after, *carried) == marker : !remains,
                     qPrintable(QString("seed %1, %2").arg(seed).arg(stageInfo(cell.stage).name)));
        }
    }

    void aHiddenScoreHidesTheExponentialsThatItsMaximumShifts() {
        Scene scene = loadExample("dinner");
        scene.options.temperature = 0.2;
        const Frame frame(std::make_shared<Snapshot>(scene),
                          {.hidden = {{Stage::Scores, 0, 1, 0}}});
        QCOMPARE(frame.shown({Stage::Exp, 0, 1, 2}), "?");
        QCOMPARE(frame.shown({Stage::Scaled, 0, 1, 2}), "15.161");
        QVERIFY(!frame.isHidden({Stage::Exp, 0, 0}));
    }
};

QTEST_APPLESS_MAIN(TestCarriedView)
#include "tst_carried_view.moc"
