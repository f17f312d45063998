#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/ranking.h"
#include "ui/render/draw/axes.h"
#include "ui/render/draw/colour_scale.h"
#include "ui/render/draw/room.h"

#include <numeric>

// A line from each query to each key, as strong as its weight.
namespace attention::figures {
namespace {

constexpr int mostLines = 150;
constexpr int mostCurved = 4;
constexpr int mostHeadsTogether = 4;
constexpr double weightRoom = 64; // Beside a name.
constexpr double widestView = 1060;

QRgb headColour(const Sheet &sheet, int head) {
    const int heads = sheet.scene.headCount();
    return heads == 1 || heads > mostHeadsTogether ? sheet.theme.colour(Role::Attention)
                                                   : sheet.theme.person(head + 3);
}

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

// One side of the line view: as many tokens as fit, in a column.
struct TokenColumn {
    TokenColumn() = default;
    TokenColumn(const Sheet &sheet, Axis axis, int wanted, const QRectF &rect)
        : axis(axis), rect(rect) {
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

    Axis axis = Axis::Queries;
    QRectF rect;
    Span span;
    double pitch = 0;
};

// On paper the paler ones would pass for weak lines.
bool wearOwnColours(const Sheet &sheet) {
    return sheet.theme.kind != Theme::Print &&
           sheet.scene.keyCount() <= int(sheet.theme.people.size()) && sheet.scene.headCount() == 1;
}

// It is laid out with queries on the left. A sentence too long for that is turned, to run across
// the page with queries on top.
class LinesPicture {
public:
    explicit LinesPicture(Sheet &sheet)
        : m_sheet(sheet), m_scene(sheet.scene), m_heads{sheet.frame.head(), 1},
          m_most(std::max(m_scene.queryCount(), m_scene.keyCount())) {
        const View &view = sheet.frame.view();
        const Axis selected = view.selection ? stageInfo(view.selection->stage).rows : Axis::Single;
        if (selected == Axis::Keys)
            m_key = view.selection->row;
        else
            m_query = selected == Axis::Queries ? view.selection->row : view.follow.value_or(-1);
        if (m_scene.headCount() <= std::min(mostHeadsTogether, sheet.frame.snapshot().headsKept()))
            m_heads = {0, m_scene.headCount()};
    }

    void draw(QRectF area) {
        compareWeights(m_sheet, m_heads);
        m_sheet.layer("lines/tokens");
        drawHeadNames(area);
        const QRectF footnote = takeFoot(m_sheet, area, 22);
        layOut(area);
        drawTokens(m_queries, m_query);
        drawTokens(m_keys, m_key);
        drawCount(tr("↑ %1 earlier"), u'↑', m_keys.span.first, m_above);
        drawCount(tr("↓ %1 later"), u'↓', m_scene.keyCount() - m_keys.span.end(), m_below);
        for (const int head : indicesOf(m_heads))
            gatherLines(head);
        drawFootnote(footnote);
        m_sheet.layer("lines");
        if (isolatesOne() && m_heads.count == 1)
            drawWeights();
        for (const int index : strongest(m_strengths, mostLines))
            drawLine(m_lines[index], m_strengths[index]);
    }

private:
    bool isolatesOne() const { return m_query >= 0 || m_key >= 0; }
    QPointF place(QPointF point) const { return m_turned ? point.transposed() : point; }
    QRectF place(const QRectF &rect) const {
        return m_turned ? QRectF(rect.topLeft().transposed(), rect.size().transposed()) : rect;
    }
    void drawText(const QString &text, const QRectF &rect, TextStyle style) {
        if (!m_turned) {
            m_sheet.text(text, rect, style);
            return;
        }
        style.align = style.align == Qt::AlignRight ? Qt::AlignLeft : Qt::AlignRight;
        style.face = style.face == Face::Digits ? Face::Regular : style.face;
        m_sheet.upwardText(text, place(rect), style);
    }

    // Outside the window, the line that gives the picture's source names a lone head.
    void drawHeadNames(QRectF &area) {
        if (m_heads.count == 1 && (m_scene.headCount() == 1 || !m_sheet.options.interactive))
            return;
        QStringList names;
        std::vector<QRgb> colours;
        for (const int head : indicesOf(m_heads)) {
            names << headName(m_scene, head);
            colours.push_back(headColour(m_sheet, head));
        }
        drawLegend(m_sheet, names, colours, area);
    }

