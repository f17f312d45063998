#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace attention {

/// Translates text outside a QObject.
inline QString tr(const char *text) {
    return QCoreApplication::translate("attention", text);
}

/// Bad input or a failed write. The message is one line for the user: file, place, cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString &message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
    /// The same error with its file or place in front.
    Error within(const QString &place) const { return Error(place + ": " + message()); }
};

} // namespace attention
