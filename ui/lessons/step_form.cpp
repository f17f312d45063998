#include "ui/lessons/step_form.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/graph/cell_address.h"
#include "core/lesson/lesson_play.h"
#include "core/teach/placeholder_syntax.h"
#include "ui/controls/appearance.h"
#include "ui/render/figures/catalog.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QToolButton>
#include <QVBoxLayout>

namespace attention {
namespace {

QLabel *quietLabel(const QString &text, QWidget *buddy) {
    auto *label = new QLabel(text);
    label->setProperty("kind", "quiet");
    label->setBuddy(buddy);
    buddy->setAccessibleName(text);
    return label;
}

QString describe(const char *key, double value) {
    return (qstrcmp(key, "temperature") == 0 ? tr("Temperature %1") : key + QString(" = %1"))
        .arg(formatTrimmed(value, 6));
}

QString describe(const char *, const Scale &) {
    return tr("Other scaling");
}

QString describe(const char *, const Mask &) {
    return tr("Other mask");
}

QString describe(const char *, Positions) {
    return tr("Other positions");
}

} // namespace

StepForm::StepForm(LessonAuthor &author, QWidget *parent)
    : QScrollArea(parent), m_author(author), m_column(new QVBoxLayout), m_problems(new QLabel) {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *content = new QWidget;
    content->setLayout(m_column);
    m_column->setContentsMargins(10, 6, 8, 2);
    m_column->setSpacing(2);
    m_problems->setObjectName("problems");
    m_problems->setProperty("kind", "warning");
    m_problems->setTextFormat(Qt::PlainText);
    m_problems->setWordWrap(true);
    m_problems->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_column->addWidget(m_problems);

    addWords(tr("Title"), tr("The figure’s own"), &Step::title, 1);
    addInserts(addWords(tr("Caption"), tr("What to notice, or a question"), &Step::caption, 3));
    m_lastField = m_words.last().field;
    addWords(tr("Answer"), tr("Replaces the caption after the last reveal"), &Step::answer, 2);
    addWords(tr("Notes"), tr("For the lecturer’s screen"), &Step::notes, 2);
    addFigure();
    addParts();
    addLink(*m_column, tr("Update from this view"), [this] {
        Q_EMIT updateRequested();
    })->setToolTip(tr("Take the figure, selection, hidden regions and numbers now on show"));
    setWidget(content);
}

QToolButton *StepForm::addLink(QBoxLayout &layout, const QString &text,
                               const std::function<void()> &press) {
    auto *button = new QToolButton;
    button->setText(text);
    button->setProperty("kind", "link");
    connect(button, &QToolButton::clicked, this, press);
    layout.addWidget(button);
    return button;
}

QBoxLayout &StepForm::addRow(QLabel *label) {
    auto *row = new QHBoxLayout;
    m_column->addLayout(row);
    row->setSpacing(4);
    row->addWidget(label, 1);
    return *row;
}

void StepForm::addInserts(QBoxLayout &row) {
    m_insert = addLink(row, tr("+ Number"), [this] { insert(m_selectedCell); });
    m_insert->setAccessibleName(tr("Insert the selected number"));
    m_insert->setToolTip(tr("Click a cell first. The words will always give its present value."));
    QToolButton *name = addLink(row, tr("+ Name…"), [this] { offerNames(); });
    name->setAccessibleName(tr("Insert a name"));
    name->setToolTip(tr("Unlike a name typed as a plain word, it follows a rename"));
}

void StepForm::offerNames() {
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    const Scene scene = sceneAtStep(m_author.document().scene(), m_index);
    for (const Axis axis : scene.context ? QList{Axis::Queries, Axis::Keys} : QList{Axis::Queries})
        for (int token = 0; token < axisLength(scene, axis, 0); ++token)
            menu->addAction(plainMenuText(axisLabel(scene, axis, 0, token)), this, [=, this] {
                const Placeholder name{Placeholder::Token, formatIndex(scene, axis, 0, token)};
                insert(name.asTokenOf(scene, axis).text());
            });
    menu->popup(m_insert->mapToGlobal(m_insert->rect().bottomRight()));
}

void StepForm::insert(const QString &placeholder) {
    m_lastField->setFocus();
    m_lastField->insertPlainText('{' + placeholder + '}');
}

QBoxLayout &StepForm::addWords(const QString &name, const QString &hint, QString Step::*text,
                               int lines) {
    auto *field = new QPlainTextEdit;
    field->setPlaceholderText(hint);
    field->setTabChangesFocus(true);
    field->setUndoRedoEnabled(false); // The document's history has every edit.
    field->setMinimumHeight(lines * fontMetrics().lineSpacing() + 12);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    field->installEventFilter(this);
    connect(field, &QPlainTextEdit::textChanged, this, [=, this] {
        m_author.document().beginGesture(); // One undo step until the field is left.
        m_author.change(name, m_index, [&](Step &step) { step.*text = field->toPlainText(); });
    });
    m_words.append({field, text});
    QBoxLayout &row = addRow(quietLabel(name, field));
    if (lines == 1) {
        field->setFixedHeight(field->minimumHeight());
        field->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        row.addWidget(field, 5);
    } else {
        m_column->addWidget(field, lines);
    }
    return row;
}

void StepForm::addFigure() {
    m_figure = new QComboBox;
    m_figure->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_figure, &QComboBox::activated, this, [this] {
        const QString page = m_figure->currentData().toString();
        m_author.change(tr("Figure"), m_index, [&](Step &step) {
            if (std::exchange(step.page, page) != page)
                step.motion.clear(); // Its beats were the other figure's.
        });
    });
    addRow(quietLabel(tr("Figure"), m_figure)).addWidget(m_figure, 5);
}

