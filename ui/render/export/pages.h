#pragma once

#include "ui/render/paint/picture.h"

#include <functional>

class QIODevice;
class QPagedPaintDevice;

// Pictures as the pages of a PDF file or a print job, in vectors and with real text.
namespace attention {

/// Adds a page with the picture as large as fits, centred. A background of 0 is transparent.
using AddPage = std::function<void(const Picture &, QRgb background)>;
/// Calls its argument once for each page, so that no more than one need be in memory.
using PageSource = std::function<void(const AddPage &)>;

/// Throws an Error if the device refuses a page.
void paintPages(QPagedPaintDevice &device, const PageSource &pages);
/// `size` is in pixels, at 96 to the inch.
void writePdf(QIODevice &device, QSizeF size, const QString &title, const PageSource &pages);

} // namespace attention
