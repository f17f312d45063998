#pragma once

#include "core/scene/stage.h"

namespace attention {

/// One entry of one stage. With `all` as its row or column it is a region: a whole row, column or
/// stage. The same address serves selection, edits, lessons and the command line.
struct Cell {
    static constexpr int all = -1;

    Stage stage = Stage::X;
    int head = 0; ///< 0 for stages that all heads share
    int row = all;
    int column = all;

    Cell() = default;
    Cell(Stage stage, int head, int row = all, int column = all)
        : stage(stage), head(stageInfo(stage).perHead ? head : 0), row(row), column(column) {}

    bool isSingle() const { return row != all && column != all; }
    /// True if the two regions have an entry in common.
    bool overlaps(const Cell &other) const {
        return stage == other.stage && head == other.head &&
               (row == all || other.row == all || row == other.row) &&
               (column == all || other.column == all || column == other.column);
    }
    bool existsIn(const Scene &scene) const {
        if (!hasStage(scene, stage, head))
            return false;
        const Shape shape = shapeOf(scene, stage, head);
        return row < shape.rows && column < shape.columns;
    }
    bool isInputOf(const Scene &scene) const { return inputMatrix(scene, stage, head) != nullptr; }

    bool operator==(const Cell &) const = default;
};

} // namespace attention