void StepForm::addParts() {
    m_parts = new QListWidget;
    m_parts->setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
    m_parts->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_parts->setToolTip(tr("What is ticked waits for a click. An unticked region stays hidden."));
    connect(m_parts, &QListWidget::itemChanged, this, &StepForm::applyTicks, Qt::QueuedConnection);
    addLink(addRow(quietLabel(tr("Hidden and changed"), m_parts)), tr("Remove"), [this] {
        if (const Removal removal = m_removals.value(m_parts->currentRow()))
            m_author.change(tr("Remove from Step"), m_index, removal);
    })->setAccessibleName(tr("Remove from the step"));
    m_column->addWidget(m_parts);
}

void StepForm::showStep(int index, const QString &problems) {
    if (std::exchange(m_index, index) != index)
        m_author.document().endGesture();
    setVisible(index >= 0);
    if (index < 0)
        return;
    const Step &step = m_author.steps()[index];
    m_problems->setText(problems);
    m_problems->setVisible(!problems.isEmpty());
    for (const auto &[field, text] : std::as_const(m_words)) {
        const QSignalBlocker quiet(field);
        if (field->toPlainText() != step.*text) {
            field->setPlainText(step.*text);
            if (field->hasFocus())
                field->moveCursor(QTextCursor::End);
        }
    }
    const Scene scene = withOptions(startOf(m_author.document().scene(), step), step.changes);
    m_figure->clear();
    for (const FigureInfo &figure :
         figuresOf(scene, std::clamp(step.head, 0, scene.headCount() - 1)))
        m_figure->addItem(figure.kind == FigureInfo::Heatmap ? tr("Heatmap: %1").arg(figure.title)
                                                             : figure.title,
                          figure.name);
    m_figure->setCurrentIndex(m_figure->findData(step.page));
    listParts(step);
}

