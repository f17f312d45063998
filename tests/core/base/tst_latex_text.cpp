#include "core/base/latex_text.h"

#include <QTest>

using namespace attention;

class LatexTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesNeedNoPackage_data() {
        QTest::addColumn<QString>("latex");
        QTest::newRow("Zoë Dvořák") << "Zoë Dvořák";
        QTest::newRow("Zoe\u0308") << "Zoë";
        QTest::newRow("Wałęsa") << R"(Wał\UseTextAccent{T1}{\k}{e}sa)";
        QTest::newRow("Þórður") << R"(\UseTextSymbol{T1}{\TH}ór\UseTextSymbol{T1}{\dh}ur)";
        QTest::newRow("Nguyễn") << R"(Nguy\ensuremath{\tilde{\mbox{\^{e}}}}n)";
        QTest::newRow("Việt") << R"(Vi\d{\^{e}}t)";
        QTest::newRow("Ọ̀ṣun") << R"(\d{\`{O}}\d{s}un)";
        QTest::newRow("␣a↵⇥") << R"(\textvisiblespace{}a\ensuremath{\hookleftarrow})"
                                 R"(\ensuremath{{\rightarrow}|})";
        QTest::newRow("Δt₁") << R"(\ensuremath{\Delta}t\textsubscript{1})";
    }
    void namesNeedNoPackage() {
        const QString latex = latexText(QTest::currentDataTag());
        QTEST(latex, "latex");
        QCOMPARE(withPreambleComments(latex), latex);
    }

    void marksOfDirectionAreDropped() {
        QCOMPARE(latexText(QChar(0x2068) + QString("שירה") + QChar(0x2069) + QChar(0x200e)),
                 "שירה");
    }

    void whatIsNeededIsGivenInAComment() {
        QCOMPARE(withPreambleComments(latexText("Hương Thảo")),
                 "% In the preamble: \\usepackage[T5]{fontenc}\nHương Thảo");
        QCOMPARE(withPreambleComments("\\text{A}"),
                 "% In the preamble: \\usepackage{amsmath}\n\\text{A}");
        for (const QString name : {"小明", "Μαρία", "Hương किरण", "🦊"}) {
            const QStringList lines = withPreambleComments(latexText(name)).split('\n');
            QVERIFY(lines[0].startsWith("% Use LuaLaTeX"));
            QCOMPARE(lines.sliced(1),
                     QStringList({"% In the preamble: \\usepackage{fontspec}", name}));
        }
    }
};

QTEST_GUILESS_MAIN(LatexTextTest)
#include "tst_latex_text.moc"
