#pragma once

#include "core/base/matrix.h"
#include "core/scene/options.h"

#include <QStringList>

#include <functional>

namespace attention {

/// Writes indented JSON in pieces, a matrix row on each line, with the shortest digits that read
/// back exactly. It never holds more than a few rows.
class JsonWriter {
public:
    using Sink = std::function<void(const QByteArray &)>;

    explicit JsonWriter(Sink sink) : m_sink(std::move(sink)) {}

    /// Starts the next member of an object; its value follows.
    JsonWriter &key(const QString &name);
    /// Starts the next item of a list; its value follows.
    JsonWriter &item();

    /// Each writes the brackets around what `contents` writes. The outermost ends the document.
    void object(const std::function<void()> &contents) { block('{', '}', contents); }
    void list(const std::function<void()> &contents) { block('[', ']', contents); }

    void flag(bool value);
    /// NaN, which JSON lacks, is written as null.
    void number(double value);
    void numbers(const QList<double> &values);
    void integers(const QList<int> &values);
    void text(const QString &value);
    void texts(const QStringList &values);
    void pair(const QString &label, double value);
    /// One row of a matrix as a plain list.
    void row(const Matrix &values, int index);
    void matrix(const Matrix &values);
    /// As `matrix`, but a row that single precision holds exactly is one text in base 64.
    void packedMatrix(const Matrix &values);
    /// A custom mask's rows.
    void flags(const Mask &mask);

private:
    void block(char open, char close, const std::function<void()> &contents);
    template <class Entry>
    void line(qsizetype count, Entry writeEntry);
    void newLine();
    void flush();

    Sink m_sink;
    QByteArray m_pending;
    int m_depth = 0;
    bool m_blockIsEmpty = true;
};

} // namespace attention
