#include "app/command.h"
#include "app/console.h"
#include "app/session_end.h"
#include "core/base/number_format.h"
#include "core/model/hub/download.h"
#include "core/model/locate.h"
#include "core/model/model.h"

#include <QDir>
#include <QEventLoop>

namespace attention {
namespace {

constexpr int percentPerLine = 10;

QString megabytes(qint64 bytes) {
    return tr("%1 MB").arg(formatShown(double(bytes) / 1e6, 1));
}

QString fetch(const QString &name) {
    ModelDownload download(name);
    QEventLoop loop;
    QString folder, failure;
    qint64 told = 0;
    QObject::connect(&download, &ModelDownload::sized, &loop, [&](qint64 bytes) {
        writeMessage(tr("downloading %1: %2").arg(repositoryOf(name), megabytes(bytes)));
        download.start();
    });
    QObject::connect(&download, &ModelDownload::progressed, &loop, [&](qint64 bytes, qint64 total) {
        const qint64 percent = 100 * bytes / total / percentPerLine * percentPerLine;
        if (percent > std::exchange(told, percent))
            writeMessage(tr("%1% of %2").arg(QString::number(percent), megabytes(total)));
    });
    QObject::connect(&download, &ModelDownload::retrying, &loop, writeMessage);
    beforeSessionEnds(loop, [&] {
        if (download.suspend())
            writeMessage(tr("%1: stopped; the next download goes on from here").arg(name));
    });
    const auto endWith = [&](QString &result) {
        return [&](const QString &text) {
            result = text;
            loop.quit();
        };
    };
    QObject::connect(&download, &ModelDownload::finished, &loop, endWith(folder));
    QObject::connect(&download, &ModelDownload::failed, &loop, endWith(failure));
    download.askSize();
    loop.exec();
    if (folder.isEmpty())
        throw Error(failure);
    return folder;
}

void checkUsable(const QString &name) {
    try {
        Model::open(name);
    } catch (const Error &error) {
        throw Error(tr("%1; --again fetches the model anew").arg(error.message()));
    }
}

void download(const Arguments &arguments) {
    const QString name = arguments.text("NAME");
    const QString present = arguments.has("--again") ? QString() : findModel(name);
    if (!present.isEmpty()) {
        checkUsable(name);
        writeMessage(tr("%1 is already on this machine").arg(name));
    }
    writeOutput(QDir::toNativeSeparators(present.isEmpty() ? fetch(name) : present).toUtf8() +
                '\n');
}

} // namespace

Command downloadCommand() {
    return {
        .name = "download",
        .summary = tr("Fetch a pretrained model from Hugging Face, and print its folder"),
        .options = {{.name = "NAME",
                     .help = tr("%1, or any OWNER/NAME").arg(offeredNames().join(", ")),
                     .required = true},
                    {"--again", {}, tr("Fetch it even if it is here, to replace a damaged copy")}},
        .examples = {"download distilgpt2"},
        .run = download,
        .needs = Command::Offscreen, // For beforeSessionEnds.
        .takesScene = false,
    };
}

} // namespace attention
