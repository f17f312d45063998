#include "ui/render/figures/model/next_tokens.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/graph/sampling.h"
#include "ui/render/draw/tokens.h"

namespace attention::figures {
namespace {

constexpr std::array topKStops{1, 2, 3, 4, 5, 6, 8, 10, 20, 40, 50, 100}; // And then all.
constexpr int temperatureSteps = 40, topPSteps = 20;
constexpr double hottest = 2;

// The bars differ by less than whole percents.
QString percent(double share) {
    const bool isTiny = share > 0 && share < 0.0005;
    return tr("%1%").replace(QLatin1String("%1"),
                             isTiny ? '<' + formatShown(0.1, 1)
                                    : formatShown(100 * share, share == 0 ? 0 : 1));
}

struct Dial {
    QString name, tip, value;
    double along = 0;
    void (*set)(Sampling &, double along) = nullptr;
};

std::array<Dial, 3> dialsOf(const Sampling &sampling) {
    const double temperature = sampling.temperature.value_or(1), topP = sampling.topP.value_or(1);
    const auto stop =
        sampling.topK ? std::ranges::lower_bound(topKStops, *sampling.topK) : topKStops.end();
    return {{{tr("Temperature"), tr("Low sharpens the chances, and high flattens them"),
              formatShown(temperature, 2), temperature / hottest,
              [](Sampling &of, double along) {
                  of.temperature =
                      std::round(along * temperatureSteps) * hottest / temperatureSteps;
              }},
             {tr("Top-k"), tr("Only this many of the likeliest take part"),
              sampling.topK ? QString::number(*sampling.topK) : tr("all"),
              double(stop - topKStops.begin()) / topKStops.size(),
              [](Sampling &of, double along) {
                  const auto place = std::size_t(std::round(along * topKStops.size()));
                  of.topK =
                      place < topKStops.size() ? std::optional(topKStops[place]) : std::nullopt;
              }},
             {tr("Top-p"), tr("Only the fewest that together have this share take part"),
              formatShown(topP, 2), topP, [](Sampling &of, double along) {
                  const double share = std::max(1.0, std::round(along * topPSteps)) / topPSteps;
                  of.topP = share < 1 ? std::optional(share) : std::nullopt;
              }}}};
}

class NextTokens {
public:
    NextTokens(Sheet &sheet, const QRectF &area)
        : m_sheet(sheet), m_theme(sheet.theme), m_source(*sheet.scene.model),
          m_prediction(m_source.prediction), m_sampling(sheet.frame.view().framing.sampling),
          m_writer(sheet.frame.view().writer), m_size(panelTextSize(sheet, area)),
          m_writes(!sheet.scene.hasPatches()), m_isOutOfDate(!predictionHolds(sheet)),
          m_canSample(m_writes && m_prediction.sorted && !m_isOutOfDate),
          m_isLive(m_writes && m_writer != Writer::Absent), m_chances(sampledChances(sheet)) {}

    void draw(QRectF area) {
        m_sheet.layer("next-token/title");
        const QRectF beside =
            drawPanelTitle(m_sheet, m_writes ? tr("Next token") : tr("What it sees"), area, m_size);
        if (m_canSample && (m_isLive || m_sheet.options.interactive))
            drawModes(beside);
        const bool hasControls = m_isLive && m_sheet.options.interactive;
        if (hasControls)
            drawButtons(takeBottom(area, 2.7 * m_size).adjusted(0, 0.5 * m_size, 0, 0));
        if (m_canSample && (isSampled() || (hasControls && area.height() > 13 * m_size)))
            drawDials(takeBottom(area, 4.5 * m_size));
        drawBars(area);
    }

private:
    bool isSampled() const { return !m_chances.empty(); }
    double chanceOf(int rank) const {
        return !isSampled()                   ? m_prediction.next[rank].probability
               : rank < std::ssize(m_chances) ? m_chances[rank]
                                              : 0;
    }
    std::optional<double> beforeOf(int rank) const {
        return rank + 1 < m_prediction.before.size()
                   ? std::optional(m_prediction.before[rank + 1].probability)
                   : std::nullopt;
    }

