#include "core/base/error.h"
#include "core/base/languages.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/io/homework/marking.h"
#include "core/io/scene/neutral_words.h"
#include "core/io/scene/scene_file.h"
#include "core/io/scene/translated_scene.h"
#include "core/lesson/edits.h"
#include "core/lesson/lesson_play.h"
#include "core/scene/inputs.h"
#include "core/teach/placeholders.h"
#include "tests/app/program.h"
#include "tests/ui/render/layout_faults.h"
#include "tests/ui/window_fixture.h"
#include "ui/browser/address.h"
#include "ui/canvas/phrase_places.h"
#include "ui/inputs/side_panel.h"
#include "ui/lessons/lessons.h"
#include "ui/platform/messages.h"
#include "ui/render/draw/room.h"
#include "ui/render/export/share.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/figure.h"
#include "ui/render/figures/slide.h"
#include "ui/shell/language_actions.h"
#include "ui/state/lesson_player.h"
#include "ui/workspace/scene_files.h"

using namespace attention;

namespace {

QStringList challengeIds(const Scene &scene) {
    QStringList ids;
    for (const Assignment &each : assignmentsOf(scene))
        ids << each.id;
    return ids;
}

QByteArray outputOnSystem(const QString &language, const QStringList &arguments) {
    const Outcome outcome = runProgram(arguments, [&](QProcess &process) {
        QProcessEnvironment environment = process.processEnvironment();
        environment.insert("LANGUAGE", language);
        process.setProcessEnvironment(environment);
    });
    return outcome.status == 0 ? outcome.output : outcome.errors.toUtf8();
}

// The entries of one menu that share an Alt key, in it or in any below it.
QStringList clashesIn(const QList<QAction *> &actions) {
    QStringList clashes;
    QMap<QKeySequence, QString> taken;
    for (const QAction *action : actions) {
        if (const QKeySequence key = QKeySequence::mnemonic(action->text()); taken.contains(key))
            clashes << taken[key] + " / " + action->text();
        else if (!key.isEmpty())
            taken[key] = action->text();
        if (QMenu *menu = action->menu()) {
            Q_EMIT menu->aboutToShow(); // Some are filled only then.
            clashes += clashesIn(menu->actions());
        }
    }
    return clashes;
}

} // namespace

class TestLanguages : public QObject {
    Q_OBJECT

    static void addLanguages() {
        QTest::addColumn<QString>("code");
        for (const QString &code : languageCodes().mid(1))
            QTest::newRow(qPrintable(code)) << code;
    }

    ScratchHome m_home;

private Q_SLOTS:
    void cleanup() { setLanguage(english); }

    void followsTheFirstWishThatCanBeMet() {
        QCOMPARE(bestLanguage({"fr-FR", "de-AT", "en"}), "de");
        QCOMPARE(bestLanguage({"en-GB", "de"}), "en");
        QCOMPARE(bestLanguage({"es_MX"}), "es");
        QCOMPARE(bestLanguage({"zh-Hans-CN"}), "zh");
        QCOMPARE(bestLanguage({"zh-TW", "C"}), "en");
    }

    void numbersForPeopleTakeTheMark() {
        setLanguage("de");
        QCOMPARE(formatShown(-1.5, 2), "−1,50");
        QCOMPARE(formatTrimmed(10, 2), "10");
        QCOMPARE(formatTrimmed(1.5e8, 3), "1,5e8");
        QCOMPARE(formatPercent(0.43), "43\u00a0%");
        QCOMPARE(formatCount(12288), "12\u00a0288");
        QCOMPARE(parseTyped("1,250"), 1.25);
        QCOMPARE(parseTyped("1.25"), 1.25);
        QVERIFY(failureOf([] { parseTyped("1.000,5"); }).contains("1.000,5"));
        QCOMPARE(formatFixed(1.5, 2) + ' ' + formatExact(1.5), "1.50 1.5");
        const Expression half = math::number(0.504, "0.50");
        QCOMPARE(toLatex(half), "0{,}50");
        QCOMPARE(evaluate(half, Digits::Shown), 0.5);
        setLanguage("zh");
        QCOMPARE(formatShown(1.5, 2), "1.50");
    }

