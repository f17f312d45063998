#include "ui/lessons/challenge_dialog.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/graph/cell_address.h"
#include "core/lesson/challenge_search.h"
#include "core/scene/inputs.h"
#include "core/scene/slider_range.h"
#include "core/scene/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/number_field.h"
#include "ui/platform/messages.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QTreeWidget>

#include <cmath>

namespace attention {
namespace {

// A cell without a target shows its present value, in brackets.
class TargetDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->displayAlignment = Qt::AlignCenter;
        option->font.setBold(!option->text.isEmpty());
        if (option->text.isEmpty()) {
            option->text = '(' + index.data(Qt::UserRole).toString() + ')';
            option->palette.setColor(QPalette::Text, QColor(currentTheme().muted));
        }
    }
};

// The inputs of the token that the view is about, or those of the slider last moved.
Challenge proposalFor(const Scene &scene, const View &view) {
    Challenge challenge;
    const int query = view.selection && stageInfo(view.selection->stage).rows == Axis::Queries
                          ? view.selection->row
                          : view.follow.value_or(0);
    Cell row(scene.heads[0].isDirect() ? Stage::Q : Stage::X, 0, query);
    if (view.slider)
        row = view.slider->at(view.slider->row);
    if (hasCell(scene, row) && row.isInputOf(scene) && row.layer == 0) {
        const Interval range = sliderRangeOf(scene, row.stage, row.head);
        challenge.lowest = range.low;
        challenge.highest = range.high;
        challenge.movable = QStringList(formatCell(scene, row, 0));
    }
    return challenge;
}

// With its head, where there are several.
QString matrixTitle(const Scene &scene, Stage stage, int head) {
    const QString title = titleIn(scene, stage);
    return stageInfo(stage).perHead && scene.headCount() > 1
               ? title + " (" + headName(scene, head) + ')'
               : title;
}

// A ticked item stands for all that is under it.
void addTicked(const QTreeWidgetItem &item, QStringList &addresses) {
    if (item.checkState(0) == Qt::Checked)
        addresses << item.data(0, Qt::UserRole).toString();
    else
        for (int child = 0; child < item.childCount(); ++child)
            addTicked(*item.child(child), addresses);
}

} // namespace

ChallengeDialog::ChallengeDialog(Scene shown, const View &view, QWidget *parent)
    : QDialog(parent), m_shown(std::move(shown)),
      m_challenge(m_shown.lesson.steps.first().challenge.value_or(proposalFor(m_shown, view))),
      m_task(new QComboBox), m_targets(new QTableWidget), m_inputs(new QTreeWidget),
      m_verdict(plainLabel("warning")) {
    setWindowTitle(tr("Challenge"));
    m_verdict->setObjectName("verdict");
    m_goalForm = makeGoalForm();
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        finishTyping(*this);
        if (m_accept->isEnabled())
            accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *top = new QFormLayout;
    top->addRow(tr("&Students must"), m_task);
    auto *column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_goalForm, 1);
    column->addStretch();
    column->addWidget(m_verdict);
    column->addWidget(buttons);

    listTasks(view);
    showTargets();
    if (view.selection && view.selection->stage == m_challenge.goal.stage)
        m_targets->setCurrentCell(view.selection->row, view.selection->column);
    m_targets->setFocus();
    connect(m_task, &QComboBox::currentIndexChanged, this, &ChallengeDialog::showTargets);
    connect(m_targets, &QTableWidget::itemChanged, this, &ChallengeDialog::check);
    connect(m_inputs, &QTreeWidget::itemChanged, this, &ChallengeDialog::readMovable);
    connect(&m_search, &Job::failed, m_verdict, &QLabel::setText);
    resize(QSize(560, 620).boundedTo(parent->size()));
}

Challenge ChallengeDialog::challenge() const {
    return m_challenge.count.isEmpty() ? m_challenge : Challenge{.count = m_challenge.count};
}

