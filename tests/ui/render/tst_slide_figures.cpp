#include "core/io/scene/examples.h"
#include "core/io/scene/scene_file.h"
#include "core/teach/latex_symbols.h"
#include "tests/checks.h"
#include "tests/ui/render/layout_faults.h"
#include "tests/ui/render/picture_items.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/figure.h"
#include "ui/render/figures/slide.h"
#include "ui/render/paint/step_image.h"

#include <QTemporaryFile>
#include <QTest>

#include <random>

using namespace attention;

namespace {

const Theme &light = Theme::of(Theme::Light);

Picture slideOf(Scene scene, const QString &figure, QSizeF proportions, bool selected) {
    scene.lesson.steps = {Step{.caption = "A caption that runs\nto two lines.",
                               .page = figure,
                               .select = selected ? "weights[#2,#1]" : ""}};
    return composeStep(scene, {}, light, slideSize(proportions));
}

// A step of an example's lesson, counted from 1, with everything revealed.
Picture answerOf(const QString &example, int step, QSizeF proportions) {
    const Scene scene = loadExample(example);
    return composeStep(scene, {step - 1, revealsOf(scene.lesson.steps[step - 1])}, light,
                       slideSize(proportions));
}

QRectF placeOf(const Picture &picture, const QString &layer, const QString &text) {
    for (const Lettering &each : itemsIn<Lettering>(picture, layer))
        if (each.text.startsWith(text))
            return {each.origin - QPointF(0, each.size),
                    QSizeF(textWidth(each.text, each.face, each.size), each.size)};
    qFatal("no text reads %s", qPrintable(text));
}

// The heatmaps, with the rows and columns of each, and the charts. Those beside the table have only
// as many rows as can be read.
QStringList partsOf(const Picture &picture, const QString &figure) {
    QStringList parts;
    for (const Grid &grid : picture.grids)
        parts << QString("%1@%2 %3×%4")
                     .arg(stageInfo(grid.stage).name)
                     .arg(grid.head)
                     .arg(figure == "table" ? "some" : QString::number(grid.rows.count))
                     .arg(grid.columns.count);
    for (const Layer &layer : picture.layers)
        for (const Item &item : layer.items)
            if (std::holds_alternative<Plot>(item.content))
                parts << layer.key;
    return parts;
}

// What is off the slide or too small to read; empty if nothing is.
QString faultOf(const Picture &slide) {
    const QRectF page = QRectF({}, slide.size).adjusted(-6, -6, 6, 6);
    for (const Layer &layer : slide.layers) {
        // Formulas have subscripts.
        const bool typeset = std::ranges::any_of(layer.items, [](const Item &item) {
            const auto *lettering = std::get_if<Lettering>(&item.content);
            return lettering && lettering->face == Face::Math;
        });
        for (const Item &item : layer.items) {
            const auto *lettering = std::get_if<Lettering>(&item.content);
            if (!item.bounds.isEmpty() && !page.contains(extentOf(item).adjusted(-1, -1, 1, 1)))
                return layer.key + " is off the slide";
            if (lettering && !typeset && lettering->size < slide.size.height() / 40 - 0.01)
                return layer.key + " has small text: " + lettering->text;
        }
    }
    for (const Grid &grid : slide.grids)
        if (std::min(grid.rect.width(), grid.rect.height()) < 30)
            return stageInfo(grid.stage).name + QString(" is tiny");
    return {};
}

} // namespace

