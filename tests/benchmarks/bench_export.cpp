// Times whole runs of the export and worksheet commands, and prints JSON lines.

#include "core/io/scene/scene_file.h"
#include "core/scene/random_scene.h"
#include "tests/benchmarks/timing.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

using namespace attention;

namespace {

// The last word of the command is what it writes.
void measure(const QDir &folder, const QString &job, int tokens, int runs, const QString &command) {
    const QStringList words = command.split(' ');
    const std::vector<double> times = timeRuns(runs, [&](int) {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.start(QCoreApplication::applicationDirPath() + "/../bin/attention-table", words);
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            qFatal("%s: %s", qPrintable(command), process.readAllStandardError().constData());
    });
    QJsonObject more{{"min_ms", std::round(times.front() * 10) / 10}};
    if (const QFileInfo written(folder.filePath(words.last())); written.isFile())
        more["file_bytes"] = written.size();
    report(job, tokens, times, more);
}

} // namespace

int main(int argc, char **argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir scratch;
    const QDir folder(scratch.path());
    writeSceneFile(folder.filePath("large.json"), randomScene({1024, 64, 64, 64}, 1));
    for (const QString format : {"png", "svg", "pdf"}) {
        const QString figure = "export --figure weights -o weights." + format;
        measure(folder, "export_" + format, 3, 20, figure);
        measure(folder, "export_" + format, 1024, 3,
                "export large.json --figure weights -o large." + format);
    }
    measure(folder, "export_all", 3, 3, "export --all -o all");
    measure(folder, "export_sweep", 3, 3,
            "export --figure overview --sweep x[Emma,spicy]=0:1 -o sweep.gif");
    measure(folder, "worksheet", 3, 5, "worksheet --key key.pdf -o sheet.pdf");
    measure(folder, "worksheet_30_copies", 3, 3,
            "worksheet --copies 30 --key key.pdf -o sheets.pdf");
}
