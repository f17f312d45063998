#include "core/io/files/json_tree.h"

#include "core/base/messages.h"

#include <cmath>

namespace attention {

QString itemPath(const QString &parent, std::size_t index) {
    return parent + '[' + QString::number(index + 1) + ']';
}

QString memberPath(const QString &parent, const QString &key) {
    const QString name = key.left(64).simplified();
    return parent.isEmpty() ? name : parent + '.' + name;
}

void JsonValue::refuse(const QString &cause) const {
    throw m_path.isEmpty() ? Error(cause) : Error(cause).within(m_path);
}

const JsonNode &JsonValue::as(JsonNode::Kind kind, const char *complaint) const {
    if (m_node->kind != kind)
        refuse(tr(complaint));
    return *m_node;
}

bool JsonValue::flag() const {
    return as(JsonNode::Flag, QT_TR_NOOP("expected true or false")).number != 0;
}

double JsonValue::number() const {
    return as(JsonNode::Number, QT_TR_NOOP("expected a number")).number;
}

int JsonValue::integer(int lowest, int highest) const {
    const double value = number();
    if (value != std::floor(value) || value < lowest || value > highest)
        refuse(tr("expected a whole number from %1 to %2").arg(lowest).arg(highest));
    return int(value);
}

QString JsonValue::text() const {
    return as(JsonNode::Text, QT_TR_NOOP("expected text in double quotes")).text;
}

QStringList JsonValue::texts() const {
    QStringList result;
    for (const JsonValue &item : items())
        result << item.text();
    return result;
}

QList<int> JsonValue::integers(int lowest, int highest) const {
    QList<int> result;
    for (const JsonValue &item : items())
        result << item.integer(lowest, highest);
    return result;
}

Matrix JsonValue::matrix() const {
    Matrix numbers = matrixWithGaps();
    const double *first = numbers.view().data, *end = first + numbers.size();
    const double *gap = std::find_if(first, end, [](double each) { return std::isnan(each); });
    if (gap != end)
        refuse(tr("row %1, column %2: expected a number in every entry")
                   .arg((gap - first) / numbers.columns() + 1)
                   .arg((gap - first) % numbers.columns() + 1));
    return numbers;
}

Matrix JsonValue::matrixWithGaps() const {
    return as(JsonNode::Numbers, QT_TR_NOOP("expected rows of numbers, such as [[1, 0], [0, 1]]"))
        .numbers;
}

Matrix JsonValue::row() const {
    const std::vector<JsonValue> all = items();
    if (all.empty())
        refuse(tr("the list is empty"));
    return Matrix::generate(1, int(all.size()), [&](int, int i) { return all[i].number(); });
}

std::vector<JsonValue> JsonValue::items() const {
    std::vector<JsonValue> result;
    for (const JsonNode &child : as(JsonNode::List, QT_TR_NOOP("expected a list in [ ]")).children)
        result.emplace_back(child, itemPath(m_path, result.size()));
    return result;
}

std::array<JsonValue, 2> JsonValue::twoNumbers() const {
    const std::vector<JsonValue> all = items();
    if (all.size() != 2)
        refuse(tr("expected two numbers"));
    return {all[0], all[1]};
}

std::vector<JsonValue> JsonValue::members() const {
    std::vector<JsonValue> result;
    for (const JsonNode &child :
         as(JsonNode::Object, QT_TR_NOOP("expected an object in { }")).children)
        result.emplace_back(child, memberPath(m_path, child.key));
    return result;
}

void JsonValue::allowKeys(const QStringList &keys) const {
    for (const JsonValue &member : members())
        if (const QString &key = member.node().key; !keys.contains(key))
            refuse(tr("unknown key %1; %2").arg(quotedName(key), offerChoices(key, keys)));
}

std::optional<JsonValue> JsonValue::find(const QString &key) const {
    for (const JsonNode &child : m_node->children)
        if (child.key == key)
            return JsonValue(child, memberPath(m_path, key));
    return std::nullopt;
}

JsonValue JsonValue::require(const QString &key) const {
    const auto found = find(key);
    if (!found)
        refuse(tr("the key %1 is missing").arg(quotedName(key)));
    return *found;
}

} // namespace attention
