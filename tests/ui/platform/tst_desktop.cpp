#include "tests/app/program.h"
#include "tests/checks.h"

#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace attention;

namespace {

constexpr int patienceMs = 60'000;

class Background : public QProcess {
public:
    ~Background() override {
        terminate(); // A server then removes its socket.
        if (state() != NotRunning && !waitForFinished(5000))
            kill();
        waitForFinished();
    }

    QString firstLine() {
        while (!canReadLine() && waitForReadyRead(patienceMs)) {
        }
        return QString::fromUtf8(readLine()).trimmed();
    }
};

// Stands for the desktop's services. It never replies, as one that has hung would not.
class CallRecorder : public QDBusVirtualObject {
public:
    QString introspect(const QString &) const override { return {}; }
    bool handleMessage(const QDBusMessage &message, const QDBusConnection &) override {
        if (message.member() != "Inhibit")
            return false;
        QMetaObject::invokeMethod(this, [this, message] { calls[message.interface()] = message; });
        return true;
    }

    QMap<QString, QDBusMessage> calls;
};

} // namespace

// The real program on servers of the test's own, and on none of the user's.
class TestDesktop : public QObject {
    Q_OBJECT

    void launch(QProcess &process, const QString &program, const QStringList &arguments) const {
        process.setProcessEnvironment(m_environment);
        process.start(program, arguments);
    }
    QByteArray outputOf(const QString &program, const QStringList &arguments = {}) const {
        QProcess process;
        launch(process, program, arguments);
        process.waitForFinished();
        return process.readAllStandardOutput();
    }
    static bool areInstalled(const QStringList &programs) {
        return std::none_of(programs.begin(), programs.end(), [](const QString &program) {
            return QStandardPaths::findExecutable(program).isEmpty();
        });
    }

    std::optional<QTemporaryDir> m_home;
    QProcessEnvironment m_environment;

private Q_SLOTS:
    void init() {
        m_home.emplace();
        m_environment.clear();
        m_environment.insert("PATH", qEnvironmentVariable("PATH"));
        m_environment.insert("LC_ALL", "C.UTF-8");
        m_environment.insert("HOME", m_home->path());
        m_environment.insert("XDG_RUNTIME_DIR", m_home->path());
        m_environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + m_home->filePath("bus"));
    }

    void theScreenStaysOnOnlyWhilePresenting() {
        if (!areInstalled({"Xvfb", "dbus-daemon", "xdotool", "xprintidle"}))
            QSKIP("Needs Xvfb, dbus-daemon, xdotool and xprintidle");
        Background server, daemon, program;
        launch(server, "Xvfb", {"-displayfd", "1", "-noreset", "-screen", "0", "800x600x24"});
        m_environment.insert("DISPLAY", ":" + server.firstLine());
        QVERIFY(m_environment.value("DISPLAY") != ":");
        launch(daemon, "dbus-daemon",
               {"--config-file=bare-bus.conf", "--print-address",
                "--address=" + m_environment.value("DBUS_SESSION_BUS_ADDRESS")});
        CallRecorder desktop;
        QDBusConnection bus = QDBusConnection::connectToBus(daemon.firstLine(), "desktop");
        const auto leaveBus = qScopeGuard([] { QDBusConnection::disconnectFromBus("desktop"); });
        QVERIFY(bus.registerVirtualObject("/", &desktop, QDBusConnection::SubPath));
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver"));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));

        launch(program, programPath(), {"--present"});
        QTRY_COMPARE_WITH_TIMEOUT(desktop.calls.size(), 2, patienceMs);
        const QDBusMessage saver = desktop.calls["org.freedesktop.ScreenSaver"];
        QCOMPARE(saver.path(), "/org/freedesktop/ScreenSaver");
        QCOMPARE(saver.arguments(), (QVariantList{"attention-table", "Presenting a lesson"}));
        const QDBusMessage portal = desktop.calls["org.freedesktop.portal.Inhibit"];
        QCOMPARE(portal.path(), "/org/freedesktop/portal/desktop");
        QCOMPARE(portal.signature(), "sua{sv}");
        QCOMPARE(portal.arguments().at(1).toUInt(), 8U); // Idle.

        int idleMs = 0, resets = 0;
        const auto readIdleTime = [&] {
            const int before = std::exchange(idleMs, outputOf("xprintidle").toInt());
            resets += idleMs < before;
            return true;
        };
        QTRY_VERIFY_WITH_TIMEOUT(readIdleTime() && resets >= 2, patienceMs);
        const auto isInhibiting = [&](const QDBusMessage &call) {
            return bus.interface()->isServiceRegistered(call.service()).value();
        };
        QVERIFY(isInhibiting(saver) && isInhibiting(portal));

        outputOf("xdotool", {"key", "Escape"});
        QTRY_VERIFY_WITH_TIMEOUT(!isInhibiting(saver) && !isInhibiting(portal), patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(readIdleTime() && idleMs > 1500, patienceMs);
        QCOMPARE(program.state(), QProcess::Running);
    }

    void presentsOnWaylandAlone() {
        if (!areInstalled({"weston"}))
            QSKIP("Needs Weston");
        Background compositor, program;
        launch(compositor, "weston",
               {"--backend=headless-backend.so", "--shell=kiosk-shell.so", "--socket=wayland",
                "--no-config"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_home->filePath("wayland")), patienceMs);
        m_environment.insert("WAYLAND_DISPLAY", "wayland");
        m_environment.insert("WAYLAND_DEBUG", "client");
        launch(program, programPath(), {"--present"});
        QByteArray requests;
        const auto hasPaintedFullScreen = [&] {
            requests += program.readAllStandardError();
            const qsizetype start = requests.indexOf(".set_fullscreen(");
            return start >= 0 && requests.indexOf(".attach(wl_buffer", start) >= 0;
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasPaintedFullScreen() || program.state() == QProcess::NotRunning,
                                 patienceMs);
        program.waitForFinished(1500); // Long enough for its timers to have fired.
        QVERIFY2(program.state() == QProcess::Running, requests.right(2000).constData());
    }

    void aDisplayThatIsGoneIsAnError() {
        m_environment.insert("WAYLAND_DISPLAY", "gone");
        const Outcome outcome =
            runProgram({}, [this](QProcess &run) { run.setProcessEnvironment(m_environment); });
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, "cannot open the window");
    }
};

QTEST_GUILESS_MAIN(TestDesktop)
#include "tst_desktop.moc"
