#include "core/base/number_format.h"
#include "core/graph/sampling.h"
#include "core/io/scene/scene_file.h"
#include "core/lesson/edits.h"
#include "core/lesson/lesson_play.h"
#include "core/model/inspect.h"
#include "core/scene/slider_range.h"
#include "tests/core/model/hub_server.h"
#include "tests/ui/window_fixture.h"
#include "ui/inputs/head_map.h"
#include "ui/inputs/heads_panel.h"
#include "ui/inputs/side_panel.h"
#include "ui/lessons/lessons.h"
#include "ui/models/model_bar.h"
#include "ui/models/model_dialog.h"
#include "ui/models/model_session.h"
#include "ui/presenter/presenter.h"
#include "ui/presenter/slide_view.h"
#include "ui/shell/language_actions.h"
#include "ui/workspace/crash_recovery.h"
#include "ui/workspace/scene_files.h"

#include <QtWidgets>

#include <random>

using namespace attention;

namespace {

constexpr auto sentence = "the cat sat";

ModelRunPtr runOf(const QString &text, const QString &name = "tiny-gpt2") {
    return runModel(Model::open(fixture(name)), {text});
}

// A pass that takes over an earlier one's tokens may round otherwise.
bool isLayer(const Scene &scene, const QString &text, int layer) {
    const Scene expected = layerScene(*runOf(text), {layer});
    if (scene.model->input.text != text || scene.model->layer.layer != layer ||
        scene.group.tokens != expected.group.tokens || scene.heads != expected.heads)
        return false;
    const Matrix &x = scene.group.x;
    const auto error = [&](int i, int j) { return x(i, j) - expected.group.x(i, j); };
    return Matrix::generate(x.rows(), x.columns(), error).largestMagnitude() < 1e-4;
}

bool predicts(const QList<LikelyToken> &shown, const ModelRun &run) {
    return !shown.isEmpty() && std::ranges::all_of(shown, [&](const LikelyToken &token) {
        return std::abs(token.probability - run.nextProbabilities[token.id]) < 1e-5;
    });
}

QImage stripes(QRgb colour) {
    QImage image(50, 40, QImage::Format_RGB32);
    image.fill(colour);
    QPainter(&image).fillRect(0, 0, 20, 40, Qt::white);
    return image;
}

// The window as --model starts it.
struct ModelWindow : WindowFixture {
    explicit ModelWindow(const ModelRunPtr &run = runOf(sentence), ModelLayer layer = {})
        : WindowFixture(layerScene(*run, layer)) {
        window.models().adopt(run);
        view.showFigure(document.scene().hasPatches() ? "image" : "sentence");
        wait();
    }
    explicit ModelWindow(const Scene &scene) : WindowFixture(scene) {}