QWidget *ChallengeDialog::makeGoalForm() {
    auto *holder = new QWidget;
    auto *column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    const auto addPart = [&](const QString &name, const QString &text, QWidget *control) {
        QLabel *label = plainLabel();
        label->setText(text);
        control->setAccessibleName(name);
        column->addWidget(label);
        column->addWidget(control, 1);
    };
    const auto addLine = [&](const QString &text, const QWidgetList &controls) {
        auto *row = new QHBoxLayout;
        row->addWidget(new QLabel(text));
        for (QWidget *control : controls)
            row->addWidget(control);
        row->addStretch();
        column->addLayout(row);
    };
    m_targets->setItemDelegate(new TargetDelegate(this));
    m_targets->setTabKeyNavigation(false);
    m_targets->setEditTriggers(m_targets->editTriggers() | QAbstractItemView::SelectedClicked);
    addPart(tr("Targets"), tr("Type a target over any of the present values:"), m_targets);
    addLine(tr("Near enough is within"), {makeField(tr("Tolerance"), &Challenge::tolerance)});
    m_inputs->setHeaderHidden(true);
    addPart(tr("Inputs that may move"), tr("Tick the inputs that may move:"), m_inputs);
    addLine(tr("Their sliders go from"), {makeField(tr("Lowest value"), &Challenge::lowest),
                                          new QLabel(tr("to", "between the two ends of a range")),
                                          makeField(tr("Highest value"), &Challenge::highest)});
    return holder;
}

NumberField *ChallengeDialog::makeField(const QString &name, double Challenge::*value) {
    auto *field = new NumberField;
    field->setAccessibleName(name);
    field->showValue(m_challenge.*value);
    connect(field, &NumberField::entered, this, [=, this](double typed) {
        m_challenge.*value = typed;
        field->showValue(typed);
        check();
    });
    connect(field, &NumberField::refused, m_verdict, &QLabel::setText);
    return field;
}

void ChallengeDialog::listTasks(const View &view) {
    const bool isNew = !m_shown.lesson.steps.first().challenge;
    const Stage wanted = isNew && view.selection ? view.selection->stage : m_challenge.goal.stage;
    const QString tooLarge = failureOf([this] { PosedChallenge::requireSmall(m_shown); });
    m_task->setToolTip(tooLarge);
    for (const Stage stage : goalStages())
        if (tooLarge.isEmpty() && hasStage(m_shown, stage, 0)) {
            m_task->addItem(tr("Reach targets: %1").arg(matrixTitle(m_shown, stage, 0)),
                            int(stage));
            if (stage == wanted)
                m_task->setCurrentIndex(m_task->count() - 1);
        }
    for (const QString &name : countNames()) {
        m_task->addItem(tr("Count: %1").arg(countTitle(name)), name);
        if (name == m_challenge.count)
            m_task->setCurrentIndex(m_task->count() - 1);
    }
    if (tooLarge.isEmpty())
        listInputs();
}

// Each matrix, its rows, and their cells.
void ChallengeDialog::listInputs() {
    QList<Cell> ticked;
    for (const QString &address : std::as_const(m_challenge.movable))
        failureOf([&] { ticked << parseRegion(m_shown, address, 0); });
    const auto add = [&](QTreeWidgetItem *parent, const QString &text, const Cell &region) {
        auto *item = new QTreeWidgetItem(parent, {text});
        item->setData(0, Qt::UserRole, formatCell(m_shown, region, 0));
        item->setFlags(item->flags() | Qt::ItemIsAutoTristate);
        const bool isTicked =
            std::ranges::any_of(ticked, [&](const Cell &other) { return other.overlaps(region); });
        item->setCheckState(0, isTicked ? Qt::Checked : Qt::Unchecked);
        item->setExpanded(isTicked && region.row == Cell::all);
        return item;
    };
    for (const Cell &input : inputsOf(m_shown)) {
        if (input.layer != 0)
            continue;
        const StageInfo &info = stageInfo(input.stage);
        QTreeWidgetItem *matrix = add(m_inputs->invisibleRootItem(),
                                      matrixTitle(m_shown, input.stage, input.head), input);
        const Shape shape = shapeOf(m_shown, input.stage, input.head);
        for (int row = 0; row < shape.rows; ++row) {
            QTreeWidgetItem *line =
                info.rows == Axis::Single
                    ? matrix
                    : add(matrix, axisLabel(m_shown, info.rows, input.head, row), input.at(row));
            for (int column = 0; column < shape.columns; ++column)
                add(line, axisLabel(m_shown, info.columns, input.head, column),
                    input.at(row, column));
        }
    }
    readMovable(); // What no longer resolves is dropped.
}

