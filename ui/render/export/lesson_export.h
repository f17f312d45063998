#pragma once

#include "ui/render/export/export.h"

namespace attention {

enum class Notes { LeftOut, UnderSlides };

/// Writes the scene's lesson, or else its pages, as a vector PDF with a page for each reveal.
/// If it is cancelled or throws an Error, any old file stays as it was.
ExportSteps lessonExport(const QString &path, const Scene &scene, const ExportOptions &options,
                         Notes notes = Notes::LeftOut);

} // namespace attention
