#pragma once

#include "core/scene/random_scene.h"

#include <QBuffer>
#include <QImage>

// Seeded scenes that look as a model's do to the sentence and the image.
namespace attention {

inline Scene textScene(const QStringList &tokens, int heads = 2) {
    Scene scene = randomScene({int(tokens.size()), 4, 2, 2, heads}, 1);
    scene.group.tokens = tokens;
    return scene;
}

/// Words of two pieces each: "␣w0", "x", "␣w2", "x", …
inline Scene longText(int tokens) {
    QStringList labels;
    for (int token = 0; token < tokens; ++token)
        labels << (token % 2 == 0 ? QString("␣w%1").arg(token) : QString("x"));
    return textScene(labels);
}

inline Scene pairScene() {
    Scene scene = textScene({"[CLS]", "a", "snor", "##kel", "##ler", "[SEP]", "swims", "[SEP]"});
    scene.group.segments = {0, 0, 0, 0, 0, 0, 1, 1};
    return scene;
}

/// A class token, and 3 × 4 patches of one colour.
inline Scene patchScene(QRgb colour = 0xff808080) {
    Scene scene = randomScene({13, 4, 2, 2, 2}, 1);
    QImage photo(8, 6, QImage::Format_RGB32);
    photo.fill(colour);
    QBuffer file(&scene.model.emplace().input.image);
    photo.save(&file, "PNG");
    scene.model->patches = {3, 4};
    return scene;
}

} // namespace attention
