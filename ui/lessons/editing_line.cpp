#include "ui/lessons/editing_line.h"

#include "core/base/translation.h"
#include "ui/lessons/authoring.h"
#include "ui/lessons/lessons.h"
#include "ui/state/lesson_player.h"

#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QStyle>

namespace attention {
namespace {

QString whatIsEdited(Lessons &lessons, const QFontMetrics &metrics) {
    constexpr int longestTitle = 320;
    if (!lessons.isOpen())
        return lessons.workspace().document.scene().lesson.steps.isEmpty()
                   ? tr("Editing the scene")
                   : tr("Editing the scene, which the steps follow");
    LessonPlayer &player = lessons.player();
    return (player.isEditing() ? tr("Editing step %1: %2") : tr("Playing step %1: %2"))
        .arg(QString::number(player.place().step + 1),
             metrics.elidedText(quickTitle(player.document().scene()), Qt::ElideRight,
                                longestTitle));
}

} // namespace

void addEditingLine(Lessons &lessons) {
    auto *line = new QLabel;
    line->setObjectName("editing");
    line->setTextFormat(Qt::PlainText);
    line->setContentsMargins(0, 3, 14, 0);
    const auto show = [line, &lessons] {
        const QString text = whatIsEdited(lessons, line->fontMetrics());
        if (text == line->text())
            return;
        line->setText(text);
        line->setProperty("kind", lessons.isEditingStep() ? "notice" : "quiet");
        line->style()->polish(line);
        lessons.workspace().window.menuBar()->setCornerWidget(line); // Again, to measure it.
    };
    lessons.workspace().window.menuBar()->setCornerWidget(line);
    QObject::connect(&lessons.authoring(), &Authoring::started, line, show);
    QObject::connect(&lessons, &Lessons::modeChanged, line, show);
    QObject::connect(&lessons, &Lessons::placeChanged, line, show);
    QObject::connect(&lessons.workspace().document, &Document::sceneChanged, &lessons,
                     [line, show, &lessons](SceneChange change) {
                         // An open step's title may hold any number.
                         if (!line->text().isEmpty() &&
                             (change & ScenePart::Lesson || lessons.isOpen()))
                             show();
                     });
}

} // namespace attention
