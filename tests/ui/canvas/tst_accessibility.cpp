#include "tests/ui/window_fixture.h"

#include "core/scene/random_scene.h"
#include "ui/inputs/side_panel.h"
#include "ui/render/figures/catalog.h"
#include "ui/workspace/scene_files.h"

using namespace attention;

namespace {

QString nameOf(const QAccessibleInterface *part) {
    return part->text(QAccessible::Name);
}

QAccessibleInterface &figureOf(WindowFixture &f) {
    f.canvas.picture();
    return *QAccessible::queryAccessibleInterface(&f.canvas);
}

QAccessibleInterface &tableNamed(WindowFixture &f, const QString &name) {
    QAccessibleInterface &figure = figureOf(f);
    for (int index = 0; index < figure.childCount(); ++index)
        if (figure.child(index)->tableInterface() && nameOf(figure.child(index)) == name)
            return *figure.child(index);
    qFatal("no table is named %s", qPrintable(name));
}

// All that a reader could say, checking on the way that parents and children agree.
QString spoken(const QAccessibleInterface &part) {
    QString text = nameOf(&part) + ' ' + part.text(QAccessible::Description) + '\n';
    for (int index = 0; index < part.childCount(); ++index) {
        const QAccessibleInterface *child = part.child(index);
        if (!child->isValid() || child->parent() != &part || part.indexOfChild(child) != index)
            qFatal("child %d of %s is astray", index, qPrintable(nameOf(&part)));
        text += spoken(*child);
    }
    return text;
}

QStringList unnamedControls(const QWidget &window) {
    QStringList found;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        const bool isControl =
            widget->focusPolicy() & Qt::TabFocus || qobject_cast<QAbstractButton *>(widget);
        const bool isQtsOwn = widget->objectName().startsWith("qt_") || widget->focusProxy() ||
                              widget->inherits("QTableCornerButton") || widget->window() != &window;
        if (isControl && !isQtsOwn &&
            nameOf(QAccessible::queryAccessibleInterface(widget)).isEmpty())
            found << window.windowTitle() + ": " + widget->metaObject()->className() + " in " +
                         widget->parent()->metaObject()->className();
    }
    return found;
}

void key(WindowFixture &f, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(f.window.windowHandle(), key, modifiers);
    QCoreApplication::processEvents();
}

QString focusName() {
    const QWidget *focus = QApplication::focusWidget();
    return focus->accessibleName().isEmpty() ? focus->property("text").toString()
                                             : focus->accessibleName();
}

// The controls that Tab meets until it is back where it began; one out of sight is marked.
QStringList tabRound(WindowFixture &f, Qt::Key direction) {
    const QWidget *start = QApplication::focusWidget();
    QStringList names;
    do {
        key(f, direction);
        const bool seen = !QApplication::focusWidget()->visibleRegion().isEmpty();
        names << (seen ? focusName() : "unseen " + focusName());
    } while (QApplication::focusWidget() != start && names.size() < 1000);
    return names;
}

} // namespace

class TestAccessibility : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aHeatmapIsATable() {
        WindowFixture f;
        QAccessibleInterface &weights = tableNamed(f, stageTitle(Stage::Weights));
        QAccessibleTableInterface &table = *weights.tableInterface();
        QCOMPARE(std::pair(table.rowCount(), table.columnCount()), std::pair(3, 3));
        QVERIFY(!table.cellAt(3, 0) && !table.cellAt(0, -1));
        QAccessibleInterface *cell = table.cellAt(1, 0);
        QCOMPARE(nameOf(cell), "0.427");
        QCOMPARE(nameOf(cell->tableCellInterface()->rowHeaderCells().first()), "Emma");
        QCOMPARE(nameOf(cell->tableCellInterface()->columnHeaderCells().first()), "Alex");
        QVERIFY(cell->text(QAccessible::Description).contains("≈ 0.427"));
        QCOMPARE(weights.childAt(cell->rect().center().x(), cell->rect().center().y()), cell);