    void drawModes(QRectF strip) {
        const double size = m_sheet.legible(0.9 * m_size);
        for (const bool byChance : {true, false}) {
            const QString name = byChance ? tr("By chance") : tr("Likeliest");
            const double width = textWidth(name, Face::Regular, size) + size;
            if (width > strip.width())
                return;
            const QRectF rect = rectAround(takeRight(strip, width).center(), {width, 1.7 * size});
            const bool isChosen = byChance == isSampled();
            if (isChosen)
                m_sheet.box(rect, mix(m_theme.background, m_theme.accent, 0.14), 7);
            m_sheet.text(
                name, rect,
                {size, isChosen ? m_theme.accent : m_theme.muted, Face::Regular, Qt::AlignHCenter});
            m_sheet.hotspot({.rect = rect,
                             .tip = byChance ? tr("Draw each token by its chance")
                                             : tr("Always take the likeliest token"),
                             .action = Hotspot::Adjust,
                             .adjust = [byChance](View &view, double) {
                                 Sampling &sampling = view.framing.sampling;
                                 if (byChance)
                                     sampling.temperature = sampling.temperature.value_or(1);
                                 else
                                     sampling = {};
                             }});
        }
    }

    QStringList notes(int shown) const {
        if (m_isOutOfDate)
            return {tr("Out of date: these chances"), tr("come from the unedited model.")};
        QStringList lines;
        if (!m_prediction.before.isEmpty())
            lines << tr("Outlined: before, when “%1” led with %2")
                         .arg(isolated(m_prediction.before.first().label),
                              percent(m_prediction.before.first().probability));
        double rest = 1;
        for (int rank = 0; rank < shown; ++rank)
            rest -= chanceOf(rank);
        const qsizetype others = (isSampled()           ? std::ssize(m_chances)
                                  : m_prediction.sorted ? std::ssize(*m_prediction.sorted)
                                                        : 0) -
                                 shown;
        if (others > 0)
            lines << tr("The other %1: %2")
                         .arg(formatCount(double(others)), percent(std::max(0.0, rest)));
        else if (isSampled())
            lines << tr("All others are left out");
        if (isSampled())
            lines.last() += " · " + tr("pale: the model’s own");
        return lines;
    }

    void drawBars(QRectF area) {
        const double noteSize = m_sheet.legible(0.88 * m_size), least = 1.45 * m_size;
        const auto fitting = [&](qsizetype lines) {
            const double room = area.height() - double(lines) * noteSize * lineSpacing - 4;
            return std::clamp(int(room / least), 1, int(m_prediction.next.size()));
        };
        const auto linesFor = [&](int shown) {
            if (m_isOutOfDate)
                return wrapped(notes(shown).join(' '), Face::Bold, noteSize, area.width());
            QStringList lines;
            for (const QString &note : notes(shown))
                lines << wrapped(note, Face::Regular, noteSize, area.width());
            return lines;
        };
        int count = std::min(fitting(linesFor(1).size()), fitting(linesFor(fitting(1)).size()));
        QStringList lines = linesFor(count);
        if (count < 3 && !m_isOutOfDate) { // The bars matter more than their notes.
            lines.clear();
            count = fitting(0);
        }
        QRectF foot = takeBottom(area, double(lines.size()) * noteSize * lineSpacing + 4);
        const double pitch = std::min(area.height() / count, 2.6 * m_size);
        foot.moveTop(area.top() + count * pitch + 2);

        m_sheet.layer("next-token");
        double ems = 2, longest = 0.01;
        for (int rank = 0; rank < count; ++rank) {
            ems =
                std::max(ems, textWidth(m_prediction.next[rank].label.left(60), Face::Regular, 1));
            longest = std::max({longest, chanceOf(rank), m_prediction.next[rank].probability,
                                beforeOf(rank).value_or(0)});
        }
        const double labels = std::min(ems * m_size + 2, (m_writes ? 0.36 : 0.52) * area.width());
        // Sampling has the whole scale, so that only the bars move under a dial.
        for (int rank = 0; rank < count; ++rank)
            drawBar(rank, takeTop(area, pitch), labels, isSampled() ? 1 : longest);
        m_sheet.layer("next-token/notes");
        for (const QString &line : lines)
            m_sheet.text(line, takeTop(foot, noteSize * lineSpacing),
                         {noteSize, m_isOutOfDate ? m_theme.ink : m_theme.muted,
                          m_isOutOfDate ? Face::Bold : Face::Regular});
    }

