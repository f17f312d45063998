#include "core/io/tables/cell_value.h"

#include <QRegularExpression>

#include <cmath>

namespace attention::cells {
namespace {

// Digits with at most a sign, a point and an exponent.
std::optional<Number> readPlain(std::string_view text, char mark) {
    bool ok = false;
    const double value = QByteArrayView(text.data(), qsizetype(text.size())).toDouble(&ok);
    if (!ok || !std::isfinite(value))
        return std::nullopt;
    const std::size_t point = text.find('.');
    if (point == std::string_view::npos)
        return Number{value};
    const double size = std::abs(value);
    const bool mayBeGrouped = size >= 1 && size < 1000 && text.size() == point + 4 &&
                              text.find_first_of("eE", point) >= text.size();
    return Number{value, mark, mayBeGrouped};
}

// The digits, signs and spaces of any script as ASCII's.
std::string asciiOf(std::string_view cell) {
    std::string ascii;
    for (const QChar sign : textOf(cell))
        if (const qsizetype known = QStringView(u"−٫．٪％").indexOf(sign); known >= 0)
            ascii += "-..%%"[known];
        else if (sign.isDigit())
            ascii += char('0' + sign.digitValue());
        else if (sign.category() != QChar::Other_Format)
            ascii += sign.isSpace() ? ' ' : sign.unicode() < 128 ? sign.toLatin1() : '?';
    return ascii;
}

bool needsGuard(QString name) {
    while (name.startsWith('\''))
        name.remove(0, 1);
    // Formulas, a byte-order mark, NumPy's comments, R's first default heading, and dates.
    static const QRegularExpression special(
        R"(^(?:\s*[-+=@＝＋－＠]|[\t\r\x{FEFF}]|#(?: |\z)|V1\z|\d+[-/]\w))",
        QRegularExpression::UseUnicodePropertiesOption);
    return special.match(name).hasMatch() || isSummaryName(name) ||
           kindOf(name.toStdString()) != Kind::Text;
}

} // namespace

std::optional<Number> readNumber(std::string_view cell) {
    const auto isPlain = [](char c) {
        return (c >= '0' && c <= '9') || c == '.' || c == '-' || c == 'e';
    };
    if (std::ranges::all_of(cell, isPlain))
        return readPlain(cell, '.');

    const bool isAscii = std::ranges::all_of(cell, [](uchar byte) { return byte < 128; });
    std::string plain = isAscii ? std::string(cell) : asciiOf(cell);
    plain.erase(plain.find_last_not_of(' ') + 1);
    if (plain.ends_with(',')) // A separator, and no decimal mark.
        return std::nullopt;
    const char mark = plain.find(',') < plain.size() ? ',' : '.';
    std::ranges::replace(plain, ',', '.');
    if (plain.ends_with('%')) // 7e-2 is exactly the number 0.07; dividing by 100 may be a bit off.
        plain.replace(plain.find_last_not_of(' ', plain.size() - 2) + 1, plain.size(), "e-2");
    if (plain.find_first_not_of("0123456789.-+eE ") >= plain.size())
        return readPlain(plain, mark);
    if (const QByteArray word = QByteArray::fromStdString(plain).toLower();
        word == "true" || word == "false" || word == "-inf" || word == "-infinity")
        return Number{.value = word[0] == '-' ? -HUGE_VAL : word == "true", .isFlag = true};
    static const QRegularExpression rating(R"(^([-+]?[0-9]{1,3})(?: [-–—] | ?[=:(] ?)\p{L})");
    const auto match = rating.match(textOf(cell));
    return match.hasMatch() ? std::optional(Number{match.captured(1).toDouble(), 0, false, true})
                            : std::nullopt;
}

Kind kindOf(std::string_view cell) {
    if (readNumber(cell))
        return Kind::Number;
    static const QRegularExpression stamp(
        R"(^(?:\D{0,3}(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b|\d\d?:\d\d\b)|\S+@\S+\.\S+$)"
        R"(|(?:\d\d? \p{L}{3,}|\p{L}{3,} \d\d?,) \d{4}\b))");
    static const QRegularExpression broken(
        R"(^(?:[-+]?(?:nan|inf|infinity)|na|n/a|<na>|null|none|[-–—?]|#n/a|#[a-z/0]+[!?])"
        R"(|[-+]?\d+[.,]\d.*|[-+(]?\d[-+\d.,:/%e ()]*)\z)",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = textOf(cell).trimmed();
    if (text.isEmpty())
        return Kind::Empty;
    if (stamp.match(text).hasMatch())
        return Kind::Stamp;
    return broken.match(text).hasMatch() ? Kind::Broken : Kind::Text;
}

QString textOf(std::string_view cell) {
    return QString::fromUtf8(cell.data(), qsizetype(cell.size()));
}

bool isSummaryName(const QString &name) {
    static const QRegularExpression summary(R"(^(?:(?:grand )?totals?|sum|average|mean):?\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    return summary.match(name).hasMatch();
}

QString guardName(const QString &name) {
    return needsGuard(name) ? '\'' + name : name;
}

QString unguardName(const QString &cell) {
    return cell.startsWith('\'') && needsGuard(cell) ? cell.sliced(1) : cell;
}

} // namespace attention::cells
