#include "ui/presenter/lesson_bar.h"

#include "core/io/scene/examples.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/keys.h"
#include "ui/platform/small_screens.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace attention {
namespace {

// It ends in an ellipsis where it is too long.
class ElidedLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent *) override {
        QPainter(this).drawText(
            contentsRect(), int(alignment()),
            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
    }
};

QToolButton *addButtonTo(QHBoxLayout &row, const QString &text, const QString &tip,
                         const std::function<void()> &press) {
    auto *button = new QToolButton;
    button->setText(text);
    button->setToolTip(tip);
    QObject::connect(button, &QToolButton::clicked, button, press);
    row.addWidget(button);
    return button;
}

void keepRoom(QWidget &button) {
    QSizePolicy policy = button.sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    button.setSizePolicy(policy);
}

} // namespace

LessonBar::LessonBar(LessonPlayer &player, bool turns, QWidget *parent)
    : QWidget(parent), m_player(player), m_others(new QWidget(this)),
      m_othersRow(new QHBoxLayout(m_others)), m_notice(new ElidedLabel),
      m_more(new QToolButton(this)) {
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(8, 5, 8, 5);
    row->setSpacing(4);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    m_othersRow->setContentsMargins({});
    m_othersRow->setSpacing(4);
    m_notice->setProperty("kind", "notice");
    m_notice->setTextFormat(Qt::PlainText);
    m_notice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_othersRow->addWidget(m_notice, 1);
    if (turns)
        addTurning(*row);
    addOverflow(*row);
    const auto &keys = presentingKeys();
    m_reset = addButton(tr("Reset step"),
                        keys.tip(tr("Show the step as the lesson has it"), PresentingKey::Reset),
                        [&player] { player.resetChanges(); });
    m_keep = addButton(tr("Keep changes"),
                       keys.tip(tr("Make them part of this step"), PresentingKey::Keep),
                       [&player] { player.keepChanges(); });
    if (!turns) { // The drawer is as wide as its bar, and must not push the slide aside.
        keepRoom(*m_reset);
        keepRoom(*m_keep);
    }
    showChanges();
    connect(&player.document(), &Document::sceneChanged, this, &LessonBar::showChanges);
    connect(&player, &LessonPlayer::placeChanged, this, &LessonBar::showChanges);
}

void LessonBar::addTurning(QHBoxLayout &row) {
    const auto &keys = presentingKeys();
    m_back =
        addButtonTo(row, tr("Back"), keys.nameOf(PresentingKey::Back), [this] { m_player.back(); });
    m_next = addButtonTo(row, {}, {}, [this] {
        if (const QString example = nextLesson(); !example.isEmpty())
            Q_EMIT nextLessonRequested(example);
        else
            m_player.next();
    });
    m_next->setProperty("kind", "primary");
    keepRoom(*m_next);
    row.addSpacing(12);
    showTurning();
    connect(&m_player, &LessonPlayer::placeChanged, this, &LessonBar::showTurning);
    connect(&m_player.document(), &Document::sceneChanged, this, &LessonBar::showTurning);
}

QString LessonBar::nextLesson() const {
    const Scene &saved = m_player.saved();
    return m_player.isEditing() || placeAfter(saved.lesson, m_player.place()) ? QString()
                                                                              : exampleAfter(saved);
}

void LessonBar::showTurning() {
    const QString example = nextLesson();
    const QString title = example.isEmpty() ? QString() : exampleTitle(example);
    m_back->setEnabled(m_player.place() != LessonPlace());
    m_next->setText(title.isEmpty() ? tr("Next") : tr("Next lesson"));
    m_next->setToolTip(title.isEmpty() ? presentingKeys().nameOf(PresentingKey::Next) : title);
    m_next->setVisible(!title.isEmpty() || placeAfter(m_player.saved().lesson, m_player.place()));
    m_notice->setText(m_player.isEditing()
                          ? tr("Edits change step %1 only").arg(m_player.place().step + 1)
                      : m_player.hasChanges() ? tr("Live only until kept")
                                              : title);
}

// Work on a challenge can be reset, but is never kept in the lesson.
void LessonBar::showChanges() {
    const bool plays = !m_player.isEditing(), hasChanges = m_player.hasChanges();
    m_reset->setVisible(plays && (hasChanges || m_player.challenge().posed()));
    m_keep->setVisible(plays && hasChanges);
    fit();
}

void LessonBar::addOverflow(QHBoxLayout &row) {
    m_more->setText(tr("More"));
    QMenu *menu = addMenuTo(*m_more);
    m_more->hide();
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (QToolButton *button : m_others->findChildren<QToolButton *>())
            if (button->isVisibleTo(m_others))
                menu->addAction(button->text(), button, &QToolButton::click, Qt::QueuedConnection);
    });
    m_others->raise(); // So that screen readers come to Back and Next first.
    row.addWidget(m_others, 1);
    row.addWidget(m_more, 1, Qt::AlignRight);
}

QSize LessonBar::sizeHint() const {
    const int swapped =
        m_others->isHidden() ? m_others->sizeHint().width() - m_more->sizeHint().width() : 0;
    return QWidget::sizeHint() + QSize(swapped, 0);
}

QSize LessonBar::minimumSizeHint() const {
    return {200, sizeHint().height()};
}

bool LessonBar::event(QEvent *event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fit();
    return QWidget::event(event);
}

// On a phone the others stay in the menu, or else they would come and go with each live change.
void LessonBar::fit() {
    const bool onPhone = m_next && isNarrow(*window());
    const bool fits = !onPhone && sizeHint().width() <= width();
    m_others->setVisible(fits);
    m_more->setVisible(!fits);
}

void LessonBar::offerUpdate(const std::function<void()> &update) {
    QToolButton *button =
        addButton(tr("Use this view"), tr("The step still has another page, zoom or head"), update);
    button->setProperty("kind", "link");
    m_othersRow->insertWidget(m_othersRow->indexOf(m_keep), button);
    const auto follow = [this, button] { button->setVisible(m_player.hasOtherView()); };
    follow();
    connect(&m_player.view(), &ViewState::changed, this, follow);
    connect(&m_player, &LessonPlayer::placeChanged, this, follow);
}

QToolButton *LessonBar::addButton(const QString &text, const QString &tip,
                                  const std::function<void()> &press) {
    return addButtonTo(*m_othersRow, text, tip, press);
}

} // namespace attention
