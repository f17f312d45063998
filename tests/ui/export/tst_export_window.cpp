#include "core/io/scene/scene_file.h"
#include "core/io/tables/table_text.h"
#include "core/scene/random_scene.h"
#include "tests/folder_contents.h"
#include "tests/ui/lesson_fixture.h"
#include "ui/export/export_dialog.h"
#include "ui/export/figure_transfer.h"
#include "ui/export/slides_dialog.h"
#include "ui/export/worksheet_dialog.h"
#include "ui/workspace/scene_files.h"

#include <QClipboard>
#include <QPrinter>

using namespace attention;

namespace {

void click(const QWidget &dialog, const QString &name) {
    auto &button = control<QAbstractButton>(dialog, name);
    finish([&] { QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2}); });
}

void pick(const QWidget &dialog, const QString &field, const QString &entry) {
    auto &box = control<QComboBox>(dialog, field);
    QTest::keyClick(&box, Qt::Key_Home);
    for (int step = 0; step < box.count() && box.currentText() != entry; ++step)
        QTest::keyClick(&box, Qt::Key_Down);
    QCOMPARE(box.currentText(), entry);
}

void retype(QWidget &field, const QString &text) {
    field.setFocus();
    QTest::keySequence(&field, QKeySequence::SelectAll);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Tab);
}

// Nothing until the first picture has come.
QStringList previewed(const QWidget &dialog) {
    return dialog.findChild<PictureView *>()->picture().texts();
}

Subject subjectIn(const WindowFixture &f) {
    return {f.document.snapshot(), f.view.view(), f.view.baseline()};
}

QString describedIn(const QByteArray &svg) {
    return QString::fromUtf8(svg).section("desc>", 1, 1);
}

} // namespace

class ExportWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRightClickExportsTheHeatmapWithSelectionAndComparison() {
        WindowFixture f;
        f.click("Pin for comparison");
        f.type("x[Emma,spicy]", "0.9");
        f.clickCell("weights[Emma,Alex]");
        onDialog<ExportDialog>([&](ExportDialog &dialog) {
            pick(dialog, "Format", "SVG");
            chooseFile(f.home.file("figure"));
            click(dialog, "&Save…");
        });
        f.openCellMenu("weights[Emma,Alex]");
        chooseInMenu("Export Heatmap");
        const QString text = describedIn(readFile(f.home.file("figure.svg")));
        QVERIFY2(text.contains("▲") && text.contains("≈") && !text.contains("upscale"),
                 qPrintable(text));
    }

    void thePreviewIsLiveAndChoicesAreRemembered() {
        WindowFixture f;
        onDialog<ExportDialog>([&](ExportDialog &dialog) {
            const auto closing = qScopeGuard([&] { click(dialog, "Close"); });
            QTRY_VERIFY(previewed(dialog).contains("0.427"));
            click(dialog, "Numbers");
            QTRY_VERIFY(!previewed(dialog).contains("0.427"));
            pick(dialog, "Size", "Slide, 4:3");
            QCOMPARE(control<QSpinBox>(dialog, "Width").value(), 1440);
            retype(control<QSpinBox>(dialog, "Height"), "500");
            QCOMPARE(control<QComboBox>(dialog, "Size").currentText(), "Custom");
            pick(dialog, "Theme", "Dark");
        });
        f.click("Export…");
        f.activate();
        f.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        const QMimeData *copied = QApplication::clipboard()->mimeData();
        const QImage image = QImage::fromData(copied->data("image/png"));
        QCOMPARE(image.size(), QSize(1440, 500));
        QCOMPARE(image.pixel(0, 0), Theme::of(Theme::Dark).background);
        const QString text = describedIn(copied->data("image/svg+xml"));
        QVERIFY(text.contains("Emma") && !text.contains("0.427"));
    }

    void itAsksBeforeOverwriting() {
        WindowFixture f;
        const QString path = f.home.file("figure.png");
        writeFile(path, "old");
        ExportDialog dialog(subjectIn(f), ExportDialog::OneFigure, &f.window);
        dialog.show();
        for (const auto button : {QMessageBox::No, QMessageBox::Yes}) {
            QCOMPARE(readFile(path), "old");
            QVERIFY(dialog.isVisible());
            chooseFile(f.home.file("figure"));
            answer(button);
            click(dialog, "&Save…");
        }
        QCOMPARE(QImage(path).size(), QSize(1920, 1080));
    }

    void exportsStartBesideTheSceneAndTakeItsName() {
        WindowFixture f;
        for (const QString week : {"one", "two"}) {
            QVERIFY(QDir().mkpath(f.home.file(week)));
            writeSceneFile(f.home.file(week + "/lecture.json"), loadExample("causal"));
            QVERIFY(resultOf(f.window.files().open(f.home.file(week + "/lecture.json"))));
            QString suggested;
            onDialog<WorksheetDialog>([&](WorksheetDialog &dialog) {
                onDialog<QFileDialog>([&](QFileDialog &files) {
                    suggested = files.selectedFiles().value(0);
                    files.reject();
                });
                click(dialog, "&Save…");
                dialog.reject();
            });
            f.window.workspace().fileMenu.popup({});
            chooseInMenu("Worksheet");
            QCOMPARE(suggested, f.home.file(week + "/lecture-worksheet.pdf"));
        }
    }

    void slidesAreExportedInEitherShapeAndWithNotes() {
        LessonFixture f;
        const auto exported = [&](const QString &name, const QString &size, bool withNotes) {
            onDialog<SlidesDialog>([&](SlidesDialog &dialog) {
                pick(dialog, "Size", size);
                if (withNotes)
                    click(dialog, "&Notes under each slide");
                chooseFile(f.home.file(name));
                click(dialog, "&Save…");
            });
            f.window.workspace().lessonMenu.popup({});
            chooseInMenu("Export Slides");
            return readFile(f.home.file(name + ".pdf"));
        };
        QVERIFY(exported("wide", "16:9", false).contains("/MediaBox [0 0 1440.000000 810"));
        QVERIFY(exported("narrow", "4:3", false).contains("/MediaBox [0 0 768"));
        const QByteArray notes = exported("notes", "16:9", true);
        QVERIFY(notes.contains("/MediaBox [0 0 1440") && !notes.contains("1440.000000 810"));
    }

    void exportingEverythingCanBeCancelled() {
        WindowFixture f;
        const QTemporaryDir folder;
        ExportDialog dialog(subjectIn(f), ExportDialog::AllFigures, &f.window);
        dialog.show();
        chooseFile(folder.path());
        onDialog<QProgressDialog>([](QProgressDialog &bar) {
            QTest::mouseClick(bar.findChild<QPushButton *>(), Qt::LeftButton);
        });
        click(dialog, "&Save…");
        QVERIFY(contentsOf(folder.path()).isEmpty());
        pick(dialog, "Format", "SVG");
        chooseFile(folder.path());
        click(dialog, "&Save…");
        QVERIFY(contentsOf(folder.path()).contains("01-table.svg"));
        QVERIFY(!dialog.isVisible());
    }

    void anAnimationStartsFromTheLastSlider() {
        WindowFixture f;
        f.dragTo("x[Emma,spicy]", 0.5);
        f.release("x[Emma,spicy]");
        ExportDialog dialog(subjectIn(f), ExportDialog::Animation, &f.window);
        dialog.show();
        QCOMPARE(control<QComboBox>(dialog, "Slider").currentText(), "x[Emma,spicy]");
        retype(control<QLineEdit>(dialog, "To"), "two");
        QVERIFY(control<QLabel>(dialog, "problem").text().contains("two"));
        QVERIFY(!control<QPushButton>(dialog, "&Save…").isEnabled());
        retype(control<QLineEdit>(dialog, "To"), "3");
        QTRY_VERIFY(previewed(dialog).contains("1.50"));
        for (const char *side : {"Width", "Height"})
            retype(control<QSpinBox>(dialog, side), "200");
        chooseFile(f.home.file("sweep.gif"));
        click(dialog, "&Save…");
        QVERIFY(QImageReader(f.home.file("sweep.gif")).imageCount() > 10);
    }

    void numbersAndFormulasLeaveAsText() {
        WindowFixture f(readSceneFile("awkward-names.json"));
        const Table table = stageTable(*f.document.snapshot(), Stage::Weights, 0);
        const auto choose = [&](const QStringList &entries) {
            f.openCellMenu("weights[#1,#1]");
            for (const QString &entry : entries)
                chooseInMenu(entry);
        };
        choose({"Copy Numbers", "Markdown"});
        QCOMPARE(QApplication::clipboard()->text().toUtf8(),
                 formatTable(table, TableFormat::Markdown));
        choose({"Copy Formula"});
        QVERIFY(QApplication::clipboard()->text().startsWith("A = \\mathrm{softmax}"));
        chooseFile(f.home.file("weights.csv"));
        choose({"Save Numbers", "CSV"});
        QCOMPARE(readFile(f.home.file("weights.csv")), formatTable(table, TableFormat::Csv));
    }

    void aDragCarriesAFileAndLeavesTheSceneAlone() {
        WindowFixture f;
        const auto data = draggedFigure(f.view.frame(), {});
        QCOMPARE(readFile(data->urls().at(0).toLocalFile()), data->data("image/png"));
        QVERIFY(data->hasFormat("image/svg+xml"));

        f.view.showFigure("x");
        QList<QPointF> drags;
        onDragOut(&f.canvas, Qt::ControlModifier, [&](QPointF press) { drags << press; });
        const QPoint start = f.canvas.rectOf(f.cell("x[Emma,spicy]")).center().toPoint();
        for (const Qt::KeyboardModifier keys : {Qt::ControlModifier, Qt::NoModifier}) {
            QVERIFY(!f.document.isModified());
            QTest::mousePress(&f.canvas, Qt::LeftButton, keys, start);
            QTest::mouseMove(&f.canvas, start + QPoint(40, 0));
            QTest::mouseRelease(&f.canvas, Qt::LeftButton, keys, start + QPoint(40, 0));
        }
        QCOMPARE(drags, QList<QPointF>{start});
        QVERIFY(f.document.isModified());
    }

    void printingGivesOnePageOfVectors() {
        WindowFixture f;
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(f.home.file("print.pdf"));
        printFigure(printer, f.view.frame());
        const QByteArray pdf = readFile(f.home.file("print.pdf"));
        QVERIFY(pdf.contains("/Count 1") && pdf.contains("/ToUnicode") &&
                !pdf.contains("/Subtype /Image"));
    }

    void aLargeSceneGetsAWorksheetOfFreshNumbers() {
        WindowFixture f(randomScene({20}, 1));
        WorksheetDialog dialog(f.document.scene(), "large", &f.window);
        dialog.show();
        QVERIFY(control<QLabel>(dialog, "problem").text().contains("too large to do by hand"));
        pick(dialog, "Numbers", "Fresh and small");
        click(dialog, "Queries");
        QTRY_VERIFY(previewed(dialog).contains("1. Keys"));
        chooseFile(f.home.file("week.3.pdf"));
        click(dialog, "&Save…");
        QVERIFY(readFile(f.home.file("week.3.pdf")).startsWith("%PDF"));
        QVERIFY(readFile(f.home.file("week.3-key.pdf")).startsWith("%PDF"));
        QVERIFY(control<QLabel>(f.window, "saved")
                    .text()
                    .startsWith("Saved week.3.pdf and week.3-key.pdf in "));
    }

    void anOpenLessonIsWhatIsCopied() {
        LessonFixture f;
        const auto copied = [&] {
            f.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
            return describedIn(QApplication::clipboard()->mimeData()->data("image/svg+xml"));
        };
        QVERIFY(copied().contains("0.427"));
        f.lessons.take(1);
        const QString step = copied();
        QVERIFY(step.contains('?') && !step.contains("0.427"));
    }
};

QTEST_MAIN(ExportWindowTest)
#include "tst_export_window.moc"
