#pragma once

#include "core/base/translation.h"
#include "tests/ui/window_fixture.h"
#include "ui/lessons/lessons.h"
#include "ui/platform/keys.h"
#include "ui/presenter/presenter.h"
#include "ui/presenter/slide_view.h"

#include <random>

namespace attention {

/// Uses a window at random, through the mouse and the keyboard. It knows kinds of widgets and no
/// features, so it comes to whatever menus, keys, controls and dialogs the window has.
class RandomUser {
public:
    explicit RandomUser(std::uint32_t seed) : m_random(seed) {}

    /// The scene's figure, or the slide of an open lesson.
    static Canvas &canvasOf(MainWindow &window) {
        for (Canvas *canvas : window.centralWidget()->findChildren<Canvas *>())
            if (canvas->isVisible())
                return *canvas;
        qFatal("no figure is on show");
    }

    /// Does one thing, and sees to the end whatever that opens.
    void act(MainWindow &window) {
        if (!window.isActiveWindow()) {
            window.activateWindow();
            QCoreApplication::processEvents();
        }
        const int choice = below(20);
        if (choice < 8)
            useAnyControl(window);
        else if (choice < 13)
            useFigure(canvasOf(window));
        else if (choice < 16)
            openMenu(window);
        else if (choice < 19 || below(4) > 0)
            pressKey(window);
        else
            resize(window);
        seeToTheEnd(window);
    }

    /// Stops a run or a motion, and leaves a text that is being typed, which is a gesture too.
    static void pause(MainWindow &window) {
        for (QToolButton *button : window.findChildren<QToolButton *>())
            if (button->text() == tr("Pause"))
                button->click();
        Canvas &canvas = canvasOf(window);
        canvas.view().motion().finish();
        if (canvas.document().inGesture() && isText(window.focusWidget()))
            canvas.setFocus();
    }

    QStringList lastDeeds() const { return m_deeds.last(std::min<qsizetype>(14, m_deeds.size())); }

    int below(qsizetype count) { return int(m_random() % count); }
    template <class Value>
    Value oneOf(const QList<Value> &values) {
        return values[below(values.size())];
    }
    void press(QWidget &window, QKeyCombination keys) {
        m_deeds << "key " + keyName(keys);
        QTest::keyClick(window.windowHandle(), keys.key(), keys.keyboardModifiers());
    }
    QPoint pointOn(Canvas &canvas) {
        const Picture &picture = canvas.picture();
        QList<QList<QRectF>> kinds(3);
        for (const Grid &grid : picture.grids)
            kinds[0] << canvas.toWidget(grid.rect);
        for (const Hotspot &spot : picture.hotspots)
            kinds[1] << canvas.toWidget(spot.rect);
        for (const Handle &handle : picture.handles)
            kinds[2] << canvas.toWidget({handle.at, QSizeF(1, 1)});
        kinds << kinds[0] << kinds[1] << QList<QRectF>{canvas.rect()};
        kinds.removeIf([](const QList<QRectF> &areas) { return areas.isEmpty(); });
        return pointIn(oneOf(oneOf(kinds)).toAlignedRect());
    }
    void drag(QWidget &widget, QPoint at) {
        const QPointer<QWidget> held = &widget;
        QTest::mousePress(&widget, Qt::LeftButton, {}, at);
        for (int step = 0; step < 2 && held; ++step) {
            QTest::mouseMove(held, at += QPoint{below(61) - 30, below(61) - 30});
            QCoreApplication::processEvents();
        }
        if (held)
            QTest::mouseRelease(held, Qt::LeftButton, {}, at);
    }

private:
    static bool isText(const QWidget *widget) {
        return qobject_cast<const QLineEdit *>(widget) ||
               qobject_cast<const QPlainTextEdit *>(widget);
    }
    // These would leave the test, for the desktop, a printer or the network.
    static bool isAvoided(const QAction *action) {
        return action->shortcut() == QKeySequence(Qt::Key_F11) ||
               std::ranges::any_of(QList{Qt::Key_Q, Qt::Key_P, Qt::Key_M}, [&](Qt::Key key) {
                   return action->shortcut() == QKeySequence(Qt::CTRL | key);
               });
    }
    static bool isUsable(const QWidget *widget) {
        for (const QWidget *outer = widget; outer; outer = outer->parentWidget())
            if (QByteArray(outer->metaObject()->className()).startsWith("attention::Model"))
                return false;
        return widget->isVisible() && widget->isEnabled();
    }

