#include "core/io/files/files.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <QFileInfo>
#include <QSaveFile>

#include <optional>

namespace attention {
namespace {

// When the disk fills during a long write, Qt returns a short count, notes no error and would
// commit the cut file. Writing the rest brings the error out. Qt's next call forgets its cause.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    std::optional<QString> failure; ///< the cause of the first write that failed

protected:
    qint64 writeData(const char *data, qint64 size) override {
        for (qint64 done = 0; done < size && !failure;) {
            const qint64 more = QSaveFile::writeData(data + done, size - done);
            if (more <= 0)
                failure = error() == NoError ? qt_error_string() : errorString();
            done += more;
        }
        return failure ? -1 : size;
    }
};

} // namespace

QByteArray readFile(const QString &path) {
    QFile file(path);
    if (QFileInfo(path).isDir())
        throw Error(tr("%1: this is a folder, not a file").arg(path));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(tr("%1: cannot be read: %2").arg(path, file.errorString()));
    // A pipe has no size, so the limit is also checked while reading.
    QByteArray bytes;
    while (std::max<qint64>(file.size(), bytes.size()) <= limits::fileBytes) {
        const QByteArray more = file.read(std::max<qint64>(file.size() - bytes.size(), 1 << 16));
        if (file.error() != QFile::NoError)
            throw Error(tr("%1: cannot be read: %2").arg(path, file.errorString()));
        if (more.isEmpty())
            return bytes;
        bytes += more;
    }
    throw Error(tr("%1: the file is larger than the limit of %2 MB")
                    .arg(path, QString::number(limits::fileBytes >> 20)));
}

void writeFile(const QString &path, const std::function<void(QIODevice &)> &write) {
#ifdef Q_OS_WIN // There a colon would name a hidden stream of another file.
    if (path.indexOf(':', path.startsWith(R"(\\?\)") ? 6 : 2) >= 0)
        throw Error(tr("%1: cannot be written: Windows allows no colon in a name").arg(path));
#endif
    WholeFile file(path);
    // Qt 6.4 loses the cause of a failure in emptying its buffer, and commit overlooks it.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        write(file);
        if (!file.failure && file.commit())
            return;
    }
    throw Error(
        tr("%1: cannot be written: %2").arg(path, file.failure.value_or(file.errorString())));
}

void writeFile(const QString &path, const QByteArray &bytes) {
    writeFile(path, [&](QIODevice &device) { device.write(bytes); });
}

} // namespace attention
