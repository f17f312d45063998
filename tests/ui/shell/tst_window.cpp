#include "tests/ui/window_fixture.h"

#include "core/base/number_format.h"
#include "core/io/files/files.h"
#include "core/io/scene/scene_file.h"
#include "core/scene/random_scene.h"
#include "ui/lessons/lessons.h"
#include "ui/shell/example_gallery.h"
#include "ui/state/recovery.h"
#include "ui/workspace/scene_files.h"

using namespace attention;

namespace {

void openTab(WindowFixture &f, int index) {
    auto &tabs = control<QTabBar>(f.window, "Controls");
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
}

void toggle(WindowFixture &f, const QString &text) {
    QTest::keyClick(&control<QCheckBox>(f.window, text), Qt::Key_Space);
}

void clickHotspot(WindowFixture &f, Hotspot::Action action, const QString &address = {}) {
    for (const Hotspot &spot : f.canvas.picture().hotspots)
        if (spot.action == action && (address.isEmpty() || spot.cell == f.cell(address))) {
            QTest::mouseClick(&f.canvas, Qt::LeftButton, {},
                              f.canvas.toWidget(spot.rect).center().toPoint());
            return;
        }
    QFAIL("no such hotspot");
}

} // namespace

class TestWindow : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void draggingASliderChangesTheHeatmaps() {
        WindowFixture f;
        QCOMPARE(f.shownIn("weights[Emma,Alex]"), QStringList{"0.427"});
        const QImage before = onScreen(f.canvas);
        const QRectF place = f.canvas.rectOf(f.cell("weights[Emma,Alex]"));
        f.dragTo("x[Alex,spicy]", 0);
        QVERIFY(f.value("x[Alex,spicy]") < 0.02);
        const Snapshot fresh(f.document.scene());
        for (const char *address :
             {"q[Alex,#1]", "scores[Alex,Emma]", "weights[Emma,Alex]", "output[Emma,#1]"})
            QCOMPARE(f.shownIn(address), QStringList{formatShown(fresh.value(f.cell(address)), 3)});
        QVERIFY(f.value("weights[Emma,Alex]") < 0.3);
        QVERIFY(onScreen(f.canvas) != before);
        QCOMPARE(onScreen(f.canvas),
                 f.canvas.grab().toImage().convertToFormat(QImage::Format_RGB32));
        // The layout and the scores' colour scale hold still until the drag ends.
        QCOMPARE(f.canvas.rectOf(f.cell("weights[Emma,Alex]")), place);
        QVERIFY(f.canvas.picture().texts().contains("10"));
        f.release("x[Alex,spicy]");
        QVERIFY(!f.canvas.picture().texts().contains("10"));
    }

    void eachGestureIsOneUndoStep() {
        WindowFixture f;
        f.dragTo("x[Emma,spicy]", 0.8);
        f.release("x[Emma,spicy]");
        QCOMPARE(f.document.history().count(), 1);
        QTest::keyClick(&f.slider("x[Emma,cozy]"), Qt::Key_Right);
        QCOMPARE(f.value("x[Emma,cozy]"), 0.95);
        QTest::keyClick(&f.slider("x[Emma,cozy]"), Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(f.value("x[Emma,cozy]"), 0.949);
        f.type("x[Daniel,vibe]", "-2,5");
        QCOMPARE(f.value("x[Daniel,vibe]"), -2.5);
        QCOMPARE(f.document.history().count(), 4);
        QVERIFY(f.window.isWindowModified());
        for (int step = 0; step < 4; ++step)
            f.press(QKeySequence::Undo);
        QVERIFY(f.document.scene() == loadExample("dinner"));
        QVERIFY(!f.window.isWindowModified());
        f.click("Redo");
        QVERIFY(f.value("x[Emma,spicy]") > 0.75);
    }

    void theWheelScrollsPastAnUnfocusedSlider() {
        WindowFixture f;
        turnWheel(f.slider("x[Emma,spicy]"), {10, 10}, 1);
        QCOMPARE(f.value("x[Emma,spicy]"), 0.11);
    }

    void resetsAValueAPersonOrEverything() {
        WindowFixture f;
        for (const char *address :
             {"x[Alex,cozy]", "x[Emma,spicy]", "x[Emma,fast]", "x[Daniel,fast]"})
            f.type(address, "0.5");
        QTest::keyClick(&f.slider("x[Alex,cozy]"), Qt::Key_Delete);
        QCOMPARE(f.value("x[Alex,cozy]"), 0.12);
        f.click("Actions for Emma");
        chooseInMenu("Move person up");
        f.click("Actions for Emma");
        chooseInMenu("Reset Emma");
        QCOMPARE(f.document.scene().group.tokens.first(), "Emma");
        QCOMPARE(parseScene(serialiseScene(f.document.scene())).group.colourOf(0), 1);
        QCOMPARE(f.value("x[Emma,spicy]"), 0.11);
        QCOMPARE(f.value("x[Daniel,fast]"), 0.5);
        f.click("Reset");
        QCOMPARE(f.value("x[Daniel,fast]"), 0.11);
    }

    void badValuesAreRefusedWithTheCause() {
        WindowFixture f;
        f.type("x[Alex,spicy]", "hot");
        QVERIFY(
            control<QLabel>(f.window, "refusal").text().contains("\"hot\" is not a finite number"));
        f.type("x[Alex,spicy]", "1e200");
        QVERIFY(control<QLabel>(f.window, "refusal").text().contains("scores overflows"));
        QCOMPARE(control<NumberField>(f.window, "x[Alex,spicy]").text(), "0.98");
        QVERIFY(!f.document.isModified());
    }

    void tracesANumberBackToASliderAndReturns() {
        WindowFixture f;
        f.clickCell("output[Emma,info-upscale]");
        QVERIFY(f.shows("Daniel: 0.755, in a total of 1.180"));
        for (const char *operand : {"weights[Emma,Alex]", "scaled[Emma,Alex]", "scores[Emma,Alex]",
                                    "k[Alex,#1]", "x[Alex,spicy]"}) {
            clickHotspot(f, Hotspot::GoTo, operand);
            QCOMPARE(f.view.view().selection, f.cell(operand));
            QVERIFY(!f.canvas.rectOf(f.cell(operand)).isEmpty());
        }
        clickHotspot(f, Hotspot::Back);
        QCOMPARE(f.view.view().selection, f.cell("k[Alex,#1]"));
        for (int step = 0; step < 4; ++step)
            QTest::keyClick(&f.canvas, Qt::Key_Backspace);
        QCOMPARE(f.view.view().figure, "overview");
        clickHotspot(f, Hotspot::CopyLatex);
        QVERIFY(QApplication::clipboard()->text().endsWith("\\approx 1.180"));
    }

    void theKeyboardReachesPagesAndCells() {
        WindowFixture f;
        f.clickCell("scores[Emma,Emma]");
        QTest::keyClick(&f.canvas, Qt::Key_Right);
        QTest::keyClick(&f.canvas, Qt::Key_Right);
        QCOMPARE(f.view.view().selection, f.cell("weights[Emma,Alex]"));
        QTest::keyClick(&f.canvas, Qt::Key_M);
        QCOMPARE(f.value("weights[Emma,Alex]"), 0);
        f.press(Qt::Key_4);
        QCOMPARE(f.view.view().figure, "page:scores");
        f.press(Qt::Key_4);
        QCOMPARE(f.view.view().figure, "page:scores/sums");
        QTest::keyClick(&f.canvas, Qt::Key_Return);
        chooseInMenu("Follow Emma");
        QCOMPARE(f.view.view().follow, 1);
    }

    void inputsAreEditedOnTheirHeatmap() {
        WindowFixture f;
        f.press(Qt::Key_2);
        f.clickCell("w_k[cozy,#1]");
        QVERIFY(f.slider("w_k[cozy,knows-street-stall]").isVisible());
        QTest::keyClick(&f.canvas, '-');
        QTest::keyClicks(QApplication::focusWidget(), "0.4\r");
        QCOMPARE(f.shownIn("w_k[cozy,#1]"), QStringList{"−0.400"});
        QTest::keyClick(&f.canvas, Qt::Key_4); // Meant for a page, and abandoned.
        f.canvas.setFocus();
        QCOMPARE(f.value("w_k[cozy,#1]"), -0.4);
        const QPoint start = f.canvas.rectOf(f.cell("w_v[fast,#2]")).center().toPoint();
        QTest::mousePress(&f.canvas, Qt::LeftButton, {}, start);
        for (int down : {30, 100})
            QTest::mouseMove(&f.canvas, start + QPoint(0, down));
        QTest::mouseRelease(&f.canvas, Qt::LeftButton);
        QCOMPARE(f.value("w_v[fast,#2]"), -0.4);
        QCOMPARE(f.document.history().count(), 2);
    }

    void optionsAndStructureAreUndoable() {
        WindowFixture f;
        f.click("Add person");
        QCOMPARE(f.document.scene().queryCount(), 4);
        f.press(QKeySequence::Undo);
        openTab(f, 2);
        toggle(f, "Causal mask");
        QCOMPARE(f.shownIn("weights[Emma,Alex]"), QStringList{"0.697"});
        f.type("temperature", "0.001");
        QCOMPARE(f.shownIn("weights[Emma,Alex]"), QStringList{"1.000"});
        f.click("Head: Add");
        QCOMPARE(f.view.view().head, 1);
        QTest::mouseMove(&f.canvas,
                         f.canvas.rectOf(f.cell("weights[Emma,Alex]")).center().toPoint());
        QVERIFY(f.shows("Weights (Head 2)"));
        f.press(Qt::Key_H);
        QVERIFY(!f.shows("Weights (Head 2)"));
        for (const char *option :
             {"Cross-attention", "Biases", "Output mixer", "Add positions (X + P)"})
            toggle(f, option);
        f.click("New: Profiles");
        QCOMPARE(f.document.history().index(), 8);
        while (f.document.history().canUndo())
            f.click("Undo");
        QVERIFY(f.document.scene() == loadExample("dinner"));
    }

    void ropeIsASwitchAndItsArrowsSaySo() {
        WindowFixture f;
        openTab(f, 2);
        f.view.showFigure("page:rope");
        toggle(f, "Turn Q and K by place (RoPE)");
        QCOMPARE(f.document.scene().options.positions, Positions::Rope);
        f.view.showFigure("page:scores");
        f.clickCell("scores[Emma,Alex]");
        QVERIFY(f.shows("Emma’s turned query"));
    }

    void theWholeLayerIsOfferedByItsChapterOrScene() {
        const auto isOffered = [](WindowFixture &f) {
            openTab(f, 2);
            return std::ranges::any_of(f.window.findChildren<QCheckBox *>(), [](QCheckBox *box) {
                return box->isVisible() && box->text() == "Sliding window";
            });
        };
        {
            WindowFixture dinner;
            QVERIFY(!isOffered(dinner));
            dinner.view.showFigure("page:block");
            QVERIFY(isOffered(dinner));
            dinner.view.showFigure("table");
            QVERIFY(!isOffered(dinner));
        }
        Scene start = loadExample("two-heads");
        start.options.queryOffset = 1;
        WindowFixture f(start);
        QVERIFY(isOffered(f));
        const Scene &scene = f.document.scene();
        const auto turn = [&](const QString &name, Qt::Key key) {
            QTest::keyClick(&control<QSpinBox>(f.window, name), key);
        };
        turn("Query offset", Qt::Key_Down);
        f.click("Block: Add");
        for (const char *option :
             {"Causal mask", "Sliding window", "Lower far scores (ALiBi)", "Gate the hidden units",
              "Gains in the norms", "Use the residual"})
            toggle(f, option);
        QCOMPARE(control<QSpinBox>(f.window, "Keys after").text(), "0");
        turn("Padded keys", Qt::Key_Up);
        QCOMPARE(scene.options.mask, (Mask{Mask::Window, 0, {}, 1, 0, scene.keyCount() - 1}));
        QCOMPARE(f.shownIn("weights[#3,#2]"), QStringList{"1.000"});
        QCOMPARE(f.value("residual_1[#1,#1]"), f.value("combined[#1,#1]"));

        for (const char *name : {"Norm", "Order", "Activation"})
            QTest::keyClick(&control<QComboBox>(f.window, name), Qt::Key_Down);
        auto &epsilon = control<QLineEdit>(f.window, "Epsilon");
        for (const char *typed : {"1e-6", "0"}) {
            epsilon.selectAll();
            QTest::keyClicks(&epsilon, typed);
            QTest::keyClick(&epsilon, Qt::Key_Return);
        }
        QCOMPARE(epsilon.text().toDouble(), 1e-6);
        QVERIFY(scene.block ==
                (BlockForm{BlockForm::RmsNorm, BlockForm::Post, BlockForm::Gelu, 1e-6}));

        turn("Key groups", Qt::Key_Down);
        f.click("Layer: Add");
        const double input = f.value("layer_input[#1,#1]");
        openTab(f, 1);
        f.view.select(f.cell("w_k[#1,#1]@2"));
        f.type(formatCell(scene, f.cell("w_k[#1,#1]"), 1), "3");
        QCOMPARE(f.value("w_k[#1,#1]@2.1"), 3);
        QTest::keyClick(&control<QComboBox>(f.window, "Layer on show"), Qt::Key_Up);
        QCOMPARE(f.value("block_output[#1,#1]"), input);
        QCOMPARE(f.value("w_k[#1,#1]"), start.heads[0].key.weights(0, 0));

        openTab(f, 2);
        const Scene designed = scene;
        f.click("Block: Remove");
        QVERIFY(!scene.block);
        f.click("Undo");
        QVERIFY(scene == designed);

        QCOMPARE(f.document.history().index(), 17);
        while (f.document.history().canUndo())
            f.click("Undo");
        QVERIFY(scene == start);
    }

    void aHeadHasPartsAndCanBeSwitchedOff() {
        WindowFixture f(loadExample("two-heads"));
        f.view.showFigure("page:block");
        f.view.showHead(1);
        openTab(f, 2);
        const double before = f.value("output[#1,#1]@1");
        toggle(f, "Use this head");
        QCOMPARE(f.value("output[#1,#1]@2"), 0);
        QCOMPARE(f.value("output[#1,#1]@1"), before);
        QTRY_VERIFY(f.canvas.picture().texts().join(' ').contains("is switched off"));
        toggle(f, "Add a bias to each score");
        QCOMPARE(f.value("score_bias[#1,#1]@1"), 0);
        toggle(f, "Norm the queries and keys");
        QCOMPARE(f.value("q_normed[#1,#1]@1"), f.value("q[#1,#1]@1") / f.value("q_spread[#1]@1"));
    }

    void theGalleryIsACourse() {
        WindowFixture f(loadExample("sentence"));
        onDialog<ExampleGallery>([](ExampleGallery &gallery) {
            const auto close = qScopeGuard([&] { gallery.reject(); });
            std::pair last(-1, 0);
            for (const CoursePart &part : course()) {
                const QWidget &heading = control<QLabel>(gallery, part.title);
                QVERIFY(heading.y() > last.first);
                last = {heading.y(), 0};
                for (const QString &name : part.examples) {
                    const QWidget &card = control<QPushButton>(gallery, name);
                    QVERIFY(std::exchange(last, {card.y(), card.x()}) <
                            std::pair(card.y(), card.x()));
                }
            }
            QCOMPARE(gallery.focusWidget()->objectName(), "sentence");
        });
        f.click("Examples");
        QCOMPARE(exampleAfter(f.document.scene()), course()[1].examples.first());
        QCOMPARE(exampleAfter(loadExample("dinner", "de")), exampleNames()[1]);
        QCOMPARE(exampleAfter(loadExample(exampleNames().last())), "");
        QCOMPARE(exampleAfter(randomScene({}, 1)), "");
    }

    void aSmallerSceneOpensOverALesson() {
        WindowFixture f;
        f.window.lessons().take(0);
        f.document.load(randomScene({1, 1, 1, 1, 1}, 1));
        QVERIFY(f.slider(formatCell(f.document.scene(), f.cell("x[#1,#1]"), 0)).isVisible());
    }

    void menusOfferOnlyWhatApplies() {
        WindowFixture f;
        const auto offers = [](QMenu &menu, const QString &text) {
            Q_EMIT menu.aboutToShow();
            return std::ranges::any_of(menu.actions(), [&](const QAction *action) {
                return action->isVisible() && action->text() == text;
            });
        };
        Workspace &workspace = f.window.workspace();
        QVERIFY(!offers(workspace.viewMenu, "&Next Head"));
        QVERIFY(!offers(workspace.fileMenu, "Restore &Unsaved Work…"));
        f.document.load(loadExample("two-heads"));
        RecoveryCopy(f.home.file("recovery/left.unsaved")).write({f.document.scene()});
        QVERIFY(offers(workspace.viewMenu, "&Next Head"));
        QVERIFY(offers(workspace.fileMenu, "Restore &Unsaved Work…"));
    }

    void aFullToolBarKeepsPresentAndTheMenus() {
        WindowFixture f(loadExample("tiny-gpt"));
        const QToolBar &toolBar = f.window.workspace().toolBar;
        f.click("Pin for comparison");
        const QList<QAction *> all = toolBar.actions();
        f.window.resize(900, 700);
        QTRY_VERIFY(toolBar.actions().size() < all.size());
        QVERIFY(toolBar.sizeHint().width() <= 900 && f.window.menuBar()->isVisible());
        QVERIFY(control<QToolButton>(toolBar, "Present").isEnabled());
        f.window.resize(1366, 768);
        QTRY_COMPARE(toolBar.actions(), all);
    }

    void pinningComparesWithTheOldNumbers() {
        WindowFixture f;
        f.click("Pin for comparison");
        f.type("x[Alex,spicy]", "0.88");
        QCOMPARE(f.shownIn("weights[Emma,Alex]"), QStringList({"0.403", "▼ −0.023"}));
        f.click("Side by side");
        QVERIFY(f.shows("Before") && f.shows("0.427"));
        f.click("Pinned");
        QVERIFY(!f.shows("0.427"));
    }

    void savesAndOpensWithoutLosingWork() {
        WindowFixture f;
        const QString path = f.home.file("lecture.json"), bad = f.home.file("bad.json");
        f.type("x[Alex,spicy]", "0.1234567890123");
        const Scene edited = f.document.scene();
        answer(QMessageBox::Cancel);
        QVERIFY(!closes(f.window));

        writeFile(bad, QByteArray("{\n\"format\": oops}"));
        QString message;
        answer(QMessageBox::Ok, &message);
        QVERIFY(!resultOf(f.window.files().open(bad)));
        QVERIFY2(message.contains("bad.json") && message.contains("line 2"), qPrintable(message));
        QVERIFY(f.document.scene() == edited);

        f.activate();
        chooseFile(path);
        f.press(QKeySequence::Save);
        QVERIFY(readSceneFile(path) == edited);
        QVERIFY(!f.window.isWindowModified());
        QCOMPARE(QSettings().value("recentFiles").toStringList(), QStringList{path});

        writeSceneFile(path, readSceneFile("one-person.json"));
        onDialog<QMessageBox>([](QMessageBox &box) {
            onDialog<QFileDialog>([](QFileDialog &dialog) { dialog.reject(); });
            QTest::mouseClick(box.button(QMessageBox::No), Qt::LeftButton);
        });
        QVERIFY(!resultOf(f.window.files().save()));
        QCOMPARE(readSceneFile(path).queryCount(), 1);

        dropFiles(f.window, {path});
        QTRY_COMPARE(f.document.scene().title, "Dining alone");
    }

    void longScenesStayInteractive() {
        WindowFixture f(randomScene({600, 64, 64, 64, 8}, 1));
        QVERIFY(f.window.findChildren<ValueSlider *>().size() < 40);
        f.canvas.picture();
        for (double value : {1.0, 2.0, 3.0})
            f.document.setValue(f.cell("x[#1,#1]"), value);
        QVERIFY(f.document.isComputing());
        QTRY_VERIFY_WITH_TIMEOUT(!f.document.isComputing(), 60000);
        QCOMPARE(f.value("x[#1,#1]"), 3);

        const Cell target = f.cell("weights[#300,#200]");
        const auto isDrawn = [&] {
            f.canvas.picture();
            return !f.canvas.isComposing();
        };
        f.view.select(target);
        QTRY_VERIFY(isDrawn());
        QVERIFY(!f.shownIn("weights[#300,#200]").contains(f.view.frame().shown(target)));
        for (int notch = 0; notch < 16; ++notch) {
            turnWheel(f.canvas, f.canvas.rectOf(target).center(), 1);
            QTRY_VERIFY(isDrawn());
        }
        f.view.select(target);
        QTRY_VERIFY(f.shownIn("weights[#300,#200]").contains(f.view.frame().shown(target)));
        QVERIFY(f.canvas.picture().texts().contains(f.document.scene().group.tokens[299]));
    }
};

QTEST_MAIN(TestWindow)
#include "tst_window.moc"
