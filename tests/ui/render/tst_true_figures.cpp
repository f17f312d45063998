#include "core/base/number_format.h"
#include "core/io/scene/examples.h"
#include "core/lesson/edits.h"
#include "core/lesson/layer_edits.h"
#include "core/scene/random_scene.h"
#include "core/teach/exercise.h"
#include "core/teach/explain.h"
#include "core/teach/pooled_weights.h"
#include "tests/checks.h"
#include "tests/ui/render/layout_faults.h"
#include "tests/ui/render/picture_items.h"
#include "tests/ui/render/read_scenes.h"
#include "ui/render/figures/figure.h"

#include <QTest>
#include <QtMath>

#include <numeric>

// Arrows, labels and colour scales say what is so.
using namespace attention;

namespace {

Picture pictureOf(const Scene &scene, const View &view, Theme::Kind theme = Theme::Light,
                  QSizeF size = {1254, 750}, SteadyScales *scales = nullptr) {
    return composeFigure(Frame(std::make_shared<Snapshot>(scene), view), Theme::of(theme), {}, size,
                         scales);
}

QList<QRgb> fillsOf(const Picture &picture, const QString &layerKey) {
    QList<QRgb> fills;
    for (const Box &box : itemsIn<Box>(picture, layerKey))
        fills << box.fill;
    return fills;
}

// Each name, where it is, and the tip of its mark.
struct Name {
    QString text;
    QPointF tip;
    QRectF rect;
};

QList<Name> namesIn(const Picture &picture) {
    QList<Name> names;
    const QStringList texts = textsIn(picture, "names");
    for (auto spot = picture.hotspots.begin(); spot != picture.hotspots.end(); ++spot)
        if (spot->action == Hotspot::Select && texts.contains(spot->tip)) {
            names << Name{spot->tip, spot->rect.center(), std::next(spot)->rect};
            ++spot;
        }
    return names;
}

double distance(QPointF point, const QRectF &rect) {
    return std::hypot(point.x() - std::clamp(point.x(), rect.left(), rect.right()),
                      point.y() - std::clamp(point.y(), rect.top(), rect.bottom()));
}

double distance(const QLineF &line, const QRectF &rect) {
    double least = HUGE_VAL;
    for (int step = 0; step <= 200; ++step)
        least = std::min(least, distance(line.pointAt(step / 200.0), rect));
    return least;
}

QPointF arrowOf(const Picture &picture, const QString &name) {
    const Plot plot = itemsIn<Plot>(picture, "queries-keys").first();
    const double unit = plot.map({1, 0}).x() - plot.map({0, 0}).x();
    for (const Name &found : namesIn(picture))
        if (found.text == name)
            return (found.tip - plot.map({0, 0})) / unit;
    return {};
}

// Every score is 0 but one.
Scene hotScene(int tokens, int query, int key) {
    Scene scene = randomScene({tokens, 2, 2, 2, 1}, 1);
    scene.group.x = {};
    scene.group.features.clear();
    const Matrix zeros(tokens, 1);
    scene.heads = {
        {.query = {.direct = zeros}, .key = {.direct = zeros}, .value = {.direct = zeros}}};
    setValue(scene, {Stage::Q, 0, query, 0}, 6);
    setValue(scene, {Stage::K, 0, key, 0}, 6);
    return scene;
}

} // namespace

