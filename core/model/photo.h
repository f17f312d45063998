#pragma once

#include <QJsonObject>
#include <QSize>

#include <array>
#include <vector>

namespace attention {

/// How a vision model wants a photo: resized, cut to its centre, and turned into numbers.
struct PhotoRecipe {
    int width = 0, height = 0; ///< of what the model reads
    QSize resized;             ///< the photo is squashed to this, if it is valid
    int shortestEdge = 0;      ///< or scaled to this, if it is not 0
    bool isSmooth = true;
    float rescale = 1;
    std::array<float, 3> mean{0, 0, 0}, deviation{1, 1, 1};

    /// From preprocessor_config.json. Throws an Error that names a setting it cannot honour.
    static PhotoRecipe from(const QJsonObject &preprocessorConfig, const QString &modelType);
};

/// A photo's file as an upright PNG of the model's size, on white, without its metadata. Throws an
/// Error, without the file's name, if it is damaged, too large or of an unknown kind.
QByteArray fitPhoto(const QByteArray &file, const PhotoRecipe &recipe);

/// 3 × height × width, normalised. Throws an Error unless `png` has the model's size.
std::vector<float> photoPixels(const QByteArray &png, const PhotoRecipe &recipe);

} // namespace attention
