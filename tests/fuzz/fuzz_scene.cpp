#include "core/base/error.h"
#include "core/graph/snapshot.h"
#include "core/io/scene/packed_scene.h"
#include "core/io/scene/scene_file.h"
#include "core/lesson/edits.h"
#include "core/lesson/lesson_play.h"
#include "core/lesson/lesson_record.h"

#include <cmath>
#include <cstdint>
#include <cstdlib>

using namespace attention;

namespace {

void checkReadsBack(const Scene &scene) {
    if (parseScene(serialiseScene(scene)) != scene)
        std::abort();
}

// Nothing here may throw for a scene that was accepted.
void exercise(Scene scene) {
    checkReadsBack(scene);
    for (const Step &step : std::as_const(scene.lesson.steps)) {
        const Scene shown = sceneAtStep(scene, step);
        stepFromView(scene, shown, viewOfStep(shown, 0), step.scene);
    }
    const bool wasSound = lessonProblems(scene).isEmpty();
    renameEntry(scene, Axis::Queries, 0, 0, scene.title);
    moveEntry(scene, Axis::Keys, 0, 0, scene.keyCount() - 1);
    if (wasSound && !lessonProblems(scene).isEmpty())
        std::abort();
    if (scene.queryCount() > 1)
        removeEntry(scene, Axis::Queries, 0, 0);
    setCrossAttention(scene, !scene.context);
    checkReadsBack(scene);
}

} // namespace

// The input is tried as the scene in a link, and as a scene file. A recovery copy is such a file
// below one line that Qt reads.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    const QByteArray bytes = QByteArrayView(data, qsizetype(size)).toByteArray();
    failureOf([&] { unpackScene(bytes, 1 << 16); });
    Scene scene;
    try {
        scene = parseScene(bytes);
        if (!std::isfinite(Snapshot(scene).matrix(Stage::Combined, 0)(0, 0)))
            std::abort();
    } catch (const Error &) {
        return 0;
    }
    exercise(scene);
    return 0;
}
