#include "ui/render/paint/text.h"

#include <QRawFont>
#include <QTest>
#include <QThread>

using namespace attention;

namespace {

constexpr QChar opening(0x2068), closing(0x2069);

QString setApart(const QString &name) {
    return opening + name + closing;
}

bool isBalanced(const QString &text) {
    int depth = 0;
    for (const QChar character : text) {
        depth += (character == opening) - (character == closing);
        if (depth < 0)
            return false;
    }
    return depth == 0;
}

// The glyphs from left to right.
QList<quint32> glyphsInOrder(const QString &text) {
    QMultiMap<double, quint32> placed;
    for (const QGlyphRun &run : glyphsOf(text, Face::Regular, 20))
        for (qsizetype at = 0; at < run.positions().size(); ++at)
            placed.insert(run.positions()[at].x(), run.glyphIndexes()[at]);
    return placed.values();
}

double widthOf(const QString &text) {
    return textWidth(text, Face::Regular, 20);
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

    const QString shira = "שירה", noam = "נועם";

private Q_SLOTS:
    void aLineRunsFromLeftToRightWhateverItsFirstLetter() {
        QCOMPARE(glyphsInOrder(shira + " asks."), glyphsInOrder(shira) + glyphsInOrder(" asks."));
        QCOMPARE(glyphsInOrder(setApart(shira) + " → " + setApart(noam) + ": 0.5"),
                 glyphsInOrder(shira) + glyphsInOrder(" → ") + glyphsInOrder(noam) +
                     glyphsInOrder(": 0.5"));
        QCOMPARE(glyphsInOrder(setApart(shira + '!')), glyphsInOrder("!") + glyphsInOrder(shira));
    }

    void isolatesTakeNoRoomAndDrawNothing() {
        for (const QString &name : {shira, QString("سلمى"), QString("AVA -> 1x1"), QString()}) {
            QCOMPARE(glyphsInOrder(setApart(name)), glyphsInOrder(name));
            QVERIFY(std::abs(widthOf(setApart(name)) - widthOf(name)) < 0.02);
        }
        const QString letters = setApart("i").repeated(20);
        QCOMPARE(elided(letters, Face::Regular, 20, widthOf(letters)), letters);
    }

    void shorteningAndWrappingKeepIsolatesBalanced() {
        const QString text = setApart(shira + ' ' + setApart(noam + " 小明") + " בת-אל") +
                             " asks " + setApart("سلمى بنت علي") + '.';
        for (int width = 5; width < 400; width += 7) {
            QVERIFY(isBalanced(elided(text, Face::Regular, 20, width)));
            QString letters;
            for (QString line : wrapped(text, Face::Regular, 20, width)) {
                QVERIFY(isBalanced(line));
                QVERIFY(!line.contains(' ') || widthOf(line) < width + 0.1);
                QVERIFY(!line.remove(opening).remove(closing).isEmpty());
                letters += line;
            }
            QCOMPARE(letters.remove(' '),
                     QString(text).remove(opening).remove(closing).remove(' '));
        }
    }

    void commonScriptsAndEmojiHaveGlyphs() {
        for (const char *name : {"किरण", "น้ำฝน", "তানিয়া", "அருண்", "ሰላም", "سلمى", "민준", "🦊"}) {
            const QList<quint32> glyphs = glyphsInOrder(name);
            QVERIFY2(!glyphs.isEmpty() && !glyphs.contains(0), name);
        }
        QCOMPARE(glyphsInOrder("👩🏽‍🚀").size(), 1);
    }

    void anotherThreadMeasuresTheSame() {
        const QString text = setApart(shira) + " किरण 🦊";
        double width = 0;
        const std::unique_ptr<QThread> thread(QThread::create([&] { width = widthOf(text); }));
        thread->start();
        thread->wait();
        QCOMPARE(width, widthOf(text));
    }
};

QTEST_MAIN(TextTest)
#include "tst_text.moc"
