#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "ui/render/draw/loose_grid.h"
#include "ui/render/draw/room.h"
#include "ui/render/figures/layer/cache_parts.h"

// The results from the cache, beside those of the full pass.
namespace attention::figures {
namespace {

constexpr int mostTokens = 5;

class CacheCheck {
public:
    CacheCheck(Sheet &sheet, double textSize)
        : m_sheet(sheet), m_head(sheet.frame.head()), m_size(textSize), m_turned(sheet.inColumns()),
          m_turn(sheet.turn()), m_queries(endingAt(lastArrival(sheet), mostTokens)),
          m_keys(keysUpTo(sheet, lastArrival(sheet), mostTokens)),
          m_columns(firstColumns(sheet, Stage::Output, m_head)) {
        for (const int query : indicesOf(m_queries))
            m_steps.emplace_back(sheet.frame.snapshot(), m_head, query);
    }

    // The signs stand between the two sides, or if these are stacked, beside the second.
    void draw(QRectF area) {
        const QRectF left = takeSide(m_sheet, area, Qt::LeftEdge,
                                     area.width() / 2 + (m_turned ? -12 : 18), m_turned ? 24 : 4);
        const QRectF between = drawSide(left, true), beside = drawSide(area, false);
        const bool isStacked = m_sheet.isNarrow() && !m_turned;
        m_sheet.layer("check/signs");
        if (isStacked)
            m_sheet.paragraph(
                tr("as above"), {beside.left() - 4, beside.top() - 40, 46, 40},
                {m_sheet.legible(13), m_sheet.theme.muted, Face::Regular, Qt::AlignHCenter});
        QRectF signs = isStacked ? beside : between;
        const double pitch = signs.height() / m_queries.count;
        for (const int query : indicesOf(m_queries))
            m_sheet.text(verdictOn(query), m_turn.mapRect(takeTop(signs, pitch)),
                         {30, m_sheet.theme.ink, Face::Bold, Qt::AlignHCenter});
    }

private:
    const CachedStep &stepOf(int query) const { return m_steps[query - m_queries.first]; }

    // Whether a token's output from the cache is that of the full pass, at the decimals on show.
    QString verdictOn(int query) const {
        const Frame &frame = m_sheet.frame;
        if (const Cell row(Stage::Output, m_head, query); frame.isHidden(row))
            return hiddenMark(m_sheet, row);
        const double slack = 0.5 * std::pow(0.1, frame.view().decimals);
        const bool agrees = std::ranges::equal(
            stepOf(query).output, frame.snapshot().row(m_sheet.node(Stage::Output), query),
            [&](double a, double b) { return std::abs(a - b) <= slack + 1e-9 * std::abs(b); });
        return agrees ? "=" : "≠";
    }

    // Returns the strip that it leaves for the signs, before any turn.
    QRectF drawSide(const QRectF &area, bool cached) {
        QRectF room = roomBelow(m_sheet, area, m_turned ? 380 : 96 + 46.0 * m_queries.count);
        if (!m_turned)
            room = rectAround(room.center(),
                              {room.width(), std::min(room.height(), 96 + 68.0 * m_queries.count)});
        const QString key = cached ? "check/cached" : "check/full";
        m_sheet.layer(key);
        drawFitting(m_sheet,
                    cached ? QStringList{tr("One at a time, from the cache"), tr("One at a time")}
                           : QStringList{tr("All at once")},
                    takeTop(room, 32),
                    {m_sheet.legible(19), m_sheet.theme.ink, Face::Bold, Qt::AlignHCenter});
        QRectF flat = m_turn.mapRect(room);
        const QRectF names = takeTop(flat, m_turned ? 100 : 58);
        const QRectF signs = takeRight(flat, cached || m_turned || m_sheet.isNarrow() ? 40 : 0);
        const double badge =
            m_turned ? 31
                     : std::min(badgeWidth(m_sheet, Axis::Queries, m_queries, 0.8 * m_size) + 3,
                                0.25 * flat.width());
        takeLeft(flat, badge + 1);
        const double unit = (flat.width() - 10) / (m_keys.count + m_columns.count);
        for (const Stage stage : {Stage::Weights, Stage::Output}) {
            const Span columns = stage == Stage::Output ? m_columns : m_keys;
            const QRectF cells = takeLeft(flat, unit * columns.count);
            takeLeft(flat, 10);
            m_sheet.layer(key + '/' + stageInfo(stage).name);
            drawFitting(m_sheet, {stageTitle(stage)},
                        m_turn.mapRect(
                            QRectF(cells.left(), names.top(), cells.width(), names.height() - 31)),
                        boldStyle(m_sheet, stageInfo(stage).role));
            LooseGrid grid(m_sheet, {stage, m_head}, m_queries, columns, m_turn.mapRect(cells),
                           m_size);
            if (stage == Stage::Weights) {
                grid.drawTokens(true, badge);
                grid.drawTokens(false, 31);
            }
            if (cached)
                drawCachedRows(grid, stage, columns);
            else
                drawOwnRows(grid, stage, columns);
        }
        return signs;
    }

    void drawCachedRows(LooseGrid &grid, Stage stage, Span columns) {
        const bool isOutput = stage == Stage::Output;
        const auto valuesOf = [&](int query) {
            return isOutput ? stepOf(query).output : stepOf(query).weights;
        };
        for (const int query : indicesOf(m_queries)) {
            const Row values = valuesOf(query);
            grid.drawRow(query,
                         {.values = &values, .present = isOutput ? columns : stepOf(query).kept});
        }
        m_sheet.say(spokenRows(m_sheet, {stage, m_head}, indicesOf(m_queries), valuesOf, columns));
    }

    void drawOwnRows(LooseGrid &grid, Stage stage, Span columns) {
        for (const int query : indicesOf(m_queries))
            grid.drawRow(query, {});
        m_sheet.say(spokenRows(m_sheet, {stage, m_head}, indicesOf(m_queries), {}, columns));
    }

    Sheet &m_sheet;
    int m_head;
    double m_size;
    bool m_turned;
    QTransform m_turn;
    Span m_queries, m_keys, m_columns;
    std::vector<CachedStep> m_steps;
};

QString checkSummary(const Sheet &sheet) {
    return anyLooksAhead(sheet.scene) ? tr("A token may hear later ones, which were not there when "
                                           "it arrived. The cache needs a causal mask.")
                                      : tr("Nobody may hear a token that arrives later, so a "
                                           "newcomer changes no earlier result.");
}

} // namespace

QList<FigureInfo> cacheCheck() {
    return {{.name = "page:cache/check",
             .title = tr("Is the cache right?"),
             .tab = tr("Check"),
             .page = "page:cache",
             .prose = tr("Both sides are computed: each token from what was in the cache when it "
                         "arrived, and all tokens together."),
             .summary = checkSummary,
             .draw = [](Sheet &sheet, const QRectF &area) {
                 CacheCheck(sheet, sheet.legible(area.width() > 900 ? 18 : 16)).draw(area);
             }}};
}

} // namespace attention::figures
