#pragma once

#include "ui/platform/task.h"
#include "ui/state/import_plan.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QMimeData;
class QPlainTextEdit;
class QSpinBox;
class QTabWidget;

namespace attention {

class RoleView;
class TablePreview;

/// The local files that are being dragged or were copied.
QStringList filesIn(const QMimeData &data);
Task<QStringList> askForTableFiles(QWidget *parent);

/// Gathers tables, and shows how they would go into the scene before anything changes.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    ImportDialog(const Scene &scene, int head, QWidget *parent);

    Task<> addFiles(QStringList paths);
    /// The cells or files on the clipboard.
    Task<> paste();
    /// The scene with the tables in place, once accepted.
    const LoadResult &outcome() const { return *m_result; }

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    Task<> chooseFiles();
    QLayout *layOutList();
    void addEntryChoices();
    void addSharedChoices();
    QWidget *layOutPreviews();
    /// Changes the plan, given the chosen entry's index, and shows what comes of it.
    void change(const std::function<void(int)> &change);
    /// Throws an Error for the first thing in the way.
    void findResult();
    void showPlan(const QString &problem);
    void showEntry();
    void showPreview(const ImportEntry &entry);
    void showSharedChoices();
    void showRescaling();
    void showOutcome(const QString &problem);

    ImportPlan m_plan;
    std::optional<LoadResult> m_result; ///< absent while something is in the way
    QListWidget *m_list;
    QPushButton *m_another, *m_remove, *m_import;
    QFormLayout *m_form;
    QComboBox *m_part, *m_target, *m_head, *m_layout, *m_maskSense;
    QSpinBox *m_layer, *m_heads;
    QLineEdit *m_tokens;
    QCheckBox *m_swap, *m_rescale, *m_newTraits;
    QLabel *m_shape, *m_problem, *m_outside, *m_unchanged;
    QTabWidget *m_previews;
    RoleView *m_roles;
    TablePreview *m_preview;
    QPlainTextEdit *m_notes;
};

} // namespace attention
