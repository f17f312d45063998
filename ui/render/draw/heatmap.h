#pragma once

#include "ui/render/draw/sheet.h"

namespace attention {

/// One stage as coloured cells, and what is drawn around them.
struct Heatmap {
    enum Heading {
        NoHeading,
        Symbol,
        SymbolBeside, ///< with the subtitle beside it
        Formula,
        FormulaBeside, ///< with the subtitle beside it
        FormulaAbove,  ///< with the subtitle below it
    };

    Stage stage = Stage::X;
    int head = 0;
    Heading heading = Symbol;
    bool transposed = false; ///< it is the stage's transpose, as Kᵀ is
    bool rowLabels = true;   ///< if not, in a row it shares its neighbour's where it can
    bool axisNames = false;
    bool colourBar = false;
    bool rowSums = false;   ///< each query's total
    bool afterMask = false; ///< masked scores show as −∞
    bool pinned = false;    ///< the numbers of the pinned scene
    bool marksChange = true;
    enum {
        NoRow,
        SomeRows,
        EveryRow
    } shifted = NoRow;       ///< exponentials: of which the maximum is subtracted first
    QString tag;             ///< in front of the heading: "Before", a step's number
    bool readings = false;   ///< a sentence for each token, under it
    bool everyLabel = false; ///< short of height, every other row is named on the right
    double numberSize = 0;   ///< the largest, if it has neighbours to agree with

    /// True if the stage's rows run across the page.
    bool isTurned(const Sheet &sheet) const { return transposed != sheet.inColumns(); }
    Axis downAxis(const Sheet &sheet) const {
        return isTurned(sheet) ? stageInfo(stage).columns : stageInfo(stage).rows;
    }
    Axis acrossAxis(const Sheet &sheet) const {
        return isTurned(sheet) ? stageInfo(stage).rows : stageInfo(stage).columns;
    }
    bool showsChange(const Sheet &sheet) const {
        return marksChange && !pinned && sheet.frame.baseline(stage, head);
    }
    /// Tells its layers and its colour scale from those of other heatmaps. It is never parsed.
    QString key() const;
};

/// The cells alone, filling `rect`. True if their colours are of the change and not of the values.
bool drawCells(Sheet &sheet, const Heatmap &heatmap, const QRectF &rect);
/// In a strip along the queries: beside the cells, or under them if queries are columns.
void drawRowSums(Sheet &sheet, const Heatmap &heatmap, const QRectF &rect);

/// Outlines the traced cell and its operands on every heatmap drawn so far.
void drawOutlines(Sheet &sheet);

} // namespace attention
