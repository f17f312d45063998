#include "ui/presenter/presenter.h"

#include "ui/models/model_bar.h"
#include "ui/platform/keys.h"
#include "ui/platform/page.h"
#include "ui/presenter/presenter_console.h"
#include "ui/presenter/slide_view.h"
#include "ui/render/figures/model/picking.h"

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

// A sentence may have any letter.
bool isSentenceField(const QWidget &focus) {
    if constexpr (!inBrowser)
        return qobject_cast<const QLineEdit *>(&focus) &&
               qobject_cast<const ModelBar *>(focus.parentWidget());
    return false;
}

bool holdsValues(const QWidget &widget) {
    return qobject_cast<const QSlider *>(&widget) ||
           qobject_cast<const QAbstractSpinBox *>(&widget) ||
           qobject_cast<const QComboBox *>(&widget) || qobject_cast<const SlideView *>(&widget);
}

void replay(MotionPlayer &motion) {
    motion.finish();
    const double stop = motion.progress();
    motion.seek(0);
    motion.playTo(stop);
}

} // namespace

bool Presenter::eventFilter(QObject *watched, QEvent *event) {
    auto *widget = qobject_cast<QWidget *>(watched);
    if (!widget || (widget->window() != this && widget->window() != m_console.get()))
        return false;
    for (const QWidget *outer = widget; outer; outer = outer->parentWidget())
        if (qobject_cast<const PhraseEditor *>(outer)) // A name may have any letter.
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
        return m_tool != Tool::None && qobject_cast<SlideView *>(widget);
    default:
        return false;
    }
}

bool Presenter::takeMouse(const QMouseEvent &event, QWidget &widget) {
    // A click anywhere is the way back from these, for a hand that has no keys.
    if (event.type() == QEvent::MouseButtonPress && &widget == m_keyList) {
        m_keyList->deleteLater();
        return true;
    }
    if (event.type() == QEvent::MouseButtonPress && &widget == this && isBlank())
        setBlank(false);
    // Beside a tool or the drawer, the buttons wait until the mouse comes to the top edge.
    const bool calls = !event.buttons() && ((m_tool == Tool::None && !isDrawerOpen()) ||
                                            event.position().y() < 0.06 * widget.height());
    if (event.type() == QEvent::MouseMove && &widget == m_slide && !m_console && calls)
        showButtons();
    if (auto *slide = qobject_cast<SlideView *>(&widget); slide && m_tool != Tool::None)
        return isInking() ? drawAt(event, *slide) : pointAt(event, *slide);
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
        const Hotspot *spot = slide.picture().hotspotAt(point);
        if (spot && spot->action == Hotspot::Pick)
            slide.view().change([cell = spot->cell](View &view) { pick(view, cell); });
        else
            slide.view().select(onCell ? std::optional(grid->cellAt(point)) : std::nullopt);
    }
    return true;
}

bool Presenter::drawAt(const QMouseEvent &event, SlideView &slide) {
    const QPointF point = slide.toPicture(event.position());
    if (event.type() == QEvent::MouseButtonRelease) {
        m_ink.lift();
        return false; // The slide must hear the end of a drag that began before the drawing.
    }
    if (event.type() == QEvent::MouseMove) {
        m_ink.drag(point, slide.picture().size);
    } else if (event.button() == Qt::LeftButton) {
        if (m_buttons)
            m_buttons->hide();
        m_ink.press(m_tool, point, slide.picture().size);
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
    // A clicker's own keys count with any modifier; some layouts need Shift for the full stop.
    const bool turns = key == Qt::Key_F5 || key == Qt::Key_PageDown || key == Qt::Key_PageUp;
    if (isSentenceField(focus) && !turns)
        return key == Qt::Key_Escape ? [this] { focusSlide(); } : std::function<void()>();
    const bool editsText = key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Period ||
                           key == Qt::Key_Escape || key == Qt::Key_Home || key == Qt::Key_End ||
                           keys == presentingKeys().firstKey(Undo);
    if ((editsText && isTyping(focus)) ||
        (wantsUpAndDown(focus) && presentingKeys().keysOf(Adjust).contains(QKeyCombination(key))))
        return {};
    // Shift with an arrow is left to sliders and cells.
    const bool fromClicker = turns || key == Qt::Key_Period;
    const auto command = presentingKeys().commandOf(fromClicker ? key : keys);
    if (!command)
        return {};
    if (command == Press) { // Space is taken.
        auto *button = qobject_cast<QAbstractButton *>(&focus);
        return button ? [button] { button->click(); } : std::function<void()>();
    }
    if (command == Leave && isInking()) // Leaving would lose all the ink.
        return [this] { setTool(Tool::None); };
    return [this, command] { run(*command); };
}

void Presenter::run(PresentingKey command) {
    using enum PresentingKey;
    const auto take = [this](Tool tool) { setTool(tool == m_tool ? Tool::None : tool); };
    switch (command) {
    case Next:
        return turn([this] { m_player.next(); });
    case Back:
        return turn([this] { m_player.back(); });
    case First:
        return turn([this] { m_player.play(0); });
    case Last:
        return turn([this] { m_player.play(m_player.stepCount() - 1); });
    case Blank:
        return setBlank(!isBlank());
    case Pointer:
        return take(Tool::Pointer);
    case Pen:
        return take(Tool::Pen);
    case Highlighter:
        return take(Tool::Highlighter);
    case Eraser:
        return take(Tool::Eraser);
    case ClearInk:
        return m_ink.clear();
    case Undo:
        return isInking() ? m_ink.undo() : m_player.document().history().undo();
    case Swap:
        return swapScreens();
    case Drawer:
        return setDrawerOpen(!m_console && !isDrawerOpen());
    case Reset:
        m_chosen.clear();
        return m_player.resetChanges();
    case Keep:
        return m_player.keepChanges();
    case Replay:
        return replay(m_player.view().motion());
    case Help:
        return toggleKeys();
    case Leave:
        close();
        return;
    case Start: // Some clickers send it again.
    case StartHere:
    case Adjust:
    case Press:
        return;
    }
}

} // namespace attention
