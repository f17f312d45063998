#pragma once

#include "ui/platform/keys.h"
#include "ui/platform/stay_awake.h"
#include "ui/presenter/ink.h"
#include "ui/state/lesson_player.h"

#include <QElapsedTimer>
#include <QMap>
#include <QPointer>
#include <QTimer>
#include <QWidget>

class QScreen;

namespace attention {

class LiveModel;
class PresenterConsole;
class SlideView;

/// The audience's full-screen window. With a second screen it opens a console there; with one, the
/// sliders come in a drawer. It deletes itself when closed.
class Presenter : public QWidget {
    Q_OBJECT
public:
    /// `home` is the screen of the main window, and `models` its running model, if any.
    Presenter(LessonPlayer &player, QScreen *home, const LiveModel *models = nullptr);
    ~Presenter() override;

    SlideView &slide() const { return *m_slide; }
    /// Null on one screen.
    PresenterConsole *console() const { return m_console.get(); }
    bool isBlank() const { return m_content->isHidden(); }

Q_SIGNALS:
    void closed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    // These filter the input of both windows. They return true for an event that they have used.
    bool takeKey(const QKeyEvent &event, QWidget &focus);
    bool takeMouse(const QMouseEvent &event, QWidget &widget);
    bool pointAt(const QMouseEvent &event, SlideView &slide);
    bool drawAt(const QMouseEvent &event, SlideView &slide);
    std::function<void()> actionFor(QKeyCombination keys, QWidget &focus);
    /// What a key or its button does.
    void run(PresentingKey command);
    bool wantsUpAndDown(const QWidget &focus) const;
    void turn(const std::function<void()> &move);

    /// False for what the present screens and input have no use for.
    bool offers(PresentingKey command) const;
    void makeActions();
    void updateActions();
    /// A button for every command on offer; those that are not in `front` are in its menu.
    QWidget *makeBar(const QList<PresentingKey> &front);
    void setBlank(bool blank);
    void setTool(Tool tool);
    bool isInking() const { return m_tool != Tool::None && m_tool != Tool::Pointer; }
    void showPointer(const std::optional<QPointF> &point);
    /// The side panel, under what a model reads.
    QWidget *makeControls();
    void focusSlide();
    void setDrawerOpen(bool open);
    bool isDrawerOpen() const { return m_drawer && !m_drawer->isHidden(); }
    void placeDrawer();
    QWidget *makeButtons();
    void showButtons();
    void toggleKeys();
    void swapScreens();
    void placeWindows();
    void openConsole();

    LessonPlayer &m_player;
    QPointer<QScreen> m_home;
    LiveModel *m_live = nullptr; ///< not in a browser
    QWidget *m_content;
    SlideView *m_slide;
    QWidget *m_drawer = nullptr;
    QWidget *m_buttons = nullptr; ///< over the slide, while the mouse moves
    QMap<PresentingKey, QAction *> m_actions;
    Ink m_ink;
    QPointer<QWidget> m_keyList;
    QPointer<QWidget> m_chosen; ///< by the mouse or Tab, since the last turn
    std::optional<QPointF> m_pointerPress;
    StayAwake m_awake;
    QTimer m_mouseRest;
    QElapsedTimer m_clock;
    std::unique_ptr<PresenterConsole> m_console;
    int m_swaps = 0;
    Tool m_tool = Tool::None;
};

} // namespace attention