    void drawBar(int rank, const QRectF &line, double labels, double whole) {
        const LikelyToken &token = m_prediction.next[rank];
        const double chance = chanceOf(rank);
        const std::optional<double> before = beforeOf(rank);
        const QRgb colour = m_theme.colour(Role::Output),
                   pale = mix(colour, m_theme.background, 0.72);
        QRectF rest = line;
        m_sheet.text(
            token.label, takeLeft(rest, labels),
            {m_size, chance > 0 ? m_theme.ink : m_theme.muted, Face::Regular, Qt::AlignRight});
        takeLeft(rest, 8);
        const double reach = rest.width() - textWidth(percent(1), Face::Digits, m_size) - 8;
        const auto bar = [&](double share, double thickness) {
            return QRectF(rest.left(), line.center().y() - thickness * line.height() / 2,
                          std::max(1.5, reach * share / whole), thickness * line.height());
        };
        if (isSampled())
            m_sheet.box(bar(token.probability, 0.8), pale, 3);
        if (chance > 0)
            m_sheet.box(bar(chance, isSampled() ? 0.46 : 0.72), m_isOutOfDate ? pale : colour, 3);
        if (before)
            m_sheet.outline(bar(*before, 0.8), withAlpha(m_theme.ink, 0.65), 1.2);
        takeLeft(rest,
                 bar(std::max({chance, token.probability, before.value_or(0)}), 1).width() + 6);
        if (m_sheet.options.numbers)
            m_sheet.text(percent(chance), rest, {m_size, m_theme.muted, Face::Digits});

        QString tip = isolated(token.label) + ": " + percent(token.probability);
        if (before)
            tip += ", " + tr("before: %1").arg(percent(*before));
        const bool isChoice = m_isLive && token.id >= 0;
        m_sheet.hotspot({.rect = line,
                         .tip = isChoice ? tr("Write %1").arg(tip) : tip,
                         .action = isChoice ? Hotspot::Write : Hotspot::None,
                         .index = token.id});
    }

    void drawDials(QRectF area) {
        m_sheet.layer("next-token/dials");
        const std::array<Dial, 3> dials = dialsOf(m_sampling);
        const double size = m_sheet.legible(0.92 * m_size), pitch = area.height() / dials.size();
        const QRgb colour = isSampled() ? m_theme.accent : m_theme.hatch;
        const QRgb ink = isSampled() ? m_theme.ink : m_theme.muted;
        double names = 0;
        for (const Dial &dial : dials)
            names = std::max(names, textWidth(dial.name, Face::Regular, size));
        for (const Dial &dial : dials) {
            QRectF track = takeTop(area, pitch);
            m_sheet.text(dial.name, takeLeft(track, names + size), {size, ink});
            m_sheet.text(dial.value, takeRight(track, 3.3 * size),
                         {size, ink, Face::Digits, Qt::AlignRight});
            const QRectF rail = rectAround(track.center(), {track.width(), 4});
            const QPointF knob(rail.left() + rail.width() * std::clamp(dial.along, 0.0, 1.0),
                               rail.center().y());
            m_sheet.box(rail, m_theme.rule, 2);
            m_sheet.box({rail.topLeft(), QPointF(knob.x(), rail.bottom())}, colour, 2);
            drawDisc(m_sheet, knob, 0.55 * size, m_theme.accent);
            drawDisc(m_sheet, knob, 0.55 * size - 2, m_theme.background);
            // The knob overhangs the ends of its rail.
            const double overhang = 0.55 * size / rail.width();
            m_sheet.hotspot({.rect = track.adjusted(-0.55 * size, 0, 0.55 * size, 0),
                             .tip = dial.tip,
                             .action = Hotspot::Adjust,
                             .adjust = [set = dial.set, overhang](View &view, double along) {
                                 Sampling &sampling = view.framing.sampling;
                                 sampling.temperature = sampling.temperature.value_or(1);
                                 set(sampling,
                                     std::clamp(along * (1 + 2 * overhang) - overhang, 0.0, 1.0));
                             }});
        }
    }

