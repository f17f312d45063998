#include "ui/render/export/gif_writer.h"

#include <QIODevice>

#include <gif_lib.h>

namespace attention {
namespace {

constexpr int tableBits = 8;
constexpr int unchanged = 255; // The transparent index, through which the last frame shows.

int distance(QRgb a, QRgb b) {
    const int red = qRed(a) - qRed(b), green = qGreen(a) - qGreen(b), blue = qBlue(a) - qBlue(b);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

const QRgb *lineOf(const QImage &image, int y) {
    return reinterpret_cast<const QRgb *>(image.constScanLine(y));
}

int writeBytes(GifFileType *gif, const GifByteType *bytes, int count) {
    static_cast<QIODevice *>(gif->UserData)->write(reinterpret_cast<const char *>(bytes), count);
    return count;
}

} // namespace

void ColourCensus::count(const QImage &image) {
    for (int y = 0; y < image.height(); ++y) {
        const QRgb *run = lineOf(image, y), *end = run + image.width();
        while (run != end) {
            const QRgb *next = std::find_if(run, end, [&](QRgb pixel) { return pixel != *run; });
            m_pixels[*run] += next - run;
            run = next;
        }
    }
}

// Each turn takes the colour that those chosen so far serve worst, for its number of pixels.
QList<QRgb> ColourCensus::choose(int most) const {
    struct Candidate {
        QRgb colour;
        double weight;
        int error = std::numeric_limits<int>::max();
    };
    std::vector<Candidate> candidates;
    for (auto entry = m_pixels.begin(); entry != m_pixels.end(); ++entry)
        candidates.push_back({entry.key(), std::sqrt(double(entry.value()))});
    QList<QRgb> chosen;
    while (chosen.size() < std::min<qsizetype>(most, m_pixels.size())) {
        chosen << std::ranges::max(candidates, {}, [](const Candidate &each) {
                      return std::pair(each.weight * each.error, each.colour);
                  }).colour;
        for (Candidate &each : candidates)
            each.error = std::min(each.error, distance(each.colour, chosen.last()));
    }
    return chosen;
}

GifWriter::GifWriter(QIODevice &device, QSize size, const ColourCensus &census)
    : m_gif(EGifOpen(&device, writeBytes, nullptr),
            [](GifFileType *gif) { EGifCloseFile(gif, nullptr); }),
      m_colours(census.choose(unchanged)) {
    if (!m_gif)
        throw std::bad_alloc();
    std::array<GifColorType, 1 << tableBits> table{};
    std::transform(m_colours.begin(), m_colours.end(), table.begin(), [](QRgb colour) {
        return GifColorType{uchar(qRed(colour)), uchar(qGreen(colour)), uchar(qBlue(colour))};
    });
    const ColorMapObject map{int(table.size()), tableBits, false, table.data()};
    EGifSetGifVersion(m_gif.get(), true);
    EGifPutScreenDesc(m_gif.get(), size.width(), size.height(), tableBits, 0, &map);

    constexpr std::string_view loopExtension = "NETSCAPE2.0";
    constexpr std::array<uchar, 3> forEver{1, 0, 0};
    EGifPutExtensionLeader(m_gif.get(), APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(m_gif.get(), int(loopExtension.size()), loopExtension.data());
    EGifPutExtensionBlock(m_gif.get(), int(forEver.size()), forEver.data());
    EGifPutExtensionTrailer(m_gif.get());
}

void GifWriter::add(const QImage &image, int centiseconds) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds,
                                       m_previous.isNull() ? NO_TRANSPARENT_COLOR : unchanged};
    std::array<GifByteType, 4> extension{};
    const std::size_t length = EGifGCBToExtension(&control, extension.data());
    EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, int(length), extension.data());

    const QRect part = changedPart(image);
    EGifPutImageDesc(m_gif.get(), part.x(), part.y(), part.width(), part.height(), false, nullptr);
    std::vector<GifPixelType> indices(part.width());
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const QRgb *now = lineOf(image, y) + part.x();
        const QRgb *before = m_previous.isNull() ? nullptr : lineOf(m_previous, y) + part.x();
        uchar index = 0, indexBefore = unchanged;
        for (int x = 0; x < part.width(); ++x) {
            if (x == 0 || now[x] != now[x - 1])
                index = indexOf(now[x]);
            if (before && (x == 0 || before[x] != before[x - 1]))
                indexBefore = indexOf(before[x]);
            indices[x] = index == indexBefore ? unchanged : index;
        }
        EGifPutLine(m_gif.get(), indices.data(), part.width());
    }
    m_previous = image;
}

uchar GifWriter::indexOf(QRgb colour) {
    if (const auto known = m_indices.constFind(colour); known != m_indices.cend())
        return *known;
    const auto nearest = std::ranges::min_element(
        std::as_const(m_colours), {}, [&](QRgb each) { return distance(each, colour); });
    return m_indices[colour] = uchar(nearest - m_colours.cbegin());
}

QRect GifWriter::changedPart(const QImage &image) const {
    if (m_previous.isNull())
        return image.rect();
    QRect part;
    const int width = image.width();
    for (int y = 0; y < image.height(); ++y) {
        const QRgb *now = lineOf(image, y), *before = lineOf(m_previous, y);
        if (std::equal(now, now + width, before))
            continue;
        int left = 0, right = width - 1;
        while (now[left] == before[left])
            ++left;
        while (now[right] == before[right])
            --right;
        part |= QRect(left, y, right - left + 1, 1);
    }
    return part.isEmpty() ? QRect(0, 0, 1, 1) : part;
}

} // namespace attention
