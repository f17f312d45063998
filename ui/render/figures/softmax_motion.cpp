#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/base/ranking.h"
#include "core/ops/exponential.h"
#include "ui/render/draw/axes.h"
#include "ui/render/draw/motion.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/tokens.h"

// One query's softmax: its scores stretch into exponentials, which pack into one whole.
namespace attention::figures {
namespace {

enum Beat { Stretch, Pack, Divide };

class SoftmaxMotion {
public:
    SoftmaxMotion(Sheet &sheet, const QRectF &area)
        : m_sheet(sheet), m_theme(sheet.theme), m_query(listenerOf(sheet)),
          m_size(sheet.legible(
              std::clamp(std::min(area.width() / 36, area.height() / 20), 16.0, 23.0))) {
        chooseBars(std::clamp(int((area.height() - 9 * m_size) / (1.5 * m_size)), 2, 8));
        layOut(area);
    }

    void draw() {
        drawTitles();
        double packed = 0;
        for (int place = 0; place < std::ssize(m_bars); ++place) {
            m_sheet.layer("motion/bar/" + QString::number(place));
            drawBar(place);
            drawShare(place, packed);
            packed += m_bars[place].exponential.value_or(0);
        }
    }

private:
    struct Bar {
        int key = Cell::all; ///< all, for those that have no bar of their own
        QString name;
        QRgb colour = 0;
        std::optional<double> score = {}, exponential = {};
        bool isMasked = false;
    };

    Cell cellOf(Stage stage, int key = Cell::all) const {
        return {stage, m_sheet.frame.head(), m_query, key};
    }
    std::optional<double> visible(const Cell &cell) const {
        return m_sheet.frame.isHidden(cell) ? std::nullopt
                                            : std::optional(m_sheet.frame.snapshot().value(cell));
    }

    void chooseBars(int room) {
        const int count = m_sheet.scene.keyCount();
        m_total = visible(cellOf(Stage::ExpSum, 0));
        std::optional<double> rest = m_total;
        for (int key :
             strongest(visibleWeights(m_sheet, m_query), count > room ? room - 1 : room)) {
            const Cell exponential = cellOf(Stage::Exp, key);
            m_bars.push_back(
                {key, m_sheet.frame.label(Axis::Keys, key),
                 keyColour(m_sheet, key, int(m_bars.size())), visible(cellOf(Stage::Scaled, key)),
                 visible(exponential),
                 visible(exponential) && m_sheet.frame.snapshot().isMasked(exponential)});
            if (rest)
                rest = std::max(0.0, *rest - m_bars.back().exponential.value_or(0));
        }
        if (count > room)
            m_bars.push_back({.name = trn("%n {other|others}", count - room + 1),
                              .colour = m_theme.hatch,
                              .exponential = rest});
    }

    void layOut(const QRectF &area) {
        const auto count = double(m_bars.size());
        m_pitch = std::clamp((area.height() - 8.5 * m_size) / count, 4.0, 3.2 * m_size);
        const double height = std::min(area.height(), count * m_pitch + 10.5 * m_size);
        QRectF rest = rectAround(area.center(), {area.width(), height});
        m_names = takeBottom(rest, 1.6 * m_size);
        m_whole = takeBottom(rest, 2.8 * m_size);
        m_wholeTitle = takeBottom(rest, 1.8 * m_size);
        m_titles = takeTop(rest, 1.8 * m_size);
        rest.setHeight(count * m_pitch);
        double labels = 0, longest = 0;
        Interval scores{0, 0};
        for (const Bar &bar : m_bars) {
            labels = std::max(labels, textWidth(bar.name.left(40), Face::Regular, m_size) + 12);
            scores = {std::min(scores.low, bar.score.value_or(0)),
                      std::max(scores.high, bar.score.value_or(0))};
            longest = std::max(longest, bar.exponential.value_or(0));
        }
        m_labels = takeLeft(rest, std::min(labels, 0.24 * area.width()));
        m_scores = takeLeft(rest, 0.4 * rest.width());
        m_exponentials = rest.adjusted(8, 0, 0, 0);
        const double number = 3.7 * m_size;
        scores = steadyAxis(m_sheet, "motion/scores", scores);
        m_scoreUnit =
            std::max(8.0, m_scores.width() - number - m_size) / (scores.high - scores.low);
        m_zero = m_scores.left() + m_size / 2 - scores.low * m_scoreUnit;
        m_unit = (m_exponentials.width() - number - m_size) /
                 steadyAxis(m_sheet, "motion/exponentials", {0, longest}).high;
        if (m_total && *m_total * m_unit > 0.85 * m_whole.width())
            m_unit = 0.85 * m_whole.width() / *m_total;
    }

