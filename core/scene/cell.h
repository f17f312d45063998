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
    int layer = 0; ///< counted from the layer on show: −1 is the one before it

    Cell() = default;
    Cell(Stage stage, int head, int row = all, int column = all, int layer = 0)
        : stage(stage), head(stageInfo(stage).perHead ? head : 0), row(row), column(column),
          layer(stageInfo(stage).perLayer ? layer : 0) {}

    /// Another region of the same stage.
    Cell at(int otherRow, int otherColumn = all) const {
        return {stage, head, otherRow, otherColumn, layer};
    }
    /// The same region of another stage.
    Cell in(Stage other) const { return {other, head, row, column, layer}; }
    Cell gradient() const { return in(gradientOf(stage)); }

    bool isSingle() const { return row != all && column != all; }
    /// True if the two regions have an entry in common.
    bool overlaps(const Cell &other) const {
        return stage == other.stage && head == other.head && layer == other.layer &&
               (row == all || other.row == all || row == other.row) &&
               (column == all || other.column == all || column == other.column);
    }
    /// True if the scene keeps this stage, as opposed to computing it or lacking it.
    bool isInputOf(const Scene &scene) const {
        const Matrix *input = head >= 0 && head < scene.headCount()
                                  ? inputMatrix(scene, stage, head, layer)
                                  : nullptr;
        return input && !input->empty();
    }

    bool operator==(const Cell &) const = default;
};

inline const Matrix *inputMatrix(const Scene &scene, const Cell &region) {
    return inputMatrix(scene, region.stage, region.head, region.layer);
}
inline Matrix *inputMatrix(Scene &scene, const Cell &region) {
    return inputMatrix(scene, region.stage, region.head, region.layer);
}

} // namespace attention
