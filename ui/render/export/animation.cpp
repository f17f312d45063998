#include "ui/render/export/animation.h"

#include "core/graph/training.h"
#include "core/io/files/files.h"
#include "ui/render/export/gif_writer.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/figure.h"

#include <QBuffer>

namespace attention {
namespace {

// A colour scale that diverges must stay centred on zero.
Interval covering(Interval a, Interval b) {
    Interval both{std::min(a.low, b.low), std::max(a.high, b.high)};
    const double reach = std::max(-both.low, both.high);
    return a.low == -a.high || b.low == -b.high ? Interval{-reach, reach} : both;
}

Picture pictureOf(const Frame &frame, const ExportOptions &options, SteadyScales *scales) {
    return composeFigure(frame, Theme::of(options.theme), options.parts,
                         layoutSize(frame, options.size), scales);
}

// The first steps do the most, so they have the most pictures.
Animation runOf(const Subject &subject, const ExportOptions &options) {
    constexpr int mostPictures = 60, tick = 8, rest = 200;
    const Scene &start = subject.scene();
    const auto run = std::make_shared<TrainingRun>(start);
    if (run->now().hasArrived())
        throw Error(tr("the goal is met already; go back to before the run to export it"));
    const int most = std::min(start.training.steps, mostStepsAtOnce(start));
    while (run->step() < most && !run->now().hasArrived() && !run->now().hasDiverged())
        run->at(run->step() + 1);
    QList<int> steps{0};
    for (int picture = 1; steps.last() < run->step(); ++picture)
        steps << std::clamp(int(std::pow(run->step(), double(picture) / mostPictures)),
                            steps.last() + 1, run->step());
    Animation animation{int(steps.size()), [=](int index, SteadyScales *scales) {
                            const Frame frame(
                                std::make_shared<Snapshot>(run->at(steps[index]).scene()),
                                subject.view, subject.baseline);
                            return pictureOf(frame, options, scales);
                        }};
    for (int index = 0; index < animation.pictureCount; ++index)
        animation.shots.append({index, index == 0 || index + 1 == steps.size() ? rest : tick});
    return animation;
}

} // namespace

void Animation::cover(SteadyScales &all, int index) const {
    SteadyScales own;
    pictureAt(index, &own);
    for (auto range = own.ranges.cbegin(); range != own.ranges.cend(); ++range)
        all.ranges.insert(range.key(), covering(*range, all.ranges.value(range.key(), *range)));
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it outlives its caller.
ExportSteps animationExport(QString path, Animation animation, ExportOptions options) {
    requireExtension(path, "gif");
    options.transparent = false;
    // Frames are painted again for each pass, which is quick, while keeping them would not be
    // small.
    const int total = 2 * animation.pictureCount + int(animation.shots.size());
    int done = 0;
    SteadyScales scales{.held = true};
    for (int index = 0; index < animation.pictureCount; ++index) {
        co_yield {done, total};
        ++done;
        animation.cover(scales, index);
    }
    const auto imageAt = [&](int index) {
        return renderImage(animation.pictureAt(index, &scales), options);
    };
    ColourCensus census;
    for (int index = 0; index < animation.pictureCount; ++index) {
        co_yield {done, total};
        ++done;
        census.count(imageAt(index));
    }
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    { // The writer ends the GIF as it goes.
        GifWriter gif(buffer, options.size, census);
        for (const Animation::Shot &shot : std::as_const(animation.shots)) {
            co_yield {done, total};
            ++done;
            gif.add(imageAt(shot.picture), shot.centiseconds);
        }
    }
    co_yield {total, total};
    writeFile(path, buffer.data());
}

bool hasMotion(const Subject &subject) {
    return beatsOf(subject.view.figure) > 0 || canLearn(subject.scene());
}

Animation motionOf(const Subject &subject, const ExportOptions &options) {
    constexpr int tick = 5, rest = 70, lastRest = 220; // Hundredths of a second.
    constexpr int perBeat = beatMs / (10 * tick);
    const int beats = beatsOf(subject.view.figure);
    if (beats == 0 && canLearn(subject.scene()))
        return runOf(subject, options);
    if (beats == 0) {
        QStringList names;
        for (const FigureInfo &figure : figuresOf(subject.scene(), subject.view.head))
            if (!figure.beats.isEmpty())
                names << figure.name;
        throw Error(tr("\"%1\" has no motion of its own; these have: %2")
                        .arg(subject.view.figure, names.join(", ")));
    }
    Animation animation{beats * perBeat + 1, [subject, options](int index, SteadyScales *scales) {
                            View view = subject.view;
                            view.progress = double(index) / perBeat;
                            const Frame frame(subject.snapshot, view, subject.baseline);
                            return pictureOf(frame, options, scales);
                        }};
    for (int index = 0; index < animation.pictureCount; ++index)
        animation.shots.append({index, index % perBeat == 0 ? rest : tick});
    animation.shots.last().centiseconds = lastRest;
    return animation;
}

} // namespace attention
