#pragma once

namespace attention {

class Lessons;
class SceneFiles;

/// The Lesson menu, the Present button, and on the first start an offer to take the lesson.
void addLessonActions(Lessons &lessons, SceneFiles &files);

} // namespace attention
