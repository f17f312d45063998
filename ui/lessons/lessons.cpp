#include "ui/lessons/lessons.h"

#include "core/graph/cell_address.h"
#include "core/io/scene/examples.h"
#include "core/lesson/lesson_play.h"
#include "ui/canvas/hide_menu.h"
#include "ui/controls/refusal_bar.h"
#include "ui/inputs/side_panel.h"
#include "ui/lessons/lesson_editor.h"
#include "ui/lessons/lesson_questions.h"
#include "ui/lessons/lesson_view.h"
#include "ui/lessons/step_form.h"
#include "ui/platform/keys.h"
#include "ui/platform/saving.h"
#include "ui/presenter/lesson_bar.h"
#include "ui/presenter/presenter.h"
#include "ui/presenter/slide_view.h"
#include "ui/render/export/lesson_export.h"
#include "ui/render/figures/catalog.h"
#include "ui/workspace/scene_files.h"

#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QSettings>
#include <QStackedWidget>
#include <QStyle>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace attention {

Lessons::Lessons(Workspace &workspace, SceneFiles &files)
    : QObject(&workspace.window), m_workspace(workspace), m_files(files),
      m_author(workspace.document), m_editingLine(new QLabel) {
    addActions();
    addOffer();
    addEditorTab(workspace.sidePanel);
    offerHiding(workspace.canvas);
    files.setSettling([this] { return settle(); });
    m_editingLine->setObjectName("editing");
    m_editingLine->setTextFormat(Qt::PlainText);
    m_editingLine->setContentsMargins(0, 3, 14, 0);
    showWhatIsEdited();
    connect(&workspace.document, &Document::sceneChanged, this, [this](SceneChange change) {
        if (change & ScenePart::Lesson || isOpen()) // An open step's title may hold any number.
            showWhatIsEdited();
    });
    connect(&workspace.centre, &QStackedWidget::currentChanged, this, &Lessons::followMode);
    connect(&workspace.document, &Document::loaded, this, &Lessons::close);
    connect(&workspace.view, &ViewState::changed, this, &Lessons::followSelection);
}

// These refer to the player or the author.
Lessons::~Lessons() {
    m_workspace.centre.disconnect(this);
    delete m_presenter;
    delete m_editor;
    delete m_lessonView;
}

void Lessons::addActions() {
    QMenu &menu = m_workspace.lessonMenu;
    const auto &keys = presentingKeys();
    using enum PresentingKey;
    QAction *start =
        menu.addAction(tr("&Present"), keys.firstKey(Start), this, [this] { present(0); });
    start->setToolTip(keys.tip(tr("Show the lesson full screen"), Start));
    start->setPriority(QAction::HighPriority);
    m_workspace.toolBar.addAction(start);
    m_workspace.toolBar.widgetForAction(start)->setProperty("kind", "primary");
    menu.addAction(tr("Present from This &Step"), keys.firstKey(StartHere), this,
                   [this] { present(currentStep()); });
    QAction *transitions = menu.addAction(tr("Transiti&ons"), this, setTransitionsOn);
    transitions->setCheckable(true);
    transitions->setChecked(transitionsAreOn());
    menu.addSeparator();
    menu.addAction(tr("&Take the Lesson"), Qt::CTRL | Qt::Key_L, this,
                   [this] { offerToTake(currentStep()); });
    m_whileOpen = {
        menu.addAction(tr("&Next"), keys.firstKey(Next), this, [this] { player().next(); }),
        menu.addAction(tr("&Back"), keys.firstKey(Back), this, [this] { player().back(); }),
        menu.addAction(tr("&Close the Lesson"), this, &Lessons::close)};
    for (QAction *action : std::as_const(m_whileOpen))
        action->setEnabled(false);
    QMenu *builtIn = menu.addMenu(tr("Built-in &Lessons"));
    builtIn->addAction(tr("&Deciding Where to Eat"), this, [this] { openBuiltIn("dinner"); });
    builtIn->addAction(tr("&Six Things People Get Wrong"), this,
                       [this] { openBuiltIn("misconceptions"); });
    menu.addSeparator();
    menu.addAction(tr("Ne&w Lesson"), this, &Lessons::startNew);
    menu.addAction(tr("&Add This View as a Step"), Qt::CTRL | Qt::Key_Return, this,
                   &Lessons::addStep);
    menu.addAction(tr("&Edit the Steps"), this, [this] { offerToEdit(); });
    menu.addAction(tr("E&xport Lesson as PDF (16:9)…"), this, [this] {
        exportSlides({1920, 1080});
    });
    menu.addAction(tr("Export Lesson as PDF (&4:3)…"), this, [this] { exportSlides({1024, 768}); });
}

