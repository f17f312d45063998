#pragma once

#include "tests/core/model/fixtures.h"

#include <QCryptographicHash>
#include <QtNetwork/QTcpServer>
#include <QtNetwork/QTcpSocket>

namespace attention {

/// A loopback server that answers as the Hugging Face hub does, with a tiny model under any name.
/// The weights come from a file server on another port, at a signed address.
class HubServer : public QObject {
public:
    enum class Fault {
        None,
        HubRefuses,   ///< with `refusal`
        StoreRefuses, ///< with `refusal`
        CutShort,     ///< sends nine tenths of what was asked for
        Stalls,
        Damaged,
        TooLong,
        LoginPage,
        NoChecksum,
        Loops
    };
    struct Request {
        bool toHub = false;
        QByteArray method, file, range, authorization;
    };

    Fault fault = Fault::None; ///< applies to `faultyFile`
    QByteArray faultyFile = weightsFile;
    int faultsLeft = std::numeric_limits<int>::max();
    QByteArray refusal; ///< a status and headers
    bool ignoresRange = false;
    qint64 claimedBytes = 0; ///< if not 0, the size that the hub gives for weights
    QMap<QByteArray, QByteArray> files;
    QList<Request> requests;
    QByteArrayList fetched;

    HubServer() {
        offer("tiny-gpt2");
        for (QTcpServer *server : {&m_hub, &m_store}) {
            server->listen(QHostAddress::LocalHost);
            connect(server, &QTcpServer::newConnection, this, [this, server] {
                while (QTcpSocket *socket = server->nextPendingConnection())
                    connect(socket, &QTcpSocket::readyRead, this,
                            [this, socket, server] { answer(*socket, server == &m_hub); });
            });
        }
        m_storeAddress = addressOf(m_store);
    }

    void offer(const QString &model) {
        files.clear();
        for (const QString &name : filesOf(model))
            files[name.toUtf8()] = readFile(fixture(model) + '/' + name);
    }

    QByteArray endpoint() const { return addressOf(m_hub); }
    void closeHub() { m_hub.close(); }
    void closeStore() { m_store.close(); }

    /// The Range header of each request for the weights that reached the file server.
    QByteArrayList ranges() const {
        QByteArrayList list;
        for (const Request &request : requests)
            if (!request.toHub && request.method == "GET")
                list << request.range;
        return list;
    }

private:
    static QByteArray addressOf(const QTcpServer &server) {
        return "http://127.0.0.1:" + QByteArray::number(server.serverPort());
    }

    static void send(QTcpSocket &socket, const QByteArray &start, qsizetype length = 0) {
        socket.write("HTTP/1.1 " + start + "\r\nConnection: close\r\nContent-Length: " +
                     QByteArray::number(length) + "\r\n\r\n");
    }

    bool strikes(Fault kind, const Request &request) {
        return fault == kind && request.file == faultyFile && faultsLeft > 0 && faultsLeft--;
    }

    // Large files are redirected with their SHA-256 and size; small ones only with Git's hash.
    QByteArray redirect(const Request &request) {
        const QByteArray name = request.file, body = files.value(name);
        const QByteArray size = QByteArray::number(body.size());
        const auto tag = [](const QByteArray &bytes, QCryptographicHash::Algorithm algorithm) {
            return "\r\nX-Linked-Etag: \"" + QCryptographicHash::hash(bytes, algorithm).toHex() +
                   '"';
        };
        if (strikes(Fault::HubRefuses, request))
            return refusal;
        if (!files.contains(name))
            return "404 Not Found\r\nX-Error-Code: EntryNotFound";
        if (strikes(Fault::Loops, request))
            return "302 Found\r\nLocation: " + name;
        if (strikes(Fault::NoChecksum, request))
            return "302 Found\r\nLocation: /store/" + name;
        if (name.endsWith(".safetensors"))
            return "302 Found\r\nLocation: " + m_storeAddress + "/store/" + name +
                   "?Signature=secret\r\nX-Linked-Size: " +
                   (claimedBytes > 0 ? QByteArray::number(claimedBytes) : size) +
                   tag(body, QCryptographicHash::Sha256);
        return "307 Temporary Redirect\r\nLocation: /store/" + name +
               tag("blob " + size + '\0' + body, QCryptographicHash::Sha1);
    }

    // False if the connection is to be left hanging.
    bool serve(QTcpSocket &socket, const Request &request) {
        QByteArray body = files.value(request.file);
        if (request.method == "HEAD") {
            send(socket, "200 OK", body.size());
            return true;
        }
        if (strikes(Fault::StoreRefuses, request)) {
            send(socket, refusal);
            return true;
        }
        fetched << request.file;
        QByteArray start = "200 OK";
        if (strikes(Fault::LoginPage, request)) {
            body = "<html>Sign in to use this network</html>";
        } else if (!request.range.isEmpty() && !ignoresRange) {
            const int first = request.range.mid(6).chopped(1).toInt(), size = int(body.size());
            start = QString::asprintf("206 Partial Content\r\nContent-Range: bytes %d-%d/%d", first,
                                      size - 1, size)
                        .toLatin1();
            body.remove(0, first);
        }
        if (strikes(Fault::Damaged, request))
            body.back() = char(~body.back());
        if (strikes(Fault::TooLong, request)) {
            socket.write("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n" + body + "more");
            return true;
        }
        send(socket, start, body.size());
        const bool stalls = strikes(Fault::Stalls, request);
        if (stalls)
            body.chop(100);
        if (strikes(Fault::CutShort, request))
            body.truncate(body.size() * 9 / 10);
        socket.write(body);
        return !stalls;
    }

    void answer(QTcpSocket &socket, bool toHub) {
        if (!socket.peek(1 << 16).endsWith("\r\n\r\n"))
            return;
        const QByteArrayList lines = socket.readAll().split('\n'), words = lines[0].split(' ');
        const auto header = [&](const QByteArray &name) {
            for (const QByteArray &line : lines)
                if (line.toLower().startsWith(name + ':'))
                    return line.mid(name.size() + 1).trimmed();
            return QByteArray();
        };
        const QByteArray path = words[1].split('?').first();
        const Request request{toHub, words[0], path.split('/').last(), header("range"),
                              header("authorization")};
        requests << request;
        if (!path.startsWith("/store/"))
            send(socket, redirect(request));
        else if (!serve(socket, request))
            return;
        socket.disconnectFromHost();
    }

    QTcpServer m_hub, m_store;
    QByteArray m_storeAddress;
};

} // namespace attention
