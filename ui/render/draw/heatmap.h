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
    bool transposed = false;
    bool rowLabels = true;
    bool axisNames = false;
    bool colourBar = false;
    bool rowSums = false;
    bool afterMask = false; ///< masked scores show as −∞
    bool pinned = false;    ///< the numbers of the pinned scene
    bool marksChange = true;
    enum {
        NoRow,
        SomeRows,
        EveryRow
    } shifted = NoRow; ///< exponentials: of which the maximum is subtracted first
    QString tag;       ///< in front of the heading: "Before", a step's number

    Axis downAxis() const { return transposed ? stageInfo(stage).columns : stageInfo(stage).rows; }
    Axis acrossAxis() const {
        return transposed ? stageInfo(stage).rows : stageInfo(stage).columns;
    }
    /// Tells its layers and its colour scale from those of other heatmaps. It is never parsed.
    QString key() const;
};

/// The cells alone, filling `rect`.
void drawCells(Sheet &sheet, const Heatmap &heatmap, const QRectF &rect);
void drawRowSums(Sheet &sheet, const Heatmap &heatmap, const QRectF &rect);

/// Outlines the traced cell and its operands on every heatmap drawn so far.
void drawOutlines(Sheet &sheet);

} // namespace attention
