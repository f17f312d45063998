#include "core/io/arrays/npy.h"

#include "core/base/limits.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QtEndian>

namespace attention {
namespace {

constexpr qint64 mostHeaderBytes = 10'000; // numpy.load's own limit.

QByteArray take(const ByteSource &next, qint64 count) {
    QByteArray bytes = next(count);
    if (bytes.size() < count)
        throw Error(tr("the array ends early; the file may have been cut short"));
    return bytes;
}

QString readHeader(const ByteSource &next) {
    const QByteArray start = next(8);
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

// The elements are asked for only once the header shows them to be within the limits.
QByteArray takeElements(const ByteSource &next, const QList<qint64> &shape, qint64 bytes) {
    checkShape(shape);
    for (const qint64 length : shape) {
        bytes *= length;
        requireArraySize(bytes);
    }
    QByteArray elements = take(next, bytes);
    if (!next(1).isEmpty())
        throw Error(tr("more data follows the array; save several arrays with numpy.savez"));
    return elements;
}

// In Fortran's order the first axis runs fastest.
QByteArray inRowMajorOrder(const QByteArray &elements, QList<qint64> shape, int bytes) {
    shape.removeAll(1);
    QByteArray ordered(elements.size(), Qt::Uninitialized);
    char *target = ordered.data();
    for (qint64 index = 0; index < elements.size() / bytes; ++index) {
        qint64 place = 0, rest = index;
        for (const qint64 length : std::as_const(shape)) {
            place = place * length + rest % length;
            rest /= length;
        }
        std::copy_n(elements.data() + index * bytes, bytes, target + place * bytes);
    }
    return ordered;
}

} // namespace

Array parseNpy(const ByteSource &next) {
    const QString header = readHeader(next);
    const ElementType type = typeOf(header);
    const bool columnMajor = entry(header, "fortran_order", "(True|False)") == "True";
    const QList<qint64> shape = shapeOf(header);
    const QByteArray elements = takeElements(next, shape, type.bytes);
    return Array::holding(shape, type,
                          columnMajor ? inRowMajorOrder(elements, shape, type.bytes) : elements);
}

Array parseNpy(QByteArrayView bytes) {
    return parseNpy(ByteSource([&](qint64 count) {
        const QByteArrayView taken = bytes.first(std::min<qint64>(count, bytes.size()));
        bytes = bytes.sliced(taken.size());
        return taken.toByteArray();
    }));
}

QStringList parseNpyStrings(const ByteSource &next) {
    const QString header = readHeader(next);
    static const QRegularExpression text(R"(^<U([1-9]\d{0,3})\z)");
    const int width =
        4 * text.match(entry(header, "descr", R"(['"]?([^'"]+))")).captured(1).toInt();
    if (width == 0)
        throw Error(tr("this is not a list of text; save numpy.array(tokens, dtype=str)"));
    const QByteArray elements = takeElements(next, shapeOf(header), width);
    if (elements.size() / width > limits::tokens)
        throw tooManyRows();
    QStringList strings;
    for (qsizetype start = 0; start < elements.size(); start += width) {
        const QString padded =
            QStringDecoder(QStringDecoder::Utf32LE)(elements.sliced(start, width));
        strings << padded.section(QChar(0), 0, 0);
    }
    return strings;
}

} // namespace attention
