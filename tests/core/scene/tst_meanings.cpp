#include "core/io/scene/examples.h"
#include "core/io/tables/table_load.h"
#include "core/lesson/edits.h"
#include "core/lesson/lesson_play.h"
#include "core/scene/random_scene.h"
#include "core/teach/sentences.h"
#include "tests/checks.h"
#include "tests/tables.h"

using namespace attention;

class TestMeanings : public QObject {
    Q_OBJECT

    const Scene m_dinner = loadExample("dinner");

    QString forgottenIn(const Scene &scene) const {
        QStringList labels = m_dinner.glossary.keys();
        labels.removeIf([&](const QString &label) { return scene.glossary.contains(label); });
        return labels.join(' ');
    }

private Q_SLOTS:
    void aNewNameKeepsTheMeaningOnlyIfAsked() {
        Scene scene = m_dinner;
        renameEntry(scene, Axis::QueryColumns, 0, 0, "Blockbuster");
        QCOMPARE(forgottenIn(scene), "street-stall");
        QVERIFY(!scene.glossary.contains("Blockbuster"));

        scene = m_dinner;
        renameEntry(scene, Axis::QueryColumns, 0, 0, "stall", Meaning::Keep);
        renameEntry(scene, Axis::Features, 0, 0, "hot", Meaning::Keep);
        QCOMPARE(forgottenIn(scene), "street-stall");
        QCOMPARE(scene.glossary["stall"], m_dinner.glossary["street-stall"]);
    }

    void aColumnsMeaningGoesWithATraitThatItRestsOn() {
        Scene removed = m_dinner, renamed = m_dinner, moved = m_dinner;
        removeEntry(removed, Axis::Features, 0, 0);
        renameEntry(renamed, Axis::Features, 0, 0, "horror");
        moveEntry(moved, Axis::Features, 0, 0, 3);
        QCOMPARE(forgottenIn(removed), "info-sichuan knows-street-stall street-stall");
        QCOMPARE(forgottenIn(renamed), forgottenIn(removed));
        QCOMPARE(forgottenIn(moved), "");
    }

    void randomDecodersMeanNothing() {
        Scene scene = loadExample("sentence");
        randomiseWeights(scene, 1);
        QCOMPARE(scene.glossary.keys().join(' '), "finance vague water"); // These are features.
    }

    void anImportDropsWhatDescribedTheOldNumbers() {
        const auto loaded = [&](Stage stage, const Table &table) {
            return applyLoads(m_dinner, {{stage, 0, "table", table}}, WeightsLayout::InOut);
        };
        QVERIFY(loaded(Stage::WV, {m_dinner.heads[0].value.weights}).scene == m_dinner);

        const LoadResult values = loaded(Stage::WV, {Matrix(6, 3, 0.5)});
        QCOMPARE(forgottenIn(values.scene), "info-budget info-sichuan info-upscale");
        VERIFY_CONTAINS(values.notes.join(' '), "The meanings of \"info-budget\"");
        QVERIFY(!values.scene.story.contains("reading:output") &&
                values.scene.story.contains("reading:q"));

        const Scene people = loaded(Stage::X, parseTable("name,age,height,c,d,e,f\n"
                                                         "Ann,71,160,1,1,1,1\n"
                                                         "Bo,20,190,1,1,1,1"))
                                 .scene;
        QVERIFY(people.glossary.isEmpty());
        QCOMPARE(strongestFeatures(people, Stage::X, 0), QStringList{"age"});
    }

    void aLabelTypedAsAPlainWordIsMarked() {
        Scene scene = m_dinner;
        scene.lesson.steps = {{.caption = "upscale, info-upscale {if n = 3 | or upscale}"}};
        renameEntry(scene, Axis::QueryColumns, 0, 1, "Drama");
        QCOMPARE(scene.lesson.steps[0].caption,
                 "{was upscale}, info-upscale {if n = 3 | or {was upscale}}");
        QCOMPARE(lessonProblems(scene).size(), 2);
        renameEntry(scene, Axis::QueryColumns, 0, 0, "upscale"); // Another column takes the name.
        QCOMPARE(lessonProblems(scene).size(), 2);
    }
};

QTEST_GUILESS_MAIN(TestMeanings)
#include "tst_meanings.moc"
