// Examples, new scenes, Revert, and tables that come by drop, paste or the File menu.

#include "core/io/files/files.h"
#include "core/io/scene/scene_file.h"
#include "core/io/tables/stage_guess.h"
#include "core/io/tables/table_text.h"
#include "tests/checks.h"
#include "tests/ui/window_fixture.h"
#include "ui/import/import_dialog.h"
#include "ui/import/role_view.h"
#include "ui/import/table_preview.h"
#include "ui/shell/example_gallery.h"
#include "ui/shell/new_scene_dialog.h"
#include "ui/workspace/scene_files.h"

#include <QtWidgets>

using namespace attention;

namespace {

// The dinner's traits and decoders, with other people.
Scene strangers() {
    Scene scene = loadExample("dinner");
    scene.group.tokens = QStringList{"Ann", "Bo"};
    scene.group.x = Matrix(2, 6, 0.5);
    scene.lesson = {};
    return scene;
}

QString labelIn(const QWidget &dialog, const QString &name) {
    return control<QLabel>(dialog, name).text();
}

// Runs `act` in the import dialog that `open` brings up, then cancels unless `act` has closed it.
void inImport(const std::function<void()> &open, const std::function<void(ImportDialog &)> &act) {
    bool seen = false;
    onDialog<ImportDialog>([&](ImportDialog &dialog) {
        act(dialog);
        if (dialog.isVisible())
            clickIn(dialog, "Cancel");
        seen = true;
    });
    open();
    QTRY_VERIFY(seen && pendingTasks == 0);
}

void dropAndImport(WindowFixture &f, const QStringList &paths,
                   const std::function<void(ImportDialog &)> &act) {
    inImport([&] { dropFiles(f.window, paths); }, act);
}

void pasteAndImport(WindowFixture &f, const QString &text,
                    const std::function<void(ImportDialog &)> &act) {
    QApplication::clipboard()->setText(text);
    f.activate();
    inImport([&] { f.press(QKeySequence::Paste); }, act);
}

void clickRole(const ImportDialog &dialog, Qt::Orientation orientation, int section) {
    const auto &view = control<RoleView>(dialog, "Roles");
    const QHeaderView *header =
        orientation == Qt::Vertical ? view.verticalHeader() : view.horizontalHeader();
    const int along = header->sectionViewportPosition(section) + header->sectionSize(section) / 2;
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                      orientation == Qt::Vertical ? QPoint(9, along) : QPoint(along, 9));
}

} // namespace

