#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/base/ranking.h"
#include "ui/render/draw/axes.h"
#include "ui/render/draw/colour_scale.h"
#include "ui/render/draw/heatmap_row.h"
#include "ui/render/draw/room.h"

#include <numeric>

// Views that show several heads at once: the line view and the small multiples.
namespace attention::figures {
namespace {

constexpr int mostLines = 150;
constexpr int mostCurved = 4;
constexpr int mostHeadsTogether = 4;

QRgb headColour(const Sheet &sheet, int head) {
    const int heads = sheet.scene.headCount();
    return heads == 1 || heads > mostHeadsTogether ? sheet.theme.colour(Role::Attention)
                                                   : sheet.theme.person(head + 3);
}

void compareWeights(Sheet &sheet, Span heads) {
    for (int head = heads.first; head < heads.end() && heads.count > 1; ++head)
        sheet.oneScale << Cell(Stage::Weights, head);
}

constexpr double weightRoom = 64; // Beside a name in the line view.

// In ems, from a sample if there are many.
double widestName(const Sheet &sheet) {
    double widest = 0;
    for (const TokenGroup *group : {&sheet.scene.group, &sheet.scene.keyGroup()})
        for (qsizetype index = 0; index < group->tokens.size();
             index += 1 + group->tokens.size() / 128)
            widest = std::max(widest, textWidth(group->tokens[index].left(80), Face::Bold, 1));
    return widest;
}

double leastPitch(const Sheet &sheet) {
    return 1.1 * sheet.legible(13);
}

// The line view is laid out with queries on the left. A sentence too long for that is turned, to
// run across the page with queries on top.
struct Lines {
    Sheet &sheet;
    bool turned;

    QPointF place(QPointF point) const { return turned ? point.transposed() : point; }
    QRectF place(const QRectF &rect) const {
        return turned ? QRectF(rect.topLeft().transposed(), rect.size().transposed()) : rect;
    }
    void text(const QString &text, const QRectF &rect, TextStyle style) const {
        if (!turned) {
            sheet.text(text, rect, style);
            return;
        }
        style.align = style.align == Qt::AlignRight ? Qt::AlignLeft : Qt::AlignRight;
        style.face = style.face == Face::Digits ? Face::Regular : style.face;
        sheet.upwardText(text, place(rect), style);
    }
};

// One side of the line view: as many tokens as fit, in a column.
struct TokenColumn {
    TokenColumn(const Sheet &sheet, Axis axis, int wanted, const QRectF &rect, double nameSize)
        : axis(axis), rect(rect), nameSize(nameSize) {
        const int length = axisLength(sheet.scene, axis, 0);
        span.count = std::clamp(int(rect.height() / leastPitch(sheet)), 1, length);
        span.first = std::min(sheet.frame.view().framing.firstLine, length - span.count);
        if (wanted >= 0 && !span.contains(wanted))
            span = around(wanted, span.count, length);
        pitch = std::min(170.0, rect.height() / span.count);
    }
    QRectF slot(int index) const {
        return {rect.left(), rect.center().y() + (index - span.first - span.count / 2.0) * pitch,
                rect.width(), pitch};
    }