    // Ready to go on typing: without the focus, it shows the start of its sentence.
    QLineEdit &field() const {
        auto &found = control<QLineEdit>(window, "Sentence");
        if (!found.hasSelectedText())
            found.end(false);
        return found;
    }
    QString line() const { return window.findChild<QLabel *>("modelLine")->text(); }
    HeadMap &map() const { return control<HeadMap>(window, "Heads"); }
    const ModelSource &source() const { return *document.scene().model; }
    void wait() {
        const auto *heads = window.findChild<HeadsPanel *>();
        const auto isBusy = [&] {
            canvas.picture();
            return window.models().isBusy() || document.isComputing() || canvas.isComposing() ||
                   (heads && heads->isBusy());
        };
        QVERIFY(QTest::qWaitFor([&] { return !isBusy(); }, 30'000));
    }
    // Where the figure has this text, or else a hotspot whose tip starts with it.
    QRectF placeOf(const QString &text) {
        for (const Layer &layer : canvas.picture().layers)
            for (const Item &item : layer.items)
                if (const auto *words = std::get_if<Lettering>(&item.content);
                    words && words->text == text)
                    return canvas.toWidget(item.bounds);
        for (const Hotspot &spot : canvas.picture().hotspots)
            if (spot.tip.startsWith(text))
                return canvas.toWidget(spot.rect);
        qFatal("the figure has no %s", qPrintable(text));
    }
    void clickFigure(const QString &text) {
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, placeOf(text).center().toPoint());
    }
    void addToken() {
        clickFigure("Add one token");
        wait();
    }
    void clickHead(int layer, int head) {
        QTest::mouseClick(&map(), Qt::LeftButton, {},
                          map().rectOf({head, layer}).center().toPoint());
        wait();
    }
    void append(const QString &text) {
        QTest::keyClicks(&field(), text);
        wait();
    }
    void step(const QString &box, Qt::Key key) {
        QTest::keyClick(&control<QComboBox>(window, box), key);
        wait();
    }
    bool showsLayer(const QString &text, int layer) const {
        return isLayer(document.scene(), text, layer);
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
        QCOMPARE(f.view.view().figure, "sentence");
        QCOMPARE(f.window.workspace().sidePanel.tabText(0), "Heads");
        QVERIFY(f.map().isVisible());
        QVERIFY(std::ranges::none_of(f.window.findChildren<ValueSlider *>(), &QWidget::isVisible));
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
        QCOMPARE(control<QLabel>(f.window, "tokenCount").text(),
                 QString("%1 tokens").arg(f.document.scene().queryCount()));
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
        f.document.setValue(f.cell("x[#1,#1]"), 9); // Its prediction is still to come.
        QTest::keySequence(&f.field(), QKeySequence::Paste);
        f.wait();
        VERIFY_CONTAINS(f.line(), "reads at most 80");
        QVERIFY(isPredictionCurrent(f.document.scene()));
        f.step("Layer", Qt::Key_Down);
        QVERIFY(f.showsLayer(sentence, 1));
        QCOMPARE(f.field().text(), sentence + more);
        QTest::keySequence(&f.field(), QKeySequence::Undo);
        f.wait();
        VERIFY_CONTAINS(f.line(), "set aside");
    }

    void lessonsStayAndEditsComeBack() {
        ModelWindow f;
        addStep(f.document, "lines");
        f.document.edit("Temperature", [](Scene &scene) { scene.options.temperature = 2; });
        f.document.setValue(f.cell("x[#1,#1]"), 9);
        f.wait();
        const Scene edited = f.document.scene();
        for (const char *more : {" on", " a", " mat"})
            f.append(more);
        QCOMPARE(f.document.scene().group.x(0, 0), 9);
        QCOMPARE(f.line(), "");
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

    void theMapIsColouredByAPairAndKeepsIt() {
        const ModelRunPtr run = runOf(sentence, "tiny-llama");
        ModelWindow f(run);
        f.clickCell("weights[#3,#2]");
        f.wait();
        const HeadMap::Content &content = f.map().content();
        for (int layer = 0; layer < content.layers; ++layer)
            for (int head = 0; head < content.heads(); head += 3) {
                f.clickHead(layer, head);
                QCOMPARE(f.source().layer.layer, layer);
                QVERIFY(f.view.view().selection == Cell(Stage::Weights, head, 2, 1));
                QVERIFY(std::abs(content.scores(layer, head) - f.value("weights[#3,#2]")) < 1e-4);
            }
        f.clickHead(0, 0);
        QCOMPARE(control<QLabel>(f.window, "headRemark").text().left(21), "Shares keys with head");
        QTest::keyClick(&f.map(), Qt::Key_Down);
        QTest::keyClick(&f.map(), Qt::Key_Right);
        QTest::keyClick(&f.map(), Qt::Key_Up);
        QTest::keyClick(&f.map(), Qt::Key_Up);
        QTest::keyClick(&f.map(), Qt::Key_Down);
        f.wait();
        QCOMPARE(f.source().layer.layer, 1);
        QCOMPARE(f.view.view().head, 1);
        f.step("The word that it looks at", Qt::Key_Down);
        QVERIFY(f.view.view().selection == Cell(Stage::Weights, 1, 2, 2));
        QCOMPARE(f.document.history().count(), 0);

        f.view.change([](View &view) { view.hidden = {Cell(Stage::Weights, 1)}; });
        f.wait();
        QVERIFY(content.scores.empty());
    }

    void theMapFollowsAnEdit() {
        for (const char *name : {"tiny-llama", "tiny-bert"}) {
            ModelWindow f(runOf(sentence, name));
            f.clickCell("weights[#3,#2]");
            f.wait();
            const Matrix before = f.map().content().scores;
            f.document.setValue(f.cell("x[#2,#1]"), 30);
            f.wait();
            const Matrix &after = f.map().content().scores;
            QVERIFY(std::abs(after(0, 0) - f.value("weights[#3,#2]")) < 1e-6);
            for (const int layer : {0, 1})
                QVERIFY(std::abs(after(layer, 0) - before(layer, 0)) > 1e-4);
        }
    }

    void strongestWalksDownAPattern() {
        ModelWindow f;
        std::vector<HeadSummary> heads = summariseHeads(*runOf(sentence));
        f.step("Colour by", Qt::Key_Down);
        std::ranges::sort(heads, std::greater(), [](const HeadSummary &head) {
            return head.score(HeadPattern::PreviousToken);
        });
        for (int rank = 0; rank < 3; ++rank) {
            f.click(rank == 0 ? "Strongest" : "Next strongest");
            f.wait();
            QCOMPARE(f.source().layer.layer, heads[rank].layer);
            QCOMPARE(f.view.view().head, heads[rank].head);
        }
    }

    void writesTheGreedyTextOrAChosenToken() {
        const ModelRunPtr run = runOf(sentence, "tiny-llama");
        ModelWindow f(run);
        const std::vector<int> greedy = continueText(
            run->model, run->input, 3, [](const auto &next) { return Sampler().choose(next); });
        f.clickFigure("Add one token"); // Faster than the model.
        f.clickFigure("Add one token");
        f.press(Qt::CTRL | Qt::Key_T);
        f.wait();
        QCOMPARE(f.source().input.written, QList<int>(greedy.begin(), greedy.end()));
        QCOMPARE(f.field().text(), sentence + run->model->tokenizer().decode(greedy));
        const ModelConfig &config = run->model->config();
        const qint64 kept =
            (run->queries().size() + 3) * config.layers * config.keyGroups * config.headWidth * 2;
        QVERIFY(f.shows(formatCount(double(kept)) + " numbers"));
        QCOMPARE(f.source().prediction.byLayer.size(), config.layers);

        const LikelyToken third = f.source().prediction.next[2];
        f.clickFigure("Write " + third.label + ':');
        f.wait();
        QCOMPARE(f.source().input.written.last(), third.id);
        f.clickFigure("Start again");
        f.wait();
        QCOMPARE(f.field().text(), sentence);
        QVERIFY(f.source().input.written.isEmpty() && !f.document.isModified());
    }

    void keepsWritingUntilStoppedOrFull() {
        ModelWindow f;
        f.clickFigure("Keep writing");
        QTRY_VERIFY(f.source().input.written.size() >= 2);
        f.clickFigure("Stop");
        const QList<int> written = f.source().input.written;
        f.wait();
        QCOMPARE(f.source().input.written, written);

        QString text = sentence;
        while (runOf(text)->queries().size() < 76)
            text += " a";
        ModelWindow full(runOf(text));
        full.clickFigure("Keep writing");
        full.wait();
        QCOMPARE(full.document.scene().queryCount(), 80);
        VERIFY_CONTAINS(full.line(), "reads at most 80");
        QVERIFY(full.shows("Keep writing"));
    }

    void dialsActOnTheWholeVocabulary() {
        ModelWindow f;
        const QRectF track = f.placeOf("Low sharpens");
        QTest::mousePress(&f.canvas, Qt::LeftButton, {}, track.center().toPoint());
        QTest::mouseMove(&f.canvas, track.topRight().toPoint() + QPoint(30, 30));
        QTest::mouseRelease(&f.canvas, Qt::LeftButton);
        QCOMPARE(f.view.view().framing.sampling.temperature, 2);
        const ModelRunPtr run = runOf(sentence);
        double sum = 0;
        for (const double probability : run->nextProbabilities)
            sum += std::sqrt(probability);
        const double first = std::sqrt(run->likeliest(1)[0].probability) / sum;
        f.wait();
        QVERIFY(f.shows(QString::number(100 * first, 'f', 1) + '%'));

        const QRectF topK = f.placeOf("Only this many");
        QTest::mouseClick(&f.canvas, Qt::LeftButton, {},
                          QPointF(topK.left() + 2, topK.center().y()).toPoint());
        f.wait();
        QVERIFY(f.shows("100.0%") && f.shows("All others are left out"));
        f.addToken();
        QCOMPARE(f.source().input.written, {run->likeliest(1)[0].id});
        f.clickFigure("Likeliest");
        QVERIFY(f.view.view().framing.sampling == Sampling());
    }

    void drawsFollowTheChancesOnShow() {
        const std::vector<double> sorted{0.4, 0.3, 0.15, 0.1, 0.05};
        for (const Sampling sampling : {Sampling{0.5}, Sampling{2, 3}, Sampling{1, 4, 0.7}}) {
            const std::vector<double> chances = chancesOf(sorted, sampling);
            std::vector<double> drawn(sorted.size());
            Sampler sampler(sampling);
            for (int draw = 0; draw < 4000; ++draw)
                drawn[sampler.choose(sorted)] += 1.0 / 4000;
            for (std::size_t rank = 0; rank < sorted.size(); ++rank)
                QVERIFY(rank < chances.size() ? std::abs(drawn[rank] - chances[rank]) < 0.03
                                              : drawn[rank] == 0);
        }
    }

    void aSavedSceneSamplesAsTheModelDoes() {
        ModelWindow f(runOf(sentence));
        f.wait();
        const auto whole = f.source().prediction.sorted;
        const auto saved = f.saved().model->prediction.sorted;
        QVERIFY(whole && saved);
        QCOMPARE(saved->size(), whole->size());
        for (const Sampling &sampling :
             {Sampling{.temperature = 0.45}, Sampling{.temperature = 2}, Sampling{.topK = 20}})
            QVERIFY(std::abs(chancesOf(*saved, sampling)[0] / chancesOf(*whole, sampling)[0] - 1) <
                    2e-4);
    }

    void aHeadThatIsOffChangesThePredictionEverywhere() {
        const ModelRunPtr plain = runOf(sentence);
        ModelWindow f(plain);
        f.clickHead(0, 1);
        f.click("Switch off");
        f.clickHead(1, 0);
        const auto off = [&] {
            return runModel(plain->model, f.source().input, {.intervention = {{{{0}, 1}}}});
        };
        QVERIFY(predicts(f.source().prediction.next, *off()));
        QVERIFY(predicts(f.source().prediction.before, *plain));
        QVERIFY(!predicts(f.source().prediction.next, *plain));
        QVERIFY(f.shows("Outlined: before") && !f.shows("Out of date"));
        QVERIFY(f.document.scene().group.x != plain->streamInto({1}));
        f.addToken();
        QVERIFY(predicts(f.source().prediction.next, *off()));
        QVERIFY(isPredictionCurrent(f.saved()));

        f.click("Switch all on");
        f.wait();
        QVERIFY(predicts(f.source().prediction.next, *runModel(plain->model, f.source().input)));
        QVERIFY(f.source().prediction.before.isEmpty());
        f.click("Undo");
        f.wait();
        QVERIFY(predicts(f.source().prediction.next, *off()));
    }

    void anEditIsOneStepAndLastsThroughWriting() {
        const ModelRunPtr plain = runOf(sentence);
        ModelWindow f(plain);
        // A head whose values are all 0 is as good as off.
        f.document.edit("Edit", [](Scene &scene) {
            Projection &value = scene.heads[0].value;
            value.weights = Matrix(value.weights.rows(), value.width());
            value.bias = Matrix(1, value.width());
        });
        const auto off = [&] {
            return runModel(plain->model, f.source().input, {.intervention = {{{{0}, 0}}}});
        };
        f.wait();
        QVERIFY(predicts(f.source().prediction.next, *off()));
        QCOMPARE(f.document.history().count(), 1);
        f.addToken();
        f.addToken();
        QCOMPARE(f.source().input.written.size(), 2);
        QVERIFY(predicts(f.source().prediction.next, *off()));
        QCOMPARE(f.line(), "");
        f.click("Undo");
        f.click("Undo");
        f.wait();
        QVERIFY(predicts(f.source().prediction.next, *plain) && !f.document.isModified());
    }

    void bertTakesASecondSentence() {
        ModelWindow f(runOf(sentence, "tiny-bert-pairs"));
        QTest::keyClicks(&control<QLineEdit>(f.window, "Second sentence"), "a mat");
        f.wait();
        QCOMPARE(f.document.scene().group.tokens.count("[SEP]"), 2);
        QCOMPARE(f.source().input.pair, "a mat");
        QVERIFY(!f.shows("Add one token"));
    }

    void t5HasThreeAttentionsAndATarget() {
        const ModelPtr model = Model::open(fixture("tiny-t5"));
        ModelWindow f(runModel(model, {.text = sentence, .target = "a"}));
        auto &target = control<QLineEdit>(f.window, "The decoder’s text");
        target.end(false);
        QTest::keyClicks(&target, " mat");
        f.step("Attention", Qt::Key_End);
        QVERIFY(f.document.scene().context && f.source().input.target == "a mat");
        const int queries = f.document.scene().queryCount();
        f.addToken();
        QCOMPARE(f.document.scene().queryCount(), queries + 1);
        f.clickFigure("Start again");
        f.wait();
        QCOMPARE(target.text(), "a mat");
        f.clickFigure("Start again");
        f.wait();
        QCOMPARE(f.document.scene().queryCount(), 1);
        f.step("Attention", Qt::Key_Up);
        QVERIFY(f.source().layer.kind == AttentionKind::Decoder && !f.document.scene().context);
    }

    void aPhotoIsDroppedPastedOrChosen() {
        ModelWindow f(loadExample("dinner"));
        f.inDialog([](ModelDialog &dialog) { openFolder(dialog, fixture("tiny-vit")); });
        f.wait();
        QVERIFY(f.view.view().figure == "image" && f.shows("What it sees"));
        const auto corner = [&] {
            f.wait();
            const QImage shown = QImage::fromData(f.source().input.image);
            return shown.pixel(shown.width() - 1, 0);
        };
        stripes(0xffff0000).save(f.home.file("red.png"));
        dropFiles(f.window, {f.home.file("red.png")});
        QCOMPARE(corner(), 0xffff0000);
        QApplication::clipboard()->setImage(stripes(0xff00ff00));
        f.activate();
        QTest::keySequence(&f.canvas, QKeySequence::Paste);
        QCOMPARE(corner(), 0xff00ff00);
        stripes(0xff0000ff).save(f.home.file("blue.png"));
        chooseFile(f.home.file("blue.png"));
        f.click("Choose Photo…");
        QCOMPARE(corner(), 0xff0000ff);
        writeFile(f.home.file("torn.jpg"), "no photo");
        dropFiles(f.window, {f.home.file("torn.jpg")});
        QCOMPARE(corner(), 0xff0000ff);
        VERIFY_CONTAINS(f.line(), "torn.jpg");
    }

    void everyFamilyReconnects() {
        for (const QString name : {"tiny-llama", "tiny-t5", "tiny-dinov2", "tiny-bert-pairs"}) {
            const ModelPtr model = Model::open(fixture(name));
            ModelInput input{sentence, name == "tiny-bert-pairs" ? "a mat" : ""};
            if (model->writes())
                input.written = {7, 8};
            if (model->config().isEncoderDecoder())
                input.target = "a";
            const Scene whole =
                firstLookAt(model, input, [] { return false; }).value_or(FirstLook()).scene;
            ModelWindow f(parseScene(serialiseScene(portableScene(whole))));
            f.view.showFigure(whole.hasPatches() ? "image" : "sentence");
            f.wait();
            QVERIFY(!f.shows("Add one token") && !f.shows("Temperature"));
            QCOMPARE(f.map().content().scores.rows(), 1);
            onDialog<ModelDialog>([&](ModelDialog &dialog) { openFolder(dialog, fixture(name)); });
            f.click("Find Model…");
            f.wait();
            QVERIFY2(f.document.scene().group == whole.group, qPrintable(name));
            QCOMPARE(f.shows("Add one token"), model->writes());
            QCOMPARE(f.map().content().scores.rows(),
                     model->config().layerCount(whole.model->layer.kind));
        }
    }

    void aLayerSavedWithSomeHeadsKeepsTheirNumbers() {
        ModelWindow f(loadExample("picture"));
        f.wait();
        const QString name = headName(f.document.scene(), f.view.view().head);
        QVERIFY(name != QString("Head %1").arg(f.view.view().head + 1));
        VERIFY_CONTAINS(control<QLabel>(f.window, "headName").text(), name.toLower());
    }

    void theDrawerTakesAStudentsSentence() {
        ModelWindow f;
        addStep(f.document, "sentence");
        addStep(f.document, "lines");
        const Scene before = f.document.scene();
        finish([&] { f.window.lessons().present(0); });
        Presenter &presenter = *f.window.lessons().presenter();
        QVERIFY(QTest::qWaitForWindowActive(&presenter));
        LessonPlayer &player = f.window.lessons().player();
        const auto wait = [&] { QTRY_VERIFY(!player.view().liveModel()->isBusy()); };
        wait();
        QVERIFY(!player.hasChanges());
        QTest::keyClick(&presenter.slide(), Qt::Key_D);
        auto &field = control<QLineEdit>(presenter, "Sentence");
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, "a bad dog. "); // Each of these is otherwise a command.
        QTest::keyClick(&field, Qt::Key_Return);
        wait();
        QVERIFY(isLayer(player.document().scene(), "a bad dog. ", 0));
        QVERIFY(presenter.slide().hasFocus() && !presenter.isBlank());
        clickIn(presenter, "Add one token");
        wait();
        QCOMPARE(player.document().scene().model->input.written.size(), 1);
        QVERIFY(f.document.scene() == before);

        QTest::keyClick(&field, Qt::Key_PageDown);
        wait();
        QVERIFY(player.place().step == 1 && field.text() == sentence);
        QTest::keyClicks(&field, "s");
        wait();
        player.keepChanges();
        QVERIFY(sceneAtStep(f.document.scene(), 1).model->input.text == field.text());
        QVERIFY(isLayer(sceneAtStep(f.document.scene(), 0), sentence, 0));
        presenter.close();
    }

    void onlyAnUntouchedLayerThatNoStepShowsIsSavedSmall() {
        ModelWindow little;
        QVERIFY(little.saved().group.x.empty());

        ModelWindow taught;
        addStep(taught.document, "page:combined");
        QVERIFY(taught.saved().outputWeights == taught.document.scene().outputWeights);

        for (const char *address : {"x[#1,#1]", "w_q[#1,#1]", "w_o[#1,#1]"}) {
            ModelWindow edited;
            edited.document.setValue(edited.cell(address), 50);
            edited.wait();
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
        for (const auto &[step, text] : {std::pair(0, sentence), {1, "the cat sat down"}}) {
            const Scene shown = sceneAtStep(read, step);
            QVERIFY(shown.model->input.text == text && shown.model->layer.layer == step);
            const Cell cell(Stage::Weights, 1, 2, 1);
            QVERIFY(std::abs(Snapshot(shown).value(cell) -
                             Snapshot(layerScene(*runOf(text), {step})).value(cell)) < 1e-4);
        }
    }

    void theHeadOnShowIsSavedAndOpened() {
        ModelWindow f;
        f.step("Head", Qt::Key_Down);
        QCOMPARE(f.saved().model->head, 1);
        f.view.showHead(0);
        QVERIFY(resultOf(f.window.files().open(f.home.file("saved.json"))));
        QCOMPARE(f.view.view().head, 1);
        QVERIFY(resultOf(f.window.files().openScene([] { return loadExample("real-model"); })));
        QCOMPARE(f.view.view().head, loadExample("real-model").model->head);
    }

    void theBarLeavesRoomToTheSentence() {
        ModelWindow f;
        f.window.resize(1024, 768);
        QVERIFY(f.field().width() > f.window.findChild<ModelBar *>()->width() * 2 / 5);
        QCOMPARE(f.window.width(), 1024);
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
        f.wait();
        QVERIFY(f.showsLayer(sentence, 1));

        writeSceneFile(f.home.file("small.json"), scene);
        QVERIFY(resultOf(f.window.files().open(f.home.file("small.json"))));
        f.click("Reconnect");
        f.wait();
        QVERIFY(f.showsLayer(sentence, 1) && !f.document.isModified());
        f.append(" down");
        QVERIFY(f.showsLayer("the cat sat down", 1));
        QVERIFY(sceneAtStep(f.document.scene(), 0) == sceneAtStep(scene, 0));
        f.click("Undo");
        QVERIFY(f.showsLayer(sentence, 1) && !f.document.isModified());
    }

    void aSliderSuitsItsTokenWhateverAnotherFeatureIs() {
        Scene scene = layerScene(*runOf(sentence), {1});
        setValue(scene, Cell(Stage::X, 0, 0, 0), 3000);
        QCOMPARE(sliderRangeOf(scene, Cell(Stage::X, 0, 0, 0)).high, 3000);
        for (const int token : {0, 1}) {
            const Interval range = sliderRangeOf(scene, Cell(Stage::X, 0, token, 1));
            QVERIFY(range.high >= std::abs(scene.group.x(token, 1)) && range.high < 100);
        }
    }

    void arcsToOtherLinesPassBetweenTheWords() {
        ModelWindow f(runOf(QString("the cat sat on a mat ").repeated(7).trimmed(), "tiny-llama"));
        f.view.showFigure("sentence/alone");
        f.wait();
        QList<QPainterPath> arcs;
        QList<QRectF> words;
        for (const Layer &layer : f.canvas.picture().layers)
            for (const Item &item : layer.items) {
                const auto *stroke = std::get_if<Stroke>(&item.content);
                if (stroke && layer.key == "sentence/arcs")
                    arcs << stroke->path;
                if (layer.key == "sentence/words" &&
                    std::holds_alternative<Lettering>(item.content))
                    words << item.bounds.adjusted(2, 2, -2, -2);
            }
        const auto crossesALine = [&](const QPainterPath &arc) {
            return arc.boundingRect().height() > 3 * words.first().height();
        };
        QVERIFY(std::ranges::any_of(arcs, crossesALine));
        for (const QPainterPath &arc : arcs)
            for (int step = 0; step <= 100; ++step)
                QVERIFY(std::ranges::none_of(
                    words, [at = arc.pointAtPercent(step / 100.0)](const QRectF &word) {
                        return word.contains(at);
                    }));
    }

    void reconnectingKeepsASavedLayersEdits() {
        Scene scene = layerScene(*runOf(sentence), {1});
        setValue(scene, Cell(Stage::X, 0, 0, 0), 7);
        ModelWindow f(parseScene(serialiseScene(portableScene(scene))));
        onDialog<ModelDialog>(
            [](ModelDialog &dialog) { openFolder(dialog, fixture("tiny-gpt2")); });
        f.click("Find Model…");
        f.wait();
        QVERIFY(!f.field().isReadOnly() && isPredictionCurrent(f.document.scene()));
        QCOMPARE(f.document.scene().group.x(0, 0), 7);
    }

    void writingOnFromASavedEditSetsNothingAside() {
        const ModelRunPtr run = runOf(sentence);
        Scene scene = layerScene(*run, {1});
        setValue(scene, Cell(Stage::X, 0, 0, 0), 7);
        ModelWindow f(parseScene(serialiseScene(portableScene(scene))));
        f.window.models().adopt(run);
        f.wait();
        f.view.liveModel()->write();
        f.wait();
        QCOMPARE(f.source().input.written.size(), 1);
        QCOMPARE(f.document.scene().group.x(0, 0), 7);
        QCOMPARE(f.line(), "");
    }

    void randomUseEndsOnWhatAFreshRunGives_data() {
        QTest::addColumn<QString>("name");
        for (const char *name : {"tiny-llama", "tiny-t5", "tiny-bert-pairs"})
            QTest::newRow(name) << name;
    }
    void randomUseEndsOnWhatAFreshRunGives() {
        QFETCH(QString, name);
        const ModelPtr model = Model::open(fixture(name));
        ModelInput input{sentence};
        if (model->config().isEncoderDecoder())
            input.target = "a";
        ModelWindow f(runModel(model, input));
        f.activate();
        std::mt19937 random(qEnvironmentVariableIntValue("ATTENTION_TEST_SEED"));
        const auto below = [&](qsizetype count) { return int(random() % count); };
        const auto turn = [&](QWidget &widget) {
            QTest::keyClick(&widget, std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Right}[below(3)]);
        };
        const QList<std::function<void()>> deeds{
            [&] {
                QTest::keyClicks(&f.field(), QStringList{" a", "s", " on it"}[below(3)]);
            },
            [&] { QTest::keyClick(&f.field(), Qt::Key_Backspace); },
            [&] { turn(f.map()); },
            [&] {
                turn(control<QComboBox>(f.window, model->config().isEncoderDecoder() ? "Attention"
                                                                                     : "Layer"));
            },
            [&] { f.press(Qt::CTRL | Qt::Key_T); },
            [&] { f.press(Qt::CTRL | Qt::SHIFT | Qt::Key_T); },
            [&] { f.view.liveModel()->startAgain(); },
            [&] {
                const HeadPlace place{f.source().layer, below(2)};
                f.document.edit("Switch", [&](Scene &scene) {
                    switchHead(scene.options, place, below(2) == 0);
                });
            },
            [&] { f.document.setValue(f.cell(below(2) ? "x[#1,#2]" : "w_o[#1,#1]"), below(9)); },
            [&] { f.document.history().undo(); },
            [&] { f.document.history().redo(); }};
        for (int round = 0; round < 25; ++round) {
            // Each meets whatever those before it have left undone.
            for (int count = 1 + below(4); count > 0; --count) {
                deeds[below(deeds.size())]();
                QTest::qWait(below(3));
            }
            LiveModel &live = *f.view.liveModel();
            if (live.writer() == Writer::Writing)
                live.toggleWriting();
            f.wait();
            const Scene &scene = f.document.scene();
            QVERIFY(live.isConnected() && live.layer() == f.source().layer);
            QVERIFY(live.input() == f.source().input || f.line().startsWith("Not changed"));
            const ModelRunPtr fresh =
                runModel(model, f.source().input, {.intervention = {scene.options.headsOff}});
            QCOMPARE(scene.queryCount(), fresh->queries(f.source().layer.kind).size());
            QVERIFY(std::abs(scene.group.x(0, 0) - fresh->streamInto(f.source().layer)(0, 0)) <
                    1e-4);
            if (model->writes())
                QVERIFY(predicts(f.source().prediction.next,
                                 *runModel(model, fresh->pinnedInput(),
                                           {.intervention = interventionOf(scene)})));
        }
    }

    void aModelStaysConnectedInTheWindowOfAnotherLanguage() {
        ModelWindow f;
        const std::unique_ptr<MainWindow> reopened = reopenIn("en", f.window);
        auto &field = control<QLineEdit>(*reopened, "Sentence");
        field.end(false);
        QTest::keyClicks(&field, " down");
        QTRY_VERIFY(!reopened->models().isBusy());
        QVERIFY(isLayer(reopened->workspace().document.scene(), "the cat sat down", 0));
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
