#include "tests/ui/lesson_fixture.h"

#include "ui/presenter/presenter_console.h"

using namespace attention;

class TestTwoScreens : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen:configfile=screens/two.json"); }

private Q_SLOTS:
    void theAudienceSeesOnlyTheSlide() {
        LessonFixture f;
        Presenter &audience = f.present();
        QVERIFY(audience.console());
        PresenterConsole &console = *audience.console();
        QCOMPARE(audience.screen()->name(), "projector");
        QCOMPARE(console.screen()->name(), "laptop");
        f.key(Qt::Key_D);
        f.key(Qt::Key_PageDown);
        QCOMPARE(audience.slide().size(), QSize(1024, 768));
        QVERIFY(!audience.findChild<ValueSlider *>());
        QVERIFY(!textOf(audience.slide()).contains("0.427"));
        QCOMPARE(control<QPlainTextEdit>(console, "Notes").toPlainText(), "They will see 0.427");
        QVERIFY(textOf(control<PictureView>(console, "next slide")).contains("It is 0.427."));
        QVERIFY(control<QLabel>(console, "Time since the start").text().contains(':'));

        f.key(Qt::Key_B);
        QVERIFY(audience.isBlank() && console.slide().isVisible());
    }

    void swappingLosesNothing() {
        LessonFixture f;
        Presenter &audience = f.present();
        PresenterConsole &console = *audience.console();
        f.key(Qt::Key_PageDown);
        f.nudge(console, "x[Alex,cheap]");
        QVERIFY(textOf(audience.slide()).contains("Alex, cheap 0.960"));
        f.key(Qt::Key_S);
        QTRY_COMPARE(audience.screen()->name(), "laptop");
        QCOMPARE(console.screen()->name(), "projector");
        QCOMPARE(f.live("x[Alex,cheap]"), 0.96);
        f.key(Qt::Key_PageDown);
        QVERIFY(f.player().place() == (LessonPlace{1, 1}));
    }

    void pointingOnTheLaptopShowsOnTheProjector() {
        LessonFixture f;
        Presenter &audience = f.present();
        PresenterConsole &console = *audience.console();
        f.key(Qt::Key_L);
        const SlideView &copy = console.slide();
        QTest::mouseMove(console.windowHandle(),
                         copy.mapTo(&console, QPoint(copy.width() / 4, copy.height() / 4)));
        QCOMPARE(audience.slide().grab().toImage().pixel(256, 192), qRgb(235, 20, 20));
    }

    void pointingOnTheLaptopNeverEdits() {
        LessonFixture f;
        SlideView &copy = f.present().console()->slide();
        f.key(Qt::Key_L);
        dragUp(copy, f.cell("x[Alex,cozy]"));
        QVERIFY(!f.player().hasChanges());
    }

    void inkFromTheLaptopShowsOnTheProjector() {
        LessonFixture f;
        Presenter &audience = f.present();
        PresenterConsole &console = *audience.console();
        clickIn(console, "Pen");
        const SlideView &copy = console.slide();
        const auto at = [&](double share) {
            return copy.mapTo(&console, QPoint(qRound(share * copy.width()), copy.height() / 2));
        };
        QTest::mousePress(console.windowHandle(), Qt::LeftButton, {}, at(0.25));
        QTest::mouseMove(console.windowHandle(), at(0.75));
        QTest::mouseRelease(console.windowHandle(), Qt::LeftButton, {}, at(0.75));
        const QImage shown = audience.slide().grab().toImage();
        for (const int x : {260, 512, 764})
            QCOMPARE(shown.pixel(x, 383), qRgb(222, 24, 24));
        QVERIFY(shown.pixel(790, 383) != qRgb(222, 24, 24));
        QVERIFY(!audience.findChild<QToolButton *>());

        clickIn(console, "More");
        chooseInMenu("Swap screens");
        QTRY_COMPARE(audience.screen()->name(), "laptop");
    }

    void onlyTheLecturerSeesTheKeys() {
        LessonFixture f;
        Presenter &audience = f.present();
        f.key(Qt::Key_F1);
        const auto &keys = control<QLabel>(*audience.console(), "keys");
        QVERIFY(audience.console()->rect().contains(keys.geometry()));
        QVERIFY(!audience.findChild<QLabel *>("keys"));
    }

    void closingTheConsoleEndsTheTalk() {
        LessonFixture f;
        f.present().console()->close();
        QTRY_VERIFY(!f.lessons.presenter());
    }
};

QTEST_MAIN(TestTwoScreens)
#include "tst_two_screens.moc"
