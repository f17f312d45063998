#include "core/graph/snapshot.h"
#include "core/io/scene/examples.h"
#include "core/io/scene/scene_file.h"
#include "core/lesson/edits.h"
#include "core/lesson/lesson_play.h"
#include "core/model/layer_scene.h"
#include "core/scene/inputs.h"
#include "core/scene/validate.h"
#include "tests/core/model/fixtures.h"
#include "tests/core/model/observe.h"

#include <QTest>

using namespace attention;

class TestModelScenes : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMatrixIsMadeOnceAndOnlyIfItIsRead() {
        int made = 0;
        const Matrix numbers{{1, -2}, {3, 4}};
        const auto make = [&] {
            ++made;
            return Matrix(numbers);
        };
        Scene scene = layerScene(*runModel(Model::open(fixture("tiny-gpt2")), {"a cat"}), {0});
        Matrix &up = scene.blockWeights.up;
        up = Matrix::deferred(up.rows(), up.columns(), up.extent(), [&made, own = up] {
            ++made;
            return own.transposed().transposed();
        });
        validateScene(scene);
        Snapshot(scene).matrix(Stage::Weights, 0);

        const Matrix first = Matrix::deferred(2, 2, numbers.extent(), make);
        Matrix copy = first;
        QVERIFY(copy == first && first != Matrix::deferred(2, 2, {0, 1}, make));
        QCOMPARE(first.largestMagnitude(), 4);
        QCOMPARE(made, 0);
        copy.set(0, 0, 9);
        QVERIFY(first == numbers && copy != first && copy.largestMagnitude() == 9);
        QCOMPARE(made, 1);
    }

    void aLayersMatricesKnowTheirExtents() {
        for (const QString name : {"tiny-gpt2", "tiny-t5-gated", "tiny-dinov2"}) {
            const ModelPtr model = Model::open(fixture(name));
            const ModelRunPtr run =
                runOf(model, expectedOf(name)["runs"].toArray().last(), fixture(name));
            const Scene scene = layerScene(*run, {1});
            QVERIFY(scene.blockWeights.down.isDeferred());
            for (const Cell &input : inputsOf(scene)) {
                const Matrix &matrix = *inputMatrix(scene, input);
                QCOMPARE(matrix.extent().lowest, matrix.transposed().extent().lowest);
                QCOMPARE(matrix.extent().highest, matrix.transposed().extent().highest);
            }
        }
    }

    void editsOfTokensLastAsLongAsTheTokens() {
        const ModelPtr model = Model::open(fixture("tiny-gpt2"));
        const auto sceneOf = [&](const QString &text) {
            return layerScene(*runModel(model, {text}), {1});
        };
        Scene edited = sceneOf("the cat");
        const int last = edited.queryCount() - 1;
        setValue(edited, {Stage::X, 0, last, 2}, 9);
        toggleMasked(edited, last, 0);
        const Scene fresh = sceneOf("the cat sat"), longer = withEditsOf(fresh, edited);
        QVERIFY(fresh.outputWeights.sharesDataWith(edited.outputWeights));
        Scene expected = fresh;
        setValue(expected, {Stage::X, 0, last, 2}, 9);
        toggleMasked(expected, last, 0);
        QVERIFY(longer == expected);
        const Scene other = sceneOf("one two three");
        QVERIFY(withEditsOf(other, edited).group.x == other.group.x);

        removeEntry(edited, Axis::Queries, 0, 0);
        VERIFY_REFUSED(interventionOf(edited), "its tokens are no longer the model’s");
    }

    void aFileKeepsWhatItsStepsAndEditsNeed() {
        const ModelPtr model = Model::open(fixture("tiny-t5"));
        const auto sceneOf = [&](const QString &text, ModelLayer layer) {
            return layerScene(*runModel(model, {.text = text, .target = "the cat"}), layer);
        };
        Scene scene = sceneOf("one", {0});
        setValue(scene, {Stage::WQ, 0, 0, 0}, 3);
        const ModelLayer cross{1, AttentionKind::Cross};
        const QList<Step> steps{
            {.page = "sentence", .scene = SharedScene(sceneOf("a cat", cross))},
            {.page = "page:projections", .scene = SharedScene(sceneOf("a cat", {1}))},
            {.page = "page:projections", .scene = SharedScene(sceneOf("a cat sat down", {1}))},
            {.caption = "{up[#1,#1]}",
             .page = "weights",
             .scene = SharedScene(sceneOf("two", cross))}};
        scene.lesson.steps = steps;
        const QByteArray file = serialiseScene(portableScene(scene));
        const Scene read = parseScene(file);
        QVERIFY(SharedScene(read) == SharedScene(scene) && !isPredictionCurrent(read));
        QCOMPARE(file.count("weights_of"), 1);
        for (int index = 0; index < steps.size(); ++index) {
            const Scene &saved = *read.lesson.steps[index].scene, &whole = *steps[index].scene;
            QCOMPARE(saved.group.x.empty(), index == 0);
            QCOMPARE(saved.hasFeedForward(), index == 3);
            QVERIFY(saved.model == whole.model && isAsModelGave(saved) &&
                    isPredictionCurrent(saved));
            VERIFY_CLOSE(largestDifference(Snapshot(saved).matrix(Stage::Output, 1),
                                           Snapshot(whole).matrix(Stage::Output, 1)));
        }
    }

    // The large matrix is never read, so it takes no memory.
    void aLessonTooLargeForAFileKeepsItsEdits() {
        const Scene small = layerScene(*runModel(Model::open(fixture("tiny-gpt2")), {"a"}), {0});
        const Matrix large = Matrix::uninitialized(2048, 2048); // 23 MB in a file
        Scene scene = small;
        for (int index = 0; index < 7; ++index) {
            Scene layer = small;
            layer.blockWeights.up = layer.blockWeights.down = large;
            layer.blockWeights.gain1.set(0, 0, index);
            layer.model->given = SharedScene(layer);
            if (index == 6)
                layer.blockWeights.gain2.set(0, 0, 5);
            scene.lesson.steps << Step{.page = "page:block", .scene = SharedScene(layer)};
        }
        QList<bool> whole;
        const Scene portable = portableScene(scene);
        for (const Step &step : portable.lesson.steps)
            whole << step.scene->hasFeedForward();
        QCOMPARE(whole, QList<bool>({true, true, true, false, false, false, true}));
        VERIFY_CONTAINS(lossInSaving(scene), "in 3 steps: 4, 5, 6.");
        scene.lesson.steps.remove(3, 3);
        QCOMPARE(lossInSaving(scene), "");
    }

    void aSavedSceneNeedsNoModel() {
        const QJsonObject recorded = variants()["unchanged"].toObject();
        const Scene scene = layerScene(
            *runModel(Model::open(fixture("tiny-gpt2-half")), {recorded["text"].toString()}), {1});
        const Scene saved = parseScene(serialiseScene(portableScene(scene)));
        QVERIFY(saved.group.x.empty() && saved.outputWeights.empty());
        QVERIFY(saved.model == scene.model);
        QCOMPARE(saved.model->name, "tiny-gpt2-half");
        QCOMPARE(saved.model->layer.layer, 1);
        QCOMPARE(saved.headCount(), 3);
        const Snapshot snapshot(saved);
        for (int head = 0; head < saved.headCount(); ++head) {
            QVERIFY(largestError(snapshot.matrix(Stage::Weights, head), recorded["weights"][head]) <
                    1e-5);
            QVERIFY(largestError(snapshot.matrix(Stage::Output, head), recorded["outputs"][head]) <
                    1e-5);
        }
        QVERIFY(portableScene(saved) == saved);
        const Scene dinner = readSceneFile("dinner.json");
        QVERIFY(portableScene(dinner) == dinner);
    }

    void theExampleShowsWhatItsLessonSays() {
        const Scene scene = loadExample("real-model");
        QVERIFY(lessonProblems(scene).isEmpty());
        const Snapshot snapshot(scene);
        const auto weightsAt = [&](int step) {
            return snapshot.matrix(Stage::Weights, scene.lesson.steps[step].head);
        };
        QVERIFY(weightsAt(1)(7, 2) > 0.2);
        for (int query = 1; query < scene.queryCount(); ++query)
            QVERIFY(weightsAt(2)(query, query - 1) > 0.9);
        QVERIFY(weightsAt(3)(9, 0) > 0.9);
    }
};

QTEST_GUILESS_MAIN(TestModelScenes)
#include "tst_model_scenes.moc"
