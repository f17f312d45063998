#pragma once

#include "core/base/error.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace attention {

/// A command line that cannot be right, whatever the files hold. The exit status is 2.
class UsageError : public Error {
public:
    using Error::Error;
};

struct Option {
    QString name;  ///< "--stage"; "-o,--output", known by its last name; or "FILE" for a positional
    QString value; ///< what the help calls its value; empty for a flag or a positional
    QString help;
    QStringList choices; ///< the only values it takes, if it is that kind
    QString needs;       ///< an option without which this one is refused
    bool required = false;
    bool repeatable = false;

    QString key() const { return name.section(',', -1); }
    bool isPositional() const { return !name.startsWith('-'); }
    bool takesValue() const { return !value.isEmpty() || !choices.isEmpty(); }
};

/// The options that were given, by their keys.
class Arguments {
public:
    void add(const QString &key, const QStringList &values) { m_values.insert(key, values); }

    bool has(const QString &key) const { return m_values.contains(key); }
    QStringList texts(const QString &key) const { return m_values.value(key); }
    QString text(const QString &key, const QString &otherwise = {}) const {
        return texts(key).value(0, otherwise);
    }
    /// Nothing if it was not given. Throws a UsageError unless it is a whole number in the range.
    std::optional<int> integer(const QString &key, int lowest, int highest) const;
    /// Likewise for any number that `isAllowed`. `complaint` takes the key and what was given.
    std::optional<double> number(const QString &key, const QString &complaint,
                                 bool (*isAllowed)(double)) const;

private:
    QMap<QString, QStringList> m_values;
};

/// Calls `use` with each value of an option, and names both in any Error.
template <class Function>
void forEachValue(const Arguments &arguments, const QString &key, Function use) {
    for (const QString &value : arguments.texts(key)) {
        try {
            use(value);
        } catch (const Error &error) {
            throw error.within(key + ' ' + value);
        }
    }
}

struct Command {
    /// The application object that `run` finds: a QCoreApplication, or a QApplication without or
    /// with a display.
    enum Needs { Core, Offscreen, Display };

    QString name; ///< empty for the window
    QString summary;
    QList<Option> options;
    QStringList examples; ///< for the help; what follows the program's name
    /// Throws an Error or a UsageError if it fails.
    void (*run)(const Arguments &) = nullptr;
    Needs needs = Core;
    bool takesScene = true; ///< whether it has the scene options too
};

// Each is defined in a file of its name, and listed in allCommands.
Command computeCommand();
Command explainCommand();
Command costCommand();
Command exportCommand();
Command worksheetCommand();
Command trainCommand();
Command generateCommand();
Command saveCommand();
Command shareCommand();
Command markCommand();
Command examplesCommand();
Command downloadCommand();
Command windowCommand();

/// The named commands, the most used first.
QList<Command> allCommands();

} // namespace attention
