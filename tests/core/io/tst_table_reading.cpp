#include "core/io/arrays/npy.h"
#include "core/io/arrays/npz.h"
#include "core/io/files/files.h"
#include "core/io/tables/csv_table.h"
#include "core/io/tables/table_file.h"
#include "tests/checks.h"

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
        add("aligned", "  0.5    -1\n  0.07    2  \n");
        add("years", "Name,2023,2024\nA,0.5,-1\nB,0.07,2\n", "A/B", "2023/2024");
        add("tokens", ",a,b\n's,0.5,-1\n2,0.07,2\n", "'s/2", "a/b");
        add("stray quote", ",a,b\n5\" tall,0.5,-1\nB,0.07,2\n", "5\" tall/B", "a/b");
        add("anonymous poll", "Timestamp,a,b\n1/2/2027 9:00:01,0.5,-1\n1/2/2027 9:00:07,0.07,2\n",
            "", "a/b");
        named("Excel", "\xEF\xBB\xBFName,a,b\r\nA,0.5,-1\r\nB,0.07,2\r\n");
        named("pasted", "\ta\tb\nA\t0,5\t−1\nB\t0,07\t2\n");
        named("sep line", "sep=|\r\nWho|a|b\r\nA|0.5|-1\r\nB|0.07|2\r\n");
        named("quoted commas", "Name,a,b\nA,\"0,5\",-1\nB,\"0,07\",2\n");
        named("percentages", "Name;a;b\nA;50%;-100 %\nB;7,0\u00a0%;200%\n");
        named("pandas index and names", ",Who,a,b\n0,A,0.5,-1\n1,B,0.07,2\n");
        named("R table", "\"a\" \"b\"\n\"A\" 0.5 -1\n\"B\" 0.07 2\n");
        named("R table with tabs", "a\tb\nA\t0.5\t-1\nB\t0.07\t2\n");
        named("placed anywhere", "Poll,,,,\nYear,2027\n,,,,\n,Who,a,,b\n,A,0.5,,-1\n\n,B,0.07,,2,\n"
                                 "\nSource: the class\n");
        named("total row", "Name,a,b\nA,0.5,-1\nB,0.07,2\nTotal,0.57,1\n");
        named("average row", "Name,a,b\nA,0.5,-1\nB,0.07,2\n\nAverage,0.29,0.5\n");
        named("unanswered", "Name,a,b,Notes\nA,0.5,-1,\n,,,left early\nB,0.07,2,\n");
        add("blank names", "Name,a,b\n,0.5,-1\n,0.07,2\n", "", "a/b");
        named("names last", "a,b,Name\n0.5,-1,A\n0.07,2,B\n");
        named("form", "ID,Start time,Email,Your name,a,b,Comments\n"
                      "4,2027-01-02 09:00,a@example.org,A,0.5,-1,\n"
                      "9,2027-01-02 09:01,b@example.org,B,0.07,2,\"Fun,\nthanks\"\n");
    }

    void readsWhatProgramsWrite() {
        QFETCH(QByteArray, text);
        const Table table = parseCsvTable(text);
        QCOMPARE(table.matrix, (Matrix{{0.5, -1}, {0.07, 2}}));
        QTEST(table.rowLabels.join('/'), "rows");
        QTEST(table.columnLabels.join('/'), "columns");
    }

    void readsSmallAndWholeTables() {
        QCOMPARE(parseCsvTable("what,1\nyou,2\nmean,7").matrix.rows(), 3);
        QCOMPARE(parseCsvTable("sep=;\n0,5\n0,25").matrix, (Matrix{{0.5}, {0.25}}));
        QCOMPARE(parseCsvTable("sep=,\n0,5\n0,25").matrix, (Matrix{{0, 5}, {0, 25}}));
        QCOMPARE(parseCsvTable("7").matrix, Matrix(1, 1, 7));
        QCOMPARE(parseCsvTable("1,2\n3,4").matrix, (Matrix{{1, 2}, {3, 4}}));
        QCOMPARE(parseCsvTable("0.5\n1\n").matrix, (Matrix{{0.5}, {1}}));
        QCOMPARE(parseCsvTable("0,1,2\n0.5,1,1\n1,1,1").matrix.rows(), 3);
        QCOMPARE(parseCsvTable("0,1\n1,0").matrix, (Matrix{{0, 1}, {1, 0}}));
        QCOMPARE(parseCsvTable("1,250;2\n3;4").matrix, (Matrix{{1.25, 2}, {3, 4}}));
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
        add("Name,a,b\nA,low,1\nB,high,2", R"(column 2 ("a"): "low" is not)");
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
        add("Zo\xEB,1,2", "save as CSV UTF-8, or paste");
        add(QByteArray("PK\3\4\x14\0\6\0", 8), "save as CSV UTF-8, or paste");
        add(grid(4097, 2, "1"), "limit of 4096 tokens");
        add(grid(9000, 2, "2"), "limit of 4096 tokens");
        add(grid(4097, 300, "0.25"), "limit of 4096 tokens");
        add(grid(2, 4097, "3"), "limit of 4096 features");
        add(grid(2, 9000, "4"), "limit of 4096 features");
    }

    void refusesWithTheCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        VERIFY_REFUSED(parseCsvTable(text), cause);
    }

    void readsUpToTheLimits() {
        QCOMPARE(parseCsvTable(grid(1, 300, "col1") + grid(4096, 300, "0.25")).matrix.rows(), 4096);
        QCOMPARE(parseCsvTable("A," + grid(1, 4096, "1")).matrix.columns(), 4096);
    }

    void readsNumPyArrays() {
        for (const QString name :
             {"float64", "float32-big-endian", "float16", "int16-fortran-batch", "int64"})
            QCOMPARE(readTable({"arrays/" + name + ".npy"}).matrix,
                     (Matrix{{1, -2, 3}, {4, 5, -6}}));
        QCOMPARE(parseNpy(npy("'|u1'", "(2,)", "\1\xFF")).matrix, (Matrix{{1, 255}}));
    }

    void refusesBadArrays() {
        VERIFY_REFUSED(parseNpy("1,2"), "not a .npy");
        VERIFY_REFUSED(parseNpy(npy("'<f8'", "(2, 2)", "short")), "cut short");
        VERIFY_REFUSED(parseNpy(npy("'|u1'", "(1,)", "ab")), "more data");
        VERIFY_REFUSED(parseNpy(npy("'|O'", "(1,)")), "not a plain number");
        VERIFY_REFUSED(parseNpy(npy("'<c8'", "(1,)")), "not a plain number");
        VERIFY_REFUSED(parseNpy(npy("[('a', '<f8')]", "(1,)")), "not a plain number");
        VERIFY_REFUSED(parseNpy(npy("'<f8'", "(0, 3)")), "empty");
        VERIFY_REFUSED(parseNpy(npy("'<f8'", "(8, 3, 3)")), "axis 0 has length 8");
        VERIFY_REFUSED(parseNpy(npy("'<f8'", "(4097, 3)")), "limit of 4096 tokens");
        VERIFY_REFUSED(parseNpy(npy("'<f8'", "(1, 99999999999999999999)")), "4096 features");
        VERIFY_REFUSED(parseNpy(npy("'>f2'", "(2,)", "\1\1\x7E\1")), "row 1, column 2: nan");
    }

    void readsArchivesByName() {
        for (const QString path : {"arrays/dinner.npz", "arrays/dinner.safetensors"}) {
            QCOMPARE(arrayNames(path).size(), 5);
            QCOMPARE(readTable(TableSource::parse(path + ":q.bias")).matrix,
                     (Matrix{{0.5, -0.25}}));
            QCOMPARE(readTable({path, "x"}).matrix.rows(), 3);
            VERIFY_REFUSED(readTable({path}), "FILE:NAME");
            VERIFY_REFUSED(readTable({path, "weight"}), path + ":weight: there is no such array");
            VERIFY_REFUSED(readTable({path, "weight"}), "\"k.weight\"");
        }
        QVERIFY(arrayNames("class-poll.csv").isEmpty());
        QCOMPARE(TableSource::parse(R"(C:\a.npz:b:0)").name, "b:0");
        QCOMPARE(TableSource::parse(R"(C:\a:b.csv)").name, "");
    }

    void refusesDamagedArchives() {
        QByteArray bytes = readFile("arrays/dinner.npz");
        VERIFY_REFUSED(Npz(bytes.left(200)), "cut short");
        // The first array's checksum, in its own header and in the directory.
        for (const qsizetype offset : {qsizetype(14), bytes.indexOf("PK\1\2") + 16})
            bytes[offset] = char(~bytes[offset]);
        VERIFY_REFUSED(Npz(bytes).table("x"), "CRC");
    }
};

QTEST_GUILESS_MAIN(TestTableReading)
#include "tst_table_reading.moc"
