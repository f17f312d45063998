#include "core/io/arrays/python_array.h"

#include "core/base/limits.h"

#include <QRegularExpression>

namespace attention {
namespace {

constexpr int mostAxes = 8;

// All before the first bracket, such as "x = torch.tensor(". The call is captured.
QRegularExpressionMatch openingOf(const QString &text) {
    static const QRegularExpression opening(
        R"(^(?:\s|#.*+|```.*+|>>>|Parameter containing:)*+(?:[\w.]+\s*=\s*)?((?:[\w.]+\(\s*)*)(?=\[))");
    return opening.match(text.left(pythonOpeningSize / 2));
}

bool endsNumber(QChar next) {
    return next == ',' || next == '[' || next == ']' || next == '#' || next.isSpace();
}

class Lists {
public:
    explicit Lists(const QString &text) : m_text(text), m_at(openingOf(text).capturedEnd()) {
        readList(0);
        const QStringView rest = m_text.sliced(m_at);
        static const QRegularExpression closing(
            R"(^(?:\s|#.*+|[,)]|\w+=(?:[^()\[\]\n]|\(.*?\))*+|```)*+\z)");
        if (!closing.match(rest.left(4096).toString()).hasMatch())
            throw error(tr("%1 follows the array; paste one array, and no more")
                            .arg(quotedName(rest.trimmed().toString())));
    }

    QList<qint64> shape;
    QByteArray doubles;

private:
    Error error(const QString &cause) const {
        return Error(tr("line %1: %2").arg(m_text.first(m_at).count('\n') + 1).arg(cause));
    }

    // The next character that is no space, comma or comment.
    QChar peek() {
        for (bool inComment = false; m_at < m_text.size(); ++m_at) {
            const QChar next = m_text[m_at];
            inComment = next == '#' || (inComment && next != '\n');
            if (!inComment && !next.isSpace() && next != ',')
                return next;
        }
        throw error(tr("a bracket is never closed"));
    }

    void readList(int axis) {
        if (axis == mostAxes)
            throw error(tr("the lists are nested too deeply"));
        ++m_at;
        qint64 length = 0;
        for (; peek() != ']'; ++length) {
            const bool isList = peek() == '[';
            if (length == (isList ? limits::tokens : limits::features))
                throw isList ? tooManyRows() : tooManyColumns();
            if (!isList)
                readNumber();
            if (!isList && m_axes == 0)
                m_axes = axis + 1;
            if (m_axes > 0 && isList != (axis + 1 < m_axes))
                throw error(tr("a list holds both numbers and lists"));
            if (isList)
                readList(axis + 1);
        }
        shape.resize(std::max<qsizetype>(shape.size(), axis + 1));
        if (length == 0)
            throw error(tr("a list is empty"));
        if (shape[axis] > 0 && length != shape[axis])
            throw error(trn("this list has %n {entry|entries}, but those before it have %1", length)
                            .arg(shape[axis]));
        shape[axis] = length;
        requireArraySize(doubles.size());
        ++m_at;
    }

    void readNumber() {
        const qsizetype start = m_at;
        while (m_at < m_text.size() && !endsNumber(m_text[m_at]))
            ++m_at;
        const QStringView word = m_text.sliced(start, m_at - start);
        bool isNumber = false;
        const double number = word.toDouble(&isNumber), value = isNumber ? number : flagOf(word);
        doubles.append(reinterpret_cast<const char *>(&value), sizeof value);
    }

    double flagOf(QStringView word) const {
        if (word == u"True" || word == u"False")
            return double(word == u"True");
        if (word == u"..." || word == u"…")
            throw error(tr("the printout is abridged with \"...\"; print array.tolist(), or save "
                           "it with numpy.save"));
        throw error(tr("%1 is not a number").arg(quotedName(word.toString())));
    }

    QStringView m_text;
    qsizetype m_at;
    int m_axes = 0; ///< known from the first number
};

} // namespace

bool isPythonArray(const QString &text) {
    // A table may start with a name in brackets, such as [CLS].
    static const QRegularExpression list(
        R"(^\[\s*(?:\[|#|(?:[-+.\d]|True|False)[^\]]*(?:\]\s*)?\z))");
    const QRegularExpressionMatch opening = openingOf(text);
    return opening.hasMatch() &&
           (opening.capturedLength(1) > 0 ||
            list.match(text.mid(opening.capturedEnd(), pythonOpeningSize / 2)).hasMatch());
}

Array parsePythonArray(const QString &text) {
    const Lists lists(text);
    return Array::holding(lists.shape,
                          {ElementType::Float, 8, QSysInfo::ByteOrder == QSysInfo::BigEndian},
                          lists.doubles);
}

} // namespace attention
