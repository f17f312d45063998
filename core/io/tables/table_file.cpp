#include "core/io/tables/table_file.h"

#include "core/io/arrays/npy.h"
#include "core/io/arrays/npz.h"
#include "core/io/arrays/safetensors.h"
#include "core/io/files/files.h"
#include "core/io/tables/csv_table.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace attention {
namespace {

QString extensionOf(const QString &path) {
    return QFileInfo(path).suffix().toLower();
}

template <class Function>
auto within(const QString &place, const Function &read) {
    try {
        return read();
    } catch (const Error &error) {
        throw error.within(place);
    }
}

QString chosenName(const QStringList &names, const QString &wanted) {
    if (names.isEmpty())
        throw Error(tr("the file holds no arrays"));
    if (names.contains(wanted))
        return wanted;
    if (wanted.isEmpty() && names.size() == 1)
        return names.first();
    if (wanted.isEmpty())
        throw Error(tr("choose an array with FILE:NAME; the file holds %1").arg(quotedList(names)));
    // A model has hundreds of tensors, so those with a similar name help most.
    const QStringList similar = names.filter(wanted, Qt::CaseInsensitive);
    throw Error(tr("there is no such array; the file holds %1")
                    .arg(quotedList(similar.isEmpty() ? names : similar)));
}

} // namespace

TableSource TableSource::parse(const QString &text) {
    static const QRegularExpression named(R"(^(.*?\.(?:npz|safetensors)):(.*)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto match = named.match(text);
    return match.hasMatch() ? TableSource{match.captured(1), match.captured(2)} : TableSource{text};
}

bool isArrayFile(const QString &path) {
    return QStringList{"npy", "npz", "safetensors"}.contains(extensionOf(path));
}

bool isTableFile(const QString &path) {
    return isArrayFile(path) ||
           QStringList{"csv", "tsv", "txt", "xlsx", "pt", "pth"}.contains(extensionOf(path));
}

QStringList arrayNames(const QString &path) {
    const QString extension = extensionOf(path);
    if (extension == "safetensors")
        return Safetensors::open(path).names();
    if (extension != "npz")
        return {};
    const QByteArray bytes = readFile(path);
    return within(path, [&] { return Npz(bytes).names(); });
}

Table readTable(const TableSource &source) {
    const QString extension = extensionOf(source.path);
    if (extension == "safetensors") {
        const Safetensors file = Safetensors::open(source.path);
        return within(source.text(), [&] {
            const Tensor tensor = file.tensor(chosenName(file.names(), source.name));
            return ArrayLayout(tensor.shape, tensor.type).read(tensor.data);
        });
    }
    const QByteArray bytes = readFile(source.path);
    return within(source.text(), [&] {
        if (extension == "npz") {
            const Npz file(bytes);
            return file.table(chosenName(file.names(), source.name));
        }
        if (extension == "pt" || extension == "pth")
            throw Error(tr("PyTorch's own files cannot be read; save as .safetensors or .npz"));
        return extension == "npy" ? parseNpy(bytes) : parseCsvTable(bytes);
    });
}

} // namespace attention
