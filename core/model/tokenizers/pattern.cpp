#include "core/model/tokenizers/pattern.h"

#include "core/model/tokenizers/tokenizer_file.h"

namespace attention {

Pattern::Pattern(const QString &expression)
    : m_expression(expression, QRegularExpression::UseUnicodePropertiesOption |
                                   QRegularExpression::MultilineOption) {
    static const QRegularExpression readOtherwise(R"(&&|\(\?i?m|\(\*|\\[hHKCwWbB])");
    requireSetting(m_expression.isValid() && !expression.contains(readOtherwise) &&
                       !m_expression.match(QString("")).hasMatch(),
                   "pattern");
}

Pattern Pattern::from(const QJsonValue &pattern) {
    return Pattern(
        pattern["Regex"].toString(QRegularExpression::escape(pattern["String"].toString())));
}

void Pattern::cut(const QString &text,
                  const std::function<void(QStringView part, bool isMatch)> &visit) const {
    // PCRE alone takes U+180E for a space, so it is shown another invisible character.
    const QString subject = QString(text).replace(QChar(0x180E), QChar(0x200B));
    qsizetype done = 0;
    const auto visitUpTo = [&](qsizetype end, bool isMatch) {
        if (end <= done)
            return;
        visit(QStringView(text).sliced(done, end - done), isMatch);
        done = end;
    };
    for (const QRegularExpressionMatch &match : m_expression.globalMatch(subject)) {
        visitUpTo(match.capturedStart(), false);
        visitUpTo(match.capturedEnd(), true);
    }
    visitUpTo(text.size(), false);
}

} // namespace attention
