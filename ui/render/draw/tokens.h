#pragma once

#include "ui/render/draw/colour_scale.h"
#include "ui/render/draw/shapes.h"

// Tokens and single numbers, as the drawings of the mechanism show them.
namespace attention {

/// People are drawn as faces; words, and whatever a context holds, as chips.
bool hasFaces(const Scene &scene, Axis axis);
QString initialOf(const QString &name);
void drawFace(Sheet &sheet, QPointF centre, double radius, QRgb colour);
/// A token in its colour, centred in `room`: a word's chip, or a disc with a person's initial.
void drawBadge(Sheet &sheet, Axis axis, int token, const QRectF &room, double textSize);
/// The size of the chip that holds a word, which is shortened only if it is very long.
QSizeF chipSize(const QString &word, double textSize);
/// The width that the widest of these tokens' badges needs.
double badgeWidth(const Sheet &sheet, Axis axis, Span tokens, double textSize);
/// A token's badge, or a dot in its colour where the name would be cut.
void drawMarker(Sheet &sheet, Axis axis, int token, const QRectF &room, double textSize);

/// A word in a box as strong as its probability, which follows it if `withShare`.
void drawShadedWord(Sheet &sheet, const QString &word, double probability, const QRectF &box,
                    double size, bool withShare);

/// What stands for a hidden value: "?", or nothing if it is no question.
QString hiddenMark(const Sheet &sheet, const Cell &region);
/// A number at up to the view's decimals, centred; nothing if it cannot be read in that room.
void drawNumber(Sheet &sheet, double value, const QRectF &rect, double size, QRgb ink);
/// A number in a box of its colour; or the box of a region that is hidden.
void drawValue(Sheet &sheet, double value, const QRectF &rect, double textSize, bool dimmed,
               const ColourScale &scale);
void drawHiddenCell(Sheet &sheet, const Cell &region, const QRectF &rect, double textSize);
/// One cell as its heatmap colours it, anywhere, and outlined if it is traced. Finding the scale
/// reads the whole matrix, so pass it for a run of cells.
void drawLooseCell(Sheet &sheet, const Cell &cell, const QRectF &rect, double textSize,
                   bool dimmed = false, const std::optional<ColourScale> &known = {});
/// The traced cell and the regions that it is made from get an outline.
void outlineIfTraced(Sheet &sheet, const Cell &cell, const QRectF &rect);
/// A click here selects the cell, and its tip has the value.
void linkTo(Sheet &sheet, const Cell &cell, const QRectF &rect,
            Hotspot::Action action = Hotspot::Select);

/// A stage's formula with its fractions written with a slash, to fit one line.
Expression oneLineFormula(const Sheet &sheet, Stage stage);

/// Who a drawing follows: the selected or followed query, or else one with company on both sides.
int listenerOf(const Sheet &sheet);
/// What that query takes from whom.
QString listenerSentence(const Sheet &sheet);
/// A query's weights, with 0 for those that are hidden.
Row visibleWeights(const Sheet &sheet, int query);

} // namespace attention
