#include "tests/app/program.h"
#include "tests/folder_contents.h"

#include <QRegularExpression>
#include <QtEndian>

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
              "export --figure q --sweep temperature=0.5:2 --steps 3 --size 200x100 -o a.gif",
              "worksheet --copies 30 --paper letter -o sheets.pdf --key key.pdf"})
            QCOMPARE(runIn(folder, line).errors, "");
        const auto files = contentsOf(folder.path());
        QCOMPARE(pagesIn(files["all/01-overview.pdf"]), 1);
        QCOMPARE(files.keys().filter(QRegularExpression("^all/\\d\\d-weights.pdf$")).size(), 1);
        QVERIFY(pagesIn(files["lesson.pdf"]) > 1);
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

#ifdef Q_OS_UNIX
    void anInterruptedBatchLeavesNothing() {
        const QTemporaryDir folder;
        QProcess process;
        process.start(programPath(),
                      {"export", "--all", "--size", "6000x6000", "-o", folder.filePath("all")});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(folder.filePath("all")), 60'000);
        process.terminate();
        QVERIFY(process.waitForFinished(60'000));
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(contentsOf(folder.path()).isEmpty());
    }
#endif
};

QTEST_GUILESS_MAIN(ExportCommandsTest)
#include "tst_export_commands.moc"
