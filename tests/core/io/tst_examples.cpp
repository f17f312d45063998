#include "core/graph/cell_address.h"
#include "core/graph/language_model.h"
#include "core/io/scene/examples.h"
#include "core/io/scene/scene_file.h"
#include "core/lesson/edits.h"
#include "core/lesson/lesson_play.h"
#include "core/scene/language.h"
#include "core/teach/frame.h"
#include "core/teach/placeholder_syntax.h"
#include "core/teach/placeholders.h"

#include <QRegularExpression>
#include <QTest>

#include <cmath>

using namespace attention;

namespace {

double at(const Scene &scene, const QString &address) {
    return Snapshot(scene).value(parseCell(scene, address, 0));
}

QString filled(const Scene &scene, const QString &text) {
    return fillPlaceholders(text, {Snapshot(scene)});
}

// The scene of the first step whose title holds `words`.
Scene sceneTitled(const Scene &base, const QString &words) {
    for (int step = 0; step < base.lesson.steps.size(); ++step)
        if (base.lesson.steps[step].title.contains(words))
            return sceneAtStep(base, step);
    qFatal("no step is titled %s", qPrintable(words));
}

Frame frameAt(const Scene &base, int step, qsizetype revealed) {
    const Scene scene = sceneAtStep(base, step);
    return Frame(std::make_shared<const Snapshot>(scene), viewOfStep(scene, int(revealed)));
}

QString withoutPlaceholders(const QString &text) {
    QString words;
    changedText(
        text,
        [&](const QString &plain) {
            words += plain + ' ';
            return plain;
        },
        std::identity());
    return words;
}

bool showsEveryValue(const Frame &frame, const QString &text) {
    return !frame.fill(QString(text).remove('?')).contains('?');
}

// A pretrained model's lesson has digits in names such as T5, and its tokens cannot be renamed.
void addDesignedExamples(bool withModels = false) {
    QTest::addColumn<QString>("name");
    for (const QString &name : exampleNames())
        if (withModels || !loadExample(name).model)
            QTest::newRow(qPrintable(name)) << name;
}

} // namespace

