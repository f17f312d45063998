#include "ui/presenter/presenter_bar.h"

#include "ui/platform/dialogs.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace attention {
namespace {

constexpr int margin = 6, gap = 3;

} // namespace

PresenterBar::PresenterBar(const QList<QAction *> &front,
                           const std::function<QList<QAction *>()> &all)
    : m_more(new QToolButton) {
    setObjectName("presenter bar");
    setAutoFillBackground(true);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(margin, 5, margin, 5);
    row->setSpacing(gap);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    for (QAction *action : front) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        // Only the chosen tool is shaded, since a browser may not say that the mouse has left one.
        const QVariant kind = action->property("kind");
        button->setProperty("kind", kind.isValid() ? kind : QVariant("tool"));
        row->addWidget(button);
        m_buttons << button;
    }
    m_more->setText(tr("More"));
    row->addWidget(m_more, 1, Qt::AlignRight);
    QMenu *menu = addMenuTo(*m_more);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, front, all] {
        menu->clear();
        for (QAction *action : all())
            if (!front.contains(action) || m_buttons[front.indexOf(action)]->isHidden())
                menu->addAction(action);
    });
}

int PresenterBar::widthWith(qsizetype buttons) const {
    int total = 2 * margin + m_more->sizeHint().width();
    for (const QToolButton *button : m_buttons.first(buttons))
        total += button->sizeHint().width() + gap;
    return total;
}

QSize PresenterBar::sizeHint() const {
    return {widthWith(m_buttons.size()), QWidget::sizeHint().height()};
}

QSize PresenterBar::minimumSizeHint() const {
    return {widthWith(0), sizeHint().height()};
}

void PresenterBar::resizeEvent(QResizeEvent *) {
    for (qsizetype index = 0; index < m_buttons.size(); ++index)
        m_buttons[index]->setVisible(widthWith(index + 1) <= width());
}

} // namespace attention
