#pragma once

#include "ui/models/first_look.h"
#include "ui/platform/task.h"
#include "ui/state/job.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QProgressBar;
class QTreeWidget;

namespace attention {

class ModelDownload;

/// Where a scene's model is, among the usual places and the folders opened before; or empty.
QString locateModel(const QString &name);
/// A field for what a model reads.
QLineEdit *sentenceField();

/// Chooses a model, downloads it if the user agrees, and runs it. Accepted only once it has run.
class ModelDialog : public QDialog {
    Q_OBJECT
public:
    /// Starts at the model and text of `source`, if there is one.
    ModelDialog(const std::optional<ModelSource> &source, QWidget *parent);

    const ModelRunPtr &run() const { return m_first.run; }
    const Scene &scene() const { return m_first.scene; }
    /// Stops a download or a load if one is under way, and otherwise closes.
    void reject() override;

private:
    void addModel(const QString &name, const QString &summary);
    QString chosenName() const;
    void followChoice();
    Task<> loadFolder();
    void proceed();
    void download(const QString &name);
    Task<> offerDownload(QString name, qint64 bytes);
    void load(const QString &nameOrFolder);
    void showBusy(const QString &activity);
    void showIdle(const QString &problem = {});
    void showProblem(const QString &problem);

    QTreeWidget *m_models;
    QLineEdit *m_text;
    QLabel *m_status, *m_problem;
    QProgressBar *m_progress;
    QPushButton *m_folder, *m_proceed;
    ModelDownload *m_download = nullptr;
    std::optional<ModelSource> m_source;
    Job m_loading;
    FirstLook m_first;
};

} // namespace attention
