#include "core/teach/latex_symbols.h"

#include <QMap>

namespace attention::latex {
namespace {

// Each entry is a name and its one character.
const QMap<QString, QString> &symbols() {
    static const QMap<QString, QString> all = [] {
        const QString entries(
            "alphaα betaβ gammaγ deltaδ epsilonϵ varepsilonε zetaζ etaη thetaθ varthetaϑ iotaι "
            "kappaκ lambdaλ muμ nuν xiξ piπ rhoρ sigmaσ tauτ upsilonυ phiϕ varphiφ chiχ psiψ "
            "omegaω GammaΓ DeltaΔ ThetaΘ LambdaΛ XiΞ PiΠ SigmaΣ UpsilonΥ PhiΦ PsiΨ OmegaΩ "
            "sum∑ prod∏ int∫ partial∂ nabla∇ infty∞ ellℓ top⊤ intercal⊤ perp⊥ prime′ forall∀ "
            "exists∃ emptyset∅ dots… ldots… cdots⋯ times× cdot· div÷ pm± ast∗ circ∘ odot⊙ oplus⊕ "
            "otimes⊗ cup∪ cap∩ le≤ leq≤ ge≥ geq≥ ne≠ neq≠ ll≪ gg≫ approx≈ sim∼ equiv≡ propto∝ "
            "in∈ notin∉ subset⊂ subseteq⊆ to→ rightarrow→ gets← leftarrow← Rightarrow⇒ implies⇒ "
            "iff⇔ mapsto↦ mid∣ langle⟨ rangle⟩ lfloor⌊ rfloor⌋ lceil⌈ rceil⌉ vert| lvert| rvert| "
            "Vert‖ lVert‖ rVert‖ |‖ {{ }} %% $$ && ## __");
        QMap<QString, QString> byName;
        for (const QString &entry : entries.split(' '))
            byName.insert(entry.chopped(1), entry.last(1));
        return byName;
    }();
    return all;
}

// Unicode's alphabets for mathematics have gaps, where a letter already had a place elsewhere.
struct Alphabet {
    QStringView name;
    char32_t capitalA, smallA;
    QStringView gaps, elsewhere;
};
constexpr std::array<Alphabet, 3> alphabets{
    {{u"mathbf", 0x1d400, 0x1d41a, u"", u""},
     {u"mathbb", 0x1d538, 0x1d552, u"CHNPQRZ", u"ℂℍℕℙℚℝℤ"},
     {u"mathcal", 0x1d49c, 0x1d4b6, u"BEFHILMRego", u"ℬℰℱℋℐℒℳℛℯℊℴ"}}};

} // namespace

QString symbol(const QString &name) {
    return symbols().value(name);
}

QStringList symbolNames() {
    return symbols().keys();
}

bool isFunction(const QString &name) {
    static const QStringList functions =
        QString("softmax exp log ln sin cos tan tanh max min arg argmax argmin lim det").split(' ');
    return functions.contains(name);
}

bool isOperator(QChar sign) {
    return QStringView(u"+−×·÷±∗∘⊙⊕⊗∪∩=<>≤≥≠≪≫≈∼≡∝∈∉⊂⊆→←⇒⇔↦∣:,").contains(sign);
}

QChar accent(const QString &name) {
    static const QMap<QString, char16_t> marks{
        {"hat", 0x302}, {"tilde", 0x303}, {"bar", 0x304}, {"vec", 0x20d7}};
    return marks.value(name);
}

QString inAlphabet(const QString &name, const QString &letters) {
    std::u32string set = letters.toStdU32String();
    for (const Alphabet &alphabet : alphabets)
        for (char32_t &c : set) {
            if (alphabet.name != name || c > 'z' || !QChar::isLetter(c))
                continue;
            const qsizetype gap = alphabet.gaps.indexOf(QChar(char16_t(c)));
            c = gap >= 0   ? char32_t(alphabet.elsewhere[gap].unicode())
                : c >= 'a' ? alphabet.smallA + (c - 'a')
                           : alphabet.capitalA + (c - 'A');
        }
    return QString::fromStdU32String(set);
}

} // namespace attention::latex
