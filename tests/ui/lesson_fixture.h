#pragma once

#include "tests/ui/window_fixture.h"
#include "ui/lessons/lessons.h"
#include "ui/presenter/presenter.h"
#include "ui/presenter/slide_view.h"

namespace attention {

/// The dinner with a short lesson. Emma's weight on Alex is 0.427.
inline Scene shortLesson() {
    Scene scene = loadExample("dinner");
    scene.lesson.steps = {
        {.title = "Profiles", .notes = "Greet {Emma}", .page = "page:profiles"},
        {.title = "Guess",
         .caption = "Is it {weights[Emma,Alex]}?",
         .answer = "It is {weights[Emma,Alex]}.",
         .notes = "They will see {weights[Emma,Alex]}",
         .page = "page:softmax/bars",
         .select = "weights[Emma,Alex]",
         .hide = {"weights[Emma,*]"}},
        {.title = "Spicy",
         .page = "weights",
         .comparison = Comparison::Change,
         .changes = {.values = {{"x[Emma,spicy]", 0.9}}}},
        {.title = "Reordered",
         .changes = {.options = {.temperature = 2}, .order = {"Daniel", "Alex", "Emma"}}}};
    return scene;
}

inline QString textOf(PictureView &view) {
    return view.picture().texts().join(' ');
}

inline void dragUp(Canvas &canvas, const Cell &cell) {
    const QPoint start = canvas.rectOf(cell).center().toPoint();
    QTest::mousePress(&canvas, Qt::LeftButton, {}, start);
    QTest::mouseMove(&canvas, start - QPoint(0, 30));
    QTest::mouseRelease(&canvas, Qt::LeftButton, {}, start - QPoint(0, 30));
}

/// A window whose keys go wherever the focus is, as a clicker's do. Transitions start off.
struct LessonFixture : WindowFixture {
    explicit LessonFixture(const Scene &scene = shortLesson()) : WindowFixture(scene) {
        setTransitionsOn(false);
    }

    static void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QCoreApplication::processEvents();
        QWidget *focus = QApplication::focusWidget();
        finish(
            [&] { QTest::keyClick(focus ? focus : QApplication::activeWindow(), key, modifiers); });
        QCoreApplication::processEvents();
    }
    Presenter &present(Qt::KeyboardModifiers modifiers = {}) {
        key(Qt::Key_F5, modifiers);
        if (!lessons.presenter() || !QTest::qWaitFor([this] { return !window.isActiveWindow(); }))
            qFatal("the presenter did not open");
        return *lessons.presenter();
    }
    LessonPlayer &player() { return lessons.player(); }
    double live(const QString &address) {
        return player().document().snapshot()->value(
            parseCell(player().document().scene(), address, 0));
    }
    /// Tabs to a slider and moves it up a step.
    static void nudge(const QWidget &within, const QString &address) {
        control<ValueSlider>(within, address).setFocus();
        key(Qt::Key_Tab);
        key(Qt::Key_Backtab);
        key(Qt::Key_Up);
    }

    Lessons &lessons = window.lessons();
};

} // namespace attention
