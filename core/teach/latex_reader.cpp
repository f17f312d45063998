#include "core/teach/latex_reader.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/teach/latex_symbols.h"

namespace attention {
namespace {

constexpr QChar thinSpace(0x2009), wideSpace(0x2003);

// A letter, an operator, or any other sign.
Expression characterOf(const QString &text) {
    const char32_t code = text.toUcs4().value(0);
    if (latex::isOperator(text[0]))
        return math::op(text);
    // LaTeX sets Greek capitals upright.
    return QChar::isLetter(code) && (code < 128 || QChar::isLower(code)) ? math::variable(text)
                                                                         : math::word(text);
}

bool isSign(const Expression &part, QStringView signs) {
    return part.kind == Expression::Word && part.text.size() == 1 && signs.contains(part.text[0]);
}

// A function or a big operator, with any scripts.
bool wantsSpace(const Expression &part) {
    if (part.kind == Expression::Power || part.kind == Expression::Subscript)
        return wantsSpace(part.children[0]);
    return part.kind == Expression::Word && (latex::isFunction(part.text) || isSign(part, u"∑∏∫"));
}

void appendSpaced(Expression &row, Expression part) {
    if (part.isEmpty())
        return;
    const Expression *last = row.isEmpty() ? nullptr : &row.children.back();
    const bool followsOperand =
        last && last->kind != Expression::Operator && !isSign(*last, u"([{⟨");
    if (part.kind == Expression::Operator && !followsOperand && part.text != ",")
        part.kind = Expression::Word; // A sign, as in −1.
    else if (followsOperand && part.kind != Expression::Operator &&
             (wantsSpace(part) || (wantsSpace(*last) && part.kind != Expression::Brackets)))
        row << math::word(thinSpace);
    row << std::move(part);
}

Expression unwrapped(Expression row) {
    return row.children.size() == 1 ? std::move(row.children[0]) : std::move(row);
}

class Reader {
public:
    Reader(const QString &formula, const TextChange &fill) : m_text(formula) {
        qsizetype at = 0;
        for (const TextPiece &piece : splitFormula(formula)) {
            const qsizetype length = piece.text.size() + (piece.kind == TextPiece::Braced ? 2 : 0);
            if (piece.kind == TextPiece::Braced)
                m_placeholders.insert(at, {fill(piece.text), length});
            at += length;
        }
    }

    Expression read() {
        Expression whole = row(u"");
        if (m_lefts > 0)
            refuse(m_text.lastIndexOf("\\left"), tr("this %1 has no %2").arg("\\left", "\\right"));
        return whole;
    }

private:
    struct Filled {
        QString text;
        qsizetype length;
    };

    [[noreturn]] static void refuse(qsizetype at, const QString &cause) {
        throw Error(tr("at character %1: %2").arg(QString::number(at + 1), cause));
    }

    // The next character that is not a space; null at the end.
    QChar peek() {
        while (m_at < m_text.size() && m_text[m_at].isSpace())
            ++m_at;
        return m_at < m_text.size() ? m_text[m_at] : QChar();
    }
    bool atEnd() { return peek().isNull() && m_at == m_text.size(); }
    bool take(QChar wanted) {
        const bool found = peek() == wanted;
        m_at += found ? 1 : 0;
        return found;
    }
    QString lettersAhead() const {
        qsizetype end = m_at;
        while (end < m_text.size() && m_text[end].unicode() < 128 && m_text[end].isLetter())
            ++end;
        return m_text.mid(m_at, end - m_at);
    }
    QString takeCharacter() {
        const qsizetype length = m_text[m_at].isHighSurrogate() ? 2 : 1;
        return m_text.mid(std::exchange(m_at, std::min(m_at + length, m_text.size())), length);
    }
    std::optional<QString> takePlaceholder() {
        const auto found = m_placeholders.constFind(m_at);
        if (found == m_placeholders.cend())
            return std::nullopt;
        m_at += found->length;
        return found->text;
    }

    // Up to one of `ends`, which is left unread.
    Expression row(QStringView ends) {
        Expression parts;
        while (!atEnd() && !ends.contains(peek()))
            appendSpaced(parts,
                         scripted(QStringView(u"^_").contains(peek()) ? Expression() : atom()));
        return parts;
    }

    Expression scripted(Expression base) {
        std::optional<Expression> below, above;
        while (peek() == '^' || peek() == '_' || peek() == '\'') {
            const qsizetype at = m_at++;
            if (m_text[at] == '\'') {
                base =
                    base.kind == Expression::Row ? std::move(base) : math::row({std::move(base)});
                base << math::word(QString(u'′'));
                continue;
            }
            std::optional<Expression> &script = m_text[at] == '^' ? above : below;
            if (script)
                refuse(at, tr("a second %1 needs braces, as in %2")
                               .arg(m_text[at], QString("x%1{a%1b}").arg(m_text[at])));
            script = argument(at, m_text[at]);
        }
        if (below)
            base = math::subscript(std::move(base), std::move(*below));
        if (above && (above->text == "T" || above->text == u"⊤") && !wantsSpace(base))
            above = math::sign(Expression::Transpose);
        return above ? math::power(std::move(base), std::move(*above)) : std::move(base);
    }

    // What the command or sign `owner`, at `at`, acts on: a group, or else one character.
    Expression argument(qsizetype at, const QString &owner) {
        if (atEnd() || QStringView(u"}^_").contains(peek()))
            refuse(at, owner == "\\frac"
                           ? tr("%1 needs two parts, as in %2").arg(owner, "\\frac{a}{b}")
                           : tr("%1 needs something after it").arg(owner));
        return peek().isDigit() ? math::word(takeCharacter()) : atom();
    }

