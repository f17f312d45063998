#include "ui/render/draw/sheet.h"

#include "core/base/messages.h"
#include "core/graph/formulas.h"

#include <numeric>

namespace attention {
namespace {

// A lower room scrolls rather than squeeze its figure.
constexpr double lowestScrolled = 560;

double alignedShare(Qt::Alignment align) {
    return align & Qt::AlignRight ? 1 : align & Qt::AlignHCenter ? 0.5 : 0;
}

} // namespace

Sheet::Sheet(const Frame &frame, const Theme &theme, const FigureOptions &options, QSizeF size,
             SteadyScales *scales)
    : frame(frame), scene(frame.scene()), theme(theme), options(options), picture{size},
      m_scales(scales) {
    if (options.scrolls)
        picture.size = size.expandedTo({0, lowestScrolled});
    layer("page");
}

Expression Sheet::oriented(Expression expression) const {
    return inColumns() ? transposed(std::move(expression)) : std::move(expression);
}

Expression Sheet::formula(Stage stage) const {
    return oriented(formulaOf(scene, stage, frame.head()));
}

QString Sheet::shapes(Stage stage) const {
    const QString text = shapesOf(scene, stage, frame.head());
    return inColumns() ? transposedShapes(text) : text;
}

QString Sheet::shortLabel(Axis axis, int index, double ems) const {
    return isolated(elided(frame.label(axis, index), Face::Regular, 1, ems));
}

double Sheet::widestLabel(Axis axis, const std::vector<int> &indices, Face face) const {
    double widest = 0;
    for (const int index : indices)
        widest = std::max(widest, textWidth(frame.label(axis, index).left(40), face, 1));
    return widest;
}

Span Sheet::span(Axis axis, int head) const {
    if (axis == Axis::Queries && queriesShown)
        return *queriesShown;
    const bool follows = keysZoomWithQueries && axis == Axis::Keys;
    return frame.span(follows ? canonicalAxis(scene, axis) : axis, head);
}

std::optional<Cell> Sheet::tracedCell() const {
    if (options.hover && options.hover->isSingle() && hasCell(scene, *options.hover))
        return options.hover;
    return options.selection ? frame.view().selection : std::nullopt;
}

Frame Sheet::frameBefore(qsizetype reveals) const {
    if (reveals == 0)
        return frame;
    View view = frame.view();
    view.hidden += view.revealed.last(reveals);
    return Frame(SnapshotPtr(SnapshotPtr(), &frame.snapshot()), view); // Borrows the snapshot.
}

Interval Sheet::steady(const QString &key, const std::function<Interval()> &fresh) {
    if (!m_ranges.contains(key)) {
        const bool held = m_scales && m_scales->held && m_scales->ranges.contains(key);
        m_ranges.insert(key, held ? m_scales->ranges.value(key) : fresh());
        if (m_scales)
            m_scales->ranges.insert(key, m_ranges.value(key));
    }
    return m_ranges.value(key);
}

void Sheet::layer(const QString &key, Layer::Kind kind) {
    picture.layers.push_back({.key = key, .kind = kind});
    picture.layers.back().items.reserve(32);
}

void Sheet::box(const QRectF &rect, QRgb fill, double radius, QRgb hatch) {
    if (!rect.isEmpty())
        add(Box{rect, fill, radius, hatch}, rect);
}

void Sheet::outline(const QRectF &rect, QRgb colour, double width) {
    QRectF rest = rect.adjusted(-width / 2, -width / 2, width / 2, width / 2);
    box(takeTop(rest, width), colour);
    box(takeBottom(rest, width), colour);
    box(takeLeft(rest, width), colour);
    box(takeRight(rest, width), colour);
}

void Sheet::stroke(const QPainterPath &path, QRgb colour, double width, bool dashed) {
    const double reach = width + 1;
    add(Stroke{path, colour, width, dashed},
        path.controlPointRect().adjusted(-reach, -reach, reach, reach));
}

void Sheet::line(QPointF from, QPointF to, QRgb colour, double width, bool dashed) {
    QPainterPath path(from);
    path.lineTo(to);
    stroke(path, colour, width, dashed);
}

void Sheet::arrowHead(QPointF from, QPointF tip, QRgb colour, double length) {
    const double distance = QLineF(from, tip).length();
    if (distance < 1)
        return;
    const QPointF back = (from - tip) * length / distance;
    const QPointF side(back.y() * 0.42, -back.x() * 0.42);
    QPainterPath head(tip);
    head.lineTo(tip + back + side);
    head.lineTo(tip + back - side);
    head.closeSubpath();
    stroke(head, colour, 0);
}

void Sheet::arrow(QPointF from, QPointF tip, QRgb colour) {
    line(from, tip + (from - tip) * 5 / QLineF(from, tip).length(), colour, 1.6);
    arrowHead(from, tip, colour, 8);
}

void Sheet::lettering(const Lettering &lettering, double width) {
    // Digits stay within their line. Other text gets room for accents, italics and other scripts.
    const bool digits = lettering.face == Face::Digits;
    const double size = lettering.size, side = digits ? 0 : 0.25 * size;
    const double above = (digits ? 0.85 : 1.15) * size, below = (digits ? 0.2 : 0.4) * size;
    const QRectF bounds = lettering.upward
                              ? QRectF(-above, -width - side, above + below, width + 2 * side)
                              : QRectF(-side, -above, width + 2 * side, above + below);
    add(lettering, bounds.translated(lettering.origin));
}

QRectF Sheet::text(const QString &text, const QRectF &rect, const TextStyle &style) {
    if (text.isEmpty() || rect.width() < style.size / 2)
        return {rect.topLeft(), QSizeF(0, rect.height())};
    const QString shown = elided(text, style.face, style.size, rect.width());
    // A text that is only a little too long, as translations often are, gets smaller instead.
    if (shown != text && shown.size() > text.size() / 2) {
        TextStyle smaller = style;
        smaller.size = std::floor(8 * rect.width() / textWidth(text, style.face, 1)) / 8;
        if (smaller.size < style.size && smaller.size >= legible(0.75 * style.size))
            return this->text(text, rect, smaller);
    }
    const double width = textWidth(shown, style.face, style.size);
    const double left = rect.left() + (rect.width() - width) * alignedShare(style.align);
    lettering({shown,
               style.face,
               style.size,
               {left, rect.center().y() + baselineDrop * style.size},
               style.colour},
              width);
    if (shown != text)
        hotspot({rect, text});
    return {left, rect.top(), width, rect.height()};
}

void Sheet::upwardText(const QString &text, const QRectF &rect, const TextStyle &style) {
    if (rect.height() < style.size)
        return;
    const QString shown = elided(text, style.face, style.size, rect.height());
    const double width = textWidth(shown, style.face, style.size);
    const double bottom = rect.bottom() - (rect.height() - width) * alignedShare(style.align);
    lettering({shown,
               style.face,
               style.size,
               {rect.center().x() + baselineDrop * style.size, bottom},
               style.colour,
               true},
              width);
}

double Sheet::paragraph(const QString &whole, const QRectF &rect, TextStyle style) {
    const double smallest = legible(style.size * 0.8);
    const auto room = [&] {
        return std::max(1, int(rect.height() / (style.size * lineSpacing) + 0.1));
    };
    QStringList lines = wrapped(whole, style.face, style.size, rect.width());
    while (lines.size() > room() && style.size > smallest) {
        style.size = std::max(smallest, style.size - 1);
        lines = wrapped(whole, style.face, style.size, rect.width());
    }
    if (lines.size() > room())
        lines = lines.first(room() - 1) << joinWords(lines.sliced(room() - 1));
    QRectF rest = rect;
    for (const QString &line : std::as_const(lines))
        text(line, takeTop(rest, style.size * lineSpacing), style);
    return rest.top() - rect.top();
}

TextStyle quietStyle(const Sheet &sheet, Qt::Alignment align) {
    return {sheet.legible(14.5), sheet.theme.muted, Face::Regular, align};
}

TextStyle boldStyle(const Sheet &sheet, Role role, Qt::Alignment align) {
    return {sheet.legible(16), sheet.theme.colour(role), Face::Bold, align};
}

void drawFitting(Sheet &sheet, const QStringList &wordings, const QRectF &rect,
                 const TextStyle &style) {
    for (const double size : {style.size, sheet.legible(0.85 * style.size)})
        for (const QString &words : wordings)
            if (textWidth(words.left(200), style.face, size) <= rect.width()) {
                sheet.text(words, rect, {size, style.colour, style.face, style.align});
                return;
            }
}

QRectF takeTop(QRectF &area, double height) {
    area.setTop(area.top() + height);
    return {area.left(), area.top() - height, area.width(), height};
}

QRectF takeBottom(QRectF &area, double height) {
    area.setBottom(area.bottom() - height);
    return {area.left(), area.bottom(), area.width(), height};
}

QRectF takeLeft(QRectF &area, double width) {
    area.setLeft(area.left() + width);
    return {area.left() - width, area.top(), width, area.height()};
}

QRectF takeRight(QRectF &area, double width) {
    area.setRight(area.right() - width);
    return {area.right(), area.top(), width, area.height()};
}

Span around(int wanted, int count, int length) {
    count = std::min(count, length);
    return {std::min(wanted / count * count, length - count), count};
}

std::vector<int> indicesOf(Span span) {
    std::vector<int> indices(std::max(span.count, 0));
    std::iota(indices.begin(), indices.end(), span.first);
    return indices;
}

} // namespace attention
