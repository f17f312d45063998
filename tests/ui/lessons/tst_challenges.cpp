#include "tests/ui/lessons/authoring.h"

#include "core/io/files/files.h"
#include "core/io/homework/marking.h"
#include "core/lesson/challenge_search.h"
#include "core/lesson/edits.h"
#include "core/scene/inputs.h"
#include "tests/checks.h"
#include "ui/canvas/learning_bar.h"
#include "ui/lessons/challenge_dialog.h"
#include "ui/lessons/mark_dialog.h"

using namespace attention;

namespace {

constexpr int listening = 1, copying = 2, lastGuest = 7; // Steps of the example.

// The dinner, with only the example's first challenge.
Scene oneChallenge() {
    Scene scene = loadExample("challenges");
    scene.lesson.steps = {scene.lesson.steps[listening]};
    return scene;
}

const Attempt towardsDaniel{{"x[#2,#1]", 0}, {"x[#2,#2]", 0}, {"x[#2,#4]", 0}, {"x[#2,#6]", 0.85}};

Answers answersTo(const Scene &lesson, const QString &name, const Attempt &attempt) {
    return {name, "Homework", {{assignmentsOf(lesson).first().id, attempt}}};
}

void typeInto(QWidget &field, const QString &text) {
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

struct Student : LessonFixture {
    Student() : LessonFixture(loadExample("challenges")) {}

    QString slide() { return textOf(control<SlideView>(window, "Slide")); }
    void copyAlex() { typeInto(control<NumberField>(window, "q[Emma,street]"), "4"); }
};

} // namespace

class TestChallenges : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachOfTheExampleStartsOpenAndHasASolutionOnItsSliders() {
        const Scene scene = loadExample("challenges");
        QCOMPARE(parseScene(serialiseScene(scene)), scene);
        QSet<QString> ids;
        for (const Assignment &each : assignmentsOf(scene)) {
            const PosedChallenge &challenge = *each.challenge;
            const QByteArray title = challenge.step().title.toUtf8();
            ids << each.id;
            QVERIFY2(!challenge.isSolvedBy({}) && !challenge.step().hint.isEmpty(), title);
            const Attempt solution = findSolution(challenge).value_or(Attempt());
            QVERIFY2(challenge.isSolvedBy(solution), title);
            if (challenge.isCount())
                continue;
            for (const double value : solution)
                QCOMPARE(snapped(value, challenge.range(), false), value);
            QVERIFY2(bestNudge(challenge, challenge.start()), title);
        }
        QCOMPARE(ids.size(), 8);
        const QList<Assignment> all = assignmentsOf(scene);
        QCOMPARE(all[6].challenge->count(), 6 * (2 + 2 + 3) + 3 * 2 + 3 * 3);
        QCOMPARE(all[7].challenge->count(), 4 * 512 * 512 + 2 * 512 * 2048);
    }

    void twoHeadsThatAreAlikeCannotMendTheAverage() {
        const auto challenge = assignmentsOf(loadExample("challenges")).at(4).challenge;
        for (double a = -4; a <= 4; a += 0.5)
            for (double b = -4; b <= 4; b += 0.5)
                QVERIFY(!challenge->isSolvedBy({{"w_q[#1,#1]", a},
                                                {"w_q[#1,#2]", b},
                                                {"w_q[#1,#1]@2", a},
                                                {"w_q[#1,#2]@2", b}}));
    }

