#include "tests/ui/lesson_fixture.h"

#include <QLabel>

using namespace attention;

namespace {

// X11's numbers for places on the keyboard, named as on a US one.
enum Place { KPlace = 45, LPlace = 46, BPlace = 56, MPlace = 58, FullStopPlace = 60 };

void pressAt(int place, const QString &typed) {
#ifdef Q_OS_WIN
    place -= 8;
#endif
    QWidget *focus = QApplication::focusWidget();
    QKeyEvent event(QEvent::KeyPress, typed.toUpper().at(0).unicode(), {}, place, 0, 0, typed);
    QCoreApplication::sendEvent(focus ? focus : QApplication::activeWindow(), &event);
}

void click(Canvas &canvas, const Cell &cell) {
    QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.rectOf(cell).center().toPoint());
}

} // namespace

class TestClicker : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void downAndUpTurnSteps() {
        LessonFixture f;
        const Presenter &presenter = f.present();
        const std::pair<Qt::Key, LessonPlace> expected[]{
            {Qt::Key_Down, {1, 0}}, {Qt::Key_Down, {1, 1}}, // Past the step's own selection.
            {Qt::Key_Down, {2, 0}}, {Qt::Key_Up, {1, 1}},   {Qt::Key_B, {1, 1}},
            {Qt::Key_Down, {1, 1}}, {Qt::Key_Up, {1, 0}}};
        for (const auto &[key, place] : expected) {
            f.key(key);
            QVERIFY(f.player().place() == place);
        }
        QVERIFY(!presenter.isBlank());
    }

    void aClickedCellTakesThemUntilItIsLetGo() {
        LessonFixture f;
        SlideView &slide = f.present().slide();
        const View &view = f.player().view().view();
        click(slide, f.cell("x[Alex,cozy]"));
        f.key(Qt::Key_Down);
        QVERIFY(view.selection == f.cell("x[Emma,cozy]"));
        QTest::mouseClick(&slide, Qt::LeftButton, {}, {2, 2});
        f.key(Qt::Key_Down);
        QVERIFY(f.player().place() == (LessonPlace{1, 0}));
        f.key(Qt::Key_Down, Qt::ShiftModifier);
        QVERIFY(view.selection == f.cell("weights[Daniel,Alex]"));
        f.key(Qt::Key_Down);
        QVERIFY(f.player().place() == (LessonPlace{1, 1}));
    }

    void aClickedSliderTakesThemUntilTheNextTurn() {
        LessonFixture f;
        Presenter &presenter = f.present();
        f.key(Qt::Key_D);
        auto &slider = control<ValueSlider>(presenter, "x[Alex,cheap]");
        QTest::mouseClick(presenter.windowHandle(), Qt::LeftButton, {},
                          slider.mapTo(&presenter, slider.positionOf(0.95)));
        f.key(Qt::Key_Down);
        QCOMPARE(f.live("x[Alex,cheap]"), 0.94);
        f.key(Qt::Key_PageDown);
        QVERIFY(slider.hasFocus());
        f.key(Qt::Key_Down);
        QVERIFY(f.player().place() == (LessonPlace{1, 1}));
        QCOMPARE(f.live("x[Alex,cheap]"), 0.95);
    }

    void theBlankButtonWorksOnAnyLayout_data() {
        QTest::addColumn<int>("place");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<bool>("blanks");
        QTest::newRow("French") << int(FullStopPlace) << ":" << true;
        QTest::newRow("Russian") << int(FullStopPlace) << "ю" << true;
        QTest::newRow("Russian B") << int(BPlace) << "и" << true;
        QTest::newRow("Turkish") << int(FullStopPlace) << "ç" << true;
        QTest::newRow("Dvorak") << int(FullStopPlace) << "v" << true;
        QTest::newRow("Bépo, where it is K") << int(BPlace) << "k" << false;
        QTest::newRow("French comma") << int(MPlace) << "," << false;
    }
    void theBlankButtonWorksOnAnyLayout() {
        QFETCH(int, place);
        QFETCH(QString, typed);
        QFETCH(bool, blanks);
        LessonFixture f;
        const Presenter &presenter = f.present();
        pressAt(place, typed);
        QCOMPARE(presenter.isBlank(), blanks);
        pressAt(place, typed);
        QVERIFY(!presenter.isBlank());
    }

    void lettersWorkOnARussianLayout() {
        LessonFixture f;
        SlideView &slide = f.present().slide();
        f.key(Qt::Key_PageDown);
        pressAt(LPlace, "д");
        QVERIFY(!slide.picture().layers.back().items.empty());
        pressAt(MPlace, "ь");
        QVERIFY(!f.player().document().scene().options.mask.allows(1, 0));
        pressAt(KPlace, "л");
        QVERIFY(f.document.isModified());
    }

    void pointingNeverEditsOrMasks() {
        LessonFixture f;
        SlideView &slide = f.present().slide();
        const Cell cozy = f.cell("x[Alex,cozy]"), weight = f.cell("weights[Emma,Alex]");
        const View &view = f.player().view().view();
        f.key(Qt::Key_L);
        dragUp(slide, cozy);
        QVERIFY(!f.player().hasChanges() && !view.selection);
        click(slide, cozy);
        QVERIFY(view.selection == cozy);
        QTest::mouseDClick(&slide, Qt::LeftButton, {}, slide.rectOf(cozy).center().toPoint());
        QVERIFY(!slide.findChild<NumberField *>());
        f.key(Qt::Key_L);
        dragUp(slide, cozy);
        QVERIFY(f.player().hasChanges());

        f.player().play(2);
        f.player().view().setMasking(true);
        f.key(Qt::Key_L);
        click(slide, weight);
        QVERIFY(!f.player().hasChanges());
        f.key(Qt::Key_L);
        click(slide, weight);
        QVERIFY(f.player().hasChanges());
    }

    void f1ShowsTheKeys() {
        LessonFixture f;
        Presenter &presenter = f.present();
        for (const Qt::Key closing : {Qt::Key_F1, Qt::Key_Escape, Qt::Key_PageDown}) {
            f.key(Qt::Key_F1);
            const auto &keys = control<QLabel>(presenter, "keys");
            QVERIFY(keys.text().contains("Blank the screen"));
            QVERIFY(presenter.rect().contains(keys.geometry()));
            f.key(closing);
            QVERIFY(f.lessons.presenter() && presenter.isVisible());
            QVERIFY(!presenter.findChild<QLabel *>("keys"));
        }
        QCOMPARE(f.player().place().step, 1);
    }
};

QTEST_MAIN(TestClicker)
#include "tst_clicker.moc"