class TestSlideFigures : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aSlideHoldsWhatTheWindowShows_data() {
        QTest::addColumn<Scene>("scene");
        for (const QString &name : exampleNames())
            QTest::newRow(qPrintable(name)) << loadExample(name);
        Scene rotated = loadExample("dinner");
        rotated.options.positions = Positions::Rope;
        QTest::newRow("dinner with RoPE") << rotated;
    }
    void aSlideHoldsWhatTheWindowShows() {
        QFETCH(Scene, scene);
        const auto snapshot = std::make_shared<Snapshot>(scene);
        QStringList faults;
        for (const FigureInfo &figure : figuresOf(scene, 0)) {
            const QStringList window =
                partsOf(composeFigure(Frame(snapshot, {figure.name}), light,
                                      {.interactive = true, .smallestText = 9.5}, {1400, 750}),
                        figure.name);
            for (QSizeF proportions : {QSizeF(16, 9), QSizeF(4, 3)})
                for (bool selected : {false, true}) {
                    const Picture slide = slideOf(scene, figure.name, proportions, selected);
                    const QString fault = partsOf(slide, figure.name) != window
                                              ? "has " + partsOf(slide, figure.name).join(", ")
                                              : faultOf(slide);
                    if (!fault.isEmpty())
                        faults << QString("%1 at %2%3: %4")
                                      .arg(figure.name)
                                      .arg(slide.size.width())
                                      .arg(selected ? ", selected" : "", fault);
                }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void lessonsReadFromTheBackOfAHall() {
        for (QSizeF shape : {QSizeF(16, 9), QSizeF(4, 3)}) {
            const QStringList bars = textsIn(
                slideOf(loadExample("dinner"), "page:before-after", shape, false), "before-after");
            QCOMPARE(bars.size(), 9 + 18);
            QVERIFY(bars.contains("Daniel · info-upscale"));

            QVERIFY(
                textsIn(slideOf(loadExample("dinner"), "page:softmax", shape, false), "exp@0/bar")
                    .contains("500"));
            QCOMPARE(textsIn(answerOf("real-model", 4, shape), "sentence/words").size(), 10);
            for (int step : {2, 5})
                for (const Lettering &each :
                     itemsIn<Lettering>(answerOf("real-model", step, shape), "trace"))
                    QVERIFY2(!each.text.contains('.') || each.size > 13, qPrintable(each.text));

            Scene heads = loadExample("two-heads");
            heads.lesson.steps = {Step{
                .caption = "Which key will score best?", .page = "page:scores", .follow = "Emma"}};
            const Picture arrows = composeStep(heads, {}, light, slideSize(shape));
            QVERIFY(placeOf(arrows, "names", "Alex’s key").top() >
                    placeOf(arrows, "names", "Emma’s query").bottom());
        }
        const Picture gauges = answerOf("misconceptions", 7, {16, 9});
        QVERIFY(placeOf(gauges, "slide/gauges", "spicy, knows-upscale-flavor").left() >
                placeOf(gauges, "slide/gauges", "−1.8").right() + 30);
    }

    void formulasAndCardsFitEverySlide() {
        const QString formula =
            R"($\frac{QK^T}{\sqrt{d_k}} = \sum_{j=1}^n \alpha_j = {weights[Emma,Alex]}$)";
        const QString sentence = "Each query meets every key, so " + formula + " for {Emma}. ";
        QImage poster(300, 400, QImage::Format_RGB32);
        poster.fill(Qt::red);
        const Step card{.title = "Why " + formula, .caption = sentence, .page = "none"};
        Scene scene = loadExample("dinner");
        scene.lesson.steps = {card, card, card, card};
        scene.lesson.steps[0].page = "weights";
        scene.lesson.steps[2].points = scene.lesson.steps[3].points = (sentence + '\n').repeated(3);
        scene.lesson.steps[3].image = storedImage(poster);
        for (const QSizeF size : {slideSize({16, 9}), slideSize({4, 3}), QSizeF(390, 600)})
            for (int step = 0; step < 4; ++step) {
                const Picture slide = composeStep(scene, {step, 0}, light, size);
                QCOMPARE(layoutFaults(slide, 15).join('\n'), "");
                QCOMPARE(slide.texts().filter("0.427").size(), step == 0 ? 3 : step == 1 ? 2 : 5);
                QVERIFY(slide.texts().contains("𝛼") && !slide.texts().join(' ').contains('$'));
                for (const Bitmap &image : itemsIn<Bitmap>(slide, "slide/image")) {
                    QCOMPARE(image.rect.width() / image.rect.height(), 0.75);
                    QVERIFY(QRectF({}, slide.size).contains(image.rect));
                }
            }
        for (const QString &name : latex::symbolNames())
            QVERIFY2(hasGlyphs(latex::symbol(name), Face::Math), qPrintable(name));
    }

    void anyPictureIsStoredWithinTheFilesLimits() {
        QImage noise(2100, 700, QImage::Format_RGB32);
        std::generate_n(
            reinterpret_cast<QRgb *>(noise.bits()), noise.width() * noise.height(),
            [random = std::mt19937(1)]() mutable { return QRgb(random()) | 0xff000000; });
        Scene scene = loadExample("dinner");
        scene.lesson.steps = {{.page = "none", .image = storedImage(noise)}};
        const QImage read = pixelsOf(parseScene(serialiseScene(scene)).lesson.steps[0].image);
        QVERIFY(read.width() > 1200 && std::abs(read.width() - 3 * read.height()) < 6);

        QImage clear(8, 8, QImage::Format_ARGB32);
        clear.fill(Qt::transparent);
        clear.setText("Author", "Ann");
        const QByteArray stored = storedImage(clear);
        QVERIFY(stored.startsWith("\x89PNG") && !stored.contains("Ann"));
        QCOMPARE(pixelsOf(stored).pixel(0, 0), qRgb(255, 255, 255));
        VERIFY_REFUSED(storedImage(QByteArray(stored).replace("IDAT", "IDAX")), "damaged");
        VERIFY_REFUSED(storedImage(QByteArray(stored).replace(16, 8, QByteArray(8, '\x01'))),
                       "64 million");
        QTemporaryFile huge;
        QVERIFY(huge.open() && huge.resize(51 << 20));
        VERIFY_REFUSED(readStoredImage(huge.fileName()), "at most 50 MB");
    }

    void aLowCellKeepsItsValueWhenCompared() {
        Scene scene = loadExample("dinner");
        scene.lesson.steps = {Step{.caption = "Spicier", .page = "overview"}};
        scene.lesson.steps[0].comparison = Comparison::Change;
        scene.lesson.steps[0].changes.values = {{"x[Emma,spicy]", 0.9}};
        const Picture slide = composeStep(scene, {}, light, slideSize({16, 9}));
        QCOMPARE(textsIn(slide, "q@0").mid(1, 2), QStringList({"0.474", "▲2.059"}));
    }

    void theDinnerKeepsEveryNumberOnTheSmallestSlide() {
        const Scene scene = loadExample("dinner");
        for (const FigureInfo &figure : figuresOf(scene, 0)) {
            const Picture slide = slideOf(scene, figure.name, {4, 3}, true);
            for (const Grid &grid : slide.grids) {
                const QString key =
                    stageInfo(grid.stage).name + QString(grid.transposed ? "@0ᵀ" : "@0");
                QVERIFY2(textsIn(slide, key).size() == grid.rows.count * grid.columns.count,
                         qPrintable(figure.name + ' ' + key));
            }
        }
        QCOMPARE(slideOf(scene, "overview", {4, 3}, true).grids.size(), 6);
        const Picture bars = slideOf(scene, "page:before-after", {4, 3}, true);
        QCOMPARE(itemsIn<Plot>(bars, "before-after").first().series[0].points.size(), 18);
        const Picture sums = slideOf(scene, "page:output/sums", {4, 3}, true);
        QVERIFY(textsIn(sums, "sum8").contains("1.670"));
        QCOMPARE(textsIn(sums, "sum8").count("×"), 3);
    }
};

QTEST_MAIN(TestSlideFigures)
#include "tst_slide_figures.moc"
