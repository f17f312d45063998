#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/scene/wording.h"
#include "core/teach/sentences.h"
#include "ui/render/draw/heatmap_row.h"
#include "ui/render/draw/labels.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/product.h"
#include "ui/render/draw/room.h"

// From the profiles to Q, K and V.
namespace attention::figures {
namespace {

void drawTag(Sheet &sheet, Stage stage, int token, const QString &name, const QRectF &tag) {
    sheet.box(tag, mix(sheet.theme.background, sheet.person(stageInfo(stage).rows, token), 0.24),
              tag.height() / 2);
    sheet.text(name, tag.adjusted(6, 0, -6, 0),
               {sheet.legible(15), sheet.theme.ink, Face::Regular, Qt::AlignHCenter});
    if (const auto &follow = sheet.frame.view().follow;
        stage == Stage::X && follow && *follow != token)
        sheet.box(tag, withAlpha(sheet.theme.background, 0.4));
}

// As many of each token's strongest features as fit, as tags beside its row or under its column.
void drawTags(Sheet &sheet, Stage stage, QRectF area) {
    sheet.layer(Heatmap{stage}.key() + "/tags", Layer::Table);
    const Span tokens = sheet.span(stageInfo(stage).rows, 0);
    const bool under = sheet.inColumns();
    const double pitch = (under ? area.width() : area.height()) / tokens.count,
                 size = sheet.legible(15);
    if (pitch < 1.6 * size || sheet.frame.isHidden({stage, 0})) // A tag may rest on the others too.
        return;
    const double height = under ? 1.6 * size : std::min(2 * size, pitch - 3);
    for (int token = tokens.first; token < tokens.end(); ++token) {
        QRectF rest = under ? takeLeft(area, pitch) : takeTop(area, pitch);
        for (const QString &name : strongestFeatures(sheet.scene, stage, token)) {
            QRectF tag(0, 0, std::min(textWidth(name, Face::Regular, size) + 21, 12 * size),
                       height);
            if (tag.width() > rest.width())
                break;
            tag.moveCenter(
                (under ? takeTop(rest, height + 3) : takeLeft(rest, tag.width() + 6)).center());
            drawTag(sheet, stage, token, name, tag);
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
            if (cells[index + 1].left() > cells[index].right())
                drawMath(sheet, MathBox(math::op(index == 0 ? "+" : "=")),
                         {cells[index].topRight(), cells[index + 1].bottomLeft()}, 26,
                         Qt::AlignHCenter);
        return;
    }
    const bool tagged = hasNames(sheet.scene, stageInfo(profiles).columns, 0) &&
                        !sheet.isNarrow() && shapeOf(sheet.scene, profiles, 0).rows <= 16 &&
                        !(sheet.inColumns() && sheet.scene.context);
    const bool under = sheet.inColumns();
    const double tagRoom = !tagged ? 0
                           : under ? 5.6 * sheet.legible(15) + 8
                                   : std::min(270.0, 0.29 * area.width());
    const QRectF cells =
        drawHeatmapRow(sheet,
                       {{.stage = profiles,
                         .heading = Heatmap::FormulaBeside,
                         .colourBar = !sheet.scene.context && !(tagged && under)}},
                       area.adjusted(0, 0, under ? 0 : -tagRoom, under ? -tagRoom : 0))
            .first();
    if (tagged)
        drawTags(sheet, profiles,
                 under ? QRectF(cells.left(), cells.bottom() + 6, cells.width(), tagRoom - 6)
                       : QRectF(cells.right() + 13, cells.top(), tagRoom - 13, cells.height()));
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
    if (!hasStage(sheet.scene, Stage::ContextX, 0)) {
        drawGroup(sheet, Stage::X, Stage::Embedded, area);
        return;
    }
    const auto room = [&](Stage stage) {
        return roomFor(sheet, Heatmap{stage}.downAxis(sheet), 0, 24) + 1.5;
    };
    const double share = room(Stage::X) / (room(Stage::X) + room(Stage::ContextX));
    QRectF rest = area;
    const bool abreast =
        sheet.isNarrow() || (sheet.inColumns() && !hasStage(sheet.scene, Stage::Embedded, 0));
    drawGroup(sheet, Stage::X, Stage::Embedded,
              abreast ? takeSide(sheet, rest, Qt::LeftEdge, area.width() / 2 - 12, 24)
                      : takeTop(rest, share * area.height()).adjusted(0, 0, 0, -8));
    drawGroup(sheet, Stage::ContextX, Stage::ContextEmbedded, rest);
}

// A matrix, its bias and its meanings on each line, for matrices that are wide or a room that is
// not.
void matricesInLines(Sheet &sheet, const QRectF &area) {
    const int head = sheet.frame.head();
    const TextStyle style{sheet.legible(15), sheet.theme.muted};
    QRectF rest = area;
    const bool explained =
        std::ranges::any_of(std::array{Stage::WQ, Stage::WK, Stage::WV},
                            [&](Stage stage) { return !meaningsOf(sheet, stage).isEmpty(); });
    const auto rowsOf = [&](Stage stage) {
        return roomFor(sheet, stageInfo(stage).columns, head, 24) + 2.0;
    };
    double gutter = 0;
    for (Stage stage : {Stage::WQ, Stage::WK, Stage::WV})
        gutter = std::max(gutter, rowLabelWidth(sheet, {stage, head}, 170));
    const double all = rowsOf(Stage::Q) + rowsOf(Stage::K) + rowsOf(Stage::V);
    for (Stage stage : {Stage::Q, Stage::K, Stage::V}) {
        QRectF line = sheet.isNarrow() ? area : takeTop(rest, area.height() * rowsOf(stage) / all);
        QRectF words =
            explained ? takeSide(sheet, line, Qt::RightEdge, 0.3 * area.width(), 18) : QRectF();
        QList<Heatmap> heatmaps{
            {.stage = sheet.operandOf(stage, 1), .head = head, .heading = Heatmap::FormulaBeside}};
        if (sheet.node(stage).operands.size() > 2)
            heatmaps << Heatmap{
                .stage = sheet.operandOf(stage, 2), .head = head, .rowLabels = false};
        drawHeatmapRow(sheet, heatmaps, line.adjusted(0, 0, 0, -4),
                       {{130, 60}, 20, false, 22, false, gutter});
        const QString meanings = meaningsOf(sheet, heatmaps[0].stage).join('\n');
        const double height =
            double(wrapped(meanings, style.face, style.size, words.width()).size()) * style.size *
            lineSpacing;
        if (meanings.isEmpty() || (!sheet.isNarrow() && height > words.height()))
            continue;
        takeTop(words, sheet.isNarrow()
                           ? 0
                           : words.height() - height - std::min(8.0, words.height() - height));
        words = roomBelow(sheet, words, height);
        sheet.layer("meanings");
        sheet.paragraph(meanings, words, style);
    }
}

void matrices(Sheet &sheet, const QRectF &area) {
    if (sheet.isNarrow() || sheet.inColumns()) {
        matricesInLines(sheet, area);
        return;
    }
    const int head = sheet.frame.head();
    QList<Heatmap> weights;
    qsizetype meaningLines = 0;
    bool biased = false;
    const double size = sheet.legible(14);
    for (Stage stage : {Stage::Q, Stage::K, Stage::V}) {
        const Stage matrix = sheet.operandOf(stage, 1);
        const bool hasBias = sheet.node(stage).operands.size() > 2;
        weights << Heatmap{.stage = matrix,
                           .head = head,
                           .heading = Heatmap::FormulaBeside,
                           .colourBar = area.height() > 440 && !hasBias};
        weights.last().rowLabels = area.width() > 60 * sheet.options.smallestText ||
                                   stage == Stage::Q || sheet.scene.context;
        meaningLines = std::max(meaningLines, wrapped(meaningsOf(sheet, matrix).join('\n'),
                                                      Face::Regular, size, area.width() / 3 - 10)
                                                  .size());
        biased = biased || hasBias;
    }
    QRectF rest = area;
    const QRectF meanings =
        takeBottom(rest, area.height() > 280 + 20 * meaningLines && meaningLines > 0
                             ? (meaningLines + 0.6) * size * lineSpacing
                             : 0);
    takeBottom(rest, biased ? 44 : 0);
    const auto cells =
        drawHeatmapRow(sheet, weights, rest, {{140, 70}, 20, weights.last().rowLabels});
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
    const bool turned = sheet.inColumns();
    const double queries =
                     3 + room(Axis::Features) + room(turned ? Axis::Queries : Axis::QueryColumns),
                 keys = 3 + room(Axis::KeyFeatures) +
                        (turned ? room(Axis::Keys) + 1
                                : room(Axis::KeyColumns) + room(Axis::ValueColumns));
    drawProducts(
        sheet, {Stage::Q},
        takeSide(sheet, rest, Qt::LeftEdge, (area.width() - 16) * queries / (queries + keys), 16));
    drawProducts(sheet, {Stage::K, Stage::V}, rest);
}

bool hasMatrices(const Scene &scene, int head) {
    return hasStage(scene, Stage::WQ, head);
}

FigureInfo projectionOf(Stage stage, const QString &title) {
    return {
        .name = QString("page:projections/") + stageInfo(stage).name,
        .title = title,
        .tab = stageInfo(stage).symbol,
        .isHomeOf = stages({stage}),
        .formulas = {stage},
        .draw = [stage](Sheet &sheet, const QRectF &area) { drawProducts(sheet, {stage}, area); }};
}

} // namespace

QList<FigureInfo> profilesPage() {
    using enum Stage;
    return {{.name = "page:profiles",
             .title = tr("Profiles"),
             .key = "1",
             .brief = tr("Profiles"),
             .applies = hasMatrices,
             .dependsOnHead = false,
             .isHomeOf = stages({X, P, Embedded, ContextX, ContextP, ContextEmbedded}),
             .formulas = {X},
             .prose = tr("Each token is a list of numbers, its embedding. Attention knows nothing "
                         "else about it."),
             .draw = profiles}};
}

QList<FigureInfo> decodersPage() {
    using enum Stage;
    return {{.name = "page:decoders",
             .title = tr("Weight matrices"),
             .key = "2",
             .brief = tr("Matrices"),
             .applies = hasMatrices,
             .isHomeOf = stages({WQ, BQ, WK, BK, WV, BV}),
             .formulas = {WQ, WK, WV},
             .keepsShapes = true,
             .prose = tr("Three matrices read an embedding in three ways. They say how "
                         "much every feature counts towards each number of the query, the key or "
                         "the value. A trained model learns them."),
             .draw = matrices}};
}

QList<FigureInfo> projectionsPage() {
    using enum Stage;
    return {{.name = "page:projections",
             .title = tr("Projections"),
             .tab = tr("All three"),
             .key = "3",
             .brief = "Q K V",
             .applies = hasMatrices,
             .keysZoomWithQueries = true,
             .formulas = {Q, K, V},
             .prose = tr("A row on the left times a column above gives the number where they meet. "
                         "Queries and keys will be matched; values are what gets passed on."),
             .draw = projections},
            projectionOf(Q, tr("Projecting the queries")),
            projectionOf(K, tr("Projecting the keys")),
            projectionOf(V, tr("Projecting the values"))};
}

} // namespace attention::figures
