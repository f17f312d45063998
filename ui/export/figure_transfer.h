#pragma once

#include "ui/render/export/export.h"

class QMimeData;
class QPrinter;
class QWidget;

// Ways for a figure to leave the program without being saved.
namespace attention {

/// A page that was not served securely may not.
bool canCopyFigures();
/// Puts the figure on the clipboard as both PNG and SVG.
void copyFigure(QWidget *parent, const Frame &frame, const ExportOptions &options);
/// What a drag carries: the same, and a temporary PNG file for programs that take only files.
std::unique_ptr<QMimeData> draggedFigure(const Frame &frame, const ExportOptions &options);
void dragFigure(QWidget *source, const Frame &frame, const ExportOptions &options);
/// Calls `start` with the place of the press when the mouse drags with exactly these keys held.
/// The widget does not see such presses.
void onDragOut(QWidget *widget, Qt::KeyboardModifiers keys, std::function<void(QPointF)> start);

/// The figure on one page, in the print theme.
void printFigure(QPrinter &printer, const Frame &frame);
void chooseAndPrint(QWidget *parent, const Frame &frame);

} // namespace attention
