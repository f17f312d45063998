#include "tests/ui/lessons/authoring.h"

#include "core/lesson/edits.h"
#include "tests/checks.h"
#include "ui/import/import_dialog.h"

#include <QtWidgets>

using namespace attention;

namespace {

QString editingLine(const LessonFixture &f) {
    return control<QLabel>(f.window, "editing").text();
}

void importPoll(LessonFixture &f) {
    QApplication::clipboard()->setText("name,spicy,cheap,cozy,fast,flavor,vibe\nAlex,1,0,0,0,0,0\n"
                                       "Emma,0,1,0,0,0,0\nDaniel,0,0,1,0,0,0");
    onDialog<ImportDialog>([](ImportDialog &dialog) { clickIn(dialog, "Import"); });
    f.window.workspace().editMenu.popup({});
    chooseInMenu("Paste Table");
    f.activate();
}

void setDecimals(LessonFixture &f, int decimals) {
    auto &tabs = control<QTabBar>(f.window, "Controls");
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(2).center());
    control<QSpinBox>(f.window, "Decimals").setValue(decimals);
}

void showSliders(LessonFixture &f) {
    auto &tabs = control<QTabBar>(f.window, "Controls");
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(0).center());
}

} // namespace

class TestAuthoring : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void addingOrDeletingStepsNeverChangesTheScene() {
        LessonFixture f;
        const auto survives = [&](const std::function<void()> &act) {
            const SharedScene before(f.document.scene());
            act();
            return SharedScene(saveAndRead(f)) == before;
        };
        f.type("x[Alex,cheap]", "0.3");
        saveAndRead(f);
        f.document.restructure({},
                               [](Scene &scene) { renameEntry(scene, Axis::Queries, 0, 0, "Al"); });
        QVERIFY(survives([&] { addStep(f); }));
        QCOMPARE(valueAtStep(f, 0, "x[Al,cheap]"), 0.3);

        f.document.history().undo();
        f.document.history().undo();
        importPoll(f);
        QCOMPARE(f.value("x[Alex,spicy]"), 1);
        QVERIFY(survives([&] { addStep(f); }));