void Lessons::addOffer() {
    if (m_author.steps().isEmpty() || QSettings().value("lessonOffered").toBool())
        return;
    QSettings().setValue("lessonOffered", true);
    auto *offer = new QWidget;
    offer->setObjectName("offer");
    auto *row = new QHBoxLayout(offer);
    row->setContentsMargins(20, 0, 10, 0);
    row->addWidget(new QLabel(tr("New to attention?")));
    const auto addButton = [&](const QString &text) {
        auto *button = new QToolButton;
        button->setText(text);
        connect(button, &QToolButton::clicked, offer, &QWidget::hide);
        row->addWidget(button);
        return button;
    };
    QToolButton *accept = addButton(tr("Take the lesson"));
    accept->setProperty("kind", "link");
    connect(accept, &QToolButton::clicked, this, [this] { offerToTake(0); });
    row->addStretch();
    addButton(tr("Not now"));
    connect(&m_workspace.document, &Document::loaded, offer, &QWidget::hide);
    connect(&m_workspace.centre, &QStackedWidget::currentChanged, offer, &QWidget::hide);
    m_workspace.canvasColumn.addWidget(offer);
}

LessonPlayer &Lessons::player() {
    if (!m_player) {
        m_player = std::make_unique<LessonPlayer>(m_workspace.document);
        connect(m_player.get(), &LessonPlayer::placeChanged, this, [this] {
            if (m_editor)
                m_editor->setCurrentStep(m_player->place().step);
            showWhatIsEdited();
        });
        connect(&m_player->view(), &ViewState::changed, this, &Lessons::followSelection);
    }
    return *m_player;
}

Presenter *Lessons::presenter() const {
    return m_presenter;
}

bool Lessons::isOpen() const {
    return m_lessonView && m_workspace.centre.currentWidget() == m_lessonView;
}

int Lessons::currentStep() const {
    if (m_editor && m_editor->currentStep() >= 0)
        return m_editor->currentStep();
    return m_player ? m_player->place().step : 0;
}

Task<bool> Lessons::confirmProblems(const QString &anyway) {
    const QList<LessonProblem> problems = lessonProblems(m_workspace.document.scene(), figureNamed);
    if (problems.isEmpty())
        co_return true;
    const auto choice = co_await askAboutProblems(&m_workspace.window, problems, anyway);
    if (choice == QMessageBox::No) {
        if (isOpen())
            m_player->play(problems.first().step);
        edit();
        m_editor->setCurrentStep(problems.first().step);
    }
    co_return choice == QMessageBox::Yes;
}

Task<bool> Lessons::settle() {
    if (!m_player)
        co_return true;
    const bool otherView = m_player->hasOtherView();
    if (!otherView && !m_player->hasChanges())
        co_return true;
    const auto step =
        m_author.steps().isEmpty() ? std::nullopt : std::optional(m_player->place().step);
    const auto choice = co_await askAboutUnkept(&m_workspace.window, step);
    if (choice == QMessageBox::No)
        m_player->resetChanges();
    else if (choice == QMessageBox::Yes)
        otherView ? updateStep() : m_player->keepChanges();
    co_return choice != QMessageBox::Cancel;
}

