#include "tests/app/program.h"
#include "tests/folder_contents.h"

#include <QRegularExpression>
#include <QtEndian>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace attention;

namespace {

// Runs a command line without quoted spaces in the folder.
Outcome runIn(const QTemporaryDir &folder, const QString &line) {
    return runProgram(line.split(' '),
                      [&](QProcess &process) { process.setWorkingDirectory(folder.path()); });
}

qsizetype pagesIn(const QByteArray &pdf) {
    return QString::fromLatin1(pdf).count(QRegularExpression("/Type /Page\\b"));
}

#ifdef Q_OS_UNIX
// Starts a long `export --all`, and returns once its first file waits in the folder.
bool startBatch(QProcess &process, const QString &folder, int signal, void (*handler)(int)) {
    process.setChildProcessModifier([=] { std::signal(signal, handler); });
    process.start(programPath(), {"export", "--all", "--size", "1200x1200", "-o", folder});
    return QTest::qWaitFor(
        [&] {
            return QDirIterator(folder, {"0"}, QDir::Files | QDir::Hidden,
                                QDirIterator::Subdirectories)
                .hasNext();
        },
        60'000);
}
#endif

} // namespace

class ExportCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFlagChangesThePicture() {
        const QTemporaryDir folder;
        QCOMPARE(runIn(folder, "save --temperature 2 -o warm.json").status, 0);
        QSet<QByteArray> pictures;
        for (const QString flag : {"--theme light",
                                   "--theme dark",
                                   "--theme print",
                                   "--transparent",
                                   "--no-title",
                                   "--no-formula",
                                   "--no-numbers",
                                   "--no-colour-bar",
                                   "--no-text",
                                   "--decimals 1",
                                   "--select weights[Emma,Alex]",
                                   "--follow Emma",
                                   "--slider x[Daniel,cozy]",
                                   "--hide weights[Emma,*]",
                                   "--size 1000x1000",
                                   "--preset 4:3",
                                   "--against warm.json",
                                   "--set x[Emma,spicy]=1",
                                   "--set x[Emma,spicy]=1 --compare change",
                                   "--set x[Emma,spicy]=1 --compare side-by-side"}) {
            const Outcome outcome =
                runIn(folder, "export --figure page:softmax/what-if -o a.svg " + flag);
            QCOMPARE(outcome.errors, "");
            const QByteArray picture = readFile(folder.filePath("a.svg"));
            QVERIFY2(!pictures.contains(picture), qPrintable(flag));
            pictures << picture;
        }
    }

    void aComparisonShowsOnlyWhatSetChanged() {
        const QTemporaryDir folder;
        const QString command = "export --figure weights --mask causal --set x[Emma,spicy]=1 ";
        runIn(folder, "save --mask causal -o before.json");
        runIn(folder, command + "--compare change -o a.png");
        runIn(folder, command + "--against before.json -o b.png");
        const QByteArray png = readFile(folder.filePath("a.png"));
        QCOMPARE(png, readFile(folder.filePath("b.png")));
        QCOMPARE(qFromBigEndian<qint32>(png.constData() + 16), 1920);
    }

    void batchesAreWritten() {
        const QTemporaryDir folder;
        for (const QString line :
             {"export --all --type pdf -o all", "export --lesson -o lesson.pdf",
              "export --lesson --example causal --notes --queries-in-columns -o notes.pdf",
              "export --figure q --sweep temperature=0.5:2 --steps 3 --size 200x100 -o a.gif",
              "worksheet --copies 30 --paper letter -o sheets.pdf --key key.pdf"})
            QCOMPARE(runIn(folder, line).errors, "");
        const auto files = contentsOf(folder.path());
        QCOMPARE(pagesIn(files["all/01-table.pdf"]), 1);
        QCOMPARE(files.keys().filter(QRegularExpression("^all/\\d\\d-weights.pdf$")).size(), 1);
        QVERIFY(pagesIn(files["lesson.pdf"]) > 1);
        QVERIFY(files["lesson.pdf"].contains(" 810.000000]") && pagesIn(files["notes.pdf"]) > 1 &&
                !files["notes.pdf"].contains(" 810.000000]"));
        QVERIFY(files["a.gif"].startsWith("GIF89a"));
        QCOMPARE(pagesIn(files["sheets.pdf"]), 30);
        QVERIFY(files["sheets.pdf"].contains("/MediaBox [0 0 612"));
        QVERIFY(pagesIn(files["key.pdf"]) >= 30);
    }

