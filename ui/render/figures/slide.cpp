#include "ui/render/figures/slide.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/lesson/lesson_play.h"
#include "core/scene/inputs.h"
#include "core/scene/slider_range.h"
#include "core/scene/wording.h"
#include "core/teach/placeholders.h"
#include "ui/render/draw/paragraph.h"
#include "ui/render/draw/room.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/figure.h"
#include "ui/render/figures/slide_card.h"
#include "ui/render/figures/slide_challenge.h"

namespace attention {
namespace {

constexpr double smallestText = 15;
constexpr int mostChangedInputs = 32;
constexpr double valueWidth = 62, shortestTrack = 70, longestTrack = 260;
constexpr double besideLabel = valueWidth + shortestTrack + 24, gaugeGap = 30;

struct Gauge {
    QString label;
    QString value;
    QRgb colour = 0;
    double start = 0, now = 0;         // Shares of the track.
    std::optional<Handle> handle = {}; // Its unit is per length of the track.
};

void drawCounter(Sheet &sheet, const Slide &slide, const QRectF &rect) {
    sheet.layer("slide/counter");
    sheet.text(QString("%1 / %2").arg(slide.place.step + 1).arg(slide.stepCount), rect,
               {smallestText, sheet.theme.muted, Face::Digits, Qt::AlignRight});
}

// On one line if it can be; a narrow slide has room for two.
void drawTitle(Sheet &sheet, const Step &step, QRectF strip) {
    const RichText title = step.title.isEmpty() && !step.isCard()
                               ? RichText{stepTitle(sheet.frame)}
                               : richTextOf(sheet.frame, step.title);
    TextStyle style{30, sheet.theme.ink, Face::Bold};
    Paragraph lines(title, style, strip.width());
    while (style.size > 19 && (lines.lineCount() > 1 || lines.height() > strip.height() + 8)) {
        --style.size;
        lines = Paragraph(title, style, strip.width());
    }
    takeTop(strip, std::max(-4.0, (strip.height() - lines.height()) / 2));
    sheet.layer("slide/title");
    lines.draw(sheet, strip.adjusted(0, 0, 0, 4));
}

const QString &captionAt(const Step &step, bool isAnswered) {
    return isAnswered && !step.answer.isEmpty() ? step.answer : step.caption;
}

// The question and its answer get the same room, so that the figure holds still at the reveal. It
// is set by the words with numbers of a fixed width, so that a drag cannot change it.
void drawCaption(Sheet &sheet, const Step &step, bool isAnswered, QRectF &area) {
    const RichText asked = richStandIns(step.caption), answered = richStandIns(step.answer);
    TextStyle style{sheet.isNarrow() ? 17.0 : 21.0, sheet.theme.ink};
    double height = 0;
    for (;; --style.size) {
        const Paragraph one(asked, style, area.width()), other(answered, style, area.width());
        height = std::min(std::max(one.height(), other.height()),
                          (sheet.isNarrow() ? 16 : 6) * style.size * lineSpacing);
        if (style.size <= 17 || std::max(one.lineCount(), other.lineCount()) <= 2)
            break;
    }
    sheet.layer("slide/caption");
    if (height > 0) {
        const QRectF rect = takeFoot(sheet, area, height);
        Paragraph::fitted(richTextOf(sheet.frame, captionAt(step, isAnswered)), style, rect.size(),
                          sheet.legible(0.8 * style.size))
            .draw(sheet, rect);
    }
    takeFoot(sheet, area, 8);
}

Gauge temperatureGauge(const Sheet &sheet, const Scene &resting) {
    const auto share = [](double temperature) { return 0.5 + std::log10(temperature) / 4; };
    return {tr("Temperature"), formatShown(sheet.scene.options.temperature, 3),
            sheet.theme.colour(Role::Attention), share(resting.options.temperature),
            share(sheet.scene.options.temperature)};
}

Gauge inputGauge(const Sheet &sheet, const Scene &resting, const Cell &cell, Interval range,
                 bool namesStage) {
    const StageInfo &info = stageInfo(cell.stage);
    const auto share = [&](const Scene &scene) {
        return (inputValue(scene, cell) - range.low) / (range.high - range.low);
    };
    const QString place =
        joinList({isolated(axisLabel(sheet.scene, info.rows, cell.head, cell.row)),
                  isolated(axisLabel(sheet.scene, info.columns, cell.head, cell.column))});
    Row column(shapeOf(sheet.scene, cell.stage, cell.head).columns);
    column[cell.column] = 1;
    QString title = titleIn(sheet.scene, cell.stage);
    if (info.perHead && sheet.scene.headCount() > 1)
        title += " (" + isolated(headName(sheet.scene, cell.head)) + ')';
    return {namesStage ? labelled(title, place) : place,
            sheet.frame.shown(cell),
            info.role == Role::Neutral ? sheet.theme.accent : sheet.theme.colour(info.role),
            share(resting),
            share(sheet.scene),
            Handle{.row = cell, .plane = {column}, .unit = 1 / (range.high - range.low)}};
}

void drawGauge(Sheet &sheet, const Gauge &gauge, QRectF rect) {
    const QRectF label = rect.adjusted(0, 0, -besideLabel, 0);
    takeLeft(rect, sheet.text(gauge.label, label, {smallestText, sheet.theme.ink}).width() + 14);
    const QRectF track = takeLeft(rect, std::min(longestTrack, rect.width() - valueWidth - 18));
    const auto at = [&](double share) {
        return track.left() + track.width() * std::clamp(share, 0.0, 1.0);
    };
    const double middle = track.center().y(), start = at(gauge.start), now = at(gauge.now);
    sheet.box({track.left(), middle - 2, track.width(), 4}, sheet.theme.rule, 2);
    sheet.box({std::min(start, now), middle - 2, std::abs(now - start), 4}, gauge.colour);
    sheet.box({start - 1, middle - 7, 2, 14}, sheet.theme.muted);
    sheet.box({now - 9, middle - 9, 18, 18}, gauge.colour, 9);
    if (std::optional<Handle> handle = gauge.handle) {
        handle->at = {now, middle};
        handle->unit *= track.width();
        handle->within = track;
        sheet.picture.handles.push_back(*handle);
    }
    sheet.text(gauge.value, rect.adjusted(18, 0, 0, 0), {16, gauge.colour, Face::Digits});
}

// In a challenge they are the inputs that may move, and keep their places. A phone has those in a
// panel of their own.
ChangedInputs gaugedInputs(const Sheet &sheet, const Slide &slide,
                           const PosedChallenge *challenge) {
    if (challenge)
        return sheet.isNarrow()
                   ? ChangedInputs()
                   : ChangedInputs(challenge->movable().begin(), challenge->movable().end());
    // Training moves every number, and the first few would say nothing.
    const bool hasLearnt = sheet.scene.lossCurve != slide.resting.lossCurve;
    ChangedInputs inputs = hasLearnt ? ChangedInputs() : slide.gauges;
    if (const auto &slider = sheet.frame.view().slider; slider && !inputs.contains(slider))
        inputs.prepend(slider);
    else if (slider && inputs.indexOf(slider) > 1) // Only a few gauges fit.
        inputs.move(inputs.indexOf(slider), 0);
    return inputs;
}

// On a wide slide that may come to have gauges, their strip is kept, so that the figure holds
// still.
void drawGauges(Sheet &sheet, const Slide &slide, const PosedChallenge *challenge, QRectF &area) {
    ChangedInputs inputs = gaugedInputs(sheet, slide, challenge);
    if (inputs.isEmpty() && (challenge || sheet.isNarrow()))
        return;
    QRectF strip = takeFoot(sheet, area, sheet.isNarrow() ? 36 : 20);
    const auto rangeOf = [&](const Cell &cell) {
        return challenge ? challenge->range() : sliderRangeOf(slide.resting, cell.stage, cell.head);
    };
    inputs.removeIf([&](const std::optional<Cell> &cell) {
        return cell &&
               (!hasCell(sheet.scene, *cell) || !hasCell(slide.resting, *cell) ||
                sheet.frame.isHidden({cell->stage, cell->head})); // The track spans them all.
    });
    sheet.layer("slide/gauges");
    // Whole labels matter more than many gauges, so a run from one matrix names it once.
    const auto moreText = [&](qsizetype more) {
        return inputs.size() < mostChangedInputs ? trn("+%n {more|more}", more) : tr("and more");
    };
    const double moreWidth =
        std::max(76.0, textWidth(moreText(inputs.size()), Face::Regular, smallestText) + 8);
    const auto widthOf = [](const Gauge &gauge) {
        return textWidth(gauge.label, Face::Regular, smallestText) + besideLabel + 2;
    };
    // Too many for the strip are taken a stripful at a time, up to the one with the slider last
    // moved. So a gauge that is dragged stays where it is.
    const auto &slider = sheet.frame.view().slider;
    const qsizetype wanted = slider ? std::max<qsizetype>(0, inputs.indexOf(slider)) : 0;
    QList<Gauge> gauges;
    double used = 0;
    for (qsizetype next = 0; next <= wanted && next < inputs.size(); next += gauges.size()) {
        gauges.clear();
        used = 0;
        Cell named(Stage::X, 0);
        for (const std::optional<Cell> &cell : inputs.mid(next)) {
            const Gauge gauge =
                cell ? inputGauge(sheet, slide.resting, *cell, rangeOf(*cell),
                                  std::exchange(named, cell->at(Cell::all)) != cell->at(Cell::all))
                     : temperatureGauge(sheet, slide.resting);
            const double room = strip.width() - (gauges.size() + 1 < inputs.size() ? moreWidth : 0);
            const double width = widthOf(gauge) + (gauges.isEmpty() ? 0 : gaugeGap);
            if (!gauges.isEmpty() && used + width > room)
                break;
            used += width;
            gauges << gauge;
        }
    }
    if (gauges.size() < inputs.size())
        sheet.text(moreText(inputs.size() - gauges.size()), takeRight(strip, moreWidth),
                   {smallestText, sheet.theme.muted, Face::Regular, Qt::AlignRight});
    const double spare = strip.width() - used;
    for (const Gauge &gauge : std::as_const(gauges)) {
        drawGauge(sheet, gauge, takeLeft(strip, widthOf(gauge) + spare / double(gauges.size())));
        takeLeft(strip, gaugeGap);
    }
}

void appendChanges(const Matrix &old, const Matrix &now, const Cell &input, ChangedInputs &found) {
    if (now.sharesDataWith(old) || old.rows() != now.rows() || old.columns() != now.columns())
        return;
    for (int row = 0; row < now.rows(); ++row)
        for (int column = 0; column < now.columns() && found.size() < mostChangedInputs; ++column)
            if (old(row, column) != now(row, column))
                found << input.at(row, column);
}

} // namespace

Scene withLesson(Scene scene, bool queriesInColumns) {
    if (scene.lesson.steps.isEmpty())
        for (const FigureInfo &figure : figuresOf(scene, 0))
            if (figure.kind == FigureInfo::Page && !figure.lacksSubject(scene))
                scene.lesson.steps << Step{.caption = proseOf(scene, figure), .page = figure.name};
    if (queriesInColumns)
        for (Step &step : scene.lesson.steps)
            step.framing.queriesInColumns = true;
    return scene;
}

int revealsOf(const Step &step) {
    return std::max({int(step.hide.size()), int(step.motion.size()) - 1,
                     step.isCard() && step.revealsPoints ? int(step.pointList().size()) - 1 : 0,
                     step.caption.isEmpty() || step.answer.isEmpty() || step.challenge ? 0 : 1});
}

std::optional<LessonPlace> placeAfter(const Lesson &lesson, LessonPlace place) {
    if (place.revealed < revealsOf(lesson.steps[place.step]))
        return LessonPlace{place.step, place.revealed + 1};
    if (place.step + 1 < lesson.steps.size())
        return LessonPlace{place.step + 1, 0};
    return std::nullopt;
}

ChangedInputs changedInputs(const Scene &before, const Scene &after) {
    ChangedInputs found;
    if (before.options.temperature != after.options.temperature)
        found << std::nullopt;
    if (before.group.tokens != after.group.tokens)
        return found;
    for (const Cell &input : inputsOf(after))
        if (hasCell(before, input) && input.isInputOf(before))
            appendChanges(*inputMatrix(before, input), *inputMatrix(after, input), input, found);
    return found;
}

QSizeF slideSize(QSizeF proportions) {
    return proportions.scaled(800, 600, Qt::KeepAspectRatioByExpanding);
}

Picture composeSlide(const Slide &slide, const Frame &frame, const Theme &theme, QSizeF size,
                     SteadyScales *scales) {
    Sheet sheet(frame, theme,
                {.title = false,
                 .prose = false,
                 .smallestText = smallestText,
                 .largeText = 19,
                 .scrolls = size.width() < narrowSlideWidth},
                size, scales);
    const double margin = sheet.isNarrow() ? 12 : size.width() < 900 ? 22 : 36;
    QRectF area = QRectF({}, sheet.picture.size).adjusted(margin, 10, -margin, -14);
    const Step &step = frame.scene().lesson.steps.first();
    QRectF strip = takeTop(area, sheet.isNarrow() ? 58 : 50);
    drawCounter(sheet, slide, takeRight(strip, sheet.isNarrow() ? 62 : 76));
    const int pointCount = int(step.pointList().size());
    const auto challenge = PosedChallenge::of(frame.scene());
    const bool isAnswered = step.challenge
                                ? challenge && challenge->holds(frame.snapshot(), slide.count)
                                : slide.place.revealed >= revealsOf(step);
    if (step.isCard() && pointCount == 0 && step.image.isEmpty() && !challenge) {
        drawTitleCard(sheet, step.title, captionAt(step, isAnswered),
                      area.adjusted(0, 0, 0, -strip.height()));
        return std::move(sheet.picture);
    }
    drawTitle(sheet, step, strip);
    if (sheet.isNarrow())
        drawCaption(sheet, step, isAnswered, area);
    drawGauges(sheet, slide, challenge.get(), area);
    takeFoot(sheet, area, 8);
    if (challenge)
        drawChallenge(sheet, *challenge, slide, area);
    if (!sheet.isNarrow())
        drawCaption(sheet, step, isAnswered, area);
    if (step.isCard()) {
        drawCard(sheet, step,
                 step.revealsPoints ? std::min(pointCount, slide.place.revealed + 1) : pointCount,
                 slide.previews, area.adjusted(0, 8, 0, 0));
        return std::move(sheet.picture);
    }
    if (step.selectsAtReveal &&
        !sheet.tracedCell()) // So that the figure holds still at the reveal.
        takeBottom(area, shortTraceRoom);
    drawFigure(sheet, area);
    return std::move(sheet.picture);
}

SnapshotPtr baselineOf(const Scene &saved, const Step &step, const Snapshot *known) {
    if (step.comparison == Comparison::Off)
        return nullptr;
    return std::make_shared<Snapshot>(step.against ? *step.against : restingScene(saved, step),
                                      known);
}

Frame frameAtStep(const Scene &saved, LessonPlace place, const Snapshot *known) {
    const Scene shown = sceneAtStep(saved, place.step);
    return Frame(std::make_shared<Snapshot>(shown, known), viewOfStep(shown, place.revealed),
                 baselineOf(saved, saved.lesson.steps[place.step], known));
}

Picture composeStep(const Scene &saved, LessonPlace place, const Theme &theme, QSizeF size,
                    const Snapshot *known) {
    const Scene resting = restingScene(saved, saved.lesson.steps[place.step]);
    const Frame frame = frameAtStep(saved, place, known);
    return composeSlide(
        {place, int(saved.lesson.steps.size()), resting, changedInputs(resting, frame.scene())},
        frame, theme, size);
}

QString stepTitle(const Frame &frame) {
    const Step &step = frame.scene().lesson.steps.first();
    if (!step.title.isEmpty())
        return frame.fill(step.title);
    return step.isCard() ? tr("Untitled") : figureOf(frame.scene(), frame.view()).title;
}

QString quickTitle(const Scene &shown) {
    QString title = shown.lesson.steps.first().title;
    View view = viewOfStep(shown, 0);
    if (isLarge(shown) && title.contains('{'))
        view.hidden = inputsOf(shown);
    failureOf([&] { title = stepTitle(Frame(std::make_shared<Snapshot>(shown), view)); });
    return title;
}

} // namespace attention
