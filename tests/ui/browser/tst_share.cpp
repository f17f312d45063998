#include "core/base/error.h"
#include "core/io/files/files.h"
#include "core/io/scene/scene_file.h"
#include "tests/ui/window_fixture.h"
#include "ui/browser/address.h"
#include "ui/browser/outline.h"
#include "ui/lessons/lessons.h"
#include "ui/render/export/font_subsets.h"
#include "ui/render/export/share.h"
#include "ui/state/lesson_player.h"

#include <QBuffer>
#include <QRawFont>
#include <QToolBar>

#include <random>

using namespace attention;

namespace {

constexpr auto emptyPlayer = R"(<title>x</title><script id="languages" type="text/plain"></script>)"

                             R"(<script id="carried" type="text/plain"></script>)";

QByteArrayList carriedBy(const QByteArray &page) {
    return page.mid(page.lastIndexOf("plain\">") + 7).chopped(9).split('\n');
}

QVariantMap entryNamed(QWidget &window, const QString &role, const QString &name) {
    for (const QVariant &each : outlineOf(window))
        if (QVariantMap entry = each.toMap();
            entry["role"] == role && entry["name"].toString().contains(name, Qt::CaseInsensitive))
            return entry;
    return {};
}

} // namespace

// All of the browser version that needs no browser; tests/web has the rest.
class ShareTest : public QObject {
    Q_OBJECT

    ScratchHome m_home;

private Q_SLOTS:
    void aPageHoldsAllButTheNotes() {
        Scene scene = loadExample("dinner");
        scene.lesson.title = "</title><script>&";
        scene.lesson.steps[0].notes = "Not for students";
        const QByteArray page = sharedPage(scene, emptyPlayer);
        QVERIFY(page.startsWith("<title>&lt;/title&gt;&lt;script&gt;&amp;</title>"));
        for (Step &step : scene.lesson.steps)
            step.notes.clear();
        QCOMPARE(Address().load(carriedBy(page).first()), scene);
        QVERIFY(page.size() < 30'000);
    }

    void aPageCarriesACardsPictureAndTheOutlineReadsIt() {
        QImage poster(40, 30, QImage::Format_RGB32);
        poster.fill(Qt::red);
        poster.setText("Author", "Ann");
        QBuffer file;
        QVERIFY(poster.save(&file, "png"));
        Scene scene = loadExample("dinner");
        scene.lesson.steps = {{.caption = R"(Divide by $\sqrt{d_k}$)",
                               .page = "none",
                               .image = file.data(),
                               .imageText = "A red poster"}};
        const Scene shared = Address().load(carriedBy(sharedPage(scene, emptyPlayer)).first());
        const QImage carried = QImage::fromData(shared.lesson.steps[0].image);
        QVERIFY(carried == poster && carried.text().isEmpty());

        WindowFixture f(shared);
        f.window.lessons().take(0);
        QCoreApplication::processEvents();
        for (const char *words : {"Picture: A red poster", "Divide by the root of d sub k"})
            QVERIFY2(!entryNamed(f.window, "text", words).isEmpty(), words);
    }

    void aPageCarriesOnlyTheGlyphsThatItNeeds() {
        Scene scene = readSceneFile("one-person.json");
        scene.group.tokens[0] = "李明";
        scene.lesson.steps.resize(1);
        scene.lesson.steps[0].notes = "秘";
        if (glyphsOf("李", Face::Regular, 16)[0].glyphIndexes().contains(0))
            QSKIP("No installed font has Chinese letters.");
        const QByteArrayList carried = carriedBy(sharedPage(scene, emptyPlayer));
        QCOMPARE(carried.size(), 2);
        QVERIFY(carried[1].size() < 30'000);
        const QRawFont font(QByteArray::fromBase64(carried[1]), 16);
        QVERIFY(!font.pathForGlyph(font.glyphIndexesForString("明")[0]).isEmpty());
        QVERIFY(font.supportsCharacter(QChar(u'李')));
        QVERIFY(!font.supportsCharacter(QChar(u'秘')));
    }

    void aLinkOpensItsScene() {
        Scene scene = loadExample("dinner");
        QCOMPARE(linkTo(scene, "https://example.org/a/#step=2"),
                 "https://example.org/a/#example=dinner");
        scene.lesson = {};
        QCOMPARE(Address::parse(linkTo(scene, "https://example.org/?x=1")).load({}), scene);
        QCOMPARE(Address::parse("index.html?example=dinner&step=3#top").fragment(),
                 "example=dinner&step=3");
        QCOMPARE(Address::parse("#Example=causal&amp;step=3).").fragment(),
                 "example=causal&step=3");
    }

    void aDamagedLinkNeverOpensAnotherScene() {
        const Scene scene = readSceneFile("one-person.json");
        const QByteArray packed = packScene(scene);
        std::mt19937 random(13);
        int refused = 0;
        for (int trial = 0; trial < 200; ++trial) {
            QByteArray damaged = packed;
            const auto at = qsizetype(random() % packed.size());
            trial % 2 ? damaged.remove(at, 1 + trial % 50) : damaged.replace(at, 1, "A");
            Scene opened = scene;
            refused += !failureOf([&] { opened = unpackScene(damaged, 1 << 20); }).isEmpty();
            QCOMPARE(opened, scene);
        }
        QVERIFY(refused > 150);
        QVERIFY(failureOf([&] { unpackScene(packed, 50); }).contains("unpacks to more"));
    }

    void anAddressNamesAStepOrAPage() {
        MainWindow window(loadExample("dinner"));
        Address::parse("#page=page:softmax").show(window);
        QCOMPARE(window.workspace().view.view().figure, "page:softmax");
        Address::parse("#step=3").show(window);
        QCOMPARE(window.lessons().player().place().step, 2);
        QVERIFY(failureOf([&] { Address::parse("#step=x").show(window); }).contains("1 to"));
    }

    void theOutlineHasTablesAndWorkingSliders() {
        MainWindow window(loadExample("dinner"));
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        const auto weights = [&] {
            return entryNamed(window, "table", "weights")["rows"].toList();
        };
        QCOMPARE(weights().value(2).toStringList(),
                 QStringList({"Emma", "0.427", "0.186", "0.388"}));
        operate(entryNamed(window, "slider", "Alex")["id"].toUInt(), Qt::Key_Home);
        QTRY_VERIFY(weights().value(2).toStringList().value(1).toDouble() < 0.3);
    }

    void aPhoneStacksTheWindowAndADesktopGetsItBack() {
        MainWindow window(loadExample("dinner"));
        window.resize(1366, 768);
        window.show();
        const QList<QAction *> actions = window.workspace().toolBar.actions();
        window.resize(390, 750);
        const Canvas &canvas = window.workspace().canvas;
        QTRY_COMPARE(canvas.width(), 390);
        QTRY_VERIFY(!entryNamed(window, "button", "Menu").isEmpty());
        window.resize(1366, 768);
        QTRY_VERIFY(canvas.mapTo(&window, QPoint()).x() > 200);
        QCOMPARE(window.workspace().toolBar.actions(), actions);
    }

    void aDamagedPlayerIsRefused() {
        writeFile(m_home.file("player.html"), "no place for a scene");
        qputenv("ATTENTION_PLAYER", m_home.file("player.html").toLocal8Bit());
        QVERIFY(failureOf([] {
                    sharedPage(loadExample("dinner"), readPlayer());
                }).contains("player is damaged"));
    }
};

QTEST_MAIN(ShareTest)
#include "tst_share.moc"
