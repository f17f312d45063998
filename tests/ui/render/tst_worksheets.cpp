#include "core/base/number_format.h"
#include "core/graph/snapshot.h"
#include "core/io/scene/examples.h"
#include "core/io/scene/scene_file.h"
#include "tests/checks.h"
#include "tests/folder_contents.h"
#include "tests/layered_scene.h"
#include "tests/ui/render/modern_scene.h"
#include "ui/render/export/worksheet.h"

#include <QRegularExpression>

using namespace attention;

namespace {

// Numbers in millionths, so that the student's arithmetic is exact.
using Numbers = QList<qint64>;
constexpr qint64 one = 1'000'000;

qint64 millionths(const QString &text) {
    return std::llround(parseNumber(text) * one);
}

QStringList printed(const std::vector<Picture> &pages, const Cell &stage, const QString &part) {
    const QString key = stageInfo(stage.stage).name + ('@' + QString::number(stage.head)) + part;
    for (const Picture &page : pages)
        for (const Layer &layer : page.layers)
            if (layer.key == key)
                return Picture{{}, {layer}}.texts();
    return {};
}

Numbers numbersIn(const std::vector<Picture> &pages, const Cell &stage) {
    Numbers numbers;
    for (const QString &text : printed(pages, stage, "/cells"))
        numbers << millionths(text);
    return numbers;
}

// Knows nothing but the sheet, and does what it says.
class Student {
public:
    Student(const Scene &scene, std::vector<Picture> sheet)
        : m_scene(scene), m_sheet(std::move(sheet)) {
        m_step = millionths(find("nearest ([0-9.]+),", m_sheet[0].texts()));
    }

    Numbers answer(const Cell &wanted) {
        const Cell stage = (*Graph::of(m_scene))[wanted].id; // Shared keys are printed once.
        const auto [rows, columns] = shapeOf(m_scene, stage.stage, stage.head);
        Numbers &known = m_known[{stage.stage, stage.head}];
        if (known.isEmpty() && numbersIn(m_sheet, stage).size() == rows * columns)
            known = numbersIn(m_sheet, stage);
        for (int index = int(known.size()); index < rows * columns; ++index)
            known << work({stage.stage, stage.head, index / columns, index % columns});
        return known;
    }

private:
    static QString find(const QString &pattern, const QStringList &lines) {
        return QRegularExpression(pattern).match(lines.join(' ')).captured(1);
    }

    // numerator ÷ denominator millionths, to the nearest step, with halves away from zero.
    qint64 rounded(qint64 numerator, qint64 denominator = 1) const {
        const qint64 unit = denominator * m_step;
        return (numerator < 0 ? -1 : 1) * ((2 * std::abs(numerator) + unit) / (2 * unit)) * m_step;
    }

    qint64 nearest(double value) const {
        return std::llround(value * one / double(m_step)) * m_step;
    }

    qint64 at(Stage stage, int head, int row, int column) {
        return answer({stage, head})[row * shapeOf(m_scene, stage, head).columns + column];
    }

