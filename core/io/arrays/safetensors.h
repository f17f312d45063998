#pragma once

#include "core/io/files/elements.h"

#include <QList>
#include <QMap>
#include <QStringList>

#include <memory>
#include <optional>

namespace attention {

/// One row-major array. It points into its Safetensors, which must outlive it.
struct Tensor {
    QList<qint64> shape;
    qint64 size = 0; ///< the product of the shape
    ElementType type;
    const char *data = nullptr; ///< may be unaligned

    /// Converts elements [first, first + count), which must exist. For float and double.
    template <class T>
    void read(qint64 first, qint64 count, T *target) const {
        convertElements(data + first * type.bytes, type, count, target);
    }
};

/// A .safetensors file whose header has been checked. Copies share the bytes.
class Safetensors {
public:
    /// Maps the file, so only what is read costs time and memory. Throws an Error naming it.
    static Safetensors open(const QString &path);
    /// Several files as one. Throws an Error naming the file at fault.
    static Safetensors openShards(const QStringList &paths);
    /// The files beside an index that it names, in order. Throws an Error naming the index.
    static QStringList shardsOf(const QString &indexPath);
    /// Throws an Error with the cause.
    static Safetensors parse(const QByteArray &bytes);

    /// In alphabetical order.
    QStringList names() const { return m_entries.keys(); }
    bool contains(const QString &name) const { return m_entries.contains(name); }
    /// Throws an Error, without the file's name, if it is absent or of an unsupported type.
    Tensor tensor(const QString &name) const;

private:
    struct Entry {
        QString typeName;
        std::optional<Tensor> tensor; ///< absent if the type is unsupported
    };

    Safetensors() = default;
    Safetensors(QByteArrayView bytes, std::shared_ptr<const void> owner);

    QList<std::shared_ptr<const void>> m_owners;
    QMap<QString, Entry> m_entries;
};

} // namespace attention
