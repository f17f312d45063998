#include "core/model/hub/partial_file.h"

#include "core/base/error.h"

namespace attention {

PartialFile::PartialFile(const QString &path, RemoteFile remote)
    : m_remote(std::move(remote)), m_file(path),
      m_hash(m_remote.hasSha256() ? QCryptographicHash::Sha256 : QCryptographicHash::Sha1) {
    check(m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
    if (m_remote.checksum.isEmpty() || m_file.size() > m_remote.bytes)
        check(m_file.resize(0));
    m_resumed = m_file.size() > 0;
    startHash();
}

bool PartialFile::readEarlierBytes() {
    if (m_file.atEnd())
        return false;
    const QByteArray bytes = m_file.read(bytesPerTurn);
    check(!bytes.isEmpty());
    m_hash.addData(bytes);
    return true;
}

void PartialFile::append(const QByteArray &bytes) {
    if (m_file.pos() + bytes.size() > m_remote.bytes)
        throw Error(tr("%1 is longer than the server said").arg(m_remote.name));
    check(m_file.write(bytes) == bytes.size());
    m_hash.addData(bytes);
}

void PartialFile::clear() {
    check(m_file.resize(0) && m_file.seek(0));
    m_resumed = false;
    startHash();
}

bool PartialFile::matchesChecksum() const {
    return m_remote.checksum.isEmpty() || m_hash.result().toHex() == m_remote.checksum;
}

void PartialFile::startHash() {
    m_hash.reset();
    if (!m_remote.hasSha256())
        m_hash.addData("blob " + QByteArray::number(m_remote.bytes) + '\0');
}

void PartialFile::check(bool succeeded) const {
    if (!succeeded)
        throw Error(tr("%1: cannot be written: %2").arg(m_file.fileName(), m_file.errorString()));
}

} // namespace attention
