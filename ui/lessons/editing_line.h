#pragma once

namespace attention {

class Lessons;

/// The line in the window's top right corner that says where edits go.
void addEditingLine(Lessons &lessons);

} // namespace attention
