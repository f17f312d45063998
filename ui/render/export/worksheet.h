#pragma once

#include "core/teach/exercise.h"
#include "ui/render/export/export.h"

namespace attention {

enum class Paper { A4, Letter };
/// In pixels, at 96 to the inch.
QSizeF paperSize(Paper paper);

struct WorksheetOptions {
    ExerciseOptions exercise;
    Paper paper = Paper::A4;
    std::optional<int> seed; ///< for fresh numbers; without one, several copies use the seed 1
    int copies = 1;
};

struct Worksheet {
    Exercise exercise;
    QString mark;            ///< tells which key goes with which sheet; may be empty
    std::optional<int> seed; ///< for the key alone, since it would make the key again
};

/// Throws an Error if the scene cannot be done by hand.
std::vector<Worksheet> makeWorksheets(const Scene &scene, const WorksheetOptions &options);

enum class WorksheetSide { Questions, Key };
std::vector<Picture> worksheetPages(const Worksheet &worksheet, WorksheetSide side, Paper paper);

/// Writes both PDF files or neither.
ExportSteps worksheetsExport(const QString &path, const QString &keyPath, const Scene &scene,
                             const WorksheetOptions &options);

} // namespace attention
