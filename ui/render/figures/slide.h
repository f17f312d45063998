#pragma once

#include "ui/render/draw/sheet.h"

namespace attention {

/// One click of a lesson: a step, and how many of its hidden regions have been revealed.
struct LessonPlace {
    int step = 0;
    int revealed = 0;

    auto operator<=>(const LessonPlace &) const = default;
};

/// The scene with a lesson: its own, or else a step for each of its pages. With
/// `queriesInColumns`, every step is drawn that way.
Scene withLesson(Scene scene, bool queriesInColumns = false);
/// One for each hidden region, or for each stop of its motion or each point after the first. A
/// question and its answer take a click even if nothing is hidden.
int revealsOf(const Step &step);
/// Where a click leads; nothing after the last one.
std::optional<LessonPlace> placeAfter(const Lesson &lesson, LessonPlace place);

/// Inputs that differ between two scenes, the first few of them. Nothing stands for temperature.
using ChangedInputs = QList<std::optional<Cell>>;
ChangedInputs changedInputs(const Scene &before, const Scene &after);

/// What a slide shows around its figure. The words come with the frame's scene.
struct Slide {
    LessonPlace place;
    int stepCount = 0;
    Scene resting;                    ///< where the gauges start; see restingScene
    ChangedInputs gauges;             ///< drawn as small sliders along the bottom
    bool previews = false;            ///< for its author, the points that still wait are faint
    std::optional<double> count = {}; ///< the student's, in a challenge that asks for one
    QString hint = {}, nudge = {};    ///< see ChallengePlayer
};

/// The layout units for a screen or page: 600 high unless it is narrower than 4:3, so that the
/// smallest text, of 15, is 1/40 of its height.
QSizeF slideSize(QSizeF proportions);

/// A slide narrower than this, as on a phone, stacks its parts and may come out taller.
inline constexpr double narrowSlideWidth = 700;

/// A step's title, number and caption around its card or the figure of `frame`, whose scene is from
/// sceneAtStep.
Picture composeSlide(const Slide &slide, const Frame &frame, const Theme &theme, QSizeF size,
                     SteadyScales *scales = nullptr);
/// What the step compares with; null if it does not. Throws an Error if that overflows.
SnapshotPtr baselineOf(const Scene &saved, const Step &step, const Snapshot *known = nullptr);

/// These give a place exactly as the lesson has it, and share what results they can with `known`.
/// They throw an Error if its numbers overflow.
Frame frameAtStep(const Scene &saved, LessonPlace place, const Snapshot *known = nullptr);
Picture composeStep(const Scene &saved, LessonPlace place, const Theme &theme, QSizeF size,
                    const Snapshot *known = nullptr);

/// The title of the frame's step as plain text, or else that of its figure.
QString stepTitle(const Frame &frame);
/// The same for a scene from sceneAtStep, with "?" for numbers that would take long to compute.
QString quickTitle(const Scene &shown);

} // namespace attention
