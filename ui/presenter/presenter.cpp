#include "ui/presenter/presenter.h"

#include "ui/controls/refusal_bar.h"
#include "ui/inputs/side_panel.h"
#include "ui/models/model_bar.h"
#include "ui/models/photo_input.h"
#include "ui/platform/page.h"
#include "ui/platform/small_screens.h"
#include "ui/presenter/challenge_bar.h"
#include "ui/presenter/lesson_bar.h"
#include "ui/presenter/presenter_console.h"
#include "ui/presenter/slide_view.h"

#include <QApplication>
#include <QPainter>
#include <QScreen>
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

} // namespace

Presenter::Presenter(LessonPlayer &player, QScreen *home, const LiveModel *models)
    : m_player(player), m_home(home), m_content(new QWidget), m_slide(new SlideView(player)) {
    setWindowTitle(tr("Slides – Attention Table"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_QuitOnClose, false);
    m_clock.start();
    if constexpr (!inBrowser) {
        m_live = new LiveModel(player.document(), player.view());
        m_live->setParent(this);
        if (models && models->model())
            m_live->adopt(models->model(), models->run());
        takePhotos(*this, *m_live);
        setAcceptDrops(true);
    }
    makeActions();
    auto *row = new QHBoxLayout(m_content);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_slide, 1);
    auto *whole = new QVBoxLayout(this);
    whole->setSpacing(0);
    whole->setContentsMargins({});
    whole->setSizeConstraint(QLayout::SetNoConstraint);
    whole->addWidget(m_content, 1);
    if (usesFingers()) // With no keys and no pointer to wave, the buttons must stay.
        whole->addWidget(makeButtons());
    showRefusals(player.document(), *m_slide, [this] { return !m_console; });
    m_ink.turnTo(player.place().step);
    m_slide->showInk(m_ink);
    connect(&player, &LessonPlayer::placeChanged, this, [this] {
        m_chosen.clear();
        m_ink.turnTo(m_player.place().step);
    });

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
    updateActions();
    m_slide->setFocus();
}

Presenter::~Presenter() {
    qApp->removeEventFilter(this);
    m_console.reset(); // These two refer to the model.
    delete m_drawer;
    delete m_live;
}

void Presenter::placeWindows() {
    const QList<QScreen *> screens = distinctScreens();
    if (screens.isEmpty())
        return;
    delete m_keyList;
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
    using enum PresentingKey;
    auto *buttons = new QWidget;
    auto *column = new QVBoxLayout(buttons);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new ChallengeBar(m_player, false, buttons));
    column->addWidget(
        makeBar({Back, Next, Pen, Highlighter, Eraser, Pointer, Blank, Reset, Keep, Leave}));
    m_console =
        std::make_unique<PresenterConsole>(m_player, *this, m_clock, makeControls(), buttons);
    m_console->setAttribute(Qt::WA_QuitOnClose, false);
    m_console->slide().showInk(m_ink);
    setTool(m_tool);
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
    updateActions();
    if (!blank && !focusWidget())
        m_slide->setFocus();
}

void Presenter::setTool(Tool tool) {
    m_tool = tool;
    m_ink.lift();
    updateActions();
    m_pointerPress.reset();
    m_chosen.clear();
    m_slide->showTool(tool);
    SlideView *underMouse = m_slide;
    if (m_console) {
        m_console->slide().showTool(tool);
        if (m_console->slide().underMouse())
            underMouse = &m_console->slide();
    }
    const QPoint point = underMouse->underMouse() ? underMouse->mapFromGlobal(QCursor::pos())
                                                  : underMouse->rect().center();
    showPointer(tool == Tool::Pointer ? std::optional(underMouse->toPicture(point)) : std::nullopt);
}

void Presenter::showPointer(const std::optional<QPointF> &point) {
    m_slide->showPointer(point);
    if (m_console)
        m_console->slide().showPointer(point);
}

QWidget *Presenter::makeControls() {
    auto *controls = new QWidget;
    auto *column = new QVBoxLayout(controls);
    column->setContentsMargins({});
    column->setSpacing(0);
    if constexpr (!inBrowser) {
        auto *bar = new ModelBar(*m_live, ModelBar::BesideSlide, controls);
        connect(bar, &ModelBar::entered, this, &Presenter::focusSlide);
        column->addWidget(bar);
    }
    column->addWidget(new SidePanel(m_player.document(), m_player.view()), 1);
    return controls;
}

void Presenter::focusSlide() {
    (m_console ? m_console->slide() : *m_slide).setFocus();
}

void Presenter::setDrawerOpen(bool open) {
    if (open && !m_drawer) {
        m_drawer = new QWidget;
        m_drawer->setObjectName("drawer");
        m_drawer->setAutoFillBackground(true);
        auto *bar = new LessonBar(m_player, false);
        bar->addButton(tr("Shut"), presentingKeys().nameOf(PresentingKey::Drawer),
                       [this] { setDrawerOpen(false); });
        auto *column = new QVBoxLayout(m_drawer);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(makeControls());
        column->addWidget(new ChallengeBar(m_player, false, m_drawer));
        column->addWidget(bar);
        static_cast<QBoxLayout *>(m_content->layout())->insertWidget(0, m_drawer);
        placeDrawer();
    }
    if (m_buttons)
        m_buttons->hide();
    if (!open)
        m_slide->setFocus();
    if (m_drawer)
        m_drawer->setVisible(open);
    updateActions();
}

void Presenter::closeEvent(QCloseEvent *) {
    qApp->disconnect(this);
    if (m_console)
        m_console->hide();
    Q_EMIT closed();
}

void Presenter::resizeEvent(QResizeEvent *) {
    placeDrawer();
}

void Presenter::placeDrawer() {
    const bool upright = width() < height();
    static_cast<QBoxLayout *>(m_content->layout())
        ->setDirection(upright ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
    if (m_drawer)
        m_drawer->setMaximumHeight(upright ? height() / 3 : QWIDGETSIZE_MAX);
}

void Presenter::paintEvent(QPaintEvent *) {
    if (isBlank())
        QPainter(this).fillRect(rect(), Qt::black);
}

} // namespace attention
