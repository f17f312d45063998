#include "core/io/scene/examples.h"
#include "core/lesson/lesson_play.h"
#include "core/scene/wording.h"
#include "core/teach/explain.h"
#include "tests/layered_scene.h"
#include "tests/ui/render/modern_scene.h"
#include "tests/ui/render/picture_items.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/figure.h"

#include <QTest>

using namespace attention;

namespace {

Picture pictureOf(const Scene &scene, const View &view) {
    return composeFigure(Frame(std::make_shared<Snapshot>(scene), view), Theme::of(Theme::Light),
                         {.interactive = true}, {1254, 750});
}

} // namespace

class TestCatalog : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void namesAndKeysAreUnique() {
        QStringList names, keys;
        for (const FigureInfo &figure : allFigures()) {
            QVERIFY2(figure.draw && !figure.title.isEmpty(), qPrintable(figure.name));
            names << figure.name;
            if (!figure.key.isEmpty())
                keys << figure.key;
        }
        QCOMPARE(names.removeDuplicates(), 0);
        QCOMPARE(keys.join(""), "TF0123456789");
        QCOMPARE(names.first(), View().figure);
    }

    void aStoryMayReplaceJustTheProseThatThereIs() {
        QStringList withProse, accepted = proseKeys();
        for (const FigureInfo &figure : allFigures())
            if (!figure.prose.isEmpty())
                withProse << figure.name;
        withProse.sort();
        accepted.sort();
        QCOMPARE(accepted, withProse);

        Scene scene = loadExample("dinner");
        scene.story = {{"page:projections", "Ours"}, {"weights", "A subtitle"}};
        QCOMPARE(proseOf(scene, figureNamed(scene, 0, "page:projections/k")), "Ours");
        QCOMPARE(proseOf(scene, figureNamed(scene, 0, "weights")), "");
    }

    void aMissingFigureIsReportedAndGivesWayToTheTable() {
        for (const QString &name : exampleNames())
            QCOMPARE(lessonProblems(loadExample(name), figureNamed).value(0).message, QString());
        Scene scene = loadExample("dinner");
        for (const char *name : {"page:combined", "nonsense"}) {
            scene.lesson.steps = {{.page = name}};
            QVERIFY(lessonProblems(scene, figureNamed)
                        .value(0)
                        .message.startsWith("page: this scene has no figure"));
            QCOMPARE(fitted({name}, scene).figure, "table");
            QCOMPARE(pictureOf(scene, {name}).texts(), pictureOf(scene, {}).texts());
        }
    }

    void keysFollowTheQueriesZoomWhereTheyShareLabels() {
        const Scene scene = randomScene({12, 4, 2, 2, 1}, 1);
        View view{.framing = {.zoom = {{Axis::Queries, {2, 5}}}}};
        for (const auto &[figure, rows] :
             {std::pair("page:projections/v", Span{2, 5}), {"page:output", Span{0, 12}}}) {
            view.figure = figure;
            const Picture picture = pictureOf(scene, view);
            QCOMPARE(picture.gridOf({Stage::V, 0, 3, 0})->rows, rows);
        }
    }

    void aStagesHomeShowsIt() {
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            const Scene scene = seed < 4    ? variedScene(seed, 4)
                                : seed < 12 ? modernScene(seed, 4)
                                            : layeredScene(seed);
            const int head = scene.headCount() - 1;
            for (const StageInfo &info : allStages()) {
                // Without W_O, the page has the same numbers under the name of the result.
                if (!hasStage(scene, info.stage, head) ||
                    (info.stage == Stage::Concat && scene.outputWeights.empty()))
                    continue;
                const QString home = homeFigure(scene, info.stage, head);
                QVERIFY2(pictureOf(scene, {home, head}).gridOf({info.stage, head, 0, 0}),
                         qPrintable(QString("seed %1: %2 in %3").arg(seed).arg(info.name, home)));
            }
        }
    }

    void aScoreLeadsToTheRotatedQueriesAndKeys() {
        const Scene scene = modernScene(2, 4);
        const int head = scene.headCount() - 1;
        const Cell score(Stage::Scores, head, 0, 0);
        const QList<Cell> operands = operandsOf(scene, score);
        QCOMPARE(operands, QList<Cell>({{Stage::QRotated, head, 0}, {Stage::KRotated, head, 0}}));
        for (const char *figure : {"overview", "page:scores", "page:full-picture"}) {
            const Picture picture = pictureOf(scene, {figure, head, score});
            for (const Cell &operand : operands)
                QVERIFY2(picture.gridOf(operand.at(0, 0)), figure);
            // A click on a shared key in the arithmetic stays with this head.
            QVERIFY(std::ranges::any_of(picture.hotspots, [&](const Hotspot &spot) {
                return spot.action == Hotspot::GoTo && operands[1].overlaps(spot.cell);
            }));
        }
        QVERIFY(textsIn(pictureOf(scene, {"heads"}), "prose").join(' ').contains("share"));
    }
};

QTEST_MAIN(TestCatalog)
#include "tst_catalog.moc"
