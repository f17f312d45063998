#include "ui/render/export/pages.h"

#include "core/base/error.h"
#include "ui/render/paint/paint.h"
#include "ui/render/paint/pdf_text.h"

#include <QBuffer>
#include <QPdfWriter>

namespace attention {

void paintPages(QPagedPaintDevice &device, const PageSource &pages) {
    QPainter painter;
    pages([&](const Picture &picture, QRgb background) {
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
    });
}

void writePdf(QIODevice &device, QSizeF size, const QString &title, const PageSource &pages) {
    constexpr double pointsPerPixel = 72.0 / 96;
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    QPdfWriter writer(&pdf);
    writer.setTitle(title);
    writer.setCreator(tr("Attention Table"));
    writer.setResolution(96);
    writer.setPageSize(
        QPageSize(size * pointsPerPixel, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QSet<QChar> written;
    paintPages(writer, [&](const AddPage &add) {
        pages([&](const Picture &picture, QRgb background) {
            for (const QChar character : picture.texts().join(' '))
                written << character;
            add(picture, background);
        });
    });
    correctPdfText(pdf.buffer(), written);
    device.write(pdf.data());
}

} // namespace attention
