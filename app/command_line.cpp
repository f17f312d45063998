#include "app/command_line.h"

#include "app/console.h"
#include "app/scene_options.h"
#include "core/base/languages.h"
#include "core/base/messages.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>

// Slow to compile, so no other file includes it.
#include <CLI/CLI.hpp>

namespace attention {
namespace {

constexpr int helpColumn = 34;

void declare(CLI::App &parser, const Option &option, const QString &group) {
    const std::string name = option.name.toStdString(), help = option.help.toStdString();
    const bool positional = !option.name.startsWith('-');
    CLI::Option *declared = nullptr;
    if (positional || !option.value.isEmpty() || !option.choices.isEmpty()) {
        declared = parser.add_option(name, CLI::callback_t(), help);
        const QString value = option.value.isEmpty() ? option.choices.join('|') : option.value;
        declared->option_text(positional ? " " : value.toStdString());
    } else {
        declared = parser.add_flag(name)->description(help)->disable_flag_override();
    }
    if (option.repeatable)
        declared->take_all();
    if (option.repeatable && positional)
        declared->expected(1, -1)->allow_extra_args();
    declared->group(group.toStdString());
}

void checkUse(const Option &option, const Arguments &arguments) {
    const QString key = option.key();
    if (option.required && !arguments.has(key))
        throw UsageError(
            tr("%1 %2 is required").arg(option.name.section(',', 0, 0), option.value).simplified());
    if (arguments.has(key) && !option.needs.isEmpty() && !arguments.has(option.needs))
        throw UsageError(tr("%1 needs %2").arg(key, option.needs));
    for (const QString &value : arguments.texts(key))
        if (!option.choices.isEmpty() && !option.choices.contains(value))
            throw UsageError(tr("%1: %2 is not one of: %3")
                                 .arg(key, quotedName(value), option.choices.join(", ")));
}

QString helpFooter(const Command &command, const QList<Command> &commands) {
    QStringList lines, examples = command.examples;
    if (command.name.isEmpty()) {
        lines << tr("Commands (none needs a display; each has its own --help):");
        for (const Command &each : commands) {
            lines << "  " + each.name.leftJustified(12) + each.summary;
            examples << each.examples.value(0);
        }
        lines << QString();
    }
    lines << tr("Examples:");
    for (const QString &example : examples)
        lines << "  " + QString("%1 %2").arg(programName, example).trimmed();
    return lines.join('\n');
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

    const QString title = QString("%1 %2").arg(programName, command.name).trimmed();
    CLI::App parser(command.summary.toStdString(), title.toStdString());
    parser.allow_windows_style_options(false);
    parser.get_help_ptr()->description(tr("Print this help message and exit").toStdString());
    parser.get_formatter()->label("Usage", tr("Usage").toStdString());
    parser.get_formatter()->label("OPTIONS", tr("OPTIONS").toStdString());
    parser.get_formatter()->label("Positionals", tr("Positionals").toStdString());
    parser.get_help_ptr()->group(tr("Options").toStdString());
    parser.get_formatter()->column_width(helpColumn);
#if CLI11_VERSION_MAJOR * 100 + CLI11_VERSION_MINOR >= 206
    parser.get_formatter()->enable_footer_formatting(false); // It would undo the columns.
#endif
    parser.footer(helpFooter(command, commands).toStdString());
    const QString release = programName + (' ' + QCoreApplication::applicationVersion());
    parser.set_version_flag("--version", release.toStdString())
        ->description(tr("Display program version information and exit").toStdString())
        ->group(tr("Options").toStdString());
    const QList<Option> shared = command.takesScene ? sceneOptions() : QList<Option>();
    for (const Option &option : command.options)
        declare(parser, option, tr("Options"));
    for (const Option &option : shared)
        declare(parser, option, tr("Scene options"));

    std::vector<std::string> reversed;
    for (auto word = words.crbegin(); word != words.crend(); ++word)
        reversed.push_back(word->toStdString());
    try {
        parser.parse(reversed);
    } catch (const CLI::CallForHelp &) {
        writeOutput(QByteArray::fromStdString(parser.help()));
        return std::nullopt;
    } catch (const CLI::CallForVersion &version) {
        writeOutput(QByteArray(version.what()) + '\n');
        return std::nullopt;
    } catch (const CLI::ParseError &error) {
        const QString cause =
            QString::fromUtf8(error.what()).replace("1 required  missing", tr("needs a value"));
        throw UsageError(tr("%1; see %2 --help").arg(cause, title));
    }

    const QList<Option> options = command.options + shared;
    for (const Option &option : options) {
        QStringList values;
        for (const std::string &value : parser.get_option(option.key().toStdString())->results())
            values << QString::fromStdString(value);
        if (!values.isEmpty())
            invocation.arguments.add(option.key(), values);
    }
    if (command.name.isEmpty())
        refuseUnknownCommand(invocation.arguments.text("FILE"), commands);
    for (const Option &option : options)
        checkUse(option, invocation.arguments);
    return invocation;
}

} // namespace attention
