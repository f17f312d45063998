#include "ui/presenter/presenter.h"

#include "ui/platform/keys.h"
#include "ui/presenter/presenter_console.h"
#include "ui/presenter/slide_view.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSlider>

namespace attention {
namespace {

bool isTyping(const QWidget &focus) {
    const auto *field = qobject_cast<const QLineEdit *>(&focus);
    if (!field &&
        qobject_cast<const QAbstractSpinBox *>(&focus)) // Qt gives no other way to its field.
        field = focus.findChild<QLineEdit *>();
    return field && field->isModified();
}

bool holdsValues(const QWidget &widget) {
    return qobject_cast<const QSlider *>(&widget) ||
           qobject_cast<const QAbstractSpinBox *>(&widget) ||
           qobject_cast<const QComboBox *>(&widget) || qobject_cast<const SlideView *>(&widget);
}

} // namespace

bool Presenter::eventFilter(QObject *watched, QEvent *event) {
    auto *widget = qobject_cast<QWidget *>(watched);
    if (!widget || (widget->window() != this && widget->window() != m_console.get()))
        return false;
    switch (event->type()) {
    case QEvent::Close:
        if (widget == m_console.get())
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        return false;
    case QEvent::KeyPress:
        return takeKey(*static_cast<QKeyEvent *>(event), *widget);
    case QEvent::KeyRelease: // By now Tab has moved the focus.
        if (const int key = static_cast<QKeyEvent *>(event)->key();
            key == Qt::Key_Tab || key == Qt::Key_Backtab)
            m_chosen = QApplication::focusWidget();
        return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return takeMouse(*static_cast<QMouseEvent *>(event), *widget);
    case QEvent::ContextMenu:
        return m_pointing && qobject_cast<SlideView *>(widget);
    default:
        return false;
    }
}

bool Presenter::takeMouse(const QMouseEvent &event, QWidget &widget) {
    if (auto *slide = qobject_cast<SlideView *>(&widget); slide && m_pointing)
        return pointAt(event, *slide);
    if (event.type() == QEvent::MouseMove && &widget == m_slide && !m_console && !isDrawerOpen())
        showButtons();
    if (QWidget *focus = QApplication::focusWidget(); event.type() == QEvent::MouseButtonPress &&
                                                      focus && focus->isAncestorOf(&widget) &&
                                                      holdsValues(*focus))
        m_chosen = focus;
    return false;
}

// A drag only moves the dot, and a click only selects.
bool Presenter::pointAt(const QMouseEvent &event, SlideView &slide) {
    const QPointF point = slide.toPicture(event.position());
    showPointer(point);
    if (event.isBeginEvent())
        m_pointerPress = event.position();
    if (event.type() != QEvent::MouseButtonRelease)
        return true;
    const std::optional<QPointF> press = std::exchange(m_pointerPress, std::nullopt);
    if (!press) // The slide must hear the end of a drag that began before the pointing.
        return false;
    if (event.button() == Qt::LeftButton &&
        (event.position() - *press).manhattanLength() < QApplication::startDragDistance()) {
        const Grid *grid = slide.picture().gridAt(point);
        const bool onCell = grid && hasCell(slide.document().scene(), grid->cellAt(point));
        slide.view().select(onCell ? std::optional(grid->cellAt(point)) : std::nullopt);
    }
    return true;
}

bool Presenter::takeKey(const QKeyEvent &event, QWidget &focus) {
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    const Qt::Key key = latinKey(event), place = keyByPosition(event);
    auto act = actionFor(modifiers | key, focus);
    // A clicker sends a place on the keyboard. Its blank button types ":" on a French layout.
    if (!act && !modifiers && presentingKeys().commandOf(place) == PresentingKey::Blank)
        act = actionFor(place, focus);
    if (!act)
        return false;
    const auto command = presentingKeys().commandOf(key);
    if (command != PresentingKey::Help && m_keyList) {
        toggleKeys();
        if (command == PresentingKey::Leave)
            return true;
    }
    if (isTyping(focus)) // A half-typed value belongs to this step, not to the next.
        focus.clearFocus();
    act();
    return true;
}

// Some clickers send ↓ and ↑, so a step's own selection, or a focus left over, must not take them.
bool Presenter::wantsUpAndDown(const QWidget &focus) const {
    const bool isSlide = qobject_cast<const SlideView *>(&focus);
    return &focus == m_chosen && !isBlank() && (!isSlide || m_player.view().view().selection);
}

// As in slide programs, the first click after blanking only brings the slide back.
void Presenter::turn(const std::function<void()> &move) {
    m_chosen.clear();
    if (isBlank())
        setBlank(false);
    else
        move();
}

std::function<void()> Presenter::actionFor(QKeyCombination keys, QWidget &focus) {
    using enum PresentingKey;
    const Qt::Key key = keys.key();
    const bool editsText = key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Period ||
                           key == Qt::Key_Escape || key == Qt::Key_Home || key == Qt::Key_End ||
                           keys == presentingKeys().firstKey(Undo);
    if ((editsText && isTyping(focus)) ||
        (wantsUpAndDown(focus) && presentingKeys().keysOf(Adjust).contains(QKeyCombination(key))))
        return {};
    // A clicker's own keys count with any modifier; some layouts need Shift for the full stop.
    // Shift with an arrow is left to sliders and cells.
    const bool fromClicker = key == Qt::Key_F5 || key == Qt::Key_PageDown ||
                             key == Qt::Key_PageUp || key == Qt::Key_Period;
    const auto command = presentingKeys().commandOf(fromClicker ? key : keys);
    if (!command)
        return {};
    switch (*command) {
    case Start: // Some clickers send it again.
        return [] {};
    case Next:
        return [this] { turn([this] { m_player.next(); }); };
    case Back:
        return [this] { turn([this] { m_player.back(); }); };
    case First:
        return [this] { turn([this] { m_player.play(0); }); };
    case Last:
        return [this] { turn([this] { m_player.play(m_player.stepCount() - 1); }); };
    case Blank:
        return [this] { setBlank(!isBlank()); };
    case Pointer:
        return [this] { setPointing(!m_pointing); };
    case Swap:
        return [this] { swapScreens(); };
    case Drawer:
        return [this] { setDrawerOpen(!m_console && !isDrawerOpen()); };
    case Reset:
        return [this] {
            m_chosen.clear();
            m_player.resetChanges();
        };
    case Keep:
        return [this] { m_player.keepChanges(); };
    case Replay:
        return [&motion = m_player.view().motion()] {
            motion.finish();
            const double stop = motion.progress();
            motion.seek(0);
            motion.playTo(stop);
        };
    case Help:
        return [this] { toggleKeys(); };
    case Leave:
        return [this] { close(); };
    case Undo:
        return [this] { m_player.document().history().undo(); };
    case Press: // Space is taken.
        if (auto *button = qobject_cast<QAbstractButton *>(&focus))
            return [button] { button->click(); };
        return {};
    default:
        return {};
    }
}

} // namespace attention
