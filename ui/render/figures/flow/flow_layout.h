#pragma once

#include "ui/render/draw/colour_scale.h"

namespace attention {

/// Where the parts of the flow go. It runs along x, from the inputs to the output, and each token
/// has a lane across it: the keys', then the queries', then the values'. `turn` takes that to the
/// sheet, where with queries in columns it runs downwards.
struct FlowLayout {
    struct Lane {
        int token = 0;
        double middle = 0;
    };

    /// Short of room it keeps the listener and those it hears most, and the first columns.
    FlowLayout(const Sheet &sheet, const QRectF &area, int listener);

    QRectF rect(Interval along, Interval across) const;
    Interval band(const Lane &lane) const;
    /// The room for a heading ahead of a group of lanes.
    Interval before(const std::vector<Lane> &lanes) const;
    Interval outputHeading() const;
    /// Across the lanes, the size of the listener's face or chip at the output.
    double outputBreadth() const;
    /// Where the listener's shares run back to the gates, between the queries and the values.
    double wayBack() const;
    double crossingPitch() const { return (scores.high - scores.low) / double(keys.size()); }
    /// Where the key in this place crosses the queries' lanes.
    double crossing(std::size_t place) const {
        return scores.low + (double(place) + 0.5) * crossingPitch();
    }
    /// How many of a stage's columns are on show.
    int columnsOf(Stage stage) const;
    /// In cells of this width. Where numbers may be negative and a minus has no room, it is 0.
    double numberSize(double width, const ColourScale &scale) const;

    QTransform turn;
    bool hasInputs = false;
    double textSize = 0;

    std::vector<Lane> keys, queries, values;
    std::optional<double> others; ///< after the values, the lane of the keys that are not on show
    Lane output;
    double thickness = 0, keyPitch = 0, queryPitch = 0, heading = 0, keyBadge = 0;

    Interval names, inputCells, badges, keyCells, valueCells, scores, weights, outputBadge,
        outputCells;
    double gate = 0; ///< where a value is multiplied by its weight

    // These are on the sheet.
    double top = 0;
    QRectF restOfLayer;          ///< empty if there is no room
    bool isBesideOutput = false; ///< that is, and not above it
    QRectF note;
    QString omitted; ///< says what is not on show, if anything

private:
    void layOut(const QRectF &area, int listener);
    void layLanes(Interval across, int listener);
    void layStations(Interval along);

    const Sheet &m_sheet;
    bool m_downwards;
};

} // namespace attention
