#include "ui/browser/page_input.h"

#include "ui/import/import_dialog.h"
#include "ui/lessons/lessons.h"
#include "ui/platform/keys.h"
#include "ui/platform/page.h"
#include "ui/platform/page_files.h"
#include "ui/presenter/presenter.h"
#include "ui/shell/main_window.h"

#include <QAbstractItemView>
#include <QAbstractScrollArea>
#include <QApplication>
#include <QMenu>
#include <QPointer>
#include <QScrollBar>
#include <QWheelEvent>

namespace attention {
namespace {

// Of the keys with Ctrl, only those that mean the same in every editor are the program's.
bool isBrowsersKey(QKeyCombination keys) {
    using namespace Qt;
    const Key key = keys.key();
    if (keys.keyboardModifiers() & AltModifier)
        return key == Key_Left || key == Key_Right || key == Key_Home || key == Key_D;
    if (!(keys.keyboardModifiers() & ControlModifier))
        return key == Key_F5 || key == Key_F6 || key == Key_F7 || key == Key_F11 || key == Key_F12;
    const QList moving{Key_Left, Key_Right, Key_Up,      Key_Down, Key_Home,
                       Key_End,  Key_Z,     Key_Control, Key_Shift};
    const QList editing{Key_A, Key_C, Key_V,      Key_X,         Key_Y,
                        Key_O, Key_S, Key_Return, Key_Backspace, Key_Delete};
    return !moving.contains(key) &&
           (!editing.contains(key) || keys.keyboardModifiers() & ShiftModifier);
}

// So that no menu or tip promises a key that will not come.
void dropBrowsersKeys(MainWindow &window) {
    for (QAction *action : window.findChildren<QAction *>()) {
        const QKeySequence first = action->shortcut();
        QList<QKeySequence> keys = action->shortcuts();
        if (keys.removeIf([](const QKeySequence &each) { return isBrowsersKey(each[0]); }) == 0)
            continue;
        action->setShortcuts(keys);
        action->setToolTip(action->toolTip().remove(" (" + keyName(first[0]) + ')'));
        if (first[0].key() == Qt::Key_F11)
            action->setVisible(false); // Full screen is the browser's own.
    }
}

// Null unless there is something to scroll to, up or down.
QScrollBar *scrollBarOf(QWidget &widget) {
    const auto *area = qobject_cast<QAbstractScrollArea *>(&widget);
    QScrollBar *bar = area ? area->verticalScrollBar()
                           : widget.findChild<QScrollBar *>({}, Qt::FindDirectChildrenOnly);
    return bar && bar->maximum() > 0 ? bar : nullptr;
}

QWidget *scrollerAt(QPoint point) {
    for (QWidget *widget = QApplication::widgetAt(point);
         widget && !qobject_cast<QScrollBar *>(widget);
         widget = widget->isWindow() ? nullptr : widget->parentWidget())
        if (qobject_cast<QMenu *>(widget) || scrollBarOf(*widget))
            return widget;
    return nullptr;
}

void scroll(QWidget &scroller, int pixels) {
    if (auto *view = qobject_cast<QAbstractItemView *>(&scroller))
        view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    if (QScrollBar *bar = scrollBarOf(scroller)) {
        bar->setValue(bar->value() - pixels);
        return;
    }
    // A menu scrolls by whole items, one for each turn of the wheel.
    constexpr int itemHeight = 40;
    static int travel = 0;
    for (travel += pixels; std::abs(travel) >= itemHeight;
         travel -= travel > 0 ? itemHeight : -itemHeight) {
        const QPoint middle = scroller.rect().center();
        QWheelEvent turn(middle, scroller.mapToGlobal(middle), {}, {0, travel}, {}, {},
                         Qt::NoScrollPhase, false);
        QApplication::sendEvent(&scroller, &turn);
    }
}

class PresenterWatcher : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject *watched, QEvent *event) override {
        const QEvent::Type type = event->type();
        if ((type == QEvent::Show || type == QEvent::Close) && qobject_cast<Presenter *>(watched))
            page::call("setPresenting", {type == QEvent::Show});
        return false;
    }
};

} // namespace

void connectPageInput(MainWindow &window) {
    dropBrowsersKeys(window);
    page::on("wantsKey", [&window](const QVariantList &name) {
        const QKeyCombination keys = QKeySequence(name.value(0).toString())[0];
        // Clickers send F5, which must not reload the page in front of an audience.
        return (window.lessons().presenter() && keys.key() == Qt::Key_F5) || !isBrowsersKey(keys);
    });

    page::on("takesDrags", [](const QVariantList &point) {
        const QWidget *widget =
            QApplication::widgetAt(point.value(0).toInt(), point.value(1).toInt());
        return widget && widget->property("takesDrags").toBool();
    });
    const auto scroller = std::make_shared<QPointer<QWidget>>();
    page::on("beginScroll", [scroller](const QVariantList &point) {
        *scroller = scrollerAt({point.value(0).toInt(), point.value(1).toInt()});
        return !scroller->isNull();
    });
    page::on("scroll", [scroller](const QVariantList &pixels) {
        if (*scroller)
            scroll(**scroller, pixels.value(0).toInt());
        return QVariant();
    });

    page::on("dropped", [&window](const QVariantList &files) {
        QWidget *modal = QApplication::activeModalWidget();
        if (auto *dialog = dynamic_cast<ImportDialog *>(modal))
            dialog->addFiles(takePageFiles(dialog, files));
        else if (!modal && !window.lessons().presenter())
            window.openDropped(takePageFiles(&window, files));
        return QVariant();
    });

    qApp->installEventFilter(new PresenterWatcher(&window));
    page::on("leftFullScreen", [&window](const QVariantList &) {
        if (Presenter *presenter = window.lessons().presenter())
            presenter->close();
        return QVariant();
    });
}

} // namespace attention
