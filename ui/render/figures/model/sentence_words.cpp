#include "ui/render/figures/model/sentence_parts.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "ui/render/draw/motion.h"
#include "ui/render/draw/tokens.h"
#include "ui/render/figures/model/passage.h"

#include <numeric>

namespace attention::figures {
namespace {

constexpr int mostArcs = 8, mostNumbers = 16;

// The keys' text, and under it the queries' if they have one of their own.
class Words {
public:
    Words(const Sheet &sheet, const Gaze &gaze, const WordRoom &room)
        : m_gaze(gaze), m_smallest(sheet.options.smallestText),
          m_keys(gaze.weights.keys(), sheet.scene.keyGroup().segments, room.size.width()) {
        if (sheet.scene.context)
            m_queries.emplace(gaze.weights.queries(), sheet.scene.group.segments,
                              room.size.width());
        // Arcs read best over one line, or one for each of two sentences. That is worth smaller
        // text.
        const double least = sheet.legible(15), height = room.size.height();
        setSize(least);
        const bool fitsOneLine = isOneLine(), fitsPair = m_keys.isPair() && m_keyLines == 2;
        const int steps = heightFor(1) <= height ? int(room.largestText - least) : 0;
        for (int step = steps; step >= 0; --step) {
            setSize(least + step);
            if (heightFor(1) <= height && (isOneLine() || !fitsOneLine) &&
                (m_keyLines <= 2 || !fitsPair))
                break;
        }
        // Another line of the text is worth more than the air above the first.
        while (heightFor(m_queries ? 1 : 0.25) > height &&
               m_keyLines + m_queryLines > (m_queries ? 2 : 1))
            --(m_queryLines > m_keyLines ? m_queryLines : m_keyLines);
        m_height = std::min(height, heightFor(isOneLine() ? 2.3 : 1.3));
    }

    double height() const { return m_height; }

    void draw(Sheet &sheet, QRectF area) {
        takeTop(area, (area.height() - m_height) / 2);
        area.setHeight(m_height);
        place(sheet, area);
        sheet.layer("sentence/arcs");
        if (m_queries)
            drawLines(sheet);
        else
            drawArcs(sheet);
        sheet.layer("sentence/words");
        sheet.picture.layers.back().spoken = gazeSentence(sheet);
        drawText(sheet, m_keys, true);
        if (m_queries)
            drawText(sheet, *m_queries, false);
        sheet.layer("sentence/shares");
        drawShares(sheet);
        drawKeyMarks(sheet);
        if (m_queries)
            drawQueryMarks(sheet);
    }

private:
    double size() const { return m_keys.size(); }
    double numberSize() const { return std::max(m_smallest, 0.68 * size()); }
    double numberRoom() const { return 1.5 * numberSize(); }
    double pitch() const { return m_keys.chipHeight() + numberRoom() + 0.35 * size(); }
    double queryPitch() const { return m_keys.chipHeight() + 0.4 * size(); }
    bool isOneLine() const {
        return m_keys.lineCount() == 1 && (!m_queries || m_queries->lineCount() == 1);
    }
    double markRoom(const Passage &text, int lines) const {
        return lines < text.lineCount() ? 1.7 * numberSize() : 0;
    }

    void setSize(double size) {
        m_keys.setSize(size);
        m_keyLines = m_keys.lineCount();
        if (m_queries) {
            m_queries->setSize(size);
            m_queryLines = m_queries->lineCount();
        }
    }

    // `air` is 1 for the room that arcs or lines should have at least.
    double heightFor(double air) const {
        const double keys = m_keyLines * pitch() + 2 * markRoom(m_keys, m_keyLines);
        return m_queries ? keys + 3.2 * air * size() + m_queryLines * queryPitch() +
                               2 * markRoom(*m_queries, m_queryLines)
                         : keys + 2 * air * size();
    }

    // Pages count from the end, so that the last word has its context. A click never turns one.
    static Span pageWith(const Passage &text, int unit, int lines) {
        const int pagesAfter = (text.lineCount() - 1 - text.lineOf(unit)) / lines;
        return {std::max(0, text.lineCount() - (pagesAfter + 1) * lines), lines};
    }

    Span keyLines(const Sheet &sheet) const {
        const std::vector<TextUnit> &keys = m_gaze.weights.keys();
        const View &view = sheet.frame.view();
        if (const int top = std::min(view.framing.firstLine, sheet.scene.keyCount() - 1); top > 0)
            return {std::min(m_keys.lineOf(unitOf(keys, top)), m_keys.lineCount() - m_keyLines),
                    m_keyLines};
        const bool hasKey = view.selection && view.selection->stage == Stage::Weights;
        const int token = !m_queries ? sheet.frame.focusedQuery()
                          : hasKey   ? view.selection->column
                                     : 0;
        return pageWith(m_keys, unitOf(keys, token), m_keyLines);
    }

