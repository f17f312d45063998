#pragma once

#include <QHash>
#include <QImage>

#include <memory>

class QIODevice;
struct GifFileType;

namespace attention {

/// Gathers the colours of all frames, so that one table serves them and nothing flickers.
class ColourCensus {
public:
    void count(const QImage &image);
    /// Up to `most` of the colours that were seen. Those of large areas are kept exactly.
    QList<QRgb> choose(int most) const;

private:
    QHash<QRgb, qint64> m_pixels;
};

/// A GIF that loops for ever. Each frame stores only what differs from the one before.
/// A failed write is left for the device to report.
class GifWriter {
public:
    GifWriter(QIODevice &device, QSize size, const ColourCensus &census);

    /// `image` is RGB32, of the writer's size.
    void add(const QImage &image, int centiseconds);

private:
    uchar indexOf(QRgb colour);
    QRect changedPart(const QImage &image) const;

    std::unique_ptr<GifFileType, void (*)(GifFileType *)> m_gif;
    QList<QRgb> m_colours;
    QHash<QRgb, uchar> m_indices;
    QImage m_previous;
};

} // namespace attention