void StepForm::listParts(const Step &step) {
    const QSignalBlocker quiet(m_parts);
    m_parts->clear();
    m_removals.clear();
    const auto add = [this](const QString &text, const Removal &removal) {
        m_removals << removal;
        auto *item = new QListWidgetItem(text, m_parts);
        item->setToolTip(plainTip(text));
        return item;
    };
    for (QStringList Step::*regions : {&Step::hide, &Step::cover})
        for (const QString &region : step.*regions) {
            const bool reveals = regions == &Step::hide;
            QListWidgetItem *item =
                add((reveals ? tr("Reveal %1") : tr("Keep %1 hidden")).arg(region),
                    [=](Step &edited) { (edited.*regions).removeOne(region); });
            item->setData(Qt::UserRole, region);
            item->setCheckState(reveals ? Qt::Checked : Qt::Unchecked);
        }
    if (const SharedScene &own = step.scene)
        add(own->model ? tr("Its own scene: layer %1, “%2”")
                             .arg(QString::number(own->model->layer + 1),
                                  oneLine(own->model->text.left(80)))
                       : tr("Its own scene"),
            [](Step &edited) { edited.scene = {}; });
    const StepChanges &changes = step.changes;
    for (const auto &value : changes.values)
        add(value.first + " = " + formatTrimmed(value.second, 6),
            [value](Step &edited) { edited.changes.values.removeOne(value); });
    forEachOption(
        [&](const char *key, const auto &option) {
            if (option)
                add(describe(key, *option), [key](Step &edited) {
                    forEachOption(
                        [key](const char *each, auto &own) {
                            if (qstrcmp(each, key) == 0)
                                own.reset();
                        },
                        edited.changes.options);
                });
        },
        changes.options);
    if (!changes.order.isEmpty())
        add(tr("Order: %1").arg(changes.order.join(", ")),
            [](Step &edited) { edited.changes.order.clear(); });
    if (step.comparison != Comparison::Off)
        add(tr("Comparison"), [](Step &edited) {
            edited.comparison = Comparison::Off;
            edited.against = {};
        });
    if (changes.decimals &&
        *changes.decimals != startOf(m_author.document().scene(), step).decimals)
        add(tr("Decimals: %1").arg(*changes.decimals),
            [](Step &edited) { edited.changes.decimals.reset(); });
    if (step.framing != Framing())
        add(step.framing.queriesInColumns ? tr("Queries in columns, zoom and axes")
                                          : tr("Zoom and axes"),
            [](Step &edited) { edited.framing = {}; });
    const auto addAddress = [&](const QString &text, QString Step::*address) {
        if (!(step.*address).isEmpty())
            add(text.arg(step.*address), [address](Step &edited) { (edited.*address).clear(); });
    };
    addAddress(step.selectsAtReveal ? tr("At the reveal, select %1") : tr("Select %1"),
               &Step::select);
    if (!step.select.isEmpty() && !step.hide.isEmpty())
        m_parts->item(m_parts->count() - 1)
            ->setCheckState(step.selectsAtReveal ? Qt::Checked : Qt::Unchecked);
    addAddress(tr("Follow %1"), &Step::follow);
    addAddress(tr("Sweep %1"), &Step::slider);
}

void StepForm::applyTicks() {
    QStringList hide, cover;
    bool selectsAtReveal = false;
    for (int row = 0; row < m_parts->count(); ++row) {
        const QListWidgetItem *item = m_parts->item(row);
        const bool ticked = item->checkState() == Qt::Checked;
        if (const QVariant region = item->data(Qt::UserRole); region.isValid())
            (ticked ? hide : cover) << region.toString();
        else
            selectsAtReveal = selectsAtReveal || ticked;
    }
    m_author.change(tr("Hide"), m_index, [&](Step &step) {
        step.hide = hide;
        step.cover = cover;
        step.selectsAtReveal = selectsAtReveal;
    });
}

void StepForm::setSelectedCell(const QString &address) {
    m_selectedCell = address;
    m_insert->setEnabled(!address.isEmpty());
}

void StepForm::focusTitle() {
    m_words.first().field->setFocus();
}

bool StepForm::eventFilter(QObject *watched, QEvent *event) {
    auto *field = qobject_cast<QPlainTextEdit *>(watched);
    if (!field)
        return QScrollArea::eventFilter(watched, event);
    if (event->type() == QEvent::FocusIn)
        m_lastField = field;
    else if (event->type() == QEvent::FocusOut)
        m_author.document().endGesture();
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    if (event->type() == QEvent::ShortcutOverride) // These go on to the window's Undo and Redo.
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    // A slide wraps its own lines, so only notes take line breaks.
    const bool enter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    return enter && field != m_words.last().field && focusNextChild();
}

} // namespace attention
