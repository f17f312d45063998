#include "tests/ui/window_fixture.h"

#include "core/io/files/files.h"
#include "core/lesson/edits.h"
#include "ui/platform/keys.h"
#include "ui/platform/run_aside.h"
#include "ui/platform/saving.h"
#include "ui/render/export/export_all.h"
#include "ui/workspace/scene_files.h"

#include <QDirIterator>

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
                 "F5, Shift+F5|Page Down, →, ↓, Space|Page Up, ←, ↑|Home, End|B or .|L|D|S|R|K|A|"
                 "↑, ↓ after a mouse click|Shift+arrows|F1|Esc|"
                 "0 – 9|T, F|Space|N, Shift+N|Arrows|Ctrl+arrows|Home, End|Shift+F10|Enter, F2, a "
                 "digit|Enter|M|"
                 "Backspace|Esc|Arrows|Page Up, Page Down|Home, End|Delete");
    }
};

QTEST_MAIN(TestFlows)
#include "tst_flows.moc"
