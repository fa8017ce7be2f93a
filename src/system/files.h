#pragma once

#include "system/problem.h"
#include <memory>
#include <span>

namespace wordring {

/// A whole file in memory, for as long as `owner` lives.
struct MappedFile {
    std::span<const std::byte> bytes;
    std::shared_ptr<const void> owner;
};

/// Reads the file instead where its file system can't map it.
Outcome<MappedFile> mapFile(const QString& path);

/// Makes the folder if it is missing, and keeps other accounts out of it, where its file system can.
void makePrivateFolder(const QString& path);

/// Replaces the file in one step or not at all.
Outcome<void> writeWholeFile(const QString& path, const QByteArray& bytes);

} // namespace wordring
