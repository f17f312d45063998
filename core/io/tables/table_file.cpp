#include "core/io/tables/table_file.h"

#include "core/io/arrays/npy.h"
#include "core/io/arrays/python_array.h"
#include "core/io/arrays/safetensors.h"
#include "core/io/files/parse_file.h"
#include "core/io/files/text_reader.h"
#include "core/io/tables/csv_grid.h"
#include "core/io/tables/grid_table.h"
#include "core/io/tables/workbook.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace attention {
namespace {

QString extensionOf(const QString &path) {
    return QFileInfo(path).suffix().toLower();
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

QStringList arraysIn(const ZipArchive &npz) {
    QStringList names;
    for (const QString &name : npz.names())
        if (name.endsWith(".npy") && name != "tokens.npy" && name != "key_tokens.npy")
            names << name.chopped(4);
    return names;
}

Contents readNpz(const ZipArchive &npz, const QString &name) {
    const auto strings = [&](const QString &key) {
        return npz.names().contains(key + ".npy")
                   ? within(key, [&] { return parseNpyStrings(npz.open(key + ".npy")); })
                   : QStringList();
    };
    return {{},
            parseNpy(npz.open(chosenName(arraysIn(npz), name) + ".npy")),
            strings("tokens"),
            strings("key_tokens")};
}

Contents contentsOf(cells::Grid grid, const cells::RoleChoice &choice) {
    Contents contents;
    contents.setRoles(cells::proposeRoles(std::move(grid), choice));
    return contents;
}

// Without a name, the first of the first few sheets that has numbers.
Contents readSheet(const cells::Workbook &book, const QString &name,
                   const cells::RoleChoice &choice) {
    const QStringList all = book.sheetNames();
    if (!name.isEmpty() && !all.contains(name))
        throw Error(tr("there is no such sheet; %1").arg(offerChoices(name, all)));
    QStringList failures;
    for (const QString &sheet : name.isEmpty() ? all.mid(0, 4) : QStringList{name}) {
        cells::Grid grid = book.sheet(sheet);
        if (all.size() > 1)
            grid.notes << tr("Of the sheets %1, only %2 was read.")
                              .arg(quotedList(all), quotedName(sheet));
        try {
            return contentsOf(std::move(grid), choice);
        } catch (const Error &error) {
            failures << tr("sheet %1: %2").arg(quotedName(sheet), error.message());
        }
    }
    throw Error(failures.join("; "));
}

} // namespace

void Contents::setRoles(const cells::Roles &newRoles) {
    roles = newRoles;
    table.reset();
    failureOf([&] { table = cells::tableOf(newRoles); }); // It is told when the cells are used.
}

TableSource TableSource::parse(const QString &text) {
    static const QRegularExpression named(R"(^(.*?\.(?:npz|safetensors|xlsx)):(.*)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto match = named.match(text);
    return match.hasMatch() ? TableSource{match.captured(1), match.captured(2)} : TableSource{text};
}

bool isArrayFile(const QString &path) {
    return QStringList{"npy", "npz", "safetensors"}.contains(extensionOf(path));
}

bool isTableFile(const QString &path) {
    return isArrayFile(path) ||
           QStringList{"csv", "tsv", "txt", "vec", "xlsx", "pt", "pth"}.contains(extensionOf(path));
}

QStringList partNames(const QString &path) {
    const QString extension = extensionOf(path);
    if (extension == "safetensors")
        return Safetensors::open(path).names();
    if (extension != "npz" && extension != "xlsx")
        return {};
    return parseFile(path, [&](const QByteArray &bytes) {
        return extension == "npz" ? arraysIn(ZipArchive(bytes))
                                  : cells::Workbook(bytes).sheetNames();
    });
}

Contents readContents(const TableSource &source, const cells::RoleChoice &choice) {
    const QString extension = extensionOf(source.path);
    if (extension == "safetensors") {
        const auto file = std::make_shared<const Safetensors>(Safetensors::open(source.path));
        return within(source.text(), [&] {
            const Tensor tensor = file->tensor(chosenName(file->names(), source.name));
            return Contents{{}, Array{tensor.shape, tensor.type, tensor.data, file}};
        });
    }
    const QByteArray bytes = readFile(source.path);
    return within(source.text(), [&] {
        if (extension == "npz")
            return readNpz(ZipArchive(bytes), source.name);
        if (extension == "xlsx")
            return readSheet(cells::Workbook(bytes), source.name, choice);
        if (extension == "pt" || extension == "pth")
            throw Error(tr("PyTorch's own files cannot be read; save as .safetensors or .npz"));
        return extension == "npy" ? Contents{{}, parseNpy(bytes)} : parseContents(bytes, choice);
    });
}

Contents parseContents(const QByteArray &bytes, const cells::RoleChoice &choice) {
    const QString start = TextReader(bytes).read(pythonOpeningSize);
    if (!start.startsWith('\t') && isPythonArray(start)) // A tab there is an empty corner cell.
        return {{}, parsePythonArray(TextReader(bytes).readAll())};
    return contentsOf(cells::splitText(bytes), choice);
}

} // namespace attention
