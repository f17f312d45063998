#include "core/model/hub/hub_failure.h"

#include "core/model/locate.h"

#include <QDateTime>
#include <QNetworkReply>
#include <QRegularExpression>

namespace attention {
namespace {

constexpr int longestQuotation = 200;

// Another's words, fit for one line of a message.
QString quotable(QString text) {
    static const QRegularExpression query(R"(\?\S+)"), control(R"(\p{C})");
    return text.remove(query).replace(control, " ").simplified().left(longestQuotation);
}

// The hub states its own limit as RateLimit: "api";r=REMAINING;t=SECONDS.
std::chrono::seconds requestedWait(const QNetworkReply &reply) {
    static const QRegularExpression usedUp(R"(\br\s*=\s*0\s*;\s*t\s*=\s*(\d+))");
    const QString after = QString::fromLatin1(reply.rawHeader("Retry-After")).trimmed();
    const QString reset =
        usedUp.match(QString::fromLatin1(reply.rawHeader("RateLimit"))).captured(1);
    for (const QString &text : {after, reset}) {
        bool isNumber = false;
        if (const uint seconds = text.toUInt(&isNumber); isNumber)
            return std::chrono::seconds(seconds);
    }
    const QDateTime date =
        QDateTime::fromString(QString(after).replace("GMT", "+0000"), Qt::RFC2822Date);
    if (!date.isValid())
        return {};
    return std::chrono::seconds(
        std::max<qint64>(0, date.toSecsSinceEpoch() - QDateTime::currentSecsSinceEpoch()));
}

HubFailure connectionFailure(const QNetworkReply &reply, const QString &file, const QString &host) {
    const QString detail = quotable(reply.errorString());
    switch (reply.error()) {
    case QNetworkReply::OperationCanceledError: // How Qt 6.4 reports its transfer timeout.
    case QNetworkReply::TimeoutError:
        return {HubFailure::Passing, tr("%1 stopped answering during %2").arg(host, file)};
    case QNetworkReply::RemoteHostClosedError:
        return {HubFailure::Passing, tr("the connection to %1 broke during %2").arg(host, file)};
    case QNetworkReply::SslHandshakeFailedError:
        return {HubFailure::Lasting,
                tr("no secure connection to %1 could be made: %2").arg(host, detail)};
    default:
        return {HubFailure::Unreachable,
                tr("%1 cannot be reached (%2); check the network, and any proxy or firewall")
                    .arg(host, detail)};
    }
}

// The hub answers 401 for a name that does not exist, so as not to reveal private models.
std::optional<HubFailure> refusalByHub(const QNetworkReply &reply, const QString &file) {
    const int status = statusOf(reply);
    const QByteArray code = reply.rawHeader("X-Error-Code");
    const QString host = reply.url().host();
    const bool sentToken = reply.request().hasRawHeader("Authorization");
    const auto lasting = [](const QString &cause) {
        return HubFailure{HubFailure::Lasting, cause};
    };
    if (code == "GatedRepo")
        return lasting((sentToken ? tr("this model is gated, and the account of HF_TOKEN has no "
                                       "access; ask for it on the model's page at %1")
                                  : tr("this model is gated; ask for access on its page at %1, "
                                       "and set HF_TOKEN to your access token"))
                           .arg(host));
    if (code == "RevisionNotFound")
        return lasting(tr("this model has no branch \"main\" at %1").arg(host));
    if (status == 401 && sentToken && code != "RepoNotFound")
        return lasting(tr("%1 does not accept HF_TOKEN; renew or unset it").arg(host));
    if (code == "EntryNotFound" || (status == 404 && code.isEmpty() && file != configFile))
        return HubFailure{HubFailure::NoSuchFile,
                          tr("this model has no %1; it needs %2, %3, and %4 or its shards")
                              .arg(file, configFile, tokenizerFile, weightsFile)};
    if (code == "RepoNotFound" || status == 401 || status == 404)
        return lasting(tr("%1 has no model of this name; check the spelling, or for a private "
                          "model, HF_TOKEN")
                           .arg(host));
    return {};
}

} // namespace

int statusOf(const QNetworkReply &reply) {
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

std::optional<HubFailure> failureOf(const QNetworkReply &reply, const QString &file, bool fromHub) {
    const int status = statusOf(reply);
    const QString host =
        fromHub ? reply.url().host() : tr("the hub's file server %1").arg(reply.url().host());
    if (status < 400) {
        if (reply.error() == QNetworkReply::NoError)
            return {};
        return connectionFailure(reply, file, host);
    }
    if (auto refusal = fromHub ? refusalByHub(reply, file) : std::nullopt)
        return refusal;

    QString answer = tr("HTTP %1").arg(status);
    for (const char *header : {"X-Error-Code", "X-Error-Message"})
        if (reply.hasRawHeader(header))
            answer += ", " + quotable(QString::fromUtf8(reply.rawHeader(header)));
    if (status == 429)
        return HubFailure{HubFailure::Passing,
                          tr("%1 has had too many requests (%2)").arg(host, answer),
                          requestedWait(reply)};
    if (status == 408 || status == 500 || (status >= 502 && status <= 504))
        return HubFailure{HubFailure::Passing, tr("%1 is out of order (%2)").arg(host, answer),
                          requestedWait(reply)};
    return HubFailure{HubFailure::Lasting,
                      (fromHub ? tr("%1 refused %2 (%3)")
                               : tr("%1 refused %2 (%3); a proxy or firewall may be blocking it"))
                          .arg(host, file, answer)};
}

} // namespace attention