    void qtsOwnTextAndCachedTextFollow() {
        const QString tab = allFigures().first().tab;
        setLanguage("zh");
        QVERIFY(allFigures().first().tab != tab);
        setLanguage("de");
        QCOMPARE(QMessageBox({}, {}, {}, QMessageBox::Cancel).buttons()[0]->text().remove('&'),
                 "Abbrechen");
    }

    void examplesKeepTheirNumbersAndReferences_data() { addLanguages(); }
    void examplesKeepTheirNumbersAndReferences() {
        QFETCH(QString, code);
        setLanguage(code);
        for (const QString &name : exampleNames()) {
            const Scene source = loadExample(name, english), scene = loadExample(name);
            QVERIFY2(withWordsOf(source, scene) == source, qPrintable(name));
            QCOMPARE(challengeIds(scene), challengeIds(source));
            if (scene.model || scene.language)
                QCOMPARE(scene.group.tokens, source.group.tokens);
            for (const LessonProblem &problem : lessonProblems(scene, figureNamed))
                QFAIL(
                    qPrintable(QString("%1, step %2: %3")
                                   .arg(name, QString::number(problem.step + 1), problem.message)));
            for (const QString &prose : scene.story)
                QCOMPARE(placeholderProblems(prose, scene, 0), QStringList());
        }
    }

    void theDinnersSlidesFit_data() { addLanguages(); }
    void theDinnersSlidesFit() {
        QFETCH(QString, code);
        setLanguage(code);
        const Scene dinner = loadExample("dinner");
        for (int step = 0; step < dinner.lesson.steps.size(); ++step) {
            const Picture slide = composeStep(dinner, {step, revealsOf(dinner.lesson.steps[step])},
                                              Theme::of(Theme::Light), slideSize({16, 9}));
            QCOMPARE(layoutFaults(slide, 15).join('\n'), "");
        }
    }

    void anExampleIsKnownInAnyLanguage() {
        Scene scene = parseScene(serialiseScene(loadExample("dinner", "de")));
        const QString spicy = storyLabelIn("de", "spicy");
        QVERIFY(spicy != "spicy" && scene.group.features[0] == spicy);
        QCOMPARE(exampleNameOf(scene), "dinner");
        QCOMPARE(parseCell(scene, "x[Emma,spicy]", 0), Cell(Stage::X, 0, 1, 0));
        QVERIFY(!hasOutgrownItsWords(scene));

        // A step follows the rename of a translated label, and is retold in its own language.
        renameEntry(scene, Axis::Features, 0, 1, "Krimi");
        QVERIFY(scene.lesson.steps[1].caption.contains("{x[Emma,Krimi]}"));
        QCOMPARE(exampleTranslator(scene, "zh")(scene), scene);
        useNeutralWords(scene);
        QCOMPARE(scene.title, "");
        QCOMPARE(scene.lesson.steps[0].title, storyTextIn("de", "What shall we choose?"));
        QVERIFY(lessonProblems(scene, figureNamed).isEmpty());
    }

    void scriptsGiveTheSameOnEverySystem() {
        QFile poll(m_home.file("poll.csv"));
        QVERIFY(poll.open(QFile::WriteOnly));
        poll.write(",vibe,flavor,fast,cozy,cheap,spicy\nAlex,1,0,0,0,0,0\nEmma,0,1,0,0,0,0.5\n"
                   "Daniel,0,0,1,0,0.2,0\n");
        poll.close();
        const QStringList changed{"--load", "x=" + poll.fileName(), "--set", "x[Alex,cheap]=0.3"};
        const QStringList json = QStringList("compute") + changed;
        const QStringList table = json + QStringList{"--stage", "x"};
        QVERIFY(outputOnSystem("de", table).startsWith(",spicy,cheap,"));
        QCOMPARE(outputOnSystem("de", table), outputOnSystem("en", table));
        QCOMPARE(outputOnSystem("en", json + QStringList{"--language", "zh"}),
                 outputOnSystem("en", json));
        const QByteArray forReading = outputOnSystem("de", table + QStringList{"--format=latex"});
        QVERIFY2(forReading.contains("$0{,}300$"), forReading);
    }

