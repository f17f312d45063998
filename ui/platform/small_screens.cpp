#include "ui/platform/small_screens.h"

#include "ui/platform/page.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMessageBox>
#include <QScreen>
#include <QScrollArea>

namespace attention {
namespace {

// Innermost first, so that no more rows are broken up than must be.
void stackRows(QLayout &layout, int width) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem *item = layout.itemAt(index);
        QWidget *widget = item->widget();
        if (QLayout *inner = widget ? widget->layout() : item->layout())
            stackRows(*inner, width);
        if (widget) {
            widget->setMinimumWidth(std::min(widget->minimumWidth(), width));
            widget->setMaximumWidth(QWIDGETSIZE_MAX);
        }
    }
    layout.invalidate();
    if (layout.minimumSize().width() <= width)
        return;
    if (auto *row = qobject_cast<QBoxLayout *>(&layout))
        row->setDirection(QBoxLayout::TopToBottom);
    else if (auto *form = qobject_cast<QFormLayout *>(&layout))
        form->setRowWrapPolicy(QFormLayout::WrapLongRows);
}

} // namespace

bool usesFingers() {
    static const bool fingers = page::call("usesFingers").toBool();
    return fingers;
}

bool isNarrow(const QWidget &window) {
    return window.width() < 700;
}

void fitToScreen(QDialog &dialog) {
    constexpr QSize frame(8, 48);
    constexpr int margins = 44; // With room for a scroll bar.
    const QSize room = dialog.screen()->availableSize() - frame;
    QLayout *layout = dialog.layout();
    if (!layout || qobject_cast<QMessageBox *>(&dialog))
        return;
    const QSize least = layout->totalMinimumSize().expandedTo(dialog.minimumSize());
    if (least.boundedTo(room) == least) {
        if (dialog.size().boundedTo(room) != dialog.size() && dialog.testAttribute(Qt::WA_Resized))
            dialog.resize(dialog.size().boundedTo(room));
        return;
    }
    layout->setSizeConstraint(QLayout::SetDefaultConstraint);
    stackRows(*layout, room.width() - margins);
    auto *buttons = dialog.findChild<QDialogButtonBox *>();
    auto *content = new QWidget;
    content->setLayout(layout);
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    auto *column = new QVBoxLayout(&dialog);
    column->setContentsMargins({});
    column->addWidget(scroller);
    if (buttons) {
        buttons->setContentsMargins(8, 0, 8, 8);
        column->addWidget(buttons);
    }
    dialog.setMinimumSize(0, 0);
    dialog.setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    dialog.setWindowState(Qt::WindowMaximized);
}

} // namespace attention
