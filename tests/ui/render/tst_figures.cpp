#include "core/io/scene/examples.h"
#include "core/io/scene/scene_file.h"
#include "core/lesson/edits.h"
#include "core/lesson/goal_edits.h"
#include "core/scene/random_scene.h"
#include "tests/layered_scene.h"
#include "tests/ui/render/modern_scene.h"
#include "tests/ui/render/picture_items.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/figure.h"
#include "ui/render/paint/device_pixels.h"
#include "ui/render/paint/paint.h"

#include <QPainter>
#include <QRawFont>
#include <QTest>

#include <random>

using namespace attention;

namespace {

const Theme &light = Theme::of(Theme::Light);

Picture pictureOf(const Scene &scene, const View &view, QSizeF size = {1254, 750},
                  const SnapshotPtr &baseline = {}) {
    return composeFigure(Frame(std::make_shared<Snapshot>(scene), view, baseline), light,
                         {.interactive = true}, size);
}

QImage painted(const Picture &picture) {
    QImage image(picture.size.toSize(), QImage::Format_RGB32);
    image.fill(light.background);
    QPainter painter(&image);
    paint(painter, picture, {});
    return image;
}

// Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB.
QRgb asSeenWith(int deficiency, QRgb colour) {
    static constexpr double matrices[3][3][3]{{{0.152286, 1.052583, -0.204868},
                                               {0.114503, 0.786281, 0.099216},
                                               {-0.003882, -0.048116, 1.051998}},
                                              {{0.367322, 0.860646, -0.227968},
                                               {0.280085, 0.672501, 0.047413},
                                               {-0.011820, 0.042940, 0.968881}},
                                              {{1.255528, -0.076749, -0.178779},
                                               {-0.078411, 0.930809, 0.147602},
                                               {0.004733, 0.691367, 0.303900}}};
    const auto linear = [](int channel) { return std::pow(channel / 255.0, 2.2); };
    const auto channel = [&](int index) {
        const double *row = matrices[deficiency][index];
        const double mixed = row[0] * linear(qRed(colour)) + row[1] * linear(qGreen(colour)) +
                             row[2] * linear(qBlue(colour));
        return qRound(255 * std::pow(std::clamp(mixed, 0.0, 1.0), 1 / 2.2));
    };
    return qRgb(channel(0), channel(1), channel(2));
}

double distance(QRgb a, QRgb b) {
    return std::hypot(qRed(a) - qRed(b), qGreen(a) - qGreen(b), qBlue(a) - qBlue(b));
}

} // namespace

