#include "ui/render/figures/catalog.h"

#include "core/base/error.h"
#include "core/base/per_language.h"

// The registrations, in teaching order. Each is a function beside its drawing code that returns
// one figure, a page and its variants, or one more variant of the page before it. One that is
// listed but not written fails to link.
// clang-format off
#define ATTENTION_FIGURES(EACH) \
    EACH(BigPicture, tablePage) \
    EACH(BigPicture, sentencePage) \
    EACH(BigPicture, imagePage) \
    EACH(BigPicture, flowPage) \
    EACH(BigPicture, backwardFlow) \
    EACH(BigPicture, overviewPage) \
    EACH(StepByStep, profilesPage) \
    EACH(StepByStep, decodersPage) \
    EACH(StepByStep, projectionsPage) \
    EACH(StepByStep, projectionsMotion) \
    EACH(StepByStep, scoresPage) \
    EACH(StepByStep, scoresMotion) \
    EACH(StepByStep, softmaxPage) \
    EACH(StepByStep, softmaxMotion) \
    EACH(StepByStep, outputPage) \
    EACH(StepByStep, blendMotion) \
    EACH(StepByStep, beforeAfterPage) \
    EACH(StepByStep, fullPicturePage) \
    EACH(BigPicture, linesPage) \
    EACH(BigPicture, headsPage) \
    EACH(StepByStep, combinedPage) \
    EACH(Transformer, blockPage) \
    EACH(Transformer, blockViews) \
    EACH(Transformer, nextWordPage) \
    EACH(Transformer, ropePage) \
    EACH(Transformer, ropeSeats) \
    EACH(Transformer, cachePage) \
    EACH(Transformer, cacheCheck) \
    EACH(Transformer, costPage) \
    EACH(Transformer, learningPage) \
    EACH(StepByStep, lossFigure) \
    EACH(StepByStep, queriesKeysFigure) \
    EACH(StepByStep, rowFigure) \
    EACH(StepByStep, whatIfFigure) \
    EACH(StepByStep, contributionsFigure) \
    EACH(StepByStep, beforeAfterFigure) \
    EACH(StepByStep, valuesFigure) \
    EACH(StepByStep, saturationFigure) \
    EACH(StepByStep, nextTokensFigure) \
    EACH(StepByStep, stageHeatmaps)
// clang-format on

namespace attention {
namespace figures {
#define ATTENTION_DECLARE(chapter, registration) QList<FigureInfo> registration();
ATTENTION_FIGURES(ATTENTION_DECLARE)
} // namespace figures

namespace {

void append(QList<FigureInfo> &all, Chapter chapter, const QList<FigureInfo> &registered) {
    for (FigureInfo figure : registered) {
        Q_ASSERT_X(figure.draw, "a figure has no body", qPrintable(figure.name));
        const FigureInfo &page = figure.page.isEmpty()
                                     ? registered.first()
                                     : *std::ranges::find(all, figure.page, &FigureInfo::name);
        figure.page = figure.name;
        figure.chapter = chapter;
        if (page.kind == FigureInfo::Page && figure.name != page.name) {
            figure.kind = FigureInfo::Variant;
            figure.page = page.name;
            figure.applies = figure.applies ? figure.applies : page.applies;
            figure.offer = page.offer;
            figure.keysZoomWithQueries = page.keysZoomWithQueries;
            figure.heading = page.heading;
        }
        all << figure;
    }
}

bool applies(const FigureInfo &figure, const Scene &scene, int head) {
    return !figure.applies || figure.applies(scene, head);
}

const FigureInfo *find(const QString &name) {
    const auto found = std::ranges::find(allFigures(), name, &FigureInfo::name);
    return found == allFigures().end() ? nullptr : &*found;
}

const FigureInfo *find(const Scene &scene, int head, const QString &name) {
    const FigureInfo *figure = find(name);
    return figure && applies(*figure, scene, head) ? figure : nullptr;
}

} // namespace

QString chapterTitle(Chapter chapter) {
    return QStringList{tr("Big picture"), tr("Step by step"), tr("Transformer")}.at(int(chapter));
}

const QList<FigureInfo> &allFigures() {
    return perLanguage([] {
        QList<FigureInfo> all;
#define ATTENTION_APPEND(chapter, registration)                                                    \
    append(all, Chapter::chapter, figures::registration());
        ATTENTION_FIGURES(ATTENTION_APPEND)
        return all;
    });
}

QList<FigureInfo> figuresOf(const Scene &scene, int head) {
    QList<FigureInfo> found;
    found.reserve(allFigures().size());
    for (const FigureInfo &figure : allFigures())
        if (applies(figure, scene, head))
            found << figure;
    return found;
}

const FigureInfo &figureNamed(const Scene &scene, int head, const QString &name) {
    if (const FigureInfo *found = find(scene, head, name))
        return *found;
    QStringList names;
    for (const FigureInfo &figure : figuresOf(scene, head))
        names << figure.name;
    throw Error(tr("this scene has no figure \"%1\"; it has %2").arg(name, names.join(", ")));
}

bool hasFigure(const Scene &scene, int head, const QString &name) {
    return find(scene, head, name) != nullptr;
}

const FigureInfo &figureOf(const Scene &scene, const View &view) {
    const FigureInfo *found = find(scene, view.head, view.figure);
    return found ? *found : allFigures().first();
}

QString pageOf(const QString &name) {
    const FigureInfo *figure = find(name);
    return figure ? figure->page : QString();
}

QString pageKey(const QString &name) {
    const FigureInfo *figure = find(name);
    return figure ? figure->key : QString();
}

QStringList beatNames(const QString &name) {
    const FigureInfo *figure = find(name);
    return figure ? figure->beats : QStringList();
}

QString homeFigure(const Scene &scene, Stage stage, int head) {
    const auto graph = Graph::of(scene);
    const Node &node = (*graph)[{stage, head}];
    QString home = stageInfo(stage).name;
    for (const FigureInfo &figure : allFigures())
        if (figure.isHomeOf && figure.isHomeOf(node) && applies(figure, scene, head))
            home = figure.name;
    return home;
}

QString proseOf(const Scene &scene, const FigureInfo &figure) {
    const QString other = figure.otherProse ? figure.otherProse(scene) : QString();
    // A heatmap has no prose: under its name, a story has the stage's subtitle.
    QString prose = figure.prose.isEmpty()
                        ? QString()
                        : scene.story.value(figure.name, other.isEmpty() ? figure.prose : other);
    const FigureInfo *page = figure.kind == FigureInfo::Variant ? find(figure.page) : nullptr;
    if (prose.isEmpty() && page)
        prose = proseOf(scene, *page);
    return prose;
}

Axis zoomedAxis(const Scene &scene, const View &view, Axis axis) {
    const bool follows = axis == Axis::Keys && figureOf(scene, view).keysZoomWithQueries;
    return follows ? canonicalAxis(scene, axis) : axis;
}

View fitted(View view, const Scene &scene) {
    view = withinScene(std::move(view), scene);
    view.figure = figureOf(scene, view).name;
    if (view.progress && *view.progress >= beatsOf(view.figure))
        view.progress.reset();
    return view;
}

} // namespace attention
