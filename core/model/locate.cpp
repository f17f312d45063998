#include "core/model/locate.h"

#include "core/io/arrays/safetensors.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace attention {
namespace {

QString flattened(QString repository) {
    return repository.replace('/', "--");
}

bool has(const QDir &folder, const QString &file) {
    return QFileInfo(folder.filePath(file)).isFile();
}

// The first of a model's files that the folder lacks, or nothing.
QString missingFile(const QString &folder) {
    if (!has(folder, configFile))
        return configFile;
    if (!has(folder, tokenizerFile) && !has(folder, preprocessorFile))
        return tokenizerFile;
    QStringList weights;
    failureOf([&] { weights = weightFilesIn(folder); }); // Loading will say what is damaged.
    for (const QString &path : std::as_const(weights))
        if (!QFileInfo(path).isFile())
            return QFileInfo(path).fileName();
    return {};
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
        {"distilbert-base-uncased", "distilbert/distilbert-base-uncased",
         tr("BERT with half the layers")},
        {"roberta-base", "FacebookAI/roberta-base", tr("BERT, trained for longer; keeps capitals")},
        {"SmolLM2-135M", "HuggingFaceTB/SmolLM2-135M", tr("A small Llama; writes")},
        {"SmolLM2-135M-Instruct", "HuggingFaceTB/SmolLM2-135M-Instruct",
         tr("The same, tuned to answer")},
        {"t5-small", "google-t5/t5-small", tr("T5; translates, with cross-attention")},
        {"dinov2-small", "facebook/dinov2-small",
         tr("DINOv2; sees a photo, and finds its objects")},
        {"vit-base-patch16-224", "google/vit-base-patch16-224",
         tr("ViT; sees a photo, and names what it shows")},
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
    static const std::pair<QRegularExpression, QString> originals[] = {
        {QRegularExpression(R"(\Abert-(base|large)-[a-z-]+\z)"), "google-bert/"},
        {QRegularExpression(R"(\Adistil(bert|roberta)-base[a-z-]*\z)"), "distilbert/"},
        {QRegularExpression(R"(\Agpt2-(medium|large|xl)\z)"), "openai-community/"},
        {QRegularExpression(R"(\Aroberta-large\z)"), "FacebookAI/"},
        {QRegularExpression(R"(\At5-(base|large|3b|11b)\z)"), "google-t5/"}};
    for (const auto &[names, owner] : originals)
        if (name.contains(names))
            return owner + name;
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
        if (!place.isEmpty() && missingFile(place).isEmpty())
            return place;
    return {};
}

QStringList weightFilesIn(const QString &folder) {
    const QDir files(folder);
    if (has(files, weightsFile) || !has(files, weightsIndexFile))
        return {files.filePath(weightsFile)};
    QStringList paths;
    for (const QString &shard : Safetensors::shardsOf(files.filePath(weightsIndexFile)))
        paths << files.filePath(shard);
    return paths;
}

Error missingModel(const QString &nameOrFolder) {
    if (QFileInfo(nameOrFolder).isDir())
        return Error(
            tr("%1: this folder has no %2; a model needs %3, %4 or %5, and %6 or its shards")
                .arg(nameOrFolder, missingFile(nameOrFolder), configFile, tokenizerFile,
                     preprocessorFile, weightsFile));
    if (!repositoryOf(nameOrFolder).isEmpty())
        return Error(tr("%1: this model is not on this machine; get it with "
                        "\"attention-table download %1\"")
                         .arg(nameOrFolder));
    return Error(tr("%1: no such folder or model; give a folder, a Hugging Face OWNER/NAME, or one "
                    "of %2")
                     .arg(nameOrFolder, offeredNames().join(", ")));
}

} // namespace attention