    qint64 work(const Cell &cell) {
        const int head = cell.head, i = cell.row, j = cell.column;
        const auto graph = Graph::of(m_scene);
        // The block's output may stand in for the table that it copies.
        const Node &own = (*graph)[cell];
        const bool standsIn =
            cell.stage == Stage::BlockOutput && printed(m_sheet, own.operand(0).id, "").isEmpty();
        const Node &node = standsIn ? own.operand(0) : own;
        const auto operand = [&](int place) { return node.operand(place).id.stage; };

        const QStringList instruction = printed(m_sheet, cell, "");
        const int inner = shapeOf(m_scene, operand(0), head).columns;
        const auto left = [&](int column) { return at(operand(0), head, i, column); };
        if (isMaskable(cell.stage) && !m_scene.allows(i, j))
            return 0;
        const auto says = [&](const char *words) { return instruction.join(' ').contains(words); };
        if (says("Copy it"))
            return rounded(left(j));
        if (says("write 0"))
            return 0;
        qint64 total = 0;
        switch (cell.stage == Stage::Combined && m_scene.outputWeights.empty() ? Stage::Concat
                                                                               : node.id.stage) {
        case Stage::Embedded:
        case Stage::ContextEmbedded:
        case Stage::Residual1:
        case Stage::Residual2:
            return rounded(left(j) + at(operand(1), head, i, j));
        case Stage::Mean1:
        case Stage::Mean2:
            for (int k = 0; k < inner; ++k)
                total += left(k);
            return rounded(total, inner);
        case Stage::QSpread:
        case Stage::KSpread:
        case Stage::Spread1:
        case Stage::Spread2: {
            const qint64 mean = says("Subtract") ? at(operand(1), head, i, 0) : 0;
            double squares = 0;
            for (int k = 0; k < inner; ++k)
                squares += std::pow(double(left(k) - mean) / one, 2);
            return nearest(
                std::sqrt(squares / inner + find("add (\\S+) and", instruction).toDouble()));
        }
        case Stage::QNormed:
        case Stage::KNormed:
        case Stage::Norm1:
        case Stage::Norm2: {
            int place = 1;
            const qint64 spread = at(operand(place++), head, i, 0);
            const qint64 mean = says("subtract") ? at(operand(place++), head, i, 0) : 0;
            const qint64 gain = says("gain") ? at(operand(place++), head, 0, j) : one;
            const qint64 bias = says("bias") ? at(operand(place), head, 0, j) : 0;
            return rounded((left(j) - mean) * gain + bias * spread, spread);
        }
        case Stage::Activated: {
            const double x = double(left(j)) / one;
            if (says("tanh"))
                return nearest(x / 2 * (1 + std::tanh(0.7978845608 * (x + 0.044715 * x * x * x))));
            return says("ReLU")   ? std::max<qint64>(left(j), 0)
                   : says("GELU") ? nearest(x * (1 + std::erf(x / std::sqrt(2))) / 2)
                                  : nearest(x / (1 + std::exp(-x)));
        }
        case Stage::Gated:
            return rounded(left(j) * at(operand(1), head, i, j), one);
        case Stage::Up:
        case Stage::Gate:
        case Stage::FeedForward:
        case Stage::Q:
        case Stage::K:
        case Stage::V:
        case Stage::Scores:
        case Stage::Output:
        case Stage::Combined:
            for (int k = 0; k < inner; ++k)
                total += left(k) * (cell.stage == Stage::Scores ? at(operand(1), head, j, k)
                                                                : at(operand(1), head, k, j));
            return rounded(
                total + (node.operands.size() > 2 ? one * at(operand(2), head, 0, j) : 0), one);
        case Stage::QRotated:
        case Stage::KRotated: {
            const bool halves = !find("(1 \\+ d/2)", instruction).isEmpty();
            const int half = inner / 2;
            if (j >= 2 * half)
                return rounded(left(j));
            const int pair = halves ? j % half : j / 2,
                      partner = halves ? (j + half) % (2 * half) : j ^ 1;
            const double angle =
                (i + find("p = ([0-9]+)", instruction).toInt()) /
                std::pow(find("p ÷ ([0-9.]+)", instruction).toDouble(), 2.0 * pair / inner);
            const double turned = left(j) * std::cos(angle) +
                                  (j < partner ? -1 : 1) * left(partner) * std::sin(angle);
            return std::llround(turned / m_step) * m_step;
        }
        case Stage::Scaled: {
            const qint64 divisor = millionths(find("by ([0-9.]+)[.,]", instruction));
            qint64 bias = 0;
            for (int place = 1; says("each bias") && place < std::ssize(node.operands); ++place)
                bias += at(operand(place), head, i, j);
            return rounded(left(j) * one + bias * divisor, divisor);
        }
        case Stage::Exp:
            if (!find("(subtract)", instruction).isEmpty()) {
                total = left(j);
                for (int k = 0; k < inner; ++k)
                    total = m_scene.allows(i, k) ? std::max(total, left(k)) : total;
            }
            return std::llround(std::exp(static_cast<long double>(left(j) - total) / one) * one /
                                m_step) *
                   m_step;
        case Stage::ExpSum:
            for (int k = 0; k < inner; ++k)
                total += left(k);
            return total;
        case Stage::Weights:
            return rounded(left(j) * one, at(Stage::ExpSum, head, i, 0));
        default:
            Numbers sideBySide;
            for (int each = 0; each < m_scene.headCount(); ++each)
                for (int k = 0; k < m_scene.valueWidth(each); ++k)
                    sideBySide << at(Stage::Output, each, i, k);
            return sideBySide[j];
        }
    }

    const Scene &m_scene;
    std::vector<Picture> m_sheet;
    qint64 m_step;
    std::map<std::pair<Stage, int>, Numbers> m_known;
};

} // namespace

class WorksheetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theKeyIsWhatAStudentGets() {
        int checked = 0;
        for (std::uint32_t seed = 0; seed < 160; ++seed) {
            const Scene scene = seed == 0    ? loadExample("dinner")
                                : seed < 90  ? variedScene(seed, 4)
                                : seed < 120 ? modernScene(seed, 4)
                                             : layeredScene(seed, 3);
            WorksheetOptions options{{1 + int(seed % 4)}, Paper(seed % 2)};
            if (seed % 3 == 2)
                options.seed = int(seed);
            else if (scene.headCount() > 4 ||
                     (!scene.outputWeights.empty() && scene.concatenatedWidth() > 10))
                continue;
            if (seed % 5 == 1 && scene.options.attention)
                options.exercise.blanks = {Stage::Scores, Stage::Output};
            const Worksheet sheet = makeWorksheets(scene, options).front();
            const auto key = worksheetPages(sheet, WorksheetSide::Key, options.paper);
            Student student(sheet.exercise.scene,
                            worksheetPages(sheet, WorksheetSide::Questions, options.paper));
            for (const ExerciseTable &table : sheet.exercise.tables) {
                const Cell stage(table.stage, table.head);
                QVERIFY2(
                    student.answer(stage) == numbersIn(key, stage),
                    qPrintable(QString("seed %1, %2").arg(seed).arg(stageInfo(table.stage).name)));
                checked += table.blank;
            }
            for (const Picture &page : key)
                for (const Layer &layer : page.layers)
                    for (const Item &item : layer.items)
                        QVERIFY(
                            QRectF({}, page.size).adjusted(30, 30, -30, -30).contains(item.bounds));
        }
        QVERIFY(checked > 700);
    }

    void theKeyIsCloseToTheExactAnswer() {
        const Scene dinner = loadExample("dinner");
        const Matrix byHand = makeExercise(dinner, {4}).tables.back().values;
        const Matrix exact = Snapshot(dinner).matrix(Stage::Output, 0);
        for (int index = 0; index < exact.size(); ++index)
            QVERIFY(std::abs(byHand(index / 3, index % 3) - exact(index / 3, index % 3)) < 1e-3);
    }

    void onlyTheChosenStagesAreBlank() {
        const Worksheet sheet{makeExercise(loadExample("dinner"), {2, {Stage::Weights}})};
        const auto pages = worksheetPages(sheet, WorksheetSide::Questions, Paper::A4);
        QCOMPARE(numbersIn(pages, {Stage::Scaled, 0}).size(), 9);
        for (const Stage stage : {Stage::Exp, Stage::ExpSum, Stage::Weights}) {
            QVERIFY(!printed(pages, {stage, 0}, "").isEmpty());
            QVERIFY(numbersIn(pages, {stage, 0}).isEmpty());
        }
        QVERIFY(printed(pages, {Stage::Output, 0}, "").isEmpty());
        VERIFY_REFUSED(makeExercise(sheet.exercise.scene, {2, {Stage::X}}),
                       "x cannot be left blank");
    }

    void freshSheetsDifferAndRepeatWithTheirSeed() {
        const Scene dinner = loadExample("dinner");
        const QList<Scene> scenes = freshScenes(dinner, 7, 30);
        for (const Scene &scene : scenes) {
            QCOMPARE(scenes.count(scene), 1);
            QCOMPARE(
                worksheetPages({makeExercise(scene, {})}, WorksheetSide::Questions, Paper::Letter)
                    .size(),
                1U);
        }
        QVERIFY(freshScenes(dinner, 7, 3) == scenes.first(3));
        QVERIFY(freshScenes(dinner, 8, 3) != scenes.first(3));
    }

    void scenesBeyondHandWorkAreRefused() {
        VERIFY_REFUSED(makeExercise(randomScene({11}, 1), {}), "x is 11×4 and the limit is 10×10");
        VERIFY_REFUSED(makeExercise(randomScene({.heads = 5}, 1), {}), "5 heads");
        Scene scene = loadExample("dinner");
        scene.group.x.set(0, 0, 500);
        VERIFY_REFUSED(makeExercise(scene, {}), "scores has numbers of 1000 or more");
        QCOMPARE(makeWorksheets(randomScene({500}, 1), {.seed = 1})[0].exercise.scene.queryCount(),
                 3);
    }

    void bothFilesAreWrittenOrNeither() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sheet.pdf"), key = folder.filePath("key.pdf");
        const Scene scene = readSceneFile("awkward-names.json");
        writeFile(path, "old");
        const auto before = contentsOf(folder.path());
        const auto write = [&](const QString &keyPath, int stopAt) {
            worksheetsExport(path, keyPath, scene, {}).run([=](int done, int) {
                if (done == stopAt)
                    throw Cancelled();
            });
        };
        VERIFY_REFUSED(write(folder.filePath("missing/key.pdf"), -1), "missing/key.pdf");
        VERIFY_REFUSED(write(folder.filePath("./sheet.pdf"), -1), "same name");
        VERIFY_REFUSED(write(key, 1), "cancelled");
        QCOMPARE(contentsOf(folder.path()), before);
        write(key, -1);
        QCOMPARE(contentsOf(folder.path()).keys(), QStringList({"key.pdf", "sheet.pdf"}));
        QVERIFY(readFile(path).startsWith("%PDF") && readFile(key).startsWith("%PDF"));
    }
};

QTEST_MAIN(WorksheetTest)
#include "tst_worksheets.moc"
