#include "ui/models/model_dialog.h"

#include "core/model/hub/download.h"
#include "core/model/locate.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/messages.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace attention {
namespace {

enum Column { Name, Summary, Presence };
constexpr int progressSteps = 1000;

// By folder name, which is all that a saved scene knows of them.
QVariantMap openedFolders() {
    return QSettings().value("modelFolders").toMap();
}

QString sizeText(qint64 bytes) {
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace

QString locateModel(const QString &name) {
    for (const QString &place : {name, openedFolders().value(name).toString()})
        if (!findModel(place).isEmpty())
            return place;
    return {};
}

QLineEdit *sentenceField() {
    auto *field = new QLineEdit;
    field->setAccessibleName(tr("Sentence"));
    field->setPlaceholderText(tr("Type a sentence"));
    field->setMaxLength(std::numeric_limits<int>::max()); // By default, a long text is cut.
    return field;
}

ModelDialog::ModelDialog(const std::optional<ModelSource> &source, QWidget *parent)
    : QDialog(parent), m_models(new QTreeWidget), m_text(sentenceField()),
      m_status(plainLabel("quiet")), m_problem(plainLabel("warning")), m_progress(new QProgressBar),
      m_source(source) {
    setWindowTitle(tr("Open Model"));
    m_models->setAccessibleName(tr("Models"));
    m_models->setColumnCount(3);
    m_models->setHeaderHidden(true);
    m_models->setRootIsDecorated(false);
    m_models->setAllColumnsShowFocus(true);
    m_models->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const OfferedModel &model : offeredModels())
        addModel(model.name, model.summary);
    if (source && !offeredNames().contains(source->name) && !repositoryOf(source->name).isEmpty())
        addModel(source->name, tr("This scene’s model"));
    const auto own = m_models->findItems(source ? source->name : QString(), Qt::MatchExactly, Name);
    const auto present = m_models->findItems(tr("On this machine"), Qt::MatchExactly, Presence);
    m_models->setCurrentItem((own + present).value(0, m_models->topLevelItem(0)));
    m_status->setObjectName("status");
    m_problem->setObjectName("problem");
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_folder = buttons->addButton(tr("From a Folder…"), QDialogButtonBox::ResetRole);
    m_folder->setAutoDefault(false);
    m_proceed = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    auto *sentence = new QHBoxLayout;
    sentence->addWidget(new QLabel(m_text->accessibleName()));
    sentence->addWidget(m_text);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_models, 1);
    column->addLayout(sentence);
    for (QWidget *part : std::initializer_list<QWidget *>{m_status, m_problem, m_progress, buttons})
        column->addWidget(part);
    m_proceed->setDefault(true);
    resize(QSize(720, 480).boundedTo(parent->size()));

    connect(buttons, &QDialogButtonBox::accepted, this, &ModelDialog::proceed);
    connect(buttons, &QDialogButtonBox::rejected, this, &ModelDialog::reject);
    connect(m_folder, &QPushButton::clicked, this, [this] { loadFolder(); });
    connect(m_models, &QTreeWidget::itemDoubleClicked, this, &ModelDialog::proceed);
    connect(m_models, &QTreeWidget::currentItemChanged, this, &ModelDialog::followChoice);
    connect(&m_loading, &Job::failed, this, &ModelDialog::showIdle);
    followChoice();
}

// A text that the user has typed stays.
void ModelDialog::followChoice() {
    const bool isOwn = m_source && m_source->name == chosenName();
    const QString text = isOwn ? m_source->input.text : firstText(chosenName());
    if (!m_text->isModified()) {
        m_text->setText(text);
        m_text->setCursorPosition(0);
    }
    m_text->setPlaceholderText(text.isEmpty() ? tr("None: this model starts on a picture")
                                              : tr("Type a sentence"));
    showIdle();
}

void ModelDialog::addModel(const QString &name, const QString &summary) {
    auto *item = new QTreeWidgetItem(
        {name, summary, findModel(name).isEmpty() ? tr("Not downloaded") : tr("On this machine")});
    for (const int column : {Name, Summary})
        item->setSizeHint(column, {fontMetrics().horizontalAdvance(item->text(column)) + 28, 32});
    m_models->addTopLevelItem(item);
}

