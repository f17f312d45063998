#include "ui/widgets/presenter.h"

#include "ui/widgets/lesson_bar.h"
#include "ui/widgets/presenter_console.h"
#include "ui/widgets/refusal_bar.h"
#include "ui/widgets/side_panel.h"
#include "ui/widgets/slide_view.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScreen>
#include <QToolButton>
#include <QVBoxLayout>
#include <QWindow>

namespace attention {
namespace {

// The primary screen first. Screens that mirror another count as one.
QList<QScreen *> distinctScreens() {
    QList<QScreen *> screens;
    for (QScreen *screen : QGuiApplication::screens())
        if (std::none_of(screens.begin(), screens.end(), [&](const QScreen *known) {
                return known->geometry().intersects(screen->geometry());
            }))
            screens << screen;
    return screens;
}

void fillScreen(QWidget &window, QScreen *screen) {
    if (window.isVisible() && window.geometry() == screen->geometry())
        return;
    // Window managers move no window that is full screen.
    window.hide();
    window.setWindowState(Qt::WindowNoState);
    window.setScreen(screen);
    window.setGeometry(screen->geometry());
    window.showFullScreen();
}

bool isTyping(const QWidget &focus) {
    const auto *field = qobject_cast<const QLineEdit *>(&focus);
    if (!field && focus.inherits("QAbstractSpinBox"))
        field = focus.findChild<QLineEdit *>();
    return field && field->isModified();
}

} // namespace

Presenter::Presenter(LessonPlayer &player, QScreen *home)
    : m_player(player), m_home(home), m_content(new QWidget), m_slide(new SlideView(player)) {
    setWindowTitle(tr("Slides – Attention Table"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_QuitOnClose, false);
    m_clock.start();
    auto *row = new QHBoxLayout(m_content);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_slide, 1);
    auto *whole = new QHBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSizeConstraint(QLayout::SetNoConstraint);
    whole->addWidget(m_content);
    showRefusals(player.document(), *m_slide, [this] { return !m_console; });
    connect(m_slide, &SlideView::pointed, this, &Presenter::showPointer);

    // Queued, because Qt is still moving windows off a screen when it says that it has gone.
    const auto watch = [this](QScreen *screen) {
        connect(screen, &QScreen::geometryChanged, this, &Presenter::placeWindows,
                Qt::QueuedConnection);
    };
    for (QScreen *screen : QGuiApplication::screens())
        watch(screen);
    connect(qApp, &QGuiApplication::screenAdded, this, watch);
    const auto placeSoon = [this] {
        QMetaObject::invokeMethod(this, &Presenter::placeWindows, Qt::QueuedConnection);
    };
    connect(qApp, &QGuiApplication::screenAdded, this, placeSoon);
    connect(qApp, &QGuiApplication::screenRemoved, this, placeSoon);
    qApp->installEventFilter(this); // To see the clicker's keys before the focused control does.
    placeWindows();
    m_slide->setFocus();
}

Presenter::~Presenter() {
    qApp->removeEventFilter(this);
}

void Presenter::placeWindows() {
    const QList<QScreen *> screens = distinctScreens();
    if (screens.isEmpty())
        return;
    if (screens.size() == 1) {
        m_console.reset();
        fillScreen(*this, screens.first());
        activateWindow();
        return;
    }
    setDrawerOpen(false);
    if (!m_console)
        openConsole();
    const qsizetype lecturer = std::max<qsizetype>(0, screens.indexOf(m_home)) + m_swaps;
    fillScreen(*this, screens[(lecturer + 1) % screens.size()]);
    fillScreen(*m_console, screens[lecturer % screens.size()]);
    m_console->activateWindow();
}

void Presenter::openConsole() {
    m_console = std::make_unique<PresenterConsole>(m_player, *this, m_clock);
    m_console->setAttribute(Qt::WA_QuitOnClose, false);
    connect(&m_console->slide(), &SlideView::pointed, this, &Presenter::showPointer);
    LessonBar &bar = m_console->bar();
    const auto addSwitch = [&](const QString &name, const QString &text, const QString &key,
                               const std::function<void()> &flip) {
        QToolButton *button = bar.addButton(text, key, flip);
        button->setObjectName(name);
        button->setCheckable(true);
    };
    addSwitch("blank", tr("Blank"), "B", [this] { setBlank(!isBlank()); });
    addSwitch("pointer", tr("Pointer"), "L", [this] { setPointing(!m_pointing); });
    bar.addButton(tr("Swap screens"), "S", [this] { swapScreens(); });
    bar.addButton(tr("Leave"), tr("Esc"), [this] { close(); });
    setBlank(isBlank());
    setPointing(m_pointing);
}

void Presenter::swapScreens() {
    if (m_console) {
        ++m_swaps;
        placeWindows();
    }
}

void Presenter::setBlank(bool blank) {
    m_content->setHidden(blank);
    setCursor(blank ? Qt::BlankCursor : Qt::ArrowCursor);
    if (m_console)
        m_console->findChild<QToolButton *>("blank")->setChecked(blank);
    if (!blank && !focusWidget())
        m_slide->setFocus();
}

void Presenter::setPointing(bool pointing) {
    m_pointing = pointing;
    m_slide->setPointing(pointing);
    SlideView *underMouse = m_slide;
    if (m_console) {
        m_console->slide().setPointing(pointing);
        m_console->findChild<QToolButton *>("pointer")->setChecked(pointing);
        if (m_console->slide().underMouse())
            underMouse = &m_console->slide();
    }
    const QPoint point = underMouse->underMouse() ? underMouse->mapFromGlobal(QCursor::pos())
                                                  : underMouse->rect().center();
    showPointer(pointing ? std::optional(underMouse->toPicture(point)) : std::nullopt);
}

void Presenter::showPointer(const std::optional<QPointF> &point) {
    m_slide->showPointer(point);
    if (m_console)
        m_console->slide().showPointer(point);
}

void Presenter::setDrawerOpen(bool open) {
    if (open && !m_drawer) {
        m_drawer = new QWidget;
        m_drawer->setObjectName("drawer");
        m_drawer->setAutoFillBackground(true);
        auto *bar = new LessonBar(m_player, false);
        bar->addButton(tr("Shut"), "D", [this] { setDrawerOpen(false); });
        auto *column = new QVBoxLayout(m_drawer);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(new SidePanel(m_player.document(), m_player.view()));
        column->addWidget(bar);
        static_cast<QHBoxLayout *>(m_content->layout())->insertWidget(0, m_drawer);
    }
    if (m_buttons)
        m_buttons->hide();
    if (!open)
        m_slide->setFocus();
    if (m_drawer)
        m_drawer->setVisible(open);
}

// For a lecturer who does not know the keys. They go again once the mouse rests.
void Presenter::showButtons() {
    if (!m_buttons) {
        m_buttons = new LessonBar(m_player, true, m_slide);
        m_buttons->setAutoFillBackground(true);
        m_buttons->addButton(tr("Sliders"), "D", [this] { setDrawerOpen(true); });
        m_buttons->addButton(tr("Leave"), tr("Esc"), [this] { close(); });
        m_mouseRest.setSingleShot(true);
        connect(&m_mouseRest, &QTimer::timeout, this, [this] {
            if (!m_buttons->underMouse())
                m_buttons->hide();
        });
    }
    m_buttons->adjustSize();
    m_buttons->move(m_slide->rect().bottomRight() - m_buttons->rect().bottomRight());
    m_buttons->show();
    m_mouseRest.start(2000);
}

// As in slide programs, the first click after blanking only brings the slide back.
void Presenter::turn(const std::function<void()> &move) {
    if (isBlank())
        setBlank(false);
    else
        move();
}

std::function<void()> Presenter::actionFor(QKeyCombination keys, QWidget &focus) {
    const auto modifiers = keys.keyboardModifiers() & ~Qt::KeypadModifier;
    const int key = keys.key();
    if (key == Qt::Key_F5) // Some clickers send it again.
        return [] {};
    const bool turnsPage = key == Qt::Key_PageDown || key == Qt::Key_PageUp;
    const bool editsNumber = key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Period ||
                             key == Qt::Key_Escape || key == Qt::Key_Home || key == Qt::Key_End;
    if (editsNumber && isTyping(focus))
        return {};
    History &undo = m_player.document().history();
    if (modifiers == Qt::ControlModifier && key == Qt::Key_Z && !isTyping(focus))
        return [&undo] { undo.undo(); };
    // Shift with an arrow is left to sliders and cells; some layouts need it for the full stop.
    if (modifiers && !turnsPage && key != Qt::Key_Period)
        return {};
    switch (key) {
    case Qt::Key_PageDown:
    case Qt::Key_Right:
    case Qt::Key_Space:
        return [this] { turn([this] { m_player.next(); }); };
    case Qt::Key_PageUp:
    case Qt::Key_Left:
        return [this] { turn([this] { m_player.back(); }); };
    case Qt::Key_Home:
        return [this] { turn([this] { m_player.play(0); }); };
    case Qt::Key_End:
        return [this] { turn([this] { m_player.play(m_player.stepCount() - 1); }); };
    case Qt::Key_B:
    case Qt::Key_Period:
        return [this] { setBlank(!isBlank()); };
    case Qt::Key_L:
        return [this] { setPointing(!m_pointing); };
    case Qt::Key_S:
        return [this] { swapScreens(); };
    case Qt::Key_D:
        return [this] { setDrawerOpen(!m_console && !isDrawerOpen()); };
    case Qt::Key_R:
        return [this] { m_player.resetChanges(); };
    case Qt::Key_K:
        return [this] { m_player.keepChanges(); };
    case Qt::Key_Escape:
        return [this] { close(); };
    case Qt::Key_Return: // Space is taken.
        if (auto *button = qobject_cast<QAbstractButton *>(&focus))
            return [button] { button->click(); };
        return {};
    default:
        return {};
    }
}

bool Presenter::eventFilter(QObject *watched, QEvent *event) {
    if (event->type() == QEvent::Close && watched == m_console.get())
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    if (event->type() == QEvent::MouseMove && watched == m_slide && !m_console && !m_pointing &&
        !isDrawerOpen())
        showButtons();
    if (event->type() != QEvent::KeyPress || !watched->isWidgetType())
        return false;
    auto *focus = static_cast<QWidget *>(watched);
    if (focus->window() != this && focus->window() != m_console.get())
        return false;
    const auto act = actionFor(static_cast<QKeyEvent *>(event)->keyCombination(), *focus);
    if (!act)
        return false;
    if (isTyping(*focus)) // A half-typed value belongs to this step, not to the next.
        focus->clearFocus();
    act();
    return true;
}

void Presenter::closeEvent(QCloseEvent *) {
    qApp->disconnect(this);
    if (m_console)
        m_console->hide();
    Q_EMIT closed();
}

void Presenter::paintEvent(QPaintEvent *) {
    if (isBlank())
        QPainter(this).fillRect(rect(), Qt::black);
}

} // namespace attention
