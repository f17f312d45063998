#include "ui/lessons/lesson_view.h"

#include "ui/canvas/learning_bar.h"
#include "ui/canvas/page_strip.h"
#include "ui/controls/panel_splitter.h"
#include "ui/controls/refusal_bar.h"
#include "ui/inputs/side_panel.h"
#include "ui/platform/keys.h"
#include "ui/presenter/challenge_bar.h"
#include "ui/presenter/lesson_bar.h"
#include "ui/presenter/slide_view.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace attention {

LessonView::LessonView(LessonPlayer &player, QWidget *parent)
    : QWidget(parent), m_player(player),
      m_sidePanel(new SidePanel(player.document(), player.view())),
      m_pages(new PageStrip(player.document(), player.view())), m_slide(new SlideView(player)),
      m_bar(new LessonBar(player, true)) {
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_pages);
    column->addWidget(m_slide, 1);
    column->addWidget(new LearningBar(player.document(), player.view(), content));
    column->addWidget(new ChallengeBar(player, true, content));
    column->addWidget(m_bar);
    auto *whole = new QHBoxLayout(this);
    whole->setContentsMargins({});
    auto *splitter = new PanelSplitter(this, true);
    splitter->hold(m_sidePanel, content);
    whole->addWidget(splitter);
    m_bar->addButton(tr("Close lesson"),
                     presentingKeys().tip(tr("Back to the scene"), PresentingKey::Leave),
                     [this] { Q_EMIT closeRequested(); });
    showRefusals(player.document(), *m_slide);
    const auto followEditing = [this, splitter] {
        const PosedChallenge *challenge = m_player.challenge().posed();
        splitter->setNeeded(challenge && !challenge->isCount());
        m_pages->setVisible(m_player.isEditing() && !m_player.step().isCard());
    };
    followEditing();
    connect(&player, &LessonPlayer::placeChanged, this, followEditing);
    connect(&player, &LessonPlayer::placeChanged, this, [this] { m_slideWasClicked = false; });
    m_slide->installEventFilter(this);
}

// As when presenting, ← and → turn the steps, unless the student has picked a cell to move from.
bool LessonView::eventFilter(QObject *, QEvent *event) {
    m_slideWasClicked |= event->type() == QEvent::MouseButtonPress;
    if (event->type() != QEvent::KeyPress || m_player.isEditing() ||
        (m_slideWasClicked && m_player.view().view().selection))
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    if (key.modifiers() & ~Qt::KeypadModifier)
        return false;
    if (key.key() == Qt::Key_Right)
        m_player.next();
    else if (key.key() == Qt::Key_Left)
        m_player.back();
    return key.key() == Qt::Key_Right || key.key() == Qt::Key_Left;
}

std::function<void()> LessonView::takeOver(const QKeyEvent &key) const {
    if (m_player.isEditing()) // The window's own Undo has the step's edits.
        return {};
    History &undo = m_player.document().history();
    if (key.matches(QKeySequence::Undo) && undo.canUndo())
        return [&undo] { undo.undo(); };
    if (key.matches(QKeySequence::Redo) && undo.canRedo())
        return [&undo] { undo.redo(); };
    if (presentingKeys().commandOf(latinKey(key)) == PresentingKey::Reset)
        return [this] { m_player.resetChanges(); };
    return {};
}

bool LessonView::event(QEvent *event) {
    if (event->type() != QEvent::ShortcutOverride || !takeOver(*static_cast<QKeyEvent *>(event)))
        return QWidget::event(event);
    event->accept();
    return true;
}

void LessonView::keyPressEvent(QKeyEvent *event) {
    const auto command = presentingKeys().commandOf(latinKey(*event));
    if (const auto act = takeOver(*event))
        act();
    else if (event->key() == Qt::Key_Space)
        m_player.next();
    else if (command == PresentingKey::Keep)
        m_player.keepChanges();
    else if (command == PresentingKey::Leave)
        Q_EMIT closeRequested();
    else
        event->ignore();
}

} // namespace attention
