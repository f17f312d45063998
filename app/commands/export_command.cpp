#include "app/interruption.h"
#include "app/scene_options.h"
#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/graph/cell_address.h"
#include "core/io/files/files.h"
#include "core/io/scene/scene_file.h"
#include "core/lesson/lesson_play.h"
#include "ui/render/export/animation.h"
#include "ui/render/export/export_all.h"
#include "ui/render/export/lesson_export.h"
#include "ui/render/export/sweep.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/slide.h"

#include <QDir>
#include <QRegularExpression>

namespace attention {
namespace {

const QStringList &themeNames() {
    static const QStringList names{"light", "dark", "print"}; // In the order of Theme::Kind.
    return names;
}

// Options that shape a figure. A lesson's steps make these choices themselves.
QList<Option> figureOptions() {
    // clang-format off
    QList<Option> options{
        {"--transparent", {}, tr("Leave out the background")},
        {"--select", "CELL", tr("Outline a cell and write out its arithmetic")},
        {"--follow", "TOKEN", tr("Dim every other query; charts are about this one")},
        {"--slider", "CELL", tr("The input that the what-if chart varies")},
        {.name = "--hide", .value = "REGION", .help = tr("Show ? in a cell, row or stage and in all that follows from it; repeatable"), .repeatable = true},
        {"--beat", "N", tr("Stop the figure’s motion after this many beats, such as 1 or 1.5")},
        {"--decimals", "N", tr("Decimals in each number (default: the scene’s)")},
        {"--sizes", "NAME=N,…", tr("Show the cost of these sizes, as the cost command takes them")},
        {"--compare", {}, tr("Show the difference from the scene before --set"), {"change", "side-by-side"}},
        {"--against", "FILE", tr("Compare with this scene file instead")}};
    // clang-format on
    const QMap<QString, QString> leaveOut{
        {"title", tr("Leave out the title")},     {"formula", tr("Leave out the formula")},
        {"numbers", tr("Leave out the numbers")}, {"colour-bar", tr("Leave out the colour bar")},
        {"text", tr("Leave out the sentences")},  {"selection", tr("Leave out the selection")}};
    for (const FigurePart &part : figureParts()) {
        Q_ASSERT(leaveOut.contains(part.name));
        options << Option{"--no-" + part.name, {}, leaveOut[part.name]};
    }
    return options;
}

void checkCombination(const Arguments &arguments) {
    QList<std::pair<QString, QString>> clashes{
        {"--figure", "--all"},   {"--figure", "--lesson"},      {"--all", "--lesson"},
        {"--size", "--preset"},  {"--sweep", "--transparent"},  {"--sweep", "--slider"},
        {"--motion", "--sweep"}, {"--motion", "--transparent"}, {"--motion", "--beat"},
        {"--lesson", "--words"}, {"--lesson", "--leave-out"}};
    for (const Option &option : figureOptions())
        clashes << std::pair(QString("--lesson"), option.key());
    for (const auto &[one, other] : std::as_const(clashes))
        if (arguments.has(one) && arguments.has(other))
            throw UsageError(tr("give %1 or %2, not both").arg(one, other));
    if (!arguments.has("--figure") && !arguments.has("--all") && !arguments.has("--lesson"))
        throw UsageError(tr("say what to export: --figure NAME, --all or --lesson"));
}

QSize sizeOf(const Arguments &arguments) {
    for (const SizePreset &preset : sizePresets())
        if (preset.name == arguments.text("--preset"))
            return preset.size;
    if (!arguments.has("--size"))
        return ExportOptions().size;
    const QString text = arguments.text("--size");
    const auto sides = QRegularExpression("^([0-9]+)[xX×]([0-9]+)$").match(text);
    if (!sides.hasMatch())
        throw UsageError(tr("--size: %1 is not WxH, such as 1920x1080").arg(quotedName(text)));
    const QSize size(sides.captured(1).toInt(), sides.captured(2).toInt());
    if (std::min(size.width(), size.height()) < ExportOptions::shortestSide ||
        std::max(size.width(), size.height()) > ExportOptions::longestSide)
        throw UsageError(tr("--size: %1 is past the limit of %2 to %3 pixels a side")
                             .arg(quotedName(text), QString::number(ExportOptions::shortestSide),
                                  QString::number(ExportOptions::longestSide)));
    return size;
}

ExportOptions optionsOf(const Arguments &arguments) {
    ExportOptions options{sizeOf(arguments),
                          Theme::Kind(themeNames().indexOf(arguments.text("--theme", "light"))),
                          arguments.has("--transparent")};
    for (const FigurePart &part : figureParts())
        options.parts.*part.shown = !arguments.has("--no-" + part.name);
    return options;
}

SnapshotPtr baselineOf(const Arguments &arguments, ChosenScene chosen) {
    if (arguments.has("--against")) {
        chosen.path = arguments.text("--against");
        chosen.scene = readSceneFile(chosen.path);
    } else if (arguments.has("--set")) { // The options that act after --set hold for both.
        chosen.before.options = chosen.scene.options;
        chosen.scene = chosen.before;
    } else if (chosen.changed || arguments.has("--sweep")) {
        chosen.scene = chosen.before;
    } else {
        throw UsageError(tr("--compare needs a change, such as --set, or --against FILE"));
    }
    return chosen.evaluate();
}

Subject subjectOf(const Arguments &arguments, const ChosenScene &chosen) {
    const Scene &scene = chosen.scene;
    const int head = chosen.head;
    Subject subject{chosen.evaluate()};
    View &view = subject.view;
    view.head = head;
    view.figure = figureNamed(scene, head, arguments.text("--figure", view.figure)).name;
    view.decimals = arguments.integer("--decimals", 0, limits::decimals).value_or(scene.decimals);
    view.framing.queriesInColumns = arguments.has("--queries-in-columns");
    view.framing.pooling = chosen.pooling;
    forEachValue(arguments, "--beat", [&](const QString &text) {
        view.progress = parseTyped(text);
        if (const int beats = beatsOf(view.figure); *view.progress < 0 || *view.progress > beats)
            throw Error(trn("\"%1\" has %n {beat|beats}", beats).arg(view.figure));
    });
    forEachValue(arguments, "--sizes",
                 [&](const QString &text) { view.framing.sizes = parseSizes(text); });
    forEachValue(arguments, "--select",
                 [&](const QString &text) { view.selection = parseCell(scene, text, head); });
    forEachValue(arguments, "--follow", [&](const QString &text) {
        view.follow = parseIndex(scene, Axis::Queries, head, text);
    });
    forEachValue(arguments, "--slider",
                 [&](const QString &text) { view.slider = parseInputCell(scene, text, head); });
    forEachValue(arguments, "--hide",
                 [&](const QString &text) { view.hidden << parseRegion(scene, text, head); });
    if (arguments.has("--compare") || arguments.has("--against")) {
        view.comparison = arguments.text("--compare") == "side-by-side" ? Comparison::SideBySide
                                                                        : Comparison::Change;
        subject.baseline = baselineOf(arguments, chosen);
        if (!subject.frame().baseline(Stage::Weights, head))
            throw Error(tr("%1: the scenes to compare differ in their number of tokens or heads")
                            .arg(arguments.text("--against", "--compare")));
    }
    return subject;
}

Sweep sweepOf(const Arguments &arguments, const ChosenScene &chosen) {
    Sweep sweep;
    sweep.steps = arguments.integer("--steps", 2, Sweep::mostSteps).value_or(sweep.steps);
    forEachValue(arguments, "--sweep", [&](const QString &text) {
        const qsizetype equals = text.lastIndexOf('=');
        const QStringList ends = text.sliced(equals + 1).split(':');
        if (equals < 0 || ends.size() != 2)
            throw Error(tr("write CELL=FROM:TO, such as 'x[Alex,spicy]=0:1'"));
        sweep.input = parseSweptInput(chosen.scene, text.first(equals), chosen.head);
        sweep.from = parseTyped(ends[0]);
        sweep.to = parseTyped(ends[1]);
    });
    return sweep;
}

void runExport(const Arguments &arguments) {
    checkCombination(arguments);
    const ExportOptions options = optionsOf(arguments);
    const QString path = arguments.text("--output");
    const bool pools = QStringList{"sentence", "image"}.contains(arguments.text("--figure"));
    ChosenScene chosen =
        chooseScene(arguments, ModelDepth::Whole, pools ? PoolingUse::InView : PoolingUse::InScene);
    chosen.inputs << arguments.texts("--against");
    chosen.refuseAsOutput(path);
    const Subject subject = subjectOf(arguments, chosen);
    if (arguments.has("--lesson")) {
        if (const auto problems = lessonProblems(chosen.scene, figureNamed); !problems.isEmpty())
            throw Error(tr("step %1 of the lesson needs attention: %2")
                            .arg(QString::number(problems.first().step + 1),
                                 oneLine(problems.first().message)));
        lessonExport(path, withLesson(chosen.scene, subject.view.framing.queriesInColumns), options,
                     arguments.has("--notes") ? Notes::UnderSlides : Notes::LeftOut)
            .run(cancelOnInterrupt());
    } else if (arguments.has("--all")) {
        const auto format =
            PictureFormat(pictureFormatNames().indexOf(arguments.text("--type", "png")));
        const auto files = planAllFigures(subject, format, !arguments.has("--head"));
        for (const PlannedFile &file : files)
            chosen.refuseAsOutput(QDir(path).filePath(file.name));
        allFiguresExport(path, files, subject, options).run(cancelOnInterrupt());
    } else if (arguments.has("--motion")) {
        animationExport(path, motionOf(subject, options), options).run(cancelOnInterrupt());
    } else if (arguments.has("--sweep")) {
        sweepExport(path, subject, sweepOf(arguments, chosen), options).run(cancelOnInterrupt());
    } else {
        const QByteArray figure = encodeFigure(pictureFormatOf(path), subject.frame(), options);
        holdInterruptions();
        writeFile(path, figure);
    }
    chosen.tellNotes();
}

} // namespace

Command exportCommand() {
    QStringList presets;
    for (const SizePreset &preset : sizePresets())
        presets << preset.name;
    // clang-format off
    const QList<Option> options{
        {.name = "-o,--output", .value = "FILE", .help = tr("The file to write, or the folder for --all (required)"), .required = true},
        {"--figure", "NAME", tr("A stage such as weights, or table, flow, sentence, image, overview, lines, heads, page:NAME, chart:NAME")},
        {"--all", {}, tr("Every figure, numbered in teaching order; of every head unless --head is given")},
        {.name = "--type", .help = tr("The format for --all; png by default"), .choices = pictureFormatNames(), .needs = "--all"},
        {"--lesson", {}, tr("The scene’s lesson as PDF slides")},
        {.name = "--notes", .help = tr("Put the lecturer’s notes under each slide"), .needs = "--lesson"},
        {"--queries-in-columns", {}, tr("Draw every matrix transposed, with a column for each token")},
        {.name = "--motion", .help = tr("The figure’s own motion, as a looping GIF"), .needs = "--figure"},
        {.name = "--sweep", .value = "CELL=FROM:TO", .help = tr("Animate an input, or the temperature, as a looping GIF"), .needs = "--figure"},
        {.name = "--steps", .value = "N", .help = tr("Positions in the sweep (default %1)").arg(Sweep().steps), .needs = "--sweep"},
        {"--size", "WxH", tr("In pixels, %1 to %2 a side (default 1920x1080)").arg(ExportOptions::shortestSide).arg(ExportOptions::longestSide)},
        {"--preset", {}, tr("A size for slides, a paper column or a 4K screen"), presets},
        {"--theme", {}, tr("Light by default; print survives a grey photocopy"), themeNames()}};
    // clang-format on
    return {
        .name = "export",
        .summary = tr("Write figures as PNG, SVG or PDF, a lesson as slides, or motion as a GIF"),
        .options = options + figureOptions(),
        .examples = {"export --figure weights --select 'weights[Emma,Alex]' -o weights.svg",
                     "export --all --type pdf --theme print -o figures",
                     "export --lesson -o slides.pdf",
                     "export --figure page:softmax/motion --motion -o softmax.gif",
                     "export --figure table --sweep 'x[Emma,spicy]=0:1' -o spicy.gif"},
        .run = runExport,
        .needs = Command::Offscreen,
    };
}

} // namespace attention
