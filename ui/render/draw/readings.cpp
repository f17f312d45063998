#include "ui/render/draw/readings.h"

#include "core/base/error.h"
#include "core/scene/wording.h"
#include "core/teach/sentences.h"

namespace attention {
namespace {

constexpr double textSize = 15, dotRoom = 17, spacing = 3;

double lineHeight(const Sheet &sheet) {
    return sheet.legible(textSize) * lineSpacing;
}

// In ems, from a sample if there are many.
double widestLabel(const Sheet &sheet, Axis axis) {
    const int length = axisLength(sheet.scene, axis, sheet.frame.head());
    std::vector<int> sample;
    for (int index = 0; index < length; index += 1 + length / 16)
        sample.push_back(index);
    return sheet.widestLabel(axis, sample);
}

double pitchOf(const Sheet &sheet, Stage stage, double width) {
    const double whole = readingWidth(sheet, stage);
    // A line that wraps leaves about half a word's room unused.
    const double used = std::max(1.0, width - dotRoom - 1.5 * sheet.legible(textSize));
    const double lines = whole <= width ? 1 : std::min(4.0, std::ceil((whole - dotRoom) / used));
    return lines * lineHeight(sheet) + spacing;
}

bool isOfQueries(const Sheet &sheet, Stage stage) {
    return canonicalAxis(sheet.scene, stageInfo(stage).rows) == Axis::Queries;
}

int countOf(const Sheet &sheet, Stage stage) {
    return isOfQueries(sheet, stage) && sheet.frame.view().follow
               ? 1
               : axisLength(sheet.scene, stageInfo(stage).rows, 0);
}

void drawReading(Sheet &sheet, Stage stage, int row, QRectF rect, bool centred) {
    const QString sentence = readingOf(sheet.frame, stage, row);
    if (sentence.isEmpty())
        return;
    const TextStyle style{sheet.legible(textSize), sheet.theme.colour(stageInfo(stage).role)};
    const double left = takeLeft(rect, dotRoom).left();
    if (centred) {
        const double lines = double(wrapped(sentence, style.face, style.size, rect.width()).size());
        takeTop(rect, std::max(0.0, rect.height() - lines * lineHeight(sheet)) / 2);
    }
    sheet.box({left, rect.top() + lineHeight(sheet) / 2 - 5, 10, 10},
              sheet.person(stageInfo(stage).rows, row), 5);
    sheet.paragraph(sentence, rect, style);
}

void beginLayer(Sheet &sheet, Stage stage) {
    sheet.layer(QString("readings/") + stageInfo(stage).name);
}

} // namespace

bool hasReadings(const Sheet &sheet, Stage stage) {
    return sheet.options.prose && hasReading(stage) &&
           hasNames(sheet.scene, stageInfo(stage).columns, sheet.frame.head());
}

double readingWidth(const Sheet &sheet, Stage stage) {
    const StageInfo &info = stageInfo(stage);
    const QString verb = wording(sheet.scene, readingKey(stage));
    const double label = widestLabel(sheet, info.columns);
    // Without a verb a sentence may list several columns; with one, it ends in a number.
    const double predicate =
        verb.isEmpty()
            ? 10.5 + (label + 1.2) *
                         std::min(3, axisLength(sheet.scene, info.columns, sheet.frame.head()))
            : std::max(textWidth(verb, Face::Regular, 1), 7.0) + label +
                  (stage == Stage::Weights ? 9 : 6.5);
    const double least = sheet.scene.options.mask.kind == Mask::Custom ? 32 : 17.5;
    return dotRoom +
           sheet.legible(textSize) * (widestLabel(sheet, info.rows) + std::max(predicate, least));
}

double readingsHeight(const Sheet &sheet, Stage stage, double width, int count) {
    return hasReadings(sheet, stage)
               ? std::min(count, countOf(sheet, stage)) * pitchOf(sheet, stage, width)
               : 0;
}

void drawReadings(Sheet &sheet, Stage stage, const QRectF &rect) {
    if (!hasReadings(sheet, stage))
        return;
    beginLayer(sheet, stage);
    const double pitch = pitchOf(sheet, stage, rect.width());
    const int length = axisLength(sheet.scene, stageInfo(stage).rows, 0),
              wanted = countOf(sheet, stage);
    const int room = std::min(4, int(rect.height() / pitch + 0.01));
    const bool saysMore = wanted > room && room > 2;
    const int count = std::min(wanted, room - int(saysMore));
    if (count < 1)
        return;
    const int focus = isOfQueries(sheet, stage) ? sheet.frame.focusedQuery() : 0;
    QRectF rest = rect;
    for (const int row : indicesOf(around(focus, count, length)))
        drawReading(sheet, stage, row, takeTop(rest, pitch), false);
    if (saysMore)
        sheet.paragraph((sheet.options.interactive ? tr("…and %1 more: select one to read it.")
                                                   : tr("…and %1 more."))
                            .arg(length - count),
                        takeTop(rest, pitch).adjusted(dotRoom, 0, 0, 0),
                        {sheet.legible(textSize), sheet.theme.muted});
}

void drawReadingsByRow(Sheet &sheet, Stage stage, const QRectF &strip) {
    const Span rows = sheet.span(stageInfo(stage).rows, sheet.frame.head());
    const double pitch = strip.height() / rows.count;
    if (!hasReadings(sheet, stage) || pitch < pitchOf(sheet, stage, strip.width()) - spacing) {
        drawReadings(sheet, stage, strip);
        return;
    }
    beginLayer(sheet, stage);
    const bool ofQueries = isOfQueries(sheet, stage);
    QRectF rest = strip;
    for (int row = rows.first; row < rows.end(); ++row)
        if (const QRectF line = takeTop(rest, pitch);
            !ofQueries || sheet.frame.view().follow.value_or(row) == row)
            drawReading(sheet, stage, row, line, true);
}

} // namespace attention
