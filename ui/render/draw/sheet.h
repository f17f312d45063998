#pragma once

#include "core/teach/frame.h"
#include "ui/render/paint/picture.h"

#include <QHash>

#include <functional>

namespace attention {

/// Which parts of a figure are drawn.
struct FigureOptions {
    bool title = true;
    bool formula = true;
    bool numbers = true;
    bool colourBar = true;
    bool selection = true;
    bool prose = true;        ///< a page's sentences
    bool interactive = false; ///< tabs, links and a standing place for the arithmetic
    bool canGoBack = false;
    double smallestText = 10; ///< below this, show less
    double largeText = 24;    ///< from this size, text needs less contrast
    bool scrolls = false;     ///< the picture may come out taller than was asked
    std::optional<Cell> hover;
};

/// Colour scales and chart axes as last drawn. While held, during a drag, they do not move.
struct SteadyScales {
    bool held = false;
    QHash<QString, Interval> ranges;
};

struct TextStyle {
    double size = 15;
    QRgb colour = 0;
    Face face = Face::Regular;
    Qt::Alignment align = Qt::AlignLeft;
};

/// What figures draw on. Units are such that 15 is the size of ordinary text.
class Sheet {
public:
    Sheet(const Frame &frame, const Theme &theme, const FigureOptions &options, QSizeF size,
          SteadyScales *scales = nullptr);

    const Frame &frame;
    const Scene &scene;
    const Theme &theme;
    FigureOptions options;
    Picture picture;
    QList<Cell> oneScale;       ///< the stages that the figure compares, which share a colour scale
    std::optional<Role> oneHue; ///< of those stages, if not each its own
    bool keysZoomWithQueries = false;
    std::optional<Span> queriesShown; ///< if the figure has room for only these
    QRectF lastStacked;               ///< when narrow, the room that the latest part was given
    bool owesTrace = false;           ///< when narrow, the arithmetic is still to be placed

    /// A stage of the head on show, and the stage that is one of its operands.
    const Node &node(Stage stage) const { return frame.snapshot().graph()[{stage, frame.head()}]; }
    Stage operandOf(Stage stage, int place) const { return node(stage).operand(place).id.stage; }

    /// Every matrix is drawn transposed. These say what then holds.
    bool inColumns() const { return frame.view().framing.queriesInColumns; }
    Expression oriented(Expression expression) const;
    Expression formula(Stage stage) const;
    QString shapes(Stage stage) const;
    /// Takes a drawing with queries in rows to the sheet, and back.
    QTransform turn() const { return inColumns() ? QTransform(0, 1, 1, 0, 0, 0) : QTransform(); }

    /// Too narrow for parts side by side; see room.h.
    bool isNarrow() const { return isNarrow(options, picture.size.width()); }
    static bool isNarrow(const FigureOptions &options, double width) {
        return options.scrolls && width < 52 * options.smallestText;
    }
    bool isLarge(double textSize) const { return textSize >= options.largeText; }
    /// A value, or "?" if it is to be guessed, or nothing if it is not needed yet.
    QString shown(const Cell &cell) const {
        return frame.isCovered(cell) ? QString() : frame.shown(cell);
    }

    /// A label that is to stand among other words, shortened to so many ems.
    QString shortLabel(Axis axis, int index, double ems) const;
    /// In ems. Only the start of a huge label counts.
    double widestLabel(Axis axis, const std::vector<int> &indices, Face face = Face::Regular) const;

    /// The part of an axis on show.
    Span span(Axis axis, int head) const;
    /// The cell whose operands and arithmetic are shown: the hovered one, else the selected one.
    std::optional<Cell> tracedCell() const;
    /// `size`, or the smallest allowed if that is larger.
    double legible(double size) const { return std::max(size, options.smallestText); }
    /// The colour of a query or a key.
    QRgb person(Axis axis, int index) const {
        return theme.person((axis == Axis::Keys ? scene.keyGroup() : scene.group).colourOf(index));
    }
    /// The frame as it was before the last few of its step's reveals, to ask what was hidden.
    Frame frameBefore(qsizetype reveals) const;
    /// The remembered range while scales are held; otherwise a fresh one, made once a picture.
    Interval steady(const QString &key, const std::function<Interval()> &fresh);

    /// Later items belong to a new layer.
    void layer(const QString &key, Layer::Kind kind = Layer::Plain);
    /// What a screen reader says of the present layer, in place of its lettering.
    void say(const QString &words) { picture.layers.back().spoken = words; }
    template <class Content>
    void add(Content content, const QRectF &bounds) {
        picture.layers.back().items.push_back({std::move(content), bounds});
    }
    void box(const QRectF &rect, QRgb fill, double radius = 0, QRgb hatch = 0);
    void outline(const QRectF &rect, QRgb colour, double width);
    void stroke(const QPainterPath &path, QRgb colour, double width, bool dashed = false);
    void line(QPointF from, QPointF to, QRgb colour, double width, bool dashed = false);
    void arrowHead(QPointF from, QPointF tip, QRgb colour, double length);
    void arrow(QPointF from, QPointF tip, QRgb colour);

    void lettering(const Lettering &lettering, double width);
    /// One line, centred vertically. If it must be shortened, a tooltip has all of it.
    /// Returns the space it took.
    QRectF text(const QString &text, const QRectF &rect, const TextStyle &style);
    /// As `text`, reading upwards; AlignLeft is the bottom.
    void upwardText(const QString &text, const QRectF &rect, const TextStyle &style);
    /// Wrapped from the top, a little smaller if need be. Returns the height it took.
    double paragraph(const QString &text, const QRectF &rect, TextStyle style);

    void hotspot(Hotspot spot) { picture.hotspots.push_back(std::move(spot)); }
    /// Says what the text in `rect` stands for. Only text that is not drawn as the scene has it, or
    /// that another phrase may share, needs this to be editable.
    void mark(const QRectF &rect, Phrase phrase) {
        picture.phrases.push_back({std::move(phrase), rect});
    }

private:
    SteadyScales *m_scales;
    QHash<QString, Interval> m_ranges;
};

/// Ordinary text in the muted ink, centred unless told otherwise.
TextStyle quietStyle(const Sheet &sheet, Qt::Alignment align = Qt::AlignHCenter);
TextStyle boldStyle(const Sheet &sheet, Role role, Qt::Alignment align = Qt::AlignHCenter);
/// The first of these wordings that fits whole, or else a little smaller; nothing if none does.
void drawFitting(Sheet &sheet, const QStringList &wordings, const QRectF &rect,
                 const TextStyle &style);

/// Each cuts a strip off `area` and returns it.
QRectF takeTop(QRectF &area, double height);
QRectF takeBottom(QRectF &area, double height);
QRectF takeLeft(QRectF &area, double width);
QRectF takeRight(QRectF &area, double width);

/// Up to `count` consecutive indices on an axis that include `wanted`. They turn like pages.
Span around(int wanted, int count, int length);
std::vector<int> indicesOf(Span span);

inline constexpr double lineSpacing = 1.32;
/// From the middle of a line to its baseline, in ems: half of Inter's capital height.
inline constexpr double baselineDrop = 0.364;

} // namespace attention
