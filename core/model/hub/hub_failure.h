#pragma once

#include "core/base/error.h"

#include <chrono>
#include <optional>

class QNetworkReply;

namespace attention {

/// A failure of the network or the server, which says nothing against the bytes fetched so far.
class HubError : public Error {
public:
    using Error::Error;
};

/// Why a request to the hub failed.
struct HubFailure {
    enum Kind {
        Lasting,
        NoSuchFile,
        Unreachable, ///< no connection could be made
        Passing,     ///< asking again may help
    };
    Kind kind = Lasting;
    QString cause;                ///< names a host but no address, whose query may hold a signature
    std::chrono::seconds wait{0}; ///< how long the server wants to be left alone
};

int statusOf(const QNetworkReply &reply);

/// Nothing if the finished request for `file` succeeded or was redirected. `fromHub` is false for
/// a server that the hub redirected to.
std::optional<HubFailure> failureOf(const QNetworkReply &reply, const QString &file, bool fromHub);

} // namespace attention
