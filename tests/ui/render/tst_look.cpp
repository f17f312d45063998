#include "core/base/languages.h"
#include "core/io/scene/examples.h"
#include "core/scene/random_scene.h"
#include "core/teach/explain.h"
#include "tests/ui/render/layout_faults.h"
#include "tests/ui/render/picture_items.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/room.h"
#include "ui/render/export/export.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/figure.h"
#include "ui/render/figures/slide.h"

#include <QTest>

#include <set>

using namespace attention;

namespace {

const Theme &light = Theme::of(Theme::Light);

// The canvas in windows of 1024×768, 1366×768 and 1920×1080, and on a tablet and a phone.
constexpr QSize smallWindow(731, 630), laptop(1073, 630), phone(390, 480);
constexpr QSize canvases[]{smallWindow, laptop, {1627, 940}, {820, 700}, phone};

Picture onCanvas(const Frame &frame, QSize pixels, const Theme &theme = light) {
    ScreenScale scale = screenScale(pixels);
    scale.options.interactive = true;
    return composeFigure(frame, theme, scale.options, QSizeF(pixels) / scale.unit);
}

Picture onCanvas(const Scene &scene, const View &view, QSize pixels = laptop) {
    return onCanvas(Frame(std::make_shared<Snapshot>(scene), view), pixels);
}

View inColumns(View view) {
    view.framing.queriesInColumns = true;
    return view;
}

// The first of a picture's faults. With LOOK_PICTURES set to a folder, the picture is saved there.
QStringList faultOf(const Picture &picture, double smallest, const QString &name) {
    const QStringList faults = layoutFaults(picture, smallest);
    if (faults.isEmpty())
        return {};
    if (const QString folder = qEnvironmentVariable("LOOK_PICTURES"); !folder.isEmpty())
        renderImage(picture, {.size = picture.size.toSize()})
            .save(folder + '/' + QString(QTest::currentDataTag() + (' ' + name)).replace('/', '-') +
                  ".png");
    return {name + ": " + faults.first()};
}

void addExamples() {
    QTest::addColumn<Scene>("scene");
    QTest::addColumn<QString>("language");
    QTest::addColumn<bool>("columns");
    for (const QString &language : languageCodes())
        for (const QString &name : exampleNames())
            QTest::newRow(qPrintable(name + ' ' + language))
                << loadExample(name, language) << language << false;
}

void expectNone(const QStringList &faults) {
    for (const QString &fault : faults)
        qWarning().noquote() << fault;
    QCOMPARE(faults.size(), 0);
}

QString textAt(const Picture &picture, const Cell &cell) {
    const QRectF rect = picture.gridOf(cell)->rectOf(cell);
    QString text;
    for (const Layer &layer : picture.layers)
        for (const Item &item : layer.items)
            if (const auto *each = std::get_if<Lettering>(&item.content);
                each && rect.contains(inkOf(*each).center()))
                text += each->text;
    return text;
}

} // namespace