void ChallengeDialog::readMovable() {
    m_challenge.movable.clear();
    for (int matrix = 0; matrix < m_inputs->topLevelItemCount(); ++matrix)
        addTicked(*m_inputs->topLevelItem(matrix), m_challenge.movable);
    if (isVisible())
        check();
}

void ChallengeDialog::showTargets() {
    const QVariant task = m_task->currentData();
    const bool counts = task.typeId() == QMetaType::QString;
    m_challenge.count = counts ? task.toString() : QString();
    m_goalForm->setVisible(!counts);
    if (!counts) {
        Goal &goal = m_challenge.goal;
        const auto stage = Stage(task.toInt());
        const Matrix old = stage == goal.stage ? goal.target : Matrix();
        goal.stage = stage;
        const Snapshot snapshot(m_shown);
        const Matrix present = snapshot.values(snapshot.graph()[regionOf(m_shown, goal)]).matrix();
        const QSignalBlocker quiet(m_targets);
        m_targets->setRowCount(present.rows());
        m_targets->setColumnCount(present.columns());
        m_targets->setVerticalHeaderLabels(axisLabels(m_shown, stageInfo(goal.stage).rows, 0));
        m_targets->setHorizontalHeaderLabels(axisLabels(m_shown, stageInfo(goal.stage).columns, 0));
        for (int row = 0; row < present.rows(); ++row)
            for (int column = 0; column < present.columns(); ++column) {
                const bool isSet = old.contains(row, column) && !std::isnan(old(row, column));
                auto *item =
                    new QTableWidgetItem(isSet ? formatTyped(old(row, column)) : QString());
                item->setData(Qt::UserRole, formatShown(present(row, column), 3));
                m_targets->setItem(row, column, item);
            }
    }
    check();
}

void ChallengeDialog::readTargets() {
    m_challenge.goal.target =
        Matrix::generate(m_targets->rowCount(), m_targets->columnCount(), [&](int row, int column) {
            const QString text = m_targets->item(row, column)->text().trimmed();
            return text.isEmpty() ? Goal::free : parseTyped(text);
        });
}

void ChallengeDialog::check() {
    m_search.cancel();
    std::shared_ptr<const PosedChallenge> posed;
    const QString problem = failureOf([&] {
        if (m_challenge.count.isEmpty())
            readTargets();
        m_shown.lesson.steps.first().challenge = m_challenge;
        posed = std::make_shared<PosedChallenge>(m_shown);
        posed->requireUnsolved();
    });
    m_accept->setEnabled(problem.isEmpty());
    if (!problem.isEmpty()) {
        m_verdict->setText(tr("Not ready: %1.").arg(problem));
    } else if (posed->isCount()) {
        m_verdict->setText(tr("The answer is %1. It is worked out each time, and never stored.")
                               .arg(formatCount(posed->count())));
    } else {
        m_verdict->setText(tr("Looking for a solution…"));
        m_search.start([this, posed](const Job::Link &link) {
            const bool found = findSolution(*posed, [&] { return link.isCancelled(); }).has_value();
            return [this, found] {
                m_verdict->setText(found ? tr("It can be solved with these sliders.")
                                         : tr("No solution was found. Try more inputs, a wider "
                                              "range or a larger tolerance."));
            };
        });
    }
}

} // namespace attention
