#pragma once

#include <QString>

namespace wordring::test {

// Each fault is a real refusal by the system, also for root, and lasts as long as its object.

#ifdef Q_OS_LINUX
constexpr bool canCauseDiskFaults = true;
#else
constexpr bool canCauseDiskFaults = false;
#endif
constexpr auto whyNoDiskFaults = "Only Linux lets a test fill the disk or lock itself out of a folder";

/// No file can be written past `bytes` by this process.
class FullDisk {
public:
    explicit FullDisk(quint64 bytes = 0);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    quint64 m_limitBefore = 0;
};

/// Nothing in the folder can be changed or created. Root ignores permissions, so it becomes another user meanwhile.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString path);
    ~ReadOnlyFolder();
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

private:
    QString m_path;
    bool m_wasRoot = false;
};

} // namespace wordring::test
