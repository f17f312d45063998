#include "ui/import/import_dialog.h"

#include "core/base/number_format.h"
#include "core/scene/cell.h"
#include "ui/import/table_preview.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/messages.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace attention {
namespace {

// These are used in `describe` alone, so a translation can inflect them for its sentences.
QString entriesOf(Axis axis) {
    switch (axis) {
    case Axis::Queries:
        return tr("tokens", "with … down and … across");
    case Axis::Keys:
        return tr("tokens that are asked");
    case Axis::Features:
    case Axis::KeyFeatures:
        return tr("traits", "with … down and … across");
    case Axis::QueryColumns:
        return tr("the columns of Q");
    case Axis::KeyColumns:
        return tr("the columns of K");
    case Axis::ValueColumns:
        return tr("the columns of V");
    case Axis::ConcatColumns:
        return tr("the heads’ outputs");
    case Axis::CombinedColumns:
        return tr("the combined columns");
    case Axis::Single:
        break;
    }
    return tr("the bias");
}

QString describe(const LoadReport &report) {
    const StageInfo &info = stageInfo(report.stage);
    return (report.transposed ? tr("Transposed, %1 becomes %2, with %3 down and %4 across.")
                              : tr("%1 becomes %2, with %3 down and %4 across."))
        .arg(info.name, shapeText(report.table.matrix), entriesOf(info.rows),
             entriesOf(info.columns));
}

QComboBox *choice(const QString &name) {
    auto *box = new QComboBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setMaxVisibleItems(16);
    return box;
}

} // namespace

