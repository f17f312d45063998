#pragma once

#include "core/teach/pooled_weights.h"
#include "ui/render/draw/sheet.h"

namespace attention::figures {

/// Where the query on show looks, as the audience may see it. Queries and keys count in the units
/// of `weights`.
struct Gaze {
    explicit Gaze(const Sheet &sheet);

    PooledWeights weights;
    QList<Cell> hidden;
    int query = 0;          ///< the one pointed at, else the one picked, else the usual one
    std::optional<int> key; ///< of the traced cell
    bool isPicked = false;  ///< the query is not merely the usual one
    bool awaitsKey = false; ///< the next click picks the key
    Row shares;             ///< for each key; 0 if hidden
    double limit = 1;       ///< the share that gets the strongest colour

    bool isHidden(int ofQuery, int ofKey = Cell::all) const;
    double strength(int ofKey) const { return shares[ofKey] / limit; }
    /// Up to `most` keys that are worth a mark, strongest first.
    std::vector<int> leadingKeys(int most) const;
    /// A key's share in percent, or what stands for a hidden one.
    QString shown(const Sheet &sheet, int ofKey) const;
    /// The query's row in one head, or nothing if any of it is hidden.
    Row rowInHead(const Sheet &sheet, int head) const;

    /// A click in `rect` picks this query, or this key with the query on show.
    void linkQuery(Sheet &sheet, int ofQuery, const QRectF &rect) const;
    void linkKey(Sheet &sheet, int ofKey, const QRectF &rect) const;
};

/// “noodles”
QString inQuotes(const TextUnit &unit);
/// For FigureInfo::summary.
QString gazeSentence(const Sheet &sheet);
/// Says how the weights were pooled, if they were, in a strip cut off the top of `area`.
void drawPoolingNote(Sheet &sheet, const Gaze &gaze, QRectF &area);
/// The colours from 0 to `limit`, at the right of `strip` if they fit. `saturates` if shares may
/// lie beyond.
void drawShareScale(Sheet &sheet, QRectF strip, double limit, bool saturates);
/// True if the query's row can be shown for every head at once.
bool showsEachHead(const Sheet &sheet);
/// A head's own name if that fits, or its number; in bold if it is the one on show.
void drawHeadLabel(Sheet &sheet, int head, const QRectF &rect, Qt::Alignment align);

} // namespace attention::figures
