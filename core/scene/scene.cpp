#include "core/scene/scene.h"

#include <cmath>

namespace attention {

void switchHead(Options &options, const HeadPlace &place, bool isOn) {
    options.headsOff.removeAll(place);
    if (!isOn)
        options.headsOff << place;
    std::ranges::sort(options.headsOff, {}, [](const HeadPlace &each) {
        return std::tuple(each.layer.kind, each.layer.layer, each.head);
    });
}

SharedScene::SharedScene(Scene scene) {
    scene.lesson = {};
    m_scene = std::make_shared<const Scene>(std::move(scene));
}

bool SharedScene::operator==(const SharedScene &other) const {
    return m_scene == other.m_scene || (m_scene && other.m_scene && *m_scene == *other.m_scene);
}

HeadPlace Scene::placeOf(int head, int layerIndex) const {
    const ModelLayer first = model ? model->layer : ModelLayer();
    return {{first.layer + layerIndex, first.kind}, head};
}

bool Scene::hasHead(const HeadPlace &place) const {
    const ModelLayer first = placeOf(0, 0).layer;
    return place.layer.kind == first.kind && place.layer.layer >= first.layer &&
           place.layer.layer - first.layer < layerCount() && place.head < headCount();
}

bool Scene::hasPatches() const {
    return model && !model->input.image.isEmpty() && model->patches.count() > 0 &&
           model->patches.count() <= std::min(queryCount(), keyCount());
}

bool Scene::attendsToAny(int query) const {
    const kernels::MaskView window = mask().view();
    for (int key = window.firstKey(query, keyCount()); key < window.endKey(query, keyCount());
         ++key)
        if (allows(query, key))
            return true;
    return false;
}

int Scene::concatenatedWidth() const {
    int width = 0;
    for (int head = 0; head < headCount(); ++head)
        width += valueWidth(head);
    return width;
}

std::pair<int, int> Scene::sourceOfConcatenated(int column) const {
    Q_ASSERT(column >= 0 && column < concatenatedWidth());
    int head = 0;
    while (column >= valueWidth(head))
        column -= valueWidth(head++);
    return {head, column};
}

double Scene::scaleDivisor(int head) const {
    return options.scale.kind == Scale::SqrtDk ? std::sqrt(keyWidth(head)) : options.scale.divisor;
}

} // namespace attention
