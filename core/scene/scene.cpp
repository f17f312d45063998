#include "core/scene/scene.h"

#include "core/scene/inputs.h"

#include <cmath>

namespace attention {

SharedScene::SharedScene(Scene scene) {
    scene.lesson = {};
    m_scene = std::make_shared<const Scene>(std::move(scene));
}

bool SharedScene::operator==(const SharedScene &other) const {
    return m_scene == other.m_scene || (m_scene && other.m_scene && *m_scene == *other.m_scene);
}

bool ModelSource::operator==(const ModelSource &other) const {
    return std::tie(name, text, layer, nextTokens, head) ==
           std::tie(other.name, other.text, other.layer, other.nextTokens, other.head);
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

bool isAsModelGave(const Scene &scene) {
    if (!scene.model || !scene.model->given)
        return false;
    const Scene &given = *scene.model->given;
    const QList<Cell> inputs = inputsOf(scene);
    return scene.options == given.options && scene.block == given.block &&
           inputs == inputsOf(given) &&
           std::all_of(inputs.begin(), inputs.end(), [&](const Cell &input) {
               return *inputMatrix(scene, input) == *inputMatrix(given, input);
           });
}

} // namespace attention
