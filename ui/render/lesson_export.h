#pragma once

#include "ui/render/export.h"

namespace attention {

/// Writes the scene's lesson, or else its pages, as a vector PDF with a page for each reveal.
/// `proceed` is told the pages done and their total. If it returns false, or an Error is thrown,
/// any old file stays as it was. Returns whether the file was written.
bool exportLesson(const QString &path, const Scene &scene, const ExportOptions &options,
                  const std::function<bool(int, int)> &proceed = {});

} // namespace attention
