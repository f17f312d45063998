#include "core/io/tables/torch_attention.h"

#include "core/io/files/parse_file.h"

namespace attention {
namespace {

constexpr QLatin1String queryWeights("q_proj_weight");

Error notAttention() {
    return Error(tr("this is not the state of an nn.MultiheadAttention, which has in_proj_weight"));
}

class Module {
public:
    explicit Module(const TableSource &first)
        : m_path(first.path), m_names(partNames(first.path)),
          m_prefix(first.name.chopped(first.name.endsWith(packedWeights) ? packedWeights.size()
                                                                         : queryWeights.size())) {}

    bool has(const QString &name) const { return m_names.contains(m_prefix + name); }

    // Stored as (parts × out) × in, or as parts × out for a bias. Each result is in × out.
    QList<Matrix> split(const QString &name, int parts) const {
        if (!has(name))
            throw Error(tr("%1 is missing").arg(quotedName(m_prefix + name)));
        const Array array = *readContents({m_path, m_prefix + name}).array;
        return within(m_prefix + name, [&] {
            if (array.shape.size() != (name.endsWith("bias") ? 1 : 2) ||
                array.shape[0] % parts != 0)
                throw Error(tr("its shape, %1, does not divide into %2 equal parts; check the "
                               "number of heads")
                                .arg(array.shapeText())
                                .arg(parts));
            QList<Matrix> matrices;
            for (int part = 0; part < parts; ++part)
                matrices << array.matrix(part, array.shape[0] / parts, array.shape.value(1, 1))
                                .transposed();
            return matrices;
        });
    }

private:
    QString m_path;
    QStringList m_names;
    QString m_prefix;
};

} // namespace

bool startsTorchAttention(const QString &name) {
    return name.endsWith(packedWeights) || name.endsWith(queryWeights);
}

TableSource findTorchAttention(const TableSource &file) {
    QStringList all = isArrayFile(file.path) ? partNames(file.path) : QStringList();
    all.removeIf([](const QString &name) { return !startsTorchAttention(name); });
    if (all.isEmpty())
        throw notAttention().within(file.path);
    QStringList chosen = all;
    chosen.removeIf([&](const QString &name) { return !name.startsWith(file.name); });
    if (chosen.size() != 1)
        throw Error(tr("%1: choose one module with FILE:NAME, by the start of one of %2")
                        .arg(file.text(), quotedList(all)));
    return {file.path, chosen.first()};
}

QList<TableLoad> torchAttentionLoads(const TableSource &first, const QString &source, int heads) {
    if (!isArrayFile(first.path) || !startsTorchAttention(first.name))
        throw notAttention();
    const Module module(first);
    if (module.has("bias_k"))
        throw Error(tr("add_bias_kv gives every head one more key, which a scene cannot have"));
    QList<TableLoad> loads;
    const auto add = [&](const QString &name, const QList<Stage> &stages, int each) {
        const QList<Matrix> parts = module.split(name, int(stages.size()) * each);
        for (int part = 0; part < parts.size(); ++part)
            loads << TableLoad{.stage = stages[part / each],
                               .head = part % each,
                               .source = source,
                               .table = {parts[part]},
                               .heads = heads,
                               .isOfModule = true};
    };
    using enum Stage;
    if (module.has(packedWeights)) {
        add(packedWeights, {WQ, WK, WV}, heads);
    } else {
        add(queryWeights, {WQ}, heads);
        add("k_proj_weight", {WK}, heads);
        add("v_proj_weight", {WV}, heads);
    }
    if (module.has("in_proj_bias"))
        add("in_proj_bias", {BQ, BK, BV}, heads);
    add("out_proj.weight", {WO}, 1);
    if (module.has("out_proj.bias"))
        add("out_proj.bias", {BO}, 1);
    loads[0].table.notes
        << trn("Read as an nn.MultiheadAttention with %n {head|heads} of width %1.", heads)
               .arg(loads[0].table.matrix.columns());
    return loads;
}

} // namespace attention
