#include "tests/ui/lesson_fixture.h"

#include "core/base/number_format.h"
#include "core/lesson/layer_edits.h"
#include "core/lesson/lesson_play.h"
#include "core/scene/random_scene.h"
#include "ui/controls/appearance.h"
#include "ui/inputs/side_panel.h"
#include "ui/render/figures/figure.h"
#include "ui/render/paint/paint.h"
#include "ui/state/motion_player.h"

using namespace attention;

namespace {

// Uses the window at random, through the mouse and the keyboard.
class RandomUser {
public:
    RandomUser(WindowFixture &fixture, std::uint32_t seed) : f(fixture), m_random(seed) {}

    int below(qsizetype count) { return int(m_random() % count); }
    template <class Value>
    Value oneOf(const QList<Value> &values) {
        return values[below(values.size())];
    }
    void press(QWidget &window, QKeyCombination keys) {
        QTest::keyClick(window.windowHandle(), keys.key(), keys.keyboardModifiers());
    }

    /// Does one thing, and says what.
    const char *act() {
        using Action = std::pair<const char *, void (RandomUser::*)()>;
        static const QList<Action> actions{
            {"slider", &RandomUser::dragSlider},   {"field", &RandomUser::typeNumber},
            {"option", &RandomUser::pressButton},  {"tab", &RandomUser::openTab},
            {"click", &RandomUser::clickCanvas},   {"drag", &RandomUser::dragCanvas},
            {"wheel", &RandomUser::zoom},          {"menu", &RandomUser::useCellMenu},
            {"figure", &RandomUser::chooseFigure}, {"undo", &RandomUser::undoOrRedo},
            {"key", &RandomUser::pressKey},        {"key", &RandomUser::pressKey}};
        const auto [name, action] = oneOf(actions);
        (this->*action)();
        return name;
    }

    QPoint pointOn(Canvas &canvas) {
        const Picture &picture = canvas.picture();
        QRectF area({}, picture.size);
        if (!picture.grids.empty() && below(4) > 0)
            area = picture.grids[below(std::ssize(picture.grids))].rect;
        else if (!picture.hotspots.empty() && below(4) > 0)
            area = picture.hotspots[below(std::ssize(picture.hotspots))].rect;
        const QRect pixels = canvas.toWidget(area).toAlignedRect();
        return pixels.topLeft() + QPoint{below(pixels.width() + 1), below(pixels.height() + 1)};
    }
    void drag(QWidget &widget, QPoint at) {
        QTest::mousePress(&widget, Qt::LeftButton, {}, at);
        for (int step = 0; step < 2; ++step) {
            QTest::mouseMove(&widget, at += QPoint{below(61) - 30, below(61) - 30});
            QCoreApplication::processEvents();
        }
        QTest::mouseRelease(&widget, Qt::LeftButton, {}, at);
    }

private:
    template <class Widget>
    Widget *anyControl() {
        QList<Widget *> controls = f.window.workspace().sidePanel.findChildren<Widget *>();
        controls.removeIf([](const Widget *control) { return !control->isVisible(); });
        return controls.isEmpty() ? nullptr : oneOf(controls);
    }
    // Entries that lead to a dialog are left out.
    void chooseInOpenMenu() {
        while (auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget())) {
            QList<QAction *> actions = menu->actions();
            actions.removeIf([](const QAction *action) {
                return action->isSeparator() || !action->isEnabled() ||
                       action->text().contains(u'…') || action->text().contains("Copy");
            });
            if (actions.isEmpty())
                break;
            menu->setActiveAction(oneOf(actions));
            if (QApplication::activePopupWidget() == menu) // Or else a submenu has opened.
                QTest::keyClick(menu, Qt::Key_Return);
        }
        while (QWidget *popup = QApplication::activePopupWidget()) {
            popup->close();
        }
    }

    void dragSlider() {
        if (auto *slider = anyControl<ValueSlider>())
            drag(*slider, {below(slider->width()), 10});
    }
    void typeNumber() {
        if (auto *field = anyControl<NumberField>()) {
            field->setFocus();
            field->selectAll();
            QTest::keyClicks(field, oneOf<QString>({"0", "-1.5", "0.333", "12", "1e200", "x"}));
            QTest::keyClick(field, Qt::Key_Return);
        }
    }
    void pressButton() {
        if (auto *button = anyControl<QAbstractButton>())
            QTest::keyClick(button, Qt::Key_Space);
        chooseInOpenMenu();
    }
    void openTab() {
        auto &tabs = control<QTabBar>(f.window, "Controls");
        if (const QRect tab = tabs.tabRect(below(3)); !tab.isEmpty())
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tab.center());
    }
    void clickCanvas() { QTest::mouseClick(&f.canvas, Qt::LeftButton, {}, pointOn(f.canvas)); }
    void dragCanvas() { drag(f.canvas, pointOn(f.canvas)); }
    void zoom() {
        const QPoint at = pointOn(f.canvas);
        turnWheel(f.canvas, at, below(9) - 3);
    }
    void useCellMenu() {
        f.canvas.setFocus();
        press(f.window, Qt::SHIFT | Qt::Key_F10);
        chooseInOpenMenu();
    }
    void chooseFigure() {
        QMenu *menu = f.window.workspace().viewMenu.actions()[below(3)]->menu();
        menu->popup(f.window.pos());
        chooseInOpenMenu();
    }
    void undoOrRedo() { press(f.window, Qt::CTRL | (below(3) > 0 ? Qt::Key_Z : Qt::Key_Y)); }
    void pressKey() {
        using enum Qt::Key;
        f.canvas.setFocus();
        const int digit = Key_0 + below(10);
        press(f.window, oneOf<QKeyCombination>(
                            {Qt::Key(digit), Qt::Key(digit), Key_Left, Key_Right, Key_Up, Key_Down,
                             Key_End, Key_PageDown, Qt::CTRL | Key_Right, Key_M, Key_H, Key_P,
                             Key_Backspace, Key_Escape, Qt::CTRL | Key_Equal, Qt::CTRL | Key_0}));
    }

    WindowFixture &f;
    std::mt19937 m_random;
};

