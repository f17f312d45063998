#include "tests/ui/lessons/authoring.h"

#include "core/lesson/edits.h"
#include "core/model/layer_scene.h"
#include "core/scene/inputs.h"
#include "ui/controls/number_field.h"
#include "ui/import/import_dialog.h"
#include "ui/models/model_session.h"
#include "ui/render/figures/catalog.h"

#include <QtWidgets>

using namespace attention;

namespace {

using Drawing = std::vector<Item>;

// Writes a lesson at random, and keeps its own account of what the scene and each step should be.
class RandomAuthor {
public:
    RandomAuthor(LessonFixture &fixture, std::uint32_t seed) : f(fixture), m_random(seed) {}

    /// Does one thing. Returns what went wrong, if anything.
    QString act() {
        struct Action {
            const char *name;
            void (RandomAuthor::*run)();
            enum { Nothing, WhatIsEdited, Steps, Sentence, Anything } changes;
        };
        static const QList<Action> actions{
            {"type", &RandomAuthor::typeNumber, Action::WhatIsEdited},
            {"type", &RandomAuthor::typeNumber, Action::WhatIsEdited},
            {"option", &RandomAuthor::setOption, Action::WhatIsEdited},
            {"structure", &RandomAuthor::restructure, Action::WhatIsEdited},
            {"import", &RandomAuthor::import, Action::WhatIsEdited},
            {"model", &RandomAuthor::changeModel, Action::Sentence},
            {"model", &RandomAuthor::changeModel, Action::Sentence},
            {"add", &RandomAuthor::add, Action::Steps},
            {"add", &RandomAuthor::add, Action::Steps},
            {"delete", &RandomAuthor::remove, Action::Steps},
            {"open", &RandomAuthor::open, Action::Nothing},
            {"close", &RandomAuthor::close, Action::Nothing},
            {"reopen", &RandomAuthor::saveAndReopen, Action::Nothing},
            {"undo", &RandomAuthor::undo, Action::Anything}};
        const Action &action = actions[below(actions.size())];
        const Scene before = f.document.scene();
        const QList<Drawing> drawn = drawings(before);
        const int edited = f.lessons.isOpen() ? f.player().place().step : -1;
        m_problem.clear();
        (this->*action.run)();
        require(QTest::qWaitFor([&] { return !f.window.models().isBusy(); }), "the model hangs");
        QCoreApplication::processEvents();

        const Scene &after = f.document.scene();
        const bool sceneMayChange =
            action.changes == Action::Anything || action.changes == Action::Sentence ||
            (action.changes == Action::WhatIsEdited && edited < 0) || m_reopened;
        require(sceneMayChange || SharedScene(before) == SharedScene(after), "the scene changed");
        m_reopened = false;
        if (action.changes != Action::Anything && action.changes != Action::Steps) {
            const QList<Drawing> now = drawings(after);
            for (int step = 0; step < drawn.size(); ++step) {
                const bool mayChange =
                    action.changes == Action::WhatIsEdited &&
                    (edited < 0 ? !before.lesson.steps[step].scene : step == edited);
                require(mayChange || now.value(step) == drawn[step], "another step changed");
            }
        }
        if (f.lessons.isOpen())
            require(SharedScene(shown().scene()) ==
                        SharedScene(sceneAtStep(after, f.player().place().step)),
                    "the step is not what is on the screen");
        return m_problem.isEmpty() ? QString() : action.name + (": " + m_problem);
    }

private:
    int below(qsizetype count) { return int(m_random() % count); }
    Document &shown() const { return *f.window.workspace().shownDocument; }
    ViewState &shownView() const { return *f.window.workspace().shownView; }

    void require(bool condition, const char *problem) {
        if (!condition && m_problem.isEmpty())
            m_problem = problem;
    }

    static QList<Drawing> drawings(const Scene &scene) {
        QList<Drawing> all;
        for (int step = 0; step < scene.lesson.steps.size(); ++step)
            all << itemsAt(scene, {step, 0});
        return all;
    }

    void openTab(int tab) {
        auto &tabs = control<QTabBar>(f.window, "Controls");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
        QCoreApplication::processEvents();
    }

    void typeNumber() {
        openTab(below(2));
        QList<NumberField *> fields = f.window.findChildren<NumberField *>();
        fields.removeIf([](const NumberField *field) {
            return !field->isVisible() || !field->objectName().contains('[');
        });
        if (fields.isEmpty())
            return;
        const QString address = fields[below(fields.size())]->objectName();
        const double value = below(9) / 8.0;
        f.type(address, QString::number(value));
        require(inputValue(shown().scene(),
                           parseCell(shown().scene(), address, shownView().view().head)) == value,
                "the typed number is not on show");
    }

    void setOption() {
        openTab(2);
        control<QSpinBox>(f.window, "Decimals").setValue(below(5));
        if (below(2) == 0)
            shown().edit({}, [](Scene &scene) {
                scene.options.positions = Positions(scene.options.positions == Positions::None);
            });
    }

