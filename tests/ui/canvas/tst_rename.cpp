#include "tests/ui/lessons/authoring.h"

#include "core/io/scene/neutral_words.h"
#include "core/io/scene/scene_file.h"
#include "core/lesson/edits.h"
#include "core/lesson/lesson_play.h"
#include "core/scene/wording.h"
#include "ui/inputs/side_panel.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/figure.h"

#include <QCheckBox>
#include <QLabel>
#include <QPlainTextEdit>

using namespace attention;

namespace {

const QStringList filmNames{"Ada",         "Ben",         "Cleo",       "action",
                            "funny",       "moving",      "short",      "plot",
                            "music",       "thrills",     "drama",      "knows-thrills",
                            "knows-drama", "info-stunts", "info-jokes", "info-acting"};

void doubleClick(QWidget &widget, QPointF at) {
    QTest::mouseDClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                       widget.mapTo(widget.window(), at.toPoint()));
    QCoreApplication::processEvents();
}

// On the letters themselves, wherever the figure says that they are.
void doubleClickText(Canvas &canvas, const QString &text, int letter = 1) {
    for (const Layer &layer : canvas.picture().layers)
        for (const Item &item : layer.items)
            if (const auto *line = std::get_if<Lettering>(&item.content);
                line && line->text.contains(text)) {
                const double before = textWidth(line->text.left(line->text.indexOf(text) + letter),
                                                line->face, line->size);
                const QPointF at = line->upward ? item.bounds.center()
                                                : line->origin + QPointF(before, -line->size / 3);
                doubleClick(canvas, canvas.toWidget({at, QSizeF()}).topLeft());
                return;
            }
    qFatal("the figure does not say %s", qPrintable(text));
}

QString typed() {
    const auto *field = qobject_cast<QPlainTextEdit *>(QApplication::focusWidget());
    const bool isInSight = field && field->visibleRegion().boundingRect() == field->rect();
    return isInSight ? field->toPlainText() : "(no field)";
}

// Through the window, so that its shortcuts get their chance to steal a letter.
void type(const QString &text, Qt::Key then, Qt::KeyboardModifiers modifiers = {}) {
    QWindow *window = QApplication::activeWindow()->windowHandle();
    for (const QChar letter : text)
        QTest::keyClick(window, letter.toLatin1());
    QTest::keyClick(window, then, modifiers);
    QCoreApplication::processEvents();
}

void retype(const QString &text, Qt::Key then = Qt::Key_Return) {
    type({}, Qt::Key_A, Qt::ControlModifier);
    type(text, then);
}

QString allWordsOf(const Scene &scene) {
    QStringList words = scene.story.values() + scene.glossary.values();
    words << scene.title << scene.lesson.title;
    const auto snapshot = std::make_shared<Snapshot>(scene);
    for (const FigureInfo &figure : figuresOf(scene, 0))
        words << figure.beats
              << composeFigure(Frame(snapshot, {.figure = figure.name}), Theme::of(Theme::Light),
                               {.interactive = true}, {1100, 700})
                     .texts();
    for (const Step &step : scene.lesson.steps)
        words << step.title << step.caption << step.answer << step.notes;
    return words.join(' ');
}

} // namespace

class TestRename : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDinnerBecomesAFilm() {
        const QRegularExpression food(
            R"(restaurant|dinner|food|\beat|crav|recipe|\bplate|tast[ey]|portion|meal|spicy|stall)",
            QRegularExpression::CaseInsensitiveOption);
        WindowFixture f;
        f.view.showFigure("table");
        const Scene dinner = f.document.scene();
        QVERIFY(allWordsOf(dinner).contains(food));
        const auto *offer = f.window.findChild<QWidget *>("neutral offer");
        doubleClickText(f.canvas, "Alex");
        for (const QString &name : filmNames) {
            QTRY_COMPARE(offer->isVisible(), filmNames.indexOf(name) > 7);
            QVERIFY2(f.shows(typed().section('-', -1)), qPrintable(typed()));
            type(name, name == filmNames.last() ? Qt::Key_Return : Qt::Key_Tab);
        }
        const Scene renamed = f.document.scene();
        f.click("Use neutral words");
        type("Film night", Qt::Key_Return);

