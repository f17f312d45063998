#include "ui/lessons/authoring.h"

#include "core/base/error.h"
#include "core/graph/cell_address.h"
#include "core/lesson/challenge.h"
#include "core/lesson/lesson_play.h"
#include "ui/canvas/hide_menu.h"
#include "ui/inputs/side_panel.h"
#include "ui/lessons/challenge_dialog.h"
#include "ui/lessons/hide_button.h"
#include "ui/lessons/lesson_editor.h"
#include "ui/lessons/lesson_view.h"
#include "ui/lessons/lessons.h"
#include "ui/lessons/slide_words.h"
#include "ui/lessons/step_form.h"
#include "ui/platform/dialogs.h"
#include "ui/presenter/lesson_bar.h"
#include "ui/presenter/slide_view.h"
#include "ui/render/figures/catalog.h"

#include <QMainWindow>
#include <QVBoxLayout>

namespace attention {

Authoring::Authoring(Lessons &lessons)
    : m_lessons(lessons), m_workspace(lessons.workspace()), m_author(m_workspace.document) {
    addEditorTab(m_workspace.sidePanel);
    offerHiding(m_workspace.canvas);
    connect(&m_workspace.view, &ViewState::changed, this, &Authoring::followSelection);
    connect(&lessons, &Lessons::modeChanged, this, &Authoring::followLessons);
    connect(&lessons, &Lessons::placeChanged, this, [this] {
        if (m_editor)
            m_editor->setCurrentStep(m_lessons.player().place().step);
    });
    connect(&m_workspace.document, &Document::sceneChanged, this, [this] {
        if (m_author.steps().isEmpty() && m_lessons.isEditingStep()) // Its last step has gone.
            m_lessons.close();
    });
}

Authoring::~Authoring() {
    delete m_editor; // It refers to the author.
}

void Authoring::attachTo(LessonView &view) {
    m_lessonView = &view;
    addEditorTab(view.sidePanel());
    offerHiding(view.slide(), [this] {
        if (m_lessons.isEditingStep())
            updateStep();
    });
    offerRewording(view, m_lessons.player(), m_workspace.document, [this](QString Step::*words) {
        showEditor();
        m_editor->form().focusWords(words);
    });
    view.bar().offerUpdate([this] { updateStep(); });
    connect(&m_lessons.player().view(), &ViewState::changed, this, &Authoring::followSelection);
}

int Authoring::currentStep() const {
    return m_editor ? m_editor->currentStep() : -1;
}

// There is one editor, and it moves to whichever side panel shows its tab.
void Authoring::addEditorTab(SidePanel &panel) {
    QWidget *tab = m_editorTabs[&panel] = new QWidget;
    (new QVBoxLayout(tab))->setContentsMargins({});
    panel.addTab(tab, tr("Lesson"));
    connect(&panel, &SidePanel::currentChanged, this, [this, &panel, tab] {
        if (panel.currentWidget() == tab)
            showEditor();
    });
}

LessonEditor &Authoring::editor() {
    if (m_editor)
        return *m_editor;
    const int step = m_lessons.hasPlayed() ? m_lessons.currentStep() : -1;
    m_editor = new LessonEditor(m_author);
    m_editor->setCurrentStep(step);
    connect(m_editor, &LessonEditor::addRequested, this, &Authoring::addStep);
    connect(m_editor, &LessonEditor::cardRequested, this, [this] { addCard(); });
    connect(&m_editor->form(), &StepForm::updateRequested, this, &Authoring::updateStep);
    connect(&m_editor->form(), &StepForm::challengeRequested, this,
            [this] { editChallenge(currentStep()); });
    connect(&m_editor->form().hideButton(), &HideButton::changedView, this,
            [this] { keepHidden(); });
    connect(m_editor, &LessonEditor::stepChosen, this, [this](int chosen) {
        if (m_lessons.isOpen())
            m_lessons.player().play(chosen);
    });
    const auto open = [this](int opened) {
        if (!m_lessons.isOpen())
            m_lessons.take(opened);
        offerToEdit();
        m_editor->focusSteps(); // It loses the focus as it moves to the lesson's side panel.
    };
    // Queued, because this moves the very list that was clicked.
    connect(m_editor, &LessonEditor::stepOpened, this, open, Qt::QueuedConnection);
    followSelection();
    Q_EMIT started();
    return *m_editor;
}

void Authoring::showEditor() {
    SidePanel &panel = m_lessons.isOpen() ? m_lessonView->sidePanel() : m_workspace.sidePanel;
    QWidget *tab = m_editorTabs[&panel];
    if (editor().parentWidget() != tab)
        tab->layout()->addWidget(m_editor);
    m_editor->show();
    panel.setCurrentWidget(tab);
    panel.show();
}

void Authoring::edit() {
    showEditor();
    if (m_lessons.isOpen() && !m_lessons.presenter() && !m_author.steps().isEmpty())
        m_lessons.player().setEditing(true);
}

void Authoring::editStep(int step) {
    if (m_lessons.isOpen())
        m_lessons.take(step);
    edit();
    m_editor->setCurrentStep(step);
}

Task<bool> Authoring::offerToEdit() {
    if (m_lessons.isOpen() && m_lessons.player().hasChanges()) {
        const bool goesOn = co_await m_lessons.settle();
        if (!goesOn)
            co_return false;
    }
    edit();
    co_return true;
}

// The form's Hide button has changed the view on show, which may be the scene's. What it did is
// meant for the form's step, where the tokens may stand in another order.
Task<> Authoring::keepHidden() {
    const LessonAuthor::Shown asked = shown();
    const bool wasOpen = m_lessons.isOpen();
    if (!wasOpen) {
        m_workspace.view.change([](View &view) { view.hidden.clear(); });
        m_lessons.take(currentStep());
    }
    const bool goesOn = co_await offerToEdit();
    if (!goesOn || !m_lessons.isEditingStep())
        co_return;
    const Scene &scene = m_workspace.shownDocument->scene();
    const auto inStep = [&](const Cell &region) {
        std::optional<Cell> found;
        failureOf([&] { found = parseRegion(scene, formatCell(asked.scene, region, 0), 0); });
        return found;
    };
    m_workspace.shownView->change([&](View &view) {
        if (wasOpen)
            view.hidden.clear();
        for (const Cell &region : asked.view.hidden)
            if (const auto found = inStep(region); found && !view.hidden.contains(*found))
                view.hidden << *found;
        if (asked.view.selection)
            view.selection = inStep(*asked.view.selection);
    });
    updateStep();
}

LessonAuthor::Shown Authoring::shown() const {
    const ViewState &view = *m_workspace.shownView;
    return {m_workspace.shownDocument->scene(), view.view(), view.baseline(),
            m_lessons.isOpen() ? m_lessons.player().step().scene : SharedScene()};
}

bool Authoring::showsCard() const {
    return m_lessons.isOpen() && m_lessons.player().document().scene().lesson.steps[0].isCard();
}

void Authoring::followLessons() {
    SidePanel &panel = m_workspace.sidePanel;
    if (!m_lessons.isOpen() && panel.currentWidget() == m_editorTabs[&panel])
        showEditor();
    if (!m_lessons.isOpen() && m_editor)
        m_editor->closeForm();
    followSelection();
}

void Authoring::followSelection() {
    if (!showsCard())
        m_lastFigure = m_workspace.shownView->view().figure;
    if (!m_editor)
        return;
    const Scene &scene = m_workspace.shownDocument->scene();
    const std::optional<Cell> &cell = m_workspace.shownView->view().selection;
    const int head = m_author.steps().value(m_editor->currentStep()).head;
    m_editor->form().setSelectedCell(cell && hasCell(scene, *cell) ? formatCell(scene, *cell, head)
                                                                   : QString());
    m_editor->form().hideButton().follow(*m_workspace.shownView);
}

void Authoring::startNew() {
    m_lessons.close();
    m_author.clear();
    showEditor();
    m_editor->focusTitle();
}

int Authoring::placeForNewStep() {
    const int count = int(m_author.steps().size());
    const int after = m_lessons.isOpen() ? m_lessons.player().place().step : editor().currentStep();
    return after < 0 ? count : std::min(after + 1, count);
}

void Authoring::addStep() {
    const int index = placeForNewStep();
    LessonAuthor::Shown added = shown();
    if (showsCard())
        added.view = fitted(View{.figure = m_lastFigure}, added.scene);
    if (m_lessons.isOpen()) // What the step on show hides is its own question.
        added.view.hidden.removeIf([own = m_lessons.player().ownView()](const Cell &region) {
            return own.hidden.contains(region);
        });
    if (m_author.add(index, added)) {
        showRecorded(index);
        m_editor->form().focusTitle();
    }
}

Task<> Authoring::makeChallenge() {
    if (m_lessons.isEditingStep() || (m_lessons.isOpen() && m_lessons.player().step().challenge)) {
        co_await editChallenge(m_lessons.player().place().step);
        co_return;
    }
    const LessonAuthor::Shown start = shown();
    Scene scene = start.scene;
    scene.lesson.steps = {Step{.framing = start.view.framing}};
    auto *dialog = new ChallengeDialog(scene, start.view, &m_workspace.window);
    const bool accepted = co_await showModal(dialog);
    if (!accepted)
        co_return;
    if (const int index = placeForNewStep(); m_author.add(index, start, dialog->challenge())) {
        showRecorded(index);
        m_editor->form().focusTitle();
    }
}

Task<> Authoring::editChallenge(int step) {
    const Scene scene = sceneAtStep(m_workspace.document.scene(), step);
    if (!attempt(&m_workspace.window, tr("The step has no numbers."),
                 [&] { const Snapshot refusesOverflow(scene); }))
        co_return;
    auto *dialog = new ChallengeDialog(scene, viewOfStep(scene, 0), &m_workspace.window);
    const bool accepted = co_await showModal(dialog);
    m_workspace.document.endGesture();
    if (accepted)
        m_author.change(tr("Challenge"), step, [&](Step &edited) {
            setChallenge(m_workspace.document.scene(), edited, dialog->challenge());
        });
}

// It opens at once, since nothing but its slide shows what is typed.
Task<> Authoring::addCard() {
    const bool settled = co_await m_lessons.settle();
    const int index = placeForNewStep();
    if (!settled || !m_author.addCard(index))
        co_return;
    m_lessons.take(index);
    edit();
    m_editor->setCurrentStep(index);
    m_editor->form().focusTitle();
}

void Authoring::updateStep() {
    const LessonPlace place =
        m_lessons.isOpen() ? m_lessons.player().place() : LessonPlace{currentStep()};
    LessonAuthor::Shown taken = shown();
    if (m_lessons.isOpen()) // The window's switch turns the whole lesson, and is no part of a step.
        taken.view.framing.queriesInColumns =
            m_author.steps().value(place.step).framing.queriesInColumns;
    if (m_author.update(place.step, taken, place.revealed))
        showRecorded(place.step);
}

// The window goes on editing the scene, or goes on to the recorded step, whatever that holds.
void Authoring::showRecorded(int step) {
    if (!m_lessons.isOpen()) // The step has taken them, and the next one must not.
        m_workspace.view.change([](View &view) { view.hidden.clear(); });
    editStep(step);
}

} // namespace attention