class TestImport : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void galleryOpensEveryExample() {
        WindowFixture f(strangers());
        for (const QString &name : exampleNames()) {
            onDialog<ExampleGallery>([&](ExampleGallery &gallery) { clickIn(gallery, name); });
            f.click("Examples");
            QVERIFY(!exampleSummary(name).contains('_'));
            QVERIFY(f.document.scene() == loadExample(name));
        }
    }

    void aTableThatChangesNothingSaysSo() {
        WindowFixture f;
        for (const bool same : {true, false}) {
            dropAndImport(f, {"class-poll.csv"}, [&](ImportDialog &dialog) {
                QCOMPARE(dialog.findChild<QLabel *>("unchanged")->isVisible(), same);
            });
            f.document.setValue(f.cell("x[Alex,spicy]"), 0.3);
        }
    }

    void galleryKeepsUnsavedWork() {
        WindowFixture f;
        f.type("x[Alex,spicy]", "0.3");
        onDialog<ExampleGallery>([](ExampleGallery &gallery) {
            answer(QMessageBox::Cancel);
            clickIn(gallery, "real-model");
        });
        f.click("Examples");
        QCOMPARE(f.value("x[Alex,spicy]"), 0.3);
    }

    void titleButtonIsShortAndPlain() {
        Scene scene = strangers();
        scene.title = "Q&A " + QString("very long ").repeated(50);
        const WindowFixture f(scene, {1024, 768});
        const auto &button = control<QToolButton>(f.window, "Examples");
        QVERIFY(button.text().startsWith("Q&&A very"));
        QVERIFY(f.window.findChild<QToolBar *>()->sizeHint().width() <= 1024);
    }

    void newSceneFollowsSizesAndSeed() {
        WindowFixture f;
        bool refusedHuge = false;
        onDialog<NewSceneDialog>([&](NewSceneDialog &dialog) {
            const auto set = [&](const QString &name, const QString &text) {
                auto &field = control<QSpinBox>(dialog, name);
                field.selectAll();
                QTest::keyClicks(&field, text);
            };
            set("Traits", "4096");
            set("Width of Q and K", "4096");
            refusedHuge = !control<QPushButton>(dialog, "Create").isEnabled();
            set("Traits", "5");
            set("Width of Q and K", "3");
            set("Tokens", "7");
            set("Heads", "2");
            set("Seed", "42");
            clickIn(dialog, "Create");
        });
        f.press(QKeySequence::New);
        QVERIFY(refusedHuge);
        const Scene expected = randomScene({7, 5, 3, 2, 2}, 42);
        QVERIFY(f.document.scene().group == expected.group);
        QVERIFY(f.document.scene().heads == expected.heads);
    }

    void revertAsksAndGoesBack() {
        WindowFixture f;
        const auto revert = [&](QMessageBox::StandardButton reply) {
            answer(reply);
            f.window.workspace().fileMenu.popup({});
            chooseInMenu("Revert");
            f.activate();
        };
        f.type("x[Alex,spicy]", "0.3");
        revert(QMessageBox::Cancel);
        QCOMPARE(f.value("x[Alex,spicy]"), 0.3);
        revert(QMessageBox::Discard);
        QVERIFY(f.document.scene() == loadExample("dinner"));

        const QString path = f.home.file("party.json");
        writeSceneFile(path, strangers());
        QVERIFY(resultOf(f.window.files().open(path)));
        f.type("x[Ann,spicy]", "0.3");
        revert(QMessageBox::Discard);
        QVERIFY(f.document.scene() == strangers());
        QCOMPARE(f.window.files().path(), path);
    }

    void classPollBecomesTheDinner() {
        WindowFixture f(strangers());
        dropAndImport(f, {"class-poll.csv"}, [&](ImportDialog &dialog) {
            QCOMPARE(labelIn(dialog, "shape"),
                     "x becomes 3×6, with tokens down and traits across.");
            QVERIFY(
                control<QPlainTextEdit>(dialog, "Notes").toPlainText().contains("matched by name"));
            const QAbstractItemModel &preview = *dialog.findChild<TablePreview *>()->model();
            QCOMPARE(preview.headerData(2, Qt::Vertical).toString(), "Daniel");
            QCOMPARE(preview.headerData(0, Qt::Horizontal).toString(), "spicy");
            QCOMPARE(preview.index(0, 0).data().toString(), "0.98");
            QVERIFY(f.document.scene() == strangers());
            clickIn(dialog, "Import");
        });
        QVERIFY(f.document.scene().group == loadExample("dinner").group);
        QCOMPARE(f.document.history().count(), 1);
        f.click("Undo");
        QVERIFY(f.document.scene() == strangers());
    }

    void aClickChangesARole() {
        WindowFixture f;
        dropAndImport(f, {"tables/films.xlsx"}, [](ImportDialog &dialog) {
            VERIFY_CONTAINS(labelIn(dialog, "shape"), "x becomes 3×5");
            clickRole(dialog, Qt::Horizontal, 4);
            clickRole(dialog, Qt::Vertical, 2);
            VERIFY_CONTAINS(labelIn(dialog, "shape"), "x becomes 2×4");
            auto &view = control<RoleView>(dialog, "Roles");
            QCOMPARE(view.model()->headerData(4, Qt::Horizontal).toString(), "Skipped");
            view.setCurrentIndex(view.model()->index(2, 0));
            QTest::keyClick(&view, Qt::Key_Space, Qt::ShiftModifier);
            clickIn(dialog, "Import");
        });
        QCOMPARE(f.document.scene().group.features.join(' '), "funny scary romantic epic");
        QCOMPARE(f.value("x[Ben,scary]"), 5.0);
    }

    void tensorsAskForWhatTheirFilesLack() {
        WindowFixture f;
        dropAndImport(f, {"arrays/mha.safetensors"}, [](ImportDialog &dialog) {
            VERIFY_CONTAINS(labelIn(dialog, "problem"), "how many heads");
            control<QSpinBox>(dialog, "Heads").stepBy(2);
            QTest::keyClicks(&control<QLineEdit>(dialog, "Tokens"), "we like it");
            clickIn(dialog, "Import");
        });
        QVERIFY(std::abs(f.value("combined[we,#1]") - 3.6030) < 1e-4);
        pasteAndImport(f, "tensor([False, False, True])", [](ImportDialog &dialog) {
            QTest::keyClicks(&control<QComboBox>(dialog, "Input"), "m");
            QTest::keyClick(&control<QComboBox>(dialog, "In the mask"), Qt::Key_Down);
            clickIn(dialog, "Import");
        });
        QCOMPARE(f.value("weights[we,it]"), 0.0);
        dropAndImport(f, {"arrays/attentions.npz"}, [](ImportDialog &dialog) {
            QTest::keyClick(&control<QSpinBox>(dialog, "Layer"), Qt::Key_Up);
            answer(QMessageBox::Discard);
            clickIn(dialog, "Import");
        });
        QCOMPARE(f.value("weights[birds,sing]"), 0.375);
        QVERIFY(f.shows("birds"));
    }

    void aNewSceneIsNotSavedOverTheOldOne() {
        WindowFixture f;
        const QString path = f.home.file("lecture.json");
        chooseFile(path);
        f.press(QKeySequence::Save);
        QTRY_COMPARE(f.window.files().path(), path);
        dropAndImport(f, {"arrays/attentions.npz"},
                      [](ImportDialog &dialog) { clickIn(dialog, "Import"); });
        QVERIFY(f.document.scene().heads[0].hasGivenWeights());
        QVERIFY(f.window.files().path().isEmpty());
    }

    void aNameThatComesTwiceIsNoted() {
        WindowFixture f;
        pasteAndImport(f, "Name,fun,sad\nAna,1,0\nBo,0,1\nAna,1,1\n", [](ImportDialog &dialog) {
            VERIFY_CONTAINS(control<QPlainTextEdit>(dialog, "Notes").toPlainText(),
                            "More than one row is named \"Ana\"");
        });
    }

    void pasteNamesABadCellAndChangesNothing() {
        WindowFixture f;
        pasteAndImport(f, "1\t2\t3\n4\t<b>oops\t6\n7\t8\t9\n", [](ImportDialog &dialog) {
            QVERIFY2(labelIn(dialog, "problem").contains("row 2"),
                     qPrintable(labelIn(dialog, "problem")));
            QCOMPARE(control<QLabel>(dialog, "problem").textFormat(), Qt::PlainText);
            QVERIFY(!control<QPushButton>(dialog, "Import").isEnabled());
        });
        QVERIFY(!f.document.isModified());
    }

    void pastedColumnsCanBecomeRows() {
        WindowFixture f(strangers());
        const Scene dinner = loadExample("dinner");
        const Table turned = stageTable(Snapshot(dinner), Stage::X, 0).transposed();
        pasteAndImport(f, formatTable(turned, TableFormat::Tsv), [](ImportDialog &dialog) {
            QVERIFY(labelIn(dialog, "problem").contains("only when transposed"));
            QTest::keyClick(&control<QCheckBox>(dialog, "&Swap rows and columns"), Qt::Key_Space);
            clickIn(dialog, "Import");
        });
        QVERIFY(f.document.scene().group == dinner.group);
    }

    void archiveNeedsItsLayoutStated() {
        for (const char *path : {"arrays/dinner.npz", "arrays/dinner.safetensors"}) {
            WindowFixture f(randomScene({2, 4, 4, 4, 1}, 1));
            dropAndImport(f, {path}, [](ImportDialog &dialog) {
                QCOMPARE(control<QListWidget>(dialog, "Tables").count(), 5);
                QVERIFY(labelIn(dialog, "problem").contains("out-in"));
                QTest::keyClick(&control<QComboBox>(dialog, "Weights layout"), Qt::Key_Down);
                QTest::keyClick(&control<QListWidget>(dialog, "Tables"), Qt::Key_Down);
                QVERIFY(labelIn(dialog, "shape").startsWith("Transposed, w_q becomes 6×2"));
                clickIn(dialog, "Import");
            });
            QVERIFY(f.document.scene().heads[0].key.weights == strangers().heads[0].key.weights);
            QCOMPARE(f.document.history().count(), 1);
        }
    }

    void squareWeightsWaitForALayout() {
        WindowFixture f(randomScene({2, 2, 2, 2, 1}, 1));
        const QByteArray header = R"({"w_q":{"dtype":"U8","shape":[2,2],"data_offsets":[0,4]}})";
        const QString path = f.home.file("head.safetensors");
        writeFile(path, char(header.size()) + QByteArray(7, 0) + header + "\1\2\3\4");
        for (const Qt::Key key : {Qt::Key_I, Qt::Key_O}) {
            dropAndImport(f, {path}, [&](ImportDialog &dialog) {
                QVERIFY(labelIn(dialog, "problem").contains("choose the weights layout"));
                QVERIFY(!control<QPushButton>(dialog, "Import").isEnabled());
                QTest::keyClick(&control<QComboBox>(dialog, "Weights layout"), key);
                clickIn(dialog, "Import");
            });
            QCOMPARE(f.value("w_q[#1,#2]"), key == Qt::Key_I ? 2.0 : 3.0);
        }
    }

    void ratingsAreRescaledOnlyOnRequest() {
        WindowFixture f;
        const QString poll =
            "Name,spicy,cheap,cozy,fast,flavor,vibe\nAnn,5,4,1,2,3,1\nBo,1,4,5,2,3,1\n";
        for (const bool rescale : {false, true}) {
            pasteAndImport(f, poll, [&](ImportDialog &dialog) {
                QVERIFY(labelIn(dialog, "outside").contains("from 1 to 5"));
                if (rescale)
                    QTest::keyClick(&control<QCheckBox>(dialog, "rescale"), Qt::Key_Space);
                clickIn(dialog, "Import");
            });
            QCOMPARE(f.value("x[Ann,cheap]"), rescale ? 0.75 : 4.0);
        }
    }

    void openHandsATableToImport() {
        WindowFixture f(strangers());
        chooseFile(QFileInfo("class-poll.csv").absoluteFilePath());
        inImport([&] { f.press(QKeySequence::Open); },
                 [](ImportDialog &dialog) {
                     QVERIFY(!dialog.findChild<QCheckBox *>("rescale")->isVisible());
                     clickIn(dialog, "Import");
                 });
        QVERIFY(f.document.scene().group == loadExample("dinner").group);
    }

    void theFirstSaveSuggestsTheTitle() {
        WindowFixture f(loadExample("word-order"));
        QString suggested;
        onDialog<QFileDialog>([&](QFileDialog &dialog) {
            suggested = control<QLineEdit>(dialog, "fileNameEdit").text();
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        f.press(QKeySequence::Save);
        QCOMPARE(suggested, "who-bites-whom.json");
    }

    void wordOrderRespondsToItsFirstSlider() {
        WindowFixture f(loadExample("word-order"));
        const double before = f.value("weights[#1,#1]");
        f.type("x[dog,verb]", "1");
        QVERIFY(f.value("weights[#1,#1]") > before + 0.2);
    }

    void twoTablesForOneInputAreRefused() {
        WindowFixture f;
        dropAndImport(f, {"arrays/dinner.npz"}, [](ImportDialog &dialog) {
            auto &array = control<QComboBox>(dialog, "Array or sheet");
            QTest::keyClicks(&array, "k");
            QVERIFY(labelIn(dialog, "problem").contains("would both become w_k"));
            clickIn(dialog, "Remove");
            QTest::keyClick(&control<QComboBox>(dialog, "Weights layout"), Qt::Key_Down);
            QVERIFY(control<QPushButton>(dialog, "Import").isEnabled());
        });
        QVERIFY(!f.document.isModified());
    }

    void traitsChangeWithTheirWeights() {
        WindowFixture f(strangers());
        writeFile(f.home.file("people.csv"), "Name,tall,loud\nAnn,1,2\nBo,3,4\nCy,5,7\n");
        QStringList weights;
        for (const char *name : {"W_Q.csv", "wk.csv", "value.weight.csv"})
            writeFile(weights.emplace_back(f.home.file(name)), "0.5,1.5\n2.5,0.25\n");
        chooseFile(f.home.file("people.csv"));
        inImport([&] { f.press(Qt::CTRL | Qt::Key_I); },
                 [&](ImportDialog &dialog) {
                     finish([&] { dropFiles(dialog, weights); });
                     clickIn(dialog, "Import");
                 });
        QCOMPARE(f.document.scene().group.features, QStringList({"tall", "loud"}));
        QCOMPARE(f.value("q[Ann,#1]"), 5.5);
    }

    void unreadableFileIsNamed() {
        WindowFixture f;
        writeFile(f.home.file("broken.npz"), "not an archive");
        dropAndImport(f, {"class-poll.csv", f.home.file("broken.npz")}, [](ImportDialog &dialog) {
            QVERIFY(labelIn(dialog, "problem").contains("broken.npz"));
            QVERIFY(!control<QPushButton>(dialog, "Import").isEnabled());
        });
    }

    void exportedInputsAreOfferedTheirOwnStage() {
        const Snapshot dinner(loadExample("dinner"));
        for (const Stage stage :
             {Stage::X, Stage::WQ, Stage::WK, Stage::WV, Stage::Q, Stage::K, Stage::V})
            QCOMPARE(likeliestStage(dinner.scene(), 0, stageTable(dinner, stage, 0), {}), stage);
        QCOMPARE(likeliestStage(dinner.scene(), 0, {Matrix(6, 2)}, {Stage::WQ}), Stage::WK);
        QCOMPARE(likeliestStage(dinner.scene(), 0, {Matrix(40, 6)}, {}), Stage::X);
        QVERIFY(targetSuggestedBy("layers.0.self_attn.o_proj.bias")->is(Stage::BO));
        QVERIFY(!targetSuggestedBy("block.weight"));
    }
};

QTEST_MAIN(TestImport)
#include "tst_import.moc"
