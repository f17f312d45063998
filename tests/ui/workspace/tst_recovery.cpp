#include "tests/ui/window_fixture.h"

#include "core/io/files/files.h"
#include "core/io/scene/scene_file.h"
#include "tests/app/program.h"
#include "tests/full_disk.h"
#include "ui/workspace/crash_recovery.h"
#include "ui/workspace/scene_files.h"

using namespace attention;

namespace {

QStringList filesIn(const QString &folder, const QString &pattern = "*") {
    return QDir(folder).entryList({pattern}, QDir::Files | QDir::Hidden);
}

QStringList copies(const WindowFixture &f) {
    return filesIn(f.home.file("recovery"), "*.unsaved");
}

// Another window of the same user, which ends without being closed.
Scene crashAfterEditing(const QString &path, double temperature = 3) {
    MainWindow window(path.isEmpty() ? loadExample("causal") : readSceneFile(path), path);
    Document &document = window.workspace().document;
    document.edit("Edit", [&](Scene &scene) {
        scene.options.temperature = temperature;
        scene.lesson.steps << Step{.title = "A new step"};
    });
    window.recovery().copy().flush();
    return document.scene();
}

void answerWithKey(Qt::Key key) {
    onDialog<QMessageBox>([key](QMessageBox &box) { QTest::keyClick(&box, key); });
}

QString savedDinner(const WindowFixture &f) {
    QDir().mkpath(f.home.file("talks"));
    QString path = f.home.file("talks/lecture.json");
    writeSceneFile(path, loadExample("dinner"));
    return path;
}

// Saving fails with a message, in the window and by command, and nothing is lost or left behind.
void verifyFailureIsHarmless(WindowFixture &f, const QString &path) {
    QString message;
    answer(QMessageBox::Ok, &message);
    QVERIFY(!resultOf(f.window.files().save()));
    QVERIFY2(message.contains(path + ": cannot be written: "), qPrintable(message));
    QVERIFY(f.window.isWindowModified());
    const QString figure = QFileInfo(path).dir().filePath("figure.pdf");
    for (const QStringList &words : {QStringList{"save", "--temperature", "2", "-o", path},
                                     QStringList{"export", "--figure", "weights", "-o", figure}}) {
        const Outcome outcome = runProgram(words);
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.contains(words.last() + ": cannot be written: "),
                 qPrintable(outcome.errors));
    }
    QVERIFY(readSceneFile(path) == loadExample("dinner"));
    QCOMPARE(filesIn(QFileInfo(path).path()), QStringList{"lecture.json"});
}

} // namespace

class TestRecovery : public QObject {
    Q_OBJECT
private Q_SLOTS:
    // Written by release 1.0. Never change the file.
    void restoresACopyOfFormatOne() {
        WindowFixture f;
        QDir().mkpath(f.home.file("recovery"));
        QVERIFY(QFile::copy("format-1.unsaved", f.home.file("recovery/old.unsaved")));
        answerWithKey(Qt::Key_Return);
        QVERIFY(resultOf(f.window.recovery().offer()));
        QVERIFY(f.document.isModified());
        QCOMPARE(f.value("x[#1,#1]"), 0.25);
        QCOMPARE(f.document.scene().lesson.steps.size(), 6);
    }

    void theCopyFollowsEditsButWaitsForADragToRest() {
        WindowFixture f;
        f.dragTo("x[Alex,spicy]", 0.2);
        for (int frame = 0; frame < 40; ++frame) {
            QThread::msleep(20);
            f.document.setValue(f.cell("x[Alex,spicy]"), frame / 100.0);
            QCoreApplication::processEvents();
        }
        QVERIFY(!QFile::exists(f.home.file("recovery")));
        QTRY_COMPARE(copies(f).size(), 1);
        f.release("x[Alex,spicy]");
        const RecoveryCopy copy(f.home.file("recovery/" + copies(f).first()));
        QVERIFY(copy.read().scene == f.document.scene());
        f.type("x[Emma,cozy]", "0.25");
        QTRY_VERIFY(copy.read().scene == f.document.scene());
    }

    void theCopyGoesWithTheChanges() {
        WindowFixture f;
        QVERIFY(resultOf(f.window.files().open(savedDinner(f))));
        const std::function<void()> endings[]{
            [&] { f.press(QKeySequence::Undo); }, [&] { f.press(QKeySequence::Save); },
            [&] {
                answer(QMessageBox::Discard);
                resultOf(f.window.files().open("one-person.json"));
            },
            [&] {
                answer(QMessageBox::Discard);
                closes(f.window);
            }};
        for (const auto &end : endings) {
            f.document.setValue(f.cell("x[#1,#1]"), f.value("x[#1,#1]") + 1);
            f.window.recovery().copy().flush();
            QCOMPARE(copies(f).size(), 1);
            end();
            f.window.recovery().copy().flush();
            QCOMPARE(filesIn(f.home.file("recovery")), QStringList());
        }
    }

    void aLiveWindowsCopyIsLeftAlone() {
        WindowFixture f;
        f.type("x[Alex,spicy]", "0.5");
        f.window.recovery().copy().flush();
        MainWindow second(loadExample("dinner"));
        QVERIFY(!resultOf(second.recovery().offer()));
        crashAfterEditing({});
        answer(QMessageBox::Discard);
        QVERIFY(resultOf(second.recovery().offer()));
        QVERIFY(closes(second));
        QCOMPARE(copies(f).size(), 1);
        QVERIFY(RecoveryCopy(f.home.file("recovery/" + copies(f).first())).read().scene ==
                f.document.scene());
    }