    void chineseBreaksBetweenCharactersButNotAtMarks() {
        const QString text = "注意力把“查询”（query）和键相乘，得到 0.43。然后呢？";
        for (int width = 5; width < 20; ++width) {
            const QStringList lines = wrapped(
                text, [](const QString &piece) { return double(piece.size()); }, width);
            QCOMPARE(lines.join("").remove(' '), QString(text).remove(' '));
            for (const QString &line : lines)
                QVERIFY2(line.size() <= std::max(width, 7) &&
                             !QString("，。？”）").contains(line.front()) &&
                             !QString("“（").contains(line.back()),
                         qPrintable(lines.join('|')));
        }
        QCOMPARE(textWidth("好。 好", Face::Regular, 16), textWidth("好。好", Face::Regular, 16));
        QCOMPARE(richStandIns("除以$d_k$的根").formulas.size(), 1);
    }

    void aVerbMayStandAroundItsObject() {
        Scene scene = loadExample("dinner");
        scene.story["reading:weights"] = "hört … am meisten zu";
        QVERIFY(fillPlaceholders("{reading weights[Emma,*]}", {Snapshot(scene)})
                    .startsWith("Emma hört Alex am meisten zu (43%)"));
    }

    void phrasesAreFoundWithoutSpaces() {
        Scene scene = loadExample("dinner");
        scene.group.features[0] = "麻辣口味";
        Picture picture;
        picture.layers.emplace_back();
        for (const QString line : {"她最喜欢麻辣", "口味的菜"}) {
            const QRectF bounds(0, 20.0 * double(picture.layers[0].items.size()), 200, 20);
            picture.layers[0].items.push_back(
                {.content = Lettering{.text = line, .size = 15}, .bounds = bounds});
        }
        const QList<PhrasePlace> places = phrasesIn(picture, scene, 0);
        QCOMPARE(places.size(), 2);
        QCOMPARE(places[1].phrase, Phrase({Phrase::Name, Axis::Features, 0, 0}));
    }

    void aPageCarriesOnlyItsLanguage() {
        const QByteArray player =
            R"(<title></title><script id="languages" type="text/plain"></script>)"
            R"(<div class="language" lang="de">DE!</div><div class="language" lang="zh">ZH!</div>)"
            R"(<script id="carried" type="text/plain"></script>)";
        const Scene dinner = loadExample("dinner", "zh");
        const QByteArray page = sharedPage(dinner, player, "de");
        QVERIFY(page.contains(">de en de<") && page.contains("DE!") && !page.contains("ZH!"));
        QVERIFY(!sharedPage(dinner, player).contains("DE!"));
        QVERIFY(sharedPage(dinner, player, anyLanguage).contains(">auto en de zh<"));
        setLanguage("de");
        const QByteArray carried = page.mid(page.lastIndexOf("plain\">") + 7).chopped(9);
        const Scene opened = Address().load(carried.split('\n').first());
        QCOMPARE(opened.lesson.steps[0].title, loadExample("dinner").lesson.steps[0].title);
        QCOMPARE(opened.lesson.steps[0].notes, "");
    }

