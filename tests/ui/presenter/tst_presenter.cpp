#include "tests/ui/lesson_fixture.h"

#include "core/io/files/files.h"
#include "core/scene/random_scene.h"
#include "tests/checks.h"
#include "ui/render/export/lesson_export.h"
#include "ui/render/paint/transition.h"

#include <QLabel>

using namespace attention;

namespace {

std::vector<Item> itemsOf(const Picture &picture) {
    std::vector<Item> items;
    for (const Layer &layer : picture.layers)
        items.insert(items.end(), layer.items.begin(), layer.items.end());
    return items;
}

// All that can be read, tooltips included.
QString wordsOf(const Picture &picture) {
    QStringList words = picture.texts();
    for (const Hotspot &spot : picture.hotspots)
        words << spot.tip;
    return words.join(' ');
}

int clicksOf(const Lesson &lesson) {
    int clicks = 0;
    for (const Step &step : lesson.steps)
        clicks += 1 + revealsOf(step);
    return clicks;
}

} // namespace

class TestPresenter : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void arrowsTurnALessonThatIsTaken() {
        LessonFixture f;
        f.key(Qt::Key_L, Qt::ControlModifier);
        f.key(Qt::Key_Right);
        QCOMPARE(f.player().place().step, 1);
        f.key(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(f.player().place().step, 1);
        QVERIFY(f.player().view().view().selection);
        f.key(Qt::Key_Left);
        QCOMPARE(f.player().place().step, 0);
    }

    void keysTurnSteps() {
        LessonFixture f;
        const Presenter &presenter = f.present();
        QVERIFY(presenter.isFullScreen() && !presenter.console());
        const std::pair<Qt::Key, LessonPlace> expected[]{
            {Qt::Key_PageUp, {0, 0}}, {Qt::Key_PageDown, {1, 0}}, {Qt::Key_Right, {1, 1}},
            {Qt::Key_Space, {2, 0}},  {Qt::Key_Left, {1, 1}},     {Qt::Key_PageUp, {1, 0}},
            {Qt::Key_End, {3, 0}},    {Qt::Key_Space, {3, 0}},    {Qt::Key_F5, {3, 0}},
            {Qt::Key_Home, {0, 0}},   {Qt::Key_Space, {1, 0}}};
        for (const auto &[key, place] : expected) {
            f.key(key);
            QVERIFY(f.player().place() == place);
        }
        f.key(Qt::Key_Escape);
        QTRY_VERIFY(!f.lessons.presenter());
        f.activate();
        f.present(Qt::ShiftModifier);
        QCOMPARE(f.player().place().step, 1);
    }

