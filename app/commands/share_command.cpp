#include "app/console.h"
#include "app/interruption.h"
#include "app/scene_options.h"
#include "core/io/files/files.h"
#include "core/lesson/challenge_search.h"
#include "ui/render/export/share.h"

namespace attention {
namespace {

void share(const Arguments &arguments) {
    if (arguments.has("--output") == arguments.has("--link"))
        throw UsageError(tr("share needs either -o FILE.html or --link ADDRESS"));
    ChosenScene chosen = chooseScene(arguments);
    const Scene scene = chosen.toKeep();
    if (const QString warning = unreachableSentence(scene); !warning.isEmpty())
        chosen.notes << warning;
    if (arguments.has("--link")) {
        QString link = linkTo(scene, arguments.text("--link"));
        if (arguments.has("--language"))
            link += "&language=" + arguments.text("--language");
        writeOutput(link.toUtf8() + '\n');
    } else {
        const QString path = arguments.text("--output");
        chosen.refuseAsOutput(path);
        const QByteArray page = sharedPage(
            scene, readPlayer(), arguments.has("--all-languages") ? anyLanguage : QString());
        holdInterruptions();
        writeFile(path, page);
    }
    chosen.tellNotes();
}

} // namespace

Command shareCommand() {
    return {
        .name = "share",
        .summary = tr("Write the scene and its lesson as one web page, without the notes"),
        .options =
            {{"-o,--output", "FILE.html", tr("The page to write; it works offline")},
             {.name = "--all-languages",
              .help = tr("The page follows each student’s browser, and is larger"),
              .needs = "--output"},
             {"--link", "ADDRESS",
              tr("Instead, print a link that opens the scene in the browser version there")}},
        .examples = {"share lecture.json -o lesson.html"},
        .run = share,
        .needs = Command::Offscreen,
    };
}

} // namespace attention
