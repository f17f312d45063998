#include "core/io/scene/scene_file.h"
#include "core/lesson/edits.h"
#include "core/lesson/lesson_play.h"
#include "tests/core/model/hub_server.h"
#include "tests/ui/window_fixture.h"
#include "ui/models/model_bar.h"
#include "ui/models/model_dialog.h"
#include "ui/models/model_session.h"
#include "ui/workspace/crash_recovery.h"
#include "ui/workspace/scene_files.h"

#include <QtWidgets>

using namespace attention;

namespace {

constexpr auto sentence = "the cat sat";

ModelRunPtr runOf(const QString &text, const QString &name = "tiny-gpt2") {
    return runModel(Model::open(fixture(name)), {text});
}

// The window as --model starts it.
struct ModelWindow : WindowFixture {
    explicit ModelWindow(const ModelRunPtr &run = runOf(sentence))
        : WindowFixture(layerScene(*run, {0})) {
        window.models().adopt(run);
    }
    explicit ModelWindow(const Scene &scene) : WindowFixture(scene) {}

    // Ready to go on typing: without the focus, it shows the start of its sentence.
    QLineEdit &field() const {
        auto &found = control<QLineEdit>(window, "Sentence");
        if (!found.hasSelectedText())
            found.end(false);
        return found;
    }
    QString line() const { return control<QLabel>(window, "modelLine").text(); }
    void wait() { QTRY_VERIFY(!window.models().isBusy() && !document.isComputing()); }
    void append(const QString &text) {
        QTest::keyClicks(&field(), text);
        wait();
    }
    void step(const QString &box, Qt::Key key) {
        QTest::keyClick(&control<QComboBox>(window, box), key);
    }
    bool showsLayer(const QString &text, int layer) const {
        const Scene expected = layerScene(*runOf(text), {layer});
        return document.scene().model == expected.model &&
               document.scene().group == expected.group && document.scene().heads == expected.heads;
    }
    Scene saved() {
        chooseFile(home.file("saved.json"));
        return resultOf(window.files().save()) ? readSceneFile(home.file("saved.json")) : Scene();
    }
    // Runs `act` in File → Open Model, and closes the dialog if it is left open.
    void inDialog(const std::function<void(ModelDialog &)> &act) {
        activate();
        onDialog<ModelDialog>([&](ModelDialog &dialog) {
            act(dialog);
            dialog.done(dialog.result());
        });
        press(Qt::CTRL | Qt::Key_M);
    }
};

void openFolder(ModelDialog &dialog, const QString &folder) {
    chooseFile(QDir(folder).absolutePath());
    clickIn(dialog, "From a Folder…");
    QTRY_VERIFY(dialog.run() || dialog.findChild<QLabel *>("problem")->isVisible());
}

void addStep(Document &document, const QString &page) {
    document.edit("Step",
                  [&](Scene &scene) { scene.lesson.steps << Step{.title = "Mine", .page = page}; });
}

} // namespace

class TestModelWindow : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_cache;
    std::optional<HubServer> m_server;

