#include "ui/import/import_dialog.h"

#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "ui/controls/metrics.h"
#include "ui/controls/preview_form.h"
#include "ui/import/import_words.h"
#include "ui/import/role_view.h"
#include "ui/import/table_preview.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/messages.h"
#include "ui/platform/run_aside.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace attention {
namespace {

// Long entries must not widen the dialog past a phone's screen.
QComboBox *narrowed(QComboBox *box) {
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    box->setMaxVisibleItems(18);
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
    return chooseFilesToOpen(parent, tr("Import"),
                             tr("Tables and arrays (*.csv *.tsv *.xlsx *.txt *.vec *.npy *.npz "
                                "*.safetensors);;All files (*)"));
}

ImportDialog::ImportDialog(const Scene &scene, int head, QWidget *parent)
    : QDialog(parent), m_plan(scene, head), m_list(new QListWidget), m_form(new QFormLayout),
      m_rescale(new QCheckBox(tr("&Rescale"))), m_shape(plainLabel()),
      m_problem(plainLabel("warning")), m_outside(plainLabel()), m_unchanged(plainLabel("notice")),
      m_notes(new QPlainTextEdit) {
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
    m_notes->setFixedHeight(scaled(*this, 96));
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);

    auto *top = new QHBoxLayout;
    top->addLayout(layOutList());
    addEntryChoices();
    addSharedChoices();
    auto *right = new QVBoxLayout;
    right->addLayout(m_form);
    right->addWidget(m_shape);
    right->addWidget(layOutPreviews(), 1);
    top->addLayout(right, 1);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *column = new QVBoxLayout(this);
    column->addLayout(top, 1);
    column->addWidget(m_problem);
    column->addWidget(m_newTraits);
    column->addWidget(m_outside);
    column->addWidget(m_rescale);
    column->addWidget(m_unchanged);
    column->addWidget(m_notes);
    column->addWidget(buttons);
    m_import->setDefault(true);
    resize(scaled(*this, 980), scaled(*this, 640));
}

QLayout *ImportDialog::layOutList() {
    m_list->setAccessibleName(tr("Tables"));
    m_list->setFixedWidth(scaled(*this, 210));
    m_list->setSizeAdjustPolicy(QListWidget::AdjustToContents);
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
    m_another = addButton(tr("Add Array"), 2, 1,
                          [this] { change([this](int index) { m_plan.addPartLike(index); }); });
    m_remove = addButton(tr("Remove"), 2, 0,
                         [this] { change([this](int index) { m_plan.entries.removeAt(index); }); });
    return grid;
}

void ImportDialog::addEntryChoices() {
    m_part = narrowed(addField<QComboBox>(m_form, tr("Array or sheet")));
    m_part->setPlaceholderText(tr("The first with numbers"));
    connect(m_part, &QComboBox::textActivated, this, [this](const QString &name) {
        change([&](int index) { m_plan.choosePart(index, name); });
    });
    m_target = narrowed(new QComboBox);
    m_target->setAccessibleName(tr("Input"));
    for (const LoadTarget &target : loadTargets())
        m_target->addItem(target.name() + " – " + titleOf(target));
    m_head = narrowed(new QComboBox);
    m_head->setAccessibleName(tr("Head"));
    for (int head = 0; head < m_plan.scene().headCount(); ++head)
        m_head->addItem(headName(m_plan.scene(), head));
    m_swap = new QCheckBox(tr("&Swap rows and columns"));
    const auto takeChoices = [this] {
        change([this](int index) {
            ImportEntry &entry = m_plan.entries[index];
            entry.target = loadTargets().at(m_target->currentIndex());
            entry.head = m_head->currentIndex();
            entry.swapped = m_swap->isChecked();
        });
    };
    connect(m_target, &QComboBox::activated, this, takeChoices);
    connect(m_head, &QComboBox::activated, this, takeChoices);
    connect(m_swap, &QCheckBox::clicked, this, takeChoices);
    auto *row = new QHBoxLayout;
    row->addWidget(m_target, 1);
    row->addWidget(m_head);
    row->addWidget(m_swap);
    m_form->addRow(tr("Use as"), row);
}

