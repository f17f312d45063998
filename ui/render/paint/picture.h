#pragma once

#include "core/lesson/phrase.h"
#include "core/teach/view.h"
#include "ui/render/paint/text.h"
#include "ui/render/paint/theme.h"

#include <QImage>
#include <QPainterPath>

#include <variant>

// A figure's result: what to paint and what can be pointed at, in layout units. The same picture
// goes to the screen and to files, and comparing two tells which pixels need painting again.
namespace attention {

struct Box {
    QRectF rect;
    QRgb fill = 0;
    double radius = 0;
    QRgb hatch = 0; ///< the colour of diagonal lines over the fill, if any

    bool operator==(const Box &) const = default;
};

struct Lettering {
    QString text;
    Face face = Face::Regular;
    double size = 0;
    QPointF origin; ///< the start of the baseline
    QRgb colour = 0;
    bool upward = false;

    bool operator==(const Lettering &) const = default;
};

struct Stroke {
    QPainterPath path;
    QRgb colour = 0;
    double width = 1; ///< 0 fills the path instead
    bool dashed = false;
    bool round = false; ///< of its ends and corners

    bool operator==(const Stroke &) const = default;
};

/// A colour bar, from a share `low` of the palette's limit (0 or −1) to all of it.
struct Ramp {
    QRectF rect;
    const Palette *palette = nullptr;
    double low = 0;

    bool operator==(const Ramp &) const = default;
};

/// Cells too small for a box and a number each.
struct Raster {
    QRectF rect;
    Matrix values;
    Span rows, columns;
    Mask mask;
    double limit = 1;
    const Palette *palette = nullptr;

    Matrix minus; ///< if not empty, the colours are of values − minusFactor × minus
    double minusFactor = 1;

    /// The last painting, kept because pooling a huge matrix takes far longer than a frame.
    mutable QImage pixels;
    mutable bool pixelsAreCurrent = false;

    bool operator==(const Raster &other) const {
        return values.sharesDataWith(other.values) && rect == other.rect && rows == other.rows &&
               columns == other.columns && mask == other.mask && limit == other.limit &&
               palette == other.palette && minus.sharesDataWith(other.minus) &&
               minusFactor == other.minusFactor;
    }
};

/// A photograph or a diagram, stretched over `rect`.
struct Bitmap {
    QRectF rect;
    QImage pixels;

    bool operator==(const Bitmap &other) const {
        return rect == other.rect && pixels.cacheKey() == other.pixels.cacheKey();
    }
};

struct Series {
    enum Kind { Line, Points, Area, Bars };
    Kind kind = Line;
    QList<QPointF> points; ///< Bars: x is the length of the bar in each slot, bottom slot first
    QRgb colour = 0;
    double width = 2; ///< of a line or a point
    bool dashed = false;

    bool operator==(const Series &) const = default;
};

/// Data for Qt Charts to draw in `rect`. Bars stack sideways in the order given.
struct Plot {
    QRectF rect;
    Interval x, y;
    std::vector<Series> series;

    QPointF map(QPointF data) const {
        return {rect.left() + rect.width() * (data.x() - x.low) / (x.high - x.low),
                rect.bottom() - rect.height() * (data.y() - y.low) / (y.high - y.low)};
    }
    bool operator==(const Plot &) const = default;
};

struct Item {
    std::variant<Box, Lettering, Stroke, Ramp, Raster, Bitmap, Plot> content;
    QRectF bounds;

    bool operator==(const Item &other) const { return content == other.content; }
};

/// Items that belong together, such as one heatmap.
struct Layer {
    enum Kind {
        Plain,
        Table,      ///< a heatmap's cells, or what goes with its rows and columns
        Arithmetic, ///< the traced cell's working
        Backdrop,   ///< left out of a transparent picture
    };

    QString key; ///< pairs it with itself from frame to frame, and says nothing else
    std::vector<Item> items;
    Kind kind = Plain;
    QString spoken = {}; ///< what a screen reader says of a drawing, in place of its lettering
};

/// Where a heatmap's cells are. Spans are of the matrix, whether or not it is shown transposed.
struct Grid {
    Stage stage = Stage::X;
    int head = 0;
    bool transposed = false;
    Span rows, columns;
    QRectF rect;
    /// If a row or column on show can stand for several, as a word does: the first of each.
    QList<int> rowStarts = {}, columnStarts = {};

    Span down() const { return transposed ? columns : rows; }
    Span across() const { return transposed ? rows : columns; }
    /// The part of a region on show; empty if there is none.
    QRectF rectOf(const Cell &region) const;
    Cell cellAt(QPointF point) const;
};

/// A place that has a tooltip or answers a click.
struct Hotspot {
    enum Action {
        None,
        Select,
        GoTo,
        Open, ///< as GoTo, for a cell that is drawn without a grid; pointing at it traces it
        Pick, ///< follows the query of `cell`, and selects it if it is single; pointing previews it
        ShowFigure,
        ShowHead,
        NextAxis,
        Back,
        CopyLatex,
        Adjust,
        Write, ///< `index` is the token's id, or −1 to draw one
        KeepWriting,
        StartAgain
    };
    QRectF rect;
    QString tip;
    Action action = None;
    Cell cell;      ///< for Select to Pick; for NextAxis, its column is the next one
    QString figure; ///< for ShowFigure; otherwise the figure here that can be exported alone
    int index = 0;  ///< the head for ShowHead; 0 or 1 for NextAxis
    /// For Adjust, by a click or a drag that is `along` the rect, from 0 to 1.
    std::function<void(View &, double along)> adjust = {};
};

/// What can be dragged: the tip of an arrow, or a gauge.
struct Handle {
    QPointF at;
    Cell row;               ///< the query or key that it moves; for a gauge, its input
    std::vector<Row> plane; ///< the unit directions, in that row's columns, to the right and up
    double unit = 1;        ///< the layout units in a length of 1
    QRectF within = {};     ///< how far it can be taken
    /// If given, it moves a cell of the goal instead, which is this at the ends of `within`.
    std::optional<Interval> targets = {};
};

/// Where a text stands that the scene's author can change.
struct PhrasePlace {
    Phrase phrase;
    QRectF rect;
    bool inSentence = false; ///< among other words, where it is not at home
};

struct Picture {
    QSizeF size;
    std::vector<Layer> layers;
    std::vector<Grid> grids;
    std::vector<Hotspot> hotspots;
    std::vector<Handle> handles = {};
    std::vector<PhrasePlace> phrases = {}; ///< those that were marked; see phrasesIn

    const Grid *gridAt(QPointF point) const;
    const Grid *gridOf(const Cell &cell) const;
    /// The topmost one.
    const Hotspot *hotspotAt(QPointF point) const;
    /// The nearest one within reach of a finger.
    const Handle *handleAt(QPointF point) const;
    /// All lettering, in painting order.
    QStringList texts() const;
};

/// Hands the rasters' pixels on, to be shown again or at least to save an allocation.
void inheritPixels(const Picture &before, const Picture &after);

/// A few rectangles that cover every difference between two pictures.
QList<QRectF> changedAreas(const Picture &before, const Picture &after);

} // namespace attention
