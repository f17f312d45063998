#include "core/graph/cell_address.h"
#include "core/io/scene/examples.h"
#include "core/scene/random_scene.h"
#include "tests/ui/window_fixture.h"
#include "ui/canvas/hide_menu.h"
#include "ui/inputs/side_panel.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QProxyStyle>

using namespace attention;

namespace {

class TouchStyle : public QProxyStyle {
public:
    int pixelMetric(PixelMetric metric, const QStyleOption *option,
                    const QWidget *widget) const override {
        return metric == PM_SliderThickness ? 40 : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

// A part of the window on its own, at a phone's width.
template <class Widget>
struct Alone {
    explicit Alone(const Scene &scene) : document(scene), view(document), widget(document, view) {
        widget.resize(390, 480);
        widget.show();
        QCoreApplication::processEvents();
    }
    QList<ValueSlider *> sliders() const {
        QList<ValueSlider *> found = widget.template findChildren<ValueSlider *>();
        found.removeIf([](const QWidget *slider) { return !slider->isVisible(); });
        return found;
    }

    ScratchHome home;
    Document document;
    ViewState view;
    Widget widget;
};

} // namespace

class TestSidePanel : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aPromptIsTypedAndSentencesArePasted() {
        WindowFixture f(loadExample("tiny-gpt"));
        auto &prompt = control<QLineEdit>(f.window, "prompt");
        prompt.selectAll();
        QTest::keyClicks(&prompt, "Tonight emma picks, so wee ");
        QCOMPARE(f.document.scene().group.tokens.join(' '), "tonight Emma picks , so we");
        QVERIFY(control<QLabel>(f.window, "promptProblem").text().contains("\"wee\" is not in"));

        onDialog<QDialog>([](QDialog &dialog) {
            const QString first = control<QLabel>(dialog, "written").text();
            QVERIFY(first.startsWith("tonight Emma picks, so we"));
            QTest::keyClick(&control<QSpinBox>(dialog, "Seed"), Qt::Key_Up);
            QVERIFY(control<QLabel>(dialog, "written").text() != first);
            dialog.reject();
        });
        clickIn(f.window, "Write…");

        onDialog<QDialog>([](QDialog &dialog) {
            auto &lines = control<QPlainTextEdit>(dialog, "Sentences");
            auto &start = control<QAbstractButton>(dialog, "Start Afresh");
            lines.setPlainText("cats chase mice\nmice");
            QVERIFY(!start.isEnabled());
            lines.moveCursor(QTextCursor::End);
            QTest::keyClicks(&lines, " eat cheese");
            QTest::mouseClick(&start, Qt::LeftButton);
        });
        clickIn(f.window, "sentences");
        QCOMPARE(f.document.scene().language->words.join(' '), "cats chase mice eat cheese");
        QCOMPARE(prompt.text(), "cats");
    }

    void aLongCardOpensOnRequest() {
        Alone<SidePanel> panel(randomScene({4, 200, 2, 2, 1}, 1));
        QVERIFY(panel.sliders().isEmpty());
        const QString button = "Sliders of " + panel.document.scene().group.tokens[1];
        clickIn(panel.widget, button);
        QVERIFY(panel.sliders().size() > 8);
        clickIn(panel.widget, button);
        QVERIFY(panel.sliders().isEmpty());
        const Cell cell(Stage::X, 0, 3, 150);
        panel.view.select(cell);
        QVERIFY(!control<ValueSlider>(panel.widget, formatCell(panel.document.scene(), cell, 0))
                     .visibleRegion()
                     .isEmpty());
    }

    void aLongLabelGetsItsRoom() {
        Scene scene = loadExample("dinner");
        scene.group.features[5] = "Atmosphäre";
        const Alone<SidePanel> panel(scene);
        const ValueSlider &slider = *panel.sliders().first();
        QVERIFY(slider.x() > 10 + slider.fontMetrics().horizontalAdvance("Atmosphäre"));
        QVERIFY(slider.width() > 150);
    }

    void aTallPageScrolls() {
        Alone<Canvas> canvas(loadExample("dinner"));
        canvas.view.showFigure("page:softmax");
        QCoreApplication::processEvents();
        const Cell cell(Stage::Weights, 0, 2, 1);
        QVERIFY(canvas.widget.rectOf(cell).top() > 480);
        QWheelEvent wheel({200, 200}, {}, {0, -300}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(&canvas.widget, &wheel);
        const QPoint at = canvas.widget.rectOf(cell).center().toPoint();
        QVERIFY(at.y() < 480);
        const QRgb pixel = canvas.widget.grab().toImage().pixel(
            canvas.widget.rectOf(cell).topLeft().toPoint() + QPoint(6, 6));
        QVERIFY(qBlue(pixel) > qGreen(pixel) + 8); // The weights' violet.
        QTest::mouseClick(&canvas.widget, Qt::LeftButton, {}, at);
        QVERIFY(canvas.view.view().selection == cell);
    }

    void hideMeansTheRowOnShow() {
        Alone<Canvas> canvas(loadExample("dinner"));
        canvas.view.change([](View &view) { view.framing.queriesInColumns = true; });
        canvas.view.select(Cell(Stage::Weights, 0, 2, 1));
        QMenu menu;
        addHideChoices(menu, canvas.view, [] {});
        QCOMPARE(menu.actions()[1]->text(), "&Row");
        menu.actions()[1]->trigger();
        QVERIFY(canvas.view.view().hidden == QList{Cell(Stage::Weights, 0, Cell::all, 1)});
    }

    // Last, since the style stays.
    void aTouchStyleEnlargesEveryRow() {
        const Alone<SidePanel> panel(loadExample("dinner"));
        QVERIFY(panel.sliders().first()->height() < 30);
        QApplication::setStyle(new TouchStyle);
        QCoreApplication::processEvents();
        QVERIFY(panel.sliders().size() >= 6);
        for (const ValueSlider *slider : panel.sliders())
            for (const QWidget *each : slider->parentWidget()->findChildren<QWidget *>())
                QVERIFY(!each->isVisible() || each->height() >= 40);
    }
};

QTEST_MAIN(TestSidePanel)
#include "tst_side_panel.moc"
