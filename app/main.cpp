#include "app/command_line.h"
#include "app/console.h"
#include "core/base/buffer_pool.h"
#include "core/base/error.h"
#include "core/base/languages.h"
#include "ui/platform/application.h"

#include <QApplication>
#include <QDir>
#include <QLoggingCategory>
#include <QTimer>

#include <clocale>
#include <csignal>
#include <cstdlib>
#include <memory>

namespace attention {
namespace {

void requireDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        throw Error(
            tr("there is no display to open the window on; the commands in --help need none"));
#endif
}

// Where Qt cannot reach the display it aborts, with advice about reinstalling.
std::unique_ptr<QApplication> connectToDisplay(int &argc, char **argv) {
    requireDisplay();
    static QtMessageHandler usual = nullptr;
    usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext &context, const QString &message) {
            if (type != QtFatalMsg)
                return usual(type, context, message);
            writeMessage(qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
                             ? tr("cannot open the window on this display")
                             : tr("cannot open the window on this display; Wayland needs Qt’s "
                                  "plugin for it (the package qt6-wayland)"));
            std::_Exit(1);
        });
    auto application = std::make_unique<WindowApplication>(argc, argv);
    qInstallMessageHandler(usual);
    QTimer::singleShot(0, application.get(), leaveTerminal);
    return application;
}

void choosePlatform(Command::Needs needs) {
#ifdef Q_OS_WIN
    // Offscreen, Qt sees none of the system's fonts, and its usual engine writes PDFs without text.
    if (needs == Command::Offscreen || qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
#else
    if (needs == Command::Offscreen) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME"); // The desktop's theme plugin may want the display.
    }
#endif
}

std::unique_ptr<QCoreApplication> makeApplication(Command::Needs needs, int &argc, char **argv) {
    if (needs == Command::Core)
        return std::make_unique<QCoreApplication>(argc, argv);
    startHeapInHugePages();
    choosePlatform(needs);
    if (needs == Command::Display)
        return connectToDisplay(argc, argv);
    // Outside a desktop session Qt warns, as it starts, of folders and screens it will not use.
    QLoggingCategory::setFilterRules("default.warning=false\nqt.qpa.*.warning=false");
    auto application = std::make_unique<QApplication>(argc, argv);
    QLoggingCategory::setFilterRules("qt.qpa.fonts.warning=false"); // Of fonts that it skips.
    return application;
}

// These signals would end the program without a word, and leave a half-written temporary file.
void reportFailedWritesAsErrors() {
#ifdef Q_OS_UNIX
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

QStringList argumentWords(int argc, char **argv) {
#ifdef Q_OS_WIN
    // argv has lost whatever the code page lacks. Qt asks Windows for the Unicode command line.
    const QCoreApplication reader(argc, argv);
    return QCoreApplication::arguments().mid(1);
#else
    QStringList words;
    for (int index = 1; index < argc; ++index)
        words << QString::fromLocal8Bit(argv[index]);
    return words;
#endif
}

// A script must never be left waiting at a message box.
auto *reportFailure = showMessage;

void run(int argc, char **argv) {
    joinTerminal();
    QCoreApplication::setApplicationName(programName);
    QCoreApplication::setOrganizationName(programName);
    QCoreApplication::setApplicationVersion(ATTENTION_VERSION);
    reportFailedWritesAsErrors();
    const QStringList words = argumentWords(argc, argv);
    setLanguage(languageAskedFor(words));
    if (!QDir::isAbsolutePath(words.value(0, "/"))) // As a file manager or a shortcut starts it.
        reportFailure = writeMessage;
    const auto invocation = parseCommandLine(words);
    if (!invocation)
        return;
    int nameOnly = 1; // Qt must not take a user's "--title" or "-style" for its own options.
    const auto application = makeApplication(invocation->command.needs, nameOnly, argv);
    std::setlocale(LC_NUMERIC, "C");
    invocation->command.run(invocation->arguments);
}

} // namespace
} // namespace attention

int main(int argc, char **argv) {
    using namespace attention;
    try {
        run(argc, argv);
        return 0;
    } catch (const UsageError &error) {
        reportFailure(error.message());
        return 2;
    } catch (const std::bad_alloc &) {
        reportFailure(tr("there is not enough memory for this scene"));
    } catch (const std::exception &error) {
        reportFailure(QString::fromUtf8(error.what()));
    }
    return 1;
}
