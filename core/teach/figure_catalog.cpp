#include "core/teach/figure_catalog.h"

#include "core/base/error.h"
#include "core/graph/graph.h"

namespace attention {
namespace {

enum class Needs { Nothing, Decoders, SeveralOutputs, NextTokens };

struct Entry {
    const char *name;
    const char *title;
    const char *tab = "";
    Needs needs = Needs::Nothing;
};

// clang-format off
constexpr Entry entries[] = {
    {"overview", QT_TR_NOOP("Overview")},
    {"overview/large", QT_TR_NOOP("Scores, weights and output")},
    {"page:profiles", QT_TR_NOOP("Profiles"), "", Needs::Decoders},
    {"page:decoders", QT_TR_NOOP("Decoders"), "", Needs::Decoders},
    {"page:projections", QT_TR_NOOP("Projections"), QT_TR_NOOP("All three"), Needs::Decoders},
    {"page:projections/q", QT_TR_NOOP("Projecting the queries"), "Q", Needs::Decoders},
    {"page:projections/k", QT_TR_NOOP("Projecting the keys"), "K", Needs::Decoders},
    {"page:projections/v", QT_TR_NOOP("Projecting the values"), "V", Needs::Decoders},
    {"page:scores", QT_TR_NOOP("Scores"), QT_TR_NOOP("Product")},
    {"page:scores/sums", QT_TR_NOOP("Scores written out"), QT_TR_NOOP("All sums")},
    {"page:scores/scaling", QT_TR_NOOP("Scaling the scores"), QT_TR_NOOP("Scaling")},
    {"page:softmax", QT_TR_NOOP("Softmax"), QT_TR_NOOP("Steps")},
    {"page:softmax/bars", QT_TR_NOOP("From scores to weights"), QT_TR_NOOP("Bars")},
    {"page:softmax/what-if", QT_TR_NOOP("What if?"), QT_TR_NOOP("What if")},
    {"page:output", QT_TR_NOOP("Output"), QT_TR_NOOP("Product")},
    {"page:output/sums", QT_TR_NOOP("Output written out"), QT_TR_NOOP("All sums")},
    {"page:output/contributions", QT_TR_NOOP("Who contributes what"), QT_TR_NOOP("Contributions")},
    {"page:before-after", QT_TR_NOOP("Before and after"), QT_TR_NOOP("Bars")},
    {"page:before-after/plane", QT_TR_NOOP("Outputs among the values"), QT_TR_NOOP("Plane")},
    {"page:full-picture", QT_TR_NOOP("Full picture")},
    {"lines", QT_TR_NOOP("Lines")},
    {"heads", QT_TR_NOOP("Heads")},
    {"page:combined", QT_TR_NOOP("Combined"), "", Needs::SeveralOutputs},
    {"chart:queries-keys", QT_TR_NOOP("Queries and keys as arrows")},
    {"chart:row", QT_TR_NOOP("A row’s scores and weights")},
    {"chart:what-if", QT_TR_NOOP("Weights along one slider")},
    {"chart:contributions", QT_TR_NOOP("Contributions to the output")},
    {"chart:before-after", QT_TR_NOOP("Values against the output")},
    {"chart:values", QT_TR_NOOP("Values and outputs as points")},
    {"chart:saturation", QT_TR_NOOP("Why scores are scaled")},
    {"chart:next-token", QT_TR_NOOP("Likeliest next tokens"), "", Needs::NextTokens},
};
// clang-format on

bool applies(Needs needs, const Scene &scene, int head) {
    switch (needs) {
    case Needs::Decoders:
        return hasStage(scene, Stage::WQ, head);
    case Needs::SeveralOutputs:
        return scene.headCount() > 1 || !scene.outputWeights.empty();
    case Needs::NextTokens:
        return scene.model && !scene.model->nextTokens.isEmpty();
    case Needs::Nothing:
        break;
    }
    return true;
}

FigureInfo describe(const Entry &entry) {
    const QString name = entry.name;
    const auto kind = name.startsWith("chart:") ? FigureInfo::Chart
                      : name.contains('/')      ? FigureInfo::Variant
                                                : FigureInfo::Page;
    return {name, tr(entry.title), tr(entry.tab), kind};
}

FigureInfo describe(const StageInfo &stage) {
    return {stage.name, stageTitle(stage.stage), {}, FigureInfo::Heatmap};
}

std::optional<FigureInfo> find(const Scene &scene, int head, const QString &name) {
    for (const Entry &entry : entries)
        if (name == QLatin1String(entry.name) && applies(entry.needs, scene, head))
            return describe(entry);
    for (const StageInfo &stage : allStages())
        if (name == QLatin1String(stage.name) && hasStage(scene, stage.stage, head))
            return describe(stage);
    return std::nullopt;
}

} // namespace

QList<FigureInfo> figuresOf(const Scene &scene, int head) {
    QList<FigureInfo> figures;
    for (const Entry &entry : entries)
        if (applies(entry.needs, scene, head))
            figures << describe(entry);
    for (const StageInfo &stage : allStages())
        if (hasStage(scene, stage.stage, head))
            figures << describe(stage);
    return figures;
}

FigureInfo figureNamed(const Scene &scene, int head, const QString &name) {
    if (const auto found = find(scene, head, name))
        return *found;
    QStringList names;
    for (const FigureInfo &figure : figuresOf(scene, head))
        names << figure.name;
    throw Error(tr("this scene has no figure \"%1\"; it has %2").arg(name, names.join(", ")));
}

bool hasFigure(const Scene &scene, int head, const QString &name) {
    return find(scene, head, name).has_value();
}

QString pageOf(const QString &figure) {
    return figure.section('/', 0, 0);
}

bool dependsOnHead(const Scene &scene, int head, const QString &figure) {
    if (figureNamed(scene, head, figure).kind == FigureInfo::Heatmap)
        return stageInfo(stageNamed(figure)).perHead;
    return !QStringList{"page:profiles", "heads", "page:combined", "chart:next-token"}.contains(
        figure);
}

QList<FigureInfo> variantsOf(const Scene &scene, int head, const QString &figure) {
    const QByteArray page = pageOf(figure).toLatin1();
    QList<FigureInfo> variants;
    for (const Entry &entry : entries)
        if (QByteArrayView(entry.name).startsWith(page) && applies(entry.needs, scene, head))
            variants << describe(entry);
    return variants;
}

QString homeFigure(const Scene &scene, Stage stage, int head) {
    const auto orElse = [&](const QString &page, const QString &fallback) {
        return hasFigure(scene, head, page) ? page : fallback;
    };
    const QString name = stageInfo(stage).name;
    if (stage <= Stage::ContextEmbedded)
        return orElse("page:profiles", name);
    if (stage <= Stage::BV)
        return "page:decoders";
    if (stage <= Stage::V)
        return orElse("page:projections/" + name, "overview");
    if (stage <= Stage::Scaled)
        return stage == Stage::Scaled ? "page:scores/scaling" : "page:scores";
    if (stage <= Stage::Weights)
        return "page:softmax";
    return stage == Stage::Output ? "page:output" : orElse("page:combined", name);
}

} // namespace attention