    void title(const QStringList &choices, const QRectF &rect) {
        drawFitting(m_sheet, choices, rect,
                    {m_sheet.legible(0.85 * m_size), m_theme.colour(Role::Attention), Face::Bold});
    }

    void drawTitles() {
        m_sheet.layer("motion/titles");
        const Frame &frame = m_sheet.frame;
        const QString name = isolated(frame.label(Axis::Queries, m_query));
        const bool scaled = frame.snapshot().values(Stage::Scaled, frame.head()).divisor != 1;
        title({(scaled ? tr("%1: scaled scores") : tr("%1: scores")).arg(name), tr("Scores")},
              {m_labels.left(), m_titles.top(), m_scores.right() - m_labels.left(),
               m_titles.height()});
        m_sheet.box({m_zero - 1, m_scores.top(), 1, m_scores.height()}, m_theme.muted);
        {
            const Faded faded(m_sheet, eased(m_sheet, Stretch));
            const bool shifted =
                !frame.isHidden(cellOf(Stage::Scaled)) &&
                ops::Exponential::shift(m_sheet.scene,
                                        frame.snapshot().row(m_sheet.node(Stage::Scaled), m_query),
                                        m_query) != 0;
            title(
                {shifted ? tr("e to the power of each, less the largest")
                         : tr("e to the power of each"),
                 stageTitle(Stage::Exp)},
                {m_exponentials.left(), m_titles.top(), m_exponentials.width(), m_titles.height()});
        }
        const double divided = eased(m_sheet, Divide);
        const Faded faded(m_sheet, eased(m_sheet, Pack) * std::abs(2 * divided - 1));
        const QString total = frame.shown(cellOf(Stage::ExpSum, 0));
        if (!m_sheet.scene.attendsToAny(m_query))
            title({tr("Every key is masked")}, m_wholeTitle);
        else if (divided < 0.5)
            title({tr("End to end, they make %1").arg(total)}, m_wholeTitle);
        else
            title({tr("Each as a share of their total, %1: the weights").arg(total),
                   tr("Shares of %1").arg(total)},
                  m_wholeTitle);
        if (frame.isHidden(cellOf(Stage::Weights))) {
            m_sheet.box(m_whole, m_theme.panel, 5);
            m_sheet.text(hiddenMark(m_sheet, cellOf(Stage::Weights)), m_whole,
                         {m_size, m_theme.muted, Face::Regular, Qt::AlignHCenter});
        }
    }

    QRectF laneOf(int place, double left, double length) const {
        return QRectF(left, m_scores.top() + (place + 0.14) * m_pitch, length, 0.72 * m_pitch)
            .normalized();
    }

    void drawValue(Stage stage, const Bar &bar, std::optional<double> value, const QRectF &rect) {
        const Cell cell = cellOf(stage, bar.key);
        const double right = (stage == Stage::Exp ? m_exponentials : m_scores).right();
        const QRectF room(rect.right() + 6, rect.top(), right - rect.right(), rect.height());
        const QString text = !value ? hiddenMark(m_sheet, cell)
                             : bar.isMasked && stage == Stage::Exp
                                 ? tr("masked")
                                 : formatShown(*value, m_sheet.frame.view().decimals);
        const double size = std::min(m_size, (room.width() - 1) / textWidth(text, Face::Digits, 1));
        if (m_sheet.options.numbers && size >= m_sheet.options.smallestText)
            m_sheet.text(text, room, {size, m_theme.ink, Face::Digits});
        if (cell.isSingle()) {
            m_sheet.hotspot({rect | room, {}, Hotspot::Select, cell});
            outlineIfTraced(m_sheet, cell, rect);
        }
    }

