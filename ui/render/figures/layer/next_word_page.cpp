#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/graph/language_model.h"
#include "core/scene/language.h"
#include "ui/render/draw/axes.h"
#include "ui/render/draw/bars.h"
#include "ui/render/draw/motion.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/tokens.h"
#include "ui/render/figures/learning/learning_parts.h"

namespace attention::figures {
namespace {

constexpr int mostWritten = 8, writingBeats = 5;

// What it writes follows from every number of the model, and gives the likeliest word away.
bool isWritingHidden(const Sheet &sheet) {
    return sheet.frame.isHidden({Stage::Probabilities, 0});
}

// Nothing if it is hidden, or if other words than the prompt's overflow.
std::vector<WrittenWord> writing(const Sheet &sheet, int count) {
    std::vector<WrittenWord> written;
    if (!isWritingHidden(sheet))
        failureOf([&] { written = writeOn(sheet.scene, count); });
    return written;
}

// The prompt in plain boxes, and after it what is written, in colour. Short of room, the prompt
// loses its start.
void drawText(Sheet &sheet, const QStringList &written, const QRectF &rect, double largest) {
    constexpr double gap = 0.25;
    QStringList words = sheet.scene.group.tokens + written;
    const auto ems = [&] {
        double sum = 0;
        for (const QString &word : std::as_const(words))
            sum += chipSize(word, 1).width() + gap;
        return sum;
    };
    const double size = sheet.legible(std::clamp(rect.width() / ems(), 13.0, largest));
    qsizetype prompt = sheet.scene.queryCount();
    for (; ems() * size > rect.width() + 1 && words.size() > 2; --prompt) {
        words.removeFirst();
        words.first() = "···";
    }
    QRectF rest = rect;
    for (qsizetype place = 0; place < words.size(); ++place) {
        const QSizeF chip = chipSize(words[place], size);
        const QRectF box = rectAround(takeLeft(rest, chip.width()).center(), chip);
        const QRgb fill = place < prompt ? mix(sheet.theme.panel, sheet.theme.rule, 0.45)
                                         : sheet.theme.colour(Role::Output);
        sheet.box(box, fill, 0.4 * size);
        sheet.text(words[place], box,
                   {size, sheet.theme.inkOn(fill), Face::Bold, Qt::AlignHCenter});
        takeLeft(rest, gap * size);
    }
}

// A row of weights for each head of each layer, under the words that they are given to.
void drawLooks(Sheet &sheet, const QRectF &room) {
    const Scene &scene = sheet.scene;
    const int query = sheet.frame.focusedQuery(), heads = scene.headCount();
    const Span rows = around(scene.shownLayer() * heads + sheet.frame.head(),
                             sheet.isNarrow() ? 8 : std::clamp(int(room.height() - 70) / 30, 1, 8),
                             scene.layerCount() * heads);
    QRectF area = roomBelow(sheet, room, 76 + 44.0 * rows.count);
    sheet.layer("looks");
    const bool isOff = scene.block && !scene.options.attention;
    drawChartTitle(sheet,
                   isOff ? tr("Attention is switched off")
                         : tr("Where “%1” looks").arg(isolated(scene.group.tokens[query])),
                   area);
    const double size = sheet.legible(15),
                 pitch = std::min(72.0, (area.height() - 34) / rows.count);
    takeTop(area, (area.height() - 34 - pitch * rows.count) / 2);
    const auto nameOfRow = [&](int row) {
        return (sheet.isNarrow() ? tr("L%1, H%2") : tr("Layer %1, head %2"))
            .arg(row / heads + 1)
            .arg(row % heads + 1);
    };
    const double names = textWidth(nameOfRow(rows.end() - 1), Face::Regular, size) + 14;
    const int count =
        std::clamp(int((area.width() - names) / (3.4 * sheet.legible(13))), 1, scene.keyCount());
    const int first = std::max(0, query + 1 - count);
    const double width = std::min(120.0, (area.width() - names) / count);
    const auto place = [&](const QRectF &line, int key) {
        return QRectF(line.left() + names + width * (key - first), line.top(), width, line.height())
            .adjusted(1.5, 1.5, -1.5, -1.5);
    };
    const QRectF top = takeTop(area, 34);
    double ems = 1;
    for (int key = first; key < first + count; ++key)
        ems = std::max(ems, textWidth(scene.group.tokens[key], Face::Bold, 1));
    for (int key = first; key < first + count; ++key)
        sheet.text(scene.group.tokens[key], place(top, key),
                   {sheet.legible(std::min(17.0, (width - 5) / ems)), sheet.theme.ink,
                    key == query ? Face::Bold : Face::Regular, Qt::AlignHCenter});
    const ColourScale scale{{0, 1}, &sheet.theme.palette(Role::Attention)};
    for (int row = rows.first; row < rows.end(); ++row) {
        const QRectF line = takeTop(area, pitch);
        sheet.text(nameOfRow(row), {line.topLeft(), QSizeF(names, pitch)},
                   {size, sheet.theme.muted});
        for (int key = first; key < first + count; ++key) {
            const Cell cell(Stage::Weights, row % heads, query, key,
                            row / heads - scene.shownLayer());
            if (isOff || !scene.allows(query, key))
                sheet.box(place(line, key), sheet.theme.masked, 4, sheet.theme.hatch);
            else if (sheet.frame.isHidden(cell))
                drawHiddenCell(sheet, cell, place(line, key), 19);
            else
                drawValue(sheet, sheet.frame.snapshot().value(cell), place(line, key), 19, false,
                          scale);
        }
    }
}

void drawLikeliest(Sheet &sheet, const QRectF &area) {
    const Cell row(Stage::Probabilities, 0, sheet.frame.focusedQuery());
    Row next = sheet.frame.snapshot().values(row.stage, 0).row(row.row);
    if (sheet.frame.isHidden(row)) // The order would tell.
        std::ranges::fill(next, 0);
    std::vector<int> words = likeliestFirst(next);
    words.resize(std::min({int(words.size()), 6, barsThatFit(sheet, area)}));
    if (const auto &chosen = sheet.frame.view().selection;
        chosen && chosen->overlaps(row) && std::ranges::count(words, chosen->column) == 0)
        words.back() = chosen->column;
    BarChart chart{.key = "next-word",
                   .title = tr("What comes next"),
                   .colours = {sheet.theme.colour(Role::Output)},
                   .range = Interval{0, 1}};
    for (const int word : words)
        chart.addCell(sheet,
                      sheet.frame.isHidden(row) ? "···" : sheet.frame.label(Axis::Words, word),
                      row.at(row.row, word), 0);
    drawBars(sheet, chart, area);
}

void drawNextWord(Sheet &sheet, const QRectF &area) {
    QStringList written;
    for (const WrittenWord &word : writing(sheet, sheet.isNarrow() ? 3 : mostWritten))
        written << sheet.frame.label(Axis::Words, word.id);
    if (isWritingHidden(sheet))
        written << "?";
    QRectF rest = area;
    sheet.layer("text");
    drawText(sheet, written, roomBelow(sheet, sheet.isNarrow() ? area : takeTop(rest, 66), 56), 23);
    drawLooks(sheet, takeSide(sheet, rest, Qt::LeftEdge, 0.6 * area.width(), 28));
    drawLikeliest(sheet, rest);
}

// `next` is empty while the answer is not to be given.
QString sentenceAfter(const Sheet &sheet, const QString &last, const Row &next) {
    const QString word = isolated(last);
    if (next.empty())
        return tr("Which word comes after “%1”?").arg(word);
    const std::vector<int> order = likeliestFirst(next);
    const QString share = formatPercent(next[order[0]]);
    if (order.size() > 1 && share == formatPercent(next[order[1]]))
        return tr("After “%1”, no word stands out: the likeliest have %2 each.").arg(word, share);
    return tr("After “%1”, the likeliest word is “%2”, with %3.")
        .arg(word, isolated(sheet.frame.label(Axis::Words, order[0])), share);
}

QString nextWordSentence(const Sheet &sheet) {
    const Cell row(Stage::Probabilities, 0, sheet.frame.focusedQuery());
    return sentenceAfter(sheet, sheet.frame.label(Axis::Queries, row.row),
                         sheet.frame.isHidden(row)
                             ? Row()
                             : sheet.frame.snapshot().values(row.stage, 0).row(row.row));
}

// About the newest word on show.
QString writingSentence(const Sheet &sheet) {
    const std::vector<WrittenWord> written = writing(sheet, writingBeats);
    int shown = 0;
    while (shown < int(written.size()) && eased(sheet, shown) > 0)
        ++shown;
    return sentenceAfter(sheet,
                         shown > 1 ? sheet.frame.label(Axis::Words, written[shown - 2].id)
                                   : sheet.scene.group.tokens.last(),
                         shown > 0 ? written[shown - 1].probabilities : Row());
}

// A line for each word written: the text so far, and the words that it chose among.
void drawWriting(Sheet &sheet, const QRectF &room) {
    const bool narrow = sheet.isNarrow();
    QRectF area = roomBelow(sheet, room, 92.0 * writingBeats);
    const double pitch = std::min(92.0, area.height() / writingBeats);
    takeTop(area, (area.height() - pitch * writingBeats) / 2);
    const std::vector<WrittenWord> written = writing(sheet, writingBeats);
    QStringList words;
    for (const WrittenWord &word : written)
        words << sheet.frame.label(Axis::Words, word.id);
    // One size for all lines, so that a word stays in its place.
    const double textRoom = (narrow ? 1 : 0.64) * area.width();
    double ems = 0;
    for (const QString &word : sheet.scene.group.tokens + words)
        ems += chipSize(word, 1).width() + 0.25;
    const double size = std::clamp(textRoom / ems, 13.0, 21.0);
    for (int beat = 0; beat < std::max(1, int(written.size())); ++beat) {
        QRectF line = takeTop(area, pitch);
        const QRectF text = narrow ? takeTop(line, pitch / 2) : takeLeft(line, textRoom);
        sheet.layer("written" + QString::number(beat));
        const double shown = written.empty() ? 0 : eased(sheet, beat);
        if (beat == 0 && shown == 0)
            drawText(sheet, {"?"}, text, size);
        if (shown == 0)
            return;
        const Faded faded(sheet, shown);
        drawText(sheet, words.first(beat + 1), text, size);
        takeLeft(line, narrow ? 0 : 16);
        const Row &next = written[beat].probabilities;
        std::vector<int> order = likeliestFirst(next);
        order.resize(std::min(std::size_t(line.width() > 400 ? 3 : 2), order.size()));
        const double width = line.width() / double(order.size());
        for (const int word : order)
            drawShadedWord(sheet, sheet.frame.label(Axis::Words, word), next[word],
                           rectAround(takeLeft(line, width).center(),
                                      {width - 6, std::min(36.0, line.height() - 4)}),
                           sheet.legible(15), true);
    }
}

// Empty if they are hidden or overflow.
Row sentenceProbabilities(const Sheet &sheet) {
    Row given;
    if (!isWritingHidden(sheet))
        failureOf([&] { given = probabilitiesOfSentences(sheet.scene); });
    return given;
}

// In as many columns as let the text be largest. What still has no room is counted.
void drawSentences(Sheet &sheet, const QRectF &room) {
    constexpr double padding = 0.8, gap = 0.15, leading = 1.75, gutter = 1.5;
    const Language &language = *sheet.scene.language;
    const auto widthOf = [&](const QString &word) {
        return textWidth(word, Face::Regular, 1) + padding;
    };
    QList<QStringList> sentences;
    double widest = 1;
    for (const QString &sentence : language.sentences) {
        sentences << knownWordsIn(language, sentence);
        double ems = gutter;
        for (const QString &word : std::as_const(sentences.last()))
            ems += widthOf(word) + gap;
        widest = std::max(widest, ems);
    }
    const int count = int(sentences.size());
    const QRectF area = roomBelow(sheet, room, leading * sheet.legible(13) * (count + 1));
    const auto sizeIn = [&](int columns) {
        return std::min({24.0, area.width() / columns / widest,
                         area.height() / leading / std::ceil(double(count) / columns)});
    };
    const int columns = std::ranges::max({1, 2, 3}, {}, sizeIn);
    const double size = sheet.legible(sizeIn(columns));
    const int rows = std::clamp(int(area.height() / leading / size + 1e-6), 1,
                                std::max(1, (count + columns - 1) / columns));
    const int shown = rows * columns < count ? rows * columns - 1 : count;
    const double pitch = std::min(2.6 * size, area.height() / rows);
    const auto lineOf = [&](int index) {
        const int column = index / rows;
        return QRectF(area.left() + area.width() / columns * column,
                      area.center().y() + pitch * (index % rows - rows / 2.0),
                      area.width() / columns, pitch);
    };
    const Row given = sentenceProbabilities(sheet);
    std::size_t predicted = 0;
    sheet.layer("sentences");
    for (int index = 0; index < shown; ++index) {
        QRectF line = lineOf(index);
        const QStringList &words = sentences[index];
        for (int place = 0; place < words.size(); ++place) {
            const double width = widthOf(words[place]) * size;
            if (width > line.width() - (place + 1 < words.size() ? size : 0)) {
                sheet.text("···", line, {size, sheet.theme.muted});
                break;
            }
            const QRectF box = rectAround(takeLeft(line, width).center(), {width, 1.55 * size});
            takeLeft(line, gap * size);
            if (place == 0 || given.empty())
                sheet.text(words[place], box,
                           {size, sheet.theme.ink, Face::Regular, Qt::AlignHCenter});
            else
                drawShadedWord(sheet, words[place], given[predicted + place - 1], box, size, false);
        }
        predicted += words.size() - 1;
    }
    if (shown < count)
        sheet.text(tr("…and %1 more.").arg(count - shown), lineOf(shown),
                   {size, sheet.theme.muted});
}

void drawSentencesAndLoss(Sheet &sheet, const QRectF &area) {
    QRectF rest = area;
    drawSentences(sheet, takeSide(sheet, rest, Qt::LeftEdge, 0.64 * area.width(), 8));
    lossChart(sheet, roomBelow(sheet, rest, 260));
}

QString sentencesSentence(const Sheet &sheet) {
    const Row given = sentenceProbabilities(sheet);
    if (given.empty())
        return tr("How well does it foresee each word?");
    return tr("It gives more than half to the right word in %1 of %2 places.")
        .arg(std::ranges::count_if(given, [](double share) { return share > 0.5; }))
        .arg(given.size());
}

} // namespace

QList<FigureInfo> nextWordPage() {
    QStringList beats;
    for (int word = 1; word <= writingBeats; ++word)
        beats << tr("Word %1").arg(word);
    return {
        {.name = "page:next-word",
         .title = tr("Next word"),
         .tab = tr("Prompt"),
         .applies = needs(Stage::Probabilities),
         .dependsOnHead = false,
         .formulas = {Stage::Probabilities},
         .prose = tr("Each word is looked up and goes through the layers. The last layer’s "
                     "result gives every word of the vocabulary a probability."),
         .summary = nextWordSentence,
         .draw = drawNextWord},
        {.name = "page:next-word/sentences",
         .title = tr("The training sentences"),
         .tab = tr("Sentences"),
         .applies = [](const Scene &scene,
                       int) { return scene.language && !scene.language->sentences.isEmpty(); },
         .dependsOnHead = false,
         .prose = tr("The stronger a word’s colour, the more probability the model gives it "
                     "after the words before. The loss is the mean of −ln of these."),
         .summary = sentencesSentence,
         .draw = drawSentencesAndLoss},
        {.name = "page:next-word/writing",
         .title = tr("Writing, a word at a time"),
         .tab = tr("Writing"),
         .dependsOnHead = false,
         .prose = tr("The likeliest word joins the text, and the model reads it all again."),
         .summary = writingSentence,
         .beats = beats,
         .draw = drawWriting},
    };
}

} // namespace attention::figures
