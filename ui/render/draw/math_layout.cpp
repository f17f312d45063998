#include "ui/render/draw/math_layout.h"

#include "core/teach/explain.h"

namespace attention {
namespace {

// In ems of the current size.
constexpr double axisHeight = 0.26;
constexpr double ruleWidth = 0.05;
constexpr double scriptShare = 0.7, smallestScript = 0.5;

struct Style {
    double size = 1;
    Role role = Role::Neutral;
    bool script = false;
};

// Unicode has the italic math letters as characters of their own; its h is out of sequence.
QString italic(const QString &letters) {
    std::u32string mapped = letters.toStdU32String();
    for (char32_t &c : mapped)
        c = c == 'h'                 ? 0x210e
            : c >= 'a' && c <= 'z'   ? 0x1d44e + (c - 'a')
            : c >= 'A' && c <= 'Z'   ? 0x1d434 + (c - 'A')
            : c >= U'α' && c <= U'ω' ? 0x1d6fc + (c - U'α')
            : c == U'ϵ'              ? 0x1d716
            : c == U'ϑ'              ? 0x1d717
            : c == U'ϕ'              ? 0x1d719
                                     : c;
    return QString::fromStdU32String(mapped);
}

// Puts `part` into `box` with its baseline starting at `at`.
void place(MathBox &box, MathBox part, QPointF at) {
    for (MathBox::Piece &piece : part.pieces) {
        piece.at += at;
        box.pieces.push_back(std::move(piece));
    }
    box.width = std::max(box.width, at.x() + part.width);
    box.ascent = std::max(box.ascent, part.ascent - at.y());
    box.descent = std::max(box.descent, part.descent + at.y());
}

void append(MathBox &box, MathBox part) {
    place(box, std::move(part), {box.width, 0});
}

MathBox glyphs(const QString &text, const Style &style, const std::optional<Cell> &cell = {}) {
    const Face face = hasGlyphs(text, Face::Math) ? Face::Math : Face::Regular;
    const double size = style.size * (face == Face::Math ? 1 : 0.85);
    MathBox box;
    box.width = textWidth(text, face, size);
    box.ascent = 0.7 * style.size;
    box.descent = 0.22 * style.size;
    if (text.trimmed().isEmpty())
        return box;
    box.pieces.push_back({text, face, {}, {}, size, box.width, style.role, cell});
    return box;
}

void addLine(MathBox &box, const QPainterPath &path, const Style &style) {
    box.pieces.push_back({.path = path, .size = style.size, .role = style.role});
}

MathBox layOut(const Expression &expression, Style style);

MathBox fraction(const Expression &expression, const Style &style) {
    const Style inner{style.size * 0.9, style.role, style.script};
    MathBox above = layOut(expression.children[0], inner),
            below = layOut(expression.children[1], inner);
    MathBox box;
    if (style.script) { // A stacked fraction would be too small to read in an exponent.
        append(box, std::move(above));
        append(box, glyphs("/", style));
        append(box, std::move(below));
        return box;
    }
    const double em = style.size, width = std::max(above.width, below.width) + 0.4 * em;
    const double bar = -axisHeight * em, gap = 0.1 * em;
    const QPointF top((width - above.width) / 2, bar - gap - above.descent);
    const QPointF bottom((width - below.width) / 2, bar + 1.4 * gap + below.ascent);
    place(box, std::move(above), top);
    place(box, std::move(below), bottom);
    QPainterPath rule({0.08 * em, bar});
    rule.lineTo(width - 0.08 * em, bar);
    addLine(box, rule, style);
    box.width = width;
    return box;
}

MathBox root(const Expression &expression, const Style &style) {
    MathBox content = layOut(expression.children[0], style);
    const double em = style.size, top = -content.ascent - 0.12 * em, bottom = content.descent * 0.7;
    QPainterPath sign({0.05 * em, bottom - 0.4 * em});
    sign.lineTo(0.17 * em, bottom - 0.48 * em);
    sign.lineTo(0.37 * em, bottom);
    sign.lineTo(0.66 * em, top);
    sign.lineTo(0.76 * em + content.width, top);
    MathBox box;
    place(box, std::move(content), {0.7 * em, 0});
    addLine(box, sign, style);
    box.width += 0.08 * em;
    box.ascent = -top + ruleWidth * em;
    return box;
}

// A subscript and a power of one base stand one above the other.
MathBox scripted(const Expression &expression, const Style &style) {
    const bool raised = expression.kind == Expression::Power;
    const Expression *base = &expression.children[0];
    const Expression *below = raised ? nullptr : &expression.children[1];
    Style own = style;
    if (raised && base->kind == Expression::Subscript) {
        own.role = base->role == Role::Neutral ? style.role : base->role;
        below = &base->children[1];
        base = &base->children[0];
    }
    MathBox box = layOut(*base, own);
    const double em = style.size, right = box.width;
    const Style small{std::max(em * scriptShare, std::min(em, smallestScript)),
                      own.role == Role::Neutral ? base->role : own.role, true};
    const double rise = std::max(0.4 * em, box.ascent - 0.45 * em);
    const double drop = std::max((raised ? 0.3 : 0.2) * em, box.descent - 0.1 * em);
    if (below)
        place(box, layOut(*below, small), {right - 0.02 * em, drop});
    if (raised)
        place(box, layOut(expression.children[1], small), {right + 0.04 * em, -rise});
    box.width += 0.03 * em;
    return box;
}

// The font does not place a combining accent, so it is drawn.
MathBox variable(const QString &text, const Style &style) {
    const bool accented = text.size() > 1 && text.back().isMark();
    const QString letters = accented ? text.chopped(1) : text;
    const double em = style.size;
    MathBox box = glyphs(italic(letters), style);
    box.width += 0.05 * em;
    if (!accented)
        return box;
    const bool low = QStringView(u"acegmnopqrsuvwxyzαγεϵηικμνπρστυχω").contains(letters);
    QPainterPath mark({-0.17, 0});
    if (text.back().unicode() == 0x302) { // A hat.
        mark.lineTo(0, -0.13);
        mark.lineTo(0.17, 0);
    } else if (text.back().unicode() == 0x303) { // A tilde.
        mark.cubicTo(-0.06, -0.2, 0.06, 0.12, 0.18, -0.08);
    } else {
        mark.lineTo(0.2, 0);
    }
    if (text.back().unicode() == 0x20d7) // An arrow.
        mark.addPolygon(QPolygonF({{0.1, -0.07}, {0.2, 0}, {0.1, 0.07}}));
    const double height = (low ? 0.58 : 0.8) * em;
    addLine(box, QTransform(em, 0, 0, em, box.width / 2 + 0.06 * em, -height).map(mark), style);
    box.ascent = std::max(box.ascent, height + 0.13 * em);
    return box;
}

// On each side of an operator, in ems.
double spaceAround(const QString &sign) {
    if (QStringView(u"=≈<>≤≥≠≪≫∼≡∝∈∉⊂⊆→←⇒⇔↦∣").contains(sign))
        return 0.28;
    return QStringView(u"+−±").contains(sign) ? 0.22 : 0.1;
}

MathBox bracket(bool opening, double reach, const Style &style) {
    const double em = style.size;
    if (reach < 0.8 * em)
        return glyphs(opening ? "(" : ")", style);
    MathBox box;
    box.width = 0.46 * em;
    box.ascent = reach + axisHeight * em;
    box.descent = reach - axisHeight * em;
    const double tips = (opening ? 0.4 : 0.06) * em, bulge = (opening ? -0.16 : 0.62) * em;
    QPainterPath curve({tips, -box.ascent});
    curve.quadTo(bulge, -axisHeight * em, tips, box.descent);
    addLine(box, curve, style);
    return box;
}

bool startsWithWord(const Expression &part) {
    return part.kind == Expression::Word || (part.kind == Expression::Row && !part.isEmpty() &&
                                             startsWithWord(part.children.front()));
}

bool endsInWord(const Expression &part) {
    return part.kind == Expression::Word ||
           (part.kind == Expression::Row && !part.isEmpty() && endsInWord(part.children.back()));
}

// In a product, a word stands apart from the next factor: "V softmax(…)", "Act W".
MathBox inLine(const Expression &row, const Style &style) {
    MathBox box;
    const Expression *before = nullptr;
    for (const Expression &part : row.children) {
        if (row.ordered && before && (endsInWord(*before) || startsWithWord(part)))
            box.width += 0.17 * style.size;
        append(box, layOut(part, style));
        before = &part;
    }
    return box;
}

MathBox layOut(const Expression &expression, Style style) {
    if (expression.role != Role::Neutral)
        style.role = expression.role;
    const double em = style.size;
    MathBox box;
    switch (expression.kind) {
    case Expression::Number:
    case Expression::Word:
        return glyphs(expression.text, style, expression.cell);
    case Expression::Label:
        return glyphs(elided(expression.text, Face::Regular, 1, 10), style);
    case Expression::Variable:
        return variable(expression.text, style);
    case Expression::Operator: {
        const double space = (style.script ? 0.1 : spaceAround(expression.text)) * em;
        place(box, glyphs(expression.text, style), {expression.text == "," ? 0 : space, 0});
        box.width += space * (expression.text == "," ? 2 : 1);
        return box;
    }
    case Expression::Fraction:
        return fraction(expression, style);
    case Expression::Root:
        return root(expression, style);
    case Expression::Power:
    case Expression::Subscript:
        return scripted(expression, style);
    case Expression::Brackets: {
        MathBox content = layOut(expression.children[0], style);
        const double reach =
            std::max(content.ascent - axisHeight * em, content.descent + axisHeight * em);
        append(box, bracket(true, reach, style));
        append(box, std::move(content));
        append(box, bracket(false, reach, style));
        return box;
    }
    case Expression::Row:
        return inLine(expression, style);
    }
    return box;
}

} // namespace

MathBox::MathBox(const Expression &expression) : MathBox(layOut(expression, {})) {}

void drawMathAt(Sheet &sheet, const MathBox &box, QPointF origin, double size, QRgb ink) {
    for (const MathBox::Piece &piece : box.pieces) {
        const QPointF at = origin + piece.at * size;
        const QRgb colour = piece.role == Role::Neutral ? ink : sheet.theme.colour(piece.role);
        const double em = piece.size * size;
        if (piece.text.isEmpty()) {
            sheet.stroke(QTransform(size, 0, 0, size, at.x(), at.y()).map(piece.path), colour,
                         ruleWidth * em);
            continue;
        }
        sheet.lettering({piece.text, piece.face, em, at, colour}, piece.width * size);
        if (piece.cell)
            sheet.hotspot({{at.x(), at.y() - 0.85 * em, piece.width * size, 1.1 * em},
                           cellTitle(sheet.scene, *piece.cell),
                           Hotspot::GoTo,
                           *piece.cell});
    }
}

QRectF drawMath(Sheet &sheet, const MathBox &box, const QRectF &rect, double size,
                Qt::Alignment align) {
    if (box.pieces.empty() || rect.isEmpty())
        return {rect.topLeft(), QSizeF(0, rect.height())};
    size = box.sizeWithin(rect.size(), size);
    const double slack = align & Qt::AlignHCenter ? (rect.width() - box.width * size) / 2 : 0;
    // The math axis goes on the middle of the rectangle, so that neighbours share a baseline.
    const double baseline =
        std::max(rect.top() + box.ascent * size, std::min(rect.center().y() + axisHeight * size,
                                                          rect.bottom() - box.descent * size));
    const QPointF origin(rect.left() + slack, baseline);
    drawMathAt(sheet, box, origin, size, sheet.theme.colour(Role::Neutral));
    return {origin.x(), rect.top(), box.width * size, rect.height()};
}

} // namespace attention
