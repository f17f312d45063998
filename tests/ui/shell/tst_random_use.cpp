#include "tests/ui/lesson_fixture.h"

#include "core/base/error.h"
#include "core/base/languages.h"
#include "core/io/scene/scene_file.h"
#include "core/lesson/layer_edits.h"
#include "core/lesson/lesson_play.h"
#include "core/scene/random_scene.h"
#include "tests/ui/shell/random_user.h"
#include "ui/controls/appearance.h"
#include "ui/inputs/side_panel.h"
#include "ui/render/figures/figure.h"
#include "ui/render/paint/paint.h"
#include "ui/shell/language_actions.h"
#include "ui/state/motion_player.h"

using namespace attention;

namespace {

// Reaches the options that a canvas draws with, such as the hovered cell.
struct CanvasInside : Canvas {
    static FigureOptions optionsOf(const Canvas &canvas) {
        return (canvas.*&CanvasInside::figureOptions)();
    }
    static QSizeF roomOf(const Canvas &canvas) {
        return QSizeF(canvas.size()) / (canvas.*&CanvasInside::unitSize)();
    }
};

void settle(Canvas &canvas) {
    const auto *slide = qobject_cast<SlideView *>(&canvas);
    for (int calm = 0; calm < 3;) {
        QCoreApplication::processEvents();
        const bool isBusy = canvas.document().isComputing() || canvas.isComposing() ||
                            (slide && slide->isInTransition());
        calm = isBusy ? 0 : calm + 1;
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

// Shares no result with what is on show.
Frame freshFrame(const Canvas &canvas) {
    const SnapshotPtr &pinned = canvas.view().baseline();
    return Frame(std::make_shared<Snapshot>(canvas.document().scene()), canvas.view().view(),
                 pinned ? std::make_shared<Snapshot>(pinned->scene()) : nullptr);
}

// Empty if the canvas shows `fresh`, in its picture and on the screen.
QString difference(Canvas &canvas, const Picture &fresh) {
    if (canvas.picture().texts() != fresh.texts())
        return "the text differs";
    const double ratio = canvas.devicePixelRatioF();
    QImage shown = onScreen(canvas);
    shown.setDevicePixelRatio(1);
    if (!shown.rect().contains(QRect({}, (canvas.size() - QSize(2, 2)) * ratio)))
        return "the canvas is not wholly on the screen";
    QImage wanted(shown.size(), QImage::Format_RGB32);
    wanted.fill(currentTheme().background);
    QPainter painter(&wanted);
    const QRectF unit = canvas.toWidget({0, 0, 1, 1}); // A tall page may have been scrolled.
    paint(painter, fresh, {.scale = unit.width() * ratio, .offset = unit.topLeft() * ratio});
    // The frame of the keyboard focus, and a refusal or a field on top, are not the picture's.
    QRegion compared = canvas.rect().adjusted(4, 4, -4, -4);
    for (const QWidget *child : canvas.findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        if (child->isVisible())
            compared -= child->geometry().adjusted(-2, -2, 2, 2);
    for (const QWidget *above : canvas.window()->findChildren<QFrame *>(Qt::FindDirectChildrenOnly))
        if (above->isVisible() && !above->isAncestorOf(&canvas))
            compared -= above->geometry().translated(canvas.mapFrom(canvas.window(), QPoint()));
    // Where the window is too small for them all, the bars lie over the canvas.
    for (const QWidget *bar :
         canvas.parentWidget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        if (bar->isVisible() && bar != &canvas)
            compared -= bar->geometry().translated(-canvas.pos());
    int faint = 0;
    for (const QRect &part : compared) {
        const QRect rect(part.topLeft() * ratio, part.size() * ratio);
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            const auto *one = reinterpret_cast<const QRgb *>(shown.constScanLine(y));
            const auto *other = reinterpret_cast<const QRgb *>(wanted.constScanLine(y));
            for (int x = rect.left(); x <= rect.right(); ++x) {
                // Qt shades a slanting edge a little differently when it is clipped, and a glyph
                // may fall on either side of a quarter pixel.
                const int apart =
                    one[x] == other[x] ? 0 : std::abs(qGray(one[x]) - qGray(other[x]));
                faint += int(apart > 12);
                if (apart > 80 || faint > 150)
                    return QString("the pixel at %1, %2 is stale").arg(x).arg(y);
            }
        }
    }
    return {};
}

QString staleSlide(SlideView &slide, const LessonPlayer &player) {
    Picture fresh = composeSlide(player.slide(), freshFrame(slide), currentTheme(),
                                 CanvasInside::roomOf(slide));
    fresh.layers.push_back(slide.picture().layers.back()); // The pointer.
    return difference(slide, fresh);
}

QString staleFigure(MainWindow &window, Canvas &canvas) {
    if (auto *slide = qobject_cast<SlideView *>(&canvas))
        return staleSlide(*slide, window.lessons().player());
    return difference(canvas,
                      composeFigure(freshFrame(canvas), currentTheme(),
                                    CanvasInside::optionsOf(canvas), CanvasInside::roomOf(canvas)));
}

QString staleField(const Canvas &canvas) {
    const Document &document = canvas.document();
    for (const NumberField *field : canvas.window()->findChildren<NumberField *>()) {
        const QString name = field->objectName();
        if (!field->isVisible() || field->isModified() ||
            (name != "temperature" && !name.contains('[')))
            continue;
        const int head = document.challenge() ? 0 : canvas.view().view().head;
        double value = document.scene().options.temperature;
        const auto read = [&] {
            value = document.snapshot()->value(parseCell(document.scene(), name, head));
        };
        if (name != "temperature" && !failureOf(read).isEmpty())
            continue; // A second token has been given its name since.
        NumberField fresh;
        fresh.showValue(value);
        if (field->text() != fresh.text())
            return name + " shows " + field->text();
    }
    return {};
}

// What is saved must open again, with the same numbers.
QString lostInSaving(const Scene &scene) {
    const QByteArray saved = serialiseScene(scene);
    return serialiseScene(parseScene(saved)) == saved ? QString() : "the saved scene differs";
}

QString changeLanguage(std::unique_ptr<MainWindow> &window, const QString &code) {
    const auto work = [&] {
        Document &document = window->workspace().document;
        return std::tuple(document.scene().group.x, document.scene().options, document.isModified(),
                          document.history().index(), document.history().count(),
                          window->lessons().isOpen());
    };
    const auto before = work();
    window = reopenIn(code, *window);
    return work() == before ? QString() : "the change of language lost something";
}

Scene sceneNamed(const QString &name, std::uint32_t seed) {
    if (name == "rasters")
        return randomScene({40, 6, 3, 3, 2}, seed);
    if (name == "on a worker")
        return randomScene({800, 6, 32, 32, 8}, seed);
    if (name != "stack of blocks")
        return loadExample(name);
    Scene scene = loadExample("two-heads");
    setBlock(scene, true);
    appendLayer(scene);
    return scene;
}

} // namespace

class TestRandomUse : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }
    void cleanup() {
        setLanguage(english);
        Appearance::instance().choose(Appearance::Light);
    }

    void theWindowShowsAFreshComputation_data() {
        QTest::addColumn<int>("steps");
        QTest::newRow("dinner") << 250;
        for (const char *name : {"stack of blocks", "learning", "challenges", "rope", "kv-cache",
                                 "tiny-gpt", "translation", "rasters"})
            QTest::newRow(name) << 80;
        QTest::newRow("on a worker") << 30;
    }
    void theWindowShowsAFreshComputation() {
        QFETCH(int, steps);
        const QByteArray row = QTest::currentDataTag();
        const std::uint32_t seed =
            qChecksum(row) + qEnvironmentVariableIntValue("ATTENTION_TEST_SEED");
        QTest::failOnWarning(QRegularExpression("^Q(Action|Layout|Object|Painter|String|Widget)"));
        const ScratchHome home;
        setTransitionsOn(false); // They take real time.
        auto window = std::make_unique<MainWindow>(sceneNamed(row, seed));
        window->resize(1024, 700);
        window->show();
        RandomUser user(seed);
        for (int step = 0; step < steps; ++step) {
            QString language;
            const QObject listener;
            connect(window.get(), &MainWindow::languageChosen, &listener,
                    [&](const QString &code) { language = code; });
            // Two at a time, so that the second meets whatever the first has left undone.
            user.act(*window);
            user.act(*window);
            QString problem = language.isEmpty() ? QString() : changeLanguage(window, language);
            user.pause(*window);
            Canvas &canvas = RandomUser::canvasOf(*window);
            QTRY_VERIFY(!window->lessons().isOpen() || !window->lessons().player().isGliding());
            settle(canvas);
            const QString failure = failureOf([&] {
                // An editor over the figure takes a moment to find its place.
                if (!QTest::qWaitFor([&] { return staleFigure(*window, canvas).isEmpty(); }, 300))
                    problem += staleFigure(*window, canvas);
                problem += staleField(canvas);
                if (step % 5 == 0)
                    problem += lostInSaving(window->workspace().document.scene());
            });
            if (canvas.document().inGesture())
                problem += "a gesture has not ended";
            QVERIFY2(problem.isEmpty() && failure.isEmpty(),
                     qPrintable(QString("step %1 on %2: %3, after\n%4")
                                    .arg(QString::number(step), canvas.view().view().figure,
                                         problem + failure, user.lastDeeds().join('\n'))));
        }
    }

    void theSlideShowsAFreshComputation() {
        using enum Qt::Key;
        LessonFixture f(loadExample("dinner"));
        Presenter &presenter = f.present();
        SlideView &slide = presenter.slide();
        LessonPlayer &player = f.player();
        RandomUser user(qEnvironmentVariableIntValue("ATTENTION_TEST_SEED"));
        const QList<QKeyCombination> keys{Key_PageDown, Key_PageDown, Key_Space,       Key_Space,
                                          Key_Right,    Key_Right,    Key_PageUp,      Key_Left,
                                          Key_B,        Key_L,        Key_D,           Key_S,
                                          Key_R,        Key_K,        Key_M,           Key_A,
                                          Key_Up,       Key_Down,     Qt::CTRL | Key_Z};
        for (int step = 0; step < 300; ++step) {
            // Now and then the keys interrupt transitions, which then take real time to end.
            setTransitionsOn(step % 100 == 50);
            for (int count = 0; count < 3; ++count) {
                if (user.below(5) == 0 && !presenter.isBlank())
                    user.drag(slide, user.pointOn(slide));
                else
                    user.press(presenter, user.below(150) == 0 ? Key_Home : user.oneOf(keys));
                QCoreApplication::processEvents();
            }
            if (presenter.isBlank())
                user.press(presenter, Key_B);
            QTRY_VERIFY(!slide.isInTransition() && !player.isGliding() &&
                        !player.view().motion().isPlaying());
            if (step % 4 == 0) {
                user.press(presenter, Key_R);
                QVERIFY(player.document().scene() ==
                        sceneAtStep(f.document.scene(), player.place().step));
            }
            settle(slide);
            const QString problem = staleSlide(slide, player);
            QVERIFY2(
                problem.isEmpty(),
                qPrintable(QString("step %1 on %2: ").arg(step).arg(player.step().page) + problem));
        }
    }
};

QTEST_MAIN(TestRandomUse)
#include "tst_random_use.moc"