    void place(const Sheet &sheet, QRectF area) {
        const double marks = markRoom(m_keys, m_keyLines);
        m_earlier = takeTop(area, marks);
        if (!m_queries) {
            m_later = takeBottom(area, marks);
            const QRectF text = takeBottom(area, m_keyLines * pitch());
            m_headroom = std::max(size(), area.height() - 0.4 * size());
            m_keys.place(keyLines(sheet), text.topLeft(), pitch());
            return;
        }
        m_keys.place(keyLines(sheet),
                     takeTop(area, m_keyLines * pitch()).topLeft() + QPointF(0, numberRoom()),
                     pitch());
        m_later = takeTop(area, marks);
        const int picked = unitOf(m_gaze.weights.queries(), sheet.frame.focusedQuery());
        m_laterQueries = takeBottom(area, markRoom(*m_queries, m_queryLines));
        m_queries->place(pageWith(*m_queries, picked, m_queryLines),
                         takeBottom(area, m_queryLines * queryPitch()).topLeft(), queryPitch());
        m_earlierQueries = takeBottom(area, m_laterQueries.height());
    }

    // A unit's chip, or the mark that stands for it while it is out of view.
    static QRectF placeOf(const Passage &text, int unit, const QRectF &earlier,
                          const QRectF &later) {
        return text.shown().contains(unit) ? text.chipOf(unit)
               : unit < text.shown().first ? earlier
                                           : later;
    }

    static Curve between(const QRectF &from, const QRectF &to, double bend) {
        const bool rises = to.top() < from.top();
        const QPointF start(from.center().x(), rises ? from.top() - 1 : from.bottom() + 1);
        const QPointF end(to.center().x(), rises ? to.bottom() + 1 : to.top() - 1);
        const QPointF pull(0, bend * (end.y() - start.y()));
        return {start, start + pull, end - pull, end};
    }

    // To another line: along the space beside the query's, and then on between the words.
    QPainterPath route(const QRectF &from, const QRectF &to) const {
        const double top = std::min(from.bottom(), to.bottom()),
                     bottom = std::max(from.top(), to.top());
        QList<QRectF> stops = m_keys.openings(top, bottom, to.center().x());
        if (m_queries)
            stops << m_queries->openings(top, bottom, from.center().x());
        if (to.top() < from.top())
            std::ranges::reverse(stops);
        stops << to;
        const double bend = isOneLine() ? 0.3 : 0.9;
        QPainterPath path = between(from, stops.first(), bend).path();
        for (qsizetype next = 1; next < stops.size(); ++next)
            path.connectPath(between(stops[next - 1], stops[next], bend).path());
        return path;
    }

    void stroke(Sheet &sheet, const QPainterPath &path, double strength, double opacity = 1) const {
        sheet.stroke(path,
                     withAlpha(sheet.theme.colour(Role::Attention),
                               opacity * std::lerp(0.35, 0.88, strength)),
                     1.2 + 0.6 * size() * strength);
    }

    // Each with its strength, weakest first. Keys out of view are joined as one at their mark.
    QList<std::pair<QRectF, double>> targets() const {
        std::vector<int> keys = m_gaze.leadingKeys(mostArcs);
        if (m_queries) // Its weak lines would hide those of the other queries.
            std::erase_if(keys, [this](int key) { return m_gaze.strength(key) < 0.17; });
        if (m_gaze.key && std::ranges::count(keys, *m_gaze.key) == 0 &&
            m_gaze.shares[*m_gaze.key] > 0)
            keys.push_back(*m_gaze.key);
        QList<std::pair<QRectF, double>> found;
        for (const int key : keys)
            if (m_keys.shown().contains(key))
                found.prepend({m_keys.chipOf(key), m_gaze.strength(key)});
        for (const bool later : {false, true})
            if (const double share = shareBeyond(later); share > 0.025)
                found.prepend({later ? m_later : m_earlier, share});
        return found;
    }

    double shareBeyond(bool later) const {
        const Row &shares = m_gaze.shares;
        return later ? std::reduce(shares.begin() + m_keys.shown().end(), shares.end())
                     : std::reduce(shares.begin(), shares.begin() + m_keys.shown().first);
    }

