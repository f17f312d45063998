#include "core/io/files/files.h"
#include "core/io/scene/examples.h"
#include "core/io/scene/scene_file.h"
#include "tests/checks.h"
#include "ui/render/export/lesson_export.h"
#include "ui/render/export/pages.h"
#include "ui/render/export/worksheet.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/slide.h"

#include <QProcess>

using namespace attention;

namespace {

struct Reading {
    QStringList pages;
    QString complaints;
};

// What poppler makes of a PDF file.
Reading readPdf(const QString &path) {
    QProcess poppler;
    poppler.start("pdftotext", {"-raw", path, "-"});
    if (!poppler.waitForFinished())
        return {{}, "pdftotext, from poppler-utils, did not run"};
    return {QString::fromUtf8(poppler.readAllStandardOutput()).split('\f'),
            QString::fromUtf8(poppler.readAllStandardError())};
}

// Poppler's complaints, or else the first word of the pictures that a search would miss.
QString faultIn(const std::vector<Picture> &pictures) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("pages.pdf");
    PdfPages pdf(pictures.front().size, {});
    for (const Picture &picture : pictures)
        pdf.add(picture, 0);
    writeFile(path, pdf.finish());
    const Reading reading = readPdf(path);
    if (!reading.complaints.isEmpty())
        return reading.complaints;
    int page = 0;
    for (const Picture &picture : pictures) {
        const QString found = reading.pages.value(page++);
        for (const QString &text : picture.texts()) {
            if (std::ranges::any_of(text, [](QChar each) { return each.isSurrogate(); }))
                continue; // Italics in formulas are outlines.
            for (const QString &word : text.simplified().split(' '))
                if (!found.contains(word))
                    return QString("page %1 lacks \"%2\"").arg(page).arg(word);
        }
    }
    return {};
}

Frame frameOf(const Scene &scene, const View &view) {
    return Frame(std::make_shared<const Snapshot>(scene), view);
}

Scene dinnerOf(const QStringList &names) {
    Scene scene = loadExample("dinner");
    scene.group.tokens = names;
    return scene;
}

int orangePixelsIn(const QImage &image) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            count += qRed(pixel) > 230 && qGreen(pixel) < 170 && qBlue(pixel) < 80;
        }
    return count;
}

} // namespace

class PdfReadersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void notesAreUnderTheSlidesOnlyIfAskedFor() {
        Scene scene = loadExample("dinner");
        scene.lesson.steps = {{.caption = "Is $w = {weights[Emma,Alex]}$?",
                               .notes = "Expect {weights[Emma,Alex]}",
                               .hide = {"weights[Emma,*]"}}};
        const QTemporaryDir folder;
        for (const Notes notes : {Notes::LeftOut, Notes::UnderSlides}) {
            lessonExport(folder.filePath("slides.pdf"), scene, {}, notes).run({});
            const Reading reading = readPdf(folder.filePath("slides.pdf"));
            QCOMPARE(reading.complaints, "");
            QCOMPARE(reading.pages.filter("Expect 0.427").size(), notes == Notes::LeftOut ? 0 : 2);
            QCOMPARE(reading.pages[0].count("0.427"), notes == Notes::LeftOut ? 0 : 1);
        }
    }

    void everyFigureIsSoundAndSearchable() {
        for (const Scene &scene : {loadExample("dinner"), readSceneFile("all-equal.json"),
                                   readSceneFile("one-person.json")}) {
            std::vector<Picture> pictures;
            for (const FigureInfo &figure : figuresOf(scene, 0))
                pictures.push_back(exportPicture(
                    frameOf(scene, {figure.name, 0, Cell(Stage::Weights, 0, 0, 0)}), {}));
            QCOMPARE(faultIn(pictures), "");
        }
    }

    void slidesAndWorksheetsAreSoundAndSearchable() {
        const Scene scene = withLesson(loadExample("dinner"));
        std::vector<Picture> slides;
        for (std::optional place = LessonPlace(); place; place = placeAfter(scene.lesson, *place))
            slides.push_back(
                composeStep(scene, *place, Theme::of(Theme::Light), slideSize({1920, 1080})));
        QCOMPARE(faultIn(slides), "");
        for (const WorksheetSide side : {WorksheetSide::Questions, WorksheetSide::Key})
            QCOMPARE(faultIn(worksheetPages(makeWorksheets(scene, {})[0], side, Paper::A4)), "");
    }

    void namesThatShareGlyphsAreFoundAsWritten() {
        const Scene scene = dinnerOf({"小西", "Μαρία Νικα", "Wałęsa 1:1 明"});
        QCOMPARE(faultIn({exportPicture(frameOf(scene, {"x"}), {})}), "");
    }

    void onlyTheKeyTellsTheSeed() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sheets.pdf"), key = folder.filePath("key.pdf");
        worksheetsExport(path, key, loadExample("dinner"), {.seed = 987654321, .copies = 2}).run();
        VERIFY_CONTAINS(readPdf(key).pages.join(' '), "Sheet 2 (seed 987654321)");
        QProcess poppler; // This form has the metadata too.
        poppler.start("pdftotext", {"-htmlmeta", path, "-"});
        QVERIFY(poppler.waitForFinished());
        const QString sheets = QString::fromUtf8(poppler.readAllStandardOutput());
        QVERIFY(sheets.contains("<title>Attention by hand") && sheets.contains("Sheet 2"));
        QVERIFY(!sheets.contains("seed") && !sheets.contains("987654321"));
    }

    void emojiAreDrawnInEveryFormat() {
        const Frame frame = frameOf(dinnerOf({"🦊", "B", "C"}), {"weights"});
        const ExportOptions options{{640, 500}, Theme::Print};
        const int wanted = orangePixelsIn(renderImage(exportPicture(frame, options), options));
        QVERIFY(wanted > 50);

        const ExportOptions large{options.size * 5, Theme::Print};
        QProcess poppler;
        poppler.start("pdftoppm", {"-r", "96", "-"});
        poppler.write(encodeFigure(PictureFormat::Pdf, frame, options));
        poppler.closeWriteChannel();
        QVERIFY(poppler.waitForFinished());
        for (const QImage &image :
             {renderImage(exportPicture(frame, large), large).scaled(options.size),
              QImage::fromData(poppler.readAllStandardOutput())}) {
            const int count = orangePixelsIn(image);
            QVERIFY2(count > wanted / 2 && count < wanted * 2, qPrintable(QString::number(count)));
        }
        const QString svg = QString::fromUtf8(encodeFigure(PictureFormat::Svg, frame, options));
        const QString embedded = svg.section("base64,", 1).section('"', 0, 0);
        QVERIFY(orangePixelsIn(QImage::fromData(QByteArray::fromBase64(embedded.toLatin1()))) >
                wanted);
    }
};

QTEST_MAIN(PdfReadersTest)
#include "tst_pdf_readers.moc"