class TestExamples : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void numbersAndNamesComeFromPlaceholders_data() { addDesignedExamples(); }
    void numbersAndNamesComeFromPlaceholders() {
        QFETCH(QString, name);
        const Scene scene = loadExample(name);
        QStringList names = scene.group.tokens + scene.keyGroup().tokens;
        if (scene.language) // Its other tokens are plain English.
            names.removeIf([](const QString &word) { return word.isLower(); });
        const QRegularExpression fixed("\\d|\\b(he|she|him|his|her|" + names.join('|') + ")\\b");
        for (const Step &step : scene.lesson.steps)
            for (const QString &text : {step.title, step.caption, step.answer})
                QVERIFY2(!withoutPlaceholders(text).contains(fixed), qPrintable(text));
    }

    void everyStepReadsInFull_data() { addDesignedExamples(true); }
    void everyStepReadsInFull() {
        QFETCH(QString, name);
        constexpr int longestCaption = 150; // two lines on a 4:3 projector
        const Scene scene = loadExample(name);
        QVERIFY(scene.lesson.steps.size() >= 4);
        for (int index = 0; index < scene.lesson.steps.size(); ++index) {
            const Step &step = scene.lesson.steps[index];
            const Frame asked = frameAt(scene, index, 0);
            const Frame answered = frameAt(scene, index, step.hide.size());
            QVERIFY(!step.title.isEmpty() && !step.caption.isEmpty() && !step.notes.isEmpty());
            QVERIFY(!step.answer.isEmpty() || step.hide.isEmpty());
            for (const QString &text : {step.title, step.caption, step.notes})
                QVERIFY2(showsEveryValue(asked, text), qPrintable(text));
            QVERIFY2(showsEveryValue(answered, step.answer), qPrintable(step.answer));
            for (const QString &text : {step.caption, step.answer})
                QVERIFY2(answered.fill(text).size() <= longestCaption, qPrintable(text));
        }
    }

    void everyClickRevealsSomething_data() { addDesignedExamples(true); }
    void everyClickRevealsSomething() {
        QFETCH(QString, name);
        const Scene scene = loadExample(name);
        for (int index = 0; index < scene.lesson.steps.size(); ++index) {
            const Step &step = scene.lesson.steps[index];
            for (int click = 0; click < step.hide.size(); ++click) {
                const Frame before = frameAt(scene, index, click);
                const Cell region = parseRegion(before.scene(), step.hide[click], step.head);
                QVERIFY2(before.isHidden(region), qPrintable(step.title));
                QVERIFY2(!frameAt(scene, index, click + 1).isHidden(region),
                         qPrintable(step.title));
            }
        }
    }

    void lessonsAreSoundAndSurviveRenaming_data() { addDesignedExamples(); }
    void lessonsAreSoundAndSurviveRenaming() {
        QFETCH(QString, name);
        Scene scene = loadExample(name);
        QCOMPARE(lessonProblems(scene).value(0).message, QString());
        for (int token = 0; !scene.language && token < scene.queryCount(); ++token)
            renameEntry(scene, Axis::Queries, 0, token, "guest " + QString::number(token));
        QCOMPARE(lessonProblems(scene).value(0).message, QString());
        int renamed = 0;
        for (const Axis axis : {Axis::Features, Axis::KeyFeatures, Axis::QueryColumns,
                                Axis::KeyColumns, Axis::ValueColumns})
            for (int head = 0; head < (isPerHead(axis) ? scene.headCount() : 1); ++head)
                for (int index = 0; index < std::min(6, axisLength(scene, axis, head)); ++index)
                    renameEntry(scene, axis, head, index, "label " + QString::number(++renamed));
        QCOMPARE(lessonProblems(scene).value(0).message, QString());
        QCOMPARE(scene.glossary.keys(), QStringList());
    }

    // The steps share their runs with the tests above, so this trains nothing more.
    void theTinyGptNeedsAttentionToOrder() {
        const Scene untrained = loadExample("tiny-gpt");
        QVERIFY(at(untrained, "probabilities[orders,noodles]") < 0.05);
        const Scene learnt = sceneTitled(untrained, "found its job");
        QVERIFY(at(learnt, "probabilities[orders,noodles]") > 0.95);
        QVERIFY(Snapshot(learnt).value({Stage::Weights, 1, 4, 0}) > 0.7);
        QStringList words;
        for (const WrittenWord &word : writeOn(sceneTitled(untrained, "It writes"), 9))
            words << untrained.language->words[word.id];
        QCOMPARE(textOfWords(words), "cake at the cafe.");
        QVERIFY(at(sceneTitled(untrained, "Without"), "probabilities[orders,noodles]") < 0.4);
        QCOMPARE(trainingPlayed(untrained, 3).count, untrained.training.steps);
        QCOMPARE(trainingPlayed(untrained, 5).count, 0); // It has another prompt.
    }

    void theTranslationCrossesAndThePatchesFindTheirKin() {
        const auto captionOf = [](const char *example, int step) {
            const Scene scene = loadExample(example);
            const Step &shown = scene.lesson.steps[step];
            return frameAt(scene, step, shown.hide.size()).fill(shown.caption + shown.answer);
        };
        QVERIFY(captionOf("translation", 1).contains("most at “house”, with 34%"));
        QVERIFY(captionOf("translation", 2).contains("“maison rouge” crosses “red house”"));
        QVERIFY(captionOf("picture", 1).contains("It has found the other apples"));
        QVERIFY(captionOf("picture", 3).contains("stays near home"));
    }

    void anAnswerIsNotOutlinedWhileItIsAsked() {
        for (const auto &[name, index] : {std::pair("real-model", 1), {"dinner", 7}}) {
            const Scene scene = loadExample(name);
            QVERIFY(!frameAt(scene, index, 0).view().selection);
            QVERIFY(frameAt(scene, index, scene.lesson.steps[index].hide.size()).view().selection);
        }
    }

    void dinnersKeepTheirNumbers() {
        const Scene reference = readSceneFile("dinner.json");
        for (const char *name : {"dinner", "misconceptions", "causal"}) {
            const Scene scene = loadExample(name);
            QVERIFY2(scene.group == reference.group && scene.heads == reference.heads, name);
        }
    }

    void spiceMovesEmmasAttention() {
        const Scene dinner = loadExample("dinner");
        QCOMPARE(filled(dinner, "{top weights[Emma,*]} {bottom weights[Emma,*]}"), "Alex Emma");
        QCOMPARE(filled(dinner, "{reading output[Emma,*]}"),
                 "Emma has an even blend (1.144 to 1.294).");
        Scene spicier = dinner, milder = dinner;
        setValue(spicier, parseCell(dinner, "x[Emma,spicy]", 0), 0.95);
        QCOMPARE(filled(spicier, "{bottom weights[Emma,*]}"), "Daniel");
        setValue(milder, parseCell(dinner, "x[Alex,spicy]", 0), 0.2);
        QCOMPARE(filled(milder, "{top weights[Emma,*]}"), "Daniel");
    }

    void theFirstLessonIsShortAndAsksForThreeSliders() {
        const Scene dinner = loadExample("dinner");
        const QList<Step> &steps = dinner.lesson.steps;
        qsizetype clicks = 0, sliders = 0;
        for (const Step &step : steps) {
            clicks += std::max({step.hide.size() + 1, step.motion.size(),
                                qsizetype(step.answer.isEmpty() ? 1 : 2)});
            sliders += !step.slider.isEmpty() && step.caption.contains("slider") ? 1 : 0;
            QCOMPARE(step.changes.decimals, 2);
        }
        QCOMPARE(steps.size(), 18);
        QVERIFY(clicks <= 32);
        QCOMPARE(sliders, 3);
        QVERIFY(steps.first().page.startsWith("table"));
        QVERIFY(at(sceneTitled(dinner, "just divide"), "scaled[Emma,Daniel]") < 0);
    }

    void onlyTheDinnerSaysDecoder_data() { addDesignedExamples(); }
    void onlyTheDinnerSaysDecoder() {
        QFETCH(QString, name);
        const QByteArray text = serialiseScene(loadExample(name)).replace("page:decoders", "");
        QCOMPARE(text.toLower().contains("decoder"), name == "dinner");
    }

    void theDinnerEndsWithWords() {
        const Scene words = sceneTitled(loadExample("dinner"), "to words");
        QVERIFY(at(words, "weights[bank,river]") > 0.8 && at(words, "weights[walked,we]") > 0.7);
        QVERIFY(at(words, "output[bank,water]") > 2 * at(words, "v[bank,water]"));
    }

    void whoMovedMostIsNamedUnlessHidden() {
        Scene scene = loadExample("dinner");
        QCOMPARE(filled(scene, "{moved most} {moved far}"), "Emma ?");
        QCOMPARE(frameAt(scene, 15, 0).fill("{moved most}"), "?");
        scene.group.x = Matrix(3, 6);
        QCOMPARE(filled(scene, "{moved least}"), "Alex, Emma and Daniel");
        QCOMPARE(placeholderProblems("{moved most}", loadExample("restaurants"), 0).size(), 1);
    }

    void aSentencesFirstWordIsNotMarkedAsAName() {
        Scene scene = loadExample("sentence");
        scene.lesson.steps[0].caption = "The start";
        for (const char *word : {"The", "One"})
            renameEntry(scene, Axis::Queries, 0, 0, word);
        QCOMPARE(scene.lesson.steps[0].caption, "The start");
    }

    void misconceptionsAreRefuted() {
        const Scene base = loadExample("misconceptions");
        QVERIFY(at(base, "weights[Emma,Emma]") < at(base, "weights[Emma,Alex]"));
        QVERIFY(at(base, "weights[Emma,Alex]") > 5 * at(base, "weights[Alex,Emma]"));

        const Scene zero = sceneTitled(base, "score of zero");
        QVERIFY(at(zero, "scores[Emma,Alex]") >= 0); // Or its colour scale would have two signs.
        const Snapshot before(base), after(zero);
        QVERIFY(before.matrix(Stage::Q, 0) == after.matrix(Stage::Q, 0));
        QVERIFY(before.matrix(Stage::V, 0) == after.matrix(Stage::V, 0));
        for (int row = 0; row < 3; ++row)
            for (int column = 0; column < 2; ++column) {
                const Cell key(Stage::K, 0, row, column);
                QVERIFY(std::abs(after.value(key) - (row == 0 ? 0 : before.value(key))) < 1e-12);
            }
        QVERIFY(at(zero, "weights[Emma,Alex]") > 0.01);
        QCOMPARE(at(sceneTitled(base, "masked score"), "weights[Emma,Alex]"), 0.0);

        const QString weight = "weights[Emma,Alex]", output = "output[Emma,info-sichuan]";
        const Scene otherValues = sceneTitled(base, "Values leave");
        QCOMPARE(at(otherValues, weight), at(base, weight));
        QVERIFY(std::abs(at(otherValues, output) - at(base, output)) > 0.5);

        const Scene reseated = sceneTitled(base, "New seats");
        QVERIFY(reseated.group.tokens != base.group.tokens);
        QCOMPARE(at(reseated, output), at(base, output));

        QVERIFY(at(sceneTitled(base, "square root"), "weights[Alex,Alex]") >
                at(base, "weights[Alex,Alex]"));
    }

    void eachPersonGetsTheirOwnRestaurant() {
        const Scene scene = loadExample("restaurants");
        const QString choices = "{top weights[#1,*]} {top weights[#2,*]} {top weights[#3,*]}";
        QCOMPARE(filled(scene, choices), "Noodles Cafe Bistro");
        QCOMPARE(filled(sceneTitled(scene, "new craving"), choices), "Noodles Noodles Bistro");
    }

    void theLastSpeakerChangesNoEarlierOutput() {
        const Scene scene = loadExample("causal");
        const Scene changed = sceneTitled(scene, "cannot change");
        for (const char *earlier : {"output[Alex,#1]", "output[Emma,#1]"})
            QCOMPARE(at(changed, earlier), at(scene, earlier));
        QVERIFY(at(changed, "output[Daniel,#1]") > at(scene, "output[Daniel,#1]") + 1);
    }

    void theHeadsPickDifferentFriends() {
        const Scene scene = loadExample("two-heads");
        QVERIFY(at(scene, "weights[Emma,Alex]@1") > 0.6);
        QVERIFY(at(scene, "weights[Emma,Daniel]@2") > 0.6);
        QCOMPARE(at(scene, "combined[Emma,#1]"),
                 (at(scene, "output[Emma,#1]@1") + at(scene, "output[Emma,#1]@2")) / 2);
        const Scene changed = sceneTitled(scene, "change of mood");
        QCOMPARE(at(changed, "weights[Emma,Alex]@1"), at(scene, "weights[Emma,Alex]@1"));
        QCOMPARE(filled(changed, "{top weights[Emma,*]@2}"), "Alex");
    }

    void contextTellsTheBanksApart() {
        const Scene scene = loadExample("sentence");
        for (const QString &feature : scene.group.features)
            QCOMPARE(at(scene, "x[#2," + feature + ']'), at(scene, "x[#4," + feature + ']'));
        QVERIFY(at(scene, "output[#2,water]") > 0.8 && at(scene, "output[#2,finance]") < 0.2);
        QVERIFY(at(scene, "output[#4,water]") < 0.2 && at(scene, "output[#4,finance]") > 0.8);
        const Scene unmasked = sceneTitled(scene, "all the words");
        QCOMPARE(at(unmasked, "output[#2,water]"), at(unmasked, "output[#4,water]"));
    }

    void onlyPositionsTellWhoBites() {
        Scene scene = loadExample("word-order");
        Scene swapped = sceneAtStep(scene, int(scene.lesson.steps.size()) - 1);
        QCOMPARE(swapped.group.tokens.join(' '), "man bites dog");
        QVERIFY(at(scene, "output[bites,animal]") > 0.9);
        QVERIFY(at(swapped, "output[bites,animal]") < 0.1);
        scene.options.positions = swapped.options.positions = Positions::None;
        QCOMPARE(at(swapped, "output[bites,animal]"), at(scene, "output[bites,animal]"));
    }

    void wideKeysSaturateUnlessScaled() {
        const Scene unscaled = loadExample("why-scale");
        const Scene scaled = sceneTitled(unscaled, "Soft at every width");
        const auto sharpest = [](const Scene &scene, int head) {
            return filled(scene, "{max weights@" + QString::number(head) + '}').toDouble();
        };
        QVERIFY(sharpest(unscaled, 1) > 0.95);
        for (const int head : {2, 3}) {
            QVERIFY(unscaled.heads[head - 1].key.width() < unscaled.heads[head - 2].key.width());
            QVERIFY(sharpest(unscaled, head) < sharpest(unscaled, head - 1));
        }
        for (const int head : {1, 2, 3})
            QVERIFY(sharpest(scaled, head) > 0.4 && sharpest(scaled, head) < 0.7);
    }

    void eachPartOfTheBlockHasItsUse() {
        const Scene scene = loadExample("block");
        const auto lead = [](const Scene &of) {
            return at(of, "block_output[Emma,noodles]") - at(of, "block_output[Emma,cafe]");
        };
        QVERIFY(lead(scene) > 0.4 && lead(sceneTitled(scene, "attention for")) < -0.4);
        QCOMPARE(at(sceneTitled(scene, "stream for"), "block_output[Emma,cheap]"), 0.0);
        const QString weight = "weights[Emma,Alex]";
        QVERIFY(at(sceneTitled(scene, "shouts"), weight) > at(scene, weight) + 0.2);
        QVERIFY(std::abs(at(sceneTitled(scene, "one size"), weight) - at(scene, weight)) < 1e-4);
        Scene milder = scene;
        setValue(milder, parseCell(scene, "x[Alex,spicy]", 0), 0.1);
        QVERIFY(lead(milder) < 0);
        QVERIFY(at(scene, "block_output[Daniel,noodles]") == 0 &&
                at(sceneTitled(scene, "after layer"), "block_output[Daniel,noodles]") > 0.2);
    }

    void onlySeatsTellTheTwinsApart() {
        Scene scene = loadExample("rope");
        const Scene unseated = sceneTitled(scene, "Twins");
        QCOMPARE(at(unseated, "weights[Emma,Alex]"), at(unseated, "weights[Emma,Sam]"));
        QVERIFY(at(scene, "weights[Emma,Alex]") > 3 * at(scene, "weights[Emma,Sam]"));
        QVERIFY(at(scene, "weights[Emma,Sam]") < at(scene, "weights[Emma,Daniel]"));
        setValue(scene, parseCell(scene, "x[Sam,vibe]", 0), 0.6);
        QVERIFY(at(scene, "weights[Emma,Sam]") > at(scene, "weights[Emma,Daniel]"));
    }

    void headsThatShareKeysHearDifferentGuests() {
        const Scene scene = sceneTitled(loadExample("kv-cache"), "can share");
        QCOMPARE(filled(scene, "{top weights[Sam,*]@1} {top weights[Sam,*]@2}"), "Alex Daniel");
    }
};

QTEST_GUILESS_MAIN(TestExamples)
#include "tst_examples.moc"
