#pragma once

#include <QCryptographicHash>
#include <QFile>

namespace attention {

/// What the hub says of a file.
struct RemoteFile {
    QString name;
    qint64 bytes = 0;
    QByteArray checksum; ///< hexadecimal SHA-256, Git's SHA-1, or empty

    bool hasSha256() const { return checksum.size() == 64; }
};

/// A file that is being downloaded, with the checksum of its bytes so far. Any function throws an
/// Error if the disk fails.
class PartialFile {
public:
    /// As much as can be hashed without holding up the event loop.
    static constexpr qint64 bytesPerTurn = 1 << 20;

    /// Keeps what an earlier download left at `path`, if a checksum can vouch for it in the end.
    PartialFile(const QString &path, RemoteFile remote);

    const RemoteFile &remote() const { return m_remote; }
    qint64 bytes() const { return m_file.pos(); }
    bool isWhole() const { return bytes() == m_remote.bytes; }
    /// Whether some of its bytes come from an earlier download.
    bool isResumed() const { return m_resumed; }

    /// Counts in some more of the earlier download's bytes; false once there are none left.
    bool readEarlierBytes();
    /// Throws an Error if the file would grow past its stated size.
    void append(const QByteArray &bytes);
    void clear();
    bool matchesChecksum() const;

private:
    void startHash();
    void check(bool succeeded) const;

    RemoteFile m_remote;
    QFile m_file;
    QCryptographicHash m_hash;
    bool m_resumed = false;
};

} // namespace attention