    QPoint pointIn(const QRect &rect) {
        return rect.topLeft() + QPoint{below(rect.width() + 1), below(rect.height() + 1)};
    }

    // A kind is drawn first, or the many sliders would leave the other controls few turns.
    void useAnyControl(QWidget &window) {
        QMap<QByteArray, QWidgetList> kinds;
        for (QWidget *widget : window.findChildren<QWidget *>()) {
            const QWidget *parent = widget->parentWidget();
            if (widget->window() != &window || !isUsable(widget) ||
                qobject_cast<const QAbstractSpinBox *>(parent))
                continue;
            for (const char *kind :
                 {"QAbstractButton", "QAbstractSlider", "QAbstractSpinBox", "QAbstractItemView",
                  "QComboBox", "QLineEdit", "QPlainTextEdit", "QTabBar", "attention::HeadMap"})
                if (widget->inherits(kind))
                    kinds[kind + QByteArray(" in ") + parent->metaObject()->className()] << widget;
        }
        if (kinds.isEmpty())
            return;
        const QWidgetList kind = oneOf(kinds.values());
        const QList<QPointer<QWidget>> controls(kind.begin(), kind.end());
        for (int turn = 0; turn <= controls.size() / 6 && turn < 3; ++turn)
            if (QWidget *control = oneOf(controls);
                control && isUsable(control) && !QApplication::activePopupWidget() &&
                (window.isModal() || !QApplication::activeModalWidget()))
                use(*control);
    }

    void use(QWidget &control) {
        m_deeds << control.metaObject()->className() + (' ' + control.accessibleName()) + ' ' +
                       control.property("text").toString();
        if (qobject_cast<QAbstractButton *>(&control)) {
            QTest::keyClick(&control, Qt::Key_Space);
        } else if (isText(&control)) {
            type(control);
        } else if (qobject_cast<QComboBox *>(&control) || control.inherits("QAbstractSpinBox")) {
            QTest::keyClick(&control, below(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
        } else if (const auto *tabs = qobject_cast<QTabBar *>(&control)) {
            if (const QRect tab = tabs->tabRect(below(tabs->count())); !tab.isEmpty())
                QTest::mouseClick(&control, Qt::LeftButton, {}, tab.center());
        } else if (const auto *list = qobject_cast<QAbstractItemView *>(&control)) {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, pointIn(list->rect()));
        } else {
            drag(control, pointIn(control.rect()));
        }
    }

    void type(QWidget &field) {
        static const QStringList numbers{"0", "-1.5", "0.333", "2", "12", "1e200", "x"};
        static const QStringList words{"Zoe", "Emma",   "Emma orders ", "<b>R&D</b>",
                                       " ",   "a, [b]", "$x_1$ {#1}",   "{weights[#1,#2]}",
                                       "3"};
        const QString text =
            oneOf(field.inherits("attention::NumberField") || below(3) == 0 ? numbers : words);
        m_deeds << "type " + text;
        const QPointer<QWidget> typed = &field;
        field.setFocus();
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, text);
        if (typed)
            QTest::keyClick(typed, below(4) == 0 ? Qt::Key_Tab : Qt::Key_Return);
    }

    void useFigure(Canvas &canvas) {
        const QPoint at = pointOn(canvas);
        const QList<PhrasePlace> phrases = canvas.phrasePlaces();
        const int way = below(7);
        m_deeds << QString("figure, way %1 at %2, %3").arg(way).arg(at.x()).arg(at.y());
        if (way < 2) {
            QTest::mouseClick(&canvas, Qt::LeftButton, {}, at);
        } else if (way < 4) {
            drag(canvas, at);
        } else if (way == 4) {
            turnWheel(canvas, at, below(9) - 3);
        } else if (way == 5) {
            QContextMenuEvent event(QContextMenuEvent::Mouse, at, canvas.mapToGlobal(at));
            QCoreApplication::sendEvent(&canvas, &event);
        } else {
            const bool onText = !phrases.isEmpty() && below(4) > 0;
            const QPoint place = onText ? oneOf(phrases).rect.center().toPoint() : at;
            QTest::mouseClick(&canvas, Qt::LeftButton, {}, place);
            QTest::mouseDClick(&canvas, Qt::LeftButton, {}, place);
            QTest::mouseRelease(&canvas, Qt::LeftButton, {}, place);
            if (QWidget *field = canvas.window()->focusWidget(); isText(field))
                type(*field);
        }
    }

