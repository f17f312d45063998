#pragma once

#include <QJsonValue>
#include <QRegularExpression>

#include <functional>

namespace attention {

/// A regular expression that matches as Oniguruma's do in the reference tokenizer.
class Pattern {
public:
    /// Throws an Error if it is damaged, or would mean something else here.
    explicit Pattern(const QString &expression);
    /// From {"Regex": …} or {"String": …}.
    static Pattern from(const QJsonValue &pattern);

    /// Visits the matches and what lies between them, in order. No part is empty.
    void cut(const QString &text,
             const std::function<void(QStringView part, bool isMatch)> &visit) const;

private:
    QRegularExpression m_expression;
};

} // namespace attention
