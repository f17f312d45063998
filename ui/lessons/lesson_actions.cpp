#include "ui/lessons/lesson_actions.h"

#include "core/base/translation.h"
#include "ui/export/slides_dialog.h"
#include "ui/lessons/authoring.h"
#include "ui/lessons/lessons.h"
#include "ui/lessons/mark_dialog.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/keys.h"
#include "ui/presenter/hand_in.h"
#include "ui/state/lesson_player.h"
#include "ui/workspace/scene_files.h"

#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace attention {
namespace {

Task<> exportSlides(Lessons &lessons, const SceneFiles &files) {
    const bool goesOn = co_await lessons.confirmProblems(tr("Export anyway"));
    if (!goesOn)
        co_return;
    Workspace &workspace = lessons.workspace();
    const Scene scene =
        withLesson(workspace.document.scene(), workspace.view.view().framing.queriesInColumns);
    co_await showModal(
        new SlidesDialog(scene, lessons.currentStep(), files.baseName(), &workspace.window));
}

Task<> markAnswers(Workspace &workspace) {
    MarkDialog *dialog = nullptr;
    if (attempt(&workspace.window, tr("A challenge needs attention before it can be marked."), [&] {
            dialog = new MarkDialog(MarkSheet(workspace.document.scene()), &workspace.window);
        }))
        co_await showModal(dialog);
}

void addHomework(QMenu &menu, Lessons &lessons) {
    Workspace &workspace = lessons.workspace();
    QAction *save = menu.addAction(tr("Save M&y Answers…"), &lessons, [&workspace] {
        saveAnswers(&workspace.window, workspace.document.scene());
    });
    QAction *mark =
        menu.addAction(tr("&Mark Answers…"), &lessons, [&workspace] { markAnswers(workspace); });
    const auto followLesson = [save, mark, &workspace] {
        const bool hasAny =
            std::ranges::any_of(workspace.document.scene().lesson.steps,
                                [](const Step &step) { return step.challenge.has_value(); });
        save->setVisible(hasAny);
        mark->setVisible(hasAny);
    };
    followLesson();
    workspace.document.onChange(ScenePart::Lesson, save, followLesson);
}

void addPlaying(QMenu &menu, Lessons &lessons) {
    const auto &keys = presentingKeys();
    using enum PresentingKey;
    QAction *start = menu.addAction(tr("&Present"), keys.firstKey(Start), &lessons,
                                    [&lessons] { lessons.present(0); });
    start->setIconText(tr("Present"));
    start->setToolTip(keys.tip(tr("Show the lesson full screen"), Start));
    start->setPriority(QAction::HighPriority);
    QToolBar &toolBar = lessons.workspace().toolBar;
    toolBar.addAction(start);
    toolBar.widgetForAction(start)->setProperty("kind", "primary");
    menu.addAction(tr("Present from This &Step"), keys.firstKey(StartHere), &lessons,
                   [&lessons] { lessons.present(lessons.currentStep()); });
    QAction *transitions = menu.addAction(tr("Transiti&ons"), &lessons, setTransitionsOn);
    transitions->setCheckable(true);
    transitions->setChecked(transitionsAreOn());
    menu.addSeparator();
    menu.addAction(tr("&Take the Lesson"), Qt::CTRL | Qt::Key_L, &lessons,
                   [&lessons] { lessons.offerToTake(lessons.currentStep()); });
    for (QAction *action : {menu.addAction(tr("&Next"), keys.firstKey(Next), &lessons,
                                           [&lessons] { lessons.player().next(); }),
                            menu.addAction(tr("&Back"), keys.firstKey(Back), &lessons,
                                           [&lessons] { lessons.player().back(); }),
                            menu.addAction(tr("&Close the Lesson"), &lessons, &Lessons::close)}) {
        action->setVisible(false);
        QObject::connect(&lessons, &Lessons::modeChanged, action,
                         [action, &lessons] { action->setVisible(lessons.isOpen()); });
    }
}

} // namespace

void addLessonActions(Lessons &lessons, SceneFiles &files) {
    QMenu &menu = lessons.workspace().lessonMenu;
    addPlaying(menu, lessons);
    menu.addSeparator();
    Authoring *authoring = &lessons.authoring();
    menu.addAction(tr("Ne&w Lesson"), authoring, &Authoring::startNew);
    menu.addAction(tr("&Add This View as a Step"), Qt::CTRL | Qt::Key_Return, authoring,
                   &Authoring::addStep);
    menu.addAction(tr("Add a Title, Points or a P&icture"), authoring,
                   [authoring] { authoring->addCard(); });
    menu.addAction(tr("Make a C&hallenge from This View…"), authoring,
                   [authoring] { authoring->makeChallenge(); });
    menu.addAction(tr("&Edit the Steps"), authoring, [authoring] { authoring->offerToEdit(); });
    menu.addSeparator();
    menu.addAction(tr("E&xport Slides…"), &lessons, [&] { exportSlides(lessons, files); });
    addHomework(menu, lessons);
}

} // namespace attention