    void aLessonThatNeedsAttentionIsNotExported() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("one.csv"), "Name,a,b,c,d,e,f\nAnn,1,0,1,0,1,0\n");
        const Outcome outcome = runIn(folder, "export --lesson --load x=one.csv -o lesson.pdf");
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.errors.contains(QRegularExpression("step \\d+ .*has been removed")));
        QVERIFY(!QFile::exists(folder.filePath("lesson.pdf")));
    }

    void mistakesAreOneLineAndHarmNothing_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString &line, int status, const QString &cause) {
            QTest::newRow(qPrintable(line)) << line << status << cause;
        };
        row("export -o old.pdf", 2, "--figure");
        row("export --all --figure q -o old.pdf", 2, "not both");
        row("export --figure q --notes -o old.pdf", 2, "--lesson");
        row("export --lesson --follow Emma -o old.pdf", 2, "not both");
        row("export --figure q --size 100000x100000 -o old.pdf", 2, "8192");
        row("export --figure q --size 0x100 -o old.pdf", 2, "64");
        row("export --figure q --size big -o old.pdf", 2, "WxH");
        row("export --figure q --compare change -o old.pdf", 2, "--set");
        row("export --figure wieghts -o old.pdf", 1, "weights");
        row("export --figure q --select weights[Bob,Alex] -o old.pdf", 1, "Bob");
        row("export --figure q --against none.json -o old.pdf", 1, "none.json");
        row("export --figure q -o old.gif", 1, ".png");
        row("export --figure q -o missing/a.png", 1, "missing/a.png");
        row("export --all -o old.pdf", 1, "not a folder");
        row("export --figure q --sweep x[Alex,spicy]=0:1 -o old.pdf", 1, ".gif");
        row("export --figure q --sweep x[Alex,spicy]=1:1 -o old.gif", 1, "must differ");
        row("export --figure q --sweep x[Alex,spicy] -o old.gif", 1, "FROM:TO");
        row("export --figure q --sweep q[#1,#1]=0:1 -o old.gif", 1, "computed");
        row("export --figure q --sweep temperature=1:2 --steps 201 -o old.gif", 2, "200");
        row("worksheet -o old.pdf", 2, "--key");
        row("worksheet -o old.pdf --key old.pdf", 1, "same name");
        row("worksheet -o old.pdf --key k.pdf --copies 201", 2, "200");
        row("worksheet -o old.pdf --key k.pdf --example real-model", 1, "by hand");
    }
    void mistakesAreOneLineAndHarmNothing() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        for (const char *name : {"old.pdf", "old.gif"})
            writeFile(folder.filePath(name), "old");
        const auto before = contentsOf(folder.path());
        const Outcome outcome = runIn(folder, line);
        QTEST(outcome.status, "status");
        QVERIFY2(outcome.errors.contains(cause) && outcome.errors.count('\n') == 1,
                 qPrintable(outcome.errors));
        QCOMPARE(contentsOf(folder.path()), before);
    }

    void fontsAreFoundQuietly() {
        const QTemporaryDir folder;
        const Outcome outcome = runProgram({"export", "--load", "x=indic.csv", "--figure",
                                            "weights", "-o", folder.filePath("a.png")});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.errors.count('\n'), outcome.errors.count("attention-table: note: "));
#ifdef Q_OS_WIN // Wine has no font for emoji.
        QVERIFY2(outcome.errors.count("font has the") == outcome.errors.count("font has the emoji"),
                 qPrintable(outcome.errors));
#else
        QVERIFY2(!outcome.errors.contains("font"), qPrintable(outcome.errors));
#endif
    }

#ifdef Q_OS_LINUX
    void aScriptWithNoFontGetsOneNote() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("fonts.conf"), "<fontconfig/>");
        for (const char *name : {"a.png", "a.svg", "a.pdf"}) {
            const Outcome outcome =
                runProgram({"export", "--load", "x=indic.csv", "--figure", "overview", "-o",
                            folder.filePath(name)},
                           [&](QProcess &process) {
                               QProcessEnvironment environment = process.processEnvironment();
                               environment.insert("FONTCONFIG_FILE", folder.filePath("fonts.conf"));
                               process.setProcessEnvironment(environment);
                           });
            QCOMPARE(outcome.status, 0);
            QCOMPARE(outcome.errors.count('\n'), outcome.errors.count("attention-table: note: "));
            QCOMPARE(outcome.errors.count("No installed font"), 3);
            for (const char *script : {"Devanagari", "Thai", "emoji"})
                QCOMPARE(outcome.errors.count(script), 1);
        }
    }
#endif

