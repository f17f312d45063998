#pragma once

#include "core/base/error.h"
#include "core/base/matrix.h"
#include "core/scene/options.h"

#include <QStringList>

#include <array>
#include <optional>
#include <vector>

namespace attention {

/// A scene file's JSON. Lists of rows are packed as they are read, so a matrix costs eight bytes
/// an entry.
struct JsonNode {
    enum Kind { Null, Flag, Number, Text, List, Object, Numbers, Flags };

    Kind kind = Null;
    QString key;                    ///< for a member of an object
    double number = 0;              ///< for Number, and 1 or 0 for Flag
    QString text;                   ///< for Text
    std::vector<JsonNode> children; ///< for List and Object, in the file's order
    Matrix numbers;                 ///< for Numbers, with NaN for null
    Mask flags;                     ///< for Flags
};

/// Throws an Error with the line and column of bad syntax, or the path of a repeated key or of an
/// uneven matrix.
JsonNode parseJsonTree(const QByteArray &json);

/// A node and the path that error messages give for it, such as "heads[2].w_k". Each accessor
/// throws an Error if the node is of another kind.
class JsonValue {
public:
    explicit JsonValue(const JsonNode &node, QString path = {})
        : m_node(&node), m_path(std::move(path)) {}

    const JsonNode &node() const { return *m_node; }
    [[noreturn]] void refuse(const QString &cause) const;
    /// The result of `work`, whose Error becomes one about this node.
    template <class Work>
    auto blame(const Work &work) const {
        try {
            return work();
        } catch (const Error &error) {
            refuse(error.message());
        }
    }

    bool flag() const;
    double number() const;
    int integer(int lowest, int highest) const;
    QString text() const;
    QStringList texts() const;
    QList<int> integers(int lowest, int highest) const;
    Matrix matrix() const;
    /// As `matrix`, and an entry may be null, which gives NaN.
    Matrix matrixWithGaps() const;
    /// A plain list of numbers, as one row.
    Matrix row() const;
    std::vector<JsonValue> items() const;
    std::array<JsonValue, 2> twoNumbers() const;
    std::vector<JsonValue> members() const;

    /// Refuses a member with any other key, and suggests the nearest.
    void allowKeys(const QStringList &keys) const;
    std::optional<JsonValue> find(const QString &key) const;
    JsonValue require(const QString &key) const;

private:
    const JsonNode &as(JsonNode::Kind kind, const char *complaint) const;

    const JsonNode *m_node;
    QString m_path;
};

/// The path of a list's item, counted from 1, or of an object's member.
QString itemPath(const QString &parent, std::size_t index);
QString memberPath(const QString &parent, const QString &key);

} // namespace attention
