#include "ui/presenter/presenter.h"

#include "ui/platform/small_screens.h"
#include "ui/presenter/presenter_bar.h"
#include "ui/presenter/presenter_console.h"
#include "ui/presenter/slide_view.h"

#include <QAction>
#include <QApplication>
#include <QLabel>

namespace attention {

bool Presenter::offers(PresentingKey command) const {
    using enum PresentingKey;
    switch (command) {
    case Start:
    case StartHere:
        return false;
    case Swap:
        return m_console != nullptr;
    case Drawer:
        return m_console == nullptr;
    case Help:
        return !usesFingers();
    default:
        return true;
    }
}

// They have no shortcuts, since takeKey must see a key before the focused control does.
void Presenter::makeActions() {
    for (const auto &line : presentingKeys().lines)
        for (const auto &binding : line.bindings) {
            if (binding.button.isEmpty())
                continue;
            const QString key = keyName(binding.keys.first());
            auto *action =
                new QAction(usesFingers() ? binding.button : binding.button + '\t' + key, this);
            action->setIconText(binding.button);
            action->setToolTip(key);
            connect(action, &QAction::triggered, this,
                    [this, command = binding.command] { run(command); });
            m_actions.insert(binding.command, action);
        }
    m_actions[PresentingKey::Next]->setProperty("kind", "primary");
    connect(&m_player, &LessonPlayer::placeChanged, this, &Presenter::updateActions);
    connect(&m_player.document(), &Document::sceneChanged, this, &Presenter::updateActions);
}

void Presenter::updateActions() {
    using enum PresentingKey;
    for (const auto &[command, on] : {std::pair(Blank, isBlank()),
                                      {Drawer, isDrawerOpen()},
                                      {Pointer, m_tool == Tool::Pointer},
                                      {Pen, m_tool == Tool::Pen},
                                      {Highlighter, m_tool == Tool::Highlighter},
                                      {Eraser, m_tool == Tool::Eraser}}) {
        m_actions[command]->setCheckable(true);
        m_actions[command]->setChecked(on);
    }
    m_actions[Back]->setEnabled(m_player.place() != LessonPlace());
    m_actions[Next]->setEnabled(isBlank() || placeAfter(m_player.saved().lesson, m_player.place()));
    m_actions[Keep]->setEnabled(m_player.hasChanges());
}

QWidget *Presenter::makeBar(const QList<PresentingKey> &front) {
    QList<QAction *> buttons;
    for (const PresentingKey command : front)
        buttons << m_actions[command];
    return new PresenterBar(buttons, [this] {
        QList<QAction *> all;
        for (const auto &line : presentingKeys().lines)
            for (const auto &binding : line.bindings)
                if (m_actions.contains(binding.command) && offers(binding.command))
                    all << m_actions[binding.command];
        return all;
    });
}

QWidget *Presenter::makeButtons() {
    using enum PresentingKey;
    return makeBar({Back, Next, Pen, Highlighter, Eraser, Pointer, Drawer, Leave});
}

// For a lecturer who does not know the keys. They go again once the mouse rests.
void Presenter::showButtons() {
    if (usesFingers())
        return;
    if (!m_buttons) {
        m_buttons = makeButtons();
        m_buttons->setParent(m_slide);
        m_buttons->setCursor(Qt::ArrowCursor);
        m_buttons->setAttribute(Qt::WA_NoMousePropagation);
        connect(&m_mouseRest, &QTimer::timeout, this, [this] {
            if (m_buttons->underMouse() || QApplication::activePopupWidget())
                return;
            m_buttons->hide();
            m_mouseRest.stop();
        });
    }
    // A slide's sliders are at its foot, and its number is in the corner.
    constexpr double numberRoom = 100;
    const int right = m_slide->width() - qRound(m_slide->toWidget({0, 0, numberRoom, 1}).width());
    m_buttons->resize(m_buttons->sizeHint().boundedTo({right, m_slide->height()}));
    m_buttons->move(right - m_buttons->width(), 0);
    m_buttons->show();
    m_mouseRest.start(2000);
}

// It lies over the lecturer's window and takes no focus, so the clicker goes on working.
void Presenter::toggleKeys() {
    if (m_keyList) {
        delete m_keyList;
        return;
    }
    QWidget *window = m_console ? static_cast<QWidget *>(m_console.get()) : this;
    const Keys keys = presentingKeys().help([this](PresentingKey key) { return offers(key); });
    auto *list = new QLabel(keyTable({{tr("Keys", "on a keyboard"), keys}}), window);
    list->setObjectName("keys");
    list->setTextFormat(Qt::RichText);
    for (int size = 18; size >= 12; --size) { // As large as fits.
        list->setStyleSheet(QString("QLabel { background: palette(base); padding: 8px 24px 20px;"
                                    "border: 1px solid palette(text); font-size: %1px; }")
                                .arg(size));
        list->adjustSize();
        if (window->rect().contains(list->rect()))
            break;
    }
    list->move(window->rect().center() - list->rect().center());
    list->show();
    m_keyList = list;
}

} // namespace attention
