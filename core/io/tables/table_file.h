#pragma once

#include "core/io/files/table.h"

namespace attention {

/// A file, and for an archive the array in it.
struct TableSource {
    QString path;
    QString name; ///< may be empty if the archive holds one array

    /// Reads "FILE" or "FILE:NAME". Only a colon after .npz or .safetensors starts a name.
    static TableSource parse(const QString &text);
    QString text() const { return name.isEmpty() ? path : path + ':' + name; }
};

/// By the extension: .npy, .npz or .safetensors.
bool isArrayFile(const QString &path);
/// By the extension: an array file, or what spreadsheets and PyTorch write.
bool isTableFile(const QString &path);

/// The arrays in a .npz or .safetensors file; empty for any other kind. Errors name the file.
QStringList arrayNames(const QString &path);

/// Reads .npy, .npz and .safetensors by extension, and anything else as text. Errors name the file.
Table readTable(const TableSource &source);

} // namespace attention
