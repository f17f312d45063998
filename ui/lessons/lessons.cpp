#include "ui/lessons/lessons.h"

#include "core/io/scene/examples.h"
#include "ui/controls/refusal_bar.h"
#include "ui/inputs/side_panel.h"
#include "ui/lessons/authoring.h"
#include "ui/lessons/editing_line.h"
#include "ui/lessons/lesson_actions.h"
#include "ui/lessons/lesson_offer.h"
#include "ui/lessons/lesson_questions.h"
#include "ui/lessons/lesson_view.h"
#include "ui/platform/keys.h"
#include "ui/presenter/lesson_bar.h"
#include "ui/presenter/presenter.h"
#include "ui/presenter/slide_view.h"
#include "ui/render/figures/catalog.h"
#include "ui/workspace/scene_files.h"

#include <QMainWindow>
#include <QMenu>
#include <QStackedWidget>

namespace attention {

Lessons::Lessons(Workspace &workspace, SceneFiles &files)
    : QObject(&workspace.window), m_workspace(workspace), m_files(files) {
    m_authoring = std::make_unique<Authoring>(*this);
    addLessonActions(*this, files);
    addEditingLine(*this);
    files.setSettling([this] { return settle(); });
    connect(&workspace.centre, &QStackedWidget::currentChanged, this, &Lessons::followMode);
    connect(&workspace.document, &Document::loaded, this, &Lessons::close);
    addLessonOffer(*this); // After that, since closing a lesson takes an offer away.
}

// These refer to the player.
Lessons::~Lessons() {
    m_workspace.centre.disconnect(this);
    delete m_presenter;
    m_authoring.reset();
    delete m_lessonView;
}

LessonPlayer &Lessons::player() {
    if (!m_player) {
        m_player = std::make_unique<LessonPlayer>(m_workspace.document);
        connect(m_player.get(), &LessonPlayer::placeChanged, this, &Lessons::placeChanged);
    }
    return *m_player;
}

Presenter *Lessons::presenter() const {
    return m_presenter;
}

bool Lessons::isOpen() const {
    return m_lessonView && m_workspace.centre.currentWidget() == m_lessonView;
}

bool Lessons::isEditingStep() const {
    return isOpen() && m_player->isEditing();
}

int Lessons::currentStep() const {
    if (const int listed = m_authoring->currentStep(); listed >= 0)
        return listed;
    return m_player ? m_player->place().step : 0;
}

Task<bool> Lessons::confirmProblems(const QString &anyway) {
    const QList<LessonProblem> problems = lessonProblems(m_workspace.document.scene(), figureNamed);
    if (problems.isEmpty())
        co_return true;
    const auto choice = co_await askAboutProblems(&m_workspace.window, problems, anyway);
    if (choice == QMessageBox::No)
        m_authoring->editStep(problems.first().step);
    co_return choice == QMessageBox::Yes;
}

Task<bool> Lessons::settle() {
    if (!m_player)
        co_return true;
    const bool otherView = m_player->hasOtherView();
    if (!otherView && !m_player->hasChanges())
        co_return true;
    const auto step = m_workspace.document.scene().lesson.steps.isEmpty()
                          ? std::nullopt
                          : std::optional(m_player->place().step);
    const auto choice = co_await askAboutUnkept(&m_workspace.window, step);
    if (choice == QMessageBox::No)
        m_player->resetChanges();
    else if (choice == QMessageBox::Yes)
        otherView ? m_authoring->updateStep() : m_player->keepChanges();
    co_return choice != QMessageBox::Cancel;
}

Task<> Lessons::offerToTake(int step) {
    const bool goesOn = co_await confirmProblems(tr("Take it anyway"));
    if (!goesOn)
        co_return;
    take(step);
    m_player->setEditing(false);
    m_lessonView->sidePanel().setCurrentIndex(0);
}

Task<> Lessons::present(int step) {
    if (m_player && m_player->hasOtherView()) {
        const bool settled = co_await settle();
        if (!settled)
            co_return;
    }
    const bool goesOn = co_await confirmProblems(tr("Present anyway"));
    if (!goesOn)
        co_return;
    delete m_presenter;
    const bool wasEditing = player().isEditing();
    m_player->challenge().setPresenting(true);
    m_player->setEditing(false);
    play(step);
    m_presenter =
        new Presenter(player(), m_workspace.window.screen(), m_workspace.view.liveModel());
    if (m_lessonView) // It is out of sight, and would paint every frame a second time.
        m_lessonView->hide();
    connect(m_presenter, &Presenter::closed, this,
            [this, wasEditing] { endPresenting(wasEditing); });
}

void Lessons::endPresenting(bool wasEditing) {
    m_player->challenge().setPresenting(false);
    if (isOpen()) {
        if (m_player->challenge().posed()) // Back to what this student had made of it.
            m_player->play(m_player->place().step);
        else if (wasEditing)
            m_player->resetChanges();
        if (wasEditing)
            m_player->setEditing(true);
        m_lessonView->show();
        m_lessonView->slide().setFocus();
    } else {
        m_player->rest();
    }
    m_workspace.window.activateWindow();
}

Task<> Lessons::takeExample(const QString &name) {
    const bool opened = co_await m_files.openScene([&] { return loadExample(name); });
    if (opened)
        take(0);
}

void Lessons::play(int step) {
    player().takeAfter(m_workspace.view.view());
    m_player->play(step);
}

void Lessons::take(int step) {
    play(step);
    if (!m_lessonView) {
        m_lessonView = new LessonView(player());
        m_lessonView->bar().addButton(
            tr("Present"),
            presentingKeys().tip(tr("Full screen, from this step"), PresentingKey::StartHere),
            [this] { present(currentStep()); });
        m_authoring->attachTo(*m_lessonView);
        showRefusals(m_workspace.document, m_lessonView->slide());
        connect(m_lessonView, &LessonView::closeRequested, this, &Lessons::close);
        connect(&m_lessonView->bar(), &LessonBar::nextLessonRequested, this,
                [this](const QString &example) { takeExample(example); });
        m_workspace.centre.addWidget(m_lessonView);
    }
    if (!isOpen()) {
        m_lessonView->sidePanel().setCurrentIndex(0);
        m_workspace.centre.setCurrentWidget(m_lessonView);
        m_lessonView->slide().setFocus();
    }
}

void Lessons::close() {
    if (!isOpen())
        return;
    m_workspace.centre.setCurrentIndex(0);
    m_workspace.canvas.setFocus();
}

// An open lesson covers the canvas. The toolbar stays, so that nothing moves under the pointer.
void Lessons::followMode() {
    const bool open = isOpen();
    if (std::exchange(m_wasOpen, open) == open)
        return;
    for (QAction *action : std::as_const(m_workspace.canvasActions))
        action->setEnabled(!open);
    m_workspace.shownDocument = open ? &m_player->document() : &m_workspace.document;
    m_workspace.shownView = open ? &m_player->view() : &m_workspace.view;
    if (!open)
        m_player->rest();
    Q_EMIT modeChanged();
}

} // namespace attention
