#include "core/base/latex_text.h"

#include "core/base/error.h"
#include "core/base/messages.h"

#include <QHash>
#include <QRegularExpression>

namespace attention {
namespace {

// What pdfLaTeX sets in a document with no preamble.
bool needsNoPackage(QChar character) {
    constexpr QStringView latinGaps = u"«»ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲųſ";
    constexpr QStringView beyondLatin = u"ȘșȚț‐‑‒–—―‖‘’“”†‡•…‰₦₩₫€₱℃№™←↑→↓";
    return character.unicode() < 0x180 ? !latinGaps.contains(character)
                                       : beyondLatin.contains(character);
}

QString inMath(const QString &commands) {
    return "\\ensuremath{" + commands + '}';
}

// Empty if the character has no command. LaTeX always knows the T1 encoding, so single letters
// can be borrowed from it whatever the document's own.
QString commandFor(QChar character) {
    // [ and * are braced because at the start of a table row they would belong to the \\ before.
    static const QHash<QChar, QString> text{{u'\\', R"(\textbackslash{})"},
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
                                            {u'␣', R"(\textvisiblespace{})"},
                                            {u'ʻ', "‘"},
                                            {u'ʼ', "’"},
                                            {QChar::ReplacementCharacter, R"(\fbox{?})"}};
    static const QHash<QChar, QString> t1{{u'Ð', "DH"},
                                          {u'ð', "dh"},
                                          {u'Þ', "TH"},
                                          {u'þ', "th"},
                                          {u'Đ', "DJ"},
                                          {u'đ', "dj"},
                                          {u'Ŋ', "NG"},
                                          {u'ŋ', "ng"},
                                          {u'«', "guillemotleft"},
                                          {u'»', "guillemotright"},
                                          {u'‹', "guilsinglleft"},
                                          {u'›', "guilsinglright"},
                                          {u'„', "quotedblbase"},
                                          {u'‚', "quotesinglbase"}};
    static const QHash<QChar, QString> math{{u'↵', R"(\hookleftarrow)"},
                                            {u'⇥', R"({\rightarrow}|)"},
                                            {u'↔', R"(\leftrightarrow)"},
                                            {u'≈', R"(\approx)"},
                                            {u'≠', R"(\neq)"},
                                            {u'≤', R"(\leq)"},
                                            {u'≥', R"(\geq)"},
                                            {u'∞', R"(\infty)"},
                                            {u'√', R"(\surd)"},
                                            {u'′', "'"},
                                            {u'ᵀ', R"({}^{\mathrm{T}})"}};
    if (QStringView(u"#$%&_{}").contains(character))
        return QString('\\') + character;
    if (t1.contains(character))
        return "\\UseTextSymbol{T1}{\\" + t1[character] + '}';
    if (character >= u'₀' && character <= u'₉')
        return "\\textsubscript{" + QString::number(character.unicode() - u'₀') + '}';
    return math.contains(character) ? inMath(math[character]) : text.value(character);
}

// A Greek letter on its own is a symbol, as in "Δt". Words need a Greek font.
QString greekSymbol(QStringView text, qsizetype at) {
    constexpr QStringView letters = u"αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΥΦΨΩ";
    static const QStringList names =
        QString("alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi "
                "rho sigma tau upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma "
                "Upsilon Phi Psi Omega")
            .split(' ');
    const auto isGreek = [&](qsizetype index) {
        return index >= 0 && index < text.size() && text[index].script() == QChar::Script_Greek;
    };
    const qsizetype index = letters.indexOf(text[at]);
    return index < 0 || isGreek(at - 1) || isGreek(at + 1) ? QString()
                                                           : inMath('\\' + names[index]);
}

// A Latin letter under its accents' commands; empty if one of them has none.
QString accented(const QString &letter) {
    struct Accent {
        const char *text;
        const char *math; ///< for a second accent above, since text accents do not stack
    };
    static const QHash<char16_t, Accent> above{{0x300, {"`", "grave"}},    {0x301, {"'", "acute"}},
                                               {0x302, {"^", "hat"}},      {0x303, {"~", "tilde"}},
                                               {0x304, {"=", "bar"}},      {0x306, {"u", "breve"}},
                                               {0x307, {".", "dot"}},      {0x308, {"\"", "ddot"}},
                                               {0x30a, {"r", "mathring"}}, {0x30c, {"v", "check"}}};
    static const QHash<char16_t, const char *> below{{0x323, R"(\d{%1})"},
                                                     {0x327, R"(\c{%1})"},
                                                     {0x328, R"(\UseTextAccent{T1}{\k}{%1})"},
                                                     {0x331, R"(\b{%1})"}};
    const QString parts = letter.normalized(QString::NormalizationForm_D);
    const QChar base = parts.front();
    if (parts.size() == 1 || !base.isLetter() || !needsNoPackage(base))
        return {};
    QString latex = base, marksBelow;
    for (const QChar mark : parts.sliced(1)) {
        const auto accent = above.constFind(mark.unicode());
        if (below.contains(mark.unicode()))
            marksBelow += mark;
        else if (accent == above.cend())
            return {};
        else if (latex.size() == 1)
            latex = QString("\\%1{%2}").arg(accent->text, base == 'i' ? "\\i" : latex);
        else
            latex = inMath(QString("\\%1{\\mbox{%2}}").arg(accent->math, latex));
    }
    for (const QChar mark : std::as_const(marksBelow))
        latex = QString(below[mark.unicode()]).arg(latex);
    return latex;
}

// The horn and the hook above exist only in the Vietnamese encoding.
bool needsT5(QChar character) {
    return QStringView(u"ƠơƯư").contains(character) || (character >= u'Ạ' && character <= u'ỹ');
}

} // namespace

QString latexText(const QString &text) {
    static const QRegularExpression unseen(R"([\x{61c}\x{200b}\x{200e}\x{200f}\x{202a}-\x{202e})"
                                           R"(\x{2060}\x{2066}-\x{2069}\x{feff}])");
    QString typed = text.normalized(QString::NormalizationForm_C).remove(unseen);
    for (QChar &character : typed)
        if (character.category() == QChar::Other_Control ||
            (character.isSpace() && character != QChar::Nbsp))
            character = ' ';
    QString result;
    for (qsizetype at = 0, end = 0; at < typed.size(); at = end) {
        const QChar character = typed[at];
        for (++end; character.isLetter() && end < typed.size() && typed[end].isMark();)
            ++end;
        if (at > 0 && character == typed[at - 1] && QStringView(u"-, ").contains(character))
            result += "{}"; // Doubled, these would merge into one glyph.
        const QString letter = typed.sliced(at, end - at);
        QString spelled = letter.size() == 1 ? commandFor(character) + greekSymbol(typed, at) : "";
        if (spelled.isEmpty() && !std::ranges::all_of(letter, needsNoPackage))
            spelled = accented(letter);
        result += spelled.isEmpty() ? letter : spelled;
    }
    return result;
}

QString withPreambleComments(const QString &latex) {
    QString rare = latex;
    rare.removeIf(needsNoPackage);
    QStringList comments, packages;
    if (latex.contains("\\text{"))
        packages << "{amsmath}";
    if (!std::ranges::all_of(rare, needsT5)) {
        comments << tr("Use LuaLaTeX or XeLaTeX, and \\setmainfont with a font that has %1")
                        .arg(quotedName(rare));
        packages << "{fontspec}";
    } else if (!rare.isEmpty()) {
        packages << "[T5]{fontenc}";
    }
    for (const QString &package : std::as_const(packages))
        comments << tr("In the preamble: %1").arg("\\usepackage" + package);
    return comments.isEmpty() ? latex : "% " + comments.join("\n% ") + '\n' + latex;
}

} // namespace attention