    // File comes seldom, since most of its entries replace the scene or end at a file dialog.
    void openMenu(MainWindow &window) {
        Workspace &workspace = window.workspace();
        QMenu *menu =
            oneOf<QMenu *>({&workspace.fileMenu, &workspace.helpMenu, &workspace.editMenu,
                            &workspace.editMenu, &workspace.lessonMenu, &workspace.lessonMenu,
                            &workspace.viewMenu, &workspace.viewMenu, &workspace.viewMenu});
        if (menu == &workspace.viewMenu && below(2) == 0) // Pages, charts and heatmaps.
            menu = menu->actions().at(std::max(0, below(5) - 2))->menu();
        if (menu->menuAction()->isEnabled())
            menu->popup(window.pos());
    }

    template <class Command>
    static QList<QKeyCombination> keysIn(const KeyTable<Command> &table) {
        QList<QKeyCombination> keys;
        for (const auto &line : table.lines)
            for (const auto &binding : line.bindings)
                keys += binding.keys;
        return keys;
    }

    void pressKey(MainWindow &window) {
        QList<QKeyCombination> shortcuts;
        for (const QAction *action : window.findChildren<QAction *>())
            if (action->isEnabled() && !action->shortcut().isEmpty() && !isAvoided(action))
                shortcuts << action->shortcut()[0];
        canvasOf(window).setFocus();
        press(window, oneOf(oneOf<QList<QKeyCombination>>(
                          {keysIn(figureKeys()),
                           keysIn(figureKeys()),
                           shortcuts,
                           {Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}})));
    }

    void resize(MainWindow &window) {
        window.resize(oneOf<QSize>({{1024, 700}, {1024, 700}, {900, 500}, {420, 700}}));
        m_deeds << "resize to " + QString::number(window.width());
    }

    void chooseIn(QMenu &menu) {
        QList<QAction *> actions = menu.actions();
        actions.removeIf([](const QAction *action) {
            return action->isSeparator() || !action->isEnabled() || isAvoided(action);
        });
        if (actions.isEmpty()) {
            while (QWidget *popup = QApplication::activePopupWidget())
                popup->close();
            return;
        }
        QAction *action = oneOf(actions);
        m_deeds << "menu " + action->text();
        menu.setActiveAction(action);
        if (QApplication::activePopupWidget() == &menu) // Or else a submenu has opened.
            QTest::keyClick(&menu, Qt::Key_Return);
    }

    // No file is ever chosen. Other dialogs have some controls used before they are left.
    void answer(QDialog &dialog) {
        m_deeds << "dialog " + dialog.windowTitle();
        if (!qobject_cast<QFileDialog *>(&dialog) && below(5) > 0)
            useAnyControl(dialog);
        else
            dialog.reject();
    }

    void seeToTheEnd(MainWindow &window) {
        for (QDeadlineTimer deadline(120'000); !deadline.hasExpired();) {
            QCoreApplication::processEvents();
            QWidget *popup = QApplication::activePopupWidget();
            Presenter *presenter = window.lessons().presenter();
            if (auto *menu = qobject_cast<QMenu *>(popup)) {
                chooseIn(*menu);
            } else if (popup) {
                popup->close();
            } else if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget())) {
                answer(*dialog);
            } else if (presenter && presenter->isVisible()) {
                if (below(8) > 0)
                    press(*presenter, oneOf(keysIn(presentingKeys())));
                else
                    presenter->close();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            } else if (pendingTasks == 0) {
                for (QDialog *beside : window.findChildren<QDialog *>())
                    beside->close();
                return;
            }
        }
        qFatal("the window hangs after %s", qPrintable(lastDeeds().join('\n')));
    }

    std::mt19937 m_random;
    QStringList m_deeds;
};

} // namespace attention
