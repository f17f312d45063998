#include "core/io/scene/examples.h"
#include "core/io/scene/scene_file.h"
#include "tests/checks.h"
#include "tests/folder_contents.h"
#include "tests/varied_scene.h"
#include "ui/render/export/export_all.h"
#include "ui/render/export/png_writer.h"
#include "ui/render/export/sweep.h"
#include "ui/render/figures/catalog.h"

#include <QImageReader>
#include <QXmlStreamReader>

using namespace attention;

namespace {

Subject subject(const QString &figure, const Scene &scene = loadExample("dinner")) {
    return {std::make_shared<const Snapshot>(scene), {figure}};
}

Subject withSelection(const QString &figure) {
    Subject selected = subject(figure);
    selected.view.selection = Cell(Stage::Weights, 0, 1, 0);
    return selected;
}

// The scales on which a GIF of the sweep is drawn.
SteadyScales sweepScales(const Subject &subject, const Sweep &sweep, const ExportOptions &options) {
    SteadyScales all{.held = true};
    const Animation animation = travelOf(subject, sweep, options);
    for (int step = 0; step < sweep.steps; ++step)
        animation.cover(all, step);
    return all;
}

Progress cancelAt(int step) {
    return [step](int done, int) {
        if (done == step)
            throw Cancelled();
    };
}

int channelGap(QRgb a, QRgb b) {
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                     std::abs(qBlue(a) - qBlue(b))});
}

int layersNamed(const Picture &picture, const QString &ending) {
    return int(std::ranges::count_if(picture.layers, [&](const Layer &layer) {
        return layer.key.endsWith(ending) && !layer.items.empty();
    }));
}

