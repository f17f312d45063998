#include "core/io/arrays/safetensors.h"

#include "core/io/files/json_object.h"
#include "core/io/files/parse_file.h"

#include <QFile>
#include <QRegularExpression>
#include <QtEndian>

namespace attention {
namespace {

constexpr qint64 lengthBytes = 8;
constexpr quint64 mostHeaderBytes = 100'000'000; // The format's own limit.
constexpr int mostShards = 500;

std::optional<ElementType> typeNamed(const QString &name) {
    using Type = ElementType;
    static const QMap<QString, Type> types{
        {"F16", {Type::Float, 2}},       {"F32", {Type::Float, 4}},    {"F64", {Type::Float, 8}},
        {"BF16", {Type::BrainFloat, 2}}, {"I8", {Type::Signed, 1}},    {"I16", {Type::Signed, 2}},
        {"I32", {Type::Signed, 4}},      {"I64", {Type::Signed, 8}},   {"U8", {Type::Unsigned, 1}},
        {"U16", {Type::Unsigned, 2}},    {"U32", {Type::Unsigned, 4}}, {"U64", {Type::Unsigned, 8}},
        {"BOOL", {Type::Unsigned, 1}},
    };
    return types.contains(name) ? std::optional(types[name]) : std::nullopt;
}

QList<qint64> counts(const QJsonObject &entry, const QString &key) {
    QList<qint64> result;
    for (const auto &value : entry[key].toArray())
        result << value.toInteger(-1);
    if (!entry[key].isArray() || std::ranges::any_of(result, [](qint64 n) { return n < 0; }))
        throw Error(tr("\"%1\" must be a list of whole numbers, 0 or more").arg(key));
    return result;
}

std::optional<Tensor> locate(const QJsonObject &entry, QByteArrayView data) {
    const QList<qint64> offsets = counts(entry, "data_offsets");
    if (offsets.size() != 2 || offsets[0] > offsets[1])
        throw Error(tr("\"data_offsets\" must be a start and an end"));
    if (offsets[1] > data.size())
        throw Error(tr("its data lies past the end of the file, which may have been cut short"));
    const auto type = typeNamed(entry["dtype"].toString());
    if (!type)
        return std::nullopt;

    Tensor tensor{counts(entry, "shape"), 1, *type, data.data() + offsets[0]};
    const qint64 bytes = offsets[1] - offsets[0];
    // The product stops just past what the data could hold, so it cannot overflow.
    for (const qint64 extent : tensor.shape)
        tensor.size = extent > 0 && tensor.size > bytes / extent ? bytes + 1 : tensor.size * extent;
    if (tensor.size * type->bytes != bytes)
        throw Error(trn("its shape does not match its %n {byte|bytes} of data", bytes));
    return tensor;
}

} // namespace

Safetensors::Safetensors(QByteArrayView bytes, std::shared_ptr<const void> owner)
    : m_owners{std::move(owner)} {
    if (bytes.size() < lengthBytes)
        throw Error(tr("too short to be a safetensors file"));
    const auto length = qFromLittleEndian<quint64>(bytes.data());
    if (length > std::min<quint64>(mostHeaderBytes, bytes.size() - lengthBytes))
        throw Error(
            tr("not a safetensors file, or cut short: its header claims %1 bytes").arg(length));
    const QJsonDocument header = QJsonDocument::fromJson(
        QByteArray::fromRawData(bytes.data() + lengthBytes, qint64(length)));
    if (!header.isObject())
        throw Error(tr("the safetensors header is not a JSON object"));

    const QByteArrayView data = bytes.sliced(lengthBytes + qint64(length));
    const QJsonObject entries = header.object();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        if (entry.key() == "__metadata__")
            continue;
        within(tr("tensor \"%1\"").arg(entry.key().simplified()), [&] {
            const QJsonObject fields = entry->toObject();
            m_entries[entry.key()] = {fields["dtype"].toString(), locate(fields, data)};
        });
    }
}

Safetensors Safetensors::open(const QString &path) {
    const auto file = std::make_shared<QFile>(path);
    const qint64 size = file->size();
    const bool opened = file->open(QIODevice::ReadOnly);
    const uchar *bytes = opened && size > 0 ? file->map(0, size) : nullptr;
    if (!opened || (size > 0 && !bytes))
        throw Error(tr("%1: cannot be read: %2").arg(path, file->errorString()));
    return within(path, [&] { return Safetensors(QByteArrayView(bytes, size), file); });
}

QStringList Safetensors::shardsOf(const QString &indexPath) {
    static const QRegularExpression plainName(R"(\A\w[\w.-]{0,200}\.safetensors\z)");
    return parseFile(indexPath, [](const QByteArray &index) {
        QStringList names;
        for (const QJsonValue file : parseJsonObject(index).value("weight_map").toObject())
            names << file.toString();
        names.removeDuplicates();
        names.sort();
        if (names.isEmpty() || names.size() > mostShards)
            throw Error(tr("\"weight_map\" must name 1 to %1 files").arg(mostShards));
        for (const QString &name : std::as_const(names))
            if (!name.contains(plainName))
                throw Error(tr("\"%1\" is not the name of a .safetensors file in the same folder")
                                .arg(name.simplified().left(200)));
        return names;
    });
}

Safetensors Safetensors::openShards(const QStringList &paths) {
    Safetensors whole;
    for (const QString &path : paths) {
        const Safetensors shard = open(path);
        for (const QString &tensor : shard.names())
            if (whole.contains(tensor))
                throw Error(tr("%1: tensor \"%2\" is also in an earlier shard")
                                .arg(path, tensor.simplified()));
        whole.m_owners << shard.m_owners;
        whole.m_entries.insert(shard.m_entries);
    }
    return whole;
}

Safetensors Safetensors::parse(const QByteArray &bytes) {
    const auto kept = std::make_shared<const QByteArray>(bytes);
    return {*kept, kept};
}

Tensor Safetensors::tensor(const QString &name) const {
    const auto found = m_entries.find(name);
    if (found == m_entries.end())
        throw Error(tr("there is no tensor \"%1\"").arg(name));
    if (!found->tensor)
        throw Error(tr("tensor \"%1\" has the unsupported type \"%2\"")
                        .arg(name, found->typeName.simplified()));
    return *found->tensor;
}

} // namespace attention
