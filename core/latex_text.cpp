#include "core/latex_text.h"

#include <QHash>

namespace attention {

QString latexText(const QString &text) {
    // [ and * are braced because at the start of a table row they would belong to the \\ before.
    static const QHash<char16_t, const char *> spelled{
        {u'\\', R"(\textbackslash{})"},
        {u'~', R"(\textasciitilde{})"},
        {u'^', R"(\textasciicircum{})"},
        {u'<', R"(\textless{})"},
        {u'>', R"(\textgreater{})"},
        {u'|', R"(\textbar{})"},
        {u'"', R"(\texttt{"})"},
        {u'`', R"(\textasciigrave{})"},
        {u'\'', R"(\textquotesingle{})"},
        {u'[', "{[}"},
        {u'*', "{*}"},
        {u'−', R"(\textminus{})"},
    };
    QString result;
    QChar previous;
    for (const QChar character : text) {
        if (character == previous && (character == '-' || character == ',' || character == ' '))
            result += "{}"; // Doubled, these would merge into one glyph.
        if (const char *command = spelled.value(character.unicode()))
            result += command;
        else if (QStringView(u"#$%&_{}").contains(character))
            result += QString('\\') + character;
        else
            result += character.category() == QChar::Other_Control ? QChar(' ') : character;
        previous = character;
    }
    return result;
}

} // namespace attention
