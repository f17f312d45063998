#include "core/base/number_format.h"

#include "core/base/error.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <atomic>
#include <cmath>
#include <cstdint>

namespace attention {
namespace {

constexpr double largestPlain = 1e7;
constexpr std::array<double, 13> powersOfTen{1,   1e1, 1e2, 1e3,  1e4,  1e5, 1e6,
                                             1e7, 1e8, 1e9, 1e10, 1e11, 1e12};

std::atomic<char16_t> currentMark = u'.';

// The magnitude in units of the last decimal. The nudge lifts a half that binary arithmetic left
// a few bits short.
std::uint64_t lastDecimalUnits(double value, int decimals) {
    const double units = std::abs(value) * powersOfTen.at(decimals);
    const double lifted = units + std::min(units * 1e-13, 1e-4) + 0.5;
    return std::uint64_t(lifted);
}

QString format(double value, int decimals, char16_t minus, char16_t mark) {
    if (!(std::abs(value) < largestPlain)) {
        QString text = QString::number(value, 'e', std::min(decimals, 3));
        return text.replace("e+0", "e")
            .remove('+')
            .replace('-', QChar(minus))
            .replace('.', QChar(mark));
    }
    // Written by hand because a frame can format a thousand numbers.
    std::uint64_t units = lastDecimalUnits(value, decimals);
    const bool negative = value < 0 && units != 0;
    std::array<char16_t, 32> buffer{};
    std::size_t start = buffer.size();
    for (int digit = 0; digit <= decimals || units != 0; ++digit, units /= 10) {
        if (digit == decimals && decimals > 0)
            buffer[--start] = mark;
        buffer[--start] = char16_t(u'0' + units % 10);
    }
    if (negative)
        buffer[--start] = minus;
    return QStringView(buffer.data() + start, qsizetype(buffer.size() - start)).toString();
}

} // namespace

QString formatFixed(double value, int decimals) {
    return format(value, decimals, u'-', u'.');
}

QString formatShown(double value, int decimals) {
    return format(value, decimals, u'−', currentMark);
}

QString formatTrimmed(double value, int decimals) {
    QString text = formatShown(value, decimals);
    const qsizetype exponent = text.indexOf('e');
    qsizetype end = exponent < 0 ? text.size() : exponent;
    const QChar mark = decimalMark();
    while (text.contains(mark) && (text[end - 1] == '0' || text[end - 1] == mark))
        text.remove(--end, 1);
    return text;
}

QString formatPercent(double share) {
    QString percent = formatShown(100 * share, 0);
    if (percent == "0" && share > 0)
        percent = "<1";
    else if (percent == "100" && share < 1 - 1e-12)
        percent = ">99";
    //: A percentage. If a space goes before the sign, use a no-break space.
    return tr("%1%").replace(QLatin1String("%1"), percent);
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

QString formatTyped(double value) {
    return withDecimalMark(formatExact(value));
}

// Beside a decimal comma, a point between groups would mislead, and ISO 80000 asks for a space.
QString formatCount(double count) {
    QString text = QLocale(QLocale::English).toString(count, 'f', 0);
    return decimalMark() == '.' ? text : text.replace(',', QChar(QChar::Nbsp));
}

QString withDecimalMark(QString digits) {
    return digits.replace('.', decimalMark());
}

QChar decimalMark() {
    return currentMark.load();
}

QString numberSeparator() {
    return decimalMark() == ',' ? "; " : ", ";
}

double parseTyped(const QString &text) {
    static const QRegularExpression thousands(R"([1-9]\d*,\d{3}$)");
    const bool marksDecimals = decimalMark() == ',' || QLocale::system().decimalPoint() == "," ||
                               !text.contains(thousands);
    double value = 0;
    const auto read = [&] { value = parseNumber(QString(text).replace(',', '.')); };
    return marksDecimals && failureOf(read).isEmpty() ? value : parseNumber(text);
}

void useNumbersOf(const QLocale &language) {
    currentMark = language.decimalPoint() == "," ? u',' : u'.';
    QLocale::setDefault(language); // For Qt's own fields, sizes and dates.
}

} // namespace attention
