#include "core/io/arrays/safetensors.h"
#include "core/io/files/files.h"
#include "tests/checks.h"

#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

using namespace attention;

namespace {

QByteArray fileOf(const QByteArray &type, const QByteArray &shape, const QByteArray &offsets,
                  const QByteArray &data) {
    const QByteArray header = R"({"__metadata__":{},"t":{"dtype":")" + type + R"(","shape":)" +
                              shape + R"(,"data_offsets":)" + offsets + "}}";
    QByteArray length(8, 0);
    qToLittleEndian(quint64(header.size()), length.data());
    return length + header + data;
}

} // namespace

class TestSafetensors : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEveryType() {
        const std::tuple<const char *, const char *, double> cases[] = {
            {"F16", "00c1", -2.5},
            {"F16", "0100", 0x1p-24},
            {"BF16", "20c0", -2.5},
            {"F32", "000020c0", -2.5},
            {"F64", "00000000000004c0", -2.5},
            {"I8", "fe", -2},
            {"U8", "fe", 254},
            {"I16", "feff", -2},
            {"U16", "feff", 65534},
            {"I32", "feffffff", -2},
            {"I64", "feffffffffffffff", -2},
            {"BOOL", "01", 1}};
        for (const auto &[type, hex, expected] : cases) {
            const QByteArray data = QByteArray::fromHex(hex);
            const Safetensors file = Safetensors::parse(
                fileOf(type, "[1,1]", "[0," + QByteArray::number(data.size()) + ']', data));
            QCOMPARE(file.names(), QStringList{"t"});
            double value = 0;
            file.tensor("t").read(0, 1, &value);
            QCOMPARE(value, expected);
        }
    }

    void checksEveryOffset() {
        const auto refusal = [](const char *type, const char *shape, const char *offsets) {
            return refusalOf([&] {
                Safetensors::parse(fileOf(type, shape, offsets, QByteArray(8, 0))).tensor("t");
            });
        };
        QCOMPARE(refusal("F32", "[2]", "[0,8]"), "no error");
        QCOMPARE(refusal("F32", "[7,0]", "[8,8]"), "no error");
        VERIFY_CONTAINS(refusal("F32", "[2]", "[4,12]"), "past the end");
        VERIFY_CONTAINS(refusal("F32", "[2]", "[8,0]"), "a start and an end");
        VERIFY_CONTAINS(refusal("F32", "[2]", "[-4,4]"), "whole numbers");
        VERIFY_CONTAINS(refusal("F32", "[3]", "[0,8]"), "does not match");
        VERIFY_CONTAINS(refusal("F32", "[4294967296,4294967296]", "[0,0]"), "does not match");
        VERIFY_CONTAINS(refusal("F8_E4M3", "[8]", "[0,8]"), "unsupported type");
    }

    void refusesEveryTruncation() {
        const QByteArray whole = fileOf("F32", "[2]", "[0,8]", QByteArray(8, 0));
        const QTemporaryDir folder;
        const QString path = folder.filePath("cut.safetensors");
        VERIFY_REFUSED(Safetensors::open(path), "cannot be read");
        for (qsizetype size = 0; size < whole.size(); ++size) {
            writeFile(path, whole.first(size));
            VERIFY_REFUSED(Safetensors::open(path), path);
        }
    }
};

QTEST_GUILESS_MAIN(TestSafetensors)
#include "tst_safetensors.moc"
