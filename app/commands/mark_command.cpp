#include "app/console.h"
#include "app/interruption.h"
#include "app/scene_options.h"
#include "core/base/languages.h"
#include "core/io/files/parse_file.h"
#include "core/io/homework/marking.h"
#include "core/io/scene/scene_file.h"

namespace attention {
namespace {

void mark(const Arguments &arguments) {
    const QString lesson = arguments.text("LESSON"), output = arguments.text("--output");
    MarkSheet sheet =
        parseFile(lesson, [](const QByteArray &json) { return MarkSheet(parseScene(json)); });
    sheet.addFiles(arguments.texts("ANSWERS"));
    for (const QString &problem : sheet.problems())
        writeMessage(problem);
    if (sheet.rows().isEmpty())
        throw Error(tr("there were no answers to mark"));
    // A script finds the columns under the same headings on every system.
    const QString language = currentLanguage();
    setLanguage(arguments.text("--language", english));
    const QByteArray marks = sheet.csv();
    setLanguage(language);
    if (arguments.has("--output")) {
        refuseToReplace(sheet.files() + QStringList(lesson), output);
        holdInterruptions();
        writeFile(output, marks);
    } else {
        writeOutput(marks);
    }
}

} // namespace

Command markCommand() {
    return {
        .name = "mark",
        .summary = tr("Recompute students' answers to a lesson's challenges, as CSV"),
        .options = {{.name = "LESSON",
                     .help = tr("The scene file that was shared"),
                     .required = true},
                    {.name = "ANSWERS",
                     .help = tr("Answers files, or folders of them"),
                     .required = true,
                     .repeatable = true},
                    {"-o,--output", "FILE.csv", tr("Write the marks there, and print nothing")}},
        .examples = {"mark homework.json handed-in -o marks.csv"},
        .run = mark,
        .takesScene = false,
    };
}

} // namespace attention
