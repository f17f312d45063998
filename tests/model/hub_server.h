#pragma once

#include "tests/model/fixtures.h"

#include <QCryptographicHash>
#include <QtNetwork/QTcpServer>
#include <QtNetwork/QTcpSocket>

namespace attention {

/// A loopback server that answers as the Hugging Face hub does, with a tiny model under any name.
class HubServer : public QTcpServer {
public:
    enum class Fault { None, Missing, CutShort, Damaged, TooLong, Stalls, NoChecksum, Loops };

    Fault fault = Fault::None; ///< applies to `faultyFile`
    QByteArray faultyFile = weightsFile;
    QMap<QByteArray, QByteArray> files;
    QByteArrayList fetched;

    HubServer() {
        for (const char *name : modelFiles)
            files[name] = readFile(fixture("tiny-gpt2") + '/' + name);
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            while (QTcpSocket *socket = nextPendingConnection())
                connect(socket, &QTcpSocket::readyRead, this, [this, socket] { answer(*socket); });
        });
    }

    QByteArray endpoint() const { return "http://127.0.0.1:" + QByteArray::number(serverPort()); }

private:
    // Large files are redirected with their SHA-256 and size; small ones only with Git's hash.
    QByteArray redirect(const QByteArray &name, Fault own) const {
        const QByteArray body = files[name], size = QByteArray::number(body.size());
        const auto tag = [](const QByteArray &bytes, QCryptographicHash::Algorithm algorithm) {
            return "X-Linked-Etag: \"" + QCryptographicHash::hash(bytes, algorithm).toHex() +
                   "\"\r\n";
        };
        if (own == Fault::NoChecksum || own == Fault::Loops)
            return "302 Found\r\nLocation: " + (own == Fault::Loops ? name : "/store/" + name) +
                   "\r\n";
        if (name == weightsFile)
            return "302 Found\r\nLocation: " + endpoint() + "/store/" + name +
                   "\r\nX-Linked-Size: " + size + "\r\n" + tag(body, QCryptographicHash::Sha256);
        return "307 Temporary Redirect\r\nLocation: /store/" + name + "\r\n" +
               tag("blob " + size + '\0' + body, QCryptographicHash::Sha1);
    }

    void answer(QTcpSocket &socket) {
        if (!socket.peek(1 << 16).endsWith("\r\n\r\n"))
            return;
        const QByteArrayList request = socket.readAll().split(' ');
        const QByteArray name = request[1].split('/').last();
        const Fault own = name == faultyFile ? fault : Fault::None;
        const bool stored = request[1].startsWith("/store/");
        const QByteArray start = own == Fault::Missing ? "404 Not Found\r\n"
                                 : stored              ? "200 OK\r\n"
                                                       : redirect(name, own);
        QByteArray body = stored ? files[name] : QByteArray();
        const bool get = request[0] == "GET";
        if (get && stored && own == Fault::TooLong)
            body += "more";
        socket.write("HTTP/1.1 " + start + "Connection: close\r\nContent-Length: " +
                     QByteArray::number(body.size()) + "\r\n\r\n");
        if (get && stored) {
            fetched << name;
            if (own == Fault::Damaged)
                body.back() = char(~body.back());
            socket.write(own == Fault::CutShort || own == Fault::Stalls ? body.chopped(100) : body);
            if (own == Fault::Stalls)
                return;
        }
        socket.disconnectFromHost();
    }
};

} // namespace attention