        cell->actionInterface()->doAction(QAccessibleActionInterface::setFocusAction());
        QCOMPARE(f.view.view().selection, f.cell("weights[Emma,Alex]"));
        key(f, Qt::Key_M);
        QCOMPARE(nameOf(cell), "0.000, masked");
        key(f, Qt::Key_Right);
        QCOMPARE(figureOf(f).focusChild(), table.cellAt(1, 1));
        QVERIFY(table.cellAt(1, 1)->state().focused && !cell->state().focused);
    }

    void aTransposedHeatmapReadsAsItIsShown() {
        WindowFixture f;
        f.view.showFigure("page:scores");
        const auto &table = *tableNamed(f, stageTitle(Stage::K) + ", transposed").tableInterface();
        QCOMPARE(table.columnDescription(2), "Daniel");
        QCOMPARE(nameOf(table.cellAt(0, 2)), f.view.frame().shown(f.cell("k[Daniel,#1]")));
    }

    void everyFigureSpeaksAndKeepsHiddenValuesHidden() {
        WindowFixture f;
        f.view.select(f.cell("weights[Emma,Alex]"));
        for (const FigureInfo &figure : figuresOf(f.document.scene(), 0)) {
            f.view.showFigure(figure.name);
            f.view.change([](View &view) { view.hidden.clear(); });
            QVERIFY2(spoken(figureOf(f)).contains("0.427"), qPrintable(figure.name));
            QVERIFY2(figureOf(f).childCount() > 1, qPrintable(figure.name));
            f.view.change([&](View &view) { view.hidden = {f.cell("weights[Emma,Alex]")}; });
            QVERIFY2(!spoken(figureOf(f)).contains("0.427"), qPrintable(figure.name));
        }
    }

    void aLongSceneIsWholeWhenZoomedIn() {
        WindowFixture f(randomScene({700, 4, 2, 2, 1}, 1));
        f.view.showFigure("weights");
        f.view.zoom(f.cell("weights[#1,#1]"), 0.01);
        const auto &table = *tableNamed(f, stageTitle(Stage::Weights)).tableInterface();
        QCOMPARE(table.rowCount(), 700);
        QVERIFY(table.cellAt(699, 699)->state().offscreen);
        const QAccessible::Id first = QAccessible::uniqueId(table.cellAt(1, 1));
        for (int index = 0; index < 3000; ++index)
            table.cellAt(index / 700, index % 700);
        for (Qt::Key next : {Qt::Key_Down, Qt::Key_End, Qt::Key_PageDown})
            key(f, next);
        QCOMPARE(figureOf(f).focusChild(), table.cellAt(10, 699));
        QVERIFY(!table.cellAt(10, 699)->state().offscreen);
        QVERIFY(!QAccessible::accessibleInterface(first)); // Cells that were read do not pile up.
    }

    void aSliderTellsItsNumber() {
        WindowFixture f;
        auto *slider = QAccessible::queryAccessibleInterface(&f.slider("x[Alex,spicy]"));
        QCOMPARE(slider->role(), QAccessible::Slider);
        QCOMPARE(slider->text(QAccessible::Value), "0.98");
        QCOMPARE(slider->valueInterface()->currentValue(), 0.98);
        QCOMPARE(slider->valueInterface()->maximumValue(), 1.0);
        slider->valueInterface()->setCurrentValue(0.25);
        QCOMPARE(f.value("x[Alex,spicy]"), 0.25);
        QVERIFY(!f.document.inGesture());
    }

    void everyControlHasAName() {
        WindowFixture f(loadExample("two-heads"));
        SidePanel &panel = f.window.workspace().sidePanel;
        for (int tab = 0; tab < panel.count(); ++tab)
            panel.setCurrentIndex(tab);
        f.press(Qt::CTRL | Qt::Key_L);
        QCOMPARE(unnamedControls(f.window), QStringList());
    }

    void everyControlOfADialogHasAName() {
        WindowFixture f;
        QStringList unnamed;
        int dialogs = 0;
        QTimer poll;
        connect(&poll, &QTimer::timeout, this, [&] {
            for (QDialog *dialog : f.window.findChildren<QDialog *>()) {
                if (!dialog->isVisible())
                    continue;
                if (!qobject_cast<QFileDialog *>(dialog))
                    unnamed += unnamedControls(*dialog);
                ++dialogs;
                dialog->reject();
            }
            for (PhraseEditor *editor : f.window.findChildren<PhraseEditor *>())
                if (editor->isVisible()) {
                    unnamed += unnamedControls(*editor);
                    ++dialogs;
                    editor->accept();
                }
        });
        poll.start(1);
        for (QAction *action : f.window.findChildren<QAction *>()) {
            if (!action->isEnabled() || !action->text().endsWith(u'…') ||
                action->shortcut() == QKeySequence::Print)
                continue;
            const int before = dialogs;
            action->trigger();
            QTRY_VERIFY2(dialogs > before, qPrintable(action->text()));
        }
        QVERIFY(dialogs > 4);
        QVERIFY2(unnamed.isEmpty(), qPrintable(unnamed.join("; ")));
    }

    void tabVisitsEveryRowInOrder() {
        WindowFixture f(randomScene({9, 5, 2, 2, 1}, 1), {1024, 768});
        key(f, Qt::Key_F6);
        QCOMPARE(focusName(), "Controls");
        const QStringList forward = tabRound(f, Qt::Key_Tab);
        QCOMPARE(forward.filter("unseen"), QStringList());
        // Each token has a menu, and a slider and a field for each feature; then two Add buttons,
        // and the chapters.
        QCOMPARE(forward.indexOf("Pages"), 9 * (1 + 2 * 5) + 3);
        QCOMPARE(forward[forward.indexOf("Pages") + 1], "Figure");
        QVERIFY(forward.indexOf("Reset") > forward.indexOf("Figure"));
        QStringList backward = tabRound(f, Qt::Key_Backtab);
        std::reverse(backward.begin(), backward.end() - 1);
        QCOMPARE(backward, forward);
        QCOMPARE(tabRound(f, Qt::Key_Tab), forward);
        // A list that is scrolled down is entered where it stands.
        QCOMPARE(tabRound(f, Qt::Key_Tab).filter("unseen"), QStringList());
        key(f, Qt::Key_Right);
        key(f, Qt::Key_Right);
        QCOMPARE(tabRound(f, Qt::Key_Tab).first(), "Scale the scores");
    }

    void theFocusSurvivesAChangeOfRows() {
        WindowFixture f;
        control<QAbstractButton>(f.window, "Add person").setFocus();
        for (int press = 0; press < 3; ++press)
            key(f, Qt::Key_Space);
        QCOMPARE(f.document.scene().queryCount(), 6);
        QCOMPARE(focusName(), "Add person");
    }

    void theFocusSurvivesOpeningAScene() {
        WindowFixture f;
        QVERIFY(resultOf(f.window.files().open("one-person.json")));
        QVERIFY(f.canvas.hasFocus());
    }

    void theCanvasShowsItsFocusAndOffersAChartsMarks() {
        WindowFixture f;
        const QImage unmarked = onScreen(f.canvas);
        for (const char *part : {"Controls", "Pages", "Figure"}) {
            key(f, Qt::Key_F6);
            QCOMPARE(focusName(), part);
        }
        QVERIFY(onScreen(f.canvas) != unmarked);
        f.view.select(f.cell("scores[Emma,Alex]"));
        key(f, Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(f.view.view().selection, f.cell("weights[Emma,Alex]"));
        f.view.showFigure("chart:queries-keys");
        key(f, Qt::Key_F10, Qt::ShiftModifier);
        chooseInMenu("Select");
        chooseInMenu("Scores: Emma → Daniel");
        QCOMPARE(f.view.view().selection, f.cell("scores[Emma,Daniel]"));
    }
};

QTEST_MAIN(TestAccessibility)
#include "tst_accessibility.moc"