void Lessons::showWhatIsEdited() {
    constexpr int longestTitle = 320;
    QString text = m_author.steps().isEmpty() ? tr("Editing the scene")
                                              : tr("Editing the scene, which the steps follow");
    const bool editsStep = isOpen() && m_player->isEditing();
    if (editsStep && m_author.steps().isEmpty()) {
        close(); // Its last step has gone.
        return;
    }
    if (isOpen()) {
        const QString title = quickTitle(m_player->document().scene());
        text =
            (editsStep ? tr("Editing step %1: %2") : tr("Playing step %1: %2"))
                .arg(QString::number(m_player->place().step + 1),
                     m_editingLine->fontMetrics().elidedText(title, Qt::ElideRight, longestTitle));
    }
    if (text == m_editingLine->text())
        return;
    m_editingLine->setText(text);
    m_editingLine->setProperty("kind", editsStep ? "notice" : "quiet");
    m_editingLine->style()->polish(m_editingLine);
    m_workspace.window.menuBar()->setCornerWidget(m_editingLine); // Again, so that it is measured.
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
    m_player->setEditing(false);
    m_player->play(step);
    m_presenter = new Presenter(player(), m_workspace.window.screen());
    if (m_lessonView) // It is out of sight, and would paint every frame a second time.
        m_lessonView->hide();
    connect(m_presenter, &Presenter::closed, this, [this, wasEditing] {
        if (isOpen()) {
            if (wasEditing) {
                m_player->resetChanges();
                m_player->setEditing(true);
            }
            m_lessonView->show();
            m_lessonView->slide().setFocus();
        } else {
            m_player->rest();
        }
        m_workspace.window.activateWindow();
    });
}

