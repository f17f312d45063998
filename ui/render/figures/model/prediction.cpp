#include "ui/render/figures/model/prediction.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/ops/symbols.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/tokens.h"
#include "ui/render/figures/model/next_tokens.h"
#include "ui/render/figures/parts.h"

namespace attention::figures {
namespace {

constexpr double gap = 26;

// A row for each token and a column for each key group. The newest row is all that was computed.
void drawCacheOf(Sheet &sheet, Stage stage, int groups, int shownGroup, QRectF area) {
    const int tokens = sheet.scene.model->cachedTokens;
    const int written = int(sheet.scene.model->input.written.size());
    drawMath(sheet, MathBox(symbolOf(stage)), takeTop(area, 24), sheet.legible(19),
             Qt::AlignHCenter);
    // Room for some more, so that it is seen to grow. Many tokens share a row.
    const int room = (tokens + 15) / 12 * 12;
    const double pitch = std::min(18.0, area.height() / room);
    const double width = area.width() / groups, seam = width > 7 ? 2 : 0;
    const QRgb colour = sheet.theme.colour(stageInfo(stage).role);
    const auto rows = [&](int first, int end, double strength) {
        const int step = pitch > 3.5 ? 1 : std::max(1, end - first);
        for (int row = first; row < end; row += step)
            for (int group = 0; group < groups; ++group)
                sheet.box({area.left() + group * width, area.top() + row * pitch, width - seam,
                           std::max(2.0, step * pitch - std::min(2.0, pitch / 4))},
                          mix(sheet.theme.background, colour,
                              strength * (group == shownGroup ? 1 : 0.55)),
                          std::min(3.0, pitch / 4));
    };
    const int typed = std::clamp(tokens - written, 0, tokens - 1);
    rows(0, typed, 0.3);
    rows(typed, tokens - 1, 0.55);
    rows(tokens - 1, tokens, 1);
}

void drawCache(Sheet &sheet, QRectF area) {
    const Scene &scene = sheet.scene;
    const ModelSource &source = *scene.model;
    const int head = sheet.frame.head();
    int groups = 0, shownGroup = -1;
    for (int each = 0; each < scene.headCount(); ++each) {
        if (each == scene.keyOwner(head) && !scene.context)
            shownGroup = groups;
        groups += scene.keyOwner(each) == each ? 1 : 0;
    }
    sheet.layer("kept");
    const double size = panelTextSize(sheet, area);
    if (hasFigure(scene, head, "page:cache") && sheet.options.interactive)
        sheet.hotspot({.rect = area,
                       .tip = tr("The keys and values of every token are kept, so that the next "
                                 "needs only its own. A row is a token, a column a key group."),
                       .action = Hotspot::ShowFigure,
                       .figure = "page:cache"});
    drawPanelTitle(sheet, tr("The KV cache"), area, size);
    const int width = scene.keyWidth(head);
    const qint64 numbers = qint64(source.cachedTokens) * source.cachedLayers * groups * width * 2;
    const TextStyle style{sheet.legible(0.88 * size), sheet.theme.muted};
    const double line = style.size * lineSpacing;
    sheet.text("= " + tr("%1 numbers").arg(formatCount(double(numbers))), takeBottom(area, line),
               {style.size, sheet.theme.ink, Face::Bold});
    sheet.text(QString("× %1 × %2 × 2").arg(trn("%n {group|groups}", groups)).arg(width),
               takeBottom(area, line), style);
    sheet.text(trn("%n {token|tokens}", source.cachedTokens) + " × " +
                   trn("%n {layer|layers}", source.cachedLayers),
               takeBottom(area, line), style);
    takeBottom(area, 6);
    drawCacheOf(sheet, Stage::K, groups, shownGroup, takeLeft(area, area.width() / 2 - 5));
    takeLeft(area, 10);
    drawCacheOf(sheet, Stage::V, groups, shownGroup, area);
}

// If not all layers fit, evenly spaced ones up to the last.
void drawGuesses(Sheet &sheet, QRectF area) {
    const ModelSource &source = *sheet.scene.model;
    const QList<LikelyToken> &guesses = source.prediction.byLayer;
    const int layers = int(guesses.size());
    sheet.layer("guesses");
    const double titleSize = panelTextSize(sheet, area), size = sheet.legible(0.92 * titleSize);
    sheet.hotspot({area, tr("The likeliest if the model stopped after each layer")});
    drawPanelTitle(sheet, tr("Each layer’s guess"), area, titleSize);
    const int fitting = std::max(1, int(area.height() / (1.42 * size)));
    const int columns = layers > fitting && area.width() > 22 * size ? 2 : 1;
    const int stride = (layers + fitting * columns - 1) / (fitting * columns);
    const int count = (layers + stride - 1) / stride, rows = (count + columns - 1) / columns;
    const QSizeF cell((area.width() + 10) / columns, std::min(area.height() / rows, 2.4 * size));
    for (int place = 0; place < count; ++place) {
        const int layer = layers - 1 - (count - 1 - place) * stride;
        const int column = place / rows;
        QRectF line(area.topLeft() + QPointF(column * cell.width(), place % rows * cell.height()),
                    cell - QSizeF(10, 2));
        sheet.text(QString::number(layer + 1), takeLeft(line, 1.7 * size).adjusted(0, 0, -5, 0),
                   {size, sheet.theme.muted, Face::Digits, Qt::AlignRight});
        drawShadedWord(sheet, guesses[layer].label, guesses[layer].probability, line, size,
                       sheet.options.numbers);
    }
}

struct Panel {
    void (*draw)(Sheet &, QRectF);
    double ems;
};

// The most needed first, and as many as fit.
std::vector<Panel> panelsFor(const Sheet &sheet, double width, bool withCache) {
    const std::optional<ModelSource> &source = sheet.scene.model;
    if (!source || source->prediction.next.isEmpty())
        return {};
    std::vector<Panel> panels{{drawNextTokens, 21.5}};
    if (withCache && source->cachedTokens > 0)
        panels.push_back({drawCache, 13});
    if (!source->prediction.byLayer.isEmpty() && predictionHolds(sheet))
        panels.push_back({drawGuesses, 12.5});
    for (auto panel = panels.begin(); panel != panels.end() && !sheet.isNarrow(); ++panel) {
        width -= panel->ems * sheet.legible(15) + gap;
        if (width < -gap && panel != panels.begin()) {
            panels.erase(panel, panels.end());
            break;
        }
    }
    return panels;
}

double emsOf(const std::vector<Panel> &panels) {
    double ems = 0;
    for (const Panel &panel : panels)
        ems += panel.ems;
    return ems;
}

void drawPanels(Sheet &sheet, const std::vector<Panel> &panels, QRectF area) {
    const double em = (area.width() - gap * double(panels.size() - 1)) / emsOf(panels);
    for (const Panel &panel : panels)
        panel.draw(sheet,
                   roomBelow(sheet, takeSide(sheet, area, Qt::LeftEdge, panel.ems * em, gap), 320));
}

void nextTokenChart(Sheet &sheet, const QRectF &area) {
    std::vector<Panel> panels = panelsFor(sheet, area.width(), false);
    if (panels.size() > 1)
        panels.back().ems = panels.front().ems;
    const double widest = 640 * double(panels.size());
    drawPanels(sheet, panels,
               rectAround(area.center(), {std::min(area.width(), widest), area.height()}));
}

QString predictionSentence(const Sheet &sheet) {
    const LikelyToken &first = sheet.scene.model->prediction.next.first();
    // The bars then show the chance of being drawn, so the sentence gives both.
    if (const std::vector<double> chances = sampledChances(sheet); !chances.empty()) {
        const QString own = formatPercent(first.probability);
        const QString drawn = formatPercent(chances.front());
        if (drawn != own)
            return tr("The likeliest is “%1”: the model gives it %2, and these settings %3.")
                .arg(isolated(first.label), own, drawn);
    }
    const QString sentence = predictionHolds(sheet)
                                 ? tr("The likeliest is “%1”, with %2.")
                                 : tr("Before the edit, the likeliest was “%1”, with %2.");
    return sentence.arg(isolated(first.label), formatPercent(first.probability));
}

} // namespace

double predictionWidth(const Sheet &sheet, double widest) {
    const std::vector<Panel> panels = panelsFor(sheet, widest, true);
    if (panels.empty())
        return 0;
    // After a decoder's own text, all that is left to predict is its end.
    if (const ModelSource &source = *sheet.scene.model;
        source.isEncoderDecoder && !source.input.target && !source.prediction.sorted)
        return 0;
    return std::min(widest,
                    1.12 * emsOf(panels) * sheet.legible(15) + gap * double(panels.size() - 1));
}

double predictionHeight(const Sheet &sheet) {
    const bool hasControls = sheet.options.interactive && sheet.scene.model->prediction.sorted;
    return (hasControls ? 19 : 12) * sheet.legible(15);
}

void drawPrediction(Sheet &sheet, const QRectF &area) {
    if (predictionWidth(sheet, area.width()) > 0)
        drawPanels(sheet, panelsFor(sheet, area.width() + 1, true), area);
}

QList<FigureInfo> nextTokensFigure() {
    return {{.name = nextTokenFigure,
             .title = tr("Likeliest next tokens"),
             .kind = FigureInfo::Chart,
             .applies = [](const Scene &scene,
                           int) { return scene.model && !scene.model->prediction.next.isEmpty(); },
             .dependsOnHead = false,
             .summary = predictionSentence,
             .draw = nextTokenChart}};
}

} // namespace attention::figures
