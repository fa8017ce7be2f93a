#include "support/disk_faults.h"

#include <QDirIterator>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace wordring::test {
namespace {

#ifdef Q_OS_LINUX
quint64 exchangeFileSizeLimit(quint64 bytes)
{
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const quint64 before = std::exchange(limit.rlim_cur, bytes);
    if (setrlimit(RLIMIT_FSIZE, &limit) != 0)
        qFatal("Can't limit the size of files");
    return before;
}

bool isRoot()
{
    return geteuid() == 0;
}

void actAsRoot(bool root)
{
    constexpr uid_t nobody = 65534;
    const uid_t user = root ? 0 : nobody;
    if (setresuid(user, user, 0) != 0)
        qFatal("Can't change user");
}
#else
quint64 exchangeFileSizeLimit(quint64 /*bytes*/)
{
    return 0;
}

bool isRoot()
{
    return false;
}

void actAsRoot(bool /*root*/) {}
#endif

void setTreeWritable(const QString& folder, bool writable)
{
    const auto set = [writable](const QFileInfo& entry) {
        QFile::Permissions permissions = QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther;
        permissions.setFlag(QFile::WriteOwner, writable);
        if (entry.isDir())
            permissions |= QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther;
        QFile::setPermissions(entry.filePath(), permissions);
    };
    set(QFileInfo(folder));
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         entries.hasNext();) {
        set(entries.nextFileInfo());
    }
}

} // namespace

FullDisk::FullDisk(quint64 bytes) : m_limitBefore(exchangeFileSizeLimit(bytes)) {}

FullDisk::~FullDisk()
{
    exchangeFileSizeLimit(m_limitBefore);
}

ReadOnlyFolder::ReadOnlyFolder(QString path) : m_path(std::move(path)), m_wasRoot(isRoot())
{
    setTreeWritable(m_path, false);
    if (m_wasRoot)
        actAsRoot(false);
}

ReadOnlyFolder::~ReadOnlyFolder()
{
    if (m_wasRoot)
        actAsRoot(true);
    setTreeWritable(m_path, true);
}

} // namespace wordring::test
