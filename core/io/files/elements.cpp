#include "core/io/files/elements.h"

#include <QFloat16>
#include <QtEndian>

#include <bit>

namespace attention {

template <class T>
void convertElements(const char *source, ElementType type, std::int64_t count, T *target) {
    // `bits` only gives the type to read; `decode` turns what was read into a number.
    const auto convert = [&]<class Bits>(Bits bits, auto decode) {
        for (std::int64_t index = 0; index < count; ++index, source += sizeof bits)
            target[index] = T(decode(type.bigEndian ? qFromBigEndian<Bits>(source)
                                                    : qFromLittleEndian<Bits>(source)));
    };
    const auto integers = [&]<class Bits>(Bits bits) {
        convert(bits, [&](Bits value) {
            return type.kind == ElementType::Signed ? T(std::make_signed_t<Bits>(value)) : T(value);
        });
    };
    if (type.kind == ElementType::BrainFloat)
        convert(quint16(), [](quint16 bits) { return std::bit_cast<float>(quint32(bits) << 16); });
    else if (type.kind == ElementType::Float && type.bytes == 2)
        convert(quint16(), [](quint16 bits) { return float(std::bit_cast<qfloat16>(bits)); });
    else if (type.kind == ElementType::Float && type.bytes == 4)
        convert(quint32(), [](quint32 bits) { return std::bit_cast<float>(bits); });
    else if (type.kind == ElementType::Float)
        convert(quint64(), [](quint64 bits) { return std::bit_cast<double>(bits); });
    else if (type.bytes == 1)
        integers(quint8()); // NOLINT(bugprone-branch-clone): the branches differ in type.
    else if (type.bytes == 2)
        integers(quint16());
    else if (type.bytes == 4)
        integers(quint32());
    else
        integers(quint64());
}

template void convertElements(const char *, ElementType, std::int64_t, float *);
template void convertElements(const char *, ElementType, std::int64_t, double *);

} // namespace attention
