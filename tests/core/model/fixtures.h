#pragma once

#include "core/base/matrix.h"
#include "core/io/files/files.h"
#include "core/io/files/json_object.h"
#include "core/model/locate.h"
#include "tests/checks.h"

#include <QDir>

#include <cmath>

namespace attention {

/// The folder of a tiny model written by make_fixtures.py or make_families.py.
inline QString fixture(const QString &name) {
    return "models/" + name;
}

inline QJsonObject expectedOf(const QString &name) {
    return parseJsonObject(readFile(fixture(name) + "/expected.json"));
}

/// A test's rows: the models of make_families.py that read text.
inline void addTextFamilies() {
    QTest::addColumn<QString>("name");
    for (const char *name :
         {"tiny-llama", "tiny-llama-biased", "tiny-mistral", "tiny-qwen2", "tiny-qwen3", "tiny-t5",
          "tiny-t5-gated", "tiny-bert-pairs", "tiny-distilbert", "tiny-roberta"})
        QTest::newRow(name) << name;
}

inline QStringList filesOf(const QString &name) {
    QStringList files = QDir(fixture(name)).entryList(QDir::Files);
    files.removeOne("expected.json");
    files.removeOne("photo.png");
    return files;
}

inline void copyModel(const QString &name, const QString &folder) {
    QDir().mkpath(folder);
    for (const QString &file : filesOf(name))
        writeFile(folder + '/' + file, readFile(fixture(name) + '/' + file));
}

/// `expected` lists the last entries of the matrix. Infinite unless both sides are all numbers.
inline double largestError(const Matrix &actual, const QJsonValue &expected) {
    const QJsonArray values = expected.toArray();
    if (values.isEmpty() || values.size() > qsizetype(actual.size()))
        return INFINITY;
    const double *tail = actual.view().data + actual.size() - values.size();
    double largest = 0;
    for (const QJsonValue value : values) {
        const double error = std::abs(*tail++ - value.toDouble(NAN));
        largest = std::isnan(error) ? INFINITY : std::max(largest, error);
    }
    return largest;
}

/// Infinite if the shapes differ, or an entry is not a number.
inline double largestDifference(const Matrix &actual, const Matrix &expected) {
    QJsonArray values;
    std::copy_n(expected.view().data, expected.size(), std::back_inserter(values));
    return actual.size() == expected.size() ? largestError(actual, values) : INFINITY;
}

#define VERIFY_CLOSE(error) QCOMPARE_LT(std::abs(error), 2e-5)

/// The tiny models with other settings, and what make_variants.py recorded of them.
inline QJsonObject variants() {
    return parseJsonObject(readFile(fixture("variants.json")));
}

inline void writeVariant(const QJsonObject &variant, const QDir &folder) {
    copyModel(variant["base"].toString(), folder.path());
    QJsonObject config = parseJsonObject(readFile(folder.filePath(configFile)));
    const QJsonObject changes = variant["config"].toObject();
    for (const QString &key : changes.keys())
        config[key] = changes[key];
    writeFile(folder.filePath(configFile), QJsonDocument(config).toJson());
    writeFile(folder.filePath(tokenizerConfigFile),
              QJsonDocument(variant["tokenizer_config"].toObject()).toJson());
    if (variant["only_lm_head"].toBool())
        writeFile(folder.filePath(weightsFile),
                  readFile(folder.filePath(weightsFile))
                      .replace(R"("transformer.wte.weight")", R"("lm_head.weight"        )"));
}

} // namespace attention