// Reaches the options that a canvas draws with, such as the hovered cell.
struct CanvasInside : Canvas {
    static FigureOptions optionsOf(const Canvas &canvas) {
        return (canvas.*&CanvasInside::figureOptions)();
    }
};

void settle(const Document &document) {
    do
        QCoreApplication::processEvents();
    while (document.isComputing());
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
    for (const QWidget *editor : canvas.window()->findChildren<PhraseEditor *>())
        if (editor->isVisible())
            compared -= editor->geometry().translated(canvas.mapFrom(canvas.window(), QPoint()));
    for (const QRect &part : compared) {
        const QRect rect(part.topLeft() * ratio, part.size() * ratio);
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            const auto *one = reinterpret_cast<const QRgb *>(shown.constScanLine(y));
            const auto *other = reinterpret_cast<const QRgb *>(wanted.constScanLine(y));
            for (int x = rect.left(); x <= rect.right(); ++x)
                // Qt shades a slanting edge a little differently when it is clipped.
                if (one[x] != other[x] && std::abs(qGray(one[x]) - qGray(other[x])) > 12)
                    return QString("the pixel at %1, %2 is stale").arg(x).arg(y);
        }
    }
    return {};
}

QString staleField(WindowFixture &f) {
    for (const NumberField *field : f.window.workspace().sidePanel.findChildren<NumberField *>()) {
        if (!field->isVisible())
            continue;
        const double value = field->objectName() == "temperature"
                                 ? f.document.scene().options.temperature
                                 : f.value(field->objectName());
        if (parseNumber(field->text()) != roundShown(value, 3))
            return field->objectName() + " shows " + field->text();
    }
    return {};
}

Scene stackOfBlocks() {
    Scene scene = loadExample("two-heads");
    setBlock(scene, true);
    appendLayer(scene);
    return scene;
}

} // namespace

class TestRandomUse : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theWindowShowsAFreshComputation_data() {
        QTest::addColumn<QString>("example");
        QTest::addColumn<int>("tokens");
        QTest::addColumn<int>("steps");
        QTest::newRow("dinner") << "dinner" << 0 << 600;
        QTest::newRow("two heads") << "two-heads" << 0 << 300;
        QTest::newRow("whole layers") << "layers" << 0 << 300;
        QTest::newRow("with a goal") << "learning" << 0 << 250;
        QTest::newRow("rasters") << "" << 40 << 200;
        QTest::newRow("on a worker") << "" << 500 << 50;
    }
    void theWindowShowsAFreshComputation() {
        QFETCH(QString, example);
        QFETCH(int, tokens);
        QFETCH(int, steps);
        const std::uint32_t seed = steps + qEnvironmentVariableIntValue("ATTENTION_TEST_SEED");
        const int width = tokens > 100 ? 32 : 3;
        WindowFixture f(tokens > 0            ? randomScene({tokens, 6, width, width, 2}, seed)
                        : example == "layers" ? stackOfBlocks()
                                              : loadExample(example),
                        {1024, 700});
        setTransitionsOn(false); // A playing motion would move on between the two pictures.
        RandomUser user(f, seed);
        for (int step = 0; step < steps; ++step) {
            // Two at a time, so that the second meets whatever the first has left undone.
            QString actions = user.act();
            actions += QString(", ") + user.act();
            settle(f.document);
            const Picture fresh =
                composeFigure(freshFrame(f.canvas), currentTheme(),
                              CanvasInside::optionsOf(f.canvas), f.canvas.picture().size);
            const QString problem = difference(f.canvas, fresh) + staleField(f);
            QVERIFY2(problem.isEmpty() && !f.document.inGesture(),
                     qPrintable(
                         QString("step %1 (%2) on %3: %4")
                             .arg(QString::number(step), actions, f.view.view().figure, problem)));
        }
    }

    void theSlideShowsAFreshComputation() {
        using enum Qt::Key;
        LessonFixture f(loadExample("dinner"));
        Presenter &presenter = f.present();
        SlideView &slide = presenter.slide();
        LessonPlayer &player = f.player();
        RandomUser user(f, qEnvironmentVariableIntValue("ATTENTION_TEST_SEED"));
        const QList<QKeyCombination> keys{
            Key_PageDown, Key_PageDown, Key_Space, Key_Space, Key_Right, Key_Right,
            Key_PageUp,   Key_Left,     Key_B,     Key_L,     Key_D,     Key_S,
            Key_R,        Key_K,        Key_M,     Key_Up,    Key_Down,  Qt::CTRL | Key_Z};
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
            settle(player.document());
            Picture fresh = composeSlide(player.slide(), freshFrame(slide), currentTheme(),
                                         slide.picture().size);
            fresh.layers.push_back(slide.picture().layers.back()); // The pointer.
            const QString problem = difference(slide, fresh);
            QVERIFY2(
                problem.isEmpty(),
                qPrintable(QString("step %1 on %2: ").arg(step).arg(player.step().page) + problem));
        }
    }
};

QTEST_MAIN(TestRandomUse)
#include "tst_random_use.moc"