    void keysWorkOverSlidersAndFields() {
        LessonFixture f;
        Presenter &presenter = f.present();
        const Scene saved = f.document.scene();
        f.key(Qt::Key_D);
        QVERIFY(!control<QWidget>(presenter, "drawer")
                     .geometry()
                     .intersects(presenter.slide().geometry()));
        f.nudge(presenter, "x[Alex,cheap]");
        QCOMPARE(f.live("x[Alex,cheap]"), 0.96);
        QVERIFY(textOf(presenter.slide()).contains("Alex, cheap"));
        f.key(Qt::Key_PageDown);
        QCOMPARE(f.player().place().step, 1);
        QCOMPARE(f.live("x[Alex,cheap]"), 0.95);

        auto &field = control<NumberField>(presenter, "x[Alex,cheap]");
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, "0.25");
        QVERIFY(!presenter.isBlank());
        f.key(Qt::Key_PageDown); // A reveal, which answers for the numbers on show.
        QCOMPARE(f.live("x[Alex,cheap]"), 0.25);
        f.key(Qt::Key_R);
        QCOMPARE(f.live("x[Alex,cheap]"), 0.95);
        QVERIFY(f.player().place() == (LessonPlace{1, 1}));
        QVERIFY(f.document.scene() == saved && !f.document.isModified());
    }

    void keepingChangesOnlyThisStep() {
        LessonFixture f;
        Presenter &presenter = f.present();
        Scene expected = f.document.scene();
        f.key(Qt::Key_D);
        f.nudge(presenter, "x[Alex,cheap]");
        f.key(Qt::Key_K);
        expected.lesson.steps[0].changes.values = {{"x[Alex,cheap]", 0.96}};
        QVERIFY(f.document.scene() == expected);
        QVERIFY(!f.player().hasChanges());
        f.document.history().undo();
        QCOMPARE(f.live("x[Alex,cheap]"), 0.95);
    }

    void blanksAndPoints() {
        LessonFixture f;
        Presenter &presenter = f.present();
        for (Qt::Key key : {Qt::Key_B, Qt::Key_Period}) {
            f.key(key);
            QImage black(presenter.size(), QImage::Format_RGB32);
            black.fill(Qt::black);
            QCOMPARE(presenter.grab().toImage().convertToFormat(black.format()), black);
            f.key(Qt::Key_PageDown);
            QVERIFY(!presenter.isBlank());
            QCOMPARE(f.player().place().step, 0);
        }
        SlideView &slide = presenter.slide();
        f.key(Qt::Key_L);
        QTest::mouseMove(presenter.windowHandle(), {200, 300});
        QCOMPARE(slide.grab().toImage().pixel(200, 300), qRgb(235, 20, 20));
        f.key(Qt::Key_L);
        QVERIFY(slide.picture().layers.back().items.empty());
    }

    void goingBackIsExactWhateverWasDone() {
        LessonFixture f;
        Presenter &presenter = f.present();
        SlideView &slide = presenter.slide();
        f.key(Qt::Key_D);
        std::vector<std::vector<Item>> seen;
        for (int click = 0; click < 4; ++click) {
            seen.push_back(itemsOf(slide.picture()));
            const Cell cell = slide.picture().grids.back().cellAt({});
            QTest::mouseClick(&slide, Qt::LeftButton, {}, slide.rectOf(cell).center().toPoint());
            QVERIFY(f.player().view().view().selection == cell);
            f.nudge(presenter, "x[Alex,cozy]");
            QVERIFY(itemsOf(slide.picture()) != seen.back());
            f.key(Qt::Key_R);
            f.key(Qt::Key_PageDown);
        }
        for (; !seen.empty(); seen.pop_back()) {
            f.nudge(presenter, "x[Alex,cozy]");
            f.key(Qt::Key_PageUp);
            QVERIFY(itemsOf(slide.picture()) == seen.back());
        }
    }

    void hiddenValuesDoNotLeak() {
        Scene scene = shortLesson();
        scene.lesson.steps[1].cover = scene.lesson.steps[1].hide;
        scene.lesson.steps[1].hide.clear();
        scene.lesson.steps[1].answer.clear();
        // A slider that passes none of the secret numbers on its way.
        scene.lesson.steps[2].changes.values = {{"x[Emma,spicy]", 0.3}};
        scene.lesson.steps[3] = {.cover = {"x[Alex,cozy]"},
                                 .changes = {.values = {{"x[Alex,cozy]", 0.777}}}};
        LessonFixture f(scene);
        Presenter &presenter = f.present();
        SlideView &slide = presenter.slide();
        setTransitionsOn(true);
        QString seen;
        // Events are not handled meanwhile, so these are the only frames, whatever the clock does.
        const auto watch = [&](const std::function<void()> &eachFrame) {
            const QList animations{slide.findChild<QVariantAnimation *>(),
                                   f.player().findChild<QVariantAnimation *>()};
            for (int time = 0; slide.isInTransition() || f.player().isGliding(); time += 20) {
                eachFrame();
                seen += wordsOf(slide.picture());
                for (QVariantAnimation *animation : animations)
                    if (animation->state() == QAbstractAnimation::Running)
                        animation->setCurrentTime(time);
            }
            seen += wordsOf(slide.picture());
        };
        int covered = 0, bare = 0;
        const auto countCovered = [&] {
            if (f.player().place().step == 1 || f.player().isGliding())
                ++(f.player().view().frame().isHidden(f.cell("weights[Emma,Alex]")) ? covered
                                                                                    : bare);
        };
        f.player().next();
        watch(countCovered);
        f.player().next(); // This step's slider starts from the numbers that were covered.
        watch(countCovered);
        QVERIFY(covered > 50 && bare == 0);
        QVERIFY(seen.contains("Is it ??"));
        QVERIFY(!seen.contains("0.427") && !seen.contains("0.388"));

        f.key(Qt::Key_D);
        f.player().play(3);
        watch([] {});
        QVERIFY(!seen.contains("0.777"));
        QCoreApplication::processEvents();
        for (const auto *field : presenter.findChildren<NumberField *>())
            QVERIFY(!field->isVisible() || field->text() != "0.777");
    }

    void inputsGlideInView() {
        LessonFixture f;
        SlideView &slide = f.present().slide();
        f.key(Qt::Key_PageDown);
        f.key(Qt::Key_PageDown);
        setTransitionsOn(true);
        f.key(Qt::Key_PageDown);
        QList<double> values;
        connect(&f.player().document(), &Document::snapshotChanged, this,
                [&] { values << f.live("x[Emma,spicy]"); });
        QVERIFY(f.player().isGliding() && f.player().document().inGesture());
        QTRY_VERIFY(!f.player().isGliding() && !slide.isInTransition());
        f.player().document().disconnect(this);
        QVERIFY(std::is_sorted(values.begin(), values.end()));
        QCOMPARE(values.last(), 0.9);
        QVERIFY(textOf(slide).contains("Emma, spicy 0.900"));
        QVERIFY(!f.player().hasChanges() && !f.player().document().inGesture());
    }

    void onlyAStepsOwnChangesGlide() {
        Scene scene = shortLesson();
        scene.lesson.steps = {
            {.changes = {.values = {{"x[Emma,spicy]", 0.9}}, .options = {.temperature = 2}}},
            {.changes = {.values = {{"x[Alex,cheap]", 0.2}}}},
            {}};
        LessonFixture f(scene);
        f.present();
        setTransitionsOn(true);
        f.key(Qt::Key_PageDown);
        QVERIFY(f.player().isGliding());
        QCOMPARE(f.live("x[Emma,spicy]"), f.value("x[Emma,spicy]"));
        QCOMPARE(f.player().document().scene().options.temperature, 1.0);
        f.key(Qt::Key_PageDown);
        QVERIFY(!f.player().isGliding());
        QCOMPARE(f.live("x[Alex,cheap]"), 0.95);
    }

    void gaugesKeepTheirLabelsOnANarrowSlide() {
        const QStringList texts =
            composeStep(loadExample("misconceptions"), {9, 0}, Theme::of(Theme::Light), {800, 600})
                .texts();
        QVERIFY(texts.contains("Value matrix: spicy, info-sichuan"));
        QVERIFY(texts.contains("fast, info-sichuan"));
    }

    void transitionsRunFromOnePictureToTheOther() {
        const Scene scene = loadExample("dinner");
        const Theme &theme = Theme::of(Theme::Light);
        const auto rendered = [&](const Picture &picture) {
            return renderImage(picture, {.size = {400, 300}});
        };
        const Picture from = composeStep(scene, {5, 0}, theme, {800, 600});
        const Picture to = composeStep(scene, {15, 0}, theme, {800, 600});
        QCOMPARE(rendered(blendPictures(from, to, 1, theme.background)), rendered(to));
        const auto firstCell = [](const Picture &picture) {
            const QRectF grid = picture.gridOf({Stage::V, 0})->rect;
            for (const Layer &layer : picture.layers)
                if (!layer.items.empty() && grid.contains(layer.items[0].bounds.center()))
                    return std::pair(layer.key, layer.items[0].bounds.center());
            return std::pair(QString(), QPointF());
        };
        const auto [key, start] = firstCell(from);
        const QPointF end = firstCell(to).second;
        QVERIFY(start != end);
        const auto layers = blendPictures(from, to, 0.5, theme.background).layers;
        const auto halfway = std::find_if(layers.begin(), layers.end(),
                                          [key = key](const Layer &in) { return in.key == key; });
        QVERIFY(halfway != layers.end());
        QCOMPARE(halfway->items[0].bounds.center(), (start + end) / 2);
    }

    void everyExampleCanBeClickedThrough_data() {
        QTest::addColumn<QString>("example");
        for (const QString &name : exampleNames())
            QTest::newRow(qPrintable(name)) << name;
    }
    void everyExampleCanBeClickedThrough() {
        QFETCH(QString, example);
        const Scene scene = withLesson(loadExample(example));
        LessonFixture f(loadExample(example));
        SlideView &slide = f.present().slide();
        for (int click = 1; click <= clicksOf(scene.lesson); ++click) {
            const Picture &shown = slide.picture();
            const LessonPlace place = f.player().place();
            QVERIFY(itemsOf(shown).size() > 5);
            QCOMPARE(shown.texts(),
                     composeStep(scene, place, Theme::of(Theme::Light), shown.size).texts());
            QCOMPARE(placeAfter(scene.lesson, place).has_value(), click < clicksOf(scene.lesson));
            f.key(Qt::Key_PageDown);
        }
        QVERIFY(!f.document.isModified());
    }

    void anAnswerWaitsForAClickEvenIfNothingIsHidden() {
        Scene scene = shortLesson();
        scene.lesson.steps[0] = {.caption = "Who leads?", .answer = "{top weights[Emma,*]} does"};
        LessonFixture f(scene);
        SlideView &slide = f.present().slide();
        QVERIFY(textOf(slide).contains("Who leads?"));
        f.key(Qt::Key_Space);
        QVERIFY(textOf(slide).contains("Alex does"));
    }

    void theMouseBringsUpButtons() {
        LessonFixture f;
        Presenter &presenter = f.present();
        QTest::mouseMove(presenter.windowHandle(), {300, 200});
        QTest::mouseClick(&control<QToolButton>(presenter, "Sliders"), Qt::LeftButton);
        QVERIFY(control<ValueSlider>(presenter, "x[Alex,cheap]").isVisible());
    }

    void aSceneWithoutALessonShowsItsPages() {
        LessonFixture f(randomScene({3, 6, 2, 3}, 1));
        SlideView &slide = f.present().slide();
        f.key(Qt::Key_Space);
        QVERIFY(textOf(slide).contains("What does each word look at?")); // Its tokens are no names.
        f.key(Qt::Key_Space);
        QVERIFY(textOf(slide).contains("One pass"));
        QVERIFY(f.document.scene().lesson.steps.isEmpty());
    }

    void aStepThatOverflowsShowsNoNumbers() {
        Scene scene = shortLesson();
        scene.lesson.steps[0] = {.page = "weights", .changes = {.values = {{"x[#1,#1]", 1e200}}}};
        LessonFixture f(scene);
        answer(QMessageBox::Yes);
        const QString shown = textOf(f.present().slide());
        QVERIFY(shown.contains('?') && !shown.contains("0.427"));
    }

    void brokenStepsAreNamedFirstAndKeepTheirSecret() {
        Scene scene = shortLesson();
        scene.lesson.steps[1] = {.page = "weights", .hide = {"weights[Bob,*]"}};
        scene.lesson.steps[2] = {.page = "weights", .cover = {"wieghts"}};
        LessonFixture f(scene);
        QString question;
        answer(QMessageBox::Cancel, &question);
        f.press(Qt::CTRL | Qt::Key_L);
        QVERIFY(question.contains("Step 2, hide weights[Bob,*]") && question.contains("Step 3"));
        QVERIFY(!f.lessons.isOpen());
        f.activate();
        answer(QMessageBox::No);
        f.press(Qt::Key_F5);
        QVERIFY(!f.lessons.presenter());
        QVERIFY(control<QLabel>(f.window, "problems").text().contains("Bob"));
        f.activate();
        answer(QMessageBox::Yes);
        SlideView &slide = f.present(Qt::ShiftModifier).slide();
        for (const bool shown : {false, true, false}) {
            QCOMPARE(textOf(slide).contains("0.427"), shown);
            f.player().next();
        }
    }

    void thePdfHasAPageForEachClick() {
        const ScratchHome home;
        const QString path = home.file("slides.pdf");
        lessonExport(path, shortLesson(), {}).run({});
        const QByteArray pdf = readFile(path);
        QCOMPARE(pdf.count("/Type /Page\n"), clicksOf(shortLesson().lesson));
        QVERIFY(!pdf.contains("/Subtype /Image"));
        const auto cancel = [](int done, int) {
            if (done == 2)
                throw Cancelled();
        };
        VERIFY_REFUSED(lessonExport(path, loadExample("dinner"), {}).run(cancel), "cancelled");
        QCOMPARE(readFile(path), pdf);
    }
};

QTEST_MAIN(TestPresenter)
#include "tst_presenter.moc"
