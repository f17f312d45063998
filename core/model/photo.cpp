#include "core/model/photo.h"

#include "core/io/files/json_object.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>
#include <QtEndian>

namespace attention {
namespace {

constexpr int longestEdge = 4096;                // of a model's input
constexpr qint64 mostJpegPixels = 250'000'000;   // These are shrunk as they are decoded,
constexpr qint64 mostDecodedPixels = 32'000'000; // and the rest must suit Qt's limit of 128 MB.

[[noreturn]] void refuse(const QString &setting) {
    throw Error(tr("this value of \"%1\" is not supported").arg(setting));
}

// What `transformers` assumes where the file says nothing.
QJsonObject defaultsFor(const QJsonObject &file, const QString &modelType) {
    const QString stated = file["image_processor_type"].toString(
        file["feature_extractor_type"].toString(modelType == "vit" ? "ViT" : "Bit"));
    static const QRegularExpression known(
        R"(\A(ViT|Bit)((ImageProcessor|FeatureExtractor)(Fast|Pil)?)?\z)");
    if (!stated.contains(known))
        throw Error(tr("the image processor \"%1\" is not supported").arg(stated.simplified()));
    const bool isVit = stated.startsWith("ViT");
    const QJsonArray halves{0.5, 0.5, 0.5};
    return {{"do_resize", true},
            {"size", 224},
            {"default_to_square", isVit},
            {"resample", isVit ? 2 : 3},
            {"do_center_crop", !isVit},
            {"crop_size", isVit ? QJsonValue() : 224},
            {"do_pad", false},
            {"do_rescale", true},
            {"rescale_factor", 1.0 / 255},
            {"do_normalize", true},
            {"image_mean", isVit ? halves : QJsonArray{0.48145466, 0.4578275, 0.40821073}},
            {"image_std", isVit ? halves : QJsonArray{0.26862954, 0.26130258, 0.27577711}}};
}

bool flag(const QJsonObject &settings, const QString &key) {
    if (!settings[key].isBool())
        throw Error(tr("\"%1\" must be true or false").arg(key));
    return settings[key].toBool();
}

int edge(const QJsonValue &value, const QString &key) {
    if (value.toInt() < 1 || value.toInt() > longestEdge)
        refuse(key);
    return value.toInt();
}

QSize sizeIn(const QJsonObject &settings, const QString &key) {
    const QJsonValue size = settings[key];
    if (size.isObject())
        return {edge(size["width"], key), edge(size["height"], key)};
    if (size.isArray())
        return {edge(size[1], key), edge(size[0], key)};
    return {edge(size, key), edge(size, key)};
}

float number(const QJsonValue &value, const QString &key, double least) {
    if (!value.isDouble() || value.toDouble() < least || value.toDouble() > 1e4)
        refuse(key);
    return float(value.toDouble());
}

std::array<float, 3> channels(const QJsonObject &settings, const QString &key, double least) {
    const QJsonValue value = settings[key];
    const QJsonArray list = value.isArray() ? value.toArray() : QJsonArray{value, value, value};
    if (list.size() != 3)
        refuse(key);
    return {number(list[0], key, least), number(list[1], key, least), number(list[2], key, least)};
}

void readResizing(const QJsonObject &settings, PhotoRecipe &recipe) {
    const QJsonValue size = settings["size"];
    if (size["longest_edge"].isDouble())
        refuse("longest_edge");
    if (size["shortest_edge"].isDouble())
        recipe.shortestEdge = edge(size["shortest_edge"], "size");
    else if (size.isDouble() && !flag(settings, "default_to_square"))
        recipe.shortestEdge = edge(size, "size");
    else
        recipe.resized = sizeIn(settings, "size");
    const int filter = settings["resample"].toInt(-1); // Pillow's numbers; 0 takes the nearest.
    if (filter < 0 || filter > 5)
        refuse("resample");
    recipe.isSmooth = filter != 0;
}

// libjpeg would paint the missing part grey. A thumbnail has its own end, so that is skipped.
bool isCutShort(const QByteArray &jpeg) {
    qsizetype at = 2;
    while (at + 4 <= jpeg.size() && jpeg[at] == '\xFF' && jpeg[at + 1] != '\xDA')
        at += jpeg[at + 1] == '\xFF' ? 1 : 2 + qFromBigEndian<quint16>(jpeg.data() + at + 2);
    return jpeg.indexOf("\xFF\xD9", at) < 0;
}

// Upright, and possibly shrunk, though not so far that its short side is under `detail`.
QImage decoded(const QByteArray &file, int detail) {
    QBuffer buffer;
    buffer.setData(file);
    QImageReader reader(&buffer);
    const QByteArray format = reader.format();
    if (format.isEmpty() || format.startsWith("svg"))
        throw Error(file.mid(4, 4) == "ftyp" || file.mid(8, 4) == "WEBP"
                        ? tr("HEIC, AVIF and WebP photos cannot be read; save it as JPEG or PNG")
                        : tr("this is not a JPEG or PNG picture"));
    const QSize size = reader.size();
    const auto pixelsIn = [](QSize area) { return qint64(area.width()) * area.height(); };
    const bool isJpeg = format == "jpeg";
    QSize shrunk = size;
    for (int halvings = 0; isJpeg && halvings < 3; ++halvings)
        if (std::min(shrunk.width(), shrunk.height()) / 2 >= detail)
            shrunk /= 2;
    if (pixelsIn(size) > mostJpegPixels || pixelsIn(shrunk) > mostDecodedPixels)
        throw Error(tr("the picture has %1 × %2 pixels; the limit is %3 million, or %4 million for "
                       "a JPEG photo")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(mostDecodedPixels / 1'000'000)
                        .arg(mostJpegPixels / 1'000'000));
    if (shrunk != size)
        reader.setScaledSize(shrunk);
    reader.setAutoTransform(true);
    QImage image = isJpeg && isCutShort(file) ? QImage() : reader.read();
    if (image.isNull())
        throw Error(tr("the picture is damaged or cut short"));
    return std::move(image).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QImage centreOf(const QImage &image, QSize size) {
    return image.copy((image.width() - size.width()) / 2, (image.height() - size.height()) / 2,
                      size.width(), size.height());
}

QImage resized(QImage image, const PhotoRecipe &recipe) {
    QSize size = recipe.resized;
    if (recipe.shortestEdge > 0) {
        // The ends of a long strip would be enlarged only to be cut off.
        const int shortSide = std::min(image.width(), image.height());
        image = centreOf(image, image.size().boundedTo(QSize(shortSide, shortSide) * 4));
        size = {image.width() * recipe.shortestEdge / shortSide,
                image.height() * recipe.shortestEdge / shortSide};
    }
    if (!size.isValid())
        return image;
    return image.scaled(size, Qt::IgnoreAspectRatio,
                        recipe.isSmooth ? Qt::SmoothTransformation : Qt::FastTransformation);
}

// A new image, so that none of the photo's notes or colour profile come along.
QImage onWhite(const QImage &premultiplied) {
    QImage result(premultiplied.size(), QImage::Format_RGB32);
    if (result.isNull())
        throw std::bad_alloc();
    for (int y = 0; y < result.height(); ++y) {
        const auto *row = reinterpret_cast<const QRgb *>(premultiplied.constScanLine(y));
        std::transform(row, row + result.width(), reinterpret_cast<QRgb *>(result.scanLine(y)),
                       [](QRgb pixel) { return pixel + (255 - qAlpha(pixel)) * 0x01010101U; });
    }
    return result;
}

} // namespace

PhotoRecipe PhotoRecipe::from(const QJsonObject &preprocessorConfig, const QString &modelType) {
    QJsonObject settings = defaultsFor(preprocessorConfig, modelType);
    for (const QString &key : settings.keys())
        if (const QJsonValue value = preprocessorConfig[key];
            !value.isUndefined() && !value.isNull())
            settings[key] = value;

    PhotoRecipe recipe;
    const bool resizes = flag(settings, "do_resize");
    if (resizes)
        readResizing(settings, recipe);
    const bool crops = flag(settings, "do_center_crop");
    if (!crops && !recipe.resized.isValid()) // Each photo would have a size of its own.
        refuse(resizes ? "do_center_crop" : "do_resize");
    const QSize size = crops ? sizeIn(settings, "crop_size") : recipe.resized;
    const QSize least = recipe.resized.expandedTo({recipe.shortestEdge, recipe.shortestEdge});
    if (resizes && size.boundedTo(least) != size)
        refuse("crop_size");
    if (flag(settings, "do_pad"))
        refuse("do_pad");
    recipe.width = size.width();
    recipe.height = size.height();
    if (flag(settings, "do_rescale"))
        recipe.rescale = number(settings.value("rescale_factor"), "rescale_factor", 0);
    if (flag(settings, "do_normalize")) {
        recipe.mean = channels(settings, "image_mean", -1e4);
        recipe.deviation = channels(settings, "image_std", 1e-4);
    }
    return recipe;
}

QByteArray fitPhoto(const QByteArray &file, const PhotoRecipe &recipe) {
    const int edge =
        std::max({recipe.shortestEdge, recipe.resized.width(), recipe.resized.height()});
    const QImage photo = decoded(file, edge > 0 ? 3 * edge : std::numeric_limits<int>::max());
    QBuffer png;
    onWhite(centreOf(resized(photo, recipe), {recipe.width, recipe.height})).save(&png, "PNG");
    return png.data();
}

std::vector<float> photoPixels(const QByteArray &png, const PhotoRecipe &recipe) {
    const QImage image = onWhite(decoded(png, std::numeric_limits<int>::max()));
    if (image.size() != QSize(recipe.width, recipe.height))
        throw Error(tr("the picture has %1 × %2 pixels, but this model reads %3 × %4")
                        .arg(image.width())
                        .arg(image.height())
                        .arg(recipe.width)
                        .arg(recipe.height));
    std::vector<float> pixels;
    pixels.reserve(std::size_t(3) * recipe.width * recipe.height);
    for (int channel = 0; channel < 3; ++channel) {
        for (int y = 0; y < recipe.height; ++y) {
            const auto *row = reinterpret_cast<const QRgb *>(image.constScanLine(y));
            for (int x = 0; x < recipe.width; ++x) {
                const auto level = float((row[x] >> (16 - 8 * channel)) & 0xFF);
                pixels.push_back((level * recipe.rescale - recipe.mean[channel]) /
                                 recipe.deviation[channel]);
            }
        }
    }
    return pixels;
}

} // namespace attention
