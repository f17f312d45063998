#include "ui/lessons/hide_button.h"

#include "ui/canvas/hide_menu.h"
#include "ui/controls/drop_down_button.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace attention {
namespace {

auto holdsSelectionOf(const View &view) {
    return [cell = view.selection](const Cell &region) { return cell && region.overlaps(*cell); };
}

} // namespace

HideButton::HideButton(QWidget *parent) : QWidget(parent), m_button(new QPushButton) {
    m_button->setObjectName("hide");
    m_button->setToolTip(tr("Put “?” in place of the selected number, for the class to guess. "
                            "A click reveals it."));
    connect(m_button, &QToolButton::clicked, this, &HideButton::toggle);
    auto *more = new DropDownButton(tr("Hide a row, a column or a matrix"), 200);
    more->showName(tr("More"));
    connect(more, &QToolButton::clicked, this, [this] {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addHideChoices(*menu, *m_view, [this] { Q_EMIT changedView(); });
        menu->popup(m_more->mapToGlobal(m_more->rect().bottomLeft()));
    });
    m_more = more;
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(m_button, 1);
    row->addWidget(m_more);
}

void HideButton::follow(ViewState &view) {
    m_view = &view;
    const View &shown = view.view();
    m_button->setEnabled(shown.selection.has_value());
    m_more->setVisible(shown.selection.has_value());
    m_button->setText(!shown.selection ? tr("Click a number to hide it")
                      : std::ranges::any_of(shown.hidden, holdsSelectionOf(shown))
                          ? tr("Show this number")
                          : tr("Hide this number"));
}

void HideButton::toggle() {
    m_view->change([](View &view) {
        if (view.hidden.removeIf(holdsSelectionOf(view)) == 0 && view.selection)
            view.hidden << *view.selection;
    });
    Q_EMIT changedView();
}

} // namespace attention
