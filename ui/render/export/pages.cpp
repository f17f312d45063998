#include "ui/render/export/pages.h"

#include "core/base/error.h"
#include "ui/render/paint/paint.h"
#include "ui/render/paint/pdf_text.h"

namespace attention {

void paintPage(QPainter &painter, QPagedPaintDevice &device, const Picture &picture,
               QRgb background) {
    if (!(painter.isActive() ? device.newPage() : painter.begin(&device)))
        throw Error(tr("the page could not be started"));
    const QRectF page(0, 0, device.width(), device.height());
    if (qAlpha(background) > 0) // A little over, since the paper's size is rounded.
        painter.fillRect(page.adjusted(-1, -1, 1, 1), QColor(background));
    const QSizeF fitted = picture.size.scaled(page.size(), Qt::KeepAspectRatio);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    paint(painter, picture,
          {PaintOptions::Document, fitted.width() / picture.size.width(),
           page.center() - QRectF({}, fitted).center()});
}

PdfPages::PdfPages(QSizeF size, const QString &title) {
    constexpr double pointsPerPixel = 72.0 / 96;
    m_pdf.open(QIODevice::WriteOnly);
    m_writer.setTitle(title);
    m_writer.setCreator(tr("Attention Table"));
    m_writer.setResolution(96);
    m_writer.setPageSize(
        QPageSize(size * pointsPerPixel, QPageSize::Point, {}, QPageSize::ExactMatch));
    m_writer.setPageMargins({});
}

void PdfPages::add(const Picture &picture, QRgb background) {
    for (const QChar character : picture.texts().join(' '))
        m_written << character;
    paintPage(m_painter, m_writer, picture, background);
}

QByteArray PdfPages::finish() {
    if (m_painter.isActive())
        m_painter.end();
    correctPdfText(m_pdf.buffer(), m_written);
    return m_pdf.data();
}

} // namespace attention