    Axis axis;
    QRectF rect;
    double nameSize;
    Span span;
    double pitch = 0;
};

// On paper the paler ones would pass for weak lines.
bool wearOwnColours(const Sheet &sheet) {
    return sheet.theme.kind != Theme::Print &&
           sheet.scene.keyCount() <= int(sheet.theme.people.size()) && sheet.scene.headCount() == 1;
}

void drawTokens(const Lines &view, const TokenColumn &column, double nameWidth, int isolated) {
    Sheet &sheet = view.sheet;
    const bool queries = column.axis == Axis::Queries;
    const int head = sheet.frame.head();
    for (int index = column.span.first; index < column.span.end(); ++index) {
        const QRectF slot = column.slot(index);
        QRectF rest = slot;
        const bool chosen = index == isolated;
        view.text(sheet.frame.label(column.axis, index),
                  (queries ? takeRight(rest, nameWidth) : takeLeft(rest, nameWidth))
                      .adjusted(queries ? 0 : 10, 0, queries ? -10 : 0, 0),
                  {column.nameSize, isolated < 0 || chosen ? sheet.theme.ink : sheet.theme.muted,
                   chosen ? Face::Bold : Face::Regular, queries ? Qt::AlignRight : Qt::AlignLeft});
        if (wearOwnColours(sheet)) {
            const double reach = std::min(22.0, 0.36 * column.pitch);
            sheet.box(view.place(QRectF(queries ? slot.right() - 3 : slot.left() - 3,
                                        slot.center().y() - reach, 6, 2 * reach)),
                      sheet.person(column.axis, index), 3);
        }
        const int strongestKey =
            !queries || sheet.frame.isHidden({Stage::Weights, head, index})
                ? 0
                : strongest(sheet.frame.snapshot().values(Stage::Weights, head).row(index), 1)
                      .front();
        sheet.hotspot({view.place(slot), sheet.frame.label(column.axis, index), Hotspot::Select,
                       queries ? Cell(Stage::Weights, head, index, strongestKey)
                       : hasStage(sheet.scene, Stage::K, head)
                           ? Cell(Stage::K, head, index, 0)
                           : Cell(Stage::Weights, head, sheet.frame.focusedQuery(), index)});
    }
}

void lines(Sheet &sheet, const QRectF &area) {
    sheet.layer("lines/tokens");
    const auto &selection = sheet.frame.view().selection;
    const Axis selected = selection ? stageInfo(selection->stage).rows : Axis::Single;
    const int key = selected == Axis::Keys ? selection->row : -1;
    const int query = selected == Axis::Queries ? selection->row
                      : key < 0                 ? sheet.frame.view().follow.value_or(-1)
                                                : -1;
    const bool together =
        sheet.scene.headCount() <= std::min(mostHeadsTogether, sheet.frame.snapshot().headsKept());
    const Span heads = together ? Span{0, sheet.scene.headCount()} : Span{sheet.frame.head(), 1};
    compareWeights(sheet, heads);

    QRectF rest = area;
    QStringList names;
    std::vector<QRgb> colours;
    // Outside the window, the line that gives the picture's source names a lone head.
    const bool named =
        heads.count > 1 || (sheet.scene.headCount() > 1 && sheet.options.interactive);
    for (int head = heads.first; head < heads.end() && named; ++head) {
        names << headName(sheet.scene, head);
        colours.push_back(headColour(sheet, head));
    }
    drawLegend(sheet, names, colours, rest);
    const QRectF footnote = takeFoot(sheet, rest, 22);
    const int most = std::max(sheet.scene.queryCount(), sheet.scene.keyCount());
    const double needed = most * leastPitch(sheet);
    rest = roomBelow(sheet, rest, std::clamp(1.3 * needed, 340.0, 3000.0));
    const Lines view{sheet, needed > rest.height() && rest.width() > rest.height()};
    rest = view.place(rest);
    if (!view.turned)
        rest.adjust(std::max(0.0, rest.width() - 1060) / 2, 0,
                    -std::max(0.0, rest.width() - 1060) / 2, 0);
    const double ems = widestName(sheet), mostSide = 0.36 * rest.width();
    const double numbers = !view.turned             ? weightRoom
                           : query >= 0 || key >= 0 ? 3 * sheet.legible(13)
                                                    : 0;
    const double nameSize = sheet.legible(std::min(
        {view.turned ? 14.0 : 28.0, 0.75 * rest.height() / most, (mostSide - numbers - 17) / ems}));
    const double side = std::min(ems * nameSize + 17 + numbers, mostSide);
    // Short of room, names matter more than the weights beside them.
    const double nameWidth = std::min(ems * nameSize + 17, side);
    // Weight on keys that are out of view goes to a mark above or below them.
    const bool clipsKeys = sheet.scene.keyCount() * leastPitch(sheet) > rest.height();
    const QRectF above = takeTop(rest, clipsKeys ? 20 : 0),
                 below = takeBottom(rest, clipsKeys ? 20 : 0);
    const TokenColumn left(sheet, Axis::Queries, std::max(query, key), takeLeft(rest, side),
                           nameSize);
    const TokenColumn right(sheet, Axis::Keys,
                            selection && stageInfo(selection->stage).columns == Axis::Keys
                                ? selection->column
                                : std::max(query, key),
                            takeRight(rest, side), nameSize);
    drawTokens(view, left, nameWidth, query);
    drawTokens(view, right, nameWidth, key);
    const int earlier = right.span.first, later = sheet.scene.keyCount() - right.span.end();
    const auto mark = [&](const QString &text, QChar arrow, int count, QRectF strip) {
        strip.setLeft(right.rect.left() + 10);
        const TextStyle style{sheet.legible(13), sheet.theme.muted};
        const bool fits = textWidth(text.arg(count), style.face, style.size) <= strip.width();
        if (count > 0)
            view.text(fits ? text.arg(count) : arrow + QString::number(count), strip, style);
    };
    mark(tr("↑ %1 earlier"), u'↑', earlier, above);
    mark(tr("↓ %1 later"), u'↓', later, below);

    std::vector<Cell> cells;
    std::vector<double> strengths;
    for (int head = heads.first; head < heads.end(); ++head) {
        const Values weights = sheet.frame.snapshot().values(Stage::Weights, head);
        const double limit = colourScale(sheet, Stage::Weights, head).range.high;
        for (int from = left.span.first; from < left.span.end(); ++from) {
            const double *row = weights.base.view().row(from);
            const int first = right.span.first, end = right.span.end();
            for (int to = std::max(0, first - 1); to < std::min(end + 1, weights.columns()); ++to) {
                const double weight = to < first  ? std::reduce(row, row + first)
                                      : to == end ? std::reduce(row + end, row + weights.columns())
                                                  : row[to];
                const double strength =
                    std::min(1.0, weight / (right.span.contains(to) ? limit : 1));
                const bool hidden = sheet.frame.isHidden(
                    {Stage::Weights, head, from, right.span.contains(to) ? to : Cell::all});
                if ((query < 0 || from == query) && (key < 0 || to == key) && strength > 0.01 &&
                    !hidden) {
                    cells.emplace_back(Stage::Weights, head, from, to);
                    strengths.push_back(strength);
                }
            }
        }
    }
    QStringList notes;
    if (left.span.count < sheet.scene.queryCount() || right.span.count < sheet.scene.keyCount())
        notes << tr("Queries %1–%2 of %3, keys %4–%5 of %6.")
                     .arg(left.span.first + 1)
                     .arg(left.span.end())
                     .arg(sheet.scene.queryCount())
                     .arg(right.span.first + 1)
                     .arg(right.span.end())
                     .arg(sheet.scene.keyCount());
    if (cells.size() > mostLines)
        notes << trn("The %n strongest {line|lines}.", mostLines);
    if (notes.isEmpty() && sheet.options.prose)
        notes << (view.turned ? tr("Queries are above, and keys below.")
                              : tr("Queries are on the left, and keys on the right."));
    sheet.text(notes.join(' '), footnote,
               {sheet.legible(13), sheet.theme.muted, Face::Regular, Qt::AlignHCenter});
    sheet.layer("lines");
    const double thickest =
        std::min({22.0, left.pitch * 0.3, right.pitch * 0.3}) / std::sqrt(heads.count);
    const TokenColumn &others = query >= 0 ? right : left;
    for (int index = others.span.first;
         (query >= 0 || key >= 0) && heads.count == 1 && index < others.span.end(); ++index) {
        const Cell cell(Stage::Weights, heads.first, query >= 0 ? query : index,
                        query >= 0 ? index : key);
        const double size = sheet.legible(std::min(view.turned ? 13.0 : 18.0, others.pitch * 0.7));
        const QRectF slot = others.slot(index).adjusted(query >= 0 ? nameWidth : 0, 0,
                                                        query >= 0 ? 0 : -nameWidth, 0);
        if (textWidth(sheet.shown(cell), Face::Digits, size) <= slot.width())
            view.text(sheet.shown(cell), slot,
                      {size, sheet.theme.colour(Role::Attention), Face::Digits,
                       query >= 0 ? Qt::AlignLeft : Qt::AlignRight});
    }
    for (int index : strongest(strengths, mostLines)) {
        const Cell &cell = cells[index];
        const double offset = (cell.head - heads.first - (heads.count - 1) / 2.0) * thickest;
        const QPointF from(rest.left() + 3, left.slot(cell.row).center().y() + offset),
            to(rest.right() - 3, right.slot(cell.column).center().y() + offset),
            bend(0.3 * rest.width(), 0);
        QPainterPath line(view.place(from));
        if (most <= mostCurved) // Wide lines must meet their names squarely.
            line.cubicTo(view.place(from + bend), view.place(to - bend), view.place(to));
        else
            line.lineTo(view.place(to));
        const QRgb colour = wearOwnColours(sheet) ? sheet.person(Axis::Keys, cell.column)
                                                  : headColour(sheet, cell.head);
        const double faintest = wearOwnColours(sheet) ? 0.45 : 0.12;
        sheet.stroke(line, withAlpha(colour, std::lerp(faintest, 1, strengths[index])),
                     std::max(0.75, thickest * strengths[index]));
    }
}

void drawHeadName(Sheet &sheet, int head, const QRectF &rect) {
    sheet.layer(Heatmap{Stage::Weights, head}.key() + "/title", Layer::Table);
    const bool current = head == sheet.frame.head() && sheet.options.interactive;
    sheet.text(headName(sheet.scene, head), rect,
               {sheet.legible(rect.width() > 300 ? 19 : 16),
                current ? sheet.theme.accent : sheet.theme.ink, Face::Bold, Qt::AlignHCenter});
    sheet.hotspot({.rect = rect, .action = Hotspot::ShowHead, .index = head});
}

void heads(Sheet &sheet, const QRectF &area) {
    const int all = sheet.scene.headCount();
    const Span shown =
        around(sheet.frame.head(), std::min(16, sheet.frame.snapshot().headsKept()), all);
    compareWeights(sheet, shown);
    QRectF rest = area;
    if (shown.count < all)
        sheet.text(tr("Heads %1–%2 of %3").arg(shown.first + 1).arg(shown.end()).arg(all),
                   takeFoot(sheet, rest, 22),
                   {sheet.legible(13), sheet.theme.muted, Face::Regular, Qt::AlignHCenter});
    if (sheet.isNarrow() && shown.count <= mostHeadsTogether) {
        for (int head = shown.first; head < shown.end(); ++head) {
            drawHeadName(sheet, head, roomBelow(sheet, rest, 22));
            drawHeatmapRow(sheet,
                           {{.stage = Stage::Weights, .head = head, .heading = Heatmap::NoHeading}},
                           rest);
        }
        return;
    }
    rest = roomBelow(sheet, rest, 60.0 * shown.count);
    // The number of columns that makes each head largest.
    const auto rowsFor = [&](int columns) { return (shown.count + columns - 1) / columns; };
    const auto sideFor = [&](int columns) {
        return std::min(rest.width() / columns, rest.height() / rowsFor(columns));
    };
    int columns = 1;
    for (int candidate = 2; candidate <= shown.count; ++candidate)
        columns = sideFor(candidate) > sideFor(columns) ? candidate : columns;
    const QSizeF size(rest.width() / columns,
                      std::min(rest.height() / rowsFor(columns), sideFor(columns) + 60));
    takeTop(rest, (rest.height() - size.height() * rowsFor(columns)) / 2);
    for (int place = 0; place < shown.count; ++place) {
        const int head = shown.first + place, row = place / columns;
        QRectF tile =
            QRectF(rest.topLeft() + QPointF(place % columns * size.width(), row * size.height()),
                   size)
                .adjusted(8, 0, -8, -6);
        Heatmap heatmap{.stage = Stage::Weights,
                        .head = head,
                        .heading = Heatmap::NoHeading,
                        .colourBar = sideFor(columns) > 340};
        QRectF title = takeTop(tile, 26);
        if (!sheet.isNarrow() && sideFor(columns) > (sheet.scene.keyCount() <= 8 ? 200 : 260)) {
            const QRectF cells =
                drawHeatmapRow(sheet, {heatmap}, tile, {.largestCell = {190, 150}, .atTop = true})
                    .first();
            title = {cells.left() - 20, title.top(), cells.width() + 40, title.height()};
        } else {
            const double side = std::min(tile.width(), tile.height());
            drawCells(sheet, heatmap, {tile.center().x() - side / 2, tile.top(), side, side});
        }
        drawHeadName(sheet, head, title);
    }
}

QString proseWithSharedKeys(const Scene &scene) {
    if (std::ranges::any_of(scene.heads, &Head::hasGivenWeights))
        return tr("Every head has its own weights, so each can attend to something different.");
    for (int head = 0; head < scene.headCount(); ++head)
        if (scene.keyOwner(head) != head)
            return tr("Some heads share their keys and values. Every head has its own queries, so "
                      "each can still attend to something different.");
    return {};
}

} // namespace

QList<FigureInfo> linesPage() {
    using enum Stage;
    return {{.name = "lines",
             .title = tr("Lines"),
             .key = "9",
             .scrolls = true,
             .heading = FigureInfo::WithFormula,
             .formulas = {Weights},
             .prose = tr("Each line joins a query to a key, as strong as its weight."),
             .hint = tr("Select a token to see only its lines."),
             .draw = lines}};
}

QList<FigureInfo> headsPage() {
    using enum Stage;
    return {{.name = "heads",
             .title = tr("Heads"),
             .isListed = [](const Scene &scene, int) { return scene.headCount() > 1; },
             .dependsOnHead = false,
             .heading = FigureInfo::WithFormula,
             .formulas = {Weights},
             .prose = tr("Every head has its own queries, keys and values, so each can attend to "
                         "something different."),
             .otherProse = proseWithSharedKeys,
             .draw = heads}};
}

} // namespace attention::figures
