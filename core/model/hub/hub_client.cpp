#include "core/model/hub/hub_client.h"

#include <QNetworkReply>
#include <QRegularExpression>

namespace attention {
namespace {

using namespace std::chrono_literals;

constexpr int mostRedirects = 10;
constexpr qint64 mostFileBytes = qint64(1) << 40;
constexpr auto longestBackOff = 8s;
constexpr auto longestRequestedWait = 5min; // The length of the hub's rate-limit window.

QUrl hubEndpoint() {
    const QString endpoint = qEnvironmentVariable("HF_ENDPOINT");
    if (endpoint.isEmpty())
        return {"https://huggingface.co/"};
    return {endpoint.endsWith('/') ? endpoint : endpoint + '/'};
}

auto originOf(const QUrl &url) {
    return std::tuple(url.scheme(), url.host(), url.port(url.scheme() == "https" ? 443 : 80));
}

QByteArray checksumIn(const QByteArray &tag) {
    static const QRegularExpression digits(R"re(\A(?:W/)?"?([0-9a-f]{64}|[0-9a-f]{40})"?\z)re");
    return digits.match(QString::fromLatin1(tag)).captured(1).toLatin1();
}

bool isRedirect(const QNetworkReply &reply) {
    return statusOf(reply) / 100 == 3;
}

// Where in the file the body starts. A server may ignore Range and send it all.
qint64 startOfBody(const QNetworkReply &reply) {
    static const QRegularExpression range(R"(\Abytes (\d+)-)");
    if (statusOf(reply) != 206)
        return 0;
    return range.match(QString::fromLatin1(reply.rawHeader("Content-Range")))
        .captured(1)
        .toLongLong();
}

} // namespace

std::chrono::milliseconds Patience::usualSilence() {
    const std::chrono::seconds set(qEnvironmentVariableIntValue("HF_HUB_DOWNLOAD_TIMEOUT"));
    return set > 0s ? std::min<std::chrono::seconds>(set, 24h) : 30s;
}

HubClient::HubClient(QString repository, Patience patience, Guard guard)
    : m_repository(std::move(repository)), m_endpoint(hubEndpoint()), m_patience(patience),
      m_guard(std::move(guard)), m_network(new QNetworkAccessManager(this)) {
    m_retry.setSingleShot(true);
    m_retry.setTimerType(Qt::PreciseTimer); // A coarse one may fire before Retry-After is over.
    connect(&m_retry, &QTimer::timeout, this, [this] { m_guard([this] { begin(); }); });
}

void HubClient::describe(const QString &name, bool required,
                         const std::function<void(const std::optional<RemoteFile> &)> &done) {
    m_request = {.file = {name}, .required = required, .done = done};
    begin();
}

void HubClient::fetch(PartialFile &file, const Step &done) {
    m_request = {.file = file.remote(),
                 .target = &file,
                 .done = [done](const std::optional<RemoteFile> &) { done(); },
                 .furthest = file.bytes()};
    begin();
}

void HubClient::stop() {
    m_retry.stop();
    if (QNetworkReply *reply = std::exchange(m_reply, nullptr)) {
        reply->disconnect(this);
        reply->abort();
        reply->deleteLater();
    }
}

bool HubClient::isHub(const QUrl &url) const {
    return originOf(url) == originOf(m_endpoint);
}

// Every try starts at the hub, because the address that it redirects to expires.
void HubClient::begin() {
    if (m_endpoint.host().isEmpty() || !QStringList{"http", "https"}.contains(m_endpoint.scheme()))
        throw HubError(tr("HF_ENDPOINT must be an address that starts with https:// or http://"));
    m_request.redirects = 0;
    send(m_endpoint.resolved(QUrl(m_repository + "/resolve/main/" + m_request.file.name)));
}

void HubClient::send(const QUrl &url) {
    QNetworkRequest request(url);
    request.setRawHeader("Accept-Encoding", "identity"); // Sizes are then those of the files.
    // Over HTTP/2, Qt buffers without limit whatever the disk has not yet taken.
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    // Qt would take the token along to other hosts, and drop the checksum that a redirect brings.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::ManualRedirectPolicy);
    request.setTransferTimeout(int(m_patience.silence.count()));
    if (const QByteArray token = qgetenv("HF_TOKEN").simplified(); !token.isEmpty() && isHub(url))
        request.setRawHeader("Authorization", "Bearer " + token);
    if (m_request.target && m_request.target->bytes() > 0)
        request.setRawHeader("Range",
                             "bytes=" + QByteArray::number(m_request.target->bytes()) + '-');

    m_request.inBody = false;
    m_reply = m_request.target ? m_network->get(request) : m_network->head(request);
    m_reply->setReadBufferSize(PartialFile::bytesPerTurn);
    connect(m_reply, &QNetworkReply::readyRead, this, [this] {
        m_guard([this] {
            store(*m_reply);
            Q_EMIT received();
        });
    });
    connect(m_reply, &QNetworkReply::finished, this, [this] {
        QNetworkReply *reply = std::exchange(m_reply, nullptr);
        reply->disconnect(this);
        reply->deleteLater();
        m_guard([&] { conclude(*reply); });
    });
}

void HubClient::store(QNetworkReply &reply) {
    const QByteArray bytes = reply.isOpen() ? reply.readAll() : QByteArray();
    PartialFile *target = m_request.target;
    if (!target || bytes.isEmpty() || statusOf(reply) / 100 != 2)
        return;
    if (!std::exchange(m_request.inBody, true)) {
        const qint64 start = startOfBody(reply);
        const QVariant length = reply.header(QNetworkRequest::ContentLengthHeader);
        if ((start != 0 && start != target->bytes()) ||
            (statusOf(reply) == 200 && length.isValid() &&
             length.toLongLong() != m_request.file.bytes))
            throw HubError(tr("%1 sent something other than %2; a proxy or a login page may be in "
                              "the way")
                               .arg(reply.url().host(), m_request.file.name));
        if (start == 0)
            target->clear();
    }
    target->append(bytes);
    if (target->bytes() > m_request.furthest) {
        m_request.furthest = target->bytes();
        m_request.retries = 0;
    }
}

void HubClient::conclude(QNetworkReply &reply) {
    m_wasOnline = m_wasOnline || statusOf(reply) != 0;
    store(reply);
    if (m_request.target && m_request.target->isWhole())
        return finish(true);
    if (const auto failure = failureOf(reply, m_request.file.name, isHub(reply.url()))) {
        if (failure->kind == HubFailure::NoSuchFile && !m_request.required)
            return finish(false);
        return retryOrThrow(*failure);
    }
    if (!m_request.target && readDescription(reply))
        return finish(true);
    if (isRedirect(reply))
        return follow(reply);
    retryOrThrow({HubFailure::Passing,
                  tr("%1 sent only part of %2").arg(reply.url().host(), m_request.file.name)});
}

// False if the size is only to be had by following the redirect.
bool HubClient::readDescription(const QNetworkReply &reply) {
    RemoteFile &file = m_request.file;
    const bool redirected = isRedirect(reply);
    if (file.checksum.isEmpty())
        file.checksum = checksumIn(reply.rawHeader("X-Linked-Etag"));
    if (file.checksum.isEmpty() && !redirected)
        file.checksum = checksumIn(reply.rawHeader("ETag"));
    if (redirected && !reply.hasRawHeader("X-Linked-Size"))
        return false;
    file.bytes = reply.rawHeader(redirected ? "X-Linked-Size" : "Content-Length").toLongLong();
    if (file.bytes <= 0 || file.bytes > mostFileBytes)
        throw HubError(tr("the server gave no size for %1").arg(file.name));
    return true;
}

void HubClient::follow(const QNetworkReply &reply) {
    const QUrl target = reply.url().resolved(QUrl::fromEncoded(reply.rawHeader("Location")));
    if (++m_request.redirects > mostRedirects ||
        (target.scheme() != "https" && target.scheme() != reply.url().scheme()))
        throw HubError(tr("the redirects for %1 are endless or unsafe").arg(m_request.file.name));
    send(target);
}

void HubClient::retryOrThrow(const HubFailure &failure) {
    // Someone who is offline from the start should hear so at once.
    const bool mayPass = failure.kind == HubFailure::Passing ||
                         (failure.kind == HubFailure::Unreachable && m_wasOnline);
    if (!mayPass || m_request.retries == m_patience.retries)
        throw HubError(failure.cause);
    if (failure.wait > longestRequestedWait)
        throw HubError(trn("%1; try again in %n {minute|minutes}",
                           std::chrono::ceil<std::chrono::minutes>(failure.wait).count())
                           .arg(failure.cause));
    using std::chrono::milliseconds;
    const auto backOff =
        std::min<milliseconds>(m_patience.firstWait * (1 << m_request.retries++), longestBackOff);
    const auto wait = std::max<milliseconds>(backOff, failure.wait);
    m_retry.start(wait);
    Q_EMIT retrying(
        tr("%1; trying again in %2 s")
            .arg(failure.cause,
                 QString::number(std::chrono::ceil<std::chrono::seconds>(wait).count())));
}

void HubClient::finish(bool found) {
    const Request request = std::exchange(m_request, {}); // `done` may begin the next one.
    request.done(found ? std::optional(request.file) : std::nullopt);
}

} // namespace attention
