#include "core/base/limits.h"
#include "core/graph/cell_address.h"
#include "core/io/scene/scene_file.h"
#include "core/lesson/edits.h"
#include "core/lesson/layer_edits.h"
#include "core/lesson/lesson_play.h"
#include "core/lesson/lesson_record.h"
#include "core/lesson/phrase.h"
#include "core/lesson/steering.h"
#include "core/teach/frame.h"
#include "core/teach/placeholders.h"
#include "tests/checks.h"
#include "tests/layered_scene.h"

#include <cmath>

using namespace attention;

namespace {

QString problemsOf(const Scene &scene) {
    QStringList lines;
    for (const LessonProblem &problem : lessonProblems(scene))
        lines << QString::number(problem.step) + ' ' + problem.message;
    return lines.join('\n');
}

QString captionAt(const Scene &scene, int step) {
    return fillPlaceholders(
        scene.lesson.steps[step].caption,
        {Snapshot(sceneAtStep(scene, step)), viewOfStep(sceneAtStep(scene, step), 0).head});
}

Matrix combined(const Scene &scene) {
    return Snapshot(scene).matrix(Stage::Combined, 0);
}

// One edit of structure, chosen at random.
void editAtRandom(Scene &scene, std::mt19937 &random) {
    const auto below = [&](qsizetype count) { return int(random() % count); };
    const QStringList names{"",   "t1",   "T1", "n",    "max x", "a,b",
                            "#1", "{\"}", "q1", "x[1]", "key c1"};
    const int head = below(scene.headCount());
    const auto axis = Axis(below(int(Axis::ValueColumns) + 1));
    const int length = axisLength(scene, axis, head);
    const int index = below(length), other = below(length), choice = below(16);
    if (choice < 4)
        moveEntry(scene, axis, head, index, other);
    else if (choice < 8)
        renameEntry(scene, axis, head, index, names[below(names.size())]);
    else if (choice < 11 && length > 1)
        removeEntry(scene, axis, head, index);
    else if (choice < 13)
        appendEntry(scene, axis, head);
    else if (choice == 13)
        scene.headCount() > 1 ? removeHead(scene, head) : appendHead(scene);
    else if (choice == 14)
        setOutputWeights(scene, scene.outputWeights.empty());
    else
        setCrossAttention(scene, true);
}

// A step for each input, which sets one cell of it to a number found nowhere else and quotes
// that cell, by label or by position, in a scene shown in reverse.
void addMarkerSteps(Scene &scene, std::mt19937 &random) {
    Scene reversed = scene;
    Sources order = unchangedOrder(scene.queryCount());
    std::reverse(order.begin(), order.end());
    rearrange(reversed, Axis::Queries, 0, order);
    for (const StageInfo &info : allStages()) {
        if (!hasStage(scene, info.stage, 0)) // So that a new stage does not change the draws.
            continue;
        Cell cell(info.stage, int(random() % scene.headCount()));
        if (!cell.isInputOf(scene) || !hasCell(scene, cell))
            continue;
        const Shape shape = shapeOf(scene, cell.stage, cell.head);
        cell.row = int(random() % shape.rows);
        cell.column = int(random() % shape.columns);
        Scene shown = random() % 2 == 0 ? scene : reversed;
        const double old = Snapshot(shown).value(cell);
        setValue(shown, cell, 77);
        const View view{.head = int(random() % scene.headCount()), .selection = cell};
        Step step = stepFromView(scene, shown, view);
        const QString position = QString("%1[#%2,#%3]@%4")
                                     .arg(info.name)
                                     .arg(cell.row + 1)
                                     .arg(cell.column + 1)
                                     .arg(cell.head + 1);
        step.caption = '{' + formatCell(shown, cell, view.head) + ":0} {" + position + ":0}";
        step.notes = QString::number(old);
        scene.lesson.steps << step;
    }
}

} // namespace

class TestLessonsAndEdits : public QObject {
    Q_OBJECT

    const Scene m_dinner = readSceneFile("dinner.json");
    const Scene m_full = readSceneFile("every-key.json");

