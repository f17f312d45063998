#include "tests/ui/window_fixture.h"

#include <QCheckBox>
#include <QLabel>

using namespace attention;

class TestRename : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMeaningStaysOnlyIfTicked_data() {
        QTest::addColumn<bool>("ticked");
        QTest::newRow("left alone") << false;
        QTest::newRow("ticked") << true;
    }
    void theMeaningStaysOnlyIfTicked() {
        QFETCH(bool, ticked);
        WindowFixture f;
        const QString meaning = f.document.scene().glossary["street-stall"];
        onDialog<QDialog>([&](QDialog &dialog) {
            auto &field = control<QLineEdit>(dialog, "street-stall");
            control<QLabel>(dialog, "street-stall: " + meaning);
            QTest::keyClicks(&field, "Blockbuster");
            if (ticked)
                QTest::keyClick(dialog.findChild<QCheckBox *>(), Qt::Key_Space);
            QTest::keyClick(&field, Qt::Key_Return);
        });
        f.openCellMenu("q[Emma,street-stall]");
        chooseInMenu("street-stall");
        chooseInMenu("Rename");
        QTRY_COMPARE(f.document.scene().heads[0].query.labels[0], "Blockbuster");
        QCOMPARE(f.document.scene().glossary.value("Blockbuster"), ticked ? meaning : QString());
    }
};

QTEST_MAIN(TestRename)
#include "tst_rename.moc"