// Each is on show only while some entry needs it.
void ImportDialog::addSharedChoices() {
    m_layout = narrowed(addField<QComboBox>(m_form, tr("Weights layout")));
    m_layout->setPlaceholderText(tr("Choose…"));
    m_layout->addItems({tr("in-out: a row per input, as in the paper"),
                        tr("out-in: a row per output, as in PyTorch")});
    connect(m_layout, &QComboBox::activated, this,
            [this](int index) { change([&](int) { m_plan.layout = WeightsLayout(index); }); });
    m_layer = addField<QSpinBox>(m_form, tr("Layer"));
    m_layer->setMinimum(1);
    m_heads = addField<QSpinBox>(m_form, tr("Heads"));
    m_heads->setMaximum(limits::heads);
    m_tokens = addField<QLineEdit>(m_form, tr("Tokens"));
    m_tokens->setPlaceholderText(tr("Optional, with spaces between them"));
    m_maskSense = narrowed(addField<QComboBox>(m_form, tr("In the mask")));
    m_maskSense->addItems({tr("1 or true may attend"), tr("1 or true is hidden")});
    m_newTraits = new QCheckBox(tr("&New traits: take the table’s"));
    const auto takeOptions = [this] {
        change([this](int) {
            m_plan.options = {.layer = m_layer->value() - 1,
                              .heads = m_heads->value(),
                              .trueHides = m_maskSense->currentIndex() == 1,
                              .newTraits = m_newTraits->isChecked(),
                              .tokens =
                                  m_tokens->text().simplified().split(' ', Qt::SkipEmptyParts)};
        });
    };
    connect(m_layer, &QSpinBox::valueChanged, this, takeOptions);
    connect(m_heads, &QSpinBox::valueChanged, this, takeOptions);
    connect(m_tokens, &QLineEdit::textEdited, this, takeOptions);
    connect(m_maskSense, &QComboBox::activated, this, takeOptions);
    connect(m_newTraits, &QCheckBox::clicked, this, takeOptions);
}

QWidget *ImportDialog::layOutPreviews() {
    m_roles = new RoleView;
    connect(m_roles, &RoleView::chosen, this, [this](const cells::Roles &roles) {
        change([&](int index) { m_plan.entries[index].contents.setRoles(roles); });
    });
    QLabel *hint = plainLabel("quiet");
    hint->setText(tr("Click the role of a column or row to change it."));
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(m_roles, 1);
    column->addWidget(hint);
    m_preview = new TablePreview;
    m_previews = new QTabWidget;
    m_previews->addTab(page, tr("In the file"));
    m_previews->addTab(m_preview, tr("In the scene"));
    m_previews->setMinimumHeight(scaled(*this, 220));
    return m_previews;
}

Task<> ImportDialog::chooseFiles() {
    const QStringList paths = co_await askForTableFiles(this);
    co_await addFiles(paths);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it outlives its caller.
Task<> ImportDialog::addFiles(QStringList paths) {
    QWidget &waiting = isVisible() ? *this : *parentWidget();
    const QString problem = co_await runAside(waiting, tr("Reading…"), [&] {
        for (const QString &path : std::as_const(paths))
            m_plan.addFile(path);
        findResult();
    });
    showPlan(problem);
}

Task<> ImportDialog::paste() {
    const QMimeData *data = QApplication::clipboard()->mimeData();
    const QStringList paths = data ? filesIn(*data) : QStringList();
    if (!paths.isEmpty())
        co_await addFiles(paths);
    else
        change([this](int) { m_plan.addText(QApplication::clipboard()->text()); });
}

void ImportDialog::change(const std::function<void(int)> &change) {
    QApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restore = qScopeGuard(QApplication::restoreOverrideCursor);
    change(m_list->currentRow());
    showPlan(failureOf([this] { findResult(); }));
}

void ImportDialog::findResult() {
    m_result.reset();
    if (!m_plan.entries.isEmpty())
        m_result = m_plan.result();
}

// The first new entry is chosen, if there is one.
void ImportDialog::showPlan(const QString &problem) {
    const int chosen = m_list->currentRow(), before = m_list->count();
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const ImportEntry &entry : std::as_const(m_plan.entries))
        m_list->addItem(entry.source + "  →  " +
                        (entry.problem.isEmpty() ? entry.target.name() : "?"));
    m_list->setCurrentRow(m_list->count() > before ? before
                                                   : std::min(chosen, m_list->count() - 1));
    showEntry();
    showSharedChoices();
    showRescaling();
    showOutcome(problem);
}

