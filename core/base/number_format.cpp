#include "core/base/number_format.h"

#include "core/base/error.h"

#include <QLocale>

#include <array>
#include <cmath>
#include <cstdint>

namespace attention {
namespace {

constexpr double largestPlain = 1e7;
constexpr std::array<double, 13> powersOfTen{1,   1e1, 1e2, 1e3,  1e4,  1e5, 1e6,
                                             1e7, 1e8, 1e9, 1e10, 1e11, 1e12};

// The magnitude in units of the last decimal. The nudge lifts a half that binary arithmetic left
// a few bits short.
std::uint64_t lastDecimalUnits(double value, int decimals) {
    const double units = std::abs(value) * powersOfTen.at(decimals);
    const double lifted = units + std::min(units * 1e-13, 1e-4) + 0.5;
    return std::uint64_t(lifted);
}

QString format(double value, int decimals, char16_t minus) {
    if (!(std::abs(value) < largestPlain)) {
        QString text = QString::number(value, 'e', std::min(decimals, 3));
        return text.replace("e+0", "e").remove('+').replace('-', QChar(minus));
    }
    // Written by hand because a frame can format a thousand numbers.
    std::uint64_t units = lastDecimalUnits(value, decimals);
    const bool negative = value < 0 && units != 0;
    std::array<char16_t, 32> buffer{};
    std::size_t start = buffer.size();
    for (int digit = 0; digit <= decimals || units != 0; ++digit, units /= 10) {
        if (digit == decimals && decimals > 0)
            buffer[--start] = u'.';
        buffer[--start] = char16_t(u'0' + units % 10);
    }
    if (negative)
        buffer[--start] = minus;
    return QStringView(buffer.data() + start, qsizetype(buffer.size() - start)).toString();
}

} // namespace

QString formatFixed(double value, int decimals) {
    return format(value, decimals, u'-');
}

QString formatShown(double value, int decimals) {
    return format(value, decimals, u'−');
}

QString formatTrimmed(double value, int decimals) {
    QString text = formatShown(value, decimals);
    const qsizetype exponent = text.indexOf('e');
    qsizetype end = exponent < 0 ? text.size() : exponent;
    while (text.contains('.') && (text[end - 1] == '0' || text[end - 1] == '.'))
        text.remove(--end, 1);
    return text;
}

QString formatPercent(double share) {
    const QString percent = formatShown(100 * share, 0);
    if (percent == "0" && share > 0)
        return "<1%";
    return percent == "100" && share < 1 - 1e-12 ? ">99%" : percent + '%';
}

QString formatExact(double value) {
    return QString::number(value, 'g', QLocale::FloatingPointShortest);
}

double roundShown(double value, int decimals) {
    if (!(std::abs(value) < largestPlain))
        return formatFixed(value, decimals).toDouble();
    const double magnitude = double(lastDecimalUnits(value, decimals)) / powersOfTen.at(decimals);
    return value < 0 && magnitude != 0 ? -magnitude : magnitude;
}

double parseNumber(const QString &text) {
    bool ok = false;
    const double value = QString(text).replace(u'−', '-').toDouble(&ok);
    if (!ok || !std::isfinite(value))
        throw Error(tr("\"%1\" is not a finite number").arg(text));
    return value;
}

} // namespace attention
