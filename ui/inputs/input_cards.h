#pragma once

#include "core/scene/cell.h"

namespace attention {

/// A card of sliders for one row or one column of an input, or a line of buttons that add entries.
struct InputCard {
    Cell region;        ///< a row or a column
    int sliders = 0;    ///< 0 for a line of buttons
    QList<Axis> addsTo; ///< the buttons' axes

    /// Too many sliders to be of use unasked, so the card starts folded.
    bool isLong() const { return sliders > 32; }
    bool isRow() const { return region.row != Cell::all; }
    /// The axis that the card itself is an entry of, and its place there.
    Axis axis() const {
        return isRow() ? stageInfo(region.stage).rows : stageInfo(region.stage).columns;
    }
    int index() const { return isRow() ? region.row : region.column; }
    Axis sliderAxis() const {
        return isRow() ? stageInfo(region.stage).columns : stageInfo(region.stage).rows;
    }
    Cell cell(int slider) const {
        return {region.stage, region.head, isRow() ? region.row : slider,
                isRow() ? slider : region.column};
    }
    bool operator==(const InputCard &) const = default;
};

/// A card for each token: its profile, or what the head gives directly.
QList<InputCard> tokenCards(const Scene &scene, int head);
/// A card for each column of the head's W_Q, W_K and W_V, and of W_O, for each bias, and for
/// each of a block's hidden units and gains.
QList<InputCard> matrixCards(const Scene &scene, int head);

} // namespace attention
