#include "app/command.h"
#include "app/console.h"
#include "core/io/scene/examples.h"

namespace attention {
namespace {

void listExamples(const Arguments &) {
    for (const QString &name : exampleNames())
        writeOutput((name.leftJustified(15) + ' ' + exampleSummary(name) + '\n').toUtf8());
}

} // namespace

Command examplesCommand() {
    return {
        .name = "examples",
        .summary = tr("List the built-in scenes"),
        .examples = {"examples"},
        .run = listExamples,
        .takesScene = false,
    };
}

} // namespace attention