    void editsKeepAChallengeRightOrFlagIt() {
        Scene scene = oneChallenge();
        const QString id = assignmentsOf(scene).first().id;
        renameEntry(scene, Axis::Queries, 0, 1, "Zoe");
        scene.lesson.steps[0].challenge->tolerance = 0.03;
        QCOMPARE(assignmentsOf(scene).first().id, id);
        const auto task = [](const Scene &saved) {
            const PosedChallenge posed(sceneAtStep(saved, 0));
            return targetLabel(posed.start(), posed.targets().first().cell) + " by " +
                   formatCell(posed.start(), posed.movable().first(), 0);
        };
        moveEntry(scene, Axis::Queries, 0, 2, 0);
        appendEntry(scene, Axis::Queries, 0);
        QCOMPARE(task(scene), "Zoe → Daniel by x[Zoe,spicy]");
        removeEntry(scene, Axis::Queries, 0, 3);
        Step &step = scene.lesson.steps[0];
        step.changes.order = QStringList{"Zoe", "Daniel", "Alex"};
        QCOMPARE(task(scene), "Zoe → Daniel by x[Zoe,spicy]");
        const auto saved = step.challenge;
        setChallenge(scene, step, sceneAtStep(scene, 0).lesson.steps[0].challenge);
        QCOMPARE(step.challenge, saved);
        QCOMPARE(lessonProblems(scene).size(), 0);

        removeEntry(scene, Axis::Queries, 0, 0);
        QCOMPARE(parseScene(serialiseScene(scene)), scene);
        VERIFY_REFUSED(MarkSheet{scene}, "step 1: no number has a target");
        Scene solved = assignmentsOf(oneChallenge()).first().challenge->sceneOf(towardsDaniel);
        QCOMPARE(lessonProblems(solved).value(0).message, "challenge: it starts solved");
    }

    void oneThatAnEditMakesImpossibleIsMarkedAndNotSharedUnasked() {
        LessonFixture f(oneChallenge());
        QCOMPARE(unreachableSentence(f.document.scene()), "");
        openStep(f, 0);
        // Without keys, every weight is a third.
        f.document.edit({}, [](Scene &scene) {
            Matrix &keys = scene.heads[0].key.weights;
            keys = Matrix(keys.rows(), keys.columns());
        });
        QTRY_VERIFY(f.window.findChild<StepList *>()->problemsOf(0).contains("no solution"));
        QString question;
        answer(QMessageBox::No, &question);
        f.click("Share");
        QTRY_VERIFY(question.contains("No solution was found for the challenge in step 1."));
    }

