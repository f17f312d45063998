#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/teach/sentences.h"
#include "ui/render/draw/heatmap_row.h"
#include "ui/render/draw/labels.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/product.h"

// From the profiles to Q, K and V.
namespace attention::figures {
namespace {

// Each row's strongest features, as tags beside it.
void drawTags(Sheet &sheet, Stage stage, const QRectF &column) {
    sheet.layer(Heatmap{stage}.key() + "/tags", Layer::Table);
    const Span rows = sheet.span(stageInfo(stage).rows, 0);
    const double pitch = column.height() / rows.count, size = sheet.legible(15);
    for (int row = rows.first; row < rows.end() && pitch > 1.6 * size; ++row) {
        if (sheet.frame.isHidden({stage, 0})) // A tag may rest on the other rows too.
            continue;
        const double height = std::min(2 * size, pitch - 3);
        QRectF strip(column.left(), column.top() + (row - rows.first + 0.5) * pitch - height / 2,
                     column.width(), height);
        for (const QString &name : strongestFeatures(sheet.scene, stage, row)) {
            const double width =
                std::min(textWidth(name, Face::Regular, size) + 21, column.width() / 2);
            if (width > strip.width())
                break;
            const QRectF tag = takeLeft(strip, width);
            takeLeft(strip, 6);
            sheet.box(tag,
                      mix(sheet.theme.background, sheet.person(stageInfo(stage).rows, row), 0.24),
                      height / 2);
            sheet.text(name, tag.adjusted(10, 0, -10, 0), {size, sheet.theme.ink});
            if (const auto &follow = sheet.frame.view().follow;
                stage == Stage::X && follow && *follow != row)
                sheet.box(tag, withAlpha(sheet.theme.background, 0.65));
        }
    }
}

// `sum` is the stage that adds positions to `profiles`, where the scene has them.
void drawGroup(Sheet &sheet, Stage profiles, Stage sum, const QRectF &area) {
    if (hasStage(sheet.scene, sum, 0)) {
        sheet.oneScale = {{sum, 0}, {profiles, 0}, {sheet.operandOf(sum, 1), 0}};
        const auto cells = drawHeatmapRow(
            sheet,
            {{.stage = profiles, .heading = Heatmap::FormulaAbove, .colourBar = true},
             {.stage = sheet.operandOf(sum, 1),
              .heading = Heatmap::FormulaAbove,
              .rowLabels = false,
              .colourBar = true},
             {.stage = sum,
              .heading = Heatmap::FormulaAbove,
              .rowLabels = false,
              .colourBar = true}},
            area, {.gap = 40});
        sheet.layer("signs");
        for (int index : {0, 1})
            drawMath(sheet, MathBox(math::op(index == 0 ? "+" : "=")),
                     {cells[index].topRight(), cells[index + 1].bottomLeft()}, 26,
                     Qt::AlignHCenter);
        return;
    }
    const bool named =
        !(profiles == Stage::X ? sheet.scene.group : sheet.scene.keyGroup()).features.isEmpty();
    const double tagRoom = named && shapeOf(sheet.scene, profiles, 0).rows <= 16
                               ? std::min(250.0, 0.29 * area.width())
                               : 0;
    const QRectF cells = drawHeatmapRow(sheet,
                                        {{.stage = profiles,
                                          .heading = Heatmap::FormulaBeside,
                                          .colourBar = !sheet.scene.context}},
                                        area.adjusted(0, 0, -tagRoom, 0))
                             .first();
    if (tagRoom > 0)
        drawTags(sheet, profiles, {cells.right() + 16, cells.top(), tagRoom - 16, cells.height()});
}

QStringList meaningsOf(const Sheet &sheet, Stage stage) {
    const Axis axis = stageInfo(stage).columns;
    QStringList meanings;
    for (int column = 0; column < roomFor(sheet, axis, sheet.frame.head(), 4); ++column)
        if (const QString label = sheet.frame.label(axis, column);
            sheet.scene.glossary.contains(label))
            meanings << labelTip(sheet.scene, label);
    return meanings;
}

void profiles(Sheet &sheet, const QRectF &area) {
    QRectF rest = area;
    if (hasStage(sheet.scene, Stage::ContextX, 0)) {
        const double keys = roomFor(sheet, Axis::Keys, 0, 24) + 1.5,
                     queries = roomFor(sheet, Axis::Queries, 0, 24) + 1.5;
        drawGroup(sheet, Stage::ContextX, Stage::ContextEmbedded,
                  takeBottom(rest, area.height() * keys / (keys + queries)));
        takeBottom(rest, 8);
    }
    drawGroup(sheet, Stage::X, Stage::Embedded, rest);
}

void decoders(Sheet &sheet, const QRectF &area) {
    const int head = sheet.frame.head();
    QList<Heatmap> weights;
    qsizetype meaningLines = 0;
    bool biased = false;
    const double size = sheet.legible(14);
    for (Stage stage : {Stage::Q, Stage::K, Stage::V}) {
        const Stage decoder = sheet.operandOf(stage, 1);
        const bool hasBias = sheet.node(stage).operands.size() > 2;
        weights << Heatmap{.stage = decoder,
                           .head = head,
                           .heading = Heatmap::FormulaBeside,
                           .colourBar = area.height() > 440 && !hasBias};
        weights.last().rowLabels = area.width() > 60 * sheet.options.smallestText ||
                                   stage == Stage::Q || sheet.scene.context;
        meaningLines = std::max(meaningLines, wrapped(meaningsOf(sheet, decoder).join('\n'),
                                                      Face::Regular, size, area.width() / 3 - 10)
                                                  .size());
        biased = biased || hasBias;
    }
    QRectF rest = area;
    const QRectF meanings =
        takeBottom(rest, area.height() > 360 + 20 * meaningLines && meaningLines > 0
                             ? (meaningLines + 0.6) * size * lineSpacing
                             : 0);
    takeBottom(rest, biased ? 44 : 0);
    const auto cells =
        drawHeatmapRow(sheet, weights, rest, {{110, 60}, 20, weights.last().rowLabels});
    const Stage biases[]{Stage::BQ, Stage::BK, Stage::BV};
    for (int index = 0; index < 3; ++index) {
        if (hasStage(sheet.scene, biases[index], head)) {
            const QRectF row(cells[index].left(), cells[index].bottom() + 8, cells[index].width(),
                             34);
            drawCells(sheet, {biases[index], head}, row);
            drawMath(sheet, MathBox(math::variable("b")),
                     {row.left() - 20, row.top(), 16, row.height()}, 20);
        }
        sheet.layer("meanings");
        const double width = area.width() / 3;
        if (meanings.height() > 0)
            sheet.paragraph(meaningsOf(sheet, weights[index].stage).join('\n'),
                            {area.left() + index * width, meanings.top() + 0.6 * size, width - 10,
                             meanings.height()},
                            {size, sheet.theme.muted, Face::Regular, Qt::AlignHCenter});
    }
}

void projections(Sheet &sheet, const QRectF &area) {
    if (!sheet.scene.context) {
        drawProducts(sheet, {Stage::Q, Stage::K, Stage::V}, area);
        return;
    }
    QRectF rest = area;
    const auto room = [&](Axis axis) { return roomFor(sheet, axis, sheet.frame.head(), 6); };
    // Labels and arrows take about three columns' worth on each side.
    const double queries = 3 + room(Axis::Features) + room(Axis::QueryColumns),
                 keys = 3 + room(Axis::KeyFeatures) + room(Axis::KeyColumns) +
                        room(Axis::ValueColumns);
    drawProducts(sheet, {Stage::Q},
                 takeLeft(rest, (area.width() - 16) * queries / (queries + keys)));
    takeLeft(rest, 16);
    drawProducts(sheet, {Stage::K, Stage::V}, rest);
}

bool hasDecoders(const Scene &scene, int head) {
    return hasStage(scene, Stage::WQ, head);
}

FigureInfo projectionOf(Stage stage, const QString &title) {
    return {
        .name = QString("page:projections/") + stageInfo(stage).name,
        .title = title,
        .tab = stageInfo(stage).symbol,
        .isHomeOf = stages({stage}),
        .formulas = {stage},
        .readings = {stage},
        .draw = [stage](Sheet &sheet, const QRectF &area) { drawProducts(sheet, {stage}, area); }};
}

} // namespace

QList<FigureInfo> profilesPage() {
    using enum Stage;
    return {{.name = "page:profiles",
             .title = tr("Profiles"),
             .key = "1",
             .brief = "X",
             .applies = hasDecoders,
             .dependsOnHead = false,
             .isHomeOf = stages({X, P, Embedded, ContextX, ContextP, ContextEmbedded}),
             .formulas = {X},
             .prose = tr("Each token is a row of numbers, its embedding. Attention knows nothing "
                         "else about it."),
             .draw = profiles}};
}

QList<FigureInfo> decodersPage() {
    using enum Stage;
    return {{.name = "page:decoders",
             .title = tr("Decoders"),
             .key = "2",
             .brief = "W",
             .applies = hasDecoders,
             .isHomeOf = stages({WQ, BQ, WK, BK, WV, BV}),
             .formulas = {WQ, WK, WV},
             .keepsShapes = true,
             .prose = tr("Three matrices read an embedding in three ways. Each column says how "
                         "much every feature counts towards one number of the query, the key or "
                         "the value. A trained model learns them."),
             .draw = decoders}};
}

QList<FigureInfo> projectionsPage() {
    using enum Stage;
    return {{.name = "page:projections",
             .title = tr("Projections"),
             .tab = tr("All three"),
             .key = "3",
             .brief = "Q K V",
             .applies = hasDecoders,
             .keysZoomWithQueries = true,
             .formulas = {Q, K, V},
             .readings = {Q, K, V},
             .prose = tr("A row on the left times a column above gives the number where they meet. "
                         "Queries and keys will be matched; values are what gets passed on."),
             .draw = projections},
            projectionOf(Q, tr("Projecting the queries")),
            projectionOf(K, tr("Projecting the keys")),
            projectionOf(V, tr("Projecting the values"))};
}

} // namespace attention::figures