    void layOut(const QRectF &area) {
        const double needed = m_most * leastPitch(m_sheet);
        QRectF rest = roomBelow(m_sheet, area, std::clamp(1.3 * needed, 340.0, 3000.0));
        m_turned = needed > rest.height() && rest.width() > rest.height();
        const double margin = m_turned ? 0 : std::max(0.0, rest.width() - widestView) / 2;
        rest = place(rest).adjusted(margin, 0, -margin, 0);

        const double ems = widestName(m_sheet), mostSide = 0.36 * rest.width();
        const double numbers = !m_turned ? weightRoom : isolatesOne() ? 3 * m_sheet.legible(13) : 0;
        m_nameSize =
            m_sheet.legible(std::min({m_turned ? 14.0 : 28.0, 0.75 * rest.height() / m_most,
                                      (mostSide - numbers - 17) / ems}));
        const double side = std::min(ems * m_nameSize + 17 + numbers, mostSide);
        // Short of room, names matter more than the weights beside them.
        m_nameWidth = std::min(ems * m_nameSize + 17, side);

        const bool clipsKeys = m_scene.keyCount() * leastPitch(m_sheet) > rest.height();
        m_above = takeTop(rest, clipsKeys ? 20 : 0);
        m_below = takeBottom(rest, clipsKeys ? 20 : 0);
        const auto &selection = m_sheet.frame.view().selection;
        const bool selectsKey = selection && stageInfo(selection->stage).columns == Axis::Keys;
        const int chosen = std::max(m_query, m_key);
        m_queries = {m_sheet, Axis::Queries, chosen, takeLeft(rest, side)};
        m_keys = {m_sheet, Axis::Keys, selectsKey ? selection->column : chosen,
                  takeRight(rest, side)};
    }

    // What a click on a token selects: a query's largest weight, or a key itself.
    Cell cellOf(Axis axis, int token) const {
        const Frame &frame = m_sheet.frame;
        const int head = frame.head();
        if (axis == Axis::Keys)
            return hasStage(m_scene, Stage::K, head)
                       ? Cell(Stage::K, head, token, 0)
                       : Cell(Stage::Weights, head, frame.focusedQuery(), token);
        const Cell row(Stage::Weights, head, token);
        return row.at(
            token, frame.isHidden(row)
                       ? 0
                       : strongest(frame.snapshot().values(row.stage, head).row(token), 1).front());
    }

    void drawTokens(const TokenColumn &column, int chosen) {
        const bool onLeft = column.axis == Axis::Queries;
        for (const int token : indicesOf(column.span)) {
            const QString name = m_sheet.frame.label(column.axis, token);
            const QRectF slot = column.slot(token);
            QRectF rest = slot;
            drawText(name,
                     onLeft ? takeRight(rest, m_nameWidth).adjusted(0, 0, -10, 0)
                            : takeLeft(rest, m_nameWidth).adjusted(10, 0, 0, 0),
                     {m_nameSize,
                      chosen < 0 || token == chosen ? m_sheet.theme.ink : m_sheet.theme.muted,
                      token == chosen ? Face::Bold : Face::Regular,
                      onLeft ? Qt::AlignRight : Qt::AlignLeft});
            if (wearOwnColours(m_sheet)) {
                const double reach = std::min(22.0, 0.36 * column.pitch);
                m_sheet.box(place(QRectF((onLeft ? slot.right() : slot.left()) - 3,
                                         slot.center().y() - reach, 6, 2 * reach)),
                            m_sheet.person(column.axis, token), 3);
            }
            m_sheet.hotspot({place(slot), name, Hotspot::Select, cellOf(column.axis, token)});
        }
    }

    // Of the keys that are out of view.
    void drawCount(const QString &pattern, QChar arrow, int count, QRectF strip) {
        if (count == 0)
            return;
        strip.setLeft(m_keys.rect.left() + 10);
        const TextStyle style{m_sheet.legible(13), m_sheet.theme.muted};
        const QString words = pattern.arg(count);
        const bool fits = textWidth(words, style.face, style.size) <= strip.width();
        drawText(fits ? words : arrow + QString::number(count), strip, style);
    }

