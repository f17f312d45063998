#pragma once

#include <QByteArrayView>
#include <QSize>

namespace attention {

/// What a PNG or JPEG file says of itself, read without decoding it.
struct ImageHeader {
    bool isJpeg = false;
    QSize size;
    bool hasMetadata = false; ///< anything but pixels, such as a camera's notes or a comment
};

/// Throws an Error for a file of another kind, or one that is damaged.
ImageHeader readImageHeader(QByteArrayView file);

} // namespace attention
