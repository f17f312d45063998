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

void scribble(QWidget &slide, QPoint from, QPoint to) {
    QWindow *window = slide.window()->windowHandle();
    QTest::mousePress(window, Qt::LeftButton, {}, from);
    for (int step = 1; step <= 5; ++step)
        QTest::mouseMove(window, from + (to - from) * step / 5);
    QTest::mouseRelease(window, Qt::LeftButton, {}, to);
}

QWidget &buttonsOf(Presenter &presenter) {
    QTest::mouseMove(presenter.windowHandle(), {30, 9});
    QTest::mouseMove(presenter.windowHandle(), {20, 8});
    return control<QWidget>(presenter, "presenter bar");
}

} // namespace

class TestClicker : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theButtonsSpareTheNumberAndShadeOneTool() {
        LessonFixture f;
        Presenter &presenter = f.present();
        QWidget &bar = buttonsOf(presenter);
        const auto &layers = presenter.slide().picture().layers;
        const auto counter = std::ranges::find(layers, QString("slide/counter"), &Layer::key);
        QVERIFY(bar.geometry().right() <
                presenter.slide().toWidget(counter->items[0].bounds).left());

        const auto shadeOf = [&](const QString &name) {
            return bar.grab().toImage().pixel(control<QWidget>(bar, name).pos() + QPoint(4, 12));
        };
        clickIn(bar, "Highlighter");
        clickIn(bar, "Eraser");
        QTest::mouseMove(presenter.windowHandle(),
                         control<QWidget>(bar, "Highlighter").mapTo(&presenter, QPoint(9, 9)));
        QCOMPARE(shadeOf("Highlighter"), shadeOf("Pen"));
        QVERIFY(shadeOf("Eraser") != shadeOf("Pen"));
    }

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

    void inkStaysWithItsStep() {
        LessonFixture f;
        SlideView &slide = f.present().slide();
        const QImage bare = onScreen(slide);
        const QPoint cell = slide.rectOf(f.cell("x[Alex,cozy]")).center().toPoint(), way(0, 150);
        f.key(Qt::Key_P);
        scribble(slide, cell, cell + way);
        QCOMPARE(onScreen(slide).pixel(cell + way / 2), qRgb(222, 24, 24));
        f.key(Qt::Key_H);
        scribble(slide, {5, 300}, {30, 300});
        const QImage inked = onScreen(slide);
        QVERIFY(qBlue(inked.pixel(15, 305)) < 200 && qRed(inked.pixel(15, 305)) > 240);
        QVERIFY(!f.player().hasChanges());

        f.key(Qt::Key_PageDown);
        QCOMPARE(onScreen(slide).pixel(15, 305), bare.pixel(15, 305));
        f.key(Qt::Key_PageUp);
        QCOMPARE(onScreen(slide).pixel(15, 305), inked.pixel(15, 305));
        f.key(Qt::Key_E);
        scribble(slide, cell + QPoint(-130, 70), cell + QPoint(120, 70));
        QCOMPARE(onScreen(slide).pixel(cell + way / 5), bare.pixel(cell + way / 5));
        QCOMPARE(onScreen(slide).pixel(15, 305), inked.pixel(15, 305));
        f.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(onScreen(slide).pixel(cell + way / 2), qRgb(222, 24, 24));
        f.key(Qt::Key_C);
        QCOMPARE(onScreen(slide), bare);
        f.key(Qt::Key_Escape); // It only puts the eraser down.
        dragUp(slide, f.cell("x[Alex,cozy]"));
        QVERIFY(f.player().hasChanges());
    }

    void aFingerDraws() {
        LessonFixture f;
        Presenter &presenter = f.present();
        f.key(Qt::Key_P);
        const std::unique_ptr<QPointingDevice> owned(QTest::createTouchDevice());
        QPointingDevice *screen = owned.get();
        QWindow *window = presenter.windowHandle();
        QTest::touchEvent(window, screen).press(0, {200, 200});
        QTest::touchEvent(window, screen).move(0, {200, 300});
        QTest::touchEvent(window, screen).release(0, {200, 300});
        QCOMPARE(onScreen(presenter.slide()).pixel(200, 250), qRgb(222, 24, 24));
    }

    void everyKeyHasAButton_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("projector") << QSize(1024, 768);
        QTest::newRow("phone") << QSize(390, 800);
    }
    void everyKeyHasAButton() {
        QFETCH(QSize, size);
        LessonFixture f;
        Presenter &presenter = f.present();
        presenter.showNormal();
        presenter.resize(size);
        QTRY_COMPARE(presenter.slide().size(), size);
        QWidget &bar = buttonsOf(presenter);
        QStringList offered;
        for (const QToolButton *button : bar.findChildren<QToolButton *>())
            if (button->isVisible()) {
                QVERIFY(bar.rect().contains(button->geometry()));
                QVERIFY(button->width() >= button->sizeHint().width());
                offered << button->text();
            }
        clickIn(bar, "More");
        for (const QAction *action : QApplication::activePopupWidget()->actions())
            offered << action->iconText();
        // These are in the main window, need a second screen, or work the focused control.
        using enum PresentingKey;
        const QList elsewhere{Start, StartHere, Swap, Adjust, Press};
        for (const auto &line : presentingKeys().lines)
            for (const auto &binding : line.bindings)
                QCOMPARE(offered.count(binding.button),
                         elsewhere.contains(binding.command) ? 0 : 1);
        chooseInMenu("Last step");
        QCOMPARE(f.player().place().step, 3);
        clickIn(bar, "More");
        chooseInMenu("Blank");
        QVERIFY(presenter.isBlank());
        QTest::mouseClick(presenter.windowHandle(), Qt::LeftButton, {}, {100, 300});
        QVERIFY(!presenter.isBlank());
        clickIn(buttonsOf(presenter), "Pen");
        QVERIFY(control<QToolButton>(bar, "Pen").isChecked());
    }

    void theButtonsCoverNoSlider() {
        LessonFixture f(loadExample("dinner"));
        Presenter &presenter = f.present();
        SlideView &slide = presenter.slide();
        presenter.showNormal();
        for (const QSize size : {QSize(800, 600), QSize(1024, 768), QSize(1920, 1080)}) {
            presenter.resize(size);
            QTRY_COMPARE(slide.size(), size);
            int handles = 0;
            for (int step = 0; step < f.player().stepCount(); ++step) {
                if (f.document.scene().lesson.steps[step].slider.isEmpty())
                    continue;
                f.player().play(step);
                const QRectF bar = buttonsOf(presenter).geometry();
                for (const Handle &handle : slide.picture().handles) {
                    QVERIFY(!bar.intersects(slide.toWidget(handle.within)));
                    ++handles;
                }
            }
            QVERIFY(handles > 0);
        }
    }

    void f1ShowsTheKeys() {
        LessonFixture f;
        Presenter &presenter = f.present();
        for (const Qt::Key closing : {Qt::Key_F1, Qt::Key_Escape, Qt::Key_PageDown}) {
            f.key(Qt::Key_F1);
            const auto &keys = control<QLabel>(presenter, "keys");
            QVERIFY(keys.text().contains("Blank the screen"));
            QVERIFY(!keys.text().contains("Swap") && !keys.text().contains("F5"));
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
