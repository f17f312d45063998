#include "app/help.h"

#include "app/console.h"
#include "app/scene_options.h"
#include "core/base/messages.h"

namespace attention {
namespace {

constexpr int lineWidth = 80, textColumn = 24;
constexpr int commandsWithExamples = 3;

// A terminal gives Chinese characters two columns.
qsizetype widthOf(const QString &text) {
    return text.size() + std::ranges::count_if(text, isUnspaced);
}

// The name, and its text wrapped beside it; or below it, if the name is long.
QStringList entry(const QString &name, const QString &text) {
    const QString indent(textColumn, ' ');
    QStringList lines{"  " + name};
    if (lines.last().size() + 2 > textColumn)
        lines << QString();
    lines.last() = lines.last().leftJustified(textColumn);
    for (const QString &word : text.split(' ')) {
        if (lines.last().size() == textColumn)
            lines.last() += word;
        else if (widthOf(lines.last()) + 1 + widthOf(word) <= lineWidth)
            lines.last() += ' ' + word;
        else
            lines << indent + word;
    }
    return lines;
}

QStringList heading(const QString &title) {
    return {QString(), labelled(title, {}).trimmed()};
}

QStringList section(const QString &title, const QList<Option> &options) {
    QStringList lines = heading(title);
    for (const Option &option : options) {
        const QString value = option.value.isEmpty() ? option.choices.join('|') : option.value;
        lines << entry((option.name + ' ' + value).trimmed(), option.help);
    }
    return lines;
}

QStringList sceneSections(HelpLength length) {
    QList<Option> common, rest = sceneOptions();
    for (const char *key : {"FILE", "--example", "--set", "--mask", "--load", "--model", "--text",
                            "--layer", "--head"})
        common << rest.takeAt(std::ranges::find(rest, QString(key), &Option::key) - rest.begin());
    if (length == HelpLength::Short)
        return section(tr("Scene options"), common << helpAllOption());
    return section(tr("Scene options"), common) + section(tr("More scene options"), rest);
}

QString usage(const Command &command) {
    QStringList words{programName,
                      command.name.isEmpty() ? '[' + tr("COMMAND") + ']' : command.name,
                      '[' + tr("OPTIONS") + ']'};
    for (const Option &option : command.options)
        if (option.isPositional())
            words << option.name + (option.repeatable ? "..." : "");
    if (command.takesScene)
        words << "[FILE]";
    return labelled(tr("Usage"), words.join(' '));
}

} // namespace

QString helpText(const Command &command, HelpLength length) {
    QStringList lines{command.summary, usage(command)}, examples = command.examples;
    QList<Option> options = command.options;
    if (command.name.isEmpty()) {
        lines << QString() << tr("Commands (none needs a display; each has its own --help):");
        const QList<Command> commands = allCommands();
        for (const Command &each : commands)
            lines << entry(each.name, each.summary);
        for (const Command &each : commands.first(commandsWithExamples))
            examples << each.examples.first();
        options << helpOption() << versionOption();
    }
    lines << section(tr("Options"), options);
    if (command.takesScene)
        lines << sceneSections(length);
    lines << QString() << tr("Examples:");
    for (const QString &example : std::as_const(examples))
        lines << "  " + QString("%1 %2").arg(programName, example).trimmed();
    return lines.join('\n') + '\n';
}

Option helpOption() {
    return {"-h,--help", {}, tr("Print this help message and exit")};
}

Option helpAllOption() {
    return {"--help-all", {}, tr("List the other scene options too")};
}

Option versionOption() {
    return {"--version", {}, tr("Display program version information and exit")};
}

} // namespace attention
