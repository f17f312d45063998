#include "ui/platform/keys.h"

#include "core/base/error.h"
#include "core/base/per_language.h"

#include <QHash>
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

QString keyName(QKeyCombination key) {
    const QHash<int, QString> names{{Qt::Key_PageDown, tr("Page Down")},
                                    {Qt::Key_PageUp, tr("Page Up")},
                                    {Qt::Key_Left, "←"},
                                    {Qt::Key_Right, "→"},
                                    {Qt::Key_Up, "↑"},
                                    {Qt::Key_Down, "↓"},
                                    {Qt::Key_Space, tr("Space")},
                                    {Qt::Key_Delete, tr("Delete", "the key")},
                                    {Qt::Key_Return, tr("Enter")}};
    return names.value(key.toCombined(), QKeySequence(key).toString(QKeySequence::NativeText));
}

// clang-format off
const KeyTable<PresentingKey> &presentingKeys() {
    using enum PresentingKey;
    using namespace Qt;
    return perLanguage([] { return KeyTable<PresentingKey>{{
        {{{Start, {Key_F5}}, {StartHere, {SHIFT | Key_F5}}},
         tr("Start from the first step, or from this one")},
        {{{Next, {Key_PageDown, Key_Right, Key_Down, Key_Space}, tr("Next")}},
         tr("Reveal, or go to the next step")},
        {{{Back, {Key_PageUp, Key_Left, Key_Up}, tr("Back")}}, tr("Go back")},
        {{{First, {Key_Home}, tr("First step")}, {Last, {Key_End}, tr("Last step")}},
         tr("First or last step")},
        {{{Blank, {Key_B, Key_Period}, tr("Blank")}}, tr("Blank the screen"), tr("B or .")},
        {{{Pointer, {Key_L}, tr("Pointer")}}, tr("Pointer")},
        {{{Pen, {Key_P}, tr("Pen")}, {Highlighter, {Key_H}, tr("Highlighter")},
          {Eraser, {Key_E}, tr("Eraser")}}, tr("Pen, highlighter, eraser")},
        {{{ClearInk, {Key_C}, tr("Clear the ink")}}, tr("Clear this step’s ink")},
        {{{Undo, {CTRL | Key_Z}, tr("Undo")}}, tr("Undo a stroke, or a live change")},
        {{{Drawer, {Key_D}, tr("Sliders")}}, tr("Drawer with the sliders, on one screen")},
        {{{Swap, {Key_S}, tr("Swap screens")}}, tr("Swap screens")},
        {{{Reset, {Key_R}, tr("Reset step")}}, tr("Reset what was changed live")},
        {{{Keep, {Key_K}, tr("Keep changes")}}, tr("Keep what was changed live")},
        {{{Replay, {Key_A}, tr("Play again")}}, tr("Play the figure’s motion again")},
        {{{Adjust, {Key_Up, Key_Down}}},
         tr("Move that cell or slider"), tr("↑, ↓ after a mouse click")},
        {{}, tr("Move the selection, or the focused slider"), tr("Shift+arrows")},
        {{{Help, {Key_F1}, tr("Keys", "on a keyboard")}}, tr("Show or hide these keys")},
        {{{Leave, {Key_Escape}, tr("Leave")}}, tr("Put the pen down, or leave")},
        {{{Press, {Key_Return}}}, {}}}}; });
}

bool worksInBrowser(PresentingKey command) {
    using enum PresentingKey;
    return command != Start && command != StartHere && command != Swap;
}

const KeyTable<FigureKey> &figureKeys() {
    using enum FigureKey;
    using namespace Qt;
    return perLanguage([] { return KeyTable<FigureKey>{{
        {{{OpenPage, {Key_0, Key_1, Key_2, Key_3, Key_4, Key_5, Key_6, Key_7, Key_8, Key_9}}},
         tr("Open a page; again for its next view"), "0 – 9"},
        {{{OpenPage, {Key_T, Key_F}}}, tr("Open the table, or the flow")},
        {{{Play, {Key_Space}}}, tr("Play or pause the figure’s motion")},
        {{{NextBeat, {Key_N}}, {PreviousBeat, {SHIFT | Key_N}}}, tr("Its next beat, or the one before")},
        {{{Move, {Key_Left, Key_Right, Key_Up, Key_Down}}}, tr("Move the selection"), tr("Arrows")},
        {{{Leap, {CTRL | Key_Left, CTRL | Key_Right, CTRL | Key_Up, CTRL | Key_Down}}},
         tr("Move to the next heatmap"), tr("Ctrl+arrows")},
        {{{RowEnd, {Key_Home, Key_End}}}, tr("Either end of the row")},
        {{{Jump, {Key_PageUp, Key_PageDown}}}, {}},
        {{{Menu, {SHIFT | Key_F10}}}, tr("The menu of the selection or the chart")},
        {{{Type, {Key_Return, Key_F2}}},
         tr("Type a new value for a selected input"), tr("Enter, F2, a digit")},
        {{{Rename, {Key_F2}}}, tr("Edit the names, if no input is selected")},
        {{{CellMenu, {Key_Return}}}, tr("The menu of a computed cell; for a word or patch, its strongest key")},
        {{{Mask, {Key_M}}}, tr("Mask or unmask a score or weight")},
        {{{Back, {Key_Backspace}}}, tr("Go back to the cell that you came from")},
        {{{Deselect, {Key_Escape}}}, tr("Clear the selection")}}}; });
}

const KeyTable<SliderKey> &sliderKeys() {
    using enum SliderKey;
    using namespace Qt;
    return perLanguage([] { return KeyTable<SliderKey>{{
        {{{Less, {Key_Left, Key_Down}}, {More, {Key_Right, Key_Up}}},
         tr("One step; finer with Shift"), tr("Arrows")},
        {{{MuchMore, {Key_PageUp}}, {MuchLess, {Key_PageDown}}}, tr("Ten steps, outside a lesson")},
        {{{Least, {Key_Home}}, {Most, {Key_End}}}, tr("Either end")},
        {{{Restore, {Key_Delete}}}, tr("Back to where it started")},
        {{{Rename, {Key_F2}}}, tr("Edit its name")}}}; });
}
// clang-format on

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
