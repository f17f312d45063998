#pragma once

#include "core/io/files/table.h"
#include "core/scene/stage.h"

namespace attention {

/// How a file stores a weight matrix. The scene, like the paper, is in × out; PyTorch's Linear is
/// out × in.
enum class WeightsLayout { InOut, OutIn };

/// A table that is to replace one input.
struct TableLoad {
    Stage stage = Stage::X;
    int head = 0;
    QString source; ///< the file, or what to call pasted text, for messages
    Table table;
    int heads = 0;             ///< how many the array that it is a part of has; 0 without that axis
    bool isMask = false;       ///< it replaces the mask, and not the stage
    bool isOfModule = false;   ///< it is one of a whole module's matrices, and already in × out
    bool bringsTraits = false; ///< the scene is to take the columns of x, even if some are its own

    /// The source, and the head if it has several, for messages.
    QString place() const;
};

/// How one table went into the scene.
struct LoadReport {
    Stage stage = Stage::X;
    int head = 0;
    QString source;
    /// The numbers and labels as the scene now has them. Its notes say what the reader skipped,
    /// which layout was assumed, and how rows and columns were matched.
    Table table;
    bool transposed = false; ///< the file has rows where the scene has columns
    bool isMask = false;
};

struct LoadResult {
    Scene scene;
    QList<LoadReport> reports; ///< inputs first, then weights, in the order of computation
    QStringList notes;         ///< what else changed in the scene
    bool isNewScene = false;   ///< it keeps nothing of the old one, so must not be saved over it

    /// Those of each source in a line, and then the rest.
    QStringList allNotes() const;
};

/// The stages that a table can replace or add.
std::span<const Stage> loadableStages();
/// True for the stages that a WeightsLayout applies to.
bool isWeights(Stage stage);

/// To within rounding, as attention weights do. A row may also be all 0.
bool rowsAddUpToOne(const Matrix &matrix);

/// A valid copy of the scene with all the tables in place; of two for one stage, the later counts.
/// Shapes need only agree after the last. Throws an Error that names the source and the cause.
LoadResult applyLoads(const Scene &scene, const QList<TableLoad> &loads, WeightsLayout layout);

/// Rows by columns, as in "3×6".
QString shapeText(const Matrix &matrix);

} // namespace attention
