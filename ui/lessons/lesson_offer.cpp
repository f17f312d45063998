#include "ui/lessons/lesson_offer.h"

#include "core/base/translation.h"
#include "core/io/scene/examples.h"
#include "ui/lessons/lessons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QSettings>
#include <QStackedWidget>
#include <QTimer>
#include <QToolButton>

namespace attention {
namespace {

// Empty if there is nothing to offer. The dinner is the first screen, so it asks only once.
QString invitationTo(const Scene &scene, const QWidget &window) {
    const QList<Step> &steps = scene.lesson.steps;
    if (steps.isEmpty())
        return {};
    const auto challenges =
        std::ranges::count_if(steps, [](const Step &step) { return step.challenge.has_value(); });
    if (challenges > 0)
        return trn("This scene has %n {challenge|challenges}.", challenges);
    if (scene.title != exampleTitle("dinner"))
        return trn("A lesson of %n {step|steps}:", steps.size());
    if (QSettings().value("lessonOffered").toBool())
        return {};
    // Later, since settings wait for the disk.
    QTimer::singleShot(300, &window, [] { QSettings().setValue("lessonOffered", true); });
    return tr("New to attention?");
}

void offerLesson(Lessons &lessons) {
    Workspace &workspace = lessons.workspace();
    const QString invitation = invitationTo(workspace.document.scene(), workspace.window);
    if (invitation.isEmpty())
        return;
    auto *offer = new QWidget;
    offer->setObjectName("offer");
    auto *row = new QHBoxLayout(offer);
    row->setContentsMargins(20, 0, 10, 0);
    row->addWidget(new QLabel(invitation));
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

} // namespace

void addLessonOffer(Lessons &lessons) {
    offerLesson(lessons);
    QObject::connect(&lessons.workspace().document, &Document::loaded, &lessons,
                     [&lessons] { offerLesson(lessons); });
}

} // namespace attention
