#pragma once

#include "core/graph/snapshot.h"
#include "core/io/files/table.h"

namespace attention {

enum class TableFormat { Csv, Tsv, Markdown, Latex };

/// Whether people read the format, so that its numbers are always rounded.
inline bool isForReading(TableFormat format) {
    return format == TableFormat::Markdown || format == TableFormat::Latex;
}

/// A cell of CSV that a spreadsheet reads as this text, and never as a formula, number or date.
QString csvName(const QString &name);

/// A labelled table as UTF-8 text in which every name stays text. Without `decimals`, CSV and TSV
/// are exact and they can be read back; Markdown and LaTeX have three.
QByteArray formatTable(const Table &table, TableFormat format, std::optional<int> decimals = {});

/// A stage with the labels of its axes. Throws an Error if the scene lacks it.
Table stageTable(const Snapshot &snapshot, Stage stage, int head);

} // namespace attention
