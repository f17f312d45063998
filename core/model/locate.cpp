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

QString environmentOr(const char *variable, const QString &fallback) {
    return qEnvironmentVariableIsEmpty(variable) ? fallback : qEnvironmentVariable(variable);
}

QString hubSnapshot(const QString &repository) {
    const QString cache = environmentOr("XDG_CACHE_HOME", QDir::homePath() + "/.cache");
    const QString home = environmentOr("HF_HOME", cache + "/huggingface");
    const QString folder =
        environmentOr("HF_HUB_CACHE", home + "/hub") + "/models--" + flattened(repository);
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
    static const QRegularExpression ownerAndName(R"(\A\w[\w.-]*/\w[\w.-]*\z)");
    return ownerAndName.match(name).hasMatch() ? name : QString();
}

QString downloadFolder(const QString &repository) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/attention-table/models/" + flattened(repository);
}

QString findModel(const QString &nameOrFolder) {
    QStringList places{nameOrFolder};
    if (const QString repository = repositoryOf(nameOrFolder); !repository.isEmpty())
        places << downloadFolder(repository) << hubSnapshot(repository);
    // Python's loaders file "gpt2" under the name they were given, without its owner.
    for (const OfferedModel &model : offeredModels())
        if (model.repository == repositoryOf(nameOrFolder))
            places << hubSnapshot(model.name);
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
