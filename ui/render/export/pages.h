#pragma once

#include "ui/render/paint/picture.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSet>

#include <functional>

// Pictures as the pages of a PDF file or a print job, in vectors and with real text.
namespace attention {

/// Adds a page with the picture as large as fits, centred. A background of 0 is transparent.
/// The first page begins the painter. Throws an Error if the device refuses the page.
void paintPage(QPainter &painter, QPagedPaintDevice &device, const Picture &picture,
               QRgb background);

/// A PDF file in the making, a page at a time.
class PdfPages {
public:
    /// `size` is in pixels, at 96 to the inch.
    PdfPages(QSizeF size, const QString &title);

    /// As paintPage.
    void add(const Picture &picture, QRgb background);
    /// The file's contents. No page may follow.
    QByteArray finish();

private:
    QBuffer m_pdf;
    QPdfWriter m_writer{&m_pdf};
    QPainter m_painter;
    QSet<QChar> m_written;
};

} // namespace attention
