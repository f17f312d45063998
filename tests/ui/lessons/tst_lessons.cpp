#include "tests/ui/lessons/authoring.h"

#include "core/base/languages.h"
#include "core/io/files/files.h"
#include "core/lesson/edits.h"
#include "core/lesson/lesson_play.h"
#include "tests/checks.h"
#include "ui/lessons/authoring.h"
#include "ui/lessons/step_form.h"
#include "ui/lessons/step_list.h"
#include "ui/render/paint/step_image.h"

using namespace attention;

class TestLessons : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyTheFirstStartOffersTheLesson() {
        LessonFixture f;
        QTRY_VERIFY(!MainWindow(shortLesson()).findChild<QWidget *>("offer"));
        f.click("Take the lesson");
        QVERIFY(f.lessons.isOpen());
        f.click("Next");
        f.click("Next");
        f.click("Back");
        QVERIFY(f.player().place() == (LessonPlace{1, 0}));
        f.click("Close lesson");
        QVERIFY(f.canvas.isVisible() && !f.window.findChild<QWidget *>("offer")->isVisible());
    }

    void slidersAreLiveAndLeaveTheSceneAlone() {
        LessonFixture f;
        f.key(Qt::Key_L, Qt::ControlModifier);
        for (Qt::Key undoing : {Qt::Key_Z, Qt::Key_R}) {
            f.nudge(f.window, "x[Alex,cheap]");
            QCOMPARE(f.live("x[Alex,cheap]"), 0.96);
            f.key(undoing, Qt::ControlModifier);
            QCOMPARE(f.live("x[Alex,cheap]"), 0.95);
        }
        f.nudge(f.window, "x[Alex,cheap]");
        f.key(Qt::Key_PageDown);
        QCOMPARE(f.player().place().step, 1);
        QCOMPARE(f.live("x[Alex,cheap]"), 0.95);
        f.key(Qt::Key_P);
        f.key(Qt::Key_Escape);
        QVERIFY(!f.lessons.isOpen() && !f.document.isModified() && !f.view.baseline());
    }

    void anOpenedSceneOffersItsLesson() {
        LessonFixture f;
        f.lessons.take(0);
        f.document.load(loadExample("causal"));
        control<QLabel>(f.window, "A lesson of 7 steps:");
        f.click("Take the lesson");
        QVERIFY(f.lessons.isOpen());
    }

    void aBuiltInLessonLeadsToTheNext() {
        LessonFixture f;
        f.lessons.take(3);
        control<QLabel>(f.window, "Six things people get wrong");
        f.click("Next lesson");
        QVERIFY(f.lessons.isOpen() && f.player().place() == LessonPlace());
        QVERIFY(f.player().saved() == loadExample("misconceptions"));
    }

    void aQuestionIsWrittenWithoutJson() {
        LessonFixture f;
        f.clickCell("weights[Emma,Alex]");
        f.openCellMenu("weights[Emma,Alex]");
        chooseInMenu("Hide");
        chooseInMenu("Row");
        QCOMPARE(f.shownIn("weights[Emma,Daniel]"), QStringList("?"));
        f.activate();
        addStep(f);
        QTest::keyClicks(QApplication::focusWidget(), "Guess 1");
        auto &answer = control<QPlainTextEdit>(f.window, "Answer");
        answer.setFocus();
        QTest::keyClicks(&answer, "It is ");
        f.click("Insert the selected number");
        QVERIFY(stepsOf(f).last() == (Step{.title = "Guess 1",
                                           .answer = "It is {weights[Emma,Alex]}",
                                           .select = "weights[Emma,Alex]",
                                           .hide = {"weights[Emma,*]"},
                                           .changes = {.decimals = 3}}));
        f.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(answer.toPlainText(), "It is ");
        f.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(answer.toPlainText(), "");
        QCOMPARE(stepsOf(f).last().title, "Guess 1");
    }

    void aCardIsWrittenSavedAndPresented() {
        LessonFixture f;
        openStep(f, 0);
        f.click("Add a title, points or a picture as a step");
        QTest::keyClicks(QApplication::focusWidget(), "Film night");
        f.key(Qt::Key_Return);
        QTest::keyClicks(QApplication::focusWidget(), "Ask");
        f.key(Qt::Key_Return);
        QTest::keyClicks(QApplication::focusWidget(), "Divide by");
        f.click("Insert a formula");
        QTest::keyClicks(QApplication::focusWidget(), R"(\sqr)");
        VERIFY_CONTAINS(control<QLabel>(f.window, "problems").text(),
                        R"(points: \sqr is not a command)");
        QTest::keyClicks(QApplication::focusWidget(), "t{{d_k}}");
        QTest::mouseClick(&control<QCheckBox>(f.window, "One point for each click"), Qt::LeftButton,
                          {}, {8, 8});

        QImage poster(40, 30, QImage::Format_RGB32);
        poster.fill(qRgb(200, 0, 0));
        QVERIFY(poster.save(f.home.file("poster.png")));
        chooseFile(f.home.file("poster.png"));
        f.click("Choose a picture");
        f.activate();
        const Step card = saveAndRead(f).lesson.steps[1];
        QCOMPARE(card.title, "Film night");
        QCOMPARE(card.points, "Ask\nDivide by $\\sqrt{{d_k}}$");
        QCOMPARE(QImage::fromData(card.image), poster);

        SlideView &slide = f.present(Qt::ShiftModifier).slide();
        VERIFY_CONTAINS(textOf(slide), "Film night Ask");
        QVERIFY(!textOf(slide).contains("Divide"));
        QCOMPARE(slide.grab().toImage().pixel(slide.width() * 3 / 4, slide.height() / 2),
                 qRgb(200, 0, 0));
        f.key(Qt::Key_PageDown);
        QVERIFY(textOf(slide).contains("Divide by") && textOf(slide).endsWith('2'));
    }

    void aPictureIsPastedAndABadOneChangesNothing() {
        LessonFixture f;
        chooseInLessonMenu(f, "Add a Title");
        QImage poster(40, 30, QImage::Format_RGB32);
        poster.fill(Qt::blue);
        QApplication::clipboard()->setImage(poster);
        f.key(Qt::Key_V, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "Blue");
        const Step card = stepsOf(f).last();
        QCOMPARE(card.imageText, "Blue");
        QCOMPARE(QImage::fromData(card.image), poster);

        writeFile(f.home.file("cut.png"), card.image.first(40));
        QString message;
        chooseFile(f.home.file("cut.png"));
        answer(QMessageBox::Ok, &message);
        f.click("Choose a picture");
        QTRY_VERIFY(!message.isEmpty());
        QVERIFY(stepsOf(f).last() == card);
        f.activate();
        f.click("Remove the picture");
        QVERIFY(stepsOf(f).last().image.isEmpty());
        f.click("Undo");
        QVERIFY(stepsOf(f).last() == card);
    }

    void oneButtonHidesANumberAndShowsItAgain() {
        LessonFixture f;
        f.clickCell("weights[Emma,Alex]");
        addStep(f);
        f.click("Hide this number");
        QCOMPARE(stepsOf(f).last().hide, QStringList("weights[Emma,Alex]"));
        QVERIFY(f.lessons.isEditingStep() && f.view.view().hidden.isEmpty());
        QVERIFY(f.player().view().frame().isHidden(f.cell("weights[Emma,Alex]")));
        f.click("Show this number");
        QVERIFY(stepsOf(f).last().hide.isEmpty());
    }

    void theFormAndSomeStepsFitALaptop() {
        Scene scene = loadExample("dinner");
        QImage poster(4, 3, QImage::Format_RGB32);
        poster.fill(Qt::blue);
        scene.lesson.steps << Step{.page = "none", .image = storedImage(poster)};
        LessonFixture f(scene);
        f.window.resize(1366, 700); // What a title bar and a task bar leave.
        openStep(f, 0);
        auto &list = control<StepList>(f.window, "Steps");
        for (int step = 0; step < list.count(); ++step) {
            const auto &form = *f.window.findChild<StepForm *>();
            QCOMPARE(list.currentRow(), step);
            QTRY_COMPARE(form.verticalScrollBar()->maximum(), 0);
            QVERIFY2(list.height() >= 2.5 * list.sizeHintForRow(0),
                     qPrintable(QString("%1 at %2").arg(list.height()).arg(step)));
            QTRY_COMPARE(form.widget()->width(), form.viewport()->width());
            f.key(Qt::Key_Down);
        }
    }

    void theEditorFitsItsPanelInEveryLanguage_data() {
        QTest::addColumn<QString>("code");
        for (const QString &code : languageCodes())
            QTest::newRow(qPrintable(code)) << code;
    }
    void theEditorFitsItsPanelInEveryLanguage() {
        QFETCH(QString, code);
        setLanguage(code);
        const auto restore = qScopeGuard([] { setLanguage(english); });
        Scene scene = loadExample("dinner");
        scene.lesson.steps = {scene.lesson.steps[2], loadExample("challenges").lesson.steps[1],
                              Step{.page = "none"}};
        LessonFixture f(scene);
        for (int step = 0; step < 3; ++step) {
            f.lessons.take(step);
            f.lessons.authoring().editStep(step);
            const auto &form = *f.window.findChild<StepForm *>();
            QTRY_COMPARE(form.widget()->width(), form.viewport()->width());
            for (const auto *button : form.parentWidget()->findChildren<QToolButton *>())
                QVERIFY2(!button->isVisible() ||
                             button->width() >=
                                 button->fontMetrics().horizontalAdvance(button->text()) + 4,
                         qPrintable(button->text()));
        }
        f.document.restructure({}, [](Scene &edited) { removeEntry(edited, Axis::Queries, 0, 1); });
        const QString problems = f.window.findChild<StepList *>()->problemsOf(0);
        QVERIFY2(problems.contains("Emma") && !problems.contains("#removed"), qPrintable(problems));
    }

    void theSwitchTurnsEveryStepAndLeavesTheLessonAlone() {
        LessonFixture f;
        f.window.workspace().viewMenu.popup({});
        chooseInMenu("Queries in Columns");
        f.activate();
        f.key(Qt::Key_L, Qt::ControlModifier);
        for (int click = 0; click < 5; ++click) {
            QVERIFY(f.player().view().view().framing.queriesInColumns);
            f.key(Qt::Key_PageDown);
        }
        openStep(f, 2);
        f.player().document().setValue(f.cell("x[Alex,cheap]"), 0.5);
        f.click("Update from this view");
        QVERIFY(f.player().view().view().framing.queriesInColumns);
        QCOMPARE(stepsOf(f)[2].changes.values.size(), 2);
        QVERIFY(!stepsOf(f)[2].framing.queriesInColumns);
    }

    void aHiddenRowIsRevealedFromItsMenu() {
        LessonFixture f;
        f.view.change([&](View &view) { view.hidden = {{Stage::Weights, 0, 1}}; });
        f.openCellMenu("weights[Emma,Daniel]");
        chooseInMenu("Reveal");
        QCOMPARE(f.shownIn("weights[Emma,Alex]"), QStringList("0.427"));
    }

    void stepsAreRearrangedAndUndone() {
        LessonFixture f;
        const QList<Step> old = stepsOf(f);
        openStep(f, 1);
        QVERIFY(f.lessons.isOpen());
        f.click("Move step down");
        QVERIFY(stepsOf(f) == (QList{old[0], old[2], old[1], old[3]}));
        QCOMPARE(f.player().place().step, 2);
        f.click("Duplicate step");
        QVERIFY(stepsOf(f) == (QList{old[0], old[2], old[1], old[1], old[3]}));
        for (int left = 4; left >= 0; --left) {
            f.click("Delete step");
            QCOMPARE(stepsOf(f).size(), left);
        }
        for (int edit = 0; edit < 7; ++edit)
            f.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(stepsOf(f) == old && !f.document.isModified());
    }

    void updatingKeepsWordsCoversAndReveals() {
        Scene scene = shortLesson();
        scene.lesson.steps[1].cover = {"scores[Alex,*]"};
        LessonFixture f(scene);
        openStep(f, 1);
        f.click("Next");
        f.player().document().setValue(f.cell("x[Alex,cheap]"), 0.5);
        f.click("Update from this view");
        Step expected = scene.lesson.steps[1];
        expected.changes = {.values = {{"x[Alex,cheap]", 0.5}}, .decimals = 3};
        QVERIFY(stepsOf(f)[1] == expected);

        auto &parts = control<QListWidget>(f.window, "Hidden and changed");
        parts.setCurrentRow(1);
        QTest::keyClick(&parts, Qt::Key_Space);
        QTRY_COMPARE(stepsOf(f)[1].hide, QStringList({"weights[Emma,*]", "scores[Alex,*]"}));
        parts.setCurrentRow(2);
        f.click("Remove from the step");
        QVERIFY(stepsOf(f)[1].changes.values.isEmpty());
    }

    void aStepThatLostItsPersonSaysSo() {
        LessonFixture f;
        openStep(f, 1);
        const auto &list = control<StepList>(f.window, "Steps");
        QCOMPARE(list.problemsOf(1), "");
        f.document.restructure({}, [](Scene &scene) { removeEntry(scene, Axis::Queries, 0, 1); });
        QVERIFY(list.item(1)->toolTip().contains("has been removed"));
        QVERIFY(control<QLabel>(f.window, "problems").text().contains("Emma"));
    }

    void theBarSaysThatSlidersAreLiveOnly() {
        LessonFixture f;
        f.lessons.take(0);
        f.nudge(f.window, "x[Alex,cheap]");
        const auto &notice = control<QLabel>(f.window, "Live only until kept");
        const auto &keep = control<QToolButton>(f.window, "Keep changes");
        f.click("Keep changes");
        QVERIFY(notice.text().isEmpty() && !keep.isVisible() && f.document.isModified());
    }

    void aNewLessonIsEmptyAndCanBeUndone() {
        LessonFixture f;
        openStep(f, 2);
        chooseInLessonMenu(f, "New Lesson");
        QVERIFY(f.document.scene().lesson == Lesson() && !f.lessons.isOpen());
        auto &title = control<QLineEdit>(f.window, "Lesson title");
        QTest::keyClicks(&title, "Week 3");
        addStep(f);
        QCOMPARE(f.document.scene().lesson.title, "Week 3");
        QCOMPARE(stepsOf(f).size(), 1);
        for (int edit = 0; edit < 3; ++edit)
            f.click("Undo");
        QVERIFY(f.document.scene() == shortLesson());
        QCOMPARE(title.text(), shortLesson().lesson.title);
    }

    void insertedNamesFollowARenameAndPlainOnesAreMarked() {
        LessonFixture f;
        openStep(f, 0);
        QTest::keyClicks(&control<QPlainTextEdit>(f.window, "Caption"), "Emma, Emmanuel, ");
        f.click("Insert a name");
        chooseInMenu("Emma");
        f.document.restructure(
            {}, [](Scene &scene) { renameEntry(scene, Axis::Queries, 0, 1, "Zoe"); });
        f.document.endGesture();
        QCOMPARE(stepsOf(f)[0].caption, "{was Emma}, Emmanuel, {Zoe}");
        QCOMPARE(f.player().view().frame().fill(stepsOf(f)[0].caption), "Emma, Emmanuel, Zoe");
        QVERIFY(control<QLabel>(f.window, "problems").text().contains("Emma"));
    }

    void openingAStepMovesNothing() {
        LessonFixture f;
        f.window.resize(1024, 768);
        chooseInLessonMenu(f, "Edit the Steps");
        const auto place = [&] {
            return control<QToolButton>(f.window, "Delete step").mapTo(&f.window, QPoint());
        };
        const QPoint before = place();
        openStep(f, 1);
        QVERIFY(f.lessons.isOpen());
        QCOMPARE(place(), before);
        QVERIFY(!control<QToolButton>(f.window, "Pin for comparison").isEnabled());
        const auto &parts = control<QListWidget>(f.window, "Hidden and changed");
        QVERIFY(parts.mapTo(&f.window, parts.rect().bottomLeft()).y() < f.window.height());
    }

    void aNewStepHidesOnlyWhatWasHiddenForIt() {
        LessonFixture f;
        const auto hideScores = [](View &view) { view.hidden << Cell(Stage::Scores, 0); };
        f.view.change(hideScores);
        addStep(f);
        QCOMPARE(stepsOf(f)[4].hide, QStringList("scores"));
        addStep(f);
        QVERIFY(stepsOf(f)[5].hide.isEmpty());
        f.lessons.take(1);
        f.player().view().change(hideScores);
        addStep(f);
        QCOMPARE(stepsOf(f)[2].hide, QStringList("scores"));
    }

    void helpListsTheKeys() {
        LessonFixture f;
        f.key(Qt::Key_F1);
        const QString keys = control<QTextBrowser>(f.window, "Keys").toPlainText();
        for (const char *part : {"Blank the screen", "Backspace", "Save As", "Ctrl+L"})
            QVERIFY2(keys.contains(part), part);
    }
};

QTEST_MAIN(TestLessons)
#include "tst_lessons.moc"
