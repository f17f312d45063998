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

/// The tiny models with other settings, and what make_variants.py recorded of them.
inline QJsonObject variants() {
    return parseJsonObject(readFile(fixture("variants.json")));
}

} // namespace attention
