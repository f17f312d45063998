#pragma once

#include "ui/render/figures/model/gaze.h"

// The parts of the sentence figure.
namespace attention::figures {

/// The most that the words may take.
struct WordRoom {
    QSizeF size;
    double largestText = 26;
};
/// What they do take of it.
double wordsHeight(const Sheet &sheet, const Gaze &gaze, const WordRoom &room);
/// The text with arcs from the query; in cross-attention, both texts with lines between them.
void drawWords(Sheet &sheet, const Gaze &gaze, const QRectF &area, const WordRoom &room);

/// The least size at which the heatmap names every query and key on show.
QSizeF namedMapSize(const Sheet &sheet, const Gaze &gaze);
/// The pooled weights under their formula.
void drawWeightsMap(Sheet &sheet, const Gaze &gaze, const QRectF &area);
/// The query's row in every head.
void drawRowByHead(Sheet &sheet, const Gaze &gaze, const QRectF &area);

} // namespace attention::figures