    Expression atom() {
        if (++m_depth > deepestFormula)
            refuse(m_at, tr("it is nested more than %1 deep").arg(deepestFormula));
        Expression part = bareAtom();
        --m_depth;
        return part;
    }

    Expression bareAtom() {
        const qsizetype at = m_at;
        if (const auto filled = takePlaceholder())
            return math::word(*filled);
        if (take('{')) {
            Expression group = row(u"}");
            if (!take('}'))
                refuse(at, tr("this { is never closed"));
            return unwrapped(std::move(group));
        }
        if (take('(')) { // An interval such as (0, 1] has no bracket to match.
            Expression content = row(u")}");
            if (take(')'))
                return math::brackets(std::move(content));
            content.children.insert(content.children.begin(), math::word("("));
            return content;
        }
        if (take('\\'))
            return command(at);
        if (peek() == '}' || peek() == '&')
            refuse(at, tr("this %1 has no meaning here; write %2 for the sign")
                           .arg(peek(), '\\' + QString(peek())));
        if (const QString name = lettersAhead(); latex::isFunction(name)) {
            m_at += name.size();
            return math::word(name);
        }
        static const QRegularExpression number(R"(\G\d+(\.\d+)?)");
        if (const QString digits = number.match(m_text, m_at).captured(); !digits.isEmpty()) {
            m_at += digits.size();
            return math::word(withDecimalMark(digits));
        }
        return characterOf(
            takeCharacter().replace('-', u'−').replace('*', u'∗').replace('~', thinSpace));
    }

    // The text between braces, as it is.
    QString verbatim(qsizetype at, const QString &owner) {
        if (peek().isLetter())
            return takeCharacter();
        if (peek() != '{')
            refuse(at, tr("%1 needs its text in braces").arg(owner));
        if (const auto filled = takePlaceholder())
            return *filled;
        QString text;
        ++m_at;
        for (int open = 1; m_at < m_text.size();) {
            if (const auto filled = takePlaceholder()) {
                text += *filled;
            } else if (m_text[m_at] == '{' || m_text[m_at] == '}') {
                open += m_text[m_at++] == '{' ? 1 : -1;
                if (open == 0)
                    return text;
            } else {
                m_at += m_text[m_at] == '\\' && m_at + 1 < m_text.size() &&
                        !m_text[m_at + 1].isLetter();
                text += takeCharacter();
            }
        }
        refuse(at, tr("the { after %1 is never closed").arg(owner));
    }

    Expression command(qsizetype at) {
        QString name = lettersAhead();
        m_at += name.size();
        if (name.isEmpty() && m_at < m_text.size())
            name = takeCharacter();
        const QString owner = '\\' + name;
        static const QStringList fractions{"frac", "dfrac", "tfrac"},
            upright{"text", "textrm", "mathrm", "mathsf", "operatorname"},
            alphabets{"mathbf", "mathbb", "mathcal"}, spaces{",", ":", ";", " ", "quad", "qquad"};
        if (fractions.contains(name)) {
            Expression above = argument(at, "\\frac");
            return math::fraction(std::move(above), argument(at, "\\frac"));
        }
        if (name == "sqrt")
            return root(at);
        if (name == "left" || name == "right")
            return delimiter(at, name == "left");
        if (upright.contains(name) || alphabets.contains(name))
            return math::word(latex::inAlphabet(name, verbatim(at, owner)));
        if (const QChar mark = latex::accent(name); !mark.isNull()) {
            Expression letter = argument(at, owner);
            if (letter.text.toUcs4().size() != 1 || letter.kind == Expression::Operator)
                refuse(at, tr("%1 goes over one letter").arg(owner));
            return math::variable(letter.text + mark);
        }
        if (spaces.contains(name))
            return math::word(name.endsWith("quad") ? wideSpace : thinSpace);
        if (name == "!")
            return {};
        if (latex::isFunction(name))
            return math::word(name);
        if (const QString sign = latex::symbol(name); !sign.isNull())
            return characterOf(sign);
        QStringList known = fractions + upright + alphabets + latex::symbolNames();
        known << "sqrt"
              << "left"
              << "right"
              << "hat";
        const QString offer = offerChoices(name, known);
        const bool isCutShort = offer.contains(u'…'); // The first few of so many help nobody.
        refuse(at, tr("%1 is not a command that formulas have; %2")
                       .arg(oneLine(owner.left(30)), isCutShort ? tr("see the manual") : offer));
    }

    Expression root(qsizetype at) {
        if (!take('['))
            return math::root(argument(at, "\\sqrt"));
        Expression degree = row(u"]}");
        if (!take(']'))
            refuse(at, tr("the [ after %1 is never closed").arg("\\sqrt"));
        Expression radicand = argument(at, "\\sqrt");
        return math::row(
            {math::power({}, unwrapped(std::move(degree))), math::root(std::move(radicand))});
    }

    // Round brackets grow by themselves, so \left and \right are only counted.
    Expression delimiter(qsizetype at, bool opens) {
        m_lefts += opens ? 1 : -1;
        if (m_lefts < 0)
            refuse(at, tr("this %1 has no %2").arg("\\right", "\\left"));
        if (take('.') || !opens)
            return {};
        return argument(at, "\\left");
    }

    const QString &m_text;
    QHash<qsizetype, Filled> m_placeholders; // By where they start.
    qsizetype m_at = 0;
    int m_depth = 0, m_lefts = 0;
};

} // namespace

Expression readFormula(const QString &formula, const TextChange &fill) {
    return Reader(formula, fill).read();
}

} // namespace attention
