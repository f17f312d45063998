#pragma once

#include "core/io/files.h"
#include "core/model/json_object.h"
#include "core/model/locate.h"

#include <QDir>

namespace attention {

/// The folder of a tiny model written by make_fixtures.py.
inline QString fixture(const QString &name) {
    return "models/" + name;
}

inline void copyModel(const QString &name, const QString &folder) {
    QDir().mkpath(folder);
    for (const char *file : modelFiles)
        writeFile(folder + '/' + file, readFile(fixture(name) + '/' + file));
}

/// The message of the Error that `action` throws, or "no error".
template <class Action>
QString refusalOf(Action action) {
    try {
        action();
    } catch (const Error &error) {
        return error.message();
    }
    return "no error";
}

} // namespace attention

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString actualText = (text);                                                         \
        QVERIFY2(actualText.contains(part), qPrintable(actualText));                               \
    } while (false)
