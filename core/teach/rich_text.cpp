#include "core/teach/rich_text.h"

#include "core/base/translation.h"

#include <QMap>

namespace attention {
namespace {

QString spokenSign(const QString &sign) {
    // A screen reader may skip these as punctuation. It knows the other signs by their names.
    static const QMap<QString, const char *> names{{"=", QT_TR_NOOP("equals")},
                                                   {"+", QT_TR_NOOP("plus")},
                                                   {"−", QT_TR_NOOP("minus")},
                                                   {"×", QT_TR_NOOP("times")},
                                                   {"·", QT_TR_NOOP("dot")},
                                                   {"/", QT_TR_NOOP("over")},
                                                   {"<", QT_TR_NOOP("is less than")},
                                                   {">", QT_TR_NOOP("is greater than")},
                                                   {"≤", QT_TR_NOOP("is at most")},
                                                   {"≥", QT_TR_NOOP("is at least")},
                                                   {"≈", QT_TR_NOOP("is about")},
                                                   {"′", QT_TR_NOOP("prime")},
                                                   {"∑", QT_TR_NOOP("the sum")},
                                                   {"∏", QT_TR_NOOP("the product")},
                                                   {"∫", QT_TR_NOOP("the integral")},
                                                   {QChar(0x302), QT_TR_NOOP("hat")},
                                                   {QChar(0x303), QT_TR_NOOP("tilde")},
                                                   {QChar(0x304), QT_TR_NOOP("bar")},
                                                   {QChar(0x20d7), QT_TR_NOOP("vector")}};
    return names.contains(sign) ? tr(names[sign]) : sign.normalized(QString::NormalizationForm_KC);
}

bool takesLimits(const Expression &part) {
    return part.text == u"∑" || part.text == u"∏" || part.text == u"∫";
}

QString speak(const Expression &expression);

QString spokenPower(const Expression &base, const Expression &above) {
    if (base.kind == Expression::Subscript && takesLimits(base.children[0]))
        return tr("%1 from %2 to %3 of")
            .arg(speak(base.children[0]), speak(base.children[1]), speak(above));
    if (above.meaning == Expression::Transpose)
        return tr("%1 transposed").arg(speak(base));
    if (above.text == "2")
        return tr("%1 squared").arg(speak(base));
    return (above.children.empty() ? tr("%1 to the power %2")
                                   : tr("%1 to the power %2, end of power,"))
        .arg(speak(base), speak(above));
}

QString speak(const Expression &expression) {
    const std::vector<Expression> &parts = expression.children;
    const auto isLong = [](const Expression &part) {
        return part.kind == Expression::Row || part.kind == Expression::Fraction;
    };
    switch (expression.kind) {
    case Expression::Row: {
        QStringList words;
        for (const Expression &part : parts)
            words << speak(part);
        return words.join(' ');
    }
    case Expression::Fraction:
        return (isLong(parts[0]) || isLong(parts[1])
                    ? tr("the fraction %1 over %2, end of fraction,")
                    : tr("%1 over %2"))
            .arg(speak(parts[0]), speak(parts[1]));
    case Expression::Root:
        return (isLong(parts[0]) ? tr("the root of %1, end of root,") : tr("the root of %1"))
            .arg(speak(parts[0]));
    case Expression::Power:
        return spokenPower(parts[0], parts[1]);
    case Expression::Subscript:
        return (takesLimits(parts[0]) ? tr("%1 over %2 of") : tr("%1 sub %2"))
            .arg(speak(parts[0]), speak(parts[1]));
    case Expression::Brackets:
        return tr("open bracket %1 close bracket").arg(speak(parts[0]));
    case Expression::Variable: // With any accent.
        if (expression.text.back().isMark())
            return spokenSign(expression.text.chopped(1)) + ' ' +
                   spokenSign(expression.text.back());
        [[fallthrough]];
    default:
        return spokenSign(expression.text);
    }
}

} // namespace

void RichText::append(const RichText &more) {
    for (const Formula &formula : more.formulas)
        formulas.push_back({words.size() + formula.at, formula.row});
    words += more.words;
}

void RichText::append(Expression row) {
    formulas.push_back({words.size(), std::move(row)});
    words += QChar::ObjectReplacementCharacter;
}

void RichText::removeAt(qsizetype at) {
    words.remove(at, 1);
    for (auto formula = formulas.rbegin(); formula != formulas.rend() && formula->at > at;
         ++formula)
        --formula->at;
}

QString RichText::written(const std::function<QString(const Expression &)> &write) const {
    QString text;
    qsizetype start = 0;
    for (const Formula &formula : formulas) {
        text += words.sliced(start, formula.at - start) + write(formula.row);
        start = formula.at + 1;
    }
    return text + words.sliced(start);
}

QString RichText::plain() const {
    return written([](const Expression &row) { return toText(row).simplified(); });
}

QString RichText::spoken() const {
    return written([](const Expression &row) {
        const QString text = speak(row).simplified();
        return text.endsWith(',') ? text.chopped(1) : text;
    });
}

} // namespace attention