    // Weight on keys that are out of view goes to the place just before or after those in view.
    void gatherLines(int head) {
        const Values weights = m_sheet.frame.snapshot().values(Stage::Weights, head);
        const double limit = colourScale(m_sheet, Stage::Weights, head).range.high;
        const int first = m_keys.span.first, end = m_keys.span.end();
        for (const int query : indicesOf(m_queries.span)) {
            if (m_query >= 0 && query != m_query)
                continue;
            const double *row = weights.base.view().row(query);
            for (int key = std::max(0, first - 1); key < std::min(end + 1, weights.columns());
                 ++key) {
                const double strength = key < first ? std::reduce(row, row + first)
                                        : key == end
                                            ? std::reduce(row + end, row + weights.columns())
                                            : row[key] / limit;
                const Cell line(Stage::Weights, head, query, key);
                if ((m_key < 0 || key == m_key) && strength > 0.01 &&
                    !m_sheet.frame.isHidden(m_keys.span.contains(key) ? line : line.at(query))) {
                    m_lines.push_back(line);
                    m_strengths.push_back(std::min(1.0, strength));
                }
            }
        }
    }

    void drawFootnote(const QRectF &rect) {
        const Span queries = m_queries.span, keys = m_keys.span;
        QStringList notes;
        if (queries.count < m_scene.queryCount() || keys.count < m_scene.keyCount())
            notes << tr("Queries %1–%2 of %3, keys %4–%5 of %6.")
                         .arg(queries.first + 1)
                         .arg(queries.end())
                         .arg(m_scene.queryCount())
                         .arg(keys.first + 1)
                         .arg(keys.end())
                         .arg(m_scene.keyCount());
        if (m_lines.size() > mostLines)
            notes << trn("The %n strongest {line|lines}.", mostLines);
        if (notes.isEmpty() && m_sheet.options.prose)
            notes << (m_turned ? tr("Queries are above, and keys below.")
                               : tr("Queries are on the left, and keys on the right."));
        m_sheet.text(joinWords(notes), rect,
                     {m_sheet.legible(13), m_sheet.theme.muted, Face::Regular, Qt::AlignHCenter});
    }

    // The chosen token's, beside the names on the other side.
    void drawWeights() {
        const bool onRight = m_query >= 0;
        const TokenColumn &others = onRight ? m_keys : m_queries;
        const TextStyle style{m_sheet.legible(std::min(m_turned ? 13.0 : 18.0, others.pitch * 0.7)),
                              m_sheet.theme.colour(Role::Attention), Face::Digits,
                              onRight ? Qt::AlignLeft : Qt::AlignRight};
        for (const int token : indicesOf(others.span)) {
            const QString weight =
                m_sheet.shown({Stage::Weights, m_heads.first, onRight ? m_query : token,
                               onRight ? token : m_key});
            QRectF slot = others.slot(token);
            (onRight ? takeLeft : takeRight)(slot, m_nameWidth);
            if (textWidth(weight, style.face, style.size) <= slot.width())
                drawText(weight, slot, style);
        }
    }

    void drawLine(const Cell &cell, double strength) {
        const double thickest =
            std::min({22.0, m_queries.pitch * 0.3, m_keys.pitch * 0.3}) / std::sqrt(m_heads.count);
        const double offset = (cell.head - m_heads.first - (m_heads.count - 1) / 2.0) * thickest;
        const double left = m_queries.rect.right(), right = m_keys.rect.left();
        const QPointF from(left + 3, m_queries.slot(cell.row).center().y() + offset),
            to(right - 3, m_keys.slot(cell.column).center().y() + offset),
            bend(0.3 * (right - left), 0);
        QPainterPath line(place(from));
        if (m_most <= mostCurved) // Wide lines must meet their names squarely.
            line.cubicTo(place(from + bend), place(to - bend), place(to));
        else
            line.lineTo(place(to));
        const bool isOwn = wearOwnColours(m_sheet);
        const QRgb colour =
            isOwn ? m_sheet.person(Axis::Keys, cell.column) : headColour(m_sheet, cell.head);
        m_sheet.stroke(line, withAlpha(colour, std::lerp(isOwn ? 0.45 : 0.12, 1, strength)),
                       std::max(0.75, thickest * strength));
    }

    Sheet &m_sheet;
    const Scene &m_scene;
    Span m_heads;
    int m_most;                   // Tokens on one side.
    int m_query = -1, m_key = -1; // The token whose lines alone are drawn, if any.
    bool m_turned = false;
    double m_nameSize = 0, m_nameWidth = 0;
    TokenColumn m_queries, m_keys;
    QRectF m_above, m_below;
    std::vector<Cell> m_lines;
    std::vector<double> m_strengths;
};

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
             .draw = [](Sheet &sheet, const QRectF &area) { LinesPicture(sheet).draw(area); }}};
}

} // namespace attention::figures