class TestFigures : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyFigureStaysOnThePage_data() {
        QTest::addColumn<Scene>("scene");
        for (const char *file : {"all-equal", "awkward-names", "masked-row", "one-person",
                                 "repeated-words", "restaurants"})
            QTest::newRow(file) << readSceneFile(file + QString(".json"));
        QTest::newRow("dinner") << loadExample("dinner");
        Scene everything = randomScene({22, 9, 3, 4, 3}, 1);
        setBiases(everything, true);
        setOutputWeights(everything, true);
        setCrossAttention(everything, true);
        everything.options.positions = Positions::Sinusoidal;
        QTest::newRow("everything") << everything;
        for (std::uint32_t seed : {2, 5})
            QTest::addRow("rope and shared keys %u", seed) << modernScene(seed);
        for (std::uint32_t seed : {1, 2, 3, 4, 17, 22})
            QTest::addRow("whole layers %u", seed) << layeredScene(seed);
        Scene stack = layeredScene(3);
        suggestGoal(stack, Stage::Combined);
        QTest::newRow("a goal") << stack;
        suggestGoal(everything, Stage::Output);
        QTest::newRow("everything and a goal") << everything;
        QTest::newRow("long") << randomScene({140, 16, 16, 16, 1}, 2);
        Scene extreme = loadExample("dinner");
        setValue(extreme, {Stage::X, 0, 0, 0}, -1e150);
        QTest::newRow("huge") << extreme;
        suggestGoal(extreme, Stage::Weights);
        QTest::newRow("huge, with a goal") << extreme;
        extreme.group.x = Matrix(3, 6);
        QTest::newRow("zeros") << extreme;
    }
    void everyFigureStaysOnThePage() {
        QFETCH(Scene, scene);
        const int head = scene.headCount() - 1;
        const Cell selection(
            hasStage(scene, Stage::QRotated, head) ? Stage::QRotated : Stage::Weights, head, 0, 0);
        for (const FigureInfo &figure : figuresOf(scene, head)) {
            const Picture picture = pictureOf(scene, {figure.name, head, selection}, {930, 750});
            const QRectF page = QRectF({}, picture.size).adjusted(-6, -12, 6, 6);
            for (const Layer &layer : picture.layers)
                for (const Item &item : layer.items)
                    QVERIFY2(item.bounds.isEmpty() ||
                                 page.contains(extentOf(item).adjusted(-1, -1, 1, 1)),
                             qPrintable(figure.name + ' ' + layer.key));
            QVERIFY2(!picture.texts().join(' ').contains(
                         QRegularExpression(R"(\bnan\b|\binf\b|−0\.0+\b)")),
                     qPrintable(figure.name + ": " + picture.texts().join(' ')));
            QVERIFY(!painted(picture).allGray() || figure.kind == FigureInfo::Heatmap);
        }
    }

    void queriesAreRowsAndKeysAreColumns() {
        QCOMPARE(textsIn(pictureOf(loadExample("dinner"), {"overview"}), "weights@0").join(' '),
                 "0.930 0.046 0.024 0.427 0.186 0.388 0.118 0.138 0.744");
        const Picture cross = pictureOf(readSceneFile("restaurants.json"), {"weights"});
        QCOMPARE(textsIn(cross, "weights@0/labels").first(7).join(','),
                 "Noodle stall,Corner cafe,Bistro,Food hall,Alex,Emma,Daniel");
        QCOMPARE(textsIn(cross, "weights@0").size(), 12);
        QCOMPARE(textsIn(pictureOf(readSceneFile("repeated-words.json"), {"weights"}),
                         "weights@0/labels")
                     .count("the"),
                 4);
    }

    void maskedCellsAreHatchedAndExplained() {
        Scene scene = loadExample("dinner");
        scene.options.mask.kind = Mask::Causal;
        const Picture softmax = pictureOf(scene, {"page:softmax"});
        QCOMPARE(textsIn(softmax, "scaled@0").count("−∞"), 3);
        QCOMPARE(textsIn(softmax, "weights@0").sliced(3, 3).join(' '), "0.697 0.303 0");
        const QList<Box> cells = itemsIn<Box>(softmax, "weights@0");
        QVERIFY(cells[5].hatch != 0 && cells[4].hatch == 0);
        for (const char *page : {"overview", "page:softmax", "page:output"})
            QVERIFY(pictureOf(readSceneFile("masked-row.json"), {page})
                        .texts()
                        .join(' ')
                        .contains("Every key is masked for Emma"));
    }

    void gridsOfAnySizeHaveEqualNumberedCells() {
        QCOMPARE(textsIn(pictureOf(readSceneFile("all-equal.json"), {"overview"}), "weights@0"),
                 QStringList(4, "0.500"));
        QCOMPARE(textsIn(pictureOf(readSceneFile("one-person.json"), {"overview"}), "weights@0"),
                 QStringList{"1.000"});
        const Picture ten = pictureOf(randomScene({10, 6, 4, 4, 1}, 3), {"overview"}, {930, 750});
        for (const char *layer : {"scores@0", "weights@0"}) {
            QCOMPARE(textsIn(ten, layer).size(), 100);
            for (const Box &cell : itemsIn<Box>(ten, layer))
                QCOMPARE(cell.rect.size(), itemsIn<Box>(ten, layer).first().rect.size());
        }
    }

    void everyRowIsLabelledAndNamesStayText() {
        const Scene many = randomScene({22, 6, 4, 4, 1}, 4);
        const QStringList labels =
            textsIn(pictureOf(many, {"overview"}, {930, 750}), "scores@0/labels");
        for (const QString &token : many.group.tokens)
            QVERIFY(labels.contains(token));
        Scene awkward = readSceneFile("awkward-names.json");
        QVERIFY(textsIn(pictureOf(awkward, {"x"}), "x@0/labels")
                    .join(' ')
                    .endsWith(awkward.group.tokens.last()));
        awkward.group.tokens.last() = awkward.group.tokens.last().repeated(2);
        const Picture picture = pictureOf(awkward, {"x"});
        const QStringList shown = textsIn(picture, "x@0/labels").last(7);
        QCOMPARE(shown.first(6), awkward.group.tokens.first(6));
        QVERIFY(shown.last().endsWith(u'…'));
        QVERIFY(
            std::any_of(picture.hotspots.begin(), picture.hotspots.end(), [&](const Hotspot &spot) {
                return spot.tip == awkward.group.tokens.last();
            }));
        for (const QGlyphRun &run : glyphsOf("小明", Face::Regular, 20))
            QVERIFY(!run.glyphIndexes().contains(0));
    }

    void zoomedRowsStayBesideTheirLabels() {
        const Scene scene = randomScene({40, 4, 2, 2, 1}, 5);
        const QMap<Axis, Span> zoom{{Axis::Queries, {8, 4}}, {Axis::Keys, {20, 4}}};
        for (const char *page : {"page:projections", "page:before-after", "page:full-picture"}) {
            const Picture picture = pictureOf(scene, {.figure = page, .framing = {.zoom = zoom}});
            const Span rows = picture.gridOf({Stage::V, 0})->rows;
            QVERIFY2(rows == zoom[Axis::Queries] ||
                         textsIn(picture, "v@0/labels").contains(scene.group.tokens[rows.first]),
                     page);
        }
    }

    void aSingleHotCellSurvivesShrinking() {
        for (int place : {0, 377, 1023}) {
            Matrix values(1024, 1024);
            values.set(place, 1023 - place, 1);
            const Palette &palette = light.palette(Role::Attention);
            const QRectF rect(0, 0, 301, 297);
            const QImage image = painted(
                {rect.size(),
                 {{"", {{Raster{rect, values, {0, 1024}, {0, 1024}, {}, 1, &palette}, rect}}}}});
            const auto *pixels = reinterpret_cast<const QRgb *>(image.constBits());
            QVERIFY(std::count(pixels, pixels + 301 * 297,
                               palette.fills[kernels::paletteSize - 2]) > 0);
        }
    }

    void aHiddenValueChangesNothingOnAnyFigure() {
        // Two scenes that differ only in a hidden row of Q must look the same.
        Scene scene = loadExample("dinner");
        const Snapshot results(scene);
        Head &head = scene.heads[0] = {};
        head.query.direct = results.matrix(Stage::Q, 0);
        head.key.direct = results.matrix(Stage::K, 0);
        head.value.direct = results.matrix(Stage::V, 0);
        Scene other = scene;
        setValue(other, {Stage::Q, 0, 1, 0}, -7);
        for (const FigureInfo &figure : figuresOf(scene, 0)) {
            const View view{.figure = figure.name,
                            .selection = Cell(Stage::Weights, 0, 1, 0),
                            .hidden = {Cell(Stage::Q, 0, 1)}};
            const Picture first = pictureOf(scene, view), second = pictureOf(other, view);
            QCOMPARE(first.texts().join('|'), second.texts().join('|'));
            QVERIFY2(painted(first) == painted(second), qPrintable(figure.name));
        }
    }

    void comparisonShowsTheChangeOrBothStates() {
        Scene scene = loadExample("dinner");
        const auto pinned = std::make_shared<Snapshot>(scene);
        scene.options.mask.kind = Mask::Causal;
        const Picture change = pictureOf(
            scene, {.figure = "overview", .comparison = Comparison::Change}, {1254, 750}, pinned);
        QVERIFY(textsIn(change, "weights@0").contains("▲ +0.270"));
        QVERIFY(textsIn(change, "weights@0").contains("▼ −0.388"));
        const Picture both =
            pictureOf(scene, {.figure = "overview", .comparison = Comparison::SideBySide},
                      {1254, 750}, pinned);
        QCOMPARE(textsIn(both, "weights@0/pinned")[3], "0.427");
        QCOMPARE(textsIn(both, "weights@0")[3], "0.697");
    }

    void aLongLineLooksAsQtDrawsIt() {
        std::mt19937 random(1);
        const auto place = [&] { return QPointF(random() % 3000, random() % 2000) / 10; };
        for (int trial = 0; trial < 40; ++trial) {
            const QPointF from = place(), to = trial < 2 ? from + QPointF(0, 90) : place();
            const QLineF line =
                trial == 0 ? QLineF(from.transposed(), to.transposed()) : QLineF(from, to);
            const double width = 0.75 + trial % 9;
            QImage ours(240, 180, QImage::Format_RGB32);
            ours.fill(Qt::white);
            QImage qts = ours.copy();
            QPainter direct(&ours), plain(&qts);
            for (QPainter *painter : {&direct, &plain}) {
                painter->translate(-7, 3);
                painter->setClipRegion(QRegion(0, 0, 230, 170) - QRegion(50, 50, 40, 40));
                painter->setRenderHint(QPainter::Antialiasing);
            }
            drawSmoothLine(*devicePixelsOf(direct), line, width, 0xc0000000);
            QPainterPath path(line.p1());
            path.lineTo(line.p2());
            const QPen pen(Qt::black, width, Qt::SolidLine, Qt::FlatCap);
            plain.fillPath(QPainterPathStroker(pen).createStroke(path),
                           QColor::fromRgba(0xc0000000));
            for (int y = 0; y < ours.height(); ++y)
                for (int x = 0; x < ours.width(); ++x)
                    QVERIFY(std::abs(qGray(ours.pixel(x, y)) - qGray(qts.pixel(x, y))) < 40);
        }
    }

    void changedAreasCoverEveryChangedPixel() {
        const Scene scene = loadExample("dinner");
        Scene moved = scene;
        setValue(moved, {Stage::X, 0, 1, 0}, 0.9);
        for (const FigureInfo &figure : figuresOf(scene, 0)) {
            const Picture before =
                pictureOf(scene, {figure.name, 0, Cell(Stage::Weights, 0, 1, 0)});
            const Picture after = pictureOf(moved, {figure.name, 0, Cell(Stage::Scores, 0, 1, 2)});
            QImage patched = painted(before);
            const QImage fresh = painted(after);
            QPainter painter(&patched);
            for (const QRectF &area : changedAreas(before, after)) {
                const QRect pixels = area.toAlignedRect().adjusted(-1, -1, 1, 1);
                painter.drawImage(pixels, fresh, pixels);
            }
            painter.end();
            QVERIFY2(patched == fresh, qPrintable(figure.name));
        }
    }

    void coloursAreLegibleForEveryone() {
        for (auto kind : {Theme::Light, Theme::Dark, Theme::Print}) {
            const Theme &theme = Theme::of(kind);
            for (int role = 0; role <= int(Role::Output); ++role) {
                const Palette &palette = theme.palette(Role(role));
                QVERIFY(contrast(theme.colour(Role(role)), theme.panel) >= 4.5);
                for (int deficiency = 0; deficiency < 3; ++deficiency) {
                    const auto seen = [&](int rank) {
                        return asSeenWith(deficiency, palette.fills[rank]);
                    };
                    for (int rank = 33; rank < kernels::paletteSize; rank += 32)
                        QVERIFY(contrast(seen(rank), seen(1)) > contrast(seen(rank - 32), seen(1)));
                    const double signs =
                        distance(seen(kernels::paletteSize - 1), seen(kernels::paletteSize - 2));
                    QVERIFY2(signs > 50, qPrintable(QString("theme %1 role %2 type %3: %4")
                                                        .arg(kind)
                                                        .arg(role)
                                                        .arg(deficiency)
                                                        .arg(signs)));
                }
            }
            for (int deficiency = 0; deficiency < 3; ++deficiency)
                for (int person = 0; person < 3; ++person)
                    QVERIFY(distance(asSeenWith(deficiency, theme.person(person)),
                                     asSeenWith(deficiency, theme.person((person + 1) % 3))) > 50);
        }
    }
};

QTEST_MAIN(TestFigures)
#include "tst_figures.moc"