    Scene dinnerWith(const Step &step) const {
        Scene scene = m_dinner;
        scene.lesson.steps << step;
        return scene;
    }

private Q_SLOTS:
    void aStepChangesAndReordersTheScene() {
        QCOMPARE(problemsOf(m_full), "");
        const Scene shown = sceneAtStep(m_full, 0);
        QCOMPARE(shown.group.tokens, (QStringList{"cat", "the", "the"}));
        QCOMPARE(shown.group.x, (Matrix{{0.5, 0.1}, {0.25, 1e-7}, {0, 1}}));
        QCOMPARE(shown.heads[1].query.direct, (Matrix{{2}, {3}, {1}}));
        QCOMPARE(shown.heads[1].key.direct, (Matrix{{1}, {4}}));
        QCOMPARE(shown.options.mask.allowed, QByteArray("\1\1\1\0\0\1", 6));
        QVERIFY(shown.options.scale.kind == Scale::None && shown.options.temperature == 2 &&
                shown.options.positions == Positions::None);

        const Cell covered(Stage::V, 0, Cell::all, 1), row(Stage::Weights, 1, 0),
            output(Stage::Output, 1);
        const View expected{"page:softmax",
                            1,
                            Cell(Stage::Weights, 1, 0, 0),
                            0,
                            Cell(Stage::X, 0, 1, 0),
                            {covered, row, output},
                            {},
                            {covered},
                            3,
                            Comparison::Change};
        QCOMPARE(viewOfStep(sceneAtStep(m_full, 0), 0), expected);
        QCOMPARE(viewOfStep(sceneAtStep(m_full, 0), 1).hidden, (QList{covered, output}));
        QCOMPARE(viewOfStep(sceneAtStep(m_full, 0), 9).hidden, QList{covered});
    }

    void aRecordedStepPlaysBack() {
        Scene scene = m_full;
        const Scene shown = sceneAtStep(scene, 0);
        const View view = viewOfStep(sceneAtStep(scene, 0), 0);
        scene.lesson.steps << stepFromView(scene, shown, view);
        Scene again = sceneAtStep(scene, 1);
        again.lesson = shown.lesson;
        QCOMPARE(again, shown);
        View asked = view;
        asked.covered.clear(); // A new step reveals all that it hides.
        QCOMPARE(viewOfStep(sceneAtStep(scene, 1), 0), asked);
        QCOMPARE(stepFromView(m_dinner, m_dinner, {"overview"}), Step{.changes = {.decimals = 3}});
        QVERIFY(stepFromView(m_dinner, m_full, {}).scene == SharedScene(m_full));
    }

    void whatDoesNotResolveIsSkippedAndReported() {
        OptionChanges tooSmall;
        tooSmall.mask = Mask{Mask::Custom, 1, "\1"};
        const Scene scene = dinnerWith({.caption = "{Bob}",
                                        .page = "page:combined",
                                        .head = 4,
                                        .select = "x[Bob,spicy]",
                                        .follow = "Bob",
                                        .slider = "q[#1,#1]@1",
                                        .hide = {"w_o"},
                                        .cover = {"["},
                                        .changes = {.values = {{"x[Alex,salty]", 1}},
                                                    .options = tooSmall,
                                                    .order = {"Emma", "Alex"}}});
        QVERIFY(SharedScene(sceneAtStep(scene, 0)) == SharedScene(scene));
        View view = viewOfStep(sceneAtStep(scene, 0), 0);
        QVERIFY(Frame(std::make_shared<Snapshot>(scene), view).isHidden({Stage::Weights, 0, 0, 0}));
        view.hidden = view.covered = {};
        QCOMPARE(view, View{"page:combined"});
        QCOMPARE(parseScene(serialiseScene(scene)), scene);
        for (const char *key : {"caption", "head", "select", "follow", "slider", "hide", "cover",
                                "set", "mask", "order"})
            QVERIFY2(problemsOf(scene).contains(QString("0 ") + key), key);
        QVERIFY(problemsOf(dinnerWith({.changes = {{{"x[#1,#1]", 1e200}}}})).contains("overflows"));
        QCOMPARE(
            problemsOf(dinnerWith({.select = "p[Emma,cozy]",
                                   .changes = {.options = {.positions = Positions::Sinusoidal}}})),
            "");
    }

    void blendingGlidesInputsAndTemperature() {
        Scene to = m_dinner;
        to.group.x.set(1, 0, 0.91);
        to.options.temperature = 4;
        to.options.mask.kind = Mask::Causal;
        const Scene half = blendScenes(m_dinner, to, 0.5);
        QCOMPARE(half.group.x(1, 0), 0.51);
        QVERIFY(half.group.x(0, 0) == 0.98 && half.options.temperature == 2 &&
                half.options.mask == to.options.mask);
        QVERIFY(half.heads[0].key.weights.sharesDataWith(to.heads[0].key.weights));
        QCOMPARE(blendScenes(m_dinner, to, 0).group, m_dinner.group);
        QCOMPARE(blendScenes(m_dinner, to, 1), to);
        moveEntry(to, Axis::Queries, 0, 0, 1);
        QCOMPARE(blendScenes(m_dinner, to, 0.5), to);
        QCOMPARE(blendScenes(m_dinner, m_full, 0.5), m_full);
    }

