#pragma once

#include "core/base/error.h"
#include "core/io/files/files.h"

namespace attention {

/// The result of `work`. An Error, or a want of memory, becomes an Error with `place` in front.
template <class Work>
auto within(const QString &place, const Work &work) {
    try {
        return work();
    } catch (const Error &error) {
        throw error.within(place);
    } catch (const std::bad_alloc &) {
        throw Error(tr("there is not enough memory")).within(place);
    }
}

/// What `parse` makes of the file's bytes. Every Error names the file.
template <class Parse>
auto parseFile(const QString &path, const Parse &parse) {
    const QByteArray bytes = readFile(path);
    return within(path, [&] { return parse(bytes); });
}

} // namespace attention