class TestLook : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void cleanup() { setLanguage(english); }

    void everyFigureIsLegible_data() {
        addExamples();
        for (const char *name : {"dinner", "restaurants", "block", "rope", "kv-cache"})
            QTest::addRow("%s in columns", name) << loadExample(name) << QString(english) << true;
        Scene german = loadExample("dinner");
        german.story.clear();
        german.group.tokens[1] = "Maximiliane";
        german.group.features[5] = "Atmosphäre";
        QTest::newRow("long words") << german << QString(english) << false;
    }
    void everyFigureIsLegible() {
        QFETCH(Scene, scene);
        QFETCH(QString, language);
        QFETCH(bool, columns);
        setLanguage(language);
        const auto snapshot = std::make_shared<Snapshot>(scene);
        QStringList faults;
        int count = 0;
        for (const FigureInfo &figure : figuresOf(scene, 0))
            for (const QSize size : canvases) {
                if (figure.kind == FigureInfo::Heatmap && size != laptop && size != phone)
                    continue;
                View view{.figure = figure.name,
                          .decimals = scene.decimals,
                          .framing = {.queriesInColumns = columns}};
                if (++count % 2 == 0)
                    view.selection = Cell(count % 4 == 0 ? Stage::Weights : Stage::Output, 0, 1, 0);
                if (language != english && size != smallWindow &&
                    size != phone) // They are tightest.
                    continue;
                faults += faultOf(onCanvas(Frame(snapshot, view), size),
                                  screenScale(size).options.smallestText,
                                  QString("%1 at %2").arg(figure.name).arg(size.width()));
            }
        expectNone(faults);
    }

    void everySlideIsLegible_data() { addExamples(); }
    // A slide's layout depends on its proportions alone, and 1366×768 has those of 1920×1080.
    void everySlideIsLegible() {
        QFETCH(Scene, scene);
        QFETCH(QString, language);
        setLanguage(language);
        const Snapshot known(scene);
        QStringList faults;
        for (int step = 0; step < scene.lesson.steps.size(); ++step)
            for (const QSizeF screen : {QSizeF(1024, 768), QSizeF(1920, 1080)})
                for (int revealed : std::set{0, revealsOf(scene.lesson.steps[step])}) {
                    const Picture slide =
                        composeStep(scene, {step, revealed}, light, slideSize(screen), &known);
                    faults += faultOf(slide, slide.size.height() / 40,
                                      QString("step %1.%2 at %3")
                                          .arg(step + 1)
                                          .arg(revealed)
                                          .arg(screen.width()));
                }
        expectNone(faults);
    }

    void aPagesProseTypesetsItsFormulas() {
        Scene scene = loadExample("dinner");
        scene.story["page:softmax"] = R"(Here $\alpha = {weights[Emma,Alex]}$.)";
        const QStringList prose = textsIn(onCanvas(scene, {"page:softmax"}), "prose");
        QVERIFY(prose.contains("𝛼") && prose.contains("0.427"));
    }

    void aWordInAProductStandsApart() {
        const Expression word = math::word("Act"), matrix = math::variable("W");
        const double touching = MathBox(word).width + MathBox(matrix).width;
        QVERIFY(MathBox(math::ordered({word, matrix})).width > touching + 0.1);
        QVERIFY(MathBox(math::ordered({matrix, word})).width > touching + 0.1);
    }

    void aLongWordBorrowsRoomBeforeLabelsTurnUpright() {
        Scene scene = loadExample("dinner", "de");
        scene.lesson.steps = {Step{.page = "page:projections"}};
        const Picture picture = composeStep(scene, {}, light, slideSize({16, 9}));
        const QList<Lettering> labels = itemsIn<Lettering>(picture, "x@0/labels");
        QCOMPARE(labels.size(), 9);
        QVERIFY(std::ranges::none_of(labels, &Lettering::upward));
    }

    void aRowOfGradientsHasAllItsNumbersOrNone() {
        for (const int width : {860, 960, 1073, 1627}) {
            const Picture picture =
                onCanvas(loadExample("learning"), {"flow/backward"}, {width, 560});
            const qsizetype numbers = textsIn(picture, "backward/grad_x").filter(".").size();
            QVERIFY2(numbers == 0 || numbers == 18, qPrintable(QString::number(width)));
        }
    }

    void aChineseLabelBreaksEvenly() {
        const QStringList lines =
            textsIn(onCanvas(loadExample("dinner", "zh"), {"page:projections"}, smallWindow),
                    "w_v@0/labels");
        QCOMPARE(lines.first(2), QStringList({"信息", "川菜"}));
    }

    void faultsAreFound() {
        const auto faultsWith = [](const Lettering &second) {
            const Lettering first{"Emma", Face::Regular, 15, {10, 30}};
            return layoutFaults({{200, 100}, {{"a", {{first, {}}, {second, {}}}}}}, 15).join(' ');
        };
        QCOMPARE(faultsWith({"Alex", Face::Regular, 15, {10, 50}}), "");
        QVERIFY(faultsWith({"Alex", Face::Regular, 15, {40, 34}}).contains("overlaps"));
        QVERIFY(faultsWith({"Alex", Face::Regular, 15, {180, 50}}).contains("clipped"));
        QVERIFY(faultsWith({"Al…", Face::Regular, 15, {10, 50}}).contains("cut"));
        QVERIFY(faultsWith({"Alex", Face::Regular, 14, {10, 50}}).contains("size"));
    }

    void digitsTakeTheInkThatReadsBest() {
        // Reference values of APCA 0.0.98G.
        QVERIFY(std::abs(readability(0xff888888, 0xffffffff) - 63.05647) < 1e-4);
        QVERIFY(std::abs(readability(0xffffffff, 0xff888888) - 68.54146) < 1e-4);
        QVERIFY(std::abs(readability(0xff112233, 0xffddeeff) - 91.66831) < 1e-4);
        for (auto kind : {Theme::Light, Theme::Dark, Theme::Print})
            for (int role = 0; role <= int(Role::Output); ++role)
                for (bool large : {false, true}) {
                    const Theme &theme = Theme::of(kind);
                    const Palette &palette = theme.palette(Role(role), true);
                    for (int rank = 1; rank < kernels::paletteSize; ++rank) {
                        const auto [fill, ink] = palette.numbered(rank, large);
                        const QRgb other = ink == theme.ink ? theme.background : theme.ink;
                        QVERIFY(contrast(fill, ink) >= (large ? 3 : 4.5));
                        QVERIFY(readability(ink, fill) >= readability(other, fill));
                        QVERIFY(contrast(fill, palette.fills[rank]) < 1.7);
                    }
                    QCOMPARE(theme.palette(Role(role)).fills.back(),
                             theme.palette(Role::Neutral).fills.back());
                }
        QCOMPARE(itemsIn<Lettering>(onCanvas(loadExample("dinner"), {"overview"}), "v@0")[0].colour,
                 light.background);
    }

    void neighboursShareCellsAndType() {
        for (const char *page :
             {"page:softmax", "page:projections", "page:output", "page:decoders"}) {
            const Picture picture = onCanvas(loadExample("dinner"), {page});
            std::set<long> sizes, heights;
            for (const Grid &grid : picture.grids) {
                heights.insert(std::lround(grid.rect.height() / grid.down().count));
                for (const Lettering &number :
                     itemsIn<Lettering>(picture, stageInfo(grid.stage).name + QString("@0")))
                    sizes.insert(std::lround(10 * number.size));
            }
            QVERIFY2(sizes.size() == 1 && heights.size() == 1, page);
        }
    }

    void sentencesStandByTheirMatrix() {
        const Scene scene = loadExample("dinner");
        const Picture output = onCanvas(scene, {"page:output"});
        const QList<Box> dots = itemsIn<Box>(output, "readings/output");
        QCOMPARE(dots.size(), 3);
        for (int row = 0; row < 3; ++row) {
            const QRectF cells = output.gridOf({Stage::Output, 0})->rectOf({Stage::Output, 0, row});
            QVERIFY(cells.adjusted(0, 0, 40, 0).contains(dots[row].rect));
            QCOMPARE(dots[row].fill, light.person(row));
        }
        const Picture softmax = onCanvas(scene, {"page:softmax"});
        QVERIFY(itemsIn<Box>(softmax, "readings/weights").first().rect.left() >
                softmax.gridOf({Stage::ExpSum, 0})->rect.right());
        QVERIFY(
            textsIn(onCanvas(randomScene({3, 8, 8, 8, 1}, 1), {"page:projections"}), "readings/q")
                .isEmpty());
    }

    void theHighestScoreLiesFurthestRight() {
        const Scene scene = loadExample("why-scale");
        const Row scores = Snapshot(scene).values(Stage::Scaled, 0).row(0);
        QVERIFY(std::ranges::min(scores) < 0);
        QList<Box> dots = itemsIn<Box>(onCanvas(scene, {"chart:row"}), "row/scores");
        dots.removeIf(
            [](const Box &box) { return std::abs(box.rect.width() - box.rect.height()) > 0.1; });
        QCOMPARE(dots.size(), 3);
        for (int a = 0; a < 3; ++a)
            for (int b = 0; b < 3; ++b)
                QCOMPARE(dots[a].rect.left() < dots[b].rect.left(), scores[a] < scores[b]);
    }

    void onlyAQuestionShowsAQuestionMark() {
        View view{.figure = "weights", .hidden = {{Stage::Scores, 0, 0}, {Stage::Weights, 0, 1}}};
        view.covered = {view.hidden[0]};
        const Picture picture = onCanvas(loadExample("dinner"), view);
        QCOMPARE(textAt(picture, {Stage::Weights, 0, 0, 0}), "");
        QCOMPARE(textAt(picture, {Stage::Weights, 0, 1, 0}), "?");
        QCOMPARE(textsIn(picture, "weights@0/sums").join(' '), "Σ ? 1");
    }

    void aLongSentenceIsNamedInFull() {
        const Scene scene = randomScene({44, 16, 16, 16, 1}, 3);
        constexpr QSize underModelBar(1073, 540);
        const Picture overview = onCanvas(scene, {"overview"}, underModelBar),
                      lines = onCanvas(scene, {"lines"}, underModelBar);
        for (const QString &token : scene.group.tokens) {
            QCOMPARE(textsIn(overview, "weights@0/labels").count(token), 2);
            QCOMPARE(textsIn(lines, "lines/tokens").count(token), 2);
        }
        expectNone(layoutFaults(overview, 11) + layoutFaults(lines, 11));
    }

    void changesTooSmallToWriteAreColoured() {
        for (int tokens : {8, 12, 16, 20}) {
            Scene scene = randomScene({tokens, 4, 4, 4, 1}, 3);
            const auto pinned = std::make_shared<Snapshot>(scene);
            scene.options.temperature = 0.5;
            const View view{.figure = "overview/large", .comparison = Comparison::Change};
            const Picture picture =
                onCanvas(Frame(std::make_shared<Snapshot>(scene), view, pinned), laptop);
            expectNone(layoutFaults(picture, screenScale(laptop).options.smallestText));
            const QString texts = textsIn(picture, "weights@0").join(' ');
            const QStringList bar = textsIn(picture, "weights@0/bar");
            QVERIFY(texts.contains(u'▲') || (bar.contains("change") && texts.isEmpty() &&
                                             bar.first().contains(u'−') && bar.last() != "1"));
        }
    }

    void aPhoneStacksThePartsAndTheArithmetic() {
        const Cell cell(Stage::Scaled, 0, 1, 0);
        const Scene scene = loadExample("dinner");
        const Picture plain = onCanvas(scene, {"page:softmax"}, phone),
                      traced = onCanvas(scene, {"page:softmax", 0, cell}, phone);
        QCOMPARE(plain.grids.size(), 4);
        for (const Grid &grid : plain.grids)
            QVERIFY(!textAt(plain, {grid.stage, 0, 0, 0}).isEmpty());
        QCOMPARE(traced.gridOf(cell)->rect, plain.gridOf(cell)->rect);
        const QRectF panel = itemsIn<Box>(traced, "trace/panel").first().rect;
        QVERIFY(panel.top() > traced.gridOf(cell)->rect.bottom());
        QVERIFY(panel.bottom() < traced.gridOf({Stage::Exp, 0})->rect.top());
        QVERIFY(traced.size.height() > traced.gridOf({Stage::Weights, 0})->rect.bottom());
    }

    void inColumnsEveryCellIsMirrored() {
        const Scene scene = loadExample("restaurants");
        for (const FigureInfo &figure : figuresOf(scene, 0)) {
            const View view{.figure = figure.name, .decimals = 1};
            const Picture rows = onCanvas(scene, view, {1627, 940}),
                          columns = onCanvas(scene, inColumns(view), {1627, 940});
            for (const Grid &grid : rows.grids) {
                const Cell cell(grid.stage, 0, grid.rows.count - 1, 0);
                if (!figure.beats.isEmpty() || figure.name == "flow") // These draw loose rows.
                    continue;
                QVERIFY2(columns.gridOf(cell)->transposed != grid.transposed,
                         qPrintable(figure.name));
                QCOMPARE(textAt(columns, cell), textAt(rows, cell));
            }
        }
        const Picture weights = onCanvas(scene, inColumns({"weights"}));
        const QList<Lettering> labels = itemsIn<Lettering>(weights, "weights@0/labels");
        QCOMPARE(labels.first().text, scene.group.tokens.first());
        QVERIFY(labels.last().upward && labels.last().colour == light.colour(Role::Key));
        QVERIFY(itemsIn<Lettering>(weights, "weights@0/sums").last().origin.y() >
                weights.grids[0].rect.bottom());
    }

    void inColumnsProductsAndFormulasHold() {
        const Scene scene = loadExample("dinner");
        const Frame frame(std::make_shared<Snapshot>(scene), inColumns({}));
        const Sheet sheet(frame, light, {}, {});
        QCOMPARE(toText(sheet.formula(Stage::Q)), "Q = W_Q X");
        QCOMPARE(toText(sheet.formula(Stage::Weights)), "A = softmax((Kᵀ Q) / √d_k)");
        QCOMPARE(toText(sheet.formula(Stage::Output)), "Output = V A");
        QCOMPARE(sheet.shapes(Stage::Q), "2×6 · 6×3 → 2×3");
        const QString name = toText(explain(frame, {Stage::Weights, 0, 1, 0}).name);
        QVERIFY(name.indexOf("Alex") < name.indexOf("Emma"));
        for (const auto &[page, result] : {std::pair("page:projections", Stage::K),
                                           {"page:scores", Stage::Scores},
                                           {"page:output", Stage::Output}}) {
            const Picture picture = onCanvas(scene, inColumns({page}));
            const Cell cell(result, 0, 2, 1);
            const QList<Cell> factors = operandsOf(scene, cell);
            const QPointF centre = picture.gridOf(cell)->rectOf(cell).center();
            const QRectF above = picture.gridOf(factors[0])->rectOf(factors[0]),
                         left = picture.gridOf(factors[1])->rectOf(factors[1]);
            QVERIFY(std::abs(above.center().x() - centre.x()) < 0.01 &&
                    above.bottom() < centre.y());
            QVERIFY(std::abs(left.center().y() - centre.y()) < 0.01 && left.right() < centre.x());
        }
    }

    void inColumnsADenseMaskTurnsToo() {
        Scene scene = randomScene({70, 4, 4, 4, 1}, 2);
        scene.options.mask.kind = Mask::Causal;
        const View view{.figure = "weights", .hidden = {{Stage::Weights, 0, 9}}};
        const Raster raster =
            itemsIn<Raster>(onCanvas(scene, inColumns(view)), "weights@0").first();
        QVERIFY(raster.mask.allows(2, 5) && !raster.mask.allows(5, 2) && !raster.mask.allows(2, 9));
        QCOMPARE(raster.values(2, 5), Snapshot(scene).value({Stage::Weights, 0, 5, 2}));
    }
};

QTEST_MAIN(TestLook)
#include "tst_look.moc"
