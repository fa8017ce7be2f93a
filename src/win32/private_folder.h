#pragma once

#include <string>

namespace wordring::win32 {

/// Keeps every other account out of a folder, out of the files that it has, and out of those that it gets later.
void makePrivate(std::wstring folder);

} // namespace wordring::win32
