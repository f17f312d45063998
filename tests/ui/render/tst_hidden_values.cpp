#include "core/lesson/edits.h"
#include "core/lesson/goal_edits.h"
#include "core/lesson/layer_edits.h"
#include "core/scene/inputs.h"
#include "core/teach/explain.h"
#include "tests/ui/render/modern_scene.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/figure.h"

#include <QTest>

// No hidden value can be worked out from changes in what is drawn: two scenes that differ only in
// what is hidden give the same picture.
using namespace attention;

namespace {

// Two scenes, and a region that hides how they differ.
struct Secret {
    Scene first, second;
    Cell hidden;
    QList<Cell> exposed; // What differs on the way to the region, and is not hidden.
};

enum Kind { InputCell, Score, WeightRow, OutputColumn, ModernInputCell, BlockInputCell };

class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine(seed) {}
    int below(qsizetype count) { return int(engine() % count); }
    Cell cellOf(const Scene &scene, const Cell &matrix) {
        const Shape shape = shapeOf(scene, matrix.stage, matrix.head);
        const int row = below(shape.rows);
        return {matrix.stage, matrix.head, row, below(shape.columns)};
    }

    std::mt19937 engine;
};

// One direct head whose K is the identity, so that each entry of Q is one score.
Scene transparentScene(int tokens, Dice &dice) {
    Scene scene = randomScene({tokens, 2, 2, 2, 1}, dice.engine());
    const Matrix identity =
        Matrix::generate(tokens, tokens, [](int row, int column) { return row == column ? 1 : 0; });
    scene.group.x = {};
    scene.group.features.clear();
    scene.heads = {{.query = {.direct = randomMatrix(tokens, tokens, {0, 2}, dice.engine)},
                    .key = {.direct = identity},
                    .value = {.direct = identity}}};
    scene.options.mask.kind = dice.below(3) == 0 ? Mask::Causal : Mask::None;
    scene.options.temperature = dice.below(2) == 0 ? 1 : 0.05;
    return scene;
}

Scene blockScene(int tokens, Dice &dice) {
    Scene scene = randomScene({tokens, 4, 2, 2, 2}, dice.engine());
    setBlock(scene, true);
    setGate(scene, dice.below(2) == 0);
    scene.block->order = BlockForm::Order(dice.below(2));
    scene.options.positions = dice.below(2) == 0 ? Positions::Rope : Positions::Alibi;
    scene.options.mask.kind = Mask::Causal;
    if (dice.below(2) == 0)
        appendLayer(scene);
    return scene;
}

Secret secretOf(Kind kind, int tokens, Dice &dice) {
    Secret secret{kind == InputCell         ? variedScene(dice.engine(), tokens)
                  : kind == ModernInputCell ? modernScene(dice.engine(), tokens)
                  : kind == BlockInputCell  ? blockScene(tokens, dice)
                                            : transparentScene(tokens, dice)};
    if (kind >= ModernInputCell && tokens == 4)
        suggestGoal(secret.first, kind == BlockInputCell ? Stage::BlockOutput : Stage::Weights);
    if (kind >= ModernInputCell)
        kind = InputCell;
    const Scene &scene = secret.first;
    const auto inputs = inputsOf(scene);
    const Cell input =
        dice.cellOf(scene, kind == InputCell ? inputs[dice.below(std::ssize(inputs))]
                                             : Cell(kind == OutputColumn ? Stage::V : Stage::Q, 0));
    secret.second = scene;
    setValue(secret.second, input, dice.below(2) == 0 ? 37.5 : -21.25);
    const Cell score(Stage::Scores, 0, input.row, input.column);
    secret.hidden = kind == InputCell   ? input
                    : kind == Score     ? score
                    : kind == WeightRow ? Cell(Stage::Weights, 0, input.row)
                                        : Cell(Stage::Output, 0, Cell::all, input.column);
    if (kind != InputCell)
        secret.exposed << input;
    if (kind == WeightRow)
        for (Stage stage : {Stage::Scores, Stage::Scaled, Stage::Exp, Stage::ExpSum})
            secret.exposed << Cell(stage, 0, input.row);
    return secret;
}

