#include "core/graph/training.h"
#include "core/io/scene/scene_file.h"
#include "core/io/tables/table_text.h"
#include "core/lesson/lesson_play.h"
#include "core/lesson/lesson_record.h"
#include "core/lesson/steering.h"
#include "core/scene/inputs.h"
#include "core/scene/language.h"
#include "core/teach/explain.h"
#include "core/teach/sentences.h"
#include "tests/ui/lesson_fixture.h"
#include "tests/ui/render/modern_scene.h"
#include "tests/ui/render/picture_items.h"
#include "tests/ui/render/read_scenes.h"
#include "ui/canvas/motion_bar.h"
#include "ui/canvas/page_strip.h"
#include "ui/canvas/subject_bar.h"
#include "ui/controls/drop_down_button.h"
#include "ui/render/export/animation.h"
#include "ui/render/figures/figure.h"

#include <QCheckBox>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabBar>

// The table, the flow, the motions, the arrows that can be dragged, and the way to them.
using namespace attention;

namespace {

Picture pictureOf(const Scene &scene, const View &view) {
    return composeFigure(Frame(std::make_shared<Snapshot>(scene), view), Theme::of(Theme::Light),
                         {.interactive = true}, {1254, 750});
}

QStringList layersStarting(const Picture &picture, const QString &start) {
    QStringList keys;
    for (const Layer &layer : picture.layers)
        if (layer.key.startsWith(start))
            keys << layer.key;
    return keys;
}

QPoint placeOf(Canvas &canvas, const std::function<bool(const Hotspot &)> &wanted) {
    const auto &spots = canvas.picture().hotspots;
    const auto found = std::ranges::find_if(spots, wanted);
    if (found == spots.end())
        qFatal("no such place to click");
    return canvas.toWidget(found->rect).center().toPoint();
}

QPoint tipOf(Canvas &canvas, const Cell &row) {
    const auto &handles = canvas.picture().handles;
    const auto found = std::ranges::find(handles, row, &Handle::row);
    if (found == handles.end())
        qFatal("no such handle");
    return canvas.toWidget({found->at, QSizeF()}).topLeft().toPoint();
}

// Where a click picks this query, or this pair.
QPoint pickOf(Canvas &canvas, int query, int key = Cell::all) {
    return placeOf(canvas, [=](const Hotspot &spot) {
        return spot.action == Hotspot::Pick && spot.cell.row == query && spot.cell.column == key;
    });
}

} // namespace

