#pragma once

#include "ui/state/lesson_player.h"

namespace attention {

class LessonView;

/// While a step is edited, a double click reaches every word of its slide. The step's own words go
/// to `showField`. Names and subtitles are edited in place, and change in the scene of `source` if
/// the step follows that.
void offerRewording(LessonView &view, LessonPlayer &player, Document &source,
                    const std::function<void(QString Step::*)> &showField);

} // namespace attention