    void drawButtons(QRectF strip) {
        m_sheet.layer("next-token/buttons");
        const ModelInput &input = m_source.input;
        const bool hasWritten =
            !input.written.isEmpty() || (m_source.isEncoderDecoder && input.target != QString());
        const std::array names{tr("Add one token"), tr("Keep writing"), tr("Start again")};
        double ems = 0;
        for (const QString &name : names)
            ems += textWidth(name, Face::Regular, 1) + 1.4;
        const double size = std::min(m_size, strip.width() / ems), unit = strip.width() / ems;
        const auto button = [&](int place, const QString &text, Hotspot::Action action) {
            const QRectF rect =
                takeLeft(strip, unit * (textWidth(names[place], Face::Regular, 1) + 1.4))
                    .adjusted(0, 0, -0.35 * size, 0);
            if (place < 2)
                m_sheet.box(rect, m_theme.accent, 7);
            if (place == 1)
                m_sheet.box(rect.adjusted(1.3, 1.3, -1.3, -1.3), m_theme.background, 5.7);
            m_sheet.text(text, rect,
                         {m_sheet.legible(size), place == 0 ? m_theme.background : m_theme.accent,
                          Face::Regular, Qt::AlignHCenter});
            m_sheet.hotspot({.rect = rect, .action = action, .index = -1});
        };
        button(0, names[0], Hotspot::Write);
        button(1, m_writer == Writer::Writing ? tr("Stop") : names[1], Hotspot::KeepWriting);
        if (hasWritten)
            button(2, names[2], Hotspot::StartAgain);
    }

    Sheet &m_sheet;
    const Theme &m_theme;
    const ModelSource &m_source;
    const Prediction &m_prediction;
    const Sampling &m_sampling;
    Writer m_writer;
    double m_size;
    bool m_writes, m_isOutOfDate, m_canSample, m_isLive;
    std::vector<double> m_chances;
};

} // namespace

bool predictionHolds(const Sheet &sheet) {
    return sheet.frame.view().writer != Writer::Absent || isPredictionCurrent(sheet.scene);
}

std::vector<double> sampledChances(const Sheet &sheet) {
    const Sampling &sampling = sheet.frame.view().framing.sampling;
    const auto &sorted = sheet.scene.model->prediction.sorted;
    const bool acts = sampling.temperature || sampling.topK || sampling.topP;
    return acts && sorted && !sheet.scene.hasPatches() && predictionHolds(sheet)
               ? chancesOf(*sorted, sampling)
               : std::vector<double>();
}

double panelTextSize(const Sheet &sheet, const QRectF &area) {
    return sheet.legible(std::clamp(std::min(area.height() / 26, area.width() / 22), 15.0, 20.0));
}

QRectF drawPanelTitle(Sheet &sheet, const QString &title, QRectF &area, double textSize) {
    QRectF strip = takeTop(area, 2 * textSize);
    takeLeft(strip,
             sheet.text(title, strip, {textSize + 1, sheet.theme.ink, Face::Bold}).width() + 6);
    return strip;
}

void drawNextTokens(Sheet &sheet, QRectF area) {
    NextTokens(sheet, area).draw(area);
}

} // namespace attention::figures
