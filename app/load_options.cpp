#include "app/load_options.h"

#include "core/base/limits.h"
#include "core/io/tables/load_request.h"

#include <QRegularExpression>

#include <limits>

namespace attention {
namespace {

// Each value is a list, in which double quotes protect a name's commas.
QStringList listed(const Arguments &arguments, const QString &key) {
    static const QRegularExpression entry(R"re(\s*(?|"([^"]+)"|([^,]*[^,\s]))\s*(?:,|$))re");
    QStringList names;
    for (const QString &text : arguments.texts(key))
        for (const QRegularExpressionMatch &match : entry.globalMatch(text))
            names << match.captured(1);
    if (arguments.has(key) && names.isEmpty())
        throw UsageError(tr("%1 names nothing").arg(key));
    return names;
}

cells::RoleChoice roleChoice(const Arguments &arguments) {
    cells::RoleChoice choice{listed(arguments, "--columns"), listed(arguments, "--names")};
    for (const QString &number : listed(arguments, "--skip-rows"))
        if (choice.skippedRows.emplaceBack(number.toInt()) < 1)
            throw UsageError(tr("--skip-rows: %1 is not a row’s number").arg(quotedName(number)));
    return choice;
}

// Roles are for the table of profiles, or else for every table.
QList<LoadRequest> readRequests(const Arguments &arguments, int head) {
    static const QRegularExpression profiles("^(?:x|context)=",
                                             QRegularExpression::CaseInsensitiveOption);
    const QStringList texts = arguments.texts("--load"), ofProfiles = texts.filter(profiles);
    const cells::RoleChoice choice = roleChoice(arguments);
    QList<LoadRequest> requests;
    bool hasRoles = false;
    for (const QString &text : texts) {
        const bool isChosen = ofProfiles.isEmpty() || ofProfiles.contains(text);
        requests << readRequest(text, head, isChosen ? choice : cells::RoleChoice());
        hasRoles |= isChosen && requests.last().contents.roles.has_value();
    }
    for (const QString key : {"--columns", "--names", "--skip-rows"})
        if (arguments.has(key) && !hasRoles)
            throw UsageError(tr("%1 is for a table, and not for an array").arg(key));
    return requests;
}

void loadTables(const Arguments &arguments, ChosenScene &chosen) {
    const QList<LoadRequest> requests = readRequests(arguments, chosen.head);
    bool hasModule = false;
    for (const LoadRequest &request : requests) {
        if (!arguments.has("--weights-layout") && request.fitsEitherLayout())
            throw Error(tr("%1: square weights fit either way round; add --weights-layout out-in "
                           "for PyTorch’s Linear layers, or in-out if Q = x @ w_q")
                            .arg(request.source));
        hasModule |= request.target.kind == LoadTarget::Attention;
        chosen.inputs << request.file.path;
    }
    if (hasModule != arguments.has("--heads"))
        throw UsageError(hasModule
                             ? tr("--load attention needs --heads, which its file does not hold")
                             : tr("%1 needs %2").arg("--heads", "--load attention=FILE"));
    const LoadOptions options{
        .layer = arguments.integer("--layer", 1, std::numeric_limits<int>::max()).value_or(1) - 1,
        .heads = arguments.integer("--heads", 1, limits::heads).value_or(1),
        .trueHides = arguments.text("--mask-true") == "hides",
        .newTraits = arguments.has("--new-traits"),
        .tokens = arguments.text("--token-names").simplified().split(' ', Qt::SkipEmptyParts)};
    if (arguments.has("--mask"))
        chosen.scene.options.mask = {}; // It is replaced next, so it need not fit the new tokens.
    const bool outIn = arguments.text("--weights-layout") == "out-in";
    const LoadResult result = applyLoads(chosen.scene, loadsOf(requests, options),
                                         outIn ? WeightsLayout::OutIn : WeightsLayout::InOut);
    chosen.scene = result.scene;
    if (result.isNewScene)
        chosen.path.clear();
    chosen.notes << result.allNotes();
    chosen.requireHead(arguments);
    if (chosen.head >= chosen.scene.headCount())
        chosen.head = 0;
}

} // namespace

SceneOption loadOptions() {
    // clang-format off
    return {SceneOption::Change, {
        {.name = "--load", .value = "STAGE=FILE", .help = tr("Replace an input, or load weights, mask or attention, from CSV, .xlsx, word vectors, .npy, or FILE:NAME in .npz and .safetensors; repeatable"), .repeatable = true},
        {.name = "--columns", .value = "NAME,…", .help = tr("The table’s columns that are traits, by heading or number"), .needs = "--load"},
        {.name = "--names", .value = "COLUMN", .help = tr("The table’s column that names the rows"), .needs = "--load"},
        {.name = "--skip-rows", .value = "N,…", .help = tr("The table’s rows to leave out, numbered as in a spreadsheet"), .needs = "--load"},
        {.name = "--new-traits", .help = tr("The scene takes the table’s traits, even if only some are new"), .needs = "--load"},
        {.name = "--token-names", .value = "TEXT", .help = tr("An array’s tokens, with spaces between them"), .needs = "--load"},
        {.name = "--heads", .value = "N", .help = tr("How many heads a loaded nn.MultiheadAttention has"), .needs = "--load"},
        {.name = "--mask-true", .help = tr("What 1 or true means in a loaded mask; attends by default"), .choices = {"attends", "hides"}, .needs = "--load"},
        {.name = "--weights-layout", .help = tr("How loaded weights are stored; out-in is PyTorch’s. Square arrays need it"), .choices = {"in-out", "out-in"}},
    }, loadTables};
    // clang-format on
}

bool loadsAttentionWeights(const Arguments &arguments) {
    static const QRegularExpression weights("^weights[=@]",
                                            QRegularExpression::CaseInsensitiveOption);
    return !arguments.texts("--load").filter(weights).isEmpty();
}

} // namespace attention
