#include "core/io/arrays/npy.h"
#include "core/io/files/files.h"
#include "core/io/tables/table_file.h"
#include "core/io/tables/workbook.h"
#include "tests/checks.h"
#include "tests/tables.h"

#include <QStringEncoder>

using namespace attention;

namespace {

QByteArray npy(const QByteArray &type, const QByteArray &shape, const QByteArray &data = {}) {
    const QByteArray header =
        "{'descr': " + type + ", 'fortran_order': False, 'shape': " + shape + ", }\n";
    return QByteArray("\x93NUMPY\1\0", 8) + char(header.size()) + '\0' + header + data;
}

QByteArray grid(int rows, int columns, const QByteArray &cell) {
    return ((cell + ',').repeated(columns - 1) + cell + '\n').repeated(rows);
}

Table npyTable(const QByteArray &bytes) {
    return tableIn({{}, parseNpy(bytes)});
}

const QByteArray traits = "spicy,cheap,cozy,fast,flavor,vibe";
const Matrix answers{{5, 5, 1, 5, 2, 1}, {1, 5, 4, 1, 2, 2}, {2, 1, 5, 1, 5, 4}};

// In `row`, $ stands for a person's answers, ~ for their name and # for their number.
QByteArray poll(const QByteArray &headings, const QByteArray &row) {
    QByteArray text = QByteArray(headings).replace("$", traits) + '\n';
    const char *const names[]{"Ada", "Ben", "Cleo"}, *const numbers[]{"5,5,1,5,2,1", "1,5,4,1,2,2",
                                                                      "2,1,5,1,5,4"};
    for (int person = 0; person < 3; ++person)
        text += QByteArray(row)
                    .replace("$", numbers[person])
                    .replace("~", names[person])
                    .replace("#", QByteArray::number(person + 1)) +
                '\n';
    return text;
}

} // namespace

