#include "ui/presenter/lesson_bar.h"

#include "ui/platform/dialogs.h"
#include "ui/platform/keys.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace attention {

LessonBar::LessonBar(LessonPlayer &player, bool turns, QWidget *parent)
    : QWidget(parent), m_player(player), m_others(new QWidget(this)), m_more(new QToolButton(this)),
      m_row(new QHBoxLayout(this)) {
    m_row->setContentsMargins(8, 5, 8, 5);
    m_row->setSpacing(4);
    m_row->setSizeConstraint(QLayout::SetNoConstraint);
    const auto &keys = presentingKeys();
    using enum PresentingKey;
    if (turns) {
        QToolButton *back = addButton(tr("Back"), keys.nameOf(Back), [&player] { player.back(); });
        QToolButton *next = addButton(tr("Next"), keys.nameOf(Next), [&player] { player.next(); });
        next->setProperty("kind", "primary");
        const auto followPlace = [=, &player] {
            back->setEnabled(player.place() != LessonPlace());
            next->setVisible(placeAfter(player.saved().lesson, player.place()).has_value());
        };
        QSizePolicy policy = next->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        next->setSizePolicy(policy);
        followPlace();
        connect(&player, &LessonPlayer::placeChanged, this, followPlace);
        m_row->addSpacing(12);
    }
    addOverflow();
    QToolButton *reset =
        addButton(tr("Reset step"), keys.tip(tr("Show the step as the lesson has it"), Reset),
                  [&player] { player.resetChanges(); });
    QToolButton *keep = m_keep =
        addButton(tr("Keep changes"), keys.tip(tr("Make them part of this step"), Keep),
                  [&player] { player.keepChanges(); });
    const auto followChanges = [=, &player] {
        keep->setEnabled(player.hasChanges());
        for (QToolButton *button : {reset, keep})
            button->setHidden(player.isEditing());
    };
    followChanges();
    connect(&player.document(), &Document::sceneChanged, this, followChanges);
    connect(&player, &LessonPlayer::placeChanged, this, followChanges);
    m_row->addStretch();
}

// The buttons from here on go into a menu when the bar is too narrow for them.
void LessonBar::addOverflow() {
    m_more->setText(tr("More"));
    QMenu *menu = addMenuTo(*m_more);
    m_more->hide();
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (QToolButton *button : m_others->findChildren<QToolButton *>())
            if (button->isVisibleTo(m_others))
                menu->addAction(button->text(), button, &QToolButton::click, Qt::QueuedConnection)
                    ->setEnabled(button->isEnabled());
    });
    m_others->raise(); // So that screen readers come to Back and Next first.
    m_row->addWidget(m_others, 1);
    m_row->addWidget(m_more, 1, Qt::AlignRight);
    m_row = new QHBoxLayout(m_others);
    m_row->setContentsMargins({});
    m_row->setSpacing(4);
}

QSize LessonBar::sizeHint() const {
    const int swapped =
        m_others->isHidden() ? m_others->sizeHint().width() - m_more->sizeHint().width() : 0;
    return QWidget::sizeHint() + QSize(swapped, 0);
}

QSize LessonBar::minimumSizeHint() const {
    return {200, sizeHint().height()};
}

void LessonBar::resizeEvent(QResizeEvent *) {
    const bool fits = sizeHint().width() <= width();
    m_others->setVisible(fits);
    m_more->setVisible(!fits);
}

void LessonBar::addLiveNotice() {
    auto *notice = new QLabel;
    notice->setProperty("kind", "notice");
    notice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_row->insertWidget(m_row->count() - 1, notice, 1);
    const auto follow = [this, notice] {
        notice->setText(m_player.isEditing()
                            ? tr("Edits change step %1 only").arg(m_player.place().step + 1)
                            : tr("Live only until kept"));
        notice->setVisible(m_player.isEditing() || m_player.hasChanges());
    };
    follow();
    connect(&m_player.document(), &Document::sceneChanged, this, follow);
    connect(&m_player, &LessonPlayer::placeChanged, this, follow);
}

void LessonBar::offerUpdate(const std::function<void()> &update) {
    QToolButton *button =
        addButton(tr("Use this view"), tr("The step still has another page, zoom or head"), update);
    button->setProperty("kind", "link");
    m_row->insertWidget(m_row->indexOf(m_keep), button);
    const auto follow = [this, button] { button->setVisible(m_player.hasOtherView()); };
    follow();
    connect(&m_player.view(), &ViewState::changed, this, follow);
    connect(&m_player, &LessonPlayer::placeChanged, this, follow);
}

QToolButton *LessonBar::addButton(const QString &text, const QString &tip,
                                  const std::function<void()> &press) {
    auto *button = new QToolButton;
    button->setText(text);
    button->setToolTip(tip);
    connect(button, &QToolButton::clicked, this, press);
    m_row->addWidget(button);
    return button;
}

} // namespace attention
