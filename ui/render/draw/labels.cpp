#include "ui/render/draw/labels.h"

#include "core/base/messages.h"

namespace attention {
namespace {

constexpr double labelSize = 15;
constexpr double labelGap = 7;

// Every label gets a place while it can be read; beyond that, evenly spaced ones do.
int strideFor(const Sheet &sheet, double pitch) {
    const double smallest = sheet.options.smallestText;
    return pitch >= smallest ? 1
           : pitch >= 0.6 * smallest
               ? 2
               : int(std::ceil(sheet.legible(12) * 2 / std::max(pitch, 1e-3)));
}

double sizeFor(const Sheet &sheet, double pitch) {
    const int stride = strideFor(sheet, pitch);
    return sheet.legible(std::min(stride > 1 ? 12 : labelSize, stride * pitch * 0.85));
}

QRgb labelColour(const Sheet &sheet, Axis axis, int index) {
    const auto &follow = sheet.frame.view().follow;
    return axis == Axis::Queries && follow && *follow != index ? sheet.theme.muted
                                                               : sheet.theme.ink;
}

// As few lines as `width` allows, and about equally long, so that no character stands alone.
QStringList evenLines(const QString &label, double size, double width) {
    QStringList lines = wrapped(label, Face::Regular, size, width);
    for (double narrower = width - size; lines.size() > 1 && narrower > size; narrower -= size) {
        QStringList tighter = wrapped(label, Face::Regular, size, narrower);
        if (tighter.size() > lines.size())
            break;
        lines = std::move(tighter);
    }
    return lines;
}

// A long label wraps, or gets smaller, before it is shortened.
void drawRowLabel(Sheet &sheet, const QString &label, QRectF slot, TextStyle style) {
    const double ems = textWidth(label.left(80), style.face, 1);
    if (ems * style.size <= slot.width()) {
        sheet.text(label, slot, style);
        return;
    }
    const double least = sheet.legible(0.8 * style.size);
    style.size = std::max(least, slot.width() / ems);
    const QStringList lines = wrapped(label.left(80), style.face, least, slot.width());
    if (lines.size() < 2 || label.size() > 80 || double(lines.size()) * least > slot.height()) {
        sheet.text(label, slot, style);
        return;
    }
    takeTop(slot, (slot.height() - double(lines.size()) * least) / 2);
    for (const QString &line : lines)
        sheet.text(line, takeTop(slot, least), style);
}

void markLabel(Sheet &sheet, const Heatmap &heatmap, Axis axis, int index, const QString &label,
               const QRectF &slot) {
    if (label != axisLabel(sheet.scene, axis, heatmap.head, index)) // It is a place's.
        return;
    if (const std::optional<Phrase> name = namePhrase(sheet.scene, axis, heatmap.head, index))
        sheet.mark(slot, *name);
}

} // namespace

QString labelTip(const Scene &scene, const QString &label) {
    const QString meaning = scene.glossary.value(label);
    return meaning.isEmpty() ? label : labelled(isolated(label), isolated(meaning));
}

double rowLabelWidth(const Sheet &sheet, const Heatmap &heatmap, double most) {
    const Axis axis = heatmap.downAxis(sheet);
    if (!heatmap.rowLabels || axis == Axis::Single)
        return 0;
    const Span span = sheet.span(axis, heatmap.head);
    const double size = sheet.legible(span.count > 14 ? 12.5 : labelSize);
    double widest = 0;
    for (int index = span.end() - 1; index >= span.first; index -= 1 + span.count / 64)
        widest = std::max(
            widest,
            textWidth(labelIn(sheet.scene, heatmap.stage, axis, heatmap.head, index).left(80),
                      Face::Regular, size));
    return std::min(most, widest + labelGap + 1);
}

void drawRowLabels(Sheet &sheet, const Heatmap &heatmap, const QRectF &rect,
                   const QRectF &opposite) {
    const Axis axis = heatmap.downAxis(sheet);
    if (!heatmap.rowLabels || axis == Axis::Single || rect.isEmpty())
        return;
    const Span span = sheet.span(axis, heatmap.head);
    const double pitch = rect.height() / span.count;
    const double size =
        std::min(sizeFor(sheet, pitch), sheet.legible(span.count > 14 ? 12.5 : labelSize));
    const bool alternates = !opposite.isEmpty() && strideFor(sheet, pitch) == 2;
    for (int offset = 0; offset < span.count; offset += alternates ? 1 : strideFor(sheet, pitch)) {
        const int index = span.first + offset;
        const QString label = labelIn(sheet.scene, heatmap.stage, axis, heatmap.head, index);
        const bool onRight = alternates && offset % 2 == 1;
        const QRectF slot(onRight ? opposite.left() + labelGap : rect.left(),
                          rect.top() + offset * pitch, rect.width() - labelGap, pitch);
        drawRowLabel(sheet, label, slot,
                     {size, labelColour(sheet, axis, index), Face::Regular,
                      onRight ? Qt::AlignLeft : Qt::AlignRight});
        markLabel(sheet, heatmap, axis, index, label, slot);
        if (sheet.scene.glossary.contains(label))
            sheet.hotspot({slot, labelTip(sheet.scene, label)});
    }
}

ColumnLabels::ColumnLabels(const Sheet &sheet, const Heatmap &heatmap, double width,
                           double mostHeight)
    : m_heatmap(heatmap), m_span(sheet.span(heatmap.acrossAxis(sheet), heatmap.head)) {
    const double pitch = width / m_span.count;
    if (heatmap.acrossAxis(sheet) == Axis::Single || pitch <= 0)
        return;
    m_stride = strideFor(sheet, pitch);
    for (int index = m_span.first; index < m_span.end(); index += m_stride)
        m_labels << labelIn(sheet.scene, heatmap.stage, heatmap.acrossAxis(sheet), heatmap.head,
                            index);
    const double smallest = sheet.legible(11.5);
    const int mostLines = mostHeight >= 3.6 * smallest + labelGap ? 3 : 2;
    for (int lines = 2; m_stride == 1 && lines <= mostLines; ++lines)
        for (double size : {sheet.legible(labelSize), sheet.legible(13), smallest})
            if (fitLevel(pitch - (size > smallest ? 8 : 3), size, lines))
                return;
    if (m_stride == 1 && fitOverhanging(pitch, smallest))
        return;
    m_size = std::min(sizeFor(sheet, pitch), sheet.legible(13));
    const double tallest = std::max(mostHeight, 8.2 * m_size); // Room for a long word.
    const int across = std::clamp(int(pitch / (1.05 * m_size)), 1, 3);
    const double upright =
        breakLines(m_size, across > 1 ? 4 * m_size : tallest, across) + labelGap + 1;
    m_height = std::min(tallest, upright);
    m_upright = upright <= tallest || pitch < 4.5 * smallest;
    if (m_upright)
        return;
    // Too long either way, but wide enough that shortened labels still say something.
    m_size = smallest;
    breakLines(m_size, pitch - 3, 2);
    m_height = 2 * m_size * 1.15 + labelGap;
}

double ColumnLabels::breakLines(double size, double width, int mostLines) {
    m_lines.clear();
    double widest = 0;
    for (const QString &label : std::as_const(m_labels)) {
        QStringList lines = mostLines > 1 ? wrapped(label.left(80), Face::Regular, size, width)
                                          : QStringList{label};
        while (lines.size() > mostLines) {
            const QString last = lines.takeLast();
            lines.last() += (lines.last().endsWith('-') ? "" : " ") + last;
        }
        for (const QString &line : std::as_const(lines))
            widest = std::max(widest, textWidth(line.left(80), Face::Regular, size));
        m_lines << lines;
    }
    return widest;
}

bool ColumnLabels::fitLevel(double cellWidth, double size, int mostLines) {
    m_lines.clear();
    qsizetype tallest = 1;
    for (const QString &label : std::as_const(m_labels)) {
        m_lines << evenLines(label.left(80), size, cellWidth);
        tallest = std::max(tallest, m_lines.last().size());
        if (tallest > mostLines)
            return false;
        for (const QString &line : std::as_const(m_lines.last()))
            if (textWidth(line, Face::Regular, size) > cellWidth)
                return false;
    }
    m_size = size;
    m_height = double(tallest) * size * 1.15 + labelGap;
    return true;
}

bool ColumnLabels::fitOverhanging(double pitch, double size) {
    static constexpr double gap = 4, pastEnds = 4, mostOverhang = 8;
    breakLines(size, pitch - 3, 2);
    std::vector<double> overhangs; // On each side of a label; negative if it leaves room.
    for (const QStringList &lines : std::as_const(m_lines)) {
        double width = 0;
        for (const QString &line : lines)
            width = std::max(width, textWidth(line.left(80), Face::Regular, size));
        overhangs.push_back((width - pitch) / 2);
    }
    const auto touch = [](double left, double right) { return left + right > -gap; };
    if (std::max(overhangs.front(), overhangs.back()) > pastEnds ||
        std::ranges::max(overhangs) > mostOverhang ||
        std::ranges::adjacent_find(overhangs, touch) != overhangs.end())
        return false;
    m_size = size;
    m_overhang = mostOverhang;
    m_height =
        double(std::ranges::max(m_lines, {}, &QStringList::size).size()) * size * 1.15 + labelGap;
    return true;
}

void ColumnLabels::draw(Sheet &sheet, const QRectF &cells) const {
    const double pitch = cells.width() / m_span.count;
    for (int item = 0; item < m_labels.size(); ++item) {
        const QRectF slot(cells.left() + item * m_stride * pitch, cells.top() - m_height, pitch,
                          m_height - 4);
        TextStyle style{m_size, sheet.theme.ink};
        if (m_upright) {
            QRectF rest = slot;
            takeLeft(rest, (pitch - m_size * double(m_lines[item].size())) / 2);
            for (const QString &line : m_lines[item])
                sheet.upwardText(line, takeLeft(rest, m_size), style);
        } else {
            style.align = Qt::AlignHCenter;
            QRectF rest = slot.adjusted(-m_overhang, 0, m_overhang, 0);
            for (auto line = m_lines[item].crbegin(); line != m_lines[item].crend(); ++line)
                sheet.text(*line, takeBottom(rest, m_size * 1.15), style);
        }
        sheet.hotspot({slot, labelTip(sheet.scene, m_labels[item])});
        markLabel(sheet, m_heatmap, m_heatmap.acrossAxis(sheet), m_span.first + item * m_stride,
                  m_labels[item], slot);
    }
}

} // namespace attention