    void drawArcs(Sheet &sheet) const {
        const QRectF from = placeOf(m_keys, m_gaze.query, m_earlier, m_later);
        const bool isTopLine = m_keys.lineOf(m_gaze.query) == m_keys.lines().first;
        const double headroom = isTopLine ? m_headroom : 0.6 * (pitch() - m_keys.chipHeight());
        const auto keys = targets();
        double longest = 0;
        for (const auto &[to, strength] : keys)
            longest = std::max(longest, std::abs(to.center().x() - from.center().x()));
        for (const auto &[to, strength] : keys) {
            if (to == from)
                continue;
            if (std::abs(to.top() - from.top()) > 1) {
                stroke(sheet, route(from, to), strength);
                continue;
            }
            const QPointF start(from.center().x(), from.top() - 1), end(to.center().x(), start.y());
            const double reach = std::abs(end.x() - start.x());
            const double height = headroom * std::pow(reach / longest, 0.75);
            const QPointF lift(0, -4.0 / 3 * std::min(height, 0.6 * reach));
            stroke(sheet, Curve{start, start + lift, end + lift, end}.path(), strength);
        }
    }

    // The other queries' lines show the order of the two texts, where they cross no words.
    void drawLines(Sheet &sheet) const {
        const Matrix &weights = m_gaze.weights.matrix();
        for (int query = 0; isOneLine() && query < weights.rows(); ++query) {
            if (query == m_gaze.query || m_gaze.isHidden(query))
                continue;
            const Row row = Values{weights}.row(query);
            const double peak = std::ranges::max(row);
            for (int key = 0; key < weights.columns(); ++key)
                if (row[key] > std::max(0.9 * peak, 1.5 / weights.columns()))
                    stroke(sheet, route(m_queries->chipOf(query), m_keys.chipOf(key)),
                           std::min(1.0, row[key] / 0.55), m_gaze.isPicked ? 0.45 : 0.6);
        }
        const QRectF from = placeOf(*m_queries, m_gaze.query, m_earlierQueries, m_laterQueries);
        for (const auto &[to, strength] : targets())
            stroke(sheet, route(from, to), strength);
    }

    void drawChip(Sheet &sheet, const QRectF &chip, const QString &label, double strength,
                  bool isFaint) const {
        const Theme &theme = sheet.theme;
        const auto [fill, ink] = theme.palette(Role::Attention)
                                     .numbered(kernels::paletteRank(std::lerp(0.05, 0.95, strength),
                                                                    kernels::shadeLevels - 1),
                                               sheet.isLarge(size()));
        sheet.box(chip, strength < 0.02 ? mix(theme.background, fill, isFaint ? 0.25 : 0.7) : fill,
                  0.2 * size());
        sheet.text(label, chip,
                   {size(), isFaint ? theme.muted : ink, Face::Regular, Qt::AlignHCenter});
    }

    void ring(Sheet &sheet, const QRectF &chip, Role role, bool dashed) const {
        QPainterPath path;
        path.addRoundedRect(chip.adjusted(-1, -1, 1, 1), 0.25 * size(), 0.25 * size());
        sheet.stroke(path, sheet.theme.colour(role), 2.6, dashed);
    }

    void drawText(Sheet &sheet, const Passage &text, bool ofKeys) const {
        const PooledWeights &weights = m_gaze.weights;
        const bool ofQueries = !ofKeys || !m_queries;
        const int picked = unitOf(weights.queries(), sheet.frame.focusedQuery());
        for (int index = text.shown().first; index < text.shown().end(); ++index) {
            const TextUnit &unit = (ofKeys ? weights.keys() : weights.queries())[index];
            const QRectF chip = text.chipOf(index);
            const bool isOut = ofKeys && unit.isLeftOut;
            drawChip(sheet, chip, unit.label, ofKeys ? m_gaze.strength(index) : 0,
                     isOut || (ofKeys && !weights.allows(m_gaze.query, index)));
            if (isOut)
                sheet.box({chip.left() + 2, chip.center().y(), chip.width() - 4, 1.4},
                          sheet.theme.muted);
            if (const QString tag = text.tagOf(index); !tag.isEmpty()) {
                sheet.box(text.tagRect(index), sheet.theme.ink, size());
                sheet.text(tag, text.tagRect(index),
                           {numberSize(), sheet.theme.background, Face::Bold, Qt::AlignHCenter});
            }
            // Without gaps, so that the arcs do not flicker as the pointer moves along.
            const QRectF reach =
                chip.adjusted(-text.gapBefore(index), -0.3 * size(), 0, 0.3 * size());
            if (!ofQueries ||
                (ofKeys && m_gaze.awaitsKey && !isOut && weights.allows(picked, index)))
                m_gaze.linkKey(sheet, index, reach);
            else
                m_gaze.linkQuery(sheet, index, reach);
        }
        if (ofQueries && text.shown().contains(m_gaze.query))
            ring(sheet, text.chipOf(m_gaze.query), Role::Query, false);
        if (ofKeys && m_gaze.key && text.shown().contains(*m_gaze.key))
            ring(sheet, text.chipOf(*m_gaze.key), Role::Key, true);
    }

