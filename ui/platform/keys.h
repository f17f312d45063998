#pragma once

#include <QList>
#include <QStringList>

#include <functional>
#include <optional>

class QKeyEvent;

namespace attention {

/// The key that a US keyboard has in this place, if it is a letter or the full stop.
Qt::Key keyByPosition(const QKeyEvent &event);
/// The event's key, but by its position on a layout without Latin letters.
Qt::Key latinKey(const QKeyEvent &event);

using Keys = QList<std::pair<QString, QString>>; ///< the keys, and what they do

/// As help and tips write it.
QString keyName(QKeyCombination key);

/// The one place that gives a group of commands their keys. Dispatch, menus, tips and help read it.
template <class Command>
struct KeyTable {
    struct Binding {
        Command command;
        QList<QKeyCombination> keys;
        QString button = {}; ///< its text, for a command that has one
    };
    /// A line of the help.
    struct Line {
        QList<Binding> bindings;
        QString effect;     ///< empty to leave the line out
        QString names = {}; ///< where a list of the keys would read badly
    };
    QList<Line> lines;

    QList<QKeyCombination> keysOf(Command command) const {
        QList<QKeyCombination> keys;
        for (const Line &line : lines)
            for (const Binding &binding : line.bindings)
                if (binding.command == command)
                    keys += binding.keys;
        Q_ASSERT(!keys.isEmpty());
        return keys;
    }
    /// The first command that has this key.
    std::optional<Command> commandOf(QKeyCombination key) const {
        for (const Line &line : lines)
            for (const Binding &binding : line.bindings)
                if (binding.keys.contains(key))
                    return binding.command;
        return std::nullopt;
    }
    QKeyCombination firstKey(Command command) const { return keysOf(command).first(); }
    QString nameOf(Command command) const { return keyName(firstKey(command)); }
    QString tip(const QString &text, Command command) const {
        return text + " (" + nameOf(command) + ')';
    }
    /// Only the lines whose command `works`, if that is given.
    Keys help(const std::function<bool(Command)> &works = {}) const {
        Keys help;
        for (const Line &line : lines) {
            QStringList names;
            for (const Binding &binding : line.bindings)
                for (const QKeyCombination key : binding.keys)
                    names << keyName(key);
            const bool applies =
                !works || line.bindings.isEmpty() || works(line.bindings[0].command);
            if (!line.effect.isEmpty() && applies)
                help.append({line.names.isEmpty() ? names.join(", ") : line.names, line.effect});
        }
        return help;
    }
};

enum class PresentingKey {
    Start,
    StartHere,
    Next,
    Back,
    First,
    Last,
    Blank,
    Pointer,
    Pen,
    Highlighter,
    Eraser,
    ClearInk,
    Drawer,
    Swap,
    Reset,
    Keep,
    Replay,
    Adjust,
    Help,
    Leave,
    Undo,
    Press
};
enum class FigureKey {
    OpenPage,
    Move,
    Leap,
    RowEnd,
    Jump,
    Menu,
    Type,
    Rename,
    CellMenu,
    Mask,
    Back,
    Deselect,
    Play,
    NextBeat,
    PreviousBeat
};
enum class SliderKey { Less, More, MuchLess, MuchMore, Least, Most, Restore, Rename };

const KeyTable<PresentingKey> &presentingKeys();
/// A browser keeps F5 for itself, and has one screen.
bool worksInBrowser(PresentingKey command);
const KeyTable<FigureKey> &figureKeys();
const KeyTable<SliderKey> &sliderKeys();

/// Titled lists of keys, as rich text.
QString keyTable(const QList<std::pair<QString, Keys>> &sections);

} // namespace attention