    void renamingRewritesLessonStoryAndGlossary() {
        Scene scene =
            dinnerWith({.caption = "{Emma}: {weights[Emma, Alex]:%} {{Emma}} { x[Alex, cozy] }",
                        .follow = "Emma"});
        scene.story["page:scores"] = "{q[Emma,upscale]}";
        scene.glossary["upscale"] = "Calm and smart";
        renameEntry(scene, Axis::Keys, 0, 1, "n");
        renameEntry(scene, Axis::QueryColumns, 0, 1, "posh, dear", Meaning::Keep);
        QCOMPARE(scene.lesson.steps[0].caption,
                 "{\"n\"}: {weights[n,Alex]:%} {{Emma}} { x[Alex, cozy] }");
        QCOMPARE(scene.story["page:scores"], "{q[n,\"posh, dear\"]}");
        QCOMPARE(scene.glossary.keys(), QStringList{"posh, dear"});
        renameEntry(scene, Axis::Queries, 0, 1, "Alex");
        QCOMPARE(captionAt(scene, 0), "Alex: 43% {Emma} 0.120");
        QCOMPARE(scene.lesson.steps[0].follow, "#2");
    }

    void whatWasRemovedNeverPointsElsewhere() {
        Scene scene = dinnerWith({.caption = "{Emma} {x[#2,#1]} {x[#3,#1]}",
                                  .select = "weights[Emma,Alex]",
                                  .changes = {.order = {"Alex", "Emma", "Daniel"}}});
        removeEntry(scene, Axis::Queries, 0, 1);
        appendEntry(scene, Axis::Queries, 0);
        QCOMPARE(scene.lesson.steps[0].changes.order, (QStringList{"Alex", "Daniel", "Token 3"}));
        renameEntry(scene, Axis::Queries, 0, 2, "Emma");
        QCOMPARE(captionAt(scene, 0), "? ? 0.140");
        QCOMPARE(problemsOf(scene).count("\"Emma\" has been removed"), 3);

        scene = m_full;
        removeHead(scene, 1);
        appendHead(scene);
        QVERIFY(problemsOf(scene).contains("0 head: its head has been removed"));
        QCOMPARE(captionAt(scene, 0), "Whom does cat hear? ?");
        QCOMPARE(parseScene(serialiseScene(scene)), scene);
    }

    void twoRemovedNamesakesStillSave() {
        Scene scene = readSceneFile("repeated-words.json");
        scene.lesson.steps << Step{.changes = {{{"x[#1,#1]", 1}, {"x[#4,#1]", 2}}}};
        removeEntry(scene, Axis::Queries, 0, 3);
        removeEntry(scene, Axis::Queries, 0, 0);
        QCOMPARE(parseScene(serialiseScene(scene)), scene);
    }