private Q_SLOTS:
    void init() {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        qputenv("HF_ENDPOINT", m_server.emplace().endpoint());
        qputenv("HF_HUB_CACHE", m_cache.emplace().path().toUtf8());
        qputenv("HOME", m_cache->path().toUtf8()); // Qt's test mode keeps downloads under it.
        qputenv("XDG_DATA_HOME", m_cache->path().toUtf8());
    }

    void folderOpensAndABadOneLosesNothing() {
        ModelWindow f(loadExample("dinner"));
        QVERIFY(!f.window.findChild<ModelBar *>());
        copyModel("tiny-gpt2", f.home.file("damaged"));
        writeFile(f.home.file("damaged/model.safetensors"), "short");
        f.inDialog([&](ModelDialog &dialog) {
            openFolder(dialog, f.home.file("damaged"));
            VERIFY_CONTAINS(control<QLabel>(dialog, "problem").text(), "model.safetensors");
        });
        QVERIFY(f.document.scene() == loadExample("dinner"));
        f.inDialog([](ModelDialog &dialog) { openFolder(dialog, fixture("tiny-bert")); });
        QCOMPARE(f.document.scene().group.tokens.last(), "[SEP]");
        VERIFY_CONTAINS(f.line(), "spare weight on [SEP]");
        QVERIFY(m_server->fetched.isEmpty());
    }

    void newestTextWinsWithoutHistory() {
        ModelWindow f;
        f.view.showFigure("page:softmax");
        f.step("Head", Qt::Key_Down);
        QTest::keyClicks(&f.field(), " on the mat");
        f.step("Layer", Qt::Key_Down);
        f.wait();
        QVERIFY(f.showsLayer("the cat sat on the mat", 1));
        QCOMPARE(
            control<QWidget>(*f.window.findChild<ModelBar *>(), "Tokens").accessibleDescription(),
            f.document.scene().group.tokens.join(' '));
        QCOMPARE(f.view.view().figure, "page:softmax");
        QCOMPARE(f.view.view().head, 1);
        QCOMPARE(f.document.history().count(), 0);
        QVERIFY(!f.document.isModified());

        f.click("Next token");
        QCOMPARE(f.view.view().figure, "chart:next-token");
        f.click("Next token");
        QCOMPARE(f.view.view().figure, "page:softmax");
    }

    void textPastTheContextIsKeptAndExplained() {
        ModelWindow f;
        const QString more = QString(" cat").repeated(10'000);
        QApplication::clipboard()->setText(more);
        QTest::keySequence(&f.field(), QKeySequence::Paste);
        f.wait();
        VERIFY_CONTAINS(f.line(), "reads at most 80");
        f.step("Layer", Qt::Key_Down);
        QVERIFY(f.showsLayer(sentence, 1));
        QCOMPARE(f.field().text(), sentence + more);
        QTest::keySequence(&f.field(), QKeySequence::Undo);
        f.wait();
        VERIFY_CONTAINS(f.line(), "spare weight on the first token");
    }

    void lessonsStayAndEditsComeBack() {
        ModelWindow f;
        addStep(f.document, "lines");
        f.document.edit("Temperature", [](Scene &scene) { scene.options.temperature = 2; });
        f.document.setValue(f.cell("x[#1,#1]"), 9);
        const Scene edited = f.document.scene();
        for (const char *more : {" on", " a", " mat"})
            f.append(more);
        f.step("Layer", Qt::Key_Down);
        QVERIFY(f.showsLayer("the cat sat on a mat", 1));
        QVERIFY(sceneAtStep(f.document.scene(), 0) == sceneAtStep(edited, 0));
        QCOMPARE(f.document.scene().options.temperature, 2);
        QCOMPARE(f.document.scene().title, "tiny-gpt2, layer 2");
        VERIFY_CONTAINS(f.line(), "Undo brings them back");
        QCOMPARE(f.document.history().count(), 4);

        f.click("Undo");
        QVERIFY(f.document.scene() == edited);
        QCOMPARE(f.field().text(), sentence);
        f.step("Layer", Qt::Key_Down);
        f.wait();
        QVERIFY(f.showsLayer(sentence, 1));
        f.step("Layer", Qt::Key_Up);
        QVERIFY(f.document.scene().outputWeights.sharesDataWith(edited.outputWeights));
    }

    void gridSortsAndChooses() {
        ModelWindow f;
        f.click("All heads");
        QWidget &popup = *QApplication::activePopupWidget();
        auto &heads = control<QListWidget>(popup, "Heads");
        QCOMPARE(heads.count(), 6);
        for (const HeadPattern pattern : headPatterns) {
            QTest::keyClick(&control<QComboBox>(popup, "Sort by"), Qt::Key_Down);
            QTest::keyClick(&heads, Qt::Key_End);
            const HeadSummary weakest = runOf(sentence)->headsBy(pattern).back();
            QCOMPARE(f.document.scene().model->layer.layer, weakest.layer);
            QCOMPARE(f.view.view().head, weakest.head);
        }
        QTest::mouseClick(heads.viewport(), Qt::LeftButton, {},
                          heads.visualItemRect(heads.item(0)).center());
        QVERIFY(!popup.isVisible());
        QCOMPARE(f.view.view().head, runOf(sentence)->headsBy(HeadPattern::Spread).front().head);
    }

    void onlyAnUntouchedLayerThatNoStepShowsIsSavedSmall() {
        ModelWindow little;
        QVERIFY(little.saved().group.x.empty());

        ModelWindow taught;
        addStep(taught.document, "page:combined");
        QVERIFY(taught.saved() == taught.document.scene());

        for (const char *address : {"x[#1,#1]", "w_q[#1,#1]", "w_o[#1,#1]"}) {
            ModelWindow edited;
            edited.document.setValue(edited.cell(address), 50);
            edited.window.recovery().copy().flush();
            const QDir folder(edited.home.file("recovery"));
            const RecoveryCopy copy(folder.filePath(folder.entryList({"*.unsaved"}).first()));
            QVERIFY(copy.read().scene == edited.document.scene());
            QVERIFY(edited.saved() == edited.document.scene());
        }

        ModelWindow fromFile(parseScene(serialiseScene(layerScene(*runOf(sentence), {0}))));
        QVERIFY(fromFile.saved() == fromFile.document.scene());
    }

    void eachStepKeepsItsSentenceAndLayer() {
        ModelWindow f;
        f.press(Qt::CTRL | Qt::Key_Return);
        f.append(" down");
        f.step("Layer", Qt::Key_Down);
        f.press(Qt::CTRL | Qt::Key_Return);
        const Scene read = f.saved();
        QVERIFY(SharedScene(sceneAtStep(read, 0)) ==
                SharedScene(layerScene(*runOf(sentence), {0})));
        QVERIFY(SharedScene(sceneAtStep(read, 1)) ==
                SharedScene(layerScene(*runOf("the cat sat down"), {1})));
    }

    void theHeadOnShowIsSavedAndOpened() {
        ModelWindow f;
        f.step("Head", Qt::Key_Down);
        QCOMPARE(f.saved().model->head, 1);
        f.view.showHead(0);
        QVERIFY(resultOf(f.window.files().open(f.home.file("saved.json"))));
        QCOMPARE(f.view.view().head, 1);
        QVERIFY(resultOf(f.window.files().openScene([] { return loadExample("real-model"); })));
        QCOMPARE(f.view.view().head, 11);
    }

    void theBarLeavesHeadsToTheToolbarAndRoomToTheSentence() {
        ModelWindow f;
        f.window.resize(1024, 768);
        const auto &bar = *f.window.findChild<ModelBar *>();
        QCOMPARE(bar.findChildren<QComboBox *>().size(), 1);
        QVERIFY(f.field().width() > bar.width() * 2 / 3);
    }

    void savedSceneReconnects() {
        Scene scene = portableScene(layerScene(*runOf(sentence), {1}));
        scene.lesson.steps << Step{.title = "Mine"};
        ModelWindow f(scene);
        VERIFY_CONTAINS(f.line(), "Saved from layer 2 of \"tiny-gpt2\"");
        QVERIFY(f.field().isReadOnly());
        onDialog<ModelDialog>(
            [](ModelDialog &dialog) { openFolder(dialog, fixture("tiny-gpt2")); });
        f.click("Find Model…");
        QVERIFY(f.showsLayer(sentence, 1));

        answer(QMessageBox::Discard);
        QVERIFY(resultOf(f.window.files().openScene([&] { return scene; })));
        f.click("Reconnect");
        f.wait();
        f.append(" down");
        QVERIFY(f.showsLayer("the cat sat down", 1));
        QVERIFY(sceneAtStep(f.document.scene(), 0) == sceneAtStep(scene, 0));
        f.click("Undo");
        QVERIFY(f.document.scene() == scene);
    }

    void reconnectingKeepsASavedLayersEdits() {
        Scene scene = layerScene(*runOf(sentence), {1});
        setValue(scene, Cell(Stage::X, 0, 0, 0), 7);
        ModelWindow f(parseScene(serialiseScene(portableScene(scene))));
        onDialog<ModelDialog>(
            [](ModelDialog &dialog) { openFolder(dialog, fixture("tiny-gpt2")); });
        f.click("Find Model…");
        QTRY_VERIFY(!f.field().isReadOnly());
        QCOMPARE(f.document.scene().group.x(0, 0), 7);
    }

    void anotherSceneEndsTheSession() {
        ModelWindow f;
        QTest::keyClicks(&f.field(), " down");
        QVERIFY(resultOf(f.window.files().openScene([] { return loadExample("dinner"); })));
        QTest::qWait(50);
        QVERIFY(f.document.scene() == loadExample("dinner"));
        QVERIFY(f.window.findChild<ModelBar *>()->isHidden());
    }

    void downloadWaitsForAYesAndCanBeCancelled() {
        ModelWindow f(loadExample("dinner"));
        const auto download = [](ModelDialog &dialog, QMessageBox::StandardButton reply) {
            QString question;
            answer(reply, &question);
            clickIn(dialog, "Download…");
            QTRY_VERIFY(question.contains("Download distilgpt2? It takes"));
        };
        f.inDialog([&](ModelDialog &dialog) {
            download(dialog, QMessageBox::No);
            QVERIFY(m_server->fetched.isEmpty());

            m_server->fault = HubServer::Fault::Stalls;
            download(dialog, QMessageBox::Yes);
            QTRY_VERIFY(control<QProgressBar>(dialog, "Progress").value() > 900);
            clickIn(dialog, "Cancel");
            QVERIFY(dialog.isVisible() && findModel("distilgpt2").isEmpty());

            m_server->fault = HubServer::Fault::Damaged;
            download(dialog, QMessageBox::Yes);
            QTRY_VERIFY(dialog.findChild<QLabel *>("problem")->isVisible());

            m_server->fault = HubServer::Fault::None;
            download(dialog, QMessageBox::Yes);
            QTRY_VERIFY(dialog.run());
        });
        QCOMPARE(f.document.scene().title, "distilgpt2, layer 1");
        QCOMPARE(findModel("distilgpt2"), downloadFolder(repositoryOf("distilgpt2")));
    }
};

QTEST_MAIN(TestModelWindow)
#include "tst_model_window.moc"
