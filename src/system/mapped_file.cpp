#include "system/mapped_file.h"

#include <QDir>
#include <QFile>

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

} // namespace wordring
