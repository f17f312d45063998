#include "ports/windows/kernels/kernel_set.h"
#include "tests/app/program.h"
#include "tests/checks.h"
#include "tests/folder_contents.h"
#include "ui/controls/appearance.h"
#include "ui/platform/stay_awake.h"
#include "ui/state/recovery.h"

#include <qt_windows.h>
#include <thread>

using namespace attention;

namespace {

// Starts a program in this test's console, where a key can interrupt it.
void startInConsole(QProcess &process, const QString &program, const QStringList &arguments) {
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments *creation) { creation->flags &= ~CREATE_NO_WINDOW; });
    process.start(program, arguments);
}

bool pressControlC() {
    return GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
}

QString consoleText() {
    const HANDLE screen = CreateFileW(L"CONOUT$", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                      nullptr, OPEN_EXISTING, 0, nullptr);
    wchar_t text[4000];
    DWORD length = 0;
    ReadConsoleOutputCharacterW(screen, text, std::size(text), {0, 0}, &length);
    CloseHandle(screen);
    return QString::fromWCharArray(text, length);
}

bool displayIsHeldOn() {
    const EXECUTION_STATE state = SetThreadExecutionState(ES_CONTINUOUS);
    SetThreadExecutionState(state);
    return state & ES_DISPLAY_REQUIRED;
}

} // namespace

