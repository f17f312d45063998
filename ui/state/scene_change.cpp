#include "ui/state/scene_change.h"

#include "core/scene/inputs.h"
#include "core/scene/scene.h"

namespace attention {

// Each known part is put back as it was, so a field that is not listed here counts as structure.
SceneChange changeBetween(const Scene &before, Scene after) {
    SceneChange change;
    const auto putBack = [&](ScenePart part, auto &now, const auto &old) {
        if (now != old) {
            change |= part;
            now = old;
        }
    };
    putBack(ScenePart::Options, after.options, before.options);
    putBack(ScenePart::Options, after.decimals, before.decimals);
    putBack(ScenePart::Options, after.sliderRange, before.sliderRange);
    putBack(ScenePart::Options, after.training, before.training);
    putBack(ScenePart::Values, after.lossCurve, before.lossCurve);
    if (after.goal && before.goal && after.goal->stage == before.goal->stage)
        putBack(ScenePart::Values, after.goal, before.goal);
    if (after.model && before.model)
        putBack(ScenePart::Values, after.model->prediction, before.model->prediction);
    putBack(ScenePart::Words, after.title, before.title);
    putBack(ScenePart::Words, after.story, before.story);
    putBack(ScenePart::Words, after.glossary, before.glossary);
    putBack(ScenePart::Lesson, after.lesson, before.lesson);
    if (const auto inputs = inputsOf(before); inputs == inputsOf(after))
        for (const Cell &input : inputs) {
            const Matrix &old = *inputMatrix(before, input);
            Matrix &now = *inputMatrix(after, input);
            if (now.rows() == old.rows() && now.columns() == old.columns())
                putBack(ScenePart::Values, now, old);
        }
    return change.setFlag(ScenePart::Structure, after != before);
}

} // namespace attention
