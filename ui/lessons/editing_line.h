#pragma once

namespace attention {

class Lessons;

/// The line in the window's top right corner that says where edits go. It is blank until the lesson
/// or its tab has been opened.
void addEditingLine(Lessons &lessons);

} // namespace attention
