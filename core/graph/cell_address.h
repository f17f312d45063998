#pragma once

#include "core/graph/graph.h"

// A label is written as it is, or in double quotes with any quote doubled, or as its #position.
// An exact match wins; otherwise letter case and surrounding spaces are ignored.
namespace attention {

/// Reads "weights[Emma,Alex]" or "x[#2,#1]". A suffix "@2" names another head than `head`,
/// and "@3.2" that head in layer 3.
/// Throws an Error that names the cause and offers the choices.
Cell parseCell(const Scene &scene, const QString &address, int head);
/// As parseCell, and also "weights", "weights[Emma,*]" and "weights[*,Alex]".
Cell parseRegion(const Scene &scene, const QString &address, int head);
/// Reads one label or #position on an axis.
int parseIndex(const Scene &scene, Axis axis, int head, const QString &text);
/// As parseIndex, with nothing in place of an Error.
std::optional<int> findIndex(const Scene &scene, Axis axis, int head, const QString &text);
/// "x[Alex,spicy]=0.5" as the address and what follows the equals sign. Throws an Error if there
/// is none.
std::pair<QString, QString> splitAssignment(const QString &text);

/// Text that parseRegion reads back, given the same `head`: labels where they are unambiguous.
QString formatCell(const Scene &scene, const Cell &cell, int head);
QString formatIndex(const Scene &scene, Axis axis, int head, int index);

/// An address taken apart, whether or not its labels exist.
struct AddressParts {
    Stage stage = Stage::X;
    QString row = "*";
    QString column = "*";
    std::optional<int> head;  ///< from the suffix; Step::removedHead for "@removed"
    std::optional<int> layer; ///< from the suffix, counted from the first; only with a head

    QString text() const;
    bool operator==(const AddressParts &) const = default;
};
/// The scene settles which comma separates unquoted labels. Throws an Error on bad syntax.
AddressParts splitAddress(const Scene &scene, const QString &address, int head);

QString quoteLabel(const QString &label);
/// Stands in for an entry that was removed. It never resolves, whatever is added later.
QString removedIndex(const QString &label);
/// The first `wanted` at or after `from` that is not inside a quoted label, or -1.
qsizetype indexOutsideQuotes(QStringView text, QChar wanted, qsizetype from);

} // namespace attention
