#pragma once

#include "ui/render/draw/sheet.h"

namespace attention {

/// One click of a lesson: a step, and how many of its hidden regions have been revealed.
struct LessonPlace {
    int step = 0;
    int revealed = 0;

    auto operator<=>(const LessonPlace &) const = default;
};

/// The scene with a lesson: its own, or else a step for each of its pages.
Scene withLesson(Scene scene);
/// One for each hidden region. A question and its answer take a click even if nothing is hidden.
int revealsOf(const Step &step);
/// Where a click leads; nothing after the last one.
std::optional<LessonPlace> placeAfter(const Lesson &lesson, LessonPlace place);

/// Inputs that differ between two scenes, the first few of them. Nothing stands for temperature.
using ChangedInputs = QList<std::optional<Cell>>;
ChangedInputs changedInputs(const Scene &before, const Scene &after);

/// What a slide shows around its figure.
struct Slide {
    const Scene &saved; ///< has the lesson
    LessonPlace place;
    const Scene &resting; ///< `saved` in the step's order of tokens: where the gauges start
    ChangedInputs gauges; ///< drawn as small sliders along the bottom
};

/// `saved` with the step's order of tokens, and none of its other changes.
Scene restingScene(const Scene &saved, int step);

/// The layout units for a screen or page: 600 high unless it is narrower than 4:3, so that the
/// smallest text, of 15, is 1/40 of its height.
QSizeF slideSize(QSizeF proportions);

/// A step's title, number and caption around `frame`'s figure.
Picture composeSlide(const Slide &slide, const Frame &frame, const Theme &theme, QSizeF size,
                     SteadyScales *scales = nullptr);
/// These give a place exactly as the lesson has it. They throw an Error if its numbers overflow.
Frame frameAtStep(const Scene &saved, LessonPlace place, int decimals = 3);
Picture composeStep(const Scene &saved, LessonPlace place, const Theme &theme, QSizeF size,
                    int decimals = 3);
/// The step's title with its placeholders filled, or else that of its figure.
QString stepTitle(const Step &step, const Frame &frame);

} // namespace attention
