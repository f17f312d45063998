#pragma once

#include "core/io/files.h"
#include "core/model/json_object.h"
#include "core/model/locate.h"
#include "tests/checks.h"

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

} // namespace attention
