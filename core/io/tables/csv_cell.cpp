#include "core/io/tables/csv_cell.h"

#include <QRegularExpression>

#include <cmath>

namespace attention::csv {
namespace {

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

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
                              std::all_of(text.end() - 3, text.end(), isDigit);
    return Number{value, mark, mayBeGrouped};
}

bool needsGuard(QStringView name) {
    while (name.startsWith('\''))
        name = name.sliced(1);
    // Formulas, a byte-order mark, NumPy's comments, R's first default heading, and dates.
    static const QRegularExpression special(
        R"(^(?:\s*[-+=@＝＋－＠]|[\t\r\x{FEFF}]|#(?: |\z)|V1\z|\d+[-/]\w))",
        QRegularExpression::UseUnicodePropertiesOption);
    const QString text = name.toString();
    return special.match(text).hasMatch() || isSummaryName(text) ||
           kindOf(text.toStdString()) != CellKind::Text;
}

} // namespace

std::optional<Number> readNumber(std::string_view cell) {
    if (cell.empty())
        return std::nullopt;
    const auto isPlain = [](char c) { return isDigit(c) || c == '.' || c == '-' || c == 'e'; };
    if (std::ranges::all_of(cell, isPlain))
        return readPlain(cell, '.');

    std::string plain;
    char mark = '.';
    bool percent = false;
    for (std::size_t index = 0; index < cell.size(); ++index) {
        const std::string_view rest = cell.substr(index);
        const char next = rest.front();
        if (rest.starts_with("\u00a0") || rest.starts_with("\u202f")) { // No-break spaces.
            plain += ' ';
            index += rest.starts_with("\u00a0") ? 1 : 2;
        } else if (rest.starts_with("−")) {
            plain += '-';
            index += 2;
        } else if (next == '%' && !percent) {
            percent = true;
            plain += ' ';
        } else if (next == ',') {
            mark = ',';
            plain += '.';
        } else if (isPlain(next) || next == '+' || next == 'E' || next == ' ') {
            plain += next;
        } else {
            return std::nullopt;
        }
    }
    plain.erase(plain.find_last_not_of(' ') + 1);
    // As an exponent, 7% is exactly the number 0.07; dividing by 100 may be a bit off.
    return readPlain(percent ? plain + "e-2" : plain, mark);
}

CellKind kindOf(std::string_view cell) {
    if (readNumber(cell))
        return CellKind::Number;
    static const QRegularExpression broken(
        R"(^(?:[-+]?(?:nan|inf|infinity)|na|n/a|<na>|null|none|true|false|[-–—?]|#n/a|#[a-z/0]+[!?])"
        R"(|[-+]?\d+[.,]\d.*|[-+(]?\d[-+\d.,:/%e ()]*)\z)",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = textOf(cell).trimmed();
    if (text.isEmpty())
        return CellKind::Empty;
    return broken.match(text).hasMatch() ? CellKind::Broken : CellKind::Text;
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

} // namespace attention::csv