const ExportOptions small{{320, 180}};
const Sweep spicy{Cell(Stage::X, 0, 1, 0), -3, 3, 5};

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFigureIsTheSamePictureAtAnyResolution() {
        for (const FigureInfo &figure : figuresOf(loadExample("dinner"), 0)) {
            const Frame frame = withSelection(figure.name).frame();
            const Picture low = exportPicture(frame, {{960, 540}});
            QVERIFY2(changedAreas(low, exportPicture(frame, {{3840, 2160}})).isEmpty(),
                     qPrintable(figure.name));
            QVERIFY2(low.texts().contains("0.427"), qPrintable(figure.name));
        }
    }

    void eachPartCanBeLeftOutAlone() {
        const Frame frame = withSelection("page:softmax/bars").frame();
        const auto partsIn = [&](const Picture &picture) {
            const QStringList texts = picture.texts();
            return QMap<QString, bool>{{"title", texts.contains("From scores to weights")},
                                       {"formula", texts.contains("softmax")},
                                       {"numbers", texts.contains("0.744")},
                                       {"colour-bar", layersNamed(picture, "/bar") > 0},
                                       {"text", layersNamed(picture, "prose") > 0},
                                       {"selection", layersNamed(picture, "outlines") > 0}};
        };
        for (const FigurePart &part : figureParts()) {
            ExportOptions options;
            options.parts.*part.shown = false;
            QCOMPARE(partsIn(exportPicture(frame, options)).keys(false), QStringList{part.name});
        }
    }

    void pngFilesHoldExactlyThePixels() {
        std::mt19937 random(1);
        for (int round = 0; round < 40; ++round) {
            const bool alpha = round % 2 != 0;
            QImage image(1 + int(random() % 40), 1 + int(random() % 40),
                         alpha ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
            image.fill(alpha ? Qt::transparent : Qt::white);
            for (int dot = 0; dot < 300; ++dot)
                image.setPixelColor(int(random() % image.width()), int(random() % image.height()),
                                    alpha ? QColor::fromRgba(random()) : QColor(QRgb(random())));
            QCOMPARE(QImage::fromData(encodePng(image)).convertToFormat(image.format()), image);
        }
    }

    void smallFiguresAreVectorsAndLargeOnesStaySmall() {
        for (const FigureInfo &figure : figuresOf(loadExample("dinner"), 0)) {
            const Frame frame = withSelection(figure.name).frame();
            QVERIFY(!encodeFigure(PictureFormat::Svg, frame, {}).contains("<image"));
            const QByteArray pdf = encodeFigure(PictureFormat::Pdf, frame, {});
            QVERIFY2(!pdf.contains("/Subtype /Image"), qPrintable(figure.name));
            QVERIFY(pdf.contains("/ToUnicode")); // Text that can be searched.
        }
        const Frame large = subject("scores", randomScene({1024, 64, 64, 64}, 1)).frame();
        for (const PictureFormat format : {PictureFormat::Svg, PictureFormat::Pdf})
            QVERIFY(encodeFigure(format, large, {{3840, 2160}}).size() < 5'000'000);
    }

    void namesStayTextInSvg() {
        Scene scene = readSceneFile("awkward-names.json");
        scene.title += "</title>\x01";
        QXmlStreamReader xml(
            encodeFigure(PictureFormat::Svg, subject("weights", scene).frame(), {}));
        QMap<QString, QString> captions;
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement &&
                (xml.name() == u"title" || xml.name() == u"desc")) {
                const QString name = xml.name().toString();
                captions[name] += xml.readElementText();
            }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(captions["title"], "Tom & Jerry <draft> 100%</title> : Weights");
        for (const QString &token : scene.group.tokens.first(6))
            QVERIFY2(captions["desc"].contains(token), qPrintable(token));
    }

    void aTransparentFigureHasNoBackdrop() {
        for (const FigureInfo &figure : figuresOf(loadExample("dinner"), 0)) {
            Subject followed = withSelection(figure.name);
            followed.view.follow = 1;
            const ExportOptions options{.size = {640, 360}, .transparent = true};
            const Picture picture = exportPicture(followed.frame(), options);
            const QImage image = renderImage(picture, options);
            const double units = picture.size.width() / image.width();
            int clear = 0, stray = 0;
            for (int y = 0; y < image.height(); ++y)
                for (int x = 0; x < image.width(); ++x) {
                    const QRgb pixel = image.pixelColor(x, y).rgba();
                    clear += qAlpha(pixel) == 0;
                    stray += qAlpha(pixel) > 100 && qGray(pixel) > 244 &&
                             !picture.gridAt(QPointF(x + 0.5, y + 0.5) * units);
                }
            QVERIFY2(clear > 50'000, qPrintable(figure.name));
            // The pale end of a colour bar and the middle of a hollow point are meant, as are the
            // table's plates and the flow's pale cells.
            const QStringList pale{"table", "flow", "page:learning"};
            QVERIFY2(stray < (pale.contains(figure.page) ? 8000 : 600),
                     qPrintable(figure.name + QString::number(stray)));
        }
    }

    void allFiguresCoverEveryHeadOnceInOrder() {
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            const Scene scene = variedScene(seed);
            QStringList names;
            QSet<QString> unnumbered;
            for (const PlannedFile &file :
                 planAllFigures(subject("overview", scene), PictureFormat::Svg)) {
                names << file.name;
                unnumbered << file.name.section('-', 1);
            }
            QVERIFY(std::ranges::is_sorted(names));
            QCOMPARE(unnumbered.size(), names.size());
            QCOMPARE(names.filter(QRegularExpression("^\\d+-weights")).size(), scene.headCount());
            QCOMPARE(names.filter(QRegularExpression("^\\d+-x\\b")).size(), 1);
            for (int head = 0; head < scene.headCount(); ++head)
                for (const FigureInfo &figure : figuresOf(scene, head))
                    QCOMPARE(unnumbered.contains(fileNameOf(scene, {figure.name, head}) + ".svg"),
                             !figure.lacksSubject(scene));
        }
    }

    void aCancelledOrFailedBatchChangesNothing() {
        const QTemporaryDir folder;
        const Subject dinner = subject("overview");
        const auto files = planAllFigures(dinner, PictureFormat::Png).first(4);
        writeFile(folder.filePath(files[0].name), "old");
        auto before = contentsOf(folder.path());
        for (const QString &target : {folder.path(), folder.filePath("new/deeper")})
            for (const int step : {0, 2, 4}) {
                VERIFY_REFUSED(allFiguresExport(target, files, dinner, small).run(cancelAt(step)),
                               "cancelled");
                QCOMPARE(contentsOf(folder.path()), before);
            }
        // The last name is taken only after its file was prepared, so the others must move back.
        const Progress obstruct = [&](int done, int total) {
            if (done == total)
                QDir(folder.path()).mkdir(files[3].name);
        };
        before[files[3].name] = {};
        for (const Progress &progress : {obstruct, Progress()}) {
            VERIFY_REFUSED(allFiguresExport(folder.path(), files, dinner, small).run(progress),
                           files[3].name);
            QCOMPARE(contentsOf(folder.path()), before);
        }
        allFiguresExport(folder.path(), files.first(3), dinner, small).run();
        QCOMPARE(contentsOf(folder.path()).size(), 4);
        QCOMPARE(QImage(folder.filePath(files[0].name)).size(), small.size);
    }

    void aSweepKeepsItsScalesAndShowsItsValue() {
        const Subject scores = subject("scores");
        SteadyScales scales = sweepScales(scores, spicy, {});
        const Interval range = scales.ranges.value("scores@0");
        QCOMPARE(range.low, -range.high);
        for (int step = 0; step < spicy.steps; ++step) {
            Scene scene = scores.scene();
            scene.group.x.set(1, 0, spicy.valueAt(step));
            QVERIFY(Snapshot(scene).matrix(Stage::Scores, 0).largestMagnitude() <= range.high);
            const QStringList texts = sweepPicture(scores, spicy, step, {}, &scales).texts();
            QVERIFY(texts.contains(QString::number(-3 + 1.5 * step, 'f', 2).replace('-', u'−')));
            QVERIFY(texts.contains(QString::number(range.high)));
        }
    }

    void aGifLoopsThereAndBackInTrueColours() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sweep.gif");
        const Subject overview = subject("overview");
        sweepExport(path, overview, spicy, small).run();
        SteadyScales scales = sweepScales(overview, spicy, small);
        QImageReader gif(path);
        QCOMPARE(gif.imageCount(), 8);
        QCOMPARE(gif.loopCount(), -1);
        for (const int step : {0, 1, 2, 3, 4, 3, 2, 1}) {
            const QImage shown = gif.read();
            const QImage wanted =
                renderImage(sweepPicture(overview, spicy, step, small, &scales), small);
            QCOMPARE(shown.size(), small.size);
            QCOMPARE(shown.pixel(0, 0), wanted.pixel(0, 0));
            int worst = 0;
            for (int y = 0; y < shown.height(); ++y)
                for (int x = 0; x < shown.width(); ++x)
                    worst = std::max(worst, channelGap(shown.pixel(x, y), wanted.pixel(x, y)));
            QVERIFY2(worst <= 32, qPrintable(QString::number(worst)));
        }

        const auto before = contentsOf(folder.path());
        for (const int step : {0, 7, 14, 18})
            VERIFY_REFUSED(sweepExport(path, overview, spicy, small).run(cancelAt(step)),
                           "cancelled");
        VERIFY_REFUSED(sweepExport(path, overview, {{}, 1, -1}, small).run(), "temperature");
        VERIFY_REFUSED(sweepExport(path, overview, {spicy.input, 0, 1e200}, small).run(), "scores");
        QCOMPARE(contentsOf(folder.path()), before);
    }
};

QTEST_MAIN(ExportTest)
#include "tst_export.moc"
