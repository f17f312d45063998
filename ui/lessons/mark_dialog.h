#pragma once

#include "core/io/homework/marking.h"
#include "ui/platform/task.h"
#include "ui/state/job.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QTableWidget;

namespace attention {

/// Marks the files that students handed in, shows the result, and saves it as CSV.
class MarkDialog : public QDialog {
    Q_OBJECT
public:
    /// `blank` has no students yet.
    MarkDialog(MarkSheet blank, QWidget *parent);

private:
    Task<> choose(bool aFolder);
    void showSheet(const MarkSheet &sheet);
    Task<> save();

    MarkSheet m_blank;
    QByteArray m_csv;
    QLabel *m_summary;
    QTableWidget *m_table;
    QPlainTextEdit *m_problems;
    QPushButton *m_save = nullptr;
    Job m_marking;
};

} // namespace attention
