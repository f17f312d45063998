#include "ui/lessons/lesson_editor.h"

#include "ui/lessons/form_parts.h"
#include "ui/lessons/step_form.h"
#include "ui/lessons/step_list.h"
#include "ui/platform/small_screens.h"

#include <QLineEdit>
#include <QToolButton>
#include <QVBoxLayout>

namespace attention {

LessonEditor::LessonEditor(LessonAuthor &author, QWidget *parent)
    : QWidget(parent), m_author(author), m_title(new QLineEdit),
      m_list(new StepList(author.document())), m_form(new StepForm(author)) {
    setProperty("kind", "form");
    // The side panel keeps its width, and a laptop has room for the form and for some steps.
    setStyleSheet(usesFingers() ? "QToolButton { padding: 9px 1px; }"
                                : "QToolButton { padding: 1px; }");
    auto *buttons = new QHBoxLayout;
    buttons->setContentsMargins(4, 2, 4, 2);
    buttons->setSpacing(0);
    const auto addButton = [&](const QString &text, const QString &name,
                               const std::function<void()> &press) {
        QToolButton *button = addLink(*buttons, text, name, press);
        button->setProperty("kind", {});
        return button;
    };
    addLink(*buttons, tr("+ View"), tr("Add this view as a step"),
            [this] { Q_EMIT addRequested(); });
    addLink(*buttons, tr("+ Card"), tr("Add a title, points or a picture as a step"),
            [this] { Q_EMIT cardRequested(); });
    buttons->addStretch();
    m_up = addButton("↑", tr("Move step up"), [this] { move(currentStep(), currentStep() - 1); });
    m_down =
        addButton("↓", tr("Move step down"), [this] { move(currentStep(), currentStep() + 1); });
    if (!usesFingers()) // The other buttons' words need the room.
        for (QToolButton *arrow : {m_up, m_down})
            arrow->setFixedWidth(arrow->fontMetrics().horizontalAdvance(arrow->text()) + 6);
    m_duplicate = addButton(tr("Copy"), tr("Duplicate step"), [this] {
        if (const int step = currentStep(); m_author.duplicate(step))
            choose(step + 1);
    });
    m_delete =
        addButton(tr("Delete"), tr("Delete step"), [this] { m_author.remove(currentStep()); });
    m_list->addAction({}, QKeySequence::Delete, m_delete, &QToolButton::click)
        ->setShortcutContext(Qt::WidgetShortcut);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(layOutTitle());
    column->addLayout(buttons);
    column->addWidget(m_list, 1); // The form comes first; the list has what is left.
    column->addWidget(m_form);
    m_form->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    connect(&author.document(), &Document::sceneChanged, this, [this](SceneChange change) {
        if (change & ScenePart::Lesson || !m_author.document().inGesture())
            refresh();
    });
    connect(&author.document(), &Document::gestureEnded, this, &LessonEditor::refresh);
    connect(m_list, &StepList::currentRowChanged, this, &LessonEditor::choose);
    for (auto signal : {&StepList::clicked, &StepList::activated})
        connect(m_list, signal, this,
                [this](const QModelIndex &index) { Q_EMIT stepOpened(index.row()); });
    // Queued, because the list is still in the middle of its drop.
    connect(m_list, &StepList::problemsFound, this, &LessonEditor::showCurrent);
    connect(m_list, &StepList::stepMoved, this, &LessonEditor::move, Qt::QueuedConnection);
}

QLayout *LessonEditor::layOutTitle() {
    m_title->setAccessibleName(tr("Lesson title"));
    m_title->setPlaceholderText(tr("Lesson title"));
    m_title->setToolTip(tr("The lesson’s title. The scene’s is under Edit › Scene Title."));
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString &title) {
        m_author.document().beginGesture(); // One undo step until the field is left.
        m_author.setTitle(title);
    });
    connect(m_title, &QLineEdit::editingFinished, &m_author.document(), &Document::endGesture);
    auto *row = new QHBoxLayout;
    row->setContentsMargins(10, 6, 8, 0);
    row->addWidget(m_title);
    return row;
}

void LessonEditor::focusTitle() {
    m_title->setFocus();
}

void LessonEditor::focusSteps() {
    m_list->setFocus();
}

int LessonEditor::currentStep() const {
    return std::min(m_list->currentRow(), int(m_author.steps().size()) - 1);
}

void LessonEditor::setCurrentStep(int step) {
    if (m_list->count() != m_author.steps().size())
        m_list->refresh();
    if (!std::exchange(m_formIsClosed, false) && step == m_list->currentRow())
        return;
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(step);
    showCurrent();
}

void LessonEditor::closeForm() {
    m_formIsClosed = true;
    showCurrent();
}

void LessonEditor::choose(int step) {
    setCurrentStep(step);
    showCurrent();
    if (step >= 0)
        Q_EMIT stepChosen(step);
}

void LessonEditor::move(int from, int to) {
    if (m_author.move(from, to))
        choose(to);
}

void LessonEditor::showEvent(QShowEvent *) {
    refresh();
}

void LessonEditor::resizeEvent(QResizeEvent *) {
    m_form->updateGeometry();
}

void LessonEditor::refresh() {
    if (const QString &title = m_author.document().scene().lesson.title; title != m_title->text()) {
        m_title->setText(title);
        m_title->setCursorPosition(0);
    }
    // Thumbnails wait for the end of a drag.
    if (!isVisible() || (m_author.document().inGesture() && m_list->listsSameSteps()))
        return;
    m_list->refresh();
    showCurrent();
}

void LessonEditor::showCurrent() {
    const int step = currentStep();
    m_form->showStep(m_formIsClosed ? -1 : step, m_list->problemsOf(step));
    m_up->setEnabled(step > 0);
    m_down->setEnabled(step >= 0 && step + 1 < m_author.steps().size());
    m_duplicate->setEnabled(step >= 0);
    m_delete->setEnabled(step >= 0);
}

} // namespace attention