    // The strongest come first, and keep their place where two would collide.
    void drawShares(Sheet &sheet) const {
        std::vector<int> keys = m_gaze.leadingKeys(mostNumbers);
        if (m_gaze.key)
            keys.insert(keys.begin(), *m_gaze.key);
        for (int key = m_keys.shown().first; key < m_keys.shown().end(); ++key)
            if (m_gaze.isHidden(m_gaze.query, key) && m_gaze.weights.allows(m_gaze.query, key) &&
                !m_gaze.weights.keys()[key].isLeftOut)
                keys.push_back(key);
        QList<QRectF> taken;
        for (const int key : keys) {
            if (!sheet.options.numbers || !m_keys.shown().contains(key))
                continue;
            const QString text = m_gaze.shown(sheet, key);
            const QRectF chip = m_keys.chipOf(key);
            const double y = m_queries ? chip.top() - numberRoom() / 2 - 1
                                       : chip.bottom() + numberRoom() / 2 + 2;
            const QRectF rect =
                rectAround({chip.center().x(), y},
                           {textWidth(text, Face::Bold, numberSize()) + 4, 1.15 * numberSize()});
            if (std::ranges::any_of(taken, [&](const QRectF &r) { return r.intersects(rect); }))
                continue;
            taken << rect;
            if (!isOneLine())
                sheet.box(rect, withAlpha(sheet.theme.background, 0.9), 4);
            sheet.text(
                text, rect,
                {numberSize(), sheet.theme.colour(Role::Attention), Face::Bold, Qt::AlignHCenter});
        }
    }

    void drawMark(Sheet &sheet, const QString &text, const QRectF &strip) const {
        const QRectF pill = rectAround(strip.center(), pillSize(text, numberSize()));
        sheet.box(pill, sheet.theme.panel, pill.height() / 2);
        sheet.text(text, pill, {numberSize(), sheet.theme.ink, Face::Regular, Qt::AlignHCenter});
    }

    static QString beyond(int count, bool later) {
        return (later ? tr("↓ %1 later") : tr("↑ %1 earlier")).arg(count);
    }

    void drawKeyMarks(Sheet &sheet) const {
        for (const bool later : {false, true}) {
            const Span shown = m_keys.shown();
            const int count = later ? int(m_gaze.shares.size()) - shown.end() : shown.first;
            if (count == 0)
                continue;
            const bool isKnown = sheet.options.numbers && !m_gaze.isHidden(m_gaze.query);
            const QRectF &strip = later ? m_later : m_earlier;
            drawMark(sheet,
                     beyond(count, later) +
                         (isKnown ? ": " + formatPercent(shareBeyond(later)) : QString()),
                     strip);
            const int way = later ? 1 : -1;
            // Token 0 would leave the choice of lines to the query again.
            const int top = std::max(
                1, m_keys.startOf(m_keys.lines().first + way * std::max(1, m_keyLines / 2)));
            sheet.hotspot({.rect = strip,
                           .action = Hotspot::Adjust,
                           .index = way,
                           .adjust = [top](View &view, double) { view.framing.firstLine = top; }});
        }
    }

    void drawQueryMarks(Sheet &sheet) const {
        const Span shown = m_queries->shown();
        if (shown.first > 0) {
            drawMark(sheet, beyond(shown.first, false), m_earlierQueries);
            m_gaze.linkQuery(sheet, shown.first - 1, m_earlierQueries);
        }
        if (const int count = m_gaze.weights.matrix().rows() - shown.end(); count > 0) {
            drawMark(sheet, beyond(count, true), m_laterQueries);
            m_gaze.linkQuery(sheet, shown.end(), m_laterQueries);
        }
    }

    const Gaze &m_gaze;
    double m_smallest;
    Passage m_keys;
    std::optional<Passage> m_queries;
    int m_keyLines = 1, m_queryLines = 0; // On show.
    double m_height = 0, m_headroom = 0;
    QRectF m_earlier, m_later, m_earlierQueries, m_laterQueries;
};

} // namespace

double wordsHeight(const Sheet &sheet, const Gaze &gaze, const WordRoom &room) {
    return Words(sheet, gaze, room).height();
}

void drawWords(Sheet &sheet, const Gaze &gaze, const QRectF &area, const WordRoom &room) {
    Words(sheet, gaze, room).draw(sheet, area);
}

} // namespace attention::figures