QStringList filesIn(const QMimeData &data) {
    QStringList paths;
    for (const QUrl &url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

Task<QStringList> askForTableFiles(QWidget *parent) {
    return chooseFilesToOpen(
        parent, tr("Import"),
        tr("Tables and arrays (*.csv *.tsv *.txt *.npy *.npz *.safetensors);;All files (*)"));
}

ImportDialog::ImportDialog(const Scene &scene, int head, QWidget *parent)
    : QDialog(parent), m_plan(scene, head), m_list(new QListWidget), m_array(choice(tr("Array"))),
      m_stage(choice(tr("Input"))), m_head(choice(tr("Head"))),
      m_layout(choice(tr("Weights layout"))), m_swap(new QCheckBox(tr("&Swap rows and columns"))),
      m_rescale(new QCheckBox(tr("&Rescale"))), m_shape(plainLabel()),
      m_problem(plainLabel("warning")), m_outside(plainLabel("warning")),
      m_unchanged(plainLabel("notice")), m_preview(new TablePreview), m_notes(new QPlainTextEdit) {
    setWindowTitle(tr("Import"));
    setAcceptDrops(true);
    m_shape->setObjectName("shape");
    m_problem->setObjectName("problem");
    m_outside->setObjectName("outside");
    m_rescale->setObjectName("rescale");
    connect(m_rescale, &QCheckBox::clicked, this,
            [this](bool on) { change([&](int) { m_plan.rescale = on; }); });
    m_unchanged->setText(
        tr("The scene already has exactly these numbers, so importing changes nothing."));
    m_unchanged->setObjectName("unchanged");
    m_unchanged->hide();
    m_notes->setAccessibleName(tr("Notes"));
    m_notes->setReadOnly(true);
    m_notes->setTabChangesFocus(true);
    m_notes->setFixedHeight(112);

    auto *top = new QHBoxLayout;
    top->addLayout(layOutList());
    auto *right = new QVBoxLayout;
    right->addLayout(layOutChoices());
    right->addWidget(m_shape);
    right->addWidget(m_preview, 1);
    top->addLayout(right, 1);

    m_layout->setPlaceholderText(tr("Choose…"));
    m_layout->addItems({tr("in-out: a row per input, as in the paper"),
                        tr("out-in: a row per output, as in PyTorch")});
    connect(m_layout, &QComboBox::activated, this, [this](int index) {
        change(
            [&](int) { m_plan.layout = index == 0 ? WeightsLayout::InOut : WeightsLayout::OutIn; });
    });
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(new QLabel(m_layout->accessibleName()));
    bottom->addWidget(m_layout);
    bottom->addWidget(buttons, 1);

    auto *column = new QVBoxLayout(this);
    column->addLayout(top, 1);
    column->addWidget(m_problem);
    column->addWidget(m_outside);
    column->addWidget(m_rescale);
    column->addWidget(m_unchanged);
    column->addWidget(m_notes);
    column->addLayout(bottom);
    m_import->setDefault(true);
    resize(920, 560);
}

QLayout *ImportDialog::layOutList() {
    m_list->setAccessibleName(tr("Tables"));
    m_list->setFixedWidth(230);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(2);
    connect(m_list, &QListWidget::currentRowChanged, this, &ImportDialog::showEntry);
    auto *grid = new QGridLayout;
    grid->addWidget(m_list, 0, 0, 1, 2);
    const auto addButton = [&](const QString &text, int row, int column, auto action) {
        auto *button = new QPushButton(text);
        button->setAutoDefault(false);
        grid->addWidget(button, row, column);
        connect(button, &QPushButton::clicked, this, action);
        return button;
    };
    addButton(tr("Add Files…"), 1, 0, [this] { chooseFiles(); });
    addButton(tr("Paste"), 1, 1, [this] { paste(); })->setShortcut(QKeySequence::Paste);
    m_another = addButton(tr("Add Array"), 2, 0,
                          [this] { change([this](int index) { m_plan.addArrayLike(index); }); });
    m_remove = addButton(tr("Remove"), 2, 1,
                         [this] { change([this](int index) { m_plan.entries.removeAt(index); }); });
    return grid;
}

QLayout *ImportDialog::layOutChoices() {
    for (const Stage stage : loadableStages())
        m_stage->addItem(QString(stageInfo(stage).name) + " – " + stageTitle(stage), int(stage));
    for (int head = 0; head < m_plan.scene().headCount(); ++head)
        m_head->addItem(headName(m_plan.scene(), head));
    m_head->setMaximumWidth(130);
    m_array->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_array, &QComboBox::textActivated, this, [this](const QString &name) {
        change([&](int index) { m_plan.chooseArray(index, name); });
    });
    const auto takeChoices = [this] {
        change([this](int index) {
            ImportEntry &entry = m_plan.entries[index];
            entry.load.stage = Stage(m_stage->currentData().toInt());
            entry.load.head = m_head->currentIndex();
            entry.swapped = m_swap->isChecked();
        });
    };
    connect(m_stage, &QComboBox::activated, this, takeChoices);
    connect(m_head, &QComboBox::activated, this, takeChoices);
    connect(m_swap, &QCheckBox::clicked, this, takeChoices);
    auto *row = new QHBoxLayout;
    row->addWidget(new QLabel(tr("Use as")));
    row->addWidget(m_stage);
    row->addWidget(m_head);
    row->addStretch();
    row->addWidget(m_swap);
    auto *column = new QVBoxLayout;
    column->addWidget(m_array);
    column->addLayout(row);
    return column;
}

Task<> ImportDialog::chooseFiles() {
    const QStringList paths = co_await askForTableFiles(this);
    addFiles(paths);
}

void ImportDialog::addFiles(const QStringList &paths) {
    change([&](int) {
        for (const QString &path : paths)
            m_plan.addFile(path);
    });
}

void ImportDialog::paste() {
    const QMimeData *data = QApplication::clipboard()->mimeData();
    if (const QStringList paths = data ? filesIn(*data) : QStringList(); !paths.isEmpty())
        addFiles(paths);
    else
        change([this](int) { m_plan.addText(QApplication::clipboard()->text()); });
}

void ImportDialog::change(const std::function<void(int)> &change) {
    QApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restore = qScopeGuard(QApplication::restoreOverrideCursor);
    const int chosen = m_list->currentRow(), before = m_list->count();
    change(chosen);
    m_result.reset();
    QString problem;
    try {
        if (!m_plan.entries.isEmpty())
            m_result = m_plan.result();
    } catch (const Error &error) {
        problem = error.message();
    }
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const ImportEntry &entry : std::as_const(m_plan.entries))
        m_list->addItem(entry.load.source + "  →  " +
                        (entry.problem.isEmpty() ? stageInfo(entry.load.stage).name : "?"));
    m_list->setCurrentRow(m_list->count() > before ? before
                                                   : std::min(chosen, m_list->count() - 1));
    showEntry();
    showRescaling();
    showOutcome(problem);
    m_layout->setCurrentIndex(m_plan.needsLayout() ? -1
                                                   : int(m_plan.layout == WeightsLayout::OutIn));
}