    void theWindowChangesLanguageAndLosesNothing() {
        auto window = std::make_unique<MainWindow>(loadExample("dinner"));
        window->show();
        const Cell cell(Stage::X, 0, 0, 0);
        for (const double value : {0.5, 0.25})
            window->workspace().document.setValue(cell, value);
        window->workspace().document.history().undo();
        window->workspace().view.showFigure("page:softmax");
        window->lessons().take(4);
        window->lessons().player().next();
        const LessonPlace place = window->lessons().player().place();

        QString chosen;
        connect(window.get(), &MainWindow::languageChosen,
                [&](const QString &code) { chosen = code; });
        for (QAction *action : window->findChildren<QAction *>())
            if (action->text() == "Deutsch" && action->isCheckable())
                finish([&] { action->trigger(); });
        QCOMPARE(chosen, "de");
        QCOMPARE(chosenLanguage(), "de");
        window = reopenIn(chosen, *window);

        Document &document = window->workspace().document;
        const auto value = [&] { return document.snapshot()->value(cell); };
        QCOMPARE(window->workspace().fileMenu.title(), attention::tr("&File"));
        QVERIFY(haveSameWords(document.scene(), loadExample("dinner", "de")));
        QCOMPARE(window->workspace().view.view().figure, "page:softmax");
        QVERIFY(window->lessons().isOpen() && window->lessons().player().place() == place);
        QVERIFY(document.isModified() && value() == 0.5);
        document.history().redo();
        QCOMPARE(value(), 0.25);
        document.history().undo();
        document.history().undo();
        QVERIFY(!document.isModified() && document.scene() == loadExample("dinner", "de"));
    }

    void aRunAndAFoldedPanelOutlastAChangeOfLanguage() {
        WindowFixture f(loadExample("learning"));
        f.click("Step");
        f.click("Step");
        f.press(Qt::Key_F9);
        const auto reopened = reopenIn("de", f.window);
        QVERIFY(reopened->workspace().sidePanel.isHidden());
        QSlider &run = control<QSlider>(*reopened, attention::tr("Steps taken"));
        QCOMPARE(run.value(), 2);
        run.setValue(1);
        QCOMPARE(reopened->workspace().document.scene().lossCurve.steps, 1);
    }

    void altKeysDifferWithinEachMenu_data() {
        addLanguages();
        QTest::newRow("en") << QString(english);
    }
    void altKeysDifferWithinEachMenu() {
        QFETCH(QString, code);
        setLanguage(code);
        WindowFixture f;
        QStringList clashes = clashesIn(f.window.menuBar()->actions());
        for (const char *address : {"x[#1,#1]", "weights[#1,#2]"}) {
            f.openCellMenu(address);
            clashes += clashesIn(QApplication::activePopupWidget()->actions());
            QApplication::activePopupWidget()->close();
        }
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join('\n')));
        QCOMPARE(withoutMnemonic("文件(&F) R&&D &Open"), "文件 R&D Open");
    }

    void theOptionsFitTheirPanel_data() { addLanguages(); }
    void theOptionsFitTheirPanel() {
        QFETCH(QString, code);
        setLanguage(code);
        Scene scene = loadExample("block");
        scene.options.mask = {Mask::Window, 0, {}, 1, 1};
        WindowFixture f(scene, {1024, 738});
        f.view.showFigure("page:output");
        SidePanel &panel = f.window.workspace().sidePanel;
        panel.setCurrentIndex(2);
        const auto &options = *qobject_cast<QScrollArea *>(panel.currentWidget());
        QTRY_COMPARE(options.widget()->width(), options.viewport()->width());
        QVERIFY(f.window.menuBar()->isVisible());
    }

    void aFileKeepsItsWords() {
        const QString path = m_home.file("mine.json");
        writeSceneFile(path, loadExample("dinner"));
        MainWindow window(readSceneFile(path), path);
        const auto reopened = reopenIn("zh", window);
        QCOMPARE(reopened->workspace().document.scene(), readSceneFile(path));
        QCOMPARE(reopened->files().path(), path);
        QVERIFY(!reopened->workspace().document.isModified());
    }
};

QTEST_MAIN(TestLanguages)
#include "tst_languages.moc"
