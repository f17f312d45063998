#include "app/command_line.h"

#include "app/console.h"
#include "app/help.h"
#include "app/scene_options.h"
#include "core/base/languages.h"
#include "core/base/messages.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>

namespace attention {
namespace {

// Without their dashes, as Qt knows them.
QStringList bareNames(const Option &option) {
    QStringList names = option.name.split(',');
    for (QString &name : names)
        name = name.sliced(name.startsWith("--") ? 2 : 1);
    return names;
}

// Qt words these causes too, but only in English.
QString causeOfFailure(const QCommandLineParser &parser, const QStringList &words,
                       const QList<Option> &options) {
    QStringList keys;
    for (const Option &option : options)
        if (!option.isPositional())
            keys << option.key();
    if (const QStringList unknown = parser.unknownOptionNames(); !unknown.isEmpty()) {
        const QString name = (unknown.first().size() > 1 ? "--" : "-") + unknown.first();
        return tr("there is no option %1; %2").arg(quotedName(name), offerChoices(name, keys));
    }
    for (const Option &option : options) {
        const auto givesValue = [&](const QString &word) {
            return word.startsWith(option.key() + '=');
        };
        if (!option.takesValue() && std::ranges::any_of(words, givesValue))
            return tr("%1 takes no value").arg(option.key());
    }
    return tr("%1 needs a value").arg(words.last());
}

Arguments argumentsFrom(const QCommandLineParser &parser, const QList<Option> &options) {
    Arguments arguments;
    QStringList rest = parser.positionalArguments();
    for (const Option &option : options) {
        if (option.isPositional()) {
            if (!rest.isEmpty())
                arguments.add(option.key(), option.repeatable ? std::exchange(rest, {})
                                                              : QStringList(rest.takeFirst()));
        } else if (const QString name = bareNames(option).last(); parser.isSet(name)) {
            arguments.add(option.key(), option.takesValue() ? parser.values(name) : QStringList());
        }
    }
    if (!rest.isEmpty())
        throw UsageError(tr("%1 was not expected").arg(quotedName(rest.first())));
    return arguments;
}

void checkUse(const Option &option, const Arguments &arguments) {
    const QString key = option.key();
    if (option.required && !arguments.has(key))
        throw UsageError(
            tr("%1 %2 is required").arg(option.name.section(',', 0, 0), option.value).simplified());
    if (!option.repeatable && arguments.texts(key).size() > 1)
        throw UsageError(tr("%1 can be given only once").arg(key));
    if (arguments.has(key) && !option.needs.isEmpty() && !arguments.has(option.needs))
        throw UsageError(tr("%1 needs %2").arg(key, option.needs));
    for (const QString &value : arguments.texts(key))
        if (!option.choices.isEmpty() && !option.choices.contains(value))
            throw UsageError(tr("%1: %2 is not one of: %3")
                                 .arg(key, quotedName(value), option.choices.join(", ")));
}

// A mistyped command would otherwise be taken for a scene that cannot be read.
void refuseUnknownCommand(const QString &word, const QList<Command> &commands) {
    const auto isLetter = [](QChar c) { return c.isLetter() || c == '-'; };
    if (word.isEmpty() || word.startsWith('-') ||
        !std::all_of(word.begin(), word.end(), isLetter) || QFileInfo::exists(word))
        return;
    QStringList names;
    for (const Command &command : commands)
        names << command.name;
    if (names.contains(word))
        throw UsageError(tr("the command %1 must come before its options").arg(word));
    throw UsageError(
        tr("there is no command or file %1; %2").arg(quotedName(word), offerChoices(word, names)));
}

Option languageOption() {
    return {.name = "--language",
            .help = tr("The language of figures, lessons and messages; by default the system’s"),
            .choices = languageCodes()};
}

} // namespace

QString languageAskedFor(const QStringList &words) {
    const qsizetype option = words.indexOf("--language");
    for (const QString &code : languageCodes())
        if (words.contains("--language=" + code) ||
            (option >= 0 && words.value(option + 1) == code))
            return code;
    return bestLanguage(QLocale::system().uiLanguages());
}

std::optional<Invocation> parseCommandLine(QStringList words) {
    const QList<Command> commands = allCommands();
    const auto named = std::find_if(commands.begin(), commands.end(), [&](const Command &each) {
        return each.name == words.value(0);
    });
    Invocation invocation{named == commands.end() ? windowCommand() : *named};
    invocation.command.options << languageOption();
    const Command &command = invocation.command;
    if (command.name.isEmpty())
        refuseUnknownCommand(words.value(0), commands);
    else
        words.removeFirst();

    const QList<Option> options = command.options +
                                  (command.takesScene ? sceneOptions() : QList<Option>()) +
                                  QList{helpOption(), helpAllOption(), versionOption()};
    QCommandLineParser parser;
    for (const Option &option : options)
        if (!option.isPositional())
            parser.addOption({bareNames(option), QString(), option.takesValue() ? "VALUE" : ""});
    const bool isSound = parser.parse(QStringList(programName) + words);
    if (parser.isSet("help") || parser.isSet("help-all")) {
        const HelpLength length = parser.isSet("help-all") ? HelpLength::All : HelpLength::Short;
        writeOutput(helpText(command, length).toUtf8());
        return std::nullopt;
    }
    if (parser.isSet("version")) {
        writeOutput(programName + (' ' + QCoreApplication::applicationVersion().toUtf8()) + '\n');
        return std::nullopt;
    }
    if (!isSound)
        throw UsageError(causeOfFailure(parser, words, options));

    invocation.arguments = argumentsFrom(parser, options);
    if (command.name.isEmpty())
        refuseUnknownCommand(invocation.arguments.text("FILE"), commands);
    for (const Option &option : options)
        checkUse(option, invocation.arguments);
    return invocation;
}

} // namespace attention
