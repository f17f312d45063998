#pragma once

#include <QProcess>
#include <QTest>

namespace attention {

struct Outcome {
    int status = -1; ///< -1 after a crash
    QByteArray output;
    QString errors;
};

inline QString programPath() {
#ifdef Q_OS_WIN
    return QCoreApplication::applicationDirPath() + "/../bin/attention-table.com"; // As in a shell.
#else
    return QCoreApplication::applicationDirPath() + "/../bin/attention-table";
#endif
}

/// Runs the real program without a display. `prepare` may redirect it or change its environment.
inline Outcome runProgram(const QStringList &arguments,
                          const std::function<void(QProcess &)> &prepare = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
    if (prepare)
        prepare(process);
    process.start(programPath(), arguments);
    const bool ended =
        process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace attention
