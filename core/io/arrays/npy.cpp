#include "core/io/arrays/npy.h"

#include <QRegularExpression>
#include <QtEndian>

namespace attention {
namespace {

constexpr qint64 mostHeaderBytes = 10'000; // numpy.load's own limit.

QByteArrayView take(const ByteSource &next, qint64 count) {
    const QByteArrayView bytes = next(count);
    if (bytes.size() < count)
        throw Error(tr("the array ends early; the file may have been cut short"));
    return bytes;
}

QString readHeader(const ByteSource &next) {
    const QByteArrayView start = next(8);
    if (start.size() < 8 || !start.startsWith("\x93NUMPY"))
        throw Error(tr("not a .npy array; write it with numpy.save"));
    const int version = quint8(start[6]);
    if (version < 1 || version > 3)
        throw Error(tr("version %1 of the .npy format is not supported").arg(version));
    const qint64 length = version == 1 ? qFromLittleEndian<quint16>(take(next, 2).data())
                                       : qFromLittleEndian<quint32>(take(next, 4).data());
    if (length > mostHeaderBytes)
        throw Error(
            trn("the .npy header is longer than the limit of %n {byte|bytes}", mostHeaderBytes));
    return QString::fromLatin1(take(next, length));
}

// The header is a Python dictionary: {'descr': '<f8', 'fortran_order': False, 'shape': (3, 6), }
QString entry(const QString &header, const QString &key, const QString &valuePattern) {
    const auto match =
        QRegularExpression("['\"]" + key + "['\"]\\s*:\\s*" + valuePattern).match(header);
    if (!match.hasMatch())
        throw Error(tr("the .npy header has no readable \"%1\"").arg(key));
    return match.captured(1);
}

ElementType typeOf(const QString &header) {
    static const QRegularExpression supported("^[<>|=]?(f[248]|[iu][1248]|b1)\\z");
    const QString description = entry(header, "descr", R"(['"]?([^'"]+))");
    const QString code = supported.match(description).captured(1);
    if (code.isEmpty())
        throw Error(tr("the array's type %1 is not a plain number; save array.astype(float)")
                        .arg(quotedName(description)));
    const auto kind = code[0] == 'f'   ? ElementType::Float
                      : code[0] == 'i' ? ElementType::Signed
                                       : ElementType::Unsigned;
    return {kind, code[1].digitValue(), description.startsWith('>')};
}

QList<qint64> shapeOf(const QString &header) {
    // Python 2 wrote an L after each length.
    QString lengths = entry(header, "shape", R"(\(([0-9,L ]*)\))");
    QList<qint64> shape;
    for (const QString &text : lengths.remove('L').remove(' ').split(',', Qt::SkipEmptyParts)) {
        bool fits = false;
        const qint64 length = text.toLongLong(&fits);
        shape << (fits ? length : std::numeric_limits<qint64>::max());
    }
    return shape;
}

} // namespace

Table parseNpy(const ByteSource &next) {
    const QString header = readHeader(next);
    const ElementType type = typeOf(header);
    const bool columnMajor = entry(header, "fortran_order", "(True|False)") == "True";
    const ArrayLayout layout(shapeOf(header), type, columnMajor);
    Table table = layout.read(take(next, layout.bytes()).data());
    if (!next(1).isEmpty())
        throw Error(tr("more data follows the array; save several arrays with numpy.savez"));
    return table;
}

Table parseNpy(QByteArrayView bytes) {
    return parseNpy(ByteSource([&](qint64 count) {
        const QByteArrayView taken = bytes.first(std::min<qint64>(count, bytes.size()));
        bytes = bytes.sliced(taken.size());
        return taken;
    }));
}

} // namespace attention
