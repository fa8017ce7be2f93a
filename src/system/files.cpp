#include "system/files.h"

#include "win32/private_folder.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QSaveFile>

namespace wordring {

Outcome<MappedFile> mapFile(const QString& path)
{
    const auto file = std::make_shared<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        return Problem{QStringLiteral("%1: %2").arg(QDir::toNativeSeparators(path), file->errorString())};
    if (const uchar* mapped = file->map(0, file->size()))
        return MappedFile{std::as_bytes(std::span(mapped, file->size())), file};
    const auto copy = std::make_shared<QByteArray>(file->read(file->size()));
    return MappedFile{std::as_bytes(std::span(copy->constData(), copy->size())), copy};
}

void makePrivateFolder(const QString& path)
{
    QDir().mkpath(path);
#ifdef Q_OS_WIN
    win32::makePrivate(QDir::toNativeSeparators(path).toStdWString());
#else
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
#endif
}

Outcome<void> writeWholeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failure of its own last flush, and would put a truncated file in place.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return {};
    return Problem{QCoreApplication::translate("WholeFile", "%1: the file can't be written (%2)")
                       .arg(QDir::toNativeSeparators(path), file.errorString())};
}

} // namespace wordring
