#pragma once

#include "ui/platform/task.h"
#include "ui/render/export/worksheet.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace attention {

class Preview;

/// Exercises and their key, with a preview of each page of the first sheet.
class WorksheetDialog : public QDialog {
    Q_OBJECT
public:
    /// The files are named after `name`.
    WorksheetDialog(Scene scene, QString name, QWidget *parent);

private:
    void refresh();
    /// Throws an Error if the choices make no sheet.
    void showPage();
    Task<> save();
    /// Throws an Error if no stage is chosen.
    WorksheetOptions options() const;
    bool isFresh() const;

    Scene m_scene;
    QString m_name;
    Preview *m_preview;
    QComboBox *m_numbers, *m_paper, *m_page;
    QSpinBox *m_seed, *m_copies, *m_decimals;
    std::map<Stage, QCheckBox *> m_blanks;
};

} // namespace attention
