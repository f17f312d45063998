#include "core/io/scene/scene_file.h"
#include "core/scene/random_scene.h"
#include "core/teach/exercise.h"
#include "core/teach/explain.h"
#include "tests/checks.h"

using namespace attention;

namespace {

// Every token has the same query and key.
Scene repeated(const Row &row, int tokens, Positions positions) {
    const Matrix rows =
        Matrix::generate(tokens, int(row.size()), [&](int, int j) { return row[j]; });
    Scene scene;
    scene.heads = {{.query = {.direct = rows}, .key = {.direct = rows}, .value = {.direct = rows}}};
    for (int token = 0; token < tokens; ++token)
        scene.group.tokens << QString(QChar('a' + token));
    scene.options.positions = positions;
    return scene;
}

} // namespace

class TestRope : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachPairingTurnsItsOwnColumns() {
        // With the base 100 and four columns, the pairs turn by 1 and 0.1 radians a place.
        const auto turned = [](Positions positions) {
            Scene scene = repeated({1, 0, 0, 2}, 3, positions);
            scene.options.ropeBase = 100;
            return Snapshot(parseScene(serialiseScene(scene))).values(Stage::KRotated, 0).row(2);
        };
        const Row halves{std::cos(2), -2 * std::sin(0.2), std::sin(2), 2 * std::cos(0.2)};
        const Row neighbours{std::cos(2), std::sin(2), -2 * std::sin(0.2), 2 * std::cos(0.2)};
        for (int column = 0; column < 4; ++column) {
            QCOMPARE(turned(Positions::Rope)[column], halves[column]);
            QCOMPARE(turned(Positions::RopeInterleaved)[column], neighbours[column]);
        }
    }

    void aScoreDependsOnDistanceAlone() {
        for (const Positions positions : {Positions::Rope, Positions::RopeInterleaved}) {
            const Snapshot snapshot(repeated({0.3, -1, 2, 0.5, 0.7}, 6, positions));
            const Values scores = snapshot.values(Stage::Scores, 0);
            QCOMPARE(scores(5, 3), scores(2, 0));
            QVERIFY(std::abs(scores(2, 0) - scores(2, 1)) > 0.01);
            QCOMPARE(snapshot.value({Stage::Q, 0, 5, 0}), 0.3);
            QCOMPARE(snapshot.value({Stage::QRotated, 0, 5, 4}), 0.7); // It has no partner.
        }
    }

    void movingEveryoneAlongTurnsTheArrowsAndKeepsTheScores() {
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            Scene scene = randomScene({40, 3, 2 + int(seed % 5), 1}, seed);
            scene.options.positions = seed % 2 == 0 ? Positions::Rope : Positions::RopeInterleaved;
            const Snapshot before(scene);
            scene.options.firstPosition = 3 + 1000 * int(seed);
            const Snapshot after(scene);
            QVERIFY(before.matrix(Stage::KRotated, 0) != after.matrix(Stage::KRotated, 0));
            const Matrix old = before.matrix(Stage::Scores, 0),
                         now = after.matrix(Stage::Scores, 0);
            for (int index = 0; index < old.size(); ++index)
                QVERIFY(std::abs(old(index / 40, index % 40) - now(index / 40, index % 40)) < 1e-9);
        }
    }

    void itTracesHidesAndIsWorkedByHand() {
        const Scene scene = repeated({1, 2}, 2, Positions::Rope);
        const Cell cell(Stage::QRotated, 0, 1, 0);
        const Frame frame(std::make_shared<Snapshot>(scene), {.hidden = {{Stage::K, 0, 1, 1}}});
        QCOMPARE(
            toText(explain(frame, cell).equation(Explanation::Named)),
            "Q′[b, q1] = 1.000 × cos(1 / 10000^(0 / 2)) − 2.000 × sin(1 / 10000^(0 / 2)) ≈ −1.143");
        QCOMPARE(operandsOf(scene, cell), (QList<Cell>{{Stage::Q, 0, 1, 0}, {Stage::Q, 0, 1, 1}}));
        QCOMPARE(frame.shown({Stage::KRotated, 0, 1, 0}), "?");
        QCOMPARE(frame.shown({Stage::Scores, 0, 0, 0}), "5.000");

        const Exercise exercise = makeExercise(scene, {.blanks = {Stage::QRotated}});
        QCOMPARE(exercise.tables.back().values, (Matrix{{1, 2}, {-1.14, 1.92}}));
    }
};

QTEST_APPLESS_MAIN(TestRope)
#include "tst_rope.moc"