void ImportDialog::showRescaling() {
    const std::optional<Rescaling> map = m_plan.rescaling();
    m_outside->setVisible(map.has_value());
    m_rescale->setVisible(map.has_value());
    if (!map)
        return;
    const QString low = formatExact(map->from.low), high = formatExact(map->from.high);
    m_outside->setText(
        tr("These profiles run from %1 to %2, but the scene’s sliders from %3 to %4. "
           "Unless they are rescaled, most weights may be nearly 0 or 1.")
            .arg(low, high, formatExact(map->to.low), formatExact(map->to.high)));
    m_rescale->setText(tr("&Rescale them, so that %1 becomes %2 and %3 becomes %4")
                           .arg(low, formatExact((*map)(map->from.low)), high,
                                formatExact((*map)(map->from.high))));
}

void ImportDialog::showEntry() {
    const ImportEntry entry = m_plan.entries.value(m_list->currentRow());
    const bool readable = !entry.load.table.matrix.empty();
    m_remove->setEnabled(!m_plan.entries.isEmpty());
    m_another->setEnabled(entry.arrays.size() > 1);
    m_array->setVisible(entry.arrays.size() > 1);
    m_array->clear();
    m_array->addItems(entry.arrays);
    m_array->setCurrentIndex(int(entry.arrays.indexOf(entry.file.name)));
    m_stage->setCurrentIndex(m_stage->findData(int(entry.load.stage)));
    m_head->setCurrentIndex(entry.load.head);
    m_head->setVisible(m_head->count() > 1 && stageInfo(entry.load.stage).perHead);
    m_swap->setChecked(entry.swapped);
    for (QWidget *control : std::initializer_list<QWidget *>{m_stage, m_head, m_swap})
        control->setEnabled(readable);

    for (const LoadReport &report : m_result ? m_result->reports : QList<LoadReport>())
        if (Cell(report.stage, report.head) == Cell(entry.load.stage, entry.load.head)) {
            m_shape->setText(describe(report));
            m_preview->showTable(report.table);
            return;
        }
    const Table table = entry.swapped ? entry.load.table.transposed() : entry.load.table;
    m_shape->setText(readable ? tr("The table is %1.").arg(shapeText(table.matrix))
                     : m_plan.entries.isEmpty() ? tr("Add, drop or paste a table.")
                                                : QString());
    m_preview->showTable(table);
}

void ImportDialog::showOutcome(const QString &problem) {
    QStringList notes;
    const auto addNotes = [&](const QString &source, const Table &table) {
        if (!table.notes.isEmpty())
            notes << source + ": " + table.notes.join(' ');
    };
    if (m_result) {
        for (const LoadReport &report : std::as_const(m_result->reports))
            addNotes(report.source, report.table);
        notes << m_result->notes;
    } else {
        for (const ImportEntry &entry : std::as_const(m_plan.entries))
            addNotes(entry.load.source, entry.load.table);
    }
    m_notes->setPlainText(notes.join('\n'));
    m_notes->setVisible(!notes.isEmpty());
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
    m_unchanged->setVisible(m_result && m_result->scene == m_plan.scene());
    m_import->setEnabled(m_result.has_value());
}

void ImportDialog::dragEnterEvent(QDragEnterEvent *event) {
    event->setAccepted(!filesIn(*event->mimeData()).isEmpty());
}

void ImportDialog::dropEvent(QDropEvent *event) {
    addFiles(filesIn(*event->mimeData()));
}

} // namespace attention
