#pragma once

#include "core/graph/cell_address.h"
#include "core/io/scene/examples.h"
#include "ui/controls/number_field.h"
#include "ui/controls/value_slider.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

// A real main window, driven as a user would.
namespace attention {

/// Fresh settings and data folders, away from the user's, for as long as it lives.
class ScratchHome {
public:
    ScratchHome() {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, file("settings"));
        QCoreApplication::setOrganizationName("attention-table-test");
        QStandardPaths::setTestModeEnabled(true);
        QSettings().setValue("recoveryFolder", file("recovery"));
    }
    QString file(const QString &name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
};

/// Does `act`, and waits for the end of any task that it starts, with all of that task's dialogs.
inline void finish(const std::function<void()> &act) {
    const int before = pendingTasks;
    act();
    while (pendingTasks > before)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

template <class T>
T resultOf(const Task<T> &task) {
    while (!task.result())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return *task.result();
}

/// Whether the window closes, once its questions are answered.
inline bool closes(QWidget &window) {
    const bool wasVisible = window.isVisible();
    bool atOnce = false;
    finish([&] { atOnce = window.close(); });
    return atOnce || (wasVisible && !window.isVisible());
}

class Spared : public QObject {
    bool eventFilter(QObject *, QEvent *event) override {
        return event->type() == QEvent::DeferredDelete;
    }
};

/// Calls `act` on the next modal dialog of this type, which lasts through it even if it closes.
template <class Dialog>
void onDialog(std::function<void(Dialog &)> act) {
    auto *poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, poll, [poll, act = std::move(act)] {
        if (auto *dialog = qobject_cast<Dialog *>(QApplication::activeModalWidget())) {
            poll->stop();
            Spared spared;
            dialog->installEventFilter(&spared);
            act(*dialog);
            poll->deleteLater();
        }
    });
    poll->start(1);
}

/// Presses a button of the next message box, and keeps its text.
inline void answer(QMessageBox::StandardButton button, QString *text = nullptr) {
    onDialog<QMessageBox>([=](QMessageBox &box) {
        if (text)
            *text = box.text();
        QTest::mouseClick(box.button(button), Qt::LeftButton);
    });
}

/// Types a path into the next file dialog.
inline void chooseFile(const QString &path) {
    onDialog<QFileDialog>([path](QFileDialog &dialog) {
        auto *name = dialog.findChild<QLineEdit *>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

/// The visible control with this object name, or else with this text or accessible name.
template <class Widget>
Widget &control(const QWidget &within, const QString &name) {
    QCoreApplication::processEvents();
    for (Widget *widget : within.findChildren<Widget *>())
        if (widget->isVisible() &&
            (widget->objectName() == name || widget->accessibleName() == name ||
             widget->property("text") == name))
            return *widget;
    qFatal("no control is named %s", qPrintable(name));
}

inline void clickIn(const QWidget &within, const QString &button) {
    auto &found = control<QAbstractButton>(within, button);
    finish([&] { QTest::mouseClick(&found, Qt::LeftButton); });
}

inline void dropFiles(QWidget &target, const QStringList &paths) {
    QList<QUrl> urls;
    for (const QString &path : paths)
        urls << QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath());
    QMimeData dropped;
    dropped.setUrls(urls);
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&target, &enter);
    QCoreApplication::sendEvent(&target, &drop);
}

/// Clicks the entry of an open menu whose text, without its mnemonic, starts as given.
inline void chooseInMenu(const QString &start) {
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    for (QAction *action : menu ? menu->actions() : QList<QAction *>())
        if (action->text().remove('&').startsWith(start)) {
            menu->setActiveAction(action);
            finish([&] { QTest::keyClick(menu, action->menu() ? Qt::Key_Right : Qt::Key_Return); });
            return;
        }
    qFatal("no menu entry starts with %s", qPrintable(start));
}

/// What is on the screen, without painting again.
inline QImage onScreen(QWidget &widget) {
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    const QPoint corner = widget.mapTo(widget.window(), QPoint());
    return widget.screen()
        ->grabWindow(widget.window()->winId(), corner.x(), corner.y(), widget.width(),
                     widget.height())
        .toImage()
        .convertToFormat(QImage::Format_RGB32);
}

inline void turnWheel(QWidget &widget, QPointF at, int notches) {
    QWheelEvent event(at, widget.mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(&widget, &event);
}

struct WindowFixture {
    explicit WindowFixture(const Scene &scene = loadExample("dinner"), QSize size = {1366, 768})
        : window(scene) {
        view.showFigure("overview"); // It has a cell of every matrix.
        window.resize(size);
        window.show();
        activate();
    }

    /// Shortcuts need this again after a dialog.
    void activate() {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("the window did not become active");
    }
    Cell cell(const QString &address) const {
        return parseCell(document.scene(), address, view.view().head);
    }
    double value(const QString &address) const { return document.snapshot()->value(cell(address)); }
    ValueSlider &slider(const QString &address) const {
        return control<ValueSlider>(window, address);
    }

    void press(const QKeySequence &keys) {
        finish([&] { QTest::keySequence(&window, keys); });
        QCoreApplication::processEvents();
    }
    void click(const QString &button) { clickIn(window, button); }
    void clickCell(const QString &address) {
        QTest::mouseClick(&canvas, Qt::LeftButton, {},
                          canvas.rectOf(cell(address)).center().toPoint());
    }
    void openCellMenu(const QString &address) {
        const QPoint at = canvas.rectOf(cell(address)).center().toPoint();
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, canvas.mapToGlobal(at));
        QCoreApplication::sendEvent(&canvas, &event);
    }
    /// Types into the field beside a slider.
    void type(const QString &address, const QString &text) {
        auto &field = control<NumberField>(window, address);
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }
    /// Takes hold of a slider's handle and moves it in a few steps, without letting go.
    void dragTo(const QString &address, double target) {
        ValueSlider &moved = slider(address);
        const double start = value(address);
        QTest::mousePress(&moved, Qt::LeftButton, {}, moved.positionOf(start));
        for (int step = 1; step <= 4; ++step)
            QTest::mouseMove(&moved, moved.positionOf(std::lerp(start, target, step / 4.0)));
    }
    void release(const QString &address) { QTest::mouseRelease(&slider(address), Qt::LeftButton); }

    /// The text painted inside a cell.
    QStringList shownIn(const QString &address) {
        const Picture &picture = canvas.picture();
        const Grid *grid = picture.gridOf(cell(address));
        QStringList texts;
        for (const Layer &layer : picture.layers)
            for (const Item &item : layer.items)
                if (const auto *lettering = std::get_if<Lettering>(&item.content))
                    if (grid && grid->rectOf(cell(address)).contains(item.bounds.center()))
                        texts << lettering->text;
        return texts;
    }
    bool shows(const QString &text) { return canvas.picture().texts().join(' ').contains(text); }

    ScratchHome home;
    MainWindow window;
    Document &document = window.workspace().document;
    ViewState &view = window.workspace().view;
    Canvas &canvas = window.workspace().canvas;
};

} // namespace attention
