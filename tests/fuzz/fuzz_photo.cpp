#include "core/io/files/json_object.h"
#include "core/model/photo.h"

using namespace attention;

// The input is tried as a photo, and as preprocessor_config.json.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    for (const char *modelType : {"vit", "dinov2"}) {
        failureOf([&] { PhotoRecipe::from(parseJsonObject(bytes), modelType); });
        const PhotoRecipe recipe = PhotoRecipe::from({{"size", 9}, {"crop_size", 9}}, modelType);
        QByteArray png;
        if (failureOf([&] { png = fitPhoto(bytes, recipe); }).isEmpty() &&
            photoPixels(png, recipe).size() != std::size_t(3) * 9 * 9)
            std::abort();
    }
    return 0;
}
