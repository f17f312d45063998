#include "ui/render/figures/layer/stream_bars.h"

#include "core/base/error.h"
#include "core/scene/slider_range.h"
#include "ui/render/draw/loose_grid.h"

namespace attention::figures {
namespace {

QRgb colourOf(const Theme &theme, const Node &part) {
    return partColour(theme, part.id.stage == Stage::Combined      ? Role::Attention
                             : part.id.stage == Stage::FeedForward ? Role::Output
                                                                   : Role::Neutral);
}

} // namespace

QRgb partColour(const Theme &theme, Role role) {
    const bool isGrey = theme.kind == Theme::Print;
    if (role == Role::Neutral)
        return mix(theme.background, theme.muted, isGrey ? 0.36 : 0.6);
    return mix(theme.background, theme.colour(role), isGrey && role == Role::Output ? 0.62 : 1);
}

StreamBars::StreamBars(Sheet &sheet, const std::vector<const Node *> &places, double height,
                       bool throughLayers)
    : m_sheet(sheet), m_token(listenerOf(sheet)), m_throughLayers(throughLayers) {
    const auto &selection = sheet.frame.view().selection;
    const bool ofFeature =
        selection &&
        canonicalAxis(sheet.scene, stageInfo(selection->stage).columns) == Axis::Features;
    const int fitting = std::clamp(int(height / (1.1 * sheet.legible(13))), 1, 12);
    m_features = around(ofFeature ? selection->column : 0, fitting, sheet.scene.featureCount());
    m_pitch = std::min(54.0, height / m_features.count);
    m_textSize = sheet.legible(std::min(17.0, 0.68 * m_pitch));

    Interval reached{0, 0};
    for (const Node *place : places) {
        Row sums(m_features.end());
        for (const Node *part : partsOf(*place)) {
            const Row values = sheet.frame.snapshot().row(*part, m_token);
            for (const int feature : indicesOf(m_features)) {
                sums[feature] += values[feature];
                if (!sheet.frame.isHidden(place->id.at(m_token, feature)))
                    reached = {std::min(reached.low, sums[feature]),
                               std::max(reached.high, sums[feature])};
            }
        }
    }
    // In steps of a quarter of a round number, so that little room is wasted.
    const double step = niceCeiling(std::min(std::max(-reached.low, reached.high), 1e300)) / 4;
    const Interval fresh{step * std::floor(reached.low / step),
                         step * std::max(1.0, std::ceil(reached.high / step))};
    const Interval held = sheet.steady("stream", [&] { return fresh; });
    m_range = {std::min(held.low, reached.low), std::max(held.high, reached.high)};
}

std::vector<const Node *> StreamBars::partsOf(const Node &place) const {
    using enum Stage;
    const Stage stage = place.id.stage;
    const bool isSumOrCopy = stage == Residual1 || stage == Residual2 || stage == BlockOutput ||
                             (stage == LayerInput && m_throughLayers) ||
                             ((stage == Norm1 || stage == Norm2) && !m_sheet.scene.options.norms);
    if (!isSumOrCopy)
        return {&place};
    std::vector<const Node *> parts;
    for (const Node *operand : place.operands)
        std::ranges::copy(partsOf(*operand), std::back_inserter(parts));
    return parts;
}

double StreamBars::namesWidth() const {
    const double widest =
        std::max(badgeWidth(m_sheet, Axis::Queries, {m_token, 1}, m_sheet.legible(15)),
                 m_textSize * m_sheet.widestLabel(Axis::Features, indicesOf(m_features)));
    return std::min(widest, 9 * m_textSize) + 9;
}

double StreamBars::numbersWidth() const {
    return (m_sheet.frame.view().decimals > 2 ? 3.7 : 3.2) * m_textSize;
}

double StreamBars::xOf(double value, const QRectF &rect) const {
    return rect.left() +
           (rect.width() - numbersWidth()) * ((value - m_range.low) / (m_range.high - m_range.low));
}

void StreamBars::drawNamesWithin(const Node &place, const QRectF &rect) const {
    const Row values = m_sheet.frame.snapshot().row(place, m_token);
    QRectF rest = rect.adjusted(0, 0, -numbersWidth(), 0);
    for (const int feature : indicesOf(m_features)) {
        const bool isHidden = m_sheet.frame.isHidden(place.id.at(m_token, feature));
        const double value = isHidden ? 0 : values[feature];
        const QString name = m_sheet.frame.label(Axis::Features, feature);
        TextStyle style{m_sheet.legible(0.85 * m_textSize), m_sheet.theme.muted};
        const double width = textWidth(name.left(40), style.face, style.size) + 5;
        const double low = xOf(std::min(value, 0.0), rect), high = xOf(std::max(value, 0.0), rect);
        QRectF lane = takeTop(rest, m_pitch);
        if (lane.right() - high >= width) {
            lane.setLeft(high + 4);
        } else if (low - lane.left() >= width) {
            lane.setRight(low - 4);
            style.align = Qt::AlignRight;
        } else {
            lane = {low + 4, lane.top(), high - low - 6, m_pitch};
            style.colour = m_sheet.theme.inkOn(colourOf(m_sheet.theme, place));
        }
        drawFitting(m_sheet, {name}, lane, style);
    }
}

void StreamBars::drawNames(const QRectF &rect) const {
    QRectF rest = rect.adjusted(0, 0, -8, 0);
    for (const int feature : indicesOf(m_features))
        m_sheet.text(m_sheet.frame.label(Axis::Features, feature), takeTop(rest, m_pitch),
                     {m_textSize, m_sheet.theme.ink, Face::Regular, Qt::AlignRight});
}

void StreamBars::draw(const Node &place, const QRectF &rect, double grown) const {
    const Theme &theme = m_sheet.theme;
    const Snapshot &snapshot = m_sheet.frame.snapshot();
    m_sheet.say(spokenRows(m_sheet, place.id, {m_token}));
    const std::vector<const Node *> parts = partsOf(place);
    std::vector<Row> rows;
    rows.reserve(parts.size());
    for (const Node *part : parts)
        rows.push_back(snapshot.row(*part, m_token));

    for (const int feature : indicesOf(m_features)) {
        const Cell cell = place.id.at(m_token, feature);
        const QRectF lane(rect.left(), rect.top() + (feature - m_features.first) * m_pitch,
                          rect.width(), m_pitch);
        const QRectF number(rect.right() - numbersWidth(), lane.top() - 2, numbersWidth(),
                            m_pitch + 4);
        if (cell.layer == 0) {
            outlineIfTraced(m_sheet, cell, lane.adjusted(-2, 0, 0, 0));
            linkTo(m_sheet, cell, lane);
        }
        if (m_sheet.frame.isHidden(cell)) {
            m_sheet.text(hiddenMark(m_sheet, cell), number,
                         {m_textSize, theme.ink, Face::Digits, Qt::AlignHCenter});
            continue;
        }
        double sum = 0;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const double value = rows[index][feature] * (index + 1 == parts.size() ? grown : 1);
            // What takes away lies over what it takes from, as a thinner bar.
            const double half = (sum * value < 0 ? 0.16 : 0.36) * m_pitch;
            m_sheet.box(QRectF(QPointF(xOf(sum, rect), lane.center().y() - half),
                               QPointF(xOf(sum + value, rect), lane.center().y() + half))
                            .normalized(),
                        colourOf(theme, *parts[index]));
            sum += value;
        }
        if (parts.size() > 1)
            m_sheet.box(rectAround({xOf(sum, rect), lane.center().y()}, {2, 0.86 * m_pitch}),
                        theme.ink);
        if (grown == 1)
            drawNumber(m_sheet, snapshot.value(cell), number, m_textSize, theme.ink);
    }
    m_sheet.box({xOf(0, rect) - 0.5, rect.top(), 1, height()}, theme.muted);
}

QString StreamBars::omitted() const {
    const int all = m_sheet.scene.featureCount();
    return m_features.count == all ? QString()
                                   : trn("%1 of %n {number|numbers}", all).arg(m_features.count);
}

} // namespace attention::figures