void Lessons::take(int step) {
    player().play(step);
    if (!m_lessonView) {
        m_lessonView = new LessonView(player());
        m_lessonView->bar().addButton(
            tr("Present"),
            presentingKeys().tip(tr("Full screen, from this step"), PresentingKey::StartHere),
            [this] { present(currentStep()); });
        addEditorTab(m_lessonView->sidePanel());
        offerHiding(m_lessonView->slide(), [this] {
            if (m_player->isEditing())
                updateStep();
        });
        m_lessonView->bar().offerUpdate([this] { updateStep(); });
        showRefusals(m_workspace.document, m_lessonView->slide());
        connect(m_lessonView, &LessonView::closeRequested, this, &Lessons::close);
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
    m_workspace.viewMenu.setEnabled(!open);
    for (QAction *action : std::as_const(m_whileOpen))
        action->setEnabled(open);
    m_workspace.shownDocument = open ? &m_player->document() : &m_workspace.document;
    m_workspace.shownView = open ? &m_player->view() : &m_workspace.view;
    showWhatIsEdited();
    if (!open) {
        m_player->rest();
        if (m_workspace.sidePanel.currentWidget() == m_editorTabs[&m_workspace.sidePanel])
            showEditor();
    }
    followSelection();
}

Task<> Lessons::openBuiltIn(const QString &example) {
    const bool opened = co_await m_files.openScene([&] { return loadExample(example); });
    if (opened)
        take(0);
}

Task<> Lessons::exportSlides(QSize size) {
    const bool goesOn = co_await confirmProblems(tr("Export anyway"));
    if (!goesOn)
        co_return;
    QWidget *window = &m_workspace.window;
    const QString path = co_await askSavePath(window, tr("Export Lesson"), tr("lesson"), "pdf");
    const Scene scene = m_workspace.document.scene();
    const ExportOptions options{.size = size};
    if (!path.isEmpty())
        co_await runExport(window, QStringList(path), lessonExport(path, scene, options));
}

// There is one editor, and it moves to whichever side panel shows its tab.
void Lessons::addEditorTab(SidePanel &panel) {
    QWidget *tab = m_editorTabs[&panel] = new QWidget;
    (new QVBoxLayout(tab))->setContentsMargins({});
    panel.addTab(tab, tr("Lesson"));
    connect(&panel, &SidePanel::currentChanged, this, [this, &panel, tab] {
        if (panel.currentWidget() == tab)
            showEditor();
    });
}

LessonEditor &Lessons::editor() {
    if (m_editor)
        return *m_editor;
    const int step = currentStep();
    m_editor = new LessonEditor(m_author);
    m_editor->setCurrentStep(m_player ? step : -1);
    connect(m_editor, &LessonEditor::addRequested, this, &Lessons::addStep);
    connect(&m_editor->form(), &StepForm::updateRequested, this, &Lessons::updateStep);
    connect(m_editor, &LessonEditor::hideMenuOpening, this, [this](QMenu &menu) {
        addHideChoices(menu, *m_workspace.shownView, [this] {
            if (isOpen() && m_player->isEditing())
                updateStep();
        });
    });
    connect(m_editor, &LessonEditor::stepChosen, this, [this](int chosen) {
        if (isOpen())
            m_player->play(chosen);
    });
    const auto open = [this](int opened) {
        if (!isOpen())
            take(opened);
        offerToEdit();
    };
    // Queued, because this moves the very list that was clicked.
    connect(m_editor, &LessonEditor::stepOpened, this, open, Qt::QueuedConnection);
    followSelection();
    return *m_editor;
}

void Lessons::showEditor() {
    SidePanel &panel = isOpen() ? m_lessonView->sidePanel() : m_workspace.sidePanel;
    QWidget *tab = m_editorTabs[&panel];
    if (editor().parentWidget() != tab)
        tab->layout()->addWidget(m_editor);
    m_editor->show();
    panel.setCurrentWidget(tab);
    panel.show();
}

void Lessons::edit() {
    showEditor();
    if (isOpen() && !m_presenter && !m_author.steps().isEmpty())
        m_player->setEditing(true);
}

Task<> Lessons::offerToEdit() {
    if (isOpen() && m_player->hasChanges()) {
        const bool goesOn = co_await settle();
        if (!goesOn)
            co_return;
    }
    edit();
}

LessonAuthor::Shown Lessons::shown() const {
    const ViewState &view = *m_workspace.shownView;
    return {m_workspace.shownDocument->scene(), view.view(), view.baseline(),
            isOpen() ? m_player->step().scene : SharedScene()};
}

void Lessons::followSelection() {
    if (!m_editor)
        return;
    const Scene &scene = m_workspace.shownDocument->scene();
    const std::optional<Cell> &cell = m_workspace.shownView->view().selection;
    const int head = m_author.steps().value(m_editor->currentStep()).head;
    m_editor->form().setSelectedCell(cell && hasCell(scene, *cell) ? formatCell(scene, *cell, head)
                                                                   : QString());
}

void Lessons::startNew() {
    close();
    m_author.clear();
    showEditor();
    m_editor->focusTitle();
}

void Lessons::addStep() {
    const int count = int(m_author.steps().size());
    const int after = isOpen() ? m_player->place().step : editor().currentStep();
    const int index = after < 0 ? count : std::min(after + 1, count);
    LessonAuthor::Shown added = shown();
    if (isOpen()) // What the step on show hides is its own question.
        added.view.hidden.removeIf([own = m_player->ownView()](const Cell &region) {
            return own.hidden.contains(region);
        });
    if (m_author.add(index, added)) {
        showRecorded(index);
        m_editor->form().focusTitle();
    }
}

void Lessons::updateStep() {
    const int index = isOpen() ? m_player->place().step : m_editor->currentStep();
    if (m_author.update(index, shown(), isOpen() ? m_player->place().revealed : 0))
        showRecorded(index);
}

// The window goes on editing the scene, or goes on to the recorded step, whatever that holds.
void Lessons::showRecorded(int step) {
    if (isOpen())
        take(step);
    else // The step has taken them, and the next one must not.
        m_workspace.view.change([](View &view) { view.hidden.clear(); });
    edit();
    m_editor->setCurrentStep(step);
}

} // namespace attention