    void escapeKeepsTheCopyAndEnterRestoresIt() {
        WindowFixture f;
        const QString path = savedDinner(f);
        const Scene lost = crashAfterEditing(path);
        answerWithKey(Qt::Key_Escape);
        QVERIFY(resultOf(f.window.recovery().offer()));
        QVERIFY(!f.document.isModified());
        answerWithKey(Qt::Key_Return);
        QVERIFY(resultOf(f.window.recovery().offer()));
        QVERIFY(f.document.scene() == lost);
        QVERIFY(f.window.isWindowModified());
        QCOMPARE(f.window.files().path(), path);
        QCOMPARE(copies(f).size(), 1);
        QVERIFY(RecoveryCopy::abandoned().empty());
        QVERIFY(resultOf(f.window.files().save()));
        QVERIFY(readSceneFile(path) == lost);
        QTRY_COMPARE(copies(f).size(), 0);
    }

    void aFileThatChangedMeanwhileIsNotOverwrittenUnasked() {
        WindowFixture f;
        const QString path = savedDinner(f);
        crashAfterEditing(path);
        // The same size and time, with another number.
        const QDateTime time = QFileInfo(path).lastModified();
        const QByteArray changed = readFile(path).replace("0.98", "0.97");
        writeFile(path, changed);
        QFile file(path);
        QVERIFY(file.open(QIODevice::Append) &&
                file.setFileTime(time, QFile::FileModificationTime));
        file.close();
        answerWithKey(Qt::Key_Return);
        QVERIFY(resultOf(f.window.recovery().offer()));
        onDialog<QFileDialog>([](QFileDialog &dialog) { dialog.reject(); });
        answer(QMessageBox::No);
        QVERIFY(!resultOf(f.window.files().save()));
        QCOMPARE(readFile(path), changed);
    }

    void aDamagedCopyIsReportedAndKept() {
        WindowFixture f;
        crashAfterEditing({});
        const QString path = f.home.file("recovery/" + copies(f).first());
        writeFile(path, readFile(path).left(300));
        QString message;
        onDialog<QMessageBox>([&](QMessageBox &box) {
            QTest::keyClick(&box, Qt::Key_Return);
            answer(QMessageBox::Ok, &message);
        });
        QVERIFY(resultOf(f.window.recovery().offer()));
        QVERIFY2(message.contains(path), qPrintable(message));
        QVERIFY(QFile::exists(path) && !f.document.isModified());
    }

#ifdef Q_OS_LINUX
    void theRealProgramLeavesACopyWhenItIsEnded_data() {
        QTest::addColumn<bool>("killed");
        QTest::newRow("kill") << true;
        QTest::newRow("terminate") << false;
    }
    void theRealProgramLeavesACopyWhenItIsEnded() {
        QFETCH(bool, killed);
        WindowFixture f;
        const QString folder = f.home.file("data/attention-table/attention-table/recovery");
        QSettings().setValue("recoveryFolder", folder);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", f.home.file("data"));
        environment.insert("XDG_CONFIG_HOME", f.home.file("config"));
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(programPath(), {savedDinner(f), "--temperature", "4"});
        QTRY_COMPARE_WITH_TIMEOUT(filesIn(folder, "*.unsaved").size(), 1, 60000);
        QVERIFY(!resultOf(f.window.recovery().offer()));
        killed ? program.kill() : program.terminate();
        QVERIFY(program.waitForFinished());
        answerWithKey(Qt::Key_Return);
        QVERIFY(resultOf(f.window.recovery().offer()));
        QCOMPARE(f.document.scene().options.temperature, 4);
    }
#endif

#ifdef Q_OS_UNIX
    void aFullDiskLosesNothing() {
        WindowFixture f;
        const QString path = savedDinner(f);
        QVERIFY(resultOf(f.window.files().open(path)));
        f.type("x[Alex,spicy]", "0.5");
        f.window.recovery().copy().flush();
        const Scene kept = f.document.scene();
        f.type("x[Alex,spicy]", "0.6");
        {
            const FullDisk full(1000);
            f.window.recovery().copy().flush();
            verifyFailureIsHarmless(f, path);
        }
        auto &warning = control<QLabel>(f.window, "recovery warning");
        QVERIFY(warning.text().contains("cannot be written"));
        QVERIFY(RecoveryCopy(f.home.file("recovery/" + copies(f).first())).read().scene == kept);
        QVERIFY(resultOf(f.window.files().save()));
        QVERIFY(warning.isHidden());
    }
#endif

    void aReadOnlyFolderLosesNothing() {
        WindowFixture f;
        const QString path = savedDinner(f), folder = QFileInfo(path).path();
        QVERIFY(resultOf(f.window.files().open(path)));
        f.type("x[Alex,spicy]", "0.5");
        const auto restore = qScopeGuard([&, permissions = QFile::permissions(folder)] {
            QFile::setPermissions(folder, permissions);
        });
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner);
        if (QTemporaryFile(folder + "/probe").open())
            QSKIP("This user can write to any folder.");
        verifyFailureIsHarmless(f, path);
    }
};

QTEST_MAIN(TestRecovery)
#include "tst_recovery.moc"
