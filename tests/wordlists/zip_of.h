#pragma once

#include "support/files.h"

#include <QTemporaryDir>

#include <map>
#include <zip.h>

namespace wordring::test {

inline QByteArray zipOf(const std::map<std::string, QByteArray>& parts)
{
    const QTemporaryDir folder;
    zip_t* archive = zip_open(qPrintable(folder.filePath("a.zip")), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : parts)
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.constData(), bytes.size(), 0), 0);
    zip_close(archive);
    return bytesOf(folder.filePath("a.zip"));
}

} // namespace wordring::test
