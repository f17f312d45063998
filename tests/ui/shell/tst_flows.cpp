#include "tests/ui/window_fixture.h"

#include "core/io/files/files.h"
#include "core/lesson/edits.h"
#include "ui/platform/keys.h"
#include "ui/platform/run_aside.h"
#include "ui/platform/saving.h"
#include "ui/render/export/export_all.h"
#include "ui/workspace/scene_files.h"

#include <QDirIterator>
#include <QLabel>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

#include <future>

using namespace attention;

class TestFlows : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingInTheWindowBlocks() {
        const QRegularExpression blocking(
            R"(\bexec\(|QEventLoop|processEvents|Q\w+Dialog::get[A-Z]|)"
            R"(QMessageBox::(about|critical|information|question|warning))");
        QStringList found;
        for (QDirIterator files("../../ui", {"*.cpp", "*.h"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            for (const QString &line : QString::fromUtf8(readFile(path)).split('\n'))
                if (line.contains(blocking))
                    found << path.section("ui/", 1);
        }
        // Printing and dragging.
        QCOMPARE(found, QStringList(2, "platform/dialogs.cpp"));
    }

    void aFlowEndsWithItsWindow() {
        std::optional<WindowFixture> f(std::in_place);
        f->type("x[Alex,spicy]", "0.3");
        QVERIFY(!f->window.close());
        QVERIFY(QApplication::activeModalWidget() && pendingTasks > 0);
        f.reset();
        QCOMPARE(pendingTasks, 0);

        f.emplace();
        const Task<bool> opening = f->window.files().open("one-person.json");
        f.reset();
        QCoreApplication::processEvents();
        QVERIFY(!opening.result());
        QCOMPARE(pendingTasks, 0);
    }

    void anExportLeavesNothingIfItsWindowGoes() {
        const ScratchHome home;
        const Subject subject{std::make_shared<Snapshot>(loadExample("dinner"))};
        const auto files = planAllFigures(subject, PictureFormat::Svg);
        const QString folder = home.file("figures");
        const QStringList paths{folder};
        const ExportOptions options;
        {
            QWidget window;
            runExport(&window, paths, allFiguresExport(folder, files, subject, options));
            QVERIFY(QFile::exists(folder));
        }
        QVERIFY(!QFile::exists(folder));
    }

    void inputWaitsForWorkAside() {
        WindowFixture f;
        f.type("x[Alex,spicy]", "0.3");
        f.canvas.setFocus();
        std::promise<void> go;
        const auto work = runAside(f.window, {}, [&] { go.get_future().wait(); });
        f.press(QKeySequence::Undo);
        const bool waited = f.document.isModified() && !f.window.close();
        go.set_value();
        QVERIFY(waited);
        QTRY_VERIFY(!f.window.isVisible());
        QVERIFY(work.result() && !f.document.isModified());
    }

    void aChangeNamesItsParts() {
        Document document(loadExample("dinner"));
        SceneChange heard;
        connect(&document, &Document::sceneChanged, this,
                [&](SceneChange change) { heard = change; });
        const auto after = [&](const Document::Change &change) {
            document.edit("Edit", change);
            return heard;
        };
        QCOMPARE(after([](Scene &scene) {
                     setValue(scene, {Stage::X, 0, 0, 0}, 7);
                 }),
                 ScenePart::Values);
        QCOMPARE(after([](Scene &scene) { scene.options.temperature = 2; }), ScenePart::Options);
        QCOMPARE(after([](Scene &scene) { scene.title = "New"; }), ScenePart::Words);
        QCOMPARE(after([](Scene &scene) { scene.group.tokens[0] = "Zoe"; }), ScenePart::Structure);
        QCOMPARE(after([](Scene &scene) { scene.lesson.title = "New"; }), ScenePart::Lesson);
        document.resetAll();
        heard = {};
        document.history().undo();
        QCOMPARE(heard, ScenePart::Values | ScenePart::Options);
    }

    void helpNamesTheKeysThatAct() {
        QStringList names;
        for (const auto &[keys, effect] :
             presentingKeys().help() + figureKeys().help() + sliderKeys().help())
            names << keys;
        QCOMPARE(names.join('|'),
                 "F5, Shift+F5|Page Down, →, ↓, Space|Page Up, ←, ↑|Home, End|B or .|L|P, H, "
                 "E|C|Ctrl+Z|D|S|R|K|A|"
                 "↑, ↓ after a mouse click|Shift+arrows|F1|Esc|"
                 "0 – 9|T, F|Space|N, Shift+N|Arrows|Ctrl+arrows|Home, End|Shift+F10|Enter, F2, a "
                 "digit|F2|Enter|M|"
                 "Backspace|Esc|Arrows|Page Up, Page Down|Home, End|Delete|F2");
        const QString inBrowser = keyTable({{"", presentingKeys().help(worksInBrowser)}});
        QVERIFY(inBrowser.contains("Blank"));
        QVERIFY(!inBrowser.contains("Swap") && !inBrowser.contains("F5"));
    }

    void theManualHasLinksBackAndFind() {
        WindowFixture f;
        f.press(Qt::SHIFT | Qt::Key_F1);
        auto &manual = control<QDialog>(f.window, "manual");
        auto &reader = control<QTextBrowser>(manual, "Manual");
        const auto title = [&] { return reader.document()->firstBlock().text(); };
        QCOMPARE(title(), "Learn with it");

        auto &field = control<QLineEdit>(manual, "Find in the manual");
        QTest::keyClicks(&field, "may no longer be true, so");
        QCOMPARE(title(), "Make it your own");
        QCOMPARE(reader.textCursor().selectedText(), field.text());
        QVERIFY(control<QLabel>(manual, "found").text().startsWith("On 1 page."));
        QTextCursor link = reader.textCursor();
        link.setPosition(link.selectionStart() - 4); // In "meaning".
        const int scrolled = reader.verticalScrollBar()->value();
        QTest::mouseClick(reader.viewport(), Qt::LeftButton, {}, reader.cursorRect(link).center());
        QVERIFY(reader.toPlainText().startsWith("Placeholders"));
        QTextCursor heading = reader.document()->find(QRegularExpression("^Meanings$"));
        QVERIFY(reader.viewport()->rect().contains(reader.cursorRect(heading)));
        clickIn(manual, "Back");
        QCOMPARE(title(), "Make it your own");
        QCOMPARE(reader.verticalScrollBar()->value(), scrolled);
        QTest::keyClicks(&field, "zz");
        QCOMPARE(control<QLabel>(manual, "found").text(), "No page has that.");
    }

    void twoListingsOfTheManualStandApart() {
        WindowFixture f;
        f.press(Qt::SHIFT | Qt::Key_F1);
        auto &reader = control<QTextBrowser>(f.window, "Manual");
        QTest::keyClicks(&control<QLineEdit>(f.window, "Find in the manual"), "--layer 5 --head 4");
        const QTextBlock line = reader.textCursor().block();
        QVERIFY(line.previous().text().startsWith("np.savez"));
        QVERIFY(line.blockFormat().topMargin() > line.previous().blockFormat().topMargin());
    }

    void everyLinkOfTheManualLeadsSomewhere() {
        WindowFixture f;
        f.press(Qt::SHIFT | Qt::Key_F1);
        auto &reader = control<QTextBrowser>(f.window, "Manual");
        QStringList places, links;
        for (const QString &file : QDir(":/manual").entryList({"*.md"})) {
            if (file == "README.md")
                continue;
            Q_EMIT reader.anchorClicked(QUrl(file));
            places << file;
            for (const QTextFormat &format : reader.document()->allFormats()) {
                const QTextCharFormat run = format.toCharFormat();
                for (const QString &anchor : run.anchorNames())
                    places << file + '#' + anchor;
                if (const QString to = run.anchorHref(); !to.isEmpty() && !to.contains('/'))
                    links << (to.startsWith('#') ? file + to : to);
                if (format.isImageFormat())
                    QVERIFY(QFile::exists(":/manual/" +
                                          format.toImageFormat().name().section('/', -1)));
            }
        }
        QVERIFY(links.size() > 20);
        for (const QString &link : std::as_const(links))
            QVERIFY2(places.contains(link), qPrintable(link));
    }
};

QTEST_MAIN(TestFlows)
#include "tst_flows.moc"
