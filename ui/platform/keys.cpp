#include "ui/platform/keys.h"

#include "core/base/error.h"

#include <QKeyEvent>

#include <string_view>

namespace attention {

Qt::Key keyByPosition(const QKeyEvent &event) {
    // The PC's scan codes, from the Q key on. X11 and Wayland add 8.
    constexpr std::string_view places = "QWERTYUIOP    ASDFGHJKL     ZXCVBNM .";
#ifdef Q_OS_WIN
    constexpr quint32 first = 16;
#else
    constexpr quint32 first = 24;
#endif
    const quint32 index = event.nativeScanCode() - first;
    return index < places.size() && places[index] != ' ' ? Qt::Key(places[index]) : Qt::Key_unknown;
}

Qt::Key latinKey(const QKeyEvent &event) {
    constexpr int firstGreek = 0x370; // Qt numbers a key that types by its character.
    const bool foreign = event.key() >= firstGreek && event.key() < Qt::Key_Escape;
    return foreign ? keyByPosition(event) : Qt::Key(event.key());
}

Keys presentingKeys() {
    return {{tr("F5, Shift+F5"), tr("Start from the first step, or from this one")},
            {tr("Page Down, →, ↓, Space"), tr("Reveal, or go to the next step")},
            {tr("Page Up, ←, ↑"), tr("Go back")},
            {tr("Home, End"), tr("First or last step")},
            {tr("B or ."), tr("Blank the screen")},
            {"L", tr("Pointer")},
            {"D", tr("Drawer with the sliders, on one screen")},
            {"S", tr("Swap screens")},
            {"R", tr("Reset what was changed live")},
            {"K", tr("Keep what was changed live")},
            {tr("↑, ↓ after a mouse click"), tr("Move that cell or slider")},
            {tr("Shift+arrows"), tr("Move the selection, or the focused slider")},
            {"F1", tr("Show or hide these keys")},
            {tr("Esc"), tr("Leave")}};
}

QString keyTable(const QList<std::pair<QString, Keys>> &sections) {
    QString html = "<table cellpadding=3>";
    for (const auto &[title, keys] : sections) {
        html += "<tr><td colspan=2 style='padding-top:12px'><b>" + title.toHtmlEscaped() + "</b>";
        for (const auto &[key, effect] : keys)
            html += "<tr><td style='padding-right:24px'>" + key.toHtmlEscaped() + "<td>" +
                    effect.toHtmlEscaped();
    }
    return html + "</table>";
}

} // namespace attention
