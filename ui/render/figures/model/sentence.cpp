#include "ui/render/figures/model/sentence_parts.h"

#include "core/base/error.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/tokens.h"
#include "ui/render/figures/model/prediction.h"
#include "ui/render/figures/parts.h"

namespace attention::figures {
namespace {

constexpr double gap = 30;

// What stands beside the heatmap takes its room from the right of `area`.
void drawBeside(Sheet &sheet, const Gaze &gaze, QRectF &area) {
    const QSizeF map = namedMapSize(sheet, gaze);
    const double smallest = sheet.options.smallestText;
    const double height = (sheet.scene.headCount() + 9) * smallest + 42;
    if (const double width = predictionWidth(sheet, 0.73 * area.width()); width > 0)
        drawPrediction(sheet, takeSide(sheet, area, Qt::RightEdge, width, gap));
    else if (showsEachHead(sheet) && area.width() > 2 * map.width() + gap && area.height() > height)
        drawRowByHead(sheet, gaze,
                      takeSide(sheet, area, Qt::RightEdge, (area.width() - gap) / 2, gap));
}

void drawBelow(Sheet &sheet, const Gaze &gaze, QRectF area) {
    sheet.box(takeTop(area, 16).adjusted(0, 5, 0, -10), sheet.theme.rule);
    drawBeside(sheet, gaze, area);
    drawWeightsMap(sheet, gaze, area);
}

void stacked(Sheet &sheet, const Gaze &gaze, const QRectF &area) {
    const WordRoom room{{area.width(), 430}, 21};
    drawWords(sheet, gaze, roomBelow(sheet, area, wordsHeight(sheet, gaze, room)), room);
    const QSizeF map = namedMapSize(sheet, gaze);
    drawWeightsMap(sheet, gaze,
                   roomBelow(sheet, area, std::min(1.5 * map.height(), area.width() + 60)));
    drawPrediction(sheet, area);
}

void sentence(Sheet &sheet, const QRectF &area) {
    const Gaze gaze(sheet);
    QRectF rest = area;
    drawPoolingNote(sheet, gaze, rest);
    if (sheet.isNarrow()) {
        stacked(sheet, gaze, rest);
        return;
    }
    // While a model writes, the text grows and all else must stay where it is.
    if (const auto &model = sheet.scene.model; model && model->prediction.sorted) {
        const double below = std::clamp(predictionHeight(sheet) / rest.height(),
                                        sheet.options.interactive ? 0.56 : 0.48, 0.64) *
                             rest.height();
        const WordRoom above{{rest.width(), rest.height() - below - 16}};
        const QRectF room = takeTop(rest, above.size.height());
        drawWords(sheet, gaze,
                  rectAround(room.center(), {room.width(), wordsHeight(sheet, gaze, above)}),
                  above);
        drawBelow(sheet, gaze, rest);
        return;
    }
    const QSizeF map = namedMapSize(sheet, gaze);
    const double wanted = std::max(0.5 * rest.height(), 1.15 * map.height()) + 16;
    const WordRoom above{{rest.width(), std::max(0.36 * rest.height(), rest.height() - wanted)}};
    const double height = wordsHeight(sheet, gaze, above);
    // Under the words, a long text's heatmap would be too low to name its tokens. Under two texts,
    // it would be a thin strip before that.
    if ((sheet.scene.context ? 1.5 : 1) * map.height() > rest.height() - height - 16) {
        const double width = std::min(
            0.55 * rest.width(),
            std::max({sheet.scene.context ? 0.44 * rest.width() : 0, rest.height(), map.width()}));
        const QRectF side = takeSide(sheet, rest, Qt::RightEdge, width, gap);
        drawWords(sheet, gaze, rest, {rest.size(), 22});
        drawWeightsMap(sheet, gaze, side);
        return;
    }
    drawWords(sheet, gaze, takeTop(rest, height), above);
    drawBelow(sheet, gaze, rest);
}

void wordsAlone(Sheet &sheet, const QRectF &area) {
    const Gaze gaze(sheet);
    QRectF rest = area;
    drawPoolingNote(sheet, gaze, rest);
    const WordRoom room{{rest.width(), sheet.isNarrow() ? 560 : rest.height()},
                        sheet.isNarrow() ? 22.0 : 34.0};
    drawWords(sheet, gaze, roomBelow(sheet, rest, wordsHeight(sheet, gaze, room)), room);
}

QString crossProse(const Scene &scene) {
    return scene.context ? tr("The lower text asks and the upper one answers. Each line is as "
                              "thick as its weight.")
                         : QString();
}

} // namespace

QList<FigureInfo> sentencePage() {
    const QString hint = tr("Point at a word or click it; a second click picks the key.");
    return {{.name = "sentence",
             .title = tr("What does each word look at?"),
             .tab = tr("With the weights"),
             .brief = tr("Sentence"),
             .applies = [](const Scene &scene,
                           int) { return !scene.hasPatches() && !hasFaces(scene, Axis::Queries); },
             .picksTokens = true,
             .prose = tr("Each arc runs from the query to a key, as thick as its weight."),
             .hint = hint,
             .otherProse = crossProse,
             .summary = gazeSentence,
             .draw = sentence},
            {.name = "sentence/alone",
             .title = tr("What does each word look at?"),
             .tab = tr("Words alone"),
             .picksTokens = true,
             .hint = hint,
             .summary = gazeSentence,
             .draw = wordsAlone}};
}

} // namespace attention::figures
