#include "ui/lessons/mark_dialog.h"

#include "core/base/messages.h"
#include "core/base/translation.h"
#include "ui/controls/appearance.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/messages.h"
#include "ui/platform/page.h"
#include "ui/platform/saving.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace attention {

MarkDialog::MarkDialog(MarkSheet blank, QWidget *parent)
    : QDialog(parent), m_blank(std::move(blank)), m_summary(plainLabel()),
      m_table(new QTableWidget), m_problems(new QPlainTextEdit) {
    setWindowTitle(tr("Mark Answers"));
    m_table->setAccessibleName(tr("Marks"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_problems->setAccessibleName(tr("Files that were not marked"));
    m_problems->setReadOnly(true);
    m_problems->setMaximumHeight(6 * fontMetrics().height());

    auto *sources = new QHBoxLayout;
    const auto addSource = [&](const QString &text, bool aFolder) {
        auto *button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, [=, this] { choose(aFolder); });
        sources->addWidget(button);
    };
    if (!inBrowser)
        addSource(tr("Choose a &Folder…"), true);
    addSource(tr("Choose F&iles…"), false);
    sources->addWidget(m_summary, 1);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_save = buttons->addButton(tr("&Save as CSV…"), QDialogButtonBox::ActionRole);
    connect(m_save, &QPushButton::clicked, this, [this] { save(); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_marking, &Job::failed, m_summary, &QLabel::setText);

    auto *column = new QVBoxLayout(this);
    column->addLayout(sources);
    column->addWidget(m_table, 1);
    column->addWidget(m_problems);
    column->addWidget(buttons);
    showSheet(m_blank);
    m_summary->setText(tr("Each answer is worked out again from its values."));
    resize(QSize(940, 520).boundedTo(parent->size()));
}

Task<> MarkDialog::choose(bool aFolder) {
    QStringList paths;
    if (aFolder) {
        const QString folder = co_await chooseFolder(this, windowTitle());
        paths << folder;
    } else {
        paths = co_await chooseFilesToOpen(this, windowTitle(), tr("Answers (*.json)"));
    }
    if (paths.value(0).isEmpty())
        co_return;
    showSheet(m_blank);
    m_summary->setText(tr("Marking…"));
    m_marking.start([this, paths, sheet = m_blank](const Job::Link &) mutable {
        sheet.addFiles(paths);
        return [this, sheet] { showSheet(sheet); };
    });
}

void MarkDialog::showSheet(const MarkSheet &sheet) {
    const QStringList headings = sheet.headings();
    const QList<QStringList> rows = sheet.rows();
    m_table->setColumnCount(int(headings.size()));
    m_table->setRowCount(int(rows.size()));
    for (int column = 0; column < headings.size(); ++column) {
        auto *heading = new QTableWidgetItem(headings[column].section(':', 0, 0));
        heading->setToolTip(plainTip(headings[column]));
        m_table->setHorizontalHeaderItem(column, heading);
        for (int row = 0; row < rows.size(); ++row) {
            auto *item = new QTableWidgetItem(rows[row][column]);
            if (column > 0 && column < headings.size() - 2)
                item->setTextAlignment(Qt::AlignCenter);
            m_table->setItem(row, column, item);
        }
    }
    m_table->resizeColumnsToContents();
    m_problems->setPlainText(sheet.problems().join('\n'));
    m_problems->setVisible(!sheet.problems().isEmpty());
    QString summary = trn("%n {file|files} marked.", rows.size());
    if (!sheet.problems().isEmpty())
        summary = joinWords(
            {summary, trn("%n {file|files} not marked: see below.", sheet.problems().size())});
    m_summary->setText(summary);
    m_csv = sheet.csv();
    m_save->setEnabled(!rows.isEmpty());
}

// Without the byte order mark, Excel would garble names such as Zoë.
Task<> MarkDialog::save() {
    const QString path = co_await askSavePath(this, tr("Save Marks"), tr("marks"), "csv");
    if (!path.isEmpty())
        co_await exportAside(this, path, [this] { return QByteArray("\xEF\xBB\xBF" + m_csv); });
}

} // namespace attention