class TestTrueFigures : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void wideArrowsKeepTheirAngleAndTheirScores() {
        const Scene scene = randomScene({5, 64, 64, 2, 1}, 7);
        const Snapshot numbers(scene);
        const QStringList &tokens = scene.group.tokens;
        for (int key = 0; key < 5; ++key) {
            const Picture picture =
                pictureOf(scene, {"page:scores", 0, Cell(Stage::Scores, 0, 3, key)});
            const QPointF query = arrowOf(picture, tokens[3] + "’s query");
            for (int other = 0; other < 5; ++other)
                QVERIFY(std::abs(
                            QPointF::dotProduct(query, arrowOf(picture, tokens[other] + "’s key")) -
                            numbers.value({Stage::Scores, 0, 3, other})) < 1e-6);
            const std::vector<double> row = numbers.values(Stage::K, 0).row(key);
            const QPointF drawn = arrowOf(picture, tokens[key] + "’s key");
            QVERIFY(std::abs(QPointF::dotProduct(drawn, drawn) -
                             std::inner_product(row.begin(), row.end(), row.begin(), 0.0)) < 1e-6);
            const QString words = textsIn(picture, "queries-keys/frame").join(' ');
            QVERIFY(words.contains("The plane of " + tokens[3] + "’s query and " + tokens[key] +
                                   "’s key"));
            QVERIFY(words.contains("shadows"));
        }
    }

    void aPlaneIsNamedOnlyAfterArrowsThatSpanIt() {
        Scene scene = randomScene({3, 4, 4, 2, 1}, 8);
        scene.heads[0].key.weights = scene.heads[0].query.weights;
        const QStringList &tokens = scene.group.tokens;
        const View parallel{"chart:queries-keys", 0, Cell(Stage::Scores, 0, 0, 0)};
        QVERIFY(pictureOf(scene, parallel)
                    .texts()
                    .join(' ')
                    .contains("query and " + tokens[1] + "’s key"));
        scene.group.x = Matrix(3, 4);
        QCOMPARE(namesIn(pictureOf(scene, parallel)).size(), 4);
        QVERIFY(!pictureOf(scene, parallel).texts().join(' ').contains("plane"));
    }

    void everyNameIsNearestItsMarkOrLedToIt() {
        QList<Scene> scenes{loadExample("dinner"), loadExample("two-heads")};
        for (int seed = 0; seed < 12; ++seed)
            scenes << randomScene({3 + seed % 4, 3, 2 + seed % 3, 2, 1}, seed);
        scenes << scenes[0];
        scenes.last().group.x = Matrix(3, 6, 0.5); // All arrows alike.
        for (const Scene &scene : std::as_const(scenes))
            for (const QString figure : {"page:scores", "chart:values"})
                for (QSizeF size : {QSizeF(1254, 750), QSizeF(800, 560)}) {
                    const Picture picture =
                        pictureOf(scene, {figure, scene.headCount() - 1}, Theme::Light, size);
                    const bool arrows = figure == "page:scores";
                    const int count = scene.keyCount();
                    const bool oneQuery = arrows && (count > 4 || scene.heads[0].key.width() > 2);
                    const QList<Name> names = namesIn(picture);
                    QCOMPARE(names.size(), count + (oneQuery ? 1 : count));
                    const QList<Stroke> leaders = itemsIn<Stroke>(picture, "names");
                    const Plot plot =
                        itemsIn<Plot>(picture, arrows ? "queries-keys" : "values").first();
                    for (const Name &name : names) {
                        const bool led = std::ranges::any_of(leaders, [&](const Stroke &line) {
                            return QLineF(line.path.elementAt(0), name.tip).length() < 1 &&
                                   distance(line.path.currentPosition(), name.rect) < 2;
                        });
                        for (const Name &other : names) {
                            const QLineF mark(arrows ? plot.map({0, 0}) : other.tip, other.tip);
                            QVERIFY2(&other == &name || !other.rect.intersects(name.rect),
                                     qPrintable(name.text));
                            QVERIFY2(led || QLineF(other.tip, name.tip).length() < 0.01 ||
                                         distance(name.tip, name.rect) < distance(mark, name.rect),
                                     qPrintable(name.text));
                        }
                    }
                }
    }

    void aHotCellStandsOut() {
        for (int query : {307, 16}) { // Outside the rows that set the scale, and among them.
            const Scene scene = hotScene(512, query, 102);
            const Picture picture = pictureOf(scene, {"weights"});
            const double limit = itemsIn<Raster>(picture, "weights@0").first().limit;
            QVERIFY(1.0 / 512 < 0.15 * limit);
            QVERIFY(textsIn(picture, "weights@0/bar").last().startsWith(u'≥'));
            const QList<Stroke> rings = itemsIn<Stroke>(picture, "weights@0");
            QCOMPARE(rings.size(), 1);
            QCOMPARE(picture.grids[0].cellAt(rings[0].path.boundingRect().center()),
                     Cell(Stage::Weights, 0, query, 102));
        }
        QVERIFY(
            itemsIn<Stroke>(pictureOf(randomScene({400, 8, 8, 2, 1}, 1), {"weights"}), "weights@0")
                .isEmpty());
    }

    void thingsComparedShareAScale() {
        Scene scene = loadExample("why-scale");
        const QStringList wide = textsIn(pictureOf(scene, {"scores", 0}), "scores@0/bar");
        QCOMPARE(wide.size(), 3);
        QCOMPARE(textsIn(pictureOf(scene, {"scores", 2}), "scores@2/bar"), wide);
        scene.options.scale = {};
        const Picture scaling = pictureOf(scene, {"page:scores/scaling"});
        QCOMPARE(textsIn(scaling, "scores@0/bar"), wide);
        QCOMPARE(textsIn(scaling, "scaled@0/bar"), wide);

        Scene heads = randomScene({90, 8, 8, 2, 2}, 2);
        heads.heads[1].query.weights = Matrix(8, 8);
        const Picture both = pictureOf(heads, {"heads"});
        QCOMPARE(itemsIn<Raster>(both, "weights@0").first().limit,
                 itemsIn<Raster>(both, "weights@1").first().limit);
    }

    void aRevealRecoloursNothing() {
        const Scene scene = loadExample("dinner");
        const QList<Cell> rows{{Stage::Exp, 0, 1}, {Stage::Exp, 0, 0}, {Stage::Exp, 0, 2}};
        const auto after = [&](int clicks) {
            return pictureOf(scene, {.figure = "page:softmax",
                                     .hidden = rows.sliced(clicks),
                                     .revealed = rows.first(clicks)});
        };
        for (int clicks : {2, 3})
            QCOMPARE(fillsOf(after(clicks), "exp@0").sliced(3, 3),
                     fillsOf(after(1), "exp@0").sliced(3, 3));
        QCOMPARE(textsIn(after(1), "exp@0/bar").last(), "40");
        QCOMPARE(textsIn(after(2), "exp@0/bar").last(), "≥ 40");
    }

    void aHeldScaleSaysWhenItIsOutgrown() {
        Scene scene = loadExample("dinner");
        SteadyScales scales{.held = true};
        const auto bar = [&] {
            return textsIn(pictureOf(scene, {"q"}, Theme::Light, {800, 600}, &scales), "q@0/bar")
                .join(',');
        };
        QCOMPARE(bar(), "0,3");
        setValue(scene, {Stage::X, 0, 0, 0}, -9);
        QCOMPARE(bar(), "≤ −3,0,≥ 3");
    }

    void signAndRoleSurviveAPhotocopy() {
        const Theme &print = Theme::of(Theme::Print);
        for (int role = 0; role <= int(Role::Output); ++role) {
            const Palette &palette = print.palette(Role(role), true);
            const auto grey = [&](int level) {
                return qGray(palette.fills[kernels::paletteRank(level, 1)]);
            };
            for (int level = -255; level < 240; level += 17)
                QVERIFY(grey(level) > grey(level + 17));
            QVERIFY(grey(-1) - grey(1) > 15);
        }
        const Scene scene = loadExample("why-scale");
        const Values scores = Snapshot(scene).values(Stage::Scores, 0);
        const QList<QRgb> fills = fillsOf(pictureOf(scene, {"scores"}, Theme::Print), "scores@0");
        for (int a = 0; a < 9; ++a)
            for (int b = 0; b < 9; ++b)
                if (scores(a / 3, a % 3) < 0 && scores(b / 3, b % 3) > 0)
                    QVERIFY(qGray(fills[a]) > qGray(fills[b]) + 15);

        const Picture arrows =
            pictureOf(loadExample("dinner"), {"chart:queries-keys"}, Theme::Print);
        const Plot plot = itemsIn<Plot>(arrows, "queries-keys").first();
        QCOMPARE(plot.series.size(), 6);
        for (const Series &shaft : plot.series)
            QCOMPARE(shaft.dashed, shaft.colour == print.colour(Role::Key));
    }

    void nextTokensSayWhenTheyAreOutOfDate() {
        Scene scene = loadExample("real-model");
        scene.model->given = {};
        const auto chart = [](const Scene &shown) {
            return pictureOf(shown, {"chart:next-token"});
        };
        const auto warns = [&](const Scene &shown) {
            return chart(shown).texts().join(' ').contains("Out of date");
        };
        const auto grey = [&](const Scene &shown) {
            return qGray(itemsIn<Box>(chart(shown), "next-token").first().fill);
        };
        QVERIFY(warns(scene));
        scene.model->given = SharedScene(scene);
        QVERIFY(!warns(scene));
        Scene warmer = scene, edited = scene;
        warmer.options.temperature = 2;
        setValue(edited, {Stage::K, 3, 0, 0}, 50);
        QVERIFY(warns(warmer) && warns(edited));
        QVERIFY(grey(edited) > grey(scene) + 60);
    }

    void aDotsAreaIsItsScoreAndAMaskedOneHasNone() {
        const auto dotsOf = [](const Scene &scene) {
            QList<Stroke> dots = itemsIn<Stroke>(pictureOf(scene, {"flow"}), "flow/scores");
            dots.removeIf([](const Stroke &stroke) { return stroke.width > 0; });
            return dots;
        };
        const Scene dinner = loadExample("dinner");
        const Matrix scores = Snapshot(dinner).matrix(Stage::Scores, 0);
        const QList<Stroke> dots = dotsOf(dinner);
        QCOMPARE(dots.size(), 9);
        const auto areaOf = [&](int dot) {
            return std::pow(dots[dot].path.boundingRect().width(), 2);
        };
        for (int dot = 0; dot < 9; ++dot)
            QVERIFY(std::abs(areaOf(dot) / areaOf(0) - scores(dot / 3, dot % 3) / scores(0, 0)) <
                    1e-3);
        QCOMPARE(dotsOf(loadExample("causal")).size(), 6);
        const Picture crowd = pictureOf(randomScene({30, 6, 2, 3}, 1), {"flow"});
        QVERIFY(textsIn(crowd, "flow/blend").join(' ').contains(" more"));
    }

    void theStreamIsAStackOfWhatWasAdded() {
        const Scene scene = loadExample("block");
        const Snapshot snapshot(scene);
        const QList<Box> bars = itemsIn<Box>(pictureOf(scene, {"page:block"}), "block/station2");
        QCOMPARE(bars[1].fill, Theme::of(Theme::Light).colour(Role::Attention));
        QCOMPARE(bars[1].rect.left(), bars[0].rect.right());
        QCOMPARE(bars[1].rect.width() / bars[0].rect.width(),
                 snapshot.value({Stage::Combined, 0, 1, 0}) / scene.group.x(1, 0));
    }

    void movingAlongTurnsTheArrowsAndKeepsTheScores() {
        Scene scene = loadExample("rope");
        const auto query = [&](double progress) {
            const Picture picture = pictureOf(scene, {.figure = "page:rope", .progress = progress});
            const QList<Stroke> strokes = itemsIn<Stroke>(picture, "rope/pair0/arrows");
            const QPainterPath shaft = std::ranges::max(strokes, {}, &Stroke::width).path;
            return QLineF(shaft.elementAt(0), shaft.elementAt(1));
        };
        QVERIFY(std::abs(qDegreesToRadians(query(1).angleTo(query(4))) - 3) < 1e-6);
        for (const Positions positions : {Positions::Rope, Positions::RopeInterleaved,
                                          Positions::Alibi, Positions::Sinusoidal}) {
            scene.options.positions = positions;
            const Picture picture = pictureOf(scene, {"page:rope"});
            const QStringList before = textsIn(picture, "rope/scores0"),
                              after = textsIn(picture, "rope/scores1");
            QCOMPARE(before.mid(1) == after.mid(1), positions != Positions::Sinusoidal);
            QCOMPARE(after.first().endsWith("the same"), positions != Positions::Sinusoidal);
        }
    }

    void theCacheAgreesOnlyUnderACausalMask() {
        Scene scene = loadExample("kv-cache");
        const auto signs = [&] {
            return textsIn(pictureOf(scene, {"page:cache/check"}), "check/signs").join("");
        };
        QCOMPARE(signs(), "====");
        scene.options.mask = {};
        QCOMPARE(signs(), "≠≠≠=");
    }

    void theCostIsAQuestionUntilItsLastBeat() {
        View view{.figure = "page:cost/cache", .framing = {.sizes = ModelSizes()}};
        const auto words = [&] { return pictureOf(loadExample("dinner"), view).texts().join(' '); };
        QVERIFY(words().contains("17.18 GB"));
        view.progress = 1;
        QVERIFY(words().contains('?') && !words().contains("GB"));
    }

    void theBlocksWordsFollowItsParts() {
        Scene scene = loadExample("block");
        scene.story.clear();
        const auto says = [&](const char *page, const char *words) {
            return pictureOf(scene, {.figure = page, .decimals = 2})
                .texts()
                .join(' ')
                .contains(words);
        };
        const char *network = "page:block/feed-forward";
        QVERIFY(says(network, "bias −2.00") && says(network, "quietens"));
        scene.block->activation = BlockForm::Gelu;
        QVERIFY(!says(network, "quietens") && !says(network, "above zero"));
        setGate(scene, true);
        QVERIFY(scene.blockWeights.gate != scene.blockWeights.up && says(network, "either sign"));

        QVERIFY(says("flow", "70%") && says("flow", "joins the stream"));
        scene.block->order = BlockForm::Post;
        QVERIFY(says("flow", "add, then norm"));
        scene.options.residual = scene.options.feedForward = false;
        QVERIFY(says("page:block", "replaces") && !says("page:block", " add"));
        scene.options.attention = false;
        QVERIFY(says("flow", "switched off") && !says("flow", "takes"));
    }

    void theBlocksOutputIsWorkedAsASum() {
        const Scene scene = loadExample("block");
        const Frame frame(std::make_shared<Snapshot>(scene), View{.decimals = 2});
        const Cell cell(Stage::BlockOutput, 0, 1, 3);
        QCOMPARE(toText(explain(frame, cell).steps.at(0)), "0.00 + 0.83");
        QVERIFY(operandsOf(scene, cell).contains(Cell(Stage::FeedForward, 0, 1, 3)));
        for (const ExerciseTable &table : makeExercise(scene, {}).tables)
            QVERIFY(!table.instruction.startsWith("Copy"));
    }

    void theCachesWordsFollowTheMask() {
        Scene scene = loadExample("kv-cache");
        const auto says = [&](const char *page, const char *words) {
            return pictureOf(scene, {page}).texts().join(' ').contains(words);
        };
        scene.options.mask = {Mask::Window, 0, {}, Mask::unlimited, 0, 2};
        QVERIFY(says("page:cache", "of 2 earlier tokens"));
        scene.options.mask = {Mask::Window, 0, {}, 1, 1};
        QVERIFY(says("page:cache", "8 numbers are kept") && says("page:cost/cache", "16 bytes"));
        scene.options.positions = Positions::Alibi;
        QVERIFY(!says("page:rope", "arrow"));
        scene.options.positions = Positions::Sinusoidal;
        QVERIFY(!says("page:rope", "do not turn"));
    }

    void theLayersDrawingsSayTheirNumbers() {
        for (const auto &[example, page, words] :
             {std::tuple("block", "page:block", "Block output. Emma: 0.80"),
              {"block", "page:block/feed-forward", "Activations. Emma: 0.46"},
              {"rope", "page:rope", "3 seats along: the same. Scores. Alex: 3.01"},
              {"kv-cache", "page:cache", "Keys. Alex: 1.44"},
              {"kv-cache", "page:cache/check", "Output. Alex: 1.35"},
              {"kv-cache", "page:cost", "= 32 bytes"}}) {
            const Picture picture =
                pictureOf(loadExample(example), {.figure = page, .decimals = 2});
            QString spoken;
            for (const Layer &layer : picture.layers)
                spoken += layer.spoken;
            QVERIFY2(spoken.contains(words), qPrintable(spoken));
        }
    }

    void piecesJoinIntoWords() {
        const auto wordsOf = [](const QString &tokens) {
            const Scene scene = textScene(tokens.split(' '));
            QStringList words;
            for (const TextUnit &word : textUnits(scene, scene.group, true))
                words << word.label;
            return words.join(' ');
        };
        QCOMPARE(wordsOf("[CLS] a snor ##kel ##ler , too [SEP]"), "[CLS] a snorkeller , too [SEP]");
        QCOMPARE(wordsOf("Em ma ␣don 't ␣ a ␣bar . ↵ Ton ight </s>"),
                 "Emma don't a bar . ↵ Tonight </s>");
        QCOMPARE(wordsOf("<s> Zo <0xC3> <0xAB> ␣eats"), "<s> Zo<0xC3><0xAB> eats");
        QCOMPARE(wordsOf("dog bites man"), "dog bites man");
    }

    void pooledWeightsAreSummedAveragedAndSaidToBe() {
        const auto snapshot = std::make_shared<Snapshot>(pairScene());
        const auto mean = [&](Span keys) { // Of the three pieces' rows in both heads.
            double sum = 0;
            for (int head : {0, 1})
                for (int query : {2, 3, 4})
                    for (int key = keys.first; key < keys.end(); ++key)
                        sum += snapshot->value({Stage::Weights, head, query, key});
            return sum / 6;
        };
        for (const bool rescales : {true, false}) {
            const Pooling pooling{true, true, false, true, rescales};
            const double share = mean({2, 3}) / (rescales ? mean({1, 4}) + mean({6, 1}) : 1);
            const Cell cell(Stage::Weights, 0, 3, 4);
            const View view{
                .figure = "sentence", .selection = cell, .framing = {.pooling = pooling}};
            const Frame frame(snapshot, view);
            QCOMPARE(PooledWeights(*snapshot, 0, pooling).matrix()(2, 2), share);
            QCOMPARE(evaluate(explain(frame, cell).steps.front(), Digits::Exact), share);
            QCOMPARE(frame.fill("{#4} {weights[#4,#5]:%}"), "snorkeller " + formatPercent(share));

            const Picture picture = pictureOf(pairScene(), view);
            QCOMPARE(textsIn(picture, "sentence/shares").first(), formatPercent(share));
            QCOMPARE(textsIn(picture, "sentence/words").join(' '),
                     "[CLS] A a snorkeller [SEP] swims B [SEP]");
            VERIFY_CONTAINS(textsIn(picture, "pooling").join(' '),
                            rescales ? "“[CLS]” and “[SEP]”; rows are rescaled"
                                     : "rows are not rescaled");
            const Grid &grid = picture.grids.front();
            QCOMPARE(grid.cellAt(grid.rectOf(cell).center()), cell.at(2, 2));
        }
    }

    void aHiddenWeightLeavesNoMarkOnWordsOrPatches() {
        for (const Scene &scene : {pairScene(), longText(120), patchScene()})
            for (const Pooling &pooling : {Pooling(), Pooling{true, true, true, true}}) {
                Scene other = scene;
                setValue(other, {Stage::X, 0, 3, 0}, 3);
                const View view{.figure = scene.model ? "image" : "sentence",
                                .selection = Cell(Stage::Weights, 0, 3, 1),
                                .hidden = {{Stage::X, 0, 3}},
                                .framing = {.pooling = pooling}};
                const Picture one = pictureOf(scene, view), two = pictureOf(other, view);
                QVERIFY(one.texts().contains("?"));
                QCOMPARE(one.texts(), two.texts());
                for (const Layer &layer : one.layers) {
                    QVERIFY(itemsIn<Box>(one, layer.key) == itemsIn<Box>(two, layer.key));
                    QVERIFY(itemsIn<Stroke>(one, layer.key) == itemsIn<Stroke>(two, layer.key));
                }
                for (const Raster &raster : itemsIn<Raster>(one, "sentence/weights"))
                    QCOMPARE(raster.values.largestMagnitude(), 0.0);
            }
    }

    void aSentenceOfAnyLengthCanBeRead() {
        for (const int tokens : {1, 2, 16, 44, 300})
            for (const QSizeF size : {QSizeF(1254, 750), {930, 750}, {488, 900}}) {
                const View view{.figure = "sentence", .follow = tokens / 2};
                const Picture picture = composeFigure(
                    Frame(std::make_shared<Snapshot>(longText(tokens)), view),
                    Theme::of(Theme::Light), {.interactive = true, .scrolls = true}, size);
                QCOMPARE(layoutFaults(picture, 10), QStringList());
                if (tokens <= 44 && size.width() > 1000)
                    QCOMPARE(textsIn(picture, "sentence/labels").size(), 2 * tokens);
            }
    }

    void attentionStandsOutOnAnyPhoto() {
        for (const Theme::Kind theme : {Theme::Light, Theme::Dark, Theme::Print})
            for (const QRgb colour :
                 {0xff000000, 0xffffffff, Theme::of(theme).colour(Role::Attention)}) {
                const Picture picture = pictureOf(patchScene(colour), {"image"}, theme);
                const QRgb under =
                    itemsIn<Bitmap>(picture, "image/attention").first().pixels.pixel(0, 0);
                const QRgb over =
                    itemsIn<Box>(picture, "image/attention").first().fill | 0xff000000;
                QVERIFY(contrast(mix(under, over, 0.92), under) > 2);
            }
    }
};

QTEST_MAIN(TestTrueFigures)
#include "tst_true_figures.moc"