class TestTableReading : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsWhatProgramsWrite_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("columns");
        const auto add = [](const char *name, const char *text, const char *rows = "",
                            const char *columns = "") {
            QTest::newRow(name) << QByteArray(text) << rows << columns;
        };
        const auto named = [&](const char *name, const char *text) {
            add(name, text, "A/B", "a/b");
        };
        add("bare", "0.5,-1\n0.07,2");
        add("old Mac line ends", "0.5,-1\r0.07,2\r");
        add("header only", "a,b\n0.5,-1\n0.07,2\n", "", "a/b");
        add("names only", "A,0.5,-1\nB,0.07,2\n", "A/B");
        add("title, no header", "My numbers\n0.5,-1\n0.07,2\n");
        add("pandas defaults", ",0,1\n0,0.5,-1.0\n1,0.07,2.0\n");
        add("pandas without index", "0,1\n0.5,-1.0\n0.07,2.0\n");
        add("pandas filtered index", ",a,b\n3,0.5,-1\n7,0.07,2\n", "3/7", "a/b");
        add("R defaults", "\"\",\"V1\",\"V2\"\n\"1\",0.5,-1\n\"2\",0.07,2\n");
        add("R table defaults", "\"V1\" \"V2\"\n\"1\" 0.5 -1\n\"2\" 0.07 2\n");
        add("savetxt", "5.000e-01 -1.000e+00\n7.000e-02 2.000e+00\n");
        add("savetxt header", "# made today\n# a b\n0.5 -1\n0.07 2\n# the end\n", "", "a/b");
        add("savetxt commas", "# a,b\n0.5,-1\n0.07,2\n", "", "a/b");
        add("savetxt remark", "# run 3\n0.5 -1\n0.07 2\n");
        add("fenced", "```csv\n0.5,-1\n0.07,2\n```\n");
        add("aligned", "  0.5    -1\n  0.07    2  \n");
        add("years", "Name,2023,2024\nA,0.5,-1\nB,0.07,2\n", "A/B", "2023/2024");
        add("years after any word", "Who,2023,2024\nA,0.5,-1\nB,0.07,2\n", "A/B", "2023/2024");
        add("tokens", ",a,b\n's,0.5,-1\n2,0.07,2\n", "'s/2", "a/b");
        add("stray quote", ",a,b\n5\" tall,0.5,-1\nB,0.07,2\n", "5\" tall/B", "a/b");
        add("anonymous poll", "Timestamp,a,b\n1/2/2027 9:00:01,0.5,-1\n1/2/2027 9:00:07,0.07,2\n",
            "Person 1/Person 2", "a/b");
        named("Excel", "\xEF\xBB\xBFName,a,b\r\nA,0.5,-1\r\nB,0.07,2\r\n");
        named("pasted", "\ta\tb\nA\t0,5\t−1\nB\t0,07\t2\n");
        named("sep line", "sep=|\r\nWho|a|b\r\nA|0.5|-1\r\nB|0.07|2\r\n");
        named("quoted commas", "Name,a,b\nA,\"0,5\",-1\nB,\"0,07\",2\n");
        named("percentages", "Name;a;b\nA;50%;-100 %\nB;7,0\u00a0%;200%\n");
        named("pandas index and names", ",Who,a,b\n0,A,0.5,-1\n1,B,0.07,2\n");
        named("R table", "\"a\" \"b\"\n\"A\" 0.5 -1\n\"B\" 0.07 2\n");
        named("R table with gaps", "Poll\na,b,More?\nA,0.5,-1,\nB,0.07,2,no\n");
        named("R table with tabs", "a\tb\nA\t0.5\t-1\nB\t0.07\t2\n");
        named("placed anywhere", "Poll,,,,\nYear,2027\n,,,,\n,Who,a,,b\n,A,0.5,,-1\n\n,B,0.07,,2,\n"
                                 "\nSource: the class\n");
        named("total row", "Name,a,b\nA,0.5,-1\nB,0.07,2\nTotal,0.57,1\n");
        named("average row", "Name,a,b\nA,0.5,-1\nB,0.07,2\n\nAverage,0.29,0.5\n");
        named("unanswered", "Name,a,b,Notes\nA,0.5,-1,\n,,,left early\nB,0.07,2,\n");
        add("blank names", "Name,a,b\n,0.5,-1\n,0.07,2\n", "Person 1/Person 2", "a/b");
        named("units and stray spaces", "Name,\"a \",b\n,-,kg\n\" A \",0.5,-1\nB,0.07,2\n");
        named("names last", "a,b,Name\n0.5,-1,A\n0.07,2,B\n");
        named("form", "ID,Start time,Email,Your name,a,b,Comments\n"
                      "4,2027-01-02 09:00,a@example.org,A,0.5,-1,\n"
                      "9,2027-01-02 09:01,b@example.org,B,0.07,2,\"Fun,\nthanks\"\n");
    }

    void readsWhatProgramsWrite() {
        QFETCH(QByteArray, text);
        const Table table = parseTable(text);
        QCOMPARE(table.matrix, (Matrix{{0.5, -1}, {0.07, 2}}));
        QTEST(table.rowLabels.join('/'), "rows");
        QTEST(table.columnLabels.join('/'), "columns");
    }

    void pollsNeedNoCleanUp_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("note");
        const auto add = [](const char *name, const QByteArray &text, const char *note,
                            const char *names = "Ada/Ben/Cleo") {
            QTest::newRow(name) << text << names << note;
        };
        const QByteArray plain = poll("Name,$", "~,$"), time = "2026/10/05 9:1#:07 AM GMT+2,";
        const char *numbered = "Person 1/Person 2/Person 3";
        add("sums", QByteArray(plain + "Summe,8,11,10,7,9,7").replace(',', ';'),
            "row 5 (\"Summe\"), which sums up");
        add("sums and means", plain + "Somme,8,11,10,7,9,7\nMoyenne,2.7,3.7,3.3,2.3,3,2.3",
            "Skipped rows: \"Moyenne");
        add("means and spread", plain + "Mittel,2.7,3.7,3.3,2.3,3,2.3\nSD,2.1,2.3,2.1,2.3,1.7,1.5",
            "Skipped rows: \"SD");
        add("who saved it", "Saved by,Dana\n" + plain + "\nSource:,the class", "\"Saved by Dana\"");
        add("counted", poll("ID,$", "#,$"), "Skipped columns: \"ID\"", numbered);
        add("unnamed means", plain + ",2.67,3.67,3.33,2.33,3.00,2.33", "row 5, which sums up");
        add("grid",
            poll("Timestamp,Your name,Care? [" + QByteArray(traits).replace(",", "],Care? [") + ']',
                 time + "~,$"),
            "Skipped columns: \"Timestamp\"");
        add("comments", poll("Timestamp,$,Anything else?", time + "$,no nuts at table #"),
            "\"Anything else?\"", numbered);
        add("addresses", poll("Timestamp,Username,$", time + "~@example.edu,$"), "\"Username\"",
            numbered);
        add("voters",
            poll("Date,Session,Voter,I like: " + QByteArray(traits).replace(",", ",I like: "),
                 "2026-10-05,1,#,$"),
            "\"Session\", \"Voter\"", numbered);
        add("signed",
            poll("ID,Start time,Email,Name,Last modified time,$",
                 "#,10/5/26 9:10:07,~@example.edu,~,,$"),
            "\"Last modified time\"");
        add("spaces and serial dates",
            poll("Start time,Name,$,ID", "46300.5,~,$,#.0").replace(",", ", "),
            "\"Start time\", \"ID\"");
        add("student numbers", poll("Timestamp,Student number,$", time + "20260#13,$"),
            "The names are from \"Student number\"", "20260113/20260213/20260313");
        add("two names", poll("First name,Last name,$", "~,Oak,$"), "", "Ada Oak/Ben Oak/Cleo Oak");
        add("a film's name", poll("Your name,Name a film,$,Its name", "~,Up #,$,Jaws #"),
            "\"Name a film\", \"Its name\"");
        add("ratings",
            QByteArray(plain).replace("5", "5 - Very much").replace("1", "1 - Not at all"),
            "words after ratings");
        add("UTF-16",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                QString(plain).replace(',', '\t').replace("Ada", "Zoë")),
            "", "Zoë/Ben/Cleo");
    }

    void pollsNeedNoCleanUp() {
        QFETCH(QByteArray, text);
        QFETCH(QString, note);
        const Table table = parseTable(text);
        QCOMPARE(table.matrix, answers);
        QCOMPARE(table.columnLabels.join(','), traits);
        QTEST(table.rowLabels.join('/'), "names");
        VERIFY_CONTAINS(table.notes.join(' '), note);
    }

    void theUserOverrulesTheRoles() {
        const QByteArray text = poll("Name,Seat,$", "~,row #,$") + "Dan,back,1,,1,1,1,1";
        VERIFY_REFUSED(parseTable(text), R"(row 5 ("Dan"), column 4 ("cheap"): the cell is empty)");
        const Table table = parseTable(text, {{"VIBE", "4"}, {"seat"}, {3, 5}});
        QCOMPARE(table.matrix, (Matrix{{1, 5}, {4, 1}}));
        QCOMPARE(table.rowLabels.join('/'), "row 1/row 3");
        VERIFY_CONTAINS(table.notes.join(' '), "Skipped rows: \"Ben");
        VERIFY_CONTAINS(table.notes.join(' '), "Skipped columns: \"Name\", \"spicy\"");
        VERIFY_REFUSED(parseTable(text, {{"cosy"}}), "did you mean \"cozy\"");
        VERIFY_REFUSED(parseTable(text, {{"Seat"}}), "\"row 1\" is not a finite number");
        VERIFY_REFUSED(parseTable(text, {{}, {}, {9}}), "no row 9");
    }

    void readsWordVectors() {
        const auto words = [](const QByteArray &text) {
            return parseTable(text).rowLabels.join(' ');
        };
        QCOMPARE(words("the 0.1 0.2\n\" 0.2 0.2\ncat 0.3 0.2\n\" 0.2 0.2\n, 0.5 0.2\n"),
                 "the \" cat \" ,");
        QCOMPARE(words("press -0.5 0.1\n# 0.2 0.5\n7 -0.2 0.1\n"), "press # 7");
        QCOMPARE(words("3 2\nthe -0.5 0.1 \ncat 0.2 0.5 \n</s> -0.2 0.1 \n"), "the cat </s>");
    }

    void readsWorkbooks() {
        const Matrix first{{0.98, 0.95, 0.12, 0.97, 0.15, -0.08}};
        for (const Table &table :
             {readTable({"tables/calc.xlsx"}),
              parseTable("Timestamp,Name," + traits +
                         "\nص09:10 1448/04/24,Zoë,0٫98,95٫00%,0٫120,0٫97,0٫15,-0٫08")}) {
            QCOMPARE(Matrix::generate(1, table.matrix.columns(), table.matrix), first);
            QCOMPARE(table.rowLabels[0], "Zoë");
        }
        const Table films = readTable({"tables/films.xlsx"});
        QCOMPARE(films.columnLabels.join(' '), "Age funny scary romantic epic");
        QCOMPARE(films.rowLabels.join(' '), "Ada Ben Cleo");
        VERIFY_CONTAINS(films.notes.join(' '), "only \"Answers\" was read");
        VERIFY_REFUSED(readTable({"tables/films.xlsx", "Read me"}), "holds no numbers");
        VERIFY_REFUSED(readTable({"tables/films.xlsx", "Answer"}), "did you mean \"Answers\"");
        VERIFY_REFUSED(cells::Workbook(readFile("tables/films.xlsx").left(900)), "cut short");
    }

    void readsWhatPythonPrints() {
        for (const char *text :
             {"torch.tensor([[0.43, 0.15], [0.55, -1]])", "[[0.43 0.15]\n [0.55 -1.  ]]",
              "array([[[ 4.3e-01,  1.5e-01],\n [ 5.5e-01, -1.0e+00]]], dtype=float32)",
              "Parameter containing:\ntensor([[0.4300, 0.1500],\n [0.5500, -1.0000]], "
              "requires_grad=True)",
              "tensor([[0.43, 0.15], [0.55, -1]], device='cuda:0',\n grad_fn=<MmBackward0>)",
              "inputs = torch.tensor(\n  [[0.43, 0.15], # Your (x^1)\n   [0.55, -1]] # step "
              "[2]\n)"})
            QCOMPARE(parseTable(text).matrix, (Matrix{{0.43, 0.15}, {0.55, -1}}));
        QCOMPARE(parseTable("[CLS],1,2\n[SEP],3,4").rowLabels.join(""), "[CLS][SEP]");
        QCOMPARE(parseTable("\t[\n[\t1").columnLabels, QStringList{"["});
        VERIFY_REFUSED(parseTable("tensor([[1, 2],\n ...,\n [3, 4]])"),
                       "line 2: the printout is abridged");
        VERIFY_REFUSED(parseTable("[[1, 2],\n [3]]"), "line 2: this list has 1 entry");
        VERIFY_REFUSED(parseTable("[[1, 2], [3, 4]"), "never closed");
        VERIFY_REFUSED(parseTable("torch.tensor([[1, 2]]) * 2"), "follows the array");
        VERIFY_REFUSED(parseTable("torch.tensor([[1, nan]])"), "row 1, column 2");
    }

    void readsSmallAndWholeTables() {
        QCOMPARE(parseTable("what,1\nyou,2\nmean,7").matrix.rows(), 3);
        QCOMPARE(parseTable("sep=;\n0,5\n0,25").matrix, (Matrix{{0.5}, {0.25}}));
        QCOMPARE(parseTable("sep=,\n0,5\n0,25").matrix, (Matrix{{0, 5}, {0, 25}}));
        QCOMPARE(parseTable("7").matrix, Matrix(1, 1, 7));
        QCOMPARE(parseTable("1,2\n3,4").matrix, (Matrix{{1, 2}, {3, 4}}));
        QCOMPARE(parseTable("0.5\n1\n").matrix, (Matrix{{0.5}, {1}}));
        QCOMPARE(parseTable("0,1,2\n0.5,1,1\n1,1,1").matrix.rows(), 3);
        QCOMPARE(parseTable("a\n0\n0.5").matrix, (Matrix{{0}, {0.5}}));
        QCOMPARE(parseTable("0,1\n1,0").matrix, (Matrix{{0, 1}, {1, 0}}));
        QCOMPARE(parseTable("1,250;2\n3;4").matrix, (Matrix{{1.25, 2}, {3, 4}}));
    }

    void saysWhatItSkipped() {
        const QString notes = readTable({"class-poll.csv"}).notes.join(' ');
        QVERIFY2(notes.contains("Dinner poll, week 3") && notes.contains("decimal"),
                 qPrintable(notes));
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto add = [](const QByteArray &text, const char *cause) {
            QTest::newRow(text.left(40).toPercentEncoding(" ,;")) << text << cause;
        };
        add("", "empty");
        add("a,b\nc,d", "no numbers");
        add("Name,a,b\r\n\r\nA,1,\r\nB,1,2", R"(row 3 ("A"), column 3 ("b"): the cell is empty)");
        add("Name,a,b\nA,,\nB,1,2", R"(row 2 ("A"), column 2 ("a"): the cell is empty)");
        add("Name,a,b\nA,1,2\nB,,", R"(row 3 ("B"), column 2 ("a"): the cell is empty)");
        add("Name,a,b\nA,low,high\nB,1,2", R"(column 2 ("a"): "low" is not)");
        add("oops,1\n2,3\n4,5", R"(row 1, column 1: "oops")");
        add("1,oops\n2,3\n4,5", R"(row 1, column 2: "oops")");
        add(",0.5,0.3\n0.1,0.2,0.3", "row 1, column 1: the cell is empty");
        add(",a\n0.1,0.2\n0.3,0.4", "column 1 has no heading");
        add("nan,nan\n1,2", R"(row 1, column 1: "nan")");
        add("1,2,3\n4,5\n6,7,8", "row 2, column 3: the cell is empty");
        add("1,2\n3,4,5\n6,7,8", "row 1, column 3: the cell is empty");
        add("1,1e999", "not a finite number");
        add("0,1,2\n3,4,5", "column numbers or data");
        add("1,234\t5\n6\t7", "decimals or for thousands");
        add("1.234;0,5\n6;7", "decimals or for thousands");
        add("0,5\n0,25", "one with decimal commas");
        add("1,53125\n-2,25", "one with decimal commas");
        add("0,98,0,05", "decimal comma");
        add("Name,a,b\nA,0,98,0,95\nB,0,11,0,96", "column 4 has no heading");
        add("a,b\n\"1,2\n3,4", "row 2: a quotation mark is never closed");
        add("Zo\xEB,1,2", "a table as CSV UTF-8");
        add(QByteArray("PK\3\4\x14\0\6\0", 8), "a table as CSV UTF-8");
        add(grid(4097, 2, "1"), "limit of 4096 tokens");
        add(grid(9000, 2, "2"), "limit of 4096 tokens");
        add(grid(4097, 300, "0.25"), "limit of 4096 tokens");
        add(grid(2, 4097, "3"), "limit of 4096 features");
        add(grid(2, 9000, "4"), "limit of 4096 features");
    }

    void refusesWithTheCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        VERIFY_REFUSED(parseTable(text), cause);
    }

    // Each ends in what is no text, which would be the cause if the reader got so far.
    void tablesPastTheLimitsAreRefusedOnTheirStart() {
        const QByteArray end = QByteArray(400'000, '1') + '\xEB' + "1";
        VERIFY_REFUSED(parseTable("1,2\n" + end), "not text in UTF-8");
        VERIFY_REFUSED(parseTable(grid(5000, 2, "1") + end), "limit of 4096 tokens");
        VERIFY_REFUSED(parseTable(grid(1, 5000, "1") + end), "limit of 4096 features");
        VERIFY_REFUSED(parseTable("1,2\n3,\"" + QByteArray(1200'000, 'a') + end),
                       "row 2: a cell is longer than the limit of 1 MB");
        VERIFY_REFUSED(parseTable("[[" + QByteArray("1,").repeated(4097) + "oops"),
                       "4096 features");
        VERIFY_REFUSED(parseTable('[' + QByteArray("[1],").repeated(4097) + "oops"), "4096 tokens");
    }

    void namesSurviveDecodingInPieces() {
        const QString name = QString("😀").repeated(70'000) + QChar(QChar::ReplacementCharacter);
        for (const QString start : {"a", "ab"}) // In one of them a piece would end within a letter.
            QVERIFY(parseTable(("Name,x,y\nA,1,2\nB,3,4\n" + start + name + ",5,7").toUtf8())
                        .rowLabels.last() == start + name);
    }

    void readsUpToTheLimits() {
        QCOMPARE(parseTable(grid(1, 300, "col1") + grid(4096, 300, "0.25")).matrix.rows(), 4096);
        QCOMPARE(parseTable("A," + grid(1, 4096, "1")).matrix.columns(), 4096);
    }

    void readsNumPyArrays() {
        for (const QString name :
             {"float64", "float32-big-endian", "float16", "int16-fortran-batch", "int64"})
            QCOMPARE(readTable({"arrays/" + name + ".npy"}).matrix,
                     (Matrix{{1, -2, 3}, {4, 5, -6}}));
        QCOMPARE(npyTable(npy("'|u1'", "(2,)", "\1\xFF")).matrix, (Matrix{{1, 255}}));
        QCOMPARE(npyTable(npy("'|u1'", "(2, 1, 2)", "\1\2\3\4")).matrix, (Matrix{{1, 2}, {3, 4}}));
    }

    void refusesBadArrays() {
        VERIFY_REFUSED(npyTable("1,2"), "not a .npy");
        VERIFY_REFUSED(npyTable(npy("'<f8'", "(2, 2)", "short")), "cut short");
        VERIFY_REFUSED(npyTable(npy("'|u1'", "(1,)", "ab")), "more data");
        VERIFY_REFUSED(npyTable(npy("'|O'", "(1,)")), "not a plain number");
        VERIFY_REFUSED(npyTable(npy("'<c8'", "(1,)")), "not a plain number");
        VERIFY_REFUSED(npyTable(npy("[('a', '<f8')]", "(1,)")), "not a plain number");
        VERIFY_REFUSED(npyTable(npy("'<f8'", "(0, 3)")), "empty");
        VERIFY_REFUSED(npyTable(npy("'|u1'", "(2, 2, 2)", "12345678")),
                       "2×2×2, which holds a whole batch");
        VERIFY_REFUSED(npyTable(npy("'<f8'", "(4097, 3)")), "limit of 4096 tokens");
        VERIFY_REFUSED(npyTable(npy("'<f8'", "(1, 99999999999999999999)")), "4096 features");
        VERIFY_REFUSED(npyTable(npy("'<f8'", "(3, 4096, 4096)")), "limit of 256 MB");
        VERIFY_REFUSED(npyTable(npy("'>f2'", "(2,)", "\1\1\x7E\1")), "row 1, column 2: nan");
    }

    void readsArchivesByName() {
        for (const QString path : {"arrays/dinner.npz", "arrays/dinner.safetensors"}) {
            QCOMPARE(partNames(path).size(), 5);
            QCOMPARE(readTable(TableSource::parse(path + ":q.bias")).matrix,
                     (Matrix{{0.5, -0.25}}));
            QCOMPARE(readTable({path, "x"}).matrix.rows(), 3);
            VERIFY_REFUSED(readTable({path}), "FILE:NAME");
            VERIFY_REFUSED(readTable({path, "weight"}), path + ":weight: there is no such array");
            VERIFY_REFUSED(readTable({path, "weight"}), "\"k.weight\"");
        }
        QVERIFY(partNames("class-poll.csv").isEmpty());
        QCOMPARE(TableSource::parse(R"(C:\a.npz:b:0)").name, "b:0");
        QCOMPARE(TableSource::parse(R"(C:\a:b.csv)").name, "");
    }

    void refusesDamagedArchives() {
        QByteArray bytes = readFile("arrays/dinner.npz");
        VERIFY_REFUSED(ZipArchive(bytes.left(200)), "cut short");
        // The first array's checksum, in its own header and in the directory.
        for (const qsizetype offset : {qsizetype(14), bytes.indexOf("PK\1\2") + 16})
            bytes[offset] = char(~bytes[offset]);
        VERIFY_REFUSED(parseNpy(ZipArchive(bytes).open("x.npy")), "CRC");
    }
};

QTEST_GUILESS_MAIN(TestTableReading)
#include "tst_table_reading.moc"