// The stages whose numbers a figure shows outside its heatmaps.
QList<Stage> chartedBy(const QString &figure) {
    using enum Stage;
    if (figure == "chart:queries-keys" || figure == "page:scores/sums")
        return {Q, K};
    if (figure == "chart:row" || figure == "page:softmax/bars" || figure == "page:softmax/motion")
        return {Scaled};
    if (figure == "flow")
        return {Q, K, V, Scores};
    if (figure == "page:rope")
        return {Q, K, Scores};
    if (figure == "page:cache")
        return {Q, K, V};
    if (figure.endsWith("what-if"))
        return {Q};
    if (figure == "chart:values" || figure == "chart:before-after" ||
        figure == "page:output/sums" || figure == "page:output/motion")
        return {V};
    return {};
}

bool showsAny(const Picture &picture, const Frame &frame, const QList<Cell> &regions) {
    QList<Cell> shown;
    for (const Grid &grid : picture.grids)
        shown << Cell(grid.stage, grid.head);
    for (Stage stage : chartedBy(frame.view().figure))
        shown << Cell(stage, frame.head());
    if (const auto &selection = frame.view().selection)
        shown << *selection << operandsOf(frame.scene(), *selection);
    return std::any_of(regions.begin(), regions.end(), [&](const Cell &region) {
        return std::any_of(shown.begin(), shown.end(),
                           [&](const Cell &part) { return part.overlaps(region); });
    });
}

// A raster holds its whole matrix, and paints the cells that its mask allows.
bool paintsAlike(const Raster &a, const Raster &b) {
    Raster twin = b;
    twin.values = a.values;
    twin.minus = a.minus;
    if (!(a == twin) || a.minus.empty() != b.minus.empty())
        return false;
    for (int row = a.rows.first; row < a.rows.end(); ++row)
        for (int column = a.columns.first; column < a.columns.end(); ++column)
            if (a.mask.allows(row, column) &&
                (a.values(row, column) != b.values(row, column) ||
                 (!a.minus.empty() && a.minus(row, column) != b.minus(row, column))))
                return false;
    return true;
}

// Where two pictures first differ; empty if they do not.
QString differenceOf(const Picture &a, const Picture &b) {
    const auto sameItem = [](const Item &x, const Item &y) {
        const auto *first = std::get_if<Raster>(&x.content),
                   *second = std::get_if<Raster>(&y.content);
        return x.bounds == y.bounds && (first && second ? paintsAlike(*first, *second) : x == y);
    };
    const auto sameSpot = [](const Hotspot &x, const Hotspot &y) {
        return std::tie(x.rect, x.tip, x.action, x.cell, x.figure, x.index) ==
               std::tie(y.rect, y.tip, y.action, y.cell, y.figure, y.index);
    };
    const auto sameGrid = [](const Grid &x, const Grid &y) {
        return std::tie(x.stage, x.head, x.rows, x.columns, x.rect) ==
               std::tie(y.stage, y.head, y.rows, y.columns, y.rect);
    };
    if (a.layers.size() != b.layers.size())
        return "the number of layers";
    for (std::size_t index = 0; index < a.layers.size(); ++index)
        if (a.layers[index].key != b.layers[index].key ||
            !std::ranges::equal(a.layers[index].items, b.layers[index].items, sameItem))
            return a.layers[index].key;
    return !std::ranges::equal(a.hotspots, b.hotspots, sameSpot) ? "hotspots"
           : !std::ranges::equal(a.grids, b.grids, sameGrid)     ? "grids"
                                                                 : "";
}