#ifdef Q_OS_UNIX
    void noOutputReplacesAnInput_data() {
        QTest::addColumn<QString>("line");
        for (const char *line :
             {"save --load x=poll.csv -o poll.csv", "save --load x=poll.csv -o model/../poll.csv",
              "save --load x=link.pdf -o poll.csv", "save --load x=poll.csv -o hard.gif",
              "save --load x=dinner.npz:x -o dinner.npz",
              "save --model model --text hello -o model/config.json",
              "save --model model --text hello -o model/model.safetensors",
              "export --load x=poll.csv --figure x -o link.pdf",
              "export --load x=poll.csv --lesson -o link.pdf",
              "export --load x=poll.csv --figure x --sweep temperature=1:2 -o hard.gif",
              "export 01-table.png --all -o .",
              "export --against 01-table.png --figure x -o 01-table.png",
              "worksheet --load x=poll.csv -o link.pdf --key key.pdf",
              "worksheet --load x=poll.csv -o sheet.pdf --key link.pdf"})
            QTest::newRow(line) << line;
    }
    void noOutputReplacesAnInput() {
        QFETCH(QString, line);
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("model");
        for (const QFileInfo &file : QDir("models/tiny-bert").entryInfoList(QDir::Files))
            QFile::copy(file.filePath(), folder.filePath("model/" + file.fileName()));
        QFile::copy("class-poll.csv", folder.filePath("poll.csv"));
        QFile::copy("arrays/dinner.npz", folder.filePath("dinner.npz"));
        QFile::copy("dinner.json", folder.filePath("01-table.png"));
        QFile::link("poll.csv", folder.filePath("link.pdf"));
        QCOMPARE(
            link(qPrintable(folder.filePath("poll.csv")), qPrintable(folder.filePath("hard.gif"))),
            0);
        const auto before = contentsOf(folder.path());
        const Outcome outcome = runIn(folder, line);
        QVERIFY2(outcome.errors.contains("would replace the input"), qPrintable(outcome.errors));
        QCOMPARE(outcome.status, 1);
        QCOMPARE(contentsOf(folder.path()), before);
    }

    // A limit on the size of files fails a write as a full disk does.
    void aFailedWriteNamesItsCause() {
        const QTemporaryDir folder;
        for (const QString line :
             {"export --figure overview -o a.svg", "export --figure overview -o a.png",
              "export --figure overview -o a.pdf", "export --all --type svg -o all",
              "export --figure q --sweep temperature=1:2 --steps 2 --size 640x480 -o a.gif",
              "worksheet -o a.pdf --key b.pdf", "save -o a.json"}) {
            const Outcome outcome = runProgram(line.split(' '), [&](QProcess &process) {
                process.setWorkingDirectory(folder.path());
                process.setChildProcessModifier([] {
                    const rlimit limit{1000, 1000};
                    setrlimit(RLIMIT_FSIZE, &limit);
                });
            });
            QVERIFY2(outcome.errors.endsWith("cannot be written: " + qt_error_string(EFBIG) + '\n'),
                     qPrintable(line + ": " + outcome.errors));
            QCOMPARE(outcome.status, 1);
            QVERIFY(contentsOf(folder.path()).isEmpty());
        }
    }

    void anInterruptedBatchLeavesNothing() {
        for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
            const QTemporaryDir folder;
            QProcess process;
            QVERIFY(startBatch(process, folder.filePath("all"), signal, SIG_DFL));
            kill(pid_t(process.processId()), signal);
            QVERIFY(process.waitForFinished(60'000));
            QVERIFY(process.readAllStandardError().contains("cancelled"));
            QCOMPARE(process.exitCode(), 1);
            QVERIFY(contentsOf(folder.path()).isEmpty());
        }
    }

    void aBatchUnderNohupGoesOn() {
        const QTemporaryDir folder;
        QProcess process;
        QVERIFY(startBatch(process, folder.path(), SIGHUP, SIG_IGN));
        kill(pid_t(process.processId()), SIGHUP);
        QVERIFY(process.waitForFinished(300'000));
        QVERIFY(QFile::exists(folder.filePath("01-table.png")));
    }

    void theNextBatchRemovesWhatAKilledOneLeft() {
        const QTemporaryDir folder;
        const auto hidden = [&] {
            return QDir(folder.path()).entryList({".unf*"}, QDir::Dirs | QDir::Hidden).size();
        };
        const QString next = "worksheet -o sheet.pdf --key key.pdf";
        QProcess process;
        QVERIFY(startBatch(process, folder.path(), SIGHUP, SIG_DFL));
        kill(pid_t(process.processId()), SIGSTOP);
        QCOMPARE(runIn(folder, next).status, 0);
        QCOMPARE(hidden(), 1); // Its program is still alive.
        process.kill();
        QVERIFY(process.waitForFinished(60'000));
        QCOMPARE(runIn(folder, next).status, 0);
        QCOMPARE(contentsOf(folder.path()).keys(), QStringList({"key.pdf", "sheet.pdf"}));
    }
#endif
};

QTEST_GUILESS_MAIN(ExportCommandsTest)
#include "tst_export_commands.moc"
