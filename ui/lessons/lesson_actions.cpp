#include "ui/lessons/lesson_actions.h"

#include "core/base/translation.h"
#include "core/io/scene/examples.h"
#include "ui/lessons/authoring.h"
#include "ui/lessons/lessons.h"
#include "ui/lessons/mark_dialog.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/keys.h"
#include "ui/platform/saving.h"
#include "ui/presenter/hand_in.h"
#include "ui/render/export/lesson_export.h"
#include "ui/render/figures/catalog.h"
#include "ui/state/lesson_player.h"
#include "ui/workspace/scene_files.h"

#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace attention {
namespace {

Task<> openBuiltIn(Lessons &lessons, SceneFiles &files, const char *example) {
    const bool opened = co_await files.openScene([&] { return loadExample(example); });
    if (opened)
        lessons.take(0);
}

Task<> exportSlides(Lessons &lessons, QSize size, Notes notes) {
    const bool goesOn = co_await lessons.confirmProblems(tr("Export anyway"));
    if (!goesOn)
        co_return;
    Workspace &workspace = lessons.workspace();
    QWidget *window = &workspace.window;
    const QString name = notes == Notes::LeftOut ? tr("lesson") : tr("lesson-with-notes");
    const QString path = co_await askSavePath(window, tr("Export Lesson"), name, "pdf");
    const Scene scene =
        withLesson(workspace.document.scene(), workspace.view.view().framing.queriesInColumns);
    const ExportOptions options{.size = size};
    if (!path.isEmpty())
        co_await runExport(window, QStringList(path), lessonExport(path, scene, options, notes));
}

Task<> markAnswers(Workspace &workspace) {
    MarkDialog *dialog = nullptr;
    if (attempt(&workspace.window, tr("A challenge needs attention before it can be marked."), [&] {
            dialog = new MarkDialog(MarkSheet(workspace.document.scene()), &workspace.window);
        }))
        co_await showModal(dialog);
}

int challengesIn(const Scene &scene) {
    return int(std::ranges::count_if(scene.lesson.steps,
                                     [](const Step &step) { return step.challenge.has_value(); }));
}

void addHomework(QMenu &menu, Lessons &lessons) {
    Workspace &workspace = lessons.workspace();
    menu.addAction(tr("Make a C&hallenge from This View…"), &lessons,
                   [&lessons] { lessons.authoring().makeChallenge(); });
    QAction *save = menu.addAction(tr("Save M&y Answers…"), &lessons, [&workspace] {
        saveAnswers(&workspace.window, workspace.document.scene());
    });
    QAction *mark =
        menu.addAction(tr("&Mark Answers…"), &lessons, [&workspace] { markAnswers(workspace); });
    const auto followLesson = [save, mark, &workspace] {
        const bool hasAny = challengesIn(workspace.document.scene()) > 0;
        save->setEnabled(hasAny);
        mark->setEnabled(hasAny);
    };
    followLesson();
    workspace.document.onChange(ScenePart::Lesson, save, followLesson);
}

void addPlaying(QMenu &menu, Lessons &lessons) {
    const auto &keys = presentingKeys();
    using enum PresentingKey;
    QAction *start = menu.addAction(tr("&Present"), keys.firstKey(Start), &lessons,
                                    [&lessons] { lessons.present(0); });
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
        action->setEnabled(false);
        QObject::connect(&lessons, &Lessons::modeChanged, action,
                         [action, &lessons] { action->setEnabled(lessons.isOpen()); });
    }
}

void showOffer(Lessons &lessons, const QString &question) {
    Workspace &workspace = lessons.workspace();
    auto *offer = new QWidget;
    offer->setObjectName("offer");
    auto *row = new QHBoxLayout(offer);
    row->setContentsMargins(20, 0, 10, 0);
    row->addWidget(new QLabel(question));
    const auto addButton = [&](const QString &text) {
        auto *button = new QToolButton;
        button->setText(text);
        QObject::connect(button, &QToolButton::clicked, offer, &QWidget::hide);
        row->addWidget(button);
        return button;
    };
    QToolButton *accept = addButton(tr("Take the lesson"));
    accept->setProperty("kind", "link");
    QObject::connect(accept, &QToolButton::clicked, &lessons,
                     [&lessons] { lessons.offerToTake(0); });
    row->addStretch();
    addButton(tr("Not now"));
    QObject::connect(&workspace.document, &Document::loaded, offer, &QWidget::hide);
    QObject::connect(&workspace.document, &Document::loaded, offer, &QObject::deleteLater);
    QObject::connect(&workspace.centre, &QStackedWidget::currentChanged, offer, &QWidget::hide);
    workspace.canvasColumn.addWidget(offer);
}

// On the first start, and for each scene that has challenges or opens on a page which its lesson
// explains.
void addOffer(Lessons &lessons) {
    Workspace &workspace = lessons.workspace();
    const auto offerForScene = [&lessons, &workspace] {
        if (const int count = challengesIn(workspace.document.scene()); count > 0) {
            showOffer(lessons, trn("This scene has %n {challenge|challenges}.", count));
            return true;
        }
        const bool isDue = figureOf(workspace.document.scene(), workspace.view.view()).chapter ==
                           Chapter::Transformer;
        if (isDue)
            showOffer(lessons, tr("New to this page?"));
        return isDue;
    };
    QObject::connect(&workspace.document, &Document::loaded, &lessons, offerForScene);
    if (offerForScene() || workspace.document.scene().lesson.steps.isEmpty() ||
        QSettings().value("lessonOffered").toBool())
        return;
    QSettings().setValue("lessonOffered", true);
    showOffer(lessons, tr("New to attention?"));
}

} // namespace

void addLessonActions(Lessons &lessons, SceneFiles &files) {
    QMenu &menu = lessons.workspace().lessonMenu;
    addPlaying(menu, lessons);
    QMenu *builtIn = menu.addMenu(tr("Built-in &Lessons"));
    builtIn->addAction(tr("&Deciding Where to Eat"), &lessons,
                       [&] { openBuiltIn(lessons, files, "dinner"); });
    builtIn->addAction(tr("&Six Things People Get Wrong"), &lessons,
                       [&] { openBuiltIn(lessons, files, "misconceptions"); });
    builtIn->addAction(tr("&Challenges"), &lessons,
                       [&] { openBuiltIn(lessons, files, "challenges"); });
    menu.addSeparator();
    Authoring *authoring = &lessons.authoring();
    menu.addAction(tr("Ne&w Lesson"), authoring, &Authoring::startNew);
    menu.addAction(tr("&Add This View as a Step"), Qt::CTRL | Qt::Key_Return, authoring,
                   &Authoring::addStep);
    menu.addAction(tr("Add a Title, Points or a P&icture"), authoring,
                   [authoring] { authoring->addCard(); });
    menu.addAction(tr("&Edit the Steps"), authoring, [authoring] { authoring->offerToEdit(); });
    menu.addSeparator();
    addHomework(menu, lessons);
    menu.addSeparator();
    const auto addExport = [&](const QString &text, QSize size, Notes notes) {
        menu.addAction(text, &lessons, [=, &lessons] { exportSlides(lessons, size, notes); });
    };
    addExport(tr("E&xport Lesson as PDF (16:9)…"), {1920, 1080}, Notes::LeftOut);
    addExport(tr("Export Lesson as PDF (&4:3)…"), {1024, 768}, Notes::LeftOut);
    addExport(tr("Expo&rt Lesson with Notes…"), {1920, 1080}, Notes::UnderSlides);
    addOffer(lessons);
}

} // namespace attention
