#include "core/scene.h"

#include <cmath>

namespace attention {

int Scene::concatenatedWidth() const {
    int width = 0;
    for (const Head &head : heads)
        width += head.value.width();
    return width;
}

double Scene::scaleDivisor(int head) const {
    return scale.kind == Scale::SqrtDk ? std::sqrt(heads[head].key.width()) : scale.divisor;
}

} // namespace attention