class TestWindows : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        const HANDLE report = GetStdHandle(STD_OUTPUT_HANDLE);
        FreeConsole();
        QVERIFY(AllocConsole());
        SetStdHandle(STD_OUTPUT_HANDLE, report);
        SetConsoleCtrlHandler([](DWORD) { return TRUE; }, TRUE);
    }

    void aThreadsVariablesLastUntilTheirDestructors() {
        static std::atomic_int spoilt = 0;
        struct Marked {
            volatile int mark = 7;
            ~Marked() { spoilt += mark != 7; }
        };
        for (int round = 0; round < 20; ++round)
            std::thread([] { thread_local const Marked marked; }).join();
        QCOMPARE(spoilt.load(), 0);
    }

    // (1 + e)(1 − e) − 1 is −e² with a fused multiply-add, and 0 without.
    void eachBuildOfTheKernelsHasItsOwnInstructions() {
        const auto fuses = [](const kernels::KernelSet &set) {
            constexpr int size = 32;
            constexpr double e = 0x1p-30;
            std::vector<double> left(size * size), right(size * size), result(size * size);
            left[0] = -1, right[0] = 1;
            left[2] = 1 + e, right[2 * size] = 1 - e;
            set.multiply({left.data(), size, size, size}, {right.data(), size, size, size}, nullptr,
                         {result.data(), size, size, size});
            return result[0] == -e * e;
        };
        QVERIFY(!fuses(kernels::plainKernels));
        QCOMPARE(fuses(kernels::chosenKernels()), __builtin_cpu_supports("x86-64-v3") != 0);
    }

    void theScreenStaysOnUntilTheLastRequestEnds() {
        std::optional<StayAwake> first(std::in_place), second(std::in_place);
        first.reset();
        QVERIFY(displayIsHeldOn());
        second.reset();
        QVERIFY(!displayIsHeldOn());
    }

    void menusHaveTheProgramsFont() {
        Appearance::instance();
        QCOMPARE(QMenu().font().family(), "Inter");
        QCOMPARE(QMenuBar().font().family(), "Inter");
    }

    void pathsMayBeLongAndInAnyScript() {
        const QTemporaryDir top;
        const QString folder = top.filePath(QString("Łódź 小明 مريم 🦊/").repeated(20));
        QVERIFY(QDir().mkpath(folder));
        const auto in = [&](const char *name) { return QDir::toNativeSeparators(folder + name); };
        QVERIFY(QFile::copy("class-poll.csv", in("опрос.csv")));
        QCOMPARE(runProgram({"save", "--load", "x=" + in("опрос.csv"), "-o", in("é.json")}).status,
                 0);
        QCOMPARE(runProgram({"worksheet", "-o", in("α/../α.pdf"), "--key", in("β.pdf")}).errors,
                 "");
        QCOMPARE(runProgram({"export", "--all", "--type", "svg", "-o", in("図")}).errors, "");
        QVERIFY(QFile::exists(in("図/01-table.svg")) && QFile::exists(in("β.pdf")));
        const Outcome outcome = runProgram({"compute", in("é.json"), "--stage", "weights"});
        QVERIFY(outcome.output.contains('\n') && !outcome.output.contains('\r'));
        VERIFY_CONTAINS(runProgram({"export", in("é.json"), "--figure", "q", "--load",
                                    "x=" + in("ОПРОС.csv"), "-o", in("опрос.csv")})
                            .errors,
                        "would replace the input");
    }

    void namesThatDifferOnlyInCaseAreOneFile() {
        const QTemporaryDir folder;
        const Outcome outcome = runProgram(
            {"worksheet", "-o", folder.filePath("a.pdf"), "--key", folder.filePath("A.pdf")});
        VERIFY_CONTAINS(outcome.errors, "the same name");
        QVERIFY(contentsOf(folder.path()).isEmpty());
    }

    void aShellWaitsAndShowsAnyLetter() {
        QProcess shell;
        shell.setWorkingDirectory(QFileInfo(programPath()).path());
        shell.setNativeArguments("/c attention-table compute Łódź-Ελλάς.json 2>CON");
        startInConsole(shell, "cmd", {});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.exitCode(), 1);
        VERIFY_CONTAINS(consoleText(), "Łódź-Ελλάς.json: cannot be read");
    }

    void theProgramAloneFindsItsParentsConsole() {
        const QString program = programPath().chopped(3) + "exe";
        std::wstring line = L"attention-table --version";
        STARTUPINFOW startup{.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
        PROCESS_INFORMATION process{};
        QVERIFY(CreateProcessW(qUtf16Printable(program), line.data(), nullptr, nullptr, FALSE, 0,
                               nullptr, nullptr, &startup, &process));
        WaitForSingleObject(process.hProcess, 60'000);
        VERIFY_CONTAINS(consoleText(), QRegularExpression(R"(attention-table \d+\.\d+)"));
    }

    void anInterruptedBatchLeavesNothing() {
        const QTemporaryDir folder;
        QProcess process;
        startInConsole(process, programPath(),
                       {"export", "--all", "--size", "3000x3000", "-o", folder.filePath("all")});
        QTRY_VERIFY_WITH_TIMEOUT(QDirIterator(folder.path(), {"0"}, QDir::Files | QDir::Hidden,
                                              QDirIterator::Subdirectories)
                                     .hasNext(),
                                 60'000);
        QVERIFY(pressControlC());
        QVERIFY(process.waitForFinished());
        VERIFY_CONTAINS(process.readAllStandardError(), "cancelled");
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(contentsOf(folder.path()).isEmpty());
    }

    void theWindowLeavesACopyWhenItIsEnded_data() {
        QTest::addColumn<bool>("killed");
        QTest::newRow("killed") << true;
        QTest::newRow("interrupted") << false;
    }
    void theWindowLeavesACopyWhenItIsEnded() {
        QFETCH(bool, killed);
        const QTemporaryDir folder;
        QCoreApplication::setOrganizationName("attention-table");
        QCoreApplication::setApplicationName("attention-table");
        QSettings().setValue("recoveryFolder", folder.path());
        const auto restore = qScopeGuard([] { QSettings().remove("recoveryFolder"); });
        QProcess program;
        startInConsole(program, programPath(), {"dinner.json", "--temperature", "4"});
        QTRY_COMPARE_WITH_TIMEOUT(QDir(folder.path()).entryList({"*.unsaved"}).size(), 1, 60'000);
        QVERIFY(RecoveryCopy::abandoned().empty());
        if (killed)
            program.kill();
        else
            QVERIFY(pressControlC());
        QVERIFY(program.waitForFinished());
        QTRY_COMPARE(RecoveryCopy::abandoned().size(), 1);
        QCOMPARE(RecoveryCopy::abandoned()[0]->read().scene.options.temperature, 4);
    }
};

QTEST_MAIN(TestWindows)
#include "tst_windows.moc"