QString ModelDialog::chosenName() const {
    return m_models->currentItem()->text(Name);
}

void ModelDialog::reject() {
    if (m_progress->isHidden())
        QDialog::reject();
    else
        showIdle();
}

Task<> ModelDialog::loadFolder() {
    const QString folder = co_await chooseFolder(this, tr("Model Folder"));
    if (folder.isEmpty())
        co_return;
    if (!findModel(folder).isEmpty()) {
        QVariantMap folders = openedFolders();
        folders[QDir(folder).dirName()] = folder;
        QSettings().setValue("modelFolders", folders);
    }
    load(folder);
}

void ModelDialog::proceed() {
    if (findModel(chosenName()).isEmpty())
        download(chosenName());
    else
        load(chosenName());
}

void ModelDialog::download(const QString &name) {
    showBusy(tr("Asking for the size of %1…").arg(name));
    m_download = new ModelDownload(name, this);
    connect(m_download, &ModelDownload::failed, this, &ModelDialog::showIdle);
    // Queued, so that the question is not asked from inside the network's own call.
    connect(
        m_download, &ModelDownload::sized, this,
        [this, name](qint64 bytes) { offerDownload(name, bytes); }, Qt::QueuedConnection);
    connect(m_download, &ModelDownload::retrying, this, &ModelDialog::showProblem);
    connect(m_download, &ModelDownload::progressed, this, [this, name](qint64 bytes, qint64 total) {
        showProblem({});
        m_progress->setMaximum(progressSteps);
        m_progress->setValue(int(progressSteps * bytes / total));
        m_status->setText(
            tr("Downloading %1: %2 of %3").arg(name, sizeText(bytes), sizeText(total)));
    });
    connect(m_download, &ModelDownload::finished, this, [this, name] {
        m_models->currentItem()->setText(Presence, tr("On this machine"));
        load(name);
    });
    m_download->askSize();
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it outlives its caller.
Task<> ModelDialog::offerDownload(QString name, qint64 bytes) {
    if (!m_download)
        co_return;
    const auto answer =
        co_await ask(this, tr("Download %1? It takes %2.").arg(name, sizeText(bytes)),
                     tr("It will be kept in %1, and works offline from then on.")
                         .arg(QDir::toNativeSeparators(downloadFolder(repositoryOf(name)))),
                     QMessageBox::Yes | QMessageBox::No, QMessageBox::No);
    if (answer != QMessageBox::Yes || !m_download) {
        showIdle();
        co_return;
    }
    showBusy(tr("Downloading %1…").arg(name));
    m_download->start();
}

void ModelDialog::load(const QString &nameOrFolder) {
    showBusy(tr("Loading %1…").arg(nameOrFolder));
    const auto typed =
        m_text->isModified() ? std::optional(ModelInput{m_text->text()}) : std::nullopt;
    m_loading.start([this, nameOrFolder, typed, source = m_source](const Job::Link &link) {
        const ModelPtr model = Model::open(nameOrFolder);
        const bool isOwn = source && source->name == model->name();
        const auto first = firstLookAt(model, isOwn && !typed ? source->input : typed,
                                       [&] { return link.isCancelled(); });
        return !first ? Job::News() : [this, first] {
            m_first = *first;
            accept();
        };
    });
}

void ModelDialog::showBusy(const QString &activity) {
    for (QWidget *control : std::initializer_list<QWidget *>{m_models, m_text, m_folder, m_proceed})
        control->setEnabled(activity.isEmpty());
    m_status->setText(activity);
    showProblem({});
    m_progress->setRange(0, 0);
    m_progress->setVisible(!activity.isEmpty());
}

void ModelDialog::showIdle(const QString &problem) {
    m_loading.cancel();
    if (ModelDownload *download = std::exchange(m_download, nullptr)) {
        download->cancel();
        download->deleteLater();
    }
    showBusy({});
    const bool present = !findModel(chosenName()).isEmpty();
    m_proceed->setText(present ? tr("Open") : tr("Download…"));
    m_status->setText(
        present ? tr("The model runs on this machine, without the network.")
                : tr("Download asks Hugging Face for the size first, and waits for your answer."));
    showProblem(problem);
}

void ModelDialog::showProblem(const QString &problem) {
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
}

} // namespace attention
