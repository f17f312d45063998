#include "core/base/messages.h"
#include "core/lesson/edits.h"
#include "core/scene/random_scene.h"
#include "core/teach/placeholder_syntax.h"
#include "core/teach/placeholders.h"

#include <cstdint>
#include <cstdlib>

using namespace attention;

// The input is a caption, then "~" and a new name for the first token.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    static const Snapshot before(randomScene({.heads = 2}, 1));
    const QString input = QString::fromUtf8(QByteArrayView(data, qsizetype(size)));
    const QString caption = input.section('~', 0, 0), name = input.section('~', 1);
    fillPlaceholders(caption, {before});
    withStandIns(caption);
    const bool wasSound = placeholderProblems(caption, before.scene(), 0).isEmpty();

    const QString numbers = "{weights[t1,t2]} {max q[t1,*]@2:%} {x[#1,x2]:5} "
                            "{if q[t1,#1] > q[t2,#1] | {k[t1,#1]} | {v[t1,#1]}} ";
    Scene scene = before.scene();
    scene.lesson.steps << Step{.title = numbers + "{t1}", .caption = caption};
    renameEntry(scene, Axis::Queries, 0, 0, name);
    const Snapshot after(scene, &before);
    const Step &step = scene.lesson.steps.first();
    // A long name can take a formula past its limit.
    const bool staysSound =
        wasSound && (!caption.contains('$') || step.caption.size() < longestFormula);
    if (fillPlaceholders(step.title, {after}) !=
            fillPlaceholders(numbers, {before}) + isolated(name) ||
        (staysSound && !placeholderProblems(step.caption, scene, 0).isEmpty()))
        std::abort();
    return 0;
}
