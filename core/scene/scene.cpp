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
            .positions = ifChanged(&Scene::positions),
            .decimals = ifChanged(&Scene::decimals)};
}

bool isAsModelGave(const Scene &scene) {
    if (!scene.model || !scene.model->given)
        return false;
    const Scene &given = *scene.model->given;
    StepChanges options = optionChanges(given, scene);
    options.decimals.reset();
    const QList<Cell> inputs = inputsOf(scene);
    return options == StepChanges() && inputs == inputsOf(given) &&
           std::all_of(inputs.begin(), inputs.end(), [&](const Cell &input) {
               return *inputMatrix(scene, input.stage, input.head) ==
                      *inputMatrix(given, input.stage, input.head);
           });
}

} // namespace attention
