#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

// Runs the tests of the arithmetic on each build of the kernels. glibc is told to overlook some of
// the processor's features, so its loader chooses as it would on an older one.
class TestKernelBuilds : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void passesTheTests_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("overlooked");
        QTest::addColumn<bool>("runsHere");
        const bool v3 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                        __builtin_cpu_supports("bmi2");
        const bool v4 = v3 && __builtin_cpu_supports("avx512vl") &&
                        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
        QTest::newRow("plain") << "."
                               << "-AVX2" << true;
        QTest::newRow("AVX2") << "glibc-hwcaps/x86-64-v3"
                              << "-AVX512F" << v3;
        QTest::newRow("AVX-512") << "glibc-hwcaps/x86-64-v4"
                                 << "" << v4;
    }
    void passesTheTests() {
        QFETCH(QString, folder);
        QFETCH(QString, overlooked);
        QFETCH(bool, runsHere);
        if (!runsHere)
            QSKIP("This processor cannot run that build");
        const QDir tests(QCoreApplication::applicationDirPath());
        const QString library =
            QDir::cleanPath(tests.filePath("../lib/" + folder + "/libattention-kernels.so"));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("GLIBC_TUNABLES", "glibc.cpu.hwcaps=" + overlooked);
        environment.insert("LD_DEBUG", "libs");
        const QRegularExpression loaded("calling init: (.*/libattention-kernels.so)");
        for (const char *name : {"tst_attention", "tst_explain", "tst_figures", "tst_model"}) {
            QProcess test;
            test.setProcessEnvironment(environment);
            test.start(tests.filePath(name), {"-silent"});
            QVERIFY2(test.waitForFinished(-1), name);
            const QString log = QString::fromLocal8Bit(test.readAllStandardError());
            QCOMPARE(QFileInfo(loaded.match(log).captured(1)).canonicalFilePath(), library);
            const QByteArray results = test.readAllStandardOutput();
            QVERIFY2(test.exitStatus() == QProcess::NormalExit && test.exitCode() == 0,
                     results.constData());
        }
    }
};

QTEST_GUILESS_MAIN(TestKernelBuilds)
#include "tst_kernel_builds.moc"
