#pragma once

#include "core/base/translation.h"

#include <stdexcept>

namespace attention {

/// Bad input or a failed write. The message is one line for the user: file, place, cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString &message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
    /// The same error with its file or place in front.
    Error within(const QString &place) const { return Error(place + ": " + message()); }
};

/// Runs `work`, and returns why it failed: an Error, or a want of memory. Empty if it did not.
template <class Work>
QString failureOf(Work &&work) {
    try {
        work();
        return {};
    } catch (const Error &error) {
        return error.message();
    } catch (const std::bad_alloc &) {
        return tr("there is not enough memory");
    }
}

} // namespace attention