    void markingTrustsOnlyAllowedValues() {
        const Scene lesson = oneChallenge();
        const QTemporaryDir folder;
        const auto handIn = [&](const QString &file, const Answers &answers) {
            writeFile(folder.filePath(file), serialiseAnswers(answers));
        };
        Attempt outside = towardsDaniel, other = towardsDaniel;
        outside["x[#2,#1]"] = -0.01;
        other["x[#1,#1]"] = 0.97;
        QDir(folder.path()).mkdir("sub");
        handIn("sub/a.json", answersTo(lesson, "=1+1, \"Zoë\"", towardsDaniel));
        handIn("b.json", answersTo(lesson, "Ben", outside));
        handIn("c.json", answersTo(lesson, "Cleo", other));
        handIn("d.json", answersTo(lesson, "cleo", {}));
        handIn("foreign.json", {"Eve", "Another", {{"0123", {}}}});
        const QByteArray good = serialiseAnswers(answersTo(lesson, "Ada", {}));
        writeFile(folder.filePath("cut.json"), good.left(60));
        writeFile(folder.filePath("claims.json"), "{\"solved\": 1," + good.mid(1));
        writeFile(folder.filePath("long.json"), good + QByteArray(Answers::mostBytes, ' '));
        writeSceneFile(folder.filePath("scene.json"), lesson);

        MarkSheet sheet(lesson);
        sheet.addFiles({folder.path(), folder.filePath("b.json"), folder.filePath("missing")});
        const QStringList lines = QString::fromUtf8(sheet.csv()).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 5 + 6);
        VERIFY_CONTAINS(lines.join('\n'), "\nEve,,,foreign.json,\"not marked: ");
        VERIFY_CONTAINS(lines.join('\n'), "\n,,,cut.json,\"not marked: line");
        QCOMPARE(
            lines.first(5).join('\n') + '\n',
            "Name,\"Step 1: Change whom Emma listens to\",Solved,File,Remarks\n"
            "\"'=1+1, \"\"Zoë\"\"\",1,1,sub/a.json,\n"
            "Ben,0,0,b.json,\"step 1: x[Emma,spicy] must be between 0 and 1\"\n"
            "Cleo,0,0,c.json,\"2 files have this name; step 1: \"\"x[#1,#1]\"\" may not move\"\n"
            "cleo,0,0,d.json,\"2 files have this name\"\n");
        QCOMPARE(sheet.problems().size(), 6);
        for (const char *part :
             {"claims.json: unknown key", "cut.json: line", "\"Eve\" answered another",
              "at most 1 MB", "missing: cannot be read", "no answers file"})
            VERIFY_CONTAINS(sheet.problems().join('\n'), part);
    }

    void aStudentIsToldHowNearAndOnlyTheirSlidersMove() {
        Student f;
        f.lessons.take(copying);
        VERIFY_CONTAINS(f.slide(), "Not yet: off by 1.267");
        f.click("Hint");
        VERIFY_CONTAINS(f.slide(), "One score has to be");
        f.click("Hint");
        VERIFY_CONTAINS(f.slide(), "Try raising “Queries: Emma, street”");
        VERIFY_CONTAINS(f.slide(), "Emma, upscale"); // A gauge.
        const Scene start = f.player().document().scene();
        dragUp(control<SlideView>(f.window, "Slide"), {Stage::K, 0, 0, 0});
        typeInto(control<NumberField>(f.window, "q[Emma,street]"), "40");
        QCOMPARE(f.player().document().scene(), start);

        auto &slider = f.slider("q[Emma,street]");
        QTest::mousePress(&slider, Qt::LeftButton, {}, slider.positionOf(0));
        QTest::mouseMove(&slider, slider.positionOf(3.8));
        VERIFY_CONTAINS(f.slide(), "Solved");
        QTest::mouseRelease(&slider, Qt::LeftButton);
        VERIFY_CONTAINS(f.slide(), "can look up a single value");
        control<QLabel>(f.window, "1 of 8 solved");
        f.click("Reset step");
        control<QLabel>(f.window, "0 of 8 solved");
        f.key(Qt::Key_Z, Qt::ControlModifier);
        f.key(Qt::Key_K);
        f.click("Next");
        f.click("Back");
        VERIFY_CONTAINS(f.slide(), "Solved");
        QCOMPARE(f.document.scene(), loadExample("challenges"));
    }

    void theSliderLastMovedIsOnTheSlide() {
        Student f;
        f.lessons.take(listening);
        QVERIFY(!f.slide().contains("Emma, vibe"));
        f.nudge(f.window, "x[Emma,vibe]");
        VERIFY_CONTAINS(f.slide(), "Emma, vibe");
    }

    void followingTheHintsSolvesTheFirst() {
        const auto challenge = assignmentsOf(oneChallenge()).first().challenge;
        Scene scene = challenge->start();
        QStringList moved;
        while (!challenge->holds(Snapshot(scene)) && moved.size() < 10) {
            const Nudge nudge = bestNudge(*challenge, scene).value_or(Nudge{{Stage::X, 0, 1, 0}});
            setValue(scene, nudge.input, nudge.isUp ? 1 : 0);
            moved << formatCell(scene, nudge.input, 0) + (nudge.isUp ? " up" : " down");
        }
        // As its written hint says.
        QCOMPARE(moved.join(", "), "x[Emma,cheap] down, x[Emma,vibe] up");
    }

    void aSlideHasOnlyWhatItsChallengeNeeds() {
        Scene scene = loadExample("challenges");
        scene.goal = {Stage::Weights, Matrix(3, 3, 0.3)};
        LessonFixture f(scene);
        f.lessons.take(0);
        const auto canBeTrained = [&] {
            return std::ranges::any_of(f.window.findChildren<LearningBar *>(), &QWidget::isVisible);
        };
        QVERIFY(canBeTrained());
        f.lessons.take(listening);
        QVERIFY(!canBeTrained());
        f.lessons.take(lastGuest);
        const QString text = textOf(control<SlideView>(f.window, "Slide"));
        QVERIFY(text.contains("wide") && !text.contains("columns") && !text.contains("bytes"));
    }

    void thePresenterGivesNothingAway() {
        Student f;
        f.lessons.take(copying);
        f.copyAlex();
        Presenter &presenter = f.present(Qt::ShiftModifier);
        VERIFY_CONTAINS(textOf(presenter.slide()), "Not yet");
        f.key(Qt::Key_D);
        f.nudge(presenter, "q[Emma,street]");
        clickIn(presenter, "Hint");
        VERIFY_CONTAINS(textOf(presenter.slide()), "One score has to be");
        presenter.close();
        VERIFY_CONTAINS(f.slide(), "Solved");
    }

    void answersAreSavedAndMarkedInTheWindow() {
        Student f;
        f.lessons.take(copying);
        f.copyAlex();
        f.lessons.take(lastGuest);
        typeInto(control<QLineEdit>(f.window, "Your count"), "42");
        VERIFY_CONTAINS(f.slide(), "42 is too few");
        typeInto(control<QLineEdit>(f.window, "Your count"), "57");
        QDir().mkpath(f.home.file("in"));
        onDialog<QDialog>([&](QDialog &dialog) {
            chooseFile(f.home.file("in/ada.json"));
            typeInto(control<QLineEdit>(dialog, "Your name"), "Ada Oak");
        });
        f.click("Save answers…");
        f.activate();
        writeFile(f.home.file("in/essay.txt"), "Dear lecturer");
        onDialog<MarkDialog>([&](MarkDialog &dialog) {
            const auto closing = qScopeGuard([&] { dialog.reject(); });
            chooseFile(f.home.file("in"));
            clickIn(dialog, "Choose a &Folder…");
            QTRY_COMPARE(control<QTableWidget>(dialog, "Marks").rowCount(), 1);
            VERIFY_CONTAINS(dialog.findChild<QPlainTextEdit *>()->toPlainText(), "essay.txt");
            chooseFile(f.home.file("marks.csv"));
            clickIn(dialog, "&Save as CSV…");
        });
        chooseInLessonMenu(f, "Mark Answers");
        VERIFY_CONTAINS(QString::fromUtf8(readFile(f.home.file("marks.csv"))),
                        "\n\"Ada Oak\",0,1,0,0,0,0,1,0,2,ada.json,\n");
    }

    void aLecturerMakesOneFromTheView() {
        Scene dinner = loadExample("dinner");
        dinner.lesson = {};
        LessonFixture f(dinner);
        f.clickCell("weights[Emma,Daniel]");
        onDialog<ChallengeDialog>([](ChallengeDialog &dialog) {
            auto &table = control<QTableWidget>(dialog, "Targets");
            const QLabel &verdict = control<QLabel>(dialog, "verdict");
            const auto closing = qScopeGuard([&] { QTest::keyClick(&dialog, Qt::Key_Return); });
            for (const auto &[target, told] : {std::pair("0.39", "starts solved"),
                                               {"2", "from 0 to 1"},
                                               {"0.6", "can be solved"}}) {
                QTest::keyClick(&table, Qt::Key_F2);
                typeInto(control<QLineEdit>(table, {}), target);
                QTRY_VERIFY2(verdict.text().contains(told), qPrintable(verdict.text()));
            }
        });
        chooseInLessonMenu(f, "Make a Challenge");
        const Scene saved = saveAndRead(f);
        const Challenge made = saved.lesson.steps.value(0).challenge.value_or(Challenge());
        QCOMPARE(made.movable, QStringList("x[Emma,*]"));
        QCOMPARE(made.goal.target(1, 2), 0.6);
        QVERIFY(saved.group == dinner.group && saved.lesson.steps[0].changes.values.isEmpty());
        f.click("Update from this view");
        QCOMPARE(stepsOf(f).first().challenge, made);

        Challenge hopeless = made;
        hopeless.goal.target.set(1, 2, 0.99);
        hopeless.movable = QStringList("x[Emma,cozy]");
        Scene shown = sceneAtStep(saved, 0);
        shown.lesson.steps[0].challenge = hopeless;
        int asked = 0;
        QVERIFY(!findSolution(PosedChallenge(shown), [&] { return ++asked > 100; }));
    }
};

QTEST_MAIN(TestChallenges)
#include "tst_challenges.moc"
