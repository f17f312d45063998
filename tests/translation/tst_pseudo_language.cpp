#include "app/command_line.h"
#include "app/scene_options.h"
#include "core/base/languages.h"
#include "core/model/locate.h"
#include "tests/ui/window_fixture.h"
#include "ui/render/export/worksheet.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/figure.h"

#include <QComboBox>
#include <QProcess>
#include <QTabBar>
#include <QTemporaryFile>
#include <QTranslator>

#include <dlfcn.h>
#include <mutex>
#include <unistd.h>

using namespace attention;

namespace {

// Words of three plain letters or more. The pseudo-language has none.
QStringList plainWords(QString text) {
    static const QRegularExpression markup(R"(</?\w[^>]*>|&\w+;|&)"),
        word(R"((?<!\pL)[a-zA-Z]{3,}(?!\pL))");
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(text.remove(markup)))
        words << match.captured().toLower();
    return words;
}

// Qt's own text, such as Cancel, lies in its libraries, and has catalogues of its own.
bool belongsToQt(const char *text) {
    Dl_info place{};
    return dladdr(text, &place) != 0 && QByteArray(place.dli_fname).contains("libQt6");
}

class WatchedCatalogue : public QTranslator {
public:
    QString translate(const char *context, const char *text, const char *sense,
                      int count) const override {
        QString found = QTranslator::translate(context, text, sense, count);
        if (found.isEmpty() && context == QByteArray("attention") && !plainWords(text).isEmpty()) {
            const std::lock_guard lock(m_mutex);
            (belongsToQt(text) ? m_ofQt : m_missing).insert(text);
        }
        return found;
    }
    QStringList takeMissing() {
        const std::lock_guard lock(m_mutex);
        return std::exchange(m_missing, {}).values();
    }
    bool isQtText(const QString &text) const {
        const std::lock_guard lock(m_mutex);
        return m_ofQt.contains(text);
    }

private:
    mutable std::mutex m_mutex;
    mutable QSet<QString> m_missing, m_ofQt;
};

QString helpOf(const QString &command) {
    QTemporaryFile printed;
    if (!printed.open())
        qFatal("no temporary file");
    std::fflush(stdout);
    const int usual = dup(STDOUT_FILENO);
    dup2(printed.handle(), STDOUT_FILENO);
    parseCommandLine(QProcess::splitCommand(command + " --help"));
    dup2(usual, STDOUT_FILENO);
    close(usual);
    printed.seek(0);
    return printed.readAll();
}

QStringList textsOf(const QWidget &window) {
    QStringList texts;
    for (const QObject *object : window.findChildren<QObject *>()) {
        for (const char *property : {"text", "title", "toolTip", "statusTip", "placeholderText",
                                     "windowTitle", "accessibleName", "accessibleDescription"})
            texts << object->property(property).toString();
        if (const auto *box = qobject_cast<const QComboBox *>(object))
            for (int index = 0; index < box->count(); ++index)
                texts << box->itemText(index);
        if (const auto *tabs = qobject_cast<const QTabBar *>(object))
            for (int index = 0; index < tabs->count(); ++index)
                texts << tabs->tabText(index);
    }
    return texts;
}

// The dinner's numbers with no prose of its own, which would excuse too many words.
Scene bareDinner() {
    Scene scene = loadExample("dinner", english);
    scene.title = "Emma";
    scene.story.clear();
    scene.lesson = {};
    scene.glossary.clear();
    return scene;
}

} // namespace

class TestPseudoLanguage : public QObject {
    Q_OBJECT

    void allow(const QStringList &texts) { m_allowed += plainWords(texts.join(' ')); }

    // The words that are neither translated nor allowed, each with a text that has it.
    QStringList untranslated(const QStringList &texts) const {
        QMap<QString, QString> found;
        for (const QString &text : texts)
            for (const QString &word : plainWords(text))
                if (!m_allowed.contains(word) && !m_catalogue->isQtText(text))
                    found.insert(word, word + " in " + text.left(80));
        return found.values();
    }
    void verifyTranslated(const QStringList &texts) const {
        QVERIFY(!texts.join("").isEmpty());
        const QStringList problems = untranslated(texts);
        QVERIFY2(problems.isEmpty(), qPrintable(problems.join('\n')));
    }

    static inline WatchedCatalogue *m_catalogue = nullptr;
    static inline QStringList m_english;
    static inline QString m_early;
    QStringList m_allowed;

public:
    // The program reads its command line before it has an application object.
    static void initMain() {
        m_english << trn("%n {row is|rows are} in %1", 1) << trn("%n {row|rows} {has|have} it", 0);
        auto catalogue = std::make_unique<WatchedCatalogue>();
        m_catalogue = catalogue.get();
        if (!catalogue->load(PSEUDO_LANGUAGE))
            qFatal("run scripts/translations first, as ctest does");
        addLanguage("en_GB", std::move(catalogue));
        setLanguage("en_GB");
        m_early = attention::tr("Scores");
    }

private Q_SLOTS:

    // Names from the scene, and mathematics, are the same in every language.
    void init() {
        m_allowed = {"softmax", "exp", "max", "concat"};
        const Scene scene = bareDinner();
        const Head &head = scene.heads.front();
        allow(scene.group.tokens + scene.group.features + head.query.labels + head.key.labels +
              head.value.labels);
    }

    void cleanup() {
        const QStringList missing = m_catalogue->takeMissing();
        QVERIFY2(missing.isEmpty(), qPrintable("not in the catalogue: " + missing.join('\n')));
    }

    void catchesBothMistakes() {
        QCOMPARE(untranslated({attention::tr("Scores") + " of Emma, unasked"}).size(), 1);
        attention::tr("Unknown to lupdate");
        QCOMPARE(m_catalogue->takeMissing(), QStringList{"Unknown to lupdate"});
    }

    void everyClassSharesOneContext() {
        QCOMPARE(m_early, "Šçóŕéš");
        QCOMPARE(MainWindow::tr("Scores"), "Šçóŕéš");
        QCOMPARE(QDialog::tr("Scores"), "Šçóŕéš");
    }

    void countsChooseTheForm() {
        QCOMPARE(m_english, QStringList({"1 row is in %1", "0 rows have it"}));
        QCOMPARE(trn("more than the limit of %n {row|rows}", 1), "ɱóŕé ţĥáñ ţĥé ĺíɱíţ óƒ 1 ŕóŵ");
        QCOMPARE(trn("more than the limit of %n {row|rows}", 2), "ɱóŕé ţĥáñ ţĥé ĺíɱíţ óƒ 2 ŕóŵš");
    }

    void help() {
        allow({"--language"});
        allow({"attention-table help version"});
        for (const OfferedModel &model : offeredModels())
            allow({model.name});
        QStringList texts;
        for (const Command &command : allCommands() + QList{windowCommand()}) {
            allow(QStringList(command.examples) << command.name);
            for (const Option &option : command.options + sceneOptions())
                allow(QStringList{option.name, option.value} + option.choices);
            texts += helpOf(command.name).split('\n');
        }
        verifyTranslated(texts);
    }

    void errors_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("names");
        const auto add = [](const char *line, const char *names = "") {
            QTest::newRow(line) << line << names;
        };
        add("comput", "compute");
        add("explain", "cell");
        add("explain --cell weights[Emma,Alx]");
        add("explain --cell weights[Emma]");
        add("compute --set weights[Emma,Alex]=1");
        add("compute --set x[Emma,spicy]=hot");
        add("compute --temperature 0");
        add("compute --head 9");
        add("compute --mask [[true]]");
        add("compute --mask [[true],[true,true]]");
        add("compute --stage weights --format doc", "csv tsv latex markdown");
        add("compute --load w_q=.");
        add("export -o out.png");
        add("export -o out.png --figure weights --size big");
    }
    void errors() {
        QFETCH(QString, line);
        QFETCH(QString, names);
        allow({line, names});
        verifyTranslated({failureOf([&] {
            const Invocation call = parseCommandLine(line.split(' ')).value();
            call.command.run(call.arguments);
        })});
    }

    void figures() {
        const Scene scene = bareDinner();
        const auto snapshot = std::make_shared<Snapshot>(scene);
        QStringList texts;
        for (const FigureInfo &figure : figuresOf(scene, 0)) {
            const View plain{.figure = figure.name};
            const View busy{.figure = figure.name,
                            .selection = Cell(Stage::Weights, 0, 1, 0),
                            .comparison = Comparison::Change};
            texts << figure.title << figure.tab;
            for (const View &view : {plain, busy})
                texts += composeFigure(Frame(snapshot, view, snapshot), Theme::of(Theme::Light),
                                       {.interactive = true}, {1600, 1000})
                             .texts();
        }
        verifyTranslated(texts);
    }

    void worksheet() {
        const Worksheet sheet = makeWorksheets(bareDinner(), {}).front();
        QStringList texts;
        for (const WorksheetSide side : {WorksheetSide::Questions, WorksheetSide::Key})
            for (const Picture &page : worksheetPages(sheet, side, Paper::A4))
                texts += page.texts();
        verifyTranslated(texts);
    }

    void window() {
        allow({"Language"});
        for (const QString &code : languageCodes())
            allow({languageName(code)});
        const WindowFixture fixture(bareDinner());
        for (QMenu *menu : fixture.window.findChildren<QMenu *>())
            Q_EMIT menu->aboutToShow(); // Some are filled only then.
        allow({"Ctrl Shift Alt"});
        verifyTranslated(textsOf(fixture.window));
    }
};

QTEST_MAIN(TestPseudoLanguage)
#include "tst_pseudo_language.moc"