void ImportDialog::showSharedChoices() {
    bool hasMatrices = false, hasModule = false, hasMask = false, hasTokens = false;
    int layers = 1;
    for (const ImportEntry &entry : std::as_const(m_plan.entries)) {
        const Axis rows = stageInfo(entry.target.stage).rows;
        hasMatrices |= isWeights(entry.target.stage);
        hasModule |= entry.target.kind == LoadTarget::Attention;
        hasMask |= entry.target.kind == LoadTarget::Mask;
        hasTokens |= entry.target.kind == LoadTarget::Input && entry.contents.array &&
                     (rows == Axis::Queries || rows == Axis::Keys);
        layers = std::max(layers, entry.layerCount());
    }
    // A choice that is in force stays in sight.
    m_form->setRowVisible(m_layout, hasMatrices);
    m_form->setRowVisible(m_layer, layers > 1 || m_layer->value() > 1);
    m_form->setRowVisible(m_heads, hasModule);
    m_form->setRowVisible(m_tokens, hasTokens || !m_tokens->text().isEmpty());
    m_form->setRowVisible(m_maskSense, hasMask);
    m_newTraits->setVisible(m_newTraits->isChecked() || m_plan.hasOtherTraits());
    m_layer->setMaximum(std::max(layers, m_layer->value()));
    m_layout->setCurrentIndex(m_plan.needsLayout() ? -1
                                                   : int(m_plan.layout == WeightsLayout::OutIn));
}

void ImportDialog::showRescaling() {
    const std::optional<Rescaling> map = m_plan.rescaling();
    m_outside->setVisible(map.has_value());
    m_rescale->setVisible(map.has_value());
    if (!map)
        return;
    const QString low = formatTyped(map->from.low), high = formatTyped(map->from.high);
    m_outside->setText(
        tr("These profiles run from %1 to %2, but the scene’s sliders from %3 to %4. "
           "Unless they are rescaled, most weights may be nearly 0 or 1.")
            .arg(low, high, formatTyped(map->to.low), formatTyped(map->to.high)));
    m_rescale->setText(tr("&Rescale: %1 becomes %2, %3 becomes %4")
                           .arg(low, formatTyped((*map)(map->from.low)), high,
                                formatTyped((*map)(map->from.high))));
}

void ImportDialog::showEntry() {
    const ImportEntry entry = m_plan.entries.value(m_list->currentRow());
    m_remove->setEnabled(!m_plan.entries.isEmpty());
    m_another->setVisible(entry.parts.size() > 1);
    m_form->setRowVisible(m_part, entry.parts.size() > 1);
    m_part->clear();
    m_part->addItems(entry.parts);
    m_part->setCurrentIndex(int(entry.parts.indexOf(entry.file.name)));
    m_target->setCurrentIndex(int(loadTargets().indexOf(entry.target)));
    m_head->setCurrentIndex(entry.head);
    m_head->setVisible(m_head->count() > 1 && stageInfo(entry.target.stage).perHead);
    m_swap->setChecked(entry.swapped);
    for (QWidget *control : std::initializer_list<QWidget *>{m_target, m_head, m_swap})
        control->setEnabled(entry.contents.roles || entry.contents.array);
    m_swap->setVisible(entry.target.kind != LoadTarget::Attention);
    showPreview(entry);
}

void ImportDialog::showPreview(const ImportEntry &entry) {
    const std::optional<cells::Roles> &roles = entry.contents.roles;
    if (roles)
        m_roles->showRoles(*roles);
    if (!roles || m_previews->tabBar()->isHidden())
        m_previews->setCurrentIndex(roles ? 0 : 1);
    m_previews->tabBar()->setVisible(roles.has_value());

    if (const LoadReport *report = m_result ? reportOn(entry, m_result->reports) : nullptr) {
        m_shape->setText(describe(*report));
        m_preview->showTable(report->table);
        return;
    }
    Table table;
    if (roles || entry.contents.array)
        failureOf([&] { table = loadsOf({entry}).first().table; }); // The outcome tells the cause.
    m_shape->setText(!table.matrix.empty() ? tr("The table is %1.").arg(shapeText(table.matrix))
                     : m_plan.entries.isEmpty() ? tr("Add, drop or paste a table.")
                                                : QString());
    m_preview->showTable(table);
}

void ImportDialog::showOutcome(const QString &problem) {
    QStringList notes = m_result ? m_result->allNotes() : QStringList();
    for (const ImportEntry &entry : std::as_const(m_plan.entries))
        if (const auto &table = entry.contents.table; !m_result && table && !table->notes.isEmpty())
            notes << labelled(entry.source, joinWords(table->notes));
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