    void referencesSurviveAnyEdits() {
        int alive = 0, removed = 0;
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            Scene scene = variedScene(seed);
            addMarkerSteps(scene, random);
            for (int round = 0; round < 10; ++round)
                editAtRandom(scene, random);
            QCOMPARE(parseScene(serialiseScene(scene)), scene);
            for (int index = 0; index < scene.lesson.steps.size(); ++index) {
                const Step &step = scene.lesson.steps[index];
                const QString caption = captionAt(scene, index);
                const QString clue = QString("seed %1: ").arg(seed) + step.select + ' ' +
                                     step.caption + ' ' + caption;
                if (step.select.contains("removed") ||
                    !viewOfStep(sceneAtStep(scene, index), 0).selection) {
                    QVERIFY2(caption == "? ?", qPrintable(clue));
                    QVERIFY(problemsOf(scene).contains(QString("%1 select").arg(index)));
                    ++removed;
                    continue;
                }
                const Cell cell = parseCell(scene, step.select, step.head);
                QVERIFY2(Snapshot(scene).value(cell) == step.notes.toDouble(), qPrintable(clue));
                QVERIFY2(caption == "77 77", qPrintable(clue));
                ++alive;
            }
        }
        QVERIFY2(alive > 2 * removed && removed > 20,
                 qPrintable(QString("%1 alive, %2 removed").arg(alive).arg(removed)));
    }

    void masksFollowTheirTokens() {
        Scene scene = readSceneFile("masked-row.json");
        scene.lesson.steps << Step{.changes = {.options = {.mask = scene.options.mask}}};
        moveEntry(scene, Axis::Queries, 0, 1, 0);
        removeEntry(scene, Axis::Queries, 0, 2);
        appendEntry(scene, Axis::Keys, 0);
        QCOMPARE(scene.options.mask.allowed, QByteArray("\0\0\1\1\1\1\1\1\1", 9));
        QCOMPARE(scene.lesson.steps[0].changes.options.mask, scene.options.mask);

        scene = m_dinner;
        toggleMasked(scene, 0, 1);
        toggleMasked(scene, 0, 2);
        QCOMPARE(scene.options.mask.kind, Mask::Custom);
        toggleMasked(scene, 1, 2);
        QCOMPARE(scene.options.mask, Mask{Mask::Causal});
    }

    void partsComeAndGoWithoutChangingTheResult() {
        const Scene start = dinnerWith({.caption = "{k[Emma,#1]} {w_k[cozy,#2]} {Emma}"});
        for (const auto set : {setBiases, setOutputWeights, setCrossAttention}) {
            Scene scene = start;
            set(scene, true);
            QVERIFY(scene != start);
            QCOMPARE(combined(scene), combined(start));
            set(scene, false);
            QCOMPARE(scene, start);
        }
        Scene scene = m_full;
        setCrossAttention(scene, false);
        QVERIFY(problemsOf(scene).contains("\"le\" has been removed"));
        QVERIFY(maskFits(*scene.lesson.steps[0].changes.options.mask, scene));
    }

    void movingColumnsMovesTheirPartners() {
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            Scene scene = variedScene(seed);
            scene.options.positions = Positions::None;
            setOutputWeights(scene, true);
            const double before = combined(scene)(0, 0);
            const int head = scene.headCount() - 1;
            for (const Axis axis :
                 {Axis::Features, Axis::KeyFeatures, Axis::KeyColumns, Axis::ValueColumns})
                moveEntry(scene, axis, head, 0, axisLength(scene, axis, head) - 1);
            QVERIFY(std::abs(combined(scene)(0, 0) - before) < 1e-10);
        }
    }

    void anyEditOfAWholeLayerIsValidAndCanBeAStep() {
        int done = 0;
        for (std::uint32_t seed = 0; seed < 80; ++seed) {
            std::mt19937 random(seed);
            Scene saved = layeredScene(seed);
            saved.lesson.steps = {Step()};
            Scene shown = sceneAtStep(saved, 0);
            Axis axis{};
            int head = 0;
            const std::function<void()> edits[]{
                [&] { setBlock(shown, !shown.block); },
                [&] { setGate(shown, shown.blockWeights.gate.empty()); },
                [&] { setNormWeights(shown, shown.blockWeights.gain1.empty()); },
                [&] { appendLayer(shown); },
                [&] { removeLayer(shown); },
                [&] { setKeyGroups(shown, head + 1); },
                [&] { appendHead(shown); },
                [&] { removeHead(shown, head); },
                [&] { setBiases(shown, head == 0); },
                [&] { setOutputWeights(shown, shown.outputWeights.empty()); },
                [&] { setCrossAttention(shown, !shown.context); },
                [&] { appendEntry(shown, axis, head); },
                [&] { removeEntry(shown, axis, head, 0); },
                [&] { moveEntry(shown, axis, head, 0, axisLength(shown, axis, head) - 1); },
                [&] { randomiseWeights(shown, seed); },
                [&] { randomiseProfiles(shown, seed); },
                [&] { shown.options.layerNumber = shown.layerCount(); },
                [&] { shown.options.norms = !shown.options.norms; }};
            for (int turn = 0; turn < 6; ++turn) {
                axis = Axis(random() % int(Axis::Single));
                head = int(random() % shown.headCount());
                const auto edit = random() % std::size(edits);
                const QByteArray clue = QString("seed %1, edit %2").arg(seed).arg(edit).toUtf8();
                // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): an edit changes it.
                const Scene before = shown;
                if (!failureOf(edits[edit]).isEmpty()) {
                    QVERIFY2(shown == before, clue);
                    continue;
                }
                ++done;
                Step &step = saved.lesson.steps[0];
                step = recordStep(saved, step.scene, shown);
                Scene again;
                const QString failure =
                    failureOf([&] { again = sceneAtStep(parseScene(serialiseScene(saved)), 0); });
                QVERIFY2(failure.isEmpty(), clue + ": " + failure.toUtf8());
                QVERIFY2(SharedScene(again) == SharedScene(shown), clue);
            }
        }
        QVERIFY(done > 300);
    }

    void aStepKeepsItsLayer() {
        Scene scene = dinnerWith({.caption = "{w_q[cozy,#1]} {w_q[cozy,#1]@1.1}",
                                  .changes = {.options = {.layerNumber = 3}}});
        appendLayer(scene);
        appendLayer(scene);
        setValue(scene, parseCell(scene, "w_q[cozy,#1]", 0), 7);
        renameEntry(scene, Axis::Features, 0, 2, "snug");
        scene.options.layerNumber = 2;
        removeLayer(scene);
        QCOMPARE(captionAt(scene, 0), "7.000 0.120");
        QCOMPARE(restingScene(scene, scene.lesson.steps[0]).shownLayer(), 1);
        QCOMPARE(problemsOf(scene), "");
        scene.options.layerNumber = 2;
        removeLayer(scene);
        VERIFY_CONTAINS(problemsOf(parseScene(serialiseScene(scene))), "layer has been removed");
    }

    void aHeadIsRenamedInTheLayerOnShow() {
        Scene scene = m_dinner;
        appendLayer(scene);
        reword(scene, {Phrase::HeadName}, "late");
        QCOMPARE(headName(scene, 0), "late");
        QCOMPARE(scene.heads[0].name, m_dinner.heads[0].name);
    }

    void aLostRegionStaysHiddenInItsOwnLayer() {
        Scene scene = dinnerWith({.hide = {"weights[Bob,*]@1.1"}});
        appendLayer(scene);
        QCOMPARE(viewOfStep(sceneAtStep(scene, 0), 0).hidden,
                 QList{Cell(Stage::Weights, 0, Cell::all, Cell::all, -1)});
    }

    void aNormedQueryCannotBeSteered() {
        Scene scene = m_dinner;
        setHeadNorms(scene, true);
        const auto graph = Graph::of(scene);
        QVERIFY(canSteer(*graph, {Stage::Q, 0}));
        QVERIFY(!canSteer(*graph, {Stage::QNormed, 0}) && !canSteer(*graph, {Stage::KNormed, 0}));
    }

    void aHeadStaysOffWhenOthersGo() {
        Scene scene = readSceneFile("dinner.json");
        appendHead(scene);
        appendHead(scene);
        appendLayer(scene);
        scene.lesson.steps = {
            {.changes = {.options = {.headsOff = QList<HeadPlace>{{{1}, 0}, {{1}, 1}}}}}};
        switchHead(scene.options, {{1}, 2}, false);
        switchHead(scene.options, {{0}, 1}, false);
        removeHead(scene, 0);
        scene.options.layerNumber = 1;
        removeLayer(scene);
        QVERIFY(scene.options.headsOff == QList<HeadPlace>(1, {{0}, 1}));
        QVERIFY(scene.lesson.steps[0].changes.options.headsOff == QList<HeadPlace>(1, {{0}, 0}));
        QCOMPARE(Snapshot(scene).matrix(Stage::Output, 1).largestMagnitude(), 0.0);
        QVERIFY(Snapshot(scene).matrix(Stage::Output, 0).largestMagnitude() > 0);
    }

    void aRefusedEditChangesNothing() {
        const Scene start = readSceneFile("one-person.json");
        Scene scene = start;
        VERIFY_REFUSED(removeEntry(scene, Axis::Queries, 0, 0), "only one left");
        VERIFY_REFUSED(removeHead(scene, 0), "at least one head");
        VERIFY_REFUSED(moveEntry(scene, Axis::Features, 0, 0, 6), "no entry 7");
        VERIFY_REFUSED(appendEntry(scene, Axis::ConcatColumns, 0), "follow from the rest");
        VERIFY_REFUSED(setValue(scene, {Stage::Q, 0, 0, 0}, 1), "q is computed");
        VERIFY_REFUSED(setValue(scene, {Stage::X, 0, 1, 0}, 1), "no such cell");
        VERIFY_REFUSED(setValue(scene, {Stage::X, 0, 0, 0}, NAN), "finite");
        VERIFY_REFUSED(toggleMasked(scene, 0, 1), "no such cell");
        QCOMPARE(scene, start);
        const Scene largest = randomScene({limits::tokens, 1, 1, 1, limits::heads}, 1);
        scene = largest;
        VERIFY_REFUSED(appendEntry(scene, Axis::Queries, 0), "limit of 4096");
        VERIFY_REFUSED(appendHead(scene), "limit of 128");
        QCOMPARE(scene, largest);
    }
};

QTEST_GUILESS_MAIN(TestLessonsAndEdits)
#include "tst_lessons_and_edits.moc"
