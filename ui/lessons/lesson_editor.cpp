#include "ui/lessons/lesson_editor.h"

#include "ui/controls/drop_down_button.h"
#include "ui/lessons/step_form.h"
#include "ui/lessons/step_list.h"

#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace attention {

LessonEditor::LessonEditor(LessonAuthor &author, QWidget *parent)
    : QWidget(parent), m_author(author), m_title(new QLineEdit),
      m_list(new StepList(author.document())), m_form(new StepForm(author)) {
    auto *buttons = new QHBoxLayout;
    buttons->setContentsMargins(4, 2, 4, 2);
    buttons->setSpacing(0);
    const auto addButton = [&](const QString &text, const QString &name,
                               const std::function<void()> &press) {
        auto *button = new QToolButton;
        button->setText(text);
        button->setAccessibleName(name);
        button->setToolTip(name);
        connect(button, &QToolButton::clicked, this, press);
        buttons->addWidget(button);
        return button;
    };
    addButton(tr("+ Add"), tr("Add this view as a step"), [this] {
        Q_EMIT addRequested();
    })->setProperty("kind", "link");
    buttons->addWidget(makeHideButton());
    buttons->addStretch();
    m_up = addButton("↑", tr("Move step up"), [this] { move(currentStep(), currentStep() - 1); });
    m_down =
        addButton("↓", tr("Move step down"), [this] { move(currentStep(), currentStep() + 1); });
    m_duplicate = addButton(tr("Copy"), tr("Duplicate step"), [this] {
        if (const int step = currentStep(); m_author.duplicate(step))
            choose(step + 1);
    });
    m_delete =
        addButton(tr("Delete"), tr("Delete step"), [this] { m_author.remove(currentStep()); });
    m_list->addAction({}, QKeySequence::Delete, m_delete, &QToolButton::click)
        ->setShortcutContext(Qt::WidgetShortcut);

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_list);
    splitter->addWidget(m_form);
    splitter->setStretchFactor(0, 1); // The form comes first; the list has what is left.
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(layOutTitle());
    column->addLayout(buttons);
    column->addWidget(splitter);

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
    connect(m_list, &StepList::stepMoved, this, &LessonEditor::move, Qt::QueuedConnection);
}

QWidget *LessonEditor::makeHideButton() {
    auto *button = new DropDownButton(tr("Hide numbers behind a question mark"), 200);
    button->showName(tr("Hide"));
    button->setToolTip(tr("Put “?” in place of the selected number, for the class to guess"));
    button->setProperty("kind", "link");
    connect(button, &QToolButton::clicked, this, [this, button] {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        Q_EMIT hideMenuOpening(*menu);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

QLayout *LessonEditor::layOutTitle() {
    m_title->setAccessibleName(tr("Lesson title"));
    m_title->setPlaceholderText(tr("Lesson title"));
    m_title->setToolTip(tr("The lesson’s title. The scene’s is under Edit ▸ Scene Title."));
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

int LessonEditor::currentStep() const {
    return std::min(m_list->currentRow(), int(m_author.steps().size()) - 1);
}

void LessonEditor::setCurrentStep(int step) {
    if (m_list->count() != m_author.steps().size())
        m_list->refresh();
    if (step == m_list->currentRow())
        return;
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(step);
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
    const bool hadRoomForAll = m_form->isHidden();
    m_form->showStep(step, m_list->problemsOf(step));
    if (hadRoomForAll) // Once the form has taken its share.
        QMetaObject::invokeMethod(
            this, [this] { m_list->scrollTo(m_list->currentIndex()); }, Qt::QueuedConnection);
    m_up->setEnabled(step > 0);
    m_down->setEnabled(step >= 0 && step + 1 < m_author.steps().size());
    m_duplicate->setEnabled(step >= 0);
    m_delete->setEnabled(step >= 0);
}

} // namespace attention
