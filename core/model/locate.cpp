#include "core/model/locate.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace attention {
namespace {

QString flattened(QString repository) {
    return repository.replace('/', "--");
}

// The first of a model's files that the folder lacks, or null.
const char *missingFile(const QString &folder) {
    for (const char *file : modelFiles)
        if (!QFileInfo(QDir(folder).filePath(file)).isFile())
            return file;
    return nullptr;
}

// As Python finds it. On Windows, Qt would overlook the variable.
QString homeFolder() {
#ifdef Q_OS_WIN
    return QDir::fromNativeSeparators(qEnvironmentVariable("USERPROFILE", QDir::homePath()));
#else
    return QDir::homePath();
#endif
}

// A folder from the environment, with ~ and $NAME expanded as huggingface_hub expands them.
QString folderSetting(const char *variable, const QString &fallback) {
    static const QRegularExpression home(R"(\A~(?=/|\z))"), named(R"(\$(?|(\w+)|\{(\w+)\}))");
    QString text = QDir::fromNativeSeparators(qEnvironmentVariable(variable));
    if (text.isEmpty())
        return fallback;
    if (text.contains(home))
        text.replace(0, 1, homeFolder());
    QString folder;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : named.globalMatch(text)) {
        folder += text.sliced(done, match.capturedStart() - done) +
                  qEnvironmentVariable(qPrintable(match.captured(1)), match.captured());
        done = match.capturedEnd();
    }
    return folder + text.sliced(done);
}

QString hubSnapshot(const QString &repository) {
    const QString cache = folderSetting("XDG_CACHE_HOME", homeFolder() + "/.cache");
    const QString home = folderSetting("HF_HOME", cache + "/huggingface");
    const QString hub =
        folderSetting("HF_HUB_CACHE", folderSetting("HUGGINGFACE_HUB_CACHE", home + "/hub"));
    const QString folder = hub + "/models--" + flattened(repository);
    QFile reference(folder + "/refs/main");
    if (!reference.open(QIODevice::ReadOnly))
        return {};
    return folder + "/snapshots/" + QString::fromUtf8(reference.readLine(256).trimmed());
}

} // namespace

QList<OfferedModel> offeredModels() {
    return {
        {"distilgpt2", "distilbert/distilgpt2", tr("A smaller GPT-2; predicts the next token")},
        {"gpt2", "openai-community/gpt2", tr("GPT-2; predicts the next token")},
        {"all-MiniLM-L6-v2", "sentence-transformers/all-MiniLM-L6-v2",
         tr("A small BERT; reads in both directions")},
        {"bert-base-uncased", "google-bert/bert-base-uncased",
         tr("BERT; reads in both directions")},
    };
}

QStringList offeredNames() {
    QStringList names;
    for (const OfferedModel &model : offeredModels())
        names << model.name;
    return names;
}

QString repositoryOf(const QString &name) {
    for (const OfferedModel &model : offeredModels())
        if (name.compare(model.name, Qt::CaseInsensitive) == 0)
            return model.repository;
    // These were published before models had owners, and are still known by their bare names.
    static const QRegularExpression bert(R"(\Abert-(base|large)-[a-z-]+\z)");
    if (name.contains(bert))
        return "google-bert/" + name;
    if (QStringList{"gpt2-medium", "gpt2-large", "gpt2-xl"}.contains(name))
        return "openai-community/" + name;
    static const QRegularExpression ownerAndName(R"(\A\w[\w.-]*/\w[\w.-]*\z)");
    return ownerAndName.match(name).hasMatch() ? name : QString();
}

QString downloadFolder(const QString &repository) {
    QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
#ifdef Q_OS_WIN
    data = folderSetting("XDG_DATA_HOME", data); // Windows has no way of its own to move them.
#endif
    return data + "/attention-table/models/" + flattened(repository);
}

QString findModel(const QString &nameOrFolder) {
    QStringList places{nameOrFolder};
    if (const QString repository = repositoryOf(nameOrFolder); !repository.isEmpty()) {
        places << downloadFolder(repository) << hubSnapshot(repository);
        // Python's loaders file "gpt2" under the name they were given, without its owner.
        if (const QString bare = repository.section('/', 1); repositoryOf(bare) == repository)
            places << hubSnapshot(bare);
    }
    for (const QString &place : std::as_const(places))
        if (!place.isEmpty() && !missingFile(place))
            return place;
    return {};
}

Error missingModel(const QString &nameOrFolder) {
    if (QFileInfo(nameOrFolder).isDir())
        return Error(tr("%1: this folder has no %2; a model needs %3, %4 and %5")
                         .arg(nameOrFolder, missingFile(nameOrFolder), configFile, tokenizerFile,
                              weightsFile));
    if (!repositoryOf(nameOrFolder).isEmpty())
        return Error(tr("%1: this model is not on this machine; get it with "
                        "\"attention-table download %1\"")
                         .arg(nameOrFolder));
    return Error(tr("%1: no such folder or model; give a folder, a Hugging Face OWNER/NAME, or one "
                    "of %2")
                     .arg(nameOrFolder, offeredNames().join(", ")));
}

} // namespace attention
