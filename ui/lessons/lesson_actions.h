#pragma once

namespace attention {

class Lessons;
class SceneFiles;

/// The Lesson menu and the Present button.
void addLessonActions(Lessons &lessons, SceneFiles &files);

} // namespace attention