class TestMechanism : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aRibbonIsAsWideAsItsWeight() {
        const Scene dinner = loadExample("dinner");
        const Picture picture = pictureOf(dinner, {});
        const Row weights = Snapshot(dinner).values(Stage::Weights, 0).row(1);
        QList<Stroke> ribbons = itemsIn<Stroke>(picture, "table/ribbons/1");
        ribbons.removeIf([](const Stroke &stroke) { return qAlpha(stroke.colour) < 255; });
        QCOMPARE(ribbons.size(), 3);
        for (int key : {1, 2})
            QCOMPARE(ribbons[key].width / ribbons[0].width, weights[key] / weights[0]);
        QCOMPARE(textsIn(picture, "table/shares"), QStringList({"43%", "39%", "19%"}));
        QCOMPARE(textsIn(picture, "summary").join(' '),
                 "Emma takes about 43% from Alex and 39% from Daniel, and keeps 19%.");
    }

    void theTableSeatsWhoeverItCan() {
        for (const auto &[tokens, seats] : {std::pair(1, 1), {2, 2}, {30, 30}, {200, 10}}) {
            const Picture picture = pictureOf(randomScene({tokens, 4, 2, 2, 1}, 1), {});
            QCOMPARE(layersStarting(picture, "table/seat/").size(), seats);
            QCOMPARE(textsIn(picture, "table/note").isEmpty(), seats == tokens);
        }
        const Picture restaurants = pictureOf(loadExample("restaurants"), {});
        QCOMPARE(layersStarting(restaurants, "table/seat/").size(), 7);
        QCOMPARE(layersStarting(restaurants, "table/plate/").size(), 3);
        QVERIFY(textsIn(pictureOf(loadExample("causal"), {.follow = 1}), "table/shares")
                    .contains("masked"));
    }

    void aDraggedGoalIsLearnedInOneUndoStep() {
        WindowFixture f;
        f.view.showFigure("page:learning");
        f.click("Set a goal to learn");
        const QPoint mark = tipOf(f.canvas, f.cell("weights[Emma,Daniel]"));
        QTest::mousePress(&f.canvas, Qt::LeftButton, {}, mark);
        QTest::mouseMove(&f.canvas, mark + QPoint(40, 0));
        QTest::mouseRelease(&f.canvas, Qt::LeftButton, {}, mark + QPoint(40, 0));
        const Scene before = f.document.scene();
        const Matrix &target = before.goal->target;
        QVERIFY(target(1, 2) > 0.2 && before.goal->isFree(0, 0));
        QVERIFY(std::abs(target(1, 0) + target(1, 1) + target(1, 2) - 1) < 1e-8);
        QCOMPARE(f.slider("x[Emma,cozy]").push(), 0);
        f.document.edit("Learn X", [](Scene &scene) { scene.training.learning = {Stage::X}; });
        QVERIFY(f.slider("x[Emma,cozy]").push() * f.value("grad_x[Emma,cozy]") < 0);
        f.document.history().undo();

        f.click("Step");
        f.click("Learn");
        QTRY_VERIFY(f.document.scene().lossCurve.steps > 5);
        f.click("Pause");
        QVERIFY(f.value("loss[#1]") < f.document.scene().lossCurve.losses.first());
        QTest::keyClick(&control<QSlider>(f.window, "Steps taken"), Qt::Key_Home);
        QCOMPARE(f.document.scene(), before);
        QTest::keyClick(&control<QSlider>(f.window, "Steps taken"), Qt::Key_End);
        QVERIFY(f.document.scene().lossCurve.steps > 5);
        f.press(QKeySequence::Undo);
        QCOMPARE(f.document.scene(), before);
        f.document.history().redo();
        QVERIFY(control<QSlider>(f.window, "Steps taken").isEnabled());
    }

    void theStepThatIsWrittenOutIsTakenUnderTheDefaults() {
        WindowFixture f;
        f.view.showFigure("page:learning");
        f.click("Set a goal to learn");
        f.view.showFigure("page:learning/step");
        for (int step = 0; step < 3; ++step) {
            const QStringList written = textsIn(f.canvas.picture(), "step/arithmetic");
            QVERIFY2(written.first().contains("spicy, street-stall"), qPrintable(written.first()));
            f.click("Step");
            QCOMPARE(f.view.frame().shown(f.cell("w_q[spicy,street-stall]")), written.last());
        }
        QCOMPARE(f.document.scene().training, Training());
    }

    void theTrackOutlastsAPromptAndAReopening() {
        const Scene untrained = loadExample("tiny-gpt");
        WindowFixture f(parseScene(serialiseScene(trained(untrained, 30))));
        const Matrix learnt = f.document.scene().language->embeddings;
        auto &prompt = control<QLineEdit>(f.window, "prompt");
        prompt.selectAll();
        QTest::keyClicks(&prompt, "we eat");
        auto &track = control<QSlider>(f.window, "Steps taken");
        QCOMPARE(track.value(), 30);
        QTest::mouseClick(&track, Qt::LeftButton, {}, {2, track.height() / 2});
        QCOMPARE(f.document.scene().language, untrained.language);
        QCOMPARE(textOfWords(f.document.scene().group.tokens), "we eat");
        QTest::keyClick(&track, Qt::Key_End);
        QCOMPARE(f.document.scene().language->embeddings, learnt);

        Scene another = f.document.scene();
        another.options.temperature = 2;
        f.document.load(another);
        QVERIFY(!track.isEnabled());
    }

    void divergenceAfterTrainingIsShownAndUndone() {
        const Scene learnt = trained(loadExample("learning"), 60);
        WindowFixture f(learnt);
        QSignalSpy refusals(&f.document, &Document::refused);
        f.type("Rate", "100");
        f.click("Learn");
        const auto *notice = f.window.findChild<QLabel *>("divergence");
        QTRY_VERIFY(notice->isVisible() && notice->text().contains("has diverged"));
        QVERIFY(refusals.isEmpty() && f.value("loss[#1]") > 100);
        control<QSlider>(f.window, "Steps taken").setValue(60);
        QVERIFY(!notice->isVisible() && f.document.scene().heads == learnt.heads);
    }

    void theFiguresOnLearningShowOnlyWhatIsSo() {
        const auto slideOf = [](const char *example, int step) {
            return composeStep(loadExample(example), {step, 1}, Theme::of(Theme::Light),
                               {800, 600});
        };
        QVERIFY(!slideOf("learning", 2).texts().join("").contains(u'′'));
        Scene scene = loadExample("tiny-gpt");
        scene.options.attention = false;
        QVERIFY(!textsIn(pictureOf(scene, {"page:next-word"}), "looks").join("").contains("0."));

        const Frame frame(std::make_shared<Snapshot>(loadExample("learning")), {"chart:loss"});
        for (double width = 280; width < 700; width += 40) {
            const QStringList texts = textsIn(
                composeFigure(frame, Theme::of(Theme::Light), {}, {width, 400}), "loss/frame");
            QVERIFY(texts.contains("10") && !texts.contains("7.5"));
        }
    }

    void aGradientThatOverflowsIsNeverANumber() {
        Scene scene = loadExample("dinner");
        scene.goal = {Stage::Output, Matrix(3, 3, 1)};
        for (const auto &[stage, factor] :
             {std::pair(Stage::WV, 1e150), {Stage::WK, 1e20}, {Stage::WQ, 1e-20}}) {
            Matrix &input = *inputMatrix(scene, stage, 0);
            input = Values{input, 1 / factor}.matrix();
        }
        const Frame frame(std::make_shared<Snapshot>(scene));
        const Cell lost(gradientOf(Stage::WQ), 0, 0, 0);
        QCOMPARE(frame.shown(lost), "?");
        QVERIFY(frame.shown({gradientOf(Stage::WV), 0, 0, 0}) != "?");
        QVERIFY(explain(frame, lost).note.startsWith("grad_w_q overflows"));
        QVERIFY(
            failureOf([&] { stageTable(frame.snapshot(), lost.stage, 0); }).contains("overflows"));
        QVERIFY(failureOf([&] { return Trainer(scene); }).contains("overflows"));
        for (const char *figure : {"grad_w_q", "flow/backward", "page:learning/step"})
            QVERIFY2(pictureOf(scene, {figure}).texts().join(' ').contains("overflows"), figure);
    }

    void aStepIsWrittenOutAndAWildRateDoesNoHarm() {
        WindowFixture f(loadExample("learning"));
        f.view.showFigure("page:learning/step");
        f.view.select(f.cell("w_q[cozy,upscale]"));
        const QString promised = textsIn(f.canvas.picture(), "step/arithmetic").last();
        f.click("Step");
        QCOMPARE(f.view.frame().shown(f.cell("w_q[cozy,upscale]")), promised);

        const Scene before = f.document.scene();
        f.type("Rate", "1e9");
        f.click("Learn");
        QTRY_VERIFY(
            f.window.findChild<QLabel *>("divergence")->text().contains("leave all bounds"));
        QCOMPARE(f.document.scene().heads, before.heads);
    }

    void aRunIsALessonStepAndAnAnimation() {
        LessonFixture f(loadExample("learning"));
        const Scene saved = f.document.scene();
        f.present();
        f.player().play(4);
        setTransitionsOn(true);
        f.key(Qt::Key_PageDown);
        QCOMPARE(f.player().document().scene().lossCurve.steps, 1);
        QTRY_VERIFY(f.player().document().scene().lossCurve.steps > 1);
        QVERIFY(f.player().isGliding());
        f.key(Qt::Key_PageDown);
        QVERIFY(std::abs(f.live("weights[Emma,Daniel]") - 0.8) < 0.02);
        QVERIFY(!f.player().isGliding());

        const Step recorded = recordStep(saved, {}, sceneAtStep(saved, 7));
        QVERIFY(!recorded.scene && recorded.changes == saved.lesson.steps[7].changes);
        const Animation run = motionOf({f.document.snapshot(), {"page:learning"}}, {});
        QVERIFY(textsIn(run.pictureAt(2, nullptr), "summary").join(' ').startsWith("In 2 steps"));
    }

    void aRunInAStepThatIsEditedIsKeptAsItsLength() {
        LessonFixture f(loadExample("learning"));
        const Scene before = f.document.scene();
        f.click("Take the lesson");
        f.player().play(1);
        f.player().setEditing(true);
        f.click("Learn");
        QTRY_VERIFY(f.document.scene().lesson.steps[1].changes.trained > 3);
        f.click("Pause");
        QVERIFY(!f.document.scene().lesson.steps[1].scene);
        QCOMPARE(f.document.scene().heads, before.heads);
        f.press(QKeySequence::Undo);
        QCOMPARE(f.document.scene(), before);
    }

    void aHiddenWeightIsNotSpokenEither() {
        const auto spoken = [](const View &view) {
            QString all;
            for (const Layer &layer : pictureOf(loadExample("dinner"), view).layers)
                all += layer.spoken;
            return all;
        };
        for (const char *figure : {"table", "flow"}) {
            QVERIFY(spoken({figure}).contains("43% from Alex"));
            const QString hidden = spoken({.figure = figure, .hidden = {{Stage::Weights, 0, 1}}});
            QVERIFY(!hidden.contains("43%") && !hidden.contains("1.144"));
        }
    }

    void clicksFollowSomeoneAndOpenPages() {
        WindowFixture f;
        QCOMPARE(ViewState(f.document).view().figure, "table");
        f.press(Qt::Key_T);
        QTest::mouseClick(&f.canvas, Qt::LeftButton, {}, placeOf(f.canvas, [](const Hotspot &spot) {
            return spot.tip.startsWith("Daniel takes");
        }));
        QCOMPARE(textsIn(f.canvas.picture(), "table/shares").first(), "74%");
        f.press(Qt::Key_F);
        QVERIFY(textsIn(f.canvas.picture(), "flow/blend").contains("× 0.74"));
        const Cell key = f.cell("k[Emma,#2]");
        QTest::mouseClick(&f.canvas, Qt::LeftButton, {},
                          placeOf(f.canvas, [&](const Hotspot &spot) { return spot.cell == key; }));
        QCOMPARE(f.view.view().figure, "page:projections/k");
        QCOMPARE(f.view.view().selection, key);
        QTest::keyClick(&f.canvas, Qt::Key_Backspace);
        QCOMPARE(f.view.view().figure, "flow");
    }

    void everyBeatMovesSomethingAndTheLastEndsAtRest() {
        for (const char *example : {"dinner", "restaurants", "real-model", "block", "rope"}) {
            const Scene scene = loadExample(example);
            for (const FigureInfo &figure : figuresOf(scene, 0)) {
                if (figure.lacksSubject(scene))
                    continue;
                const auto at = [&](std::optional<double> progress) {
                    return pictureOf(scene, {.figure = figure.name, .progress = progress});
                };
                // Where Q, K and V are given, the flow has nothing to make them from.
                const int first = figure.name == "flow" && scene.heads[0].isDirect() ? 1 : 0;
                for (int beat = first; beat < figure.beats.size(); ++beat)
                    QVERIFY2(!changedAreas(at(beat), at(beat + 0.6)).isEmpty(),
                             qPrintable(figure.name));
                if (!figure.beats.isEmpty())
                    QCOMPARE(at(double(figure.beats.size())).texts(), at({}).texts());
            }
        }
    }

    void theValuesJoinAtTheOutput() {
        const Picture picture = pictureOf(loadExample("dinner"), {"page:output/motion"});
        const QPointF output = itemsIn<Stroke>(picture, "motion/values")[1].path.elementAt(0);
        const QList<Stroke> chain = itemsIn<Stroke>(picture, "motion/chain");
        QCOMPARE(chain.size(), 6); // A shaft and a head for each.
        for (int arrow : {1, 2})
            QCOMPARE(QPointF(chain[2 * arrow].path.elementAt(0)),
                     QPointF(chain[2 * arrow - 1].path.elementAt(0)));
        QVERIFY(QLineF(chain.last().path.elementAt(0), output).length() < 1e-6);
    }

    void theBarAndKeysPlayStepAndScrub() {
        WindowFixture f;
        const MotionBar &bar = *f.window.findChild<MotionBar *>();
        QVERIFY(!bar.isVisible());
        f.view.showFigure("page:softmax/motion");
        auto &scrubber = control<QSlider>(bar, "Motion");
        QTest::mouseClick(&scrubber, Qt::LeftButton);
        QVERIFY(std::abs(f.view.motion().progress() - 1.5) < 0.05);
        QVERIFY(!f.shows("43%"));
        QTest::keyClick(&f.canvas, Qt::Key_N);
        QVERIFY(f.view.motion().isPlaying());
        QTRY_COMPARE(f.view.view().progress, 2.0);
        setTransitionsOn(false);
        QTest::keyClick(&f.canvas, Qt::Key_N, Qt::ShiftModifier);
        QCOMPARE(f.view.view().progress, 1.0);
        f.click("Next beat");
        f.click("Next beat");
        QVERIFY(!f.view.view().progress && f.shows("43%"));
        f.click("Play or pause"); // It plays even so.
        QVERIFY(f.view.motion().isPlaying());
        f.press(Qt::Key_F); // Another figure is at rest, and stays so.
        QTRY_VERIFY(!f.view.motion().isPlaying());
        QVERIFY(!f.view.view().progress);
    }

    void theClickerPlaysAStepsBeats() {
        Scene scene = loadExample("dinner");
        scene.lesson.steps = {
            {.page = "flow", .motion = {0, 1, 4}, .framing = {.queriesInColumns = true}},
            {.page = "page:softmax/motion", .motion = {2}}};
        QVERIFY(parseScene(serialiseScene(scene)) == scene);
        LessonFixture f(scene);
        f.present();
        MotionPlayer &motion = f.player().view().motion();
        for (double stop : {0, 1, 4, 2}) {
            QCOMPARE(motion.progress(), stop);
            LessonFixture::key(Qt::Key_PageDown);
        }
        LessonFixture::key(Qt::Key_PageUp);
        LessonFixture::key(Qt::Key_PageUp);
        QCOMPARE(motion.progress(), 1.0);
        setTransitionsOn(true);
        LessonFixture::key(Qt::Key_PageDown);
        QVERIFY(motion.isPlaying() && motion.progress() < 4);
        LessonFixture::key(Qt::Key_PageDown); // It need not be waited for.
        QCOMPARE(f.player().place().step, 1);
        QVERIFY(motion.isPlaying() && motion.progress() < 2);
    }

    void aMotionIsExportedBeatByBeat() {
        const ScratchHome home;
        const ExportOptions options{.size = {160, 90}};
        Subject subject{std::make_shared<Snapshot>(loadExample("dinner")), {"page:softmax/motion"}};
        const Animation motion = motionOf(subject, options);
        animationExport(home.file("motion.gif"), motion, options).run({});
        QCOMPARE(QImageReader(home.file("motion.gif")).imageCount(), motion.pictureCount);
        subject.view.figure = "weights";
        QVERIFY(failureOf([&] { motionOf(subject, options); }).contains("page:output/motion"));
    }

    // The change of least norm is the one with no part that leaves the arrow where it is.
    void steeringGetsThereByTheLeastChange() {
        for (std::uint32_t seed = 0; seed < 12; ++seed) {
            Scene scene = randomScene({4, 6, 4, 2, 1}, seed);
            scene.options.positions = Positions(seed % 4);
            const Snapshot before(scene);
            const Cell row = before.graph()[{Stage::Scores, 0}].operand(int(seed / 4 % 2)).id.at(2);
            const auto after = [&](const Row &inputs) {
                for (int column = 0; column < 6; ++column)
                    scene.group.x.set(2, column, inputs[column]);
                const Snapshot moved(scene);
                return QPointF(moved.value(row.at(2, 0)) - before.value(row.at(2, 0)),
                               moved.value(row.at(2, 3)) - before.value(row.at(2, 3)));
            };
            const std::vector<Row> plane{{1, 0, 0, 0}, {0, 0, 0, 1}};
            const Row start = before.values(Stage::X, 0).row(2);
            const Row best = steered(before, row, plane, {0.3, -0.2}, {-99, 99});
            QVERIFY(QLineF(after(best), {0.3, -0.2}).length() < 1e-5);
            for (int column = 0; column < 6; ++column) {
                Row nudged = start;
                nudged[column] += 1;
                const QPointF effect = after(nudged);
                const Row same = steered(before, row, plane, {effect.x(), effect.y()}, {-99, 99});
                double overlap = 0;
                for (int input = 0; input < 6; ++input)
                    overlap += (best[input] - start[input]) * (nudged[input] - same[input]);
                QVERIFY(std::abs(overlap) < 1e-4);
            }
        }
        const Snapshot dinner(loadExample("dinner"));
        QCOMPARE(steered(dinner, {Stage::Q, 0, 1}, {{1, 0}, {0, 1}}, {50, 50}, {0, 1}), Row(6, 1));
    }

    void draggingAnArrowIsOneEditOfItsToken() {
        WindowFixture f;
        const Scene before = f.document.scene();
        f.view.showFigure("chart:queries-keys");
        const Cell query(Stage::Q, 0, 1);
        const QPoint start = tipOf(f.canvas, query), end = start + QPoint(70, 25);
        QTest::mousePress(&f.canvas, Qt::LeftButton, {}, start);
        QTest::mouseMove(&f.canvas, (start + end) / 2);
        QTest::mouseMove(&f.canvas, end);
        QVERIFY((tipOf(f.canvas, query) - end).manhattanLength() <= 2);
        QTest::mouseRelease(&f.canvas, Qt::LeftButton, {}, end);
        const Matrix x = f.document.scene().group.x;
        for (int column = 0; column < 6; ++column) {
            QVERIFY(x(1, column) >= 0 && x(1, column) <= 1);
            QCOMPARE(x(0, column), before.group.x(0, column));
        }
        QVERIFY(f.value("x[Emma,spicy]") > 0.2 && f.document.scene().heads == before.heads);
        f.press(QKeySequence::Undo);
        QVERIFY(f.document.scene() == before);
    }

    void aStepsSliderCanBeDraggedOnTheSlide() {
        LessonFixture f(loadExample("dinner"));
        SlideView &slide = f.present().slide();
        f.player().play(2);
        const QPoint start = tipOf(slide, f.cell("x[Emma,spicy]"));
        QTest::mousePress(&slide, Qt::LeftButton, {}, start);
        QTest::mouseMove(&slide, start + QPoint(900, 0));
        QTest::mouseRelease(&slide, Qt::LeftButton);
        QVERIFY(std::abs(f.live("x[Emma,spicy]") - 1) < 1e-6);
        QCOMPARE(f.live("x[Emma,cheap]"), 0.96);
    }

    void chaptersHoldThePagesAtAnyWidth() {
        const ScratchHome home;
        Document document(loadExample("dinner"));
        ViewState view(document);
        PageStrip strip(document, view);
        strip.resize(1200, 44);
        strip.show();
        const auto choose = [&](const char *bar, int tab) {
            auto &tabs = control<QTabBar>(strip, bar);
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
            return view.view().figure;
        };
        QCOMPARE(choose("Pages", 1), "flow");
        QCOMPARE(choose("Chapters", 1), "page:profiles");
        QCOMPARE(choose("Pages", 4), "page:softmax");
        for (int width = 1200; width >= 320; width -= 20) {
            strip.resize(width, 44);
            for (const QWidget *part : strip.findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
                QVERIFY2(!part->isVisible() || strip.rect().contains(part->geometry()),
                         qPrintable(QString::number(width)));
        }
        QVERIFY(strip.findChild<DropDownButton *>()->text().startsWith("Step by step: Softmax"));
        QVERIFY(control<QAbstractButton>(strip, "Next page").width() >= 44);
        clickIn(strip, "Next page");
        QCOMPARE(view.view().figure, "page:output");
    }

    void aPageOffersItsSubject() {
        WindowFixture f;
        auto *bar = f.window.findChild<OfferBar *>();
        QVERIFY(bar->isHidden());
        for (const char *page : {"page:block", "page:rope", "page:cache"}) {
            const Scene before = f.document.scene();
            f.view.showFigure(page);
            QVERIFY2(bar->isVisible(), page);
            QTest::mouseClick(bar->findChild<QToolButton *>(), Qt::LeftButton);
            QVERIFY2(bar->isHidden() && f.document.scene() != before, page);
        }
    }

    void typedSizesGiveTheirCost() {
        WindowFixture f;
        auto *bar = f.window.findChild<SizesBar *>();
        QVERIFY(bar->isHidden());
        f.view.showFigure("page:cost");
        QTest::keyClick(bar->findChild<QCheckBox *>(), Qt::Key_Space);
        QTRY_VERIFY(f.canvas.picture().texts().contains("17.18 GB"));
        const auto type = [&](const char *name, const char *text) {
            auto &field = control<QLineEdit>(*bar, name);
            field.selectAll();
            QTest::keyClicks(&field, text);
            QTest::keyClick(&field, Qt::Key_Return);
        };
        type("Layers", "96");
        type("Heads", "96");
        QTRY_VERIFY(f.canvas.picture().texts().contains("173.95 billion"));
        type("Bytes each", "0.5");
        type("Key groups", "5");
        QVERIFY(f.view.view().framing.sizes == parseSizes("layers=96,heads=96"));
        QVERIFY(std::ranges::any_of(bar->findChildren<QLabel *>(), [](const QLabel *label) {
            return label->isVisible() && label->text().contains("do not divide evenly");
        }));
        type("Layers", "32");
        type("Key groups", "8");
        QTRY_VERIFY(f.canvas.picture().texts().contains("4.29 GB"));
    }

    void anExampleOpensOnItsSubject() {
        WindowFixture f;
        for (const auto &[example, page] : {std::pair("block", "page:block"),
                                            {"rope", "page:rope"},
                                            {"kv-cache", "page:cache"},
                                            {"dinner", "table"}}) {
            f.document.load(loadExample(example));
            QCOMPARE(f.view.view().figure, page);
            QTRY_COMPARE(
                std::ranges::any_of(f.window.findChildren<QWidget *>("offer"), &QWidget::isVisible),
                QString(page) != "table");
        }
    }

    void aFirstClickPicksTheQueryAndASecondTheKey() {
        WindowFixture f(pairScene());
        f.view.showFigure("sentence");
        QTest::mouseMove(&f.canvas, pickOf(f.canvas, 6));
        QTRY_VERIFY(f.shows("“swims” gives"));
        QVERIFY(!f.view.view().follow);
        QTest::mouseClick(&f.canvas, Qt::LeftButton, {}, pickOf(f.canvas, 3));
        QCOMPARE(f.view.view().follow, 3);
        QTest::mouseClick(&f.canvas, Qt::LeftButton, {}, pickOf(f.canvas, 3, 6));
        QCOMPARE(f.view.view().selection, Cell(Stage::Weights, 0, 3, 6));

        for (const char *choice : {"Mean of the heads", "Whole words", "Skip markers"})
            QTest::keyClick(&control<QCheckBox>(f.window, choice), Qt::Key_Space);
        QVERIFY(f.view.view().framing.pooling == (Pooling{true, true, false, true}));
        QVERIFY(f.shows("Share: snorkeller → swims"));
        QTest::mouseClick(&f.canvas, Qt::LeftButton, {}, placeOf(f.canvas, [](const Hotspot &spot) {
            return spot.action == Hotspot::ShowHead && spot.index == 1;
        }));
        QCOMPARE(f.view.view().selection, Cell(Stage::Weights, 1, 3, 6));
        QVERIFY(!control<QCheckBox>(f.window, "Mean of the heads").isChecked());

        QTest::keyClick(&f.canvas, Qt::Key_Escape);
        QTest::keyClick(&f.canvas, Qt::Key_Right); // Past the rest of the word.
        QCOMPARE(f.view.view().follow, 5);
        QTest::keyClick(&f.canvas, Qt::Key_Return);
        QVERIFY(f.shows("Share: [SEP] → "));
        QTest::mouseClick(&f.canvas, Qt::LeftButton, {}, {3, 3});
        QVERIFY(!f.view.view().follow && !f.view.view().selection);
    }

    void aLongTextScrollsAndFollowsTheKeys() {
        WindowFixture f(longText(400));
        f.view.showFigure("sentence");
        const auto words = [&] { return textsIn(f.canvas.picture(), "sentence/words"); };
        QTRY_VERIFY(words().contains("w0"));
        turnWheel(f.canvas, pickOf(f.canvas, 0), -1);
        QTRY_VERIFY(!words().contains("w0"));
        QTest::keyClick(&f.canvas, Qt::Key_End);
        QTRY_VERIFY(words().contains("w398"));
    }

    void aPatchIsPickedOnThePhoto() {
        WindowFixture f(patchScene());
        f.view.showFigure("image");
        QTest::mouseClick(&f.canvas, Qt::LeftButton, {}, pickOf(f.canvas, 2));
        QTest::keyClick(&f.canvas, Qt::Key_Down);
        QCOMPARE(f.view.view().follow, 6);
        QTest::mouseClick(&f.canvas, Qt::LeftButton, {}, pickOf(f.canvas, 6, 12));
        QCOMPARE(f.view.view().selection, Cell(Stage::Weights, 0, 6, 12));
        QTest::mouseClick(&f.canvas, Qt::LeftButton, {}, pickOf(f.canvas, 0));
        QCOMPARE(f.view.view().follow, 0);
    }
};

QTEST_MAIN(TestMechanism)
#include "tst_mechanism.moc"