        showSliders(f);
        f.type("x[Emma,vibe]", "0.7");
        QVERIFY(survives([&] {
            addStep(f);
            f.click("Delete step");
            chooseInLessonMenu(f, "New Lesson");
        }));
        QCOMPARE(f.value("x[Emma,vibe]"), 0.7);
    }

    void theWindowSaysWhatItEditsAndEditsOnlyThat() {
        LessonFixture f;
        QVERIFY(f.window.findChild<QLabel *>("editing")->text().isEmpty());
        addStep(f);
        QCOMPARE(editingLine(f), "Editing the scene, which the steps follow");
        const Scene before = f.document.scene();

        openStep(f, 1);
        QCOMPARE(editingLine(f), "Editing step 2: Guess");
        showSliders(f);
        f.type("x[Alex,cheap]", "0.3");
        f.nudge(f.window, "x[Alex,fast]");
        Scene expected = before;
        expected.lesson.steps[1].changes.values = {{"x[Alex,cheap]", 0.3}, {"x[Alex,fast]", 0.98}};
        QVERIFY(f.window.isWindowModified());
        QVERIFY(saveAndRead(f) == expected);

        f.click("Undo");
        QCOMPARE(f.live("x[Alex,fast]"), 0.97);
        QCOMPARE(f.live("x[Alex,cheap]"), 0.3);
        f.click("Close lesson");
        VERIFY_CONTAINS(editingLine(f), "Editing the scene");
        f.key(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(editingLine(f), "Playing step 2: Guess");
    }

    void aDragInAStepIsOneUndoStep() {
        LessonFixture f;
        openStep(f, 0);
        showSliders(f);
        f.dragTo("x[Alex,cheap]", 0.2);
        f.release("x[Alex,cheap]");
        QCOMPARE(f.document.history().count(), 1);
        QCOMPARE(stepsOf(f)[0].changes.values.size(), 1);
    }

    void saveAndQuitAskAboutLiveChanges() {
        LessonFixture f;
        saveAndRead(f);
        f.lessons.take(0);
        f.type("x[Alex,cheap]", "0.3");
        QString question;
        answer(QMessageBox::Cancel, &question);
        QVERIFY(!closes(f.window));
        QVERIFY2(question.contains("step 1"), qPrintable(question));
        f.activate();
        answer(QMessageBox::Yes);
        QCOMPARE(saveAndRead(f).lesson.steps[0].changes.values.size(), 1);

        f.type("x[Alex,cheap]", "0.4");
        answer(QMessageBox::No);
        QVERIFY(closes(f.window));
        QCOMPARE(valueAtStep(f, 0, "x[Alex,cheap]"), 0.3);
    }

    void saveAsksAboutAnEditedStepsOtherView() {
        LessonFixture f;
        saveAndRead(f);
        openStep(f, 0);
        f.player().view().change([](View &view) { view.hidden << Cell(Stage::X, 0, 1); });
        answer(QMessageBox::Yes);
        QCOMPARE(saveAndRead(f).lesson.steps[0].hide, QStringList("x[Emma,*]"));
    }

    void theLessonTabAloneDoesNotStartEditing() {
        LessonFixture f;
        f.lessons.take(0);
        f.type("x[Alex,cheap]", "0.3");
        auto &tabs = control<QTabBar>(f.window, "Controls");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tabs.count() - 1).center());
        QTest::keyClicks(&control<QPlainTextEdit>(f.window, "Caption"), "Look");
        QCOMPARE(editingLine(f), "Playing step 1: Profiles");
        QCOMPARE(stepsOf(f)[0].caption, "Look");
        QVERIFY(stepsOf(f)[0].changes.values.empty());
        QCOMPARE(f.live("x[Alex,cheap]"), 0.3);

        answer(QMessageBox::No);
        chooseInLessonMenu(f, "Edit the Steps");
        QTRY_COMPARE(editingLine(f), "Editing step 1: Profiles");
        QVERIFY(stepsOf(f)[0].changes.values.empty());
    }

    void hidingGoesIntoAnEditedStepAndAnotherPageIsOffered() {
        LessonFixture f;
        openStep(f, 0);
        auto &slide = *f.window.findChild<SlideView *>();
        const QPoint at = slide.rectOf(f.cell("x[Emma,spicy]")).center().toPoint();
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, slide.mapToGlobal(at));
        QCoreApplication::sendEvent(&slide, &event);
        chooseInMenu("Hide");
        chooseInMenu("Row");
        QCOMPARE(stepsOf(f)[0].hide, QStringList("x[Emma,*]"));
        f.activate();
        f.player().view().change([](View &view) { view.figure = "page:softmax"; });
        f.click("Use this view");
        QCOMPARE(stepsOf(f)[0].page, "page:softmax");
        QVERIFY(!f.player().hasOtherView());
    }

    void presentingAsksAboutAnEditedStepsOtherView() {
        LessonFixture f;
        openStep(f, 0);
        f.player().view().change([](View &view) { view.figure = "page:softmax"; });
        answer(QMessageBox::Yes);
        f.present();
        QCOMPARE(stepsOf(f)[0].page, "page:softmax");
    }

    void eachStepKeepsItsDecimals() {
        Scene scene = shortLesson();
        scene.lesson = {};
        LessonFixture f(scene);
        for (const int decimals : {4, 1}) {
            setDecimals(f, decimals);
            addStep(f);
        }
        setDecimals(f, 5);
        const Scene read = saveAndRead(f);
        QCOMPARE(frameAtStep(read, {0, 0}).shown(f.cell("weights[Emma,Alex]")), "0.4265");
        QCOMPARE(frameAtStep(read, {1, 0}).shown(f.cell("weights[Emma,Alex]")), "0.4");
        f.document.load(read);
        QCOMPARE(f.shownIn("weights[Emma,Alex]"), QStringList("0.42654"));
    }

    void aStepKeepsBothSidesOfItsComparison() {
        LessonFixture f;
        f.key(Qt::Key_P);
        f.type("x[Emma,spicy]", "0.9");
        f.view.change([](View &view) { view.comparison = Comparison::SideBySide; });
        addStep(f);
        f.document.resetAll();
        const Frame frame = frameAtStep(saveAndRead(f), {4, 0});
        QCOMPARE(frame.view().comparison, Comparison::SideBySide);
        QCOMPARE(frame.shown(f.cell("x[Emma,spicy]")), "0.900");
        QCOMPARE(frame.baseline(Stage::X, 0)->value(f.cell("x[Emma,spicy]")), 0.11);
    }

    void anImportIntoAStepGivesItASceneOfItsOwn() {
        LessonFixture f;
        openStep(f, 1);
        f.player().document().restructure(
            {}, [](Scene &scene) { renameEntry(scene, Axis::Queries, 0, 1, "Zoe"); });
        QCOMPARE(stepsOf(f)[1].caption, "Is it {weights[Zoe,Alex]}?");
        openStep(f, 0);
        importPoll(f);
        QCOMPARE(valueAtStep(f, 0, "x[Alex,spicy]"), 1);
        const Scene read = saveAndRead(f);
        QVERIFY(SharedScene(read) == SharedScene(shortLesson()));
        QCOMPARE(sceneAtStep(read, 1).group.tokens[1], "Zoe");
        QVERIFY(read.lesson.steps.mid(2) == shortLesson().lesson.steps.mid(2));
    }

    void aPersonAddedInTheDrawerIsALiveChange() {
        LessonFixture f;
        Presenter &presenter = f.present();
        f.key(Qt::Key_PageDown);
        f.key(Qt::Key_D);
        clickIn(presenter, "+ person");
        QCOMPARE(f.player().document().scene().queryCount(), 4);
        QVERIFY(!f.document.isModified());
        QVERIFY(!presenter.findChild<QLabel *>("refusal")->isVisible());

        // The question stays with Emma wherever she sits, until it is revealed.
        f.player().document().restructure(
            {}, [](Scene &scene) { moveEntry(scene, Axis::Queries, 0, 1, 3); });
        QCOMPARE(f.player().view().view().hidden, QList{Cell(Stage::Weights, 0, 3)});
        VERIFY_CONTAINS(textOf(presenter.slide()), "Is it ??");
        f.key(Qt::Key_K);
        QCOMPARE(sceneAtStep(f.document.scene(), 1).group.tokens.last(), "Emma");
        f.key(Qt::Key_PageDown);
        f.key(Qt::Key_PageDown);
        QCOMPARE(f.player().document().scene().queryCount(), 3);
        QCOMPARE(f.document.scene().queryCount(), 3);
    }

    void aNumberGoesToTheLastFieldAfterAFileDialog() {
        LessonFixture f;
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(f.home.file("poster.png")));
        f.view.showFigure("weights");
        chooseInLessonMenu(f, "New Lesson");
        f.click("+ Card");
        onDialog<QFileDialog>([&](QFileDialog &dialog) {
            auto *name = dialog.findChild<QLineEdit *>("fileNameEdit");
            dialog.setDirectory(f.home.file(""));
            QTest::keyClicks(name, "poster.png");
            QTRY_VERIFY(QApplication::activePopupWidget()); // The completions.
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        });
        // Under a window manager, an open popup would keep the window from becoming active.
        bool hadPopup = false;
        const QObject scope;
        connect(&f.document, &Document::edited, &scope,
                [&] { hadPopup = QApplication::activePopupWidget() != nullptr; });
        f.click("Choose a picture");
        QTRY_VERIFY(!stepsOf(f)[0].image.isEmpty());
        QVERIFY(!hadPopup);
        f.activate();

        f.click("+ View");
        QCOMPARE(stepsOf(f)[1].page, "weights"); // The figure last on show.
        f.key(Qt::Key_Tab);
        QTest::keyClicks(QApplication::focusWidget(), "It is");
        auto &slide = control<SlideView>(f.window, "Slide");
        QTest::mouseClick(&slide, Qt::LeftButton, {},
                          slide.rectOf(f.cell("weights[Emma,Alex]")).center().toPoint());
        f.click("+ Number");
        QCOMPARE(stepsOf(f)[1].caption, "It is {weights[Emma,Alex]}");
    }

    void theFormShowsWholeLinesOfTheOpenStep() {
        LessonFixture f;
        openStep(f, 0);
        auto &title = control<QPlainTextEdit>(f.window, "Title");
        QTest::mouseClick(title.viewport(), Qt::LeftButton);
        QTest::keyClicks(&title, " of the three friends who sit at the table");
        QVERIFY(title.document()->lineCount() > 1);
        QTRY_COMPARE(title.verticalScrollBar()->maximum(), 0);

        const QString typed = stepsOf(f)[0].title;
        f.click("+ Formula");
        f.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(stepsOf(f)[0].title, typed);
        QTest::keyClicks(&title, R"( $\foo{x}$)");
        QCOMPARE(control<QLabel>(f.window, "problems").text(),
                 R"(title: \foo is not a command that formulas have; see the manual)");

        f.click("Close lesson");
        QVERIFY(!title.isVisible());
        f.document.restructure({}, [](Scene &scene) { removeEntry(scene, Axis::Queries, 0, 1); });
        openStep(f, 1);
        QCOMPARE(control<QLabel>(f.window, "problems").text(),
                 R"("Emma" has been removed, but this step still uses the name)");
    }

    void aSelectionCanWaitForTheReveal() {
        LessonFixture f;
        openStep(f, 1);
        auto &parts = control<QListWidget>(f.window, "Hidden and changed");
        parts.setCurrentRow(1);
        QTest::keyClick(&parts, Qt::Key_Space);
        QTRY_VERIFY(!f.player().view().view().selection);
        f.click("Next");
        QCOMPARE(f.player().view().view().selection, f.cell("weights[Emma,Alex]"));
    }
};

QTEST_MAIN(TestAuthoring)
#include "tst_authoring.moc"
