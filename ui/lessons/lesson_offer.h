#pragma once

namespace attention {

class Lessons;

/// A line under the canvas that offers the lesson of a scene that has just been opened.
void addLessonOffer(Lessons &lessons);

} // namespace attention