    void restructure() {
        const int kind = below(4), token = below(shown().scene().queryCount());
        const QString name = "Guest " + QString::number(below(99));
        shown().restructure({}, [&](Scene &scene) {
            if (kind == 0)
                renameEntry(scene, Axis::Queries, 0, token, name);
            else if (kind == 1)
                moveEntry(scene, Axis::Queries, 0, token, 0);
            else if (kind == 2 || scene.queryCount() < 3)
                appendEntry(scene, Axis::Queries, 0);
            else
                removeEntry(scene, Axis::Queries, 0, token);
        });
    }

    void import() {
        const Scene &scene = shown().scene();
        if (scene.model)
            return;
        QString table = "name," + scene.group.features.join(',');
        const QString first = QString::number(below(9) / 8.0);
        for (const QString &name : QStringList{"Emma", "Ben", "Alex", "Cleo"}.mid(below(2)))
            table += '\n' + name + (',' + first) +
                     QString(",0.%1").arg(below(9)).repeated(scene.group.x.columns() - 1);
        QApplication::clipboard()->setText(table);
        onDialog<ImportDialog>([](ImportDialog &dialog) { clickIn(dialog, "Import"); });
        f.window.workspace().editMenu.popup({});
        chooseInMenu("Paste Table");
        f.activate();
        require(shown().scene().group.x(0, 0) == first.toDouble(), "the import is not on show");
    }

    void changeModel() {
        if (!f.document.scene().model || f.lessons.isOpen())
            return;
        auto &sentence = control<QLineEdit>(f.window, "Sentence");
        if (sentence.isReadOnly()) {
            f.click("Reconnect");
        } else if (below(2) == 0) {
            QTest::keyClick(&control<QComboBox>(f.window, "Layer"),
                            below(2) == 0 ? Qt::Key_Down : Qt::Key_Up);
        } else {
            sentence.selectAll();
            QTest::keyClicks(&sentence, QStringList{"the cat", "a mat", "cat sat on"}[below(3)]);
        }
    }

    void add() {
        if (stepsOf(f).size() >= 5)
            return;
        const Scene &scene = shown().scene();
        const QList<FigureInfo> figures = figuresOf(scene, 0);
        shownView().change([&](View &view) {
            view.figure = figures[below(figures.size())].name;
            view.selection = Cell(Stage::Combined, 0, below(scene.queryCount()), 0);
            view.hidden = QList<Cell>(below(2), Cell(Stage::Scores, 0, below(scene.queryCount())));
        });
        const Frame seen = shownView().frame();
        const int count = int(stepsOf(f).size());
        addStep(f);
        const int index = control<StepList>(f.window, "Steps").currentRow();
        const Frame step = frameAtStep(f.document.scene(), {index, 0});
        require(stepsOf(f).size() == count + 1 &&
                    SharedScene(step.scene()) == SharedScene(seen.scene()) &&
                    step.view().figure == seen.view().figure &&
                    step.view().selection == seen.view().selection,
                "the step is not the view that was added");
        control<QPlainTextEdit>(f.window, "Caption").setPlainText("{combined[#1,#1]} for {#1}");
        if (below(3) == 0 && !f.lessons.isOpen())
            f.view.pin(f.view.baseline() ? nullptr : f.document.snapshot());
    }

    void remove() {
        open();
        if (f.lessons.isOpen())
            f.click("Delete step");
    }

    void open() {
        if (!stepsOf(f).isEmpty())
            openStep(f, below(stepsOf(f).size()));
    }

    void close() {
        if (f.lessons.isOpen())
            f.click("Close lesson");
    }

    void undo() { f.click(below(3) > 0 ? "Undo" : "Redo"); }

    void saveAndReopen() {
        if (f.lessons.isOpen()) // Or else its view would be asked about.
            f.player().resetChanges();
        const Scene before = f.document.scene();
        saveAndRead(f);
        require(resultOf(f.window.files().open(f.window.files().path())), "the file does not open");
        Scene expected = portableScene(before);
        if (expected.model)
            expected.model->head = f.document.scene().model->head;
        require(f.document.scene() == expected, "the file differs from what was saved");
        require(expected.group.x == before.group.x || isAsModelGave(before), "an edit was dropped");
        m_reopened = true;
    }

    LessonFixture &f;
    std::mt19937 m_random;
    QString m_problem;
    bool m_reopened = false;
};

} // namespace

class TestRandomAuthoring : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingIsLostOrChangedUnasked_data() {
        QTest::addColumn<bool>("onModel");
        QTest::newRow("dinner") << false;
        QTest::newRow("model") << true;
    }

    void nothingIsLostOrChangedUnasked() {
        QFETCH(bool, onModel);
        // A saved scene names its model's folder without the path.
        const QString folder = QDir::currentPath();
        const auto comeBack = qScopeGuard([&] { QDir::setCurrent(folder); });
        QDir::setCurrent("models");
        const ModelRunPtr run = runModel(Model::open("tiny-gpt2"), {"the cat sat"});
        LessonFixture f(onModel ? layerScene(*run, {0}) : shortLesson());
        if (onModel)
            f.window.models().adopt(run);

        RandomAuthor author(f, qEnvironmentVariableIntValue("ATTENTION_TEST_SEED"));
        for (int turn = 0; turn < 150; ++turn) {
            const QString problem = author.act();
            QVERIFY2(problem.isEmpty(), qPrintable(QString("turn %1, ").arg(turn) + problem));
        }
    }
};

QTEST_MAIN(TestRandomAuthoring)
#include "tst_random_authoring.moc"
