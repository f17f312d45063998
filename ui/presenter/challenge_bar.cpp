#include "ui/presenter/challenge_bar.h"

#include "ui/controls/metrics.h"
#include "ui/platform/page.h"
#include "ui/presenter/hand_in.h"
#include "ui/render/figures/slide_challenge.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace attention {

ChallengeBar::ChallengeBar(LessonPlayer &player, bool handsIn, QWidget *parent)
    : QWidget(parent), m_player(player), m_handsIn(handsIn), m_count(new QLineEdit),
      m_progress(new QLabel) {
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(8, 5, 8, 0);
    row->setSpacing(4);
    m_count->setAccessibleName(tr("Your count"));
    m_count->setProperty("kind", "number");
    m_count->setTextMargins(4, 2, 4, 2);
    m_count->setPlaceholderText(tr("Your count"));
    m_count->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,15}"), this));
    m_count->setInputMethodHints(Qt::ImhDigitsOnly);
    m_count->setMaximumWidth(scaled(*this, 170));
    connect(m_count, &QLineEdit::editingFinished, this, &ChallengeBar::check);
    connect(&player, &LessonPlayer::leaving, this, &ChallengeBar::check);
    row->addWidget(m_count, 9);
    m_check = addButton(tr("Check"), [this] { check(); });
    m_hint = addButton(tr("Hint"), [this] { showHint(); });
    row->addStretch(1);
    m_progress->setProperty("kind", "quiet");
    row->addWidget(m_progress);
    if (handsIn)
        addButton(tr("Save answers…"), [this] { saveAnswers(window(), m_player.saved()); });

    connect(&player, &LessonPlayer::placeChanged, this, &ChallengeBar::refresh);
    connect(&player.challenge(), &ChallengePlayer::changed, this, &ChallengeBar::refresh);
    connect(&player.challenge(), &ChallengePlayer::tried, this, [this] {
        const Frame frame(std::make_shared<Snapshot>(m_player.document().scene()),
                          m_player.view().view());
        say(nearness(*m_player.challenge().posed(), frame, m_player.challenge().count()));
    });
    refresh();
}

QToolButton *ChallengeBar::addButton(const QString &text, const std::function<void()> &press) {
    auto *button = new QToolButton;
    button->setText(text);
    button->setProperty("kind", "link");
    connect(button, &QToolButton::clicked, this, press);
    layout()->addWidget(button);
    return button;
}

void ChallengeBar::refresh() {
    const ChallengePlayer &challenge = m_player.challenge();
    const bool counts = challenge.posed() && challenge.posed()->isCount();
    const Tally progress =
        m_handsIn && !m_player.isEditing() ? progressIn(m_player.saved()) : Tally();
    setVisible(challenge.posed() || progress.total > 0);
    m_count->setText(challenge.count() ? QString::number(challenge.count().value_or(0), 'f', 0)
                                       : QString());
    m_count->setVisible(counts);
    m_check->setVisible(counts);
    m_hint->setVisible(challenge.posed() != nullptr);
    m_hint->setEnabled(challenge.hasMoreHints());
    m_progress->setText(progress.total > 0 ? progress.text() : QString());
    fitProgress();
}

void ChallengeBar::resizeEvent(QResizeEvent *) {
    fitProgress();
}

// A phone has room for the count or for the progress.
void ChallengeBar::fitProgress() {
    m_progress->setVisible(m_count->isHidden() || width() > scaled(*this, 480));
}

void ChallengeBar::check() {
    if (!m_count->isModified())
        return;
    m_count->setModified(false);
    const QString typed = m_count->text();
    m_player.challenge().setCount(typed.isEmpty() ? std::nullopt : std::optional(typed.toDouble()));
}

void ChallengeBar::showHint() {
    ChallengePlayer &challenge = m_player.challenge();
    check();
    challenge.askForHint();
    say(challenge.nudge().isEmpty() ? m_player.view().frame().fill(challenge.hint())
                                    : challenge.nudge());
}

// The slide shows the same, but a screen reader is on a slider or a button just now.
void ChallengeBar::say(const QString &text) {
    setAccessibleName(text);
    QAccessibleEvent alert(this, QAccessible::Alert);
    if (isVisible())
        QAccessible::updateAccessibility(&alert);
    page::call("say", {text});
}

} // namespace attention