        const Scene film = f.document.scene();
        QTRY_VERIFY(!offer->isVisible());
        QCOMPARE(film.title, "Film night");
        QCOMPARE(film.group.tokens + film.group.features, filmNames.first(9));
        QCOMPARE(film.heads[0].value.labels, filmNames.last(3));
        QCOMPARE(food.match(allWordsOf(film)).captured(), QString());
        QCOMPARE(film.lesson.steps.size(), dinner.lesson.steps.size());
        QVERIFY(lessonProblems(film, figureNamed).isEmpty());
        f.press(QKeySequence::Undo);
        f.press(QKeySequence::Undo);
        QTRY_VERIFY(f.document.scene() == renamed && offer->isVisible());
        f.click("Leave it");
        f.press(QKeySequence::Undo);
        QVERIFY(!offer->isVisible());
    }

    void anyTextIsEditedWhereItStands_data() {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("clicked");
        QTest::addColumn<QString>("source");
        QTest::newRow("heading") << "table"
                                 << "Who listens"
                                 << "Who listens to whom?";
        QTest::newRow("subtitle") << "table"
                                  << "the blend each"
                                  << "the blend each ends up with";
        QTest::newRow("subtitle that is a link") << "flow"
                                                 << "what each craves"
                                                 << "what each craves";
        QTest::newRow("axis title") << "weights"
                                    << "who is asked"
                                    << "who is asked (key)";
        QTest::newRow("upright title") << "weights"
                                       << "who asks"
                                       << "who asks (query)";
        QTest::newRow("meaning") << "page:decoders"
                                 << "craves vibe"
                                 << "craves vibe and coziness";
        QTest::newRow("verb") << "page:softmax"
                              << "listens most to"
                              << "listens most to";
        QTest::newRow("verb at a seat") << "table"
                                        << "craves street"
                                        << "craves";
        QTest::newRow("name in a chart") << "page:softmax/bars"
                                         << "Daniel"
                                         << "Daniel";
        QTest::newRow("prose") << "page:profiles"
                               << "Friends must" << loadExample("dinner").story["page:profiles"];
        QTest::newRow("the page's prose")
            << "page:projections/k"
            << "traits times" << loadExample("dinner").story["page:projections"];
    }
    void anyTextIsEditedWhereItStands() {
        QFETCH(QString, page);
        QFETCH(QString, clicked);
        QFETCH(QString, source);
        WindowFixture f;
        f.view.showFigure(page);
        const Scene before = f.document.scene();
        doubleClickText(f.canvas, clicked);
        QCOMPARE(typed(), source);
        QCOMPARE(f.view.view().figure, page);
        retype("Fit <b>1");
        QVERIFY(f.canvas.hasFocus());

        const QString path = f.home.file("mine.json");
        writeSceneFile(path, f.document.scene());
        const Frame saved(std::make_shared<Snapshot>(readSceneFile(path)), f.view.view());
        const Picture exported = composeFigure(saved, Theme::of(Theme::Light), {}, {1100, 700});
        QVERIFY(exported.texts().join(' ').contains("Fit <b>1"));
        f.press(QKeySequence::Undo);
        QVERIFY(f.document.scene() == before);
    }

    void aSeatsNoteNamesTheColumnThatItShortens() {
        WindowFixture f;
        f.view.showFigure("table");
        doubleClickText(f.canvas, "knows street-stall", 8);
        QCOMPARE(typed(), "knows-street-stall");
    }

    void onlyTheWindowHasHintsAndRoomForArithmetic() {
        const Frame frame(std::make_shared<Snapshot>(loadExample("dinner")), {.figure = "table"});
        const auto drawn = [&](bool interactive) {
            const Picture picture = composeFigure(frame, Theme::of(Theme::Light),
                                                  {.interactive = interactive}, {1100, 700});
            const auto panel =
                std::ranges::find(picture.layers, QString("trace/panel"), &Layer::key);
            return std::pair(picture.texts().join(' '), panel->items.at(0).bounds.height());
        };
        QVERIFY(drawn(true).first.contains("click anyone"));
        QVERIFY(!drawn(false).first.contains("click anyone"));
        QVERIFY(drawn(false).second < drawn(true).second - 20);
    }

    void everyPageOffersItsHeadingAndProse() {
        WindowFixture f;
        for (const FigureInfo &figure : figuresOf(f.document.scene(), 0)) {
            if (figure.kind != FigureInfo::Page || figure.heading == FigureInfo::NoHeading)
                continue;
            f.view.showFigure(figure.name);
            QStringList keys;
            for (const PhrasePlace &place : f.canvas.phrasePlaces())
                keys << place.phrase.key;
            QVERIFY2(keys.contains(figure.name) && keys.contains(headingKey(figure.name)),
                     qPrintable(figure.name));
        }
    }

    void aRefusalLosesNoTyping() {
        WindowFixture f;
        f.view.showFigure("page:profiles");
        const auto refusal = [&] { return control<QLabel>(f.window, "phrase refusal").text(); };
        doubleClickText(f.canvas, "Alex");
        type("Emma", Qt::Key_Tab);
        QCOMPARE(refusal(), "Not changed: the name \"Emma\" is taken");
        QTest::mouseClick(f.window.windowHandle(), Qt::LeftButton, {}, {1300, 700});
        QCOMPARE(typed(), "Emma");
        retype(" ");
        QVERIFY(refusal().contains("empty"));
        type({}, Qt::Key_Escape);
        QVERIFY(f.canvas.hasFocus());

        doubleClickText(f.canvas, "Friends must");
        retype("{Emm} gives {x[Emma,cheap]}");
        QVERIFY(refusal().contains("{Emm}"));
        QCOMPARE(typed(), "{Emm} gives {x[Emma,cheap]}");
        QVERIFY(!f.document.isModified());
        retype("{Emma} gives {x[Emma,cheap]}");
        QVERIFY(f.shows("Emma gives 0.960"));
        doubleClickText(f.canvas, "gives");
        retype(" ");
        QVERIFY(f.shows("Each token is a list of numbers"));
    }

    void theKeyboardAloneWillDo() {
        WindowFixture f;
        f.view.showFigure("page:softmax");
        type({}, Qt::Key_F2);
        QCOMPARE(typed(), "Alex");
        type("Al", Qt::Key_Tab);
        QCOMPARE(typed(), "Emma");
        type("Em", Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(typed(), "Al");
        type({}, Qt::Key_Backtab, Qt::ShiftModifier);
        QVERIFY(!f.document.scene().group.tokens.contains(typed()) && f.shows(typed().left(12)));
        type("dropped", Qt::Key_Escape);
        QCOMPARE(f.document.scene().group.tokens, (QStringList{"Al", "Em", "Daniel"}));
        QVERIFY(f.document.scene().story == loadExample("dinner").story);
    }

    void theSidePanelHasItsNamesToo() {
        WindowFixture f;
        SidePanel &panel = f.window.workspace().sidePanel;
        doubleClick(*f.slider("x[Emma,vibe]").parentWidget(), {20, 10});
        QCOMPARE(typed(), "vibe");
        type("music", Qt::Key_Tab);
        QCOMPARE(typed(), "street-stall");
        QCOMPARE(panel.currentIndex(), 1);
        type("thrills", Qt::Key_Shift);
        QTest::mouseClick(f.window.windowHandle(), Qt::LeftButton, {}, {1360, 760});
        f.slider("w_q[music,thrills]").setFocus();
        type({}, Qt::Key_F2);
        QCOMPARE(typed(), "music");
        type({}, Qt::Key_Escape);
        doubleClick(*panel.tabBar(), panel.tabBar()->tabRect(0).center());
        type("Class", Qt::Key_Return);
        QCOMPARE(panel.tabText(0), "Class");
    }

    void aWordMayRepeatAndEachIsItsOwn() {
        WindowFixture f(loadExample("sentence"));
        f.view.showFigure("lines");
        const QStringList words = f.document.scene().group.tokens;
        doubleClickText(f.canvas, words[1]);
        type(words[0], Qt::Key_Return);
        QSet<int> bearers;
        for (const PhrasePlace &place : f.canvas.phrasePlaces())
            if (place.phrase.kind == Phrase::Name && place.phrase.axis == Axis::Queries)
                bearers << place.phrase.index;
        QCOMPARE(f.document.scene().group.tokens[1], words[0]);
        QCOMPARE(bearers.size(), words.size());
    }

    void theMeaningStaysOnlyIfTicked_data() {
        QTest::addColumn<bool>("ticked");
        QTest::newRow("left alone") << false;
        QTest::newRow("ticked") << true;
    }
    void theMeaningStaysOnlyIfTicked() {
        QFETCH(bool, ticked);
        WindowFixture f;
        const auto choose = [&](const QString &column, const QString &action) {
            f.openCellMenu("q[Emma," + column + ']');
            chooseInMenu(column);
            chooseInMenu(action);
            f.activate();
        };
        const QString meaning = f.document.scene().glossary["street-stall"];
        choose("street-stall", "Rename");
        if (ticked)
            QTest::mouseClick(&control<QCheckBox>(f.window, "&Keep the meanings"), Qt::LeftButton,
                              {}, {8, 8});
        type("Blockbuster", Qt::Key_Return);
        QCOMPARE(f.document.scene().heads[0].query.labels[0], "Blockbuster");
        QCOMPARE(f.document.scene().glossary.value("Blockbuster"), ticked ? meaning : QString());
        choose("Blockbuster", "Explain");
        type("wants stunts", Qt::Key_Return);
        QCOMPARE(f.document.scene().glossary.value("Blockbuster"), "wants stunts");
    }

    void thePresentersKeysAreLettersInAName() {
        LessonFixture f;
        Presenter &presenter = f.present();
        f.key(Qt::Key_D);
        control<ValueSlider>(presenter, "x[Alex,cheap]").setFocus();
        f.key(Qt::Key_F2);
        type("b p.", Qt::Key_Return);
        QCOMPARE(f.player().document().scene().group.features[1], "b p.");
        QVERIFY(!presenter.isBlank() && !f.document.isModified());
    }

    void aStepsNamesAreTheScenesAndItsWordsHaveFields() {
        LessonFixture f;
        openStep(f, 3); // Daniel sits first.
        auto &slide = control<SlideView>(f.window, "Slide");
        doubleClickText(slide, "Daniel");
        type("Dan", Qt::Key_Tab);
        QCOMPARE(typed(), "Alex");
        type({}, Qt::Key_Escape);
        QCOMPARE(f.document.scene().group.tokens, QStringList({"Alex", "Emma", "Dan"}));
        QVERIFY(!stepsOf(f)[3].scene && textOf(slide).contains("Dan "));

        doubleClickText(slide, "Reordered");
        type("!", Qt::Key_Tab);
        QCOMPARE(stepsOf(f)[3].title, "Reordered!");
        openStep(f, 1);
        doubleClickText(slide, "Is it");
        QCOMPARE(typed(), stepsOf(f)[1].caption);
    }

    void neutralWordsAndTabReachEveryColumn() {
        WindowFixture f;
        f.view.showFigure("table");
        doubleClickText(f.canvas, "info-upscale");
        type("tears", Qt::Key_Tab);
        QCOMPARE(typed(), "street-stall");
        type({}, Qt::Key_Escape);
        Scene scene = f.document.scene();
        useNeutralWords(scene);
        const Head &head = scene.heads[0];
        QCOMPARE((head.query.labels + head.key.labels + head.value.labels).join(' '),
                 "topic-1 topic-2 knows-topic-1 knows-topic-2 info-1 info-2 tears");
        QVERIFY(lessonProblems(scene, figureNamed).isEmpty());
        QVERIFY(!allWordsOf(scene).contains(QRegularExpression("stall|upscale|sichuan")));
    }

    void neutralWordsSpareTheAuthorsOwn() {
        for (const QString &name : exampleNames())
            QVERIFY2(!hasOutgrownItsWords(loadExample(name)), qPrintable(name));
        Scene scene = loadExample("restaurants");
        renameEntry(scene, Axis::Queries, 0, 1, "Zoe");
        scene.title = "Mine";
        scene.story["q"] = "my subtitle";
        scene.lesson.steps << Step{.title = "My step"};
        useNeutralWords(scene);
        QCOMPARE(scene.title, "Mine");
        QCOMPARE(wording(scene, "q"), "my subtitle");
        QCOMPARE(wording(scene, "k"), wording({}, "k"));
        QCOMPARE(scene.lesson.steps.size(), 1);
    }
};

QTEST_MAIN(TestRename)
#include "tst_rename.moc"