    void drawBar(int place) {
        const Bar &bar = m_bars[place];
        m_sheet.text(bar.name, laneOf(place, m_labels.left(), m_labels.width() - 10),
                     {m_size, m_theme.ink, Face::Regular, Qt::AlignRight});
        // A dot on a line, and not a bar: the longest bar could be the lowest score.
        const double offset = bar.score.value_or(0) * m_scoreUnit;
        const QRectF stem = laneOf(place, m_zero, offset);
        const double dot = std::min(stem.height(), m_size);
        const QRectF score = rectAround({m_zero + offset, stem.center().y()}, {dot, dot});
        if (bar.score) {
            m_sheet.box(rectAround(stem.center(), {stem.width(), 2}), m_theme.hatch);
            m_sheet.box(score, bar.colour, dot / 2);
        }
        if (bar.key != Cell::all)
            drawValue(Stage::Scaled, bar, bar.score, stem | score);
        const double t = eased(m_sheet, Stretch, place, int(m_bars.size()));
        const QRectF stretched = stretchedBar(place);
        if (t > 0 && bar.exponential)
            m_sheet.box(between(score, stretched, t), bar.colour, std::lerp(dot / 2, 3, t));
        const Faded faded(m_sheet, std::max(0.0, 5 * t - 4));
        drawValue(Stage::Exp, bar, bar.exponential, stretched);
    }

    QRectF stretchedBar(int place) const {
        const double value = m_bars[place].exponential.value_or(0);
        return laneOf(place, m_exponentials.left(), value > 0 ? std::max(1.5, value * m_unit) : 0);
    }

    void drawShare(int place, double packed) {
        const Bar &bar = m_bars[place];
        const double t = eased(m_sheet, Pack, place, int(m_bars.size()));
        if (t == 0 || m_sheet.frame.isHidden(cellOf(Stage::Weights)) || !(*bar.exponential > 0))
            return;
        const double divided = eased(m_sheet, Divide);
        const double unit = std::lerp(m_unit, m_whole.width() / *m_total, divided);
        const QRectF slot(m_whole.left() + packed * unit, m_whole.top(),
                          std::max(1.0, *bar.exponential * unit - 2), m_whole.height());
        m_sheet.box(between(stretchedBar(place), slot, t), bar.colour, 4);
        if (bar.key != Cell::all) {
            m_sheet.hotspot({slot, bar.name, Hotspot::Select, cellOf(Stage::Weights, bar.key)});
            outlineIfTraced(m_sheet, cellOf(Stage::Weights, bar.key), slot);
        }
        const Faded faded(m_sheet, std::max(0.0, 2 * divided - 1));
        if (m_sheet.options.numbers)
            drawFitting(m_sheet, {formatPercent(*bar.exponential / *m_total)},
                        slot.adjusted(2, 0, -2, 0),
                        {1.15 * m_size, m_theme.inkOn(bar.colour), Face::Bold, Qt::AlignHCenter});
        drawFitting(m_sheet, {bar.name},
                    {slot.left() + 2, m_names.top(), slot.width() - 4, m_names.height()},
                    {m_sheet.legible(0.85 * m_size), m_theme.ink, Face::Regular, Qt::AlignHCenter});
    }

    Sheet &m_sheet;
    const Theme &m_theme;
    int m_query;
    double m_size;
    std::vector<Bar> m_bars;
    std::optional<double> m_total;
    QRectF m_titles, m_labels, m_scores, m_exponentials, m_wholeTitle, m_whole, m_names;
    double m_pitch = 0, m_zero = 0;
    double m_scoreUnit = 0, m_unit = 0; ///< the length of 1, as a score and as an exponential
};

} // namespace

QList<FigureInfo> softmaxMotion() {
    return {
        {.name = "page:softmax/motion",
         .title = tr("Softmax, in motion"),
         .tab = tr("Motion"),
         .page = "page:softmax",
         .formulas = {Stage::Weights},
         .prose = tr("Raising $e$ to a score makes it positive, and stretches a lead. Laid end to "
                     "end, the results make one whole, and each key has its share of that."),
         .beats = {tr("Raise e to each score"), tr("Lay them end to end"),
                   tr("Divide by the total")},
         .draw = [](Sheet &sheet, const QRectF &area) {
             SoftmaxMotion(sheet, roomBelow(sheet, area, 380)).draw();
         }}};
}

} // namespace attention::figures
