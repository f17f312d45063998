#include "core/scene.h"

#include <cmath>

namespace attention {

bool Scene::attendsToAny(int query) const {
    for (int key = 0; key < keyCount(); ++key)
        if (mask.allows(query, key))
            return true;
    return false;
}

int Scene::concatenatedWidth() const {
    int width = 0;
    for (const Head &head : heads)
        width += head.value.width();
    return width;
}

double Scene::scaleDivisor(int head) const {
    return scale.kind == Scale::SqrtDk ? std::sqrt(heads[head].key.width()) : scale.divisor;
}

StepChanges optionChanges(const Scene &from, const Scene &to) {
    const auto ifChanged = [&](auto option) {
        return from.*option == to.*option ? std::nullopt : std::optional(to.*option);
    };
    return {.scale = ifChanged(&Scene::scale),
            .temperature = ifChanged(&Scene::temperature),
            .mask = ifChanged(&Scene::mask),
            .positions = ifChanged(&Scene::positions)};
}

} // namespace attention
