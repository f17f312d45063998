#include "core/io/scene/examples.h"
#include "core/lesson/edits.h"
#include "core/scene/random_scene.h"
#include "ui/state/document.h"

#include <QTest>

using namespace attention;

class TestHistory : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHugeImportKeepsTheStepsBeforeIt() {
        const Scene dinner = loadExample("dinner");
        Document document(dinner);
        document.setValue({Stage::X, 0, 0, 0}, 0.5);
        QVERIFY(document.replace("Import", randomScene({4096, 6, 2, 3, 1}, 1)));
        document.history().undo();
        document.history().undo();
        QVERIFY(document.scene() == dinner && !document.isModified());
        for (int edit = 1; edit <= History::mostSteps + 5; ++edit)
            document.setValue({Stage::X, 0, 0, 0}, edit);
        QCOMPARE(document.history().count(), History::mostSteps);
    }

    void onlyTheOldestStepsThatMustGoAreDropped() {
        Scene scene = randomScene({100, 100, 1, 1, 1}, 1);
        const Scene origin = scene;
        constexpr qint64 bytesOfX = sizeof(double) * 100 * 100;
        History history({scene, origin}, 3 * bytesOfX);
        for (int edit = 1; edit <= 10; ++edit) {
            setValue(scene, {Stage::X, 0, 0, 0}, edit);
            history.push("Value", {scene, origin});
        }
        QCOMPARE(history.count(), 3);
        for (int edit = 1; edit <= 20; ++edit) { // These hold no matrix of their own.
            scene.options.temperature = 1 + edit;
            history.push("Temperature", {scene, origin});
        }
        QCOMPARE(history.count(), 23);
        while (history.canUndo())
            history.undo();
        QCOMPARE(history.state().scene.group.x(0, 0), 7);
        QVERIFY(!history.isSaved());
    }

    void aGestureIsOneStepUnlessItWasSavedOrCameBack() {
        Document document(loadExample("dinner"));
        const Cell cell(Stage::X, 0, 0, 0);
        document.beginGesture();
        for (const double value : {0.1, 0.2, 0.98})
            document.setValue(cell, value);
        QVERIFY(document.history().count() == 0 && !document.isModified());
        document.setValue(cell, 0.3);
        document.history().setSaved(true);
        document.setValue(cell, 0.4);
        QVERIFY(document.history().count() == 2 && document.isModified());
        document.history().undo();
        QVERIFY(!document.isModified());
        document.history().undo();
        document.setValue(cell, 0.5); // The saved state can no longer be reached.
        QVERIFY(document.isModified());
    }
};

QTEST_GUILESS_MAIN(TestHistory)
#include "tst_history.moc"
