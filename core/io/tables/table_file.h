#pragma once

#include "core/io/arrays/array.h"
#include "core/io/tables/roles.h"

namespace attention {

/// A file, and the array or sheet in it.
struct TableSource {
    QString path;
    QString name; ///< may be empty if an archive holds one array, or for a workbook's first table

    /// Reads "FILE" or "FILE:NAME". Only a colon after .npz, .safetensors or .xlsx starts a name.
    static TableSource parse(const QString &text);
    QString text() const { return name.isEmpty() ? path : path + ':' + name; }
};

/// What a file or the clipboard holds, before it has a use: cells with roles, or an array.
struct Contents {
    std::optional<cells::Roles> roles;
    std::optional<Array> array;
    QStringList tokens, keyTokens; ///< saved beside the array; or empty
    std::optional<Table> table;    ///< of the cells, unless a fault is in the way

    void setRoles(const cells::Roles &newRoles);
};

/// By the extension: .npy, .npz or .safetensors.
bool isArrayFile(const QString &path);
/// By the extension: an array file, or what spreadsheets and PyTorch write.
bool isTableFile(const QString &path);

/// The arrays or sheets in a file that has several; else empty. Errors name the file.
QStringList partNames(const QString &path);

/// Reads array files and .xlsx by extension, and anything else as text. Errors name the file.
Contents readContents(const TableSource &source, const cells::RoleChoice &choice = {});
/// A table, word vectors or a Python array. Throws an Error with the place and cause.
Contents parseContents(const QByteArray &bytes, const cells::RoleChoice &choice = {});

} // namespace attention