// The four bits of `parts` add a selection, a followed query, a baseline and a revealed region.
View viewOf(const Secret &secret, const QString &figure, int head, int parts, Dice &dice) {
    const Scene &scene = secret.first;
    View view{.figure = figure, .head = head, .hidden = {secret.hidden}};
    const auto anyCell = [&] {
        for (;;)
            if (const Stage stage = allStages()[dice.below(std::ssize(allStages()))].stage;
                hasStage(scene, stage, view.head))
                return dice.cellOf(scene, {stage, view.head});
    };
    if (parts & 1) {
        Cell &cell = view.selection.emplace(anyCell());
        // The hidden row is where most could go wrong.
        if (secret.hidden.row != Cell::all && dice.below(2) == 0)
            cell.row = std::min(secret.hidden.row, shapeOf(scene, cell.stage, cell.head).rows - 1);
    }
    if (parts & 2)
        view.follow = dice.below(scene.queryCount());
    if (parts & 4)
        view.comparison = dice.below(2) == 0 ? Comparison::Change : Comparison::SideBySide;
    if (parts & 8)
        view.revealed << anyCell();
    return view;
}

} // namespace

class TestHiddenValues : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void changingWhatIsHiddenChangesNoPicture_data() {
        QTest::addColumn<int>("kind");
        QTest::addColumn<int>("tokens");
        QTest::addColumn<int>("seed");
        const char *names[]{"input", "score", "weights", "output", "rope and shared keys", "block"};
        for (int kind :
             {InputCell, Score, WeightRow, OutputColumn, ModernInputCell, BlockInputCell})
            for (int seed = 0; seed < (kind == InputCell || kind == ModernInputCell ? 12 : 4);
                 ++seed) {
                const int tokens = seed % 4 == 3 ? 70 : 3 + seed % 4;
                QTest::addRow("%s %d", names[kind], seed) << kind << tokens << 100 * kind + seed;
            }
    }
    void changingWhatIsHiddenChangesNoPicture() {
        QFETCH(int, kind);
        QFETCH(int, tokens);
        QFETCH(int, seed);
        Dice dice(seed);
        const Secret secret = secretOf(Kind(kind), tokens, dice);
        const auto first = std::make_shared<Snapshot>(secret.first);
        const auto second = std::make_shared<Snapshot>(secret.second, first.get());
        // The last head may read the hidden keys and values without owning them.
        const int head = kind == ModernInputCell && seed % 2 == 0 ? secret.first.headCount() - 1
                                                                  : secret.hidden.head;
        int compared = 0;
        QStringList leaks;
        for (const FigureInfo &figure : figuresOf(secret.first, head))
            for (int parts : {0, dice.below(16) | 1, dice.below(16) | 4}) {
                const View view = viewOf(secret, figure.name, head, parts, dice);
                const Theme &theme = Theme::of(Theme::Kind(dice.below(3)));
                const auto pictureOf = [&](const SnapshotPtr &now, const SnapshotPtr &pinned) {
                    return composeFigure(Frame(now, view, pinned), theme, {.interactive = true},
                                         {1254, 750});
                };
                const Picture picture = pictureOf(first, first);
                if (showsAny(picture, Frame(first, view), secret.exposed))
                    continue;
                ++compared;
                // The change was made after pinning, or before.
                const QString leak =
                    differenceOf(picture, pictureOf(second, dice.below(2) == 0 ? first : second));
                if (!leak.isEmpty())
                    leaks << QString("%1 (parts %2): %3").arg(figure.name).arg(parts).arg(leak);
            }
        QVERIFY2(leaks.isEmpty(), qPrintable(leaks.join("; ")));
        QVERIFY(compared >= 15);

        const auto unhidden = [&](const SnapshotPtr &snapshot) {
            return composeFigure(
                Frame(snapshot, {stageInfo(secret.hidden.stage).name, secret.hidden.head}),
                Theme::of(Theme::Light), {}, {1254, 750});
        };
        // Unhidden, the change shows, unless it falls on a masked or saturated weight.
        QVERIFY(kind == WeightRow || !differenceOf(unhidden(first), unhidden(second)).isEmpty());
    }
};

QTEST_MAIN(TestHiddenValues)
#include "tst_hidden_values.moc"
